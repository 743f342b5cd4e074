package gametest

import (
	"math/rand/v2"
	"reflect"

	"aube/rules/game"
)

// texts are what a free field may hold: names that two fields can share, dice, and nonsense.
var texts = []string{"", "a", "b", "Force", "1d6", "2d8+1", "3", "l'épée {0}"}

// Scramble changes about one field in every so many of a character or an action, in place and within its bounds.
// Numbers are mostly small, and sometimes at their limits.
func Scramble[T any](root T, r *rand.Rand, every int) {
	game.Walk(root, func(f game.Field) {
		if v := f.Value; r.IntN(every) == 0 || v.Kind() == reflect.String && v.IsZero() && !f.Optional || v.Kind() == reflect.Int && (int(v.Int()) < f.Low || int(v.Int()) > f.High) {
			scramble(f, r)
		}
	})
}

func scramble(f game.Field, r *rand.Rand) {
	switch v := f.Value; v.Kind() {
	case reflect.Bool:
		v.SetBool(r.IntN(2) == 0)
	case reflect.Int:
		n := int(v.Int()) + r.IntN(9) - 3
		if r.IntN(25) == 0 {
			n = []int{f.Low, f.High}[r.IntN(2)]
		}
		v.SetInt(int64(min(max(n, f.Low), f.High)))
	case reflect.String:
		if choices := game.ChoicesOf(v.Type()); choices != nil {
			v.SetString(choices[r.IntN(len(choices))].ID)
		} else {
			v.SetString(texts[r.IntN(len(texts))])
		}
	case reflect.Slice:
		// The walk goes on into the new item, and fills what it must.
		if v.Len() < f.Most && r.IntN(4) > 0 {
			v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
		} else if v.Len() > 0 {
			v.SetLen(v.Len() - 1)
		}
	}
}
