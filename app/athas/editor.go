// Package athas is the screens of the game of that name.
package athas

import (
	"slices"

	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	rules "aube/rules/athas"
	"aube/rules/game"
)

// Game is what package games registers.
var Game = kit.Game{Rules: &rules.Rules, Icon: ui.IconGlobe, Steps: steps, Tabs: tabs}

type editor struct {
	*kit.Editor
	c *rules.Character
}

func steps(frame *kit.Editor) []view.Step {
	e, l := editor{frame, frame.Draft.(*rules.Character)}, frame.L
	e.Budget("traits-left", l.T("points d'ancêtre", "ancestry points"), e.c.TraitPoints())
	e.Budget("boxes-left", l.T("cases", "skill boxes"), e.c.Boxes())
	return []view.Step{
		{Area: rules.AreaAncestry, Name: l.T("Ancêtres", "Ancestry"), Draw: e.ancestry},
		{Area: rules.AreaScores, Name: l.T("Caractéristiques", "Characteristics"), Draw: e.scores},
		{Area: rules.AreaLevels, Name: l.T("Niveaux", "Levels"), Draw: e.levels},
		{Area: rules.AreaSkills, Name: l.T("Compétences", "Skills"), Draw: e.skills},
		{Area: rules.AreaCombat, Name: l.T("Combat", "Combat"), Draw: e.combat},
		{Area: rules.AreaPowers, Name: l.T("Magie et psi", "Magic and psi"), Draw: e.powers},
		{Area: rules.AreaGear, Name: l.T("Biens", "Goods"), Draw: e.goods},
		{Area: rules.AreaTable, Name: l.T("Rôle", "Role"), Draw: e.table},
	}
}

// named offers the player's own names, after none.
func named(names ...string) []ui.Item[string] {
	items := []ui.Item[string]{{Text: "–"}}
	for _, name := range names {
		if name != "" {
			items = append(items, ui.Item[string]{Value: name, Text: name})
		}
	}
	return items
}

func tests(l lang.Lang, list []rules.Rated) (items []ui.Item[string]) {
	for _, r := range list {
		items = append(items, ui.Item[string]{Value: r.ID, Text: l.Name(r.Name)})
	}
	return items
}

// part is a titled run of fields, as wide as the page.
func part(title string, fields ...*ui.Node) *ui.Node { return ui.Group(title, ui.Stack(fields...)) }

// line joins the parts of a row's detail.
func line(l lang.Lang, parts ...game.Text) string { return l.Name(game.Join(" · ", parts...)) }

func (e editor) name(name *string) *ui.Node { return e.Text(e.L.T("Nom", "Name"), name) }

