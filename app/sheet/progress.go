package sheet

import (
	"aube/app/lang"
	"aube/app/share"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/play"
	rules "aube/rules/aube/sheet"
	"aube/rules/explain"
)

func (s *Sheet) progress() *ui.Node {
	l, h := s.l, s.h
	attributes := ui.Each(book.Attributes.All, func(e *book.Entry[book.AttributeID]) *ui.Node {
		a := h.Attribute(e.ID)
		meter, banking := h.Banking(e.ID)
		detail := l.T("Potentiel {0}", "Potential {0}", lang.N(a.Potential))
		if banking || meter.Points > 0 {
			detail += " · " + l.T("{0} sur {1} capitalisés", "{0} of {1} banked", lang.N(meter.Points), lang.N(meter.Needed))
		}
		return ui.Tappable("row option", func() { s.attribute(e.ID) }, ui.Ring(float64(meter.Points)/float64(meter.Needed), lang.N(a.Score)), ui.Words(l.Name(e.Name), detail),
			ui.If(banking, ui.Badge(ui.Good, l.T("Capitalise", "Banking")))).Name("attribute:" + string(e.ID))
	})
	skills, others := ui.Div("list"), ui.Div("chips")
	for i := range h.Skills {
		skill := &h.Skills[i]
		test, open := rules.Test{Skill: skill.ID}, func() { s.skill(skill.ID) }
		if !skill.Trained() && h.Progress(test).Points == 0 {
			others.Add(ui.Button(l.Name(skill.Name), open).Class("chip").Name("skill:" + string(skill.ID)))
			continue
		}
		skills.Add(ui.Tappable("row option", open, s.ring(test, lang.N(skill.Score)), ui.Words(l.Name(skill.Name), view.Branches(l, skill)), ui.Span("stats", s.points(test))).Name("skill:" + string(skill.ID)))
	}
	return ui.Stack(
		ui.Group(l.T("Compétences", "Skills"), skills), ui.Group(l.T("Sans entraînement", "Untrained"), others),
		ui.Group(l.T("Attributs", "Attributes"), ui.Div("list", attributes...)),
		ui.Group(l.T("Dons et handicaps", "Gifts and handicaps"), view.Traits(s.d, h.Sheet)),
		view.Findings(s.d, h, h.Findings.Where(func(f *explain.Finding) bool { return f.Severity == explain.Waived || f.At.Area == play.Area }), nil),
		ui.If(!h.StandsIn(), ui.Card("", share.Portrait(s.d, h), view.Notes(s.d, h))))
}

func (s *Sheet) points(t rules.Test) string {
	meter := s.h.Progress(t)
	return s.l.T("{0}/{1} PP", "{0}/{1} PP", lang.N(meter.Points), lang.N(meter.Needed))
}

func (s *Sheet) attribute(id book.AttributeID) {
	l, h := s.l, s.h
	s.d.Show(l.Name(book.Attributes.Name(id)), func() *ui.Node {
		meter, banking := h.Banking(id)
		bank := play.Action{Do: play.DoBank, Test: rules.Test{Attribute: id}, Enabled: new(!banking)}
		refusal := h.Refuses(bank)
		return ui.Stack(view.Terms(l, h.AttributeTerms(id)),
			ui.Toggle(l.T("Capitaliser pour cet attribut", "Bank toward this attribute"), banking, func(bool) { h.Act(bank) }).Unavailable(refusal != nil).Name("bank"), view.Why(s.d, refusal),
			ui.P("detail", l.T("Les niveaux gagnés avec cet attribut, par une compétence à {0} ou plus, sont mis de côté. Au {1}e, l'attribut monte d'un point.",
				"Levels earned with this attribute, by a skill at {0} or more, are put aside. With {1} of them, the attribute goes up a point.", lang.N(h.BankingFloor(id)), lang.N(meter.Needed))),
			ui.Group(l.T("Décision du meneur de jeu", "Game master's ruling"), ui.Div("list", ui.Each([]play.Figure{play.OfAttribute, play.OfPotential, play.OfBanked}, func(f *play.Figure) *ui.Node {
				return s.ruling(play.Action{What: *f, Test: bank.Test})
			})...)))
	})
}

// skill is all that can be done to make one skill grow.
func (s *Sheet) skill(id book.SkillID) {
	l, h := s.l, s.h
	s.d.Show(l.Name(h.Book.Skills.Name(id)), func() *ui.Node {
		skill, generic := h.Skill(id), rules.Test{Skill: id}
		rust := ""
		if n := h.Rust[id]; n > 0 {
			rust = l.T(" · rouille {0}", " · rust {0}", lang.Signed(-n))
		}
		var learn *ui.Node
		if first := (play.Action{Do: play.DoLearn, Test: generic}); h.Refuses(first) == nil {
			learn = ui.Notice(ui.Warning, l.T("Cette compétence ne s'apprend qu'avec un maître.", "This skill is learnt only from a master."), "", ui.Primary(l.T("L'apprendre", "Learn it"), func() { s.learnSkill(first) }).Name("learn"))
		}
		return ui.Stack(ui.Div("tally", s.ring(generic, lang.N(skill.Score)), ui.Words(s.points(generic)+rust, l.About(skill.About))), learn,
			ui.Group(l.T("Spécialités", "Specialities"), s.specialities(skill)),
			ui.Group(l.T("Additionnelles : {0} sur {1}", "Additional: {0} of {1}", lang.N(len(skill.Learnt)), lang.N(h.AdditionalLimit(skill))), s.additional(skill)),
			ui.Group(l.T("Décision du meneur de jeu", "Game master's ruling"), s.skillRulings(skill)))
	})
}

