package np

import (
	"slices"
	"strings"

	"aube/rules/dice"
	"aube/rules/game"
)

// Level writes an NP: "NP 3".
func Level(np int) game.Text { return game.T("NP\u00a0{0}", "NP\u00a0{0}", game.N(np)) }

// dice are those that the sheet gives an NP, or nil.
func (c *Character) dice(np int) *dice.Expression {
	for _, rung := range c.Scale {
		if rung.NP != np {
			continue
		}
		if e, ok := dice.Parse(rung.Dice); ok {
			return &e
		}
	}
	return nil
}

// DiceFor gives the dice of an NP: the sheet's own, or else those of the first fighter who has some.
// It is nil when the table has to enter the result.
func (c *Character) DiceFor(np int, f *game.Fight) *dice.Expression {
	e := c.dice(np)
	for i := 0; e == nil && i < len(f.Fighters); i++ {
		e = of(&f.Fighters[i]).dice(np)
	}
	return e
}

// NextRung is the lowest NP, from 0, that the scale does not list yet.
func (c *Character) NextRung() (np int) {
	for slices.ContainsFunc(c.Scale, func(r Rung) bool { return r.NP == np }) {
		np++
	}
	return np
}

// SetDice gives an NP its dice in the middle of play, or with none takes them away.
type SetDice struct {
	NP         int    `json:"np" jsonschema:"minimum=-99,maximum=199"`
	Expression string `json:"expression"`
}

// Apply implements game.Action.
func (a *SetDice) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	had := len(c.Scale)
	c.Scale = slices.DeleteFunc(c.Scale, func(r Rung) bool { return r.NP == a.NP })
	if strings.TrimSpace(a.Expression) == "" && len(c.Scale) < had {
		s.Tell(game.Acted, a.NP, game.T("{0} n'a plus de dés sur cette fiche.", "{0} no longer has dice on this sheet.", Level(a.NP)))
		return nil
	}
	e, refusal := game.ReadDice(Level(a.NP), a.Expression)
	c.Scale = append(c.Scale, Rung{NP: a.NP, Dice: e.String()})
	slices.SortStableFunc(c.Scale, func(a, b Rung) int { return a.NP - b.NP })
	s.Tell(game.Acted, a.NP, game.T("{0} se lance avec {1}.", "{0} is rolled with {1}.", Level(a.NP), game.Plain(e.String())))
	return refusal
}
