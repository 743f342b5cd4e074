// Package np is the screens of the game of that name.
package np

import (
	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/game"
	rules "aube/rules/np"
)

// Game is what package games registers.
var Game = kit.Game{Rules: &rules.Rules, Icon: ui.IconScales, Steps: steps, Tabs: tabs}

type editor struct {
	*kit.Editor
	c *rules.Character
}

func steps(frame *kit.Editor) []view.Step {
	e, l := editor{frame, frame.Draft.(*rules.Character)}, frame.L
	return []view.Step{
		{Area: rules.AreaScores, Name: l.T("Caractéristiques", "Characteristics"), Draw: e.characteristics},
		{Area: rules.AreaTalents, Name: l.T("Talents", "Talents"), Draw: e.talents},
		{Area: rules.AreaCombat, Name: l.T("Combat", "Combat"), Draw: e.combat},
		{Area: rules.AreaDice, Name: l.T("Dés", "Dice"), Draw: e.scale},
	}
}

func (e editor) characteristics() *ui.Node {
	l := e.L
	return e.Page(l.T("Quels sont ses NP ?", "What are their NP?"), l.T("Un niveau de puissance par caractéristique. Les blessures usent la Vigueur, et celles de l'esprit la Volonté.", "One power level for each characteristic. Wounds wear Vigour down, and those of the mind Will."),
		kit.Dials(ui.Each(game.All[rules.Characteristic](), func(id *rules.Characteristic) *ui.Node {
			return e.Number(l.Name(game.NameOf(*id)), e.c.Base(*id))
		})...))
}

func (e editor) rated(name *string, np *int) *ui.Node {
	return ui.Fields(e.Text(e.L.T("Nom", "Name"), name), e.Number("NP", np))
}

func (e editor) talentList(list *[]rules.Talent, title, add string) *ui.Node {
	l := e.L
	return kit.List(e.Form, list, kit.Listing[rules.Talent]{
		Title: title, Add: add, New: rules.Talent{NP: rules.Ordinary},
		Line: func(t *rules.Talent) (string, string) {
			return t.Name, l.Name(game.Join(" · ", rules.Level(t.NP), t.Detail()))
		},
		Fields: func(t *rules.Talent) []*ui.Node {
			return []*ui.Node{e.rated(&t.Name, &t.NP), kit.Ticks(l.T("Sert aussi pour", "Also used for"), ui.Each(t.Uses(), func(use *rules.Use) *ui.Node {
				// A skill cannot dodge: that switch shows only to be turned off.
				return ui.If(use.On != &t.Dodges || t.Dodges || list == &e.c.Powers, e.Tick(l.Name(use.Name), use.On))
			})...)}
		},
	})
}

func (e editor) talents() *ui.Node {
	l := e.L
	return e.Page(l.T("Quels sont ses talents ?", "What are their talents?"), l.T("Cochez les jets où une compétence ou un pouvoir peut remplacer la caractéristique : le meilleur NP sert.", "Tick the rolls in which a skill or a power can stand for the characteristic: the best NP is used."),
		e.talentList(&e.c.Skills, l.T("Compétences", "Skills"), l.T("Ajouter une compétence", "Add a skill")),
		e.talentList(&e.c.Powers, l.T("Pouvoirs", "Powers"), l.T("Ajouter un pouvoir", "Add a power")))
}

func (e editor) gear(list *[]rules.Gear, title, add string) *ui.Node {
	return kit.List(e.Form, list, kit.Listing[rules.Gear]{
		Title: title, Add: add, New: rules.Gear{NP: rules.Ordinary},
		Line:   func(g *rules.Gear) (string, string) { return g.Name, e.L.Name(rules.Level(g.NP)) },
		Fields: func(g *rules.Gear) []*ui.Node { return []*ui.Node{e.rated(&g.Name, &g.NP)} },
	})
}

// source chooses what a roll is made with: a characteristic, or one of the others.
func (e editor) source(label string, value *string, natural rules.Characteristic, others []rules.Score) *ui.Node {
	items := []ui.Item[string]{{Text: e.L.Name(game.NameOf(natural)) + " " + lang.N(*e.c.Base(natural))}}
	for _, s := range others {
		if s.ID != "" {
			items = append(items, ui.Item[string]{Value: s.ID, Text: s.ID + " " + lang.N(s.NP())})
		}
	}
	return kit.Among(e.Form, label, value, items)
}

func (e editor) combat() *ui.Node {
	l, c := e.L, e.c
	return e.Page(l.T("Avec quoi se battre ?", "What do they fight with?"), l.T("Une attaque réunit deux jets : l'un pour toucher, l'autre pour les dommages.", "An attack pairs two rolls: one to hit, and one for the damage."),
		e.gear(&c.Weapons, l.T("Armes", "Weapons"), l.T("Ajouter une arme", "Add a weapon")),
		e.gear(&c.Armours, l.T("Armures", "Armour"), l.T("Ajouter une armure", "Add armour")),
		kit.List(e.Form, &c.Attacks, kit.Listing[rules.Move]{
			Title: l.T("Attaques", "Attacks"), Add: l.T("Ajouter une attaque", "Add an attack"), New: rules.Move{Kind: rules.Melee},
			Line: func(m *rules.Move) (string, string) {
				attack, damage, _ := c.Strike(m)
				return m.Name, l.Name(m.Detail(attack, damage))
			},
			Fields: func(m *rules.Move) []*ui.Node {
				hits, harms := m.Kind.Natural()
				return []*ui.Node{ui.Fields(e.Text(l.T("Nom", "Name"), &m.Name), kit.Pick(e.Form, l.T("Genre", "Kind"), &m.Kind),
					e.source(l.T("Jet d'attaque", "Attack roll"), &m.With, hits, c.Talents()), e.source(l.T("Jet de dommages", "Damage roll"), &m.Damage, harms, c.Harms()))}
			},
		}))
}

func (e editor) scale() *ui.Node {
	l := e.L
	return e.Page(l.T("Que lance-t-on pour un NP ?", "What is rolled for an NP?"),
		l.T("Le livre ne le dit pas, et cette étape est facultative. Pour un NP sans dés, vous saisissez le résultat ; avec des dés, Aube lance et donne les chances. En combat, une seule fiche suffit pour toute la table.",
			"The book does not say, and this step is optional. For an NP with no dice you enter the result; with dice, Aube rolls and gives the odds. In a fight, one sheet is enough for the whole table."),
		kit.List(e.Form, &e.c.Scale, kit.Listing[rules.Rung]{
			Add: l.T("Donner des dés à un NP", "Give an NP its dice"), New: rules.Rung{NP: e.c.NextRung()},
			Line: func(r *rules.Rung) (string, string) { return l.Name(rules.Level(r.NP)), r.Dice },
			Fields: func(r *rules.Rung) []*ui.Node {
				return []*ui.Node{kit.Dials(e.Number("NP", &r.NP), e.Dice(l.T("Dés", "Dice"), &r.Dice))}
			},
		}))
}
