// Package d20force is the screens of the game of that name.
package d20force

import (
	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	rules "aube/rules/d20force"
	"aube/rules/game"
)

// Game is what package games registers.
var Game = kit.Game{Rules: &rules.Rules, Icon: ui.IconSpark, Steps: steps, Tabs: tabs}

type editor struct {
	*kit.Editor
	c *rules.Character
}

func steps(frame *kit.Editor) []view.Step {
	e, l := editor{frame, frame.Draft.(*rules.Character)}, frame.L
	return []view.Step{
		{Area: rules.AreaScores, Name: l.T("Caractéristiques", "Characteristics"), Draw: e.characteristics},
		{Area: rules.AreaSkills, Name: l.T("Compétences", "Skills"), Draw: e.skills},
		{Area: rules.AreaCombat, Name: l.T("Combat", "Combat"), Draw: e.combat},
	}
}

func (e editor) scores(list *[]rules.Score, title, add, value string) *ui.Node {
	return kit.List(e.Form, list, kit.Listing[rules.Score]{
		Title: title, Add: add,
		Line: func(s *rules.Score) (string, string) { return s.Name, lang.Signed(s.Value) },
		Fields: func(s *rules.Score) []*ui.Node {
			return []*ui.Node{ui.Fields(e.Text(e.L.T("Nom", "Name"), &s.Name), e.Number(value, &s.Value))}
		},
	})
}

func (e editor) characteristics() *ui.Node {
	l, c := e.L, e.c
	return e.Page(l.T("Quelles sont ses caractéristiques ?", "What are their characteristics?"), l.T("Saisissez les modificateurs. La Force s'ajoute aux dégâts, et la Constitution règle la guérison.", "Enter the modifiers. Strength adds to damage, and Constitution sets the pace of healing."),
		kit.Dials(e.Number(l.T("Force", "Strength"), &c.Force), e.Number(l.T("Constitution", "Constitution"), &c.Constitution),
			e.Number(l.T("Niveau", "Level"), &c.Level), e.Number(l.T("Expérience", "Experience"), &c.Experience)),
		e.scores(&c.Characteristics, l.T("Autres caractéristiques", "Other characteristics"), l.T("Ajouter une caractéristique", "Add a characteristic"), l.T("Modificateur", "Modifier")))
}

func (e editor) skills() *ui.Node {
	l, c := e.L, e.c
	return e.Page(l.T("Quelles sont ses compétences ?", "What are their skills?"), l.T("Ajoutez ici les compétences martiales et celles de la Force, comme toutes les autres.", "Add martial skills and those of the Force here, like any other."),
		kit.Dials(e.Number(l.T("Premiers Soins", "First Aid"), &c.FirstAid)),
		e.scores(&c.Skills, l.T("Autres compétences", "Other skills"), l.T("Ajouter une compétence", "Add a skill"), l.T("Score", "Score")))
}

func (e editor) combat() *ui.Node {
	l, c := e.L, e.c
	var with []ui.Item[string]
	for _, r := range append(c.Competences(), c.Modifiers()...) {
		with = append(with, ui.Item[string]{Value: r.ID, Text: l.Name(r.Name) + " " + lang.Signed(r.Value)})
	}
	return e.Page(l.T("Avec quoi se battre ?", "What do they fight with?"), "",
		kit.Dials(e.Number(l.T("Points de Vie", "Hit points"), &c.HitPoints), e.Number(l.T("Initiative", "Initiative"), &c.Initiative), e.Number(l.T("Défense", "Defence"), &c.Defence),
			e.Number(l.T("Défense de la Force", "Force defence"), &c.ForceDefence), e.Number(l.T("Armure", "Armour"), &c.Armour)),
		kit.List(e.Form, &c.Weapons, kit.Listing[rules.Weapon]{
			Title: l.T("Attaques", "Attacks"), Add: l.T("Ajouter une attaque", "Add an attack"), New: rules.Weapon{Kind: rules.Melee},
			Line: func(w *rules.Weapon) (string, string) {
				return w.Name, l.Name(game.Join(" · ", game.NameOf(w.Kind), c.Harm(w)))
			},
			Fields: func(w *rules.Weapon) []*ui.Node {
				return []*ui.Node{ui.Fields(e.Text(l.T("Nom", "Name"), &w.Name), kit.Pick(e.Form, l.T("Genre", "Kind"), &w.Kind),
					kit.Among(e.Form, l.T("Test d'attaque", "Attack test"), &w.With, with), e.Dice(l.T("Dommages", "Damage"), &w.Damage))}
			},
		}))
}
