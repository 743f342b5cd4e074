package sheet

import (
	"slices"

	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/play"
)

type unit string

const (
	actionUnits unit = "ua"
	minutes     unit = "minutes"
	hours       unit = "hours"
	days        unit = "days"
)

// span is a length of game time as the player says it.
type span struct {
	count int
	unit  unit
}

func (t span) into(a *play.Action) {
	a.UA, a.Hours = 0, float64(t.count)*map[unit]float64{minutes: 1.0 / 60, hours: 1, days: 24}[t.unit]
	if t.unit == actionUnits {
		a.UA = t.count
	}
}

func (t *span) fields(l lang.Lang, label string, least int) *ui.Node {
	const most = play.MaxHours / 24
	units := []ui.Item[unit]{{Value: actionUnits, Text: "UA"}, {Value: minutes, Text: l.T("Minutes", "Minutes")}, {Value: hours, Text: l.T("Heures", "Hours")}, {Value: days, Text: l.T("Jours", "Days")}}
	return ui.Stack(ui.Number(label, t.count, least, most, func(n int) { t.count = n }).Name("count"), ui.Segments(l.T("Unité", "Unit"), units, t.unit, func(u unit) { t.unit = u }))
}

func (s *Sheet) passTime() {
	l, a, length := s.l, &play.Action{Do: play.DoPassTime, Activity: play.Sleeping}, span{8, hours}
	s.ask(l.T("Le temps passe", "Time passes"), l.T("Laisser passer", "Let it pass"), a, func() []*ui.Node {
		length.into(a)
		about := play.Activities[slices.IndexFunc(play.Activities, func(e book.Entry[play.Activity]) bool { return e.ID == a.Activity })].About
		posture := a.Posture
		if posture == "" {
			posture = play.Idle
		}
		return []*ui.Node{
			ui.Segments(l.T("Occupation", "Occupation"), view.Items(l, play.Activities), a.Activity, func(act play.Activity) { a.Activity = act }), ui.P("detail", l.About(about)),
			ui.If(a.Activity == play.Awake, ui.Segments(l.T("Posture", "Posture"), view.Items(l, play.Postures), posture, func(p play.Posture) { a.Posture = p })),
			length.fields(l, l.T("Pendant", "For"), 1), s.preview(*a),
			view.Defaults(s.d, s.h.Book, book.SecondsPerUA, book.SleepHours, book.ActiveSleepHours, book.Divisor1, book.Divisor2, book.Divisor3, book.Divisor4),
		}
	})
}
