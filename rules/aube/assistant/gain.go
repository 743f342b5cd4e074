package assistant

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/aube/sheet"
)

// Improvement is what a step does to one roll: attribute and skill alone, with no gear or traits.
type Improvement struct {
	// Roll names the skill, speciality or additional skill, and Attribute what it is rolled with.
	Roll, Attribute book.Text
	Difficulty      int
	// Before and After are percent chances. Before is 0 for a roll that could not be made.
	Before, After int
}

// The reference difficulties are the rulebook's 4, 7 and 10, and so on by threes. The chance
// hardly moves between equals and not at all past a lead of 10, so the one shown is the
// easiest that the character leads by telling at most.
const (
	easiest = 4
	rung    = 3
	telling = 8
)

// Gain tells what a step does to the chance of success; after is before with that step taken.
// An attribute is shown on the best skill rolled with it. It is false for a step that names nothing known.
func Gain(before, after *creation.Verdict, step creation.Step) (Improvement, bool) {
	test, ok := rollOf(after, step)
	if !ok {
		return Improvement{}, false
	}
	name, now, _ := bare(after, test)
	gain := Improvement{Roll: name, Attribute: book.Attributes.Name(test.Attribute), Difficulty: easiest}
	if over := now - telling - easiest; over > 0 {
		gain.Difficulty += (over + rung - 1) / rung * rung
	}
	gain.After = book.Chance(now - gain.Difficulty)
	if _, was, possible := bare(before, test); possible {
		gain.Before = book.Chance(was - gain.Difficulty)
	}
	return gain, true
}

// rollOf picks the roll on which a step shows.
func rollOf(v *creation.Verdict, step creation.Step) (sheet.Test, bool) {
	if step.Do == creation.RaiseAttribute {
		var best *creation.Skill
		for i := range v.Skills {
			s := &v.Skills[i]
			usable := s.Score > 0 || !s.Taught
			if usable && s.Practice != step.Attribute && slices.Contains(s.Attributes, step.Attribute) && (best == nil || s.Best() > best.Best()) {
				best = s
			}
		}
		if best == nil {
			return sheet.Test{}, false
		}
		test := sheet.Test{Skill: best.ID, Attribute: step.Attribute}
		for _, sp := range best.Specialised {
			if sp.Score == best.Best() && (best.Move != book.Assault || usualAttribute(v, best, sp.ID) == step.Attribute) {
				test.Speciality = sp.ID
			}
		}
		return test, true
	}
	s := v.Skill(step.Skill)
	if s == nil {
		return sheet.Test{}, false
	}
	test, known := sheet.Test{Skill: s.ID}, step.Do == creation.RaiseSkill
	switch step.Do {
	case creation.Specialise:
		test.Speciality = v.Book.SpecialityKey(s.Skill, step.Speciality)
		known = s.Speciality(test.Speciality) != nil
	case creation.RaiseAdditional:
		test.Additional, known = step.Additional, s.Knows(step.Additional) != nil
	}
	test.Attribute = usualAttribute(v, s, test.Speciality)
	return test, known
}

// usualAttribute asks the sheet, with the speciality's weapon in hand.
func usualAttribute(v *creation.Verdict, s *creation.Skill, in book.SpecialityID) book.AttributeID {
	var g gear.Gear
	if w := weaponOf(v.Book, s.Skill, in); w != nil {
		g = g.With(gear.Held, gear.Item{ID: w.ID})
	}
	return sheet.New(&v.Profile, g).Score(sheet.Test{Skill: s.ID, Speciality: in}).Test.Attribute
}

// bare gives a roll's name and its score before gear and traits, and whether it can be made at all.
func bare(v *creation.Verdict, t sheet.Test) (name book.Text, score int, possible bool) {
	s := v.Skill(t.Skill)
	name, score, possible = s.Name, s.Score, (s.Score > 0 || v.Innate(s.Taught)) && t.Attribute != s.Practice
	if sp := s.Speciality(t.Speciality); sp != nil {
		name, score, possible = s.Name.Join(sp.Name), sp.Score, true
	}
	if a := s.Knows(t.Additional); a != nil {
		name, score = a.Name, score+a.Modifier()
	} else if t.Additional != "" {
		possible = false
	}
	return name, score + v.Attribute(t.Attribute).Score, possible
}
