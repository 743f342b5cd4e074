package table

import (
	"strings"

	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/combat"
	"aube/rules/aube/play"
)

// blow is what the game master has entered for the action that is landing.
type blow struct {
	// fight is the one that all this was entered for.
	fight  *combat.Fight
	ruling combat.Ruling
	// cap is the most Essence that a ward may spend.
	cap *int
	// defences are worked out once for each ruling; chosen is one of them.
	defences []combat.Exchange
	chosen   combat.Defence
	picked   bool
	// dice are the real ones as typed: the die, then each side's luck, then each side's reroll.
	dice [5]string
}

func nameOf(d combat.Defence) string {
	name := string(d.Move) + string(d.Ward)
	if name == "" {
		name = "passive"
	}
	for _, part := range [...]string{string(d.Arm.Item), string(d.Additional)} {
		if part != "" {
			name += ":" + part
		}
	}
	if d.Count > 1 {
		name += ":" + lang.N(d.Count)
	}
	return name
}

// current gives the chosen defence, which is the best one until another is picked.
func (b *blow) current(f *combat.Fight, attacker combat.ID) *combat.Exchange {
	if b.fight != f {
		*b = blow{fight: f}
	}
	if b.defences == nil {
		b.defences = f.Defences(attacker, b.ruling)
		for i := range b.defences {
			if d := b.defences[i].Defence; d.Ward != "" && b.cap != nil {
				d.Cap = b.cap
				b.defences[i] = f.Foresee(attacker, d, b.ruling)
			}
		}
	}
	for i := range b.defences {
		if b.picked && nameOf(b.defences[i].Defence) == nameOf(b.chosen) {
			return &b.defences[i]
		}
	}
	return &b.defences[0]
}

// exchange shows the four outcomes against each open defence, before the die.
func (t *table) exchange(need combat.Need) prompt {
	l, f, b := t.l, t.e.Fight, &t.blow
	x, action := b.current(f, need.Fighter), &f.Fighter(need.Fighter).Stance.Plan.Action
	title := t.name(need.Fighter)
	if x.Defender != 0 {
		title = l.T("{0} attaque {1}", "{0} attacks {1}", title, t.name(x.Defender))
	}
	open, closed := ui.Div("list defences"), 0
	for i := range b.defences {
		if one := &b.defences[i]; one.Refusal != nil {
			closed++
		} else if one.Chance > 0 {
			open.Add(t.defence(one, one == x))
		}
	}
	var difficulty *ui.Node
	if action.Do == combat.Cast && action.Skill != "" {
		difficulty = t.optional(l.T("Jet contre une difficulté", "Roll against a difficulty"), l.T("Difficulté", "Difficulty"), "difficulty", &b.ruling.Difficulty, 7, play.MaxLevel)
	}
	p := prompt{title: title, defences: ui.If(!open.Empty(), open), verb: l.T("Lancer le dé", "Throw the die"), icon: ui.IconDie, do: func() { t.resolve(x, "") }}
	p.tally = ui.Div("tally", score(x.Attack.Terms), ui.Words(l.Name(x.Attack.Name), l.Sum(x.Attack.Terms))).Name("action")
	p.more = ui.Stack(difficulty, ui.Actions(ui.Quiet(l.T("Arbitrer", "Make a ruling"), func() { t.rule(need.Fighter) }).Icon(ui.IconScales).Name("rule"),
		ui.If(closed > 0, ui.Quiet(l.T("Défenses impossibles ({0})", "Unavailable defences ({0})", lang.N(closed)), t.closed).Name("closed")),
		ui.If(action.Metas[combat.Delay] > 0, ui.Button(l.T("Retenir le coup 1 UA", "Keep the blow back 1 UA"), t.order(combat.Order{Do: combat.DoHold})).Name("hold"))))
	if p.others[0] = ui.If(x.Chance > 0, view.DieField(l.T("Ou mon dé", "Or my die"), "die", &b.dice[0])); b.dice[0] != "" || x.Chance == 0 {
		p.verb = l.T("Valider", "Confirm")
	}
	return p
}

