// Package exaltes is combat for exalted heroes: pools of d10s, split actions, a health track
// and charms. docs/games/exaltes.md gives its rulings.
//
// Start at Character and Rules; attack.go follows a blow from one sheet onto another.
package exaltes

import (
	"slices"

	"aube/rules/dice"
	"aube/rules/game"
	"aube/rules/journal"
	"aube/rules/kept"
	"aube/rules/words"
)

// ID names the game.
const ID game.ID = "exaltes"

// Rules describes the game.
var Rules = game.Game{
	ID:    ID,
	Name:  game.T("Exaltés", "Exalted heroes"),
	About: game.T("Des poignées de d10, des actions multiples, et des charmes.", "Handfuls of d10s, split actions, and charms."),
	Leaves: game.T("Le livre ne traite que du combat : les attributs, les capacités, la santé, l'encaissement, les armes et les charmes sont saisis par le joueur. Il n'a pas de formule d'initiative : la table la donne au début du combat.",
		"The book covers only combat: attributes, abilities, health, soak, weapons and charms are entered by the player. It has no formula for initiative: the table gives it as a fight starts."),
	Blank: func() game.Playable { return &Character{} },
	New:   func(dice.Source) game.Playable { return New() },
	Actions: func() map[game.Verb]game.Action {
		return map[game.Verb]game.Action{
			"test": &Test{Attribute: UsualAttribute, Difficulty: 1, Effort: Single()}, "attack": &Attack{Effort: Single()}, "defend": &Defend{Successes: 1},
			"split": &Split{Actions: 2}, "full-defence": &FullDefence{With: Dodge}, "new-turn": &NewTurn{}, "charm": &Invoke{}, "move": &Move{Pace: Walk},
			"rise": &Rise{Single()}, "pick-up": &PickUp{Effort: Single()}, "release": &Release{}, "rein": &Rein{Effort{Actions: 2}},
			"situation": &Situate{}, "armour": &Dress{}, "wound": &Wound{Damage: 1, Harm: Lethal}, "heal": &Heal{Levels: 1}, "recover": &Recover{},
		}
	},
	Turns: game.Turns{Initiative: initiative, RoundStarts: renew, TurnEnds: pass, FightEnds: disband},
}

