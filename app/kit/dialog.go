package kit

import (
	"strings"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/dice"
	"aube/rules/game"
	"aube/rules/journal"
	"aube/rules/kept"
)

// Dialog is one action being set up, thrown and read.
type Dialog struct {
	*Form
	p      *Player
	order  game.Order
	fields func(*Dialog) []*ui.Node
	// aimed is set once the targets have had their default.
	aimed bool
	// more is set once the rare fields have been asked for.
	more        bool
	open, typed string
	// done is what happened, once it has; throws counts how many times.
	done   *journal.Entry
	throws int
}

func (p *Player) open(title string, o game.Order, fields func(*Dialog) []*ui.Node) {
	p.d.ShowOver(title, (&Dialog{p: p, order: o, fields: fields}).view)
}

// edited drops the dice entered so far, which belonged to the action as it was.
func (g *Dialog) edited(string) { g.order.Dice, g.typed = nil, "" }

// More keeps the fields that are seldom used behind a button, until it is tapped.
func (g *Dialog) More(fields ...*ui.Node) *ui.Node {
	if g.more {
		return ui.Stack(fields...)
	}
	return ui.Actions(ui.Quiet(g.L.T("Plus d'options", "More options"), func() { g.more = true }).Icon(ui.IconPlus).Name("more"))
}

// Actor is the character as they are now.
func (g *Dialog) Actor() game.Playable { return g.p.stage.fight().Fighter(g.order.Actor).Character }

// view keeps the live region and the main button in their places throughout, so that the one is read aloud and the other keeps the focus.
func (g *Dialog) view() *ui.Node {
	p, l := g.p, g.p.d.L
	p.Fight = p.stage.fight()
	g.Form = newForm(l, g.order.Action, &g.open, g.edited)
	if g.done != nil {
		again := ui.If(g.order.Actor != 0, ui.Button(l.T("Encore", "Again"), func() { g.done = nil }).Name("again"))
		return ui.Form(p.d.Close, nil, ui.Div("so-far", events(l, g.done).Key(lang.N(g.throws)).Name("result")).Attr("role", "status"), ui.Div("sticky", nil, ui.Div("named",
			ui.IconButton(ui.IconUndo, l.T("Annuler ce jet", "Undo this roll"), func() { p.stage.Travel(-1) }).Name("take-back"), again, ui.Submit(l.T("Terminé", "Done")).Name("done"))))
	}
	var fields *ui.Node
	if g.fields != nil && g.order.Dice == nil {
		fields = ui.Stack(g.fields(g)...)
	} else if g.order.Dice != nil {
		// What has been thrown so far takes the place of the fields, so that it is in view.
		fields = ui.Actions(ui.Quiet(l.T("Reprendre au début", "Start over"), func() { g.edited("") }).Icon(ui.IconUndo).Name("start-over"))
	}
	r := p.rules.Do(p.stage.fight(), g.order, nil)
	var soFar, outlook, entry, single *ui.Node
	verb, name, icon := l.T("Valider", "Confirm"), "done", ui.Icon("")
	switch ask := r.Pending; {
	case r.Refusal != nil:
		outlook = ui.Notice(ui.Bad, l.Finding(r.Refusal), l.Source(r.Refusal.Section)).Name("refusal")
	case ask == nil:
		outlook = ui.If(len(r.Entry.Events) > 0, ui.Notice(ui.Neutral, l.Entry(&r.Entry), "").Name("preview"))
	default:
		soFar, outlook, entry, name = events(l, latest(r.Entry)), odds(l, ask), g.diceField(ask), "throw"
		if strings.TrimSpace(g.typed) == "" && ask.Faces > 0 {
			verb, icon = l.T("Lancer", "Throw"), ui.IconDie
			// A round's dice are of several fighters, some of whom throw their own.
			if g.order.Actor == 0 {
				verb, icon, single = l.T("Tout lancer", "Throw all"), "", ui.Button(l.T("Ce jet", "This one"), func() { g.throwOne(ask) }).Class("snug").Name("throw-one")
			}
		}
	}
	return ui.Form(func() { g.submit(r.Pending) }, fields, ui.Div("so-far", soFar).Attr("role", "status"),
		ui.Div("sticky", ui.Div("outlook", outlook).Attr("aria-live", "polite"), ui.Div("named", entry, single, ui.Submit(verb).Icon(icon).Unavailable(r.Refusal != nil).Name(name)))).Class("throwing")
}

func (g *Dialog) diceField(ask *game.Ask) *ui.Node {
	label, hint := g.L.T("Résultat", "Result"), ""
	if ask.Faces > 0 {
		label, hint = g.L.Plural(ask.Count, "Ou mon dé", "Ou mes dés", "Or my die", "Or my dice"), dice.Group{Count: ask.Count, Faces: ask.Faces}.String()
	}
	return ui.Input(label, g.typed, func(text string) { g.typed = text }).Class("die").ClassIf(ask.Count > 2, "many").Name("dice").
		Control(func(n *ui.Node) { n.Attr("inputmode", "decimal").Attr("placeholder", hint) })
}

func (g *Dialog) throwOne(ask *game.Ask) {
	faces := make([]int, ask.Count)
	for i := range faces {
		faces[i] = dice.Throw(g.p.d.Dice, ask.Faces)
	}
	g.carryOn(faces, nil)
}

func (g *Dialog) submit(ask *game.Ask) {
	if ask == nil || ask.Faces > 0 && strings.TrimSpace(g.typed) == "" {
		g.carryOn(nil, g.p.d.Dice)
	} else if faces, ok := dice.Read(g.typed, ask.Faces); ok && len(faces) == ask.Count {
		g.carryOn(faces, nil)
	} else {
		g.p.d.Tell(desk.Toast{Tone: ui.Bad, Text: g.L.Plural(ask.Count, "Il faut ici un nombre entier.", "Il faut ici {0} nombres, séparés par des espaces ou des virgules.",
			"This takes one whole number.", "This takes {0} numbers, with spaces or commas between them.")})
	}
}

// carryOn takes the action as far as these dice, and then the app's if there are any, will go.
func (g *Dialog) carryOn(faces []int, src dice.Source) {
	p, o := g.p, g.order
	// The form goes on editing its own copy of the action.
	o.Action, o.Dice = kept.Clone(o.Action), kept.Append(o.Dice, faces...)
	switch r := p.stage.Order(o, src); {
	case r.Refusal != nil:
		p.d.Refuse(r.Refusal)
	case r.Pending != nil:
		g.order.Dice, g.typed, p.d.Toast = r.Dice, "", nil
	case len(r.Dice) == 0:
		p.d.Close()
		p.told(&r)
	default:
		g.done, g.throws, p.d.Toast = &r.Entry, g.throws+1, nil
		g.edited("")
	}
}
