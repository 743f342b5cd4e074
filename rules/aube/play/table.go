package play

import (
	"iter"
	"maps"
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
	"aube/rules/words"
)

// Table is a character as it stands in play: its sheet, with the state behind it.
type Table struct {
	*sheet.Sheet
	State State
	// born is the profile that creation gives, which State's differences are laid on.
	born *creation.Profile
}

// At lays a state over a created character. The zero State is a character who has not played yet.
func At(born *creation.Profile, g gear.Gear, s State) *Table {
	t := &Table{Sheet: sheet.New(born.Clone(), g), State: s.bounded(), born: born}
	if book.Forms.Get(s.Form) != nil {
		t.Form = s.Form
	}
	for i := range t.Attributes {
		a, growth := &t.Attributes[i], s.Attributes[book.Attributes.All[i].ID]
		a.Score, a.Potential = grown(a.Score, growth.Gained, 1), grown(a.Potential, growth.Potential, 1)
	}
	for id, growth := range s.Skills {
		if skill := t.Skill(id); skill != nil {
			t.grow(skill, growth)
		}
	}
	t.Modifiers, t.Conditions, t.Rust = s.Modifiers, t.conditions(), t.rust()
	return t
}

func (t *Table) grow(skill *creation.Skill, growth SkillGrowth) {
	for _, g := range growth.Specialities {
		key, score, base := t.Book.SpecialityKey(skill.Skill, g.ID), level(g.Score, 0), level(g.Base, 0)
		switch sp := skill.Speciality(key); {
		case sp != nil && score == 0:
			sp.Score = -1
		case sp != nil && base > 0:
			sp.Score = grown(sp.Score, score-base, 0)
		case sp != nil:
			sp.Score = max(sp.Score, score)
		case key != "" && score > base:
			if base == 0 {
				// Opened in play: it keeps its lead over the generic score if creation is corrected.
				score = grown(score, skill.Score-level(g.Generic, 0), 1)
			}
			skill.Specialised = append(skill.Specialised, creation.Speciality{ID: key, Name: t.Book.SpecialityName(skill.Skill, g.ID), Score: score})
		}
	}
	skill.SetScore(grown(skill.Score, growth.Gained, 0))
	for _, g := range growth.Additional {
		if known := skill.Knows(g.ID); known != nil {
			known.Rank = grown(known.Rank, g.Gained, 0)
		} else if g.ID != "" {
			learnt := t.additional(skill, g.ID, g.Name, level(g.Penalty, 0))
			learnt.ID, learnt.Rank = g.ID, level(g.Gained, 0)
			skill.Learnt = append(skill.Learnt, learnt)
		}
	}
	skill.Learnt = slices.DeleteFunc(skill.Learnt, func(a creation.Additional) bool { return a.Rank < 1 })
}

// additional describes an additional skill at rank 1: the catalogue's, or else one of the player's own.
func (t *Table) additional(skill *creation.Skill, id book.AdditionalID, name string, penalty int) creation.Additional {
	if name != "" && (id == "" || skill.FindAdditional(id) != nil && skill.FindAdditional(id).Variable) {
		id = book.AdditionalID(words.Slug(name))
	}
	if a := skill.FindAdditional(id); a != nil && !a.Variable {
		return creation.Additional{ID: id, Name: a.Name, Penalty: t.BasePenalty(a), Rank: 1}
	}
	if name == "" {
		name = string(id)
	}
	return creation.Additional{ID: id, Name: explain.Plain(name), Penalty: penalty, Rank: 1}
}

// conditions lists the statuses that the character is in, gravest causes first.
func (t *Table) conditions() []sheet.Condition {
	var list []sheet.Condition
	add := func(id book.StatusID, cause book.Text) {
		list = append(list, sheet.Condition{Status: book.Statuses.Get(id), Cause: cause})
	}
	for _, side := range book.Sides.All {
		if !t.Form.Has(side.ID) {
			continue
		}
		for _, id := range t.woundStatuses(side.ID) {
			add(id, side.Name)
			list[len(list)-1].Harmless = side.ID == book.Mind && !t.Book.On(book.MindWoundPenalties)
		}
	}
	for i := range book.Gauges.All {
		g := &book.Gauges.All[i]
		if id := t.Level(g).Status; id != book.Normal && t.Form.Has(g.Side) && (g.Side != "" || t.Form == book.Soul && id == book.SansConnaissance) {
			add(id, g.Name)
		}
	}
	for _, id := range t.State.Statuses {
		if s := book.Statuses.Get(id); s != nil && s.Manual && !slices.ContainsFunc(list, func(c sheet.Condition) bool { return c.ID == id }) {
			add(id, book.Text{})
		}
	}
	return list
}

// Check names what the state refers to that the book does not have.
func (t *Table) Check() explain.Findings {
	s := &t.State
	ids := slices.Concat(
		strangers(maps.Keys(s.Skills), &t.Book.Skills), strangers(maps.Keys(s.Attributes), &book.Attributes),
		strangers(maps.Keys(s.Wounds), &book.Sides), strangers(maps.Keys(s.Gauges), &book.Gauges),
		strangers(slices.Values(s.Statuses), &book.Statuses), stranger(s.Form, &book.Forms), stranger(s.Aura, &book.Auras))
	for _, w := range s.Wounds {
		ids = append(ids, strangers(maps.Keys(w.Lost), &book.Damages)...)
	}
	for _, m := range s.Modifiers {
		ids = append(append(ids, stranger(m.Skill, &t.Book.Skills)...), stranger(m.Attribute, &book.Attributes)...)
	}
	for _, f := range s.Favourites {
		ids = append(ids, stranger(f.Skill, &t.Book.Skills)...)
	}
	slices.Sort(ids)
	var found explain.Findings
	for _, id := range slices.Compact(ids) {
		// Play ignores such an id and keeps it; it makes the creation no less legal.
		found = append(found, explain.Finding{Code: creation.UnknownID, Severity: explain.Advice, At: explain.Place{Area: Area, Key: id}, Subject: explain.Plain(id)})
	}
	return found
}

func stranger[ID ~string, T book.Listed[ID]](id ID, shelf *book.Shelf[ID, T]) []string {
	if ifListed(id, shelf) == nil {
		return nil
	}
	return []string{string(id)}
}

func strangers[ID ~string, T book.Listed[ID]](all iter.Seq[ID], shelf *book.Shelf[ID, T]) []string {
	var ids []string
	for id := range all {
		ids = append(ids, stranger(id, shelf)...)
	}
	return ids
}
