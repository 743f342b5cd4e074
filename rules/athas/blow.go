package athas

import (
	"cmp"

	"aube/rules/game"
	"aube/rules/kept"
)

// Foe stands for a target who has no sheet here.
type Foe struct {
	// Defence is their evasion, or their mental defence. Armour, the armour defence, is never below it.
	Defence    int `json:"defence" jsonschema:"minimum=0,maximum=99"`
	Armour     int `json:"armour" jsonschema:"minimum=0,maximum=99"`
	Protection int `json:"protection" jsonschema:"minimum=0,maximum=99"`
	// Against is their bonus to an opposed test, and Resistance theirs to magic or psionics, in percent.
	Against    int  `json:"against" jsonschema:"minimum=-99,maximum=99"`
	Resistance int  `json:"resistance" jsonschema:"minimum=0,maximum=100"`
	Size       Size `json:"size,omitzero"`
}

// Stranger is the foe that an action starts from.
func Stranger() Foe { return Foe{Defence: 10, Armour: 10} }

// larger is the sizes by which the target, or else one of that size if it is given, stands over the actor.
func larger(s *game.Scene, size Size) int {
	if s.Target() != nil {
		size = of(s.Target()).Size
	}
	return cmp.Or(size, of(s.Actor).Size).steps() - of(s.Actor).Size.steps()
}

// guard is a physical defence.
type guard struct{ evasion, armour, protection int }

func (g *guard) read(total int, natural bool) grade {
	switch over := total - g.armour; {
	case total < g.evasion:
		return miss
	case over >= 15, over >= 5 && natural:
		return critical
	case over < 0 && !natural:
		return absorbed
	default:
		return success + grade(max(over, 0)/5)
	}
}

// stance is the physical defence as it stands.
func (c *Character) stance(atRange bool) *guard {
	armour, protection := c.armoured(atRange)
	more := c.worth(Guarded) + c.worth(Swerving)
	return &guard{c.Evasion + more, armour.Total() + more, protection.Total()}
}

// guard is the defence against one attack, which uses up an active one.
func (c *Character) guard(atRange bool) *guard {
	g := c.stance(atRange)
	c.use(Guarded)
	c.use(Swerving)
	return g
}

// Guard writes the defences, for someone who attacks from another table.
func (c *Character) Guard() game.Text {
	return game.Join(", ", (&trial{guard: c.stance(false)}).against(), game.T("mentale {0}", "mental {0}", game.N(c.Mental+c.worth(Steeled))))
}

// mind is the mental defence against one attack.
func (c *Character) mind() int {
	defence := c.Mental + c.worth(Steeled)
	c.use(Steeled)
	return defence
}

// face sets an attack against the target's defence and conditions. It gives the damage that a feint adds.
func (f *Foe) face(s *game.Scene, r *roll) (g *guard, feint int) {
	c, near := of(s.Actor), r.Scope.is(melee)
	c.drop(func(st Status) bool {
		// Only a feint's opening adds damage, and serves at range.
		serves := st.Kind == Opening && (near || st.Value > 0)
		feint = max(feint, st.Value*one(serves))
		r.edge(game.NameOf(st.Kind), one(serves))
		return serves
	})
	if s.Target() == nil {
		return &guard{f.Defence, max(f.Armour, f.Defence), f.Protection}, feint
	}
	t := of(s.Target())
	r.notice(ProneFoe, t.Has(Prone))
	r.notice(UnseenFoe, t.Has(Invisible))
	r.notice(RiderFoe, t.Has(Mounted))
	r.notice(PaviseFoe, t.Pavise && !near)
	r.edge(game.NameOf(Dodging), -one(near && (t.Has(FullDodge) || t.use(Dodging))))
	if st := t.status(Exposed); st != nil && near && (st.Until == "" || st.By == s.Actor.ID && t.use(Exposed)) {
		r.edge(game.NameOf(Exposed), 1)
	}
	feint += t.worth(Feinted)
	r.edge(game.NameOf(Feinted), one(t.use(Feinted)))
	return t.guard(!near), feint
}

func exposedTo(r *roll) game.Refusal {
	return forbid(r.given(TotalCover), NotAllowed, "Abris", game.T("On ne vise pas une cible sous abri total.", "A target in total cover cannot be aimed at."))
}

// extraDice is those that a brutal or a critical hit adds, which also multiply the impact.
func (g grade) extraDice() int { return 2*one(g == tenOver) + 3*one(g == critical) }

// strike is a blow that has landed, after armour.
type strike struct {
	grade
	damage int
	// natural, harm, die and antiRider are the attack's.
	natural, antiRider bool
	harm               Harm
	die                Die
}

