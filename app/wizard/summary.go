package wizard

import (
	"cmp"
	"slices"
	"strings"

	"aube/app/share"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
)

func (w *Wizard) summary() *ui.Node {
	l, h, d := w.l, w.h, w.d
	who := cmp.Or(strings.TrimSpace(h.Doc().Name), l.T("Votre personnage", "Your character"))
	title, lead := l.T("{0} peut partir à l'aventure", "{0} is ready for adventure", who), l.T("Tout est complet et conforme aux règles. Touchez un nombre pour voir son calcul.", "Complete and within the rules. Tap a number to see how it is worked out.")
	if !h.Legal() {
		title, lead = l.T("Encore quelques choix", "A few choices to go"), l.T("Le brouillon est gardé tel quel, aussi longtemps qu'il le faut.", "The draft is kept as it is, for as long as it takes.")
	}
	return ui.Stack(ui.Heading(title, lead).ClassIf(h.Legal(), "triumph").Name("verdict"),
		view.Findings(d, h, slices.Concat(h.Findings, w.advice), w.stepLink),
		w.bargains(),
		ui.Actions(
			ui.Button(l.T("Fiche PDF", "PDF sheet"), func() { share.Print(d, h) }).Icon(ui.IconPrint).Name("print"),
			ui.Button(l.T("Partager", "Share"), func() { share.Offer(d, h) }).Icon(ui.IconShare).Name("share")),
		view.Attributes(d, h.Sheet),
		ui.Group(l.T("Compétences et scores d'action", "Skills and action scores"), view.Skills(d, h.Sheet)),
		ui.Group(l.T("Combat", "Combat"), view.Arms(d, h.Sheet, book.Body, nil)),
		ui.Group(l.T("Dons et handicaps", "Gifts and handicaps"), view.Traits(d, h.Sheet)),
		ui.Card(l.T("Santé et fatigue", "Health and fatigue"), view.Vitals(d, h.Sheet)),
		ui.Card(l.T("Vitesses et durées", "Speeds and durations"), view.Movement(d, h.Sheet)),
		ui.Group(l.T("Compte des PPS", "PPS ledger"), w.ledger()))
}
