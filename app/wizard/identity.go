package wizard

import (
	"aube/app/desk"
	"aube/app/house"
	"aube/app/lang"
	"aube/app/share"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/schema"
)

// option is a choice made by tapping its whole line.
func option(name string, chosen bool, do func(), kids ...*ui.Node) *ui.Node {
	return ui.Tappable("row option", do, kids...).Flag("aria-pressed", chosen).Name(name)
}

func (w *Wizard) identity() *ui.Node {
	l, h, doc := w.l, w.h, w.h.Doc()
	choices := h.Character.Creation
	natures := ui.Each(book.Natures.All, func(n *book.Entry[book.Nature]) *ui.Node {
		budget := l.T("{0} scores · {1} PPS", "{0} scores · {1} PPS", lang.N(len(h.Book.Scores(n.ID))), lang.N(h.Book.PPS(n.ID)))
		return option("nature:"+string(n.ID), choices.Nature == n.ID, func() { h.Choose(choices.WithNature(n.ID)) },
			ui.Div("radio"), ui.Words(l.Name(n.Name), l.About(n.About), ui.Span("stats", budget)))
	})
	races := ui.Each(h.Book.Races.All, func(r *book.Race) *ui.Node {
		return option("race:"+string(r.ID), choices.Race == r.ID, func() { h.Choose(choices.WithRace(h.Book, r.ID)) },
			ui.Div("radio"), ui.Words(l.Name(r.Name), l.About(r.About)))
	})
	var former *ui.Node
	if card := w.d.Card(doc.FormerLife); card != nil {
		former = ui.Notice(ui.Neutral, l.T("Cette âme fut {0}. Ses dons et handicaps de l'âme la suivent, avec leurs PPS.", "This soul was once {0}. Its soul gifts and handicaps follow it, with their PPS.", l.Hero(card.Name)), "",
			ui.Link("btn quiet", desk.Home(card).Fragment(), l.T("Voir sa vie passée", "See the former life")))
	}
	return w.page(l.T("Qui est votre personnage ?", "Who is your character?"), l.T("Tout peut se changer plus tard, dans n'importe quel ordre.", "Everything can be changed later, in any order."),
		former,
		ui.Card("",
			ui.Div("named", ui.Input(l.T("Nom", "Name"), doc.Name, func(s string) { h.Describe("name", func(doc *schema.Document) { doc.Name = s }) }).Name("name"), w.nameButton()),
			view.Campaign(w.d, h),
			share.Portrait(w.d, h)),
		ui.Group(l.T("Nature", "Nature"), ui.Div("list", natures...)),
		ui.Group(l.T("Race", "Race"), ui.Div("list", races...)),
		view.Ours(w.d, l.T("Le livre donne la taille et l'allure des races, pas leurs attributs. Force et Constitution sont ici celles d'un humain multipliées par la taille ; géants et cyclopes sont de taille 5.",
			"The book gives the races' size and gait, not their attributes. Here Strength and Constitution are a human's times the size; giants and cyclopes have size 5.")),
		house.OfHero(w.d, h),
		ui.Card("", view.Notes(w.d, h)))
}
