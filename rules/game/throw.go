package game

import (
	"math"
	"slices"

	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/journal"
)

// The outcomes of a throw.
const (
	CriticalSuccess = journal.CriticalSuccess
	Success         = journal.Success
	Failure         = journal.Failure
	CriticalFailure = journal.CriticalFailure
)

// MaxDice is the most that one throw takes.
const MaxDice = 200

// Ask is dice that are about to be thrown, with all that a player wants to know beforehand.
type Ask struct {
	Name Text
	// Faces is 0 for Count results that only the table can give: the app has no dice for them.
	Count, Faces int
	// Terms make up the bonus or the pool, and About says what the throw is against.
	Terms explain.Breakdown
	About Text
	// Odds are the ways in which it can go, best first; they add up to 1. A throw for an amount has none.
	Odds []Chance
}

// Chance is one way in which a throw can go.
type Chance struct {
	Outcome journal.Outcome
	Name    Text
	P       float64
}

// Either is the odds of a plain test.
func Either(success float64) []Chance {
	return []Chance{{Success, T("Réussite", "Success"), success}, {Failure, T("Échec", "Failure"), 1 - success}}
}

// Chance is that of any success, from 0 to 1.
func (a *Ask) Chance() (p float64) {
	for _, c := range a.Odds {
		if c.Outcome.Succeeded() {
			p += c.P
		}
	}
	return p
}

// Thrown is the dice of an Ask.
type Thrown struct {
	Dice []int
	// Sum adds them up, with the bonus of an expression.
	Sum   int
	ask   Ask
	scene *Scene
}

// Throw gives dice: those of the order first, then the app's. When it has neither, the
// action runs on with dummies and comes back as pending, so rules never have to stop half-way.
func (s *Scene) Throw(ask Ask) Thrown {
	t := Thrown{ask: ask, scene: s}
	if ask.Count > MaxDice {
		s.spoil(Refuse(OutOfBounds, "", T("{0} : un jet compte {1} dés au plus.", "{0}: a throw takes {1} dice at most.", ask.Name, N(MaxDice))))
	}
	for i := range min(ask.Count, MaxDice) {
		die := s.die(ask, ask.Count-i)
		t.Dice, t.Sum = append(t.Dice, die), t.Sum+die
	}
	return t
}

func (s *Scene) die(ask Ask, left int) int {
	switch {
	case s.halted():
	case len(s.result.Dice) < len(s.given):
		die := s.given[len(s.result.Dice)]
		low, high := 1, ask.Faces
		if ask.Faces == 0 {
			low, high = -MaxNumber, MaxNumber
		}
		if die >= low && die <= high {
			s.result.Dice = append(s.result.Dice, die)
			return die
		}
		s.spoil(Refuse(Malformed, "", T("{0} : le résultat va de {1} à {2}, pas {3}.", "{0}: the result runs from {1} to {2}, not {3}.", ask.Name, N(low), N(high), N(die))))
	case s.src != nil && ask.Faces > 0:
		s.result.Dice = append(s.result.Dice, dice.Throw(s.src, ask.Faces))
		return s.result.Dice[len(s.result.Dice)-1]
	default:
		ask.Count = left
		s.result.Pending = &ask
	}
	if s.dummies == nil {
		s.dummies = dice.Seeded(0)
	}
	return dice.Throw(s.dummies, max(ask.Faces, 1))
}

// Expression throws each kind of die in an expression, under the name, terms and odds of ask.
func (s *Scene) Expression(ask Ask, e dice.Expression) Thrown {
	all := Thrown{Sum: e.Bonus, ask: ask, scene: s}
	for _, g := range e.Groups {
		ask.Count, ask.Faces = g.Count, g.Faces
		t := s.Throw(ask)
		// The odds were those of the whole throw.
		ask.Odds = nil
		all.Dice, all.Sum = append(all.Dice, t.Dice...), all.Sum+t.Sum
	}
	return all
}

// Faces lists the dice, for a sentence.
func (t Thrown) Faces() (faces Text) {
	for _, die := range t.Dice {
		faces = Join(", ", faces, N(die))
	}
	return faces
}

// Tell puts the throw in the journal. outcome is "" for an amount, such as damage.
func (t Thrown) Tell(total int, outcome journal.Outcome, says Text) {
	roll := &journal.Roll{Dice: slices.Clone(t.Dice), Total: total, Outcome: outcome}
	if t.ask.Odds != nil {
		roll.Chance = new(math.Round(t.ask.Chance()*1e8) / 1e6)
	}
	t.scene.note(journal.Event{Kind: Rolled, Says: says, Roll: roll})
}
