package np_test

import (
	"strings"
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/game"
	. "aube/rules/game/gametest"
	. "aube/rules/np"
)

func TestNormalWounds(t *testing.T) {
	tb := duel(t)
	for _, left := range []int{2, 1, 0} {
		tb.Do(On(1, 2, NewAttack("fist"), 5, 4, 7, 4))
		Equal(t, "Vigueur and penalty", []int{number(t, tb, 2, "vigueur"), number(t, tb, 2, "penalty")}, []int{left, -1})
	}
	Equal(t, "actions are hampered", levels(tb, On(2, 1, NewAttack("fist"), 5, 4, 1, 1)), []int{2, 4, 2, 8})
	Equal(t, "tests too", tb.Ask(By(2, &Test{Of: "Feu"})).Terms.Total(), 6)
	Equal(t, "but no reflex", tb.Ask(By(2, &Test{Of: "Feu", Reflex: true})).Terms.Total(), 7)
	for key, want := range map[game.Key]int{"initiative": 2, "dodge": 4, "resistance": 8, "resistance-bare": 0} {
		Equal(t, string(key), number(t, tb, 2, key), want)
	}
	tb.Do(By(2, &Hurt{Loss: 5}))
	Equal(t, "below 0", []bool{has(tb, 2, "hors-combat"), has(tb, 2, "mourant")}, []bool{true, false})
	tb.Refuses(Helpless, On(2, 1, NewAttack("fist")))
	tb.Do(On(1, 2, NewAttack("fist"), 5, 4))
	Equal(t, "−2, with no dodge", has(tb, 2, "mourant"), false)
	tb.Do(By(2, &Hurt{Loss: 1}))
	Equal(t, "−3", has(tb, 2, "mourant"), true)
}

func TestCriticalWounds(t *testing.T) {
	for roll, want := range map[int]Stun{8: "", 7: Brief, 5: Brief, 4: Long} {
		tb, o := duel(t), On(1, 2, NewAttack("bow"), 5, 4, 8, 4, roll)
		Equal(t, "the whole Vigueur", levels(tb, o)[4], 3)
		tb.Do(o)
		Equal(t, "the NP of the damage", number(t, tb, 2, "vigueur"), 1)
		Equal(t, "unconscious", tb.Of(2).Play.Stun, want)
	}
	tb := duel(t)
	tb.Do(By(2, NewDefend(Landed), 4, 8, 7))
	Equal(t, "from one's own sheet", []any{number(t, tb, 2, "vigueur"), tb.Of(2).Play.Stun}, []any{1, Brief})
	for i, critical := range []bool{false, true, false, true} {
		tb.Do(By(1, &Hurt{Critical: critical, Loss: 1}))
		Equal(t, "penalty", tb.Of(1).Penalty(), []int{1, 2, 2, 3}[i])
	}
	tb = duel(t)
	tb.Do(By(2, &Mark{Ruling: KnockedOut}))
	tb.Next(5)
	tb.Next(5)
	Equal(t, "rounds are counted", tb.Of(2).Play.Stunned, 2)
	tb.Do(By(2, &Mark{Ruling: Awake}))
	tb.Next(5, 6)
	Equal(t, "awake", tb.Turn, 2)
}

func TestMentalCombat(t *testing.T) {
	tb := duel(t)
	tb.Do(On(1, 2, NewAttack("mind"), 5, 4, 5, 4))
	Equal(t, "Volonté", []int{number(t, tb, 2, "volonte"), number(t, tb, 2, "vigueur")}, []int{4, 3})
	o := On(1, 2, with("mind", func(a *Attack) { a.HoldBack = true }), 5, 4, 8, 4, 8)
	Equal(t, "worn down, then whole", levels(tb, o), []int{5, 4, 4, 4, 5})
	tb.Do(o)
	tb.Do(By(2, &Hurt{Mental: true, Critical: true, Loss: 9}))
	Equal(t, "out, never dying", []bool{has(tb, 2, "hors-combat"), has(tb, 2, "mourant")}, []bool{true, false})
}

