package athas

import (
	"slices"

	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	rules "aube/rules/athas"
	"aube/rules/game"
)

func (p player) combat() *ui.Node {
	l, c, stunts := p.L, p.c, p.c.Stunts()
	family := func(f rules.Family) []*ui.Node {
		return ui.Each(stunts, func(st *rules.Stunt) *ui.Node {
			if st.Family != f || !st.Open {
				return nil
			}
			return p.stunt(st)
		})
	}
	reserves := kit.Rows(l.T("Puiser dans ses réserves", "Draw on reserves"), append(family(rules.Exchange),
		ui.If(p.Fight.Round > 0, p.DoRow("reroll", l.T("Relancer l'initiative", "Throw initiative again"), l.T("La nouvelle est gardée, même pire", "The new one is kept, even if worse"), &rules.Initiative{})))...)
	if p.c.Standing() != game.Up {
		return ui.Stack(p.rounds(), p.reliefs(), ui.Notice(ui.Neutral, l.T("Hors d'état d'agir. Les soins et les états sont dans l'onglet État.", "In no state to act. Care and conditions are in the State tab."), ""),
			ui.If(p.c.Standing() == game.Down, ui.Stack(reserves, kit.Rows(l.T("Se défendre", "Defend"), p.defend()))))
	}
	return ui.Stack(p.rounds(), p.reliefs(), p.dealt(),
		kit.Rows(l.T("Attaques", "Attacks"), ui.Each(c.Weapons, p.attack)...), p.magic(),
		kit.Rows(l.T("Se défendre, réagir", "Defend, react"), slices.Concat(all(p.defend()), family(rules.Reaction), all(p.cover(rules.Protect), p.cover(rules.RaiseShield), p.counter()))...),
		kit.Rows("Actions", slices.Concat(all(p.move(), p.help()), family(rules.Simple), all(p.ready()))...),
		kit.Rows(l.T("Actions opposées", "Contests"), family(rules.Contest)...), reserves)
}

// rounds is for a sheet that no encounter counts the rounds of.
func (p player) rounds() *ui.Node {
	l := p.L
	button := func(name string, icon ui.Icon, title string, a game.Action) *ui.Node {
		return kit.Button(name, icon, title, p.Do(title, a))
	}
	switch {
	case p.Fight.Round > 0 || len(p.Fight.Fighters) > 1:
		return nil
	case p.c.Play.Fighting:
		return kit.Dials(button("round", ui.IconNext, l.T("Round suivant", "Next round"), &rules.Round{}), button("end-fight", ui.IconCheck, l.T("Fin du combat", "End the fight"), &rules.EndFight{}))
	}
	return ui.Stack(kit.Dials(button("own-initiative", ui.IconDie, "Initiative", &rules.Initiative{}), button("round", ui.IconClock, l.T("Premier round", "First round"), &rules.Round{})),
		ui.P("detail", l.T("Les PA se comptent à partir du premier round.", "PA are counted from the first round.")))
}

func (p player) damage(points int) string {
	return p.L.Plural(points, "{0} dégât", "{0} dégâts", "{0} damage", "{0} damage")
}

// reliefs is what can still be done about the blow just taken.
func (p player) reliefs() *ui.Node {
	l, b := p.L, p.c.Play.Blow
	if b == nil || b.Damage == 0 {
		return nil
	}
	return kit.Rows(l.T("{0} vient de subir {1}", "{0} has just taken {1}", l.Name(p.Called()), p.damage(b.Damage)), ui.Each(game.All[rules.Relief](), func(r *rules.Relief) *ui.Node {
		return ui.If(*r != rules.Protect && p.c.Offers(*r), kit.Priced(p.DoRow("soften:"+string(*r), l.Name(game.NameOf(*r)), "", &rules.Soften{Way: *r}), p.price(r.Cost())))
	})...)
}

// dealt is what can still be done about the hit just dealt, by either side.
func (p player) dealt() *ui.Node {
	l, h := p.L, p.c.Play.Hit
	if h == nil {
		return nil
	}
	var theirs *ui.Node
	if who := p.Fight.Fighter(h.On); who != nil && who.ID != p.ID {
		theirs = player{p.As(who), who.Character.(*rules.Character)}.reliefs()
	}
	return ui.Stack(kit.Rows(l.T("Coup porté : {0}", "Hit dealt: {0}", p.damage(h.Damage)),
		ui.If(h.Stamina < p.c.StaminaLimit(), kit.Priced(p.DoRow("boost", l.T("+2 dégâts", "+2 damage"), "", &rules.Boost{Stamina: 1}), p.price(rules.Cost{rules.Stamina: 1}))),
		ui.If(h.Dice > 0, kit.Priced(p.DoRow("boost-grit", l.T("+{0}d6 dégâts", "+{0}d6 damage", lang.N(h.Dice)), "", &rules.Boost{Audacity: true}), p.price(rules.Cost{rules.Audacity: 1})))), theirs)
}

