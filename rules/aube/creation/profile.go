package creation

import (
	"iter"
	"slices"

	"aube/rules/aube/book"
)

// Profile is what a character is: the scores that creation gives and play makes grow.
type Profile struct {
	Book *book.Book
	Race *book.Race
	// Attributes and Skills follow the order of the book's lists.
	Attributes [book.AttributeCount]Attribute
	Skills     []Skill
	Traits     []Trait
}

// Attribute is a score with where it came from.
type Attribute struct {
	Placed, Bought, Score    int
	BasePotential, Potential int
}

// Skill is a generic score and what hangs on it.
type Skill struct {
	*book.Skill
	Placed, Bought, Score int
	// Specialised and Learnt are the specialities and additional skills that the character has.
	Specialised []Speciality
	Learnt      []Additional
}

// Speciality is a speciality that a character has.
type Speciality struct {
	ID    book.SpecialityID
	Name  book.Text
	Score int
}

// Additional is an additional skill that a character has.
type Additional struct {
	ID   book.AdditionalID
	Name book.Text
	// Penalty is the base penalty, as a positive number; Rank starts at 1.
	Penalty, Rank int
}

// Modifier is what the additional skill adds to a roll.
func (a Additional) Modifier() int { return a.Rank - 1 - a.Penalty }

// Trait is one pick of a known trait.
type Trait struct {
	*book.Trait
	At book.Target
}

// Attribute finds an attribute, which must be one of the seven.
func (p *Profile) Attribute(id book.AttributeID) *Attribute {
	return &p.Attributes[book.Attributes.Index(id)]
}

// Skill finds a skill, or returns nil.
func (p *Profile) Skill(id book.SkillID) *Skill {
	if i := p.Book.Skills.Index(id); i >= 0 {
		return &p.Skills[i]
	}
	return nil
}

// Clone returns a profile that can be changed without touching p.
func (p *Profile) Clone() *Profile {
	out := *p
	out.Skills = slices.Clone(p.Skills)
	for i := range out.Skills {
		s := &out.Skills[i]
		s.Specialised, s.Learnt = slices.Clone(s.Specialised), slices.Clone(s.Learnt)
	}
	return &out
}

// Effects yields the effects of one kind that act in a form, once for each pick.
func (p *Profile) Effects(form book.Form, kind book.EffectKind) iter.Seq2[Trait, *book.Effect] {
	return func(yield func(Trait, *book.Effect) bool) {
		for _, t := range p.Traits {
			for i := range t.Effects {
				if e := &t.Effects[i]; e.Kind == kind && t.Sphere.ActsIn(form) && !yield(t, e) {
					return
				}
			}
		}
	}
}

// Having returns the first trait with an effect of that kind in a form, or nil.
func (p *Profile) Having(form book.Form, kind book.EffectKind) *book.Trait {
	for t := range p.Effects(form, kind) {
		return t.Trait
	}
	return nil
}

// Innate reports whether this character can take up a skill with no master.
func (p *Profile) Innate(taught bool) bool {
	if p.Having(book.Living, book.AllInnate) != nil {
		return true
	}
	return !taught && p.Having(book.Living, book.NoneInnate) == nil
}

// BasePenalty is the penalty at which this character learns an additional skill.
func (p *Profile) BasePenalty(a *book.Additional) int {
	penalty := a.Penalty
	for _, e := range p.Effects(book.Living, book.EasierAdditional) {
		if e.Additional == a.ID {
			penalty -= e.Amount
		}
	}
	return max(penalty, 0)
}

// AdditionalLimit is how many additional skills can hang on a skill.
func (p *Profile) AdditionalLimit(s *Skill) int { return p.Attribute(book.Intellect).Score + s.Score }

// Speciality finds a speciality by its key, or returns nil.
func (s *Skill) Speciality(key book.SpecialityID) *Speciality {
	for i := range s.Specialised {
		if s.Specialised[i].ID == key {
			return &s.Specialised[i]
		}
	}
	return nil
}

// Knows finds a learnt additional skill, or returns nil.
func (s *Skill) Knows(id book.AdditionalID) *Additional {
	for i := range s.Learnt {
		if s.Learnt[i].ID == id {
			return &s.Learnt[i]
		}
	}
	return nil
}

// Best is the highest of the generic score and its specialities.
func (s *Skill) Best() int {
	best := s.Score
	for i := range s.Specialised {
		best = max(best, s.Specialised[i].Score)
	}
	return best
}

// Trained reports whether there is anything to show for the skill.
func (s *Skill) Trained() bool { return s.Best() > 0 || len(s.Learnt) > 0 }

// Specialise moves one point from the generic score to a speciality, opening it if need be.
// It reports whether the generic is still at least half of the highest speciality.
func (s *Skill) Specialise(b *book.Book, written book.SpecialityID) (legal bool) {
	key := b.SpecialityKey(s.Skill, written)
	if sp := s.Speciality(key); sp != nil {
		sp.Score++
	} else {
		s.Specialised = append(s.Specialised, Speciality{key, b.SpecialityName(s.Skill, written), s.Score + 1})
	}
	s.Score = max(s.Score-1, 0)
	return 2*s.Score >= s.Best()
}

// SetScore moves the generic score, and returns the specialities that it has passed, which vanish.
func (s *Skill) SetScore(score int) (overtaken []Speciality) {
	s.Score = score
	s.Specialised = slices.DeleteFunc(s.Specialised, func(sp Speciality) bool {
		if sp.Score < score {
			overtaken = append(overtaken, sp)
		}
		return sp.Score < score
	})
	return overtaken
}
