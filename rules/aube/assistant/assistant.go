// Package assistant helps a player through creation: it builds a character from
// an archetype, finishes a draft, balances the PPS, finds the cheapest order for
// a speciality, and gives advice.
//
// It only proposes. Whatever it returns has been judged by creation.Check.
package assistant

import (
	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/dice"
	"aube/rules/explain"
)

// Why the assistant has no answer.
const (
	TooDear      explain.Code = "finish-too-dear"
	Remainder    explain.Code = "finish-remainder"
	NoExactSpend explain.Code = "finish-no-exact-spend"
	BelowGeneric explain.Code = "plan-below-generic"
	NoOrder      explain.Code = "plan-no-order"
)

// Build makes a complete character, gear included, under a table's rules (nil is the book).
// It fails only on an unknown nature or race, or on house rules that allow no character.
func Build(rules *book.House, a *Archetype, nature book.Nature, race book.RaceID, src dice.Source) (aube.Character, *explain.Finding) {
	return FinishAs(blank(rules, nature, race), a, src)
}

// Random is Build with an archetype drawn among those that suit the race.
func Random(rules *book.House, nature book.Nature, race book.RaceID, src dice.Source) (aube.Character, *explain.Finding) {
	d := blank(rules, nature, race)
	var suited []*Archetype
	for i := range Archetypes {
		if a := &Archetypes[i]; a.Suits(d.Race) {
			suited = append(suited, a)
		}
	}
	return FinishAs(d, dice.Pick(src, suited), src)
}

func blank(rules *book.House, nature book.Nature, race book.RaceID) *aube.Derived {
	return aube.Character{Rules: rules, Creation: creation.Creation{Nature: nature, Race: race}}.Derive()
}

// judge is creation.Check with the draft's waivers applied.
func judge(d *aube.Derived, c creation.Creation) *creation.Verdict {
	if len(d.Character.Waivers) == 0 {
		return creation.Check(d.Book, c)
	}
	next := d.Next(aube.Character{Creation: c, Rules: d.Character.Rules, Waivers: d.Character.Waivers})
	next.Verdict.Findings = next.Findings
	return next.Verdict
}

func first(fs explain.Findings, match func(*explain.Finding) bool) *explain.Finding {
	for i := range fs {
		if match(&fs[i]) {
			return &fs[i]
		}
	}
	return nil
}

// faulty reports whether a finding is a broken rule, the balance of PPS aside.
func faulty(f *explain.Finding) bool {
	return f.Severity == explain.Illegal && f.Code != creation.PPSOutOfReach
}

// spoils reports whether next breaks a rule or wastes a choice that v did not.
func spoils(v, next *creation.Verdict) bool {
	return first(next.Findings, func(f *explain.Finding) bool {
		return (faulty(f) || f.Severity == explain.Advice) && next.Findings.Count(f) > v.Findings.Count(f)
	}) != nil
}

// waived reports whether the game master lets a finding of one of these kinds stand.
func waived(v *creation.Verdict, codes ...explain.Code) bool {
	for _, code := range codes {
		if first(v.Findings, func(f *explain.Finding) bool { return f.Code == code && f.Severity == explain.Waived }) != nil {
			return true
		}
	}
	return false
}

// stepOf returns the step that a finding is about, or nil.
func stepOf(v *creation.Verdict, f *explain.Finding) *creation.Step {
	if f.At.Area != creation.AreaPPS && f.At.Area != creation.AreaSpecialities || f.At.Key == balance.Key {
		return nil
	}
	return &v.Choices.Steps[f.At.Index]
}

var balance = explain.Place{Area: creation.AreaPPS, Key: "balance"}

func raise(id book.SkillID) creation.Step { return creation.Step{Do: creation.RaiseSkill, Skill: id} }

func specialise(id book.SkillID, in book.SpecialityID) creation.Step {
	return creation.Step{Do: creation.Specialise, Skill: id, Speciality: in}
}

// moves reports whether a step changes the scores of a skill, and so depends on its place in the order.
func moves(s *creation.Step, id book.SkillID) bool {
	return s.Skill == id && (s.Do == creation.RaiseSkill || s.Do == creation.Specialise)
}

func abs(n int) int { return max(n, -n) }
