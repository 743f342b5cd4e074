package book

import (
	"maps"
	"slices"

	"aube/rules/kept"
)

// House is a table's own rules: what differs from the book, and nothing else.
type House struct {
	Name string `json:"name,omitzero"`
	// PPS gives the budget of each nature.
	PPS map[Nature]int `json:"pps,omitempty"`
	// Scores gives the scores that each nature distributes.
	Scores map[Nature][]int `json:"scores,omitempty"`
	// TraitCosts gives what a gift costs or a handicap brings, never negative.
	TraitCosts map[TraitID]int      `json:"traitCosts,omitempty"`
	Settings   map[SettingID]int    `json:"settings,omitempty"`
	Elements   map[ElementID]string `json:"elements,omitempty"`

	Races        []Race          `json:"races,omitempty"`
	Skills       []Skill         `json:"skills,omitempty"`
	Specialities []OwnSpeciality `json:"specialities,omitempty"`
	Additional   []OwnAdditional `json:"additional,omitempty"`
	Traits       []Trait         `json:"traits,omitempty"`
	Weapons      []Weapon        `json:"weapons,omitempty"`
	Armours      []Armour        `json:"armours,omitempty"`
	Unknown      kept.Fields     `json:",inline"`
}

// OwnSpeciality is a speciality that a table adds to a skill.
type OwnSpeciality struct {
	Skill SkillID `json:"skill"`
	Speciality
}

// OwnAdditional is an additional skill that a table adds to a skill.
type OwnAdditional struct {
	Skill SkillID `json:"skill"`
	Additional
}

// Book lays the house rules over the rulebook. They must have passed Check; nil is the plain book.
func (h *House) Book() *Book {
	if h == nil {
		return Standard()
	}
	b := *Standard()
	b.pps, b.scores = maps.Clone(b.pps), maps.Clone(b.scores)
	maps.Copy(b.pps, h.PPS)
	for nature, scores := range h.Scores {
		b.scores[nature] = slices.SortedFunc(slices.Values(scores), func(x, y int) int { return y - x })
	}
	for setting, about := range Settings {
		if value, ok := h.Settings[about.ID]; ok {
			b.values[setting] = value
		}
	}
	b.Races = shelve(overlay(b.Races.All, h.Races))
	b.Skills = shelve(overlay(b.Skills.All, h.Skills))
	b.Traits = shelve(overlay(b.Traits.All, h.Traits))
	b.Weapons = shelve(overlay(b.Weapons.All, h.Weapons))
	b.Armours = shelve(overlay(b.Armours.All, h.Armours))
	b.Elements = shelve(slices.Clone(b.Elements.All))
	for id, points := range h.TraitCosts {
		if t := b.Traits.Get(id); t != nil {
			t.Points = points
		}
	}
	for id, name := range h.Elements {
		if e := b.Elements.Get(id); e != nil {
			e.Name, e.About = tr(name, name), Text{}
		}
	}
	for _, own := range h.Specialities {
		if s := b.Skills.Get(own.Skill); s != nil {
			// What a file cannot say of an entry of the book outlives its replacement.
			if i := slices.IndexFunc(s.Specialities, func(sp Speciality) bool { return sp.ID == own.ID }); i >= 0 {
				own.Family, own.Examples = s.Specialities[i].Family, s.Specialities[i].Examples
			}
			s.Specialities = overlay(s.Specialities, []Speciality{own.Speciality})
		}
	}
	for _, own := range h.Additional {
		if s := b.Skills.Get(own.Skill); s != nil {
			if old := s.FindAdditional(own.ID); old != nil {
				own.Variable, own.Toughens = old.Variable, old.Toughens
			}
			s.Additional = overlay(s.Additional, []Additional{own.Additional})
		}
	}
	return &b
}

// overlay returns a copy of base in which each own item replaces the one of its id, or comes last.
func overlay[ID ~string, T Listed[ID]](base, own []T) []T {
	out, known := slices.Clone(base), shelve(base)
	for _, item := range own {
		if i := known.Index(item.Head().ID); i >= 0 {
			out[i] = item
		} else {
			out = append(out, item)
		}
	}
	return out
}

// Flat gives the same rules with every speciality and additional skill beside its skill rather than inside it.
func (h House) Flat() House {
	var specialities []OwnSpeciality
	var additional []OwnAdditional
	h.Skills = slices.Clone(h.Skills)
	for i := range h.Skills {
		s := &h.Skills[i]
		for _, sp := range s.Specialities {
			specialities = append(specialities, OwnSpeciality{s.ID, sp})
		}
		for _, a := range s.Additional {
			additional = append(additional, OwnAdditional{s.ID, a})
		}
		s.Specialities, s.Additional = nil, nil
	}
	h.Specialities, h.Additional = append(specialities, h.Specialities...), append(additional, h.Additional...)
	return h
}

// RulesOut reports whether two different traits exclude each other, by name or by subject.
func (t *Trait) RulesOut(other *Trait) bool {
	return t.ID != other.ID && (slices.Contains(t.Excludes, other.ID) || slices.Contains(other.Excludes, t.ID) ||
		slices.ContainsFunc(t.Groups, func(g Group) bool { return slices.Contains(other.Groups, g) }))
}
