package assistant

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/dice"
	"aube/rules/explain"
)

func TestAdvise(t *testing.T) {
	fighter := scores{"assaut": 6, "parade": 4}
	for _, c := range []struct {
		draft      aube.Character
		gear, want string
	}{
		{hero(fighter, nil, traits("ambidextrie")), "", "gift-unlearnt traits Deux armes"},
		{hero(scores{"riposte": 6}, steps{learn("riposte", "deux-armes")}, traits("ambidextrie")), "", ""},
		{hero(fighter, nil, traits("vision-sur-developpee")), "glaive", "gift-no-ranged-weapon traits "},
		{hero(fighter, nil, traits("vision-sur-developpee")), "couteau", ""},
		{hero(nil, nil, traits("vision-sur-developpee")), "", "gift-untrained traits Assaut"},
		{hero(nil, nil, traits("affinite-avec-le-voile affinite-avec-le-voile")), "", "gift-untrained traits Manipuler le Voile"},
		{hero(scores{book.Voile: 1}, nil, traits("harmonie-avec-le-voile")), "", ""},
		{hero(nil, nil, traits("arme-spirituelle")), "", "gift-untrained traits Assaut spirituel"},
		{hero(nil, nil, traits("reflexe-de-combat")), "", "gift-untrained traits Esquive"},
		{hero(fighter, nil, traits("instinct-de-combat chance vision-sous-developpee")), "", ""},
		{hero(scores{"eloquence": 1}, nil, traits("voix-enchanteresse")), "", ""},
		{hero(scores{"artisanat": 2}, nil, nil), "", "no-speciality scores Dextérité"},
		{hero(nil, steps{raise("grands-travaux")}, nil), "", "no-speciality pps Force"},
		{hero(scores{"artisanat": 3}, steps{specialise("artisanat", "sculpture")}, nil), "", ""},
		{hero(scores{"riposte": 6}, nil, nil), "arc-simple", "weapon-untrained gear Assaut"},
		{hero(scores{"riposte": 6}, nil, nil), "glaive ecu cuir-bouilli", "weapon-untrained gear Parade"},
		{hero(fighter, steps{specialise("assaut", "hache")}, nil), "glaive", "speciality-unarmed specialities Hache"},
		{hero(fighter, steps{specialise("assaut", "poing"), specialise("parade", "bouclier")}, nil), "ecu", ""},
	} {
		c.draft.Gear = holding(c.gear)
		d, got := c.draft.Derive(), ""
		for _, f := range Advise(d) {
			got += fmt.Sprint(f.Code, " ", f.At.Area, " ", f.Other.FR)
			if mended, ok := d.Mend(&f); f.Severity != explain.Advice || !ok || len(Advise(mended.Derive())) > 0 && len(c.draft.Creation.Traits) < 2 {
				t.Errorf("%+v does not point at the choice", f)
			}
		}
		if got != c.want {
			t.Errorf("%+v with %q: got %q, want %q", c.draft.Creation, c.gear, got, c.want)
		}
	}
}

// The chances are those of the table in "Déterminer les chances de succès".
func TestGain(t *testing.T) {
	u := ursule().Derive().Verdict
	bowman := hero(scores{"assaut": 6, "artisanat": 3}, nil, nil).Creation.WithAttribute(book.Dexterite, 9)
	archer := creation.Check(u.Book, bowman)
	for _, c := range []struct {
		v    *creation.Verdict
		step creation.Step
		want string
	}{
		{u, raise("escalade"), "Dextérité Escalade 7: 71 78"},                                   // 13, then 14
		{u, grow(book.Force), "Force Assaut (Glaive) 10: 78 86"},                                // 17, then 18
		{u, learn("esquive", "lieu-exigu"), "Dextérité Lieu exigu 4: 0 78"},                     // 10 + 5 − 4
		{archer, specialise("assaut", "arc-simple"), "Dextérité Assaut (Arc simple) 10: 65 71"}, // 15, then 16
		{archer, specialise("artisanat", "sculpture"), "Dextérité Artisanat (Sculpture) 7: 0 71"},
		{u, raise("voler"), ""},
		{u, grow("taille"), ""},
	} {
		got := ""
		if g, ok := Gain(c.v, c.v.TryStep(c.step).Next, c.step); ok {
			got = fmt.Sprintf("%s %s %d: %d %d", g.Attribute.FR, g.Roll.FR, g.Difficulty, g.Before, g.After)
		}
		if got != c.want {
			t.Errorf("%+v: got %q, want %q", c.step, got, c.want)
		}
	}
}

func TestEveryPurchaseShowsAGain(t *testing.T) {
	v := built(t, nil, &Archetypes[0], book.Hero, "geant", 1).Derive().Verdict
	var all steps
	for _, s := range v.Skills {
		all = append(all, raise(s.ID))
	}
	for _, a := range book.Attributes.All {
		all = append(all, grow(a.ID))
	}
	for _, step := range all {
		if g, ok := Gain(v, v.TryStep(step).Next, step); !ok || g.After <= g.Before {
			t.Errorf("%+v: %+v", step, g)
		}
	}
}

func TestBalance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src := dice.Seeded(rapid.Uint64().Draw(t, "seed"))
		c, legal := wild(src, nil)
		left := rapid.IntRange(-12, 12).Draw(t, "left")
		if !legal {
			c = ursule()
		}
		c.Rules = &book.House{PPS: map[book.Nature]int{c.Creation.Nature: book.Standard().PPS(c.Creation.Nature) + left}}
		d := c.Derive()
		ways, seen := Balance(d), map[string]bool{}
		// Science infuse can take nearly every PPS, and Balance does not give up a gift that a step stands on.
		leaning := d.Having(book.Living, book.AllInnate) != nil
		if left == 0 && ways != nil || left != 0 && len(ways) < 2 && !leaning {
			t.Fatalf("%d ways for %d PPS in %+v", len(ways), left, c.Creation)
		}
		for _, w := range ways {
			sum := 0
			for _, change := range w.Changes {
				sum += change.Cost
			}
			key := fmt.Sprint(w.Creation)
			if found := creation.Check(d.Book, w.Creation).Findings; !found.Legal() || sum != left || seen[key] {
				t.Fatalf("%+v: %+v", w.Changes, found)
			}
			seen[key] = true
		}
	})
}

func TestBalanceOffersTheSimplestFirstAndKeepsTheSoul(t *testing.T) {
	for left, want := range map[int]int{3: 1, -3: 1, 6: 1, 1: 2} {
		c := ursule()
		c.Rules = &book.House{PPS: map[book.Nature]int{book.Hero: 40 + left}}
		if ways := Balance(c.Derive()); len(ways) != Ways || len(ways[0].Changes) != want {
			t.Errorf("%d PPS: %+v", left, ways)
		}
	}
	c := ursule()
	c.Creation = c.Creation.WithTrait(creation.Pick{ID: "isolationnisme", Inherited: true})
	ways := Balance(c.Derive())
	if len(ways) == 0 || slices.ContainsFunc(ways, func(w Way) bool {
		return slices.ContainsFunc(w.Changes, func(c Change) bool { return c.Name.FR == "Isolationnisme" })
	}) {
		t.Errorf("got %+v", ways)
	}
}
