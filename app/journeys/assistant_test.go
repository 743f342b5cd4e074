//go:build !js

package journeys

import (
	"strings"
	"testing"

	"aube/app/drive"
	"aube/rules/aube"
	"aube/rules/aube/aubetest"
	"aube/rules/aube/creation"
	"aube/schema"
)

func TestANewcomerGetsALegalHeroInThreeTaps(t *testing.T) {
	u := arrive(t, drive.Wide)
	u.Tap("new")
	u.look("wide-start")
	u.Tap("archetype:hoplite", "play")
	doc := u.exported()
	if d := doc.Aube().Derive(); !d.Legal() || doc.Name == "" || len(d.Gear.Held) == 0 {
		t.Errorf("%q is not ready to play: %+v", doc.Name, d.Findings)
	}
}

func TestTheSameSeedDrawsTheSameCharacter(t *testing.T) {
	u := arrive(t, drive.Phone)
	draw := func(seed string) string {
		u.Tap("new")
		u.Type("seed", seed)
		u.Tap("random")
		u.hush()
		doc := u.exported()
		u.Tap("home")
		doc.ID = ""
		return string(schema.Marshal(doc))
	}
	if first := draw("42"); draw("42") != first || draw("43") == first {
		t.Error("the seed does not decide the character")
	}
}

func TestFinishingKeepsChoicesOrNamesTheOneInTheWay(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.Tap("new", "blank", "step:scores", "skill:nager", "step:traits", "trait:chance", "finish")
	u.Shows("step:summary", "Résumé")
	u.equal("pps", "0 PPS")
	u.hush()
	c := u.exported().Aube()
	if c.Creation.Scores["nager"] != 6 || c.Creation.Traits[0].ID != "chance" || !c.Derive().Legal() {
		t.Errorf("finished as %+v", c.Creation)
	}

	u.Tap("home")
	clash := example(t)
	clash.Character = aubetest.Edited(clash.Character, func(c *aube.Character) { c.Creation = c.Creation.WithTrait(creation.Pick{ID: "malchance"}) })
	u.take(clash)
	u.Tap("finish")
	u.Shows("obstacle", "Malchance et Chance s'excluent")

	// The game master lets it stand, and the sheet says so.
	u.Tap("close", "step:summary", "waive", "waive")
	u.Shows("verdict", "peut partir")
	u.Tap("play", "tab:hero")
	u.Shows("", "Dérogation du meneur de jeu : Malchance et Chance s'excluent")
}

// "Amélioration des compétences" takes a 6 to 10/15 for 39 PPS; 27 are enough.
func TestTheCheapestOrderAndTheWaysToZero(t *testing.T) {
	u := arrive(t, drive.Phone)
	hero := example(t)
	c := hero.Aube()
	choices := &c.Creation
	choices.Steps, choices.Traits = choices.Steps[:2], nil
	for _, letter := range "rrrrssrrrrsssrrrssrr" {
		step := creation.Step{Do: creation.RaiseSkill, Skill: "assaut"}
		if letter == 's' {
			step = choices.Steps[0]
		}
		*choices = choices.WithStep(step)
	}
	hero.Character = c
	u.take(hero)
	u.Tap("step:pps")
	u.equal("pps", "1 PPS")
	u.Tap("balance")
	u.look("ways")
	u.Tap("way")
	u.equal("pps", "0 PPS")
	u.Tap("undo", "recover")
	u.equal("pps", "13 PPS")

	u.Tap("plan")
	u.Choose("skill", "Riposte")
	u.Choose("speciality", "Lance")
	u.Type("generic", "6")
	u.Type("target", "8")
	u.Shows("order", "3 PPS en tout") // one point to 7, which opens the speciality at 8
	u.look("plan")
	u.Tap("done")
	u.equal("pps", "10 PPS")
}

func TestAPartyABlankSheetAndATableAidArePrinted(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	u.Tap("home")
	other := example(t)
	other.Name, other.Notes = "Atalante", "Un secret"
	u.take(other)
	u.Tap("home")
	printed := func(options ...string) []byte {
		u.Tap("print-party")
		u.Tap(options...)
		u.Tap("download")
		_, pdf := u.Download()
		u.Gone("download")
		u.hush()
		return pdf
	}
	party := printed("section:notes", "large")
	if found := read(t, party).Characters; len(found) != 2 || found[0].Notes+found[1].Notes != "" || strings.Contains(pdfText(t, party), "Un secret") {
		t.Errorf("the party holds %d characters, or notes that were left out", len(found))
	}
	if text := pdfText(t, printed("pick:summary")); strings.Count(text, "\f") != 1 || !strings.Contains(strings.ToLower(text), "atalante") {
		t.Errorf("the summary reads:\n%s", text)
	}
	for _, kind := range []string{"pick:blank", "pick:aid"} {
		if text := strings.ToLower(pdfText(t, printed(kind))); strings.Contains(text, "ursule") || !strings.Contains(text, "critique") {
			t.Errorf("%s reads:\n%s", kind, text)
		}
	}
}
