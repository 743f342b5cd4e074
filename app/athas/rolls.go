package athas

import (
	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	rules "aube/rules/athas"
	"aube/rules/game"
)

func (p player) rolls() *ui.Node {
	l, c := p.L, p.c
	return ui.Stack(p.catchUp(), p.tests(l.T("Jets de sauvegarde", "Saving throws"), c.Saves()), p.tests(l.T("Compétences", "Skills"), c.Competences()), p.tests(l.T("Autres tests", "Other tests"), c.Raw()),
		kit.Rows(l.T("Situations", "Situations"), p.speak(), p.group(), p.sense()), kit.Rows(l.T("Voyage et intermèdes", "Travel and downtime"), p.travel(), p.water(), p.downtime()))
}

func (p player) catchUp() *ui.Node {
	l, m := p.L, p.c.Play.Missed
	if m == nil {
		return nil
	}
	row := func(name string, a *rules.CatchUp) *ui.Node {
		return kit.Priced(p.DoRow(name, l.T("Combler l'écart", "Make up the gap"), "", a), p.price(a.Cost(m)))
	}
	return kit.Rows(l.T("Dernier test, raté de {0}", "Last test, failed by {0}", lang.N(m.By)), row("catch-up", &rules.CatchUp{}), ui.If(m.Reputed, row("catch-up-rm", &rules.CatchUp{Reputation: true})))
}

func (g dialog) ladder(level *int) *ui.Node {
	return ui.Div("chips", ui.Each(rules.Ladder(), func(r *rules.Rung) *ui.Node {
		return ui.Chip(g.L.Name(r.Name)+" "+lang.N(r.Difficulty), *level == r.Difficulty, g.Change(func() { *level = r.Difficulty })).Name("rung:" + lang.N(r.Difficulty))
	})...)
}

func (g dialog) difficulty(level *int) *ui.Node {
	return g.Number(g.L.T("Difficulté (DD)", "Difficulty (DC)"), level)
}

func (p player) tests(title string, list []rules.Rated) *ui.Node {
	l := p.L
	return kit.Rows(title, ui.Each(list, func(r *rules.Rated) *ui.Node {
		a := &rules.Test{Of: r.ID, Difficulty: rules.Moderate, Versus: r.ID}
		return p.ask("test:"+r.ID, l.Name(r.Name), l.Name(p.c.Gloss(r)), lang.Signed(r.Terms.Total()), a, func(g dialog) []*ui.Node {
			top, usual := g.ladder(&a.Difficulty), g.difficulty(&a.Difficulty)
			if a.Opposed {
				top, usual = g.target(), g.against(&a.Against)
				if foe, here := g.Aimed().(*rules.Character); here {
					usual = kit.Among(g.Form, l.T("Son test", "Their test"), &a.Versus, tests(l, foe.Tests()))
				}
			}
			return all(top, g.effort(&a.Effort, *r, all(usual), g.Toggle(l.T("Test opposé", "Opposed test"), &a.Opposed),
				ui.If(r.Scope.Saving(), g.Number(l.T("Tailles de moins que ce qui pousse ou tire", "Sizes below what pushes or pulls"), &a.Smaller))))
		})
	})...)
}

func (p player) speak() *ui.Node {
	l, a := p.L, &rules.Speak{With: rules.Charisma}
	return p.ask("speak", l.T("Attaque verbale", "Verbal attack"), l.T("Parole contre un JdS : l'écart se compte en PV", "Speech against a save: the gap counts in PV"), "", a, func(g dialog) []*ui.Node {
		return all(g.target(), kit.Among(g.Form, l.T("Angle", "Approach"), &a.With, []ui.Item[rules.Characteristic]{{Value: rules.Charisma, Text: l.T("Les sentiments (Charisme)", "Feelings (Charisma)")}, {Value: rules.Intellect, Text: l.T("La raison (Intellect)", "Reason (Intellect)")}}),
			g.effort(&a.Effort, a.Rated(g.c), all(g.against(&a.Against)), g.Toggle(l.T("Un échec ne lui donne pas de PV", "A failure gives them no PV"), &a.Calm)))
	})
}

func (p player) group() *ui.Node {
	l, a := p.L, &rules.Group{Of: string(rules.Stealth), Difficulty: rules.Moderate}
	return p.ask("group", l.T("Action d'ensemble", "Group action"), l.T("La moitié du groupe doit réussir", "Half the group has to succeed"), "", a, func(g dialog) []*ui.Node {
		return all(g.Allies(l.T("Avec", "With")), kit.Dials(kit.Among(g.Form, "Test", &a.Of, tests(l, g.c.Tests())), g.difficulty(&a.Difficulty),
			g.Number(l.T("Autres réussites", "Other successes"), &a.Successes), g.Number(l.T("Autres échecs", "Other failures"), &a.Failures)),
			ui.P("detail", l.T("Chaque tranche de 5 au-dessus du DD vaut une réussite de plus, et un 1 naturel deux échecs.", "Each 5 over the DC is one more success, and a natural 1 is two failures.")))
	})
}

