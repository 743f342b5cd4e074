package combat

import (
	"slices"

	"aube/rules/aube"
	"aube/rules/aube/play"
	"aube/rules/explain"
	"aube/rules/kept"
)

// Touch is what one order did to one fighter's sheet.
type Touch struct {
	Fighter ID
	// Library is the saved character to lay it on with ApplyTo, if any.
	Library string
	// Entry is for the fighter's own journal. It has no events when only time has passed.
	Entry   play.Entry
	Changes []play.Change
}

// ApplyTo lays the changes on another copy of the character, and dates the entry by that copy's clock.
// As with Derived.Do, the entry is returned and not added to the journal.
func (t *Touch) ApplyTo(d *aube.Derived) (*aube.Derived, play.Entry) {
	d, _, _ = receive(d, "", t.Changes)
	return d, play.Entry{At: d.State.Clock, Events: t.Entry.Events}
}

func receive(d *aube.Derived, id string, changes []play.Change) (*aube.Derived, play.Entry, Refusal) {
	table, entry, refusal := d.Receive(id, changes)
	if refusal != nil {
		return d, entry, refusal
	}
	c := d.Character
	c.Gear, c.Play = table.Gear, &table.State
	return d.Next(c), entry, nil
}

// MaxChanges bounds a report that comes from elsewhere.
const MaxChanges = 5000

// Report is what happened to a library character at the table, for its player's own copy.
type Report struct {
	// ID is what makes it count once only.
	ID string `json:"id"`
	// Character is the id of the saved character, and Name its name; Title is the encounter's.
	Character string        `json:"character,omitzero"`
	Name      string        `json:"name,omitzero"`
	Title     string        `json:"title,omitzero"`
	Changes   []play.Change `json:"changes"`
	Unknown   kept.Fields   `json:",inline"`
}

// Report gathers a fighter's changes since it was last handed over. The id must stay the
// same until then, and only until then: the encounter's id, the fighter's and its Handed make one.
// It is false if there is nothing to report.
func (e *Encounter) Report(fighter ID, id, title string) (Report, bool) {
	who := e.Fighter(fighter)
	if who == nil || len(who.Changes) == 0 {
		return Report{}, false
	}
	return Report{ID: id, Character: who.Library, Name: who.Name, Title: title, Changes: who.Changes}, true
}

// ApplyTo lays the report on a character, on top of whatever it has been through, unless it already has
// been. The entry tells all that it changed, so it also serves as a preview; it is not added to the journal.
func (r *Report) ApplyTo(d *aube.Derived) (*aube.Derived, play.Entry, Refusal) {
	if r.ID == "" {
		return d, play.Entry{}, play.Missing("id")
	}
	if refusal := play.Within("changes", len(r.Changes), 0, MaxChanges); refusal != nil {
		return d, play.Entry{}, refusal
	}
	next, entry, refusal := receive(d, r.ID, r.Changes)
	if refusal == nil {
		entry.Events = slices.Insert(entry.Events, 0, play.Event{Kind: play.Fought, Subject: explain.Plain(r.Title)})
	}
	return next, entry, refusal
}
