package assistant

import (
	"cmp"
	"slices"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/dice"
)

// Nearest guesses the archetype that a draft is closest to.
func Nearest(d *aube.Derived) *Archetype {
	best, bestFit := &Archetypes[0], 0
	for i := range Archetypes {
		if fit := Archetypes[i].fit(d); i == 0 || fit > bestFit {
			best, bestFit = &Archetypes[i], fit
		}
	}
	return best
}

func (a *Archetype) fit(d *aube.Derived) int {
	v, fit := d.Verdict, 0
	weight := func(id book.SkillID) int {
		if rank := slices.Index(a.Skills, id); rank >= 0 {
			return 120 / (rank + 3)
		}
		return 0
	}
	for _, id := range a.Skills {
		s := v.Skill(id)
		fit += weight(id) * (s.Best() + 2*len(s.Learnt))
	}
	for rank, id := range a.Attributes {
		fit += 4 * (3 - rank) * min(max(v.Attribute(id).Score-v.Book.Bounds(v.Race, id).Mean, -3), 3)
	}
	for _, t := range v.Traits {
		fit += 3 * (weight(t.Serves) + weight(t.Requires))
		if i := slices.Index(a.Gifts, t.ID); i >= 0 {
			fit += 40 - 5*i
		}
	}
	for _, id := range slices.Concat(specialityWeapons(v), itemIDs(d.Gear)) {
		if slices.ContainsFunc(a.Kits, func(kit []book.ItemID) bool { return kit[0] == id }) {
			fit += 60
		} else if slices.ContainsFunc(a.Kits, func(kit []book.ItemID) bool { return slices.Contains(kit, id) }) {
			fit += 20
		}
	}
	return fit
}

func itemIDs(g gear.Gear) []book.ItemID {
	var out []book.ItemID
	for _, slot := range gear.Slots {
		for _, it := range g.In(slot) {
			out = append(out, it.ID)
		}
	}
	return out
}

// weaponOf returns the first weapon to carry that a speciality is used with, or nil if it takes none.
func weaponOf(b *book.Book, s *book.Skill, in book.SpecialityID) *book.Weapon {
	if !s.Move.UsesItem() {
		return nil
	}
	w := b.Weapons.Get(book.ItemID(in))
	if in == book.Bouclier {
		if i := slices.IndexFunc(b.Weapons.All, func(w book.Weapon) bool { return w.Class() == book.Shield }); i >= 0 {
			w = &b.Weapons.All[i]
		}
	}
	if w == nil || w.Inborn() {
		return nil
	}
	return w
}

// specialityWeapons lists the weapons that the character's specialities call for.
func specialityWeapons(v *creation.Verdict) []book.ItemID {
	var out []book.ItemID
	for i := range v.Skills {
		for _, sp := range v.Skills[i].Specialised {
			if w := weaponOf(v.Book, v.Skills[i].Skill, sp.ID); w != nil && !slices.Contains(out, w.ID) {
				out = append(out, w.ID)
			}
		}
	}
	return out
}

// steady is the source of an assistant that must give the same answer every time: it takes the first choice.
type steady struct{}

func (steady) IntN(int) int { return 0 }

// taste is an archetype with its choices drawn, for one draft.
type taste struct {
	*Archetype
	draft *aube.Derived
	src   dice.Source
	// skills, gifts and handicaps run from the most wanted to the least.
	skills           []book.SkillID
	gifts, handicaps []book.TraitID
	specialities     map[book.SkillID]book.SpecialityID
	gear             gear.Gear
}

