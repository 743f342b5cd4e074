package desk

import (
	"bytes"

	"aube/app/store"
	"aube/app/ui"
	"aube/rules/aube"
	"aube/rules/aube/combat"
	"aube/rules/aube/play"
	"aube/rules/kept"
	"aube/schema"
)

const (
	// encounterSteps is how far back an encounter's undo reaches.
	encounterSteps = 100
	// keptReports is how many closed reports an encounter can show again.
	keptReports = 200
)

// Encounter is an open encounter. Every change is saved at once, and is one undo
// step together with what it did to the library's sheets.
type Encounter struct {
	*store.Table
	// Told is what the latest change brought about.
	Told []combat.Record

	desk         *Desk
	past, future []step
	// seen is the revision of each library character that its fighter is known to match.
	seen map[string]string
	// waiting counts the library characters being read.
	waiting int
}

// step is the encounter on the other side of a change, and what the change did to the library.
type step struct {
	fight   *combat.Fight
	reports []combat.Report
	told    []combat.Record
	marks   []mark
}

// mark is one undo step of a library character, from cursor to the next.
type mark struct {
	id            string
	cursor        int
	before, after store.Snapshot
	entries       []play.Entry
}

// unreadable stands in seen for a character that could not be opened.
const unreadable = "?"

func (e *Encounter) put(doc schema.Encounter, fight *combat.Fight) {
	d := e.desk
	if t := d.Toast; t != nil && t.Action != nil {
		d.Toast = nil
	}
	e.Put(doc, fight, store.Now())
	d.list(e)
	d.saveSoon()
}

// Rename changes the encounter's name, which undo leaves alone.
func (e *Encounter) Rename(name string) {
	doc := e.Doc
	doc.Name = name
	e.put(doc, e.Fight)
}

// Sync makes each fighter from the library what its sheet is now. It is false while one is still being read.
// A fighter whose character is not on this device goes on by itself.
func (e *Encounter) Sync() bool {
	d, fight := e.desk, e.Fight
	for i := range e.Fight.Fighters {
		who := &e.Fight.Fighters[i]
		id := who.Library
		h := d.open[schema.ID(id)]
		switch {
		case id == "":
		case h == nil && e.seen[id] != unreadable && d.Card(schema.ID(id)) != nil:
			e.seen[id] = unreadable
			e.waiting++
			d.withHero(schema.ID(id), func(_ *Hero, err error) {
				if e.waiting--; err == nil {
					delete(e.seen, id)
				} else {
					d.Tell(Toast{Tone: ui.Warning, Text: d.L.T("La fiche de {0} ne s'ouvre pas : la table ne la mettra pas à jour.", "The sheet of {0} does not open: the table will not update it.", who.Name), Detail: d.Explain(err)})
				}
			})
		case h != nil && e.seen[id] != h.Card().Revision:
			if e.seen[id] = h.Card().Revision; !bytes.Equal(schema.Marshal(h.Character), schema.Marshal(who.Character)) {
				fight, _, _ = fight.Apply(combat.Order{Do: combat.DoRefresh, Fighter: who.ID, Who: combat.Fighter{Character: h.Character}}, d.Dice)
			}
		}
	}
	if fight != e.Fight {
		e.put(e.Doc, fight)
	}
	return e.waiting == 0
}

// Do carries out orders as one step, on the table and on the library's sheets. If the
// rules refuse one, it says why, changes nothing and returns nil.
func (e *Encounter) Do(orders ...combat.Order) *combat.Result {
	if !e.Sync() {
		return nil
	}
	d, doc, fight, all := e.desk, e.Doc, e.Fight, &combat.Result{}
	for _, o := range orders {
		if o.Do == combat.DoHandOver || o.Do == combat.DoRemove {
			if report, ok := fight.Report(o.Fighter, store.Token(), doc.Name); ok {
				doc.Reports = kept.Append(doc.Reports[max(len(doc.Reports)+1-keptReports, 0):], report)
			}
		}
		next, result, refusal := fight.Apply(o, d.Dice)
		if refusal != nil {
			d.Refuse(refusal)
			return nil
		}
		fight, all.Records, all.Touched = next, append(all.Records, result.Records...), append(all.Touched, result.Touched...)
	}
	s := e.here(nil)
	for i := range all.Touched {
		touch := &all.Touched[i]
		if h := d.open[schema.ID(touch.Library)]; h != nil {
			m := mark{id: touch.Library, cursor: h.Card().Cursor, before: h.open.Now}
			next, entry := touch.ApplyTo(h.Derived)
			if len(entry.Events) > 0 {
				m.entries = []play.Entry{entry}
			}
			h.Advance(next, m.entries...)
			m.after, e.seen[m.id] = h.open.Now, h.Card().Revision
			s.marks = append(s.marks, m)
		}
	}
	e.past, e.future, e.Told = append(e.past[max(len(e.past)+1-encounterSteps, 0):], s), nil, all.Records
	e.put(doc, fight)
	return all
}

func (e *Encounter) here(marks []mark) step { return step{e.Fight, e.Doc.Reports, e.Told, marks} }

func (e *Encounter) stacks(offset int) (from, to *[]step) {
	if offset < 0 {
		return &e.past, &e.future
	}
	return &e.future, &e.past
}

