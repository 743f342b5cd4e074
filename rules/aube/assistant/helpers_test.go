package assistant

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/dice"
	"aube/rules/explain"
)

func TestMain(m *testing.M) {
	flag.Parse()
	if seed := flag.Lookup("rapid.seed"); seed != nil && seed.Value.String() == "0" {
		_ = flag.Set("rapid.seed", "20")
	}
	os.Exit(m.Run())
}

// failer is what a test and a property have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

type (
	scores = map[book.SkillID]int
	steps  = []creation.Step
	picks  = []creation.Pick
)

func times(n int, s creation.Step) steps { return slices.Repeat(steps{s}, n) }

func learn(s book.SkillID, a book.AdditionalID) creation.Step {
	return creation.Step{Do: creation.RaiseAdditional, Skill: s, Additional: a}
}

func grow(a book.AttributeID) creation.Step {
	return creation.Step{Do: creation.RaiseAttribute, Attribute: a}
}

func traits(list string) picks {
	var out picks
	for _, id := range ids[book.TraitID](list) {
		out = append(out, creation.Pick{ID: id})
	}
	return out
}

func holding(list string) gear.Gear {
	var g gear.Gear
	for _, id := range ids[book.ItemID](list) {
		g = g.Take(book.Standard(), gear.Item{ID: id})
	}
	return g
}

// hero is a human hero's draft, with every attribute at the mean.
func hero(s scores, st steps, p picks) aube.Character {
	c := creation.New(book.Standard(), book.Hero, book.Humain)
	c.Scores, c.Steps, c.Traits = s, st, p
	return aube.Character{Creation: c}
}

// ursule is the rulebook's example hero.
func ursule() aube.Character {
	c := hero(scores{
		"assaut": 6, "riposte": 6, "attaque-mesuree": 4, "esquive": 4, "escalade": 3, "parade": 3, "encaissement": 3, "nager": 2,
		"artisanat": 2, "mecanique": 2, "manipulation": 1, "manipuler-la-force-d-ame": 1, "parade-spirituelle": 1, "riposte-spirituelle": 1,
	}, slices.Concat(times(2, specialise("assaut", "glaive")), times(2, specialise("riposte", "glaive")),
		steps{raise("attaque-mesuree"), raise("esquive"), raise("encaissement"), raise("artisanat"), specialise("artisanat", "maroquinerie")}),
		append(picks{{ID: "potentiel-fantastique", Target: "dexterite"}, {ID: "inimitie-avec-une-race", Target: "centaure"}}, traits("vision-sur-developpee sommeil-leger chance")...))
	c.Creation.Attributes = map[book.AttributeID]int{"force": 9, "dexterite": 10, "constitution": 8, "volonte": 8, "intellect": 6, "equilibre": 7, "sociabilite": 8}
	c.Gear = holding("glaive lance")
	return c
}

// crowded is a table with 500 entries of its own.
func crowded() *book.House {
	h := &book.House{}
	for i := range 100 {
		id := fmt.Sprint("maison-", i)
		name := explain.Plain(id)
		h.Skills = append(h.Skills, book.Skill{Entry: book.Entry[book.SkillID]{ID: book.SkillID(id), Name: name}, Category: book.Adresse, Attributes: []book.AttributeID{book.Intellect}, Taught: i%3 == 0})
		h.Additional = append(h.Additional, book.OwnAdditional{Skill: "assaut", Additional: book.Additional{Entry: book.Entry[book.AdditionalID]{ID: book.AdditionalID(id), Name: name}, Penalty: i % 7}})
		h.Weapons = append(h.Weapons, book.Weapon{Entry: book.Entry[book.ItemID]{ID: book.ItemID(id), Name: name}, Hands: 1, Uses: book.Standard().Weapons.Get("glaive").Uses})
		for _, handicap := range []bool{false, true} {
			h.Traits = append(h.Traits, book.Trait{Entry: book.Entry[book.TraitID]{ID: book.TraitID(fmt.Sprint(id, "-", handicap)), Name: name}, Handicap: handicap, Sphere: book.Generic, Points: i % 23})
		}
	}
	return h
}

func built(t failer, rules *book.House, a *Archetype, nature book.Nature, race book.RaceID, seed uint64) aube.Character {
	t.Helper()
	c, obstacle := Build(rules, a, nature, race, dice.Seeded(seed))
	if obstacle != nil {
		t.Fatalf("%s %s %s seed %d: %+v", a.ID, nature, race, seed, *obstacle)
	}
	return c
}

func subsequence[T any](part, whole []T) bool {
	for _, item := range whole {
		if len(part) > 0 && reflect.DeepEqual(part[0], item) {
			part = part[1:]
		}
	}
	return len(part) == 0
}

// finished finishes a draft, and fails unless the result is legal and keeps every choice.
func finished(t failer, draft aube.Character) *aube.Derived {
	t.Helper()
	before := fmt.Sprintf("%+v", draft.Creation)
	done, obstacle := Finish(draft.Derive())
	if obstacle != nil {
		t.Fatalf("no completion of %s: %+v", before, *obstacle)
	}
	d, was, now := done.Derive(), draft.Creation, done.Creation
	if !d.Legal() || fmt.Sprintf("%+v", was) != before {
		t.Fatalf("illegal, or the draft was changed: %+v", d.Findings)
	}
	for id, score := range was.Scores {
		if now.Scores[id] != score {
			t.Fatalf("%s went from %d to %d", id, score, now.Scores[id])
		}
	}
	for id, score := range was.Attributes {
		if score != d.Book.Bounds(d.Race, id).Mean && now.Attributes[id] < score {
			t.Fatalf("%s went from %d to %d", id, score, now.Attributes[id])
		}
	}
	if !subsequence(was.Steps, now.Steps) || !subsequence(was.Traits, now.Traits) || was.Race != now.Race || was.Nature != now.Nature {
		t.Fatalf("a choice was lost from %s in %+v", before, now)
	}
	if len(itemIDs(draft.Gear)) > 0 && !reflect.DeepEqual(draft.Gear, done.Gear) {
		t.Fatalf("gear went from %+v to %+v", draft.Gear, done.Gear)
	}
	return d
}
