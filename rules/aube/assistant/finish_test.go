package assistant

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/dice"
	"aube/rules/explain"
)

func TestArchetypesNameOnlyWhatTheBookHas(t *testing.T) {
	b := book.Standard()
	for _, a := range Archetypes {
		check := func(what any, ok bool) {
			if !ok {
				t.Errorf("%s: %v", a.ID, what)
			}
		}
		check("texts", a.Name.FR != "" && a.Name.EN != "" && a.About.FR != "" && a.About.EN != "")
		check("attributes", len(slices.Compact(slices.Sorted(slices.Values(a.Attributes)))) == book.AttributeCount)
		check("skills", len(slices.Compact(slices.Sorted(slices.Values(a.Skills)))) == len(b.Scores(book.Hero)))
		for _, id := range a.Skills {
			check(id, b.Skills.Get(id) != nil)
		}
		for id, list := range a.Specialities {
			for _, in := range list {
				check(in, slices.ContainsFunc(b.Specialities(b.Skills.Get(id)), func(e book.Entry[book.SpecialityID]) bool { return e.ID == in }))
			}
		}
		for _, id := range a.Additional {
			check(id, slices.ContainsFunc(a.Skills, func(s book.SkillID) bool { return b.Skills.Get(s).FindAdditional(id) != nil }))
		}
		for i, id := range slices.Concat(a.Gifts, a.Handicaps) {
			check(id, b.Traits.Get(id) != nil && b.Traits.Get(id).Handicap == (i >= len(a.Gifts)))
		}
		for _, id := range slices.Concat(a.Kits...) {
			check(id, b.Weapons.Get(id) != nil || b.Armours.Get(id) != nil)
		}
	}
}

func TestEveryBuildIsLegalAndWastesNothing(t *testing.T) {
	for i := range Archetypes {
		a := &Archetypes[i]
		for _, nature := range book.Natures.All {
			for _, race := range book.Standard().Races.All {
				for seed := range uint64(6) {
					d := built(t, nil, a, nature.ID, race.ID, seed).Derive()
					where := fmt.Sprint(a.ID, " ", nature.ID, " ", race.ID, " ", seed)
					if found := append(d.Findings, Advise(d)...); len(found) > 0 || len(Savings(d.Verdict)) > 0 {
						t.Fatalf("%s: %+v, savings %+v", where, found, Savings(d.Verdict))
					}
					if main := d.Skill(a.Skills[0]); main.Placed != 6 || main.Best() < 7 || Nearest(d) != a {
						t.Errorf("%s: %s at %d, taken for %s", where, main.ID, main.Best(), Nearest(d).ID)
					}
					if nature.ID == book.Hero && (len(d.Gear.Held) == 0 || len(d.Traits) == 0) {
						t.Errorf("%s: gear %+v, traits %+v", where, d.Gear, d.Traits)
					}
				}
			}
		}
	}
}

func TestRandomIsVariedAndRepeatable(t *testing.T) {
	const draws = 200
	sheets, names, kinds := map[string]bool{}, map[string]bool{}, map[ArchetypeID]bool{}
	for seed := range uint64(draws) {
		c, obstacle := Random(nil, book.Hero, book.Humain, dice.Seeded(seed))
		again, _ := Random(nil, book.Hero, book.Humain, dice.Seeded(seed))
		name := Name(dice.Seeded(seed))
		if obstacle != nil || !reflect.DeepEqual(c, again) || name != Name(dice.Seeded(seed)) {
			t.Fatalf("seed %d: %+v, or two results", seed, obstacle)
		}
		sheets[fmt.Sprint(c.Creation)], names[name], kinds[Nearest(c.Derive()).ID] = true, true, true
		if centaur, _ := Random(nil, book.Hero, "centaure", dice.Seeded(seed)); centaur.Derive().Skill(riding).Trained() {
			t.Errorf("seed %d: a centaur rides", seed)
		}
	}
	if len(sheets) < draws*95/100 || len(names) < draws*90/100 || len(kinds) != len(Archetypes) {
		t.Errorf("%d sheets, %d names, %d archetypes", len(sheets), len(names), len(kinds))
	}
}

