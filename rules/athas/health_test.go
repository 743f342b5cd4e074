package athas_test

import (
	"slices"
	"testing"

	. "aube/rules/athas"
	. "aube/rules/aube/aubetest"
	"aube/rules/game"
	. "aube/rules/game/gametest"
)

func TestWounds(t *testing.T) {
	tb := seat(t, hero())
	tb.do("fall 'metres':11", 6, 6, 6)
	tb.do("wound 'damage':12")
	tb.throws("1d20", "test 'of':'force'")
	tb.do("wound 'damage':26")
	tb.throws("2d20-", "test 'of':'force'")
	tb.shows(1, "pv=0 pb=0 pb2=26 pa=4")
	tb.do("wound 'damage':1")
	tb.throws("3d20-", "test 'of':'force'")
	tb.shows(1, "pb2=25 pa=2")
	tb.do("wound 'damage':29")
	tb.is(1, "At death’s door (failures 0/3, successes 0/5), Exhaustion 1 (d18)")
	tb.do("soften 'way':'audace'")
	tb.is(1, "Bloodied")
	tb.shows(1, "pb2=1")
}

func TestDeath(t *testing.T) {
	tb := seat(t, hero(), hero())
	tb.do("wound 'damage':200")
	tb.do("2wound 'damage':200")
	tb.refuses(Helpless, "move")
	Near(t, "10 on a d18", tb.ask("death-save").Chance(), 0.5)
	for _, face := range []int{9, 1, 10} {
		tb.do("round", face)
		tb.do("2round", face)
	}
	tb.do("death-save", 2)
	Equal(t, "three failures", tb.Of(1).Standing(), game.Gone)
	tb.do("2act 'what':'defi-a-la-mort'")
	tb.do("2death-save")
	tb.do("2act 'what':'resolution'")
	tb.do("2death-save", 2, 10)
	tb.do("2death-save", 18)
	tb.says("hours of life: 3", "2death-save", 10, 3)
	tb.refuses(NotNow, "2death-save")
}

func TestDeathsDoor(t *testing.T) {
	tb := seat(t, hero(func(c *Character) { c.DeathsDoor = true }))
	tb.do("wound 'damage':102")
	tb.do("round", 9)
	tb.do("round", 1)
	tb.do("round", 10)
	tb.shows(1, "pb2=-23 pa=1")
	tb.do("round", 18, 4)
	tb.shows(1, "pb2=4")
	tb.do("wound 'damage':29")
	tb.do("death-save", 2)
	tb.is(1, "Dead")
}

func TestCare(t *testing.T) {
	tb := seat(t, hero(), hero(having(Bleeding, Agony)))
	tb.do("2wound 'damage':82")
	tb.do(">care", 1)
	tb.shows(2, "pb2=0")
	tb.do(">care", 15)
	tb.is(2, "Bloodied, Exhaustion 1 (d18)")
	tb.do(">care 'medicine':true", 15)
	tb.shows(2, "pb2=22")
	tb.refuses(NotNow, ">care 'medicine':true")
	duel(t).refuses(NotNow, "care 'medicine':true")
}

func TestSuffocation(t *testing.T) {
	tb := seat(t, hero())
	tb.do("afflict 'kind':'apnee'")
	tb.do("round")
	tb.do("move 'points':4")
	tb.do("round")
	tb.do("round")
	tb.is(1, "Breath held (rounds: 0)")
	tb.do("round")
	tb.shows(1, "pv=0 pb2=0")
	for range 6 {
		tb.do("round", 15)
	}
	Equal(t, "never stable", tb.Of(1).Dying(), true)
}

func TestStatusDice(t *testing.T) {
	for face, want := range map[int]string{1: "", 2: "Fire ST8!!", 3: "Fire ST8!!", 4: "Fire ST10!!", 8: "Fire ST10!!", 9: "Fire ST12!!", 10: "Fire ST12!!"} {
		tb := seat(t, hero())
		tb.do("afflict 'kind':'feu','die':'d10','explosive':2", face)
		tb.is(1, want)
		Equal(t, "damage", tb.Of(1).Play.Health.PV, face)
	}
	// The two examples of "Les statuts".
	tb := duel(t)
	tb.do("afflict 'kind':'feu','die':'d8','explosive':1", 4)
	tb.refuses(NotNow, "status 'kind':'feu'")
	tb.do("status 'kind':'feu','way':'reduire'")
	tb.is(1, "Fire ST6!")
	tb.do("afflict 'kind':'feu','die':'d8'", 1)
	tb.is(1, "Fire ST10!")
	tb.do("status 'kind':'feu','way':'reduire','points':3")
	tb.is(1, "Fire ST4!")
	tb.Next(3)
	tb.is(1, "")
	tb.shows(1, "pv=22")

	tb = seat(t, hero(func(c *Character) {
		c.Play.Supplies, c.Play.Wands = []Supply{{Name: "food", Die: "d8", Every: EachDay}, {Name: "kit", Die: "d4", Every: EachUse}}, []Wand{{Name: "w", Charges: 7}}
	}))
	tb.do("afflict 'kind':'malade','die':'d8'", 6)
	tb.shows(1, "pv=24")
	tb.do("wand 'name':'w','charges':6")
	tb.refuses(TooCostly, "wand 'name':'w','charges':2")
	tb.do("day 'supplied':true", 4, 1, 3)
	tb.shows(1, "pv=26 w=5")
	Equal(t, "a 1 only steps a consumable down", tb.Of(1).Play.Supplies[0].Die, "d6")
	Near(t, "it holds on a 4", tb.ask("supply 'name':'kit'").Chance(), 0.25)
	tb.do("supply 'name':'kit'", 3)
	tb.refuses(NotNow, "supply 'name':'kit'")
	tb.do("afflict 'kind':'malediction','value':2")
	Equal(t, "cursed", tb.ask("test 'of':'force'").Terms.Total(), 0)
}

