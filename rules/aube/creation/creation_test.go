package creation_test

import (
	"fmt"
	"strings"
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/explain"
)

func TestMain(m *testing.M) {
	Seed()
	m.Run()
}

func check(c creation.Creation) *creation.Verdict { return creation.Check(book.Standard(), c) }

func hero(steps, traits string) creation.Creation { return Hero(steps, traits).Creation }

// broken lists the rules that a draft breaks, whatever it costs.
func broken(c creation.Creation) string {
	return Codes(check(c).Findings.Where(func(f *explain.Finding) bool { return f.Code != creation.PPSOutOfReach }), explain.Illegal)
}

// scores writes a skill as the book does: the generic, then each speciality.
func scores(s *creation.Skill) string {
	text := fmt.Sprint(s.Score)
	for _, sp := range s.Specialised {
		text += fmt.Sprint("/", sp.Score)
	}
	return text
}

func TestUrsule(t *testing.T) {
	v := check(Ursule().Creation)
	Equal(t, "findings", v.Findings, nil)
	Equal(t, "PPS", v.PPS, creation.Budget{Total: 43, Spent: 43})
	for id, want := range map[book.AttributeID][2]int{
		"force": {9, 10}, "dexterite": {10, 16}, "constitution": {8, 10}, "volonte": {8, 10}, "intellect": {6, 9}, "equilibre": {7, 10}, "sociabilite": {8, 10},
	} {
		Equal(t, string(id), [2]int{v.Attribute(id).Score, v.Attribute(id).Potential}, want)
	}
	skills := map[book.SkillID]string{}
	for _, s := range v.Skills {
		if s.Trained() {
			skills[s.ID] = scores(&s)
		}
	}
	Equal(t, "skills", skills, map[book.SkillID]string{
		"assaut": "4/8", "riposte": "4/8", "attaque-mesuree": "5", "esquive": "5", "escalade": "3", "parade": "3", "encaissement": "4", "nager": "2",
		"artisanat": "2/4", "mecanique": "2", "manipulation": "1", "manipuler-la-force-d-ame": "1", "parade-spirituelle": "1", "riposte-spirituelle": "1",
	})
	var costs []int
	for _, line := range v.Ledger() {
		costs = append(costs, line.Cost)
	}
	Equal(t, "ledger", costs, []int{3, 3, 3, 3, 17, 5, 5, 4, -3})
}

// eighteen lets Ursule's 4/8 be overtaken, then opens the speciality again from a 10.
var eighteen = "assaut/glaive*2 assaut*6 assaut/glaive " + strings.Repeat("assaut assaut/glaive ", 7)

func TestOrderChangesThePrice(t *testing.T) {
	for _, c := range []struct {
		steps, scores string
		cost          int
	}{
		{"assaut/glaive*2 assaut*4 assaut/glaive*2 assaut*4 assaut/glaive*3 assaut*3 assaut/glaive*2 assaut*2", "10/15", 39},
		{"assaut*4 assaut/glaive*3 assaut*3 assaut/glaive*2 assaut*2", "10/15", 27},
		{eighteen, "9/18", 39},
	} {
		v := check(hero(c.steps, ""))
		Equal(t, c.steps, fmt.Sprint(scores(v.Skill("assaut")), v.PPS.Spent, broken(v.Choices)), fmt.Sprint(c.scores, c.cost, ""))
	}
}

func TestStepsAtTheirLimits(t *testing.T) {
	for _, c := range [][3]string{
		{"assaut*3", "", ""}, {"assaut*4", "", ""}, {"assaut*5", "", "skill-over-cap"},
		{"assaut*5 assaut/glaive", "", "skill-over-cap"}, {"assaut*4 assaut/glaive assaut", "", ""},
		{"assaut/glaive", "", ""}, {"assaut/glaive*2", "", ""}, {"assaut/glaive*3", "", "half-rule"},
		{"esquive assaut/glaive assaut/lance", "", ""}, {"attaque-mesuree attaque-mesuree/glaive*2", "", "half-rule"},
		{"escalade/arbre", "", ""}, {"artisanat/sculpture", "", "half-rule"}, {"perception/vue", "", "half-rule"},
		{eighteen + "assaut", "", ""}, {eighteen + "assaut assaut/glaive", "", "half-rule"},
		{"mecanique mecanique/serrure", "", ""}, {"riposte/arc-simple", "", "wrong-weapon"}, {"assaut/choc", "", "wrong-weapon"},
		{"intellect*2", "", ""}, {"intellect*3", "", ""}, {"intellect*4", "", "over-potential"},
		{"dexterite", "", "over-potential"}, {"dexterite*2", "potentiel-surhumain:dexterite", ""}, {"dexterite*3", "potentiel-surhumain:dexterite", "over-potential"},
		{"perception", "", ""}, {"artisanat", "", ""}, {"survie", "", "not-innate"}, {"survie", "science-infuse", ""},
		{"nager", "sciences-hermetiques", ""}, {"perception", "sciences-hermetiques", "nothing-innate"},
		{"assaut+botte-simple", "", "not-innate"}, {"assaut+botte-simple", "science-infuse", ""},
		{"esquive esquive+lieu-exigu", "sciences-hermetiques", "nothing-innate"},
		{"esquive+lieu-exigu", "", "additional-too-hard"}, {"esquive esquive+lieu-exigu", "", ""}, {"esquive+lieu-exigu esquive", "", ""},
		{"escalade escalade/arbre escalade+escalade-acrobatique", "", ""}, {"escalade/arbre escalade+escalade-acrobatique", "", "additional-too-hard"},
		{"manipuler-le-voile manipuler-le-voile+sortilege", "science-infuse", "additional-variable"},
		{"voler", "", "unknown-id"}, {"nager+brasse", "", "unknown-id"}, {"assaut/", "", "incomplete-step"},
	} {
		Equal(t, c[0]+" "+c[1], broken(hero(c[0], c[1])), c[2])
	}
}

