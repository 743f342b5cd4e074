package combat

import (
	"cmp"
	"maps"
	"slices"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/kept"
)

// StatBlock is an opponent that skips creation. All that it leaves out is the race's mean, or 0.
type StatBlock struct {
	// Race defaults to human. Size, Speed (in percent) and Locomotion make a race of its own out of it.
	Race        book.RaceID
	Size, Speed int
	Locomotion  book.LocomotionID
	Attributes  map[book.AttributeID]int
	// Level is the score of every bodily combat skill that Skills does not give.
	Level  int
	Skills map[book.SkillID]int
	// Additional lists the additional skills known, at their base penalty.
	Additional []book.AdditionalID
	Traits     []book.TraitID
	// Items are taken in hand, worn or packed, as they fit.
	Items []book.ItemID
	// Natural is a natural weapon (see NaturalWeapon), which takes the place of fists and feet.
	Natural *book.Weapon
	// Form makes a spirit or a soul of it.
	Form book.Form

	// species is set for a beast, whose race is named after it and has its attributes for means.
	species book.Text
}

// NaturalWeapon describes claws, fangs or horns, with a bonus to attacks.
func NaturalWeapon(name book.Text, kind book.DamageKind, hits, bonus int) *book.Weapon {
	mods := maps.Clone(book.Standard().Weapons.Get(book.Poing).Uses[0].Modifiers)
	mods[book.Assault], mods[book.Measured] = bonus, bonus
	return &book.Weapon{Entry: book.Entry[book.ItemID]{Name: name}, Uses: []book.Use{{Class: book.Natural, Kind: kind, Hits: hits, Modifiers: mods}}}
}

// house lays the block's own race and weapon over the table's rules.
func (s *StatBlock) house(table *book.House) (*book.House, Refusal) {
	race := table.Book().Races.Get(s.Race)
	if race == nil {
		return nil, play.Unknown(s.Race)
	}
	var h book.House
	if table != nil {
		h = *table
	}
	if s.Size != 0 || s.Speed != 0 || s.Locomotion != "" {
		own := *race
		own.Entry = book.Entry[book.RaceID]{ID: "creature", Name: tr("Créature", "Creature")}
		own.Size, own.Speed, own.Locomotion = cmp.Or(s.Size, own.Size), cmp.Or(s.Speed, own.Speed), cmp.Or(s.Locomotion, own.Locomotion)
		if s.species.FR != "" {
			own.Name, own.Bounds = s.species, map[book.AttributeID]book.Bounds{}
			for id, n := range s.Attributes {
				own.Bounds[id] = book.Bounds{Min: max(n-3, 1), Mean: n, Max: n + 3}
			}
		}
		h.Races, s.Race = append(slices.DeleteFunc(slices.Clone(h.Races), func(r book.Race) bool { return r.ID == own.ID }), own), own.ID
	} else if s.Natural == nil {
		return table, nil
	}
	if s.Natural != nil {
		// The foot cannot be taken out of the book, so it is left with nothing that it allows.
		own, none := *s.Natural, *book.Standard().Weapons.Get(foot)
		own.ID, own.Replaces, none.Replaces, none.Uses = book.Poing, true, true, []book.Use{{Class: book.Natural, Kind: book.Bruising, Hits: 1, Modifiers: book.Modifiers{book.Soak: 0}}}
		h.Weapons = append(slices.DeleteFunc(slices.Clone(h.Weapons), func(w book.Weapon) bool { return w.ID == own.ID || w.ID == foot }), own, none)
	}
	if faults := h.Check(); len(faults) > 0 {
		return nil, &faults[0]
	}
	return &h, nil
}

// Character makes the block into a character like any other, under the table's rules (nil for the book's).
// It is no legal creation, and has no need to be.
func (s StatBlock) Character(table *book.House) (aube.Character, Refusal) {
	s.Race = cmp.Or(s.Race, book.Humain)
	rules, r := s.house(table)
	if r != nil {
		return aube.Character{}, r
	}
	b := rules.Book()
	c := aube.Character{Rules: rules, Creation: creation.Creation{Nature: book.Ordinary, Race: s.Race, Attributes: map[book.AttributeID]int{}}}
	for _, a := range book.Attributes.All {
		c.Creation.Attributes[a.ID] = cmp.Or(s.Attributes[a.ID], b.Bounds(b.Races.Get(s.Race), a.ID).Mean)
		r = play.First(r, play.Within(string(a.ID), c.Creation.Attributes[a.ID], 1, book.MaxPoints))
	}
	for _, id := range s.Traits {
		c.Creation.Traits, r = append(c.Creation.Traits, creation.Pick{ID: id}), play.First(r, known(id, &b.Traits))
	}
	for _, id := range s.Items {
		c.Gear = c.Gear.Take(b, gear.Item{ID: id})
	}
	if faults := c.Gear.Check(b); len(faults) > 0 {
		r = play.First(r, &faults[0])
	}
	state, refusal := s.state(b)
	c.Play = &state
	return c, play.First(r, refusal)
}

