package sheet

import (
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/explain"
)

// Arm is one weapon used one way.
type Arm struct {
	Item   gear.Item
	Weapon *book.Weapon
	Use    *book.Use
	// Slot is empty for an inborn weapon.
	Slot gear.Slot
}

// Arms lists every way that a side can fight: what is held, what is carried, then what is inborn.
func (s *Sheet) Arms(side book.Side) []Arm {
	var arms []Arm
	add := func(it gear.Item, slot gear.Slot, w *book.Weapon) {
		for i := range w.Uses {
			arms = append(arms, Arm{it, w, &w.Uses[i], slot})
		}
	}
	if side == book.Body {
		for _, slot := range []gear.Slot{gear.Held, gear.Carried} {
			for _, it := range s.Gear.In(slot) {
				if w := s.Book.Weapons.Get(it.ID); w != nil && !w.Mental {
					add(it, slot, w)
				}
			}
		}
	}
	for i := range s.Book.Weapons.All {
		if w := &s.Book.Weapons.All[i]; w.Inborn() && w.Mental == (side == book.Mind) {
			add(gear.Item{ID: w.ID}, "", w)
		}
	}
	return arms
}

// ArmName names an arm, telling the thrown use of a weapon from its use in hand.
func (s *Sheet) ArmName(a *Arm) book.Text {
	if a.Use != &a.Weapon.Uses[0] && a.Use.Class == book.Thrown {
		return a.Item.Title(s.Book).Join(tr("lancer", "thrown"))
	}
	return a.Item.Title(s.Book)
}

func (a *Arm) side() book.Side {
	if a.Weapon.Mental {
		return book.Mind
	}
	return book.Body
}

func (s *Sheet) sizeOf(a *Arm) int {
	if a.Item.Size > 0 {
		return a.Item.Size
	}
	return s.Race.Size
}

// Damage is what a blow deals before any defence.
type Damage struct {
	Hits explain.Breakdown
	Kind book.DamageKind
	// Weakness is what a low Force takes off the attack score once the damage can go no lower.
	Weakness int
}

var enchantment = tr("Enchantement", "Enchantment")

// Damage gives an arm's damage with a move: only a melee assault adds Force.
func (s *Sheet) Damage(a *Arm, move book.Move) Damage {
	d := Damage{Hits: explain.Breakdown{{Label: a.Weapon.Name, Value: a.Use.Hits}}, Kind: a.Use.Kind}
	if a.Weapon.Mental {
		for t, e := range s.Effects(s.Form, book.MindWeaponHits) {
			d.Hits = d.Hits.Plus(t.Name, e.Amount)
		}
	} else {
		d.Hits = d.Hits.Plus(sizeFactor, s.sizeOf(a)-1).Plus(enchantment, a.Item.Enchantment.Hits)
	}
	if magic := a.Item.Enchantment.Kind; magic.Gravity() > d.Kind.Gravity() {
		d.Kind = magic
	}
	if move != book.Assault || a.Use.Class.Ranged() {
		return d
	}
	might := s.Book.SkillFor(book.Assault, a.side()).Attributes[0]
	bonus := s.Adjustment(might)
	onHits := max(bonus, min(1-d.Hits.Total(), 0))
	onKind := max(bonus-onHits, -d.Kind.Gravity())
	d.Hits, d.Kind, d.Weakness = d.Hits.Plus(book.Attributes.Name(might), onHits), d.Kind.Shift(onKind), bonus-onHits-onKind
	return d
}

// AttackUA is the time that an attack with the arm takes.
func (s *Sheet) AttackUA(a *Arm) explain.Breakdown {
	if a.Weapon.Mental {
		ua := explain.Breakdown{{Label: baseTime, Value: a.Use.Class.AttackUA()}}
		return atLeast(ua.Plus(book.Attributes.Name(book.Intellect), -s.Adjustment(book.Intellect)), 1)
	}
	return atLeast(s.handling(a.Use.Class.AttackUA(), s.sizeOf(a)), 1)
}

