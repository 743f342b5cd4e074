package desk

import (
	"errors"
	"slices"

	"aube/app/lang"
	"aube/app/store"
	"aube/app/ui"
	"aube/schema"
)

// tabling is the part of the desk that holds the game master's encounters.
type tabling struct {
	// Encounters lists them all.
	Encounters []store.TableCard
	// seated holds those that have been opened, with their undo steps.
	seated []*Encounter
}

// Seated gives an encounter if it is open, or nil.
func (d *Desk) Seated(id schema.ID) *Encounter {
	for _, e := range d.seated {
		if e.Card.ID == id && e.Fight != nil {
			return e
		}
	}
	return nil
}

// EncounterCard finds an encounter's card, or returns nil.
func (d *Desk) EncounterCard(id schema.ID) *store.TableCard {
	for i := range d.Encounters {
		if d.Encounters[i].ID == id {
			return &d.Encounters[i]
		}
	}
	return nil
}

// WithEncounter opens an encounter and hands it to then, with the reason if it cannot.
func (d *Desk) WithEncounter(id schema.ID, then func(*Encounter, error)) {
	if e := d.Seated(id); e != nil {
		then(e, nil)
		return
	}
	s := d.Store
	Async(d, func() (*store.Table, error) { return s.OpenTable(id) }, func(t *store.Table, err error) {
		if d.Seated(id) == nil && err == nil {
			d.seat(t)
		}
		then(d.Seated(id), err)
	})
}

func (d *Desk) seat(t *store.Table) *Encounter {
	e := &Encounter{Table: t, desk: d, seen: map[string]string{}}
	d.seated = append(d.seated, e)
	return e
}

func (d *Desk) unseat(e *Encounter) {
	if i := slices.Index(d.seated, e); i >= 0 {
		d.seated = slices.Delete(slices.Clone(d.seated), i, i+1)
	}
}

// AddEncounter stores a new encounter. It keeps its id if that is free.
func (d *Desk) AddEncounter(doc schema.Encounter) *Encounter {
	if doc.ID == "" || d.EncounterCard(doc.ID) != nil {
		doc.ID = schema.ID(store.Token())
	}
	e := d.seat(store.NewTable(doc.ID))
	e.put(doc, doc.Encounter.Derive())
	return e
}

// NewEncounter starts an empty table, and goes to it.
func (d *Desk) NewEncounter(of schema.Game) {
	e := d.AddEncounter(schema.NewEncounter(of, d.L.T("Rencontre {0}", "Encounter {0}", lang.N(len(d.Encounters)+1))))
	d.Go(Route{Page: Table, ID: e.Card.ID})
}

// list makes the list say what an open encounter is now.
func (d *Desk) list(e *Encounter) {
	if d.unlist(e.Card.ID); e.Fight != nil {
		d.Encounters = append(d.Encounters, e.Card)
	}
}

func (d *Desk) unlist(id schema.ID) {
	var others []store.TableCard
	for _, card := range d.Encounters {
		if card.ID != id {
			others = append(others, card)
		}
	}
	d.Encounters = others
}

// Delete removes the encounter, with an offer to undo that. The sheets stay as they are.
func (e *Encounter) Delete() {
	d, doc, fight := e.desk, e.Doc, e.Fight
	e.Erase()
	d.list(e)
	d.saveSoon()
	d.Tell(Toast{Tone: ui.Good, Text: d.L.T("La rencontre est supprimée.", "The encounter is deleted."), Stays: true, Label: d.L.T("Annuler", "Undo"), Action: func() {
		if slices.Contains(d.seated, e) {
			e.put(doc, fight)
		}
	}})
}

// EraseEncounter removes an encounter that cannot be opened.
func (d *Desk) EraseEncounter(id schema.ID) {
	s := d.Store
	d.Try(func() error { return s.EraseTable(id) }, func() {
		d.unlist(id)
		d.edits++
		d.tabs.Send(libraryNews)
	})
}

// HeldEncounters gives the open encounters as they stand, stored or not.
func (d *Desk) HeldEncounters() (held []schema.Encounter) {
	for _, e := range d.seated {
		if e.Fight != nil {
			held = append(held, e.Doc)
		}
	}
	return held
}

// adoptEncounters takes the list as it was just read, and lets go of what another tab has changed.
func (d *Desk) adoptEncounters(cards []store.TableCard) {
	d.Encounters = cards
	for _, e := range d.seated {
		switch card := d.EncounterCard(e.Card.ID); {
		case !e.Saved():
			d.list(e)
		case (card == nil) != (e.Fight == nil) || card != nil && card.Revision != e.Card.Revision:
			if d.unseat(e); d.Route.ID == e.Card.ID {
				d.Dialog, d.Toast = nil, nil
			}
		}
	}
}

func (d *Desk) encountersSaved() bool {
	return !slices.ContainsFunc(d.seated, func(e *Encounter) bool { return !e.Saved() })
}

func (d *Desk) saveEncounters() {
	db := d.Store.DB
	for _, e := range d.seated {
		if batch, ok := e.Take(); ok {
			aside(func() (bool, error) { return true, db.Commit(batch()) }, func(_ bool, err error) {
				if errors.Is(err, store.ErrConflict) {
					d.fork(e)
					return
				}
				e.Done(err)
				d.written(libraryNews, err)
			})
		}
	}
}

// fork settles a conflict as keepBoth does: the other tab's version keeps the id, and ours becomes a new encounter.
func (d *Desk) fork(e *Encounter) {
	d.unseat(e)
	text := d.L.T("Un autre onglet vient de modifier cette rencontre : elle n'est pas supprimée.", "Another tab has just changed this encounter, so it is not deleted.")
	if doc := e.Doc; e.Fight != nil {
		doc.ID, doc.Name = "", d.L.T("{0} (autre version)", "{0} (other version)", doc.Name)
		if ours := d.AddEncounter(doc); d.Route.ID == e.Card.ID {
			d.Swap(Route{Page: Table, ID: ours.Card.ID})
		}
		text = d.L.T("Un autre onglet a modifié cette rencontre en même temps. Les deux versions sont gardées.", "Another tab changed this encounter at the same time. Both versions are kept.")
	}
	d.Tell(Toast{Tone: ui.Warning, Text: text})
	d.Load(func() {})
}
