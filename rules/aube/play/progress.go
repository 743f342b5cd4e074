package play

import (
	"slices"
	"strings"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
	"aube/rules/kept"
)

// Meter is progress toward a next step.
type Meter struct{ Points, Needed int }

// Progress gives the PP counter that a test feeds: its additional skill's, or else the generic skill's.
func (t *Table) Progress(test sheet.Test) Meter {
	skill, growth := t.Skill(test.Skill), t.State.Skills[test.Skill]
	known := skill.Knows(test.Additional)
	if known == nil {
		return meterAt(skill.Score, growth.Progress)
	}
	if i := indexOfAdditional(growth, known.ID); i >= 0 {
		return meterAt(known.Rank, growth.Additional[i].Progress)
	}
	return meterAt(known.Rank, 0)
}

// meterAt keeps a counter short of its threshold, which a corrected creation may have lowered.
func meterAt(level, points int) Meter {
	needed := book.Threshold(level)
	return Meter{clamp(points, 0, needed-1), needed}
}

// Banking gives the skill points put aside for an attribute, and whether more are being.
func (t *Table) Banking(a book.AttributeID) (m Meter, on bool) {
	growth := t.State.Attributes[a]
	return Meter{clamp(growth.Banked, 0, t.Attribute(a).Score), t.Attribute(a).Score + 1}, growth.Banking
}

// BankingFloor is the generic score from which a skill feeds an attribute.
func (t *Table) BankingFloor(a book.AttributeID) int { return t.Attribute(a).Score / 2 }

func indexOfAdditional(g SkillGrowth, id book.AdditionalID) int {
	return slices.IndexFunc(g.Additional, func(a AdditionalGrowth) bool { return a.ID == id })
}

func (t *turn) editSkill(id book.SkillID, edit func(*SkillGrowth)) {
	growth := t.State.Skills[id]
	edit(&growth)
	t.State.Skills[id] = growth
}

func (t *turn) editAdditional(skill *creation.Skill, a creation.Additional, edit func(*AdditionalGrowth)) {
	t.editSkill(skill.ID, func(g *SkillGrowth) {
		i := indexOfAdditional(*g, a.ID)
		if i < 0 {
			i, g.Additional = len(g.Additional), kept.Append(g.Additional, AdditionalGrowth{ID: a.ID})
		}
		record := g.Additional[i]
		if listed := skill.FindAdditional(a.ID); listed == nil || listed.Variable {
			record.Name, record.Penalty = a.Name.FR, a.Penalty
		}
		edit(&record)
		g.Additional = kept.Replace(g.Additional, i, record)
	})
}

// record writes a skill's new scores to the state, as differences from creation.
func (t *turn) record(skill *creation.Skill) {
	born := t.born.Skill(skill.ID)
	t.editSkill(skill.ID, func(g *SkillGrowth) {
		old := g.Specialities
		g.Gained, g.Specialities = skill.Score-born.Score, nil
		write := func(sp creation.Speciality, score, base int) {
			record := SpecialityGrowth{ID: sp.ID}
			if t.Book.SpecialityName(skill.Skill, sp.ID).FR != sp.Name.FR {
				record.ID = book.SpecialityID(sp.Name.FR) // the player's own spelling
			}
			if i := slices.IndexFunc(old, func(o SpecialityGrowth) bool { return o.ID == record.ID }); i >= 0 {
				record = old[i]
			}
			if record.Generic = 0; base == 0 {
				record.Generic = born.Score
			}
			if record.Score, record.Base = score, base; score != base {
				g.Specialities = append(g.Specialities, record)
			}
		}
		for _, sp := range born.Specialised {
			if skill.Speciality(sp.ID) == nil {
				write(sp, 0, sp.Score)
			}
		}
		for _, sp := range skill.Specialised {
			base := 0
			if was := born.Speciality(sp.ID); was != nil {
				base = was.Score
			}
			write(sp, sp.Score, base)
		}
	})
}

func (t *turn) setScore(skill *creation.Skill, score int) {
	for _, lost := range skill.SetScore(score) {
		t.tell(Overtaken, Event{Subject: skill.Name, Detail: lost.Name})
	}
	t.record(skill)
}