// defence is one open defence: its outcomes in brief, or in full if it is the chosen one.
func (t *table) defence(x *combat.Exchange, chosen bool) *ui.Node {
	l, cost, outcomes := t.l, "", ui.El("span", "outcomes")
	if x.Delay > 0 {
		cost = l.T("retard de {0} UA", "delay of {0} UA", lang.N(x.Delay))
	}
	if x.Cancels {
		cost = lang.Dots(cost, l.T("perd son action", "loses the action"))
	}
	for i := range x.Branches {
		b := &x.Branches[i]
		text := t.brief(x, b)
		if chosen {
			text = l.Name(book.Outcomes.Name(b.Outcome)) + ". " + l.Branch(b, &t.e.Fight.Encounter)
		}
		outcomes.Add(ui.Say("span", string(b.Outcome), text).Attr("data-odds", l.Percent(b.Percent)))
	}
	return ui.Tappable("row option", func() { t.blow.chosen, t.blow.picked = x.Defence, true }, ui.El("span", "radio"),
		ui.Words(l.Name(x.Guard.Name), lang.Dots(l.T("l'attaque touche à {0}", "{0} chance of being hit", l.Percent(x.Chance)), cost)),
		ui.Span("action-score", lang.N(x.Guard.Total())), ui.If(chosen, ui.Span("detail sum", l.Sum(x.Guard.Terms))), outcomes,
	).Flag("aria-pressed", chosen).Name("defence:" + nameOf(x.Defence))
}

// brief says an outcome in a word or two, from the defender's side.
func (t *table) brief(x *combat.Exchange, b *combat.Branch) string {
	l := t.l
	var parts []string
	whose := func(e *combat.Effect, what string) string {
		switch e.On {
		case x.Defender:
			return what
		case x.Attacker:
			return l.T("att. {0}", "att. {0}", what)
		}
		return t.name(e.On) + " " + what
	}
	for i := range b.Effects {
		e := &b.Effects[i]
		switch what := lang.N(e.Amount) + " "; {
		case e.Kind == combat.Hurt && e.Amount == 0:
		case e.Kind == combat.Hurt && e.On == x.Defender:
			parts = append(parts, what+strings.ToLower(l.Name(book.Damages.Name(e.Damage))))
		case e.Kind == combat.Hurt:
			parts = append(parts, l.T("rend {0}", "deals {0}", what+strings.ToLower(l.Name(book.Damages.Name(e.Damage)))))
		case e.Kind == combat.OffBalance || e.Kind == combat.Drained:
			parts = append(parts, whose(e, lang.Signed(-e.Amount)))
		case e.Kind == combat.Gripping:
			parts = append(parts, whose(e, strings.ToLower(l.Name(combat.Grips[e.Amount]))))
		case e.Kind == combat.Fed:
			parts = append(parts, whose(e, lang.Signed(e.Amount)))
		default:
			parts = append(parts, l.Effect(e, t.name(e.On), t.name(e.Other)))
		}
	}
	if len(parts) == 0 {
		return l.T("rien", "nothing")
	}
	return strings.Join(parts, "\n")
}

func (t *table) closed() {
	l, list := t.l, t.blow.defences
	t.d.Show(l.T("Défenses impossibles", "Unavailable defences"), func() *ui.Node {
		rows := ui.Div("list").Name("reasons")
		for i := range list {
			rows.Add(ui.If(list[i].Refusal != nil, ui.Row(ui.Words(l.Name(list[i].Guard.Name), "", view.Why(t.d, list[i].Refusal)))))
		}
		return rows
	})
}

