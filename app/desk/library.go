package desk

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"aube/app/store"
	"aube/app/ui"
	"aube/schema"
)

// libraryNews tells the other tabs to read everything again; any other message is a character's id.
const libraryNews = ""

type shelves struct {
	cards  []store.Card
	sets   []schema.RuleSet
	prefs  store.Prefs
	tables []store.TableCard
}

// Load reads the library, at the start and whenever it may have changed elsewhere.
func (d *Desk) Load(then func()) {
	s, began := d.Store, d.edits
	Async(d, func() (shelves, error) {
		// The reads wait for the browser side by side.
		var found shelves
		var failed [3]error
		var reads sync.WaitGroup
		reads.Go(func() { found.cards, failed[0] = s.Cards() })
		reads.Go(func() { found.tables, failed[1] = s.TableCards() })
		reads.Go(func() { found.sets, failed[2] = s.RuleSets() })
		found.prefs = s.Prefs()
		reads.Wait()
		return found, cmp.Or(failed[:]...)
	}, func(found shelves, err error) {
		switch {
		case err != nil:
			d.Trouble = err
		case began != d.edits:
			// What was read is older than what is on screen.
			d.Load(then)
			return
		default:
			d.Cards = found.cards
			if len(d.unsavedSets) == 0 {
				d.RuleSets = found.sets
			}
			d.adopt(found.prefs)
			d.adoptEncounters(found.tables)
			for id, h := range d.open {
				if card := d.Card(id); !h.open.Saved() {
					d.setCard(h.open.Card)
				} else if card == nil || card.Revision != h.open.Card.Revision {
					d.heard(string(id))
				}
			}
		}
		then()
	})
}

// heard brings one character, or everything, in step with another tab.
func (d *Desk) heard(message string) {
	if message == libraryNews {
		d.Load(func() {})
		return
	}
	id, s := schema.ID(message), d.Store
	h, revision := d.open[id], ""
	if h != nil {
		revision = h.open.Card.Revision
	}
	Async(d, func() (*store.Open, error) { return s.Open(id) }, func(o *store.Open, err error) {
		if now := d.open[id]; now != h || h != nil && (!h.open.Saved() || h.open.Card.Revision != revision) {
			return // a change of ours is newer, or about to meet theirs
		}
		switch {
		case errors.Is(err, store.ErrMissing):
			d.forget(id)
		case err == nil:
			if d.setCard(o.Card); h != nil && revision != o.Card.Revision {
				h.open = o
				if h.rework(); h == d.Hero {
					d.Dialog = nil
				}
			}
		}
	})
}

// Card finds a character's card, or returns nil.
func (d *Desk) Card(id schema.ID) *store.Card {
	for i := range d.Cards {
		if d.Cards[i].ID == id {
			return &d.Cards[i]
		}
	}
	return nil
}

func (d *Desk) setCard(card store.Card) {
	if old := d.Card(card.ID); old != nil {
		*old = card
	} else {
		d.Cards = append(d.Cards, card)
	}
}

func (d *Desk) forget(id schema.ID) {
	d.Cards = slices.DeleteFunc(d.Cards, func(c store.Card) bool { return c.ID == id })
	if delete(d.open, id); d.Route.ID == id {
		d.Swap(Route{})
	}
}

func (d *Desk) withHero(id schema.ID, then func(*Hero, error)) {
	if h := d.open[id]; h != nil {
		then(h, nil)
		return
	}
	s := d.Store
	Async(d, func() (*store.Open, error) { return s.Open(id) }, func(o *store.Open, err error) {
		h := d.open[id]
		if card := d.Card(id); card != nil && errors.Is(err, store.ErrDamaged) {
			card.Damaged = true
		}
		if h == nil && err == nil {
			h = d.hold(o)
		}
		then(h, err)
	})
}

// With opens a character of the library and hands it to do, or says why it cannot.
func (d *Desk) With(id schema.ID, do func(*Hero)) {
	d.withHero(id, func(h *Hero, err error) {
		if err != nil {
			d.Fail(err)
			return
		}
		do(h)
	})
}

// Add puts a new character in the library. It keeps its id if that is free.
func (d *Desk) Add(doc schema.Document) *Hero {
	if d.Card(doc.ID) != nil {
		doc.ID = ""
	}
	h := d.hold(store.Create(doc, store.Now()))
	h.changed()
	return h
}

// Whole hands do the character's file with all its journal.
func (h *Hero) Whole(do func(schema.Document)) {
	frozen, d, s := h.Freeze(), h.desk, h.desk.Store
	if frozen.Journal.Earlier == "" {
		doc, _ := s.Whole(frozen) // reads nothing
		do(doc)
		return
	}
	Async(d, func() (schema.Document, error) { return s.Whole(frozen) }, func(doc schema.Document, err error) {
		if do(doc); err != nil {
			d.Tell(Toast{Tone: ui.Warning, Text: d.L.T("Le début du journal n'a pas pu être lu, et manque.", "The start of the journal could not be read, and is missing."), Detail: d.Explain(err)})
		}
	})
}

// Erase removes a character for good.
func (d *Desk) Erase(card store.Card) {
	s := d.Store
	d.Try(func() error { return s.Erase(card) }, func() {
		d.forget(card.ID)
		d.edits++
		d.tabs.Send(string(card.ID))
	})
}

// Unsaved captures the characters whose latest changes are not stored yet.
func (d *Desk) Unsaved() map[schema.ID]store.Frozen {
	frozen := map[schema.ID]store.Frozen{}
	for id, h := range d.open {
		if !h.open.Saved() {
			frozen[id] = h.Freeze()
		}
	}
	return frozen
}

// RuleSet finds a set of house rules, or returns nil.
func (d *Desk) RuleSet(id schema.ID) *schema.RuleSet {
	if i := slices.IndexFunc(d.RuleSets, func(s schema.RuleSet) bool { return s.ID == id }); i >= 0 {
		return &d.RuleSets[i]
	}
	return nil
}

// PutRuleSet adds a set of house rules, or replaces the one with its id.
func (d *Desk) PutRuleSet(set schema.RuleSet) {
	if old := d.RuleSet(set.ID); old != nil {
		*old = set
	} else {
		d.RuleSets = append(d.RuleSets, set)
	}
	s := d.Store
	d.saveSet(set.ID, func() error { return s.PutRuleSet(set) })
}

// DeleteRuleSet removes a set of house rules.
func (d *Desk) DeleteRuleSet(id schema.ID) {
	d.RuleSets = slices.DeleteFunc(d.RuleSets, func(s schema.RuleSet) bool { return s.ID == id })
	s := d.Store
	d.saveSet(id, func() error { return s.DeleteRuleSet(id) })
}
