package table

import (
	"slices"

	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/combat"
	"aube/rules/aube/play"
)

// declaring is the dialog in which an action is put together.
type declaring struct {
	*table
	id, target combat.ID
	a          combat.Action
	// options are those against listed, worked out once; the open ones come first.
	options []combat.Option
	listed  combat.ID
}

func (t *table) declare(id combat.ID) {
	f := t.e.Fight
	s := &declaring{table: t, id: id, target: f.Target(id), a: f.Again(id).Action}
	if plan := f.Fighter(id).Stance.Plan; plan != nil && f.Standing(plan.Action.Target) {
		s.a, s.target = plan.Action, plan.Action.Target
	}
	t.d.Show(t.l.T("Que fait {0} ?", "What does {0} do?", t.name(id)), s.view)
}

// keyOf tells the options apart, whatever has been adjusted in one.
func keyOf(a *combat.Action) string {
	key := string(a.Do)
	add := func(part string, applies bool) {
		if applies && part != "" {
			key += ":" + part
		}
	}
	for _, part := range [...]string{string(a.Move), string(a.Arm.Item), string(a.Skill), string(a.Additional), string(a.Manoeuvre)} {
		add(part, true)
	}
	add(lang.N(a.Arm.Use)+"-"+lang.N(a.Arm.Copy), a.Arm.Use+a.Arm.Copy > 0)
	add("mental", a.Mental)
	add(string(a.Gait), a.Do == combat.Move)
	add("away", a.Do == combat.Move && a.Away)
	return key
}

func (s *declaring) view() *ui.Node {
	l, f, a := s.l, s.e.Fight, &s.a
	if s.options == nil || s.listed != s.target {
		var open, closed []combat.Option
		for _, o := range f.Options(s.id, s.target) {
			if o.Refusal == nil {
				open = append(open, o)
			} else {
				closed = append(closed, o)
			}
		}
		s.options, s.listed = append(open, closed...), s.target
	}
	aims := a.Do != combat.Ready && a.Do != combat.Wait || a.Gait != ""
	if a.Target = 0; aims && (a.Do != combat.Cast || a.Gait != "") {
		a.Target = s.target
	}
	deeds, rows := ui.Div("chips"), ui.Div("list")
	for _, deed := range combat.Deeds {
		first := slices.IndexFunc(s.options, func(o combat.Option) bool { return o.Action.Do == deed.ID })
		deeds.Add(ui.If(first >= 0, ui.Chip(l.Name(deed.Name), deed.ID == a.Do, func() { *a = s.options[first].Action }).Name("deed:"+string(deed.ID))))
	}
	for i := range s.options {
		if o := &s.options[i]; o.Action.Do == a.Do && (a.Do != combat.Move || !o.Action.Away) {
			action := o.Action
			action.Away = a.Do == combat.Move && a.Away
			rows.Add(ui.Tappable("row option", func() { *a = action }, ui.El("span", "radio"), ui.Words(l.Name(o.Name), s.facts(o), view.Why(s.d, o.Refusal)), score(o.Score.Terms)).
				Flag("aria-pressed", keyOf(&action) == keyOf(a)).Unavailable(o.Refusal != nil).Name(keyOf(&o.Action)))
		}
	}
	o := f.Preview(s.id, *a)
	verdict := s.refusal(o.Refusal)
	if verdict == nil {
		verdict = s.tally(&o)
	}
	return ui.Form(s.order(combat.Order{Do: combat.DoDeclare, Fighter: s.id, Action: *a}),
		deeds, ui.If(a.Target != 0 || a.Do == combat.Move, s.pick(l.T("Cible", "Target"), l.T("Aucune", "None"), s.id, &s.target).Name("target")),
		rows, s.details(), s.metas(),
		ui.If(o.Refusal == nil && len(o.Score.Terms) > 0, ui.P("detail", l.T("Score : {0}", "Score: {0}", l.Sum(o.Score.Terms)))),
		ui.If(o.Refusal == nil && len(o.UA) > 1, ui.P("detail", l.T("Durée : {0}", "Time: {0}", l.Sum(o.UA)))),
		ui.Div("sticky", verdict, ui.Submit(l.T("Déclarer", "Declare")).Unavailable(o.Refusal != nil).Name("done")))
}

