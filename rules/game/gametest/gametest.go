// Package gametest plays any game.Game in tests.
package gametest

import (
	"math"
	"slices"
	"testing"

	"aube/rules/game"
	"aube/rules/journal"
)

// Table is a fight in which every die is given. Its fighters are numbered from 1, and called A, B, C…
type Table[C game.Playable] struct {
	*game.Fight
	t    testing.TB
	game *game.Game
}

// Seat brings characters to a table. Until Next is called, they are away from any fight.
func Seat[C game.Playable](t testing.TB, g *game.Game, characters ...C) *Table[C] {
	t.Helper()
	tb := &Table[C]{&game.Fight{}, t, g}
	for i, c := range characters {
		if refusal := game.Check(c); refusal != nil {
			t.Fatal(refusal.Says.EN)
		}
		tb.Do(game.Order{Action: game.Enter{Who: game.Fighter{Name: string(rune('A' + i)), Character: c}}})
	}
	return tb
}

// Of is a fighter's character as it is now.
func (tb *Table[C]) Of(id game.FighterID) C { return tb.Fighter(id).Character.(C) }

// By is an order with no target.
func By(actor game.FighterID, a game.Action, dice ...int) game.Order {
	return game.Order{Action: a, Actor: actor, Dice: dice}
}

// On is an order with one target.
func On(actor, target game.FighterID, a game.Action, dice ...int) game.Order {
	return game.Order{Action: a, Actor: actor, Targets: []game.FighterID{target}, Dice: dice}
}

// Do carries an order out. It must be allowed, and use exactly the dice that it gives.
func (tb *Table[C]) Do(o game.Order) *journal.Entry {
	tb.t.Helper()
	r := tb.game.Do(tb.Fight, o, nil)
	switch {
	case r.Refusal != nil:
		tb.t.Fatalf("%T is refused: %s", o.Action, r.Refusal.Says.EN)
	case r.Pending != nil:
		tb.t.Fatalf("%T wants %dd%d more, for %s", o.Action, r.Pending.Count, r.Pending.Faces, r.Pending.Name.EN)
	case len(r.Dice) != len(o.Dice):
		tb.t.Fatalf("%T uses only %v of %v", o.Action, r.Dice, o.Dice)
	}
	tb.Fight = r.Fight
	return &r.Entry
}

// Next starts the fight or the next turn.
func (tb *Table[C]) Next(dice ...int) *journal.Entry {
	tb.t.Helper()
	return tb.Do(By(0, game.Next{}, dice...))
}

// Ask gives the throw that comes after an order's dice, and changes nothing.
func (tb *Table[C]) Ask(o game.Order) *game.Ask {
	tb.t.Helper()
	r := tb.game.Do(tb.Fight, o, nil)
	if r.Pending == nil {
		tb.t.Fatalf("%T asks for no more dice (refusal: %v)", o.Action, r.Refusal)
	}
	return r.Pending
}

// Refuses checks that an order is refused with that code.
func (tb *Table[C]) Refuses(code game.Code, o game.Order) {
	tb.t.Helper()
	if r := tb.game.Do(tb.Fight, o, nil); r.Refusal == nil || r.Refusal.Code != code {
		tb.t.Errorf("%T: want the refusal %s, got %v", o.Action, code, r.Refusal)
	}
}

// Near checks a chance or a mean, up to rounding.
func Near(t testing.TB, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-9) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// Number finds a number of a sheet among its scores and sections, or else what is left of a gauge.
func Number(t testing.TB, s *game.Sheet, key game.Key) int {
	t.Helper()
	values := s.Scores
	for _, section := range s.Sections {
		values = slices.Concat(values, section.Values)
	}
	if i := slices.IndexFunc(values, func(v game.Value) bool { return v.Key == key && v.Number != nil }); i >= 0 {
		return *values[i].Number
	}
	return Gauge(t, s, key).Left
}

// Gauge finds a gauge of a sheet.
func Gauge(t testing.TB, s *game.Sheet, key game.Key) game.Gauge {
	t.Helper()
	i := slices.IndexFunc(s.Gauges, func(g game.Gauge) bool { return g.Key == key })
	if i < 0 {
		t.Fatalf("the sheet has no %s", key)
	}
	return s.Gauges[i]
}

// Has reports whether a sheet shows a condition.
func Has(s *game.Sheet, key game.Key) bool {
	return slices.ContainsFunc(s.Conditions, func(c game.Condition) bool { return c.Key == key })
}
