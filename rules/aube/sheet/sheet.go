// Package sheet derives the numbers of a character sheet, each with its terms.
//
// Start at Sheet; Score gives any action score. The screen, the PDF and the
// command line all read these numbers and work out none of their own.
package sheet

import (
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/explain"
	"aube/rules/kept"
)

// Sheet is a profile with its gear, at one moment.
type Sheet struct {
	*creation.Profile
	Gear gear.Gear
	Situation
}

// Situation is what play lays on a sheet for a time.
type Situation struct {
	Form       book.Form
	Conditions []Condition
	Modifiers  []Modifier
	// Rust is what each neglected skill has lost, as a positive number.
	Rust map[book.SkillID]int
}

// Condition is a status that a character is in.
type Condition struct {
	*book.Status
	// Cause is the track or gauge that it comes from, if any.
	Cause book.Text
	// Harmless is set when the table's rules spare this condition its penalty.
	Harmless bool
}

// Label names the condition with its cause.
func (c Condition) Label() book.Text {
	if c.Cause.FR == "" {
		return c.Name
	}
	return c.Name.Join(c.Cause)
}

// Modifier is a bonus or penalty that the table has named. With no skill and no attribute, it touches every roll.
type Modifier struct {
	Name      string           `json:"name"`
	Amount    int              `json:"amount"`
	Skill     book.SkillID     `json:"skill,omitzero"`
	Attribute book.AttributeID `json:"attribute,omitzero"`
	// Seconds is the game time left before it ends; 0 lasts until removed.
	Seconds int64       `json:"seconds,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// New makes the sheet of a living character with nothing the matter.
func New(p *creation.Profile, g gear.Gear) *Sheet {
	return &Sheet{Profile: p, Gear: g, Situation: Situation{Form: book.Living}}
}

func tr(fr, en string) book.Text { return book.Text{FR: fr, EN: en} }

// Is reports whether the character is in a status.
func (s *Sheet) Is(id book.StatusID) bool {
	for _, c := range s.Conditions {
		if c.ID == id {
			return true
		}
	}
	return false
}

// Adjustment is the relative adjustment of an attribute within the race, from −2 to +2.
func (s *Sheet) Adjustment(a book.AttributeID) int {
	return s.Book.Bounds(s.Race, a).Adjustment(s.Attribute(a).Score)
}

// AttributeTerms says where an attribute's score comes from.
func (s *Sheet) AttributeTerms(id book.AttributeID) explain.Breakdown {
	a := s.Attribute(id)
	return explain.Breakdown{{Label: tr("Points placés", "Placed points"), Value: a.Placed}}.
		Plus(tr("Achetés en PPS", "Bought with PPS"), a.Bought).
		Plus(tr("Gagnés en jeu", "Earned in play"), a.Score-a.Placed-a.Bought)
}

// PotentialTerms says where an attribute's potential comes from.
func (s *Sheet) PotentialTerms(id book.AttributeID) explain.Breakdown {
	a := s.Attribute(id)
	cause := tr("Meneur de jeu", "Game master")
	for t := range s.Effects(book.Living, book.Potential) {
		if t.At == book.Target(id) {
			cause = t.Name
		}
	}
	return explain.Breakdown{{Label: tr("Potentiel de base", "Base potential"), Value: a.BasePotential}}.Plus(cause, a.Potential-a.BasePotential)
}

// TraitLine is a gift or handicap as the sheet lists it.
type TraitLine struct {
	creation.Trait
	Title book.Text
	Count int
	// Active is false when the character's form leaves the trait behind.
	Active bool
}

// Reminder reports whether the table has to remember the trait, because no number shows it.
func (t TraitLine) Reminder() bool { return len(t.Effects) == 0 }

// TraitLines lists the traits, a stacking one once with its count.
func (s *Sheet) TraitLines() []TraitLine {
	var lines []TraitLine
next:
	for _, t := range s.Traits {
		for i := range lines {
			if lines[i].Trait == t {
				lines[i].Count++
				continue next
			}
		}
		lines = append(lines, TraitLine{t, s.Book.TraitName(t.ID, t.At), 1, t.Sphere.ActsIn(s.Form)})
	}
	return lines
}
