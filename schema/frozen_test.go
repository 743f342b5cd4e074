package schema_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	_ "aube/app/games"
	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/play"
	"aube/rules/explain"
	"aube/schema"
)

func TestMain(m *testing.M) {
	Seed()
	m.Run()
}

const (
	example = "examples/ursule.aube.json"
	frozen  = "format-1/"
)

func load(t T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("../testdata", name))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return data
}

func read(t T, data []byte) schema.Backup {
	t.Helper()
	found, err := schema.Read(data)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return found
}

func hero(t T, name string) schema.Document { return read(t, load(t, name)).Characters[0] }

// value is JSON with its spelling left out.
func value(t T, data []byte) any {
	t.Helper()
	v, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return v
}

// rewritten reads a file and writes it again, and names the schema that it answers to.
func rewritten(t T, name string, data []byte) (again []byte, kind string) {
	t.Helper()
	switch found := read(t, data); {
	case strings.HasSuffix(name, schema.BackupExt):
		return schema.Write(found), "backup"
	case strings.HasSuffix(name, schema.ReportExt):
		return schema.Write(*found.Report), "report"
	case strings.HasSuffix(name, schema.RulesExt):
		return schema.Write(found.Rules[0]), "rules"
	default:
		return schema.Write(found.Characters[0]), "character"
	}
}

func published(t T, kind string) *jsonschema.Schema {
	t.Helper()
	data, err := schema.Published.ReadFile(kind + ".schema.json")
	compiler := jsonschema.NewCompiler()
	if err != nil || compiler.AddResource(kind, value(t, data)) != nil {
		t.Fatalf("no schema for %s", kind)
	}
	return compiler.MustCompile(kind)
}

var samples = []string{
	example, frozen + "draft.aube.json", frozen + "finished.aube.json", frozen + "played.aube.json", frozen + "house.aube.json",
	frozen + "library.aube-backup.json", frozen + "thebes.aube-rules.json", frozenFight, frozenReport, frozen + "games.aube-backup.json",
}

