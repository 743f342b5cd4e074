package np

import (
	"slices"

	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/words"
)

// Characteristic is one of the six that the chapter names.
type Characteristic string

// The characteristics. The book's "rapidité" is Speed.
const (
	Force   Characteristic = "force"
	Agility Characteristic = "agilite"
	Speed   Characteristic = "vitesse"
	Vigour  Characteristic = "vigueur"
	Will    Characteristic = "volonte"
	Senses  Characteristic = "sens"
)

// Choices implements game.Closed.
func (Characteristic) Choices() []game.Choice {
	return []game.Choice{
		game.Named(Force, game.T("Force", "Strength")), game.Named(Agility, game.T("Agilité", "Agility")), game.Named(Speed, game.T("Vitesse", "Speed")),
		game.Named(Vigour, game.T("Vigueur", "Vigour")), game.Named(Will, game.T("Volonté", "Will")), game.Named(Senses, game.T("Sens", "Senses")),
	}
}

// Base points at a characteristic as it was entered.
func (c *Character) Base(id Characteristic) *int {
	return []*int{&c.Force, &c.Agility, &c.Speed, &c.Vigour, &c.Will, &c.Senses}[slices.Index(game.All[Characteristic](), id)]
}

// Score is an NP that can be rolled. ID is what an attack or an action calls it.
type Score struct {
	ID    string
	Name  game.Text
	Terms explain.Breakdown
}

// NP is the score's total.
func (s Score) NP() int { return s.Terms.Total() }

func entered(name string, np int) Score {
	return Score{name, game.Called(name), game.Terms(game.Called(name), np)}
}

// score is a characteristic, less what wounds have taken from it.
func (c *Character) score(id Characteristic) Score {
	name, lost := game.NameOf(id), 0
	for _, w := range c.Play.Wounds {
		if reserve(w.Mental) == id {
			lost += w.Loss
		}
	}
	return Score{string(id), name, game.Terms(name, *c.Base(id)).Plus(game.T("NP perdus", "NP lost"), -lost)}
}

// reserve is the characteristic that resists a kind of wound, and that it wears down.
func reserve(mental bool) Characteristic {
	if mental {
		return Will
	}
	return Vigour
}

// Characteristics lists all six, as they are now.
func (c *Character) Characteristics() (all []Score) {
	for _, id := range game.All[Characteristic]() {
		all = append(all, c.score(id))
	}
	return all
}

func talents(list []Talent, fits func(*Talent) bool) (all []Score) {
	for i := range list {
		if fits == nil || fits(&list[i]) {
			all = append(all, entered(list[i].Name, list[i].NP))
		}
	}
	return all
}

func gear(list []Gear) (all []Score) {
	for _, g := range list {
		all = append(all, entered(g.Name, g.NP))
	}
	return all
}

// Talents lists the skills and the powers: what an attack can be rolled with.
func (c *Character) Talents() []Score { return talents(slices.Concat(c.Skills, c.Powers), nil) }

// Harms lists what damage can be rolled with.
func (c *Character) Harms() []Score { return append(c.Talents(), gear(c.Weapons)...) }

func heals(t *Talent) bool { return t.Heals }

// Cures lists the powers that heal.
func (c *Character) Cures() []Score { return talents(c.Powers, heals) }

func find(among []Score, name string) (Score, bool) {
	if i := slices.IndexFunc(among, func(s Score) bool { return words.Same(s.ID, name) }); i >= 0 {
		return among[i], true
	}
	return entered(name, 0), false
}

// best is the highest of several NP that a roll allows: they never add up.
func best(all ...Score) explain.Breakdown {
	return slices.MaxFunc(all, func(a, b Score) int { return a.NP() - b.NP() }).Terms
}

func (c *Character) bestOf(id Characteristic, others ...[]Score) explain.Breakdown {
	return best(append([]Score{c.score(id)}, slices.Concat(others...)...)...)
}

// Quickness is the NP of the initiative, and of the dodge of an area.
func (c *Character) Quickness() explain.Breakdown {
	return c.bestOf(Speed, talents(slices.Concat(c.Skills, c.Powers), func(t *Talent) bool { return t.Moves }))
}

// Dodge is the NP that answers an attack.
func (c *Character) Dodge(kind Kind) explain.Breakdown {
	terms := c.bestOf(Agility, talents(c.Powers, func(t *Talent) bool { return t.Dodges }))
	switch kind {
	case Area:
		terms = c.Quickness()
	case Mental:
		terms = c.score(Will).Terms
	}
	return fleeing(terms, c.Play.Round.Fleeing)
}

func fleeing(dodge explain.Breakdown, does bool) explain.Breakdown {
	return dodge.Plus(game.T("Fuite", "Flight"), count(does))
}

// Resistance is the NP that answers damage. A critical attack leaves it bare of every protection.
func (c *Character) Resistance(kind Kind, bare bool) explain.Breakdown {
	if kind == Mental || bare {
		return c.score(reserve(kind == Mental)).Terms
	}
	return c.bestOf(Vigour, gear(c.Armours), talents(slices.Concat(c.Skills, c.Powers), func(t *Talent) bool { return t.Resists }))
}

// Alertness is the NP that sees a surprise coming.
func (c *Character) Alertness() explain.Breakdown { return c.score(Senses).Terms }

// Penalty is the NP that wounds take from every action: 1 for all the normal ones, and 1 for each critical one.
func (c *Character) Penalty() int {
	normal, critical := false, 0
	for _, w := range c.Play.Wounds {
		normal, critical = normal || !w.Critical, critical+count(w.Critical)
	}
	return count(normal) + critical
}

// Hampered is an NP as an action rolls it.
func (c *Character) Hampered(terms explain.Breakdown) explain.Breakdown {
	return terms.Plus(game.T("Blessures", "Wounds"), -c.Penalty())
}

// Natural gives the characteristics of the attack and of the damage, where no skill, power or weapon is named.
func (k Kind) Natural() (attack, damage Characteristic) {
	switch k {
	case Melee:
		return Force, Force
	case Mental:
		return Will, Will
	}
	return Agility, Force
}

// Strike gives the NP of a move's attack and of its damage, wounds included, and says what keeps it from being used.
func (c *Character) Strike(m *Move) (attack, damage explain.Breakdown, refusal game.Refusal) {
	pick := func(name string, natural Characteristic, among []Score, section string, wanted game.Text) explain.Breakdown {
		s, found := find(among, name)
		if name == "" {
			s = c.score(natural)
		} else if !found {
			refusal = game.First(refusal, game.Refuse(NoSuchScore, section, game.T("{0} : « {1} » n'est pas {2} de la fiche.", "{0}: “{1}” is not {2} on the sheet.", game.Called(m.Name), s.Name, wanted)))
		}
		return c.Hampered(s.Terms)
	}
	hits, harms := m.Kind.Natural()
	attack = pick(m.With, hits, c.Talents(), sectionAttack, game.T("une compétence ou un pouvoir", "a skill or a power"))
	damage = pick(m.Damage, harms, c.Harms(), sectionDamage, game.T("une compétence, un pouvoir ou une arme", "a skill, a power or a weapon"))
	return attack, damage, refusal
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func adjusted(terms explain.Breakdown, bonus int) explain.Breakdown {
	return terms.Plus(game.T("Bonus ou malus", "Bonus or penalty"), bonus)
}

// stated is the NP of someone who has no sheet here.
func stated(np int) explain.Breakdown { return game.Terms(game.T("NP saisi", "NP entered"), np) }
