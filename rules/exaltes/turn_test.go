package exaltes_test

import (
	"testing"

	. "aube/rules/aube/aubetest"
	. "aube/rules/exaltes"
	"aube/rules/game"
	. "aube/rules/game/gametest"
)

// stops has the first hero attack for one success, and the second stop it with a pool of that size.
func stops(tb table, size int, changes ...func(*Attack)) {
	tb.Do(On(1, 2, blow(append(changes, free)...), d(10, 1, size, 1)...))
}

// open has the same attack meet no defence, and do no damage.
func open(tb table, changes ...func(*Attack)) {
	tb.Do(On(1, 2, blow(append(changes, free)...), d(10, 1, 5, 0)...))
}

func TestInitiativeIsEnteredOnce(t *testing.T) {
	tb := duel(t)
	Equal(t, "no dice", tb.Ask(By(0, game.Next{})).Faces, 0)
	tb.Next(4, 13)
	tb.Next()
	tb.Next()
	Equal(t, "round 2", []int{tb.Round, int(tb.Turn)}, []int{2, 2})
}

func TestSplitActionsAndRate(t *testing.T) {
	tb := fight(t)
	for _, penalty := range []int{3, 4, 5} {
		tb.Do(By(1, blow(among(3)), d(10-penalty, 0)...))
	}
	tb.Refuses(NoAction, By(1, blow(with("bow"))))

	tb = fight(t)
	tb.Do(By(1, blow(with("dagger"), among(3)), d(3, 0)...))
	tb.Refuses(OverRate, By(1, blow(with("dagger"))))
	tb.Refuses(NoDefence, By(1, &Defend{Successes: 1, Guard: Guard{Reaction: Parries, Weapon: "dagger"}}))
	tb.Refuses(Declared, By(1, &FullDefence{With: Dodge}))
	tb.Next()
	// A kept action dodges unasked, at −4. The last is lost with the round.
	tb.Do(On(2, 1, blow(), d(10, 1, 5, 1)...))
	tb.Next()
	tb.Do(By(1, blow(with("dagger")), d(6, 0)...))

	tb = fight(t)
	tb.Refuses(game.OutOfTurn, By(2, &Split{Actions: 2}))
	tb.Next()
	tb.Do(By(2, &Split{Actions: 2}))
	stops(tb, 6, met(Parries))
	stops(tb, 6)
	open(tb)
}

func TestASheetAloneStartsItsOwnTurns(t *testing.T) {
	tb := duel(t)
	tb.Do(By(1, blow(among(2)), d(8, 0)...))
	tb.Do(By(1, blow(), d(7, 0)...))
	says(t, tb.Do(By(1, blow(), d(10, 0)...)), "New turn")
	dodge := &Defend{Successes: 1, Guard: Guard{Reaction: Dodges}}
	tb.Refuses(NoDefence, By(1, dodge))
	tb.Do(By(1, &NewTurn{}))
	tb.Do(By(1, dodge, d(9, 1)...))
}

func TestDefencesBeforeAndAfterInitiative(t *testing.T) {
	tb := fight(t)
	open(tb)
	stops(tb, 8, met(Parries))
	tb.Refuses(NoDefence, On(1, 2, blow(met(Dodges))))
	stops(tb, 9, met(Dodges), func(a *Attack) { a.Guard.Free = true })
	tb.Next()
	tb.Refuses(NoAction, By(2, blow()))
	tb.Refuses(NoDefence, On(2, 1, blow(free, met(FullDodge))))
	tb.Refuses(game.OutOfTurn, By(1, &FullDefence{With: Dodge}))

	tb = fight(t)
	stops(tb, 9, met(FullDodge))
	stops(tb, 8)
	stops(tb, 7)
	tb.Refuses(NoDefence, On(1, 2, blow(met(Parries))))
	tb.Refuses(NoAction, By(2, blow()))

	tb = fight(t, func(c *Character) { c.Weapons = c.Weapons[:2] })
	tb.Do(By(2, &FullDefence{With: Parry}))
	// The sword's rate of 3, then the dagger's of 1.
	for _, size := range []int{8, 7, 6, 6 - 3} {
		stops(tb, size)
	}
	open(tb)
}

