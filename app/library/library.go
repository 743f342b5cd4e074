// Package library is the first screen: the characters on this device, and the bin.
package library

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"aube/app/desk"
	"aube/app/share"
	"aube/app/store"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/words"
	"aube/schema"
)

//go:embed ursule.aube.json
var ursule []byte

// order is how the list is sorted.
type order string

const (
	byDate     order = "date"
	byName     order = "name"
	byCampaign order = "campaign"
)

// pageSize is how many characters are drawn at a time.
const pageSize = 24

// Library is the screen's state.
type Library struct {
	d      *desk.Desk
	search string
	shown  int
	// slugs keeps names in the form that is searched and sorted.
	slugs  map[string]string
	answer answer
}

// New opens the library.
func New(d *desk.Desk) *Library {
	return &Library{d: d, shown: pageSize, slugs: map[string]string{}, answer: answer{nature: book.Hero}}
}

// Title implements desk.Screen.
func (lib *Library) Title() string { return "" }

func (lib *Library) slug(s string) string {
	slug, ok := lib.slugs[s]
	if !ok {
		slug = words.Slug(s)
		lib.slugs[s] = slug
	}
	return slug
}

func (lib *Library) order() order { return cmp.Or(order(lib.d.Prefs.Sort), byDate) }

// listed gives the characters that match the search, in order, and how many there are in all.
func (lib *Library) listed() (cards []*store.Card, total int) {
	query, by := words.Search(lib.search), lib.order()
	for i := range lib.d.Cards {
		if c := &lib.d.Cards[i]; c.Binned == 0 {
			if total++; len(query) == 0 || query.MatchesSlug(lib.slug(c.Name)+" "+lib.slug(c.Campaign)+" "+lib.slug(lib.d.L.Name(c.Line))) {
				cards = append(cards, c)
			}
		}
	}
	slices.SortFunc(cards, func(a, b *store.Card) int {
		recent := cmp.Or(cmp.Compare(b.Updated, a.Updated), cmp.Compare(a.ID, b.ID))
		if by == byDate {
			return recent
		}
		name := cmp.Or(strings.Compare(lib.slug(a.Name), lib.slug(b.Name)), recent)
		switch x, y := lib.slug(a.Campaign), lib.slug(b.Campaign); {
		case by == byName || x == y:
			return name
		case x == "" || y == "":
			return strings.Compare(y, x) // those of no campaign come last
		default:
			return strings.Compare(x, y)
		}
	})
	return cards, total
}

// View implements desk.Screen.
func (lib *Library) View() *ui.Node {
	d, l := lib.d, lib.d.L
	cards, total := lib.listed()
	if total == 0 {
		return ui.Div("page empty", lib.welcome(), lib.iosNote(), lib.tools(nil))
	}
	create := l.T("Nouveau", "New")
	if d.Wide {
		create = l.T("Nouveau personnage", "New character")
	}
	orders := []ui.Item[order]{{Value: byDate, Text: l.T("Récents", "Recent")}, {Value: byName, Text: l.T("Nom", "Name")}, {Value: byCampaign, Text: l.T("Campagne", "Campaign")}}
	return ui.Div("page",
		ui.Div("masthead", ui.Heading(l.T("Vos personnages", "Your characters"), ""), lib.ways("btn primary", create)),
		lib.reminder(), lib.iosNote(),
		ui.If(total > 1 || lib.search != "", ui.Div("filters",
			ui.Search(l.T("Chercher un personnage", "Search characters"), lib.search, func(s string) { lib.search, lib.shown = s, pageSize }),
			ui.Segments(l.T("Trier par", "Sort by"), orders, lib.order(), func(o order) { d.SetPrefs(func(p *store.Prefs) { p.Sort = string(o) }) }))),
		lib.shelves(cards[:min(len(cards), lib.shown)]),
		ui.If(len(cards) > lib.shown, ui.Button(l.T("En voir plus ({0})", "Show more ({0})", l.Decimal(float64(len(cards)-lib.shown))), func() { lib.shown += pageSize }).Name("more")),
		lib.backupState(), lib.tools(cards))
}

// ways leads to the start screen, by a link of that class and text, and to importing.
func (lib *Library) ways(class, create string) *ui.Node {
	d := lib.d
	return ui.Actions(
		ui.Link(class, desk.Route{Page: desk.Start}.Fragment(), create).Icon(ui.IconPlus).Name("new"),
		ui.Button(d.L.T("Importer", "Import"), func() { share.Import(d) }).Icon(ui.IconOpen).Name("import"))
}

// Example is the rulebook's hero.
func Example() schema.Document {
	found, _ := schema.Read(ursule) // the journeys open it
	return found.Characters[0]
}

func (lib *Library) example() { lib.d.Go(desk.Home(lib.d.Add(Example()).Card())) }

