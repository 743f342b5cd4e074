package table

import (
	"slices"

	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/combat"
)

// log shows the latest lines of the fight where there is room, and all that are kept on a tap.
func (t *table) log() *ui.Node {
	const few = 5
	log, title := t.e.Fight.Log, t.l.T("Déroulé", "What happened")
	if len(log) == 0 {
		return nil
	}
	all := ui.Stack(ui.Actions(ui.Quiet(title, func() {
		t.d.Show(title, func() *ui.Node { return t.lines(log).Name("lines") })
	}).Icon(ui.IconScroll).Name("log")))
	if t.d.Wide {
		all.Add(t.lines(log[max(len(log)-few, 0):]))
	}
	return all
}

// lines lists records, the latest first.
func (t *table) lines(log []combat.Record) *ui.Node {
	rows := ui.Div("list")
	for i := range slices.Backward(log) {
		rows.Add(ui.Div("row entry", ui.Words(t.l.Record(&log[i]), ""), ui.If(log[i].UA > 0, ui.Span("detail", "UA\u00a0"+lang.N(log[i].UA)))))
	}
	return rows
}
