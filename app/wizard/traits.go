package wizard

import (
	"slices"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/explain"
)

// shelf is which traits are listed.
type shelf string

const (
	gifts     shelf = "gifts"
	handicaps shelf = "handicaps"
	chosen    shelf = "chosen"
)

// mostListed keeps a search or a table's long list quick to draw.
const mostListed = 30

func (w *Wizard) traits() *ui.Node {
	l, v := w.l, w.h.Verdict
	shelves := []ui.Item[shelf]{
		{Value: gifts, Text: l.T("Dons", "Gifts")}, {Value: handicaps, Text: l.T("Handicaps", "Handicaps")},
		{Value: chosen, Text: l.T("Choisis ({0})", "Chosen ({0})", lang.N(len(v.Choices.Traits)))},
	}
	list, hidden, browsing := ui.Div("list"), 0, w.search == "" && w.shelf != chosen
	for i, listed := 0, 0; i < len(v.Book.Traits.All); i++ {
		t := &v.Book.Traits.All[i]
		switch {
		case browsing && (t.Handicap != (w.shelf == handicaps) || t.Sphere != w.sphere), !found(w, t.Entry):
		case w.search == "" && w.shelf == chosen && len(w.picksOf(t)) == 0:
		case listed == mostListed:
			hidden++
		default:
			list.Add(w.traitRows(t)...)
			listed++
		}
	}
	if list.Empty() && !browsing && w.search == "" {
		list = ui.Blank(l.T("Rien de choisi pour l'instant.", "Nothing chosen yet."))
	}
	return w.page(l.T("Quels dons, quelles failles ?", "Which gifts, which flaws?"),
		l.T("Les dons coûtent des points de personnalisation (PPS) ; les handicaps en rapportent, jusqu'à {0}.", "Gifts cost personalisation points (PPS); handicaps give some, up to {0}.", lang.N(v.Handicaps.Total)),
		w.searchBox(l.T("Chercher parmi tous les dons et handicaps", "Search all gifts and handicaps")),
		ui.If(w.search == "", ui.Segments(l.T("Liste", "List"), shelves, w.shelf, func(s shelf) { w.shelf = s })),
		ui.If(browsing, ui.Chips(l.T("Catégorie", "Category"), view.Items(l, book.Spheres.All), w.sphere, func(s book.Sphere) { w.sphere = s })),
		w.orNothing(list),
		ui.If(hidden > 0, ui.Blank(l.T("Et {0} de plus : cherchez par leur nom.", "And {0} more: search for them by name.", lang.N(hidden)))))
}

// picksOf lists the picks of a trait, one for each target.
func (w *Wizard) picksOf(t *book.Trait) []creation.Pick {
	var picks []creation.Pick
	for _, p := range w.h.Verdict.Choices.Traits {
		if p.ID == t.ID && !slices.ContainsFunc(picks, func(o creation.Pick) bool { return o.Target == p.Target }) {
			picks = append(picks, p)
		}
	}
	return picks
}

func (w *Wizard) giveUp(p creation.Pick) {
	if fewer, ok := w.h.Verdict.Choices.WithoutTrait(p); ok {
		w.h.Choose(fewer)
		return
	}
	w.d.Tell(desk.Toast{Tone: ui.Neutral, Text: w.l.T("Ce trait de l'âme vient d'une vie passée : il ne se perd pas.", "This soul trait comes from a former life: it cannot be lost.")})
}

// traitRows draws a trait. One that is aimed or stacks also gets a line for each pick.
func (w *Wizard) traitRows(t *book.Trait) []*ui.Node {
	l, v, picks := w.l, w.h.Verdict, w.picksOf(t)
	simple := t.Target == "" && !t.Stacks
	var why, fault *explain.Finding
	var do func()
	switch pick := (creation.Pick{ID: t.ID}); {
	case simple && len(picks) > 0:
		fault, do = w.fault(picks[0].Key()), func() { w.giveUp(picks[0]) }
	case t.Target == "":
		offer := v.TryTrait(pick)
		why, do = offer.Refusal, func() { w.take(offer) }
	default:
		why, do = w.closed(t), func() { w.aim(t) }
	}
	row := option("trait:"+string(t.ID), len(picks) > 0, do, ui.Div("tick"),
		ui.Words(l.Name(t.Name), l.About(t.About), view.Why(w.d, why), view.Why(w.d, fault)),
		ui.Span("price", view.Price(l, t.Cost())).ClassIf(t.Handicap, "gain"))
	rows := []*ui.Node{row.Unavailable(why != nil).ClassIf(fault != nil, "faulty")}
	if simple {
		return rows
	}
	for _, p := range picks {
		name, fault, times := l.Name(v.Book.TraitName(p.ID, p.Target)), w.fault(p.Key()), 0
		for _, other := range v.Choices.Traits {
			if other.Key() == p.Key() {
				times++
			}
		}
		control := ui.IconButton(ui.IconClose, l.T("Retirer : {0}", "Remove: {0}", name), func() { w.giveUp(p) }).Name("less:" + p.Key())
		if t.Stacks {
			control = w.counter(p.Key(), name, lang.N(times), func() { w.giveUp(p) }, v.TryTrait(creation.Pick{ID: p.ID, Target: p.Target}))
		}
		rows = append(rows, ui.Row(ui.Words(name, "", view.Why(w.d, fault)), control).Class("branch chosen").ClassIf(fault != nil, "faulty"))
	}
	return rows
}

// closed gives a reason when no target at all is open to a trait.
func (w *Wizard) closed(t *book.Trait) *explain.Finding {
	var why *explain.Finding
	for _, target := range w.h.Book.Targets(t.Target) {
		refusal := w.h.Verdict.TryTrait(creation.Pick{ID: t.ID, Target: target.ID}).Refusal
		if refusal == nil {
			return nil
		} else if why == nil {
			why = refusal
		}
	}
	return why
}

// aim asks what a trait is aimed at.
func (w *Wizard) aim(t *book.Trait) {
	l := w.l
	w.d.Show(l.Name(t.Name), func() *ui.Node {
		v := w.h.Verdict
		targets := ui.Each(v.Book.Targets(t.Target), func(target *book.Entry[book.Target]) *ui.Node {
			offer, detail := v.TryTrait(creation.Pick{ID: t.ID, Target: target.ID}), ""
			if id := book.AttributeID(target.ID); t.Target == book.AtAttribute && offer.Refusal == nil {
				detail = l.T("Potentiel {0} → {1}", "Potential {0} → {1}", lang.N(v.Attribute(id).Potential), lang.N(offer.Next.Attribute(id).Potential))
			}
			return ui.Tappable("row option", func() {
				if w.take(offer) {
					w.d.Close()
				}
			}, ui.Words(l.Name(target.Name), detail, view.Why(w.d, offer.Refusal)), ui.Span("price", view.Price(l, offer.Cost)).ClassIf(t.Handicap, "gain")).
				Unavailable(offer.Refusal != nil).Name("target:" + string(target.ID))
		})
		return ui.Stack(ui.P("", l.About(t.About)), ui.Div("list", targets...), ui.If(t.Target == book.AtElement, view.ElementsAreOurs(w.d)))
	})
}
