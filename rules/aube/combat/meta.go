package combat

import (
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/explain"
	"aube/rules/kept"
)

// Meta names a meta-action.
type Meta string

// The eight meta-actions that are declared with an action, and what the number given to
// each means. The ninth, the multiple parry or dodge, is Defence.Count.
const (
	Prepare     Meta = "prepare"     // UA added
	Delay       Meta = "delay"       // 1; the order DoHold then keeps the blow back
	Rush        Meta = "rush"        // UA saved
	Aim         Meta = "aim"         // UA added
	Snap        Meta = "snap"        // UA saved
	Chain       Meta = "chain"       // blows in all
	Spread      Meta = "spread"      // targets in all
	Concentrate Meta = "concentrate" // 1
)

// Metas describes them.
var Metas = []book.Entry[Meta]{
	{ID: Prepare, Name: tr("Préparer une attaque", "Prepared attack"), About: tr("+1 par UA de plus.", "+1 for each extra UA.")},
	{ID: Delay, Name: tr("Retarder une attaque", "Delayed attack"), About: tr("Garder le coup pour le bon moment : −1 par UA d’attente.", "Keep the blow for the right moment: −1 for each UA of waiting.")},
	{ID: Rush, Name: tr("Assaut instinctif", "Instinctive assault"), About: tr("−2 par UA gagnée.", "−2 for each UA saved.")},
	{ID: Aim, Name: tr("Viser", "Aim"), About: tr("+1 par UA de plus ; toute attaque subie annule le tir.", "+1 for each extra UA; any attack on the shooter cancels the shot.")},
	{ID: Snap, Name: tr("Tir instinctif", "Snap shot"), About: tr("−2 par UA gagnée ; une blessure n’arrête pas le tir.", "−2 for each UA saved; a wound does not stop the shot.")},
	{ID: Chain, Name: tr("Enchaînement", "Chain of blows"), About: tr("Un coup par UA, de moins en moins sûr, sans esquive.", "One blow a UA, each less sure, with no dodging.")},
	{ID: Spread, Name: tr("Cible multiple", "Several targets"), About: tr("Un coup pour chacune, la compétence étant partagée.", "One blow for each, sharing the skill out.")},
	{ID: Concentrate, Name: tr("Concentration défensive", "Defensive concentration"), About: tr("Se défendre sans perdre son tir ou son sort, à −4 partout.", "Defend without losing the shot or spell, at −4 on everything.")},
}

func (m Meta) name() book.Text {
	name, _ := nameOf(Metas, m)
	return name
}

// clashes lists the meta-actions that cannot go together.
var clashes = [][2]Meta{{Prepare, Rush}, {Aim, Snap}, {Chain, Spread}, {Aim, Concentrate}, {Snap, Concentrate}}

const (
	hastePenalty         = 2
	chainPenalty         = 4
	concentrationPenalty = 4
)

// bounds gives the values that a meta-action can take with an action; fits is false if it is not made for it.
func (p party) bounds(m Meta, a *Action, o *Option) (least, most int, fits bool) {
	if a.Do != Attack {
		return 1, 1, a.Do == Cast && m == Concentrate
	}
	arm, level := o.Score.Arm, p.level(&o.Score)
	ranged := arm.Use.Class.Ranged()
	switch m {
	case Prepare, Aim:
		return 1, level, ranged == (m == Aim)
	case Rush, Snap:
		return 1, min(level/hastePenalty, p.AttackUA(arm).Total()-1), ranged == (m == Snap)
	case Delay:
		return 1, min(level, 1), !ranged
	case Chain:
		return 2, level, !ranged && a.Move == book.Assault && (arm.Weapon.Hands < 2 || arm.Weapon.Double)
	case Spread:
		return 2, p.means(), !ranged
	default:
		return 1, 1, ranged
	}
}

// means counts the blows that can be struck at once: one a free hand or melee weapon, two for a double one.
func (p party) means() int {
	n := max(p.freeHands(), 0)
	for _, a := range p.arms(book.Body, false) {
		if a.Slot == gear.Held && !a.Use.Class.Ranged() {
			if n++; a.Weapon.Double {
				n++
			}
		}
	}
	return n
}

