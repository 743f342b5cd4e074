// Package np is combat by power level (NP): every roll opposes one NP to another, and
// the table says what dice an NP is worth. docs/games/np.md gives its rulings.
//
// Start at Character and Rules.
package np

import (
	"aube/rules/dice"
	"aube/rules/game"
)

// ID names the game.
const ID game.ID = "np"

// Ordinary is the NP that a new sheet and an opponent with no sheet start from. The book gives no scale.
const Ordinary = 2

// Rules describes the game.
var Rules = game.Game{
	ID:    ID,
	Name:  game.T("Niveaux de puissance", "Power levels"),
	About: game.T("Un NP contre un autre : attaque et esquive, dommages et résistance.", "One power level (NP) against another: attack and dodge, damage and resistance."),
	Leaves: game.T("Le livre ne donne que le combat : tous les NP sont saisis par le joueur. Il ne dit pas comment un NP devient un jet : saisissez vos résultats, ou donnez une fois des dés à chaque NP. Le réveil, la mort et l'effet d'un pouvoir de soin sont à la décision du meneur.",
		"The book gives only combat: every NP is entered by the player. It does not say how an NP becomes a roll: enter your results, or give each NP its dice once. Waking, death and what a healing power does are the game master's call."),
	Blank: func() game.Playable { return &Character{} },
	New:   func(dice.Source) game.Playable { return New() },
	Actions: func() map[game.Verb]game.Action {
		return map[game.Verb]game.Action{
			"attack": NewAttack(""), "defend": NewDefend(Aimed), "flee": &Flee{}, "wait": &Wait{}, "act": &Act{},
			"initiative": &Initiative{Against: Ordinary}, "surprise": &Surprise{Opposed: Usual()}, "test": &Test{Opposed: Usual()},
			"first-aid": NewFirstAid(), "wound": &Hurt{Loss: 1}, "rest": &Rest{Span: Span{1, Days}}, "heal": &Heal{Span: Span{1, Days}},
			"mark": &Mark{}, "set-dice": &SetDice{},
		}
	},
	Turns: game.Turns{Initiative: throwInitiative, EachRound: true, RoundStarts: roundStarts, TurnEnds: turnEnds, FightEnds: fightEnds},
}

// What a sheet can get wrong, and why an action can be refused.
const (
	Unnamed      game.Code = "unnamed"
	Twice        game.Code = "twice"
	NoSuchScore  game.Code = "no-such-score"
	NoSuchAttack game.Code = "no-such-attack"
	WrongUse     game.Code = "wrong-use"
	Helpless     game.Code = "helpless"
	NoAction     game.Code = "no-action"
	NoCounter    game.Code = "no-counter"
	NotDying     game.Code = "not-dying"
	Dying        game.Code = "dying"
	Unhurt       game.Code = "unhurt"
)

// The titles of the rulebook.
const (
	sectionGeneral    = "Fonctionnement général"
	sectionInitiative = "Jet d'initiative"
	sectionAttack     = "A l'attaque..."
	sectionDodge      = "L'art d'esquiver"
	sectionDamage     = "Dommages & résistance"
	sectionCare       = "Et mon pansement ?"
)
