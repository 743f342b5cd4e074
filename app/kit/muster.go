package kit

import (
	"slices"

	"aube/app/desk"
	"aube/app/store"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/game"
)

// source is where fighters come from.
type source string

const (
	fromParty  source = "party"
	fromCopies source = "copies"
)

// add opens the dialog that brings fighters in: the library's own characters, or copies of them as opponents.
func (t *Fight) add() {
	d, l, rules := t.d, t.d.L, t.game.Rules
	from, search, copies := fromParty, "", 1
	title := l.T("Combattants", "Fighters")
	bring := func(name string, c game.Playable) {
		d.Close()
		t.command(title, game.Enter{Who: game.Fighter{Name: name, Character: c}, Copies: copies})()
	}
	seat := func(c store.Card) *ui.Node {
		at := slices.IndexFunc(t.fight().Fighters, func(who game.Fighter) bool { return who.Library == string(c.ID) })
		return ui.Tappable("row option", func() {
			if at >= 0 {
				t.player(nil).attempt(title, game.Order{Action: game.Leave{}, Actor: t.fight().Fighters[at].ID})
				return
			}
			d.With(c.ID, func(h *desk.Hero) {
				t.command(title, game.Enter{Who: game.Fighter{Name: h.Name(), Library: string(c.ID), Character: h.Doc().Playable()}})()
			})
		}, ui.El("span", "tick"), ui.Words(l.Hero(c.Name), l.Name(c.Line))).Flag("aria-pressed", at >= 0).Name("seat:" + c.Name)
	}
	copied := func(c store.Card) *ui.Node {
		return ui.MenuItem(ui.IconPlus, l.Hero(c.Name), l.Name(c.Line), func() {
			d.With(c.ID, func(h *desk.Hero) { bring(h.Name(), h.Doc().Playable()) })
		}).Name("copy:" + c.Name)
	}
	d.Show(title, func() *ui.Node {
		box := ui.Stack(ui.Segments(l.T("Origine", "Source"), []ui.Item[source]{{Value: fromParty, Text: l.T("Le groupe", "The party")}, {Value: fromCopies, Text: l.T("Des adversaires", "Opponents")}},
			from, func(s source) { from = s }))
		if from == fromParty {
			return box.Add(ui.Stack(ui.P("detail", l.T("Ce qui leur arrive ici s'écrit sur leur fiche.", "What happens to them here is written on their sheets.")), view.Shelf(d, rules.ID, &search, seat)).Key(string(from)),
				ui.Div("sticky", ui.Primary(l.T("Terminé", "Done"), d.Close).Name("done")))
		}
		stranger := l.T("Adversaire", "Opponent")
		return box.Add(ui.Stack(ui.Number(l.T("Combien", "How many"), copies, 1, game.MaxFighters, func(n int) { copies = n }).Name("count"),
			ui.Div("list", ui.MenuItem(ui.IconPlus, stranger, l.T("Une fiche de départ de ce jeu", "A starting sheet of this game"), func() { bring(stranger, rules.New(d.Dice)) }).Name("stranger")),
			ui.P("detail", l.T("Ou des copies d'un personnage gardé : sa fiche ne change pas.", "Or copies of a saved character, whose sheet does not change.")), view.Shelf(d, rules.ID, &search, copied)).Key(string(from)))
	})
}
