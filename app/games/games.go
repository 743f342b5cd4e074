// Package games is the one place where the games beside L'Aube des Héros are registered, and the screen that offers them.
// A program that reads files imports it, since that is what tells package schema about them.
package games

import (
	"slices"

	"aube/app/athas"
	"aube/app/d20force"
	"aube/app/exaltes"
	"aube/app/kit"
	"aube/app/np"
	"aube/schema"
)

// All lists the games.
var All = []*kit.Game{
	&athas.Game,
	&d20force.Game,
	&exaltes.Game,
	&np.Game,
}

func init() {
	for _, g := range All {
		schema.Register(g.Rules)
	}
}

// Of finds a game that a file has been read for.
func Of(id schema.Game) *kit.Game {
	return All[slices.IndexFunc(All, func(g *kit.Game) bool { return g.Rules.ID == id })]
}
