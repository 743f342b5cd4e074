package desk

import (
	"errors"

	"aube/app/browser"
	"aube/app/store"
	"aube/app/ui"
	"aube/schema"
)

const (
	// quietTries is how many times a write fails before the user is told.
	quietTries = 3
	// The pauses before trying again, in milliseconds, before and after that.
	shortPause, longPause = 250, 5000
)

// saving is the part of the desk that gets changes into storage. It hangs on no
// screen, so leaving one never drops a save.
type saving struct {
	// OpenError is why the route's character could not be opened.
	OpenError error

	// open holds the character on screen, and any other with changes to write.
	open map[schema.ID]*Hero
	// unsavedSets holds the next write of each set of house rules.
	unsavedSets map[schema.ID]*func() error
	tabs        browser.Channel

	edits, failures                         int
	due, writingSet, redrawDue, askedToKeep bool
}

// Saved reports whether every change is in storage.
func (d *Desk) Saved() bool {
	for _, h := range d.open {
		if !h.open.Saved() {
			return false
		}
	}
	return len(d.unsavedSets) == 0 && d.encountersSaved()
}

// saveSoon writes right after the frame that shows a change, so that saving never delays it.
func (d *Desk) saveSoon() {
	if d.edits++; !d.due {
		d.due = true
		browser.AfterPaint(d.Save)
	}
}

func (d *Desk) saveSet(id schema.ID, write func() error) {
	if d.unsavedSets == nil {
		d.unsavedSets = map[schema.ID]*func() error{}
	}
	d.unsavedSets[id] = &write
	d.saveSoon()
}

// Save starts writing whatever is waiting.
func (d *Desk) Save() {
	d.due = false
	d.saveEncounters()
	db := d.Store.DB
	for _, h := range d.open {
		o := h.open
		if batch, ok := o.Take(); ok {
			aside(func() (bool, error) { return true, db.Commit(batch()) }, func(_ bool, err error) {
				if errors.Is(err, store.ErrConflict) {
					d.keepBoth(h)
					return
				}
				o.Done(err)
				d.written(string(o.Card.ID), err)
			})
		}
	}
	for id, write := range d.unsavedSets {
		if d.writingSet {
			break
		}
		d.writingSet = true
		aside(func() (bool, error) { return true, (*write)() }, func(_ bool, err error) {
			if d.writingSet = false; err == nil && d.unsavedSets[id] == write {
				delete(d.unsavedSets, id)
			}
			d.written(libraryNews, err)
		})
	}
}

func (d *Desk) written(news string, err error) {
	d.edits++
	if err != nil {
		pause := shortPause
		if d.failures++; d.failures >= quietTries {
			d.Trouble, pause = err, longPause
			d.RedrawFrame()
		}
		if !d.due {
			d.due = true
			browser.After(pause, d.Save)
		}
		return
	}
	d.tabs.Send(news)
	if !d.askedToKeep {
		d.askedToKeep = true
		go browser.Persist()
	}
	if !d.Saved() {
		if !d.due {
			d.Save()
		}
		return
	}
	d.failures, d.Trouble = 0, nil
	d.sweep()
	d.RedrawFrame()
}

// keepBoth settles a true conflict: the other tab's version keeps the id, and ours becomes a new character.
// Ours stays marked as being written, so it is not shown as saved in between.
func (d *Desk) keepBoth(h *Hero) {
	frozen, revision, s := h.Freeze(), h.Card().Revision, d.Store
	Async(d, func() (schema.Document, error) { return s.Whole(frozen) }, func(doc schema.Document, _ error) {
		if h.Card().Revision != revision {
			d.keepBoth(h)
			return
		}
		theirs := doc.ID
		doc.ID, doc.Name = "", d.L.T("{0} (autre version)", "{0} (other version)", h.Name())
		delete(d.open, theirs)
		ours := d.Add(doc)
		if route := d.Route; d.Hero == h {
			route.ID = ours.Card().ID
			d.Swap(route)
		}
		d.heard(string(theirs))
		d.Tell(Toast{Tone: ui.Warning, Text: d.L.T("Un autre onglet a modifié ce personnage en même temps. Les deux versions sont dans la bibliothèque.",
			"Another tab changed this character at the same time. Both versions are in the library.")})
	})
}

// sweep lets go of the characters that are saved and no longer on screen.
func (d *Desk) sweep() {
	for id, h := range d.open {
		if id != d.Route.ID && h.open.Saved() && d.Dialog == nil && d.Route.Page != Table {
			delete(d.open, id)
		}
	}
}
