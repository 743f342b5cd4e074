package book

import (
	"slices"

	"aube/rules/explain"
	"aube/rules/kept"
	"aube/rules/words"
)

// The ids of the three kinds of skill.
type (
	// SkillID names a generic skill.
	SkillID string
	// SpecialityID names a speciality within its skill; a player's own is free text.
	SpecialityID string
	// AdditionalID names an additional skill within its skill.
	AdditionalID string
)

// The skills and specialities that a rule refers to by name.
const (
	Encaissement SkillID      = "encaissement"
	Perception   SkillID      = "perception"
	Voile        SkillID      = "manipuler-le-voile"
	Bouclier     SpecialityID = "bouclier"
)

// Category groups skills on the sheet.
type Category string

// The five categories.
const (
	Combat        Category = "combat"
	Corporal      Category = "travaux-corporels"
	Adresse       Category = "adresse"
	Communication Category = "communication"
	Magie         Category = "magie-et-spiritisme"
)

// Categories names them.
var Categories = shelve([]Entry[Category]{
	named(Combat, "Combat", "Combat"), named(Corporal, "Travaux corporels", "Bodily work"), named(Adresse, "Adresse", "Deftness"),
	named(Communication, "Communication", "Communication"), named(Magie, "Magie et spiritisme", "Magic and spirits"),
})

// Skill is a generic skill with all that hangs on it.
type Skill struct {
	Entry[SkillID]
	Category Category `json:"category"`
	// Attributes are those it is usually rolled with, the most usual first.
	Attributes []AttributeID `json:"attributes"`
	// Taught skills are the non-innate ones: unusable at 0.
	Taught bool `json:"taught,omitzero"`
	// Practice is the attribute with which only a speciality can be rolled.
	Practice AttributeID `json:"practice,omitzero"`
	// Needs is the side without which the skill is out of reach.
	Needs Side `json:"needs,omitzero"`
	Move  Move `json:"move,omitzero"`
	// Casts marks magic that takes concentration.
	Casts        bool         `json:"casts,omitzero"`
	Specialities []Speciality `json:"specialities,omitempty"`
	Additional   []Additional `json:"additional,omitempty"`
	Unknown      kept.Fields  `json:",inline"`
}

// Family says that a speciality of the book stands for many.
type Family int

// The families.
const (
	Single Family = iota
	OfWeapons
	OfElements
	OfChoice
)

// Speciality is a narrower use of a skill.
type Speciality struct {
	Entry[SpecialityID]
	Family Family `json:"-"`
	// Examples are offered for a family whose members the player names.
	Examples []Speciality `json:"-"`
	Unknown  kept.Fields  `json:",inline"`
}

// Additional is one precise feat, rolled as its skill less a penalty that practice wears away.
type Additional struct {
	Entry[AdditionalID]
	// Penalty is the base penalty, as a positive number.
	Penalty int `json:"penalty"`
	// Taught ones are the starred ones, which creation does not sell.
	Taught bool `json:"taught,omitzero"`
	// Variable marks spells and powers: each is the player's own, with its own penalty.
	Variable bool `json:"-"`
	// Toughens extends a halving gift up to that kind of damage.
	Toughens DamageKind  `json:"-"`
	Unknown  kept.Fields `json:",inline"`
}

// FindAdditional returns the skill's additional skill of that id, or nil.
func (s *Skill) FindAdditional(id AdditionalID) *Additional {
	for i := range s.Additional {
		if s.Additional[i].ID == id {
			return &s.Additional[i]
		}
	}
	return nil
}

// Specialities lists what a skill can be specialised in, with families spelt out.
func (b *Book) Specialities(s *Skill) []Entry[SpecialityID] {
	var out []Entry[SpecialityID]
	add := func(e Entry[SpecialityID]) {
		if !slices.ContainsFunc(out, func(o Entry[SpecialityID]) bool { return o.ID == e.ID }) {
			out = append(out, e)
		}
	}
	for _, sp := range s.Specialities {
		switch sp.Family {
		case Single:
			add(sp.Entry)
		case OfChoice:
			for _, example := range sp.Examples {
				add(example.Entry)
			}
		case OfElements:
			for _, e := range b.Elements.All {
				add(Entry[SpecialityID]{ID: SpecialityID(e.ID), Name: e.Name, About: e.About})
			}
		case OfWeapons:
			for i := range b.Weapons.All {
				if w := &b.Weapons.All[i]; !w.Mental && w.Allows(s.Move) {
					add(Entry[SpecialityID]{ID: w.Speciality(), Name: b.SpecialityName(s, w.Speciality()), About: w.About})
				}
			}
		}
	}
	return out
}

// SpecialityKey gives the id under which a speciality counts, so that
// "Cheval" is "cheval" and either shield is "bouclier".
func (b *Book) SpecialityKey(s *Skill, written SpecialityID) SpecialityID {
	key := words.Slug(string(written))
	if w := b.Weapons.Get(ItemID(key)); w != nil && s.Move.UsesItem() {
		return w.Speciality()
	}
	if key == "" {
		return written
	}
	return SpecialityID(key)
}

// SpecialityName names a speciality; a player's own stands as it was written.
func (b *Book) SpecialityName(s *Skill, written SpecialityID) Text {
	key := b.SpecialityKey(s, written)
	for i := range s.Specialities {
		sp := &s.Specialities[i]
		switch {
		case sp.Family == Single && sp.ID == key:
			return sp.Name
		case sp.Family == OfWeapons && key == Bouclier:
			return WeaponClasses.Name(Shield)
		case sp.Family == OfWeapons && b.Weapons.Get(ItemID(key)) != nil:
			return b.Weapons.Name(ItemID(key))
		case sp.Family == OfElements && b.Elements.Get(ElementID(key)) != nil:
			return b.Elements.Name(ElementID(key))
		}
		for j := range sp.Examples {
			if sp.Examples[j].ID == key {
				return sp.Examples[j].Name
			}
		}
	}
	return explain.Plain(string(written))
}

// WrongWeapon reports whether a speciality names a weapon that the skill cannot be used with.
func (b *Book) WrongWeapon(s *Skill, key SpecialityID) bool {
	w := b.Weapons.Get(ItemID(key))
	if w == nil || !s.Move.UsesItem() {
		return false
	}
	for i := range s.Specialities {
		if s.Specialities[i].ID == key {
			return false
		}
	}
	return !w.Allows(s.Move) || w.Mental != (s.Needs == Mind)
}

// SkillFor finds the skill that makes a move with the body or with the mind.
func (b *Book) SkillFor(m Move, side Side) *Skill {
	for i := range b.Skills.All {
		if s := &b.Skills.All[i]; s.Move == m && s.Needs == side {
			return s
		}
	}
	return nil
}
