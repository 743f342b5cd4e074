// Package exaltes is the screens of the game of that name.
package exaltes

import (
	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	rules "aube/rules/exaltes"
	"aube/rules/game"
)

// Game is what package games registers.
var Game = kit.Game{Rules: &rules.Rules, Icon: ui.IconStar, Steps: steps, Tabs: tabs}

type editor struct {
	*kit.Editor
	c *rules.Character
}

func steps(frame *kit.Editor) []view.Step {
	e, l := editor{frame, frame.Draft.(*rules.Character)}, frame.L
	return []view.Step{
		{Area: rules.AreaScores, Name: l.T("Attributs", "Attributes"), Draw: e.attributes},
		{Area: rules.AreaAbilities, Name: l.T("Capacités", "Abilities"), Draw: e.abilities},
		{Area: rules.AreaProtection, Name: l.T("Protections", "Protection"), Draw: e.protection},
		{Area: rules.AreaWeapons, Name: l.T("Armes", "Weapons"), Draw: e.weapons},
		{Area: rules.AreaCharms, Name: l.T("Charmes", "Charms"), Draw: e.charms},
	}
}

// own edits the scores that the rules use, which come first in all and in the same order.
func (e editor) own(all []rules.Rated, values ...*int) *ui.Node {
	dials := kit.Dials()
	for i, value := range values {
		dials.Add(e.Number(e.L.Name(all[i].Name), value))
	}
	return dials
}

func (e editor) scores(list *[]rules.Score, title, add string) *ui.Node {
	return kit.List(e.Form, list, kit.Listing[rules.Score]{
		Title: title, Add: add, New: rules.Score{Value: 1},
		Line: func(s *rules.Score) (string, string) { return s.Name, lang.N(s.Value) },
		Fields: func(s *rules.Score) []*ui.Node {
			return []*ui.Node{ui.Fields(e.Text(e.L.T("Nom", "Name"), &s.Name), e.Number(e.L.T("Score", "Score"), &s.Value))}
		},
	})
}

func (e editor) attributes() *ui.Node {
	l, c := e.L, e.c
	return e.Page(l.T("Quels sont ses attributs ?", "What are their attributes?"), l.T("Chaque point vaut un dé. Le combat se sert de ces quatre-là.", "Each point is a die. Combat uses these four."),
		e.own(c.AllAttributes(), &c.Force, &c.Dexterite, &c.Vigueur, &c.Astuce),
		e.Toggle(l.T("Exaltation : la Quintessence s'ajoute à l'esquive", "Exalted: Essence adds to dodges"), &c.Exalted),
		ui.If(c.Exalted, kit.Dials(e.Number(l.T("Quintessence", "Essence"), &c.Quintessence))),
		e.scores(&c.Attributes, l.T("Autres attributs", "Other attributes"), l.T("Ajouter un attribut", "Add an attribute")))
}

func (e editor) abilities() *ui.Node {
	l, c := e.L, e.c
	return e.Page(l.T("Quelles sont ses capacités ?", "What are their abilities?"), l.T("Ajoutez celles de ses armes, et toutes celles que vous voulez lancer.", "Add those of their weapons, and any that you want to roll."),
		e.own(c.AllAbilities(), &c.Esquive, &c.Bagarre, &c.ArtsMartiaux, &c.Athletisme, &c.Resistance, &c.Equitation),
		e.scores(&c.Abilities, l.T("Autres capacités", "Other abilities"), l.T("Ajouter une capacité", "Add an ability")))
}

func (e editor) soak(a *rules.Amounts) []*ui.Node {
	return ui.Each(game.All[rules.Harm](), func(h *rules.Harm) *ui.Node { return e.Number(e.L.Name(game.NameOf(*h)), a.Of(*h)) })
}

func (e editor) protection() *ui.Node {
	l, c := e.L, e.c
	level := func(penalty int, n *int) *ui.Node {
		return e.Number(l.T("Cases à {0}", "Boxes at {0}", lang.N(penalty)), n)
	}
	return e.Page(l.T("Comment encaisser les coups ?", "How do they take a blow?"), l.T("L'encaissement s'ôte des succès du jet de dégâts. Le livre ne dit pas comment le calculer.", "Soak comes off the successes of the damage roll. The book does not say how to work it out."),
		ui.Group(l.T("Moniteur de dégâts", "Health track"), kit.Dials(level(0, &c.Health.Zero), level(-1, &c.Health.One), level(-2, &c.Health.Two), level(-4, &c.Health.Four))),
		ui.Group(l.T("Encaissement naturel", "Natural soak"), kit.Dials(e.soak(&c.Soak)...)),
		ui.Group(l.T("Armure et son encaissement", "Armour and its soak"), ui.Stack(e.Text(l.T("Nom de l'armure", "Name of the armour"), &c.Armour.Name),
			kit.Dials(e.soak(&c.Armour.Soak)...).Add(e.Number(l.T("Pénalité", "Penalty"), &c.Armour.Penalty)))),
		kit.Pick(e.Form, l.T("Bouclier", "Shield"), &c.Shield))
}