func (e editor) ancestry() *ui.Node {
	l, c := e.L, e.c
	natural := []string{}
	for _, w := range c.Weapons {
		if w.Kind == rules.Natural {
			natural = append(natural, w.Name)
		}
	}
	return e.Page(l.T("De qui descend votre personnage ?", "Who are their ancestors?"), l.T("Un ou deux ancêtres, et 5 points de traits, plus 1 tous les 5 niveaux. Un seul trait est gratuit.", "One or two ancestries, and 5 points of traits, plus 1 every 5 levels. Only one trait is free."),
		kit.List(e.Form, &c.Ancestries, kit.Listing[string]{
			Title: l.T("Ancêtres", "Ancestries"), Add: l.T("Ajouter un ancêtre", "Add an ancestry"),
			Line:   func(name *string) (string, string) { return *name, "" },
			Fields: func(name *string) []*ui.Node { return []*ui.Node{e.name(name)} },
		}),
		kit.List(e.Form, &c.Traits, kit.Listing[rules.Trait]{
			Title: l.T("Traits", "Traits"), Add: l.T("Ajouter un trait", "Add a trait"), New: rules.Trait{Cost: 1},
			Line: func(t *rules.Trait) (string, string) { return t.Name, l.T("{0} pt", "{0} pt", lang.N(t.Cost)) },
			Fields: func(t *rules.Trait) []*ui.Node {
				return []*ui.Node{e.name(&t.Name), kit.Dials(e.Number(l.T("Coût", "Cost"), &t.Cost), kit.Among(e.Form, l.T("Ascendance", "Ancestry"), &t.Ancestry, named(c.Ancestries...)),
					kit.Pick(e.Form, l.T("Modifie", "Changes"), &t.Changes), ui.If(t.Changes != "", e.Number(l.T("De combien", "By"), &t.By)),
					ui.If(len(natural) > 0 || t.Weapon != "", kit.Among(e.Form, l.T("Arme naturelle", "Natural weapon"), &t.Weapon, named(natural...)))),
					e.Toggle(l.T("Autre effet chiffré, cumulable", "Other number, which stacks"), &t.Stacks)}
			},
		}),
		kit.Dials(kit.Pick(e.Form, l.T("Taille", "Size"), &c.Size), e.Number(l.T("Vitesse, en cases", "Speed, in squares"), &c.Speed)),
		kit.Ticks(l.T("Particularités", "Features"), e.Tick(l.T("Vision dans le noir", "Darkvision"), &c.Darkvision), e.Tick(l.T("Main gauche directrice", "Left-handed"), &c.LeftHanded), e.Tick(l.T("Soif de thri-kreen", "Thri-kreen's thirst"), &c.ThriKreen)))
}

func (e editor) scores() *ui.Node {
	l := e.L
	return e.Page(l.T("Quelles caractéristiques ?", "What characteristics?"), l.T("Saisissez la valeur et le maximum d'avant les traits et les Progrès, et le modificateur final.", "Enter the score and the maximum from before traits and Progress, and the final modifier."),
		ui.Each(game.All[rules.Characteristic](), func(k *rules.Characteristic) *ui.Node {
			s := e.c.Score(*k)
			return part(l.Name(game.NameOf(*k))+" "+lang.N(e.c.Value(*k).Total()), kit.Dials(e.Number(l.T("Valeur", "Score"), &s.Base), e.Number(l.T("Modificateur", "Modifier"), &s.Modifier),
				e.Number(l.T("Maximum naturel", "Natural maximum"), &s.Max), e.Number(l.T("Bonus au JdS", "Save bonus"), &s.Save)))
		})...)
}

func (e editor) levels() *ui.Node {
	l, c, next, n := e.L, e.c, rules.Level{Class: rules.Warrior}, 0
	if len(c.Levels) > 0 {
		next.Class = c.Levels[len(c.Levels)-1].Class
	}
	return e.Page(l.T("Quels niveaux ?", "What levels?"), l.T("Chaque niveau a sa classe et ses progressions. Leur nombre vient de la table de la classe.", "Each level has its class and its progressions. The class table says how many."),
		kit.List(e.Form, &c.Levels, kit.Listing[rules.Level]{
			Add: l.T("Ajouter un niveau", "Add a level"), New: next,
			Line: func(level *rules.Level) (string, string) {
				n++
				return l.T("Niveau {0} : {1}", "Level {0}: {1}", lang.N(n), l.Name(game.NameOf(level.Class))), l.Name(rules.Names(level.Progressions))
			},
			Fields: func(level *rules.Level) []*ui.Node {
				return []*ui.Node{kit.Pick(e.Form, l.T("Classe", "Class"), &level.Class), kit.Several(e.Form, l.T("Progressions", "Progressions"), &level.Progressions)}
			},
		}),
		kit.List(e.Form, &c.Aptitudes, kit.Listing[rules.Aptitude]{
			Title: l.T("Aptitudes et formations", "Aptitudes and training"), Add: l.T("Ajouter une aptitude", "Add an aptitude"),
			Line: func(a *rules.Aptitude) (string, string) { return l.Name(a.Called()), a.Effect },
			Fields: func(a *rules.Aptitude) []*ui.Node {
				return []*ui.Node{ui.Fields(kit.Pick(e.Form, l.T("Règle qu'Aube applique", "Rule that Aube applies"), &a.Rule), e.name(&a.Name), e.Text(l.T("Effet", "Effect"), &a.Effect), e.Text(l.T("Aptitude requise", "Aptitude needed"), &a.Needs)),
					kit.Dials(kit.Pick(e.Form, l.T("Classe requise", "Class needed"), &a.Class), e.Number(l.T("Niveau requis", "Level needed"), &a.Level))}
			},
		}))
}

