package athas_test

import (
	"testing"

	. "aube/rules/athas"
	. "aube/rules/aube/aubetest"
	. "aube/rules/game/gametest"
)

// caster is a defiler of level 6 with 12 Mana, 3 for a spell and +5 to cast, and a psion of level 2 with 24 PFP.
func caster(changes ...func(*Character)) *Character {
	spell := func(name string, mana int, w Working) Spell {
		w.Name, w.Points = name, 2
		return Spell{Working: w, School: Arcane, Mana: mana}
	}
	plain := Working{Against: Threshold, Difficulty: 10}
	return hero(append([]func(*Character){func(c *Character) {
		c.Levels, c.Defiler, c.Casting, c.Major = append(levels(Psi, 2), levels(Mage, 6)...), true, 5, Force
		c.Spells = []Spell{spell("bolt", 2, Working{Against: Ray, Damage: "2d6+1"}), spell("spark", 0, plain), spell("foil", 1, plain),
			spell("hold", 1, Working{Against: Opposed, Versus: "jds-charisme", Ailment: Ailment{Kind: Slowed, Die: "d6"}, Rises: true, Concentration: true})}
		c.Spells[0].Element = "feu"
		c.Powers = []Power{{Working: Working{Name: "crush", Points: 1, Against: Mind, Damage: "X"}, Discipline: "force", Principal: true, Cost: 5, Upkeep: 8}}
	}}, changes...)...)
}

func TestCasting(t *testing.T) {
	for face, want := range map[int]string{1: "mana=9 pa=2", 4: "mana=11 pa=2", 5: "mana=9 pa=2"} {
		tb := fight(t, caster(), hero())
		tb.do("cast 'spell':'foil','extra':2", face)
		tb.shows(1, want)
	}
	tb := fight(t, caster(func(c *Character) { c.Defiler = false }), hero())
	tb.do(">cast 'spell':'bolt','riposte':true", 19, 1, 2, 3, 4)
	tb.shows(1, "pa=1 mana=8")
	tb.shows(2, "pv=19")
	tb.is(1, "")

	tb = seat(t, caster())
	tb.do("cast 'spell':'spark'", 2)
	tb.do("cast 'spell':'spark'", 10)
	tb.do("rest 'kind':'rapide'")
	tb.do("cast 'spell':'spark'", 10)
	tb.do("cast 'spell':'foil','extra':4", 10)
	tb.shows(1, "mana=6")
	tb.is(1, "Exhaustion 1 (d18)")
	tb.refuses(TooCostly, "cast 'spell':'foil','extra':6")
	seat(t, caster(func(c *Character) { c.NoFocus = true })).throws("3d20-", "cast 'spell':'spark','given':['une-main']")

	tb = seat(t, caster(func(c *Character) {
		c.Levels, c.Element, c.Spells[0].School, c.Spells[2].School = levels(Cleric, 6), "eau", Divine, Divine
	}))
	tb.do("cast 'spell':'foil','extra':4", 10)
	tb.shows(1, "incantation=3")
	tb.refuses(Prerequisite, "cast 'spell':'bolt'")

	tb = seat(t, caster(), hero(func(c *Character) { c.MagicResistance = 30 }))
	tb.do(">cast 'spell':'bolt'", 10, 30)
	tb.do(">cast 'spell':'bolt'", 5, 31, 4, 4)
	tb.shows(2, "pv=27")
}

func TestScrolls(t *testing.T) {
	rogue := func(c *Character) { c.Levels, c.Spells[2].Scroll = levels(Rogue, 1), true }
	seat(t, caster(rogue)).refuses(Prerequisite, "cast 'spell':'foil'")
	tb := seat(t, caster(rogue, knowing(ReadsScrolls)))
	tb.do("cast 'spell':'foil'", 2)
	tb.do("cast 'spell':'foil'", 10)
	tb.refuses(NotOnSheet, "cast 'spell':'foil'")
}

func TestConcentration(t *testing.T) {
	tb := seat(t, caster(), hero())
	tb.do(">cast 'spell':'hold'", 11, 10, 8)
	tb.is(2, "Slowed ST8")
	tb.throws("2d20-", ">cast 'spell':'hold'")
	tb.throws("1d20", "cast 'spell':'spark'")
	tb.do("wound 'damage':8", 8)
	tb.is(1, "Holding: hold")
	tb.do("wound 'damage':8", 7)
	tb.is(1, "")
	tb.throws("2d20+", ">act 'what':'dissimulation-active'")
}

