package combat

import (
	"slices"
	"strconv"

	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
)

// Defences lists every defence against the action that a fighter is landing: the open ones
// first, from the best for the target to the worst, and then the others with their reason.
// A spell or power has a single one. The list is empty if the fighter has nothing due.
func (f *Fight) Defences(attacker ID, ruling Ruling) []Exchange {
	l, r := f.landingOf(attacker)
	if r != nil || ruling.check() != nil {
		return nil
	}
	var list []Exchange
	for _, d := range f.candidates(l) {
		list = append(list, f.exchange(l, d, ruling))
	}
	slices.SortStableFunc(list, func(a, b Exchange) int { return a.cost() - b.cost() })
	return list
}

// weight is how much a hit of each gravity counts when choices are compared.
var weight = [gravest + 1]int{2, 3, 4, 5}

// cost ranks a defence for the defender: the harm to be expected less the harm dealt, then the odds, then keeping one’s time, then the blows met.
func (x *Exchange) cost() int {
	if x.Refusal != nil {
		return 1 << 30
	}
	return x.expected()*1024 + x.Chance*8 + 4*min(x.Delay, 1) - min(max(x.Defence.Count-1, 0), 3)
}

func (x *Exchange) expected() int {
	total := 0
	for _, b := range x.Branches {
		for _, e := range b.Effects {
			n := 0
			switch e.Kind {
			case Hurt:
				n = e.Amount * weight[e.Damage.Gravity()]
			case Drained:
				n = min(e.Amount, play.MaxHits)
			default:
			}
			if e.On != x.Defender {
				n = -n
			}
			total += n * b.Percent
		}
	}
	return total
}

func (f *Fight) candidates(l *landing) []Defence {
	list := []Defence{{}}
	switch l.Action.Do {
	case Cast:
		return list
	case Offensive:
		return append(list, Defence{Ward: Protection}, Defence{Ward: Inertia})
	case Wrestle:
		list = append(list, Defence{Move: book.Grapple})
		return append(list, f.variants(l, Defence{Move: book.Dodge})...)
	default:
	}
	list = slices.Concat(list, f.variants(l, Defence{Move: book.Soak}), f.variants(l, Defence{Move: book.Dodge}))
	arms := l.target.arms(l.side, false)
	for _, move := range [...]book.Move{book.Parry, book.Riposte} {
		offered := false
		for _, a := range arms {
			// Bare hands are only worth listing for those who have nothing better.
			if a.ref.Use == 0 && a.ref.Copy == 0 && a.Use.Allows(move) && (!offered || a.Item.ID != book.Poing && a.Item.ID != foot) {
				list, offered = append(list, f.variants(l, Defence{Move: move, Arm: a.ref})...), true
			}
		}
	}
	return append(list, Defence{Move: book.Grapple})
}

const foot book.ItemID = "pied"

// variants lists a defence with each additional skill that is known for it, and over several blows.
func (f *Fight) variants(l *landing, d Defence) []Defence {
	guard := l.target.who.Stance.Guard
	if guard.Move == d.Move {
		d.Count = guard.Count
	}
	list := []Defence{d}
	for _, known := range l.target.Skill(l.target.Book.SkillFor(d.Move, l.side).ID).Learnt {
		list = append(list, d)
		list[len(list)-1].Additional = known.ID
	}
	if n := f.incoming(l.target.who.ID); guard.Count == 0 && (d.Move == book.Parry || d.Move == book.Dodge) {
		for d.Count = 2; d.Count <= n; d.Count = max(d.Count+1, n) {
			list = append(list, d)
		}
	}
	return list
}

// incoming counts the blows still to land on a fighter in this UA.
func (f *Fight) incoming(id ID) int {
	n := 0
	for i := range f.Fighters {
		p := f.at(i, false)
		if !f.due(p) || p.Plan.Action.Do == Cast {
			continue
		}
		for step := p.Plan.Step; step < max(p.Plan.Step+1, min(p.Plan.Action.Metas[Spread], MaxUA)); step++ {
			if p.Plan.Action.target(step) == id {
				n++
			}
		}
	}
	return n
}

// concentrating reports whether a plan is a shot or a spell, which a defence ruins.
func (p party) concentrating() bool {
	if p.Plan == nil || p.Plan.Action.Do != Attack {
		return p.Plan != nil && p.Plan.Action.Do == Cast
	}
	arm, _ := p.arm(p.Plan.Action.Arm, false)
	return arm != nil && arm.Use.Class.Ranged()
}

