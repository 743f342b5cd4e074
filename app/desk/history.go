package desk

import (
	"bytes"

	"aube/app/store"
	"aube/app/ui"
	"aube/rules/aube"
	"aube/rules/aube/combat"
	"aube/rules/aube/play"
	"aube/rules/game"
	"aube/schema"
)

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