func someHouse(t *rapid.T) *book.House {
	h := &book.House{
		PPS:      map[book.Nature]int{book.Hero: rapid.IntRange(0, 300).Draw(t, "pps")},
		Scores:   map[book.Nature][]int{book.Hero: rapid.SliceOfN(rapid.IntRange(1, 6), 0, 24).Draw(t, "scores")},
		Settings: map[book.SettingID]int{},
	}
	for _, s := range []struct {
		setting   book.Setting
		low, high int
	}{
		{book.SkillCap, 6, 14}, {book.AttributeCost, 1, 12}, {book.SkillCost, 1, 7}, {book.AdditionalCost, 1, 6}, {book.AdditionalRankCost, 1, 6},
		{book.HandicapCap, 8, 40}, {book.NonInnateScores, 0, 3}, {book.HeroAttributePoints, 0, 21}, {book.PotentialMargin, 0, 5}, {book.Hands, 1, 4},
	} {
		id := book.Settings[s.setting].ID
		h.Settings[id] = rapid.IntRange(s.low, s.high).Draw(t, string(id))
	}
	return h
}

func TestBuildUnderHouseRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := someHouse(t)
		a := &Archetypes[rapid.IntRange(0, len(Archetypes)-1).Draw(t, "archetype")]
		if d := built(t, h, a, book.Hero, book.Humain, 1).Derive(); !d.Legal() || h.Check() != nil {
			t.Fatalf("%+v %+v", d.Findings, h.Check())
		}
	})
	rich := &book.House{PPS: map[book.Nature]int{book.Hero: book.MaxPoints}}
	for _, h := range []*book.House{crowded(), rich} {
		for i := range Archetypes {
			if d := built(t, h, &Archetypes[i], book.Hero, "minotaure", 1).Derive(); !d.Legal() || h.Check() != nil {
				t.Fatalf("%+v %+v", d.Findings, h.Check())
			}
		}
	}
}

// wild makes a legal character by tapping at random, as no archetype would.
func wild(src dice.Source, rules *book.House) (aube.Character, bool) {
	b := rules.Book()
	v := creation.Check(b, creation.New(b, dice.Pick(src, book.Natures.All).ID, dice.Pick(src, b.Races.All).ID))
	take := func(o creation.Offer) {
		if o.Refusal == nil && o.Warning == nil {
			v = o.Next
		}
	}
	for n := 0; n < 10 || v.Points.Left() > 0 && n < 500; n++ {
		a, by := dice.Pick(src, book.Attributes.All).ID, 1
		if n < 6 {
			by = -1
		}
		take(v.Try(creation.AreaAttributes, v.Choices.WithAttribute(a, v.Choices.Attributes[a]+by)))
	}
	own := []book.Skill{dice.Pick(src, b.Skills.All)}
	for len(v.Unplaced) > 0 {
		if s := dice.Pick(src, b.Skills.All); v.Choices.Scores[s.ID] == 0 {
			take(v.Try(creation.AreaScores, v.Choices.WithScore(s.ID, v.Unplaced[0])))
			own = append(own, s)
		}
	}
	for n := 0; n < 300 && (n < 40 || v.PPS.Left() != 0); n++ {
		s := dice.Pick(src, own[:min(1+src.IntN(12), len(own))])
		switch kind, trait := src.IntN(10), dice.Pick(src, b.Traits.All); {
		case kind < 3:
			take(v.TryStep(raise(s.ID)))
		case kind < 6 && len(s.Specialities) > 0:
			take(v.TryStep(specialise(s.ID, dice.Pick(src, b.Specialities(&s)[:2]).ID)))
		case kind == 6 && len(s.Additional) > 0:
			take(v.TryStep(learn(s.ID, dice.Pick(src, s.Additional).ID)))
		case kind == 7 && src.IntN(3) == 0:
			take(v.TryStep(grow(dice.Pick(src, book.Attributes.All).ID)))
		case kind > 7 && trait.Target != "":
			take(v.TryTrait(creation.Pick{ID: trait.ID, Target: dice.Pick(src, b.Targets(trait.Target)).ID}))
		case kind > 7:
			take(v.TryTrait(creation.Pick{ID: trait.ID}))
		}
	}
	return aube.Character{Creation: v.Choices, Rules: rules}, v.Findings.Legal()
}

