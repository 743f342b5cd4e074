package exaltes

import (
	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	rules "aube/rules/exaltes"
	"aube/rules/game"
)

// target gives the control that aims an attack, and the sheet that it is aimed at. A clinch leaves no choice.
func (p player) target(g *kit.Dialog) (*ui.Node, *rules.Character) {
	if other := rules.Partner(p.Fight, p.Fighter); other != nil && actor(g).Play.Hold != "" {
		return nil, other.Character.(*rules.Character)
	}
	control := g.Target(g.L.T("Cible", "Target"))
	aimed, _ := g.Aimed().(*rules.Character)
	return control, aimed
}

// foe is the fields of a target who has no sheet, then those that are seldom used.
func foe(g *kit.Dialog, f *rules.Foe, hurts bool) (usual, seldom *ui.Node) {
	l := g.L
	return kit.Dials(g.Number(l.T("Ses dés de défense", "Their defence dice"), &f.Pool), ui.If(hurts, g.Number(l.T("Son encaissement", "Their soak"), &f.Soak))),
		ui.Stack(g.Number(l.T("Ses succès de défense déjà lancés", "Their defence's successes, if thrown"), &f.Successes),
			kit.Dials(kit.Pick(g.Form, l.T("Son bouclier", "Their shield"), &f.Shield), kit.Pick(g.Form, l.T("Son couvert", "Their cover"), &f.Cover)),
			kit.Ticks(l.T("La cible est", "The target is"), g.Tick(l.T("En selle", "Mounted"), &f.Mounted), g.Tick(l.T("En vol", "Flying"), &f.Flying)))
}

// strike opens an attack with a weapon, or else a manoeuvre.
func (p player) strike(title string, w rules.Weapon, m rules.Manoeuvre) func() {
	l := p.L
	a := &rules.Attack{Weapon: w.Name, Manner: rules.Manner{Manoeuvre: m, Crush: m == rules.Clinch && p.c.Play.Hold != ""}, Effort: rules.Single()}
	return p.Ask(title, a, func(g *kit.Dialog) []*ui.Node {
		c, uses := actor(g), []rules.Use{rules.OnAttack}
		var aim, answer, rarely *ui.Node
		var target *rules.Character
		if m.Hurts() {
			uses = append(uses, rules.OnDamage)
		}
		flying := a.Foe.Flying
		if m != rules.Show {
			if aim, target = p.target(g); target == nil {
				answer, rarely = foe(g, &a.Foe, m.Hurts())
			} else {
				answer, rarely = guard(g, target, l.T("Sa défense", "Their defence"), &a.Manner, &a.Guard, m == rules.Clinch && c.Play.Hold != "")
				flying = target.Play.Flying
			}
		}
		usual, seldom := manner(g, &a.Manner, target, w.Harm)
		return []*ui.Node{aim, ui.If(!m.Hurts(), weapons(g, l.T("Arme", "Weapon"), c, &a.Weapon, c.Holds, "")),
			kit.Dials(p.actions(g, &a.Effort), bonus(g, &a.Bonus)), usual, charms(g, l.T("Charmes", "Charms"), c, &a.Charms, uses...), answer,
			ui.If(flying && !w.Ranged, g.Toggle(l.T("La cible plonge sur quelqu'un d'autre", "The target dives on someone else"), &a.Aside)),
			g.More(seldom, free(g, &a.Free), rarely)}
	})
}

func (p player) attack(w *rules.Weapon) *ui.Node {
	name := p.L.Hero(w.Name)
	if !p.c.Holds(w) {
		a := &rules.PickUp{Weapon: w.Name, Effort: rules.Single()}
		return p.exert("pick-up:"+w.Name, name, p.L.T("À terre : une action et un jet pour la ramasser", "On the ground: an action and a roll to pick it up"), a, &a.Effort)
	}
	return ui.If(p.c.Allows(""), kit.Row("attack:"+w.Name, name, p.L.Name(p.c.Profile(w)), p.L.Name(rules.Dice(p.c.AttackPool(w))), p.strike(name, *w, "")))
}

func (p player) manoeuvre(m *rules.Manoeuvre) *ui.Node {
	l, name, figure := p.L, p.L.Name(game.NameOf(*m)), ""
	if m.Wrestles() {
		figure = l.Name(rules.Dice(p.c.AttackPool(nil)))
	}
	return ui.If(p.c.Allows(*m), kit.Row(string(*m), name, l.T("Difficulté {0}", "Difficulty {0}", lang.N(p.c.Needs(*m))), figure, p.strike(name, rules.Weapon{}, *m)))
}

