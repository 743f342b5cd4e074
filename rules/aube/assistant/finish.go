package assistant

import (
	"cmp"
	"slices"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/kept"
)

// Finish completes a draft along its nearest archetype, to exactly 0 PPS, keeping every
// choice in it. The same draft always gives the same character. If no completion
// exists, it returns the draft as it was and the choice that is in the way.
func Finish(d *aube.Derived) (aube.Character, *explain.Finding) {
	done, obstacle := FinishAs(d, Nearest(d), steady{})
	// Where an additional skill has a price of its own, the sum may come out only with the scores on other skills.
	if obstacle != nil && obstacle.Code == Remainder && len(d.Verdict.Unplaced) > 0 && d.Book.Value(book.AdditionalCost) != d.Book.Value(book.SkillCost) {
		for i := range Archetypes {
			if other, refusal := FinishAs(d, &Archetypes[i], steady{}); refusal == nil {
				return other, nil
			}
		}
	}
	return done, obstacle
}

// FinishAs is Finish along a given archetype, with variety drawn from src.
func FinishAs(d *aube.Derived, a *Archetype, src dice.Source) (aube.Character, *explain.Finding) {
	t, done := newTaste(d, a, src), d.Character
	v := judge(d, done.Creation)
	if !v.Findings.Legal() {
		var obstacle *explain.Finding
		if v, obstacle = t.complete(v); obstacle != nil {
			return d.Character, asDrafted(d, obstacle)
		}
	}
	if done.Creation = v.Choices; len(itemIDs(d.Gear)) == 0 {
		done.Gear = usable(&v.Profile, t.gear)
	}
	if f := first(d.Next(done).Findings, (*explain.Finding).Blocks); f != nil {
		return d.Character, asDrafted(d, f)
	}
	return done, nil
}

// asDrafted prefers the draft's own version of a finding, whose numbers the player can see.
func asDrafted(d *aube.Derived, f *explain.Finding) *explain.Finding {
	own := *cmp.Or(first(d.Findings, func(o *explain.Finding) bool { return o.Blocks() && o.Code == f.Code && o.At.Key == f.At.Key }), f)
	return &own
}

func (t *taste) complete(drafted *creation.Verdict) (*creation.Verdict, *explain.Finding) {
	placed := t.placeScores(t.placeAttributes(drafted))
	v := t.cureWithGifts(t.cureSkills(placed))
	if f := first(v.Findings, faulty); f != nil && placed.Findings.Count(f) > 0 {
		return nil, f
	} else if f != nil {
		return nil, dearestFault(placed)
	}
	// A draft that is all but done gets what it lacks and no flourish.
	bold := 3*drafted.PPS.Left() >= drafted.PPS.Total
	if v.PPS.Left() != 0 && !waived(v, creation.PPSLeft, creation.PPSOverspent, creation.PPSOutOfReach) {
		spent := t.market(v, bold, 0).settle()
		if spent == nil && v.PPS.Left() < placed.PPS.Left() && -placed.PPS.Left() <= max(placed.Handicaps.Left(), 0) {
			return nil, dearestFault(placed)
		} else if spent == nil {
			return nil, unbalanced(drafted)
		}
		v = spent
	}
	return t.specialise(v, bold), nil
}

// dearestFault picks, among faults whose cures cannot all be paid for, one that takes a gift if there is one.
func dearestFault(v *creation.Verdict) *explain.Finding {
	return cmp.Or(first(v.Findings, func(f *explain.Finding) bool {
		return faulty(f) && (giftCures[f.Code] != "" || f.Code == creation.TraitNeedsSkill)
	}), first(v.Findings, faulty), unbalanced(v))
}

