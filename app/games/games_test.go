package games_test

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	_ "aube/app/games"
	"aube/app/pdf"
	. "aube/rules/aube/aubetest"
	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/game/gametest"
	"aube/rules/journal"
	"aube/rules/kept"
	"aube/schema"
	"aube/web"
)

// each holds every registered game to the same promise.
func each(t *testing.T, test func(*testing.T, *game.Game)) {
	for _, g := range schema.Others() {
		t.Run(string(g.ID), func(t *testing.T) { test(t, g) })
	}
}

func published(t *testing.T, name string) func([]byte) error {
	data, _ := schema.Published.ReadFile(name)
	parsed, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	compiler := jsonschema.NewCompiler()
	Equal(t, name, errors.Join(err, compiler.AddResource(name, parsed)), nil)
	s := compiler.MustCompile(name)
	return func(file []byte) error {
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(file))
		return errors.Join(err, s.Validate(value))
	}
}

func sample(t *testing.T, g *game.Game) schema.Document {
	data, err := os.ReadFile("../../testdata/examples/" + string(g.ID) + ".aube.json")
	Equal(t, "the example", err, nil)
	found, err := schema.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return found.Characters[0]
}

func TestStartingSheetsAndExamplesAreLegal(t *testing.T) {
	valid := published(t, "character.schema.json")
	each(t, func(t *testing.T, g *game.Game) {
		docs := []schema.Document{sample(t, g)}
		for seed := range uint64(30) {
			docs = append(docs, schema.New("", g.New(dice.Seeded(seed))))
		}
		for _, doc := range docs {
			s := doc.Playable().Sheet()
			Equal(t, "blocking", s.Findings.Where(func(f *explain.Finding) bool { return f.Blocks() }), nil)
			Equal(t, "standing", doc.Playable().Standing(), game.Up)
			Equal(t, "bounds", doc.Validate(), nil)
			Equal(t, "schema", valid(schema.Write(doc)), nil)
		}
	})
}

var unfilled = regexp.MustCompile(`\{[1-9]\}`)

// worded fails on a text that lacks a language, or a value.
func worded(t *testing.T, texts ...game.Text) {
	t.Helper()
	for _, text := range texts {
		if text.FR == "" || unfilled.MatchString(text.FR+text.EN) {
			t.Fatalf("badly worded: %+v", text)
		}
	}
}

func checkSheet(t *testing.T, c game.Playable) {
	t.Helper()
	s := c.Sheet()
	values := s.Scores
	for _, section := range s.Sections {
		values = slices.Concat(values, section.Values)
	}
	for _, v := range values {
		if worded(t, v.Name); v.Terms != nil && v.Terms.Total() != *v.Number {
			t.Fatalf("the terms of %s do not add up", v.Key)
		}
	}
	for _, f := range s.Findings {
		worded(t, f.Says, game.Plain(string(f.Code)), game.Plain(string(f.At.Area)))
	}
	if len(s.Gauges) == 0 || !slices.Contains([]game.Standing{game.Up, game.Down, game.Gone}, c.Standing()) {
		t.Fatalf("no health or no standing: %+v", s)
	}
}

// anyOrder is an action of any kind, by anyone, on anyone.
func anyOrder(g *game.Game, f *game.Fight, r *rand.Rand) game.Order {
	switch r.IntN(40) {
	case 0:
		return game.Order{Action: game.End{}}
	case 1, 2, 3, 4, 5, 6, 7:
		return game.Order{Action: game.Next{}}
	}
	verbs := g.Verbs()
	o := game.Order{Action: verbs[dice.Pick(r, slices.Sorted(maps.Keys(verbs)))], Actor: dice.Pick(r, f.Fighters).ID}
	if f.Turn != 0 && r.IntN(2) == 0 {
		o.Actor = f.Turn
	}
	gametest.Scramble(o.Action, r, 4)
	for _, who := range f.Fighters {
		if who.ID != o.Actor && r.IntN(2) == 0 {
			o.Targets = append(o.Targets, who.ID)
		}
	}
	return o
}

// byHand does an order one throw at a time, as with real dice, and checks the odds of each.
func byHand(t *testing.T, g *game.Game, f *game.Fight, o game.Order, r *rand.Rand) game.Result {
	for {
		result := g.Do(f, o, nil)
		ask := result.Pending
		if ask == nil {
			return result
		}
		worded(t, ask.Name)
		sum := 0.0
		for _, c := range ask.Odds {
			if sum += c.P; !(c.P >= -1e-12) {
				t.Fatalf("%+v: a chance of %v", o.Action, c.P)
			}
		}
		if ask.Odds != nil && math.Abs(sum-1) > 1e-9 {
			t.Fatalf("%#v: the odds of %s add up to %v", o.Action, ask.Name.EN, sum)
		}
		for range ask.Count {
			o.Dice = append(o.Dice, dice.Throw(r, cmp.Or(ask.Faces, 20)))
		}
	}
}

