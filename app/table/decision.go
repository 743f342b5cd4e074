package table

import (
	"slices"
	"strings"

	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/book"
	"aube/rules/aube/combat"
	"aube/rules/explain"
	"aube/rules/kept"
)

// prompt is what has to be decided now, and the ways to settle it. Every need fills the
// same slots, so that a tap changes few elements and the main button keeps the focus.
type prompt struct {
	title, detail string
	// tally is the action at stake, and defences what it can meet; more comes under them.
	tally, defences, more *ui.Node
	// page stands in for all of those.
	page *ui.Node

	// others come before the main button.
	others [2]*ui.Node
	verb   string
	icon   ui.Icon
	do     func()
}

func (t *table) prompt(need combat.Need) prompt {
	l, f := t.l, t.e.Fight
	plain := func(do combat.Verb) func() { return t.order(combat.Order{Do: do}) }
	var p prompt
	switch need.Kind {
	case combat.NeedStart:
		p = prompt{page: t.setup(), verb: l.T("Commencer le combat", "Start the fight"), icon: ui.IconSword, do: func() {
			if t.do(combat.Order{Do: combat.DoStart, Surprised: t.caught()}) {
				t.surprised = nil
			}
		}}
	case combat.NeedResolve:
		p = t.exchange(need)
	case combat.NeedDeclare:
		o, n := f.Again(need.Fighter), len(need.Queue)
		p = prompt{title: l.T("Que fait {0} ?", "What does {0} do?", t.name(need.Fighter)), tally: t.tally(&o), verb: l.T("Déclarer", "Declare")}
		if last := f.Fighter(need.Fighter).Last; last != nil && last.Do == o.Action.Do {
			p.verb = l.T("Répéter", "Repeat")
		}
		p.do = t.order(combat.Order{Do: combat.DoRepeat, Fighter: need.Fighter})
		p.others[0] = ui.Button(l.T("Autre…", "Other…"), func() { t.declare(need.Fighter) }).Name("declare")
		p.others[1] = ui.If(n > 1, ui.Button(l.T("Tous ({0})", "All ({0})", lang.N(n)), plain(combat.DoRepeat)).Name("repeat-all"))
	case combat.NeedEnd:
		title := l.T("Plus personne n'est debout", "Nobody is left standing")
		if need.Winner != "" {
			title = l.T("Victoire : {0}", "Victory: {0}", l.Team(need.Winner))
		}
		p = prompt{verb: l.T("Terminer le combat", "End the fight"), do: plain(combat.DoEnd)}
		p.page = ui.Div("triumph", ui.Say("h2", "", title), ui.P("lead", l.T("Terminez le combat pour remettre leurs comptes rendus aux joueurs.", "End the fight to hand the players their reports.")))
		p.others[0] = ui.Button(l.T("Continuer", "Go on"), plain(combat.DoNext)).Name("next")
	default:
		p = prompt{title: l.T("Les actions sont en cours", "Actions are under way"), verb: l.T("Suivant", "Next"), icon: ui.IconClock, do: plain(combat.DoNext)}
		if p.detail = l.T("« Suivant » avance jusqu'à la prochaine décision.", "“Next” goes on to the next decision."); need.Lull {
			p.detail = l.T("Tout le monde attend : le combat peut s'arrêter là.", "Everyone is waiting: the fight can end here.")
			p.others[0] = ui.Button(l.T("Terminer", "End"), plain(combat.DoEnd)).Name("end")
		}
	}
	if len(need.Queue) > 1 {
		p.detail = t.waiting(need)
	}
	return p
}

// decision is what the game master is asked, and the buttons that answer.
type decision struct {
	card, dock *ui.Node
	running    bool
	// stale is set for the one frame in which it is still the decision before.
	stale bool
}

// stage is the latest result, over the decision.
func (t *table) stage(d decision) *ui.Node {
	return ui.Div("stage", t.outcome(), d.card, d.dock).ClassIf(d.running, "running").Flag("aria-busy", d.stale)
}

// decide draws the prompt. Its main button is always named "go".
func (t *table) decide(need combat.Need) decision {
	p := t.prompt(need)
	card := p.page
	if card == nil {
		if p.defences != nil {
			t.defences = p.defences
		}
		clock := ui.Tappable("clock", t.setClock, ui.Span("unit", "UA"), ui.Span("value", lang.N(t.e.Fight.Clock)).Name("ua")).Name("clock")
		// The last defences stay in the page, hidden: changing their words costs far less than making them again.
		card = ui.Card("", ui.Div("turn", clock, ui.Div("words", ui.Say("h2", "", p.title).Name("question"), ui.Say("span", "detail", p.detail)).Live()),
			p.tally, ui.Div("against", t.defences).ClassIf(p.defences == nil, "over"), p.more)
	}
	dock := ui.El("form", "dock", ui.Div("ways", p.others[0], p.others[1], ui.Submit(p.verb).Icon(p.icon).Name("go"))).OnSubmit(func() {
		// A double tap must not answer a decision that has not been seen.
		if !t.drawn.decision.stale {
			p.do()
		}
	})
	return decision{card: card.Name("need:" + string(need.Kind)), dock: ui.If(len(t.e.Fight.Fighters) > 0, dock), running: p.page == nil}
}