// progress hands out PP. What exceeds a threshold is lost.
func (t *turn) progress(test sheet.Test, points int) {
	if points == 0 {
		return
	}
	skill, meter := t.Skill(test.Skill), t.Progress(test)
	meter.Points += points
	full := meter.Points >= meter.Needed
	if full {
		meter.Points = 0
	}
	if known := skill.Knows(test.Additional); known != nil {
		t.editAdditional(skill, *known, func(g *AdditionalGrowth) {
			if g.Progress = meter.Points; full {
				g.Gained++
				t.tell(LevelGained, Event{Subject: known.Name, Total: float64(known.Modifier() + 1)})
			}
		})
		return
	}
	t.editSkill(skill.ID, func(g *SkillGrowth) {
		if g.Progress = meter.Points; full {
			g.Since = t.State.Clock
		}
	})
	if full && !t.deposit(test.Attribute, skill) {
		t.tell(LevelGained, Event{Subject: skill.Name, Total: float64(skill.Score + 1)})
		t.setScore(skill, skill.Score+1)
	}
}

// deposit gives a skill's new level to the attribute that was rolled, if it is being banked for.
func (t *turn) deposit(id book.AttributeID, skill *creation.Skill) bool {
	a, growth := t.Attribute(id), t.State.Attributes[id]
	if !growth.Banking || a.Score >= a.Potential || skill.Score < t.BankingFloor(id) {
		return false
	}
	name := book.Attributes.Name(id)
	growth.Banked = clamp(growth.Banked, 0, a.Score) + 1
	t.tell(Banked, Event{Subject: skill.Name, Detail: name, Amount: float64(growth.Banked), Total: float64(a.Score + 1)})
	if growth.Banked > a.Score {
		growth.Banked, growth.Gained, growth.Banking = 0, growth.Gained+1, a.Score+1 < a.Potential
		t.tell(LevelGained, Event{Subject: name, Total: float64(a.Score + 1)})
	}
	t.State.Attributes[id] = growth
	return true
}

func (t *turn) bank(a *Action) Refusal {
	if r := listed("attribute", a.Attribute, &book.Attributes); r != nil {
		return r
	}
	attribute, name := t.Attribute(a.Attribute), book.Attributes.Name(a.Attribute)
	if a.enabled() && attribute.Score >= attribute.Potential {
		return refuse(AtPotential, book.SectionBanking, explain.Finding{Subject: name, Required: attribute.Potential})
	}
	growth, kind := t.State.Attributes[a.Attribute], BankingOff
	if growth.Banking = a.enabled(); growth.Banking {
		kind = BankingOn
	}
	t.State.Attributes[a.Attribute] = growth
	t.tell(kind, Event{Subject: name})
	return nil
}

func (t *turn) specialise(a *Action) Refusal {
	if r := listed("skill", a.Skill, &t.Book.Skills); r != nil {
		return r
	}
	if strings.TrimSpace(string(a.Speciality)) == "" {
		return missing("speciality")
	}
	skill := t.Skill(a.Skill)
	if f := skill.TrySpecialise(t.Book, a.Speciality); f != nil {
		return refuse(f.Code, f.Section, *f)
	}
	t.record(skill)
	sp := skill.Speciality(t.Book.SpecialityKey(skill.Skill, a.Speciality))
	t.tell(Specialised, Event{Subject: skill.Name, Detail: sp.Name, Amount: float64(skill.Score), Total: float64(sp.Score)})
	return nil
}

const secondsPerDay = 24 * secondsPerHour

// rust gives the penalty of each skill that has not been kept up since its last level.
func (t *Table) rust() map[book.SkillID]int {
	if !t.Book.On(book.Rust) {
		return nil
	}
	rust := map[book.SkillID]int{}
	for i := range t.Skills {
		skill := &t.Skills[i]
		growth := t.State.Skills[skill.ID]
		due := int64(skill.Score+1) * ((t.State.Clock - clamp(growth.Since, 0, longest)) / secondsPerDay)
		if points := int64(max(growth.Progress, 0)); points < due {
			rust[skill.ID] = min(10-int(10*points/due), skill.Score/3)
		}
	}
	return rust
}
