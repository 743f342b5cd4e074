package np

import (
	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/explain"
	"aube/rules/game"
	rules "aube/rules/np"
)

type player struct {
	*kit.Player
	c *rules.Character
}

func playing(frame *kit.Player) player { return player{frame, frame.Character.(*rules.Character)} }

func tabs(frame *kit.Player) []view.Tab {
	p, l := playing(frame), frame.L
	return []view.Tab{
		{ID: kit.Combat, Name: l.T("Combat", "Combat"), Icon: ui.IconSword, Draw: p.combat},
		{ID: "rolls", Name: l.T("Jets", "Rolls"), Icon: ui.IconDie, Draw: p.rolls},
		{ID: "state", Name: l.T("Santé", "Health"), Icon: ui.IconHeart, Draw: p.health},
	}
}

func (p player) fighting() bool { return p.Fight.Round > 0 }

// row is an action that opens a dialog, with the NP that it rolls, if any.
func (p player) row(name, title, detail string, np explain.Breakdown, a game.Action, fields func(*kit.Dialog) []*ui.Node) *ui.Node {
	figure := ""
	if np != nil {
		figure = lang.N(np.Total())
	}
	return kit.Row(name, title, detail, figure, p.Ask(title, a, fields))
}

// effort offers an action beyond those of the round, once they are spent.
func (p player) effort(g *kit.Dialog, e *rules.Effort) *ui.Node {
	return ui.If(e.Extra || p.fighting() && g.Actor().(*rules.Character).ActionsLeft() == 0, g.Toggle(p.L.T("Le meneur accorde une action de plus", "The game master grants an extra action"), &e.Extra))
}

func opposed(g *kit.Dialog, o *rules.Opposed) *ui.Node {
	return kit.Dials(g.Number(g.L.T("NP opposé", "Opposing NP"), &o.Against), g.Number(g.L.T("Bonus ou malus", "Bonus or penalty"), &o.Bonus))
}

func (p player) tests(title string, list []rules.Score) *ui.Node {
	l := p.L
	return kit.Rows(title, ui.Each(list, func(s *rules.Score) *ui.Node {
		a, terms, detail := &rules.Test{Of: s.ID, Opposed: rules.Usual()}, p.c.Acting().Hampered(s.Terms), ""
		if e := p.c.DiceFor(terms.Total(), p.Fight); e != nil {
			detail = e.String()
		}
		return p.row("test:"+s.ID, l.Name(s.Name), detail, terms, a, func(g *kit.Dialog) []*ui.Node {
			return []*ui.Node{opposed(g, &a.Opposed), ui.If(p.fighting() || p.c.Penalty() > 0, g.Toggle(l.T("Ce jet n'est pas une action", "This roll is not an action"), &a.Reflex)), ui.If(!a.Reflex, p.effort(g, &a.Effort))}
		})
	})...)
}

func (p player) rolls() *ui.Node {
	l, c, set := p.L, p.c.Acting(), &rules.SetDice{NP: p.c.NextRung()}
	return ui.Stack(p.tests(l.T("Caractéristiques", "Characteristics"), c.Characteristics()), p.tests(l.T("Compétences et pouvoirs", "Skills and powers"), c.Talents()),
		kit.Rows(l.T("Dés", "Dice"), p.row("set-dice", l.T("Donner des dés à un NP", "Give an NP its dice"), l.T("Aube le lance alors, et donne les chances", "Aube then rolls it, and gives the odds"), nil, set, func(g *kit.Dialog) []*ui.Node {
			return []*ui.Node{kit.Dials(g.Number("NP", &set.NP), g.Dice(l.T("Dés", "Dice"), &set.Expression))}
		})))
}

func span(g *kit.Dialog, label string, s *rules.Span) *ui.Node {
	return ui.Stack(g.Number(label, &s.Count), kit.Segments(g.Form, g.L.T("Unité", "Unit"), &s.Unit))
}

// heal is a healing power: one of the character's own, or with no name someone else's.
func (p player) heal(name, title, power string) *ui.Node {
	l, a := p.L, &rules.Heal{Power: power, Span: rules.Span{Count: 1, Unit: rules.Days}}
	return p.row(name, title, l.T("Abrège la guérison ; le meneur dit de combien", "Shortens recovery; the game master says by how much"), nil, a, func(g *kit.Dialog) []*ui.Node {
		fields := []*ui.Node{span(g, l.T("Temps gagné", "Time saved"), &a.Span)}
		if power == "" {
			return fields
		}
		return append(fields, g.Other(l.T("Pour", "For"), l.T("Soi-même", "Myself")), p.effort(g, &a.Effort))
	})
}

func (p player) health() *ui.Node {
	l, c := p.L, p.c
	hurt, rest, aid := &rules.Hurt{Loss: 1}, &rules.Rest{Span: rules.Span{Count: 1, Unit: rules.Days}}, rules.NewFirstAid()
	wounded, left := len(c.Play.Wounds) > 0, l.T("Aucune blessure à guérir", "No wound to heal")
	if wounded {
		left = l.T("Guérison complète : {0}", "Full recovery: {0}", l.Name(c.Recovery()))
	}
	return ui.Stack(
		kit.Rows(l.T("Blessures et guérison", "Wounds and healing"),
			p.row("wound", l.T("Noter une blessure", "Record a wound"), l.T("Quand les jets sont déjà faits", "When the rolls are already made"), nil, hurt, func(g *kit.Dialog) []*ui.Node {
				return []*ui.Node{kit.Ticks(l.T("La blessure est", "The wound is"), g.Tick(l.T("Critique", "Critical"), &hurt.Critical), g.Tick(l.T("Mentale", "Mental"), &hurt.Mental)),
					ui.If(hurt.Critical, g.Number(l.T("NP des dommages", "NP of the damage"), &hurt.Loss))}
			}),
			p.row("rest", l.T("Laisser passer le temps", "Let time pass"), left, nil, rest, func(g *kit.Dialog) []*ui.Node {
				return []*ui.Node{span(g, l.T("Durée", "Duration"), &rest.Span), g.Toggle(l.T("Sans repos ni soins : deux fois plus long", "Neither rest nor care: twice as long"), &rest.Neglected)}
			}),
			ui.If(wounded, p.heal("healed", l.T("Recevoir un pouvoir de soin", "Receive a healing power"), ""))),
		kit.Rows(l.T("Secourir", "Help"), append([]*ui.Node{
			p.row("first-aid", l.T("Premiers soins", "First aid"), l.T("Maintient en vie qui se meurt", "Keeps the dying alive"), c.Acting().Aid(aid.With), aid, func(g *kit.Dialog) []*ui.Node {
				return []*ui.Node{g.Patient(l.T("Pour", "For"), func(c game.Playable) bool { return c.(*rules.Character).Sinking() }),
					ui.If(!c.Trained(), kit.Pick(g.Form, l.T("Sans compétence, à −1", "With no skill, at −1"), &aid.With)), opposed(g, &aid.Opposed), p.effort(g, &aid.Effort)}
			})}, ui.Each(c.Cures(), func(s *rules.Score) *ui.Node { return p.heal("heal:"+s.ID, l.Name(s.Name), s.ID) })...)...),
		kit.Rows(l.T("Sur décision du meneur", "The game master's call"), ui.Each(c.Rulings(p.Fight), func(r *rules.Ruling) *ui.Node {
			title := l.Name(game.NameOf(*r))
			return p.DoRow("mark:"+string(*r), title, "", &rules.Mark{Ruling: *r})
		})...))
}
