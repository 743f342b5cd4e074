package d20force_test

import (
	"testing"

	. "aube/rules/aube/aubetest"
	. "aube/rules/d20force"
	"aube/rules/explain"
	"aube/rules/game"
	. "aube/rules/game/gametest"
)

func knight() *Character {
	return &Character{
		Level: 1, Force: 2, Constitution: 3, FirstAid: 4, Initiative: 1, Defence: 15, ForceDefence: 5, Armour: 1, HitPoints: 12,
		Skills: []Score{{Name: "Épée", Value: 6}, {Name: "Esprit", Value: 5}},
		Weapons: []Weapon{
			{Name: "melee", Kind: Melee, With: "epee", Damage: "1d8"}, {Name: "thrown", Kind: Thrown, With: "Épée", Damage: "1d8"}, {Name: "fist", Kind: Unarmed, With: "Force", Damage: "1d8"},
			{Name: "shot", Kind: Shot, With: "Épée", Damage: "1d8"}, {Name: "push", Kind: Power, With: "Esprit", Damage: "1d8"}, {Name: "trick", Kind: Power, With: "Esprit"},
		},
	}
}

func duel(t *testing.T) *Table[*Character] { return Seat(t, &Rules, knight(), knight()) }

func TestTheLadder(t *testing.T) {
	got := map[string]int{}
	for _, rung := range Ladder() {
		got[rung.Name.FR] = rung.Difficulty
	}
	Equal(t, "ladder", got, map[string]int{"Très facile": 0, "Facile": 5, "Moyenne": 10, "Délicat": 15, "Difficile": 20, "Formidable": 25, "Héroïque": 30, "Presque impossible": 40})
}

func TestATestSucceedsOnATie(t *testing.T) {
	tb, a := duel(t), &Test{Of: "force", Difficulty: 15, Bonus: 1}
	Near(t, "12 to 20", tb.Ask(By(1, a)).Chance(), 9.0/20)
	Equal(t, "12", tb.Do(By(1, a, 12)).Roll().Outcome, game.Success)
	Equal(t, "11", tb.Do(By(1, a, 11)).Roll().Outcome, game.Failure)
	Equal(t, "a 20 is no critical", tb.Do(By(1, &Test{Of: "Épée", Difficulty: 40}, 20)).Roll().Outcome, game.Failure)
	Equal(t, "nor a 1", tb.Do(By(1, &Test{Of: "Épée", Difficulty: 5}, 1)).Roll().Outcome, game.Success)
	tb.Refuses(NoSuchScore, By(1, &Test{Of: "Vol"}))
}

func TestDamage(t *testing.T) {
	for weapon, want := range map[string]struct {
		dice       []int
		lost, most int
	}{
		// A 5 on the die, then its 8; Force 2 where it counts; armour 1.
		"melee": {[]int{9, 5}, 6, 9}, "thrown": {[]int{9, 5}, 6, 9}, "fist": {[]int{13, 5}, 6, 9},
		"shot": {[]int{9, 5}, 4, 7}, "push": {[]int{10, 10, 5}, 4, 7}, "trick": {[]int{10, 10}, 0, 0},
	} {
		tb, a := duel(t), &Attack{Weapon: weapon}
		tb.Do(On(1, 2, a, want.dice...))
		Equal(t, weapon, tb.Of(2).Play.Lost, want.lost)
		tb.Do(On(2, 1, a, 20))
		Equal(t, weapon+", critical", tb.Of(1).Play.Lost, want.most)
	}
	tb := duel(t)
	Equal(t, "14 against 15", tb.Do(On(1, 2, &Attack{Weapon: "melee"}, 8)).Roll().Outcome, game.Failure)
	Equal(t, "15 against 16", tb.Do(On(1, 2, &Attack{Weapon: "push"}, 10, 11)).Roll().Outcome, game.Failure)
	tb.Do(By(2, &Wound{Damage: 1, Blow: true}))
	Equal(t, "unharmed", tb.Of(2).Play.Lost, 0)
	Equal(t, "armour never heals", tb.Do(By(1, &Attack{Weapon: "shot", Armour: 9}, 10, 1)).Events[1].Roll.Total, 0)
}

func TestTheOddsOfAnAttack(t *testing.T) {
	tb := duel(t)
	Near(t, "9 to 20", tb.Ask(On(1, 2, &Attack{Weapon: "melee"})).Chance(), 12.0/20)
	Near(t, "only a 20", tb.Ask(By(1, &Attack{Weapon: "melee", Defence: 40})).Chance(), 1.0/20)
	// Equal scores: 210 of the 400 pairs of dice are ties or better.
	Near(t, "the Force", tb.Ask(On(1, 2, &Attack{Weapon: "push"})).Chance(), 210.0/400)
}

