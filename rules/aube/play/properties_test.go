package play_test

import (
	"encoding/json"
	"maps"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/play"
	"aube/rules/dice"
)

func written[V any](t T, value V) string {
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatalf("cannot be written: %v", err)
	}
	return string(data)
}

// sound checks what must hold of any character at the table.
func sound(t T, g *Game) {
	for _, side := range book.Sides.All {
		if left := g.Left(side.ID); !slices.IsSorted(left[:]) || left[0] < 0 || left[3] > g.Health(side.ID) {
			t.Fatalf("tracks out of order: %v", left)
		}
	}
	for _, gauge := range g.Gauges() {
		if l := g.Level(gauge); l.Left < 0 || l.Left > float64(l.Full()) {
			t.Fatalf("gauge out of bounds: %+v", l)
		}
	}
}

// Undo is a stack of values, so it is exact if an action never changes the value that it was applied to.
func TestPropertyActionsChangeOnlyTheirResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := Play(t, AnyCharacter(t))
		snapshot := func(g *Game) string {
			text := written(t, g.Character) + written(t, g.State) + g.Statuses()
			for i := range g.Skills {
				s := &g.Skills[i]
				text += levels(g, s.ID) + written(t, s.Learnt) + written(t, g.Verdict.Skills[i].Specialised)
			}
			return text
		}
		past := map[Game]string{*g: snapshot(g)}
		for i := range 20 {
			a := AnyAction(t)
			next, entry, refusal := g.Derived.Do(a, dice.Seeded(uint64(i)))
			Equal(t, "the refusal foreseen", g.Refuses(a), refusal)
			if refusal != nil {
				Equal(t, "a refusal changes nothing", next == g.Derived && entry.Events == nil, true)
				continue
			}
			g.Derived = next
			past[*g] = snapshot(g)
			sound(t, g)
		}
		for old, was := range past {
			Equal(t, "an earlier value", snapshot(&old), was)
		}
	})
}

func TestPropertyTimeInPieces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := AnyPlayed(t).Character
		c.Rules = &book.House{Settings: map[book.SettingID]int{"secondsPerUA": OneOf(t, 2, 7), "activeSleepHours": OneOf(t, 8, 5)}}
		start := Play(t, c)
		// Most of the rules of time show only on someone hurt, spent and short of sleep.
		for _, verb := range []play.Verb{play.DoWound, play.DoTend, play.DoPassTime, play.DoSpend, play.DoSpend} {
			a := AnyAction(t)
			a.Do = verb
			start.Derived, _, _ = start.Derived.Do(a, dice.Seeded(0))
		}
		if Between(t, 0, 4) == 4 {
			start.Do(play.DoBecome, `"form":"soul"`)
			start.Derived, _, _ = start.Derived.Do(play.Action{Do: play.DoAura, Aura: AnyID(t, &book.Auras)}, dice.Seeded(0))
		}
		const members = `"hours":%v,"activity":%q,"posture":%q`
		posture, pieces := OneOf(t, play.Postures...).ID, make([]int, Between(t, 2, 5))
		for i := range pieces {
			pieces[i] = Between(t, 1, 99) * OneOf(t, 1, 13, 601, 3600, 36000)
		}
		for _, activity := range play.Activities {
			whole, cut, total := *start, *start, 0
			for _, seconds := range pieces {
				cut.Do(play.DoPassTime, members, float64(seconds)/3600, activity.ID, posture)
				total += seconds
			}
			whole.Do(play.DoPassTime, members, float64(total)/3600, activity.ID, posture)
			Equal(t, string(activity.ID), written(t, cut.State), written(t, whole.State))
		}
	})
}

// plausible gives real ids by the name of their type, so that a scrambled state reaches the rules.
var plausible = map[string][]string{
	"SkillID": {"assaut", "encaissement", string(book.Voile)}, "AttributeID": {"constitution", "equilibre", "volonte"}, "Side": {"body", "mind"},
	"DamageKind": {"bruising", "lethal", "aggravated", "destructive"}, "GaugeID": {"endurance", "energie", "essence"}, "Form": {"spirit", "soul"},
	"AuraID": {"great"}, "StatusID": {"assomme", "sonne", "mort"}, "SpecialityID": {"glaive"}, "AdditionalID": {"sortilege", "botte-simple"},
	"ItemID": {"glaive", "bronze-moule", "objet", "choc"},
}

