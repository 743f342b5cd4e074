package np_test

import (
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/explain"
	"aube/rules/game"
	. "aube/rules/game/gametest"
	. "aube/rules/np"
)

// hero has no dice, so that each roll of a test is one number: its result.
func hero() *Character {
	return &Character{
		Force: 3, Agility: 4, Speed: 2, Vigour: 3, Will: 5, Senses: 1,
		Skills:  []Talent{{Name: "Boxe", NP: 6}},
		Powers:  []Talent{{Name: "Feu", NP: 7}, {Name: "Baume", NP: 1, Heals: true}},
		Weapons: []Gear{{Name: "Arc", NP: 2}}, Armours: []Gear{{Name: "Plates", NP: 8}},
		Attacks: []Move{
			{Name: "fist", Kind: Melee}, {Name: "hook", Kind: Melee, With: "boxe", Damage: "Boxe"}, {Name: "bow", Kind: Ranged, Damage: "Arc"},
			{Name: "blast", Kind: Area, With: "Feu", Damage: "Feu"}, {Name: "mind", Kind: Mental},
		},
	}
}

type table = *Table[*Character]

func duel(t *testing.T) table { return Seat(t, &Rules, hero(), hero()) }

func trio(t *testing.T) table { return Seat(t, &Rules, hero(), hero(), hero()) }

func number(t *testing.T, tb table, id game.FighterID, key game.Key) int {
	t.Helper()
	return Number(t, tb.Of(id).Sheet(), key)
}

func has(tb table, id game.FighterID, key game.Key) bool { return Has(tb.Of(id).Sheet(), key) }

// levels gives the NP of each roll of an order, one for each of its results.
func levels(tb table, o game.Order) (all []int) {
	for i := range o.Dice {
		part := o
		part.Dice = o.Dice[:i]
		all = append(all, tb.Ask(part).Terms.Total())
	}
	return all
}

func with(name string, change func(*Attack)) *Attack {
	a := NewAttack(name)
	change(a)
	return a
}

func TestTheNPOfEachRoll(t *testing.T) {
	tb := duel(t)
	for what, want := range map[string]struct {
		order game.Order
		np    []int
	}{
		"melee":             {On(1, 2, NewAttack("fist"), 5, 4, 1, 1), []int{3, 4, 3, 8}},
		"a skill":           {On(1, 2, NewAttack("hook"), 5, 4, 1, 1), []int{6, 4, 6, 8}},
		"ranged":            {On(1, 2, NewAttack("bow"), 5, 4, 1, 1), []int{4, 4, 2, 8}},
		"just under double": {On(1, 2, NewAttack("fist"), 7, 4, 1, 1), []int{3, 4, 3, 8}},
		"critical":          {On(1, 2, NewAttack("fist"), 8, 4, 1, 1), []int{3, 4, 3, 3}},
		"mental":            {On(1, 2, NewAttack("mind"), 5, 4, 1, 1), []int{5, 5, 5, 5}},
		"area":              {On(1, 2, NewAttack("blast"), 5, 4, 1, 1), []int{7, 2, 7, 8}},
		"area, critical":    {On(1, 2, NewAttack("blast"), 8, 4, 1, 1), []int{7, 2, 7, 3}},
		"area, dodged":      {On(1, 2, NewAttack("blast"), 4, 4, 1, 1), []int{7, 2, 6, 8}},
		"area, doubled":     {On(1, 2, NewAttack("blast"), 4, 8, 1, 1), []int{7, 2, 5, 8}},
		"held back":         {On(1, 2, with("fist", func(a *Attack) { a.HoldBack = true }), 5, 4, 1, 1), []int{3, 4, 2, 8}},
		"bonuses": {On(1, 2, with("fist", func(a *Attack) { a.Bonus, a.DodgeBonus, a.DamageBonus, a.ResistanceBonus = 1, 2, 3, -4 }), 5, 4, 1, 1),
			[]int{4, 6, 6, 4}},
		"no sheet": {By(1, with("fist", func(a *Attack) { a.Several, a.Flee, a.Protection = true, true, 6 }), 5, 4, 1, 1), []int{2, 3, 3, 6}},
		"no sheet, critical": {By(1, with("fist", func(a *Attack) { a.Surprised, a.Protection = true, 6 }), 8, 4, 1, 1),
			[]int{4, 2, 3, 2}},
		"defending":      {By(1, &Defend{Kind: Melee, Stage: Aimed, Attack: 9, Damage: 7, Guard: Guard{Flee: true}}, 4, 5, 1, 1), []int{5, 9, 8, 7}},
		"already hit":    {By(1, NewDefend(Landed), 1, 1), []int{8, 2}},
		"already beaten": {By(1, NewDefend(Pierced), 1, 1), []int{3, 2}},
	} {
		Equal(t, what, levels(tb, want.order), want.np)
		tb.Do(want.order)
	}
	Equal(t, "a tie does no harm", tb.Of(2).Play.Wounds, nil)
	Equal(t, "an area is never countered", has(tb, 2, "contre-attaque"), false)
	tb.Refuses(NoSuchAttack, By(1, NewAttack("kick")))
}

