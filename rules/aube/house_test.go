package aube_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"aube/rules/aube"
	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/explain"
)

func TestMain(m *testing.M) {
	Seed()
	m.Run()
}

// under puts a character under house rules with an entry of every kind.
func under(t *testing.T, c aube.Character) aube.Character {
	t.Helper()
	data, err := os.ReadFile("../../testdata/format-1/thebes.aube-rules.json")
	var file struct{ Rules *book.House }
	if err != nil || json.Unmarshal(data, &file) != nil || file.Rules.Check() != nil {
		t.Fatal("the sample house rules do not open", err)
	}
	c.Rules = file.Rules
	return c
}

func TestHouseNumbers(t *testing.T) {
	d := under(t, Ursule()).Derive()
	// 50 + 1 for the enmity, less 4 skill points at 2, and 17 + 5 + 5 + 6 of gifts.
	Equal(t, "PPS left", d.Verdict.PPS.Left(), 10)
	Equal(t, "scores", d.Book.Scores(book.Ordinary), []int{5, 3, 2})
	Equal(t, "the other nature's PPS", d.Book.PPS(book.Ordinary), 20)
	Equal(t, "element", d.Book.TraitName("affinite-avec-un-element", "tenebres").FR, "Affinité avec un élément (Éther)")

	plain := d.Next(Ursule())
	Equal(t, "back under the book", plain.Legal(), true)
	Equal(t, "the book's skills", len(plain.Skill("nager").Additional), 1)
	Equal(t, "the book's elements", plain.Book.Elements.Name("tenebres").FR, "Ténèbres")
}

func TestHouseEntriesWorkLikeTheBooks(t *testing.T) {
	c := under(t, Hero("musique*3 musique/lyre musique+berceuse nager+apnee encaissement+corps-de-pierre", "oreille-d-or ivrogne corps-d-athlete"))
	c.Creation.Race = "satyre"
	c.Gear = gear.Gear{Held: []gear.Item{{ID: "thyrse"}}, Armour: &gear.Item{ID: "peau-de-lion"}}
	g := Play(t, c)
	Equal(t, "broken rules", Codes(g.Findings, explain.Illegal), "")
	Equal(t, "attribute points, with a mean Dextérité of 9", g.Verdict.Points.Total, 58)
	Equal(t, "potential", g.Attribute(book.Dexterite).Potential, 12)
	Equal(t, "damage factor", g.Book.DamageFactor(g.Race), 2)
	Equal(t, "speed", fmt.Sprintf("%.1f", g.Speed(g.Race.Locomotion, "optimale").Total()), "18.0")
	Equal(t, "a lullaby on the lyre", g.Total(`"skill":"musique","speciality":"lyre","additional":"berceuse"`), 8+4-2+2)
	Equal(t, "parry", g.Total(`"skill":"parade"`), 9+3+2)
	Equal(t, "soak", g.Total(`"skill":"encaissement"`), 9+3+3)
	Equal(t, "mental healing period", g.HealingPeriod(book.Mind, book.Bruising).Total(), 1)
	Equal(t, "a replaced Corps de pierre still extends Corps d'athlète", g.Suffer(book.Body, book.Lethal, 5, true).Hits.Total(), 2)
	for _, traits := range []string{"oreille-d-or sommeil-lourd", "sommeil-lourd oreille-d-or"} {
		Equal(t, traits, Codes(under(t, Hero("", traits)).Derive().Findings, explain.Illegal), "trait-excluded")
	}
}

