package house

import (
	"slices"
	"strconv"
	"strings"

	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/kept"
)

// override gives a map in which id has the value, or is left out so as to follow the book.
func override[K ~string, V any](m map[K]V, id K, value V, keep bool) map[K]V {
	if keep {
		return kept.Set(m, id, value)
	}
	return kept.Unset(m, id)
}

// valued makes a row open a form over one value, with a way back to the usual one.
func (e *editor) valued(r row, usual, section string, field func(*form) *ui.Node, store func(f *form, h *book.House, keep bool)) {
	l := e.l
	f := &form{title: r.name, fields: func(f *form) *ui.Node {
		origin := l.T("Dans le livre : {0}.", "In the book: {0}.", usual)
		if r.ours {
			origin = l.T("Par défaut dans Aube : {0}. Le livre n'en dit rien : cette valeur vient de nous.", "Aube's default: {0}. The book does not say: this value is ours.", usual)
		}
		return ui.Stack(field(f), ui.Notice(ui.Neutral, origin, l.Source(section)))
	}}
	if f.store = func(h *book.House, keep bool) { store(f, h, keep) }; r.changed {
		f.removal = l.T("Revenir au défaut", "Back to the default")
	}
	e.show(f)
}

// counted makes a row open a form over one number; from 0 to 1, it is a switch.
func (e *editor) counted(r row, n, usual, low, high int, shown, section string, store func(h *book.House, n int, keep bool)) {
	e.valued(r, shown, section, func(f *form) *ui.Node {
		if low == 0 && high == 1 {
			return ui.Toggle(r.name, n == 1, func(bool) { n = 1 - n }).Name("value")
		}
		return f.number("value", &n, low, high)
	}, func(_ *form, h *book.House, keep bool) { store(h, n, keep && n != usual) })
}

func spaced(scores []int) string {
	texts := make([]string, len(scores))
	for i, n := range scores {
		texts[i] = lang.N(n)
	}
	return strings.Join(texts, " ")
}

func (e *editor) budgetRows() (rows []row) {
	l := e.l
	for _, nature := range book.Natures.All {
		id, name := nature.ID, l.Name(nature.Name)+" · "
		pps, usual := e.book.PPS(id), book.Standard().PPS(id)
		budget := row{id: "pps-" + string(id), name: name + caption(l, "pps"), value: lang.N(pps)}
		_, budget.changed = e.rules.PPS[id]
		budget.open = func() {
			e.counted(budget, pps, usual, 0, book.MaxPoints, lang.N(usual), book.SectionPPS, func(h *book.House, n int, keep bool) { h.PPS = override(h.PPS, id, n, keep) })
		}
		scores := row{id: "scores-" + string(id), name: name + caption(l, "scores"), detail: spaced(e.book.Scores(id))}
		_, scores.changed = e.rules.Scores[id]
		scores.open = func() { e.scores(scores, id) }
		rows = append(rows, budget, scores)
	}
	return rows
}

func (e *editor) scores(r row, id book.Nature) {
	l, typed, usual := e.l, r.detail, book.Standard().Scores(id)
	e.valued(r, spaced(usual), book.SectionScores, func(*form) *ui.Node {
		return ui.Input(l.T("Les scores, séparés par des espaces", "The scores, with spaces between"), typed, func(s string) { typed = s }).Name("value")
	}, func(f *form, h *book.House, keep bool) {
		scores := []int{}
		for _, word := range strings.Fields(strings.ReplaceAll(typed, ",", " ")) {
			n, err := strconv.Atoi(word)
			if scores = append(scores, n); err != nil && keep {
				f.refusal = l.T("« {0} » n'est pas un nombre entier.", "“{0}” is not a whole number.", word)
			}
		}
		h.Scores = override(h.Scores, id, scores, keep && !slices.Equal(scores, usual))
	})
}

func (e *editor) settingRows() (rows []row) {
	for i := range book.Settings {
		s, about := book.Setting(i), &book.Settings[i]
		r := row{id: string(about.ID), name: e.l.About(about.Name), value: view.SettingValue(e.l, s, e.book.Value(s)), ours: about.Origin == book.Ours}
		_, r.changed = e.rules.Settings[about.ID]
		r.open = func() {
			e.counted(r, e.book.Value(s), about.Default, about.Min, about.Max, view.SettingValue(e.l, s, about.Default), about.Section,
				func(h *book.House, n int, keep bool) { h.Settings = override(h.Settings, about.ID, n, keep) })
		}
		rows = append(rows, r)
	}
	return rows
}

// priceRows lists the book's traits, those with a new price first.
func (e *editor) priceRows() []row {
	var changed, others []row
	for i := range book.Standard().Traits.All {
		usual := &book.Standard().Traits.All[i]
		t := e.book.Traits.Get(usual.ID)
		if t.Replaces {
			continue // its price is in its own form
		}
		r := row{id: string(t.ID), name: e.l.Name(t.Name), detail: e.l.About(t.About), value: view.Price(e.l, t.Cost())}
		_, r.changed = e.rules.TraitCosts[t.ID]
		r.open = func() {
			e.counted(r, t.Points, usual.Points, 0, book.MaxPoints, view.Price(e.l, usual.Cost()), t.Section,
				func(h *book.House, n int, keep bool) { h.TraitCosts = override(h.TraitCosts, t.ID, n, keep) })
		}
		if r.changed {
			changed = append(changed, r)
		} else {
			others = append(others, r)
		}
	}
	return append(changed, others...)
}

func (e *editor) elementRows() (rows []row) {
	for _, element := range e.book.Elements.All {
		id, usual := element.ID, e.l.Name(book.Standard().Elements.Name(element.ID))
		r := row{id: string(id), name: e.l.Name(element.Name), ours: true}
		_, r.changed = e.rules.Elements[id]
		r.open = func() {
			name := r.name
			e.valued(r, usual, "", func(f *form) *ui.Node { return f.text("name", &name) },
				func(_ *form, h *book.House, keep bool) {
					h.Elements = override(h.Elements, id, strings.TrimSpace(name), keep && name != usual)
				})
		}
		rows = append(rows, r)
	}
	return rows
}
