package share

import (
	"aube/app/desk"
	"aube/app/ui"
	"aube/schema"
)

// Menu lists what can be done with a whole character.
func Menu(d *desk.Desk, h *desk.Hero) *ui.Node {
	l, id := d.L, h.Card().ID
	goTo := func(page desk.Page, icon ui.Icon, title string) *ui.Node {
		return ui.If(d.Route.Page != page, ui.MenuItem(icon, title, "", func() { d.Go(desk.Route{Page: page, ID: id}) }).Name("go:"+string(page)))
	}
	creation := l.T("Modifier la création", "Edit the creation")
	if h.Derived != nil && h.Character.Play != nil {
		creation = l.T("Corriger la création, sans perdre les acquis", "Correct the creation, keeping what was earned")
	}
	return ui.Div("list",
		goTo(desk.Sheet, ui.IconDie, l.T("Jouer", "Play")), goTo(desk.Wizard, ui.IconEdit, creation),
		ui.MenuItem(ui.IconPrint, l.T("Fiche PDF", "PDF sheet"), "", func() { Print(d, h) }).Name("print"),
		ui.MenuItem(ui.IconShare, l.T("Exporter, partager", "Export, share"), "", func() { Offer(d, h) }).Name("share"),
		ui.MenuItem(ui.IconCopy, l.T("Dupliquer", "Duplicate"), "", func() {
			h.Whole(func(doc schema.Document) {
				doc.Name = l.T("{0} (copie)", "{0} (copy)", h.Name())
				d.Add(doc)
				d.Go(desk.Route{})
				d.Say(l.T("{0} est dans la bibliothèque.", "{0} is in the library.", doc.Name))
			})
		}).Name("duplicate"),
		ui.MenuItem(ui.IconClock, l.T("Versions antérieures", "Earlier versions"), "", func() { Versions(d, h) }).Name("versions"),
		ui.MenuItem(ui.IconBin, l.T("Mettre à la corbeille", "Move to the bin"), "", func() {
			h.SetBinned(true)
			d.Go(desk.Route{})
			d.Tell(desk.Toast{Tone: ui.Good, Text: l.T("{0} est à la corbeille.", "{0} is in the bin.", h.Name()), Label: l.T("Annuler", "Undo"), Action: func() {
				d.With(id, func(h *desk.Hero) { h.SetBinned(false) })
			}})
		}).Name("delete"))
}
