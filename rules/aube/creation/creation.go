// Package creation turns a player's choices into a profile and findings.
//
// Creation holds the choices and Check judges them. Verdict.Try runs the same
// check on a change, so the reason that an option is refused is the reason that
// the finished character would be.
package creation

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/kept"
)

// Creation is every choice made before play. Its methods return changed copies.
type Creation struct {
	Nature book.Nature `json:"nature"`
	Race   book.RaceID `json:"race"`
	// Attributes are the seven scores before any PPS.
	Attributes map[book.AttributeID]int `json:"attributes,omitempty"`
	// Scores are the distributed scores, by skill.
	Scores map[book.SkillID]int `json:"scores,omitempty"`
	// Steps are worth one point each, and ordered because order changes the price.
	Steps   []Step      `json:"steps,omitempty"`
	Traits  []Pick      `json:"traits,omitempty"`
	Unknown kept.Fields `json:",inline"`
}

// StepKind says what a step does.
type StepKind string

// The four kinds of step.
const (
	Specialise      StepKind = "specialise"
	RaiseSkill      StepKind = "raise-skill"
	RaiseAdditional StepKind = "raise-additional"
	RaiseAttribute  StepKind = "raise-attribute"
)

// Step is one point bought or moved.
type Step struct {
	Do         StepKind          `json:"do"`
	Skill      book.SkillID      `json:"skill,omitzero"`
	Speciality book.SpecialityID `json:"speciality,omitzero"`
	Additional book.AdditionalID `json:"additional,omitzero"`
	Attribute  book.AttributeID  `json:"attribute,omitzero"`
	Unknown    kept.Fields       `json:",inline"`
}

// Key is the same for all the steps that raise the same thing.
func (s Step) Key(b *book.Book) string {
	speciality := s.Speciality
	if skill := b.Skills.Get(s.Skill); skill != nil && speciality != "" {
		speciality = b.SpecialityKey(skill, speciality)
	}
	return string(s.Do) + "/" + string(s.Skill) + string(s.Attribute) + "/" + string(speciality) + string(s.Additional)
}

// Pick is one gift or handicap taken once.
type Pick struct {
	ID     book.TraitID `json:"id"`
	Target book.Target  `json:"target,omitzero"`
	// Inherited marks a soul trait that comes from a former life.
	Inherited bool        `json:"inherited,omitzero"`
	Unknown   kept.Fields `json:",inline"`
}

// Key is the same for all the picks of one trait at one target.
func (p Pick) Key() string { return "trait/" + string(p.ID) + "/" + string(p.Target) }

// New starts a draft, with every attribute at the race's mean.
func New(b *book.Book, nature book.Nature, race book.RaceID) Creation {
	return Creation{Nature: nature, Race: race}.WithMeans(b)
}

// WithMeans puts every attribute at the race's mean.
func (c Creation) WithMeans(b *book.Book) Creation {
	race := raceOf(b, c.Race)
	for _, a := range book.Attributes.All {
		c = c.WithAttribute(a.ID, b.Bounds(race, a.ID).Mean)
	}
	return c
}

// AtMeans reports whether no attribute has been moved from the race's mean.
func (c Creation) AtMeans(b *book.Book) bool {
	race := raceOf(b, c.Race)
	return !slices.ContainsFunc(book.Attributes.All, func(a book.Entry[book.AttributeID]) bool {
		score, placed := c.Attributes[a.ID]
		return placed && score != b.Bounds(race, a.ID).Mean
	})
}

// WithRace changes the race. Attributes that the player has placed stay as
// they are; untouched ones are no choice yet, and follow the new race.
func (c Creation) WithRace(b *book.Book, race book.RaceID) Creation {
	untouched := c.AtMeans(b)
	c.Race = race
	if untouched {
		return c.WithMeans(b)
	}
	return c
}

// WithNature makes a hero or an ordinary person.
func (c Creation) WithNature(n book.Nature) Creation {
	c.Nature = n
	return c
}

// WithAttribute places an attribute.
func (c Creation) WithAttribute(a book.AttributeID, score int) Creation {
	c.Attributes = kept.Set(c.Attributes, a, score)
	return c
}

// WithScore gives a skill one of the distributed scores; 0 takes it back.
func (c Creation) WithScore(s book.SkillID, score int) Creation {
	c.Scores = kept.Count(c.Scores, s, score)
	return c
}

// WithStep adds a step after all the others.
func (c Creation) WithStep(s Step) Creation {
	c.Steps = kept.Append(c.Steps, s)
	return c
}

// WithoutStep takes back the latest step like s, and reports whether there was one.
func (c Creation) WithoutStep(b *book.Book, s Step) (Creation, bool) {
	for i, other := range slices.Backward(c.Steps) {
		if other.Do == s.Do && other.Skill == s.Skill && other.Key(b) == s.Key(b) {
			c.Steps = kept.Remove(c.Steps, i)
			return c, true
		}
	}
	return c, false
}

// WithTrait adds one pick.
func (c Creation) WithTrait(p Pick) Creation {
	c.Traits = kept.Append(c.Traits, p)
	return c
}

// WithoutTrait takes back the latest pick like p, and reports whether there was one.
// What a soul brings from a former life cannot be given up.
func (c Creation) WithoutTrait(p Pick) (Creation, bool) {
	for i, other := range slices.Backward(c.Traits) {
		if other.ID == p.ID && other.Target == p.Target && !other.Inherited {
			c.Traits = kept.Remove(c.Traits, i)
			return c, true
		}
	}
	return c, false
}

// Reborn starts the next life of a soul: a fresh draft that keeps its soul traits, and their PPS.
func (c Creation) Reborn(b *book.Book) Creation {
	next := New(b, c.Nature, c.Race)
	for _, p := range c.Traits {
		if t := b.Traits.Get(p.ID); t != nil && t.BoundToSoul(p.Target) {
			p.Inherited = true
			next = next.WithTrait(p)
		}
	}
	return next
}

// raceOf falls back on humans, so that a draft with an unknown race can still be shown.
func raceOf(b *book.Book, id book.RaceID) *book.Race {
	if race := b.Races.Get(id); race != nil {
		return race
	}
	return b.Races.Get(book.Humain)
}