func TestDefensiveCharms(t *testing.T) {
	tb := fight(t)
	stops(tb, 3, met("", "reed"))
	stops(tb, 12, met(Dodges, "reed"))
	stops(tb, 5, met("", "reed", "gold"))
	tb.Refuses(OneCharm, On(1, 2, blow(met("", "shadow"))))

	tb = fight(t)
	tb.Refuses(NoDefence, On(1, 2, blow(met(Parries, "reed"))))
	tb.Refuses(NoSuchCharm, On(1, 2, blow(met("", "aim"))))
	stops(tb, 9, met("", "shadow"))
	Equal(t, "a complete defence is no action", tb.Of(2).ActionsLeft(), 1)
	says(t, fight(t).Do(On(1, 2, blow(met("", "heaven")))), "perfect")

	tb = fight(t)
	tb.Do(By(2, &Invoke{Charm: "flow"}))
	stops(tb, 9)
	tb.Refuses(OneCharm, On(1, 2, blow(met("", "gold"))))
	tb.Next()
	tb.Next()
	stops(tb, 8, met(Parries))
	stops(tb, 9+2, met("", "gold"))
	open(tb, from(Surprise))
	tb.Do(By(2, &Invoke{Charm: "flow"}))
	open(tb)
}

func TestFromBehindAndBySurprise(t *testing.T) {
	tb := fight(t)
	tb.Refuses(NoDefence, On(1, 2, blow(from(Behind), met(Dodges))))
	tb.Refuses(NoDefence, On(1, 2, blow(from(Surprise), met("", "reed"))))
	stops(tb, 3, from(Behind), met("", "reed"))
	open(fight(t), from(Behind), met("", "shadow"))
	stops(fight(t), 9, from(Surprise), met("", "sense"))
}

func TestCharmsOfAttackAndOfActions(t *testing.T) {
	tb := fight(t)
	Equal(t, "dice", tb.Ask(By(1, blow(using("aim")))).Count, 12)
	Equal(t, "damage", tb.Ask(By(1, blow(using("might")), d(10, 1)...)).Count, 7)
	tb.Refuses(NoSplit, By(1, blow(using("might"), among(2))))
	tb.Refuses(OneCharm, By(1, blow(using("might", "aim"))))
	tb.Refuses(game.OutOfTurn, By(2, &Invoke{Charm: "haste"}))

	stops(tb, 9, met(FullDodge))
	tb.Next()
	tb.Refuses(NoAction, By(2, &Invoke{Charm: "haste"}))

	tb = fight(t)
	tb.Next()
	tb.Do(By(2, &Invoke{Charm: "haste"}))
	tb.Refuses(NoSplit, By(2, blow(among(2))))
	tb.Do(By(2, blow(), d(10, 0)...))
	tb.Do(By(2, &FullDefence{With: Dodge}))
	stops(tb, 9)
	stops(tb, 8)
	tb.Do(By(2, &FullDefence{With: Dodge}))
	stops(tb, 9)
	tb.Refuses(NoAction, By(2, blow()))

	tb = fight(t, func(c *Character) { c.Play.Active = []string{"motion"} })
	stops(tb, 9, met(FullDodge))
	tb.Refuses(game.OutOfTurn, By(2, &FullDefence{With: Dodge}))
	tb.Next()
	tb.Do(By(2, blow(), d(10, 0)...))
}

func TestOnesOwnActionNeverDefendsUnasked(t *testing.T) {
	for _, asked := range []bool{false, true} {
		tb := fight(t, func(c *Character) { c.Play.Active = []string{"motion"} })
		stops(tb, 9)
		open(tb)
		Equal(t, "the charm's is spent", tb.Of(2).ActionsLeft(), 1)
		if asked {
			stops(tb, 9, met(Dodges))
		} else {
			tb.Next()
			tb.Do(By(2, blow(), d(10, 0)...))
		}
		Equal(t, "and now both", tb.Of(2).ActionsLeft(), 0)
	}
}

func TestAFullParryTakesAWeapon(t *testing.T) {
	archer := func(c *Character) { c.Weapons = c.Weapons[2:3] }
	fight(t, archer).Refuses(NoSuchWeapon, By(2, &FullDefence{With: Parry}))
}

func TestMovement(t *testing.T) {
	tb := fight(t)
	tb.Refuses(TooFar, By(1, &Move{Pace: Walk, Metres: 17}))
	tb.Refuses(NoAction, By(1, &Move{Pace: Dash}))
	tb.Do(By(1, &Move{Pace: Walk, Metres: 6}))
	says(t, tb.Do(On(1, 2, blow(among(4), met(Flees)), d(6, 0)...)), "B moves 32 m")
	tb.Refuses(NoAction, By(2, blow()))
	tb.Refuses(Declared, By(1, &Move{Pace: Run}))
	says(t, tb.Do(By(1, &Move{Pace: Chase})), "moves 10 m")
	says(t, tb.Do(By(1, &Move{Pace: Dash})), "moves 16 m")
	says(t, tb.Do(By(1, &Invoke{Charm: "leap"})), "moves 10 m")
	tb.Refuses(NoAction, By(1, blow()))

	tb = fight(t)
	tb.Do(By(1, &Invoke{Charm: "wind"}))
	says(t, tb.Do(By(1, &Move{Pace: Run})), "moves 37 m")
	tb.Refuses(NoAction, By(1, blow()))
}
