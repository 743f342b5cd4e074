package kit

import (
	"slices"

	"aube/app/ui"
	"aube/rules/game"
	"aube/rules/kept"
)

// Aimed is the first target's character, or nil. Call it after the control that chooses the target.
func (g *Dialog) Aimed() game.Playable {
	if len(g.order.Targets) == 0 {
		return nil
	}
	return g.p.stage.fight().Fighter(g.order.Targets[0]).Character
}

func (g *Dialog) others() []*game.Fighter {
	return slices.DeleteFunc(g.p.stage.fight().InOrder(), func(who *game.Fighter) bool { return who.ID == g.order.Actor })
}

// aim starts on the last target, or else on the first who is still up, from the other side if it can.
func (g *Dialog) aim() {
	if g.aimed {
		return
	}
	g.aimed = true
	others := g.others()
	for _, fits := range []func(*game.Fighter) bool{
		func(who *game.Fighter) bool { return who.ID == *g.p.aim },
		func(who *game.Fighter) bool { return (who.Library == "") != (g.p.Library == "") },
		func(*game.Fighter) bool { return true },
	} {
		if i := slices.IndexFunc(others, func(who *game.Fighter) bool { return fits(who) && who.Character.Standing() == game.Up }); i >= 0 {
			g.order.Targets = []game.FighterID{others[i].ID}
			return
		}
	}
}

// Target chooses an opponent, or nobody. It is an empty slot for a character who is alone.
func (g *Dialog) Target(label string) *ui.Node {
	g.aim()
	return g.Other(label, g.L.T("Hors de la rencontre", "Not in the encounter"))
}

// Patient is Other for care: it starts on the first fighter who needs it.
func (g *Dialog) Patient(label string, needs func(game.Playable) bool) *ui.Node {
	others := g.others()
	if i := slices.IndexFunc(others, func(who *game.Fighter) bool { return needs(who.Character) }); i >= 0 && !g.aimed {
		g.order.Targets = []game.FighterID{others[i].ID}
	}
	g.aimed = true
	return g.Other(label, g.L.T("Hors de la rencontre", "Not in the encounter"))
}

// Other is Target for what is not hostile. It starts on nobody, a choice that none names: "Myself".
func (g *Dialog) Other(label, none string) *ui.Node {
	items, chosen := []ui.Item[game.FighterID]{{Text: none}}, game.FighterID(0)
	for _, who := range g.others() {
		if items = append(items, ui.Item[game.FighterID]{Value: who.ID, Text: g.L.Name(who.Called())}); slices.Contains(g.order.Targets, who.ID) {
			chosen = who.ID
		}
	}
	return ui.If(len(items) > 1, ui.Select(label, items, chosen, func(id game.FighterID) {
		if g.order.Targets = nil; id != 0 {
			g.order.Targets, *g.p.aim = []game.FighterID{id}, id
		}
		g.edited("")
	}).Name("target"))
}

// Targets is Target for any number of them.
func (g *Dialog) Targets(label string) *ui.Node {
	g.aim()
	return g.Allies(label)
}

// Allies is Targets for what is not hostile. It starts on nobody.
func (g *Dialog) Allies(label string) *ui.Node {
	return Ticks(label, ui.Each(g.others(), func(at **game.Fighter) *ui.Node {
		who := *at
		return ui.Chip(g.L.Name(who.Called()), slices.Contains(g.order.Targets, who.ID), g.Change(func() { g.order.Targets = kept.Flip(g.order.Targets, who.ID) })).Name("target:" + who.Name)
	})...)
}
