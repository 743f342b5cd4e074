package wizard

import (
	"slices"
	"strings"

	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/assistant"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/explain"
	"aube/schema"
)

func (w *Wizard) nameButton() *ui.Node {
	return ui.IconButton(ui.IconDie, w.l.T("Tirer un nom grec", "Draw a Greek name"), func() {
		w.h.Describe("", func(doc *schema.Document) { doc.Name = assistant.Name(w.d.Dice) })
	}).Name("draw-name")
}

func (w *Wizard) finishButton() *ui.Node {
	l, h := w.l, w.h
	return ui.If(!h.Legal(), ui.Button(l.T("Finir pour moi", "Finish for me"), func() {
		finished, obstacle := assistant.Finish(h.Derived)
		if obstacle == nil {
			h.Set(finished)
			w.d.Go(w.d.Route.At(string(view.Summary)))
			h.Undoable(l.T("C'est terminé, et tous vos choix sont gardés.", "Finished, with all your choices kept."))
			return
		}
		w.d.Show(l.T("Un choix empêche de finir", "A choice is in the way"), func() *ui.Node {
			return ui.Notice(ui.Bad, l.Finding(obstacle), l.Source(obstacle.Section), w.stepLink(obstacle)).Name("obstacle")
		})
	}).Icon(ui.IconSpark).Name("finish"))
}

// stepLink leads to the step in which a finding stands.
func (w *Wizard) stepLink(f *explain.Finding) *ui.Node {
	steps := w.steps()
	i := slices.IndexFunc(steps, func(s view.Step) bool { return s.Area == f.At.Area })
	if i < 0 {
		return nil
	}
	return ui.Link("btn onward", w.fragment(f.At.Area), steps[i].Name).Icon(ui.IconNext)
}

func (w *Wizard) gain(step creation.Step, o creation.Offer) string {
	g, ok := assistant.Gain(w.h.Verdict, o.Next, step)
	switch {
	case !ok:
		return ""
	case step.Do == creation.RaiseAttribute:
		return " · " + w.l.T("{0} : {1}", "{0}: {1}", w.l.Name(g.Roll), w.l.Improvement(g))
	}
	return " · " + w.l.Improvement(g)
}

// fewPPS is the most, left or overspent, for which the ways to 0 are offered unasked.
const fewPPS = 12

// bargains offers the ways to bring the PPS to 0, and the PPS that a better order would recover.
func (w *Wizard) bargains() *ui.Node {
	l, h, box := w.l, w.h, ui.Stack()
	for _, order := range assistant.Savings(h.Verdict) {
		box.Add(ui.Notice(ui.Good, l.T("{0} : les mêmes scores coûtent {1} PPS de moins dans un autre ordre.", "{0}: the same scores cost {1} PPS less in another order.", l.Name(order.Skill.Name), lang.N(order.Saved)), "",
			ui.Button(l.T("Récupérer {0} PPS", "Recover {0} PPS", lang.N(order.Saved)), func() { h.Choose(order.Creation) }).Name("recover")))
	}
	if left := h.Verdict.PPS.Left(); left != 0 && left <= fewPPS && !h.Legal() {
		// The ways are searched for on the tap, so that they cost nothing while the player is busy elsewhere.
		box.Add(ui.Actions(ui.Button(l.T("Comment tomber à 0 PPS ?", "How to reach 0 PPS?"), w.balance).Icon(ui.IconScales).Name("balance")))
	}
	return ui.If(!box.Empty(), box)
}

func (w *Wizard) balance() {
	l, ways := w.l, assistant.Balance(w.h.Derived)
	w.d.Show(l.T("Pour tomber à 0 PPS", "To reach 0 PPS"), func() *ui.Node {
		if len(ways) == 0 {
			return ui.Blank(l.T("Aucune combinaison simple n'y arrive : rendez un achat, puis réessayez.", "No simple combination gets there: take a purchase back, then try again."))
		}
		return ui.Div("list", ui.Each(ways, func(way *assistant.Way) *ui.Node {
			lines := make([]string, len(way.Changes))
			for i, c := range way.Changes {
				lines[i] = l.Change(c)
			}
			return ui.MenuItem(ui.IconCheck, strings.Join(lines, "\n"), "", func() {
				w.d.Close()
				w.h.Choose(way.Creation)
			}).Name("way")
		})...)
	})
}

