package play

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/explain"
	"aube/rules/kept"
	"aube/rules/words"
)

// Course is a lesson before it is taken.
type Course struct {
	Taught creation.Additional
	Hours  explain.Breakdown
	// Chance is 100 when the lesson cannot fail.
	Chance int
}

// pupil finds the additional skill that an action would teach, or says why it cannot be learnt.
func (t *Table) pupil(a *Action) (*creation.Skill, creation.Additional, Refusal) {
	var none creation.Additional
	if r := first(listed("skill", a.Skill, &t.Book.Skills), within("penalty", a.Penalty, 0, book.MaxScore)); r != nil {
		return nil, none, r
	}
	skill := t.Skill(a.Skill)
	if words.Slug(a.Name) == "" {
		switch listed := skill.FindAdditional(a.Additional); {
		case a.Additional == "" || listed != nil && listed.Variable:
			return nil, none, missing("name")
		case listed == nil:
			return nil, none, unknown(a.Additional)
		}
	}
	taught := t.additional(skill, a.Additional, a.Name, a.Penalty)
	if skill.Knows(taught.ID) != nil {
		return nil, none, refuse(AlreadyKnown, book.SectionLessons, explain.Finding{Subject: taught.Name})
	}
	if f := t.CanLearn(skill, taught, len(skill.Learnt)); f != nil {
		return nil, none, refuse(f.Code, f.Section, *f)
	}
	return skill, taught, nil
}

func textKey(a *Action, taught creation.Additional) string {
	return string(a.Skill) + "/" + string(taught.ID) + "/" + words.Slug(a.Text)
}

// Course works out a lesson from a master or, if the action names a text, from that text.
func (t *Table) Course(a *Action) (*Course, Refusal) {
	_, taught, refusal := t.pupil(a)
	if r := first(refusal, t.conscious(taught.Name), within("masterModifier", a.MasterModifier, -book.MaxScore, MaxLevel)); r != nil {
		return nil, r
	}
	intellect := t.Attribute(book.Intellect).Score
	switch {
	case a.Text != "" && slices.Contains(t.State.SpentTexts, textKey(a, taught)):
		return nil, refuse(TextSpent, book.SectionLessons, explain.Finding{Subject: taught.Name, Other: explain.Plain(a.Text)})
	case a.Text == "":
		if r := within("masterIntellect", a.MasterIntellect, 1, MaxLevel); r != nil {
			return nil, r
		}
		intellect = min(intellect, a.MasterIntellect)
	}
	gap := max(taught.Penalty-intellect, 0)
	c := &Course{Taught: taught, Chance: 100, Hours: explain.Breakdown{{Label: tr("Malus de base", "Base penalty"), Value: taught.Penalty}}.
		Plus(tr("Malus du maître", "The master’s penalty"), max(-a.MasterModifier, 0)).
		Plus(tr("Manque d’Intellect", "Lack of Intellect"), gap)}
	if a.Text != "" {
		c.Hours = c.Hours.Plus(tr("Sans maître", "With no master"), c.Hours.Total())
	}
	if gap > 0 {
		c.Chance = min(50+book.Chance(-gap), 98)
	}
	return c, nil
}

func (t *turn) lesson(a *Action) Refusal {
	course, refusal := t.Course(a)
	if r := first(refusal, checkDice(a)); r != nil {
		return r
	}
	hours := course.Hours.Total()
	t.tell(Studied, Event{Subject: course.Taught.Name, Amount: float64(hours)})
	t.elapse(int64(hours)*secondsPerHour, Resting, "")
	if course.Chance < 100 {
		die := t.d100(a.Die)
		t.tell(LessonThrown, Event{Amount: float64(die), Total: float64(course.Chance)})
		if die > course.Chance {
			t.tell(LessonFailed, Event{Subject: course.Taught.Name})
			if a.Text != "" {
				t.State.SpentTexts = kept.Append(t.State.SpentTexts, textKey(a, course.Taught))
			}
			return nil
		}
	}
	t.acquire(t.Skill(a.Skill), course.Taught)
	return nil
}

func (t *turn) acquire(skill *creation.Skill, taught creation.Additional) {
	t.setRank(skill, taught, 1)
	t.tell(Learnt, Event{Subject: taught.Name})
	t.refresh()
}

func (t *turn) setRank(skill *creation.Skill, a creation.Additional, rank int) {
	if born := t.born.Skill(skill.ID).Knows(a.ID); born != nil {
		rank -= born.Rank
	}
	t.editAdditional(skill, a, func(g *AdditionalGrowth) { g.Gained = rank })
}

// learn writes down what was learnt away from the dice: the first level of a
// skill from a master, or an additional skill, such as a spell, with no lesson to run.
func (t *turn) learn(a *Action) Refusal {
	if a.Additional != "" || a.Name != "" {
		skill, taught, refusal := t.pupil(a)
		if refusal == nil {
			t.acquire(skill, taught)
		}
		return refusal
	}
	if r := listed("skill", a.Skill, &t.Book.Skills); r != nil {
		return r
	}
	skill := t.Skill(a.Skill)
	if skill.Best() > 0 || t.Innate(skill.Taught) {
		return refuse(AlreadyKnown, book.SectionInnate, explain.Finding{Subject: skill.Name})
	}
	if r := first(t.conscious(skill.Name), within("hours", a.Hours, 0, MaxHours)); r != nil {
		return r
	}
	if a.Hours > 0 {
		t.tell(Studied, Event{Subject: skill.Name, Amount: a.Hours})
		t.elapse(t.span(a), Resting, "")
	}
	t.tell(Learnt, Event{Subject: skill.Name})
	t.setScore(t.Skill(a.Skill), 1)
	t.editSkill(a.Skill, func(g *SkillGrowth) { g.Since = t.State.Clock })
	return nil
}
