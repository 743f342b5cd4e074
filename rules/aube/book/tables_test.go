package book_test

import (
	"fmt"
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
)

func TestChanceTable(t *testing.T) {
	for lead, want := range map[int]int{
		-99: 2, -11: 2, -10: 2, -9: 5, -8: 14, -7: 22, -6: 29, -5: 35, -4: 40, -3: 44, -2: 47, -1: 49, 0: 50,
		1: 51, 2: 53, 3: 56, 4: 60, 5: 65, 6: 71, 7: 78, 8: 86, 9: 95, 10: 98, 11: 98, 99: 98,
	} {
		Equal(t, fmt.Sprint("difference ", lead), book.Chance(lead), want)
	}
}

func TestCriticalTable(t *testing.T) {
	for _, row := range []struct{ from, to, critical, fumble int }{
		{2, 19, 1, 92}, {20, 29, 2, 93}, {30, 39, 3, 94}, {40, 49, 4, 95}, {50, 59, 5, 96}, {60, 69, 6, 97}, {70, 79, 7, 98}, {80, 89, 8, 99}, {90, 98, 9, 100},
	} {
		for chance := row.from; chance <= row.to; chance++ {
			for want, dice := range map[book.Outcome][2]int{
				book.CriticalSuccess: {1, row.critical}, book.Success: {row.critical + 1, chance},
				book.Failure: {chance + 1, row.fumble - 1}, book.CriticalFailure: {row.fumble, 100},
			} {
				for _, die := range dice {
					Equal(t, fmt.Sprintf("die %d at %d%%", die, chance), book.OddsOf(chance).Judge(die), want)
				}
			}
		}
	}
}

func TestProgressTables(t *testing.T) {
	for outcome, want := range map[book.Outcome][3]int{
		book.CriticalSuccess: {1, 4, 8}, book.Success: {0, 2, 4}, book.Failure: {0, 0, 1}, book.CriticalFailure: {0, 1, 2},
	} {
		for i, difficulty := range []int{4, 5, 6} {
			Equal(t, fmt.Sprint(outcome, " with 5 against ", difficulty), book.Progress(outcome, book.EaseOf(5, difficulty)), want[i])
		}
	}
	for level, want := range []int{100, 300, 700, 1300, 2100, 3100, 4300, 5700, 7300, 9100, 11100} {
		Equal(t, fmt.Sprint("PP at level ", level), book.Threshold(level), want)
	}
}

func TestRecoveryAndDamageFactorTables(t *testing.T) {
	for row, want := range [][3]int{{1, 1, 2}, {1, 2, 3}, {2, 3, 4}, {3, 4, 5}, {4, 5, 6}, {5, 6, 7}} {
		for mean := 10*row + 1; mean <= 10*row+10; mean++ {
			race := book.Bounds{Mean: mean}
			got := [3]int{book.RecoveryRate(mean-1, race), book.RecoveryRate(mean, race), book.RecoveryRate(mean+1, race)}
			Equal(t, fmt.Sprint("rates for a mean of ", mean), got, want)
			Equal(t, fmt.Sprint("damage factor for a mean of ", mean), book.Standard().DamageFactor(&book.Race{Bounds: map[book.AttributeID]book.Bounds{book.Force: race}}), row+1)
		}
	}
}

func TestRelativeAdjustment(t *testing.T) {
	for score, want := range map[int]int{3: -2, 4: -1, 6: -1, 7: 0, 8: 1, 10: 1, 11: 2} {
		Equal(t, fmt.Sprint("a human's ", score), book.Bounds{Min: 4, Mean: 7, Max: 10}.Adjustment(score), want)
	}
}

func TestOffensiveTable(t *testing.T) {
	for i, want := range []int{10, 10, 10, 10, 9, 9, 9, 8, 8, 7, 7, 6, 5, 5, 4, 4, 3, 2, 1, 1} {
		Equal(t, fmt.Sprint("Volonté ", i+1), book.OffensiveUA(i+1), want)
	}
}

func percents[ID ~string](paces []book.Pace[ID]) map[ID]int {
	all := map[ID]int{}
	for _, p := range paces {
		all[p.ID] = p.Percent
	}
	return all
}

func TestPaceTables(t *testing.T) {
	Equal(t, "locomotion", percents(book.Locomotions.All), map[book.LocomotionID]int{
		"ramper": 20, "reptation": 30, "nage-non-adaptee": 30, "nage-adaptee": 60, "multipede": 80, "bipede": 100, "quadrupede": 140,
		"bipede-coursier": 150, "vol-elytre": 150, "quadrupede-coursier": 180, "vol-petites-ailes": 200, "vol-grandes-ailes": 400,
	})
	Equal(t, "gaits", percents(book.Gaits.All), map[book.GaitID]int{"marche-lente": 10, "marche-prudente": 20, "marche-forcee": 30, "optimale": 100, "maximale": 125})
}

func TestRaces(t *testing.T) {
	b := book.Standard()
	// Size, damage factor, highest Force, then the attribute points of a hero and of an ordinary person.
	for id, want := range map[book.RaceID][5]int{
		"humain": {1, 1, 10, 56, 49}, "centaure": {1, 1, 10, 56, 49}, "minotaure": {2, 2, 20, 70, 63}, "geant": {5, 4, 50, 112, 105}, "cyclope": {5, 4, 50, 112, 105},
	} {
		r := b.Races.Get(id)
		Equal(t, string(id), [5]int{r.Size, b.DamageFactor(r), b.Bounds(r, book.Force).Max, b.AttributeBudget(r, book.Hero), b.AttributeBudget(r, book.Ordinary)}, want)
	}
}
