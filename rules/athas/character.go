package athas

import (
	"aube/rules/game"
	"aube/rules/journal"
	"aube/rules/kept"
)

// Character is what a file holds.
type Character struct {
	Ancestries []string `json:"ancestries,omitempty" jsonschema:"maxItems=2"`
	Traits     []Trait  `json:"traits,omitempty"`
	Size       Size     `json:"size"`
	Speed      int      `json:"speed" jsonschema:"minimum=1,maximum=30"`
	ThriKreen  bool     `json:"thriKreen,omitzero"`
	Darkvision bool     `json:"darkvision,omitzero"`
	LeftHanded bool     `json:"leftHanded,omitzero"`

	Force     Score `json:"force"`
	Agility   Score `json:"agilite"`
	Intellect Score `json:"intellect"`
	Charisma  Score `json:"charisme"`

	Levels    []Level    `json:"levels,omitempty" jsonschema:"maxItems=40"`
	Aptitudes []Aptitude `json:"aptitudes,omitempty"`

	// Proficiency, ClassBoxes (those of the first level) and LaterBoxes come from the class tables.
	Proficiency int        `json:"proficiency" jsonschema:"minimum=0,maximum=20"`
	ClassBoxes  int        `json:"classBoxes" jsonschema:"minimum=0,maximum=30"`
	LaterBoxes  int        `json:"laterBoxes,omitzero" jsonschema:"minimum=0,maximum=200"`
	Skills      []Training `json:"skills,omitempty"`

	Stamina        int      `json:"stamina" jsonschema:"minimum=0,maximum=99"`
	Initiative     int      `json:"initiative,omitzero" jsonschema:"minimum=-20,maximum=40"`
	Evasion        int      `json:"evasion" jsonschema:"minimum=0,maximum=60"`
	Mental         int      `json:"mental" jsonschema:"minimum=0,maximum=60"`
	MentalTraining int      `json:"mentalTraining,omitzero" jsonschema:"minimum=0,maximum=40"`
	Weapons        []Weapon `json:"weapons,omitempty"`
	Armour         Armour   `json:"armour,omitzero"`
	Shield         int      `json:"shield,omitzero" jsonschema:"minimum=0,maximum=10"`
	Pavise         bool     `json:"pavise,omitzero"`
	MountDefence   int      `json:"mountDefence,omitzero" jsonschema:"minimum=0,maximum=60"`
	WarMount       bool     `json:"warMount,omitzero"`

	Casting       int     `json:"casting,omitzero" jsonschema:"minimum=-20,maximum=40"`
	Concentration int     `json:"concentration,omitzero" jsonschema:"minimum=-20,maximum=40"`
	Defiler       bool    `json:"defiler,omitzero"`
	NoFocus       bool    `json:"noFocus,omitzero"`
	Element       Element `json:"element,omitzero"`
	Spells        []Spell `json:"spells,omitempty"`

	// Major is the discipline chosen at the first level, and Mastered any others.
	Major    Characteristic `json:"major,omitzero"`
	Mastered []Discipline   `json:"mastered,omitempty"`
	ExtraPFP int            `json:"extraPFP,omitzero" jsonschema:"minimum=0,maximum=999"`
	Powers   []Power        `json:"powers,omitempty"`

	Lifestyle Lifestyle `json:"lifestyle,omitzero"`
	Role      Role      `json:"role"`
	// Points is the PA of a second role.
	Points          int `json:"points,omitzero" jsonschema:"minimum=0,maximum=4"`
	Legendary       int `json:"legendary,omitzero" jsonschema:"minimum=0,maximum=9"`
	Regeneration    int `json:"regeneration,omitzero" jsonschema:"minimum=0,maximum=99"`
	MagicResistance int `json:"magicResistance,omitzero" jsonschema:"minimum=0,maximum=100"`
	PsiResistance   int `json:"psiResistance,omitzero" jsonschema:"minimum=0,maximum=100"`
	// Repeat is the disadvantages for each earlier attack of the round. DeathsDoor takes the book's other rule of death.
	Repeat     int  `json:"repeat" jsonschema:"minimum=0,maximum=3"`
	DeathsDoor bool `json:"deathsDoor,omitzero"`

	Play    State       `json:"play,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Score is one characteristic. Base and Max come before traits and progressions; Save adds to its saving throw.
type Score struct {
	Base     int         `json:"base" jsonschema:"minimum=1,maximum=40"`
	Max      int         `json:"max" jsonschema:"minimum=1,maximum=40"`
	Modifier int         `json:"modifier" jsonschema:"minimum=-10,maximum=20"`
	Save     int         `json:"save,omitzero" jsonschema:"minimum=-20,maximum=20"`
	Unknown  kept.Fields `json:",inline"`
}

// Trait is one pick from an ancestry's list. It may change a characteristic, or give a natural weapon.
type Trait struct {
	Name     string         `json:"name"`
	Ancestry string         `json:"ancestry,omitzero"`
	Cost     int            `json:"cost" jsonschema:"minimum=-9,maximum=9"`
	Changes  Characteristic `json:"changes,omitzero"`
	By       int            `json:"by,omitzero" jsonschema:"minimum=-9,maximum=9"`
	Weapon   string         `json:"weapon,omitzero"`
	// Stacks is set for any other effect that is a number, which may be taken again.
	Stacks  bool        `json:"stacks,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Level is one level in a class.
type Level struct {
	Class        Class         `json:"class"`
	Progressions []Progression `json:"progressions,omitempty" jsonschema:"maxItems=12"`
	Unknown      kept.Fields   `json:",inline"`
}

// Aptitude is one of a list that the book lacks. Rule is set for those whose effect it does give.
type Aptitude struct {
	Name string `json:"name"`
	Rule Feat   `json:"rule,omitzero"`
	// Needs is another aptitude. Level is asked in Class if there is one, and otherwise overall.
	Needs   string      `json:"needs,omitzero"`
	Class   Class       `json:"class,omitzero"`
	Level   int         `json:"level,omitzero" jsonschema:"minimum=0,maximum=40"`
	Effect  string      `json:"effect,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Called is the aptitude's name, or else its rule's.
func (a *Aptitude) Called() game.Text {
	if a.Name == "" && a.Rule != "" {
		return game.NameOf(a.Rule)
	}
	return game.Called(a.Name)
}

// State is what play changes.
type State struct {
	Health   Health   `json:"health,omitzero"`
	Spent    Spent    `json:"spent,omitzero"`
	Statuses []Status `json:"statuses,omitempty"`
	// Held names the spells and powers being kept up, Cantrips the spells of 0 Mana cast in this encounter, and Unloaded weapons.
	Held     []string `json:"held,omitempty"`
	Cantrips []string `json:"cantrips,omitempty"`
	Unloaded []string `json:"unloaded,omitempty"`

	// Fighting is set while rounds, and so PA, are counted.
	Fighting bool  `json:"fighting,omitzero"`
	Turn     Turn  `json:"turn,omitzero"`
	Today    Today `json:"today,omitzero"`
	// Blow, Hit and Missed are what has just happened, and can still be changed at a price.
	Blow   *Blow   `json:"blow,omitzero"`
	Hit    *Hit    `json:"hit,omitzero"`
	Missed *Missed `json:"missed,omitzero"`

	Excitement int `json:"excitement,omitzero" jsonschema:"minimum=0"`
	// Rush is the minutes of exhaustion that excitement has run up, and Spiral the counterspells won in a row.
	Rush      int `json:"rush,omitzero" jsonschema:"minimum=0"`
	Spiral    int `json:"spiral,omitzero" jsonschema:"minimum=0"`
	Disfavour int `json:"disfavour,omitzero" jsonschema:"minimum=0"`
	// Worn and Sick are the PV that a journey and the day's illness take off the maximum.
	Worn int `json:"worn,omitzero" jsonschema:"minimum=0"`
	Sick int `json:"sick,omitzero" jsonschema:"minimum=0"`
	// Water is the litres carried, Thirst those owed, and Parched the levels of exhaustion that come of it.
	Water   int `json:"water,omitzero" jsonschema:"minimum=0"`
	Thirst  int `json:"thirst,omitzero" jsonschema:"minimum=0"`
	Parched int `json:"parched,omitzero" jsonschema:"minimum=0"`

	PC         int         `json:"pc,omitzero" jsonschema:"minimum=0"`
	PO         int         `json:"po,omitzero" jsonschema:"minimum=0"`
	Popularity int         `json:"popularity,omitzero"`
	Reputation int         `json:"reputation,omitzero"`
	Supplies   []Supply    `json:"supplies,omitempty"`
	Wands      []Wand      `json:"wands,omitempty"`
	Companions []Companion `json:"companions,omitempty" jsonschema:"maxItems=20"`

	Journal []journal.Entry `json:"journal,omitempty"`
	Unknown kept.Fields     `json:",inline"`
}

// Today is what can be done once a day, and has been.
type Today struct {
	Slept    bool        `json:"slept,omitzero"`
	Treated  bool        `json:"treated,omitzero"`
	Searched bool        `json:"searched,omitzero"`
	Watered  bool        `json:"watered,omitzero"`
	Unknown  kept.Fields `json:",inline"`
}

// New is a starting sheet, with the plainest numbers.
func New() *Character {
	plain := Score{Base: 10, Max: 18}
	return &Character{
		Ancestries: []string{"Humain"}, Size: Medium, Speed: 5, Force: plain, Agility: plain, Intellect: plain, Charisma: plain,
		Levels: []Level{{Class: Warrior}}, Proficiency: 2, ClassBoxes: 2, Stamina: 2, Evasion: 10, Mental: 10, Role: Lead, Repeat: 1,
		Weapons: []Weapon{{Name: "Mains nues", Kind: Unarmed, Count: 1, Die: "d4", Harm: Blunt}},
	}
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