// waiting names who else has the same thing to decide.
func (t *table) waiting(need combat.Need) string {
	next := t.name(need.Queue[1])
	if more := len(need.Queue) - 2; more > 0 {
		return t.l.Plural(more, "Ensuite : {1}, et {0} autre", "Ensuite : {1}, et {0} autres", "Then: {1}, and {0} other", "Then: {1}, and {0} others", next)
	}
	return t.l.T("Ensuite : {0}", "Then: {0}", next)
}

// facts says how long an action takes and what it can do.
func (t *table) facts(o *combat.Option) string {
	l, damage, speed := t.l, "", ""
	if hits := o.Damage.Hits.Total(); hits > 0 {
		damage = l.Hits(hits, book.Damages.Name(o.Damage.Kind))
	}
	if len(o.Speed) > 0 {
		speed = l.T("{0} m par UA", "{0} m per UA", l.Decimal(o.Speed.Total()))
	}
	return lang.Dots(l.T("{0} UA", "{0} UA", lang.N(o.UA.Total())), damage, speed)
}

func score(terms explain.Breakdown) *ui.Node {
	return ui.If(len(terms) > 0, ui.Span("action-score", lang.N(terms.Total())))
}

// aimed is an action's name with its target.
func (t *table) aimed(action book.Text, target combat.ID) string {
	if target == 0 {
		return t.l.Name(action)
	}
	return t.l.Name(action) + " › " + t.name(target)
}

// tally is an action as it would be declared.
func (t *table) tally(o *combat.Option) *ui.Node {
	return ui.Div("tally", score(o.Score.Terms), ui.Words(t.aimed(o.Name, o.Action.Target), lang.Dots(t.facts(o), t.l.T("aboutit à l'UA {0}", "lands at UA {0}", lang.N(o.Lands))))).Name("action")
}

// outcome tells what the last tap brought about. It is a live region, so that a throw is read aloud.
func (t *table) outcome() *ui.Node {
	const most = 6
	l, region := t.l, ui.Div("told").Live()
	var thrown *combat.Record
	var lines []string
	for i := range t.e.Told {
		switch r := &t.e.Told[i]; {
		case r.Kind == combat.Exchanged:
			thrown = r
		case r.Kind == combat.Declared || r.Kind == combat.Joined || r.Kind == combat.Started || r.Kind == combat.Ended:
		case len(lines) < most:
			lines = append(lines, l.Record(r))
		}
	}
	text := strings.Join(lines, " ")
	if thrown == nil {
		return region.Add(ui.If(text != "", ui.Notice(ui.Neutral, text, "").Name("told")))
	}
	face := "—"
	if thrown.Amount > 0 {
		face = lang.N(thrown.Amount)
	}
	if text == "" {
		text = l.T("Aucun effet.", "No effect.")
	}
	return region.Add(ui.Div("result "+string(thrown.Outcome), ui.Span("face", face), ui.Words(thrown.Actor+" — "+l.Name(book.Outcomes.Name(thrown.Outcome)), text)).Name("result"))
}

// caught lists the surprised who are still at the table.
func (t *table) caught() []combat.ID {
	return slices.DeleteFunc(slices.Clone(t.surprised), func(id combat.ID) bool { return t.e.Fight.Fighter(id) == nil })
}

// setup is the table between fights.
func (t *table) setup() *ui.Node {
	l, f := t.l, t.e.Fight
	surprise := ui.Div("chips")
	for _, side := range f.Sides() {
		var members []combat.ID
		all := true
		for i := range f.Fighters {
			if who := &f.Fighters[i]; who.Side == side {
				members, all = append(members, who.ID), all && slices.Contains(t.surprised, who.ID)
			}
		}
		surprise.Add(ui.Chip(l.Team(side), all, func() {
			for _, id := range members {
				if slices.Contains(t.surprised, id) == all {
					t.surprised = kept.Flip(t.surprised, id)
				}
			}
		}).Name("surprise:" + string(side)))
	}
	opposed := len(f.Sides()) > 1
	return ui.Stack(t.reports(), ui.Card(l.T("Qui est là ?", "Who is there?"),
		ui.If(len(f.Fighters) == 0, ui.P("lead", l.T("Les fiches du groupe suivront tout ce qui se passe à cette table.", "The party's sheets will follow all that happens at this table."))),
		ui.Div("ways", ui.Button(l.T("Groupe", "Party"), t.addParty).Icon(ui.IconPlus).Name("add-party"), ui.Button(l.T("Adversaires", "Opponents"), t.addFoes).Icon(ui.IconPlus).Name("add-foes")),
		ui.If(opposed, ui.Labelled(l.T("Pris par surprise", "Taken by surprise"), surprise)),
		ui.If(opposed, ui.Button(l.T("Ce combat est-il dangereux ?", "How dangerous is this fight?"), t.forecast).Icon(ui.IconScales).Name("forecast"))))
}
