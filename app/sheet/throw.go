package sheet

import (
	"slices"
	"strings"

	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/play"
	rules "aube/rules/aube/sheet"
	"aube/rules/kept"
)

// realDice are the dice that the player threw and typed; those left empty, the app throws.
type realDice struct{ die, luck, reroll string }

// into puts the typed dice in an action, and reports whether they could be read.
func (r realDice) into(s *Sheet, a *play.Action) bool {
	targets := [...]**int{&a.Die, &a.LuckDie, &a.RerollDie}
	for i, typed := range [...]string{r.die, r.luck, r.reroll} {
		face, ok := view.ReadDie(s.d, typed)
		if !ok {
			return false
		}
		if *targets[i] = nil; face > 0 {
			*targets[i] = &face
		}
	}
	return true
}

// throwBar is the second tap: the app's die, or a real one typed beside it.
func (s *Sheet) throwBar(r *realDice, luck bool) *ui.Node {
	l, verb := s.l, s.l.T("Lancer le dé", "Throw the die")
	var lucky *ui.Node
	if r.die != "" {
		verb = l.T("Valider", "Confirm")
		lucky = ui.If(luck && len(s.h.LuckCounters()) > 0, ui.Div("named dice",
			view.DieField(l.T("Dé de chance, s'il sert", "Luck die, if needed"), "luck-die", &r.luck), view.DieField(l.T("Relance, si elle sert", "Reroll, if needed"), "reroll-die", &r.reroll)))
	}
	return ui.Div("sticky", lucky, ui.Div("named", view.DieField(l.T("Ou mon dé", "Or my die"), "die", &r.die), ui.Submit(verb).Icon(ui.IconDie).Name("throw")))
}

// roll is the dialog of one test.
type roll struct {
	*Sheet
	// asked is the test as it was tapped, and a the roll being set up.
	asked  rules.Test
	a      play.Action
	dice   realDice
	result *play.Entry
}

func (s *Sheet) openRoll(t rules.Test) {
	if refusal := s.h.CanRoll(t); refusal != nil {
		s.d.Refuse(refusal)
		return
	}
	r := &roll{Sheet: s, asked: t, a: play.Action{Do: play.DoRoll, Test: t, Difficulty: s.last.Difficulty, OpponentSkill: s.last.OpponentSkill}}
	s.d.Show(s.l.Name(s.h.Skill(t.Skill).Name), r.view)
}

func (r *roll) throw() {
	a := r.a
	if !r.dice.into(r.Sheet, &a) {
		return
	}
	if r.result = r.h.Act(a); r.result != nil {
		r.last, r.dice = a, realDice{}
		// A level gained may have overtaken the speciality.
		if skill := r.h.Skill(a.Skill); skill.Speciality(a.Speciality) == nil {
			r.a.Speciality = ""
		}
	}
}

func (r *roll) view() *ui.Node {
	l, a := r.l, &r.a
	score := r.h.Score(a.Test)
	p, refusal := r.h.Foresee(a)
	odds := view.Why(r.d, refusal)
	if refusal == nil {
		thrown := 0
		if r.result != nil {
			thrown = r.result.Throw().Final()
		}
		odds = r.odds(p, thrown)
	}
	// What was thrown no longer belongs to a roll that has been changed.
	edit := func(change func()) {
		change()
		r.result = nil
	}
	against := l.T("Difficulté", "Difficulty")
	if a.Opposed != "" {
		against = l.T("Score adverse", "Opponent's score")
	}
	roles := []ui.Item[play.Role]{{Text: l.T("Passif", "Passive")}, {Value: play.Attacker, Text: l.T("J'attaque", "I attack")}, {Value: play.Defender, Text: l.T("Je défends", "I defend")}}
	options := ui.Div("chips", ui.Each(score.Options, func(o *rules.Option) *ui.Node {
		return ui.Chip(l.Name(o.Label)+" "+lang.Signed(o.Value), o.On, func() { edit(func() { a.Options = kept.Set(a.Options, o.Key, !o.On) }) }).Name("option:" + string(o.Key))
	})...)
	pinned := r.h.Favours(r.asked)
	return ui.Form(r.throw,
		ui.Div("tally", ui.Span("action-score", lang.N(score.Total())).Name("score"), ui.Words(l.Name(score.Name), l.Sum(score.Terms)).Name("terms"),
			ui.IconButton(ui.IconStar, l.T("Jet favori", "Favourite roll"), func() {
				test := r.asked
				test.Attribute = a.Attribute
				r.h.Act(play.Action{Do: play.DoFavourite, Test: test, Enabled: new(!pinned)})
			}).Flag("aria-pressed", pinned).Name("favourite")),
		odds,
		ui.Div("named", ui.Number(against, *a.Difficulty, 0, play.MaxLevel, func(n int) { edit(func() { a.Difficulty = &n }) }).Name("difficulty"),
			ui.If(a.Opposed != "", ui.Number(l.T("Sa compétence seule", "Their bare skill"), *a.OpponentSkill, 0, play.MaxLevel, func(n int) { edit(func() { a.OpponentSkill = &n }) }).Name("opponent")),
			ui.If(a.Opposed == "", r.attribute(score, edit))),
		ui.Segments(l.T("Opposition", "Opposition"), roles, a.Opposed, func(role play.Role) { edit(func() { a.Opposed = role }) }),
		ui.If(a.Opposed != "", r.attribute(score, edit)),
		ui.If(!options.Empty(), ui.Labelled(l.T("Cela s'applique-t-il ?", "Does this apply?"), options)),
		r.weapon(score, edit),
		ui.Toggle(l.T("Entraînement, sans danger", "Training, with no danger"), a.Training, func(on bool) { edit(func() { a.Training = on }) }).Name("training"),
		r.throwBar(&r.dice, true).Lead(r.outcome()))
}