// shelves lays the cards out, under their campaigns when sorted that way.
func (lib *Library) shelves(cards []*store.Card) *ui.Node {
	l, all := lib.d.L, ui.Stack()
	if len(cards) == 0 {
		return ui.Blank(l.T("Aucun personnage ne correspond.", "No character matches."))
	}
	grouped := lib.order() == byCampaign
	var shelf *ui.Node
	for i, c := range cards {
		if i == 0 || grouped && lib.slug(c.Campaign) != lib.slug(cards[i-1].Campaign) {
			shelf = ui.Div("shelf")
			all.Add(ui.El("section", "group", ui.If(grouped, ui.Say("h2", "", cmp.Or(strings.TrimSpace(c.Campaign), l.T("Sans campagne", "No campaign")))), shelf))
		}
		shelf.Add(lib.card(*c))
	}
	return all
}

func (lib *Library) card(c store.Card) *ui.Node {
	d, l := lib.d, lib.d.L
	name := l.Hero(c.Name)
	if c.Damaged {
		return ui.Div("hero", ui.Link("open", desk.Route{Page: desk.Sheet, ID: c.ID}.Fragment(), "").Name("damaged").Add(view.Avatar("", "!"),
			ui.Words(name, "", ui.El("span", "badges", ui.Badge(ui.Bad, l.T("Enregistrement abîmé", "Damaged record"))))))
	}
	stage := map[store.Stage]*ui.Node{
		store.Draft: ui.Badge(ui.Warning, l.T("Brouillon", "Draft")), store.Ready: ui.Badge(ui.Good, l.T("Prêt", "Ready")), store.Playing: ui.Badge(ui.Good, l.T("En jeu", "In play")),
	}[c.Stage]
	when := d.When(c.Updated)
	if c.Campaign != "" {
		when = c.Campaign + " · " + when
	}
	return ui.Div("hero",
		ui.Link("open", desk.Home(&c).Fragment(), "").Name("hero:"+c.Name).Add(view.Avatar(string(d.Portrait(&c)), c.Name),
			ui.Words(name, l.Name(c.Line), ui.Span("detail", when),
				ui.El("span", "badges", stage, ui.If(share.Unbacked(d, &c), ui.Badge(ui.Neutral, l.T("Hors sauvegarde", "Not backed up")).Name("unbacked"))))),
		ui.IconButton(ui.IconMenu, l.T("Actions pour {0}", "Actions for {0}", name), func() {
			d.With(c.ID, func(h *desk.Hero) { d.Show(name, func() *ui.Node { return share.Menu(d, h) }) })
		}).Name("actions:"+c.Name))
}

// tools leads to the rest of the app. cards are those in view, which make the party to print.
func (lib *Library) tools(cards []*store.Card) *ui.Node {
	d, l := lib.d, lib.d.L
	goTo := func(page desk.Page, icon ui.Icon, title, detail string) *ui.Node {
		return ui.Link("row menu-item", desk.Route{Page: page}.Fragment(), "").Icon(icon).Add(ui.Words(title, detail)).Name("go:" + string(page))
	}
	binned := 0
	for i := range d.Cards {
		if d.Cards[i].Binned != 0 {
			binned++
		}
	}
	return ui.El("nav", "tools",
		goTo(desk.Table, ui.IconSword, l.T("Table du meneur", "Game master's table"), l.T("Le groupe, les adversaires, les combats", "The party, opponents, fights")),
		goTo(desk.Reference, ui.IconBook, l.T("Aide de jeu", "Reference"), l.T("Compétences, dons, armes, tables", "Skills, gifts, weapons, tables")),
		goTo(desk.Rules, ui.IconScales, l.T("Règles maison", "House rules"), l.T("Les prix et les ajouts de votre table", "Your table's prices and additions")),
		ui.MenuItem(ui.IconPrint, l.T("Imprimer", "Print"), l.T("Groupe, fiche vierge, aide de table", "Party, blank sheet, table aid"), func() {
			var party []store.Card
			for _, c := range cards {
				if !c.Damaged {
					party = append(party, *c)
				}
			}
			share.PrintParty(d, party)
		}).Name("print-party"),
		goTo(desk.Games, ui.IconDie, l.T("Autres jeux", "Other games"), l.T("Fiches et combats pour d'autres règles", "Sheets and fights under other rules")),
		ui.If(len(cards) > 0, ui.MenuItem(ui.IconPerson, l.T("Ajouter Ursule", "Add Ursule"), l.T("Le héros du livre, en exemple", "The book's hero, as an example"), lib.example).Name("example")),
		ui.If(binned > 0, goTo(desk.Bin, ui.IconBin, l.T("Corbeille", "Bin"), l.Plural(binned, "{0} personnage", "{0} personnages", "{0} character", "{0} characters"))),
	).Label(l.T("Outils", "Tools"))
}
