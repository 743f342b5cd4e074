// Package athas is a d20 game on the desert world of that name: action points, stacked advantage,
// status dice, magic and psionics. docs/games/athas.md gives its rulings.
//
// Start at Character and Rules. Every d20 goes through trial, and every cost through pay.
package athas

import (
	"slices"

	"aube/rules/dice"
	"aube/rules/game"
	"aube/rules/words"
)

// ID names the game.
const ID game.ID = "athas"

// Rules describes the game.
var Rules = game.Game{
	ID:    ID,
	Name:  game.Plain("Athas"),
	About: game.T("Un d20, quatre points d'action, la magie et les psioniques, sous un soleil de plomb.", "A d20, four action points, magic and psionics, under a scorching sun."),
	Leaves: game.T("Le livre ne donne ni traits, ni tables de classe, ni aptitudes, ni équipement, ni sorts : le joueur les saisit, avec les caractéristiques, leurs modificateurs, la Stamina, la maîtrise et les défenses de base.",
		"The book gives no traits, class tables, aptitudes, equipment or spells: the player enters them, with the characteristics, their modifiers, Stamina, proficiency and the base defences."),
	Blank:   func() game.Playable { return &Character{} },
	New:     func(dice.Source) game.Playable { return New() },
	Actions: actions,
	Turns:   game.Turns{Initiative: initiative, RoundStarts: roundStarts, TurnStarts: turnStarts, TurnEnds: turnEnds, FightEnds: fightEnds},
}

func actions() map[game.Verb]game.Action {
	return map[game.Verb]game.Action{
		"test": &Test{Difficulty: Moderate}, "catch-up": &CatchUp{}, "group": &Group{Difficulty: Moderate}, "speak": &Speak{With: Charisma}, "sense": &Sense{},
		"initiative": &Initiative{}, "round": &Round{}, "end-fight": &EndFight{},
		"attack": &Attack{Foe: Stranger()}, "boost": &Boost{}, "reload": &Reload{}, "defend": &Defend{}, "soften": &Soften{},
		"act": &Act{}, "move": &Move{Points: 1}, "help": &Help{}, "ready": &Ready{Points: 1},
		"cast": &Cast{Foe: Stranger()}, "counter": &Counter{}, "manifest": &Manifest{Foe: Stranger()}, "sustain": &Sustain{}, "wand": &UseWand{Charges: 1},
		"wound": &Wound{}, "fall": &Fall{}, "care": &Care{}, "death-save": &DeathSave{}, "adjust": &Adjust{},
		"afflict": &Afflict{}, "status": &Treat{Way: Endure, Points: 1}, "supply": &UseSupply{},
		"rest": &Rest{}, "day": &Day{}, "find-water": &FindWater{}, "travel": &Travel{Base: TravelBase}, "downtime": &Downtime{}, "fame": &Fame{}, "adventure": &Adventure{},
	}
}

// What a sheet can get wrong, and why an action can be refused.
const (
	Missing      game.Code = "missing"
	Twice        game.Code = "twice"
	Overspent    game.Code = "overspent"
	Unspent      game.Code = "unspent"
	OverMaximum  game.Code = "over-maximum"
	Prerequisite game.Code = "prerequisite"
	Untrained    game.Code = "untrained"
	NotOnSheet   game.Code = "not-on-sheet"
	Helpless     game.Code = "helpless"
	TooCostly    game.Code = "too-costly"
	OverLimit    game.Code = "over-limit"
	TooLarge     game.Code = "too-large"
	NotNow       game.Code = "not-now"
	NotAllowed   game.Code = "not-allowed"
)

func of(who *game.Fighter) *Character { return who.Character.(*Character) }

// patient is the target, or else the actor.
func patient(s *game.Scene) *game.Fighter {
	if who := s.Target(); who != nil {
		return who
	}
	return s.Actor
}

// forbid is a refusal if the rule is broken, and otherwise nil.
func forbid(broken bool, code game.Code, section string, says game.Text) game.Refusal {
	if !broken {
		return nil
	}
	return game.Refuse(code, section, says)
}

type labelled interface{ label() string }

// find looks something up by its name, however that is typed.
func find[T labelled](list []T, name string) (*T, game.Refusal) {
	if i := slices.IndexFunc(list, func(it T) bool { return words.Same(it.label(), name) }); i >= 0 {
		return &list[i], nil
	}
	return nil, game.Refuse(NotOnSheet, "", game.T("« {0} » n'est pas sur la fiche.", "“{0}” is not on the sheet.", game.Plain(name)))
}

// tally counts the items that fit.
func tally[T any](list []T, fits func(T) bool) (n int) {
	for _, it := range list {
		n += one(fits(it))
	}
	return n
}

func one(is bool) int {
	if is {
		return 1
	}
	return 0
}

// when is a text, or none.
func when(is bool, text game.Text) game.Text {
	if is {
		return text
	}
	return game.Text{}
}

// half rounds up.
func half(n int) int { return (n + 1) >> 1 }

// bump changes a counter, which stays from 0 to what a file can hold.
func bump(n *int, by int) { *n = min(max(*n+by, 0), game.MaxNumber) }

// rank is the place of a value in its closed list.
func rank[ID game.Closed](id ID) int { return slices.Index(game.All[ID](), id) }

// choice is one row of a closed list.
func choice[ID ~string](id ID, fr, en string) game.Choice { return game.Named(id, game.T(fr, en)) }

// amount throws dice for a number, and tells it.
func amount(s *game.Scene, name game.Text, count, faces, bonus int) int {
	t := s.Throw(game.Ask{Name: name, Count: count, Faces: faces, About: game.Plain(dice.Expression{Groups: []dice.Group{{Count: count, Faces: faces}}, Bonus: bonus}.String())})
	t.Tell(t.Sum+bonus, "", game.T("{0} : {1}.", "{0}: {1}.", name, game.N(t.Sum+bonus)))
	return t.Sum + bonus
}

// risk throws a die, on which something happens up to so many.
func risk(s *game.Scene, what game.Text, chances, faces int) bool {
	p, none := dice.Die(faces).AtLeast(chances+1), game.T("non", "no")
	t := s.Throw(game.Ask{Name: what, Count: 1, Faces: faces, About: game.T("{0} sur {1}", "{0} in {1}", game.N(chances), game.N(faces)),
		Odds: []game.Chance{{Outcome: game.Success, Name: game.T("Non", "No"), P: p}, {Outcome: game.Failure, Name: what, P: max(1-p, 0)}}})
	outcome := game.Success
	if t.Sum <= chances {
		outcome, none = game.Failure, game.T("oui", "yes")
	}
	t.Tell(t.Sum, outcome, game.T("{0} ({1} sur {2}) : {3}.", "{0} ({1} in {2}): {3}.", what, game.N(chances), game.N(faces), none))
	return outcome == game.Failure
}
