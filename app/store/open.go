package store

import (
	"maps"
	"slices"

	"aube/rules/journal"
	"aube/rules/kept"
	"aube/schema"
)

const (
	// UndoSteps is how far back undo reaches.
	UndoSteps = 200
	// MaxVersions is how many earlier versions are kept; a new one is made when a change follows the last by VersionGap.
	MaxVersions = 60
	VersionGap  = 15 * Minute

	// A step keeps between recent and recent+pageSize entries of the journal in itself.
	recent   = 5
	pageSize = 15
	// importPageSize is larger, since an imported journal is written all at once.
	importPageSize = 200
)

// Open is a character being looked at or changed. Changes are instant, and pile up
// until Take hands them over to be written. It is not safe for concurrent use.
type Open struct {
	Outbox
	Card Card
	Now  Snapshot

	steps map[int]Snapshot
	// pages holds the journal's pages that may not be in the DB yet.
	pages map[Blob]Journal
	// group names the run of small edits that the current step is made of.
	group string
}

func newOpen(card Card, now Snapshot) *Open {
	return &Open{Outbox: newOutbox(revisionKey(card.ID), card.Revision), Card: card, Now: now, steps: map[int]Snapshot{card.Cursor: now}, pages: map[Blob]Journal{}}
}

// Create starts a character that is not in the library yet. It takes a new id if it has none.
func Create(doc schema.Document, now Time) *Open {
	if doc.ID == "" {
		doc.ID = schema.ID(Token())
	}
	o := newOpen(Card{ID: doc.ID}, Snapshot{})
	o.put(o.whole(doc), summarise(doc), now)
	return o
}

// whole makes a snapshot of a document that brings its own journal.
func (o *Open) whole(doc schema.Document) Snapshot {
	entries := doc.Character.Journal()
	told := Journal{Count: len(entries), Entries: entries}
	for len(told.Entries) >= recent+pageSize {
		told = o.seal(told, min(len(told.Entries)-recent, importPageSize))
	}
	return o.next(doc.WithoutJournal(), told)
}

// seal moves the oldest entries of a journal to a page of their own.
func (o *Open) seal(j Journal, n int) Journal {
	page := Journal{Count: j.Count - len(j.Entries) + n, Entries: j.Entries[:n:n], Earlier: j.Earlier}
	j.Entries, j.Earlier = j.Entries[n:], Blob(Token())
	o.pages[j.Earlier] = page
	o.pending[pageKey(o.Card.ID, j.Earlier)] = func() string { return encode(page) }
	return j
}

// next makes the snapshot that follows the current one, storing its portrait and rules only if they changed.
func (o *Open) next(doc schema.Document, told Journal) Snapshot {
	doc.ID = o.Card.ID
	s := Snapshot{Doc: doc, Portrait: o.Now.Portrait, Rules: o.Now.Rules, Journal: told}
	blob := func(present bool, value func() string) Blob {
		if !present {
			return ""
		}
		b := Blob(Token())
		o.pending[blobKey(o.Card.ID, b)] = value
		return b
	}
	if doc.Portrait != o.Now.Doc.Portrait {
		s.Portrait = blob(doc.Portrait != "", func() string { return string(doc.Portrait) })
	}
	if rules := doc.House(); rules != o.Now.Doc.House() {
		s.Rules = blob(rules != nil, func() string { return encode(rules) })
	}
	return s
}

// put writes a snapshot at the cursor.
func (o *Open) put(s Snapshot, summary Summary, now Time) {
	o.steps[o.Card.Cursor], o.Card.Last = s, o.Card.Cursor
	o.pending[stepKey(o.Card.ID, o.Card.Cursor)] = s.encode
	o.show(s, summary, now)
}

func (o *Open) show(s Snapshot, summary Summary, now Time) {
	if s.Journal.Count > 0 {
		summary.Stage = Playing
	}
	o.Now, o.Card.Summary, o.Card.Portrait, o.Card.Updated = s, summary, s.Portrait, max(now, o.Card.Updated+1)
	o.touch()
}

func (o *Open) touch() {
	o.Card.Revision = Token()
	card := o.Card
	o.pending[cardKey(card.ID)] = func() string { return encode(card) }
	o.revise(card.Revision)
}

func erased() string { return "" }

