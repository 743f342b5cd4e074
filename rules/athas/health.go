package athas

import (
	"aube/rules/game"
	"aube/rules/kept"
)

const (
	sectionHealth = "Les PV et PB"
	sectionDeath  = "La mort"
	sectionCare   = "Les soins"
)

// Health is the PV and PB lost, and how near death is. A failed verbal attack can take PV below zero.
type Health struct {
	PV         int         `json:"pv,omitzero"`
	PB         int         `json:"pb,omitzero" jsonschema:"minimum=0"`
	Exhaustion int         `json:"exhaustion,omitzero" jsonschema:"minimum=0"`
	Failures   int         `json:"failures,omitzero" jsonschema:"minimum=0"`
	Successes  int         `json:"successes,omitzero" jsonschema:"minimum=0"`
	Stable     bool        `json:"stable,omitzero"`
	Dead       bool        `json:"dead,omitzero"`
	Unknown    kept.Fields `json:",inline"`
}

func wounded() game.Text  { return game.T("Blessé", "Wounded") }
func bloodied() game.Text { return game.T("Ensanglanté", "Bloodied") }

// PV is those left.
func (c *Character) PV() int { return max(c.valour().Total()-c.Play.Health.PV, 0) }

// PB is those left in both gauges. Only DeathsDoor counts below zero.
func (c *Character) PB() int {
	left := 2*c.gauge().Total() - c.Play.Health.PB
	if c.DeathsDoor {
		return left
	}
	return max(left, 0)
}

func (c *Character) bloodied() bool { return c.Play.Health.PB > c.gauge().Total() }

// Dying reports whether the character has a save against death to throw each round.
func (c *Character) Dying() bool { return c.PB() <= 0 && !c.Play.Health.Dead && !c.Play.Health.Stable }

func (c *Character) suffocating() bool { return c.worth(Breathless) < 0 }

// stricken reports whether the character is alive, perhaps, but can do nothing.
func (c *Character) stricken() bool {
	return c.PB() <= 0 && !c.DeathsDoor || c.suffocating() || c.Has(Asleep, KnockedOut, Unconscious, Paralysed) || c.madness() == catatonic || c.madness() == swooning
}

// Standing implements game.Playable.
func (c *Character) Standing() game.Standing {
	switch {
	case c.Play.Health.Dead:
		return game.Gone
	case c.stricken():
		return game.Down
	}
	return game.Up
}

func alive(who *game.Fighter) game.Refusal {
	return forbid(of(who).Play.Health.Dead, Helpless, sectionDeath, game.T("{0} est hors jeu.", "{0} is out of play.", who.Called()))
}

func able(who *game.Fighter) game.Refusal {
	return game.First(alive(who), forbid(of(who).stricken() || of(who).madness() == neutralised, Helpless, sectionStatus, game.T("{0} n'est pas en état d'agir.", "{0} is in no state to act.", who.Called())))
}

// free is able, and not held.
func free(who *game.Fighter) game.Refusal {
	return game.First(able(who), forbid(of(who).Has(Grappled), Helpless, sectionGrapple, game.T("Sous une prise, {0} ne peut que parler ou se libérer.", "While held, {0} can only speak or break free.", who.Called())))
}

func voiced(who *game.Fighter) game.Refusal {
	return forbid(of(who).Has(Mute) || of(who).madness() == babbling, Helpless, sectionStatus, game.T("{0} ne peut pas parler.", "{0} cannot speak.", who.Called()))
}

func die(s *game.Scene, who *game.Fighter) {
	says := game.T("{0} meurt.", "{0} dies.", who.Called())
	if of(who).Play.Health.Dead = true; of(who).Role != Lead {
		says = game.T("{0} est hors jeu.", "{0} is out of play.", who.Called())
	}
	s.Tell(game.Status, 0, says)
}

