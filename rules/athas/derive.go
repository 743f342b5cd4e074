package athas

import (
	"slices"

	"aube/rules/explain"
	"aube/rules/game"
)

// Score gives what was entered for a characteristic.
func (c *Character) Score(k Characteristic) *Score {
	switch k {
	case Force:
		return &c.Force
	case Agility:
		return &c.Agility
	case Intellect:
		return &c.Intellect
	}
	return &c.Charisma
}

// inherited is what traits add to a characteristic, and to its natural maximum.
func (c *Character) inherited(k Characteristic) (by int) {
	for _, t := range c.Traits {
		by += t.By * one(t.Changes == k)
	}
	return by
}

// Value is a characteristic as it stands.
func (c *Character) Value(k Characteristic) explain.Breakdown {
	return game.Terms(game.T("Départ", "Base"), c.Score(k).Base).Plus(game.T("Traits", "Traits"), c.inherited(k)).Plus(game.T("Progrès", "Progress"), c.taken(progress+Progression(k)))
}

// Maximum is a characteristic's natural one.
func (c *Character) Maximum(k Characteristic) int { return c.Score(k).Max + c.inherited(k) }

func (c *Character) modifier(k Characteristic) explain.Breakdown {
	return game.Terms(game.NameOf(k), c.Score(k).Modifier)
}

// better is the higher of two characteristics, as a term.
func (c *Character) better(a, b Characteristic) (game.Text, int) {
	if c.Value(b).Total() > c.Value(a).Total() {
		a = b
	}
	return game.NameOf(a), max(c.Value(a).Total(), 1)
}

// LevelIn adds up the levels in these classes.
func (c *Character) LevelIn(classes ...Class) int {
	return tally(c.Levels, func(l Level) bool { return slices.Contains(classes, l.Class) })
}

// CasterLevel is what Mana follows.
func (c *Character) CasterLevel() int { return c.LevelIn(Mage, Cleric, Primal) }

// taken counts the levels that took a progression.
func (c *Character) taken(p Progression) int {
	return tally(c.Levels, func(l Level) bool { return slices.Contains(l.Progressions, p) })
}

func (c *Character) knows(f Feat) bool {
	return slices.ContainsFunc(c.Aptitudes, func(a Aptitude) bool { return a.Rule == f })
}

// TraitPoints is what is left of them. Only one trait is free: each other one of 0 points costs 1.
func (c *Character) TraitPoints() int {
	left := 5 + len(c.Levels)/5 - max(tally(c.Traits, func(t Trait) bool { return t.Cost == 0 })-1, 0)
	for _, t := range c.Traits {
		left -= t.Cost
	}
	return left
}

// valour is the most PV.
func (c *Character) valour() explain.Breakdown {
	if c.Role == Extra {
		return game.Terms(game.NameOf(Extra), 1)
	}
	terms := game.Terms(game.T("Niveau (× 4)", "Level (× 4)"), 4*min(len(c.Levels), 20)).Plus(c.better(Force, Agility)).Plus(game.T("Vaillant", "Valiant"), 5*c.taken(Valiant))
	terms = terms.Plus(game.T("Voyage", "Journey"), -min(c.Play.Worn, terms.Total()))
	return terms.Plus(game.NameOf(Ill), -min(c.Play.Sick, terms.Total()))
}

// gauge is the size of each of the two gauges of PB.
func (c *Character) gauge() explain.Breakdown {
	return game.Terms(c.better(Force, Agility)).Plus(c.better(Intellect, Charisma))
}

func (c *Character) actionPoints() explain.Breakdown {
	terms := game.Terms(game.T("Par round", "Each round"), 4)
	switch {
	case c.Role == Extra:
		return game.Terms(game.NameOf(Extra), 1)
	case c.stricken():
		return game.Terms(game.NameOf(Unconscious), 0)
	case c.madness() == neutralised:
		return game.Terms(game.NameOf(Mad), 0)
	case c.PB() <= 0:
		return game.Terms(game.T("Aux portes de la mort", "At death's door"), 1)
	case c.Role == Second && c.Points > 0:
		terms = game.Terms(game.NameOf(Second), c.Points)
	}
	return terms.Plus(bloodied(), -min(2, terms.Total()-1)*one(c.bloodied()))
}

func (c *Character) psionicPoints() explain.Breakdown {
	if c.LevelIn(Psi) == 0 || c.Major == "" {
		return nil
	}
	first, later := c.psiLevels()
	return explain.Breakdown{}.Plus(game.NameOf(c.Major), first*max(c.Value(c.Major).Total(), 0)).Plus(game.T("Psi après le niveau 1 (× 10)", "Psion after level 1 (× 10)"), 10*later).
		Plus(game.T("Objets et atouts", "Items and assets"), c.ExtraPFP)
}

// psiLevels splits the levels of Psi: only the character's very first level has a first level's gains.
func (c *Character) psiLevels() (first, later int) {
	first = one(len(c.Levels) > 0 && c.Levels[0].Class == Psi)
	return first, c.LevelIn(Psi) - first
}

// StaminaLimit is the most for one effect.
func (c *Character) StaminaLimit() int { return half(c.LevelIn(Warrior)) }

// ManaLimit is the most for one spell, short of paying for it.
func (c *Character) ManaLimit() int { return half(c.CasterLevel()) }

// damageCap is the most that one die of a weapon counts for.
func (c *Character) damageCap() int { return smallestDie + 2*c.taken(Offensive) }

func (c *Character) activeDefence() explain.Breakdown {
	return game.Terms(game.T("Base", "Base"), 2).Plus(game.Plain("EMD"), c.taken(Defensive))
}

func (c *Character) activeMind() explain.Breakdown {
	return game.Terms(game.T("Base", "Base"), 2).Plus(game.T("Entraînement mental", "Mental training"), c.MentalTraining)
}

// stride is the squares that one PA gives, after so many others spent on moving in the round.
func (c *Character) stride(earlier int) int { return max(c.Speed-earlier, 1) }

// faces is those of the die of every test, which exhaustion and excitement change.
func (c *Character) faces() int {
	return min(max(d20+2*(c.Play.Excitement-c.Play.Health.Exhaustion-one(c.Has(Comedown))), 2), 2*d20)
}

// WaterNeed is the litres of a day.
func (c *Character) WaterNeed() int {
	steps := c.Size.steps()
	litres := 8 + 2*steps + 2*max(steps, 0)
	if c.ThriKreen {
		return (litres + 3) / 4
	}
	return litres
}