func known[K ~string, T book.Listed[K]](id K, shelf *book.Shelf[K, T]) Refusal {
	if shelf.Get(id) == nil {
		return play.Unknown(id)
	}
	return nil
}

// state gives the block's skills as levels gained in play, which no rule of creation bounds.
func (s *StatBlock) state(b *book.Book) (state play.State, r Refusal) {
	if s.Form != "" && s.Form != book.Living {
		state.Form, r = s.Form, known(s.Form, &book.Forms)
	}
	for _, id := range slices.Sorted(maps.Keys(s.Attributes)) {
		r = play.First(r, known(id, &book.Attributes))
	}
	for _, id := range slices.Sorted(maps.Keys(s.Skills)) {
		r = play.First(r, known(id, &b.Skills))
	}
	for _, id := range s.Additional {
		if !slices.ContainsFunc(b.Skills.All, func(skill book.Skill) bool { return skill.FindAdditional(id) != nil }) {
			r = play.First(r, play.Unknown(id))
		}
	}
	for i := range b.Skills.All {
		skill := &b.Skills.All[i]
		score, given := s.Skills[skill.ID]
		if fights := skill.Move != "" && skill.Needs == sideOf(s.Form == book.Spirit); !given && (fights || s.Form == book.Soul && skill.ID == soulSkill) {
			score = s.Level
		}
		growth := play.SkillGrowth{Gained: score}
		for _, a := range skill.Additional {
			if slices.Contains(s.Additional, a.ID) {
				growth.Additional = append(growth.Additional, play.AdditionalGrowth{ID: a.ID, Gained: 1})
			}
		}
		if r = play.First(r, play.Within(string(skill.ID), score, 0, play.MaxLevel)); score != 0 || len(growth.Additional) > 0 {
			state.Skills = kept.Set(state.Skills, skill.ID, growth)
		}
	}
	return state, r
}

// Creature is a ready opponent. The book gives a few of its numbers at most: the rest are our estimates.
type Creature struct {
	book.Entry[string]
	Block StatBlock
}

// Fighter gives the creature as a foe for DoAdd, marked as an estimate.
func (c *Creature) Fighter(name string, table *book.House) (Fighter, Refusal) {
	character, r := c.Block.Character(table)
	return Fighter{Name: name, Side: Foes, Estimate: true, Character: character}, r
}

// Creatures lists the ready opponents.
func Creatures() []Creature {
	type attributes = map[book.AttributeID]int
	type skills = map[book.SkillID]int
	entry := func(id, fr, en, aboutFR, aboutEN string) book.Entry[string] {
		return book.Entry[string]{ID: id, Name: tr(fr, en), About: tr(aboutFR, aboutEN)}
	}
	return []Creature{
		{entry("puma", "Puma", "Puma", "Vif et précis, mais fragile.", "Quick and precise, but frail."), StatBlock{
			species: tr("Puma", "Puma"), Locomotion: "quadrupede", Natural: NaturalWeapon(tr("Griffes", "Claws"), book.Lethal, 1, 1),
			Attributes: attributes{book.Force: 7, book.Dexterite: 11, book.Constitution: 7, book.Intellect: 2, book.Sociabilite: 2},
			Skills:     skills{"attaque-mesuree": 4, "assaut": 3, "esquive": 4, book.Encaissement: 2, "empoignade": 3, book.Perception: 5},
		}},
		{entry("centaure", "Centaure", "Centaur", "Une lance, un arc, et quatre jambes pour choisir sa distance.", "A spear, a bow, and four legs to choose the range."), StatBlock{
			Race: "centaure", Attributes: attributes{book.Force: 8, book.Dexterite: 8, book.Constitution: 8},
			Level: 3, Skills: skills{"assaut": 5}, Items: []book.ItemID{"lance", "arc-simple"},
		}},
		{entry("minotaure", "Minotaure", "Minotaur", "Une hache à sa taille, et la lutte pour finir.", "An axe to its size, and wrestling to finish."), StatBlock{
			Race: "minotaure", Attributes: attributes{book.Force: 16, book.Intellect: 5},
			Level: 2, Skills: skills{"assaut": 5, "empoignade": 6, book.Encaissement: 4}, Additional: []book.AdditionalID{"renversement", "projection", "ecrasement"}, Items: []book.ItemID{"hache"},
		}},
		{entry("cyclope", "Cyclope", "Cyclops", "Un seul coup de massue abat un héros : mieux vaut ruser.", "One blow of its club fells a hero: better to outwit it."), StatBlock{
			Race: "cyclope", Attributes: attributes{book.Intellect: 5},
			Level: 1, Skills: skills{"assaut": 4, "empoignade": 5, book.Encaissement: 3}, Additional: []book.AdditionalID{"ecrasement"}, Items: []book.ItemID{"gourdin", "pierre"},
		}},
	}
}
