package sheet

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/explain"
)

// Test says what is rolled. Only Skill is needed: the rest has a natural default.
type Test struct {
	Skill      book.SkillID      `json:"skill,omitzero"`
	Speciality book.SpecialityID `json:"speciality,omitzero"`
	Additional book.AdditionalID `json:"additional,omitzero"`
	Attribute  book.AttributeID  `json:"attribute,omitzero"`
	// Item is the weapon used; by default, the best one in hand.
	Item book.ItemID `json:"item,omitzero"`
	// Options switches the conditional bonuses and penalties on or off, by key.
	Options map[OptionKey]bool `json:"options,omitempty"`

	// arm tells apart two items of the same id, for the sheet's own lines.
	arm *Arm
}

// OptionKey is a trait's id, followed by ":" and its target if it has one, or a status's id.
type OptionKey string

// Option is a bonus or penalty that holds for some rolls of a skill and not for others.
type Option struct {
	Key   OptionKey
	Label book.Text
	Value int
	On    bool
}

// Score is an action score.
type Score struct {
	// Test is the one asked for, with its defaults filled in.
	Test  Test
	Name  book.Text
	Terms explain.Breakdown
	// Bare is the level that ease is judged on: the speciality if any, or an additional skill's rank.
	Bare    int
	Options []Option
	// Arm is the weapon used, if the skill takes one.
	Arm *Arm
}

// Total is the action score itself.
func (s Score) Total() int { return s.Terms.Total() }

// Score works out a test. Its skill and attribute must exist; a speciality or
// additional skill that the character lacks adds nothing.
func (s *Sheet) Score(t Test) Score {
	skill := s.Skill(t.Skill)
	if t.Speciality != "" {
		t.Speciality = s.Book.SpecialityKey(skill.Skill, t.Speciality)
	}
	sc := Score{Name: skill.Name, Bare: skill.Score, Arm: s.armFor(skill, t)}
	if sc.Arm != nil {
		t.Item = sc.Arm.Item.ID
		if t.Speciality == "" && skill.Speciality(sc.Arm.Weapon.Speciality()) != nil {
			t.Speciality = sc.Arm.Weapon.Speciality()
		}
	}
	if sp := skill.Speciality(t.Speciality); sp != nil {
		sc.Name, sc.Bare = skill.Name.Join(sp.Name), sp.Score
	}
	if t.Attribute == "" {
		t.Attribute = usualAttribute(skill.Skill, sc.Arm, t.Speciality != "")
	}
	sc.Test = t
	sc.Terms = append(make(explain.Breakdown, 0, 4),
		explain.Term{Label: book.Attributes.Name(t.Attribute), Value: s.Attribute(t.Attribute).Score},
		explain.Term{Label: sc.Name, Value: sc.Bare})
	if a := skill.Knows(t.Additional); a != nil {
		sc.Name, sc.Bare = a.Name, a.Rank
		sc.Terms = append(sc.Terms, explain.Term{Label: a.Name, Value: a.Modifier()})
	}
	sc.add(tr("Rouille", "Rust"), -s.Rust[t.Skill])
	s.addGear(&sc, skill)
	s.addTraits(&sc, skill)
	s.addSituation(&sc, skill)
	for _, o := range sc.Options {
		if o.On {
			sc.add(o.Label, o.Value)
		}
	}
	return sc
}

func (s *Score) add(label book.Text, value int) {
	if value != 0 {
		s.Terms = append(s.Terms, explain.Term{Label: label, Value: value})
	}
}

// offer adds an option; picks of the same trait add up under one.
func (s *Score) offer(key OptionKey, label book.Text, value int, byDefault bool) {
	if i := slices.IndexFunc(s.Options, func(o Option) bool { return o.Key == key }); i >= 0 {
		s.Options[i].Value += value
		return
	}
	on, said := s.Test.Options[key]
	s.Options = append(s.Options, Option{key, label, value, on || !said && byDefault})
}

// usualAttribute is a skill's first attribute, except that an assault from afar
// takes its second, and a craft's speciality the one that it is practised with.
func usualAttribute(skill *book.Skill, arm *Arm, specialised bool) book.AttributeID {
	switch {
	case skill.Move == book.Assault && arm != nil && arm.Use.Class.Ranged():
		return skill.Attributes[len(skill.Attributes)-1]
	case specialised && skill.Practice != "":
		return skill.Practice
	}
	return skill.Attributes[0]
}

