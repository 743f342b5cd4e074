package view

import (
	"slices"
	"strings"

	"aube/app/desk"
	"aube/app/ui"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
)

// PickSpeciality asks which speciality of a skill to open. The dialog closes once choose accepts one.
func PickSpeciality(d *desk.Desk, b *book.Book, s *creation.Skill, outcome string, choose func(book.SpecialityID) bool) {
	l, own := d.L, ""
	pick := func(id book.SpecialityID) {
		if id != "" && choose(id) {
			d.Close()
		}
	}
	offered := slices.DeleteFunc(b.Specialities(s.Skill), func(e book.Entry[book.SpecialityID]) bool { return s.Speciality(e.ID) != nil })
	elements := slices.ContainsFunc(s.Specialities, func(sp book.Speciality) bool { return sp.Family == book.OfElements })
	d.ShowOver(l.T("{0} : quelle spécialité ?", "{0}: which speciality?", l.Name(s.Name)), func() *ui.Node {
		return ui.Stack(ui.P("", outcome), ui.Chips(l.T("Spécialités", "Specialities"), Items(l, offered), "", pick),
			ui.If(elements, ElementsAreOurs(d)),
			ui.Form(func() { pick(book.SpecialityID(strings.TrimSpace(own))) }, ui.Div("named",
				ui.Input(l.T("Ou la vôtre, avec l'accord du MJ", "Or your own, if the GM agrees"), own, func(typed string) { own = typed }).Name("own"),
				ui.Submit(l.T("Ajouter", "Add")).Name("done"))))
	})
}

// ElementsAreOurs marks the names of the elements as our default.
func ElementsAreOurs(d *desk.Desk) *ui.Node {
	return Ours(d, d.L.T("Le livre dit qu'il y a six éléments, sans les nommer.", "The book says that there are six elements, and names none."))
}
