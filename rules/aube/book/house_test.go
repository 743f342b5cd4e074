package book

import (
	"reflect"
	"testing"
)

func TestFlatRulesMakeTheSameBook(t *testing.T) {
	nested := House{
		Skills: []Skill{{
			Entry: named[SkillID]("pister", "Pister", ""), Category: Adresse, Attributes: []AttributeID{Intellect},
			Specialities: []Speciality{{Entry: named[SpecialityID]("foret", "Forêt", "")}},
			Additional:   []Additional{{Entry: named[AdditionalID]("de-nuit", "De nuit", ""), Penalty: 2}},
		}},
		Specialities: []OwnSpeciality{{"pister", Speciality{Entry: named[SpecialityID]("neige", "Neige", "")}}},
	}
	flat := nested.Flat()
	if len(flat.Specialities) != 2 || len(flat.Additional) != 1 || len(flat.Skills[0].Specialities)+len(flat.Skills[0].Additional) != 0 {
		t.Errorf("not flat: %+v", flat)
	}
	if len(nested.Skills[0].Specialities) != 1 || len(nested.Specialities) != 1 {
		t.Errorf("the original changed: %+v", nested)
	}
	if got, want := flat.Book().Skills.Get("pister"), nested.Book().Skills.Get("pister"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTraitsRuleEachOtherOutByNameOrSubject(t *testing.T) {
	b := (&House{Traits: []Trait{{Entry: named[TraitID]("fataliste", "Fataliste", ""), Excludes: []TraitID{"chance"}}}}).Book()
	for pair, want := range map[[2]TraitID]bool{
		{"fataliste", "chance"}: true, {"chance", "fataliste"}: true, {"chance", "destin"}: true,
		{"chance", "chance"}: false, {"fataliste", "destin"}: false,
	} {
		if got := b.Traits.Get(pair[0]).RulesOut(b.Traits.Get(pair[1])); got != want {
			t.Errorf("%v: got %v", pair, got)
		}
	}
}
