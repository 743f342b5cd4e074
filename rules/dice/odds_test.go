package dice_test

import (
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/dice"
	. "aube/rules/game/gametest"
)

func TestOdds(t *testing.T) {
	d6, d20 := dice.Die(6), dice.Die(20)
	Near(t, "a 7 on 2d6", d6.Times(2).Chance(func(n int) bool { return n == 7 }), 6.0/36)
	Near(t, "the mean of 3d6+2", d6.Times(3).Shift(2).Mean(), 12.5)
	Near(t, "11 with advantage", d20.Best(2).AtLeast(11), 0.75)
	Near(t, "11 on the worst of three", d20.Worst(3).AtLeast(11), 0.125)
	Near(t, "one d6 beating another", d6.Minus(d6).AtLeast(1), 15.0/36)
	Near(t, "a d10 capped at 8", dice.Die(10).Map(func(n int) int { return min(n, 8) }).AtLeast(8), 0.3)
	Near(t, "no dice", d6.Times(0).AtLeast(0), 1)
}

func TestExpressions(t *testing.T) {
	for typed, want := range map[string]string{
		"2d6+1": "2d6+1", " D8 ": "1d8", "1d6 − 1": "1d6−1", "2 d 6 + d4 - 2 + 1": "2d6+1d4−1", "3": "3", "-2": "−2", "0": "0",
		"": "", "d": "", "2d": "", "0d6": "", "1d1": "", "1d6+": "", "5-1d6": "", "41d6": "", "1d101": "", "1d6d6": "", "1 2": "", "1d6--1": "", "99999999999999999999": "",
	} {
		got := ""
		if e, ok := dice.Parse(typed); ok {
			got = e.String()
		}
		Equal(t, typed, got, want)
	}
	e, _ := dice.Parse("2d6+1d4-1")
	Equal(t, "most", e.Max(), 15)
	Near(t, "mean", e.Odds().Mean(), 8.5)
}

func TestRealDice(t *testing.T) {
	thrown, _ := dice.Read(" 7, 0;3.10+1 ", 10)
	Equal(t, "d10s", thrown, []int{7, 10, 3, 10, 1})
	thrown, _ = dice.Read("0", 6)
	Equal(t, "a d6 has no 0", thrown, []int{0})
	_, ok := dice.Read("7 huit", 10)
	Equal(t, "words", ok, false)
}
