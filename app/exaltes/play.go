package exaltes

import (
	"cmp"

	"aube/app/kit"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	rules "aube/rules/exaltes"
	"aube/rules/game"
)

type player struct {
	*kit.Player
	c *rules.Character
}

func tabs(frame *kit.Player) []view.Tab {
	p, l := player{frame, frame.Character.(*rules.Character)}, frame.L
	return []view.Tab{
		{ID: kit.Combat, Name: l.T("Combat", "Combat"), Icon: ui.IconSword, Draw: p.combat},
		{ID: "rolls", Name: l.T("Jets", "Rolls"), Icon: ui.IconDie, Draw: p.rolls},
		{ID: "state", Name: l.T("État", "State"), Icon: ui.IconHeart, Draw: p.state},
	}
}

// exert is the row of a roll that has no fields but its effort.
func (p player) exert(name, title, detail string, a game.Action, e *rules.Effort) *ui.Node {
	return p.AskRow(name, title, detail, a, func(g *kit.Dialog) []*ui.Node {
		return []*ui.Node{p.effort(g, e, nil)}
	})
}

func (p player) test(r *rules.Rated, attribute, ability string) *ui.Node {
	l, name := p.L, p.L.Name(r.Name)
	a := &rules.Test{Attribute: attribute, Ability: ability, Difficulty: 1, Effort: rules.Single()}
	// Away from a fight, a test is no part of a turn, unless one is under way.
	a.Free = p.Fight.Round == 0 && p.c.Splits(p.Fight)
	return kit.Row("test:"+r.ID, name, "", lang.N(r.Value), p.Ask(name, a, func(g *kit.Dialog) []*ui.Node {
		return []*ui.Node{kit.Dials(kit.Among(g.Form, l.T("Attribut", "Attribute"), &a.Attribute, rated(l, p.c.AllAttributes())),
			kit.Among(g.Form, l.T("Capacité", "Ability"), &a.Ability, append([]ui.Item[string]{{Text: "–"}}, rated(l, p.c.AllAbilities())...))),
			p.effort(g, &a.Effort, g.Number(l.T("Difficulté", "Difficulty"), &a.Difficulty))}
	}))
}

func (p player) rolls() *ui.Node {
	return ui.Stack(kit.Rows(p.L.T("Capacités", "Abilities"), ui.Each(p.c.AllAbilities(), func(r *rules.Rated) *ui.Node { return p.test(r, rules.UsualAttribute, r.ID) })...),
		kit.Rows(p.L.T("Attributs", "Attributes"), ui.Each(p.c.AllAttributes(), func(r *rules.Rated) *ui.Node { return p.test(r, r.ID, "") })...))
}

func (p player) situation() *ui.Node {
	l, a := p.L, &rules.Situate{Situation: p.c.Play.Situation}
	if !a.Mounted {
		a.Mastery = cmp.Or(a.Mastery, rules.Untrained)
	}
	return p.AskRow("situation", l.T("Couvert, monture, vol", "Cover, mount, flight"), l.Name(p.c.Placed()), a, func(g *kit.Dialog) []*ui.Node {
		return []*ui.Node{kit.Optional(g.Form, l.T("Couvert", "Cover"), l.T("À découvert", "In the open"), &a.Cover), g.Toggle(l.T("En selle", "Mounted"), &a.Mounted),
			ui.If(a.Mounted, g.Number(l.T("Équitation que demande la monture", "Ride score that the mount requires"), &a.Mastery)), g.Toggle(l.T("En vol", "Flying"), &a.Flying),
			g.Toggle(l.T("Combat mineur : ni chute ni étourdissement", "Minor fight: no knockdown, no stun"), &a.Minor)}
	})
}

func (p player) armour() *ui.Node {
	l, a, worn := p.L, &rules.Dress{}, &p.c.Armour
	if !p.c.Play.Unarmoured {
		return p.DoRow("armour", l.T("Ôter l'armure", "Take the armour off"), worn.Name, a)
	}
	return p.AskRow("armour", l.T("Revêtir l'armure", "Put the armour on"), worn.Name, a, func(g *kit.Dialog) []*ui.Node {
		return []*ui.Node{ui.If(worn.Penalty == 0, g.Toggle(l.T("À la hâte", "In a hurry"), &a.Hurried))}
	})
}

func (p player) state() *ui.Node {
	l, wound, heal := p.L, &rules.Wound{Damage: 1, Harm: rules.Lethal}, &rules.Heal{Levels: 1}
	return ui.Stack(
		kit.Rows(l.T("Santé", "Health"),
			p.AskRow("wound", l.T("Subir des dégâts", "Take damage"), l.T("Déjà lancés à la table", "Already thrown at the table"), wound, func(g *kit.Dialog) []*ui.Node {
				return []*ui.Node{kit.Dials(g.Number(l.T("Succès de dégâts", "Damage successes"), &wound.Damage), ui.If(!wound.Direct, g.Number(l.T("Dés de dégâts", "Damage dice"), &wound.Thrown))),
					kit.Segments(g.Form, l.T("Type de dégâts", "Type of damage"), &wound.Harm), g.Toggle(l.T("Tels quels : ni encaissement ni jet", "As they are: no soak, no roll"), &wound.Direct)}
			}),
			p.AskRow("heal", l.T("Guérir", "Heal"), l.T("Les blessures les plus légères d'abord", "The lightest wounds first"), heal, func(g *kit.Dialog) []*ui.Node {
				return []*ui.Node{g.Number(l.T("Niveaux de santé", "Health levels"), &heal.Levels)}
			}),
			p.DoRow("recover", l.T("Souffler", "Catch your breath"), l.T("Met fin aux états passagers, et rend les armes tombées", "Ends passing conditions, and gives dropped weapons back"), &rules.Recover{})),
		kit.Rows(l.T("Situation", "Situation"), p.situation(), ui.If(p.c.Armour.Exists(), p.armour())))
}