func (p player) defend() *ui.Node {
	l, a := p.L, &rules.Defend{Successes: 1, Harm: rules.Lethal}
	return p.AskRow("defend", l.T("Répondre à une attaque", "Answer an attack"), l.T("Lancée à la table, par quelqu'un sans fiche ici", "Thrown at the table, by someone with no sheet here"), a, func(g *kit.Dialog) []*ui.Node {
		c, plain := actor(g), a.Manoeuvre == ""
		usual, seldom := manner(g, &a.Manner, c, a.Harm)
		answer, rarely := guard(g, c, l.T("Ma défense", "My defence"), &a.Manner, &a.Guard, a.Manoeuvre == rules.Clinch && c.Play.Hold != "")
		return []*ui.Node{kit.Dials(g.Number(l.T("Ses succès", "Their successes"), &a.Successes), kit.Optional(g.Form, l.T("Son attaque", "Their attack"), l.T("Un coup", "A blow"), &a.Manoeuvre),
			ui.If(a.Manoeuvre.Hurts(), g.Number(l.T("Sa Force", "Their Strength"), &a.Strength)), ui.If(plain, g.Number(l.T("Dégâts de son arme", "Their weapon's damage"), &a.Damage))),
			ui.If(plain, kit.Segments(g.Form, l.T("Type de dégâts", "Type of damage"), &a.Harm)), usual, answer,
			g.More(ui.If(!a.Manoeuvre.Wrestles(), g.Toggle(l.T("Attaque à distance", "Ranged attack"), &a.Ranged)), seldom, rarely)}
	})
}

// pressing is what the character's state calls for first.
func (p player) pressing() *ui.Node {
	l, c, rise, rein := p.L, p.c, &rules.Rise{Effort: rules.Single()}, &rules.Rein{Effort: rules.Effort{Actions: 2}}
	return kit.Rows("",
		ui.If(c.Play.Prone, p.AskRow("rise", l.T("Se relever", "Get up"), l.T("Une action", "One action"), rise, func(g *kit.Dialog) []*ui.Node {
			return []*ui.Node{p.actions(g, &rise.Effort), free(g, &rise.Free)}
		})),
		ui.If(c.MustRein(p.Fight), p.exert("rein", l.T("Contrôler la monture", "Control the mount"), l.T("Une action, à chaque tour", "One action, each turn"), rein, &rein.Effort)),
		ui.If(c.Play.Hold != "", p.DoRow("release", l.T("Fin de la prise", "End the clinch"), l.T("Qui la contrôle lâche prise", "Whoever controls it lets go"), &rules.Release{})))
}

func (p player) combat() *ui.Node {
	l, split, move, renew := p.L, &rules.Split{Actions: 2}, &rules.Move{Pace: rules.Walk}, p.L.T("Nouveau tour", "New turn")
	full := func(name string, with rules.Defence) *ui.Node {
		return p.DoRow("full-"+string(with), name, l.T("Prend le tour ; −1 dé à chaque nouveau jet", "Takes the turn; −1 die at each further roll"), &rules.FullDefence{With: with})
	}
	return ui.Stack(
		ui.Notice(ui.Neutral, l.Name(p.c.Agenda()), "", ui.If(p.Fight.Round == 0, ui.Button(renew, p.Do(renew, &rules.NewTurn{})).Icon(ui.IconClock).Name("new-turn"))).Name("agenda"),
		p.pressing(), kit.Rows(l.T("Attaques", "Attacks"), ui.Each(p.c.Weapons, p.attack)...),
		kit.Rows(l.T("Se défendre, se déplacer", "Defend, move"), p.defend(), full(l.T("Esquive totale", "Full dodge"), rules.Dodge), full(l.T("Parade totale", "Full parry"), rules.Parry),
			p.AskRow("split", l.T("Garder des actions", "Keep actions"), l.T("Diviser ses dés, pour se défendre ensuite", "Split the dice, to defend later"), split, func(g *kit.Dialog) []*ui.Node {
				return []*ui.Node{g.Number(l.T("Actions du tour", "Actions this turn"), &split.Actions)}
			}),
			p.AskRow("move", l.T("Se déplacer", "Move"), l.T("Mouvement, course ou poursuite", "Move, run or pursue"), move, func(g *kit.Dialog) []*ui.Node {
				return []*ui.Node{kit.Pick(g.Form, l.T("Allure", "Pace"), &move.Pace), g.Number(l.T("Mètres (0 : le plus loin possible)", "Metres (0: as far as it goes)"), &move.Metres)}
			})),
		kit.Rows(l.T("Manœuvres", "Manoeuvres"), ui.Each(game.All[rules.Manoeuvre](), p.manoeuvre)...),
		kit.Rows(l.T("Charmes à activer", "Charms to activate"), ui.Each(p.c.Charms, p.charm)...))
}

func (p player) charm(ch *rules.Charm) *ui.Node {
	l, a, state := p.L, &rules.Invoke{Charm: ch.Name}, ""
	name := l.Hero(ch.Name)
	open := p.Ask(name, a, func(g *kit.Dialog) []*ui.Node { return []*ui.Node{free(g, &a.Free)} })
	if p.c.InEffect(ch) {
		state, open = l.T("Arrêter", "End it"), p.Do(name, a)
	}
	return ui.If(ch.Standalone(), kit.Row("invoke:"+ch.Name, name, l.Name(ch.Effect()), state, open))
}