// defend works out the defender's side of an exchange, and returns the damage of the weapon used.
func (f *Fight) defend(l *landing, x *Exchange) (sheet.Damage, Refusal) {
	d, p := &x.Defence, l.target
	var damage sheet.Damage
	var r Refusal
	switch {
	case d.Move == "" && d.Ward == "":
		f.unopposed(l, x)
		return damage, nil
	case l.Action.Do == Offensive:
		r = f.ward(p, x)
	case d.Move == book.Soak:
		r = f.brace(l, x)
	case d.Move == book.Dodge || d.Move == book.Grapple:
		r = f.evade(l, x)
	case d.Move == book.Parry || d.Move == book.Riposte:
		damage, r = f.counter(l, x)
	default:
		return damage, play.Unknown(d.Move)
	}
	if x.Guard.Name.FR == "" {
		return damage, r
	}
	x.rolls[1], x.Guard.Terms = true, x.Guard.Terms.Plus(poise, p.Poise)
	return damage, play.First(f.alert(l, x), f.spread(p, x), r, f.interrupt(p, x))
}

// unopposed is the passive soak; against anything but a blow, and for someone who is out, it is nothing at all.
func (f *Fight) unopposed(l *landing, x *Exchange) {
	p := l.target
	x.Cancels = p.Plan != nil && p.Plan.Action.Metas[Aim] > 0 && p.Plan.Lands > f.Clock
	if l.Action.Do == Attack {
		score, r := f.soakScore(p, sheet.Test{Skill: p.Book.SkillFor(book.Soak, l.side).ID, Attribute: l.side.Health()})
		if r == nil {
			x.Guard, x.rolls[1] = score, true
			x.Guard.Name = score.Name.Join(tr("passif", "passive"))
			return
		}
	}
	x.Guard.Name = tr("Aucune défense", "No defence")
	x.Guard.Terms = explain.Breakdown{{Label: x.Guard.Name}}
}

func (f *Fight) soakScore(p party, test sheet.Test) (sheet.Score, Refusal) {
	score, r := f.score(p, test, true)
	if p.Plan != nil {
		score.Terms = score.Terms.Plus(Spread.name(), -p.Plan.Action.Metas[Spread])
	}
	return score, r
}

// brace is the active soak, which only meets bruising blows unless an additional skill says otherwise.
func (f *Fight) brace(l *landing, x *Exchange) (r Refusal) {
	skill := l.target.Book.SkillFor(book.Soak, l.side)
	x.Guard, r = f.soakScore(l.target, sheet.Test{Skill: skill.ID, Additional: x.Defence.Additional})
	x.Guard.Name = x.Guard.Name.Join(tr("actif", "active"))
	upTo := 0
	if a := skill.FindAdditional(x.Defence.Additional); a != nil {
		upTo = max(a.Toughens.Gravity(), 0)
	}
	switch {
	case l.Action.Do != Attack:
		return deny(Unsuited, book.SectionWrestling, x.Guard.Name, l.Name)
	case l.Damage.Kind.Gravity() > upTo:
		return deny(Unsuited, book.SectionSkills, x.Guard.Name, book.Damages.Name(l.Damage.Kind))
	}
	return r
}

// evade is a dodge, or wrestling used as a defence.
func (f *Fight) evade(l *landing, x *Exchange) (r Refusal) {
	d, p, wrestling := &x.Defence, l.target, l.Action.Do == Wrestle
	skill := p.Book.SkillFor(d.Move, l.side)
	test := sheet.Test{Skill: skill.ID, Additional: d.Additional}
	if wrestling && d.Move == book.Grapple && l.Action.Manoeuvre == Escape {
		test.Attribute = skill.Attributes[len(skill.Attributes)-1]
	}
	x.Guard, r = f.score(p, test, !wrestling || d.Move == book.Dodge)
	ft, name := feats[d.Additional], x.Guard.Name
	switch {
	case l.ranged() && (d.Move == book.Grapple || ft.trips):
		return deny(NotAtRange, sectionExchange, name, nothing)
	case d.Move == book.Grapple && d.Additional != "":
		return deny(Unsuited, book.SectionWrestling, name, l.Name)
	case d.Move == book.Grapple && wrestling:
		if l.Action.Manoeuvre == Wrest || l.Action.Manoeuvre == Stab {
			x.Guard.Terms = x.Guard.Terms.Plus(tr("Prise relâchée", "Looser hold"), looserHold)
		}
		// Resisting is no attack, so a stun does not forbid it.
		return nil
	case d.Move == book.Grapple && l.side == book.Body && p.freeHands() < 1:
		return deny(NeedsFreeHand, sectionMixed, name, nothing)
	case d.Move == book.Grapple:
	case wrestling && (l.Action.Manoeuvre != Seize || grip(p, l.actor) != Free || grip(l.actor, p) != Free):
		return deny(Unsuited, book.SectionWrestling, name, l.Name)
	case l.side == book.Body && f.Scene.Cramped && !ft.tight:
		return deny(NoRoom, book.SectionSkills, name, nothing)
	case p.Grip == Pinning:
		x.Guard.Terms = x.Guard.Terms.Plus(tr("Lâcher prise", "Letting go"), -lettingGo)
	}
	return r
}

