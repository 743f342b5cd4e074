package desk

import (
	"errors"
	"time"

	"aube/app/browser"
	"aube/app/store"
	"aube/app/ui"
	"aube/schema"
)

// Dialog is a panel over the screen.
type Dialog struct {
	Title string
	// View is called at every draw, like a screen's.
	View func() *ui.Node
	// Under is the dialog to return to.
	Under *Dialog
	// Key tells this dialog from the one before.
	Key string
}

// Show opens a dialog in place of any other.
func (d *Desk) Show(title string, view func() *ui.Node) {
	d.Dialog = &Dialog{Title: title, View: view, Key: store.Token()}
}

// ShowOver opens a dialog that gives way to the current one when it closes.
func (d *Desk) ShowOver(title string, view func() *ui.Node) {
	under := d.Dialog
	d.Show(title, view)
	d.Dialog.Under = under
}

// Close closes the dialog.
func (d *Desk) Close() {
	if d.Dialog != nil {
		d.Dialog = d.Dialog.Under
	}
}

// Toast is a passing message.
type Toast struct {
	Tone         ui.Tone
	Text, Detail string
	// Action, if any, is offered under the name Label.
	Label  string
	Action func()
	// Stays keeps the toast until it is closed or the screen changes: its action is offered nowhere else.
	Stays bool
}

// Tell shows a toast for long enough to read it.
func (d *Desk) Tell(t Toast) {
	if d.Toast = &t; t.Stays {
		return
	}
	ms := 3500 + 45*len(t.Text)
	if t.Action != nil {
		ms += 4000
	}
	browser.After(ms, func() {
		if d.Toast == &t {
			d.Toast = nil
			d.RedrawFrame()
		}
	})
}

// Say tells that something went well.
func (d *Desk) Say(text string) { d.Tell(Toast{Tone: ui.Good, Text: text}) }

// Fail tells what went wrong.
func (d *Desk) Fail(err error) { d.Tell(Toast{Tone: ui.Bad, Text: d.Explain(err)}) }

// Explain puts an error in the user's words.
func (d *Desk) Explain(err error) string {
	l := d.L
	e, unreadable := errors.AsType[*schema.Error](err)
	switch {
	case unreadable && (e.Cause == schema.Newer || !errors.Is(err, store.ErrDamaged)):
		return l.Error(e)
	case errors.Is(err, store.ErrFull):
		return l.T("Le stockage de ce navigateur est plein.", "This browser's storage is full.")
	case errors.Is(err, store.ErrDamaged):
		return l.T("Cet enregistrement est abîmé.", "This record is damaged.")
	case errors.Is(err, store.ErrMissing):
		return l.T("Ce personnage n'est pas sur cet appareil.", "This character is not on this device.")
	case errors.Is(err, store.ErrConflict):
		return l.T("Un autre onglet vient de le modifier.", "Another tab has just changed it.")
	}
	return l.T("Le navigateur a refusé ({0}).", "The browser refused ({0}).", err.Error())
}

// When writes a moment: how long ago if it is recent, or else its date.
func (d *Desk) When(at store.Time) string {
	switch age := store.Now() - at; {
	case age < store.Minute:
		return d.L.T("à l'instant", "just now")
	case age < 30*store.Day:
		unit := store.Minute
		if age >= store.Day {
			unit = store.Day
		} else if age >= 60*store.Minute {
			unit = 60 * store.Minute
		}
		return d.L.T("il y a {0}", "{0} ago", d.L.Span(int64(age/unit*unit/1000)))
	}
	return Date(at)
}

// Date writes the local date of a moment.
func Date(at store.Time) string { return time.UnixMilli(int64(at)).Format(time.DateOnly) }

// Stamp writes the local date and time of a moment.
func Stamp(at store.Time) string { return time.UnixMilli(int64(at)).Format("2006-01-02 15:04") }
