package kit

import (
	"math"
	"slices"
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
	aimed       bool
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

// Actor is the character as they are now.
func (g *Dialog) Actor() game.Playable { return g.p.stage.fight().Fighter(g.order.Actor).Character }

// Aimed is the first target's character, or nil. Call it after the control that chooses the target.
func (g *Dialog) Aimed() game.Playable {
	if len(g.order.Targets) == 0 {
		return nil
	}
	return g.p.stage.fight().Fighter(g.order.Targets[0]).Character
}

func (g *Dialog) others() []*game.Fighter {
	return slices.DeleteFunc(g.p.stage.fight().InOrder(), func(who *game.Fighter) bool { return who.ID == g.order.Actor })
}

// aim starts on the last target, or else on the first who is still up, from the other side if it can.
func (g *Dialog) aim() {
	if g.aimed {
		return
	}
	g.aimed = true
	others := g.others()
	for _, fits := range []func(*game.Fighter) bool{
		func(who *game.Fighter) bool { return who.ID == *g.p.aim },
		func(who *game.Fighter) bool { return (who.Library == "") != (g.p.Library == "") },
		func(*game.Fighter) bool { return true },
	} {
		if i := slices.IndexFunc(others, func(who *game.Fighter) bool { return fits(who) && who.Character.Sheet().Standing == game.Up }); i >= 0 {
			g.order.Targets = []game.FighterID{others[i].ID}
			return
		}
	}
}

// Target chooses an opponent, or nobody. It is an empty slot for a character who is alone.
func (g *Dialog) Target(label string) *ui.Node {
	g.aim()
	return g.Other(label, g.L.T("Hors de la rencontre", "Not in the encounter"))
}

// Other is Target for what is not hostile. It starts on nobody, a choice that none names: "Myself".
func (g *Dialog) Other(label, none string) *ui.Node {
	items, chosen := []ui.Item[game.FighterID]{{Text: none}}, game.FighterID(0)
	for _, who := range g.others() {
		if items = append(items, ui.Item[game.FighterID]{Value: who.ID, Text: g.L.Name(who.Called())}); slices.Contains(g.order.Targets, who.ID) {
			chosen = who.ID
		}
	}
	return ui.If(len(items) > 1, ui.Select(label, items, chosen, func(id game.FighterID) {
		if g.order.Targets = nil; id != 0 {
			g.order.Targets, *g.p.aim = []game.FighterID{id}, id
		}
		g.edited("")
	}).Name("target"))
}

// Targets is Target for any number of them.
func (g *Dialog) Targets(label string) *ui.Node {
	g.aim()
	return Ticks(label, ui.Each(g.others(), func(at **game.Fighter) *ui.Node {
		who := *at
		i := slices.Index(g.order.Targets, who.ID)
		return ui.Chip(g.L.Name(who.Called()), i >= 0, g.Change(func() {
			if i < 0 {
				g.order.Targets = kept.Append(g.order.Targets, who.ID)
			} else {
				g.order.Targets = kept.Remove(g.order.Targets, i)
			}
		})).Name("target:" + who.Name)
	})...)
}

// view keeps the live region and the main button in their places throughout, so that the one is read aloud and the other keeps the focus.
func (g *Dialog) view() *ui.Node {
	p, l := g.p, g.p.d.L
	g.Form = newForm(l, g.order.Action, &g.open, g.edited)
	if g.done != nil {
		again := ui.If(g.order.Actor != 0, ui.Button(l.T("Encore", "Again"), func() { g.done = nil }).Name("again"))
		return ui.Form(p.d.Close, nil, ui.Div("", events(l, g.done).Key(lang.N(g.throws)).Name("result")).Attr("role", "status"), ui.Div("sticky", nil, ui.Div("named",
			ui.IconButton(ui.IconUndo, l.T("Annuler ce jet", "Undo this roll"), func() { p.stage.Travel(-1) }).Name("take-back"), again, ui.Submit(l.T("Terminé", "Done")).Name("done"))))
	}
	var fields *ui.Node
	if g.fields != nil {
		fields = ui.Stack(g.fields(g)...)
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
		soFar, outlook, entry, name = events(l, &r.Entry), odds(l, ask), g.diceField(ask), "throw"
		if strings.TrimSpace(g.typed) == "" && ask.Faces > 0 {
			verb, icon = l.T("Lancer", "Throw"), ui.IconDie
			// A round's dice are of several fighters, some of whom throw their own.
			if g.order.Actor == 0 {
				verb, icon, single = l.T("Tout lancer", "Throw all"), "", ui.Button(l.T("Ce jet", "This one"), func() { g.throwOne(ask) }).Class("snug").Name("throw-one")
			}
		}
	}
	return ui.Form(func() { g.submit(r.Pending) }, fields, ui.Div("", soFar).Attr("role", "status"),
		ui.Div("sticky", ui.Div("outlook", outlook).Attr("aria-live", "polite"), ui.Div("named", entry, single, ui.Submit(verb).Icon(icon).Unavailable(r.Refusal != nil).Name(name))))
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

// odds is a throw before it is made: its terms, and the chance of each way in which it can go.
func odds(l lang.Lang, ask *game.Ask) *ui.Node {
	box := ui.Div("odds", ui.Words(l.Name(ask.Name), l.Name(game.Join(" · ", game.Plain(l.Sum(ask.Terms)), ask.About))).Name("terms"))
	if ask.Odds == nil {
		return box
	}
	var stretches []ui.Stretch
	legend, sum := ui.Div("bands"), 0.0
	for _, c := range ask.Odds {
		if c.P > 0 {
			sum += c.P
			stretches = append(stretches, ui.Stretch{To: int(math.Round(100 * sum)), Class: string(c.Outcome)})
			legend.Add(ui.Div("band "+string(c.Outcome), ui.Span("value", l.Name(game.Percent(c.P))), ui.Span("name", l.Name(c.Name))))
		}
	}
	return box.Add(ui.P("chance", l.T("{0} de réussite", "{0} to succeed", l.Name(game.Percent(ask.Chance())))).Name("chance"), ui.Strip(stretches, 0), legend)
}

// events lays out what happened, a line for each fact, with the total of each throw.
func events(l lang.Lang, e *journal.Entry) *ui.Node {
	return ui.If(len(e.Events) > 0, ui.Div("list", ui.Each(e.Events, func(ev *journal.Event) *ui.Node {
		var face *ui.Node
		tone := ""
		if ev.Roll != nil {
			face, tone = ui.Span("face", lang.N(ev.Roll.Total)), string(ev.Roll.Outcome)
		}
		return ui.Row(face, ui.Words(l.Event(ev), "")).Class("entry").Class(tone)
	})...))
}
