package np

import (
	"aube/rules/game"
	"aube/rules/journal"
	"aube/rules/kept"
)

// Character is what a file holds. All of it is entered, except Play. Every number is an NP.
type Character struct {
	Force   int `json:"force" jsonschema:"minimum=0,maximum=99"`
	Agility int `json:"agility" jsonschema:"minimum=0,maximum=99"`
	Speed   int `json:"speed" jsonschema:"minimum=0,maximum=99"`
	Vigour  int `json:"vigour" jsonschema:"minimum=0,maximum=99"`
	Will    int `json:"will" jsonschema:"minimum=0,maximum=99"`
	Senses  int `json:"senses" jsonschema:"minimum=0,maximum=99"`

	Skills  []Talent `json:"skills,omitempty"`
	Powers  []Talent `json:"powers,omitempty"`
	Weapons []Gear   `json:"weapons,omitempty"`
	Armours []Gear   `json:"armours,omitempty"`
	Attacks []Move   `json:"attacks,omitempty"`
	// Scale is the table's own way from an NP to a roll.
	Scale []Rung `json:"scale,omitempty"`

	Play    State       `json:"play,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Talent is a skill or a power, with the rolls in which it can stand for a characteristic.
type Talent struct {
	Name string `json:"name"`
	NP   int    `json:"np" jsonschema:"minimum=0,maximum=99"`
	// Moves serves the initiative and the dodge of an area; Dodges, for a power only, any other dodge of the body.
	Moves   bool `json:"moves,omitzero"`
	Dodges  bool `json:"dodges,omitzero"`
	Resists bool `json:"resists,omitzero"`
	// Heals makes a skill keep the dying alive, and a power shorten recovery.
	Heals   bool        `json:"heals,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Gear is a weapon or an armour.
type Gear struct {
	Name    string      `json:"name"`
	NP      int         `json:"np" jsonschema:"minimum=0,maximum=99"`
	Unknown kept.Fields `json:",inline"`
}

// Move is one way to attack.
type Move struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// With names the skill or the power of the attack roll, and Damage that or the weapon of the damage roll.
	// Left empty, each is the characteristic of the kind.
	With    string      `json:"with,omitzero"`
	Damage  string      `json:"damage,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Kind says how an attack reaches its target, and so what it is rolled and resisted with.
type Kind string

// The kinds of attack.
const (
	Melee  Kind = "corps-a-corps"
	Ranged Kind = "distance"
	Area   Kind = "aire"
	Mental Kind = "mental"
)

// Choices implements game.Closed.
func (Kind) Choices() []game.Choice {
	return []game.Choice{
		game.Named(Melee, game.T("Corps à corps", "Melee")), game.Named(Ranged, game.T("À distance", "Ranged")),
		game.Named(Area, game.T("Aire d'effet", "Area")), game.Named(Mental, game.T("Combat mental", "Mental")),
	}
}

// Rung is the dice of one NP, such as 2d6+1.
type Rung struct {
	NP      int         `json:"np" jsonschema:"minimum=-99,maximum=199"`
	Dice    string      `json:"dice"`
	Unknown kept.Fields `json:",inline"`
}

// State is what play changes.
type State struct {
	Wounds []Wound `json:"wounds,omitempty"`
	Stun   Stun    `json:"stun,omitzero"`
	// Stunned counts the rounds that have started since the blow.
	Stunned int `json:"stunned,omitzero" jsonschema:"minimum=0,maximum=9999"`
	// Stable is one who is dying, and kept alive.
	Stable bool `json:"stable,omitzero"`
	Dead   bool `json:"dead,omitzero"`
	// Surprised lasts to the end of the round in which it has cost the initiative, which Round.Late records.
	Surprised bool            `json:"surprised,omitzero"`
	Round     Round           `json:"round,omitzero"`
	Journal   []journal.Entry `json:"journal,omitempty"`
	Unknown   kept.Fields     `json:",inline"`
}

// Round is what lasts no longer than one.
type Round struct {
	// Second is the action that a critical initiative adds, and Spent counts those used.
	Second  bool `json:"second,omitzero"`
	Spent   int  `json:"spent,omitzero" jsonschema:"minimum=0,maximum=2"`
	Late    bool `json:"late,omitzero"`
	Fleeing bool `json:"fleeing,omitzero"`
	// Counter is the right to strike back at Foe, who is 0 if they have no sheet here.
	Counter bool           `json:"counter,omitzero"`
	Foe     game.FighterID `json:"foe,omitzero" jsonschema:"minimum=0,maximum=1073741824"`
	Unknown kept.Fields    `json:",inline"`
}

// Wound is one that has not healed yet.
type Wound struct {
	Mental   bool `json:"mental,omitzero"`
	Critical bool `json:"critical,omitzero"`
	// Loss is the NP of Vigueur, or of Volonté, that it still takes away.
	Loss int `json:"loss" jsonschema:"minimum=1,maximum=999"`
	// Mended is the half hours of healing done towards the next NP.
	Mended int `json:"mended,omitzero" jsonschema:"minimum=0,maximum=335"`
	// Simultaneous is a wound dealt at the victim's own initiative, which does not weigh on the action that they take at that moment.
	Simultaneous bool        `json:"simultaneous,omitzero"`
	Unknown      kept.Fields `json:",inline"`
}

// Stun is how long a critical wound has left a character unconscious.
type Stun string

// The book gives neither a number of rounds.
const (
	Brief Stun = "plusieurs-tours"
	Long  Stun = "longtemps"
)

// Choices implements game.Closed.
func (Stun) Choices() []game.Choice {
	return []game.Choice{
		game.Named(Brief, game.T("Sans connaissance pour plusieurs rounds", "Unconscious for several rounds")),
		game.Named(Long, game.T("Sans connaissance pour longtemps", "Unconscious for a long time")),
	}
}

// New is a starting sheet, with the plainest numbers and no dice.
func New() *Character {
	return &Character{Force: Ordinary, Agility: Ordinary, Speed: Ordinary, Vigour: Ordinary, Will: Ordinary, Senses: Ordinary, Attacks: []Move{{Name: "Mains nues", Kind: Melee}}}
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
	id := func(s Score) string { return s.ID }
	talents, harms := game.Names(c.Talents(), id), game.Names(c.Harms(), id)
	for i := range c.Attacks {
		all = append(all, game.Mention{Name: &c.Attacks[i].With, Among: talents}, game.Mention{Name: &c.Attacks[i].Damage, Among: harms})
	}
	return all
}

func of(who *game.Fighter) *Character { return who.Character.(*Character) }
