package exaltes

import (
	"cmp"
	"slices"

	"aube/rules/dice"
	"aube/rules/game"
)

// Manner is how an attack is made, whoever throws it.
type Manner struct {
	Manoeuvre Manoeuvre `json:"manoeuvre,omitzero"`
	Angle     Angle     `json:"angle,omitzero"`
	// Blunt gives up a success to make a lethal weapon's damage bashing.
	Blunt bool `json:"blunt,omitzero"`
	// Crush makes a clinch that is won do damage, and Flourish makes a mark harder.
	Crush    bool `json:"crush,omitzero"`
	Flourish bool `json:"flourish,omitzero"`
	// Harder is the difficulty that a trick attack adds.
	Harder int `json:"harder,omitzero" jsonschema:"minimum=0,maximum=20"`
	// Extra is dice of damage from anything else, such as the ground that a throw ends on.
	Extra int `json:"extra,omitzero" jsonschema:"minimum=-50,maximum=50"`
	// Prize is the weapon to knock away; when left out, the first that can be.
	Prize string `json:"prize,omitzero"`
}

// blow is an attack under way. Either side may have no sheet here, and is then nil.
type blow struct {
	Manner
	from, to *game.Fighter
	// base and extra are dice of damage, beside those that the manoeuvre and its successes give.
	base, extra Pool
	strength    int
	harm        Harm
	ranged      bool
	// contest is a roll for the control of a clinch, and control says that the attacker has it.
	contest, control bool
	// soak is that of a target with no sheet.
	soak int
	// prize is the weapon that a target with a sheet stands to lose.
	prize *Weapon
}

func (m *Manner) blow(from, to *game.Fighter, strength int, w *Weapon) *blow {
	b := &blow{Manner: *m, from: from, to: to, strength: strength, harm: Bashing,
		base: game.Terms(game.T("Force", "Strength"), strength), extra: Pool{}.Plus(game.T("Dégâts en plus", "Extra damage"), m.Extra)}
	if !m.Manoeuvre.Wrestles() {
		b.base, b.harm, b.ranged = b.base.Plus(game.T("Arme", "Weapon"), w.Damage), w.Harm, w.Ranged
	}
	if b.Blunt = m.Blunt && m.Manoeuvre == "" && b.harm == Lethal; b.Blunt {
		b.harm = Bashing
	}
	return b
}

// needs is the successes that must get past the defence.
func (b *blow) needs() int {
	switch m := b.Manoeuvre; {
	case b.Blunt, (m == Sweep || m == Hurl) && !b.control, m == Tackle && b.Angle == "":
		return 2
	case m == Disarm && b.ranged:
		return 5
	case m == Mark && b.Flourish:
		return 4
	case m == Disarm, m == Mark:
		return 3
	case m == Show:
		return 1 + b.Harder
	}
	return 1
}

// Needs is the usual difficulty of a manoeuvre, in melee and from the front.
func (c *Character) Needs(m Manoeuvre) int {
	return (&blow{Manner: Manner{Manoeuvre: m}, control: c.Play.Hold == Holding}).needs()
}

func (b *blow) victim() game.Text {
	if b.to == nil {
		return game.T("la cible", "the target")
	}
	return b.to.Called()
}

// against says what an attack's successes were up against.
func (b *blow) against(stopped int) game.Text {
	return game.Join(", ", game.T("contre {0}", "against {0}", game.N(stopped)), when(b.needs() > 1, difficulty(b.needs())))
}

// foiled reports a perfect defence.
func (b *blow) foiled(s *game.Scene, wall *barrier) bool {
	if wall.perfect {
		s.Tell(game.Acted, 0, game.T("{0} oppose une défense parfaite : l'attaque échoue.", "{0} has a perfect defence: the attack fails.", b.victim()))
	}
	return wall.perfect
}

// land does what so many successes past the defence come to.
func (b *blow) land(s *game.Scene, net int, wall *barrier) {
	if b.contest && net < 0 {
		lock(s, b.to, b.from)
	}
	bonus, label := net-b.needs(), game.T("Succès en plus", "Extra successes")
	if bonus < 0 {
		return
	}
	if b.control && (b.Manoeuvre == Sweep || b.Manoeuvre == Hurl) {
		unlock(s, cmp.Or(b.from, b.to))
	}
	switch b.Manoeuvre {
	case "":
		b.wound(s, wall, label, bonus)
	case Clinch:
		if lock(s, b.from, b.to); b.Crush {
			b.wound(s, wall, game.T("Succès", "Successes"), net)
		}
	case Sweep:
		topple(s, b.to, (*Character).dexterite, 1)
		b.wound(s, wall, label, bonus)
	case Hurl:
		s.Tell(game.Acted, b.strength, game.T("La projection porte à {0} m.", "The throw carries {0} m.", game.N(b.strength)))
		if b.base = b.base.Plus(game.NameOf(Hurl), -1); topple(s, b.to, (*Character).astuce, 2) {
			b.wound(s, wall, label, bonus/2)
		}
	case Tackle:
		topple(s, b.from, (*Character).vigueur, 3)
		if topple(s, b.to, (*Character).vigueur, 3); b.to != nil {
			of(b.to).Play.Tackled = true
		}
		s.Tell(game.Status, 0, game.T("Au prochain tour, {0} aura −2 dés.", "Next turn, {0} will be at −2 dice.", b.victim()))
		b.wound(s, wall, game.NameOf(Tackle), 2)
	case Disarm:
		b.disarm(s, net)
	case Mark:
		s.Tell(game.Acted, 0, game.T("Le coup marque {0}, sans dégât.", "The blow marks {0}, and does no damage.", b.victim()))
	case Show:
	}
}

