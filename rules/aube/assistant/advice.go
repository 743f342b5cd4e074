package assistant

import (
	"slices"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/explain"
)

// What Advise can find.
const (
	GiftUntrained      explain.Code = "gift-untrained"
	GiftUnlearnt       explain.Code = "gift-unlearnt"
	GiftNoRangedWeapon explain.Code = "gift-no-ranged-weapon"
	GiftNoSecondWeapon explain.Code = "gift-no-second-weapon"
	NoSpeciality       explain.Code = "no-speciality"
	WeaponUntrained    explain.Code = "weapon-untrained"
	SpecialityUnarmed  explain.Code = "speciality-unarmed"
)

// Advise lists the choices that are legal but do nothing for the character as it stands today.
func Advise(d *aube.Derived) explain.Findings {
	var found explain.Findings
	note := func(at explain.Place, f explain.Finding) {
		f.Severity, f.At = explain.Advice, at
		found = append(found, f)
	}
	b, c := d.Book, d.Character.Creation
	for i := range d.Skills {
		s := &d.Skills[i]
		if s.Practice != "" && s.Score > 0 && len(s.Specialised) == 0 {
			at := creation.ScorePlace(s.ID)
			if s.Placed == 0 {
				at = stepPlace(b, c, creation.AreaPPS, raise(s.ID))
			}
			note(at, explain.Finding{Code: NoSpeciality, Subject: s.Name, Other: book.Attributes.Name(s.Practice), Section: book.SectionSkills})
		}
		for _, sp := range s.Specialised {
			if weaponOf(b, s.Skill, sp.ID) != nil && !owns(b, d.Gear, sp.ID) {
				note(stepPlace(b, c, creation.AreaSpecialities, specialise(s.ID, sp.ID)), explain.Finding{Code: SpecialityUnarmed, Subject: s.Name, Other: sp.Name, Section: book.SectionWeapons})
			}
		}
	}
	for i, p := range c.Traits {
		t := b.Traits.Get(p.ID)
		if t == nil || slices.ContainsFunc(c.Traits[:i], func(o creation.Pick) bool { return o.ID == p.ID && o.Target == p.Target }) {
			continue
		}
		if l := lackOf(d.Profile, d.Gear, t); l.code != "" {
			note(explain.Place{Area: creation.AreaTraits, Key: p.Key(), Index: i}, explain.Finding{Code: l.code, Subject: b.TraitName(p.ID, p.Target), Other: l.name, Section: t.Section})
		}
	}
	for _, slot := range gear.Slots {
		for i, it := range d.Gear.In(slot) {
			if s := missingSkill(d.Profile, it.ID); s != nil {
				note(explain.Place{Area: gear.Area, Key: string(slot) + "/" + string(it.ID), Index: i}, explain.Finding{Code: WeaponUntrained, Subject: it.Title(b), Other: s.Name, Section: book.SectionWeapons})
			}
		}
	}
	return found
}

// stepPlace points at the latest step like that one. With none, the score was earned in play.
func stepPlace(b *book.Book, c creation.Creation, area explain.Area, like creation.Step) explain.Place {
	key := like.Key(b)
	for i := len(c.Steps) - 1; i >= 0; i-- {
		if moves(&c.Steps[i], like.Skill) && c.Steps[i].Key(b) == key {
			return explain.Place{Area: area, Key: key, Index: i}
		}
	}
	return explain.Place{Area: play.Area, Key: key}
}

func countWeapons(b *book.Book, items []gear.Item, match func(*book.Weapon) bool) int {
	n := 0
	for i := range items {
		if w := b.Weapons.Get(items[i].ID); w != nil && match(w) {
			n++
		}
	}
	return n
}

func hasWeapon(b *book.Book, g gear.Gear, match func(*book.Weapon) bool) bool {
	return countWeapons(b, g.Held, match)+countWeapons(b, g.Carried, match) > 0
}