// armFor picks the weapon of a test: the one named, else the best in hand, else a bare fist.
func (s *Sheet) armFor(skill *creation.Skill, t Test) *Arm {
	if t.arm != nil || !skill.Move.UsesItem() {
		return t.arm
	}
	afar := skill.Move == book.Assault && t.Attribute != "" && t.Attribute != skill.Attributes[0]
	inHand := skill.Move == book.Assault && t.Attribute == skill.Attributes[0]
	ownWords := t.Speciality != book.Bouclier && s.Book.Weapons.Get(book.ItemID(t.Speciality)) == nil
	var best *Arm
	var bestRank [3]int
	arms := s.Arms(skill.Needs)
	for i := range arms {
		a := &arms[i]
		switch {
		case !a.Use.Allows(skill.Move), t.Item != "" && a.Item.ID != t.Item:
			continue
		case t.Item == "" && a.Slot == gear.Carried:
			continue
		case !ownWords && a.Weapon.Speciality() != t.Speciality:
			continue
		case t.Item == "" && ownWords && inHand && a.Use.Class.Ranged():
			continue
		}
		// In order: held before inborn, the right reach, then the higher score.
		var rank [3]int
		if a.Slot == gear.Held {
			rank[0], rank[2] = 1, a.Use.Modifiers[skill.Move]+skill.Score
			if sp := skill.Speciality(a.Weapon.Speciality()); sp != nil {
				rank[2] += sp.Score - skill.Score
			}
		}
		if a.Use.Class.Ranged() == afar {
			rank[1] = 1
		}
		if best == nil || slices.Compare(rank[:], bestRank[:]) > 0 {
			best, bestRank = a, rank
		}
	}
	return best
}

func (s *Sheet) addGear(sc *Score, skill *creation.Skill) {
	if a := sc.Arm; a != nil {
		sc.add(a.Item.Title(s.Book), a.Use.Modifiers[skill.Move])
		sc.add(tr("Manque de force", "Lack of strength"), s.Damage(a, skill.Move).Weakness)
		s.addMagic(sc, skill, a.Item)
	}
	if !s.Form.Has(book.Body) {
		return
	}
	bodily := skill.Needs == book.Body
	for _, slot := range gear.Slots {
		for _, it := range s.Gear.In(slot) {
			w := s.Book.Weapons.Get(it.ID)
			switch {
			case w != nil && slot == gear.Held && !skill.Move.UsesItem():
				if bodily {
					sc.add(it.Title(s.Book), w.Uses[0].Modifiers[skill.Move])
				}
				s.addMagic(sc, skill, it)
			case slot == gear.Worn && s.Armour() != nil:
				if bodily {
					sc.add(it.Title(s.Book), s.Armour().Modifiers[skill.Move])
				}
				s.addMagic(sc, skill, it)
			case it.ID == gear.Own:
				s.addMagic(sc, skill, it)
			}
		}
	}
}

func (s *Sheet) addMagic(sc *Score, skill *creation.Skill, it gear.Item) {
	magic, bonus := it.Enchantment, 0
	// With no skill named, a weapon's magic serves the moves made with that weapon.
	fights := skill.Category == book.Combat && (skill.Move.UsesItem() || s.Book.Weapons.Get(it.ID) == nil)
	if magic.Skill == skill.ID || magic.Skill == "" && fights {
		bonus += magic.Bonus
	}
	if magic.Attribute == sc.Test.Attribute {
		bonus += magic.AttributeBonus
	}
	if bonus != 0 {
		sc.add(enchantment.Join(it.Title(s.Book)), bonus)
	}
}

func (s *Sheet) addTraits(sc *Score, skill *creation.Skill) {
	for t, e := range s.Effects(s.Form, book.Bonus) {
		if len(e.Skills) > 0 && !slices.Contains(e.Skills, skill.ID) {
			continue
		}
		key, label := OptionKey(t.ID), s.Book.TraitName(t.ID, t.At)
		if t.At != "" {
			key += ":" + OptionKey(t.At)
		}
		switch e.When {
		case "":
			sc.add(label, e.Amount)
		case book.AtRange:
			if sc.Arm != nil && sc.Arm.Use.Class.Ranged() && skill.Move == book.Assault {
				sc.offer(key, label, e.Amount, true)
			}
		case book.BothHands:
			if sc.Arm != nil && sc.Arm.Slot == gear.Held && s.weaponsHeld() > 1 {
				sc.offer(key, label, e.Amount, true)
			}
		case book.WithElement:
			sc.offer(key, label, e.Amount, book.Target(sc.Test.Speciality) == t.At)
		case book.VsDisease, book.VsPoison:
			if sc.Test.Attribute == book.Constitution && skill.ID != book.Perception {
				sc.offer(key, label, e.Amount, false)
			}
		default:
			sc.offer(key, label, e.Amount, false)
		}
	}
}

func (s *Sheet) weaponsHeld() int {
	n := 0
	for _, it := range s.Gear.Held {
		if w := s.Book.Weapons.Get(it.ID); w != nil && w.Hands > 0 {
			n++
		}
	}
	return n
}

func (s *Sheet) addSituation(sc *Score, skill *creation.Skill) {
	for _, c := range s.Conditions {
		switch {
		case c.Harmless || c.Penalty == 0 || len(c.Moves) > 0 && !slices.Contains(c.Moves, skill.Move):
		case c.ID == book.Entrave:
			// A bond does not hinder the attempt to get out of it.
			sc.offer(OptionKey(c.ID), c.Label(), c.Penalty, true)
		default:
			sc.add(c.Label(), c.Penalty)
		}
	}
	for _, m := range s.Modifiers {
		if (m.Skill == "" || m.Skill == skill.ID) && (m.Attribute == "" || m.Attribute == sc.Test.Attribute) {
			sc.add(explain.Plain(m.Name), m.Amount)
		}
	}
}
