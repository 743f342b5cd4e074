package athas

import (
	"slices"

	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	rules "aube/rules/athas"
	"aube/rules/game"
)

func (p player) magic() *ui.Node {
	c := p.c
	return kit.Rows(p.L.T("Sorts et pouvoirs", "Spells and powers"), slices.Concat(ui.Each(c.Play.Held, p.held), ui.Each(c.Spells, p.spell), ui.Each(c.Powers, p.power), ui.Each(c.Play.Wands, p.wand))...)
}

// working is the dialog of a spell or a power, with the fields of its own.
func (g dialog) working(w *rules.Working, r rules.Rated, e *rules.Effort, f *rules.Foe, usual, rare *ui.Node) []*ui.Node {
	l := g.L
	var target *ui.Node
	var foe []*ui.Node
	if w.Against != rules.Threshold {
		target = g.target()
	} else if w.Range != rules.Personal {
		target = g.Other(l.T("Cible", "Target"), l.T("Aucune, ou hors de la rencontre", "None, or not in the encounter"))
	}
	switch w.Against {
	case rules.Touch, rules.Ray:
		foe = g.armoured(f)
	case rules.Mind:
		foe = all(g.unaimed(g.Number(l.T("Sa défense mentale", "Their mental defence"), &f.Defence)))
	case rules.Opposed:
		foe = all(g.against(&f.Against))
	}
	return all(ui.P("detail", w.Effect), target, g.effort(e, r, append(foe, usual), rare, g.unaimed(g.Number(l.T("Sa résistance, en %", "Their resistance, in %"), &f.Resistance))))
}

func (g dialog) extra(mana *int) *ui.Node {
	return g.Number(g.L.T("Mana en plus (limite : {0} en tout)", "Extra Mana (limit: {0} in all)", lang.N(g.c.ManaLimit())), mana)
}

func (p player) spell(sp *rules.Spell) *ui.Node {
	l, a, r := p.L, &rules.Cast{Spell: sp.Name, Foe: rules.Stranger()}, p.c.Incantation(sp)
	return p.ask("cast:"+sp.Name, l.Hero(sp.Name), line(l, p.c.SpellCost(sp, 0).Text(), sp.Summary()), lang.Signed(r.Terms.Total()), a, func(g dialog) []*ui.Node {
		return g.working(&sp.Working, r, &a.Effort, &a.Foe, ui.If(!sp.Scroll, g.extra(&a.Extra)), g.Toggle(l.T("Riposte magique : Mana double", "Magic riposte: double Mana"), &a.Riposte))
	})
}

func (p player) power(w *rules.Power) *ui.Node {
	l, a, r := p.L, &rules.Manifest{Power: w.Name, Foe: rules.Stranger()}, p.c.Manifestation(w)
	return p.ask("manifest:"+w.Name, l.Hero(w.Name), line(l, w.Price().Text(), w.Summary()), lang.Signed(r.Terms.Total()), a, func(g dialog) []*ui.Node {
		return g.working(&w.Working, r, &a.Effort, &a.Foe, nil, nil)
	})
}

func (p player) held(name *string) *ui.Node {
	l, a := p.L, &rules.Sustain{Name: *name, Drop: true}
	return p.AskRow("sustain:"+*name, l.T("Maintien : {0}", "Holding: {0}", *name), l.T("Y mettre fin, ou payer son maintien", "End it, or pay its upkeep"), a, func(g *kit.Dialog) []*ui.Node {
		return all(g.Toggle(l.T("Y mettre fin", "End it"), &a.Drop))
	})
}

func (p player) wand(w *rules.Wand) *ui.Node {
	a := &rules.UseWand{Name: w.Name, Charges: 1}
	return p.ask("wand:"+w.Name, p.L.Hero(w.Name), p.L.T("1 PA · baguette", "1 PA · wand"), charges(w), a, func(g dialog) []*ui.Node { return all(g.Number("Charges", &a.Charges)) })
}

func spells(l lang.Lang, c *rules.Character) (items []ui.Item[string]) {
	for i := range c.Spells {
		items = append(items, ui.Item[string]{Value: c.Spells[i].Name, Text: line(l, game.Called(c.Spells[i].Name), c.SpellCost(&c.Spells[i], 0).Text())})
	}
	return items
}

func (p player) counter() *ui.Node {
	l, c := p.L, p.c
	if len(c.Spells) == 0 {
		return nil
	}
	sp := &c.Spells[max(slices.IndexFunc(c.Spells, func(sp rules.Spell) bool { return sp.Foil != "" }), 0)]
	a := &rules.Counter{Spell: sp.Name, Mana: 1, School: sp.School}
	return p.ask("counter", l.T("Contrer un sort", "Counter a spell"), l.T("Duel magique, avant que le sort soit lancé", "A magic duel, before the spell is cast"), "", a, func(g dialog) []*ui.Node {
		target, theirs := g.target(), kit.Dials(kit.Pick(g.Form, l.T("Sa magie", "Their magic"), &a.School), kit.Pick(g.Form, l.T("Son élément", "Their element"), &a.Element))
		if caster, here := g.Aimed().(*rules.Character); here {
			if len(caster.Spells) > 0 && !slices.ContainsFunc(caster.Spells, func(sp rules.Spell) bool { return sp.Name == a.Theirs }) {
				a.Theirs = caster.Spells[0].Name
			}
			theirs = kit.Among(g.Form, l.T("Son sort", "Their spell"), &a.Theirs, spells(l, caster))
		}
		return all(target, theirs, kit.Among(g.Form, l.T("Mon sort", "My spell"), &a.Spell, spells(l, g.c)),
			g.effort(&a.Effort, g.c.Incantation(&rules.Spell{}), all(g.Number(l.T("Son Mana", "Their Mana"), &a.Mana), g.against(&a.Against), g.extra(&a.Extra)), g.unaimed(g.Text(l.T("Nom de son sort", "Their spell's name"), &a.Theirs))))
	})
}