// injure takes so many PV and PB, and draws the consequences.
func injure(s *game.Scene, who *game.Fighter, pv, pb int) {
	c := of(who)
	h, was, whole := &c.Play.Health, c.PB(), c.Play.Health.PB == 0
	if !c.DeathsDoor {
		pb = min(pb, was)
	}
	h.PV = min(h.PV+pv, game.MaxNumber)
	bump(&h.PB, pb)
	says := game.T("{0} perd {1} : reste {2} PV et {3} PB.", "{0} loses {1}: {2} PV and {3} PB left.", who.Called(), Cost{PV: pv, PB: pb}.Text(), game.N(c.PV()), game.N(c.PB()))
	if pv+pb == 0 {
		says = game.T("{0} ne perd rien.", "{0} loses nothing.", who.Called())
	}
	s.Tell(game.Wounded, pv+pb, says)
	switch {
	case h.Dead:
	case c.Role == Extra && pv+pb > 0, c.Role != Lead && c.PB() <= 0, c.PB() <= -c.gauge().Total():
		die(s, who)
	case was > 0 && c.PB() <= 0:
		h.Stable, h.Failures, h.Successes = false, 0, 0
		s.Tell(game.Status, 0, game.T("{0} est aux portes de la mort.", "{0} is at death's door.", who.Called()))
		tire(s, who, 1)
	case c.Role == Second && whole && pb > 0:
		s.Tell(game.Status, 0, game.T("Premier sang : {0} songe à fuir.", "First blood: {0} thinks of fleeing.", who.Called()))
	}
}

// lose takes damage from PV, then from PB. A critical hit first wipes the PV out.
func lose(s *game.Scene, who *game.Fighter, damage int, critical bool) {
	c := of(who)
	if h := &c.Play.Health; damage > 0 && h.Stable {
		h.Stable, h.Successes = false, 0
	}
	if pv := min(damage, c.PV()); critical {
		injure(s, who, c.PV(), damage)
	} else {
		injure(s, who, pv, damage-pv)
	}
}

// shake is what any damage does besides: it ends one madness, and tests concentration. Even with none, one who is down lets go.
func shake(s *game.Scene, who *game.Fighter, damage int) {
	c := of(who)
	if damage > 0 && c.madness() == catatonic {
		lift(s, who, Mad)
	}
	if len(c.Play.Held) > 0 && (c.Standing() != game.Up || damage > 0 && c.concentrating() > 0 && !check(s, who, c.concentration(), damage).won()) {
		letGo(s, who)
	}
}

// hurt is damage that is no blow, and that nothing softens.
func hurt(s *game.Scene, who *game.Fighter, damage int) {
	if who != nil {
		if b := of(who).Play.Blow; b != nil {
			bump(&b.Since, damage)
		}
		lose(s, who, damage, false)
		shake(s, who, damage)
	}
}

// hearten changes PV alone, even past their maximum.
func hearten(s *game.Scene, who *game.Fighter, points int) {
	c := of(who)
	if c.Play.Blow = nil; points < 0 {
		injure(s, who, min(-points, c.PV()), 0)
		return
	}
	c.Play.Health.PV = max(c.valour().Total()-c.PV()-points, -game.MaxNumber)
	s.Tell(game.Healed, points, game.T("{0} gagne {1} PV, et en a {2}.", "{0} gains {1} PV, and has {2}.", who.Called(), game.N(points), game.N(c.PV())))
}

// mend gives PB back.
func mend(s *game.Scene, who *game.Fighter, points int) {
	c := of(who)
	h, lost := &c.Play.Health, 2*c.gauge().Total()-c.PB()
	points = min(max(points, 0), lost)
	if h.PB, c.Play.Blow = lost-points, nil; c.PB() > 0 {
		h.Dead, h.Stable, h.Failures, h.Successes = false, false, 0, 0
	}
	s.Tell(game.Healed, points, game.T("{0} regagne {1} PB, et en a {2}.", "{0} regains {1} PB, and has {2}.", who.Called(), game.N(points), game.N(c.PB())))
}

// cure is care that works: it also stabilises, and stops bleeding and pain.
func cure(s *game.Scene, who *game.Fighter, points int) {
	c := of(who)
	mend(s, who, points)
	c.Play.Health.Stable = c.PB() <= 0
	lift(s, who, Bleeding)
	lift(s, who, Agony)
}

// breathe takes rounds from a held breath. Past the last, all PV and PB go.
func breathe(s *game.Scene, who *game.Fighter, rounds int) {
	c := of(who)
	if st := c.status(Breathless); st != nil && st.Value >= 0 {
		if st.Value -= rounds; st.Value < 0 {
			s.Tell(game.Status, 0, game.T("{0} suffoque.", "{0} suffocates.", who.Called()))
			c.Play.Blow, c.Play.Health.Stable = nil, false
			injure(s, who, c.PV(), max(c.PB(), 0))
			shake(s, who, 0)
		}
	}
}