// unbalanced names the choice to take back when the PPS cannot come to 0: the dearest
// purchase for a debt, and for a remainder the smallest handicap or else the cheapest purchase.
func unbalanced(v *creation.Verdict) *explain.Finding {
	left, room := v.PPS.Left(), max(v.Handicaps.Left(), 0)
	f := &explain.Finding{Code: NoExactSpend, Severity: explain.Illegal, At: balance, Required: room, Actual: abs(left), Section: book.SectionPPS}
	lines := slices.DeleteFunc(v.Ledger(), func(p creation.Purchase) bool {
		return p.Cost == 0 || left < 0 && p.Cost < 0 || p.Pick != nil && p.Pick.Inherited
	})
	if len(lines) == 0 {
		return f
	}
	line := slices.MinFunc(lines, func(x, y creation.Purchase) int {
		if left < 0 || x.Cost < 0 && y.Cost < 0 {
			return cmp.Compare(y.Cost, x.Cost)
		}
		return cmp.Compare(x.Cost, y.Cost)
	})
	if f.Code, f.Subject = Remainder, line.Name; left < 0 {
		f.Code = TooDear
	}
	if line.Step != nil {
		f.At = explain.Place{Area: creation.AreaPPS, Key: line.Step.Key(v.Book)}
		f.At.Index = slices.IndexFunc(v.Choices.Steps, func(s creation.Step) bool { return s.Key(v.Book) == f.At.Key })
	} else {
		f.At = explain.Place{Area: creation.AreaTraits, Key: line.Pick.Key()}
		f.At.Index = slices.IndexFunc(v.Choices.Traits, func(p creation.Pick) bool { return p.Key() == f.At.Key })
	}
	return f
}

// giftCures gives the effect of the gifts that can make a faulty step legal.
var giftCures = map[explain.Code]book.EffectKind{creation.OverPotential: book.Potential, creation.NotInnate: book.AllInnate}

// giftsWith lists the gifts that have an effect, cheapest first.
func giftsWith(b *book.Book, kind book.EffectKind) []*book.Trait {
	var list []*book.Trait
	for i := range b.Traits.All {
		if t := &b.Traits.All[i]; !t.Handicap && slices.ContainsFunc(t.Effects, func(e book.Effect) bool { return e.Kind == kind }) {
			list = append(list, t)
		}
	}
	slices.SortStableFunc(list, func(x, y *book.Trait) int { return cmp.Compare(x.Points, y.Points) })
	return list
}

func (t *taste) cureWithGifts(v *creation.Verdict) *creation.Verdict {
	f := first(v.Findings, func(f *explain.Finding) bool { return faulty(f) && giftCures[f.Code] != "" })
	if f == nil {
		return v
	}
	for _, gift := range giftsWith(v.Book, giftCures[f.Code]) {
		pick := creation.Pick{ID: gift.ID}
		if gift.Target != "" {
			pick.Target = book.Target(stepOf(v, f).Attribute)
		}
		if next := judge(t.draft, v.Choices.WithTrait(pick)); next.Findings.Count(f) == 0 && !spoils(v, next) {
			return t.cureWithGifts(next)
		}
	}
	return v
}

// specialise comes last, because a speciality opened after the raises costs least.
// In a skill whose steps the player has started, it moves only the points that it bought itself.
func (t *taste) specialise(v *creation.Verdict, bold bool) *creation.Verdict {
	c, drafted := v.Choices, t.draft.Verdict
	for i := range v.Skills {
		s, was := v.Skills[i], &drafted.Skills[i]
		if s.Score == 0 || frozen(v, s.ID) {
			continue
		}
		in, points := t.speciality(s.Skill), min(max(s.Score/3, 1), 3)
		switch {
		case len(s.Specialised) > 0:
			s.Specialised = slices.Clone(s.Specialised)
			in = slices.MaxFunc(s.Specialised, func(x, y creation.Speciality) int { return x.Score - y.Score }).ID
			points = s.Bought - was.Bought
		case in == "" || s.Practice == "" && (s.Score <= practisable || was.Bought > 0 || was.Placed > 0 && !bold):
			continue
		}
		for ; points > 0 && s.TrySpecialise(v.Book, in) == nil; points-- {
			c.Steps = kept.Append(c.Steps, specialise(s.ID, in))
		}
	}
	if next := judge(t.draft, c); !spoils(v, next) {
		return next
	}
	return v
}

// usable leaves out of a kit the weapons that the character has no skill for.
func usable(p *creation.Profile, g gear.Gear) gear.Gear {
	for _, slot := range gear.Slots {
		for i, it := range slices.Backward(g.In(slot)) {
			if missingSkill(p, it.ID) != nil {
				g = g.Without(slot, i)
			}
		}
	}
	return g
}
