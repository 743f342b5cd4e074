package desk

import (
	"aube/app/store"
	"aube/app/ui"
	"aube/rules/aube"
	"aube/rules/aube/creation"
	"aube/rules/aube/play"
	"aube/rules/explain"
	"aube/rules/game"
	"aube/schema"
)

// Hero is an open character: the rules' view of it, and the ways to change it.
// Every change is one undo step, and is saved at once. Set, Choose, Act, Advance and Play
// speak the rules of L'Aube des Héros; the other games change a character through Become.
type Hero struct {
	store.Worked
	desk *Desk
	open *store.Open
	// seat is set on a stand-in for a fighter.
	seat *seat
}

func (d *Desk) hold(o *store.Open) *Hero {
	h := &Hero{desk: d, open: o}
	h.rework()
	d.open[o.Card.ID] = h
	return h
}

// Doc is the character's file, without its journal.
func (h *Hero) Doc() schema.Document { return h.open.Now.Doc }

// Card is the character's card in the library.
func (h *Hero) Card() *store.Card { return &h.open.Card }

// Freeze captures the character for work done aside.
func (h *Hero) Freeze() store.Frozen { return h.open.Freeze() }

// Journal is the latest of the journal, and the way to the rest.
func (h *Hero) Journal() store.Journal { return h.open.Now.Journal }

// StandsIn reports whether the hero only stands for a fighter at a table. It then takes
// actions of play and nothing else: it has no file, notes or journal of its own.
func (h *Hero) StandsIn() bool { return h.seat != nil }

// Name is the character's, or says that it has none.
func (h *Hero) Name() string { return h.desk.L.Hero(h.Doc().Name) }

// Home is where the character opens: the sheet once it is finished, the wizard until then.
func Home(card *store.Card) Route {
	if card.Stage == store.Draft {
		return Route{Page: Wizard, ID: card.ID}
	}
	return Route{Page: Sheet, ID: card.ID}
}

func (h *Hero) rework() { h.Worked = h.Work(h.Doc().Character) }

func (h *Hero) record(doc schema.Document, group string, entries ...play.Entry) {
	h.open.Record(store.Change{Doc: doc, Summary: h.Summarise(doc), Entries: entries, Group: group}, store.Now())
	h.changed()
}

// Become takes the character as it is next, with what its journal should say. Changes of one group in a row make one undo step.
func (h *Hero) Become(c game.Character, group string, entries ...play.Entry) {
	doc := h.Doc()
	doc.Character, h.Worked = c, h.Work(c)
	h.record(doc, group, entries...)
}

// moveTo undoes or redoes up to a step.
func (h *Hero) moveTo(n int, s store.Snapshot) {
	h.Worked = h.Work(s.Doc.Character)
	h.open.MoveTo(n, s, h.Summarise(s.Doc), store.Now())
	h.changed()
}

func (h *Hero) changed() {
	if h.seat != nil {
		return
	}
	// A toast's offer is about the character as it was.
	if t := h.desk.Toast; t != nil && t.Action != nil {
		h.desk.Toast = nil
	}
	h.desk.open[h.open.Card.ID] = h
	h.desk.setCard(h.open.Card)
	h.desk.saveSoon()
}

// Describe changes the envelope: name, campaign, notes, portrait. Edits of one group in a row make one undo step.
func (h *Hero) Describe(group string, change func(*schema.Document)) {
	doc := h.Doc()
	change(&doc)
	h.record(doc, group)
}

// Set changes the character outside the actions of play. Once play has begun, the journal says so.
func (h *Hero) Set(c aube.Character) {
	var entries []play.Entry
	if c.Play != nil {
		// A run of corrections is told once.
		if past := h.Journal().Entries; len(past) == 0 || len(past[len(past)-1].Events) == 0 || past[len(past)-1].Events[0].Kind != play.CreationChanged {
			entries = []play.Entry{{At: c.Play.Clock, Events: []play.Event{{Kind: play.CreationChanged}}}}
		}
	}
	h.Become(c, "", entries...)
}

