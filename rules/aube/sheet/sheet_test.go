package sheet_test

import (
	"fmt"
	"testing"

	"aube/rules/aube"
	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
)

func armed(t *testing.T, c aube.Character, belongings string) *Game {
	c.Gear = Parse[gear.Gear]("{" + belongings + "}")
	return Play(t, c)
}

func short(p explain.Product) string { return fmt.Sprintf("%.5g", p.Total()) }

func TestVitals(t *testing.T) {
	// Body and mind tracks, their healing rates, the three tiers, the running speed and the hours awake for a tier.
	for want, c := range map[string]aube.Character{
		"8 7 2 1 240 210 800 10 8":   Ursule(),
		"7 7 1 1 210 210 700 7 7":    Average("humain"),
		"7 7 1 1 210 210 700 9.8 7":  Average("centaure"),
		"14 7 2 1 420 210 700 14 7":  Average("minotaure"),
		"35 7 4 1 1050 210 700 35 7": Average("cyclope"),
	} {
		s, gauges := c.Derive(), book.Gauges.All
		Equal(t, string(s.Race.ID), fmt.Sprintf("%d %d %d %d %s %s %s %s %v", s.Health(book.Body), s.Health(book.Mind), s.HealingRate(book.Body).Total(), s.HealingRate(book.Mind).Total(),
			short(s.Tier(&gauges[0])), short(s.Tier(&gauges[1])), short(s.Tier(&gauges[2])), short(s.Speed(s.Race.Locomotion, "optimale")), s.WakingHours(&gauges[0])), want)
	}
	for side, want := range map[book.Side][4]float64{book.Body: {2, 40, 400, 0}, book.Mind: {0.5, 10, 100, 0}} {
		for i, d := range book.Damages.All {
			Equal(t, "hours to heal "+string(d.ID), Ursule().Derive().HealingPeriod(side, d.ID).Total(), want[i])
		}
	}
}

func TestSagaOfTheCentaursChase(t *testing.T) {
	s, centaur := Ursule().Derive(), Average("centaure")
	centaur.Creation = centaur.Creation.WithAttribute(book.Dexterite, 8)
	Equal(t, "Ursule", []string{short(s.Speed("bipede", "maximale")), short(s.Speed("nage-non-adaptee", "optimale")), short(s.Speed("bipede", "marche-prudente"))}, []string{"12.5", "3", "2"})
	s = centaur.Derive()
	Equal(t, "the centaur", []string{short(s.Speed(s.Race.Locomotion, "optimale")), short(s.Speed(s.Race.Locomotion, "maximale"))}, []string{"11.2", "14"})
}

func TestRecoveryByTierAndRest(t *testing.T) {
	endurance, human := book.Gauges.Get(book.Endurance), Average("humain").Derive()
	for rest, want := range map[sheet.Rest][4]string{
		sheet.Asleep: {"7", "2.3333", "1.1667", "0.7"}, sheet.Seated: {"2.3333", "1.1667", "0.7", "0"},
		sheet.Idle: {"1.1667", "0.7", "0", "0"}, sheet.Busy: {"0.7", "0", "0", "0"},
	} {
		for tier := range want {
			Equal(t, fmt.Sprint("rest ", rest, ", tier ", tier+1), short(human.Recovery(endurance, tier, rest)), want[tier])
		}
	}
	for score, want := range map[int]string{3: "2.4", 6: "5.4", 8: "8.8", 11: "13.2"} {
		c := aube.Character{Creation: human.Character.Creation.WithAttribute(book.Constitution, score)}
		Equal(t, fmt.Sprint("Constitution ", score), short(c.Derive().Recovery(endurance, 0, sheet.Asleep)), want)
	}
	minotaur := Average("minotaure").Derive()
	Equal(t, "a minotaur's Endurance", short(minotaur.Recovery(endurance, 0, sheet.Asleep)), "28")
	Equal(t, "its Énergie", short(minotaur.Recovery(book.Gauges.Get(book.Energie), 0, sheet.Asleep)), "7")
	for i, want := range []int{2, 6, 12, 20} {
		Equal(t, "its efforts", minotaur.EffortCost(endurance, &book.Efforts.All[i]), want)
	}
}

