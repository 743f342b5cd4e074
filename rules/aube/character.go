// Package aube is a character of L'Aube des Héros: the choices of creation, the
// gear, the table's rules and the state of play, and all that follows from them.
//
// Start at Character.Derive. The work is done by the packages below this one.
package aube

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/kept"
)

// Character is what a file holds. It is a value: changes make copies.
type Character struct {
	Creation creation.Creation `json:"creation"`
	Gear     gear.Gear         `json:"gear,omitzero"`
	// Rules travel with the character, so that it opens the same anywhere.
	Rules   *book.House `json:"rules,omitzero"`
	Waivers []Waiver    `json:"waivers,omitempty"`
	// Play is absent until play starts.
	Play    *play.State `json:"play,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Waiver is the game master's leave to break one rule in one place.
type Waiver struct {
	Code explain.Code `json:"code"`
	// At is the key of the finding's place.
	At string `json:"at"`
	// Actual is the value that was allowed: going further is a new finding.
	Actual  int         `json:"actual,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

func (w Waiver) covers(f *explain.Finding) bool {
	return w.Code == f.Code && w.At == f.At.Key && w.Actual == f.Actual
}

// Derived is a character with everything worked out.
type Derived struct {
	Character Character
	// Verdict is creation alone, and Table the sheet as it stands today.
	Verdict *creation.Verdict
	*play.Table
	// Findings gathers those of creation, gear and play, with the waivers applied.
	Findings explain.Findings
}

// Derive works the character out. Its house rules must be consistent, which reading a file ensures.
func (c Character) Derive() *Derived { return c.derive(c.Rules.Book()) }

// Next derives a changed copy of the character, without laying out the same house rules again.
func (d *Derived) Next(c Character) *Derived {
	if c.Rules != d.Character.Rules {
		return c.Derive()
	}
	return c.derive(d.Book)
}

func (c Character) derive(b *book.Book) *Derived {
	var state play.State
	if c.Play != nil {
		state = *c.Play
	}
	d := &Derived{Character: c, Verdict: creation.Check(b, c.Creation)}
	d.Table = play.At(&d.Verdict.Profile, c.Gear, state)
	d.Findings = slices.Concat(d.Verdict.Findings, c.Gear.Check(b), d.Check())
	for _, w := range c.Waivers {
		// One waiver lifts one finding.
		if i := slices.IndexFunc(d.Findings, func(f explain.Finding) bool { return f.Blocks() && w.covers(&f) }); i >= 0 {
			d.Findings[i].Severity = explain.Waived
		}
	}
	return d
}

// Legal reports whether the character is complete and breaks no rule.
func (d *Derived) Legal() bool { return d.Findings.Legal() }

// Do applies an action of play. The entry is returned, not added to the journal:
// the app keeps journals apart, so that a long one costs nothing.
func (d *Derived) Do(a play.Action, src dice.Source) (*Derived, play.Entry, play.Refusal) {
	table, entry, refusal := d.Apply(a, src)
	if refusal != nil {
		return d, entry, refusal
	}
	c := d.Character
	c.Gear, c.Play = table.Gear, &table.State
	return d.Next(c), entry, nil
}

// Mend returns the character with the choice behind a finding taken back or brought within bounds.
func (d *Derived) Mend(f *explain.Finding) (Character, bool) {
	c, ok := d.Character, true
	switch f.At.Area {
	case gear.Area:
		c.Gear = c.Gear.Mend(d.Book, f)
	case play.Area:
		ok = false
	default:
		c.Creation, ok = d.Verdict.Mend(f)
	}
	return c, ok
}

// Waive lets one finding stand.
func (c Character) Waive(f *explain.Finding) Character {
	c.Waivers = kept.Append(c.Waivers, Waiver{Code: f.Code, At: f.At.Key, Actual: f.Actual})
	return c
}

// Unwaive takes the waiver of a finding back.
func (c Character) Unwaive(f *explain.Finding) Character {
	if i := slices.IndexFunc(c.Waivers, func(w Waiver) bool { return w.covers(f) }); i >= 0 {
		c.Waivers = kept.Remove(c.Waivers, i)
	}
	return c
}

// ID names this game in files.
const ID game.ID = "aube"

// Game implements game.Character.
func (Character) Game() game.ID { return ID }

// Journaled implements game.Character.
func (c Character) Journaled(entries []play.Entry) game.Character { return c.WithJournal(entries) }

// Journal lists what happened in play.
func (c Character) Journal() []play.Entry {
	if c.Play == nil {
		return nil
	}
	return c.Play.Journal
}

// WithJournal replaces the journal; nil leaves it out.
func (c Character) WithJournal(entries []play.Entry) Character {
	if c.Play == nil && len(entries) == 0 {
		return c
	}
	var state play.State
	if c.Play != nil {
		state = *c.Play
	}
	state.Journal, c.Play = entries, &state
	return c
}

// Reborn starts the soul's next life, under the same house rules.
func (d *Derived) Reborn() Character {
	return Character{Creation: d.Character.Creation.Reborn(d.Book), Rules: d.Character.Rules}
}
