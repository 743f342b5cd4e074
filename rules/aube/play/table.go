package play

import (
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
	t := &Table{Sheet: sheet.New(born.Clone(), g), State: s, born: born}
	if book.Forms.Get(s.Form) != nil {
		t.Form = s.Form
	}
	for i := range t.Attributes {
		a, growth := &t.Attributes[i], s.Attributes[book.Attributes.All[i].ID]
		a.Score, a.Potential = level(a.Score+growth.Gained, 1), level(a.Potential+growth.Potential, 1)
	}
	for id, growth := range s.Skills {
		if skill := t.Skill(id); skill != nil {
			t.grow(skill, growth)
		}
	}
	t.Modifiers, t.Conditions, t.Rust = s.Modifiers, t.conditions(), t.rust()
	return t
}

func level(n, least int) int { return min(max(n, least), MaxLevel) }

func (t *Table) grow(skill *creation.Skill, growth SkillGrowth) {
	for _, g := range growth.Specialities {
		key := t.Book.SpecialityKey(skill.Skill, g.ID)
		switch sp := skill.Speciality(key); {
		case sp != nil && g.Score == 0:
			sp.Score = -1
		case sp != nil && g.Base > 0:
			sp.Score += g.Score - g.Base
		case sp != nil:
			sp.Score = max(sp.Score, g.Score)
		case g.Score > g.Base:
			skill.Specialised = append(skill.Specialised, creation.Speciality{ID: key, Name: t.Book.SpecialityName(skill.Skill, g.ID), Score: g.Score})
		}
	}
	skill.SetScore(level(skill.Score+growth.Gained, 0))
	for _, g := range growth.Additional {
		if known := skill.Knows(g.ID); known != nil {
			known.Rank += g.Gained
			continue
		}
		learnt := t.additional(skill, g.ID, g.Name, g.Penalty)
		learnt.Rank = g.Gained
		skill.Learnt = append(skill.Learnt, learnt)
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
		if s := book.Statuses.Get(id); s != nil && s.Manual {
			add(id, book.Text{})
		}
	}
	return list
}

// Check names what the state refers to that the book does not have.
func (t *Table) Check() explain.Findings {
	var ids []string
	for id := range t.State.Skills {
		if t.Skill(id) == nil {
			ids = append(ids, string(id))
		}
	}
	ids = append(ids, strangers(t.State.Attributes, &book.Attributes)...)
	ids = append(ids, strangers(t.State.Wounds, &book.Sides)...)
	ids = append(ids, strangers(t.State.Gauges, &book.Gauges)...)
	for _, w := range t.State.Wounds {
		ids = append(ids, strangers(w.Lost, &book.Damages)...)
	}
	for _, id := range t.State.Statuses {
		if book.Statuses.Get(id) == nil {
			ids = append(ids, string(id))
		}
	}
	if form := t.State.Form; form != "" && book.Forms.Get(form) == nil {
		ids = append(ids, string(form))
	}
	slices.Sort(ids)
	var found explain.Findings
	for _, id := range ids {
		// Play ignores such an id and keeps it; it makes the creation no less legal.
		found = append(found, explain.Finding{Code: creation.UnknownID, Severity: explain.Advice, At: explain.Place{Area: Area, Key: id}, Subject: explain.Plain(id)})
	}
	return found
}

func strangers[ID ~string, V any, T book.Listed[ID]](m map[ID]V, shelf *book.Shelf[ID, T]) []string {
	var ids []string
	for id := range m {
		if shelf.Get(id) == nil {
			ids = append(ids, string(id))
		}
	}
	return ids
}
