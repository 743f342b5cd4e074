package athas

import (
	"slices"

	"aube/app/kit"
	"aube/app/ui"
	"aube/app/view"
	rules "aube/rules/athas"
	"aube/rules/game"
)

type player struct {
	*kit.Player
	c *rules.Character
}

func tabs(frame *kit.Player) []view.Tab {
	p, l := player{frame, frame.Character.(*rules.Character)}, frame.L
	return []view.Tab{
		{ID: "rolls", Name: l.T("Jets", "Rolls"), Icon: ui.IconDie, Draw: p.rolls},
		{ID: kit.Combat, Name: l.T("Combat", "Combat"), Icon: ui.IconSword, Draw: p.combat},
		{ID: "state", Name: l.T("État", "State"), Icon: ui.IconHeart, Draw: p.state},
	}
}

// dialog is an action being set up, with its actor as they are now.
type dialog struct {
	*kit.Dialog
	c *rules.Character
}

// ask is a row that opens an action's dialog.
func (p player) ask(name, title, detail, figure string, a game.Action, fields func(dialog) []*ui.Node) *ui.Node {
	return kit.Row(name, title, detail, figure, p.Ask(title, a, func(g *kit.Dialog) []*ui.Node { return fields(dialog{g, g.Actor().(*rules.Character)}) }))
}

func (g dialog) target() *ui.Node { return g.Target(g.L.T("Cible", "Target")) }

func (g dialog) ally() *ui.Node {
	return g.Other(g.L.T("Allié", "Ally"), g.L.T("Hors de la rencontre", "Not in the encounter"))
}

// unaimed is a field that stands for a target who has no sheet here.
func (g dialog) unaimed(field *ui.Node) *ui.Node { return ui.If(g.Aimed() == nil, field) }

func (g dialog) against(bonus *int) *ui.Node {
	return g.unaimed(g.Number(g.L.T("Son bonus", "Their bonus"), bonus))
}

// effort ends the dialog of any test: its usual numbers with the advantages, then the fold of all else.
func (g dialog) effort(e *rules.Effort, r rules.Rated, usual []*ui.Node, rare ...*ui.Node) *ui.Node {
	l := g.L
	return ui.Stack(kit.Dials(usual...).Add(g.Number(l.T("Avantages (±)", "Advantages (±)"), &e.Advantage)),
		g.More(append(rare, several(g, l.T("Circonstances", "Circumstances"), &e.Given, g.c.Circumstances(r), game.NameOf),
			kit.Dials(g.Number(l.T("Bonus ou malus", "Bonus or penalty"), &e.Bonus), kit.Pick(g.Form, l.T("Dé d'aide reçu", "Help die received"), &e.Help),
				ui.If(r.Scope.Reputed() && g.c.Left(rules.RM) > 0, g.Number(l.T("RM, +1 chacun", "RM, +1 each"), &e.Reputation))))...))
}

// several offers the values that can matter, and any that is already chosen.
func several[T game.Closed](g dialog, label string, list *[]T, among []T, name func(T) game.Text) *ui.Node {
	var items []ui.Item[T]
	for _, v := range game.All[T]() {
		if slices.Contains(among, v) || slices.Contains(*list, v) {
			items = append(items, ui.Item[T]{Value: v, Text: g.L.Name(name(v))})
		}
	}
	return kit.SeveralOf(g.Form, label, list, items)
}

// paying chooses among the ways to pay, if there are several.
func (g dialog) paying(with *rules.Pool, ways []rules.Cost) *ui.Node {
	items := make([]ui.Item[rules.Pool], len(ways))
	for i, way := range ways {
		items[i] = ui.Item[rules.Pool]{Value: way.Pool(), Text: g.L.Name(way.Text())}
	}
	// The first way is the one that an action takes unless it is told.
	items[0].Value = ""
	return ui.If(len(ways) > 1 || *with != "", kit.Among(g.Form, g.L.T("Coût", "Cost"), with, items))
}

func (p player) price(ways ...rules.Cost) string {
	var all game.Text
	for _, way := range ways {
		all = game.Join(" / ", all, way.Text())
	}
	return p.L.Name(all)
}

func all(nodes ...*ui.Node) []*ui.Node { return nodes }
