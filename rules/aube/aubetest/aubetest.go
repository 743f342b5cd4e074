// Package aubetest holds what the tests of the rules and of the files share:
// the rulebook's example hero, a table to play him at, and random characters and actions.
package aubetest

import (
	"encoding/json"
	"flag"
	"fmt"
	"reflect"
	"strings"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/play"
	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/game"
)

// T is a test, or one run of a property.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// Seed makes the property tests repeatable. Call it from TestMain; -rapid.seed still overrides it.
func Seed() {
	for name, value := range map[string]string{"rapid.seed": "20060", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

// Equal fails the test unless got and want are deeply equal.
func Equal[V any](t T, what string, got, want V) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// Parse reads a value written in JSON. A test that misspells a field panics.
func Parse[V any](text string) V {
	var value V
	dec := json.NewDecoder(strings.NewReader(text))
	dec.DisallowUnknownFields()
	if err := dec.Decode(&value); err != nil {
		panic(fmt.Sprintf("%s: %v", text, err))
	}
	return value
}

// Codes lists the codes of the findings of one severity.
func Codes(found explain.Findings, severity explain.Severity) string {
	var codes []string
	for _, f := range found {
		if f.Severity == severity {
			codes = append(codes, string(f.Code))
		}
	}
	return strings.Join(codes, " ")
}

// Picks reads traits written as "chance inimitie-avec-une-race:centaure".
func Picks(text string) []creation.Pick {
	var picks []creation.Pick
	for word := range strings.FieldsSeq(text) {
		id, target, _ := strings.Cut(word, ":")
		picks = append(picks, creation.Pick{ID: book.TraitID(id), Target: book.Target(target)})
	}
	return picks
}

// Steps reads steps written as "assaut" (a skill point), "force" (an attribute point),
// "assaut/glaive" (a speciality) or "nager+nage-aveugle" (an additional skill); "*3" repeats one.
func Steps(text string) []creation.Step {
	var steps []creation.Step
	for word := range strings.FieldsSeq(text) {
		times := 1
		word, count, repeated := strings.Cut(word, "*")
		if repeated {
			times = Parse[int](count)
		}
		step := creation.Step{Do: creation.RaiseSkill, Skill: book.SkillID(word)}
		if skill, id, ok := strings.Cut(word, "/"); ok {
			step = creation.Step{Do: creation.Specialise, Skill: book.SkillID(skill), Speciality: book.SpecialityID(id)}
		} else if skill, id, ok := strings.Cut(word, "+"); ok {
			step = creation.Step{Do: creation.RaiseAdditional, Skill: book.SkillID(skill), Additional: book.AdditionalID(id)}
		} else if book.Attributes.Get(book.AttributeID(word)) != nil {
			step = creation.Step{Do: creation.RaiseAttribute, Attribute: book.AttributeID(word)}
		}
		for range times {
			steps = append(steps, step)
		}
	}
	return steps
}

// Hero is Ursule's attributes and distributed scores, with other steps and traits.
func Hero(steps, traits string) aube.Character {
	return aube.Character{Creation: creation.Creation{
		Nature: book.Hero, Race: book.Humain, Steps: Steps(steps), Traits: Picks(traits),
		Attributes: map[book.AttributeID]int{"force": 9, "dexterite": 10, "constitution": 8, "volonte": 8, "intellect": 6, "equilibre": 7, "sociabilite": 8},
		Scores: map[book.SkillID]int{
			"assaut": 6, "riposte": 6, "attaque-mesuree": 4, "esquive": 4, "escalade": 3, "parade": 3, "encaissement": 3,
			"nager": 2, "artisanat": 2, "mecanique": 2, "manipulation": 1, "manipuler-la-force-d-ame": 1, "parade-spirituelle": 1, "riposte-spirituelle": 1,
		},
	}}
}

// Ursule is the rulebook's hero as he leaves creation, with empty hands.
func Ursule() aube.Character {
	return Hero("assaut/glaive*2 riposte/glaive*2 attaque-mesuree esquive encaissement artisanat artisanat/maroquinerie",
		"potentiel-fantastique:dexterite vision-sur-developpee sommeil-leger chance inimitie-avec-une-race:centaure")
}

// Average is an untrained member of a race, with every attribute at its mean.
func Average(race book.RaceID) aube.Character {
	return aube.Character{Creation: creation.New(book.Standard(), book.Ordinary, race)}
}

// Game is a character being played by a test. Actions are written as the
// command line reads them: a verb, then the other members of the JSON object.
type Game struct {
	*aube.Derived
	t T
}

// Play sits a character at the table.
func Play(t T, c aube.Character) *Game { return &Game{c.Derive(), t} }

// Action reads an action; members is a format for args.
func Action(verb play.Verb, members string, args ...any) play.Action {
	a := Parse[play.Action]("{" + fmt.Sprintf(members, args...) + "}")
	a.Do = verb
	return a
}

// Do applies an action that the rules must accept.
func (g *Game) Do(verb play.Verb, members string, args ...any) *play.Entry {
	g.t.Helper()
	next, entry, refusal := g.Derived.Do(Action(verb, members, args...), dice.Seeded(1))
	if refusal != nil {
		g.t.Fatalf("%s {%s} %v is refused: %+v", verb, members, args, *refusal)
	}
	g.Derived = next
	return &entry
}

// Refuse tries an action that the rules must refuse with that code.
func (g *Game) Refuse(code explain.Code, verb play.Verb, members string, args ...any) {
	g.t.Helper()
	if refusal := g.Refuses(Action(verb, members, args...)); refusal == nil || refusal.Code != code {
		g.t.Errorf("%s {%s} %v: refusal %+v, want %s", verb, members, args, refusal, code)
	}
}

// Pass lets hours go by.
func (g *Game) Pass(hours float64, activity play.Activity) {
	g.t.Helper()
	g.Do(play.DoPassTime, `"hours":%v,"activity":%q`, hours, activity)
}

// Wound puts hits straight on a side's tracks.
func (g *Game) Wound(side book.Side, kind book.DamageKind, hits int) {
	g.t.Helper()
	g.Do(play.DoWound, `"on":%q,"kind":%q,"hits":%d`, side, kind, hits)
}

// Set has the game master overrule a figure; which holds the members that say whose.
func (g *Game) Set(what play.Figure, which string, value int) {
	g.t.Helper()
	g.Do(play.DoOverrule, `"what":%q,%s,"value":%d`, what, which, value)
}

// Left gives what remains of a side's four tracks, bruising first.
func (g *Game) Left(side book.Side) (left [4]int) {
	for i, track := range g.Tracks(side) {
		left[i] = track.Left
	}
	return left
}

// Points gives what remains of a gauge.
func (g *Game) Points(id book.GaugeID) float64 { return g.Level(book.Gauges.Get(id)).Left }

// Total gives the action score of a test, written as the members of a roll.
func (g *Game) Total(members string) int { return g.Score(Action("", "%s", members).Test).Total() }

// Statuses lists the statuses that the character is in.
func (g *Game) Statuses() string {
	var ids []string
	for _, c := range g.Conditions {
		ids = append(ids, string(c.ID))
	}
	return strings.Join(ids, " ")
}

// Edited is a document's character after a change.
func Edited(of game.Character, change func(*aube.Character)) aube.Character {
	c := of.(aube.Character)
	change(&c)
	return c
}
