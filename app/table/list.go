package table

import (
	"slices"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/store"
	"aube/app/ui"
	"aube/schema"
)

// list is the screen of all the encounters.
type list struct{ d *desk.Desk }

func (s list) Title() string { return s.d.L.T("Table du meneur", "Game master's table") }

func (s list) View() *ui.Node {
	d, l, rows := s.d, s.d.L, ui.Div("list")
	slices.SortFunc(d.Encounters, func(a, b store.TableCard) int { return int(min(max(b.Updated-a.Updated, -1), 1)) })
	for _, card := range d.Encounters {
		of, underWay := "", l.T("En cours, UA {0}", "Under way, UA {0}", lang.N(card.Clock))
		if card.Other != "" {
			of, underWay = l.Name(schema.GameName(card.Other)), l.T("En cours, round {0}", "Under way, round {0}", lang.N(card.Clock))
		}
		rows.Add(ui.Link("row menu-item", desk.Route{Page: desk.Table, ID: card.ID}.Fragment(), "").Icon(ui.IconSword).Name("encounter:"+card.Name).Add(
			ui.Words(l.Encounter(card.Name), lang.Dots(of, l.Plural(card.Fighters, "{0} combattant", "{0} combattants", "{0} fighter", "{0} fighters"), d.When(card.Updated))),
			ui.If(card.Clock > 0, ui.Badge(ui.Warning, underWay))))
	}
	if rows.Empty() {
		rows = ui.Blank(l.T("Aucune rencontre pour l'instant.", "No encounter yet."))
	}
	return ui.Div("page narrow",
		ui.Heading(l.T("Vos rencontres", "Your encounters"), l.T("Réunissez le groupe, ajoutez des adversaires : Aube tient l'horloge, les jets et les fiches.", "Gather the party and add opponents: Aube keeps the clock, the rolls and the sheets.")),
		ui.Actions(ui.Primary(l.T("Nouvelle rencontre", "New encounter"), func() { d.NewEncounter(schema.Aube) }).Icon(ui.IconPlus).Name("new-encounter")),
		rows)
}

// unopened stands in for an encounter that could not be read.
func (t *table) unopened() *ui.Node {
	d, l, id := t.d, t.l, t.d.Route.ID
	why, erase := l.T("Elle n'est pas sur cet appareil.", "It is not on this device."), (*ui.Node)(nil)
	if d.EncounterCard(id) != nil {
		why = d.Explain(t.failure)
		erase = ui.Quiet(l.T("Effacer", "Erase"), func() {
			t.ask(l.T("Effacer cette rencontre ?", "Erase this encounter?"), l.T("Effacer pour de bon", "Erase for good"), func() bool {
				d.EraseEncounter(id)
				d.Go(desk.Route{Page: desk.Table})
				return true
			}, func() *ui.Node {
				return ui.P("", l.T("C'est définitif. Les fiches ne changent pas.", "This is final. The sheets do not change."))
			})
		}).Icon(ui.IconBin).Name("erase")
	}
	return ui.Div("page narrow", ui.Heading(l.T("Impossible d'ouvrir cette rencontre", "This encounter cannot be opened"), why).Name("unopened"),
		ui.Actions(ui.Link("btn", desk.Route{Page: desk.Table}.Fragment(), l.T("Vos rencontres", "Your encounters")), erase))
}
