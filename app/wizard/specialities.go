package wizard

import (
	"slices"

	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
)

func specialise(s *creation.Skill, id book.SpecialityID) creation.Step {
	return creation.Step{Do: creation.Specialise, Skill: s.ID, Speciality: id}
}

func (w *Wizard) specialities() *ui.Node {
	l, v := w.l, w.h.Verdict
	list := w.byCategory(func(s *creation.Skill) []*ui.Node {
		// Steps are listed rather than specialities, so that one that has vanished can still be taken back.
		var taken []book.SpecialityID
		for _, step := range v.Choices.Steps {
			if step.Do == creation.Specialise && step.Skill == s.ID && !slices.ContainsFunc(taken, func(id book.SpecialityID) bool { return specialise(s, id).Key(v.Book) == step.Key(v.Book) }) {
				taken = append(taken, step.Speciality)
			}
		}
		if s.Score == 0 && len(taken) == 0 || !found(w, s.Entry) {
			return nil
		}
		rows := []*ui.Node{w.openRow(s)}
		for _, id := range taken {
			rows = append(rows, w.specialityRow(s, id))
		}
		return rows
	})
	if len(v.Choices.Scores) == 0 && len(v.Choices.Steps) == 0 {
		list = ui.Notice(ui.Neutral, l.T("Une spécialité naît d'une compétence : distribuez d'abord des scores.", "A speciality grows from a skill: hand out some scores first."), "",
			ui.Link("btn", w.fragment(creation.AreaScores), l.T("Aller aux scores", "Go to the scores")))
	}
	return w.page(l.T("Un talent particulier ?", "Do they excel at something?"),
		l.T("Facultatif et gratuit : une compétence cède un point pour faire mieux dans un domaine étroit. Elle doit valoir au moins la moitié de sa meilleure spécialité.",
			"Optional and free: a skill gives up a point to do better in a narrow field. It must stay at least half its best speciality."),
		w.searchBox(l.T("Chercher une compétence", "Search skills")), list)
}

// outcome says what the scores would be after a specialising step.
func (w *Wizard) outcome(s *creation.Skill, id book.SpecialityID, o creation.Offer) string {
	after := o.Next.Skill(s.ID)
	sp := after.Speciality(w.h.Book.SpecialityKey(s.Skill, id))
	if o.Refusal != nil || sp == nil {
		return ""
	}
	return w.l.T("La spécialité passerait à {0}, la compétence à {1}.", "The speciality would go to {0}, the skill to {1}.", lang.N(sp.Score), lang.N(after.Score))
}

// openRow is a skill's own line, from which a speciality is opened.
func (w *Wizard) openRow(s *creation.Skill) *ui.Node {
	l := w.l
	const anyNew = "?" // every new speciality costs the same
	offer := w.h.Verdict.TryStep(specialise(s, anyNew))
	return ui.Row(ui.Say("div", "token", lang.N(s.Score)), ui.Words(l.Name(s.Name), "", ui.If(len(s.Specialised) == 0, view.Why(w.d, offer.Refusal))),
		ui.Button(l.T("Spécialiser", "Specialise"), func() {
			if offer.Refusal != nil {
				w.d.Refuse(offer.Refusal)
				return
			}
			view.PickSpeciality(w.d, w.h.Book, s, w.outcome(s, anyNew, offer), func(id book.SpecialityID) bool { return w.take(w.h.Verdict.TryStep(specialise(s, id))) })
		}).Unavailable(offer.Refusal != nil).Name("specialise:"+string(s.ID)))
}

func (w *Wizard) specialityRow(s *creation.Skill, id book.SpecialityID) *ui.Node {
	key, value := w.h.Book.SpecialityKey(s.Skill, id), "–"
	if sp := s.Speciality(key); sp != nil {
		value = lang.N(sp.Score)
	}
	return w.stepRow(specialise(s, id), string(s.ID)+":"+string(key), w.l.Name(w.h.Book.SpecialityName(s.Skill, id)), value,
		func(o creation.Offer) string { return w.outcome(s, id, o) }).Class("branch")
}