func (e editor) skills() *ui.Node {
	l, c, next := e.L, e.c, rules.Training{Skill: rules.OtherSkill, Rank: rules.Proficient}
	for _, k := range slices.Backward(game.All[rules.Skill]()) {
		if !slices.ContainsFunc(c.Skills, func(t rules.Training) bool { return t.Skill == k }) {
			next.Skill = k
		}
	}
	return e.Page(l.T("Quelles compétences ?", "What skills?"), l.T("Une case par rang. Un domaine de Connaissances ou d'Artisanat est au rang de maître pour une seule case.", "A box for each rank. One field of Lore or Craft is mastered for a single box."),
		kit.Dials(e.Number(l.T("Cases de la classe", "Class's boxes"), &c.ClassBoxes), e.Number(l.T("Cases gagnées depuis", "Boxes gained since"), &c.LaterBoxes), e.Number(l.T("Bonus de maîtrise", "Proficiency bonus"), &c.Proficiency)),
		kit.List(e.Form, &c.Skills, kit.Listing[rules.Training]{
			Add: l.T("Ajouter une compétence", "Add a skill"), New: next,
			Line: func(t *rules.Training) (string, string) {
				r := c.Trained(t)
				return l.Name(r.Name), line(l, game.Signed(r.Terms.Total()), c.Gloss(&r))
			},
			Fields: func(t *rules.Training) []*ui.Node {
				return []*ui.Node{kit.Dials(kit.Pick(e.Form, l.T("Compétence", "Skill"), &t.Skill), kit.Pick(e.Form, l.T("Rang", "Rank"), &t.Rank),
					kit.Optional(e.Form, l.T("Caractéristique", "Characteristic"), l.T("Habituelle", "The usual"), &t.With), e.Number(l.T("Autre bonus", "Other bonus"), &t.Bonus)),
					ui.If(t.Skill.Divides() || t.Skill == rules.OtherSkill, e.Text(l.T("Domaine", "Field"), &t.Name))}
			},
		}))
}

func (e editor) table() *ui.Node {
	l, c := e.L, e.c
	return e.Page(l.T("Quel rôle, quelles règles ?", "What role, what rules?"), l.T("Un personnage de joueur n'a en général rien à changer ici.", "A player's character usually has nothing to change here."),
		kit.Pick(e.Form, l.T("Rôle", "Role"), &c.Role),
		kit.Dials(ui.If(c.Role == rules.Second, e.Number(l.T("PA (0 : les 4)", "PA (0: all 4)"), &c.Points)), e.Number(l.T("Actions légendaires", "Legendary actions"), &c.Legendary), e.Number(l.T("PV régénérés", "PV regenerated"), &c.Regeneration),
			e.Number(l.T("Résistance magique, %", "Magic resistance, %"), &c.MagicResistance), e.Number(l.T("Résistance psi, %", "Psi resistance, %"), &c.PsiResistance)),
		part(l.T("Règles de la table", "The table's rules"), e.Number(l.T("Désavantages par attaque déjà faite dans le round", "Disadvantages for each earlier attack of the round"), &c.Repeat),
			e.Toggle(l.T("L'autre règle de mort : PB négatifs, 1 PA par round", "The other rule of death: negative PB, 1 PA a round"), &c.DeathsDoor)))
}
