package sheet_test

import (
	"testing"

	"aube/rules/aube/aubetest"
	"aube/rules/aube/sheet"
)

func TestUnequippedLeavesOutTheWeaponItsSpecialityAndTheFist(t *testing.T) {
	s := aubetest.Ursule().Derive().Sheet
	for _, c := range []struct {
		test sheet.Test
		want int
	}{
		{sheet.Test{Skill: "assaut"}, 9 + 4},
		{sheet.Test{Skill: "assaut", Speciality: "glaive"}, 9 + 8},
		{sheet.Test{Skill: "parade"}, 9 + 3},
		{sheet.Test{Skill: "esquive"}, 10 + 5},
	} {
		if got := s.Unequipped(c.test).Total(); got != c.want {
			t.Errorf("%s %s: %d, want %d", c.test.Skill, c.test.Speciality, got, c.want)
		}
	}
}
