package wizard

import (
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
)

// purchase is which kind of purchase is listed.
type purchase string

const (
	buySkills     purchase = "skills"
	buyNewSkills  purchase = "new-skills"
	buyAdditional purchase = "additional"
	buyAttributes purchase = "attributes"
	showLedger    purchase = "ledger"
)

func (w *Wizard) pps() *ui.Node {
	l, v := w.l, w.h.Verdict
	kinds := []ui.Item[purchase]{
		{Value: buySkills, Text: l.T("Ses compétences", "Their skills")}, {Value: buyNewSkills, Text: l.T("Nouvelles", "New skills")},
		{Value: buyAdditional, Text: l.T("Additionnelles", "Additional")},
		{Value: buyAttributes, Text: l.T("Attributs", "Attributes")}, {Value: showLedger, Text: l.T("Achats", "Purchases")},
	}
	var list *ui.Node
	switch w.purchase {
	case buyAdditional:
		list = ui.Stack(view.Defaults(w.d, v.Book, book.AdditionalCost, book.AdditionalRankCost), w.byCategory(w.additionalRows))
	case buyAttributes:
		list = ui.Div("list", ui.Each(book.Attributes.All, func(e *book.Entry[book.AttributeID]) *ui.Node {
			step := creation.Step{Do: creation.RaiseAttribute, Attribute: e.ID}
			return w.stepRow(step, string(e.ID), l.Name(e.Name), lang.N(v.Attribute(e.ID).Score), w.priced(step))
		})...)
	case showLedger:
		list = w.ledger()
	default:
		list = w.byCategory(w.skillRows)
	}
	return w.page(l.T("Où vont les derniers points ?", "Where do the last points go?"),
		l.T("Les PPS qui ne vont pas aux dons se dépensent ici, jusqu'au dernier.", "The PPS that do not go to gifts are spent here, down to the last one."),
		ui.Chips(l.T("Type d'achat", "Kind of purchase"), kinds, w.purchase, func(p purchase) { w.purchase = p }),
		ui.If(w.purchase != buyAttributes && w.purchase != showLedger, w.searchBox(l.T("Chercher une compétence", "Search skills"))),
		list, w.bargains(), ui.Actions(w.planButton()))
}

// priced says what one more step costs, and what it does to the chance of success.
func (w *Wizard) priced(step creation.Step) func(creation.Offer) string {
	return func(o creation.Offer) string {
		if o.Refusal != nil {
			return view.Price(w.l, o.Cost)
		}
		return view.Price(w.l, o.Cost) + w.gain(step, o)
	}
}

func (w *Wizard) skillRows(s *creation.Skill) []*ui.Node {
	// A skill stays in its list as it is bought, so that no line moves under the finger.
	if w.search == "" && (s.Placed > 0) != (w.purchase == buySkills) && (s.Score == 0 || w.purchase != buySkills) || !found(w, s.Entry) {
		return nil
	}
	step := creation.Step{Do: creation.RaiseSkill, Skill: s.ID}
	rows := []*ui.Node{w.stepRow(step, string(s.ID), w.l.Name(s.Name), lang.N(s.Score), w.priced(step))}
	for _, sp := range s.Specialised {
		rows = append(rows, w.specialityRow(s, sp.ID))
	}
	return rows
}

func (w *Wizard) additionalRows(s *creation.Skill) []*ui.Node {
	l, v := w.l, w.h.Verdict
	return ui.Each(s.Additional, func(a *book.Additional) *ui.Node {
		if !found(w, a.Entry) && !found(w, s.Entry) {
			return nil
		}
		step, value := creation.Step{Do: creation.RaiseAdditional, Skill: s.ID, Additional: a.ID}, "–"
		if known := s.Knows(a.ID); known != nil {
			value = lang.Signed(known.Modifier())
		}
		return w.stepRow(step, string(s.ID)+":"+string(a.ID), l.Name(step.Name(v.Book)), value, func(o creation.Offer) string {
			if a.Variable {
				return l.About(a.About)
			}
			return l.T("{0} Malus de base {1} · {2}", "{0} Base penalty {1} · {2}", l.About(a.About), lang.Signed(-v.BasePenalty(a)), w.priced(step)(o))
		})
	})
}

// ledger lists where the PPS went; any line can be taken back.
func (w *Wizard) ledger() *ui.Node {
	l, v := w.l, w.h.Verdict
	list := ui.Div("list", ui.Row(ui.Words(l.T("Budget de départ", "Starting budget"), ""), ui.Span("price gain", view.Price(l, -v.Book.PPS(v.Choices.Nature)))))
	for _, p := range v.Ledger() {
		name := l.Name(p.Name)
		list.Add(ui.Row(ui.Words(view.Times(name, p.Count), ""), ui.Span("price", view.Price(l, p.Cost)).ClassIf(p.Cost < 0, "gain"),
			ui.IconButton(ui.IconMinus, l.T("Rendre : {0}", "Take back: {0}", name), func() {
				if p.Pick != nil {
					w.giveUp(*p.Pick)
				} else if fewer, ok := v.Choices.WithoutStep(v.Book, *p.Step); ok {
					w.h.Choose(fewer)
				}
			}).Name("refund")))
	}
	return list.Add(ui.Row(ui.Words(l.T("Reste", "Left"), ""), ui.Span("price", l.T("{0} PPS", "{0} PPS", lang.N(v.PPS.Left())))).Class("total"))
}
