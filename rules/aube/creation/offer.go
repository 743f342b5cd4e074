package creation

import (
	"slices"
	"strings"

	"aube/rules/aube/book"
	"aube/rules/explain"
	"aube/rules/kept"
)

// Offer is what one change would do, seen before it is made.
type Offer struct {
	Next *Verdict
	// Cost is what it takes from the PPS left: negative for a handicap.
	Cost int
	// Refusal is the rule that it would break, and Warning what it would waste; either may be nil.
	Refusal, Warning *explain.Finding
}

// stage orders the areas: a change is only held to its own stage, so an early
// choice is never refused because of a later one.
func stage(area explain.Area) int {
	switch area {
	case AreaIdentity:
		return 0
	case AreaAttributes:
		return 1
	case AreaScores:
		return 2
	}
	return 3
}

// Try judges a change made in one area.
func (v *Verdict) Try(area explain.Area, next Creation) Offer {
	o := Offer{Next: Check(v.Book, next)}
	o.Cost = v.PPS.Left() - o.Next.PPS.Left()
	for i := range o.Next.Findings {
		f := &o.Next.Findings[i]
		if stage(f.At.Area) != stage(area) || f.Severity == explain.Incomplete || !v.worsenedBy(o.Next, f) {
			continue
		}
		if f.Severity == explain.Illegal && o.Refusal == nil {
			o.Refusal = f
		} else if f.Severity == explain.Advice && o.Warning == nil {
			o.Warning = f
		}
	}
	return o
}

// TryStep judges one more step.
func (v *Verdict) TryStep(s Step) Offer { return v.Try(AreaPPS, v.Choices.WithStep(s)) }

// TryTrait judges one more pick.
func (v *Verdict) TryTrait(p Pick) Offer { return v.Try(AreaTraits, v.Choices.WithTrait(p)) }

// worsenedBy reports whether f, found in next, is new or further from its limit than it was.
func (v *Verdict) worsenedBy(next *Verdict, f *explain.Finding) bool {
	if next.Findings.Count(f) > v.Findings.Count(f) {
		return true
	}
	gap := func(f *explain.Finding) int { return max(f.Actual-f.Required, f.Required-f.Actual) }
	for i := range v.Findings {
		if old := &v.Findings[i]; old.Code == f.Code && old.At.Key == f.At.Key && gap(old) >= gap(f) {
			return false
		}
	}
	return true
}

// Mend returns the smallest change that removes a finding, if the finding is about one choice.
func (v *Verdict) Mend(f *explain.Finding) (Creation, bool) {
	c := v.Choices
	_, id, _ := strings.Cut(f.At.Key, "/")
	switch f.Code {
	case AttributePointsLeft, ScoresLeft, PPSLeft, PPSOverspent, PPSOutOfReach:
		return c, false
	case AttributePointsOver:
		return v.withinPoints(), true
	}
	switch area := f.At.Area; {
	case area == AreaIdentity && f.At.Key == "race":
		c.Race = book.Humain
	case area == AreaIdentity:
		c.Nature = book.Hero
	case area == AreaAttributes && f.Code == UnknownID:
		c.Attributes = kept.Unset(c.Attributes, book.AttributeID(id))
	case area == AreaAttributes:
		c = c.WithAttribute(book.AttributeID(id), f.Required)
	case area == AreaScores:
		c = c.WithScore(book.SkillID(id), 0)
	case area == AreaTraits:
		c.Traits = kept.Remove(c.Traits, f.At.Index)
	case area == AreaSpecialities || area == AreaPPS:
		c.Steps = kept.Remove(c.Steps, f.At.Index)
	default:
		return c, false
	}
	return c, true
}

// withinPoints brings the attributes within the race's bounds, then takes each
// point still in excess from the attribute that stands furthest above its mean.
func (v *Verdict) withinPoints() Creation {
	var leads [book.AttributeCount]int
	excess := -v.Points.Total
	for i, a := range book.Attributes.All {
		bounds := v.Book.Bounds(v.Race, a.ID)
		score := min(max(v.Attributes[i].Placed, bounds.Min), bounds.Max)
		leads[i], excess = score-bounds.Mean, excess+score
	}
	for range excess {
		leads[slices.Index(leads[:], slices.Max(leads[:]))]--
	}
	c := v.Choices
	for i, a := range book.Attributes.All {
		c = c.WithAttribute(a.ID, v.Book.Bounds(v.Race, a.ID).Mean+leads[i])
	}
	return c
}
