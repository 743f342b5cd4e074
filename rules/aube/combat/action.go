package combat

import (
	"math"

	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
	"aube/rules/kept"
)

// Deed is the type of an action.
type Deed string

// The types of action.
const (
	Attack    Deed = "attack"
	Wrestle   Deed = "wrestle"
	Ready     Deed = "ready"
	Move      Deed = "move"
	Cast      Deed = "cast"
	Offensive Deed = "offensive"
	Wait      Deed = "wait"
)

// Deeds names them, in the order of Fight.Options.
var Deeds = []book.Entry[Deed]{
	named(Attack, "Attaquer", "Attack"), named(Wrestle, "Lutter", "Wrestle"), named(Offensive, "Offensive", "Offensive"), named(Ready, "Préparer une arme", "Ready a weapon"),
	named(Move, "Se déplacer", "Move"), named(Cast, "Magie", "Magic"), named(Wait, "Attendre", "Wait"),
}

// Action is what a fighter declares. Take one from Fight.Options and adjust it.
type Action struct {
	Do     Deed `json:"do"`
	Target ID   `json:"target,omitzero"`
	// Arm and Move make an attack; Arm is also what is readied.
	Arm  ArmRef    `json:"arm,omitzero"`
	Move book.Move `json:"move,omitzero"`
	// Additional is the additional skill of an attack, or the spell or power cast.
	Additional book.AdditionalID `json:"additional,omitzero"`
	Metas      map[Meta]int      `json:"metas,omitempty"`
	// Others are the targets of the blows after the first. A chain with too few keeps to the last one.
	Others []ID `json:"others,omitempty"`
	// Alternate makes a chain with both hands.
	Alternate bool `json:"alternate,omitzero"`

	Manoeuvre Manoeuvre `json:"manoeuvre,omitzero"`
	// Mental wrestles with the mind.
	Mental bool `json:"mental,omitzero"`

	// Gait goes toward Target, or up the line if there is none; Away turns it round.
	// The slow walk can be added to any other action.
	Gait book.GaitID       `json:"gait,omitzero"`
	Mode book.LocomotionID `json:"mode,omitzero"`
	Away bool              `json:"away,omitzero"`
	// UA is how long a move or a wait goes on; 0 is 1.
	UA int `json:"ua,omitzero"`

	// Skill is the magic that is cast; with none it is a divine power of that Degree.
	// Degree is also the penalty of a spell that is not on the sheet, and Components the UA that they add.
	Skill      book.SkillID `json:"skill,omitzero"`
	Degree     int          `json:"degree,omitzero"`
	Components int          `json:"components,omitzero"`

	// Power is the Essence spent on an offensive.
	Power   int         `json:"power,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// target is whom one blow of the action is for.
func (a *Action) target(step int) ID {
	if step == 0 || len(a.Others) == 0 {
		return a.Target
	}
	return a.Others[min(step, len(a.Others))-1]
}

// blows counts the blows of the action.
func (a *Action) blows() int { return max(a.Metas[Chain], a.Metas[Spread], 1) }

// Option is an action worked out before it is declared.
type Option struct {
	Action Action
	Name   book.Text
	// UA is the time that it takes from now, and Lands the UA at which it would land.
	UA    explain.Breakdown
	Lands int
	// Score has no terms for an action that takes no roll, and Damage no hits for one that deals none.
	Score  sheet.Score
	Damage sheet.Damage
	// Speed is in metres a UA, once the gait is reached.
	Speed   explain.Product
	Refusal Refusal
}

var baseTime = tr("Durée de base", "Base time")

func takes(ua int) explain.Breakdown { return explain.Breakdown{{Label: baseTime, Value: ua}} }

// work checks one blow of a plan and works it out. It serves both to declare and to land.
func (f *Fight) work(p party, plan *Plan) Option {
	a := &plan.Action
	o := Option{Action: *a}
	o.Name, _ = nameOf(Deeds, a.Do)
	switch a.Do {
	case Attack:
		o.Refusal = f.attack(p, plan, &o)
	case Wrestle:
		o.Refusal = f.wrestle(p, a, &o)
	case Offensive:
		o.Refusal = f.offensive(p, a, &o)
	case Ready:
		o.Refusal = p.ready(a, &o)
	case Move:
		o.Refusal = f.move(p, a, &o)
	case Cast:
		o.Refusal = f.cast(p, plan, &o)
	case Wait:
		o.UA, o.Refusal = takes(max(a.UA, 1)), play.Within("ua", a.UA, 0, MaxUA)
	case "":
		o.Refusal = play.Missing("do")
	default:
		o.Refusal = play.Unknown(a.Do)
	}
	o.Refusal = play.First(p.able(), f.hindrance(p, a, o.Name), o.Refusal)
	if o.Refusal == nil && a.Do != Move && a.Gait != "" && a.Gait != book.Gaits.All[0].ID {
		o.Refusal = deny(Incompatible, book.SectionDurations, book.Gaits.Name(a.Gait), o.Name)
	}
	if o.Refusal == nil {
		o.Refusal = f.withMetas(p, plan, &o)
	}
	return o
}

func (p party) able() Refusal {
	if p.standing() {
		return nil
	}
	return play.First(p.Barred(p.name(), book.BarsMovement), deny(OutOfFight, book.SectionStatus, p.name(), nothing))
}

// aim finds a target, and refuses one that the attack cannot touch.
func (f *Fight) aim(p party, id ID, side book.Side, ranged bool) (party, Refusal) {
	target, r := f.find(id, p.past)
	if r != nil || target.i == p.i {
		return target, deny(NoTarget, "", p.name(), nothing)
	}
	if !target.Form.Has(side) {
		return target, deny(play.WrongForm, book.SectionForms, target.name(), book.Forms.Name(target.Form))
	}
	for _, one := range [...]party{p, target} {
		switch {
		case side != book.Mind || one.Form != book.Living:
		case !one.who.Permeable:
			return target, deny(Sealed, sectionMind, one.name(), nothing)
		case ranged:
			return target, deny(NotAtRange, sectionMind, book.Sides.Name(side).Join(one.name()), nothing)
		}
	}
	if ranged {
		return target, nil
	}
	return target, within(p, target, reach(p, target))
}

func distance(a, b party) float64 { return math.Abs(a.who.Position - b.who.Position) }

// reach is how far apart two fighters can be and still be in contact.
func reach(a, b party) float64 {
	return float64(a.Book.Value(book.Reach) * max(a.Race.Size, b.Race.Size))
}

func within(p, target party, metres float64) Refusal {
	if d := distance(p, target); d > metres {
		return refuse(OutOfReach, book.SectionLocomotion, explain.Finding{Subject: target.name(), Required: int(metres), Actual: int(math.Ceil(d))})
	}
	return nil
}

func (f *Fight) attack(p party, plan *Plan, o *Option) Refusal {
	a := &plan.Action
	arm, r := p.armAt(a, plan.Step)
	if r != nil {
		return r
	}
	if a.Move != book.Assault && a.Move != book.Measured {
		return play.Unknown(a.Move)
	}
	o.UA = p.AttackUA(&arm.Arm)
	o.Score, o.Damage, r = f.armScore(p, arm, a.Move, a.Additional)
	o.Name = o.Score.Name
	o.Score.Terms = o.Score.Terms.Plus(edge, p.Edge)
	_, aimed := f.aim(p, a.target(plan.Step), sideOf(arm.Weapon.Mental), arm.Use.Class.Ranged())
	return play.First(r, aimed)
}

// armScore works out a move made with a weapon, and the damage that goes with it.
func (f *Fight) armScore(p party, arm *armed, move book.Move, additional book.AdditionalID) (sheet.Score, sheet.Damage, Refusal) {
	test, allowed := p.ArmTest(&arm.Arm, move)
	test.Additional = additional
	score, r := f.score(p, test, true)
	name, damage, ft := p.ArmName(&arm.Arm), p.Damage(&arm.Arm, move), feats[additional]
	if score.Name = p.Skill(test.Skill).Name; additional != "" && r == nil {
		score.Name = p.Skill(test.Skill).Knows(additional).Name
	}
	label := score.Name
	score.Name = label.Join(name)
	switch other := p.partner(arm); {
	case !allowed || additional != "" && arm.Use.Class.Ranged() && move == book.Assault && ft != feat{}:
		r = deny(Unsuited, book.SectionWeapons, label, name)
	case arm.Slot == gear.Held && p.Bound != 0:
		r = deny(Entangled, book.SectionSkills, name, locked)
	case (arm.Weapon.Hands > 1 || arm.Use.Class == book.Long || arm.Use.Class.Ranged()) && (p.Grip != Free || f.heldBy(p) != Free):
		r = deny(Entangled, sectionMixed, name, tr("Lutte", "Wrestling"))
	case ft.pair && (other == nil || !other.Weapon.Light || !arm.Weapon.Light):
		r = deny(NeedsTwoArms, book.SectionSkills, label, nothing)
	case ft.pair:
		ft.hits = p.Book.Value(book.TwoWeaponHits)
		ft.graver = max(p.Damage(&other.Arm, move).Kind.Gravity()-damage.Kind.Gravity(), 0)
	}
	damage.Hits, damage.Kind = damage.Hits.Plus(label, ft.hits), damage.Kind.Shift(ft.graver)
	if ft.disarms && move != book.Parry {
		damage.Hits = nil
	}
	return score, damage, r
}

// score is the sheet's score with what the fight adds to it. Being held hampers all but wrestling.
func (f *Fight) score(p party, test sheet.Test, hampered bool) (sheet.Score, Refusal) {
	s := p.Score(test)
	for _, penalty := range p.Penalties {
		if f.Clock <= penalty.Until {
			s.Terms = s.Terms.Plus(offBalance, -penalty.Amount)
		}
	}
	if s.Test.Attribute == book.Dexterite {
		s.Terms = s.Terms.Plus(crippled, -p.Crippled)
	}
	if hampered && !p.Is(book.Entrave) && f.heldBy(p) != Free {
		status := book.Statuses.Get(book.Entrave)
		s.Terms = s.Terms.Plus(status.Name, status.Penalty)
	}
	// The weapon is known to be there, and looking for it again is the dear part of the check.
	test.Item = ""
	return s, p.CanRoll(test)
}

var (
	offBalance = tr("Déséquilibré", "Off balance")
	edge       = tr("Botte habile", "Deft thrust")
	poise      = tr("Attaque acrobatique", "Acrobatic attack")
	locked     = tr("Armes coincées", "Weapons locked")
	crippled   = tr("Botte incapacitante", "Crippling thrust")
)

// level is the skill behind a score: its speciality or its generic score, even when an additional skill is rolled.
func (p party) level(s *sheet.Score) int {
	skill := p.Skill(s.Test.Skill)
	if sp := skill.Speciality(s.Test.Speciality); sp != nil {
		return sp.Score
	}
	return skill.Score
}

func (p party) ready(a *Action, o *Option) Refusal {
	arm, r := p.arm(a.Arm, true)
	if r == nil {
		o.Name, o.UA = o.Name.Join(arm.Item.Title(p.Book)), p.ReadyUA(&arm.Arm)
	}
	return r
}

func (f *Fight) cast(p party, plan *Plan, o *Option) Refusal {
	a := &plan.Action
	if r := play.First(play.Within("degree", a.Degree, 0, book.MaxScore), play.Within("components", a.Components, 0, book.MaxScore)); r != nil {
		return r
	}
	if a.Skill == "" {
		o.Name, o.UA = tr("Pouvoir divin", "Divine power"), takes(1).Plus(tr("Degré", "Degree"), a.Degree)
		return p.Barred(o.Name, book.BarsAttacks)
	}
	skill := p.Skill(a.Skill)
	if skill == nil || !skill.Casts {
		return play.Unknown(a.Skill)
	}
	var r Refusal
	o.Score, r = f.score(p, sheet.Test{Skill: a.Skill, Additional: a.Additional}, true)
	o.Name, o.UA = o.Score.Name, takes(sheet.PowerUA)
	penalty := a.Degree
	if spell := skill.Knows(a.Additional); spell != nil {
		penalty = spell.Penalty
	} else {
		o.Score.Terms = o.Score.Terms.Plus(tr("Malus du sort", "The spell’s penalty"), -penalty)
	}
	if a.Skill == book.Voile {
		o.UA = p.SpellUA(o.Name, penalty).Plus(tr("Composantes", "Components"), a.Components)
	}
	return r
}

// compatible reports whether the time spent on one action counts toward another.
func compatible(old, next *Action) bool {
	if old.Do != next.Do || old.Do == Wait || old.Skill != next.Skill {
		return false
	}
	return (old.Do != Attack || old.Arm.Item == next.Arm.Item) && (old.Skill != book.Voile || old.Additional == next.Additional)
}

// Preview works out an action that a fighter would declare now, in place of any under way.
func (f *Fight) Preview(id ID, a Action) Option {
	p, r := f.find(id, false)
	if r != nil {
		return Option{Action: a, Refusal: r}
	}
	o := f.work(p, &Plan{Action: a})
	for step := 1; o.Refusal == nil && step < a.blows(); step++ {
		o.Refusal = f.work(p, &Plan{Action: a, Step: step}).Refusal
	}
	if old := p.Plan; old != nil && old.Step == 0 && compatible(&old.Action, &a) && a.Do != Move {
		spent := max(f.Clock, p.Busy) - old.Declared - old.Lost
		o.UA = o.UA.Plus(tr("Déjà fait", "Already done"), -max(min(spent-1, o.UA.Total()-1), 0))
	}
	if a.Do != Move {
		o.UA = o.UA.Plus(tr("Ralentir", "Slowing down"), max(abs(p.Momentum)-1, 0))
	}
	o.UA = o.UA.Plus(tr("Retard", "Delay"), max(p.Busy-f.Clock, 0))
	o.Lands = f.Clock + o.UA.Total()
	switch {
	case f.Clock == 0:
		o.Refusal = deny(NotStarted, sectionClock, nothing, nothing)
	case f.Clock < p.Enters:
		o.Refusal = refuse(NotEntered, sectionSurprise, explain.Finding{Subject: p.name(), Required: p.Enters})
	}
	return o
}

func abs(n int) int { return max(n, -n) }
