package creation_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/explain"
)

func TestOffers(t *testing.T) {
	step := func(steps, next string) creation.Offer { return check(hero(steps, "")).TryStep(Steps(next)[0]) }
	trait := func(traits, next string) creation.Offer { return check(hero("", traits)).TryTrait(Picks(next)[0]) }
	ursule := check(Ursule().Creation)
	for want, o := range map[string]creation.Offer{
		"6":                       step("", "force"),
		"0 half-rule":             step("assaut/glaive*2", "assaut/glaive"),
		"3 speciality-overtaken":  step("assaut/glaive assaut*2", "assaut"),
		"3 skill-over-cap":        step("assaut*5", "assaut"),
		"3":                       step("assaut*5", "nager"),
		"-1 trait-excluded":       trait("chance", "malchance"),
		"50":                      trait("", "science-infuse"),
		"30 pps-out-of-reach":     trait("science-infuse", "regeneration"),
		"-2":                      trait("science-infuse regeneration", "sommeil-lourd"),
		"0 attribute-points-over": ursule.Try(creation.AreaAttributes, ursule.Choices.WithAttribute(book.Force, 10)),
		// Taking back a score breaks the specialities built on it, which is flagged later and not refused.
		"0": ursule.Try(creation.AreaScores, ursule.Choices.WithScore("assaut", 0)),
	} {
		got := fmt.Sprint(o.Cost)
		for _, f := range []*explain.Finding{o.Refusal, o.Warning} {
			if f != nil {
				got += " " + string(f.Code)
			}
		}
		Equal(t, "offer", got, want)
	}
}

func TestMend(t *testing.T) {
	base := Ursule().Creation
	for name, c := range map[string]creation.Creation{
		"step":  base.WithStep(Steps("assaut/glaive")[0]),
		"trait": base.WithTrait(Picks("malchance")[0]),
		"score": base.WithScore("persuasion", 5),
		"race":  base.WithRace(book.Standard(), "elfe"), "nature": base.WithNature("dieu"),
		"attribute":                 base.WithAttribute(book.Dexterite, 12),
		"a step named like a place": base.WithStep(creation.Step{Do: "race"}),
	} {
		v := check(c)
		mended, _ := v.Mend(&v.Findings[0])
		Equal(t, name, mended, base)
	}
	v := check(base.WithAttribute(book.Intellect, 8))
	mended, _ := v.Mend(&v.Findings[0])
	Equal(t, "two points too many come off the highest attributes", mended, v.Choices.WithAttribute(book.Dexterite, 9).WithAttribute(book.Force, 8))
}

func TestPropertyTheLedgerAddsUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := check(AnyCharacter(t).Creation)
		paid, listed := 0, 0
		for _, s := range v.Choices.Steps {
			paid += map[creation.StepKind]int{creation.RaiseAttribute: 6, creation.RaiseSkill: 3, creation.RaiseAdditional: 3}[s.Do]
		}
		for _, p := range v.Choices.Traits {
			paid += v.Book.Traits.Get(p.ID).Cost()
		}
		for _, line := range v.Ledger() {
			listed += line.Cost
		}
		Equal(t, "paid and listed, plus what is left", [2]int{paid + v.PPS.Left(), listed + v.PPS.Left()}, [2]int{40, 40})
	})
}

func TestPropertyAChangeAndItsReverse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, c := book.Standard(), AnyCharacter(t).Creation
		before, printed := check(c), fmt.Sprint(c)
		step, pick, skill, attribute := AnyStep(t), AnyPick(t), AnyID(t, &b.Skills), AnyID(t, &book.Attributes)
		noStep, _ := c.WithStep(step).WithoutStep(b, step)
		noTrait, _ := c.WithTrait(pick).WithoutTrait(pick)
		for name, back := range map[string]creation.Creation{
			"step": noStep, "trait": noTrait,
			"score":     c.WithScore(skill, 6).WithScore(skill, c.Scores[skill]),
			"attribute": c.WithAttribute(attribute, 5).WithAttribute(attribute, c.Attributes[attribute]),
			"nature":    c.WithNature(book.Ordinary).WithNature(c.Nature),
		} {
			Equal(t, name, check(back), before)
		}
		Equal(t, "the original", fmt.Sprint(c), printed)
	})
}

func TestPropertyOffersAgreeWithTheVerdict(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := check(hero("", ""))
		for range 15 {
			o := OneOf(t, v.TryStep(AnyStep(t)), v.TryTrait(AnyPick(t)))
			Equal(t, "refused", o.Refusal != nil, Codes(o.Next.Findings, explain.Illegal) != "")
			if o.Refusal == nil {
				v = o.Next
			}
		}
	})
}

func TestPropertyMendingEndsWithNoRuleBroken(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := check(AnyCharacter(t).Creation)
		for range 50 {
			faults := v.Findings.Where(func(f *explain.Finding) bool {
				return f.Severity == explain.Illegal && f.Code != creation.PPSOutOfReach
			})
			if faults == nil {
				return
			}
			f := OneOf(t, faults...)
			c, ok := v.Mend(&f)
			Equal(t, string(f.Code)+" can be mended", ok, true)
			v = check(c)
		}
		t.Fatalf("still broken: %s", broken(v.Choices))
	})
}