func (t *table) modes(mode *book.LocomotionID) *ui.Node {
	l := t.l
	return ui.Select(l.T("Locomotion", "Locomotion"), view.OrNone(l, l.T("Habituelle", "Usual"), book.Locomotions.All), *mode, func(id book.LocomotionID) { *mode = id }).Name("mode")
}

// details are the numbers that one type of action takes.
func (s *declaring) details() *ui.Node {
	l, a, box := s.l, &s.a, ui.Stack()
	switch a.Do {
	case combat.Move, combat.Wait:
		a.UA = max(a.UA, 1)
		box.Add(number(l.T("Pendant (UA)", "For (UA)"), "lasts", &a.UA, 1, combat.MaxUA), ui.If(a.Do == combat.Move, s.modes(&a.Mode)))
	case combat.Offensive:
		box.Add(number(l.T("Essence dépensée", "Essence spent"), "power", &a.Power, 1, play.MaxPoints))
	case combat.Cast:
		label := l.T("Malus du sort", "The spell's penalty")
		if a.Skill == "" {
			label = l.T("Degré", "Degree")
		}
		box.Add(ui.If(a.Additional == "", number(label, "degree", &a.Degree, 0, book.MaxScore)),
			ui.If(a.Skill == book.Voile, number(l.T("Composantes (UA)", "Components (UA)"), "components", &a.Components, 0, book.MaxScore)))
	default:
	}
	if a.Do != combat.Move && a.Do != combat.Wait {
		box.Add(ui.Toggle(l.T("Tout en marchant lentement", "While walking slowly"), a.Gait != "", func(on bool) {
			if a.Gait, a.Away = "", false; on {
				a.Gait = book.Gaits.All[0].ID
			}
		}).Name("walking"))
	}
	return box.Add(ui.If(a.Gait != "", toggle(l.T("En s'éloignant", "Moving away"), "away", &a.Away)))
}

// metas lists the meta-actions that are made for the action, each with its limit or the reason why not.
func (s *declaring) metas() *ui.Node {
	l, f, a, rows := s.l, s.e.Fight, &s.a, ui.Div("list metas")
	for _, m := range f.MetaOptions(s.id, *a) {
		set := func(n int) { *a = f.WithMeta(s.id, *a, m.ID, n) }
		rows.Add(ui.Tappable("row option", func() {
			switch {
			case m.Value != 0:
				set(0)
			case m.Refusal != nil:
				s.d.Refuse(m.Refusal)
			default:
				set(m.Min)
			}
		}, ui.El("span", "tick"), ui.Words(l.Name(m.Name), l.About(m.About), view.Why(s.d, m.Refusal))).
			Flag("aria-pressed", m.Value != 0).Unavailable(m.Value == 0 && m.Refusal != nil).Name("meta:" + string(m.ID)))
		blows, more := m.ID == combat.Chain || m.ID == combat.Spread, ui.Div("row stack")
		if m.Value != 0 && m.Max > m.Min {
			label := l.T("UA ({0} au plus)", "UA ({0} at most)", lang.N(m.Max))
			if blows {
				label = l.T("Coups ({0} au plus)", "Blows ({0} at most)", lang.N(m.Max))
			}
			more.Add(ui.Number(label, m.Value, m.Min, m.Max, set).Name("amount:" + string(m.ID)))
		}
		if blows && m.Value > 0 {
			more.Add(ui.If(m.ID == combat.Chain, toggle(l.T("Des deux mains", "With both hands"), "alternate", &a.Alternate)))
			// The list may be shared with a declared action, which must not change.
			a.Others = slices.Clone(a.Others[:min(len(a.Others), m.Value-1)])
			for i := range a.Others {
				more.Add(s.pick(l.T("Cible du coup {0}", "Target of blow {0}", lang.N(i+2)), "", s.id, &a.Others[i]))
			}
			more.Add(ui.If(len(a.Others) < m.Value-1, ui.Quiet(l.T("Changer de cible en route", "Switch target on the way"), func() { a.Others = append(a.Others, s.target) }).Name("other-target")))
		}
		rows.Add(ui.If(!more.Empty(), more))
	}
	if a.Metas[combat.Chain]+a.Metas[combat.Spread] == 0 {
		a.Others, a.Alternate = nil, false
	}
	return ui.Group(l.T("Méta-actions", "Meta-actions"), rows)
}
