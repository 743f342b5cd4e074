// Package table is the game master's screen: the encounters, and a fight on the UA clock.
//
// Every tap becomes a combat.Order for desk.Encounter to carry out. The screen shows what
// combat.Fight.Need asks for beside the timeline, and its main action is always in the dock.
package table

import (
	"aube/app/browser"
	"aube/app/desk"
	"aube/app/games"
	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/combat"
)

// table is the screen's own state; the fight's is in the encounter.
type table struct {
	d *desk.Desk
	l lang.Lang
	e *desk.Encounter

	// reading is set while the encounter is being read, and failure if that failed.
	reading bool
	failure error
	// surprised are those who will be when the fight starts.
	surprised []combat.ID
	blow      blow
	// defences are those of the latest exchange, as drawn.
	defences *ui.Node
	drawn    drawn
	// standIn is the fighter whose whole sheet is open, on the screen sheet.
	standIn *desk.Hero
	sheet   desk.Screen
	// rounds is the whole screen, for an encounter of another game.
	rounds *kit.Fight
}

// New opens the route's encounter, or the list if it names none.
func New(d *desk.Desk) desk.Screen {
	if d.Route.ID == "" {
		return list{d}
	}
	return &table{d: d}
}

func (t *table) Title() string {
	switch {
	case t.e == nil:
		return ""
	case t.sheet != nil:
		return t.sheet.Title()
	}
	return t.d.L.Encounter(t.e.Doc.Name)
}

func (t *table) View() *ui.Node {
	d := t.d
	t.l = d.L
	if e := d.Seated(d.Route.ID); e != t.e {
		t.e, t.sheet, t.rounds = e, nil, nil
	}
	switch {
	case t.e == nil && t.failure != nil:
		return t.unopened()
	case t.e == nil && !t.reading:
		t.reading = true
		d.WithEncounter(d.Route.ID, func(_ *desk.Encounter, err error) { t.reading, t.failure = false, err })
	}
	if t.e == nil || !t.e.Sync() {
		return ui.Div("page").Attr("aria-busy", "true")
	}
	if t.e.Doc.Rounds != nil {
		if t.rounds == nil {
			t.rounds = kit.NewFight(d, games.Of(t.e.Doc.Game), t.e)
		}
		return t.rounds.View()
	}
	if t.sheet != nil && d.Route.Part != "" && t.standIn.Follow() {
		back := ui.Link("btn", d.Route.At("").Fragment(), t.l.T("Retour à la table", "Back to the table")).Icon(ui.IconBack).Name("back")
		return ui.Div("stand-in", back, t.sheet.View())
	}
	t.sheet = nil
	t.pace()
	return ui.Div("fight",
		ui.Say("h1", "unseen", t.Title()).Attr("tabindex", "-1"),
		t.stage(t.drawn.decision),
		ui.Div("field-of-play", t.drawn.roster, t.tools(), t.log()))
}

// do carries orders out, and reports whether the rules allowed them.
func (t *table) do(orders ...combat.Order) bool {
	if t.e == nil || t.e.Do(orders...) == nil {
		return false
	}
	if do := orders[0].Do; !t.d.Wide && (do == combat.DoResolve || do == combat.DoEnd || t.e.Fight.Need().Kind == combat.NeedResolve) {
		// The odds have to be in view before the die is thrown, and its result after.
		browser.ScrollTop()
	}
	return true
}

// order makes a control's handler of an order, which also closes the dialogs.
func (t *table) order(o combat.Order) func() {
	return func() {
		if t.do(o) {
			t.d.Dialog = nil
		}
	}
}

// ask opens a form. fields is called at each draw, and the form closes if submit goes through.
func (t *table) ask(title, verb string, submit func() bool, fields func() *ui.Node) {
	t.d.ShowOver(title, func() *ui.Node {
		return ui.Form(func() {
			if submit() {
				t.d.Dialog = nil
			}
		}, fields(), ui.Div("sticky", ui.Submit(verb).Name("done")))
	})
}

func (t *table) name(id combat.ID) string {
	if who := t.e.Fight.Fighter(id); who != nil {
		return who.Name
	}
	return ""
}

// pick is a choice of one fighter other than but. If none is not empty, it names the choice of nobody.
func (t *table) pick(label, none string, but combat.ID, chosen *combat.ID) *ui.Node {
	var items []ui.Item[int]
	if none != "" {
		items = append(items, ui.Item[int]{Text: none})
	}
	for i := range t.e.Fight.Fighters {
		who := &t.e.Fight.Fighters[i]
		text := who.Name
		if !t.e.Fight.Standing(who.ID) {
			text = t.l.T("{0} (à terre)", "{0} (down)", text)
		}
		if who.ID != but {
			items = append(items, ui.Item[int]{Value: int(who.ID), Text: text})
		}
	}
	return ui.Select(label, items, int(*chosen), func(id int) { *chosen = combat.ID(id) })
}

func number(label, name string, value *int, low, high int) *ui.Node {
	return ui.Number(label, *value, low, high, func(n int) { *value = n }).Name(name)
}

func toggle(text, name string, on *bool) *ui.Node {
	return ui.Toggle(text, *on, func(is bool) { *on = is }).Name(name)
}

func (t *table) refusal(r combat.Refusal) *ui.Node {
	if r == nil {
		return nil
	}
	return ui.Notice(ui.Bad, t.l.Finding(r), t.l.Source(r.Section)).Name("refusal")
}