func TestAuras(t *testing.T) {
	c := Average("humain")
	c.Creation = c.Creation.WithAttribute(book.Volonte, 6)
	s := c.Derive()
	// Range and speed, then the Essence regained in each tier.
	for id, want := range map[book.AuraID]string{book.AuraGreat: "24 6: 0 0 0 0", book.AuraNormal: "12 3: 2 0 0 0", book.AuraFaint: "6 0: 3 2 2 0", book.AuraNone: "0 0: 6 3 2 2"} {
		aura := book.Auras.Get(id)
		got := short(s.AuraRange(aura)) + " " + short(s.AuraSpeed(aura)) + ":"
		for tier := range book.Tiers {
			got += " " + short(s.EssenceRecovery(tier, aura))
		}
		Equal(t, string(id), got, want)
	}
}

func TestActionScores(t *testing.T) {
	const (
		sword  = `"held":[{"id":"glaive"}],"carried":[{"id":"lance"}]`
		heavy  = `"held":[{"id":"glaive"},{"id":"ecu"}],"armour":{"id":"bronze-moule"}`
		bow    = `"held":[{"id":"arc-simple"}]`
		knife  = `"held":[{"id":"hachette"}]`
		magic  = `"held":[{"id":"glaive","enchantment":{"bonus":2}}]`
		amulet = `"carried":[{"id":"objet","enchantment":{"attribute":"dexterite","attributeBonus":1,"skill":"nager","bonus":3}}]`
	)
	for _, c := range []struct {
		gear, test string
		want       int
	}{
		{"", `"skill":"escalade"`, 10 + 3}, {"", `"skill":"perception"`, 8}, {"", `"skill":"parade"`, 9 + 3 - 4},
		{"", `"skill":"artisanat"`, 6 + 2}, {"", `"skill":"artisanat","speciality":"maroquinerie"`, 10 + 4},
		{sword, `"skill":"assaut"`, 9 + 8 + 2}, {sword, `"skill":"attaque-mesuree"`, 10 + 5 + 2}, {sword, `"skill":"riposte"`, 10 + 8 + 1},
		{sword, `"skill":"esquive"`, 10 + 5 - 1}, {sword, `"skill":"assaut","item":"lance"`, 9 + 4 + 1}, {sword, `"skill":"assaut","item":"pied"`, 9 + 4 + 1},
		{heavy, `"skill":"assaut"`, 9 + 8 + 2 - 1}, {heavy, `"skill":"parade"`, 9 + 3 + 4 + 3}, {heavy, `"skill":"parade","item":"glaive"`, 9 + 3 + 1 + 3},
		{heavy, `"skill":"esquive"`, 10 + 5 - 1 - 1 - 4}, {heavy, `"skill":"encaissement","attribute":"constitution"`, 8 + 4 + 2 + 4},
		{heavy, `"skill":"escalade"`, 10 + 3}, {heavy, `"skill":"esquive-spirituelle"`, 6}, {heavy, `"skill":"parade-spirituelle"`, 6 + 1},
		// Ursule's keen sight adds 1 at range.
		{bow, `"skill":"assaut"`, 10 + 4 + 3 + 1}, {bow, `"skill":"assaut","attribute":"force"`, 9 + 4}, {bow, `"skill":"attaque-mesuree"`, 10 + 5},
		{knife, `"skill":"assaut"`, 9 + 4 + 1}, {knife, `"skill":"assaut","attribute":"dexterite"`, 10 + 4 + 1 + 1},
		{magic, `"skill":"assaut"`, 9 + 8 + 2 + 2}, {magic, `"skill":"assaut","item":"poing"`, 9 + 4}, {magic, `"skill":"esquive"`, 10 + 5 - 1},
		{amulet, `"skill":"nager"`, 10 + 2 + 1 + 3}, {amulet, `"skill":"escalade"`, 10 + 3 + 1}, {amulet, `"skill":"perception"`, 8},
	} {
		Equal(t, c.gear+" "+c.test, armed(t, Ursule(), c.gear).Total(c.test), c.want)
	}
}

