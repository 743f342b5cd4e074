package gear

import (
	"slices"
	"strings"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/explain"
)

// Area is where findings about gear stand.
const Area explain.Area = "gear"

// What can be wrong with gear.
const (
	HandsFull explain.Code = "hands-full"
	WrongSlot explain.Code = "wrong-slot"
	ItemSize  explain.Code = "item-size"
)

// Check judges the gear.
func (g Gear) Check(b *book.Book) explain.Findings {
	var found explain.Findings
	hands := 0
	for _, slot := range Slots {
		for i, it := range g.In(slot) {
			if slot == Held {
				hands += it.hands(b)
			}
			if f := checkItem(b, slot, it, hands); f.Code != "" {
				f.Severity = explain.Illegal
				f.At = explain.Place{Area: Area, Key: string(slot) + "/" + string(it.ID), Index: i}
				found = append(found, f)
			}
		}
	}
	return found
}

// checkItem judges one item; hands are those taken by it and the items held before it.
func checkItem(b *book.Book, slot Slot, it Item, hands int) explain.Finding {
	unknown := func(id string) explain.Finding {
		return explain.Finding{Code: creation.UnknownID, Subject: explain.Plain(id)}
	}
	weapon, armour, magic := b.Weapons.Get(it.ID), b.Armours.Get(it.ID), it.Enchantment
	switch {
	case weapon == nil && armour == nil && it.ID != Own:
		return unknown(string(it.ID))
	case magic.Skill != "" && b.Skills.Get(magic.Skill) == nil:
		return unknown(string(magic.Skill))
	case magic.Attribute != "" && book.Attributes.Get(magic.Attribute) == nil:
		return unknown(string(magic.Attribute))
	case magic.Kind != "" && magic.Kind.Gravity() < 0:
		return unknown(string(magic.Kind))
	case it.Size < 0 || it.Size > book.MaxSize:
		return explain.Finding{Code: ItemSize, Subject: it.Title(b), Required: book.MaxSize, Actual: it.Size, Section: book.SectionSize}
	case slot == Worn && armour == nil, slot == Held && armour != nil, weapon != nil && weapon.Mental:
		return explain.Finding{Code: WrongSlot, Subject: it.Title(b), Section: book.SectionWeapons}
	case slot == Held && hands > b.Value(book.Hands):
		return explain.Finding{Code: HandsFull, Subject: it.Title(b), Required: b.Value(book.Hands), Actual: hands, Section: book.SectionWeapons}
	}
	return explain.Finding{}
}

// Refusal gives the first rule that next breaks and g did not, or nil.
func (g Gear) Refusal(b *book.Book, next Gear) *explain.Finding {
	before, after := g.Check(b), next.Check(b)
	for i := range after {
		// The place is left out: an item already at fault may move, and carry its fault with it.
		f := &after[i]
		old := slices.IndexFunc(before, func(o explain.Finding) bool { return o.Code == f.Code && o.Subject.FR == f.Subject.FR })
		if old < 0 {
			return f
		}
		before = slices.Delete(before, old, old+1)
	}
	return nil
}

// Mend puts the item at fault in the pack if that is enough, and drops it otherwise.
func (g Gear) Mend(b *book.Book, f *explain.Finding) Gear {
	name, _, _ := strings.Cut(f.At.Key, "/")
	if packed := g.Move(Slot(name), f.At.Index, Carried); len(packed.Check(b)) < len(g.Check(b)) {
		return packed
	}
	return g.Without(Slot(name), f.At.Index)
}