// counter is a parry or a riposte.
func (f *Fight) counter(l *landing, x *Exchange) (damage sheet.Damage, r Refusal) {
	d, p := &x.Defence, l.target
	arm, r := p.arm(d.Arm, false)
	if r != nil {
		return damage, r
	}
	x.Guard, damage, r = f.armScore(p, arm, d.Move, d.Additional)
	ft, name := feats[d.Additional], x.Guard.Name
	switch {
	case l.Action.Do != Attack || sideOf(arm.Weapon.Mental) != l.side:
		r = deny(Unsuited, sectionExchange, name, l.Name)
	case l.ranged() && (d.Move == book.Riposte || ft.jolts || ft.binds || ft.disarms):
		r = deny(NotAtRange, sectionExchange, name, nothing)
	case ft.catches != "" && ft.catches != l.Score.Arm.Use.Class, (ft.binds || ft.disarms) && l.Score.Arm.Slot != gear.Held:
		r = deny(Unsuited, book.SectionSkills, name, l.Name)
	case l.ranged() && ft.catches == "" && arm.Use.Class != book.Shield && l.side == book.Body:
		r = deny(NeedsShield, book.SectionSkills, name, nothing)
	}
	return damage, r
}

// alert refuses an active defence to those who cannot make one.
func (f *Fight) alert(l *landing, x *Exchange) Refusal {
	p, move := l.target, x.Defence.Move
	resists := l.Action.Do == Wrestle && move == book.Grapple
	switch {
	case p.Surprised && f.Clock < p.Enters, p.Form == book.Soul && p.Aura().Range == 0 && p.standing():
		return deny(Unaware, sectionSurprise, p.name(), nothing)
	case !resists && (f.heldBy(p) == Pinning || p.Is(book.Immobilise)):
		return deny(Entangled, book.SectionWrestling, x.Guard.Name, book.Statuses.Name(book.Immobilise))
	case !resists && p.Grip == Pinning && move != book.Dodge && move != book.Soak:
		return deny(Entangled, book.SectionWrestling, x.Guard.Name, Grips[Pinning])
	}
	return p.able()
}

// MultipleDefence names the ninth meta-action.
var MultipleDefence = tr("Défense multiple", "Multiple defence")

// spread lays on a defence the cost of meeting several blows in one UA.
func (f *Fight) spread(p party, x *Exchange) Refusal {
	d, guard := &x.Defence, p.who.Stance.Guard
	n, most := max(d.Count, 1), 1
	if guard.Count > 0 {
		if guard.Used >= guard.Count || guard.Move != d.Move {
			return deny(GuardSpent, sectionMetas, p.name(), nothing)
		}
		n, most = guard.Count, guard.Count
	} else if x.Delay = n; d.Move == book.Parry || d.Move == book.Dodge {
		most = max(f.incoming(p.who.ID), 1)
	}
	if n > most {
		return refuse(MetaLimit, sectionMetas, explain.Finding{Subject: MultipleDefence, Required: most, Actual: n})
	}
	if d.Count = n; n == 1 {
		return nil
	}
	x.Guard.Name = x.Guard.Name.Join(explain.Plain("×" + strconv.Itoa(n)))
	for trait, e := range p.Effects(p.Form, book.InstinctDefence) {
		if x.Guard.Terms = x.Guard.Terms.Plus(trait.Name, -e.Amount*max(guard.Used-1, 0)); x.Guard.Total() <= 0 && guard.Used > 1 {
			return deny(GuardSpent, book.SectionGifts, p.name(), nothing)
		}
		return nil
	}
	if n > 2 || p.Having(p.Form, book.FreeSecondDefence) == nil {
		x.Guard.Terms = x.Guard.Terms.Plus(MultipleDefence, -min(shared(p.level(&x.Guard), n), max(x.Guard.Total()-1, 0)))
	}
	return nil
}

// interrupt works out what an active defence does to the defender's own action, and that action to the defence.
func (f *Fight) interrupt(p party, x *Exchange) Refusal {
	if p.Plan == nil {
		return nil
	}
	a := &p.Plan.Action
	switch {
	case a.Metas[Chain] > 0 && p.Plan.Step > 0:
		if x.Defence.Move != book.Parry || x.Defence.Count > 1 {
			return deny(Incompatible, sectionMetas, x.Guard.Name, Chain.name())
		}
		x.Delay, x.Guard.Terms = 0, x.Guard.Terms.Plus(Chain.name(), -p.chained(a, p.Plan.Step))
	case a.Metas[Concentrate] > 0:
		x.Guard.Terms = x.Guard.Terms.Plus(Concentrate.name(), -concentrationPenalty)
	case p.concentrating():
		x.Cancels, x.Guard.Terms = p.Plan.Lands > f.Clock, x.Guard.Terms.Plus(Aim.name(), -a.Metas[Aim])
	}
	return nil
}
