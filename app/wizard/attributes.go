package wizard

import (
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
)

func (w *Wizard) attributes() *ui.Node {
	l, v := w.l, w.h.Verdict
	rows := ui.Each(book.Attributes.All, func(e *book.Entry[book.AttributeID]) *ui.Node {
		a, bounds, name := v.Attribute(e.ID), v.Book.Bounds(v.Race, e.ID), l.Name(e.Name)
		less := v.Try(creation.AreaAttributes, v.Choices.WithAttribute(e.ID, a.Placed-1))
		more := v.Try(creation.AreaAttributes, v.Choices.WithAttribute(e.ID, a.Placed+1))
		fault := w.fault(creation.AttributePlace(e.ID).Key)
		reach := l.T("de {0} à {1} · potentiel {2}", "{0} to {1} · potential {2}", lang.N(bounds.Min), lang.N(bounds.Max), lang.N(a.Potential))
		return ui.Row(ui.Words(name, l.About(e.About), ui.Pips(a.Placed, bounds.Max), ui.Span("stats", reach), view.Why(w.d, fault)),
			ui.Div("stepper",
				ui.IconButton(ui.IconMinus, name+" −1", func() { w.take(less) }).Unavailable(less.Refusal != nil).Name("less:"+string(e.ID)),
				ui.Span("value", lang.N(a.Placed)),
				ui.IconButton(ui.IconPlus, name+" +1", func() { w.take(more) }).Unavailable(more.Refusal != nil).Name("more:"+string(e.ID))),
		).ClassIf(fault != nil, "faulty")
	})
	return w.page(l.T("Quelles sont ses forces ?", "What are their strengths?"),
		l.T("Répartissez {0} points entre sept attributs. Baissez-en un pour en monter un autre.", "Share {0} points among seven attributes. Lower one to raise another.", lang.N(v.Points.Total)),
		ui.Div("list", rows...),
		view.Defaults(w.d, v.Book, book.AttributeMin, book.AttributeMean, book.AttributeMax, book.HeroAttributePoints, book.OrdinaryAttributePoints, book.PotentialMargin))
}
