package athas_test

import (
	"fmt"
	"testing"

	. "aube/rules/athas"
	. "aube/rules/aube/aubetest"
	"aube/rules/game"
	. "aube/rules/game/gametest"
)

func TestTheLadder(t *testing.T) {
	var got []int
	for _, rung := range Ladder() {
		got = append(got, rung.Difficulty)
	}
	Equal(t, "ladder", got, []int{10, 13, 16, 20, 25, 30, 40})
}

func TestOdds(t *testing.T) {
	tb := seat(t, hero(), hero())
	// Force +2 against 13 takes an 11.
	const even = "test 'of':'force','difficulty':13"
	Near(t, "plain", tb.ask(even).Chance(), 0.5)
	Near(t, "two advantages", tb.ask(even+",'advantage':2").Chance(), 0.875)
	Near(t, "two against one", tb.ask(even+",'advantage':1,'given':['obscurite']").Chance(), 0.25)
	Near(t, "a d4 is 2.5 more faces", tb.ask(even+",'help':'d4'").Chance(), 12.5/20)
	Near(t, "a 1 always fails", tb.ask("test 'of':'force','difficulty':0").Chance(), 0.95)
	Near(t, "a tie is no win", tb.ask(">test 'of':'force','opposed':true,'versus':'force'").Chance(), 190.0/400)
	tb.says("Tie", ">test 'of':'force','opposed':true,'versus':'agilite'", 10, 11)
	tb.do("adjust 'what':'epuisement','by':2")
	Near(t, "a d16", tb.ask(even).Chance(), 6.0/16)
	tb.do("adjust 'what':'excitation','by':3")
	Near(t, "a d22", tb.ask(even).Chance(), 12.0/22)
}

// TestOddsByEnumeration plays every set of dice of an opposed test with a disadvantage and a help die.
func TestOddsByEnumeration(t *testing.T) {
	tired := func(c *Character) { c.Play.Health.Exhaustion = 7 }
	tb, won := seat(t, hero(tired), hero(tired)), 0.0
	o := tb.order(">test 'of':'agilite','opposed':true,'versus':'force','advantage':-1,'help':'d4'", nil)
	want := tb.Ask(o).Chance()
	for n := range 6 * 6 * 4 * 6 {
		o.Dice = []int{n%6 + 1, n/6%6 + 1, n/36%4 + 1, n/144 + 1}
		if r := Rules.Do(tb.Fight, o, nil); r.Entry.Roll().Outcome.Succeeded() {
			won++
		}
	}
	Near(t, "odds", won/(6*6*4*6), want)
}

func TestSpendingOnATest(t *testing.T) {
	tb := seat(t, hero(func(c *Character) { c.Play.Reputation = 7 }))
	tb.throws("2d20+", "test 'of':'acrobatie','given':['stamina']")
	tb.throws("3d20+", "test 'of':'jds-agilite','given':['abri-important']")
	tb.throws("3d20-", "test 'of':'jds-force','smaller':2")
	tb.do("test 'of':'jds-force','given':['audace']", 3, 4)
	tb.refuses(NotNow, "catch-up")
	tb.do("test 'of':'parole','reputation':3", 10)
	tb.do("catch-up 'reputation':true")
	Equal(t, "3 before, and 2 × 2 after", tb.Of(1).Left(RM), 0)
	tb.do("test 'of':'nature'", 1)
	tb.refuses(NotNow, "catch-up")
	tb.do("test 'of':'nature'", 13)
	tb.do("catch-up")
	tb.shows(1, "audace=-1")
	tb.is(1, "Exhaustion 1 (d18)")

	tb = seat(t, hero())
	tb.do("test 'of':'nature','given':['relance']", 18)
	tb.says("Success", "test 'of':'nature','given':['relance']", 2, 17)
	tb.says("made up", "test 'of':'nature','given':['combler']", 14)
	tb.shows(1, "ph=0 audace=1")
	tb.do("adventure")
	tb.shows(1, "ph=1")
}

func TestGroups(t *testing.T) {
	tb := seat(t, hero(), hero())
	const both = ">group 'of':'nature','difficulty':11"
	tb.says("group succeeds", both, 11, 10)
	tb.says("group fails", both, 11, 1)
	tb.says("group succeeds", both, 16, 1)
	// One member and two who failed: only 16 to 20 count twice.
	tb.says("25% for the group", "group 'of':'nature','difficulty':11,'failures':2", 15)
}

func TestVerbalAttacks(t *testing.T) {
	tb := seat(t, hero(), hero())
	tb.do(">speak", 15, 8)
	tb.do(">speak 'with':'intellect'", 9, 9)
	tb.shows(2, "pv=23")
	tb.do(">speak", 5, 15)
	tb.shows(2, "pv=33")
	tb.do(">speak 'bonus':50", 15, 8)
	tb.shows(2, "pv=0 pb=26")
	tb.throws("2d20-", ">speak 'given':['langue']")
}

