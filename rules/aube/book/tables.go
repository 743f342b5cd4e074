package book

import "aube/rules/journal"

// chances is indexed by score − difficulty + 10.
var chances = [...]int{2, 5, 14, 22, 29, 35, 40, 44, 47, 49, 50, 51, 53, 56, 60, 65, 71, 78, 86, 95, 98}

// ChanceSpread is the difference past which the chance no longer changes.
const ChanceSpread = 10

// Chance gives the percent chance of success for a score that beats the difficulty by lead.
func Chance(lead int) int { return chances[min(max(lead, -ChanceSpread), ChanceSpread)+ChanceSpread] }

// Outcome is what a throw of the d100 means.
type Outcome = journal.Outcome

// The four outcomes.
const (
	CriticalSuccess = journal.CriticalSuccess
	Success         = journal.Success
	Failure         = journal.Failure
	CriticalFailure = journal.CriticalFailure
)

// Outcomes names them, best first.
var Outcomes = shelve([]Entry[Outcome]{
	named(CriticalSuccess, "Réussite critique", "Critical success"),
	named(Success, "Réussite", "Success"),
	named(Failure, "Échec", "Failure"),
	named(CriticalFailure, "Échec critique", "Critical failure"),
})

func named[ID ~string](id ID, fr, en string) Entry[ID] { return Entry[ID]{ID: id, Name: tr(fr, en)} }

// Odds cuts the d100 in four: up to Critical, up to Chance, below Fumble, and the rest.
type Odds struct{ Critical, Chance, Fumble int }

// OddsOf gives the critical ranges that go with a chance.
func OddsOf(chance int) Odds {
	critical := max(chance/10, 1)
	return Odds{Critical: critical, Chance: chance, Fumble: 91 + critical}
}

// Judge reads a throw of the d100.
func (o Odds) Judge(die int) Outcome {
	switch {
	case die <= o.Critical:
		return CriticalSuccess
	case die <= o.Chance:
		return Success
	case die < o.Fumble:
		return Failure
	}
	return CriticalFailure
}

// Ease is how a bare skill compares with what it faces.
type Ease string

// The three degrees of ease.
const (
	Easy   Ease = "easy"
	Medium Ease = "medium"
	Hard   Ease = "hard"
)

// Eases names them.
var Eases = shelve([]Entry[Ease]{named(Easy, "Facile", "Easy"), named(Medium, "Moyen", "Medium"), named(Hard, "Difficile", "Hard")})

// EaseOf compares a bare skill with a difficulty or with an opponent's bare skill.
func EaseOf(skill, against int) Ease {
	switch {
	case skill > against:
		return Easy
	case skill == against:
		return Medium
	}
	return Hard
}

// Progress gives the PP that an outcome earns.
func Progress(o Outcome, e Ease) int {
	return [4][3]int{{1, 4, 8}, {0, 2, 4}, {0, 0, 1}, {0, 1, 2}}[Outcomes.Index(o)][Eases.Index(e)]
}

// Threshold gives the PP that take a skill from level to the next.
func Threshold(level int) int { return (level+1)*level*100 + 100 }

// RecoveryRate gives the hits healed each period: the race picks the row, the individual the column.
func RecoveryRate(score int, race Bounds) int {
	row := (race.Mean + 9) / 10
	switch {
	case score < race.Mean:
		return max(row-1, 1)
	case score > race.Mean:
		return row + 1
	}
	return row
}

// OffensiveUA gives the time that a soul's offensive takes.
func OffensiveUA(volonte int) int {
	ua := 10
	for _, step := range [...]int{5, 8, 10, 12, 13, 15, 17, 18, 19} {
		if volonte >= step {
			ua--
		}
	}
	return ua
}
