package athas

import (
	"slices"

	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	rules "aube/rules/athas"
	"aube/rules/game"
)

func (p player) state() *ui.Node {
	l, c := p.L, p.c
	wound, fall, afflict, adjust := &rules.Wound{Damage: 1}, &rules.Fall{Metres: 3}, &rules.Afflict{}, &rules.Adjust{What: rules.PB, By: 1}
	return ui.Stack(
		kit.Rows(l.T("Blessures et soins", "Wounds and care"),
			ui.If(c.Dying() && p.Fight.Round == 0, p.DoRow("death-save", l.T("JdS contre la mort", "Death save"), l.T("DD 10. Un nouveau round le lance aussi.", "DC 10. A new round throws it too."), &rules.DeathSave{})),
			p.AskRow("wound", l.T("Subir des dégâts", "Take damage"), l.T("Sans défense : les PV, puis les PB", "With no defence: PV, then PB"), wound, func(g *kit.Dialog) []*ui.Node {
				return all(g.Number(l.T("Dégâts", "Damage"), &wound.Damage))
			}),
			p.AskRow("fall", l.T("Chuter", "Fall"), l.T("1d6 tous les 3 m", "1d6 for each 3 m"), fall, func(g *kit.Dialog) []*ui.Node { return all(g.Number(l.T("Mètres", "Metres"), &fall.Metres)) }),
			p.care("first-aid", l.T("Soins d'urgence", "First aid"), l.T("1 PA · la moitié du test en PB", "1 PA · half the test in PB"), &rules.Care{}),
			ui.If(!c.Play.Fighting, p.care("medicine", l.T("Médecine", "Medicine"), l.T("Avec une mallette · le test en PB, une fois par jour", "With a kit · the test in PB, once a day"), &rules.Care{Medicine: true})),
			p.AskRow("adjust", l.T("Gagner ou perdre des points", "Gain or lose points"), l.T("Soins reçus, épuisement, excitation, eau, argent…", "Care received, exhaustion, excitement, water, money…"), adjust, func(g *kit.Dialog) []*ui.Node {
				return all(kit.Dials(kit.Pick(g.Form, l.T("Quoi", "What"), &adjust.What), g.Number(l.T("Combien (±)", "How many (±)"), &adjust.By)))
			})),
		kit.Rows(l.T("États et statuts", "Conditions and statuses"), append(ui.Each(c.Play.Statuses, p.status),
			p.AskRow("afflict", l.T("Ajouter un état", "Add a condition"), l.T("Feu, poison, folie, apnée, à terre…", "Fire, poison, madness, held breath, prone…"), afflict, func(g *kit.Dialog) []*ui.Node {
				return all(g.Other(l.T("Pour", "For"), l.T("Moi", "Myself")), ailment(g.Form, l.T("État", "Condition"), &afflict.Ailment))
			}))...),
		kit.Rows(l.T("Consommables", "Consumables"), ui.Each(c.Play.Supplies, func(it *rules.Supply) *ui.Node {
			return kit.Priced(p.DoRow("supply:"+it.Name, l.Hero(it.Name), l.Name(it.Outlook()), &rules.UseSupply{Name: it.Name}), l.Name(it.Level()))
		})...),
		ui.If(p.Fight.Round == 0, kit.Rows(l.T("Repos", "Rest"), append(ui.Each(game.All[rules.Respite](), p.rest), p.day())...)),
		kit.Rows(l.T("Renommée", "Renown"), p.fame(), p.DoRow("adventure", l.T("Nouvelle aventure", "New adventure"), l.T("Rend les PoP, les RM et les PH dépensés", "Gives back the PoP, RM and PH spent"), &rules.Adventure{})))
}

func (p player) care(name, title, detail string, a *rules.Care) *ui.Node {
	l := p.L
	return p.ask(name, title, detail, lang.Signed(a.Rated(p.c).Terms.Total()), a, func(g dialog) []*ui.Node {
		return all(g.Other(l.T("Pour", "For"), l.T("Moi", "Myself")), g.unaimed(g.Toggle(l.T("Pour quelqu'un qui n'a pas sa fiche ici", "For someone who has no sheet here"), &a.Elsewhere)), g.effort(&a.Effort, a.Rated(g.c), nil))
	})
}

func (p player) status(st *rules.Status) *ui.Node {
	l, ways := p.L, st.Remedies()
	a, detail := &rules.Treat{Kind: st.Kind, Way: ways[0], Points: 1}, game.NameOf(st.Until)
	if st.Die != "" {
		detail = game.NameOf(st.Period())
	} else {
		a.Way = rules.Lift
	}
	return p.AskRow("status:"+string(st.Kind), l.Name(st.Called()), l.Name(detail), a, func(g *kit.Dialog) []*ui.Node {
		items := slices.DeleteFunc(kit.Items[rules.Remedy](l), func(it ui.Item[rules.Remedy]) bool { return !slices.Contains(ways, it.Value) })
		return all(ui.If(len(items) > 1, kit.Among(g.Form, l.T("Que faire", "What to do"), &a.Way, items)), ui.If(a.Way == rules.Lower, g.Number("PA", &a.Points)))
	})
}

func (p player) rest(kind *rules.Respite) *ui.Node {
	l, a, sleeps := p.L, &rules.Rest{Kind: *kind, Hours: kind.Hours()}, kind.Sleeps()
	detail := map[rules.Respite]string{rules.Quick: l.T("Dix minutes", "Ten minutes"), rules.Short: l.T("Une demi-journée", "Half a day"), rules.Long: l.T("Une nuit", "A night"), rules.Full: l.T("Un jour et une nuit au lit", "A day and a night in bed")}[*kind]
	return p.ask("rest-"+string(*kind), l.Name(game.NameOf(*kind)), detail, "", a, func(g dialog) []*ui.Node {
		spent := &g.c.Play.Spent
		return all(kit.Dials(ui.If(!sleeps && spent.Audacity > 0 && spent.Stamina > 0, g.Number(l.T("Audace d'abord", "Grit first"), &a.Audacity)), ui.If(*kind != rules.Quick, g.Number(l.T("Heures", "Hours"), &a.Hours))),
			ui.If(sleeps && g.c.Play.Worn > 0, g.Toggle(l.T("Le voyage est fini", "The journey is over"), &a.Arrived)))
	})
}

func (p player) day() *ui.Node {
	l, a := p.L, &rules.Day{}
	return p.AskRow("day", l.T("Jour suivant", "Next day"), l.T("Boit {0} L sur {1} ; vivres, maladies et baguettes", "Drinks {0} L of {1}; food, illness and wands", lang.N(p.c.WaterNeed()), lang.N(p.c.Play.Water)), a, func(g *kit.Dialog) []*ui.Node {
		return all(g.Toggle(l.T("L'eau ne manque pas ici", "There is water to spare here"), &a.Supplied))
	})
}

func (p player) fame() *ui.Node {
	l, a := p.L, &rules.Fame{For: game.All[rules.Exploit]()[0]}
	return p.AskRow("fame", l.T("Haut fait ou affaire", "Deed or deal"), l.T("Popularité et réputation marchande", "Popularity and trade reputation"), a, func(g *kit.Dialog) []*ui.Node {
		return all(kit.Pick(g.Form, l.T("Quoi", "What"), &a.For), ui.If(a.For.Varies() || a.Points != 0, g.Number(l.T("Points (0 : le minimum)", "Points (0: the least)"), &a.Points)))
	})
}
