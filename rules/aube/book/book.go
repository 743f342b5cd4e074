// Package book is the catalogue of L'Aube des Héros and its constants, as typed data.
//
// Start at Book. Standard returns the rulebook's own; a table's House rules overlay it.
package book

import (
	"sync"

	"aube/rules/explain"
)

// Text is a name or description in French and English.
type Text = explain.Text

func tr(fr, en string) Text { return Text{FR: fr, EN: en} }

// Entry is what every item of the catalogue has.
type Entry[ID ~string] struct {
	ID    ID   `json:"id"`
	Name  Text `json:"name"`
	About Text `json:"about,omitzero"`
	// Replaces marks a house entry that takes the place of the book's entry of the same id.
	Replaces bool `json:"replaces,omitzero"`
	// Section is the title of the rulebook section; a table's own entries have none.
	Section string `json:"-"`
}

// Head gives access to the common part of any catalogue item.
func (e Entry[ID]) Head() Entry[ID] { return e }

func entry[ID ~string](id ID, section, nameFR, nameEN, aboutFR, aboutEN string) Entry[ID] {
	return Entry[ID]{ID: id, Name: tr(nameFR, nameEN), About: tr(aboutFR, aboutEN), Section: section}
}

// Listed is any item of the catalogue.
type Listed[ID ~string] interface{ Head() Entry[ID] }

// Shelf is one ordered list of the catalogue, indexed by id. It is never changed once made.
type Shelf[ID ~string, T Listed[ID]] struct {
	All   []T
	index map[ID]int
}

func shelve[ID ~string, T Listed[ID]](items []T) Shelf[ID, T] {
	s := Shelf[ID, T]{All: items, index: make(map[ID]int, len(items))}
	for i := range items {
		s.index[items[i].Head().ID] = i
	}
	return s
}

// Index gives the position of an id in All, or -1.
func (s *Shelf[ID, T]) Index(id ID) int {
	if i, ok := s.index[id]; ok {
		return i
	}
	return -1
}

// Get finds an item, or returns nil.
func (s *Shelf[ID, T]) Get(id ID) *T {
	if i, ok := s.index[id]; ok {
		return &s.All[i]
	}
	return nil
}

// Name gives an item's name; an unknown id stands for itself.
func (s *Shelf[ID, T]) Name(id ID) Text {
	if item := s.Get(id); item != nil {
		return (*item).Head().Name
	}
	return explain.Plain(string(id))
}

// Book is everything that the rules look up.
type Book struct {
	Races    Shelf[RaceID, Race]
	Skills   Shelf[SkillID, Skill]
	Traits   Shelf[TraitID, Trait]
	Weapons  Shelf[ItemID, Weapon]
	Armours  Shelf[ItemID, Armour]
	Elements Shelf[ElementID, Entry[ElementID]]

	values [settingCount]int
	pps    map[Nature]int
	scores map[Nature][]int
}

// Standard returns the rulebook with our defaults. It is shared: never change it.
var Standard = sync.OnceValue(func() *Book {
	b := &Book{
		Races:    shelve(races()),
		Skills:   shelve(skills()),
		Traits:   shelve(append(gifts(), handicaps()...)),
		Weapons:  shelve(weapons()),
		Armours:  shelve(armours()),
		Elements: shelve(elements()),
		pps:      map[Nature]int{Hero: 40, Ordinary: 20},
		scores: map[Nature][]int{
			Hero:     {6, 6, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1},
			Ordinary: {6, 4, 4, 3, 3, 2, 2, 1, 1, 1},
		},
	}
	for setting, about := range Settings {
		b.values[setting] = about.Default
	}
	return b
})

// Nature tells heroes from ordinary people.
type Nature string

// The two natures.
const (
	Hero     Nature = "hero"
	Ordinary Nature = "ordinary"
)

// Natures describes them.
var Natures = shelve([]Entry[Nature]{
	entry(Hero, SectionScores, "Héros", "Hero", "Un être d’exception, celui qu’incarne un joueur.", "Someone out of the ordinary: what a player plays."),
	entry(Ordinary, SectionScores, "Personne ordinaire", "Ordinary person", "Un marchand, un garde, un voisin : les gens que l’on croise.", "A merchant, a guard, a neighbour: the people one meets."),
})

// PPS is the budget of personalisation points of a nature.
func (b *Book) PPS(n Nature) int { return b.pps[n] }

// Scores lists the scores that a nature distributes, highest first.
func (b *Book) Scores(n Nature) []int { return b.scores[n] }

// ElementID names one of the six elements of the Voile.
type ElementID string

// The book says that there are six elements and names none: these are our defaults.
func elements() []Entry[ElementID] {
	const at = SectionSkills
	return []Entry[ElementID]{
		entry[ElementID]("feu", at, "Feu", "Fire", "Flammes et chaleur.", "Flame and heat."),
		entry[ElementID]("eau", at, "Eau", "Water", "Flots, pluie et glace.", "Waves, rain and ice."),
		entry[ElementID]("terre", at, "Terre", "Earth", "Roche, sol et métal.", "Rock, soil and metal."),
		entry[ElementID]("air", at, "Air", "Air", "Vents et orages.", "Winds and storms."),
		entry[ElementID]("lumiere", at, "Lumière", "Light", "Éclat et révélation.", "Radiance and revealing."),
		entry[ElementID]("tenebres", at, "Ténèbres", "Darkness", "Ombre et dissimulation.", "Shadow and concealment."),
	}
}
