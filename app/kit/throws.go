package kit

import (
	"math"

	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/game"
	"aube/rules/journal"
)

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

// latest keeps the end of an entry, which may hold a whole round's initiatives.
func latest(e journal.Entry) *journal.Entry {
	const most = 3
	e.Events = e.Events[max(len(e.Events)-most, 0):]
	return &e
}
