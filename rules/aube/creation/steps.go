package creation

import (
	"strings"

	"aube/rules/aube/book"
	"aube/rules/explain"
)

func (v *Verdict) stepPlace(i int) explain.Place {
	s, area := v.Choices.Steps[i], AreaPPS
	if s.Do == Specialise {
		area = AreaSpecialities
	}
	return explain.Place{Area: area, Key: s.Key(v.Book), Index: i}
}

func (v *Verdict) checkSteps() {
	v.StepCosts = make([]int, len(v.Choices.Steps))
	var learnt []int // the steps that first buy an additional skill
	for i, step := range v.Choices.Steps {
		switch step.Do {
		case RaiseAttribute:
			v.raiseAttribute(i, step.Attribute)
		case RaiseSkill:
			if s := v.stepSkill(i); s != nil {
				v.raiseSkill(i, s)
			}
		case Specialise:
			if s := v.stepSkill(i); s != nil && v.stepNames(i, "speciality", string(step.Speciality)) {
				v.specialise(i, s, step.Speciality)
			}
		case RaiseAdditional:
			if s := v.stepSkill(i); s != nil && v.stepNames(i, "additional", string(step.Additional)) && v.raiseAdditional(i, s, step.Additional) {
				learnt = append(learnt, i)
			}
		default:
			v.unknown(v.stepPlace(i), string(step.Do))
		}
		v.PPS.Spent += v.StepCosts[i]
	}
	for _, i := range learnt {
		v.checkLearnt(i)
	}
}

// stepNames reports whether a step fills the field that its kind needs.
func (v *Verdict) stepNames(i int, field, value string) bool {
	if strings.TrimSpace(value) == "" {
		v.note(IncompleteStep, v.stepPlace(i), "", explain.Finding{Subject: explain.Plain(field), Actual: i + 1})
		return false
	}
	return true
}

func (v *Verdict) stepSkill(i int) *Skill {
	id := v.Choices.Steps[i].Skill
	s := v.Skill(id)
	if s == nil && v.stepNames(i, "skill", string(id)) {
		v.unknown(v.stepPlace(i), string(id))
	}
	return s
}

func (v *Verdict) raiseAttribute(i int, id book.AttributeID) {
	if book.Attributes.Index(id) < 0 {
		if v.stepNames(i, "attribute", string(id)) {
			v.unknown(v.stepPlace(i), string(id))
		}
		return
	}
	a := v.Attribute(id)
	a.Bought++
	a.Score++
	v.StepCosts[i] = v.Book.Value(book.AttributeCost)
	if a.Score > a.Potential {
		v.note(OverPotential, v.stepPlace(i), book.SectionRaise, explain.Finding{Subject: book.Attributes.Name(id), Required: a.Potential, Actual: a.Score})
	}
}

// checkInnate refuses to open with PPS what takes a master.
func (v *Verdict) checkInnate(i int, name book.Text, taught bool) {
	if v.Innate(taught) {
		return
	}
	if taught {
		v.note(NotInnate, v.stepPlace(i), book.SectionImprove, explain.Finding{Subject: name})
		return
	}
	t := v.Having(book.Living, book.NoneInnate)
	v.note(NothingInnate, v.stepPlace(i), t.Section, explain.Finding{Subject: name, Other: t.Name})
}

func (v *Verdict) raiseSkill(i int, s *Skill) {
	if s.Placed == 0 {
		v.checkInnate(i, s.Name, s.Taught)
	}
	s.Bought++
	v.StepCosts[i] = v.Book.Value(book.SkillCost)
	for _, lost := range s.SetScore(s.Score + 1) {
		v.note(SpecialityOvertaken, v.stepPlace(i), book.SectionOvertaken, explain.Finding{Severity: explain.Advice, Subject: s.Name, Other: lost.Name, Required: lost.Score, Actual: s.Score})
	}
	if limit := v.Book.Value(book.SkillCap); s.Score > limit {
		v.note(SkillOverCap, v.stepPlace(i), book.SectionImprove, explain.Finding{Subject: s.Name, Required: limit, Actual: s.Score})
	}
}

func (v *Verdict) specialise(i int, s *Skill, written book.SpecialityID) {
	if f := s.TrySpecialise(v.Book, written); f != nil {
		v.note(f.Code, v.stepPlace(i), f.Section, *f)
	}
}

// TrySpecialise is Specialise, with the reason why the move is illegal if it is.
func (s *Skill) TrySpecialise(b *book.Book, written book.SpecialityID) *explain.Finding {
	legal := s.Specialise(b, written)
	switch {
	case b.WrongWeapon(s.Skill, b.SpecialityKey(s.Skill, written)):
		return &explain.Finding{Code: WrongWeapon, Severity: explain.Illegal, Section: book.SectionWeapons, Subject: s.Name, Other: b.SpecialityName(s.Skill, written)}
	case !legal:
		return &explain.Finding{Code: HalfRule, Severity: explain.Illegal, Section: book.SectionSpeciality, Subject: s.Name, Required: s.Best(), Actual: s.Score}
	}
	return nil
}

// raiseAdditional reports whether the step is the one that learns the additional skill.
func (v *Verdict) raiseAdditional(i int, s *Skill, id book.AdditionalID) bool {
	if known := s.Knows(id); known != nil {
		known.Rank++
		v.StepCosts[i] = v.Book.Value(book.AdditionalRankCost)
		return false
	}
	a := s.FindAdditional(id)
	if a == nil {
		v.unknown(v.stepPlace(i), string(id))
		return false
	}
	v.StepCosts[i] = v.Book.Value(book.AdditionalCost)
	if a.Variable {
		v.note(AdditionalVariable, v.stepPlace(i), book.SectionSkills, explain.Finding{Subject: a.Name})
		return false
	}
	v.checkInnate(i, a.Name, a.Taught)
	s.Learnt = append(s.Learnt, Additional{ID: id, Name: a.Name, Penalty: v.BasePenalty(a), Rank: 1})
	return true
}

// checkLearnt judges an additional skill on the final sheet.
func (v *Verdict) checkLearnt(i int) {
	step := v.Choices.Steps[i]
	s := v.Skill(step.Skill)
	for n, a := range s.Learnt {
		if a.ID != step.Additional {
			continue
		}
		if f := v.CanLearn(s, a, n); f != nil {
			v.note(f.Code, v.stepPlace(i), f.Section, *f)
		}
	}
}

// CanLearn says why an additional skill cannot hang on a skill that already has so many others, or nil.
func (p *Profile) CanLearn(s *Skill, a Additional, others int) *explain.Finding {
	if s.Best() <= a.Penalty {
		return &explain.Finding{Code: AdditionalTooHard, Severity: explain.Illegal, Section: book.SectionAdditional, Subject: a.Name, Other: s.Name, Required: a.Penalty + 1, Actual: s.Best()}
	}
	if limit := p.AdditionalLimit(s); others >= limit {
		return &explain.Finding{Code: AdditionalOverLimit, Severity: explain.Illegal, Section: book.SectionLimit, Subject: a.Name, Other: s.Name, Required: limit, Actual: others + 1}
	}
	return nil
}
