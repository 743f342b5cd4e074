// Package schema is the files of Aube: their shape, how they are read and written, and their limits.
//
// Start at Document and Read. Every way in (a file, a backup, one of our PDFs, a
// link) ends in the same decoder, and every failure is an *Error that names its cause.
package schema

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/game"
	"aube/rules/kept"
)

//go:generate go run ../app/cmd/schemas

// Format is the version of the files that this release writes, and the newest that it reads.
const Format = 1

// ID tells one character from another, on every device.
type ID string

// Document is a character file.
type Document struct {
	Schema   string `json:"$schema,omitzero"`
	Format   int    `json:"format"`
	Game     Game   `json:"game"`
	ID       ID     `json:"id,omitzero"`
	Name     string `json:"name"`
	Campaign string `json:"campaign,omitzero"`
	Notes    string `json:"notes,omitzero"`
	// FormerLife is the character that this one is the reincarnation of.
	FormerLife ID `json:"formerLife,omitzero"`
	// Character is an aube.Character, or the game.Playable of another game.
	Character game.Character `json:"character"`
	Portrait  Portrait       `json:"portrait,omitzero"`
	Unknown   kept.Fields    `json:",inline"`
}

// New puts a character in its envelope.
func New(name string, c game.Character) Document {
	return Document{Format: Format, Game: c.Game(), Name: name, Character: c}
}

// Aube is the character of a document that is known to be of L'Aube des Héros.
func (d Document) Aube() aube.Character { return d.Character.(aube.Character) }

// Playable is the character if it is of another game, and otherwise nil.
func (d Document) Playable() game.Playable {
	c, _ := d.Character.(game.Playable)
	return c
}

// House gives the house rules that the character carries, if any.
func (d Document) House() *book.House {
	c, _ := d.Character.(aube.Character)
	return c.Rules
}

// WithHouse gives a character of L'Aube des Héros these house rules, and leaves any other as it is.
func (d Document) WithHouse(rules *book.House) Document {
	if c, ok := d.Character.(aube.Character); ok {
		c.Rules = rules
		d.Character = c
	}
	return d
}

// WithoutJournal is the document as a PDF carries it.
func (d Document) WithoutJournal() Document {
	d.Character = d.Character.Journaled(nil)
	return d
}

// Light is the document as a link carries it: no journal and no portrait.
func (d Document) Light() Document {
	d.Portrait = ""
	return d.WithoutJournal()
}

// Kind tells the other files from a character's, which has none.
type Kind string

// The other kinds of file.
const (
	KindBackup Kind = "backup"
	KindRules  Kind = "rules"
	KindReport Kind = "report"
)

// Backup is a whole library in one file.
type Backup struct {
	Schema     string     `json:"$schema,omitzero"`
	Format     int        `json:"format"`
	Kind       Kind       `json:"kind"`
	Characters []Document `json:"characters"`
	// Bin holds the deleted characters that have not been erased yet.
	Bin        []Document  `json:"bin,omitempty"`
	Rules      []RuleSet   `json:"ruleSets,omitempty"`
	Encounters []Encounter `json:"encounters,omitempty"`
	// Report is set when what was read is a fight's report, which no backup holds.
	Report  *Report     `json:"-"`
	Unknown kept.Fields `json:",inline"`
}

// RuleSet is a file of house rules.
type RuleSet struct {
	Schema  string      `json:"$schema,omitzero"`
	Format  int         `json:"format"`
	Kind    Kind        `json:"kind"`
	Game    Game        `json:"game"`
	ID      ID          `json:"id,omitzero"`
	Rules   book.House  `json:"rules"`
	Unknown kept.Fields `json:",inline"`
}

// NewRuleSet puts house rules in their envelope.
func NewRuleSet(id ID, h book.House) RuleSet {
	return RuleSet{Format: Format, Kind: KindRules, Game: Aube, ID: id, Rules: h}
}

// NewBackup starts an empty backup.
func NewBackup() Backup { return Backup{Format: Format, Kind: KindBackup} }

// File is anything that is written on its own.
type File interface {
	Document | RuleSet | Backup | Report
}

// Write gives a file as people keep it: indented, and the same bytes for the same content.
func Write[F File](f F) []byte { return append(Marshal(f, jsontext.WithIndent("  ")), '\n') }

// Marshal gives one of the project's own values as compact JSON. These types
// cannot fail to encode: broken UTF-8, the only risk, is replaced.
func Marshal[T any](value T, options ...json.Options) []byte {
	data, err := json.Marshal(&value, json.Deterministic(true), jsontext.AllowInvalidUTF8(true), json.JoinOptions(options...))
	if err != nil {
		panic(err)
	}
	return data
}