// ArmMoves are the moves made with one item, in the order of the sheet.
var ArmMoves = []book.Move{book.Assault, book.Measured, book.Parry, book.Riposte}

// ArmTest is the roll that makes a move with an arm; it is false where the arm does not allow the move.
func (s *Sheet) ArmTest(a *Arm, move book.Move) (Test, bool) {
	skill := s.Book.SkillFor(move, a.side())
	return Test{Skill: skill.ID, Item: a.Item.ID, Attribute: usualAttribute(skill, a, false), arm: a}, a.Use.Allows(move)
}

// Defences lists the rolls of a side that take no item: its dodge, and its soak with each attribute.
func (s *Sheet) Defences(side book.Side) []Test {
	tests := []Test{{Skill: s.Book.SkillFor(book.Dodge, side).ID}}
	soak := s.Book.SkillFor(book.Soak, side)
	for _, a := range soak.Attributes {
		tests = append(tests, Test{Skill: soak.ID, Attribute: a})
	}
	return tests
}

// Armour is the armour that is worn, or nil.
func (s *Sheet) Armour() *book.Armour {
	if s.Gear.Armour == nil {
		return nil
	}
	return s.Book.Armours.Get(s.Gear.Armour.ID)
}

// Absorption is the hits that the armour takes off a blow, and the gravest kind that it stops.
func (s *Sheet) Absorption() (int, book.DamageKind) {
	armour := s.Armour()
	if armour == nil {
		return 0, ""
	}
	kind, magic := armour.Absorbs, s.Gear.Armour.Enchantment
	if magic.Kind.Gravity() > kind.Gravity() {
		kind = magic.Kind
	}
	if kind == "" {
		return max(magic.Hits, 0), book.Bruising
	}
	return max(1+magic.Hits, 0), kind
}

// Suffer sends a blow through the armour, if it counts, and then through the traits.
func (s *Sheet) Suffer(side book.Side, kind book.DamageKind, hits int, armoured bool) Damage {
	d := Damage{Hits: explain.Breakdown{{Label: book.Damages.Name(kind), Value: hits}}, Kind: kind}
	if absorbed, upTo := s.Absorption(); armoured && side == book.Body && absorbed > 0 && kind.Gravity() <= upTo.Gravity() {
		d.Hits = d.Hits.Plus(s.Gear.Armour.Title(s.Book), -min(absorbed, hits))
	}
	each := func(effect book.EffectKind, apply func(name book.Text, e *book.Effect, hits int)) {
		for t, e := range s.Effects(s.Form, effect) {
			if e.On == side && d.Hits.Total() > 0 && (effect == book.Halve || d.Kind == book.Bruising) {
				apply(t.Name, e, d.Hits.Total())
			}
		}
	}
	each(book.IgnoreBruises, func(name book.Text, _ *book.Effect, hits int) { d.Hits = d.Hits.Plus(name, -hits) })
	each(book.Halve, func(name book.Text, e *book.Effect, hits int) {
		if kind.Gravity() <= max(e.UpTo.Gravity(), s.toughness(side)) {
			d.Hits = d.Hits.Plus(name, hits/2-hits)
		}
	})
	each(book.ExtraBruises, func(name book.Text, e *book.Effect, _ int) { d.Hits = d.Hits.Plus(name, e.Amount) })
	each(book.BruisesWound, func(book.Text, *book.Effect, int) { d.Kind = book.Lethal })
	return d
}

// toughness is the gravest kind that a side's additional skills let it take like a bruise.
func (s *Sheet) toughness(side book.Side) int {
	soak, gravity := s.Skill(s.Book.SkillFor(book.Soak, side).ID), 0
	for _, learnt := range soak.Learnt {
		if a := soak.FindAdditional(learnt.ID); a != nil {
			gravity = max(gravity, a.Toughens.Gravity())
		}
	}
	return gravity
}
