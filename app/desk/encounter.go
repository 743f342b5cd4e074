package desk

import (
	"bytes"

	"aube/app/store"
	"aube/app/ui"
	"aube/rules/aube"
	"aube/rules/aube/combat"
	"aube/rules/aube/play"
	"aube/rules/dice"
	"aube/rules/game"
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
	rounds  *game.Fight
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
	doc, fight := e.Doc, e.Fight
	for i := range e.Fight.Fighters {
		who := &e.Fight.Fighters[i]
		if h := e.newer(who.Library, who.Name, who.Character); h != nil {
			fight, _, _ = fight.Apply(combat.Order{Do: combat.DoRefresh, Fighter: who.ID, Who: combat.Fighter{Character: h.Character}}, e.desk.Dice)
		}
	}
	if doc.Rounds != nil {
		for _, who := range doc.Rounds.Fighters {
			if h := e.newer(who.Library, who.Name, who.Character); h != nil {
				doc.Rounds = doc.Rounds.With(who.ID, h.Doc().Playable())
			}
		}
	}
	if fight != e.Fight || doc.Rounds != e.Doc.Rounds {
		e.put(doc, fight)
	}
	return e.waiting == 0
}

// saved gives the library's character behind a fighter, if it is open and of this game.
func (e *Encounter) saved(id string) *Hero {
	if h := e.desk.open[schema.ID(id)]; h != nil && h.Doc().Game == e.Doc.Game {
		return h
	}
	return nil
}

// newer gives the library's character behind a fighter if the two differ, and starts reading it if it is not open.
func (e *Encounter) newer(id, name string, c game.Character) *Hero {
	switch d, h := e.desk, e.saved(id); {
	case id == "":
	case d.open[schema.ID(id)] == nil && e.seen[id] != unreadable && d.Card(schema.ID(id)) != nil:
		e.seen[id] = unreadable
		e.waiting++
		d.withHero(schema.ID(id), func(_ *Hero, err error) {
			if e.waiting--; err == nil {
				delete(e.seen, id)
			} else {
				d.Tell(Toast{Tone: ui.Warning, Text: d.L.T("La fiche de {0} ne s'ouvre pas : la table ne la mettra pas à jour.", "The sheet of {0} does not open: the table will not update it.", name), Detail: d.Explain(err)})
			}
		})
	case h != nil && e.seen[id] != h.Card().Revision:
		if e.seen[id] = h.Card().Revision; !bytes.Equal(schema.Marshal(h.Doc().Character), schema.Marshal(c)) {
			return h
		}
	}
	return nil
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
		if h := e.saved(touch.Library); h != nil {
			next, entry := touch.ApplyTo(h.Derived)
			e.write(&s, h, entry, func(entries ...play.Entry) { h.Advance(next, entries...) })
		}
	}
	e.Told = all.Records
	e.advance(s, doc, fight)
	return all
}

// Order is Do for a game played in rounds. A result that is refused or pending has changed nothing.
func (e *Encounter) Order(o game.Order, src dice.Source) game.Result {
	if !e.Sync() {
		return game.Result{Refusal: game.Refuse(game.OutOfTurn, "", game.T("Les fiches sont encore en cours de lecture.", "The sheets are still being read."))}
	}
	doc, s := e.Doc, e.here(nil)
	result := schema.Other(doc.Game).Do(doc.Rounds, o, src)
	if result.Fight == nil {
		return result
	}
	for _, touch := range result.Touched {
		if h := e.saved(touch.Library); h != nil {
			e.write(&s, h, touch.Entry, func(entries ...play.Entry) { h.Become(touch.Character, "", entries...) })
		}
	}
	doc.Rounds = result.Fight
	e.advance(s, doc, e.Fight)
	return result
}

// write makes a change to a library character, as part of a step.
func (e *Encounter) write(s *step, h *Hero, entry play.Entry, change func(...play.Entry)) {
	m := mark{id: string(h.Card().ID), cursor: h.Card().Cursor, before: h.open.Now}
	if len(entry.Events) > 0 {
		m.entries = []play.Entry{entry}
	}
	change(m.entries...)
	m.after, e.seen[m.id] = h.open.Now, h.Card().Revision
	s.marks = append(s.marks, m)
}

func (e *Encounter) advance(from step, doc schema.Encounter, fight *combat.Fight) {
	e.past, e.future = append(e.past[max(len(e.past)+1-encounterSteps, 0):], from), nil
	e.put(doc, fight)
}

func (e *Encounter) here(marks []mark) step {
	return step{e.Fight, e.Doc.Rounds, e.Doc.Reports, e.Told, marks}
}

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
	then, _ := s.Doc.Character.(aube.Character)
	return h.Card().Cursor == cursor && (then.Play != nil && now.Doc.Aube().Play == then.Play || bytes.Equal(schema.Marshal(now), schema.Marshal(s)))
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
				moves = append(moves, func() { h.Become(m.after.Doc.Character, "", m.entries...) })
			}
		case h.at(m.cursor+1, m.after) && h.CanTravel(-1):
			if offset < 0 {
				moves = append(moves, func() { h.moveTo(m.cursor, m.before) })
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
	doc.Rounds, doc.Reports, e.Told, d.Dialog, d.Toast = s.rounds, s.reports, s.told, nil, nil
	clear(e.seen)
	e.put(doc, s.fight)
}

// Publish readies a closed report to leave the device. The library's own sheet, which has been through
// it all already, takes note of its id; and undo stops here, since a player's copy cannot be called back.
func (e *Encounter) Publish(r combat.Report) {
	d := e.desk
	e.past, e.future, r.Changes = nil, nil, nil
	if id := schema.ID(r.Character); d.Card(id) != nil && d.Card(id).Game() == schema.Aube {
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