// TestAnyFight plays nonsense. Nothing may crash or change its input, every state must read back, and
// the odds that were announced must be those that came true.
func TestAnyFight(t *testing.T) {
	valid := published(t, "backup.schema.json")
	each(t, func(t *testing.T, g *game.Game) {
		done, example := 0, sample(t, g).WithoutJournal().Playable()
		var expected, variance, succeeded float64
		for seed := range uint64(150) {
			r, f := rand.New(rand.NewPCG(seed, 1)), &game.Fight{}
			for i := range 3 {
				c := dice.Pick(r, []game.Playable{g.New(r), kept.Clone(example)})
				for range i {
					gametest.Scramble(c, r, 6)
				}
				f = g.Do(f, game.Order{Action: game.Enter{Who: game.Fighter{Name: "X", Character: kept.Clone(c)}}}, r).Fight
			}
			for range 40 {
				before, o := kept.Clone(f), anyOrder(g, f, r)
				asked := kept.Clone(o.Action)
				result := byHand(t, g, f, o, r)
				if !reflect.DeepEqual(before, kept.Clone(f)) || !reflect.DeepEqual(asked, kept.Clone(o.Action)) {
					t.Fatalf("seed %d: %#v changed what it was given", seed, asked)
				}
				if result.Refusal != nil {
					worded(t, result.Refusal.Says)
					continue
				}
				f, done = result.Fight, done+1
				for _, e := range result.Entry.Events {
					if worded(t, e.Says); e.Roll != nil && e.Roll.Chance != nil {
						p := *e.Roll.Chance / 100
						if expected, variance = expected+p, variance+p*(1-p); e.Roll.Outcome.Succeeded() {
							succeeded++
						}
					}
				}
				for _, touch := range result.Touched {
					checkSheet(t, touch.Character)
				}
			}
			backup, encounter := schema.NewBackup(), schema.NewEncounter(g.ID, "E")
			encounter.Rounds = f
			backup.Characters, backup.Encounters = []schema.Document{schema.New("X", f.Fighters[2].Character.Journaled(f.Log))}, []schema.Encounter{encounter}
			data := schema.Marshal(backup)
			again, err := schema.Read(data)
			if err != nil || !bytes.Equal(schema.Marshal(again), data) {
				t.Fatalf("seed %d does not read back: %v", seed, err)
			}
			if seed%15 == 0 {
				Equal(t, "schema", valid(data), nil)
				_, err = pdf.Render(backup.Characters, pdf.Options{Large: seed%2 == 0}, fonts)
				Equal(t, "PDF", err, nil)
			}
		}
		if done < 1000 || variance < 20 || math.Abs(succeeded-expected) > 4*math.Sqrt(variance) {
			t.Errorf("%d orders were done, with %v successes where %.0f ± %.0f were announced", done, succeeded, expected, math.Sqrt(variance))
		}
	})
}

func fonts(name string) ([]byte, error) { return web.Fonts.ReadFile("fonts/" + name) }

func TestAPDFOpensAgain(t *testing.T) {
	each(t, func(t *testing.T, g *game.Game) {
		doc := sample(t, g)
		result, err := pdf.Render([]schema.Document{doc}, pdf.Options{}, fonts)
		Equal(t, "printing", err, nil)
		Equal(t, "characters that the fonts lack", result.Replaced, nil)
		found, err := schema.Read(result.PDF)
		Equal(t, "reading", err, nil)
		Equal(t, "character", string(schema.Marshal(found.Characters[0])), string(schema.Marshal(doc.WithoutJournal())))
	})
}

// TestShapes holds what cloning, bounds and later versions rely on.
func TestShapes(t *testing.T) {
	var inspect func(t *testing.T, of reflect.Type, saved bool)
	inspect = func(t *testing.T, of reflect.Type, saved bool) {
		switch of.Kind() {
		case reflect.Int, reflect.String, reflect.Bool:
		case reflect.Pointer, reflect.Slice, reflect.Array:
			inspect(t, of.Elem(), saved)
		case reflect.Struct:
			if _, keeps := of.FieldByName("Unknown"); saved && !keeps {
				t.Errorf("%s would drop the fields of a later version", of)
			}
			for field := range of.Fields() {
				if field.Type == reflect.TypeFor[kept.Fields]() || field.Type == reflect.TypeFor[[]journal.Entry]() {
					continue
				}
				if !field.IsExported() || field.Tag.Get("json") == "" && !field.Anonymous {
					t.Errorf("%s.%s has no name in JSON", of, field.Name)
				}
				inspect(t, field.Type, saved && !field.Anonymous)
			}
		default:
			t.Errorf("%s is not a plain field", of)
		}
	}
	each(t, func(t *testing.T, g *game.Game) {
		inspect(t, reflect.TypeOf(g.Blank()), true)
		for _, a := range g.Actions() {
			inspect(t, reflect.TypeOf(a), false)
		}
	})
}

func TestTheManualListsEveryAction(t *testing.T) {
	each(t, func(t *testing.T, g *game.Game) {
		page, err := os.ReadFile("../../docs/games/" + string(g.ID) + ".md")
		Equal(t, "the page", err, nil)
		for verb := range g.Actions() {
			if !strings.Contains(string(page), "`"+string(verb)+"`") {
				t.Errorf("%s is not in the manual", verb)
			}
		}
	})
}