func TestSenses(t *testing.T) {
	tb := seat(t, hero(func(c *Character) { c.Levels[3].Class = Psi }), hero())
	for what, want := range map[string]int{
		"'identifier-sort','figure':4": 14, "'reperer-incantation','figure':4": 26, "'objet-commun'": 12, "'objet-peu-courant'": 14, "'objet-rare'": 17, "'objet-tres-rare'": 24, "'objet-legendaire'": 30,
		"'detecter-magie'": 20, "'detecter-magie','slowly':true": 15, "'detecter-magie','touching':true": 18, "'detecter-magie','far':true": 22, "'invisible-actif'": 30, "'invisible-passif'": 40,
	} {
		Equal(t, what, tb.ask("sense 'what':"+what).About.EN, fmt.Sprint("DC ", want))
	}
	Equal(t, "stealth +20", tb.ask(">sense 'what':'invisible-passif'").About.EN, "against Stealth +21")
	tb.do("afflict 'kind':'poison'")
	tb.do("sense 'what':'poison','figure':12", 12)
	tb.do("round")
	tb.do("sense 'what':'detecter-magie'", 5)
	tb.do("sense 'what':'etudier-pouvoir','figure':15,'power':'x'", 15)
	tb.shows(1, "pa=0")
	tb.is(1, "Exhaustion 1 (d18)")
	Equal(t, "known", tb.Of(1).Powers[0].Observed, true)
}

func TestTerrains(t *testing.T) {
	for i, want := range [][4]int{{10, 6, 1, 5}, {12, 12, 2, 5}, {15, 30, 3, 5}, {17, 4, 4, 5}, {19, 4, 4, 5}, {21, 6, 6, 10}, {23, 8, 5, 5}, {25, 8, 5, 5}, {27, 10, 7, 10}, {30, 10, 6, 5}, {35, 12, 10, 10}} {
		tb, land := seat(t, hero()), fmt.Sprintf(" 'terrain':'%s'", game.All[Terrain]()[i])
		Equal(t, land, tb.ask("find-water"+land).About.EN, fmt.Sprint("DC ", want[0]))
		Equal(t, land, tb.ask("travel"+land+",'task':'guetteur','base':0").About.EN, fmt.Sprint("DC ", want[2]))
		Near(t, land, tb.ask("travel"+land+",'task':'eclaireur'", 1).Chance(), 1-float64(want[3])/20)
		tb.says(map[bool]string{true: "Minutes", false: "Hours"}[i < 3], "find-water"+land, 2, want[1])
		tb.refuses(NotNow, "find-water"+land)
	}
}

func TestTravel(t *testing.T) {
	tb := seat(t, hero(), hero())
	const night = "travel 'task':'guetteur','terrain':'savanes','road':true,'night':true,'litres':250"
	Equal(t, "10 + 4 − 1 + 3", tb.ask(night, 4).About.EN, "DC 16")
	Near(t, "5 + 2 + 2", tb.ask(night, 4, 15).Chance(), 11.0/20)
	tb.do(night+",'best':16", 4, 15)
	tb.throws("2d20-", "travel 'task':'guide','terrain':'foret','double':true")
	tb.says("days wasted: 3", ">travel 'task':'guide','terrain':'foret'", 2, 3)
	tb.do("travel 'task':'chasseur','terrain':'foret','hunger':2", 2)
	tb.do("rest 'kind':'long'")
	tb.shows(1, "pv=23")
	tb.do("2rest 'kind':'long','arrived':true")
	tb.shows(2, "pv=30")
}

func TestThirst(t *testing.T) {
	tb := seat(t, hero(func(c *Character) { c.Play.Water = 11 }), hero(func(c *Character) { c.ThriKreen = true }))
	for range 3 {
		tb.do("day")
		tb.do("2day")
	}
	tb.do("rest 'kind':'long'")
	tb.is(1, "Exhaustion 2 (d16), Thirst: 13 L")
	tb.is(2, "Thirst: 6 L")
	tb.do("2day")
	tb.is(2, "Exhaustion 1 (d18), Thirst: 8 L")
	tb.do("adjust 'what':'eau','by':30")
	tb.do("day")
	tb.is(1, "Exhaustion 2 (d16)")
	tb.do("day")
	tb.is(1, "Exhaustion 1 (d18)")
	tb.do("find-water 'terrain':'foret'", 10, 1)
	tb.do("day")
	tb.is(1, "")
	tb.shows(1, "water=1")
}

func TestDowntime(t *testing.T) {
	for i, want := range [][3]int{{7, 1, 0}, {10, 5, 0}, {13, 10, 0}, {16, 25, 0}, {19, 0, 2}, {19, 0, 10}} {
		tb := seat(t, hero(func(c *Character) { c.Skills = []Training{{Skill: Craft, Rank: "legende", Bonus: -8}} }))
		job := fmt.Sprintf("downtime 'of':'artisanat','level':'%s'", game.All[Rank]()[i])
		tb.do(job, want[0]-1)
		tb.do(job, want[0])
		Equal(t, job, [3]int{want[0], tb.Of(1).Play.PC, tb.Of(1).Play.PO}, want)
	}
	tb := seat(t, hero())
	tb.says("5 PC", "downtime 'of':'artisanat','level':'specialiste','half':true", 20, 2)
	Equal(t, "a desert takes a master", Master.Places().EN, "desert, siege")
	tb.throws("2d20-", "downtime 'of':'cite','level':'maitrise'")
	tb.refuses(NotAllowed, "downtime 'of':'soins','level':'aucun'")
}
