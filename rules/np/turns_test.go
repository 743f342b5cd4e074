package np_test

import (
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/game"
	. "aube/rules/game/gametest"
	. "aube/rules/np"
)

func TestInitiativeEachRound(t *testing.T) {
	tb := duel(t)
	Equal(t, "Vitesse", levels(tb, By(0, game.Next{}, 4, 7)), []int{2, 2})
	tb.Next(4, 7)
	Equal(t, "the quickest", tb.Turn, 2)
	tb.Do(By(2, &Act{}))
	tb.Refuses(NoAction, By(2, &Act{}))
	tb.Do(By(2, &Act{Effort: Effort{Extra: true}}))
	tb.Do(By(2, &Test{Of: "sens", Reflex: true}, 1, 1))
	tb.Next()
	tb.Next(8, 4)
	Equal(t, "double", []int{int(tb.Turn), tb.Of(1).ActionsLeft(), tb.Of(2).ActionsLeft()}, []int{1, 2, 1})
	tb.Do(By(1, &Act{}))
	tb.Next()
	tb.Do(On(1, 2, NewAttack("fist"), 1, 1))
	tb.Refuses(NoAction, By(1, &Act{}))
	tb.Do(By(2, &Mark{Ruling: SecondAction}))
	Equal(t, "granted", tb.Of(2).ActionsLeft(), 2)
	tb.Do(By(0, game.End{}))
	Equal(t, "afterwards", tb.Of(2).Sheet().Conditions, nil)

	tb = trio(t)
	tb.Next(8, 2, 5)
	Equal(t, "not double of all", tb.Of(1).ActionsLeft(), 1)

	tb = Seat(t, &Rules, hero())
	tb.Do(By(1, &Initiative{}, 8, 4))
	Equal(t, "alone", has(tb, 1, "deuxieme-action"), true)
	tb.Do(By(1, &Initiative{}, 7, 4))
	Equal(t, "the next round", has(tb, 1, "deuxieme-action"), false)
}

func TestATieIsSimultaneous(t *testing.T) {
	tb := duel(t)
	tb.Next(5, 5)
	tb.Do(On(1, 2, NewAttack("hook"), 5, 4, 8, 4))
	Equal(t, "struck down", tb.Of(2).Standing(), game.Down)
	tb.Next()
	Equal(t, "still has a turn", tb.Turn, 2)
	back := On(2, 1, NewAttack("hook"), 5, 4, 8, 4)
	Equal(t, "with no penalty", levels(tb, back), []int{6, 4, 6, 8})
	tb.Do(back)
	Equal(t, "both fall", []bool{tb.Of(1).Able(), tb.Of(2).Able()}, []bool{false, false})
	tb.Next()
	Equal(t, "and the rounds go on", tb.Round, 2)

	tb = duel(t)
	tb.Next(6, 5)
	tb.Do(On(1, 2, NewAttack("hook"), 5, 4, 8, 4))
	tb.Refuses(Helpless, back)
	tb.Next(3)
	Equal(t, "otherwise the turn is lost", []int{tb.Round, int(tb.Turn)}, []int{2, 1})

	tb = duel(t)
	tb.Next(5, 5)
	tb.Do(On(1, 2, NewAttack("fist"), 5, 4, 5, 4))
	tb.Next()
	tb.Do(By(2, &Wait{}))
	Equal(t, "waiting lets the wound tell", tb.Ask(On(2, 1, NewAttack("fist"))).Terms.Total(), 2)
}

func TestWaiting(t *testing.T) {
	tb := trio(t)
	tb.Refuses(game.OutOfTurn, By(1, &Wait{}))
	tb.Next(9, 8, 7)
	tb.Do(By(1, &Wait{}))
	var turns []game.FighterID
	for range 2 {
		turns = append(turns, tb.Turn)
		tb.Next()
	}
	Equal(t, "turns", append(turns, tb.Turn), []game.FighterID{2, 3, 1})
	Equal(t, "the action is kept", tb.Of(1).ActionsLeft(), 1)
}

func TestFleeing(t *testing.T) {
	tb, chase := trio(t), with("fist", func(a *Attack) { a.Flee = true })
	tb.Next(9, 8, 7)
	Equal(t, "+1", levels(tb, On(1, 2, chase, 1, 1)), []int{3, 5})
	tb.Do(On(1, 2, chase, 1, 1))
	tb.Refuses(NoAction, By(2, &Act{}))
	tb.Refuses(NoAction, By(1, &Flee{}))
	tb.Refuses(NoAction, On(3, 1, chase))
	Equal(t, "once, for the round", levels(tb, On(3, 2, chase, 1, 1)), []int{3, 5})
	tb.Next()
	tb.Next()
	tb.Next(3, 3, 3)
	Equal(t, "no longer", number(t, tb, 2, "dodge"), 4)
}

func TestSurprise(t *testing.T) {
	tb, ambush := duel(t), &Surprise{Opposed: Usual()}
	Equal(t, "Sens", levels(tb, By(1, ambush, 4, 4)), []int{1, 2})
	tb.Do(By(1, ambush, 4, 4))
	Equal(t, "a tie", has(tb, 1, "surpris"), false)
	tb.Do(By(1, ambush, 3, 4))
	tb.Next(0)
	Equal(t, "last, even after a 0", tb.Turn, 2)
	Equal(t, "+1", tb.Ask(On(2, 1, NewAttack("fist"))).Terms.Total(), 4)
	tb.Next()
	tb.Next(5, 4)
	Equal(t, "for one round", []any{tb.Turn, has(tb, 1, "surpris")}, []any{game.FighterID(1), false})
	tb.Do(By(1, &Mark{Ruling: Ambushed}))
	Equal(t, "in mid-round", tb.Turn, 2)

	tb = Seat(t, &Rules, hero())
	tb.Do(By(1, &Mark{Ruling: Ambushed}))
	tb.Do(By(1, &Initiative{}))
	Equal(t, "alone", tb.Ask(By(1, NewDefend(Aimed), 1)).Terms.Total(), 3)
	tb.Do(By(1, &Initiative{}, 1, 1))
	Equal(t, "and over", has(tb, 1, "surpris"), false)
}
