package creation

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/explain"
)

func (v *Verdict) pickPlace(i int) explain.Place {
	return explain.Place{Area: AreaTraits, Key: v.Choices.Traits[i].Key(), Index: i}
}

func (v *Verdict) noteTrait(code explain.Code, i int, section string, f explain.Finding) {
	p := v.Choices.Traits[i]
	f.Subject = v.Book.TraitName(p.ID, p.Target)
	v.note(code, v.pickPlace(i), section, f)
}

func (v *Verdict) checkTraits() {
	v.Handicaps.Total, v.SoulGifts.Total = v.Book.Value(book.HandicapCap), v.Book.Value(book.SoulGiftCap)
	v.Traits = make([]Trait, 0, len(v.Choices.Traits))
	for i, p := range v.Choices.Traits {
		t := v.Book.Traits.Get(p.ID)
		if t == nil {
			v.unknown(v.pickPlace(i), string(p.ID))
			continue
		}
		pick := Trait{t, p.Target}
		aimed := v.checkTarget(i, pick)
		if v.checkCompany(i, pick) && aimed {
			v.movePotential(i, pick)
		}
		v.pay(i, pick)
		v.Traits = append(v.Traits, pick)
	}
}

func (v *Verdict) checkTarget(i int, t Trait) bool {
	_, known := v.Book.TargetName(t.Target, t.At)
	switch {
	case known:
	case t.Target == "":
		v.noteTrait(TargetUnwanted, i, t.Section, explain.Finding{})
	case t.At == "":
		v.noteTrait(TargetMissing, i, t.Section, explain.Finding{Other: book.TargetKinds.Name(t.Target)})
	default:
		v.unknown(v.pickPlace(i), string(t.At))
	}
	return known
}

// checkCompany reports whether a pick can stand beside those before it.
func (v *Verdict) checkCompany(i int, t Trait) bool {
	for _, other := range v.Traits {
		if t.Target != "" && t.Target == other.Target && t.At != other.At {
			continue
		}
		switch {
		case other.ID == t.ID && !t.Stacks:
			v.noteTrait(TraitRepeated, i, t.Section, explain.Finding{})
			return false
		case other.ID != t.ID && t.RulesOut(other.Trait):
			v.noteTrait(TraitExcluded, i, book.SectionHandicaps, explain.Finding{Other: v.Book.TraitName(other.ID, other.At)})
			return false
		}
	}
	return true
}

func (v *Verdict) movePotential(i int, t Trait) {
	for j := range t.Effects {
		if t.Effects[j].Kind != book.Potential {
			continue
		}
		a, percent := v.Attribute(book.AttributeID(t.At)), t.Effects[j].Amount
		a.Potential = (a.BasePotential*percent + 99) / 100
		if percent >= 100 {
			continue
		}
		a.Potential = min(a.Potential, a.BasePotential-1)
		current := a.Placed
		for _, s := range v.Choices.Steps {
			if s.Do == RaiseAttribute && s.Attribute == book.AttributeID(t.At) {
				current++
			}
		}
		if a.Potential < current {
			v.noteTrait(PotentialTooLow, i, t.Section, explain.Finding{Required: current, Actual: a.Potential})
		}
	}
}

func (v *Verdict) pay(i int, t Trait) {
	count := func(limit *Budget, code explain.Code, section string) {
		if limit.Spent += t.Points; limit.Left() < 0 {
			v.noteTrait(code, i, section, explain.Finding{Required: limit.Total, Actual: limit.Spent})
		}
	}
	if t.Handicap {
		v.PPS.Total += t.Points
		count(&v.Handicaps, HandicapsOverCap, book.SectionTraits)
		return
	}
	v.PPS.Spent += t.Points
	if t.BoundToSoul(t.At) {
		count(&v.SoulGifts, SoulGiftsOverCap, book.SectionGifts)
	}
}

// checkTraitNeeds looks at what can only be judged on the final sheet.
func (v *Verdict) checkTraitNeeds() {
	for i, p := range v.Choices.Traits {
		t := v.Book.Traits.Get(p.ID)
		if t == nil {
			continue
		}
		if t.Requires != "" && v.Skill(t.Requires).Score < 1 {
			v.noteTrait(TraitNeedsSkill, i, t.Section, explain.Finding{Other: v.Book.Skills.Name(t.Requires), Required: 1})
		}
		if t.Outdone != "" && slices.ContainsFunc(v.Traits, func(o Trait) bool { return o.ID == t.Outdone }) {
			v.noteTrait(TraitOutdone, i, t.Section, explain.Finding{Severity: explain.Advice, Other: v.Book.Traits.Name(t.Outdone)})
		}
	}
}