// advance makes room for a new step, dropping those that redo led to and the oldest.
func (o *Open) advance() {
	c := &o.Card
	for n := c.Cursor + 2; n <= c.Last; n++ {
		delete(o.steps, n)
		o.pending[stepKey(c.ID, n)] = erased
	}
	if c.Cursor++; c.Cursor-c.First > UndoSteps {
		delete(o.steps, c.First)
		o.pending[stepKey(c.ID, c.First)] = erased
		c.First++
	}
}

// keepVersion sets the character aside as it is now, before a change.
func (o *Open) keepVersion() {
	c := &o.Card
	if slices.Contains(c.Versions, c.Updated) {
		return
	}
	c.Versions = kept.Append(c.Versions, c.Updated)
	o.pending[versionKey(c.ID, c.Updated)] = o.Now.encode
	if len(c.Versions) > MaxVersions {
		// The version closest to the one before it goes, so that old ones thin out rather than vanish.
		drop := 1
		for i := 2; i < len(c.Versions)-1; i++ {
			if c.Versions[i]-c.Versions[i-1] < c.Versions[drop]-c.Versions[drop-1] {
				drop = i
			}
		}
		o.pending[versionKey(c.ID, c.Versions[drop])] = erased
		c.Versions = kept.Remove(c.Versions, drop)
	}
}

// Change is one undoable edit.
type Change struct {
	Doc     schema.Document
	Summary Summary
	// Entries go to the journal.
	Entries []journal.Entry
	// Group, if set, joins the edit to the one before when that had the same: typing a name is one step.
	Group string
}

// Record makes a change.
func (o *Open) Record(c Change, now Time) {
	versions := o.Card.Versions
	if len(versions) == 0 || now-versions[len(versions)-1] >= VersionGap {
		o.keepVersion()
	}
	if c.Group == "" || c.Group != o.group {
		o.advance()
	}
	told := o.Now.Journal
	told.Count, told.Entries = told.Count+len(c.Entries), kept.Append(told.Entries, c.Entries...)
	for len(told.Entries) >= recent+pageSize {
		told = o.seal(told, pageSize)
	}
	o.group = c.Group
	o.put(o.next(c.Doc, told), c.Summary, now)
}

// Replace puts another document, with its own journal, in the character's place. The present one is kept as a version.
func (o *Open) Replace(doc schema.Document, now Time) { o.Restore(o.whole(doc), now) }

// Restore brings back an earlier snapshot, as one more undoable step. The present one is kept as a version.
func (o *Open) Restore(s Snapshot, now Time) {
	o.keepVersion()
	o.advance()
	o.group, o.Card.Binned = "", 0
	o.put(s, summarise(s.Doc), now)
}

// Reaches reports whether there is a step so far from the cursor: −1 for undo, +1 for redo.
func (o *Open) Reaches(offset int) bool {
	n := o.Card.Cursor + offset
	return n >= o.Card.First && n <= o.Card.Last
}

// Step gives a step if it is in memory; otherwise Store.Step reads it.
func (o *Open) Step(n int) (Snapshot, bool) {
	s, ok := o.steps[n]
	return s, ok
}

// MoveTo undoes or redoes up to step n, which is s.
func (o *Open) MoveTo(n int, s Snapshot, summary Summary, now Time) {
	o.steps[n], o.Card.Cursor, o.group = s, n, ""
	o.show(s, summary, now)
}

// Bin deletes the character at that time, or brings it back for 0.
func (o *Open) Bin(at Time) {
	o.Card.Binned = at
	o.touch()
}

// MarkRestored notes that a backup holds the character as it is now.
func (o *Open) MarkRestored() {
	o.Card.Restored = o.Card.Updated
	o.touch()
}

// Done says how the write went, and lets go of the pages that it stored.
func (o *Open) Done(err error) {
	if err == nil {
		maps.DeleteFunc(o.pages, func(b Blob, _ Journal) bool { return o.flying[pageKey(o.Card.ID, b)] != nil })
	}
	o.Outbox.Done(err)
}

// Frozen is a character as it stood at one instant, safe to hand to another goroutine.
type Frozen struct {
	Snapshot
	pages map[Blob]Journal
}

// Freeze captures the character, with whatever of its journal is not written yet.
func (o *Open) Freeze() Frozen { return Frozen{o.Now, maps.Clone(o.pages)} }
