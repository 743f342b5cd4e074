package athas

import (
	"cmp"

	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	rules "aube/rules/athas"
	"aube/rules/game"
)

func (e editor) combat() *ui.Node {
	l, c, a := e.L, e.c, &e.c.Armour
	return e.Page(l.T("Quelles armes, quelles défenses ?", "What weapons, what defences?"), "",
		kit.Dials(e.Number(l.T("Défense d'évasion", "Evasion"), &c.Evasion), e.Number(l.T("Défense mentale", "Mental defence"), &c.Mental), e.Number("Stamina", &c.Stamina),
			e.Number("Initiative", &c.Initiative), e.Number(l.T("Entraînement mental", "Mental training"), &c.MentalTraining)),
		kit.List(e.Form, &c.Weapons, kit.Listing[rules.Weapon]{
			Title: l.T("Armes", "Weapons"), Add: l.T("Ajouter une arme", "Add a weapon"), New: rules.Weapon{Kind: rules.Melee, Count: 1, Die: "d6", Harm: rules.Slashing},
			Line:   func(w *rules.Weapon) (string, string) { return w.Name, line(l, game.NameOf(w.Kind), c.Harm(w)) },
			Fields: e.weapon,
		}),
		part(l.T("Armure", "Armour"), kit.Optional(e.Form, l.T("Type", "Type"), l.T("Aucune", "None"), &a.Weight), ui.If(a.Weight != "", ui.Stack(e.name(&a.Name),
			kit.Dials(e.Number(l.T("CA", "AC"), &a.Class), e.Number(l.T("Bonus magique", "Magic bonus"), &a.Magic), e.Number(l.T("Degrés de qualité", "Grades of quality"), &a.Quality)),
			kit.Ticks(l.T("Propriétés", "Properties"), e.Tick(l.T("Bruyante", "Noisy"), &a.Noisy), e.Tick(l.T("Confort", "Comfort"), &a.Comfort), e.Tick(l.T("Rempart", "Bulwark"), &a.Bulwark))))),
		part(l.T("Bouclier et monture", "Shield and mount"), kit.Dials(e.Number(l.T("Bonus du bouclier", "Shield's bonus"), &c.Shield), e.Number(l.T("Défense de la monture", "Mount's defence"), &c.MountDefence)),
			kit.Ticks(l.T("Propriétés", "Properties"), e.Tick(l.T("Pavois", "Pavise"), &c.Pavise), e.Tick(l.T("Monture de guerre", "War mount"), &c.WarMount))))
}

func (e editor) weapon(w *rules.Weapon) []*ui.Node {
	l, shoots := e.L, w.Kind.Shoots()
	return []*ui.Node{e.name(&w.Name),
		kit.Dials(kit.Pick(e.Form, l.T("Genre", "Kind"), &w.Kind), kit.Pick(e.Form, l.T("Type de dégâts", "Damage type"), &w.Harm), e.Number(l.T("Nombre de dés", "Number of dice"), &w.Count), kit.Pick(e.Form, l.T("Dé", "Die"), &w.Die),
			e.Number(l.T("Bonus au toucher", "Bonus to hit"), &w.Bonus), e.Number(l.T("Bonus aux dégâts", "Bonus to damage"), &w.Damage)),
		kit.Several(e.Form, l.T("Propriétés", "Properties"), &w.Properties),
		kit.Dials(ui.If(shoots || w.Is(rules.Thrown), e.Number(l.T("Portée, en m", "Range, in m"), &w.Range)), ui.If(w.Kind == rules.Bow || w.Kind == rules.Missile || w.Loading > 0, e.Number(l.T("Chargement", "Loading"), &w.Loading)),
			ui.If(w.Is(rules.Heavy), e.Number(l.T("Force requise (0 : 15)", "Strength needed (0: 15)"), &w.Needs)), ui.If(!shoots, e.Number(l.T("Allonge", "Reach"), &w.Reach)),
			e.Number(l.T("Létalité", "Lethality"), &w.Lethality), e.Number("Impact", &w.Impact), e.Number(l.T("Défense", "Defence"), &w.Defence), e.Number(l.T("Pousser", "Push"), &w.Push)),
		e.Toggle(l.T("Rangée, pas en main", "Stowed, not in hand"), &w.Stowed)}
}

