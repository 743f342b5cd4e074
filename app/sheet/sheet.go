// Package sheet is the screen that is played from, one tab a file.
//
// Every tap becomes a play.Action for the rules to apply; the screen only shows what they answer.
package sheet

import (
	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/play"
	rules "aube/rules/aube/sheet"
)

// Sheet is the screen's own state; the character's is in the hero.
type Sheet struct {
	d *desk.Desk
	h *desk.Hero
	l lang.Lang

	search string
	// last is the latest roll, from which the next takes its difficulty.
	last      play.Action
	outfitter view.Outfitter
	journal   view.Journal
}

// New opens the sheet on the desk's hero.
func New(d *desk.Desk) *Sheet {
	h := d.Hero
	// 7 is the book's middling difficulty.
	return &Sheet{d: d, h: h, outfitter: view.Outfitter{Desk: d, Hero: h}, last: play.Action{Difficulty: new(7), OpponentSkill: new(3)},
		journal: view.Journal{Desk: d, Hero: h, Topics: play.Topics, Write: func(text string) bool { return h.Act(play.Action{Do: play.DoNote, Text: text}) != nil }}}
}

// Title implements desk.Screen.
func (s *Sheet) Title() string { return s.h.Name() }

// View implements desk.Screen.
func (s *Sheet) View() *ui.Node {
	s.l = s.d.L
	l := s.l
	tabs := []view.Tab{
		{ID: "rolls", Name: l.T("Jets", "Rolls"), Icon: ui.IconDie, Draw: s.rolls},
		{ID: "state", Name: l.T("État", "State"), Icon: ui.IconHeart, Draw: s.state},
		{ID: "gear", Name: l.T("Combat", "Combat"), Icon: ui.IconSword, Draw: s.combat},
		{ID: "hero", Name: l.T("Progrès", "Progress"), Icon: ui.IconUp, Draw: s.progress},
	}
	if !s.h.StandsIn() {
		tabs = append(tabs, s.journal.Tab())
	}
	return view.Tabbed(s.d, s.h, tabs, s.banner(), func() *ui.Node {
		return ui.Div("glance", view.Identity(s.d, s.h), view.Attributes(s.d, s.h.Sheet), s.vitalsInBrief(), s.journal.Latest())
	})
}

func tone(c *rules.Condition) ui.Tone {
	switch {
	case c.Bars != book.BarsNothing || c.Penalty < 0 && !c.Harmless:
		return ui.Bad
	case c.ID == book.Soigne:
		return ui.Good
	}
	return ui.Warning
}

// banner is the clock and everything that currently weighs on the character.
func (s *Sheet) banner() *ui.Node {
	l, h := s.l, s.h
	badges := ui.Div("badges").Name("conditions")
	if h.Form != book.Living {
		badges.Add(ui.Badge(ui.Neutral, l.Name(book.Forms.Name(h.Form))))
	}
	for i := range h.Conditions {
		c := &h.Conditions[i]
		text := l.Name(c.Label())
		if c.Penalty != 0 && !c.Harmless {
			text += " " + lang.Signed(c.Penalty)
		}
		badges.Add(ui.Badge(tone(c), text))
	}
	for _, m := range h.Modifiers {
		badges.Add(ui.Badge(ui.Neutral, m.Name+" "+lang.Signed(m.Amount)))
	}
	if badges.Empty() {
		badges.Add(ui.Badge(ui.Good, l.T("En pleine forme", "In fine form")))
	}
	return ui.Stack(ui.Div("banner", badges, ui.Button(l.Clock(h.State.Clock), s.passTime).Icon(ui.IconClock).Name("time")), view.Unfinished(s.d, h.Findings))
}

// preview says what an action would bring about, or why it is refused. It is only for actions that throw no die.
func (s *Sheet) preview(a play.Action) *ui.Node {
	_, entry, refusal := s.h.Apply(a, s.d.Dice)
	if refusal != nil {
		return ui.Notice(ui.Bad, s.l.Finding(refusal), s.l.Source(refusal.Section)).Live().Name("preview")
	}
	return ui.Notice(ui.Neutral, s.l.Entry(&entry), "").Live().Name("preview")
}

// ask opens a form for an action. fields is called at each draw, and edits the action in place.
func (s *Sheet) ask(title, verb string, a *play.Action, fields func() []*ui.Node) {
	s.d.ShowOver(title, func() *ui.Node {
		return ui.Form(func() {
			if s.h.Play(*a) {
				s.d.Close()
			}
		}, fields()...).Add(ui.Div("sticky", ui.Submit(verb).Name("done")))
	})
}

// do makes a button's handler of an action.
func (s *Sheet) do(a play.Action) func() { return func() { s.h.Play(a) } }

// overrule lets the game master set a value.
func (s *Sheet) overrule(a play.Action) {
	l := s.l
	a.Do = play.DoOverrule
	dial, refusal := s.h.Dial(&a)
	if refusal != nil {
		s.d.Refuse(refusal)
		return
	}
	a.Value = new(dial.Value)
	s.ask(l.T("Décision du meneur de jeu", "Game master's ruling"), l.T("Imposer cette valeur", "Set this value"), &a, func() []*ui.Node {
		return []*ui.Node{
			ui.Number(l.Name(dial.Name), *a.Value, dial.Min, dial.Max, func(n int) { a.Value = &n }).Name("value"),
			ui.P("detail", l.T("Le journal en gardera la trace.", "The journal will say so.")),
		}
	})
}

// ruling is a line of the game master's menu: a value, which a tap overrules.
func (s *Sheet) ruling(a play.Action) *ui.Node {
	dial, refusal := s.h.Dial(&a)
	if refusal != nil {
		return nil
	}
	return ui.MenuItem(ui.IconEdit, s.l.Name(dial.Name), "", func() { s.overrule(a) }).Add(ui.Span("price", lang.N(dial.Value))).
		Name("overrule:" + string(a.What) + ":" + string(a.On) + string(a.Kind) + string(a.Gauge))
}
