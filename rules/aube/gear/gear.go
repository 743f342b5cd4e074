// Package gear holds what a character has in hand, on the back and on the body.
package gear

import (
	"aube/rules/aube/book"
	"aube/rules/explain"
	"aube/rules/kept"
)

// Gear is a character's belongings. Its methods return changed copies.
type Gear struct {
	Held    []Item      `json:"held,omitempty"`
	Carried []Item      `json:"carried,omitempty"`
	Armour  *Item       `json:"armour,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Own is the id of any object that is not in the catalogue; its Name says what it is.
const Own book.ItemID = "objet"

// Item is one weapon, armour or other object.
type Item struct {
	ID   book.ItemID `json:"id"`
	Name string      `json:"name,omitzero"`
	// Size is the size factor that a weapon was made for; 0 is its bearer's.
	Size        int         `json:"size,omitzero"`
	Note        string      `json:"note,omitzero"`
	Enchantment Enchantment `json:"enchantment,omitzero"`
	Unknown     kept.Fields `json:",inline"`
}

// Enchantment is an item's magic. A weapon's acts when that weapon is used;
// an armour's or another object's acts for as long as it is worn or carried.
type Enchantment struct {
	// Bonus goes to Skill or, if none is named, to every combat skill.
	Bonus int          `json:"bonus,omitzero"`
	Skill book.SkillID `json:"skill,omitzero"`
	// AttributeBonus goes to rolls made with Attribute.
	AttributeBonus int              `json:"attributeBonus,omitzero"`
	Attribute      book.AttributeID `json:"attribute,omitzero"`
	// Hits and Kind improve a weapon's damage, or what an armour absorbs.
	Hits    int             `json:"hits,omitzero"`
	Kind    book.DamageKind `json:"kind,omitzero"`
	Unknown kept.Fields     `json:",inline"`
}

// Title is the name that the player gave the item, or else the catalogue's.
func (it Item) Title(b *book.Book) book.Text {
	switch {
	case it.Name != "":
		return explain.Plain(it.Name)
	case it.ID == Own:
		return book.Text{FR: "Objet", EN: "Object"}
	case b.Armours.Get(it.ID) != nil:
		return b.Armours.Name(it.ID)
	}
	return b.Weapons.Name(it.ID)
}

// Slot is where an item is kept.
type Slot string

// The three slots.
const (
	Held    Slot = "held"
	Carried Slot = "carried"
	Worn    Slot = "armour"
)

// Slots lists them in the order of the sheet.
var Slots = []Slot{Held, Worn, Carried}

// In lists the items of a slot.
func (g Gear) In(slot Slot) []Item {
	switch {
	case slot == Held:
		return g.Held
	case slot == Carried:
		return g.Carried
	case g.Armour != nil:
		return []Item{*g.Armour}
	}
	return nil
}

// With adds an item. A new armour sends the old one to the pack rather than losing it.
func (g Gear) With(slot Slot, it Item) Gear {
	switch slot {
	case Held:
		g.Held = kept.Append(g.Held, it)
	case Carried:
		g.Carried = kept.Append(g.Carried, it)
	case Worn:
		g.Carried, g.Armour = kept.Append(g.Carried, g.In(Worn)...), &it
	}
	return g
}

// Without drops item i of a slot.
func (g Gear) Without(slot Slot, i int) Gear {
	switch slot {
	case Held:
		g.Held = kept.Remove(g.Held, i)
	case Carried:
		g.Carried = kept.Remove(g.Carried, i)
	case Worn:
		g.Armour = nil
	}
	return g
}

// Replace changes item i of a slot where it stands.
func (g Gear) Replace(slot Slot, i int, it Item) Gear {
	switch slot {
	case Held:
		g.Held = kept.Replace(g.Held, i, it)
	case Carried:
		g.Carried = kept.Replace(g.Carried, i, it)
	case Worn:
		g.Armour = &it
	}
	return g
}

// Move takes item i of one slot to another.
func (g Gear) Move(from Slot, i int, to Slot) Gear { return g.Without(from, i).With(to, g.In(from)[i]) }

// Take adds an item where it is most useful: worn if an armour, in hand if there is room, else carried.
func (g Gear) Take(b *book.Book, it Item) Gear {
	switch {
	case b.Armours.Get(it.ID) != nil:
		return g.With(Worn, it)
	case it.ID != Own && g.With(Held, it).HandsUsed(b) <= b.Value(book.Hands):
		return g.With(Held, it)
	}
	return g.With(Carried, it)
}

// HandsUsed counts the hands that the held items take.
func (g Gear) HandsUsed(b *book.Book) int {
	hands := 0
	for _, it := range g.Held {
		hands += it.hands(b)
	}
	return hands
}

func (it Item) hands(b *book.Book) int {
	if w := b.Weapons.Get(it.ID); w != nil {
		return w.Hands
	}
	return 1
}
