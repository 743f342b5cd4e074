// Package play runs a character at the table: state + action gives a new state and what happened.
//
// Start at Table, which lays a State over what creation gives, and its Apply
// method. Dice come from the caller and time from actions, so all of it can be tested.
package play

import (
	"maps"
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/sheet"
	"aube/rules/kept"
)

// State is everything that play has changed. It holds differences from
// creation, not totals, so that a creation mistake can be corrected later
// without losing what was earned.
type State struct {
	// Form is empty while the character lives.
	Form book.Form `json:"form,omitzero"`
	// Clock is the game time since play began, in seconds.
	Clock      int64                                `json:"clock,omitzero"`
	Attributes map[book.AttributeID]AttributeGrowth `json:"attributes,omitempty"`
	Skills     map[book.SkillID]SkillGrowth         `json:"skills,omitempty"`
	Wounds     map[book.Side]Wounds                 `json:"wounds,omitempty"`
	Gauges     map[book.GaugeID]Reserve             `json:"gauges,omitempty"`
	Sleep      Sleep                                `json:"sleep,omitzero"`
	// Aura is a soul's; empty is the normal one.
	Aura book.AuraID `json:"aura,omitzero"`
	// Statuses are those that the table has set; the others are derived.
	Statuses []book.StatusID `json:"statuses,omitempty"`
	// Stun is the seconds left of a stun that came from a blow.
	Stun      int64            `json:"stun,omitzero"`
	Modifiers []sheet.Modifier `json:"modifiers,omitempty"`
	// Luck and BadLuck are the counters of the luck traits, in percent.
	Luck       int         `json:"luck,omitzero"`
	BadLuck    int         `json:"badLuck,omitzero"`
	Favourites []Favourite `json:"favourites,omitempty"`
	// SpentTexts lists the written lessons already failed, which cannot be tried again.
	SpentTexts []string `json:"spentTexts,omitempty"`
	// Reports lists the ids of the fight reports taken in, each of which counts once.
	Reports []string `json:"reports,omitempty"`
	// Journal is never read by the rules: the past is a record, not an input.
	Journal []Entry     `json:"journal,omitempty"`
	Unknown kept.Fields `json:",inline"`
}

// AttributeGrowth is what play has done to an attribute.
type AttributeGrowth struct {
	Gained int `json:"gained,omitzero"`
	// Potential is what the game master has added to the potential.
	Potential int         `json:"potential,omitzero"`
	Banked    int         `json:"banked,omitzero"`
	Banking   bool        `json:"banking,omitzero"`
	Unknown   kept.Fields `json:",inline"`
}

// SkillGrowth is what play has done to a skill.
type SkillGrowth struct {
	// Gained is the levels earned, less those moved to specialities.
	Gained   int `json:"gained,omitzero"`
	Progress int `json:"progress,omitzero"`
	// Since is the clock at the last level, from which rust counts.
	Since        int64              `json:"since,omitzero"`
	Specialities []SpecialityGrowth `json:"specialities,omitempty"`
	Additional   []AdditionalGrowth `json:"additional,omitempty"`
	Unknown      kept.Fields        `json:",inline"`
}

// SpecialityGrowth is a speciality that play has opened, raised or overtaken.
type SpecialityGrowth struct {
	ID book.SpecialityID `json:"id"`
	// Score is 0 once overtaken. Base is what creation gave when Score was set.
	Score int `json:"score"`
	Base  int `json:"base,omitzero"`
	// Generic is the generic score that creation gave at the time, for a speciality opened in play.
	Generic int         `json:"generic,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// AdditionalGrowth is an additional skill learnt or practised in play.
type AdditionalGrowth struct {
	ID book.AdditionalID `json:"id"`
	// Name and Penalty describe a spell, power or feat of the player's own.
	Name     string      `json:"name,omitzero"`
	Penalty  int         `json:"penalty,omitzero"`
	Gained   int         `json:"gained,omitzero"`
	Progress int         `json:"progress,omitzero"`
	Unknown  kept.Fields `json:",inline"`
}

// Wounds is the state of one side's four tracks.
type Wounds struct {
	// Lost is the hits missing from each track. No track has lost less than a graver one.
	Lost map[book.DamageKind]int `json:"lost,omitempty"`
	// Healing is each track's progress through its period, in seconds of rest.
	Healing map[book.DamageKind]float64 `json:"healing,omitempty"`
	Tended  bool                        `json:"tended,omitzero"`
	Coma    bool                        `json:"coma,omitzero"`
	Unknown kept.Fields                 `json:",inline"`
}

// Reserve is the state of a gauge.
type Reserve struct {
	// Spent is the points lost to activity; lack of sleep takes whole tiers on top.
	Spent     float64     `json:"spent,omitzero"`
	Collapsed bool        `json:"collapsed,omitzero"`
	Unknown   kept.Fields `json:",inline"`
}

// Sleep tracks the lack of it. Slept and Carry are in ticks, 24 to the second.
type Sleep struct {
	// Awake is the seconds spent awake since the last full night.
	Awake int64 `json:"awake,omitzero"`
	Slept int64 `json:"slept,omitzero"`
	// Carry is the rest that has not yet made a whole UA.
	Carry   int64       `json:"carry,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Favourite is a roll that stays on top of the sheet.
type Favourite struct {
	sheet.Test
	Unknown kept.Fields `json:",inline"`
}

// Is reports whether the favourite is that test, whatever its attribute and options.
func (f Favourite) Is(t sheet.Test) bool {
	return f.Skill == t.Skill && f.Speciality == t.Speciality && f.Additional == t.Additional
}

// clone returns a state whose maps and lists can be written to. The values inside
// them are still shared: they are changed with package kept.
func (s State) clone() State {
	s.Attributes, s.Skills = writable(s.Attributes), writable(s.Skills)
	s.Wounds, s.Gauges = writable(s.Wounds), writable(s.Gauges)
	s.Statuses, s.Modifiers = slices.Clone(s.Statuses), slices.Clone(s.Modifiers)
	return s
}

func writable[K comparable, V any](m map[K]V) map[K]V {
	out := make(map[K]V, len(m)+1)
	maps.Copy(out, m)
	return out
}

// tidy drops what has gone back to nothing, so that equal states are written alike.
func (s *State) tidy() {
	s.Attributes = pruned(s.Attributes, func(a AttributeGrowth) bool {
		return a.Gained == 0 && a.Potential == 0 && a.Banked == 0 && !a.Banking && a.Unknown == nil
	})
	s.Skills = pruned(s.Skills, func(g SkillGrowth) bool {
		return g.Gained == 0 && g.Progress == 0 && g.Since == 0 && len(g.Specialities)+len(g.Additional)+len(g.Unknown) == 0
	})
	s.Wounds = pruned(s.Wounds, func(w Wounds) bool { return len(w.Lost)+len(w.Unknown) == 0 })
	s.Gauges = pruned(s.Gauges, func(r Reserve) bool { return r.Spent == 0 && !r.Collapsed && r.Unknown == nil })
	if len(s.Statuses) == 0 {
		s.Statuses = nil
	}
	if len(s.Modifiers) == 0 {
		s.Modifiers = nil
	}
}

func pruned[K comparable, V any](m map[K]V, empty func(V) bool) map[K]V {
	if maps.DeleteFunc(m, func(_ K, v V) bool { return empty(v) }); len(m) == 0 {
		return nil
	}
	return m
}