func (s *Sheet) learnSkill(a play.Action) {
	l := s.l
	s.ask(l.T("Apprendre d'un maître", "Learn from a master"), l.T("Apprendre", "Learn"), &a, func() []*ui.Node {
		return []*ui.Node{ui.Number(l.T("Heures de leçon, fixées par le MJ", "Hours of lessons, set by the GM"), int(a.Hours), 0, play.MaxHours, func(n int) { a.Hours = float64(n) }), s.preview(a)}
	})
}

func (s *Sheet) specialities(skill *creation.Skill) *ui.Node {
	l, h := s.l, s.h
	specialise := func(id book.SpecialityID) play.Action {
		return play.Action{Do: play.DoSpecialise, Test: rules.Test{Skill: skill.ID, Speciality: id}}
	}
	list := ui.Div("list", ui.Each(skill.Specialised, func(sp *creation.Speciality) *ui.Node {
		refusal, tie := h.Refuses(specialise(sp.ID)), ""
		if sp.Score == skill.Score {
			tie = l.T("Disparaîtra au prochain niveau de la compétence.", "Will vanish at the skill's next level.")
		} else if refusal == nil {
			tie = l.T("Monte en prenant un point à la compétence.", "Goes up by taking a point from the skill.")
		}
		return ui.Row(ui.Say("div", "token", lang.N(sp.Score)), ui.Words(l.Name(sp.Name), tie, view.Why(s.d, refusal)),
			ui.IconButton(ui.IconPlus, l.T("Céder un point à {0}", "Give a point to {0}", l.Name(sp.Name)), s.do(specialise(sp.ID))).Unavailable(refusal != nil).Name("raise:"+string(sp.ID)))
	})...)
	const anyNew = "?" // every new speciality costs the same
	refusal := h.Refuses(specialise(anyNew))
	return list.Add(ui.Tappable("row menu-item", func() {
		if refusal != nil {
			s.d.Refuse(refusal)
			return
		}
		view.PickSpeciality(s.d, h.Book, skill, l.T("La compétence y cède un point, pour toujours.", "The skill gives up a point for it, for good."), func(id book.SpecialityID) bool { return h.Play(specialise(id)) })
	}, ui.Words(l.T("Nouvelle spécialité", "New speciality"), "", view.Why(s.d, refusal))).Icon(ui.IconPlus).Unavailable(refusal != nil).Name("specialise"))
}

func (s *Sheet) additional(skill *creation.Skill) *ui.Node {
	l, h := s.l, s.h
	list := ui.Div("list", ui.Each(skill.Learnt, func(a *creation.Additional) *ui.Node {
		test := rules.Test{Skill: skill.ID, Additional: a.ID}
		return ui.Row(s.ring(test, lang.Signed(a.Modifier())), ui.Words(l.Name(a.Name), s.points(test)))
	})...)
	own := l.T("Une prouesse à vous", "A feat of your own")
	for i := range skill.Additional {
		a := &skill.Additional[i]
		if a.Variable {
			own = l.T("Nouveau : {0}", "New: {0}", l.Name(a.Name))
		}
		if a.Variable || skill.Knows(a.ID) != nil {
			continue
		}
		test := rules.Test{Skill: skill.ID, Additional: a.ID}
		refusal := h.Refuses(play.Action{Do: play.DoLearn, Test: test})
		list.Add(ui.Tappable("row menu-item", func() {
			if refusal != nil {
				s.d.Refuse(refusal)
				return
			}
			s.lesson(l.Name(a.Name), test)
		}, ui.Words(l.Name(a.Name)+" ("+lang.Signed(-h.BasePenalty(a))+")", l.About(a.About), view.Why(s.d, refusal))).Icon(ui.IconBook).Unavailable(refusal != nil).Name("lesson:" + string(a.ID)))
	}
	return list.Add(ui.MenuItem(ui.IconPlus, own, "", func() { s.lesson(own, rules.Test{Skill: skill.ID}) }).Name("lesson:own"))
}

func (s *Sheet) skillRulings(skill *creation.Skill) *ui.Node {
	list := ui.Div("list")
	for _, t := range testsOf(skill) {
		figures := []play.Figure{play.OfSkill, play.OfProgress}
		if t.Speciality != "" {
			figures = []play.Figure{play.OfSpeciality}
		} else if t.Additional != "" {
			figures[0] = play.OfRank
		}
		for _, f := range figures {
			list.Add(s.ruling(play.Action{What: f, Test: t}))
		}
	}
	return list
}