func TestInitiativeIsThrownOnce(t *testing.T) {
	tb := duel(t)
	tb.Next(4, 16)
	var turns []game.FighterID
	for range 4 {
		turns = append(turns, tb.Turn)
		tb.Next()
	}
	Equal(t, "turns", turns, []game.FighterID{2, 1, 2, 1})
	Equal(t, "initiative", tb.Fighter(2).Initiative, 17)
}

func TestASheetAloneThrowsItsInitiativeAndItsForceDefence(t *testing.T) {
	tb, a := duel(t), &Resist{Attack: 15}
	Equal(t, "12 + 1", tb.Do(By(1, &Initiative{}, 12)).Roll().Total, 13)
	Near(t, "11 to 20", tb.Ask(By(1, a)).Chance(), 10.0/20)
	Equal(t, "a tie", tb.Do(By(1, a, 10)).Roll().Outcome, game.Failure)
	Equal(t, "16", tb.Do(By(1, a, 11)).Roll().Outcome, game.Success)
	tb.Next(4, 16)
	tb.Refuses(game.OutOfTurn, By(1, &Initiative{}))
}

func TestDying(t *testing.T) {
	for damage, want := range map[int]game.Standing{11: game.Up, 12: game.Down, 17: game.Down, 18: game.Gone} {
		tb := duel(t)
		tb.Do(By(1, &Wound{Damage: damage}))
		Equal(t, "standing", tb.Of(1).Standing(), want)
	}
	tb := duel(t)
	tb.Do(By(2, &Wound{Damage: 12}))
	tb.Refuses(Helpless, On(2, 1, &Attack{Weapon: "melee"}))
	tb.Next(10, 5)
	for range 4 {
		tb.Next()
	}
	Equal(t, "after two rounds", tb.Of(2).Left(), -2)
	tb.Do(On(1, 2, &FirstAid{Difficulty: 10}, 5))
	Equal(t, "9 is not enough", tb.Of(2).Bleeds(), true)
	tb.Do(On(1, 2, &FirstAid{Difficulty: 10}, 6))
	tb.Next()
	tb.Next()
	Equal(t, "stable", tb.Of(2).Left(), -2)
	tb.Refuses(NotDying, By(2, &Bleed{}))
	tb.Do(By(2, &Wound{Damage: 3}))
	tb.Do(By(2, &Bleed{}))
	Equal(t, "−6", Has(tb.Of(2).Sheet(), "mort"), true)
	tb.Refuses(Helpless, By(2, &Tend{}))
}

func TestHealing(t *testing.T) {
	tb := duel(t)
	tb.Do(By(1, &Wound{Damage: 15}))
	tb.Do(By(1, &Stabilise{}))
	tb.Refuses(NotTended, By(1, &Rest{Days: 1}))
	tb.Do(By(1, &Tend{}))
	Equal(t, "care", tb.Of(1).Left(), 1)
	tb.Do(By(1, &Rest{Days: 2}))
	Equal(t, "3 a day", tb.Of(1).Left(), 7)
	tb.Do(By(1, &Rest{Days: 2}))
	Equal(t, "never past the whole", tb.Of(1).Left(), 12)

	frail := knight()
	frail.Constitution, frail.Play = -1, State{Lost: 4, Tended: true}
	tb = Seat(t, &Rules, frail)
	tb.Do(By(1, &Rest{Days: 3}))
	Equal(t, "rest never wounds", tb.Of(1).Left(), 8)

	// A maximum that is lowered can leave dressed wounds at 0 or below.
	for most, code := range map[int]game.Code{10: NotTended, 4: Helpless} {
		c := knight()
		c.HitPoints, c.Play = most, State{Lost: 10, Tended: true}
		Seat(t, &Rules, c).Refuses(code, By(1, &Rest{Days: 9}))
	}
}

func TestFindings(t *testing.T) {
	c := knight()
	Equal(t, "legal", c.Sheet().Findings, nil)
	c.Weapons[0].Name = ""
	Equal(t, "an attack with no name", Codes(c.Sheet().Findings, explain.Incomplete), "unnamed")
	c.Skills = append(c.Skills, Score{Name: "EPEE"}, Score{})
	c.Weapons = []Weapon{{Name: "a", Kind: Melee, With: "Arc", Damage: "1d8"}, {Name: "b", Kind: Melee, With: "Force"}}
	Equal(t, "illegal", Codes(c.Sheet().Findings, explain.Illegal), "twice")
	Equal(t, "incomplete", Codes(c.Sheet().Findings, explain.Incomplete), "unnamed no-such-score bad-dice")
}
