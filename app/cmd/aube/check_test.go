package main

import (
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"aube/rules/aube"
	"aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/schema"
)

type finding struct{ Code, Message, Character string }

// checked is the documented shape of check --json, as a script would declare it.
type checked struct {
	Legal    bool
	Findings []finding
	Sheet    struct {
		PPS        struct{ Left int }
		Attributes map[string]struct{ Score, Potential int }
		Skills     map[string]struct {
			Score, Progress          int
			Specialities, Additional map[string]int
		}
		Health map[string]map[string]int
	}
	Characters []checked
	RuleSets   []string
}

func verdict(t *testing.T, path string, status int) checked {
	t.Helper()
	return decoded[checked](t, invoke("", "check", "--json", path).expect(t, status).stdout)
}

func TestCheckGivesUrsulesSheet(t *testing.T) {
	v := verdict(t, example, exitDone)
	s := v.Sheet
	if !v.Legal || v.Findings == nil || s.PPS.Left != 0 || len(s.Skills) != 28 || len(s.Attributes) != 7 {
		t.Errorf("%+v", v)
	}
	if a := s.Attributes["dexterite"]; a.Score != 10 || a.Potential != 16 {
		t.Errorf("Dextérité: %+v", a)
	}
	// Two points moved from a 6: 4, and 8 with the glaive.
	if a := s.Skills["assaut"]; a.Score != 4 || !maps.Equal(a.Specialities, map[string]int{"glaive": 8}) || a.Additional == nil {
		t.Errorf("Assaut: %+v", a)
	}
	if !maps.Equal(s.Health["mind"], map[string]int{"bruising": 7, "lethal": 7, "aggravated": 7, "destructive": 7}) {
		t.Errorf("health: %v", s.Health)
	}
	invoke("", "check", example).expect(t, exitDone, "Ursule (Hero, Human): legal and complete.", "13 = Dexterity\u00a010 + Climbing\u00a03", "960/960")
}

func overspent(t *testing.T) schema.Document {
	hero := opened(t, example)
	hero.Name = "Midas"
	hero.Character = aubetest.Edited(hero.Character, func(c *aube.Character) {
		c.Creation = c.Creation.WithStep(creation.Step{Do: creation.RaiseSkill, Skill: "nager"})
	})
	return hero
}

func TestCheckRefusesWhatIsNotLegal(t *testing.T) {
	hero := overspent(t)
	path := saved(t, "midas.json", schema.Write(hero))
	if v := verdict(t, path, exitRefused); v.Legal || v.Sheet.PPS.Left != -3 || v.Findings[0].Code != "pps-overspent" || v.Findings[0].Message == "" {
		t.Errorf("%+v", v)
	}
	hero.Character = hero.Aube().Waive(&hero.Aube().Derive().Findings[0])
	invoke("", "check", saved(t, "waived.json", schema.Write(hero))).expect(t, exitDone, "waived", "[pps-overspent]")

	hero.Character = aubetest.Edited(hero.Character, func(c *aube.Character) { c.Creation = creation.New(book.Standard(), book.Hero, book.Humain) })
	invoke("", "check", saved(t, "draft.json", schema.Write(hero))).expect(t, exitRefused, "unfinished draft")
	invoke("", "check", "--json", saved(t, "cut.json", contents(t, example)[:200])).expect(t, exitWrong, "cut.json", "cut short", "line")
}