func TestSamplesOpenWholeAndValidate(t *testing.T) {
	for _, name := range samples {
		data := load(t, name)
		again, kind := rewritten(t, name, data)
		Equal(t, name, value(t, again), value(t, data))
		if err := published(t, kind).Validate(value(t, data)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheSchemaRefusesWrongFiles(t *testing.T) {
	character := published(t, "character")
	for old, wrong := range map[string]string{
		`"format": 1`: `"format": 2`, `"game": "aube",`: "", `"force": 9`: `"force": "9"`, `"volonte"`: `"beaute"`, `"raise-skill"`: `"steal"`, `{ "id": "lance" }`: "{}",
	} {
		if character.Validate(value(t, edited(t, old, wrong))) == nil {
			t.Errorf("valid with %q in place of %q", wrong, old)
		}
	}
}

func TestTheExampleIsTheRulebooksHero(t *testing.T) {
	for _, name := range []string{example, frozen + "finished.aube.json"} {
		Equal(t, name, hero(t, name).Aube().Creation, Ursule().Creation)
		Equal(t, "findings", hero(t, name).Aube().Derive().Findings, nil)
	}
}

func TestFrozenDraft(t *testing.T) {
	found := hero(t, frozen+"draft.aube.json").Aube().Derive().Findings
	Equal(t, "broken", Codes(found, explain.Illegal), "trait-excluded half-rule unknown-id")
	Equal(t, "unfinished", Codes(found, explain.Incomplete), "attribute-points-left scores-left pps-left")
}

func TestFrozenPlayedHero(t *testing.T) {
	c := hero(t, frozen+"played.aube.json").Aube()
	g, swim := Play(t, c), Action("", `"skill":"nager","speciality":"Mer agitée"`).Test
	Equal(t, "journal", len(c.Journal()), 290)
	// 250 hard successes earn 1000 PP: 700 for a level, which then went to a speciality.
	Equal(t, "Nager", fmt.Sprint(g.Score(swim).Bare, g.Progress(swim)), "4 {300 700}")
	banked, on := g.Banking(book.Dexterite)
	Equal(t, "banking", fmt.Sprint(banked, on), "{1 11} true")
	Equal(t, "tracks", fmt.Sprint(g.Left(book.Body), g.Left(book.Mind)), "[7 7 8 8] [0 6 7 7]")
	Equal(t, "the wound is 10 h into its 40", g.Tracks(book.Body)[1].AtRest/60, 30*60-1)
	Equal(t, "gauges", [3]float64{g.Points(book.Endurance), g.Points(book.Energie), g.Points(book.Essence)}, [3]float64{720 - 50, 630, 0})
	Equal(t, "statuses", g.Statuses(), "blesse soigne comateux blesse non-soigne fatigue fatigue entrave sonne")
	Equal(t, "Assaut", g.Score(g.Pinned()[0]).Total(), 9+9+2+1-2-2-1-1-4)
	Equal(t, "luck", g.State.Luck, 2)
	Equal(t, "the first roll", c.Journal()[0].Throw(), &play.Throw{Score: 12, Difficulty: 9, Chance: 56, Die: 10, Outcome: book.Success, Progress: 4})
}

func TestFrozenHeroUnderHouseRules(t *testing.T) {
	g := Play(t, hero(t, frozen+"house.aube.json").Aube())
	Equal(t, "legal, with a waiver", fmt.Sprint(g.Legal(), Codes(g.Findings, explain.Waived)), "trueskill-over-cap")
	Equal(t, "the lyre", g.Total(`"skill":"musique","speciality":"lyre"`), 8+4+2)
}

func TestFrozenBackupAndLink(t *testing.T) {
	b := read(t, load(t, frozen+"library.aube-backup.json"))
	Equal(t, "portrait", b.Characters[0].Portrait.Valid(), true)
	Equal(t, "characters", []schema.Document{b.Characters[0].Light(), b.Characters[1]}, []schema.Document{hero(t, frozen+"finished.aube.json"), hero(t, frozen+"draft.aube.json")})
	Equal(t, "the soul in the bin sees as far as its Volonté", Play(t, b.Bin[0].Aube()).AuraRange(Play(t, b.Bin[0].Aube()).Aura()).Total(), 8)
	Equal(t, "rule sets", b.Rules, read(t, load(t, frozen+"thebes.aube-rules.json")).Rules)

	linked, err := schema.ReadLink(string(load(t, frozen+"link.txt")))
	Equal(t, fmt.Sprint("link: ", err), linked.Characters, []schema.Document{b.Characters[0].Light()})
}

// sown plants an unknown field in every object whose members are fields rather than ids.
func sown(v any, key string) any {
	switch v := v.(type) {
	case []any:
		for i := range v {
			v[i] = sown(v[i], "")
		}
	case map[string]any:
		for k := range v {
			v[k] = sown(v[k], k)
		}
		if !strings.Contains(" attributes scores pps traitCosts settings elements bounds modifiers skills wounds gauges lost healing ", " "+key+" ") {
			v["x-later"] = map[string]any{"list": []any{json.Number("12345678901234567890.50"), nil, "é"}}
		}
	}
	return v
}

func TestUnknownFieldsAreKeptAtEveryDepth(t *testing.T) {
	for _, name := range samples {
		data, err := json.Marshal(sown(value(t, load(t, name)), ""))
		again, _ := rewritten(t, name, data)
		Equal(t, fmt.Sprint(name, err), value(t, again), value(t, data))
	}
}

func TestUnknownFieldsOutliveAnAction(t *testing.T) {
	data, _ := json.Marshal(sown(value(t, load(t, frozen+"played.aube.json")), ""))
	doc := read(t, data).Characters[0]
	g := Play(t, doc.Aube())
	g.Pass(5000, play.Resting)
	g.Set(play.OfSkill, `"skill":"nager"`, 3)
	g.Do(play.DoRemoveModifier, `"name":"Bénédiction"`)
	doc.Character = g.Character
	// Only the two modifiers have gone, one expired and one removed.
	Equal(t, "fields", bytes.Count(schema.Write(doc), []byte("x-later")), bytes.Count(data, []byte("x-later"))-2)
}
