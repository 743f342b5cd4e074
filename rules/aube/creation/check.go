package creation

import (
	"maps"
	"slices"
	"strconv"

	"aube/rules/aube/book"
	"aube/rules/explain"
)

// Verdict is all that follows from a set of choices.
//
// A choice that breaks a rule still counts as far as it can, so that mending
// an early choice never loses a later one.
type Verdict struct {
	Profile
	Choices  Creation
	Findings explain.Findings

	// Points are the attribute points; Handicaps and SoulGifts are the two caps.
	Points, PPS, Handicaps, SoulGifts Budget
	// Unplaced lists the scores still to distribute, highest first.
	Unplaced []int
	// StepCosts gives the price of each of Choices.Steps.
	StepCosts []int
}

// Budget is something to spend, or a cap to stay under.
type Budget struct{ Total, Spent int }

// Left is what remains: negative once overspent.
func (b Budget) Left() int { return b.Total - b.Spent }

// Check derives the profile and judges every choice.
func Check(b *book.Book, c Creation) *Verdict {
	v := &Verdict{Choices: c, Profile: Profile{Book: b, Race: raceOf(b, c.Race)}}
	nature := v.checkIdentity()
	v.PPS.Total = b.PPS(nature)
	v.checkAttributes(nature)
	v.checkScores(nature)
	// Traits come before steps since they move potentials and open skills, whatever the order of clicks.
	v.checkTraits()
	v.checkSteps()
	v.checkTraitNeeds()
	v.checkBalance()
	return v
}

// note records a finding, illegal unless it says otherwise.
func (v *Verdict) note(code explain.Code, at explain.Place, section string, f explain.Finding) {
	f.Code, f.At, f.Section = code, at, section
	if f.Severity == "" {
		f.Severity = explain.Illegal
	}
	v.Findings = append(v.Findings, f)
}

func (v *Verdict) unknown(at explain.Place, id string) {
	v.note(UnknownID, at, "", explain.Finding{Subject: explain.Plain(id)})
}

func place(area explain.Area, key string) explain.Place { return explain.Place{Area: area, Key: key} }

// AttributePlace is where the findings about one placed attribute stand.
func AttributePlace(a book.AttributeID) explain.Place {
	return place(AreaAttributes, "attribute/"+string(a))
}

// ScorePlace is where the findings about one distributed score stand.
func ScorePlace(s book.SkillID) explain.Place { return place(AreaScores, "score/"+string(s)) }

func (v *Verdict) checkIdentity() book.Nature {
	c := v.Choices
	if v.Book.Races.Get(c.Race) == nil {
		v.unknown(place(AreaIdentity, "race"), string(c.Race))
	}
	if book.Natures.Get(c.Nature) == nil {
		v.unknown(place(AreaIdentity, "nature"), string(c.Nature))
		return book.Hero
	}
	return c.Nature
}

// maxPlaced keeps the sum of the attributes from overflowing, whatever a file holds.
const maxPlaced = book.MaxPoints * book.MaxSize