func TestAnyPartOfALegalCharacterCanBeFinished(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src := dice.Seeded(rapid.Uint64().Draw(t, "seed"))
		var rules *book.House
		if rapid.Bool().Draw(t, "house") {
			rules = someHouse(t)
		}
		whole, legal := wild(src, rules)
		if !legal || src.IntN(4) == 0 {
			whole, _ = Random(nil, book.Hero, book.Humain, src)
		}
		for range 8 {
			draft, c := whole, &whole.Creation
			drop := func() func() bool { rate := src.IntN(5); return func() bool { return src.IntN(4) < rate } }
			dropScore, dropStep, dropTrait := drop(), drop(), drop()
			draft.Creation.Scores = maps.Clone(c.Scores)
			for _, id := range slices.Sorted(maps.Keys(c.Scores)) {
				if dropScore() {
					delete(draft.Creation.Scores, id)
				}
			}
			draft.Creation.Steps = c.Steps[:src.IntN(len(c.Steps)+1)]
			if src.IntN(2) == 0 {
				draft.Creation.Steps = slices.DeleteFunc(slices.Clone(c.Steps), func(creation.Step) bool { return dropStep() })
			}
			draft.Creation.Traits = slices.DeleteFunc(slices.Clone(c.Traits), func(creation.Pick) bool { return dropTrait() })
			dropAttribute := drop()
			draft.Creation.Attributes = maps.Clone(c.Attributes)
			for _, a := range book.Attributes.All {
				if dropAttribute() {
					delete(draft.Creation.Attributes, a.ID)
				}
			}
			finished(t, draft)
		}
	})
}

func TestFinishLeavesACompleteCharacterAlone(t *testing.T) {
	if d := finished(t, ursule()); !reflect.DeepEqual(d.Character, ursule()) {
		t.Errorf("got %+v", d.Character)
	}
}

func TestFinishRaisesAMovedAttributeLast(t *testing.T) {
	draft := hero(nil, nil, nil)
	draft.Creation = draft.Creation.WithAttribute(book.Force, 5).WithAttribute(book.Intellect, 8)
	if got := finished(t, draft).Character.Creation.Attributes; got[book.Force] != 5 || got[book.Intellect] != 8 {
		t.Errorf("got %v", got)
	}
	// Six attributes at 6 and the seventh at its maximum of 10 make 46 of the 56 points.
	for _, a := range book.Attributes.All[1:] {
		draft.Creation = draft.Creation.WithAttribute(a.ID, 6)
	}
	draft.Creation = draft.Creation.WithAttribute(book.Force, 7)
	if got := finished(t, draft).Character.Creation.Attributes; got[book.Force] != 10 {
		t.Errorf("got %v", got)
	}
	// An ordinary person's 10 is paid for by the attributes still at the mean.
	draft = hero(nil, nil, nil)
	draft.Creation = draft.Creation.WithNature(book.Ordinary).WithAttribute(book.Force, 10)
	finished(t, draft)
}

func TestFinishCuresWhatFurtherChoicesCan(t *testing.T) {
	strong := hero(nil, steps{grow(book.Force)}, nil)
	strong.Creation = strong.Creation.WithAttribute(book.Force, 10)
	for name, draft := range map[string]aube.Character{
		"magic handicap, no Voile":        hero(nil, nil, traits("desharmonie-avec-le-voile")),
		"magic handicap, master is taken": hero(scores{"survie": 6}, nil, traits("desharmonie-avec-le-voile")),
		"additional skill, no score":      hero(nil, steps{learn("escalade", "chute-controlee"), learn("esquive", "croc-en-jambe")}, nil),
		"speciality, no score":            hero(nil, times(2, specialise("artisanat", "sculpture")), nil),
		"speciality, score too low":       hero(scores{"artisanat": 1}, steps{specialise("artisanat", "sculpture")}, nil),
		"debt that takes every handicap":  hero(nil, nil, traits("invulnerabilite nyctalopie")),
		"over the cap":                    hero(scores{"assaut": 6}, times(6, raise("assaut")), nil),
		"over the potential":              strong,
		"potential under the mean":        hero(nil, nil, picks{{ID: "potentiel-maudit", Target: "force"}}),
		"nothing innate":                  hero(nil, steps{raise("nager")}, traits("sciences-hermetiques")),
		"starred additional skill":        hero(nil, steps{learn("assaut", "botte-simple")}, nil),
	} {
		t.Run(name, func(t *testing.T) { finished(t, draft) })
	}
}

