// Package view draws the parts of an Aube character that several screens show:
// numbers with their terms, findings, the derived sheet and the gear.
package view

import (
	"strings"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/book"
	"aube/rules/explain"
)

// Items turns a list of the catalogue into things to choose from.
func Items[ID ~string, T book.Listed[ID]](l lang.Lang, list []T) []ui.Item[ID] {
	items := make([]ui.Item[ID], len(list))
	for i := range list {
		head := list[i].Head()
		items[i] = ui.Item[ID]{Value: head.ID, Text: l.Name(head.Name)}
	}
	return items
}

// OrNone is Items with a first choice that stands for none.
func OrNone[ID ~string, T book.Listed[ID]](l lang.Lang, none string, list []T) []ui.Item[ID] {
	return append([]ui.Item[ID]{{Text: none}}, Items(l, list)...)
}

func term(label, value string) *ui.Node {
	return ui.Div("term", ui.Span("", label), ui.Span("value", value))
}

// Terms lays a sum out, one term a line.
func Terms(l lang.Lang, b explain.Breakdown) *ui.Node {
	list := ui.Div("terms")
	for i, t := range b {
		value := lang.Signed(t.Value)
		if i == 0 {
			value = lang.N(t.Value)
		}
		list.Add(term(l.Name(t.Label), value))
	}
	return list.Add(term(l.T("Total", "Total"), lang.N(b.Total())).Class("total"))
}

// figure is a number that explains itself when tapped.
func figure(d *desk.Desk, title, shown string, detail func() *ui.Node) *ui.Node {
	return ui.Quiet(shown, func() { d.ShowOver(title, detail) }).Class("figure").Label(title + " " + shown)
}

// Sum shows a total; a tap shows its terms.
func Sum(d *desk.Desk, title string, b explain.Breakdown, unit string) *ui.Node {
	return figure(d, title, strings.TrimSpace(lang.N(b.Total())+" "+unit), func() *ui.Node { return Terms(d.L, b) })
}

// Product shows a product as given; a tap shows its factors.
func Product(d *desk.Desk, title string, p explain.Product, shown string) *ui.Node {
	return figure(d, title, shown, func() *ui.Node {
		list := ui.Div("terms")
		for i, f := range p {
			value := d.L.Decimal(f.Value)
			if i > 0 {
				value = "× " + value
			}
			list.Add(term(d.L.Name(f.Label), value))
		}
		return list.Add(term(d.L.T("Total", "Total"), shown).Class("total"))
	})
}

// Ours marks what is our default rather than the book's, and says which when tapped.
func Ours(d *desk.Desk, what string) *ui.Node {
	l := d.L
	return ui.Quiet(l.T("Valeurs par défaut d'Aube", "Aube's own defaults"), func() {
		d.ShowOver(l.T("Valeurs par défaut d'Aube", "Aube's own defaults"), func() *ui.Node {
			return ui.Stack(ui.P("", what), ui.P("detail", l.T("Le livre ne donne pas ces valeurs : elles viennent de nous, pas de son auteur. Des règles maison peuvent les changer.",
				"The book does not give these values: they are ours, not its author's. House rules can change them.")))
		})
	}).Class("ours").Icon(ui.IconInfo).Name("ours")
}

// Defaults is Ours for some settings, at their current values.
func Defaults(d *desk.Desk, b *book.Book, settings ...book.Setting) *ui.Node {
	lines := make([]string, len(settings))
	for i, s := range settings {
		lines[i] = d.L.T("{0} : {1}.", "{0}: {1}.", d.L.Name(book.Settings[s].Name), SettingValue(d.L, s, b.Value(s)))
	}
	return Ours(d, strings.Join(lines, "\n"))
}

// SettingValue writes a setting's value.
func SettingValue(l lang.Lang, s book.Setting, value int) string {
	switch {
	case !book.Settings[s].IsSwitch():
		return lang.N(value)
	case value != 0:
		return l.T("oui", "yes")
	}
	return l.T("non", "no")
}

// Price writes what something takes from the PPS, or gives.
func Price(l lang.Lang, cost int) string {
	if cost < 0 {
		return l.T("+{0} PPS", "+{0} PPS", lang.N(-cost))
	}
	return l.T("{0} PPS", "{0} PPS", lang.N(cost))
}

// Times writes how many times something was taken, when more than once.
func Times(name string, count int) string {
	if count > 1 {
		return name + " ×" + lang.N(count)
	}
	return name
}

// Avatar is a portrait, or else the name's first letter.
func Avatar(portrait, name string) *ui.Node {
	if portrait != "" {
		return ui.Picture("avatar", portrait, "")
	}
	initial := ""
	for _, r := range strings.TrimSpace(name) {
		initial = strings.ToUpper(string(r))
		break
	}
	return ui.Say("span", "avatar", initial).Attr("aria-hidden", "true")
}