func newTaste(d *aube.Derived, a *Archetype, src dice.Source) *taste {
	t := &taste{Archetype: a, draft: d, src: src, specialities: map[book.SkillID]book.SpecialityID{}}
	// The two skills that make the archetype stay first; the others may trade places with their neighbours.
	t.skills = slices.Concat(a.Skills[:2], shuffled(src, a.Skills[2:], 3))
	if !rides(d.Race) && a.Suits(d.Race) {
		t.skills = slices.DeleteFunc(t.skills, func(id book.SkillID) bool { return id == riding })
	}
	t.gifts, t.handicaps = shuffled(src, a.Gifts, 5), shuffled(src, a.Handicaps, 12)
	for _, id := range a.Skills {
		if list := a.Specialities[id]; len(list) > 0 {
			t.specialities[id] = dice.Pick(src, list)
		}
	}
	for _, trait := range d.Verdict.Traits {
		if trait.Target == book.AtElement && !trait.Handicap {
			t.specialities[book.Voile] = book.SpecialityID(trait.At)
		}
	}
	if s := d.Verdict.Skill(book.Voile); len(s.Specialised) > 0 {
		t.specialities[book.Voile] = s.Specialised[0].ID
	}
	if t.gear = d.Gear; len(itemIDs(d.Gear)) == 0 && d.Character.Play == nil {
		t.pack(dice.Pick(src, a.Kits))
	}
	return t
}

// shuffled returns a list in which each item has slipped by up to so many places.
func shuffled[T comparable](src dice.Source, list []T, slip int) []T {
	place := make(map[T]int, len(list))
	for i, item := range list {
		place[item] = 10*i + src.IntN(10*slip)
	}
	return slices.SortedStableFunc(slices.Values(list), func(x, y T) int { return cmp.Compare(place[x], place[y]) })
}

// pack takes the weapons of the player's specialities, then the rest of a kit.
func (t *taste) pack(kit []book.ItemID) {
	b, armed := t.draft.Book, false
	for _, id := range slices.Concat(specialityWeapons(t.draft.Verdict), kit) {
		w, it := b.Weapons.Get(id), gear.Item{ID: id}
		switch {
		case w == nil:
			t.gear = t.gear.Take(b, it)
		case w.Inborn() || owns(b, t.gear, w.Speciality()):
		case armed && w.Class() != book.Shield:
			t.gear = t.gear.With(gear.Carried, it)
		default:
			t.gear, armed = t.gear.Take(b, it), armed || w.Class() != book.Shield
		}
	}
}

// speciality is the one that the character would take in a skill, or "".
func (t *taste) speciality(s *book.Skill) book.SpecialityID {
	b := t.draft.Book
	if s.Needs != book.Body || !s.Move.UsesItem() {
		if t.specialities[s.ID] == "" && s.Practice != "" && len(s.Specialities) > 0 {
			return s.Specialities[0].ID
		}
		return t.specialities[s.ID]
	}
	if s.Move == book.Parry && owns(b, t.gear, book.Bouclier) {
		return book.Bouclier
	}
	for _, id := range itemIDs(t.gear) {
		if w := b.Weapons.Get(id); w != nil && !w.Mental && w.Class() != book.Shield && w.Allows(s.Move) {
			return w.Speciality()
		}
	}
	return ""
}

// targets lists what a trait could be aimed at, the most fitting first.
func (t *taste) targets(trait *book.Trait) []book.Target {
	var list []book.Target
	if trait.Target == book.AtAttribute {
		for _, id := range t.Attributes {
			list = append(list, book.Target(id))
		}
		if trait.Handicap {
			slices.Reverse(list)
		}
		return list
	}
	for _, e := range t.draft.Book.Targets(trait.Target) {
		list = append(list, e.ID)
	}
	if len(list) == 0 {
		return []book.Target{""}
	}
	turn := t.src.IntN(len(list))
	list = slices.Concat(list[turn:], list[:turn])
	// One's own element is the best for a gift; one's own element or people is the worst for anything else.
	for i, target := range list {
		ownElement := target == book.Target(t.specialities[book.Voile])
		if ownElement && !trait.Handicap {
			return slices.Concat(list[i:i+1], list[:i], list[i+1:])
		} else if ownElement || target == book.Target(t.draft.Race.ID) {
			return slices.Concat(list[:i], list[i+1:], list[i:i+1])
		}
	}
	return list
}
