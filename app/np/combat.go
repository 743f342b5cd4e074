package np

import (
	"slices"

	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/game"
	rules "aube/rules/np"
)

// guard is the defender's own bonuses, which are rarely wanted.
func guard(g *kit.Dialog, a *rules.Guard) []*ui.Node {
	return []*ui.Node{g.Number(g.L.T("Bonus d'esquive", "Dodge bonus"), &a.DodgeBonus), g.Number(g.L.T("Bonus de résistance", "Resistance bonus"), &a.ResistanceBonus)}
}

func (p player) attack(m *rules.Move, counter bool) *ui.Node {
	l, a, name := p.L, rules.NewAttack(m.Name), "attack:"
	if a.Counter = counter; counter {
		name = "counter:"
	}
	attack, damage, _ := p.c.Acting().Strike(m)
	return p.row(name+m.Name, l.Hero(m.Name), l.T("{0} · dommages {1}", "{0} · damage {1}", l.Name(game.NameOf(m.Kind)), l.Name(rules.Level(damage.Total()))), attack, a, func(g *kit.Dialog) []*ui.Node {
		var targets, effort *ui.Node
		var foe game.Playable
		if !counter {
			targets, effort = g.Targets(l.T("Cibles (−1 si plusieurs)", "Targets (−1 for several)")), p.effort(g, &a.Effort)
			foe = g.Aimed()
		} else if who := p.Fight.Fighter(p.c.Play.Round.Foe); who != nil && who.ID != p.ID {
			foe = who.Character
		}
		return []*ui.Node{targets,
			ui.If(foe == nil, kit.Dials(g.Number(l.T("Son esquive (NP)", "Their dodge (NP)"), &a.Dodge), g.Number(l.T("Sa résistance (NP)", "Their resistance (NP)"), &a.Resistance),
				ui.If(m.Kind != rules.Mental, g.Number(l.T("Sa protection (NP)", "Their protection (NP)"), &a.Protection)))),
			kit.Ticks(l.T("Options", "Options"), g.Tick(l.T("Retenir le coup −1", "Hold back −1"), &a.HoldBack),
				ui.If(a.Flee || foe == nil || foe.(*rules.Character).CanFlee(p.Fight), g.Tick(l.T("La cible fuit", "The target flees"), &a.Flee)),
				ui.If(foe == nil, g.Tick(l.T("Cible surprise +1", "Surprised target +1"), &a.Surprised)),
				ui.If(a.Several || foe == nil && !counter, g.Tick(l.T("Plusieurs cibles −1", "Several targets −1"), &a.Several))),
			g.More(kit.Dials(g.Number(l.T("Bonus d'attaque", "Attack bonus"), &a.Bonus), g.Number(l.T("Bonus de dommages", "Damage bonus"), &a.DamageBonus)).Add(guard(g, &a.Guard)...)), effort}
	})
}

func (p player) attacks(title string, counter bool) *ui.Node {
	return kit.Rows(title, ui.Each(p.c.Attacks, func(m *rules.Move) *ui.Node { return p.attack(m, counter) })...)
}

// counters offers those that the character has earned or has given away, so that they follow at once.
func (p player) counters() *ui.Node {
	var all []*ui.Node
	for _, who := range p.Fight.InOrder() {
		if c := who.Character.(*rules.Character); c.Play.Round.Counter && c.Able() && (who.ID == p.ID || c.Play.Round.Foe == p.ID) {
			all = append(all, playing(p.As(who)).attacks(p.L.T("{0} contre-attaque", "{0} counter-attacks", p.L.Name(who.Called())), true))
		}
	}
	return ui.If(all != nil, ui.Stack(all...))
}