func TestTheBestNPDefends(t *testing.T) {
	c := hero()
	c.Skills = append(c.Skills, Talent{Name: "Course", NP: 5, Moves: true}, Talent{Name: "Dur", NP: 9, Resists: true})
	c.Powers = append(c.Powers, Talent{Name: "Flou", NP: 6, Dodges: true}, Talent{Name: "Saut", NP: 1, Moves: true})
	for key, want := range map[game.Key]int{"initiative": 5, "dodge": 6, "dodge-area": 5, "resistance": 9, "resistance-bare": 3, "mind": 5} {
		Equal(t, string(key), Number(t, c.Sheet(), key), want)
	}
}

func TestSeveralTargets(t *testing.T) {
	tb := trio(t)
	o := game.Order{Action: NewAttack("fist"), Actor: 1, Targets: []game.FighterID{2, 3}, Dice: []int{4, 4, 5, 4, 5, 4}}
	Equal(t, "−1 on each attack", levels(tb, o), []int{2, 4, 2, 4, 3, 8})
	tb.Do(o)
	Equal(t, "a tie parries", []int{number(t, tb, 2, "vigueur"), number(t, tb, 3, "vigueur")}, []int{3, 2})
}

func TestACounterAttack(t *testing.T) {
	tb, counter := trio(t), with("fist", func(a *Attack) { a.Counter = true })
	tb.Next(9, 8, 7)
	tb.Do(On(1, 2, NewAttack("fist"), 4, 7))
	tb.Refuses(NoCounter, By(2, counter))
	tb.Do(On(1, 3, with("fist", func(a *Attack) { a.Extra = true }), 4, 8))
	tb.Do(By(3, counter, 5, 4, 5, 4))
	Equal(t, "it strikes the attacker", number(t, tb, 1, "vigueur"), 2)
	Equal(t, "for no action", tb.Of(3).ActionsLeft(), 1)
	tb.Refuses(NoCounter, By(3, counter))
	tb.Do(On(2, 3, NewAttack("fist"), 1, 2))
	tb.Next()
	tb.Refuses(NoCounter, By(3, counter))

	tb = Seat(t, &Rules, hero())
	tb.Do(By(1, NewDefend(Aimed), 6, 3))
	tb.Do(By(1, counter, 1, 1))
}

func TestOdds(t *testing.T) {
	c := hero()
	c.Scale = []Rung{{NP: 3, Dice: "2d6−3"}, {NP: 4, Dice: "1d8−2"}}
	tb := Seat(t, &Rules, c, c)
	var want [4]float64
	for i := range 6 * 6 * 8 {
		attack, dodge, band := i%6+1+i/6%6+1-3, i/36+1-2, 2
		switch {
		case attack > dodge && attack >= 2*dodge:
			band = 0
		case attack > dodge:
			band = 1
		case dodge > attack && dodge >= 2*attack:
			band = 3
		}
		want[band] += 1.0 / (6 * 6 * 8)
	}
	odds := tb.Ask(On(1, 2, NewAttack("fist"))).Odds
	Equal(t, "bands", len(odds), 4)
	for i, band := range odds {
		Near(t, band.Name.EN, band.P, want[i])
	}
	Near(t, "a 6 to 8 holds against 4", tb.Ask(On(1, 2, NewAttack("fist"), 3, 4)).Chance(), 3.0/8)
	Equal(t, "none against an NP with no dice", tb.Ask(By(1, NewAttack("fist"))).Odds, nil)
	Near(t, "but some against its result", tb.Ask(On(1, 2, NewAttack("hook"), 6)).Chance(), 1.0/8)
	Near(t, "a defender's are their own", tb.Ask(By(1, &Defend{Kind: Melee, Stage: Aimed, Attack: 3})).Chance(), want[2]+want[3])
}

func TestDiceAreSetOnce(t *testing.T) {
	tb, fist := trio(t), On(1, 2, NewAttack("fist"))
	Equal(t, "entered", tb.Ask(fist).Faces, 0)
	tb.Do(By(3, &SetDice{NP: 3, Expression: "d12"}))
	Equal(t, "another fighter's", tb.Ask(fist).Faces, 12)
	tb.Do(By(1, &SetDice{NP: 3, Expression: "d4"}))
	tb.Do(By(1, &SetDice{NP: 3, Expression: "d8"}))
	Equal(t, "one's own first", tb.Ask(fist).Faces, 8)
	tb.Do(By(1, &SetDice{NP: 3}))
	Equal(t, "removed", tb.Ask(fist).Faces, 12)
	tb.Refuses(game.BadDice, By(1, &SetDice{NP: 3, Expression: "deux"}))
}

func TestFindings(t *testing.T) {
	c := hero()
	Equal(t, "legal", c.Sheet().Findings, nil)
	c.Skills = append(c.Skills, Talent{Name: "Agilité"}, Talent{Dodges: true})
	c.Attacks = []Move{{Name: "a", Kind: Melee, With: "Arc"}, {Name: "b", Kind: Melee, Damage: "Plates"}}
	c.Scale = []Rung{{NP: 1, Dice: "d6"}, {NP: 1}}
	Equal(t, "illegal", Codes(c.Sheet().Findings, explain.Illegal), "twice wrong-use twice")
	Equal(t, "incomplete", Codes(c.Sheet().Findings, explain.Incomplete), "unnamed no-such-score no-such-score bad-dice")
	Seat(t, &Rules, c).Refuses(NoSuchScore, By(1, NewAttack("a")))
}
