package d20force

import (
	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	rules "aube/rules/d20force"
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
		{ID: "state", Name: l.T("Santé", "Health"), Icon: ui.IconHeart, Draw: p.health},
	}
}

// difficulty offers the ladder, and any number between its rungs.
func difficulty(g *kit.Dialog, level, bonus *int) *ui.Node {
	l := g.L
	return ui.Stack(ui.Div("chips", ui.Each(rules.Ladder(), func(r *rules.Rung) *ui.Node {
		return ui.Chip(l.Name(r.Name)+" "+lang.N(r.Difficulty), *level == r.Difficulty, g.Change(func() { *level = r.Difficulty })).Name("rung:" + lang.N(r.Difficulty))
	})...), kit.Dials(g.Number(l.T("Difficulté (ND)", "Difficulty"), level), g.Number(l.T("Bonus ou malus", "Bonus or penalty"), bonus)))
}

func (p player) tests(title string, list []rules.Rated) *ui.Node {
	return kit.Rows(title, ui.Each(list, func(r *rules.Rated) *ui.Node {
		a, name := &rules.Test{Of: r.ID, Difficulty: rules.Middling}, p.L.Name(r.Name)
		return kit.Row("test:"+r.ID, name, "", lang.Signed(r.Value), p.Ask(name, a, func(g *kit.Dialog) []*ui.Node {
			return []*ui.Node{difficulty(g, &a.Difficulty, &a.Bonus)}
		}))
	})...)
}

func (p player) rolls() *ui.Node {
	return ui.Stack(p.tests(p.L.T("Caractéristiques", "Characteristics"), p.c.Modifiers()), p.tests(p.L.T("Compétences", "Skills"), p.c.Competences()))
}

func (p player) attack(w *rules.Weapon) *ui.Node {
	l, a := p.L, &rules.Attack{Weapon: w.Name, Defence: rules.Middling}
	defence := l.T("Sa Défense", "Their Defence")
	if w.Kind == rules.Power {
		a.Defence, defence = 0, l.T("Sa Défense de la Force", "Their Force defence")
	}
	with, _ := p.c.Find(w.With)
	return kit.Row("attack:"+w.Name, l.Hero(w.Name), l.Name(game.Join(" · ", game.NameOf(w.Kind), p.c.Harm(w))), lang.Signed(with.Value), p.Ask(l.Hero(w.Name), a, func(g *kit.Dialog) []*ui.Node {
		target := g.Target(l.T("Cible", "Target"))
		return []*ui.Node{target, kit.Dials(g.Number(l.T("Bonus ou malus", "Bonus or penalty"), &a.Bonus),
			ui.If(g.Aimed() == nil, g.Number(defence, &a.Defence)), ui.If(g.Aimed() == nil, g.Number(l.T("Son armure", "Their armour"), &a.Armour)))}
	}))
}

func (p player) combat() *ui.Node {
	l, aid := p.L, &rules.FirstAid{Difficulty: rules.Middling}
	title, first, force := l.T("Premiers Soins", "First Aid"), l.T("Initiative", "Initiative"), l.T("Défense de la Force", "Force defence")
	resist := &rules.Resist{Attack: rules.Middling}
	return ui.Stack(kit.Rows(l.T("Attaques", "Attacks"), ui.Each(p.c.Weapons, p.attack)...),
		kit.Rows(l.T("Contre un adversaire sans fiche", "Against an opponent with no sheet"),
			ui.If(p.Fight.Round == 0, kit.Row("initiative", first, l.T("Une fois, au début du combat", "Once, as the fight starts"), lang.Signed(p.c.Initiative), p.Ask(first, &rules.Initiative{}, nil))),
			kit.Row("resist", force, l.T("Répond à une attaque de la Force", "Answers a Force attack"), lang.Signed(p.c.ForceDefence), p.Ask(force, resist, func(g *kit.Dialog) []*ui.Node {
				return []*ui.Node{g.Number(l.T("Total de son attaque", "Their attack's total"), &resist.Attack)}
			}))),
		kit.Rows(l.T("Secourir", "Help"), kit.Row("first-aid", title, l.T("Stabilise une personne à l'agonie", "Stabilises one who is dying"), lang.Signed(p.c.FirstAid), p.Ask(title, aid, func(g *kit.Dialog) []*ui.Node {
			return []*ui.Node{g.Patient(l.T("Pour", "For"), func(c game.Playable) bool { return c.(*rules.Character).Bleeds() }), difficulty(g, &aid.Difficulty, &aid.Bonus)}
		}))))
}

func (p player) health() *ui.Node {
	l, wound, heal, rest := p.L, &rules.Wound{Damage: 1, Blow: true}, &rules.Heal{Points: 1}, &rules.Rest{Days: 1}
	return ui.Stack(
		ui.If(p.c.Bleeds(), kit.Rows(l.T("À l'agonie", "Dying"),
			ui.If(p.Fight.Round == 0, p.DoRow("bleed", l.T("Un round passe", "A round passes"), l.T("Un PV de moins", "One hit point less"), &rules.Bleed{})),
			p.DoRow("stabilise", l.T("Recevoir les Premiers Soins", "Receive First Aid"), l.T("Quelqu'un a réussi le test : plus aucun PV n'est perdu", "Someone has passed the test: no more hit points are lost"), &rules.Stabilise{}))),
		kit.Rows(l.T("Blessures et guérison", "Wounds and healing"),
			p.AskRow("wound", l.T("Subir des dégâts", "Take damage"), l.T("L'armure en absorbe une partie", "Armour absorbs some of it"), wound, func(g *kit.Dialog) []*ui.Node {
				return []*ui.Node{g.Number(l.T("Dommages", "Damage"), &wound.Damage), g.Toggle(l.T("L'armure protège", "Armour protects"), &wound.Blow)}
			}),
			p.DoRow("tend", l.T("Recevoir des soins", "Be cared for"), l.T("Panse les blessures, et ramène de l'agonie à 1 PV", "Dresses wounds, and brings the dying back to 1 HP"), &rules.Tend{}),
			p.AskRow("rest", l.T("Se reposer", "Rest"), l.T("Le modificateur de Constitution, chaque jour", "The Constitution modifier, each day"), rest, func(g *kit.Dialog) []*ui.Node {
				return []*ui.Node{g.Number(l.T("Jours", "Days"), &rest.Days)}
			}),
			p.AskRow("heal", l.T("Regagner des PV", "Regain hit points"), l.T("Sur décision du meneur de jeu", "By the game master's leave"), heal, func(g *kit.Dialog) []*ui.Node {
				return []*ui.Node{g.Number(l.T("Points de Vie", "Hit points"), &heal.Points)}
			})))
}
