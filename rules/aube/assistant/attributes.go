package assistant

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/explain"
)

// shape is how far from the mean an archetype wants its attributes, by rank, in tenths of a point.
var shape = [book.AttributeCount]int{32, 26, 18, 10, 2, -6, -12}

// attribute is one attribute being placed.
type attribute struct {
	id book.AttributeID
	book.Bounds
	score, want int
	// moved marks the player's own choice, and bound one that a step or a trait depends on.
	moved, bound, stuck bool
}

func (a *attribute) hunger() int { return a.want - 10*(a.score-a.Mean) }

// placeAttributes spends the attribute points. One that the player has moved is never
// lowered, and is raised only when no other can take a point.
func (t *taste) placeAttributes(v *creation.Verdict) *creation.Verdict {
	c, left := v.Choices, v.Points.Left()
	if waived(v, creation.AttributePointsLeft, creation.AttributePointsOver) {
		left = 0
	}
	untouched := c.AtMeans(v.Book) && len(c.Scores) == 0 && len(c.Steps) == 0
	var all [book.AttributeCount]attribute
	for rank, id := range t.Attributes {
		a := &all[rank]
		*a = attribute{id: id, Bounds: v.Book.Bounds(v.Race, id), want: shape[rank] + t.src.IntN(16)}
		score, placed := c.Attributes[id]
		if !placed {
			score = a.Mean
		}
		a.score, a.moved = score, score != a.Mean
		a.bound = v.Attribute(id).Bought > 0 || slices.ContainsFunc(v.Traits, func(t creation.Trait) bool { return t.At == book.Target(id) })
		if !a.moved && (untouched || !placed) {
			a.score = max(a.Min, a.Mean-3)
		}
		if !t.bears(a, a.score) {
			a.score, a.bound = t.nearestBorne(a)
		}
		left -= a.score - score
	}
	for left != 0 {
		by := min(max(left, -1), 1)
		a := neediest(all[:], by)
		if a == nil {
			break
		}
		if a.stuck = !t.bears(a, a.score+by); !a.stuck {
			a.score, left = a.score+by, left-by
		}
	}
	for i := range all {
		c = c.WithAttribute(all[i].id, all[i].score)
	}
	return judge(t.draft, c)
}

// neediest picks the attribute to move by one point up or down, or nil.
func neediest(all []attribute, by int) *attribute {
	var best *attribute
	for i := range all {
		a := &all[i]
		if next := a.score + by; a.stuck || next < a.Min || next > a.Max || a.moved && by < 0 {
			continue
		}
		if best == nil || best.moved && !a.moved || best.moved == a.moved && by*a.hunger() > by*best.hunger() {
			best = a
		}
	}
	return best
}

// bears reports whether the draft's steps and traits can stand on an attribute placed at that score.
func (t *taste) bears(a *attribute, score int) bool {
	if !a.bound {
		return true
	}
	v := judge(t.draft, t.draft.Character.Creation.WithAttribute(a.id, score))
	return first(v.Findings, func(f *explain.Finding) bool {
		return faulty(f) && (f.Code == creation.OverPotential && stepOf(v, f).Attribute == a.id ||
			f.Code == creation.PotentialTooLow && v.Choices.Traits[f.At.Index].Target == book.Target(a.id))
	}) == nil
}

// nearestBorne looks for a score that makes the draft legal. With none, a gift may yet do it.
func (t *taste) nearestBorne(a *attribute) (score int, found bool) {
	if a.moved {
		return a.score, false
	}
	for gap := 1; gap <= a.Max-a.Min; gap++ {
		for _, score := range [...]int{a.score - gap, a.score + gap} {
			if score >= a.Min && score <= a.Max && t.bears(a, score) {
				return score, true
			}
		}
	}
	return a.Mean, false
}