// ailment is the fields of a status die, once its condition is chosen.
func ailment(f *kit.Form, label string, a *rules.Ailment) *ui.Node {
	l, kinds := f.L, []ui.Item[rules.Condition]{{Text: "–"}}
	for _, k := range rules.Afflictions() {
		kinds = append(kinds, ui.Item[rules.Condition]{Value: rules.Condition(k.ID), Text: l.Name(k.Name)})
	}
	return kit.Dials(kit.Among(f, label, &a.Kind, kinds), ui.If(a.Kind != "" && a.Kind != rules.Breathless, kit.Optional(f, l.T("Dé de statut", "Status die"), l.T("Aucun", "None"), &a.Die)),
		ui.If(a.Kind != "" && a.Die != "", kit.Among(f, l.T("Explosif", "Explosive"), &a.Explosive, []ui.Item[int]{{Text: "–"}, {Value: 1, Text: "!"}, {Value: 2, Text: "!!"}})),
		ui.If(a.Kind != "" && a.Die != "", kit.Optional(f, l.T("Rythme", "Period"), l.T("Habituel", "The usual"), &a.Every)),
		ui.If(a.Kind == rules.Blessed || a.Kind == rules.Cursed, f.Number(l.T("Points", "Points"), &a.Value)))
}

// working is the fields that a spell and a power share, around those of its own.
func (e editor) working(w *rules.Working, own ...*ui.Node) []*ui.Node {
	l := e.L
	return []*ui.Node{e.name(&w.Name), ui.Stack(own...), kit.Pick(e.Form, l.T("Le test se compare à", "The test is against"), &w.Against),
		kit.Dials(ui.If(w.Against == rules.Threshold, e.Number(l.T("DD", "DC"), &w.Difficulty)), ui.If(w.Against == rules.Opposed, kit.Among(e.Form, l.T("Test de la cible", "Target's test"), &w.Versus, tests(l, e.c.Tests()))),
			e.Number("PA", &w.Points), kit.Pick(e.Form, l.T("Portée", "Range"), &w.Range), e.Dice(l.T("Dégâts, ou X", "Damage, or X"), &w.Damage)),
		ailment(e.Form, l.T("État infligé", "Condition given"), &w.Ailment),
		kit.Ticks(l.T("Options", "Options"), e.Tick("Concentration", &w.Concentration), ui.If(w.Die != "", e.Tick(l.T("Succès (5) : ST+1", "Success (5): ST+1"), &w.Rises))),
		e.Text(l.T("Autres effets", "Other effects"), &w.Effect)}
}

func (e editor) powers() *ui.Node {
	l, c := e.L, e.c
	casts, psi := c.CasterLevel() > 0 || len(c.Spells) > 0, c.LevelIn(rules.Psi) > 0 || len(c.Powers) > 0
	spell := rules.Spell{Working: rules.Working{Points: 2, Against: rules.Threshold, Difficulty: 10}, School: rules.Arcane, Mana: 1, Scroll: c.CasterLevel() == 0}
	for _, k := range game.All[rules.School]() {
		if c.LevelIn(k.Class()) > c.LevelIn(spell.School.Class()) {
			spell.School = k
		}
	}
	power := rules.Power{Working: spell.Working, Discipline: rules.Discipline(cmp.Or(c.Major, rules.Intellect)), Cost: 1}
	if len(c.Powers) == 0 {
		power.Name, power.Principal = l.Name(power.Discipline.Principal()), true
	}
	return e.Page(l.T("Quels sorts, quels pouvoirs ?", "What spells, what powers?"), l.T("Les sorts sont au Mage, au Clerc et au Primal, les pouvoirs au Psi. Les autres peuvent passer.", "Spells are for a Mage, a Cleric or a Primal, and powers for a Psion. Others can skip this."),
		ui.If(casts || psi, kit.Dials(ui.If(casts, e.Number(l.T("Test d'incantation", "Casting test"), &c.Casting)), e.Number("Concentration", &c.Concentration),
			ui.If(c.LevelIn(rules.Cleric, rules.Primal) > 0, kit.Pick(e.Form, l.T("Élément", "Element"), &c.Element)))),
		ui.If(casts, kit.Ticks(l.T("Magie", "Magic"), ui.If(c.LevelIn(rules.Mage) > 0, e.Tick(l.T("Profanateur", "Defiler"), &c.Defiler)), e.Tick(l.T("Sans focaliseur", "No focus"), &c.NoFocus))),
		kit.List(e.Form, &c.Spells, kit.Listing[rules.Spell]{
			Title: l.T("Sorts et parchemins", "Spells and scrolls"), Add: l.T("Ajouter un sort", "Add a spell"), New: spell,
			Line: func(sp *rules.Spell) (string, string) {
				return sp.Name, line(l, c.SpellCost(sp, 0).Text(), sp.Summary())
			},
			Fields: func(sp *rules.Spell) []*ui.Node {
				return e.working(&sp.Working, kit.Dials(kit.Pick(e.Form, l.T("Magie", "Magic"), &sp.School), e.Number("Mana", &sp.Mana), kit.Pick(e.Form, l.T("Élément", "Element"), &sp.Element), kit.Pick(e.Form, l.T("Sort de duel", "Duelling spell"), &sp.Foil)),
					e.Toggle(l.T("Sur un parchemin", "On a scroll"), &sp.Scroll))
			},
		}),
		ui.If(psi, ui.Stack(part(l.T("Psionique", "Psionics"), kit.Dials(kit.Pick(e.Form, l.T("Discipline principale", "Main discipline"), &c.Major), e.Number(l.T("PFP en plus", "Extra PFP"), &c.ExtraPFP)),
			kit.Several(e.Form, l.T("Autres disciplines maîtrisées", "Other mastered disciplines"), &c.Mastered)),
			kit.List(e.Form, &c.Powers, kit.Listing[rules.Power]{
				Title: l.T("Pouvoirs", "Powers"), Add: l.T("Ajouter un pouvoir", "Add a power"), New: power,
				Line: func(p *rules.Power) (string, string) { return p.Name, line(l, p.Price().Text(), p.Summary()) },
				Fields: func(p *rules.Power) []*ui.Node {
					return e.working(&p.Working, kit.Dials(kit.Pick(e.Form, "Discipline", &p.Discipline), e.Number("PFP", &p.Cost), e.Number(l.T("PFP de maintien", "Upkeep in PFP"), &p.Upkeep)),
						kit.Ticks(l.T("Ce pouvoir est", "This power is"), e.Tick(l.T("Principal", "The main one"), &p.Principal), e.Tick(l.T("Connu, non acquis", "Known, not acquired"), &p.Observed),
							e.Tick(l.T("Acquis sur un 20", "Acquired on a 20"), &p.Inspired), ui.If(p.Upkeep > 0, e.Tick(l.T("Maintenu à la minute ou plus", "Kept by the minute or more"), &p.Slow))))
				},
			}))))
}

