package exaltes_test

import (
	"testing"

	. "aube/rules/aube/aubetest"
	. "aube/rules/exaltes"
	"aube/rules/game"
	. "aube/rules/game/gametest"
)

func holds(tb table) [2]Hold { return [2]Hold{tb.Of(1).Play.Hold, tb.Of(2).Play.Hold} }

func clinched(t *testing.T) table {
	tb := fight(t)
	tb.Do(On(1, 2, blow(as(Clinch), free), d(6, 1)...))
	return tb
}

func TestDifficulties(t *testing.T) {
	for _, c := range []struct {
		tb          table
		a           *Attack
		dice, needs int
	}{
		{fight(t), blow(as(Clinch)), 6, 1}, {fight(t), blow(as(Sweep)), 6, 2}, {fight(t), blow(as(Hurl)), 6, 2}, {fight(t), blow(as(Tackle)), 6, 2},
		{clinched(t), blow(as(Sweep)), 6, 1}, {clinched(t), blow(as(Hurl)), 6, 1}, {fight(t), blow(as(Tackle), from(Behind)), 6, 1},
		{fight(t), blow(as(Disarm)), 10, 3}, {fight(t), blow(as(Disarm), with("bow")), 7, 5},
		{fight(t), blow(as(Mark)), 10, 3}, {fight(t), blow(as(Mark), func(a *Attack) { a.Flourish = true }), 10, 4},
		{fight(t), blow(as(Show), func(a *Attack) { a.Harder = 2 }), 10, 3},
	} {
		for hits, want := range map[int]bool{c.needs - 1: false, c.needs: true} {
			r := Rules.Do(c.tb.Fight, On(1, 2, c.a, d(c.dice, hits)...), nil)
			Equal(t, string(c.a.Manoeuvre), r.Entry.Roll().Outcome.Succeeded(), want)
		}
	}
}

func TestAClinch(t *testing.T) {
	tb, crush := clinched(t), blow(as(Clinch), free, func(a *Attack) { a.Crush = true })
	Equal(t, "taken", holds(tb), [2]Hold{Holding, Held})
	tb.Refuses(InClinch, On(1, 2, blow()))
	tb.Refuses(InClinch, On(2, 1, blow(as(Hurl))))
	tb.Refuses(InClinch, By(2, &Move{Pace: Walk}))
	tb.Refuses(NoDefence, On(1, 2, blow(as(Sweep), met(Dodges))))
	tb.Do(By(2, blow(as(Clinch)), d(6, 2, 6, 2)...))
	Equal(t, "a tie", holds(tb), [2]Hold{Holding, Held})
	tb.Do(By(1, crush, d(6, 0, 6, 1)...))
	Equal(t, "lost", holds(tb), [2]Hold{Held, Holding})
	// Force 2 and a margin of 3.
	tb.Do(By(1, crush, d(6, 4, 6, 1, 5, 1)...))
	Equal(t, "won back", []any{holds(tb), tb.Of(2).Play.Wounds}, []any{[2]Hold{Holding, Held}, Amounts{Bashing: 1}})
	tb.Do(By(1, &Release{}))
	Equal(t, "let go", holds(tb), [2]Hold{})

	tb = clinched(t)
	tb.Do(By(1, game.Leave{}))
	Equal(t, "the other has left", tb.Of(2).Play.Hold, "")

	tb = duel(t)
	tb.Do(By(1, &Defend{Successes: 1, Manner: Manner{Manoeuvre: Clinch}}))
	tb.Do(By(1, &Attack{Effort: Single(), Manner: Manner{Manoeuvre: Clinch}, Foe: Foe{Pool: 3}}, d(6, 1, 3, 1)...))
	Equal(t, "held by someone with no sheet", tb.Of(1).Play.Hold, Held)
	tb.Do(By(1, &Defend{Successes: 1, Manner: Manner{Manoeuvre: Clinch}}, d(6, 2)...))
	Equal(t, "and holding them", tb.Of(1).Play.Hold, Holding)
}

func TestTheIncapacitatedCannotWinAClinch(t *testing.T) {
	tb := fight(t, func(c *Character) { c.Bagarre, c.Play.Wounds.Bashing = 5, 7 })
	tb.Do(On(1, 2, blow(as(Clinch), free), d(6, 1)...))
	tb.Do(By(1, blow(as(Clinch)), d(6, 0)...))
	Equal(t, "still held", holds(tb), [2]Hold{Holding, Held})
}