// armoured is the physical defence of a target who has no sheet here.
func (g dialog) armoured(f *rules.Foe) []*ui.Node {
	l := g.L
	return all(g.unaimed(g.Number(l.T("Son évasion", "Their evasion"), &f.Defence)), g.unaimed(g.Number(l.T("Sa défense d'armure", "Their armour defence"), &f.Armour)),
		ui.If(f.Armour > f.Defence, g.unaimed(g.Number(l.T("Sa protection", "Their protection"), &f.Protection))))
}

func (g dialog) size(size *rules.Size) *ui.Node {
	return g.unaimed(kit.Optional(g.Form, g.L.T("Sa taille", "Their size"), g.L.T("La mienne", "As mine"), size))
}

func (p player) attack(w *rules.Weapon) *ui.Node {
	l, name := p.L, p.L.Hero(w.Name)
	if p.c.Unloaded(w) {
		return kit.Priced(p.DoRow("reload:"+w.Name, l.T("Recharger : {0}", "Reload: {0}", name), "", &rules.Reload{Weapon: w.Name}), p.price(rules.Cost{rules.PA: p.c.Loading(w)}))
	}
	a, aim := &rules.Attack{Weapon: w.Name, Foe: rules.Stranger()}, p.c.Aim(w, 0)
	reacting := p.Fight.Round > 0 && p.Fight.Turn != p.ID && !w.Kind.Shoots()
	if reacting && p.c.Play.Blow != nil {
		a.As = rules.Riposte
	}
	return p.ask("attack:"+w.Name, name, line(l, rules.Cost{rules.PA: 1}.Text(), p.c.Harm(w), p.c.Leaning(&aim)), lang.Signed(aim.Terms.Total()), a, func(g dialog) []*ui.Node {
		target, aim := g.target(), g.c.Aim(w, a.Distance)
		fitting := slices.DeleteFunc(game.All[rules.Manoeuvre](), func(m rules.Manoeuvre) bool { return !m.Fits(w, &aim) })
		occasion := ui.If(!w.Kind.Shoots(), kit.Dials(kit.Optional(g.Form, l.T("Réaction", "Reaction"), l.T("Non", "No"), &a.As), g.paying(&a.Pay, a.As.Costs(w)), ui.If(a.As == rules.Opportunity, g.Number(l.T("PA en avantages", "PA for advantages"), &a.Press))))
		return all(target, ui.If(reacting, occasion), g.effort(&a.Effort, aim,
			append(g.armoured(&a.Foe), ui.If(w.Kind.Shoots() || w.Is(rules.Thrown), g.Number(l.T("Distance, en m", "Distance, in m"), &a.Distance)), ui.If(g.c.Role == rules.Extra, g.Number(l.T("Figurants qui aident", "Extras who help"), &a.Helpers))),
			ui.If(!reacting, occasion),
			kit.Dials(ui.If(g.c.StaminaLimit() > 0, g.Number(l.T("Stamina : toucher +2", "Stamina: +2 to hit"), &a.Aim)), g.Number(l.T("Stamina : dégâts +5", "Stamina: +5 damage"), &a.Power)),
			several(g, l.T("Manœuvres", "Manoeuvres"), &a.Manoeuvres, fitting, func(m rules.Manoeuvre) game.Text { return game.Join(" · ", game.NameOf(m), m.Cost(g.c).Text()) }),
			ui.If(slices.Contains(a.Manoeuvres, rules.Seize), g.size(&a.Size))))
	})
}

func (p player) defend() *ui.Node {
	l, a := p.L, &rules.Defend{Total: p.c.Evasion, Damage: 1}
	return p.ask("defend", l.T("Subir une attaque", "Take an attack"), l.Name(p.c.Guard()), "", a, func(g dialog) []*ui.Node {
		critical := a.Critical(g.c)
		return all(kit.Dials(g.Number(l.T("Son toucher", "Their total"), &a.Total), g.Number(l.T("Ses dégâts", "Their damage"), &a.Damage),
			ui.If(critical, kit.Pick(g.Form, l.T("Type de dégâts", "Damage type"), &a.Harm)), ui.If(critical && a.Harm != "" && a.Harm != rules.Blunt, kit.Pick(g.Form, l.T("Dé de l'arme", "Weapon's die"), &a.Die))),
			kit.Ticks(l.T("L'attaque", "The attack"), g.Tick(l.T("20 naturel", "Natural 20"), &a.Natural), g.Tick(l.T("À distance", "At range"), &a.Ranged), g.Tick(l.T("Mentale", "Mental"), &a.Mental),
				ui.If(g.c.Has(rules.Mounted), g.Tick(l.T("Anti-cavalier", "Anti-cavalry"), &a.AntiRider))))
	})
}