// resolve is the one confirmation. An outcome, if given, stands in for the dice.
func (t *table) resolve(x *combat.Exchange, outcome book.Outcome) {
	var dice [5]int
	for i, typed := range t.blow.dice {
		var ok bool
		if dice[i], ok = view.ReadDie(t.d, typed); !ok {
			return
		}
	}
	t.order(combat.Order{
		Do: combat.DoResolve, Fighter: x.Attacker, Defence: x.Defence, Ruling: t.blow.ruling, Outcome: outcome,
		Dice: combat.Dice{Die: dice[0], Luck: [2]int(dice[1:3]), Reroll: [2]int(dice[3:])},
	})()
}

// dial is a number of the ruling, which changes the odds.
func (t *table) dial(label, name string, value *int, low, high int) *ui.Node {
	return ui.Number(label, *value, low, high, func(n int) { *value, t.blow.defences = n, nil }).Name(name)
}

// optional is a dial behind a switch.
func (t *table) optional(question, label, name string, value **int, usual, most int) *ui.Node {
	box := ui.Stack(ui.Toggle(question, *value != nil, func(on bool) {
		if *value, t.blow.defences = nil, nil; on {
			*value = &usual
		}
	}).Name("with-" + name))
	if *value != nil {
		box.Add(t.dial(label, name, *value, 0, most))
	}
	return box
}

// rule lets the game master bend the exchange, or settle it.
func (t *table) rule(attacker combat.ID) {
	l, b, f := t.l, &t.blow, t.e.Fight
	action := f.Fighter(attacker).Stance.Plan.Action
	t.d.Show(l.T("Arbitrer", "Make a ruling"), func() *ui.Node {
		if t.e.Fight != f {
			return t.stale()
		}
		x := b.current(f, attacker)
		form := ui.Stack(ui.Div("named", t.dial(l.T("À l'attaque", "To the attack"), "attack", &b.ruling.Attack, -play.MaxLevel, play.MaxLevel),
			t.dial(l.T("À la défense", "To the defence"), "defence", &b.ruling.Defence, -play.MaxLevel, play.MaxLevel)))
		if action.Manoeuvre == combat.Throw {
			form.Add(t.optional(l.T("Un mur arrête le vol", "A wall is in the way"), l.T("À combien de mètres", "How many metres away"), "obstacle", &b.ruling.Obstacle, 1, play.MaxLevel))
		}
		if action.Do == combat.Offensive {
			form.Add(t.dial(l.T("Puissance perdue en chemin", "Power lost on the way"), "loss", &b.ruling.Loss, 0, play.MaxPoints),
				t.optional(l.T("Plafonner la défense", "Cap the ward"), l.T("Essence, au plus", "Essence, at most"), "cap", &b.cap, 100, play.MaxPoints))
		}
		for side, id := range [...]combat.ID{x.Attacker, x.Defender} {
			if sheet := f.Sheet(id); sheet != nil && len(sheet.LuckCounters()) > 0 {
				form.Add(ui.Div("named dice", view.DieField(l.T("Dé de chance de {0}", "Luck die of {0}", t.name(id)), "luck-die", &b.dice[1+side]),
					view.DieField(l.T("Sa relance", "Their reroll"), "reroll-die", &b.dice[3+side])))
			}
		}
		outcomes := ui.Div("list")
		for i := range x.Branches {
			if branch := &x.Branches[i]; x.Chance > 0 {
				outcomes.Add(ui.Tappable("row option", func() { t.resolve(x, branch.Outcome) },
					ui.Words(l.Name(book.Outcomes.Name(branch.Outcome)), l.Branch(branch, &f.Encounter)), ui.Span("price", l.Percent(branch.Percent))).Name("outcome:" + string(branch.Outcome)))
			}
		}
		return form.Add(ui.Group(l.T("Ou imposer l'issue, sans dé", "Or choose the outcome, with no die"), outcomes),
			ui.Div("sticky", ui.Primary(l.T("Revenir au jet", "Back to the roll"), t.d.Close).Name("done")))
	})
}

// stale is what a dialog shows once its subject is no longer there.
func (t *table) stale() *ui.Node {
	return ui.Blank(t.l.T("La table vient de changer.", "The table has just changed."))
}