func TestSweepThrowAndTackle(t *testing.T) {
	// Dextérité + Athlétisme is 5 dice; damage is Force 2 and 2 extra successes.
	for reflex, prone := range map[int]bool{0: true, 1: false} {
		tb := fight(t)
		tb.Do(On(1, 2, blow(as(Sweep)), d(6, 4, 5, reflex, 4, 1)...))
		Equal(t, "sweep", []any{tb.Of(2).Play.Prone, tb.Of(2).Play.Wounds}, []any{prone, Amounts{Bashing: 1}})
	}

	// Astuce + Athlétisme is 4 dice; damage is 2 − 1 and half of 3.
	fight(t).Do(On(1, 2, blow(as(Hurl)), d(6, 5, 4, 2)...))
	tb := clinched(t)
	says(t, tb.Do(On(1, 2, blow(as(Hurl)), d(6, 4, 4, 1, 2, 0)...)), "carries 2 m")
	Equal(t, "thrown clear", holds(tb), [2]Hold{})
	Equal(t, "on the ground", tb.Ask(By(2, blow())).Count, 8)
	tb.Do(By(2, &Rise{Effort{Actions: 2}}))
	Equal(t, "up, for the first of two actions", tb.Ask(By(2, blow())).Count, 7)

	// Vigueur + Athlétisme is 3 dice; damage is 2 + 2.
	tb = fight(t)
	tb.Do(On(1, 2, blow(as(Tackle)), d(6, 5, 3, 2, 3, 3, 4, 0)...))
	Equal(t, "who fell", []bool{tb.Of(1).Play.Prone, tb.Of(2).Play.Prone}, []bool{true, false})
	for _, want := range []int{10, 8, 10} {
		Equal(t, "each turn", tb.Ask(By(2, blow())).Count, want)
		tb.Next()
		tb.Next()
	}
}

func TestDisarming(t *testing.T) {
	tb, a := fight(t), blow(as(Disarm), free)
	// Astuce + Mêlée is 6 dice, against the 4 successes.
	tb.Do(On(1, 2, a, d(10, 4, 6, 4)...))
	Equal(t, "caught", tb.Of(2).Play.Dropped, nil)
	tb.Do(On(1, 2, a, d(10, 4, 6, 3)...))
	tb.Refuses(NoSuchWeapon, By(2, blow(with("sword"))))
	Equal(t, "the lance parries", Number(t, tb.Of(2).Sheet(), "parade"), 7)
	tb.Do(By(2, &PickUp{Effort: Effort{Actions: 2}}, d(7-2, 0)...))
	tb.Do(By(2, &PickUp{Effort: Single()}, d(7-3, 1)...))
	Equal(t, "picked up", tb.Of(2).Play.Dropped, nil)
	fight(t, func(c *Character) { c.Weapons = New().Weapons }).Refuses(NoSuchWeapon, On(1, 2, a))
}

func TestMountedCombat(t *testing.T) {
	mounted := func(c *Character) { c.Play.Mounted, c.Play.Mastery = true, Untrained }
	tb := fight(t, mounted)
	for weapon, want := range map[string]int{"sword": 8, "lance": 7, "bow": 7} {
		Equal(t, weapon, tb.Ask(On(1, 2, blow(with(weapon)))).Count, want)
	}
	riders := fight(t, mounted)
	riders.Do(By(1, &Situate{Situation{Mounted: true}}))
	Equal(t, "from another saddle", riders.Ask(On(1, 2, blow())).Count, 10-1-2)
	tb.Refuses(NoRider, On(2, 1, blow()))
	tb.Do(By(2, &Rein{Effort{Actions: 2}}, d(6-2, 1)...))
	Equal(t, "Mêlée 3 counts for 2; second action", tb.Ask(On(2, 1, blow())).Count, 10-1-3)
	Equal(t, "Équitation 3", fight(t, mounted, func(c *Character) { c.Equitation = 3 }).Ask(On(2, 1, blow())).Count, 10)
	fight(t, func(c *Character) { c.Play.Mounted, c.Equitation = true, 0 }).Refuses(NoRider, On(2, 1, blow()))
}

func TestFlyingCombat(t *testing.T) {
	tb, aside := fight(t, func(c *Character) { c.Play.Flying = true }), func(a *Attack) { a.Aside = true }
	tb.Refuses(OutOfReach, On(1, 2, blow()))
	Equal(t, "a bow", tb.Ask(On(1, 2, blow(with("bow"), aside))).Count, 7)
	tb.Next()
	Equal(t, "its target", tb.Ask(On(1, 2, blow())).Count, 10)
	Equal(t, "another", tb.Ask(On(1, 2, blow(aside))).Count, 7)
	Equal(t, "with a long weapon", tb.Ask(On(1, 2, blow(with("lance"), aside))).Count, 6)
	tb.Do(By(1, &game.Place{Initiative: 4}))
	tb.Refuses(OutOfReach, On(1, 2, blow()))
}
