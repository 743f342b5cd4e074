// Package d20force is a light d20 game with the Force: tests against a difficulty,
// attacks against a defence, and hit points. docs/games/d20-force.md gives its rulings.
//
// Start at Character and Rules.
package d20force

import (
	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/journal"
	"aube/rules/kept"
	"aube/rules/words"
)

// ID names the game.
const ID game.ID = "d20-force"

// Rules describes the game.
var Rules = game.Game{
	ID:    ID,
	Name:  game.T("D20 et la Force", "D20 and the Force"),
	About: game.T("Un d20 contre une difficulté, des points de vie, et la Force.", "A d20 against a difficulty, hit points, and the Force."),
	Leaves: game.T("Le livre n'a pas de création de personnage : le niveau, les modificateurs, les compétences, les défenses, les points de vie et les armes sont saisis par le joueur.",
		"The book has no character creation: the level, modifiers, skills, defences, hit points and weapons are entered by the player."),
	Blank: func() game.Playable { return &Character{} },
	New:   func(dice.Source) game.Playable { return New() },
	Actions: func() map[game.Verb]game.Action {
		return map[game.Verb]game.Action{
			"test": &Test{Difficulty: Middling}, "attack": &Attack{Defence: Middling}, "first-aid": &FirstAid{Difficulty: Middling},
			"initiative": &Initiative{}, "resist": &Resist{Attack: Middling},
			"wound": &Wound{}, "heal": &Heal{}, "bleed": &Bleed{}, "stabilise": &Stabilise{}, "tend": &Tend{}, "rest": &Rest{Days: 1},
		}
	},
	Turns: game.Turns{Initiative: initiative, TurnEnds: bleed},
}

// Character is what a file holds. All of it is entered, except Play.
type Character struct {
	Level      int `json:"level" jsonschema:"minimum=1,maximum=99"`
	Experience int `json:"experience,omitzero" jsonschema:"minimum=0,maximum=9999999"`
	// Force and Constitution are the two modifiers that the rules use; Characteristics are any others.
	Force           int     `json:"force,omitzero" jsonschema:"minimum=-99,maximum=99"`
	Constitution    int     `json:"constitution,omitzero" jsonschema:"minimum=-99,maximum=99"`
	Characteristics []Score `json:"characteristics,omitempty"`
	Skills          []Score `json:"skills,omitempty"`
	FirstAid        int     `json:"firstAid,omitzero" jsonschema:"minimum=-99,maximum=99"`

	Initiative   int      `json:"initiative,omitzero" jsonschema:"minimum=-99,maximum=99"`
	Defence      int      `json:"defence" jsonschema:"minimum=0,maximum=99"`
	ForceDefence int      `json:"forceDefence,omitzero" jsonschema:"minimum=-99,maximum=99"`
	Armour       int      `json:"armour,omitzero" jsonschema:"minimum=0,maximum=99"`
	HitPoints    int      `json:"hitPoints" jsonschema:"minimum=1,maximum=999"`
	Weapons      []Weapon `json:"weapons,omitempty"`

	Play    State       `json:"play,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Score is a characteristic's modifier or a skill's score.
type Score struct {
	Name    string      `json:"name"`
	Value   int         `json:"value" jsonschema:"minimum=-99,maximum=99"`
	Unknown kept.Fields `json:",inline"`
}

// Weapon is one way to attack.
type Weapon struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// With names the skill or the characteristic that the attack tests.
	With string `json:"with"`
	// Damage is dice, such as 1d8. An attack of the Force may have none.
	Damage  string      `json:"damage,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Kind says how a weapon hits.
type Kind string

// The kinds of weapon. Thrown is the book's "à distance" (bow, spear, knife), and Shot its "de tir".
const (
	Melee   Kind = "melee"
	Thrown  Kind = "distance"
	Shot    Kind = "tir"
	Unarmed Kind = "mains-nues"
	Power   Kind = "force"
)

// Choices implements game.Closed.
func (Kind) Choices() []game.Choice {
	return []game.Choice{
		game.Named(Melee, game.T("Mêlée", "Melee")), game.Named(Thrown, game.T("À distance (arc, lance, couteau)", "Ranged (bow, spear, knife)")),
		game.Named(Shot, game.T("Arme de tir", "Firearm")), game.Named(Unarmed, game.T("Mains nues", "Unarmed")), game.Named(Power, game.T("Attaque de la Force", "Force attack")),
	}
}

// muscular reports whether the Force modifier adds to the damage.
func (k Kind) muscular() bool { return k != Shot && k != Power }

// State is what play changes.
type State struct {
	Lost int `json:"lost,omitzero" jsonschema:"minimum=0,maximum=9999"`
	// Stable stops the bleeding of one who is dying, and Tended lets rest heal. A new wound undoes both.
	Stable  bool            `json:"stable,omitzero"`
	Tended  bool            `json:"tended,omitzero"`
	Journal []journal.Entry `json:"journal,omitempty"`
	Unknown kept.Fields     `json:",inline"`
}

// New is a starting sheet, with the plainest numbers.
func New() *Character {
	return &Character{Level: 1, Defence: Middling, HitPoints: 10, Weapons: []Weapon{{Name: "Mains nues", Kind: Unarmed, With: "Force", Damage: "1d3"}}}
}

// Game implements game.Character.
func (*Character) Game() game.ID { return ID }

// Journal implements game.Character.
func (c *Character) Journal() []journal.Entry { return c.Play.Journal }

// Journaled implements game.Character.
func (c *Character) Journaled(entries []journal.Entry) game.Character {
	next := *c
	next.Play.Journal = entries
	return &next
}

// Mentions implements game.Playable.
func (c *Character) Mentions() (all []game.Mention) {
	tests := game.Names(append(c.Modifiers(), c.Competences()...), func(r Rated) string { return r.ID })
	for i := range c.Weapons {
		all = append(all, game.Mention{Name: &c.Weapons[i].With, Among: tests})
	}
	return all
}

func of(who *game.Fighter) *Character { return who.Character.(*Character) }

// Rated is something that can be tested. ID is what a weapon or an action calls it.
type Rated struct {
	ID    string
	Name  game.Text
	Value int
}

// Terms is the bonus to a d20.
func (r Rated) Terms() explain.Breakdown { return game.Terms(r.Name, r.Value) }

func rated(own []Rated, entered []Score) []Rated {
	for _, s := range entered {
		own = append(own, Rated{s.Name, game.Called(s.Name), s.Value})
	}
	return own
}

// Modifiers lists the characteristics.
func (c *Character) Modifiers() []Rated {
	return rated([]Rated{c.strength(), {"Constitution", game.T("Constitution", "Constitution"), c.Constitution}}, c.Characteristics)
}

func (c *Character) strength() Rated { return Rated{"Force", game.T("Force", "Strength"), c.Force} }

// Competences lists the skills.
func (c *Character) Competences() []Rated { return rated([]Rated{c.firstAid()}, c.Skills) }

func (c *Character) firstAid() Rated {
	return Rated{"Premiers Soins", game.T("Premiers Soins", "First Aid"), c.FirstAid}
}

// Find looks a characteristic or a skill up, however its name is typed.
func (c *Character) Find(name string) (Rated, bool) {
	for _, r := range append(c.Modifiers(), c.Competences()...) {
		if words.Same(r.ID, name) {
			return r, true
		}
	}
	return Rated{Name: game.Called(name)}, false
}
