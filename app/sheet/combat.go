package sheet

import (
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
)

func (s *Sheet) combat() *ui.Node {
	l, h, d := s.l, s.h, s.d
	var body, mind *ui.Node
	if h.Form.Has(book.Body) {
		body = ui.Stack(
			ui.Group(l.T("Attaques et défenses", "Attacks and defences"), view.Arms(d, h.Sheet, book.Body, s.openRoll)),
			view.Findings(d, h, h.Findings.In(gear.Area), nil),
			s.outfitter.Owned(),
			ui.Actions(ui.Button(l.T("Ajouter un objet", "Add an item"), func() { d.Show(l.T("Ajouter un objet", "Add an item"), s.outfitter.Shop) }).Icon(ui.IconPlus).Name("shop")))
	}
	more := func(icon ui.Icon, title string, draw func() *ui.Node) *ui.Node {
		return ui.MenuItem(icon, title, "", func() { d.Show(title, draw) })
	}
	mental := func() *ui.Node { return view.Arms(d, h.Sheet, book.Mind, s.openRoll) }
	if h.Form == book.Spirit {
		mind = ui.Group(l.T("Combat mental", "Mental combat"), mental())
	}
	return ui.Stack(body, mind, ui.Div("list",
		ui.If(h.Form == book.Living, more(ui.IconSpark, l.T("Combat mental", "Mental combat"), mental).Name("mental")),
		more(ui.IconClock, l.T("Vitesses et durées", "Speeds and durations"), func() *ui.Node { return view.Movement(d, h.Sheet) }).Name("speeds"),
		more(ui.IconHeart, l.T("Taux de récupération", "Recovery rates"), func() *ui.Node { return view.Vitals(d, h.Sheet) }).Name("recovery")))
}