func rated(l lang.Lang, all []rules.Rated) (items []ui.Item[string]) {
	for _, r := range all {
		items = append(items, ui.Item[string]{Value: r.ID, Text: l.Name(r.Name) + " " + lang.N(r.Value)})
	}
	return items
}

func (e editor) weapons() *ui.Node {
	l, c := e.L, e.c
	return e.Page(l.T("Quelles sont ses armes ?", "What are their weapons?"), l.T("La cadence limite les attaques et les parades d'un tour ; à 0, elle ne limite rien.", "Rate limits a turn's attacks and parries; at 0, it limits nothing."),
		kit.List(e.Form, &c.Weapons, kit.Listing[rules.Weapon]{
			Add: l.T("Ajouter une arme", "Add a weapon"), New: rules.Weapon{Ability: "Mêlée", Harm: rules.Lethal},
			Line: func(w *rules.Weapon) (string, string) {
				return w.Name, l.T("attaque {0} · {1}", "attack {0} · {1}", l.Name(rules.Dice(c.AttackPool(w))), l.Name(c.Profile(w)))
			},
			Fields: func(w *rules.Weapon) []*ui.Node {
				return []*ui.Node{ui.Fields(e.Text(l.T("Nom", "Name"), &w.Name), kit.Among(e.Form, l.T("Capacité", "Ability"), &w.Ability, rated(l, c.AllAbilities()))),
					kit.Dials(e.Number(l.T("Précision", "Accuracy"), &w.Accuracy), e.Number(l.T("Spécialité", "Specialty"), &w.Specialty), e.Number(l.T("Dégâts", "Damage"), &w.Damage),
						e.Number(l.T("Cadence", "Rate"), &w.Rate), ui.If(!w.Ranged, e.Number(l.T("Parade", "Parry"), &w.Parry))),
					kit.Segments(e.Form, l.T("Type de dégâts", "Type of damage"), &w.Harm),
					kit.Ticks(l.T("Particularités", "Traits"), e.Tick(l.T("À distance", "Ranged"), &w.Ranged), e.Tick(l.T("Arme longue", "Long weapon"), &w.Long),
						e.Tick(l.T("Main non directrice", "Off hand"), &w.OffHand), e.Tick(l.T("Arme naturelle", "Natural weapon"), &w.Natural))}
			},
		}))
}

func (e editor) charms() *ui.Node {
	l := e.L
	return e.Page(l.T("Quels sont ses charmes ?", "What are their charms?"), l.T("Le livre n'en donne pas la liste : nommez chacun, et dites ce qu'il ajoute. Un sort ou un artefact se note comme un charme persistant.", "The book has no list of them: name each, and say what it adds. Enter a spell or an artefact as a lasting charm."),
		kit.List(e.Form, &e.c.Charms, kit.Listing[rules.Charm]{
			Add: l.T("Ajouter un charme", "Add a charm"), New: rules.Charm{Kind: rules.Instant, On: rules.OnAttack, Value: 1},
			Line: func(ch *rules.Charm) (string, string) { return ch.Name, l.Name(ch.Effect()) },
			Fields: func(ch *rules.Charm) []*ui.Node {
				return []*ui.Node{e.Text(l.T("Nom", "Name"), &ch.Name), kit.Segments(e.Form, l.T("Genre", "Kind"), &ch.Kind),
					ui.Fields(kit.Pick(e.Form, l.T("S'ajoute à", "Adds to"), &ch.On), e.Number(l.T("Combien", "How much"), &ch.Value)),
					ui.If(ch.On.Defends(), kit.Pick(e.Form, l.T("Donne aussi", "Also gives"), &ch.Grants)),
					kit.Ticks(l.T("Particularités", "Traits"), e.Tick(l.T("Dans une combo", "In a combo"), &ch.Combo), ui.If(ch.On.Defends(), e.Tick(l.T("Même par surprise", "Even by surprise"), &ch.Alert)))}
			},
		}))
}