// owns reports whether the gear holds a weapon that a speciality is used with.
func owns(b *book.Book, g gear.Gear, in book.SpecialityID) bool {
	return hasWeapon(b, g, func(w *book.Weapon) bool { return w.Speciality() == in })
}

// missingSkill returns the skill that a weapon calls for if the character has none to use it with, or nil.
func missingSkill(p *creation.Profile, id book.ItemID) *book.Skill {
	w := p.Book.Weapons.Get(id)
	if w == nil || w.Inborn() {
		return nil
	}
	uses := []book.Move{book.Assault, book.Measured, book.Riposte}
	if w.Class() == book.Shield {
		uses = []book.Move{book.Parry}
	}
	return untrained(p, skillsFor(p.Book, book.Body, slices.DeleteFunc(uses, func(m book.Move) bool { return !w.Allows(m) })...))
}

func skillsFor(b *book.Book, side book.Side, uses ...book.Move) []book.SkillID {
	out := make([]book.SkillID, len(uses))
	for i, m := range uses {
		out[i] = b.SkillFor(m, side).ID
	}
	return out
}

// untrained returns the first of some skills if the character has a score in none, or nil.
func untrained(p *creation.Profile, list []book.SkillID) *book.Skill {
	if len(list) == 0 || slices.ContainsFunc(list, func(id book.SkillID) bool { return p.Skill(id).Best() > 0 }) {
		return nil
	}
	return p.Book.Skills.Get(list[0])
}

// lack is what a gift needs to be of use; the zero lack is nothing.
type lack struct {
	code explain.Code
	name book.Text
	// skill is set when a score there would be enough.
	skill book.SkillID
}

func lackOfSkill(p *creation.Profile, list ...book.SkillID) lack {
	if s := untrained(p, list); s != nil {
		return lack{GiftUntrained, s.Name, s.ID}
	}
	return lack{}
}

// lackOf finds a gift wanting when the skill that it serves is at 0, or when none of its effects can act.
func lackOf(p *creation.Profile, g gear.Gear, t *book.Trait) lack {
	if t.Handicap {
		return lack{}
	}
	if t.Serves != "" && p.Skill(t.Serves).Best() == 0 {
		return lackOfSkill(p, t.Serves)
	}
	var l lack
	for i := len(t.Effects) - 1; i >= 0; i-- {
		if l = lackOfEffect(p, g, &t.Effects[i]); l.code == "" {
			break
		}
	}
	return l
}

func lackOfEffect(p *creation.Profile, g gear.Gear, e *book.Effect) lack {
	b := p.Book
	switch e.Kind {
	case book.Bonus:
		shoots := func(w *book.Weapon) bool {
			return slices.ContainsFunc(w.Uses, func(u book.Use) bool { return u.Class.Ranged() })
		}
		inHand := func(w *book.Weapon) bool { return w.Hands > 0 && w.Hands < b.Value(book.Hands) }
		switch l := lackOfSkill(p, e.Skills...); {
		case l.code != "":
			return l
		case e.When == book.AtRange && !hasWeapon(b, g, shoots):
			return lack{code: GiftNoRangedWeapon}
		case e.When == book.BothHands && countWeapons(b, g.Held, inHand)+countWeapons(b, g.Carried, inHand) < 2:
			return lack{code: GiftNoSecondWeapon}
		}
	case book.MindWeaponHits:
		return lackOfSkill(p, skillsFor(b, book.Mind, book.Assault, book.Measured, book.Riposte)...)
	case book.FreeSecondDefence, book.InstinctDefence:
		return lackOfSkill(p, skillsFor(b, book.Body, book.Dodge, book.Parry)...)
	case book.EasierAdditional:
		l := lack{code: GiftUnlearnt}
		for i := range p.Skills {
			if p.Skills[i].Knows(e.Additional) != nil {
				return lack{}
			} else if a := p.Skills[i].FindAdditional(e.Additional); a != nil {
				l.name = a.Name
			}
		}
		return l
	}
	return lack{}
}