func TestInconsistentHouseRules(t *testing.T) {
	const (
		x      = `"id":"x","name":{"fr":"X"}`
		trait  = `"traits":[{` + x + `,"sphere":"generic",`
		race   = `"races":[{` + x + `,"speed":100,"locomotion":"bipede",`
		skill  = `"skills":[{` + x + `,"category":"combat"`
		weapon = `"weapons":[{` + x + `,"uses":[{"class":"small","kind":"lethal",`
	)
	for rules, want := range map[string]string{
		`"traitCosts":{"chance":0}`:                                            "",
		`"traitCosts":{"chance":-1}`:                                           "too-low traitCosts/chance",
		`"traitCosts":{"veine":1}`:                                             "dangling-reference traitCosts",
		`"pps":{"hero":1000}`:                                                  "",
		`"pps":{"hero":1001}`:                                                  "too-high pps/hero",
		`"pps":{"dieu":1}`:                                                     "dangling-reference pps",
		`"scores":{"hero":[11]}`:                                               "too-high scores/hero",
		`"settings":{"secondsPerUA":0}`:                                        "too-low settings/secondsPerUA",
		`"settings":{"attributeMin":8}`:                                        "too-low settings/attributeMean",
		`"settings":{"gravity":1}`:                                             "dangling-reference settings",
		`"elements":{"feu":" "}`:                                               "missing elements/feu",
		`"elements":{"bois":"Bois"}`:                                           "dangling-reference elements",
		`"armours":[{` + x + `},{` + x + `}]`:                                  "duplicate-id armours/x",
		`"armours":[{` + x + `,"replaces":true}]`:                              "dangling-reference armours/x/replaces",
		`"armours":[{"id":"cuir-bouilli","name":{"fr":"X"}}]`:                  "duplicate-id armours/cuir-bouilli",
		`"armours":[{"id":"cuir-bouilli","name":{"fr":"X"},"replaces":true}]`:  "",
		`"armours":[{"id":"glaive","name":{"fr":"X"}}]`:                        "duplicate-id armours/glaive",
		`"armours":[{"id":"Égide","name":{"fr":"X"}}]`:                         "bad-id armours/Égide",
		`"armours":[{"name":{"fr":"X"}}]`:                                      "missing armours/0/id",
		`"armours":[{"id":"x"}]`:                                               "missing armours/x/name",
		`"weapons":[{` + x + `}]`:                                              "missing weapons/x/uses",
		`"specialities":[{` + x + `,"skill":"voler"}]`:                         "dangling-reference specialities/x/skill",
		`"specialities":[{"id":"arbre","name":{"fr":"X"},"skill":"escalade"}]`: "duplicate-id specialities/arbre",
		`"additional":[{` + x + `,"skill":"nager","penalty":-2}]`:              "too-low additional/x/penalty",
		weapon + `"hits":0}]}]`:                                                "too-low weapons/x/uses/0/hits",
		weapon + `"hits":1,"modifiers":{"fly":1}}]}]`:                          "dangling-reference weapons/x/uses/0/modifiers",
		skill + `}]`:                         "missing skills/x/attributes",
		skill + `,"attributes":["charme"]}]`: "dangling-reference skills/x/attributes",
		race + `"size":0}]`:                  "too-low races/x/size",
		race + `"size":1,"bounds":{"force":{"min":4,"mean":9,"max":8}}}]`: "too-high races/x/bounds/force/mean",
		trait + `"points":-3}]`:                                         "too-low traits/x/points",
		trait + `"excludes":["veine"]}]`:                                "dangling-reference traits/x/excludes",
		trait + `"requires":"voler"}]`:                                  "dangling-reference traits/x/requires",
		trait + `"effects":[{"kind":"script"}]}]`:                       "dangling-reference traits/x/effects/0/kind",
		trait + `"effects":[{"kind":"potential","amount":120}]}]`:       "missing traits/x/target",
		trait + `"effects":[{"kind":"bonus","when":"element"}]}]`:       "missing traits/x/target",
		trait + `"effects":[{"kind":"healing-speed","on":"body"}]}]`:    "too-low traits/x/effects/0/amount",
		trait + `"effects":[{"kind":"halve-damage","upTo":"lethal"}]}]`: "missing traits/x/effects/0/on",
	} {
		got := ""
		for _, f := range Parse[*book.House]("{" + rules + "}").Check() {
			got += string(f.Code)[len("house-"):] + " " + f.At.Key
		}
		Equal(t, rules, got, want)
	}
}

func TestWaiver(t *testing.T) {
	// All 40 PPS are spent, some on a luck gift that another rules out.
	d := Hero("nager*6", "chance chance-insolente nyctalopie").Derive()
	Equal(t, "before", Codes(d.Findings, explain.Illegal), "trait-excluded")
	waived := d.Character.Waive(&d.Findings[0]).Derive()
	Equal(t, "legal once waived", waived.Legal(), true)
	Equal(t, "the sheet shows it", Codes(waived.Findings, explain.Waived), "trait-excluded")
	Equal(t, "taken back", waived.Character.Unwaive(&waived.Findings[0]), d.Character)
}

func TestWaiverLiftsOneFindingAndNoMore(t *testing.T) {
	for _, c := range []struct {
		allowed, further aube.Character
		want             string
	}{
		{Hero("assaut*5", ""), Hero("assaut*6", ""), "skill-over-cap"},
		{Hero("assaut*5", ""), Hero("riposte*5", ""), "skill-over-cap"},
		{Hero("", "chance chance"), Hero("", "chance chance chance"), "trait-repeated"},
		{aube.Character{Creation: Hero("", "").Creation.WithScore("assaut", 7)}, aube.Character{Creation: Hero("", "").Creation.WithScore("assaut", 9)}, "score-unavailable"},
	} {
		waived := c.allowed.Waive(&c.allowed.Derive().Findings[0])
		Equal(t, "what was allowed", Codes(waived.Derive().Findings, explain.Illegal), "")
		c.further.Waivers = waived.Waivers
		Equal(t, "going further", Codes(c.further.Derive().Findings, explain.Illegal), c.want)
	}
}

func TestTheNextLifeKeepsTheHouseRulesAndNothingOfPlay(t *testing.T) {
	g := Play(t, under(t, Hero("nager", "conviction chance")))
	g.Wound(book.Body, book.Lethal, 8)
	next := g.Reborn()
	Equal(t, "play", next.Play, nil)
	Equal(t, "the table's 50 PPS, less Conviction", next.Derive().Verdict.PPS.Left(), 30)
}