// planButton lets the player name a target such as 10/15, and buys it in the cheapest order.
func (w *Wizard) planButton() *ui.Node {
	l := w.l
	return ui.Quiet(l.T("Viser un score au meilleur prix", "Aim for a score at the best price"), func() {
		v := w.h.Verdict
		var t assistant.Target
		aim := func(id book.SkillID) {
			s := v.Skill(id)
			t = assistant.Target{Skill: id, Generic: s.Score, Score: s.Best()}
			if len(s.Specialised) > 0 {
				t.Speciality, t.Score = s.Specialised[0].ID, s.Specialised[0].Score
			}
		}
		aim(slices.MaxFunc(v.Skills, func(a, b creation.Skill) int { return a.Best() - b.Best() }).ID)
		w.d.Show(l.T("Viser un score", "Aim for a score"), func() *ui.Node {
			s := v.Skill(t.Skill)
			return ui.Stack(ui.Fields(
				ui.Select(l.T("Compétence", "Skill"), view.Items(l, v.Book.Skills.All), t.Skill, aim).Name("skill"),
				ui.Number(l.T("Score de la compétence", "The skill's score"), t.Generic, 0, book.MaxScore, func(n int) { t.Generic = n }).Name("generic"),
				ui.Select(l.T("Spécialité", "Speciality"), w.specialityChoices(s), t.Speciality, func(id book.SpecialityID) { t.Speciality, t.Score = id, max(t.Score, t.Generic+1) }).Name("speciality"),
				ui.If(t.Speciality != "", ui.Number(l.T("Score de la spécialité", "The speciality's score"), t.Score, 1, 2*book.MaxScore, func(n int) { t.Score = n }).Name("target"))),
				w.plan(t))
		})
	}).Icon(ui.IconSpark).Name("plan")
}

func (w *Wizard) specialityChoices(s *creation.Skill) []ui.Item[book.SpecialityID] {
	items := view.OrNone(w.l, w.l.T("Aucune", "None"), w.h.Book.Specialities(s.Skill))
	for _, sp := range s.Specialised {
		if !slices.ContainsFunc(items, func(it ui.Item[book.SpecialityID]) bool { return it.Value == sp.ID }) {
			items = append(items, ui.Item[book.SpecialityID]{Value: sp.ID, Text: w.l.Name(sp.Name)})
		}
	}
	return items
}

func (w *Wizard) plan(t assistant.Target) *ui.Node {
	l := w.l
	order, refusal := assistant.Plan(w.h.Verdict, t)
	if refusal != nil {
		return ui.Notice(ui.Bad, l.Finding(refusal), l.Source(refusal.Section))
	}
	var runs []string
	for i, n := 0, 1; i < len(order.Steps); i, n = i+1, n+1 {
		if s := order.Steps[i]; i+1 == len(order.Steps) || order.Steps[i+1].Key(w.h.Book) != s.Key(w.h.Book) {
			runs, n = append(runs, l.Name(s.Name(w.h.Book))+"\u00a0"+lang.Signed(n)), 0
		}
	}
	return ui.Notice(ui.Good, l.T("{0} PPS en tout pour cette compétence, soit {1} par rapport à maintenant.", "{0} PPS in all for this skill, or {1} compared with now.", lang.N(order.Price), lang.Signed(-order.Saved)),
		strings.Join(runs, " → "), ui.Primary(l.T("Prendre cet ordre", "Take this order"), func() {
			w.d.Close()
			w.h.Choose(order.Creation)
		}).Name("done")).Name("order")
}