// Choose changes the choices of creation.
func (h *Hero) Choose(choices creation.Creation) {
	c := h.Character
	c.Creation = choices
	h.Set(c)
}

// Act does an action of play, and returns what happened. If the rules refuse, it says why and returns nil.
func (h *Hero) Act(a play.Action) *play.Entry {
	if h.seat != nil {
		return h.seat.act(h, a)
	}
	next, entry, refusal := h.Do(a, h.desk.Dice)
	if refusal != nil {
		h.desk.Refuse(refusal)
		return nil
	}
	if len(entry.Events) == 0 {
		h.Advance(next)
	} else {
		h.Advance(next, entry)
	}
	return &entry
}

// Advance takes a character that the rules have moved on, with what they told of it.
func (h *Hero) Advance(next *aube.Derived, entries ...play.Entry) {
	doc := h.Doc()
	doc.Character, h.Derived = next.Character, next
	h.record(doc, "", entries...)
}

// Play is Act, and then tells what happened with an offer to undo it. It reports whether the action was done.
func (h *Hero) Play(a play.Action) bool {
	entry := h.Act(a)
	if entry != nil && len(entry.Events) > 0 {
		h.Undoable(h.desk.L.Entry(entry))
	}
	return entry != nil
}

// Undoable tells of a change, with an offer to undo it.
func (h *Hero) Undoable(text string) {
	h.desk.Tell(Toast{Tone: ui.Good, Text: text, Label: h.desk.L.T("Annuler", "Undo"), Action: func() { h.Travel(-1) }})
}

// Refuse tells why the rules say no.
func (d *Desk) Refuse(f *explain.Finding) {
	d.Tell(Toast{Tone: ui.Bad, Text: d.L.Finding(f), Detail: d.L.Source(f.Section)})
}

// CanTravel reports whether there is a step to undo (−1) or redo (+1).
func (h *Hero) CanTravel(offset int) bool { return h.open.Reaches(offset) }

// Travel undoes (−1) or redoes (+1).
func (h *Hero) Travel(offset int) {
	if h.seat != nil {
		h.seat.Travel(offset)
		return
	}
	if !h.CanTravel(offset) {
		return
	}
	card, near, s := h.open.Card, h.open.Now, h.desk.Store
	n := card.Cursor + offset
	arrive := func(snap store.Snapshot) {
		// A dialog's form may be about something that is no longer there.
		h.desk.Dialog, h.desk.Toast = nil, nil
		h.moveTo(n, snap)
	}
	if snap, ok := h.open.Step(n); ok {
		arrive(snap)
		return
	}
	Async(h.desk, func() (store.Snapshot, error) { return s.Step(card.ID, n, near) }, func(snap store.Snapshot, err error) {
		switch {
		case err != nil:
			h.desk.Fail(err)
		case h.open.Card.Revision == card.Revision:
			arrive(snap)
		case h.open.Card.Cursor == n:
			// A second tap came while the first was reading the same step.
			h.Travel(offset)
		}
	})
}

// Restore brings back an earlier version.
func (h *Hero) Restore(s store.Snapshot) {
	h.open.Restore(s, store.Now())
	h.reload()
}

// Replace takes another copy of the character, with its journal, keeping this one as an earlier version.
func (h *Hero) Replace(doc schema.Document) {
	h.open.Replace(doc, store.Now())
	h.reload()
}

func (h *Hero) reload() {
	h.rework()
	h.changed()
}

// SetBinned sends the character to the bin, or brings it back.
func (h *Hero) SetBinned(binned bool) {
	if h.open.Bin(0); binned {
		h.open.Bin(store.Now())
	}
	h.changed()
}

// MarkRestored notes that a backup holds the character as it is.
func (h *Hero) MarkRestored() {
	h.open.MarkRestored()
	h.changed()
}