func TestFinishFollowsThePlayer(t *testing.T) {
	d := finished(t, hero(scores{"assaut": 6}, times(2, specialise("assaut", "trident")), nil))
	if len(d.Gear.Held) == 0 || d.Gear.Held[0].ID != "trident" || d.Skill("assaut").Best() <= 8 {
		t.Errorf("gear %+v, assaut %+v", d.Gear, d.Skill("assaut").Specialised)
	}
	draft := hero(nil, nil, nil)
	draft.Gear = holding("arc-simple")
	if d = finished(t, draft); d.Skill("assaut").Speciality("arc-simple") == nil || d.Attribute(book.Dexterite).Score < 9 {
		t.Errorf("an archer has %+v", d.Character.Creation)
	}
	if d = finished(t, hero(nil, nil, picks{{ID: "affinite-avec-un-element", Target: "eau"}})); d.Skill(book.Voile).Speciality("eau") == nil {
		t.Errorf("a weaver of water has %+v", d.Character.Creation)
	}
}

func TestFinishNamesTheChoiceInTheWay(t *testing.T) {
	// 40 PPS and 20 of handicaps, less 50, 5 and 4, leave 1: nothing costs 1.
	odd := hero(nil, nil, traits("invulnerabilite sommeil-leger chance incertitude obstruction-de-la-vue-spirituelle voix-agacante"))
	poor := hero(nil, nil, nil)
	poor.Rules = &book.House{PPS: map[book.Nature]int{book.Hero: 1}, Settings: map[book.SettingID]int{"handicapCap": 0}}
	for _, c := range []struct {
		draft   aube.Character
		code    explain.Code
		subject string
	}{
		{hero(nil, nil, traits("ambidextrie invulnerabilite")), TooDear, "Invulnérabilité"},
		{odd, Remainder, "Voix agaçante"},
		{poor, NoExactSpend, ""},
		{hero(nil, nil, traits("chance malchance")), creation.TraitExcluded, "Malchance"},
		{hero(scores{"survie": 6}, nil, traits("invincibilite incomprehension-du-voile")), creation.TraitNeedsSkill, "Incompréhension du Voile"},
		{hero(scores{"survie": 6, "artisanat": 6}, nil, nil), creation.TooManyNonInnate, "Survie"},
		{hero(scores{"esquive": 6}, times(5, raise("esquive")), nil), creation.SkillOverCap, "Esquive"},
		{hero(nil, steps{specialise("riposte", "arc-simple")}, nil), creation.WrongWeapon, "Riposte"},
		{hero(nil, steps{raise("voler")}, traits("ailes")), creation.UnknownID, "ailes"},
	} {
		got, f := Finish(c.draft.Derive())
		if f == nil || f.Code != c.code || f.Subject.FR != c.subject || !reflect.DeepEqual(got, c.draft) {
			t.Errorf("want %s about %q, got %+v", c.code, c.subject, f)
		}
	}
}

func TestFinishRespectsWaiversAndTheSoul(t *testing.T) {
	draft := hero(scores{"esquive": 6, "survie": 6, "artisanat": 4}, times(5, raise("esquive")), traits("chance malchance"))
	draft.Creation = draft.Creation.WithAttribute(book.Force, 12)
	for _, f := range draft.Derive().Findings {
		if f.Severity == explain.Illegal {
			draft = draft.Waive(&f)
		}
	}
	if d := finished(t, draft); len(draft.Waivers) != 4 || d.Skill("esquive").Score != 11 || d.Verdict.PPS.Left() != 0 {
		t.Errorf("%d waivers, %+v", len(draft.Waivers), d.Character.Creation)
	}
	reborn := finished(t, hero(nil, nil, traits("conviction"))).Reborn()
	if d := finished(t, reborn); !d.Character.Creation.Traits[0].Inherited {
		t.Errorf("got %+v", d.Character.Creation.Traits)
	}
}