// Wound is damage that no defence bears on.
type Wound struct {
	Damage int `json:"damage" jsonschema:"minimum=1,maximum=999"`
}

// Apply implements game.Action.
func (a *Wound) Apply(s *game.Scene) game.Refusal {
	if refusal := alive(s.Actor); refusal != nil {
		return refusal
	}
	suffer(s, s.Actor, strike{grade: success, damage: a.Damage})
	return nil
}

// Fall is a d6 for each 3 metres.
type Fall struct {
	Metres int `json:"metres" jsonschema:"minimum=3,maximum=300"`
}

// Apply implements game.Action.
func (a *Fall) Apply(s *game.Scene) game.Refusal {
	hurt(s, s.Actor, amount(s, game.T("Chute", "Fall"), a.Metres/3, 6, 0))
	return nil
}

// Care is first aid, or Medicine, for the target or else the actor. Elsewhere is for a patient who has no sheet here.
type Care struct {
	Medicine  bool `json:"medicine"`
	Elsewhere bool `json:"elsewhere"`
	Effort
}

// Rated is the skill that is tested.
func (*Care) Rated(c *Character) Rated { return c.skill(Healing) }

// Apply implements game.Action.
func (a *Care) Apply(s *game.Scene) game.Refusal {
	c, who, cost := of(s.Actor), patient(s), Cost{PA: 1}
	p, here := of(who), s.Target() != nil || !a.Elsewhere
	t := trial{roll: a.roll(s, a.Rated(c), cost), difficulty: noDifficulty, flat: true}
	if refusal := pay(s, cost, free(s.Actor), alive(who),
		forbid(p.suffocating(), NotNow, "Suffocation, asphyxie", game.T("Il lui faut d'abord de l'air.", "They need air first.")),
		forbid(a.Medicine && c.Play.Fighting, NotNow, sectionCare, game.T("La médecine ne se pratique pas en combat.", "Medicine cannot be practised in a fight.")),
		forbid(a.Medicine && here && p.Play.Today.Treated, NotNow, sectionCare, game.T("On ne profite de la médecine qu'une fois par jour.", "Medicine helps only once a day."))); refusal != nil {
		return refusal
	}
	v := t.run(s)
	points := max(v.total, 0) / (2 - one(a.Medicine))
	if p.Play.Today.Treated = p.Play.Today.Treated || a.Medicine && here; v.won() && here {
		cure(s, who, points)
	} else if v.won() {
		s.Tell(game.Healed, points, game.T("Les soins rendent {0} PB, et stabilisent.", "The care gives back {0} PB, and stabilises.", game.N(points)))
	}
	return nil
}

// DeathSave is the save that the start of a turn otherwise throws.
type DeathSave struct{}

// Apply implements game.Action.
func (*DeathSave) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	if !c.Dying() {
		return game.Refuse(NotNow, sectionDeath, game.T("{0} ne lutte pas pour sa vie.", "{0} is not fighting for life.", s.Actor.Called()))
	}
	h, v, name := &c.Play.Health, verdict{grade: success}, game.T("JdS contre la mort", "Death save")
	if c.Play.Blow = nil; c.use(Undying) {
		s.Tell(game.Acted, 0, game.T("{0} : réussite, par héroïsme.", "{0}: a success, by heroism.", name))
	} else {
		v = trial{roll: ready(s.Actor, Rated{Name: name, Scope: saving | dying}), difficulty: 10, flat: true, lucky: c.DeathsDoor}.run(s)
	}
	switch {
	case v.grade == critical && !c.suffocating():
		mend(s, s.Actor, amount(s, game.T("Sursaut", "Rally"), 1, 6, 0)-c.PB())
	case c.DeathsDoor && !v.won():
		injure(s, s.Actor, 0, 1+one(v.grade == fumble))
	case c.DeathsDoor:
	case !v.won():
		if bump(&h.Failures, 1); h.Failures >= 3 {
			die(s, s.Actor)
		}
	default:
		if bump(&h.Successes, 1); h.Successes >= 5 && !c.suffocating() {
			h.Stable = true
			amount(s, game.T("Coma stable, heures de survie", "Stable in a coma, hours of life"), 1, 4, 0)
		}
	}
	return nil
}