func TestFirstAid(t *testing.T) {
	medic := hero()
	medic.Skills = append(medic.Skills, Talent{Name: "Médecine", NP: 4, Heals: true})
	tb := Seat(t, &Rules, hero(), hero(), medic)
	tb.Refuses(NotDying, On(1, 2, NewFirstAid()))
	tb.Do(By(2, &Hurt{Critical: true, Loss: 6}))
	tb.Refuses(Dying, By(2, &Rest{Span: Span{Count: 1, Unit: Days}}))
	Equal(t, "Sens −1", tb.Ask(On(1, 2, NewFirstAid())).Terms.Total(), 0)
	Equal(t, "the skill", tb.Ask(On(3, 2, NewFirstAid())).Terms.Total(), 4)
	tb.Do(On(3, 2, NewFirstAid(), 3, 4))
	Equal(t, "failed", tb.Of(2).Sinking(), true)
	tb.Do(On(3, 2, NewFirstAid(), 4, 4))
	Equal(t, "kept alive", has(tb, 2, "stable"), true)
	tb.Do(By(2, &Hurt{Loss: 1}))
	Equal(t, "undone", tb.Of(2).Rulings(tb.Fight), []Ruling{KeptAlive, Died})
	tb.Do(By(2, &Mark{Ruling: Died}))
	Equal(t, "dead", tb.Of(2).Standing(), game.Gone)
	tb.Refuses(Helpless, On(1, 2, NewAttack("fist")))
}

func TestHealingTimes(t *testing.T) {
	for _, want := range []struct {
		hurt  Hurt
		hours int
	}{
		{Hurt{Loss: 1}, 24}, {Hurt{Critical: true, Loss: 2}, 2 * 7 * 24}, {Hurt{Mental: true, Loss: 1}, 1}, {Hurt{Mental: true, Critical: true, Loss: 3}, 3 * 24},
	} {
		for neglected, hours := range map[bool]int{false: want.hours, true: 2 * want.hours} {
			tb := duel(t)
			tb.Do(By(1, &want.hurt))
			if hours > 1 {
				tb.Do(By(1, &Rest{Span{Count: hours - 1, Unit: Hours}, neglected}))
			}
			Equal(t, "an hour short", tb.Of(1).Penalty(), 1)
			tb.Do(By(1, &Rest{Span{Count: 1, Unit: Hours}, neglected}))
			Equal(t, "healed", tb.Of(1).Sheet().Conditions, nil)
		}
	}
}

func TestWoundsHealOneAtATime(t *testing.T) {
	tb := duel(t)
	for _, hurt := range []Hurt{{Critical: true, Loss: 2}, {Loss: 1}, {Loss: 1}, {Mental: true, Critical: true, Loss: 1}} {
		tb.Do(By(2, &hurt))
	}
	Equal(t, "in all", strings.Fields(tb.Of(2).Recovery().EN), []string{"2", "wk", "2", "d"})
	tb.Do(By(2, &Rest{Span: Span{Count: 1, Unit: Days}}))
	Equal(t, "side by side", []int{number(t, tb, 2, "vigueur"), number(t, tb, 2, "volonte")}, []int{0, 5})
	week := Span{Count: 1, Unit: Weeks}
	tb.Do(On(1, 2, &Heal{Power: "Baume", Span: week}))
	Equal(t, "a power", number(t, tb, 2, "vigueur"), 1)
	tb.Do(By(2, &Heal{Span: Span{Count: 1, Unit: Days}}))
	Equal(t, "an NP a week", number(t, tb, 2, "vigueur"), 2)
	tb.Refuses(NoSuchScore, On(1, 2, &Heal{Power: "Feu", Span: week}))
	tb.Refuses(Unhurt, By(1, &Heal{Span: week}))
}
