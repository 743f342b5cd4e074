// Package shell is the frame around the screens: it picks the screen for the route,
// and draws the top bar, the warnings, the dialog and the toast. Run starts the app.
package shell

import (
	"strings"

	"aube/app/browser"
	"aube/app/desk"
	"aube/app/games"
	"aube/app/house"
	"aube/app/kit"
	"aube/app/library"
	"aube/app/reference"
	"aube/app/share"
	"aube/app/sheet"
	"aube/app/table"
	"aube/app/ui"
	"aube/app/wizard"
	"aube/schema"
)

type shell struct {
	d    *desk.Desk
	root *ui.Root

	screen desk.Screen
	// subject is what screen was made for; another one needs a new screen.
	subject subject
	// page and panel are the screen and the dialog as last drawn, kept while only the frame changes.
	page, panel *ui.Node
	// drawn is the route last shown, and described the page's last language and title.
	drawn     desk.Route
	described string
	// updatable is set once a new version is waiting, and postponed once the user has said "later".
	updatable, postponed bool
	garbage              collector
}

// screenful is more nodes than a phone shows at once.
const screenful = 100

type subject struct {
	page desk.Page
	id   schema.ID
	hero *desk.Hero
	err  error
}

// Run starts the app, and never returns.
func Run() {
	d := desk.New()
	s := &shell{d: d}
	s.root = ui.NewRoot(s.view)
	s.root.Follow = func(fragment string) { d.Go(desk.ParseRoute(fragment)) }
	s.root.Touched = s.forget
	s.root.Drawn = s.settle
	d.RedrawFrame = s.root.Draw
	d.Redraw = func() {
		s.forget()
		s.root.Draw()
	}
	// The same query as the styles: large text needs a wider screen.
	d.Wide = browser.Watch("(min-width: 1100px) and (min-width: 68.75em)", desk.On(d, func(wide bool) { d.Wide = wide }))
	d.Load(func() {
		s.follow()
		s.listen()
	})
	select {}
}

func (s *shell) forget() { s.page, s.panel = nil, nil }

// follow goes where the address says. A link is opened, and leaves no trace in the history.
func (s *shell) follow() {
	d, fragment := s.d, browser.Fragment()
	if strings.HasPrefix(fragment, schema.LinkMark) {
		d.Swap(desk.Route{})
		share.Receive(d, nil, fragment)
		return
	}
	d.Arrive(desk.ParseRoute(fragment))
}

func (s *shell) listen() {
	d := s.d
	then := func(do func()) func() {
		return func() {
			do()
			d.Redraw()
		}
	}
	browser.OnMove(then(s.follow))
	browser.OnDismiss(then(d.Close))
	browser.OnUpdate(then(func() { s.updatable = true }))
	// A tab that slept may have missed the others' news.
	browser.OnShow(func() { d.Load(func() {}) })
	browser.GuardLeaving(func() bool { return !d.Saved() })
	browser.OnUndoKeys(desk.On(d, func(redo bool) {
		if h := d.History(); h != nil {
			h.Travel(map[bool]int{false: -1, true: 1}[redo])
		}
	}))
	browser.OnOffer(func(files []browser.File, text string) {
		// Any text may be on the clipboard: only what looks like ours is worth an answer.
		if len(files) > 0 || schema.IsLink(text) || strings.HasPrefix(strings.TrimSpace(text), "{") {
			share.Receive(d, files, text)
		}
	})
}

// current gives the screen for the route, or nil while its character is being read.
func (s *shell) current() desk.Screen {
	d := s.d
	now := subject{d.Route.Page, d.Route.ID, d.Hero, d.OpenError}
	if s.screen != nil && now == s.subject {
		return s.screen
	}
	var screen desk.Screen
	switch needsHero := now.page == desk.Wizard || now.page == desk.Sheet; {
	case needsHero && now.err != nil:
		screen = unopened{d}
	case needsHero && now.hero == nil:
		return nil
	case now.page == desk.Wizard && now.hero.Reckoned != nil:
		screen = kit.NewEditor(d, games.Of(now.hero.Doc().Game))
	case now.page == desk.Sheet && now.hero.Reckoned != nil:
		screen = kit.NewSheet(d, games.Of(now.hero.Doc().Game))
	case now.page == desk.Games:
		screen = games.Choice{Desk: d}
	case now.page == desk.Wizard:
		screen = wizard.New(d)
	case now.page == desk.Sheet:
		screen = sheet.New(d)
	case now.page == desk.Start:
		screen = wizard.NewStart(d)
	case now.page == desk.Bin:
		screen = library.Bin{Desk: d}
	case now.page == desk.Rules:
		screen = house.New(d)
	case now.page == desk.Reference:
		screen = reference.New(d)
	case now.page == desk.Table:
		screen = table.New(d)
	default:
		screen = library.New(d)
	}
	s.screen, s.subject, s.page = screen, now, nil
	return screen
}

// view gives the page, or nil to leave it as it is for the instant that a character takes to open.
func (s *shell) view() *ui.Node {
	screen := s.current()
	if screen == nil {
		return nil
	}
	if s.page == nil {
		s.page = ui.El("main", "", screen.View()).Key(string(s.subject.page) + "/" + string(s.subject.id))
	}
	if dialog := s.d.Dialog; dialog != nil && s.panel == nil {
		s.panel = dialog.View()
	}
	page := s.page
	if s.d.Route != s.drawn && s.described != "" && !s.d.Wide {
		// On a phone, a new screen shows what fits first, and the rest in the next frame.
		if page = ui.Top(page, screenful); page != s.page {
			browser.AfterPaint(s.d.Redraw)
		}
	}
	return ui.Div("at-"+string(s.subject.page), s.bar(screen), s.warnings(), page, s.dialog(), s.toast(s.d.Dialog == nil))
}

// settle does what follows a draw: the page's title, and on a new route the scroll and the focus.
func (s *shell) settle() {
	d, first := s.d, s.described == ""
	title := strings.TrimPrefix(s.screen.Title()+" · Aube", " · ")
	if described := string(d.L) + title; described != s.described {
		s.described = described
		browser.Describe(string(d.L), title)
	}
	if first {
		browser.Ready()
		rehearse(d)
	} else if d.Route != s.drawn {
		browser.ScrollTop()
		ui.FocusHeading()
	}
	s.drawn = d.Route
	s.garbage.soon()
}
