package games

import (
	"aube/app/exaltes"
	"aube/schema"
)

func init() { All = append(All, &exaltes.Game); schema.Register(exaltes.Game.Rules) }