// cover softens the blow that an ally has just taken.
func (p player) cover(way rules.Relief) *ui.Node {
	l, a := p.L, &rules.Soften{Way: way, Damage: 10}
	return ui.If(p.c.Offers(way), kit.Priced(p.ask("cover:"+string(way), l.Name(game.NameOf(way)), l.T("Pour un allié adjacent, touché à l'instant", "For an adjacent ally, who has just been hit"), "", a, func(g dialog) []*ui.Node {
		return all(g.ally(), g.unaimed(g.Number(l.T("Dégâts du coup", "The blow's damage"), &a.Damage)))
	}), p.price(way.Cost())))
}

func (p player) stunt(st *rules.Stunt) *ui.Node {
	l, a := p.L, &rules.Act{What: st.ID}
	name, title, detail := "act-"+string(st.ID), l.Name(st.Name), l.Name(st.About)
	if st.Skill == "" && len(st.Costs) == 1 && (!st.Aimed || len(p.Fight.Fighters) == 1) {
		return kit.Priced(p.DoRow(name, title, detail, a), p.price(st.Costs...))
	}
	if st.Skill != "" {
		r := st.Rated(p.c)
		if detail = line(l, game.Join(" ", r.Name, game.Signed(r.Terms.Total())), st.About); st.Versus == nil {
			a.Against = rules.Stranger().Defence
		}
	}
	return kit.Priced(p.ask(name, title, detail, "", a, func(g dialog) []*ui.Node {
		var target *ui.Node
		if st.Friendly() {
			target = g.ally()
		} else if st.Aimed {
			target = g.target()
		}
		if st.Skill == "" {
			return all(target, g.paying(&a.Pay, st.Costs))
		}
		return all(target, g.effort(&a.Effort, st.Rated(g.c), all(g.paying(&a.Pay, st.Costs), ui.If(st.Aimed, g.unaimed(g.Number(l.Name(st.Opposition()), &a.Against))), ui.If(st.Sized, g.size(&a.Size)))))
	}), p.price(st.Costs...))
}

func (p player) move() *ui.Node {
	l, a := p.L, &rules.Move{Points: 1}
	return kit.Priced(p.AskRow("move", l.T("Se déplacer", "Move"), l.Plural(a.Squares(p.c), "{0} case", "{0} cases", "{0} square", "{0} squares"), a, func(g *kit.Dialog) []*ui.Node {
		return all(g.Number("PA", &a.Points), g.Toggle(l.T("En traînant quelqu'un, ou en terrain difficile", "Dragging someone, or on difficult ground"), &a.Dragging))
	}), "1 PA")
}

func (p player) help() *ui.Node {
	l, a := p.L, &rules.Help{}
	return kit.Priced(p.ask("help", l.T("Aider", "Help"), l.T("Un dé pour l'attaque ou le test d'un allié", "A die for an ally's attack or test"), "", a, func(g dialog) []*ui.Node {
		skills := tests(l, g.c.Competences())
		return all(g.ally(), kit.Dials(kit.Among(g.Form, l.T("Pour", "For"), &a.Of, append([]ui.Item[string]{{Text: l.T("Une attaque", "An attack")}}, skills...)),
			ui.If(a.Of != "", kit.Among(g.Form, l.T("Avec", "With"), &a.With, append([]ui.Item[string]{{Text: l.T("La même", "The same")}}, skills...)))))
	}), "1 PA")
}

func (p player) ready() *ui.Node {
	l, a := p.L, &rules.Ready{Points: 1}
	return ui.If(p.c.Play.Fighting, p.AskRow("ready", l.T("Préparer une action", "Ready an action"), l.T("Ses PA se paient maintenant", "Its PA are paid now"), a, func(g *kit.Dialog) []*ui.Node {
		return all(g.Number("PA", &a.Points), g.Text(l.T("Action et déclencheur", "Action and trigger"), &a.Trigger))
	}))
}
