package play

import (
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/sheet"
	"aube/rules/journal"
)

// Verb says what an action does.
type Verb string

// The actions. docs/command-line.md gives the fields of each.
const (
	DoRoll           Verb = "roll"
	DoFall           Verb = "fall"
	DoWound          Verb = "wound"
	DoTend           Verb = "tend"
	DoHeal           Verb = "heal"
	DoPassTime       Verb = "pass-time"
	DoSpend          Verb = "spend"
	DoExert          Verb = "exert"
	DoRecover        Verb = "recover"
	DoBank           Verb = "bank"
	DoSpecialise     Verb = "specialise"
	DoLearn          Verb = "learn"
	DoLesson         Verb = "lesson"
	DoStatus         Verb = "status"
	DoModifier       Verb = "modifier"
	DoRemoveModifier Verb = "remove-modifier"
	DoGear           Verb = "gear"
	DoFavourite      Verb = "favourite"
	DoNote           Verb = "note"
	DoAura           Verb = "aura"
	DoBecome         Verb = "become"
	DoResurrect      Verb = "resurrect"
	DoReincarnate    Verb = "reincarnate"
	DoOverrule       Verb = "overrule"
)

// Role is a character's side in an opposed roll.
type Role = journal.Role

// The attacker throws the die; the defender reads it the other way round.
const (
	Attacker Role = "attacker"
	Defender Role = "defender"
)

// Activity is how time is spent.
type Activity string

// Resting and Active both include normal nights.
const (
	Resting  Activity = "rest"
	Active   Activity = "active"
	Sleeping Activity = "sleep"
	Awake    Activity = "awake"
)

// Posture refines time spent awake.
type Posture string

// The postures; idle is the default.
const (
	Seated Posture = "seated"
	Idle   Posture = "idle"
	Busy   Posture = "busy"
)

// Action is one thing done at the table. The screen and the command line send the same values.
type Action struct {
	Do Verb `json:"do"`
	sheet.Test

	// Difficulty is the opponent's action score in an opposed roll, and OpponentSkill their bare skill.
	Difficulty    *int `json:"difficulty,omitzero"`
	Opposed       Role `json:"opposed,omitzero"`
	OpponentSkill *int `json:"opponentSkill,omitzero"`
	Training      bool `json:"training,omitzero"`
	// The dice are thrown unless given.
	Die       *int `json:"die,omitzero"`
	LuckDie   *int `json:"luckDie,omitzero"`
	RerollDie *int `json:"rerollDie,omitzero"`

	On     book.Side       `json:"on,omitzero"`
	Kind   book.DamageKind `json:"kind,omitzero"`
	Hits   int             `json:"hits,omitzero"`
	Blow   bool            `json:"blow,omitzero"`
	Divine bool            `json:"divine,omitzero"`
	Metres int             `json:"metres,omitzero"`

	Hours    float64  `json:"hours,omitzero"`
	UA       int      `json:"ua,omitzero"`
	Activity Activity `json:"activity,omitzero"`
	Posture  Posture  `json:"posture,omitzero"`

	Gauge  book.GaugeID  `json:"gauge,omitzero"`
	Points float64       `json:"points,omitzero"`
	Effort book.EffortID `json:"effort,omitzero"`

	// Name and Penalty describe an additional skill of the player's own; Name also names a modifier.
	Name    string `json:"name,omitzero"`
	Penalty int    `json:"penalty,omitzero"`
	// MasterModifier is the teacher's own modifier in what is taught.
	MasterModifier  int `json:"masterModifier,omitzero"`
	MasterIntellect int `json:"masterIntellect,omitzero"`
	// Text is a note's words, or the title of the writing that a lesson is taken from.
	Text string `json:"text,omitzero"`

	Enabled *bool         `json:"enabled,omitzero"`
	Status  book.StatusID `json:"status,omitzero"`
	Amount  int           `json:"amount,omitzero"`
	Gear    *gear.Gear    `json:"gear,omitzero"`
	Aura    book.AuraID   `json:"aura,omitzero"`
	Form    book.Form     `json:"form,omitzero"`

	What  Figure `json:"what,omitzero"`
	Value *int   `json:"value,omitzero"`
}

// enabled reads a switch that is on unless said otherwise.
func (a *Action) enabled() bool { return a.Enabled == nil || *a.Enabled }

// The limits of an action's numbers, far above what a table needs.
const (
	MaxHits   = 1000
	MaxHours  = 87600
	MaxPoints = 1_000_000
	MaxLevel  = 1000
)