func (v *Verdict) checkAttributes(nature book.Nature) {
	const section = book.SectionAttributes
	v.Points.Total = v.Book.AttributeBudget(v.Race, nature)
	known := 0
	for i := range book.Attributes.All {
		a := &book.Attributes.All[i]
		bounds := v.Book.Bounds(v.Race, a.ID)
		score, placed := v.Choices.Attributes[a.ID]
		switch known++; {
		case !placed:
			score, known = bounds.Mean, known-1
			v.note(AttributeMissing, AttributePlace(a.ID), section, explain.Finding{Severity: explain.Incomplete, Subject: a.Name, Required: score})
		case score < bounds.Min:
			v.note(AttributeTooLow, AttributePlace(a.ID), section, explain.Finding{Subject: a.Name, Other: v.Race.Name, Required: bounds.Min, Actual: score})
		case score > bounds.Max:
			v.note(AttributeTooHigh, AttributePlace(a.ID), section, explain.Finding{Subject: a.Name, Other: v.Race.Name, Required: bounds.Max, Actual: score})
		}
		v.Points.Spent += min(max(score, -maxPlaced), maxPlaced)
		score = min(max(score, 1), book.MaxPoints)
		base := min(bounds.Max, score+v.Book.Value(book.PotentialMargin))
		v.Attributes[i] = Attribute{Placed: score, Score: score, BasePotential: base, Potential: base}
	}
	if known < len(v.Choices.Attributes) {
		for _, id := range unlisted(v.Choices.Attributes, &book.Attributes) {
			v.unknown(AttributePlace(id), string(id))
		}
	}
	sum := explain.Finding{Required: v.Points.Total, Actual: v.Points.Spent}
	if v.Points.Left() < 0 {
		v.note(AttributePointsOver, place(AreaAttributes, "points"), section, sum)
	} else if v.Points.Left() > 0 {
		sum.Severity = explain.Incomplete
		v.note(AttributePointsLeft, place(AreaAttributes, "points"), section, sum)
	}
}

func unlisted[ID ~string, T book.Listed[ID]](values map[ID]int, shelf *book.Shelf[ID, T]) []ID {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(values)), func(id ID) bool { return shelf.Index(id) >= 0 })
}

func (v *Verdict) checkScores(nature book.Nature) {
	pool := v.Book.Scores(nature)
	v.Unplaced = slices.Clone(pool)
	v.Skills = make([]Skill, len(v.Book.Skills.All))
	known := 0
	var taught []*Skill
	for i := range v.Skills {
		s := &v.Skills[i]
		s.Skill = &v.Book.Skills.All[i]
		score, placed := v.Choices.Scores[s.ID]
		if placed {
			known++
		}
		if score == 0 {
			continue
		}
		s.Placed = min(max(score, 0), book.MaxPoints)
		s.Score = s.Placed
		if at := slices.Index(v.Unplaced, score); at >= 0 {
			v.Unplaced = slices.Delete(v.Unplaced, at, at+1)
		} else {
			offered := len(pool) - len(slices.DeleteFunc(slices.Clone(pool), func(n int) bool { return n == score }))
			v.note(ScoreUnavailable, ScorePlace(s.ID), book.SectionScores, explain.Finding{Subject: s.Name, Other: explain.Plain(strconv.Itoa(score)), Required: offered, Actual: score})
		}
		if s.Taught {
			taught = append(taught, s)
		}
	}
	if limit := v.Book.Value(book.NonInnateScores); len(taught) > limit {
		for _, s := range taught[limit:] {
			v.note(TooManyNonInnate, ScorePlace(s.ID), book.SectionNonInnate, explain.Finding{Subject: s.Name, Other: taught[0].Name, Required: limit, Actual: len(taught)})
		}
	}
	if known < len(v.Choices.Scores) {
		for _, id := range unlisted(v.Choices.Scores, &v.Book.Skills) {
			v.unknown(ScorePlace(id), string(id))
		}
	}
	if len(v.Unplaced) > 0 {
		v.note(ScoresLeft, place(AreaScores, "scores"), book.SectionScores, explain.Finding{Severity: explain.Incomplete, Required: len(pool), Actual: len(pool) - len(v.Unplaced)})
	}
}

// checkBalance lets a draft run into debt for as long as handicaps could still pay it back.
func (v *Verdict) checkBalance() {
	at, left := place(AreaPPS, "balance"), v.PPS.Left()
	switch room := max(v.Handicaps.Left(), 0); {
	case left > 0:
		v.note(PPSLeft, at, book.SectionPPS, explain.Finding{Severity: explain.Incomplete, Actual: left})
	case -left > room:
		v.note(PPSOutOfReach, at, book.SectionPPS, explain.Finding{Required: room, Actual: -left})
	case left < 0:
		v.note(PPSOverspent, at, book.SectionPPS, explain.Finding{Severity: explain.Incomplete, Actual: -left})
	}
}