// CanTravel reports whether there is a step to undo (−1) or redo (+1).
func (e *Encounter) CanTravel(offset int) bool {
	from, _ := e.stacks(offset)
	return len(*from) > 0
}

// at reports whether a character is exactly at one of its steps.
func (h *Hero) at(cursor int, s store.Snapshot) bool {
	now := h.open.Now
	return h.Card().Cursor == cursor &&
		(s.Doc.Character.Play != nil && now.Doc.Character.Play == s.Doc.Character.Play || bytes.Equal(schema.Marshal(now), schema.Marshal(s)))
}

// Travel undoes (−1) or redoes (+1) a step, sheets included. It does nothing, and says
// why, if something else has been done to one of those sheets since.
func (e *Encounter) Travel(offset int) {
	if !e.CanTravel(offset) || !e.Sync() {
		return
	}
	d := e.desk
	from, to := e.stacks(offset)
	s := (*from)[len(*from)-1]
	var moves []func()
	for _, m := range s.marks {
		h := d.open[schema.ID(m.id)]
		switch {
		case d.Card(schema.ID(m.id)) == nil:
		case h == nil:
			// Its fighter has left the table, so Sync does not read it.
			d.With(schema.ID(m.id), func(*Hero) { e.Travel(offset) })
			return
		case h.at(m.cursor, m.before):
			if offset > 0 {
				moves = append(moves, func() { h.Advance(h.Next(m.after.Doc.Character), m.entries...) })
			}
		case h.at(m.cursor+1, m.after) && h.CanTravel(-1):
			if offset < 0 {
				moves = append(moves, func() {
					h.Derived = h.Next(m.before.Doc.Character)
					h.open.MoveTo(m.cursor, m.before, store.Summarise(m.before.Doc, h.Derived), store.Now())
					h.changed()
				})
			}
		default:
			d.Tell(Toast{Tone: ui.Warning, Text: d.L.T("La fiche de {0} a changé depuis, hors de cette table.", "The sheet of {0} has changed since, away from this table.", h.Name()),
				Detail: d.L.T("Annulez d'abord ce changement sur la fiche, ou corrigez à la main.", "Undo that change on the sheet first, or put things right by hand.")})
			return
		}
	}
	for _, move := range moves {
		move()
	}
	for i := range s.marks {
		// A redo seals new pages of journal, which the next undo must recognise.
		if m := &s.marks[i]; offset > 0 && d.open[schema.ID(m.id)] != nil {
			m.after = d.open[schema.ID(m.id)].open.Now
		}
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, e.here(s.marks))
	doc := e.Doc
	doc.Reports, e.Told, d.Dialog, d.Toast = s.reports, s.told, nil, nil
	clear(e.seen)
	e.put(doc, s.fight)
}

// Publish readies a closed report to leave the device. The library's own sheet, which has been through
// it all already, takes note of its id; and undo stops here, since a player's copy cannot be called back.
func (e *Encounter) Publish(r combat.Report) {
	d := e.desk
	e.past, e.future, r.Changes = nil, nil, nil
	if id := schema.ID(r.Character); d.Card(id) != nil {
		d.With(id, func(h *Hero) {
			if next, entry, refusal := r.ApplyTo(h.Derived); refusal == nil {
				h.Advance(next, entry)
			}
		})
	}
}

// History is what the undo and redo buttons act on.
type History interface {
	CanTravel(offset int) bool
	Travel(offset int)
}

// History gives that of the character or the encounter on screen, or nil.
func (d *Desk) History() History {
	if d.Hero != nil {
		return d.Hero
	}
	if e := d.Seated(d.Route.ID); e != nil && d.Route.Page == Table {
		return e
	}
	return nil
}

// seat is the place at a table of a hero that stands in for a fighter.
type seat struct {
	*Encounter
	fighter combat.ID
}

// StandIn lets the screens of a character work on a fighter: its actions of play become
// orders to the table, and it is never stored by itself. Follow keeps it up to date.
func (e *Encounter) StandIn(id combat.ID) *Hero {
	who := e.Fight.Fighter(id)
	h := &Hero{desk: e.desk, open: store.Create(schema.New(who.Name, who.Character), 0), seat: &seat{e, id}}
	h.Follow()
	return h
}

// Follow makes a stand-in what its fighter is now, and reports whether that fighter is still at the table.
func (h *Hero) Follow() bool {
	now := h.seat.Fight.Sheet(h.seat.fighter)
	if now != nil {
		// A fighter is in play, and owes nothing to the rules of creation.
		h.Derived = &aube.Derived{Character: now.Character, Verdict: now.Verdict, Table: now.Table}
		h.Character.Play = &now.State
	}
	return now != nil
}

func (s *seat) act(h *Hero, a play.Action) *play.Entry {
	result := s.Do(combat.Order{Do: combat.DoPlay, Fighter: s.fighter, Play: a})
	if h.Follow(); result == nil {
		return nil
	}
	for i := range result.Touched {
		if result.Touched[i].Fighter == s.fighter {
			return &result.Touched[i].Entry
		}
	}
	return &play.Entry{}
}