// Blow is the last one taken, with the health from before it, so that it can be reckoned again.
type Blow struct {
	Before   Health `json:"before,omitzero"`
	Damage   int    `json:"damage" jsonschema:"minimum=0"`
	Critical bool   `json:"critical,omitzero"`
	// Since is the damage that has followed, from bleeding or a fall.
	Since int `json:"since,omitzero" jsonschema:"minimum=0"`
	// Pierced went through armour that Audace can still make count.
	Pierced bool        `json:"pierced,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// suffer is all that a blow does to someone, who may have no sheet here.
func suffer(s *game.Scene, who *game.Fighter, k strike) {
	if who == nil {
		k.maim(s, nil)
		return
	}
	c := of(who)
	c.Play.Blow = &Blow{Before: c.Play.Health, Damage: min(k.damage, game.MaxNumber), Critical: k.grade == critical, Pierced: k.grade == critical || k.natural}
	lose(s, who, k.damage, k.grade == critical)
	if shake(s, who, k.damage); c.Play.Health.Dead {
		return
	}
	if k.maim(s, who); k.damage > 0 && c.Has(Mounted) && (c.stricken() || !check(s, who, c.skill(Riding), k.damage<<one(k.antiRider)).won()) {
		lift(s, who, Mounted)
		mark(s, who, Prone, 0, "")
		hurt(s, who, amount(s, game.T("Chute de selle", "Fall from the saddle"), 1, 10, 0))
	}
}

// maim is what a critical hit leaves behind.
func (k *strike) maim(s *game.Scene, who *game.Fighter) {
	switch {
	case k.grade != critical:
	case k.harm == Blunt:
		stun(s, who, k.damage, 0, Unconscious)
	case k.harm != "":
		afflict(s, who, Status{Ailment: Ailment{Kind: Bleeding, Die: cmp.Or(k.die, dieOf(smallestDie)), Explosive: 1}, Lodged: k.harm == Piercing})
	}
}

// stun has someone save on Force against damage, or fall senseless.
func stun(s *game.Scene, who *game.Fighter, damage, edge int, k Condition) {
	if who == nil {
		s.Tell(game.Acted, damage, game.T("La cible fait un JdS Force DD {0}, sinon : {1}.", "The target saves on Strength at DC {0}, or else: {1}.",
			game.Join(" ", game.N(damage), leaning(edge, nil)), game.NameOf(k)))
		return
	}
	r := ready(who, of(who).save(Force))
	if r.edge(game.T("Sur ses gardes", "Not surprised"), edge); !of(who).stricken() && !(trial{roll: r, difficulty: damage, flat: true}).run(s).won() {
		mark(s, who, k, 0, "")
		shake(s, who, 0)
	}
}

// amend reckons the last blow again, with more damage or less.
func amend(s *game.Scene, who *game.Fighter, by int) {
	c := of(who)
	b := c.Play.Blow
	bump(&b.Damage, by)
	// Only the level of exhaustion for reaching 0 PB belongs to the blow.
	tired := max(c.Play.Health.Exhaustion-one(c.PB() <= 0 && b.Before.PB < 2*c.gauge().Total()), 0)
	c.Play.Health = b.Before
	c.Play.Health.Exhaustion = tired
	s.Tell(game.Acted, b.Damage, game.T("Dégâts du coup, finalement : {0}.", "The blow's damage, in the end: {0}.", game.N(b.Damage)))
	lose(s, who, b.Damage+b.Since, b.Critical)
}

// Defend takes an attack that was thrown elsewhere. Damage is all of it, before armour.
type Defend struct {
	Total     int  `json:"total" jsonschema:"minimum=-20,maximum=99"`
	Damage    int  `json:"damage" jsonschema:"minimum=0,maximum=999"`
	Natural   bool `json:"natural"`
	Ranged    bool `json:"ranged"`
	Mental    bool `json:"mental"`
	AntiRider bool `json:"antiRider"`
	// Harm and Die are the weapon's, for a critical hit.
	Harm Harm `json:"harm,omitzero"`
	Die  Die  `json:"die,omitzero"`
}

// Critical reports whether the attack is a critical hit.
func (a *Defend) Critical(c *Character) bool {
	return !a.Mental && c.stance(a.Ranged).read(a.Total, a.Natural) == critical
}

// Apply implements game.Action.
func (a *Defend) Apply(s *game.Scene) game.Refusal {
	if refusal := alive(s.Actor); refusal != nil {
		return refusal
	}
	c, k := of(s.Actor), strike{damage: a.Damage, natural: a.Natural && !a.Mental, antiRider: a.AntiRider, harm: a.Harm, die: a.Die}
	var t trial
	if a.Mental {
		t.difficulty = c.mind()
		k.grade = miss + (success-miss)*grade(one(a.Total >= t.difficulty))
	} else {
		t.guard = c.guard(a.Ranged)
		c.drop(func(st Status) bool { return st.Kind == Feinted || st.Kind == Dodging && !a.Ranged })
		k.grade = t.guard.read(a.Total, a.Natural)
	}
	s.Tell(game.Acted, a.Total, game.T("Attaque à {0}, {1}. {2}.", "An attack of {0}, {1}. {2}.", game.N(a.Total), t.against(), k.name(true)))
	if k.grade == absorbed {
		k.damage = max(k.damage-t.guard.protection, 0)
	}
	if k.grade >= absorbed {
		suffer(s, s.Actor, k)
	}
	return nil
}
