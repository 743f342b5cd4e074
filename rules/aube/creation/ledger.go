package creation

import (
	"aube/rules/aube/book"
	"aube/rules/explain"
)

// Purchase is one line of the PPS ledger: one thing, bought Count times for Cost in all.
// Exactly one of Step and Pick is set.
type Purchase struct {
	Name        book.Text
	Count, Cost int
	Step        *Step
	Pick        *Pick
}

// Ledger lists where the PPS went, steps first. A handicap has a negative cost.
func (v *Verdict) Ledger() []Purchase {
	var lines []Purchase
	index := map[string]int{}
	add := func(key string, p Purchase) {
		if _, seen := index[key]; !seen {
			index[key] = len(lines)
			lines = append(lines, Purchase{Name: p.Name, Step: p.Step, Pick: p.Pick})
		}
		lines[index[key]].Count++
		lines[index[key]].Cost += p.Cost
	}
	for i, s := range v.Choices.Steps {
		if s.Do != Specialise {
			add(s.Key(v.Book), Purchase{Name: s.Name(v.Book), Cost: v.StepCosts[i], Step: &s})
		}
	}
	for _, p := range v.Choices.Traits {
		line := Purchase{Name: v.Book.TraitName(p.ID, p.Target), Pick: &p}
		if t := v.Book.Traits.Get(p.ID); t != nil {
			line.Cost = t.Cost()
		}
		add(p.Key(), line)
	}
	return lines
}

// Name says what a step raises.
func (s Step) Name(b *book.Book) book.Text {
	skill := b.Skills.Get(s.Skill)
	switch {
	case s.Do == RaiseAttribute:
		return book.Attributes.Name(s.Attribute)
	case skill == nil:
		return explain.Plain(string(s.Skill))
	case s.Do == Specialise:
		return skill.Name.Join(b.SpecialityName(skill, s.Speciality))
	case s.Do == RaiseAdditional && skill.FindAdditional(s.Additional) != nil:
		return skill.FindAdditional(s.Additional).Name.Join(skill.Name)
	case s.Do == RaiseAdditional:
		return explain.Plain(string(s.Additional))
	}
	return skill.Name
}
