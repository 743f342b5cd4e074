package assistant

import (
	"cmp"
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/explain"
)

// Target is where a player wants a skill to end, such as Assaut 10 with Glaive 15.
// With no Speciality, only the generic score is aimed at.
type Target struct {
	Skill          book.SkillID
	Speciality     book.SpecialityID
	Generic, Score int
}

// Order is the cheapest way to some scores in one skill.
type Order struct {
	Skill *book.Skill
	// Steps run from the distributed score, and Price is what they cost in all.
	Steps []creation.Step
	Price int
	// Saved is what the skill's former steps cost, less Price: negative when the order costs more.
	Saved int
	// Creation is the draft with these steps in place of the skill's former ones.
	Creation creation.Creation
}

// Plan finds the cheapest legal order to a target, keeping the skill's other specialities as they are.
// If there is none, it says why. An order that exists but is refused, as too dear for
// instance, comes with the refusal, so that its price can still be shown.
func Plan(v *creation.Verdict, t Target) (Order, *explain.Finding) {
	b, s := v.Book, v.Skill(t.Skill)
	refuse := func(f explain.Finding) (Order, *explain.Finding) {
		f.Severity, f.At = explain.Illegal, explain.Place{Area: creation.AreaSpecialities, Key: "plan/" + string(t.Skill)}
		return Order{}, &f
	}
	if s == nil {
		return refuse(explain.Finding{Code: creation.UnknownID, Subject: explain.Plain(string(t.Skill))})
	}
	goal := creation.Skill{Skill: s.Skill, Score: t.Generic, Specialised: slices.Clone(s.Specialised)}
	if t.Speciality != "" {
		key, name := b.SpecialityKey(s.Skill, t.Speciality), b.SpecialityName(s.Skill, t.Speciality)
		if t.Score < t.Generic {
			return refuse(explain.Finding{Code: BelowGeneric, Subject: s.Name, Other: name, Required: t.Generic, Actual: t.Score, Section: book.SectionOvertaken})
		}
		if sp := goal.Speciality(key); sp != nil {
			sp.Score = t.Score
		} else {
			goal.Specialised = append(goal.Specialised, creation.Speciality{ID: key, Name: name, Score: t.Score})
		}
	}
	limit := b.Value(book.SkillCap)
	if t.Generic > limit {
		return refuse(explain.Finding{Code: creation.SkillOverCap, Subject: s.Name, Required: limit, Actual: t.Generic, Section: book.SectionImprove})
	}
	if lost := goal.SetScore(t.Generic); len(lost) > 0 {
		return refuse(explain.Finding{Code: creation.SpecialityOvertaken, Subject: s.Name, Other: lost[0].Name, Required: lost[0].Score, Actual: t.Generic, Section: book.SectionOvertaken})
	}
	if len(goal.Specialised) > 0 && !upholds(t.Generic, goal.Best()) {
		return refuse(explain.Finding{Code: creation.HalfRule, Subject: s.Name, Required: goal.Best(), Actual: t.Generic, Section: book.SectionSpeciality})
	}
	path, found := cheapest(s.Placed, limit, &goal, book.MaxPoints)
	if !found {
		return refuse(explain.Finding{Code: NoOrder, Subject: s.Name, Required: limit, Actual: s.Placed, Section: book.SectionImprove})
	}
	return reorder(v, &goal, path, t.Speciality)
}

// Savings lists the skills whose order costs more than it must for the same final scores.
// Each order changes its own skill alone.
func Savings(v *creation.Verdict) []Order {
	var orders []Order
	for i := range v.Skills {
		s := &v.Skills[i]
		if s.Bought == 0 || s.Placed+s.Bought == s.Score {
			continue
		}
		if path, found := cheapest(s.Placed, v.Book.Value(book.SkillCap), s, s.Bought-1); found {
			if order, refusal := reorder(v, s, path, ""); refusal == nil {
				orders = append(orders, order)
			}
		}
	}
	return orders
}

// reorder puts a path in place of the skill's steps, and has it judged.
func reorder(v *creation.Verdict, goal *creation.Skill, path []move, written book.SpecialityID) (Order, *explain.Finding) {
	b, c := v.Book, v.Choices
	order, at := Order{Skill: goal.Skill}, -1
	// A speciality keeps the spelling that the player gave it.
	spelling := map[book.SpecialityID]book.SpecialityID{}
	var others []creation.Step
	for i, step := range c.Steps {
		if !moves(&step, goal.ID) {
			others = append(others, step)
			continue
		}
		if order.Saved += v.StepCosts[i]; at < 0 {
			at = i
		}
		if key := b.SpecialityKey(goal.Skill, step.Speciality); spelling[key] == "" {
			spelling[key] = step.Speciality
		}
	}
	if at < 0 {
		at = len(others)
	}
	for _, m := range path {
		if m == raiseGeneric {
			order.Steps = append(order.Steps, raise(goal.ID))
		} else {
			order.Steps = append(order.Steps, specialise(goal.ID, cmp.Or(spelling[goal.Specialised[m].ID], written)))
		}
	}
	c.Steps = slices.Insert(others, at, order.Steps...)
	offer := v.Try(creation.AreaPPS, c)
	order.Price, order.Saved, order.Creation = order.Saved+offer.Cost, -offer.Cost, c
	return order, offer.Refusal
}
