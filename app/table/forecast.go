package table

import (
	"aube/app/browser"
	"aube/app/lang"
	"aube/app/store"
	"aube/app/ui"
	"aube/rules/aube/combat"
)

const (
	// usualFights are played at first, and mostFights on request.
	usualFights, mostFights = 1000, 10_000
	// A batch gives the page back after batchTime, and the figures are redrawn every drawTime; both in milliseconds.
	batchTime, drawTime store.Time = 10, 300
)

// forecast plays the fight many times, a little at a time, for as long as its dialog is open.
func (t *table) forecast() {
	d, l := t.d, t.l
	sim, refusal := t.e.Fight.Simulate(t.caught(), d.Dice)
	if refusal != nil {
		d.Refuse(refusal)
		return
	}
	goal, played, drawn := usualFights, 0, store.Now()
	var batch func()
	d.Show(l.T("Ce combat est-il dangereux ?", "How dangerous is this fight?"), func() *ui.Node {
		progress := ui.Stack(ui.P("detail", l.T("Simulation en cours…", "Simulating…")), ui.Bar(float64(played)/float64(goal)))
		if played == goal {
			progress = ui.Actions(ui.Span("detail", l.T("{0} combats simulés ; ± donne la marge à 95 %.", "{0} fights simulated; ± gives the 95% margin.", l.Decimal(float64(played)))).Name("simulated"),
				ui.If(goal < mostFights, ui.Quiet(l.T("Affiner", "Refine"), func() {
					goal = mostFights
					browser.AfterPaint(batch)
				}).Name("refine")))
		}
		tactics := ui.El("ul", "detail tactics")
		for _, text := range combat.Tactics {
			tactics.Add(ui.Say("li", "", l.About(text)))
		}
		return ui.Stack(progress, t.odds(sim.Forecast()), ui.Group(l.T("Tactique supposée", "Assumed tactics"), tactics))
	})
	dialog := d.Dialog
	batch = func() {
		if d.Dialog != dialog {
			return
		}
		for began := store.Now(); played < goal && store.Now()-began < batchTime; {
			played = sim.Step()
		}
		if played == goal || store.Now()-drawn >= drawTime {
			d.Redraw()
			drawn = store.Now()
		}
		if played < goal {
			browser.After(0, batch)
		}
	}
	browser.AfterPaint(batch)
}

func (t *table) odds(f combat.Forecast) *ui.Node {
	if f.Fights == 0 {
		return nil
	}
	l, wins := t.l, ui.Card(t.l.T("Victoire", "Victory"))
	share := func(name string, e combat.Estimate) *ui.Node {
		return ui.Div("share", ui.Span("title", name), ui.Span("price", l.Estimate(e)), ui.Bar(e.Percent/100))
	}
	for _, v := range f.Victories {
		wins.Add(share(l.Team(v.Side), v.Estimate).ClassIf(v.Side != combat.Heroes, "foes").Name("victory:" + string(v.Side)))
	}
	wins.Add(ui.If(f.Draw.Percent > 0, share(l.T("Personne", "Nobody"), f.Draw).Class("foes")),
		ui.P("", l.T("Durée probable : {0} UA, et huit fois sur dix entre {1} et {2}.", "Likely length: {0} UA, and eight times in ten between {1} and {2}.", lang.N(f.Length), lang.N(f.Short), lang.N(f.Long))).Name("length"))
	var rows []*ui.Node
	for _, r := range f.Risks {
		if who := t.e.Fight.Fighter(r.Fighter); who != nil && (who.Side == combat.Heroes || who.Library != "") {
			rows = append(rows, ui.TableRow(who.Name, ui.Span("price", l.Estimate(r.Death)), ui.Text(l.Estimate(r.Down))).Name("risk:"+who.Name))
		}
	}
	title := l.T("Risques", "Risks")
	return ui.Stack(wins, ui.If(len(rows) > 0, ui.Card(title, ui.Table(title, []string{l.T("Héros", "Hero"), l.T("Mort", "Death"), l.T("À terre ou mort", "Down or dead")}, rows...))))
}
