// Package desk is what all the screens share: the language, the library, the open
// character, the dialog and the toast.
//
// A Desk is touched only from the page's event loop. Work that waits for the browser
// goes through Async, which runs it aside and brings its result back.
package desk

import (
	"math/rand/v2"

	"aube/app/browser"
	"aube/app/lang"
	"aube/app/store"
	"aube/app/ui"
	"aube/rules/dice"
	"aube/schema"
)

// Desk is the state of the app.
type Desk struct {
	L     lang.Lang
	Route Route
	// Wide is set when there is room for three columns.
	Wide  bool
	Dice  dice.Source
	Store store.Store
	Prefs store.Prefs

	// Cards lists every character, binned ones too.
	Cards    []store.Card
	RuleSets []schema.RuleSet
	// Hero is the character on screen, or nil.
	Hero *Hero
	// Trouble is why the last write, or the first read, failed; nil once all is well.
	Trouble error

	Dialog *Dialog
	Toast  *Toast

	// Redraw draws the page again. RedrawFrame does so knowing that the screen itself has not changed.
	Redraw, RedrawFrame func()

	saving
	tabling
	portraits map[store.Blob]schema.Portrait
}

// Screen is one page of the app.
type Screen interface {
	// Title names the page.
	Title() string
	View() *ui.Node
}

// New makes a desk over the browser's storage.
func New() *Desk {
	d := &Desk{
		L: lang.Match(browser.Languages()...), Dice: dice.Seeded(rand.Uint64()), Store: store.Store{DB: &browser.IndexedDB{}},
		portraits: map[store.Blob]schema.Portrait{},
	}
	d.open = map[schema.ID]*Hero{}
	d.tabs = browser.Join(d.heard)
	return d
}

// Async runs work aside, then hands its result to then on the event loop and draws.
// work must not touch the desk.
func Async[T any](d *Desk, work func() (T, error), then func(T, error)) {
	aside(work, func(value T, err error) {
		then(value, err)
		d.Redraw()
	})
}

func aside[T any](work func() (T, error), then func(T, error)) {
	go func() {
		value, err := work()
		browser.Post(func() { then(value, err) })
	}()
}

// Try is Async for work with no result: a failure is shown, and otherwise then runs.
func (d *Desk) Try(work func() error, then func()) {
	Async(d, func() (struct{}, error) { return struct{}{}, work() }, func(_ struct{}, err error) {
		if err != nil {
			d.Fail(err)
		} else if then != nil {
			then()
		}
	})
}

// On wraps a callback from the browser so that the page is drawn after it.
func On[T any](d *Desk, do func(T)) func(T) {
	return func(value T) {
		do(value)
		d.Redraw()
	}
}

// SetPrefs changes the preferences, here and in the other tabs.
func (d *Desk) SetPrefs(change func(*store.Prefs)) {
	change(&d.Prefs)
	d.adopt(d.Prefs)
	prefs, s := d.Prefs, d.Store
	// A preference that cannot be saved still holds until the page is closed.
	aside(func() (bool, error) { return true, s.SetPrefs(prefs) }, func(bool, error) { d.tabs.Send(libraryNews) })
}

func (d *Desk) adopt(prefs store.Prefs) {
	d.Prefs, d.L = prefs, lang.Match(append([]string{prefs.Language}, browser.Languages()...)...)
}

// Portrait gives a card's portrait, or "" until it has been read.
func (d *Desk) Portrait(card *store.Card) schema.Portrait {
	if h := d.open[card.ID]; h != nil {
		return h.Doc().Portrait
	}
	p, asked := d.portraits[card.Portrait]
	if card.Portrait != "" && !asked {
		d.portraits[card.Portrait] = ""
		id, blob, s := card.ID, card.Portrait, d.Store
		aside(func() (schema.Portrait, error) { return s.Portrait(id, blob) }, func(p schema.Portrait, _ error) {
			d.portraits[blob] = p
			d.redrawSoon()
		})
	}
	return p
}

// redrawSoon draws once for many results that arrive together.
func (d *Desk) redrawSoon() {
	if !d.redrawDue {
		d.redrawDue = true
		browser.AfterPaint(func() {
			d.redrawDue = false
			d.Redraw()
		})
	}
}
