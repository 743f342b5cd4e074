package combat

import (
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/aube/sheet"
	"aube/rules/kept"
)

// ArmRef names one way to use a weapon: Use is its row in the weapon table, and Copy tells two of a kind apart.
type ArmRef struct {
	Item    book.ItemID `json:"item,omitzero"`
	Use     int         `json:"use,omitzero"`
	Copy    int         `json:"copy,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

type armed struct {
	sheet.Arm
	ref ArmRef
}

// arms lists the ways to fight with a side that are at hand, or else those in the pack.
func (p party) arms(side book.Side, packed bool) []armed {
	if !p.Form.Has(side) {
		return nil
	}
	var list []armed
	for _, a := range p.Arms(side) {
		if (a.Slot == gear.Carried) != packed {
			continue
		}
		ref := ArmRef{Item: a.Item.ID}
		for a.Use != &a.Weapon.Uses[ref.Use] {
			ref.Use++
		}
		for i := range list {
			if list[i].ref.Item == ref.Item && list[i].ref.Use == ref.Use {
				ref.Copy++
			}
		}
		list = append(list, armed{a, ref})
	}
	return list
}

func (p party) arm(ref ArmRef, packed bool) (*armed, Refusal) {
	w := p.Book.Weapons.Get(ref.Item)
	if w == nil {
		return nil, play.Unknown(ref.Item)
	}
	list := p.arms(sideOf(w.Mental), packed)
	for i := range list {
		if r := list[i].ref; r.Item == ref.Item && r.Use == ref.Use && r.Copy == ref.Copy {
			return &list[i], nil
		}
	}
	return nil, deny(NotInHand, book.SectionWeapons, w.Name, p.name())
}

// partner is the melee weapon in the other hand, or nil.
func (p party) partner(a *armed) *armed {
	list := p.arms(book.Body, false)
	for i := range list {
		if o := &list[i]; o.Slot == gear.Held && !o.Use.Class.Ranged() && (o.ref.Item != a.ref.Item || o.ref.Copy != a.ref.Copy) {
			return o
		}
	}
	return nil
}

func (p party) freeHands() int { return p.Book.Value(book.Hands) - p.Gear.HandsUsed(p.Book) }

func sideOf(mental bool) book.Side {
	if mental {
		return book.Mind
	}
	return book.Body
}

// armAt is the weapon of one blow: both hands take turns in an alternating chain, and against several targets.
func (p party) armAt(a *Action, step int) (*armed, Refusal) {
	arm, r := p.arm(a.Arm, false)
	if r != nil || step%2 == 0 || arm.Weapon.Double || arm.Weapon.Mental || !a.Alternate && a.Metas[Spread] == 0 {
		return arm, r
	}
	if other := p.partner(arm); other != nil {
		return other, nil
	}
	if arm.Weapon.Inborn() {
		return arm, nil
	}
	return p.arm(ArmRef{Item: book.Poing}, false)
}

// weapon is the held weapon that disarming takes away, a shield last; or nil.
func (p party) weapon() *armed {
	var shield *armed
	for _, a := range p.arms(book.Body, false) {
		if a.Slot == gear.Held && a.Use.Class != book.Shield {
			return &a
		} else if a.Slot == gear.Held {
			shield = &a
		}
	}
	return shield
}

// firstArm is the first held weapon, in melee if it can be, or else the first inborn one.
func (p party) firstArm(side book.Side) ArmRef {
	arms := p.arms(side, false)
	if len(arms) == 0 {
		return ArmRef{Item: book.Poing}
	}
	for _, a := range arms {
		if a.ref.Item == arms[0].ref.Item && !a.Use.Class.Ranged() {
			return a.ref
		}
	}
	return arms[0].ref
}
