package wizard

import (
	"slices"
	"strings"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
)

func count(list []int, value int) int {
	return len(list) - len(slices.DeleteFunc(slices.Clone(list), func(n int) bool { return n == value }))
}

func (w *Wizard) scores() *ui.Node {
	l, v := w.l, w.h.Verdict
	if !slices.Contains(v.Unplaced, w.score) {
		w.score = 0
	}
	current, question := w.score, l.T("Tout est distribué. Touchez une compétence pour reprendre son score.", "All handed out. Tap a skill to take its score back.")
	if current == 0 && len(v.Unplaced) > 0 {
		current = v.Unplaced[0]
	}
	if current > 0 {
		question = l.Plural(count(v.Unplaced, current), "Choisissez {0} compétence à {1}.", "Choisissez {0} compétences à {1}.", "Choose {0} skill at {1}.", "Choose {0} skills at {1}.", lang.N(current))
	}
	pool := ui.Div("segments").Attr("role", "group").Label(l.T("Score à placer", "Score to place"))
	for _, score := range slices.Compact(slices.Clone(v.Book.Scores(v.Choices.Nature))) {
		left := count(v.Unplaced, score)
		pool.Add(ui.Chip(lang.N(score), score == current, func() {
			if w.score = score; left == 0 {
				w.noneLeft()
			}
		}).Add(ui.Span("unit", "×"+lang.N(left))).Unavailable(left == 0).Name("score:" + lang.N(score)))
	}
	return w.page(l.T("Que sait faire votre personnage ?", "What is your character good at?"), l.T("Les meilleurs scores d'abord, un par compétence.", "The best scores first, one for each skill."),
		ui.Div("prompt", ui.P("question", question).Live(), pool),
		w.searchBox(l.T("Chercher une compétence", "Search skills")),
		w.byCategory(func(s *creation.Skill) []*ui.Node {
			if !found(w, s.Entry) {
				return nil
			}
			return []*ui.Node{w.scoreRow(s, current)}
		}))
}

func (w *Wizard) noneLeft() {
	w.d.Tell(desk.Toast{Tone: ui.Neutral, Text: w.l.T("Il n'en reste plus : touchez d'abord une compétence pour reprendre son score.", "None is left: first tap a skill to take its score back.")})
}

func (w *Wizard) scoreRow(s *creation.Skill, current int) *ui.Node {
	l, v := w.l, w.h.Verdict
	placed := v.Choices.Scores[s.ID] != 0
	fault := w.fault(creation.ScorePlace(s.ID).Key)
	why, do, unavailable := fault, func() { w.h.Choose(v.Choices.WithScore(s.ID, 0)) }, false
	switch give := v.Choices.WithScore; {
	case placed:
	case current == 0:
		do = w.noneLeft
	case s.Taught:
		// Only a non-innate skill can be refused a score that is there to give; the tap checks all the same.
		why = v.Try(creation.AreaScores, give(s.ID, current)).Refusal
		unavailable = why != nil
		fallthrough
	default:
		do = func() { w.take(v.Try(creation.AreaScores, give(s.ID, current))) }
	}
	token := ui.Div("token")
	if placed {
		token = ui.Say("div", "token", lang.N(s.Placed))
	}
	return option("skill:"+string(s.ID), placed, do, token, ui.Words(l.Name(s.Name), l.About(s.About), ui.Span("stats", w.usage(s.Skill)), view.Why(w.d, why))).
		Unavailable(unavailable).ClassIf(fault != nil, "faulty")
}

// usage names a skill's attributes, and says if it takes a master.
func (w *Wizard) usage(s *book.Skill) string {
	parts := make([]string, 0, len(s.Attributes)+1)
	for _, a := range s.Attributes {
		parts = append(parts, w.l.Name(book.Attributes.Name(a)))
	}
	if s.Taught {
		parts = append(parts, w.l.T("non innée", "non-innate"))
	}
	return strings.Join(parts, " · ")
}
