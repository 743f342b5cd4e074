package games

import (
	"aube/app/np"
	"aube/schema"
)

func init() { All = append(All, &np.Game); schema.Register(np.Game.Rules) }
