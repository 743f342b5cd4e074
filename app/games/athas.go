package games

import (
	"aube/app/athas"
	"aube/schema"
)

func init() {
	All = append(All, &athas.Game)
	schema.Register(athas.Game.Rules)
}
