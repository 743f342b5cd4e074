package sheet

import (
	"cmp"

	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/book"
	"aube/rules/aube/play"
	rules "aube/rules/aube/sheet"
)

// teacher is where an additional skill is learnt from.
type teacher string

const (
	master  teacher = "master"
	writing teacher = "text"
	nobody  teacher = "known"
)

// lesson learns an additional skill: the catalogue's, or one of the player's own if the test names none.
func (s *Sheet) lesson(title string, t rules.Test) {
	l, from, text, dice := s.l, master, "", realDice{}
	a := play.Action{Test: t, MasterIntellect: s.h.Book.Value(book.AttributeMean)}
	teachers := []ui.Item[teacher]{{Value: master, Text: l.T("D'un maître", "From a master")}, {Value: writing, Text: l.T("D'un écrit", "From a text")}, {Value: nobody, Text: l.T("Déjà su", "Already known")}}
	s.d.ShowOver(title, func() *ui.Node {
		a.Do, a.Text = play.DoLesson, ""
		switch from {
		case writing:
			a.Text = cmp.Or(text, l.T("un écrit", "a text"))
		case nobody:
			a.Do = play.DoLearn
		}
		var own, source, verdict *ui.Node
		if t.Additional == "" {
			own = ui.Fields(required(ui.Input(l.T("Nom", "Name"), a.Name, func(name string) { a.Name = name })).Name("name"),
				ui.Number(l.T("Malus de base", "Base penalty"), a.Penalty, 0, book.MaxScore, func(n int) { a.Penalty = n }).Name("penalty"))
		}
		if from != nobody {
			source = ui.Fields(
				ui.If(from == master, ui.Number(l.T("Intellect du maître", "The master's Intellect"), a.MasterIntellect, 1, book.MaxScore, func(n int) { a.MasterIntellect = n })),
				ui.If(from == writing, ui.Input(l.T("Titre de l'écrit : un seul essai chacun", "The text's title: one try for each"), text, func(typed string) { text = typed })),
				ui.Number(l.T("Son propre modificateur", "The teacher's own modifier"), a.MasterModifier, -book.MaxScore, book.MaxScore, func(n int) { a.MasterModifier = n }).Name("modifier"))
		}
		end := ui.Div("sticky", ui.Submit(l.T("Apprendre", "Learn")).Name("done"))
		switch course, refusal := s.h.Course(&a); {
		case t.Additional == "" && a.Name == "":
		case from == nobody || refusal != nil:
			verdict = s.preview(a)
		case course.Chance == 100:
			verdict = ui.Notice(ui.Good, l.T("{0} h de leçon, et c'est acquis.", "{0} h of lessons, and it is learnt.", lang.N(course.Hours.Total())), l.Sum(course.Hours)).Name("preview")
		default:
			verdict = ui.Notice(ui.Warning, l.T("{0} h de leçon, pour {1} de réussite.", "{0} h of lessons, with a {1} chance of success.", lang.N(course.Hours.Total()), l.Percent(course.Chance)), l.Sum(course.Hours)).Name("preview")
			end = s.throwBar(&dice, false)
		}
		return ui.Form(func() {
			if dice.into(s, &a) && s.h.Play(a) {
				s.d.Close()
			}
		}, own, ui.Segments(l.T("Apprendre", "Learn"), teachers, from, func(t teacher) { from = t }), source, verdict, end)
	})
}