// withMetas checks an action's meta-actions, and lays them on its time and score.
func (f *Fight) withMetas(p party, plan *Plan, o *Option) Refusal {
	a, known := &plan.Action, 0
	for _, pair := range clashes {
		if a.Metas[pair[0]] != 0 && a.Metas[pair[1]] != 0 {
			return deny(Incompatible, sectionMetas, pair[0].name(), pair[1].name())
		}
	}
	for i := range Metas {
		m, name := Metas[i].ID, Metas[i].Name
		n, given := a.Metas[m]
		if given {
			known++
		}
		if n == 0 {
			continue
		}
		switch least, most, fits := p.bounds(m, a, o); {
		case !fits:
			return deny(Unsuited, sectionMetas, name, o.Name)
		case n < least:
			return play.Within(string(m), n, least, max(most, least))
		// The blows of the other hand are bounded by the first one's weapon, save in a chain.
		case n > most && (plan.Step == 0 || m == Chain):
			return refuse(MetaLimit, sectionMetas, explain.Finding{Subject: name, Required: most, Actual: n})
		}
		ua, score := p.metaEffect(m, n, plan, o)
		o.UA, o.Score.Terms = o.UA.Plus(name, ua), o.Score.Terms.Plus(name, score)
	}
	if known < len(a.Metas) {
		return play.Unknown("metas")
	}
	return p.checkBlows(a)
}

func (p party) checkBlows(a *Action) Refusal {
	if a.Alternate && a.Metas[Chain] > 0 {
		if arm, _ := p.arm(a.Arm, false); !arm.Weapon.Double && p.partner(arm) == nil {
			return deny(NeedsTwoArms, sectionMetas, Chain.name(), nothing)
		}
	}
	seen := map[ID]bool{}
	for step := range a.Metas[Spread] {
		if seen[a.target(step)] {
			return deny(NoTarget, sectionMetas, Spread.name(), nothing)
		}
		seen[a.target(step)] = true
	}
	return nil
}

func (p party) metaEffect(m Meta, n int, plan *Plan, o *Option) (ua, score int) {
	switch m {
	case Prepare, Aim:
		if plan.Step > 0 && plan.Action.Metas[Chain] > 0 {
			return n, 0
		}
		return n, n
	case Rush, Snap:
		return -n, -n * hastePenalty
	case Delay:
		return 0, -plan.Held
	case Chain:
		return 0, -p.chained(&plan.Action, plan.Step)
	case Spread:
		return n - 1, -shared(p.level(&o.Score), n)
	default:
		return 0, -concentrationPenalty - plan.Interrupted
	}
}

// chained is the penalty of one blow of a chain: halved with two weapons, plus that of the off hand.
func (p party) chained(a *Action, step int) int {
	arm, _ := p.arm(a.Arm, false)
	switch {
	case arm != nil && arm.Weapon.Double, a.Alternate && step%2 == 0:
		return step * chainPenalty / 2
	case !a.Alternate:
		return step * chainPenalty
	}
	skill := p.Skill(p.Book.SkillFor(book.Measured, book.Body).ID)
	offHand := p.BasePenalty(skill.FindAdditional(twoWeapons))
	if known := skill.Knows(twoWeapons); known != nil {
		offHand = max(-known.Modifier(), 0)
	}
	return step*chainPenalty/2 + offHand
}

// MetaOption is a meta-action as it could be added to an action. It is off at 0, and else runs from Min to Max.
type MetaOption struct {
	book.Entry[Meta]
	Value, Min, Max int
	Refusal         Refusal
}

// MetaOptions lists the meta-actions that are made for an action.
func (f *Fight) MetaOptions(id ID, a Action) []MetaOption {
	p, r := f.find(id, false)
	if r != nil {
		return nil
	}
	o := f.work(p, &Plan{Action: a})
	if a.Do == Attack && o.Score.Arm == nil {
		return nil
	}
	var list []MetaOption
	for _, m := range Metas {
		if least, most, fits := p.bounds(m.ID, &a, &o); fits {
			tried := f.WithMeta(id, a, m.ID, max(a.Metas[m.ID], least))
			list = append(list, MetaOption{m, a.Metas[m.ID], least, most, f.Preview(id, tried).Refusal})
		}
	}
	return list
}

// WithMeta sets one meta-action of an action, or takes it off with 0. For several targets it names the other standing opponents.
func (f *Fight) WithMeta(id ID, a Action, m Meta, n int) Action {
	a.Metas = kept.Count(a.Metas, m, n)
	if who := f.Fighter(id); m == Spread && who != nil {
		a.Others = nil
		for i := range f.Fighters {
			if o := f.at(i, false); len(a.Others) < n-1 && o.who.Side != who.Side && o.who.ID != a.Target && o.standing() {
				a.Others = append(a.Others, o.who.ID)
			}
		}
	}
	return a
}