// Character is what a file holds. All of it is entered, except Play.
type Character struct {
	// Exalted adds Quintessence to dodges.
	Exalted      bool `json:"exalted,omitzero"`
	Quintessence int  `json:"quintessence,omitzero" jsonschema:"minimum=0,maximum=10"`
	// The rules use these four attributes and six abilities; Attributes and Abilities are any others.
	Force        int     `json:"force" jsonschema:"minimum=0,maximum=20"`
	Dexterite    int     `json:"dexterite" jsonschema:"minimum=0,maximum=20"`
	Vigueur      int     `json:"vigueur" jsonschema:"minimum=0,maximum=20"`
	Astuce       int     `json:"astuce" jsonschema:"minimum=0,maximum=20"`
	Attributes   []Score `json:"attributes,omitempty"`
	Esquive      int     `json:"esquive,omitzero" jsonschema:"minimum=0,maximum=20"`
	Bagarre      int     `json:"bagarre,omitzero" jsonschema:"minimum=0,maximum=20"`
	ArtsMartiaux int     `json:"artsMartiaux,omitzero" jsonschema:"minimum=0,maximum=20"`
	Athletisme   int     `json:"athletisme,omitzero" jsonschema:"minimum=0,maximum=20"`
	Resistance   int     `json:"resistance,omitzero" jsonschema:"minimum=0,maximum=20"`
	Equitation   int     `json:"equitation,omitzero" jsonschema:"minimum=0,maximum=20"`
	Abilities    []Score `json:"abilities,omitempty"`

	Health  Levels   `json:"health"`
	Soak    Amounts  `json:"soak,omitzero"`
	Armour  Armour   `json:"armour,omitzero"`
	Shield  Shield   `json:"shield,omitzero"`
	Weapons []Weapon `json:"weapons,omitempty" jsonschema:"maxItems=20"`
	Charms  []Charm  `json:"charms,omitempty" jsonschema:"maxItems=100"`

	Play    State       `json:"play,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Score is an attribute or an ability.
type Score struct {
	Name    string      `json:"name"`
	Value   int         `json:"value" jsonschema:"minimum=0,maximum=20"`
	Unknown kept.Fields `json:",inline"`
}

// Armour is what the character wears, unless State.Unarmoured.
type Armour struct {
	Name string `json:"name,omitzero"`
	// Penalty is the book's "pénalité de mouvement", as a positive number.
	Penalty int         `json:"penalty,omitzero" jsonschema:"minimum=0,maximum=20"`
	Soak    Amounts     `json:"soak,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Weapon is one way to attack and, unless it is Ranged, to parry.
type Weapon struct {
	Name      string `json:"name"`
	Ability   string `json:"ability"`
	Specialty int    `json:"specialty,omitzero" jsonschema:"minimum=0,maximum=10"`
	Accuracy  int    `json:"accuracy,omitzero" jsonschema:"minimum=-20,maximum=20"`
	Damage    int    `json:"damage,omitzero" jsonschema:"minimum=-20,maximum=40"`
	Harm      Harm   `json:"harm"`
	Parry     int    `json:"parry,omitzero" jsonschema:"minimum=-20,maximum=20"`
	// Rate limits a turn's attacks and parries; 0 sets no limit.
	Rate    int  `json:"rate,omitzero" jsonschema:"minimum=0,maximum=10"`
	Ranged  bool `json:"ranged,omitzero"`
	Long    bool `json:"long,omitzero"`
	OffHand bool `json:"offHand,omitzero"`
	// Natural is a part of the body, which cannot be knocked away.
	Natural bool        `json:"natural,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Situation is how the character is placed. It stays until the player changes it.
type Situation struct {
	Cover   Cover `json:"cover,omitzero"`
	Mounted bool  `json:"mounted,omitzero"`
	// Mastery is the Équitation at which the mount needs no roll.
	Mastery int  `json:"mastery,omitzero" jsonschema:"minimum=0,maximum=10"`
	Flying  bool `json:"flying,omitzero"`
	// Minor leaves knockdown and stun out of the blows given and taken.
	Minor bool `json:"minor,omitzero"`
}

// State is what play changes.
type State struct {
	Wounds Amounts `json:"wounds,omitzero"`
	Prone  bool    `json:"prone,omitzero"`
	// Stunned is a number of turns. Tackled becomes Turn.Shaken as the next one starts.
	Stunned int  `json:"stunned,omitzero" jsonschema:"minimum=0,maximum=6"`
	Tackled bool `json:"tackled,omitzero"`
	// Hold is the character's side of a clinch, and With the other side, if it has a sheet in the fight.
	Hold Hold           `json:"hold,omitzero"`
	With game.FighterID `json:"with,omitzero" jsonschema:"minimum=0,maximum=1073741824"`
	// Dropped names the weapons on the ground, and Active the lasting charms in effect.
	Dropped    []string `json:"dropped,omitempty"`
	Active     []string `json:"active,omitempty"`
	Unarmoured bool     `json:"unarmoured,omitzero"`
	Hurried    bool     `json:"hurried,omitzero"`
	Situation
	Turn    Turn            `json:"turn,omitzero"`
	Journal []journal.Entry `json:"journal,omitempty"`
	Unknown kept.Fields     `json:",inline"`
}

// New is a starting sheet, with the health track of the book's example.
func New() *Character {
	return &Character{Exalted: true, Quintessence: 1, Force: 2, Dexterite: 2, Vigueur: 2, Astuce: 2, Abilities: []Score{{Name: "Mêlée"}},
		Health: Levels{Zero: 1, One: 2, Two: 2, Four: 1}, Weapons: []Weapon{{Name: "Mains nues", Ability: "Bagarre", Harm: Bashing, Natural: true}}}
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
func (c *Character) Mentions() []game.Mention {
	p, abilities := &c.Play, game.Names(c.AllAbilities(), func(r Rated) string { return r.ID })
	weapons, charms := game.Names(c.Weapons, func(w Weapon) string { return w.Name }), c.known().names()
	all := slices.Concat(game.MentionEach(p.Dropped, weapons), game.MentionEach(p.Turn.Strokes, weapons), game.MentionEach(p.Active, charms), game.MentionEach(p.Turn.Charms, charms))
	for i := range c.Weapons {
		all = append(all, game.Mention{Name: &c.Weapons[i].Ability, Among: abilities})
	}
	return all
}

func of(who *game.Fighter) *Character { return who.Character.(*Character) }

// listed reports whether a name is among others, however it is typed.
func listed(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return words.Same(other, name) })
}

// Holds reports whether a weapon is in hand.
func (c *Character) Holds(w *Weapon) bool { return w.Natural || !listed(c.Play.Dropped, w.Name) }

// weapon finds a weapon by its name, or with none the first that fits.
func (c *Character) weapon(name string, fits func(*Weapon) bool) (*Weapon, game.Refusal) {
	for i := range c.Weapons {
		if w := &c.Weapons[i]; fits(w) && (name == "" || words.Same(w.Name, name)) {
			return w, nil
		}
	}
	return nil, game.Refuse(NoSuchWeapon, "", game.T("Aucune arme ne convient : vérifiez son nom, et si elle est en main ou à terre.", "No weapon fits: check its name, and whether it is in hand or on the ground."))
}
