package assistant

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/explain"
)

// demand is what a draft asks of one skill: that its steps be legal, and that it end high enough.
type demand struct {
	*creation.Skill
	// steps are the places of its steps in the draft.
	steps         []int
	generic, best int
}

// frozen reports whether a step of the skill stands by a waiver, which holds for its present scores only.
func frozen(v *creation.Verdict, id book.SkillID) bool {
	return first(v.Findings, func(f *explain.Finding) bool {
		return f.Severity == explain.Waived && stepOf(v, f) != nil && stepOf(v, f).Skill == id
	}) != nil
}

// demands lists the skills that the draft's steps and traits depend on.
func demands(v *creation.Verdict) []demand {
	var list []demand
	for i := range v.Skills {
		s := &v.Skills[i]
		d := demand{Skill: s}
		if s.Bought > 0 || len(s.Specialised) > 0 {
			for at := range v.Choices.Steps {
				if moves(&v.Choices.Steps[at], s.ID) {
					d.steps = append(d.steps, at)
				}
			}
		}
		for _, a := range s.Learnt {
			d.best, d.generic = max(d.best, a.Penalty+1), max(len(s.Learnt)-(v.AdditionalLimit(s)-s.Score), 0)
		}
		for _, t := range v.Traits {
			if t.Requires == s.ID && (s.Score > 0 || first(v.Findings, func(f *explain.Finding) bool { return faulty(f) && f.Code == creation.TraitNeedsSkill }) != nil) {
				d.generic = max(d.generic, 1)
			}
		}
		if len(d.steps)+d.generic+d.best > 0 && !frozen(v, s.ID) {
			list = append(list, d)
		}
	}
	return list
}

// patch is the steps to add for a demand to be met, each before a step of the draft or after them all.
type patch struct {
	added []insertion
	// raises counts the points bought, and lost the specialities overtaken.
	raises, lost int
	failed       bool
}

type insertion struct {
	before int
	step   creation.Step
}

// hopeless is the burden of a demand that cannot be met.
const hopeless = 1 << 24

// burden ranks patches: by the points bought, then by how much they meddle.
func (p *patch) burden(b *book.Book) int {
	if p.failed {
		return hopeless
	}
	return 100*p.raises*b.Value(book.SkillCost) + 10*p.lost + len(p.added)
}

// mend finds the lightest patch for a demand, from a distributed score.
func (t *taste) mend(v *creation.Verdict, d *demand, placed int) patch {
	best := d.replay(v, placed, "")
	if !best.failed && (best.raises == 0 || d.best == 0) {
		return best
	}
	// Moving points to a speciality costs nothing: it makes room under the cap, and reaches an additional skill.
	var spares []book.SpecialityID
	for _, at := range d.steps {
		spares = append(spares, v.Choices.Steps[at].Speciality)
	}
	spares = append(spares, t.speciality(d.Skill.Skill))
	listed := v.Book.Specialities(d.Skill.Skill)
	for _, e := range listed[:min(len(listed), 3)] {
		spares = append(spares, e.ID)
	}
	for i, spare := range spares {
		if spare == "" || slices.Index(spares, spare) < i {
			continue
		}
		if p := d.replay(v, placed, spare); p.burden(v.Book) < best.burden(v.Book) {
			best = p
		}
	}
	return best
}

// replay runs the skill's steps from a distributed score, adding one wherever the next would be refused.
func (d *demand) replay(v *creation.Verdict, placed int, spare book.SpecialityID) patch {
	b, steps := v.Book, v.Choices.Steps
	s, limit := creation.Skill{Skill: d.Skill.Skill, Score: placed}, b.Value(book.SkillCap)
	var p patch
	// move takes some points to a speciality if all of them are legal.
	move := func(in book.SpecialityID, times int) bool {
		next := s
		next.Specialised = slices.Clone(s.Specialised)
		for range times {
			if in == "" || !next.Specialise(b, in) {
				return false
			}
		}
		s = next
		return true
	}
	buy := func(before int) {
		p.failed = p.failed || s.Score >= limit
		p.raises, p.lost = p.raises+1, p.lost+len(s.SetScore(s.Score+1))
		p.added = append(p.added, insertion{before, raise(s.ID)})
	}
	shift := func(before, times int) bool {
		moved := move(spare, times)
		if moved {
			p.added = append(p.added, slices.Repeat([]insertion{{before, specialise(s.ID, spare)}}, times)...)
		}
		return moved
	}
	for _, at := range d.steps {
		if steps[at].Do == creation.RaiseSkill {
			p.failed = p.failed || s.Score >= limit && !shift(at, 1)
			p.lost += len(s.SetScore(s.Score + 1))
			continue
		}
		for !p.failed && !move(steps[at].Speciality, 1) {
			buy(at)
		}
	}
	for !p.failed && (s.Score < d.generic || s.Best() < d.best) {
		from := s.Score
		if sp := s.Speciality(b.SpecialityKey(s.Skill, spare)); sp != nil {
			from = sp.Score
		}
		short := s.Best() < d.best
		if short && shift(len(steps), d.best-from) || short && s.Score >= limit && shift(len(steps), 1) {
			continue
		}
		buy(len(steps))
	}
	return p
}

// cureSkills adds the steps that the draft's own steps, additional skills and traits are waiting for.
func (t *taste) cureSkills(v *creation.Verdict) *creation.Verdict {
	if first(v.Findings, faulty) == nil {
		return v
	}
	var added []insertion
	for _, d := range demands(v) {
		if p := t.mend(v, &d, d.Placed); !p.failed {
			added = append(added, p.added...)
		}
	}
	c := v.Choices
	c.Steps = nil
	for at := 0; at <= len(v.Choices.Steps); at++ {
		for _, in := range added {
			if in.before == at {
				c.Steps = append(c.Steps, in.step)
			}
		}
		if at < len(v.Choices.Steps) {
			c.Steps = append(c.Steps, v.Choices.Steps[at])
		}
	}
	return judge(t.draft, c)
}
