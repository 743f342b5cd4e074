package exaltes

import (
	"slices"

	"aube/app/kit"
	"aube/app/ui"
	rules "aube/rules/exaltes"
	"aube/rules/game"
)

// charms offers those of a character that serve an action.
func charms(g *kit.Dialog, label string, c *rules.Character, chosen *[]string, uses ...rules.Use) *ui.Node {
	var items []ui.Item[string]
	for i := range c.Charms {
		if ch := &c.Charms[i]; ch.Serves(uses...) {
			items = append(items, ui.Item[string]{Value: ch.Name, Text: g.L.Name(game.Called(ch.Name).Join(ch.Effect()))})
		}
	}
	return kit.SeveralOf(g.Form, label, chosen, items)
}

// weapons picks one that fits, if there is a choice. No name stands for what unnamed says, or else for the first.
func weapons(g *kit.Dialog, label string, c *rules.Character, name *string, fits func(*rules.Weapon) bool, unnamed string) *ui.Node {
	var items []ui.Item[string]
	for i := range c.Weapons {
		if w := &c.Weapons[i]; fits(w) {
			items = append(items, ui.Item[string]{Value: w.Name, Text: g.L.Hero(w.Name)})
		}
	}
	// What was chosen may be gone since, with another target or after a disarm.
	if !slices.ContainsFunc(items, func(it ui.Item[string]) bool { return it.Value == *name }) {
		*name = ""
	}
	if len(items) < 2 {
		return nil
	}
	if unnamed != "" {
		items = slices.Insert(items, 0, ui.Item[string]{Text: unnamed})
	}
	items[0].Value = ""
	return kit.Among(g.Form, label, name, items)
}

func free(g *kit.Dialog, on *bool) *ui.Node {
	return g.Toggle(g.L.T("Hors des limites du tour", "Outside the turn's limits"), on)
}

func bonus(g *kit.Dialog, n *int) *ui.Node {
	return g.Number(g.L.T("Dés en plus ou en moins", "Bonus or penalty dice"), n)
}

// actions asks how many the turn will hold, while that is still open.
func (p player) actions(g *kit.Dialog, e *rules.Effort) *ui.Node {
	if !actor(g).Splits(p.Fight) {
		e.Actions = 1
		return nil
	}
	return ui.If(!e.Free, g.Number(g.L.T("Actions du tour", "Actions this turn"), &e.Actions))
}

// effort is the fields of an action that is neither an attack nor a defence.
func (p player) effort(g *kit.Dialog, e *rules.Effort, first *ui.Node) *ui.Node {
	return ui.Stack(kit.Dials(first, bonus(g, &e.Bonus), p.actions(g, e)), charms(g, g.L.T("Charmes", "Charms"), actor(g), &e.Charms, rules.OnTest), free(g, &e.Free))
}

func actor(g *kit.Dialog) *rules.Character { return g.Actor().(*rules.Character) }

// manner is the fields that a manoeuvre asks for, then those that are seldom used.
func manner(g *kit.Dialog, m *rules.Manner, target *rules.Character, harm rules.Harm) (usual, seldom *ui.Node) {
	l := g.L
	switch m.Manoeuvre {
	case rules.Clinch:
		usual = g.Toggle(l.T("Infliger des dégâts", "Do damage"), &m.Crush)
	case rules.Mark:
		usual = g.Toggle(l.T("Geste impressionnant : difficulté 4", "With a flourish: difficulty 4"), &m.Flourish)
	case rules.Show:
		return g.Number(l.T("Difficulté ajoutée", "Added difficulty"), &m.Harder), nil
	case rules.Disarm:
		if target != nil {
			usual = weapons(g, l.T("Arme visée", "Weapon aimed at"), target, &m.Prize, target.CanLose, "")
		}
	}
	return usual, ui.Stack(kit.Optional(g.Form, l.T("L'attaque vient", "The attack comes"), l.T("De face", "From the front"), &m.Angle),
		ui.If(m.Manoeuvre.Hurts(), g.Number(l.T("Dés de dégâts en plus", "Extra damage dice"), &m.Extra)),
		ui.If(m.Manoeuvre == "" && harm == rules.Lethal, g.Toggle(l.T("Dégâts contondants, pour un succès", "Bashing damage, for one success"), &m.Blunt)))
}

// guard is a defender's answer, then its seldom used fields. A clinch roll leaves no choice of reaction.
func guard(g *kit.Dialog, c *rules.Character, label string, m *rules.Manner, guard *rules.Guard, contest bool) (usual, seldom *ui.Node) {
	l, options := g.L, c.Options(m.Angle, guard)
	var items []ui.Item[rules.Reaction]
	best := rules.Usual(options)
	for _, o := range options {
		item := ui.Item[rules.Reaction]{Value: o.Reaction, Text: l.Name(o.Says())}
		if o.Reaction == best.Reaction {
			item.Value = ""
		}
		items = append(items, item)
	}
	// What was chosen may have closed since, with another target or after a first blow.
	if !slices.ContainsFunc(items, func(it ui.Item[rules.Reaction]) bool { return it.Value == guard.Reaction }) {
		guard.Reaction = ""
	}
	guard.Charms = slices.DeleteFunc(slices.Clone(guard.Charms), func(name string) bool {
		return !slices.ContainsFunc(c.Charms, func(ch rules.Charm) bool { return ch.Name == name })
	})
	return ui.If(!contest, ui.Stack(kit.Among(g.Form, label, &guard.Reaction, items),
			charms(g, l.T("Charmes de défense", "Defensive charms"), c, &guard.Charms, rules.GuardUses()...))),
		ui.Stack(g.Number(l.T("Dés de défense en plus ou en moins", "Bonus or penalty dice to defend"), &guard.Bonus),
			weapons(g, l.T("Arme de parade", "Parrying weapon"), c, &guard.Weapon, c.Parries, l.T("La meilleure", "The best")),
			g.Toggle(l.T("Défense hors des limites du tour", "Defence outside the turn's limits"), &guard.Free))
}
