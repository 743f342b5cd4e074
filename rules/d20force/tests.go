package d20force

import (
	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/game"
)

const d20 = 20

// Middling is the difficulty that a test starts from.
const Middling = 10

// Rung is one named difficulty.
type Rung struct {
	Name       game.Text
	Difficulty int
}

// Ladder is the table under "Niveau de Difficulté".
func Ladder() []Rung {
	return []Rung{
		{game.T("Très facile", "Very easy"), 0}, {game.T("Facile", "Easy"), 5}, {game.T("Moyenne", "Average"), Middling}, {game.T("Délicat", "Tricky"), 15},
		{game.T("Difficile", "Hard"), 20}, {game.T("Formidable", "Formidable"), 25}, {game.T("Héroïque", "Heroic"), 30}, {game.T("Presque impossible", "Nearly impossible"), 40},
	}
}

func withBonus(r Rated, bonus int) explain.Breakdown {
	return r.Terms().Plus(game.T("Bonus ou malus", "Bonus or penalty"), bonus)
}

// test throws a d20 and its terms against a difficulty. Unlike an attack, it has no critical.
func test(s *game.Scene, name game.Text, terms explain.Breakdown, difficulty int) bool {
	t := s.Throw(game.Ask{Name: name, Count: 1, Faces: d20, Terms: terms, About: game.T("ND {0}", "difficulty {0}", game.N(difficulty)),
		Odds: game.Either(dice.Die(d20).Shift(terms.Total()).AtLeast(difficulty))})
	total, outcome, how := t.Sum+terms.Total(), game.Failure, game.T("échec", "failure")
	if total >= difficulty {
		outcome, how = game.Success, game.T("réussite", "success")
	}
	t.Tell(total, outcome, game.T("{0}, {1} : {2} (dé {3}) contre ND {4}, {5}.", "{0}, {1}: {2} (die {3}) against {4}, {5}.", s.Actor.Called(), name, game.N(total), t.Faces(), game.N(difficulty), how))
	return outcome == game.Success
}

// Test is that of a characteristic or of a skill.
type Test struct {
	Of         string `json:"of"`
	Difficulty int    `json:"difficulty" jsonschema:"minimum=0,maximum=99"`
	Bonus      int    `json:"bonus" jsonschema:"minimum=-99,maximum=99"`
}

// Apply implements game.Action.
func (a *Test) Apply(s *game.Scene) game.Refusal {
	r, found := of(s.Actor).Find(a.Of)
	if !found {
		return game.Refuse(NoSuchScore, "", game.T("La fiche n'a ni caractéristique ni compétence « {0} ».", "The sheet has no characteristic or skill “{0}”.", game.Plain(a.Of)))
	}
	if refusal := able(s.Actor); refusal != nil {
		return refusal
	}
	test(s, r.Name, withBonus(r, a.Bonus), a.Difficulty)
	return nil
}

// initiative is thrown once, as the fight starts.
func initiative(s *game.Scene) game.Refusal {
	terms := game.Terms(game.T("Initiative", "Initiative"), of(s.Actor).Initiative)
	t := s.Throw(game.Ask{Name: game.T("Initiative : {0}", "Initiative: {0}", s.Actor.Called()), Count: 1, Faces: d20, Terms: terms})
	s.Actor.Initiative = t.Sum + terms.Total()
	t.Tell(s.Actor.Initiative, "", game.T("{0} : initiative {1}.", "{0}: initiative {1}.", s.Actor.Called(), game.N(s.Actor.Initiative)))
	return nil
}

// Initiative is that throw on a sheet alone, for a fight that the table runs by itself.
type Initiative struct{}

// Apply implements game.Action.
func (*Initiative) Apply(s *game.Scene) game.Refusal {
	if s.Fight().Round > 0 {
		return game.Refuse(game.OutOfTurn, "Initiative", game.T("L'initiative ne se lance qu'une fois par combat.", "The initiative is thrown only once in a fight."))
	}
	if refusal := alive(s.Actor); refusal != nil {
		return refusal
	}
	return initiative(s)
}