func TestDuels(t *testing.T) {
	const counter = ">counter 'spell':'foil','theirs':'bolt'"
	against := func(change func(*Spell)) table {
		return fight(t, caster(func(c *Character) { change(&c.Spells[2]) }), caster())
	}
	tb := against(func(*Spell) {})
	tb.throws("2d20+", ">counter 'spell':'bolt','theirs':'bolt'")
	tb.throws("2d20-", "counter 'spell':'bolt','school':'divine'")
	tb.do(counter, 5, 10)
	tb.shows(1, "pa=2 mana=11")
	tb.shows(2, "pa=4 mana=12")
	tb.do(counter+",'extra':1", 10, 10)
	tb.shows(1, "pv=42 mana=9")
	tb.shows(2, "pv=42 mana=10 pa=2")
	for _, dice := range [][]int{{15, 5}, {2, 15, 5}, {2, 2, 15, 5}} {
		tb.Next()
		tb.Next()
		tb.says("cancelled", counter, dice...)
	}
	for range 4 {
		tb.Next()
	}
	tb.throws("1d20", counter)

	tb = against(func(sp *Spell) { sp.Foil = Counterspell })
	tb.throws("2d20+", counter+",'mana':6")
	tb.says("cancelled", counter+",'mana':5")
	tb = against(func(sp *Spell) { sp.Element = "eau" })
	tb.throws("2d20+", counter)
	tb.says("cancelled", counter+",'extra':1")
	against(func(sp *Spell) { sp.Foil = Dispel }).throws("2d20+", counter)
	against(func(sp *Spell) { sp.Foil = Wish }).says("cancelled", counter+",'mana':9")
}

func TestPsionics(t *testing.T) {
	tb := fight(t, caster(), hero())
	Near(t, "+2 +2 against 10", tb.ask(">manifest 'power':'crush'").Chance(), 15.0/20)
	tb.do(">manifest 'power':'crush'", 5)
	tb.do(">manifest 'power':'crush'", 8)
	tb.shows(1, "pfp=16 pa=2")
	tb.shows(2, "pv=18")
	tb.Next()
	tb.do("sustain 'name':'crush'")
	tb.shows(1, "pfp=0")
	tb.Next()
	tb.Next()
	tb.is(1, "")

	tb = seat(t, caster(func(c *Character) { c.Powers[0].Observed = true }))
	tb.do("manifest 'power':'crush'", 20)
	tb.shows(1, "pfp=14")
	Equal(t, "acquired", tb.Of(1).Powers[0].Price()[PFP], 5)
	seat(t, caster(knowing(HeavyArmour), func(c *Character) { c.Armour.Weight = HeavyWeight })).throws("2d20-", "manifest 'power':'crush'")
}

func TestOneWhoIsDownHoldsNothing(t *testing.T) {
	for _, steps := range [][]string{{"afflict 'kind':'endormi'"}, {"adjust 'what':'pb','by':-99"}, {"afflict 'kind':'apnee'", "round", "move 'points':4", "round", "move 'points':2"}} {
		tb := seat(t, caster(func(c *Character) { c.Play.Held = []string{"hold"} }))
		for _, step := range steps {
			tb.do(step)
		}
		Equal(t, steps[0], len(tb.Of(1).Play.Held), 0)
	}
}

func TestASpellsHitTakesAudaceLikeAWeapons(t *testing.T) {
	// 14 + 5 is 5 over the armour defence: a powerful hit of 2 + 3 + 1, then one d6.
	tb := fight(t, caster(), hero())
	tb.do(">cast 'spell':'bolt'", 14, 2, 3)
	tb.do("boost 'audace':true", 4)
	tb.shows(2, "pv=20")
	tb.shows(1, "audace=2")
	tb.refuses(NotNow, "boost 'audace':true")

	// 19 + 5 is brutal: two d6. They are lost with the next spell.
	tb = seat(t, caster(), hero())
	tb.do(">cast 'spell':'bolt'", 19, 1, 1, 1, 1)
	tb.throws("2d6", "boost 'audace':true")
	tb.do(">cast 'spell':'bolt'", 2)
	tb.refuses(NotNow, "boost 'audace':true")

	// An attack on the mind has degrees, and is no hit.
	tb.do(">manifest 'power':'crush'", 15)
	tb.refuses(NotNow, "boost 'audace':true")
}