func TestSpecialitySurvivesATie(t *testing.T) {
	tie, passed := check(hero("assaut/glaive assaut*2", "")), check(hero("assaut/glaive assaut*3", ""))
	Equal(t, "tie", scores(tie.Skill("assaut"))+Codes(tie.Findings, explain.Advice), "7/7")
	Equal(t, "passed", scores(passed.Skill("assaut"))+" "+Codes(passed.Findings, explain.Advice), "8 speciality-overtaken")
	Equal(t, "one speciality, however it is spelt", scores(check(hero("assaut/Écu assaut/rondache", "")).Skill("assaut")), "4/8")
}

func TestAdditionalSkills(t *testing.T) {
	v := check(hero("esquive esquive+lieu-exigu*3 force", ""))
	Equal(t, "modifier and prices", fmt.Sprint(v.Skill("esquive").Knows("lieu-exigu").Modifier(), v.StepCosts), "-2 [3 3 3 3 6]")

	v = check(hero("", ""))
	for others, refused := range map[int]bool{10: false, 11: false, 12: true} {
		Equal(t, fmt.Sprint("Intellect 6, Assaut 6, after ", others), v.CanLearn(v.Skill("assaut"), creation.Additional{}, others) != nil, refused)
	}
}

func TestAttributesAndScores(t *testing.T) {
	base := Ursule().Creation
	for want, c := range map[string]creation.Creation{
		"":                      base.WithAttribute("intellect", 4).WithAttribute("equilibre", 9),
		"attribute-too-low":     base.WithAttribute("intellect", 3).WithAttribute("equilibre", 10),
		"attribute-too-high":    base.WithAttribute("force", 11).WithAttribute("equilibre", 5),
		"attribute-points-over": base.WithAttribute("force", 10),
		"attribute-points-left": base.WithAttribute("force", 8),
		"scores-left":           base.WithScore("nager", 0),
		"score-unavailable":     base.WithScore("persuasion", 1),
		"too-many-non-innate":   base.WithScore("nager", 0).WithScore("survie", 2),
		"unknown-id":            base.WithScore("voler", 1),
		"pps-left":              {Nature: base.Nature, Race: base.Race, Attributes: base.Attributes, Scores: base.Scores},
		"pps-overspent":         base.WithStep(Steps("nager")[0]),
		"pps-out-of-reach":      base.WithTrait(Picks("regeneration")[0]),
	} {
		found := check(c).Findings
		Equal(t, "findings", Codes(found, explain.Illegal)+Codes(found, explain.Incomplete), want)
		Equal(t, "legal with "+want, found.Legal(), want == "")
	}
	Equal(t, "a trait opens no second score", broken(hero("", "science-infuse").WithScore("nager", 0).WithScore("survie", 2)), "too-many-non-innate")
	Equal(t, "PPS open nothing, even with no such score placed", broken(hero("artisanat", "").WithScore("artisanat", 0)), "not-innate")
	Equal(t, "a non-innate 6", broken(hero("", "").WithScore("assaut", 2).WithScore("artisanat", 6)), "")
}

func TestBalanceEndsAtZero(t *testing.T) {
	for traits, legal := range map[string]bool{"": false, "malchance": false, "sommeil-lourd": true, "faiblesse": false} {
		Equal(t, "42 PPS with "+traits, check(hero("nager*7 parade*7", traits)).Findings.Legal(), legal)
	}
}

func TestNatures(t *testing.T) {
	for nature, want := range map[book.Nature]string{book.Hero: "56 40 [6 6 4 4 3 3 3 2 2 2 1 1 1 1]", book.Ordinary: "49 20 [6 4 4 3 3 2 2 1 1 1]"} {
		v := check(creation.New(book.Standard(), nature, book.Humain))
		Equal(t, string(nature), fmt.Sprint(v.Points.Total, v.PPS.Total, v.Unplaced), want)
	}
}

func TestChangingRaceKeepsPlacedAttributes(t *testing.T) {
	b := book.Standard()
	Equal(t, "untouched", creation.New(b, book.Hero, book.Humain).WithRace(b, "minotaure").Attributes[book.Force], 14)
	giant := Ursule().Creation.WithRace(b, "geant")
	Equal(t, "placed", giant.Attributes, Ursule().Creation.Attributes)
	Equal(t, "flagged", broken(giant), "attribute-too-low attribute-too-low")
}

func TestReborn(t *testing.T) {
	next := hero("nager", "isolationnisme potentiel-surhumain:volonte potentiel-surhumain:force incertitude chance").Reborn(book.Standard())
	v := check(next)
	Equal(t, "soul traits, steps and PPS left", [3]int{len(v.Traits), len(next.Steps), v.PPS.Left()}, [3]int{3, 0, 40 - 10 - 5 + 10})
	_, removed := next.WithoutTrait(Picks("incertitude")[0])
	Equal(t, "an inherited trait can be given up", removed, false)
}