func TestMadness(t *testing.T) {
	mad := func(form int) table {
		tb := seat(t, caster(), hero())
		tb.do("afflict 'kind':'folie','die':'d8'", form, 5)
		return tb
	}
	tb := mad(1)
	tb.refuses(Helpless, "move")
	tb.do("wound 'damage':1")
	tb.is(1, "")
	mad(2).shows(1, "pa=0")
	mad(4).refuses(Helpless, "cast 'spell':'bolt'")
	mad(6).throws("2d20-", "test 'of':'force'")
	tb = mad(8)
	Equal(t, "unconscious", tb.Of(1).Standing(), game.Down)
	tb.do("2>act 'what':'raisonner'", 1)
	tb.is(1, "")
}

func TestRests(t *testing.T) {
	spent := func(pb int) table {
		return seat(t, hero(func(c *Character) {
			c.Levels, c.Major, c.Stamina = append(levels(Psi, 5), levels(Cleric, 30)...), Force, 20
			c.Play = State{Health: Health{PV: 10, PB: pb, Exhaustion: 3}, Spent: Spent{Stamina: 20, Audacity: 3, Mana: 60, PFP: 54}, Disfavour: 31}
		}))
	}
	tb := spent(0)
	tb.do("rest 'kind':'rapide'")
	tb.shows(1, "pv=94 stamina=1 audace=0 mana=0 pfp=0")
	tb = spent(10)
	tb.do("rest 'kind':'court','audace':1")
	tb.shows(1, "pv=84 pb=17 stamina=2 audace=1 mana=5 pfp=6")
	tb.is(1, "Wounded, Exhaustion 2 (d16), Disfavour 31")
	// 13 + 2 is 5 over: 1 + 1 + 2.
	tb = spent(10)
	tb.do("rest 'kind':'long','hours':10", 13, 14)
	tb.shows(1, "pb=20 stamina=10 audace=3 mana=50 pfp=32")
	tb.is(1, "Wounded, Exhaustion 1 (d18), Disfavour 1")
	tb.refuses(NotNow, "rest 'kind':'long'")
	tb = spent(6)
	tb.do("rest 'kind':'complet'", 13, 14)
	tb.shows(1, "pv=94 pb=26")
	tb = spent(10)
	tb.do("rest 'kind':'long'", 2, 14)
	tb.shows(1, "pb=17")
}

func TestARestThrowsTheStatusesOfEachHour(t *testing.T) {
	ailing := func(a Ailment, h Health) table {
		return seat(t, hero(func(c *Character) {
			c.Play = State{Statuses: []Status{{Ailment: a}}, Health: h, Spent: Spent{Stamina: 6}}
		}))
	}
	// Six hours: a 4 or more holds, and a 3 lowers the die. Ten minutes throw nothing.
	tb := ailing(Ailment{Kind: Mute, Die: "d8"}, Health{})
	tb.do("rest 'kind':'rapide'")
	tb.do("rest 'kind':'court'", 8, 4, 3, 6, 5, 4)
	tb.throws("1d6", "rest 'kind':'long'")
	tb.do("rest 'kind':'long'", 4, 1)
	tb.is(1, "")
	ailing(Ailment{Kind: Mute, Die: "d8"}, Health{}).do("rest 'kind':'complet'", slices.Repeat([]int{8}, 24)...)
	ailing(Ailment{Kind: Mute, Die: "d8", Every: EachDay}, Health{}).do("rest 'kind':'court'")

	// With no PV and 5 of 52 PB left, the second hour of poison is the last.
	tb = ailing(Ailment{Kind: Poisoned, Die: "d6", Every: EachHour}, Health{PV: 30, PB: 47})
	tb.says("cut short", "rest 'kind':'long'", 4, 4)
	tb.shows(1, "pb2=0 stamina=0")
	Equal(t, "dying", tb.Of(1).Dying(), true)
}

func TestExcitement(t *testing.T) {
	tb := seat(t, hero())
	tb.do("adjust 'what':'excitation','by':1")
	tb.do("round")
	tb.do("round")
	tb.do("end-fight")
	tb.throws("1d18", "test 'of':'force'")
	tb.do("rest 'kind':'rapide'")
	tb.is(1, "Comedown 50 min")
	tb.do("rest 'kind':'court'")
	tb.is(1, "")

	tb.do("round")
	tb.do("adjust 'what':'excitation','by':1")
	tb.do("adjust 'what':'excitation','by':1")
	tb.do("end-fight")
	tb.is(1, "Comedown 30 min")
	tb.do("day 'supplied':true")
	tb.is(1, "")
}

func TestASheetEditedInPlay(t *testing.T) {
	tb := seat(t, hero(func(c *Character) {
		c.Play.Health, c.Play.Held, c.Play.Unloaded = Health{PV: 99, PB: 99}, []string{"gone"}, []string{"sword"}
	}))
	tb.shows(1, "pv=0 pb=0 pb2=0")
	tb.do("adjust 'what':'pb','by':3")
	tb.do("adjust 'what':'pv','by':4")
	tb.shows(1, "pv=4 pb2=3")
	tb.do("sustain 'name':'gone','drop':true")
	tb.throws("3d20-", "attack 'weapon':'sword'")
}