func (e editor) goods() *ui.Node {
	l, c, p := e.L, e.c, &e.c.Play
	return e.Page(l.T("Quels biens, quels compagnons ?", "What goods, what companions?"), l.T("Le jeu tient ensuite ces comptes à jour.", "Play then keeps these up to date."),
		kit.Dials(e.Number(l.T("Litres d'eau", "Litres of water"), &p.Water), kit.Pick(e.Form, l.T("Niveau de vie", "Lifestyle"), &c.Lifestyle), e.Number("PO", &p.PO), e.Number("PC", &p.PC),
			e.Number(l.T("Popularité gagnée", "Popularity earned"), &p.Popularity), e.Number(l.T("Réputation gagnée", "Reputation earned"), &p.Reputation)),
		kit.List(e.Form, &p.Supplies, kit.Listing[rules.Supply]{
			Title: l.T("Consommables", "Consumables"), Add: l.T("Ajouter un consommable", "Add a consumable"), New: rules.Supply{Die: "d8", Every: rules.EachUse},
			Line: func(it *rules.Supply) (string, string) { return it.Name, line(l, it.Level(), it.Outlook()) },
			Fields: func(it *rules.Supply) []*ui.Node {
				return []*ui.Node{e.name(&it.Name), kit.Dials(kit.Pick(e.Form, l.T("Dé de statut", "Status die"), &it.Die), kit.Pick(e.Form, l.T("Rythme", "Period"), &it.Every), e.Number(l.T("Prix en ST8", "Price at ST8"), &it.Price))}
			},
		}),
		kit.List(e.Form, &p.Wands, kit.Listing[rules.Wand]{
			Title: l.T("Baguettes", "Wands"), Add: l.T("Ajouter une baguette", "Add a wand"), New: rules.Wand{Charges: rules.WandCharges},
			Line: func(w *rules.Wand) (string, string) { return w.Name, charges(w) },
			Fields: func(w *rules.Wand) []*ui.Node {
				return []*ui.Node{ui.Fields(e.name(&w.Name), e.Number("Charges", &w.Charges))}
			},
		}),
		kit.List(e.Form, &p.Companions, kit.Listing[rules.Companion]{
			Title: l.T("Compagnons", "Companions"), Add: l.T("Ajouter un compagnon", "Add a companion"), New: rules.Companion{Bonus: 1, Most: 1},
			Line: func(it *rules.Companion) (string, string) { return it.Name, it.Kind },
			Fields: func(it *rules.Companion) []*ui.Node {
				return []*ui.Node{e.name(&it.Name), kit.Dials(e.Text(l.T("Espèce", "Kind"), &it.Kind), kit.Among(e.Form, l.T("Aide à", "Helps with"), &it.Helps, tests(l, c.Assistable())),
					e.Number("Bonus", &it.Bonus), e.Number(l.T("Cumul maximum", "Most together"), &it.Most)),
					kit.Ticks(l.T("État", "State"), e.Tick(l.T("Fanatique", "Fanatical"), &it.Fanatic), e.Tick(l.T("À 1 PV", "At 1 PV"), &it.Hurt), e.Tick(l.T("En retrait", "Out of the fight"), &it.Away))}
			},
		}))
}

func charges(w *rules.Wand) string { return lang.N(w.Charges) + "/" + lang.N(rules.WandCharges) }