func (p player) sense() *ui.Node {
	l, a := p.L, &rules.Sense{What: rules.DetectMagic}
	return p.ask("sense", l.T("Détecter, identifier", "Detect, identify"), l.T("Magie, invisibles, manifestations, poisons", "Magic, the invisible, manifestations, poisons"), "", a, func(g dialog) []*ui.Node {
		var own, figure *ui.Node
		switch a.What {
		case rules.DetectMagic:
			own = kit.Ticks(l.T("Comment", "How"), g.Tick(l.T("En prenant son temps", "Taking one's time"), &a.Slowly), g.Tick(l.T("Au toucher", "By touch"), &a.Touching), g.Tick(l.T("De 2 à 10 m", "From 2 to 10 m"), &a.Far))
		case rules.NameSpell, rules.SpotCaster:
			figure = g.Number(l.T("Mana du sort", "The spell's Mana"), &a.Figure)
		case rules.Study:
			own, figure = g.Text(l.T("Pouvoir à retenir (1 épuisement)", "Power to learn (1 exhaustion)"), &a.Power), g.Number(l.T("Son résultat", "Its result"), &a.Figure)
		case rules.Antidote:
			own, figure = g.Other(l.T("Pour", "For"), l.T("Moi", "Myself")), g.Number("Virulence", &a.Figure)
		case rules.Unseen, rules.UnseenStill:
			own = g.target()
		}
		return all(kit.Pick(g.Form, l.T("Quoi", "What"), &a.What), own, g.effort(&a.Effort, a.Rated(g.c), all(figure)))
	})
}

func (p player) travel() *ui.Node {
	l, a := p.L, &rules.Travel{Task: rules.Guide, Terrain: rules.Sands, Base: rules.TravelBase, Litres: p.c.Play.Water}
	return p.ask("travel", l.T("Journée de voyage", "A day's travel"), l.T("Guide, éclaireur, chasseur ou guetteur", "Guide, scout, hunter or lookout"), "", a, func(g dialog) []*ui.Node {
		var stake, party *ui.Node
		if a.Task == rules.Hunter {
			stake = g.Number(l.T("PV perdus si échec", "PV lost on a failure"), &a.Hunger)
		}
		if a.Task == rules.Guide || a.Task == rules.Hunter {
			party = g.Allies(l.T("Avec", "With"))
		} else {
			stake = g.Number(l.T("Litres d'eau du groupe", "The party's litres"), &a.Litres)
		}
		return all(kit.Dials(kit.Pick(g.Form, l.T("Tâche", "Task"), &a.Task), kit.Pick(g.Form, "Terrain", &a.Terrain)), party,
			kit.Ticks("Conditions", g.Tick(l.T("Route", "Road"), &a.Road), g.Tick(l.T("De nuit", "By night"), &a.Night), g.Tick(l.T("Deux tâches", "Two tasks"), &a.Double)),
			g.effort(&a.Effort, a.Rated(g.c), all(stake), kit.Dials(g.Number(l.T("DD hors terrain", "DC before terrain"), &a.Base), g.Number(l.T("Meilleur autre test", "Best other test"), &a.Best))))
	})
}

func (p player) water() *ui.Node {
	l, a := p.L, &rules.FindWater{Terrain: rules.Sands}
	return p.ask("find-water", l.T("Trouver de l'eau", "Find water"), l.T("Une fois par jour", "Once a day"), "", a, func(g dialog) []*ui.Node {
		return all(kit.Pick(g.Form, "Terrain", &a.Terrain), g.effort(&a.Effort, a.Rated(g.c), nil))
	})
}

func (p player) downtime() *ui.Node {
	l, skills := p.L, p.c.Livelihoods()
	a := &rules.Downtime{Of: skills[0].ID, Level: game.All[rules.Rank]()[skills[0].Boxes]}
	return p.ask("downtime", l.T("Intermède", "Downtime"), l.T("Gagner de l'argent, ou subsister avec Nature ou Cité", "Earn money, or get by with Nature or City"), "", a, func(g dialog) []*ui.Node {
		var levels []ui.Item[rules.Rank]
		for _, level := range game.All[rules.Rank]() {
			difficulty, wage := level.Job()
			about := wage.Text()
			if a.Subsists() {
				about = level.Places()
			}
			levels = append(levels, ui.Item[rules.Rank]{Value: level, Text: line(l, game.NameOf(level), game.T("DD {0}", "DC {0}", game.N(difficulty)), about)})
		}
		return all(kit.Among(g.Form, l.T("Compétence", "Skill"), &a.Of, tests(l, skills)), kit.Among(g.Form, l.T("Niveau de la tâche", "Level of the task"), &a.Level, levels),
			g.effort(&a.Effort, a.Rated(g.c), nil, ui.If(!a.Subsists(), g.Toggle(l.T("Demi-paie en cas d'échec", "Half pay on a failure"), &a.Half))))
	})
}
