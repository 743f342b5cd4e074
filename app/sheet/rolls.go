package sheet

import (
	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	rules "aube/rules/aube/sheet"
	"aube/rules/words"
)

// testsOf lists what can be rolled of a skill: itself, its specialities, its additional skills.
func testsOf(skill *creation.Skill) []rules.Test {
	tests := []rules.Test{{Skill: skill.ID}}
	for _, sp := range skill.Specialised {
		tests = append(tests, rules.Test{Skill: skill.ID, Speciality: sp.ID})
	}
	for _, a := range skill.Learnt {
		tests = append(tests, rules.Test{Skill: skill.ID, Additional: a.ID})
	}
	return tests
}

// nameOf gives a test's own name and level, apart from its skill's.
func nameOf(skill *creation.Skill, t rules.Test) (book.Text, string) {
	if a := skill.Knows(t.Additional); a != nil {
		return a.Name, lang.Signed(a.Modifier())
	}
	if sp := skill.Speciality(t.Speciality); sp != nil {
		return sp.Name, lang.N(sp.Score)
	}
	return skill.Name, lang.N(skill.Score)
}

func testName(t rules.Test) string {
	name := string(t.Skill)
	if branch := string(t.Speciality) + string(t.Additional); branch != "" {
		name += ":" + branch
	}
	return name
}

func (s *Sheet) ring(t rules.Test, level string) *ui.Node {
	meter := s.h.Progress(t)
	return ui.Ring(float64(meter.Points)/float64(meter.Needed), level)
}

// rollRow is the first of the two taps. Under its skill, a branch shows only its own name.
func (s *Sheet) rollRow(t rules.Test, underSkill bool) *ui.Node {
	l, skill, score := s.l, s.h.Skill(t.Skill), s.h.Score(t)
	name, level := nameOf(skill, t)
	branch := t.Speciality != "" || t.Additional != ""
	if branch && !underSkill {
		name = skill.Name.Join(name)
	}
	detail := l.Name(book.Attributes.Name(score.Test.Attribute))
	if score.Arm != nil {
		detail += " · " + l.Name(s.h.ArmName(score.Arm))
	}
	refusal := s.h.CanRoll(t)
	if refusal != nil {
		detail = l.Finding(refusal)
	}
	return ui.Tappable("row option", func() { s.openRoll(t) }, s.ring(t, level), ui.Words(l.Name(name), detail), ui.Span("action-score", lang.N(score.Total()))).
		ClassIf(branch && underSkill, "branch").Unavailable(refusal != nil).Name("roll:" + testName(t))
}

func (s *Sheet) rolls() *ui.Node {
	l, h, query := s.l, s.h, words.Search(s.search)
	favourites := ui.Div("list")
	if s.search == "" {
		favourites.Add(ui.Each(h.Pinned(), func(t *rules.Test) *ui.Node { return s.rollRow(*t, false) })...)
	}
	all := ui.Stack()
	for _, category := range book.Categories.All {
		list := ui.Div("list")
		for i := range h.Skills {
			skill := &h.Skills[i]
			if skill.Category != category.ID || s.search == "" && (!skill.Trained() || !h.Form.Has(skill.Needs)) {
				continue
			}
			for _, t := range testsOf(skill) {
				if name, _ := nameOf(skill, t); query.Matches(l.Name(skill.Name), skill.Name.FR, l.Name(name)) {
					list.Add(s.rollRow(t, s.search == ""))
				}
			}
		}
		all.Add(ui.Group(l.Name(category.Name), list))
	}
	// Untrained skills are rolled too, so they stay one tap away, in less room.
	others := ui.Div("chips", ui.Each(h.Skills, func(skill *creation.Skill) *ui.Node {
		t := rules.Test{Skill: skill.ID}
		if s.search != "" || skill.Trained() || !h.Form.Has(skill.Needs) {
			return nil
		}
		return ui.Button(l.Name(skill.Name), func() { s.openRoll(t) }).Class("chip").Unavailable(h.CanRoll(t) != nil).Name("roll:" + testName(t))
	})...)
	return ui.Stack(ui.Group(l.T("Favoris", "Favourites"), favourites.Name("favourites")),
		ui.Search(l.T("Chercher une compétence", "Search skills"), s.search, func(typed string) { s.search = typed }),
		ui.P("detail", l.T("Dans le cercle, le niveau ; à droite, le score du jet.", "In the ring, the level; on the right, the roll's score.")),
		all, ui.If(s.search != "" && all.Empty(), ui.Blank(l.T("Rien ne correspond.", "Nothing matches."))),
		ui.Group(l.T("Sans entraînement", "Untrained"), others))
}