func (p player) defences() *ui.Node {
	l, c := p.L, p.c
	dodge, take := rules.NewDefend(rules.Aimed), rules.NewDefend(rules.Landed)
	fields := func(a *rules.Defend) func(*kit.Dialog) []*ui.Node {
		return func(g *kit.Dialog) []*ui.Node {
			pierced := ui.Chip(l.T("Attaque critique", "Critical attack"), a.Stage == rules.Pierced, g.Change(func() {
				if a.Stage == rules.Pierced {
					a.Stage = rules.Landed
				} else {
					a.Stage = rules.Pierced
				}
			})).Name("pierced")
			return []*ui.Node{kit.Pick(g.Form, l.T("Genre d'attaque", "Kind of attack"), &a.Kind),
				kit.Dials(ui.If(a == dodge, g.Number(l.T("Son attaque (NP)", "Their attack (NP)"), &a.Attack)), g.Number(l.T("Ses dommages (NP)", "Their damage (NP)"), &a.Damage)),
				kit.Ticks(l.T("Options", "Options"), ui.If(a == dodge && (a.Flee || c.CanFlee(p.Fight)), g.Tick(l.T("Fuir +1", "Flee +1"), &a.Flee)), ui.If(a == take, pierced)),
				g.More(kit.Dials(guard(g, &a.Guard)...))}
		}
	}
	return kit.Rows(l.T("Contre un adversaire sans fiche", "Against an opponent with no sheet"),
		p.row("defend", l.T("Esquiver", "Dodge"), l.T("Puis résister, si le coup porte", "Then resist, if the blow lands"), c.Dodge(rules.Melee), dodge, fields(dodge)),
		p.row("resist", l.T("Résister", "Resist"), l.T("Le coup a déjà porté", "The blow has already landed"), c.Resistance(rules.Melee, false), take, fields(take)))
}

// round is what has to do with the turn order.
func (p player) round() *ui.Node {
	l, c := p.L, p.c
	initiative, surprise, act := &rules.Initiative{Against: rules.Ordinary}, &rules.Surprise{Opposed: rules.Usual()}, &rules.Act{}
	wait, flee, ready := l.T("Attendre", "Wait"), l.T("Fuir", "Flee"), p.fighting() && c.Able() && c.ActionsLeft() > 0
	return kit.Rows(l.T("Le round", "The round"),
		ui.If(!p.fighting(), p.row("initiative", l.T("Initiative", "Initiative"), l.T("À chaque round ; le double donne deux actions", "Each round; double gives two actions"), c.Quickness(), initiative, func(g *kit.Dialog) []*ui.Node {
			return []*ui.Node{g.Number(l.T("NP de l'adversaire le plus rapide", "NP of the quickest opponent"), &initiative.Against)}
		})),
		ui.If(ready, p.DoRow("wait", wait, l.T("Garde ses actions pour la fin du round", "Keeps the actions for the end of the round"), &rules.Wait{})),
		ui.If(ready && c.CanFlee(p.Fight), p.DoRow("flee", flee, l.T("Une action : +1 NP pour esquiver ce round", "One action: +1 NP to dodge this round"), &rules.Flee{})),
		ui.If(ready, p.row("act", l.T("Autre action", "Another action"), l.T("Préparer un pouvoir, par exemple", "Preparing a power, for instance"), nil, act, func(g *kit.Dialog) []*ui.Node {
			return []*ui.Node{g.Text(l.T("Laquelle (facultatif)", "Which (optional)"), &act.What)}
		})),
		ui.If(c.Able(), p.row("surprise", l.T("Éviter la surprise", "Avoid surprise"), l.T("Un jet de Sens, avant l'initiative", "A roll of the Senses, before the initiative"), c.Alertness(), surprise, func(g *kit.Dialog) []*ui.Node {
			return []*ui.Node{opposed(g, &surprise.Opposed)}
		})))
}

func (p player) combat() *ui.Node {
	l := p.L
	title, rest := l.T("Attaques", "Attacks"), []*ui.Node{p.defences(), p.round()}
	if p.fighting() {
		title = l.T("Attaques · actions restantes : {0}", "Attacks · actions left: {0}", lang.N(p.c.ActionsLeft()))
		slices.Reverse(rest)
	}
	return ui.Stack(p.counters(), ui.If(p.c.Able(), p.attacks(title, false))).Add(rest...)
}
