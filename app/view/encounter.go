package view

import (
	"aube/app/desk"
	"aube/app/store"
	"aube/app/ui"
	"aube/rules/words"
	"aube/schema"
)

// Shelf lists the library's characters of a game that match a search, a screenful at most.
func Shelf(d *desk.Desk, of schema.Game, search *string, row func(store.Card) *ui.Node) *ui.Node {
	const few, most = 8, 40
	l, rows, query, n := d.L, ui.Div("list"), words.Search(*search), 0
	for _, c := range d.Cards {
		if c.Binned == 0 && !c.Damaged && c.Game() == of && query.Matches(c.Name, c.Campaign) {
			if n++; n <= most {
				rows.Add(row(c))
			}
		}
	}
	if n == 0 {
		rows = ui.Blank(l.T("Aucun personnage ici. Créez-en, ou importez ceux des joueurs depuis la bibliothèque.", "No character here. Build some, or import the players' from the library."))
	}
	return ui.Stack(ui.If(n > few || *search != "", ui.Search(l.T("Nom ou campagne", "Name or campaign"), *search, func(s string) { *search = s })), rows)
}

// DeleteEncounter is the button that does it.
func DeleteEncounter(d *desk.Desk, e *desk.Encounter) *ui.Node {
	return ui.Actions(ui.Quiet(d.L.T("Supprimer la rencontre", "Delete the encounter"), func() {
		d.Swap(desk.Route{Page: desk.Table})
		e.Delete()
	}).Icon(ui.IconBin).Name("delete"))
}