// attribute offers the skill's usual attributes first, and the others after them.
func (r *roll) attribute(score rules.Score, edit func(func())) *ui.Node {
	var usual, others []ui.Item[book.AttributeID]
	for _, it := range view.Items(r.l, book.Attributes.All) {
		if slices.Contains(r.h.Skill(r.a.Skill).Attributes, it.Value) {
			usual = append(usual, it)
		} else {
			others = append(others, it)
		}
	}
	return ui.Select(r.l.T("Attribut", "Attribute"), append(usual, others...), score.Test.Attribute, func(id book.AttributeID) { edit(func() { r.a.Attribute = id }) }).Name("attribute")
}

// weapon lets another item be used, or an additional skill be rolled on a speciality.
func (r *roll) weapon(score rules.Score, edit func(func())) *ui.Node {
	l, skill := r.l, r.h.Skill(r.a.Skill)
	if score.Arm == nil {
		if r.a.Additional == "" || len(skill.Specialised) == 0 {
			return nil
		}
		items := []ui.Item[book.SpecialityID]{{Text: l.T("Aucune", "None")}}
		for _, sp := range skill.Specialised {
			items = append(items, ui.Item[book.SpecialityID]{Value: sp.ID, Text: l.Name(sp.Name)})
		}
		return ui.Select(l.T("Spécialité", "Speciality"), items, r.a.Speciality, func(id book.SpecialityID) { edit(func() { r.a.Speciality = id }) })
	}
	var items []ui.Item[book.ItemID]
	for _, arm := range r.h.Arms(skill.Needs) {
		if arm.Use.Allows(skill.Move) && !slices.ContainsFunc(items, func(it ui.Item[book.ItemID]) bool { return it.Value == arm.Item.ID }) {
			items = append(items, ui.Item[book.ItemID]{Value: arm.Item.ID, Text: l.Name(arm.Item.Title(r.h.Book))})
		}
	}
	return ui.Select(l.T("Arme", "Weapon"), items, score.Test.Item, func(id book.ItemID) {
		edit(func() {
			r.a.Test = rules.Test{Skill: r.a.Skill, Additional: r.a.Additional, Item: id, Options: r.a.Options}
		})
	}).Name("weapon")
}

// odds draws the d100 with its critical ends, and what each outcome would earn.
func (s *Sheet) odds(p *play.Prospect, thrown int) *ui.Node {
	l, legend := s.l, ui.Div("bands")
	stretches := make([]ui.Stretch, len(p.Bands))
	for i, b := range p.Bands {
		stretches[i] = ui.Stretch{To: b.To, Class: string(b.Outcome)}
		faces := lang.N(b.From)
		if b.To > b.From {
			faces += "–" + lang.N(b.To)
		}
		legend.Add(ui.Div("band "+string(b.Outcome), ui.Span("value", faces), ui.Span("name", l.Name(book.Outcomes.Name(b.Outcome))), ui.Span("name", l.T("{0} PP", "{0} PP", lang.Signed(b.Progress)))))
	}
	return ui.Div("odds", ui.P("chance", l.T("{0} de réussite", "{0} chance of success", l.Percent(p.Chance))).Live().Name("chance"), ui.Strip(stretches, thrown), legend)
}

// outcome is a live region, so that a throw is read aloud.
func (r *roll) outcome() *ui.Node {
	l, region := r.l, ui.Div("").Live()
	if r.result == nil {
		// The result's place is kept, so that nothing moves when it comes.
		return region.Add(ui.Div("result waiting", ui.Span("face", "?"), ui.Words("", l.T("Un d100, lancé par Aube ou par vous.", "One d100, thrown by Aube or by you."))).Attr("aria-hidden", "true"))
	}
	t := r.result.Throw()
	told := []string{l.T("{0} PP", "{0} PP", lang.Signed(t.Progress))}
	for i := range r.result.Events {
		if e := &r.result.Events[i]; e.Throw == nil {
			told = append(told, l.Event(e))
		}
	}
	return region.Add(ui.Div("result thrown "+string(t.Outcome), ui.Span("face", lang.N(t.Final())), ui.Words(l.Name(book.Outcomes.Name(t.Outcome)), strings.Join(told, " · ")),
		ui.IconButton(ui.IconUndo, l.T("Annuler ce jet", "Undo this roll"), func() { r.h.Travel(-1) })).Key(lang.N(r.h.Journal().Count)).Name("result"))
}
