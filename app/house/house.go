// Package house is where a game master writes the table's own rules, and where a character takes them up.
//
// Start at editor. Each part of a set is a list of rows, and each row opens a form; a form
// edits a copy, which replaces the set only once book.House.Check has nothing to say.
package house

import (
	"bytes"
	"slices"
	"strings"

	"aube/app/browser"
	"aube/app/desk"
	"aube/app/lang"
	"aube/app/share"
	"aube/app/store"
	"aube/app/ui"
	"aube/rules/aube/book"
	"aube/schema"
)

// New opens the list of sets, or the editor of the one that the route names.
func New(d *desk.Desk) desk.Screen {
	if d.Route.ID == "" {
		return sets{d}
	}
	return &editor{d: d, id: d.Route.ID}
}

// Choices lists the book, whose id is empty, and then the sets of the library by name.
func Choices(d *desk.Desk) []ui.Item[schema.ID] {
	items := []ui.Item[schema.ID]{{Text: nameOf(d.L, nil)}}
	for i := range d.RuleSets {
		item, at := ui.Item[schema.ID]{Value: d.RuleSets[i].ID, Text: nameOf(d.L, &d.RuleSets[i].Rules)}, 1
		for at < len(items) && strings.ToLower(items[at].Text) <= strings.ToLower(item.Text) {
			at++
		}
		items = slices.Insert(items, at, item)
	}
	// A new version of a set comes in beside the old one, under the same name.
	for i, name, n := 1, "", 1; i < len(items); i++ {
		if n++; items[i].Text != name {
			name, n = items[i].Text, 1
		} else {
			items[i].Text += " (" + lang.N(n) + ")"
		}
	}
	return items
}

// Copy gives a character its own copy of a set, or nil for the book.
// Its lists are shared with the set's, which no edit ever changes in place.
func Copy(d *desk.Desk, id schema.ID) *book.House {
	if set := d.RuleSet(id); set != nil {
		return new(set.Rules)
	}
	return nil
}

func nameOf(l lang.Lang, h *book.House) string {
	if h == nil {
		return l.T("Règles du livre", "The book's rules")
	}
	return l.Hero(h.Name)
}

func same(a, b *book.House) bool { return bytes.Equal(schema.Marshal(a), schema.Marshal(b)) }

func add(d *desk.Desk, rules book.House) desk.Route {
	id := schema.ID(store.Token())
	d.PutRuleSet(schema.NewRuleSet(id, rules))
	return desk.Route{Page: desk.Rules, ID: id}
}

func title(l lang.Lang) string { return l.T("Règles maison", "House rules") }

// sets is the screen that lists them.
type sets struct{ d *desk.Desk }

func (s sets) Title() string { return title(s.d.L) }

func (s sets) View() *ui.Node {
	d, l, list := s.d, s.d.L, ui.Div("list")
	for _, item := range Choices(d)[1:] {
		set, total := *d.RuleSet(item.Value), 0
		for i := range parts {
			total += changes(&set.Rules, parts[i].key)
		}
		list.Add(ui.Row(
			ui.Link("words", desk.Route{Page: desk.Rules, ID: set.ID}.Fragment(), "").
				Add(ui.Words(item.Text, l.Plural(total, "{0} changement", "{0} changements", "{0} change", "{0} changes"))).Name("set:"+set.Rules.Name),
			ui.IconButton(ui.IconCopy, l.T("Dupliquer : {0}", "Duplicate: {0}", item.Text), func() {
				set.Rules.Name = l.T("{0} (copie)", "{0} (copy)", item.Text)
				add(d, set.Rules)
			}).Name("duplicate:"+set.Rules.Name),
			ui.IconButton(ui.IconBin, l.T("Supprimer : {0}", "Delete: {0}", item.Text), func() {
				d.DeleteRuleSet(set.ID)
				d.Tell(desk.Toast{Tone: ui.Good, Text: l.T("Supprimé : {0}. Les personnages gardent leur copie.", "Deleted: {0}. Characters keep their copy.", item.Text),
					Label: l.T("Annuler", "Undo"), Action: func() { d.PutRuleSet(set) }})
			}).Name("delete:"+set.Rules.Name)))
	}
	if list.Empty() {
		list = ui.Blank(l.T("Aucune règle maison pour l'instant : tout le monde joue avec les règles du livre.", "No house rules yet: everyone plays by the book."))
	}
	return ui.Div("page narrow",
		ui.Heading(title(l), l.T("Changez les prix et les réglages, ajoutez vos dons, vos races et vos armes. Chaque personnage emporte sa copie des règles.",
			"Change prices and settings, add your own gifts, races and weapons. Each character carries its own copy of the rules.")),
		ui.Actions(
			ui.Primary(l.T("Nouvelles règles", "New rules"), func() {
				d.Go(add(d, book.House{Name: l.T("Ma table {0}", "My table {0}", lang.N(len(d.RuleSets)+1))}))
			}).Icon(ui.IconPlus).Name("new"),
			ui.Button(l.T("Importer", "Import"), func() { share.Import(d) }).Icon(ui.IconOpen).Name("import")),
		list)
}

// offer gives the two ways to hand a set to the players.
func offer(d *desk.Desk, set schema.RuleSet) *ui.Node {
	l := d.L
	save := func() {
		browser.Parcel{Name: schema.FileName(set.Rules.Name, schema.RulesExt), Type: browser.JSON, Data: schema.Write(set)}.Download()
		d.Say(l.T("Le fichier est enregistré.", "The file is saved."))
	}
	return ui.Actions(
		ui.Button(l.T("Lien et code QR", "Link and QR code"), func() {
			share.ShowLink(d, nameOf(l, &set.Rules), schema.Link(share.Site(d), set), "", save)
		}).Icon(ui.IconGlobe).Name("link"),
		ui.Button(l.T("Fichier", "File"), save).Icon(ui.IconSave).Name("export"))
}