func TestCheckReadsPartiesBackupsAndHouseRules(t *testing.T) {
	backup := schema.NewBackup()
	empty := saved(t, "empty.json", schema.Write(backup))
	invoke("", "check", empty).expect(t, exitDone, "no character")
	backup.Characters = []schema.Document{opened(t, example), overspent(t)}
	all := saved(t, "all.json", schema.Write(backup))
	party := filepath.Join(t.TempDir(), "party.pdf")
	invoke("", "pdf", all, "-o", party).expect(t, exitDone)
	for _, path := range []string{all, party} {
		v := verdict(t, path, exitRefused)
		blamed := slices.ContainsFunc(v.Findings, func(f finding) bool { return f.Code == "pps-overspent" && f.Character == "Midas" })
		if v.Legal || len(v.Characters) != 2 || !v.Characters[0].Legal || !blamed {
			t.Errorf("%s: %+v", path, v)
		}
		invoke("", "check", path).expect(t, exitRefused, "Ursule (", "Midas (")
		invoke("", "play", path, "-o", path+".out").expect(t, exitWrong, "2 characters")
	}

	house := book.House{Name: "Jeudi"}
	rules := saved(t, "rules.json", schema.Write(schema.NewRuleSet("", house)))
	invoke("", "check", rules).expect(t, exitDone, "“Jeudi”: consistent")
	if v := verdict(t, rules, exitDone); !v.Legal || len(v.RuleSets) != 1 {
		t.Errorf("%+v", v)
	}
	invoke("", "pdf", rules, "-o", party).expect(t, exitWrong, "no character")
	invoke("", "pdf", rules, "--kind", "aid", "-o", party).expect(t, exitDone)
	if text := poppler(t, "pdftotext", party, "-"); !bytes.Contains(text, []byte("House rules: Jeudi")) {
		t.Errorf("%.300s", text)
	}
	house.TraitCosts = map[book.TraitID]int{"chance": -1}
	invoke("", "check", saved(t, "bad.json", schema.Write(schema.NewRuleSet("", house)))).expect(t, exitWrong, "inconsistent")
}

func poppler(t *testing.T, tool string, args ...string) []byte {
	t.Helper()
	out, err := exec.Command(tool, args...).Output()
	if err != nil {
		t.Fatalf("%s (from poppler-utils): %v", tool, err)
	}
	return out
}

func TestPDFTakesEveryOption(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out.pdf")
	printed := func(args ...string) []byte {
		if o := invoke("", append([]string{"pdf", "-o", out}, args...)...).expect(t, exitDone); o.stdout+o.stderr != "" {
			t.Errorf("%+v", o)
		}
		return append(poppler(t, "pdfinfo", out), poppler(t, "pdftotext", "-raw", out, "-")...)
	}
	plain := printed(example)
	if invoke("", "check", out, "--json") != invoke("", "check", example, "--json") {
		t.Error("the PDF does not give its character back")
	}
	for _, c := range []struct {
		args []string
		text string
	}{
		{[]string{example, "--paper", "Letter"}, "(letter)"},
		{[]string{example, "--paper=letter"}, "(A4)"},
		{[]string{"--lang", "fr", example}, "Escalade"},
		{[]string{"--pencil", example}, "960"},
		{[]string{"--large", example}, "1/2"},
		{[]string{"--omit", "ledger, chances", "--omit", "notes", example}, "Budget"},
		{[]string{"--kind", "summary", example, example}, "2 characters"},
		{[]string{"--kind", "blank"}, "Blank sheet"},
	} {
		if bytes.Contains(printed(c.args...), []byte(c.text)) == bytes.Contains(plain, []byte(c.text)) {
			t.Errorf("%v changes nothing about %q", c.args, c.text)
		}
	}
	hero := opened(t, example)
	hero.Name = "Ursule 🗡"
	if o := invoke("", "pdf", saved(t, "emoji.json", schema.Write(hero)), "-o", out).expect(t, exitDone, "🗡"); o.stdout != "" {
		t.Errorf("the notice is a message, not a result: %+v", o)
	}
}

func TestPDFNeverOverwritesACharacter(t *testing.T) {
	original := contents(t, example)
	path, other := saved(t, "hero", original), saved(t, "other.aube.json", original)
	link := path + ".pdf"
	if err := os.Symlink(path, link); err != nil {
		t.Fatal(err)
	}
	for _, out := range []string{path, link, filepath.Dir(path) + "/./hero", other} {
		invoke("", "pdf", example, path, "-o", out).expect(t, exitWrong, "another name")
	}
	invoke("", "pdf", example, "nowhere.json", "-o", path).expect(t, exitWrong)
	invoke("", "pdf", example, "-o", filepath.Join(filepath.Dir(path), "nowhere", "out.pdf")).expect(t, exitWrong, "cannot write")
	if !bytes.Equal(contents(t, path), original) || !bytes.Equal(contents(t, other), original) {
		t.Error("a character was overwritten")
	}
}