func TestDamageAndAttackTime(t *testing.T) {
	human := func(force int) aube.Character {
		return aube.Character{Creation: Average("humain").Creation.WithAttribute(book.Force, force)}
	}
	// Hits and kind of an assault, what weakness takes off its score, and its UA.
	for _, c := range []struct {
		who        aube.Character
		item, want string
	}{
		{Ursule(), `"id":"glaive"`, "2 lethal 0 3"}, {Ursule(), `"id":"poing"`, "2 bruising 0 2"},
		{Ursule(), `"id":"arc-simple"`, "1 lethal 0 4"}, {Ursule(), `"id":"javelot"`, "2 lethal 0 2"},
		{human(5), `"id":"couteau"`, "1 bruising 0 4"}, {human(5), `"id":"gourdin"`, "1 bruising -1 4"}, {human(5), `"id":"trident"`, "1 lethal 0 4"},
		{human(3), `"id":"couteau"`, "1 bruising -1 4"}, {human(11), `"id":"hache"`, "3 lethal 0 4"}, {human(7), `"id":"hache","size":2`, "2 lethal 0 5"},
		{human(7), `"id":"gourdin","enchantment":{"hits":1,"kind":"aggravated"}`, "2 aggravated 0 4"},
		{Average("geant"), `"id":"gourdin"`, "5 bruising 0 4"}, {Average("geant"), `"id":"gourdin","size":1`, "1 bruising 0 1"},
	} {
		g := armed(t, c.who, `"held":[{`+c.item+`}]`)
		arm := &g.Arms(book.Body)[0]
		d := g.Damage(arm, book.Assault)
		Equal(t, c.item, fmt.Sprintf("%d %s %d %d", d.Hits.Total(), d.Kind, d.Weakness, g.AttackUA(arm).Total()), c.want)
	}
	g := armed(t, Ursule(), `"held":[{"id":"glaive"}]`)
	Equal(t, "a measured attack adds no Force", g.Damage(&g.Arms(book.Body)[0], book.Measured).Hits.Total(), 1)
	Equal(t, "weakness cancels a club's +1", armed(t, human(5), `"held":[{"id":"gourdin"}]`).Total(`"skill":"assaut"`), 5)
}

func TestDurations(t *testing.T) {
	got := map[string]int{}
	for _, d := range Ursule().Derive().Durations() {
		got[d.Name.EN] = d.UA.Total()
	}
	Equal(t, "durations", got, map[string]int{"Ready a weapon": 4, "Recover from surprise": 10, "Delay from defending": 1, "A soul’s offensive": 8})
}

func TestArmourAbsorbsOneHit(t *testing.T) {
	for id, want := range map[string][4]int{"cuir-renforce": {3, 3, 3, 3}, "bronze-et-cuir-maille": {2, 3, 3, 3}, "bronze-moule": {2, 2, 3, 3}} {
		g := armed(t, Ursule(), `"armour":{"id":"`+id+`"}`)
		for i, d := range book.Damages.All {
			Equal(t, id+" against "+string(d.ID), g.Suffer(book.Body, d.ID, 3, true).Hits.Total(), want[i])
			Equal(t, "the mind wears none", g.Suffer(book.Mind, d.ID, 3, true).Hits.Total(), 3)
		}
	}
}

func TestEachArmHasItsOwnLine(t *testing.T) {
	g := armed(t, Ursule(), `"held":[{"id":"couteau"},{"id":"couteau","name":"Croc","enchantment":{"bonus":1}}]`)
	var lines []string
	for _, arm := range g.Arms(book.Body) {
		line := g.ArmName(&arm).FR
		for _, move := range sheet.ArmMoves {
			if test, allowed := g.ArmTest(&arm, move); allowed {
				line += fmt.Sprint(" ", g.Score(test).Total())
			} else {
				line += " -"
			}
		}
		lines = append(lines, line)
	}
	Equal(t, "assault, measured attack, parry and riposte", lines, []string{
		"Couteau 13 15 9 14", "Couteau (lancer) 15 - 9 -", "Croc 14 16 10 15", "Croc (lancer) 16 - 10 -", "Poing 13 15 8 14", "Pied 14 15 8 14",
	})
}

func TestAttributesCarryTheirTerms(t *testing.T) {
	terms := func(b explain.Breakdown) (text string) {
		for _, term := range b {
			text += fmt.Sprintf("%s %d; ", term.Label.EN, term.Value)
		}
		return text
	}
	g := Play(t, Hero("force", "potentiel-heroique:force"))
	g.Set("attribute", `"attribute":"force"`, 12)
	Equal(t, "score", terms(g.AttributeTerms(book.Force)), "Placed points 9; Bought with PPS 1; Earned in play 2; ")
	Equal(t, "potential", terms(g.PotentialTerms(book.Force)), "Base potential 10; Heroic potential 4; ")
}
