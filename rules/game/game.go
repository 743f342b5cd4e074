// Package game is what the app needs of a game, and what the games played in rounds have in
// common: a sheet to draw, dice as inputs, and a turn order. It holds no rule of any of them.
//
// Start at Game; docs/adding-a-game.md walks through it.
package game

import (
	"aube/rules/dice"
	"aube/rules/journal"
)

// ID names a game in files and on the command line.
type ID string

// Character is a character of any game, as files and storage see it. It never changes once it is made.
type Character interface {
	Game() ID
	Journal() []journal.Entry
	// Journaled is a copy with another journal; nil leaves it out.
	Journaled([]journal.Entry) Character
}

// Playable is a character that the shared screens, PDF and commands can handle:
// a pointer to a struct of plain fields, within the bounds that Check holds.
type Playable interface {
	Character
	// Sheet works everything out. It must cope with any value that Check lets through.
	Sheet() *Sheet
	Standing() Standing
	// Mentions lists the fields that name something that the player can rename.
	Mentions() []Mention
}

// Verb names an action on the command line.
type Verb string

// Action is something that a character does or undergoes: a pointer to a struct of
// plain fields, within the bounds that Check holds.
type Action interface {
	// Apply changes the scene's characters in place. After a refusal, all of that is thrown away.
	Apply(*Scene) Refusal
}

// Game describes one game.
type Game struct {
	ID          ID
	Name, About Text
	// Leaves says what the rulebook leaves to the player.
	Leaves Text
	// Blank is an empty character, to read a file into.
	Blank func() Playable
	// New is a legal starting sheet.
	New func(dice.Source) Playable
	// Actions gives a new action of each kind, with its defaults.
	Actions func() map[Verb]Action
	Turns   Turns
}

// Verbs is Actions, with the one that every game has.
func (g *Game) Verbs() map[Verb]Action {
	all := g.Actions()
	all["note"] = &Note{}
	return all
}

// Alone is a character away from any fight, as fighter 1 of one that never starts.
func Alone(name string, c Playable) *Fight {
	return &Fight{Fighters: []Fighter{{ID: 1, Name: name, Character: c}}}
}