// topple throws an attribute with Athlétisme against a fall, and reports whether there is one.
// For someone with no sheet it says what to throw, and presumes the fall.
func topple(s *game.Scene, who *game.Fighter, attribute func(*Character) Rated, needed int) bool {
	if who == nil {
		s.Tell(game.Acted, needed, game.T("L'adversaire tombe, sauf jet réussi : {0} + Athlétisme, {1}.", "The opponent falls, unless this roll succeeds: {0} + Athletics, {1}.", attribute(&Character{}).Name, difficulty(needed)))
		return true
	}
	c := of(who)
	falls := c.down() || !test(s, who, game.T("éviter la chute", "avoid the fall"), c.hindered(pool(attribute(c), c.athletisme())), needed)
	if falls {
		fall(s, who)
	}
	return falls
}

// wound throws the damage, with so many more dice.
func (b *blow) wound(s *game.Scene, wall *barrier, label game.Text, more int) {
	p, soak := slices.Concat(b.base.Plus(label, more), b.extra), b.soak
	if b.to != nil {
		soak = of(b.to).soak(b.harm, wall.charms).Total()
	}
	through := min(dice.Die(d10).Map(wounds).Times(Size(p)).AtLeast(soak+1), 1)
	t := s.Throw(game.Ask{Name: game.Join(" · ", game.T("Dégâts", "Damage"), game.NameOf(b.harm), Dice(p)), Count: Size(p), Faces: d10, Terms: p, Odds: game.Either(through),
		About: game.T("encaissement {0} ; les 10 comptent pour 1", "soak {0}; a 10 counts once", game.N(soak))})
	total, outcome := tally(t.Dice, wounds), game.Failure
	levels := max(total-soak, 0)
	if levels > 0 {
		outcome = game.Success
	}
	t.Tell(total, outcome, soaked(scored(t, total), soak))
	minor := b.from != nil && of(b.from).Play.Minor
	if b.to == nil {
		s.Tell(game.Acted, levels, game.Join(" ", game.T("La cible subit des dégâts : {0} ({1}).", "The target takes damage: {0} ({1}).", game.N(levels), game.NameOf(b.harm)),
			when(!minor, game.T("Elle risque la chute si sa Vigueur + Résistance est sous {0}, l'étourdissement si sa Vigueur est sous {1}.",
				"It risks a fall if its Stamina + Resistance is under {0}, a stun if its Stamina is under {1}.", game.N(Size(p)), game.N(levels)))))
	} else if mark(s, b.to, levels, b.harm); !minor {
		reel(s, b.to, Size(p), levels)
	}
}

// CanLose reports whether a weapon can be knocked away.
func (c *Character) CanLose(w *Weapon) bool { return !w.Natural && c.Holds(w) }

func (b *blow) disarm(s *game.Scene, net int) {
	if b.to == nil {
		s.Tell(game.Acted, net, game.T("La cible perd son arme, sauf jet réussi : Astuce + capacité de l'arme, {0}.", "The target loses its weapon, unless this roll succeeds: Wits + the weapon's ability, {0}.", difficulty(net)))
		return
	}
	if c, w := of(b.to), b.prize; c.down() || !test(s, b.to, game.T("rattraper son arme", "catch the weapon"), c.hindered(pool(c.astuce(), c.ability(w))), net) {
		c.Play.Dropped = append(c.dropped(nil), w.Name)
		s.Tell(game.Status, 0, game.T("{0} perd son arme : {1}.", "{0} loses a weapon: {1}.", b.victim(), game.Called(w.Name)))
	}
}

// dropped names the weapons of the sheet that are on the ground, but for one.
func (c *Character) dropped(but *Weapon) (names []string) {
	for i := range c.Weapons {
		if w := &c.Weapons[i]; w != but && !c.Holds(w) {
			names = append(names, w.Name)
		}
	}
	return names
}