// scramble fills a value with what a file could hold at worst.
func scramble(t *rapid.T, v reflect.Value) {
	switch v.Kind() {
	case reflect.Int, reflect.Int64:
		v.SetInt(OneOf[int64](t, 0, 1, 3, -1, 1000, 1<<40, math.MaxInt64, math.MinInt64))
	case reflect.Float64:
		v.SetFloat(OneOf(t, 0, 0.3, -5, 1e4, math.MaxFloat64, -math.MaxFloat64))
	case reflect.Bool:
		v.SetBool(OneOf(t, false, true))
	case reflect.String:
		v.SetString(OneOf(t, append(plausible[v.Type().Name()], "", "?")...))
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		scramble(t, v.Elem())
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && field.Name != "Unknown" && field.Name != "Journal" {
				scramble(t, value)
			}
		}
	case reflect.Slice:
		n := Between(t, 0, 2)
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		for i := range n {
			scramble(t, v.Index(i))
		}
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range Between(t, 0, 3) {
			key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
			scramble(t, key)
			scramble(t, value)
			v.SetMapIndex(key, value)
		}
	}
}

func TestPropertyAnyStateCanBePlayed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := AnyCharacter(t)
		scramble(t, reflect.ValueOf(&c.Play).Elem())
		scramble(t, reflect.ValueOf(&c.Gear).Elem())
		if OneOf(t, false, true) {
			scramble(t, reflect.ValueOf(&c.Creation).Elem())
		}
		c.Rules = &book.House{Settings: map[book.SettingID]int{"rust": 1, "actionDrain": 1}}
		g := Play(t, c)
		sound(t, g)
		for _, test := range slices.Concat(g.Pinned(), g.Defences(book.Body)) {
			if m := g.Progress(g.Score(test).Test); m.Points < 0 || m.Points >= m.Needed {
				t.Fatalf("PP out of bounds: %+v", m)
			}
		}
		for range 15 {
			a := AnyAction(t)
			if Between(t, 0, 3) == 3 {
				verb := a.Do
				scramble(t, reflect.ValueOf(&a).Elem())
				a.Do = verb
			}
			next, entry, _ := g.Derived.Do(a, dice.Seeded(0))
			g.Derived = next
			sound(t, g)
			written(t, g.Character.WithJournal([]play.Entry{entry}))
		}
	})
}

func TestStackedHouseTraitsCannotStallTime(t *testing.T) {
	c := Hero("", "")
	c.Rules = Parse[*book.House](`{"traits":[{"id":"x","name":{"fr":"X"},"sphere":"generic","stacks":true,
		"effects":[{"kind":"endurance-speed","amount":10000},{"kind":"healing-speed","amount":1,"on":"body"}]}]}`)
	c.Creation.Traits = append(slices.Repeat(Picks("x"), 200), Picks("vitalite-defaillante")...)
	g := Play(t, c)
	g.Do(play.DoSpend, `"gauge":"endurance","points":100`)
	g.Wound(book.Body, book.Bruising, 1)
	g.Pass(play.MaxHours, play.Resting)
	Equal(t, "nothing comes back", [2]int{int(g.Points(book.Endurance)), g.Left(book.Body)[0]}, [2]int{860, 7})
}

func TestAStateFromAFileIsBroughtInLine(t *testing.T) {
	c := Ursule()
	c.Play = Parse[*play.State](`{"wounds":{"body":{"lost":{"aggravated":2}}},"statuses":["entrave","entrave","maudit"],
		"skills":{"voler":{"gained":1},"nager":{"specialities":[{"id":"","score":9}],"additional":[{"id":"","gained":9}]}},"aura":"rose"}`)
	g := Play(t, c)
	Equal(t, "lesser tracks follow", g.Left(book.Body), [4]int{6, 6, 6, 8})
	Equal(t, "Nager, incapacitated and hampered once", g.Total(`"skill":"nager"`), 12-4-4)
	g.Do(play.DoNote, `"text":"Rien"`)
	var named []string
	for _, f := range g.Findings {
		named = append(named, f.Subject.FR)
	}
	Equal(t, "unknown ids are named", named, []string{"maudit", "rose", "voler"})
	Equal(t, "and kept", slices.Sorted(maps.Keys(g.State.Skills)), []book.SkillID{"nager", "voler"})
	Equal(t, "legal", g.Legal(), true)
}
