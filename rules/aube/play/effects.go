package play

import (
	"reflect"
	"slices"
	"strings"

	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
	"aube/rules/kept"
)

func (t *turn) setStatus(id book.StatusID, on bool) {
	switch i := slices.Index(t.State.Statuses, id); {
	case on && i < 0:
		t.State.Statuses = append(t.State.Statuses, id)
	case !on && i >= 0:
		t.State.Statuses = slices.DeleteFunc(t.State.Statuses, func(s book.StatusID) bool { return s == id })
	}
	if id == book.Sonne && !on {
		t.State.Stun = 0
	}
}

func (t *turn) status(a *Action) Refusal {
	if r := listed("status", a.Status, &book.Statuses); r != nil {
		return r
	}
	if s := book.Statuses.Get(a.Status); !s.Manual {
		return refuse(StatusDerived, book.SectionStatus, explain.Finding{Subject: s.Name})
	}
	t.setStatus(a.Status, a.enabled())
	t.store(book.Body, t.State.Wounds[book.Body])
	return nil
}

func (t *turn) modifier(a *Action) Refusal {
	name := strings.TrimSpace(a.Name)
	if name == "" {
		return missing("name")
	}
	if r := first(within("amount", a.Amount, -MaxLevel, MaxLevel), ifListed(a.Skill, &t.Book.Skills), ifListed(a.Attribute, &book.Attributes), checkSpan(a)); r != nil {
		return r
	}
	t.State.Modifiers = append(t.State.Modifiers, sheet.Modifier{Name: name, Amount: a.Amount, Skill: a.Skill, Attribute: a.Attribute, Seconds: t.span(a)})
	t.tell(ModifierAdded, Event{Subject: explain.Plain(name), Amount: float64(a.Amount)})
	return nil
}

// removeModifier ends the first modifier of that name, and of that amount if one is given.
func (t *turn) removeModifier(a *Action) Refusal {
	if a.Name == "" {
		return missing("name")
	}
	i := slices.IndexFunc(t.State.Modifiers, func(m sheet.Modifier) bool { return m.Name == a.Name && (a.Amount == 0 || m.Amount == a.Amount) })
	if i < 0 {
		return unknown(a.Name)
	}
	t.State.Modifiers = slices.Delete(t.State.Modifiers, i, i+1)
	t.tell(ModifierEnded, Event{Subject: explain.Plain(a.Name)})
	return nil
}

// SlotName says where an item is.
func SlotName(slot gear.Slot) book.Text {
	return map[gear.Slot]book.Text{gear.Held: tr("En main", "In hand"), gear.Worn: tr("Sur soi", "Worn"), gear.Carried: tr("Dans le paquetage", "In the pack")}[slot]
}

func (t *turn) equip(a *Action) Refusal {
	if a.Gear == nil {
		return missing("gear")
	}
	if f := t.Gear.Refusal(t.Book, *a.Gear); f != nil {
		return refuse(f.Code, f.Section, *f)
	}
	var gone, placed []gear.Item
	for _, slot := range gear.Slots {
		before := slices.Clone(t.Gear.In(slot))
		for _, it := range a.Gear.In(slot) {
			if i := slices.IndexFunc(before, func(o gear.Item) bool { return reflect.DeepEqual(o, it) }); i >= 0 {
				before = slices.Delete(before, i, i+1)
				continue
			}
			placed = append(placed, it)
			t.tell(ItemPlaced, Event{Subject: it.Title(t.Book), Detail: SlotName(slot)})
		}
		gone = append(gone, before...)
	}
	for _, it := range gone {
		if !slices.ContainsFunc(placed, func(o gear.Item) bool { return o.ID == it.ID }) {
			t.tell(ItemDropped, Event{Subject: it.Title(t.Book)})
		}
	}
	t.Gear = *a.Gear
	return nil
}

// Favours reports whether a test is among the favourites.
func (t *Table) Favours(test sheet.Test) bool {
	return slices.ContainsFunc(t.State.Favourites, func(f Favourite) bool { return f.Is(test) })
}

// Pinned lists the favourites that still exist on the sheet.
func (t *Table) Pinned() []sheet.Test {
	var tests []sheet.Test
	for _, f := range t.State.Favourites {
		s := t.Skill(f.Skill)
		if s == nil || ifListed(f.Attribute, &book.Attributes) != nil || f.Additional != "" && s.Knows(f.Additional) == nil {
			continue
		}
		if f.Speciality == "" || s.Speciality(t.Book.SpecialityKey(s.Skill, f.Speciality)) != nil {
			tests = append(tests, f.Test)
		}
	}
	return tests
}

func (t *turn) favourite(a *Action) Refusal {
	if r := first(listed("skill", a.Skill, &t.Book.Skills), ifListed(a.Attribute, &book.Attributes)); r != nil {
		return r
	}
	if i := slices.IndexFunc(t.State.Favourites, func(f Favourite) bool { return f.Is(a.Test) }); i >= 0 {
		t.State.Favourites = kept.Remove(t.State.Favourites, i)
	}
	if a.enabled() {
		test := sheet.Test{Skill: a.Skill, Speciality: a.Speciality, Additional: a.Additional, Attribute: a.Attribute}
		t.State.Favourites = kept.Append(t.State.Favourites, Favourite{Test: test})
	}
	return nil
}

func (t *turn) note(a *Action) Refusal {
	if strings.TrimSpace(a.Text) == "" {
		return missing("text")
	}
	t.tell(Noted, Event{Subject: book.Text{FR: a.Text}})
	return nil
}
