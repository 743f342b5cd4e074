package store

import (
	"cmp"
	"errors"
	"net/url"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"

	"aube/rules/explain"
	"aube/rules/journal"
	"aube/schema"
)

// Time is a moment, in milliseconds since 1970.
type Time int64

// Now is the current moment.
func Now() Time { return Time(time.Now().UnixMilli()) }

// Some lengths of Time.
const (
	Minute Time = 60_000
	Day         = 24 * 60 * Minute
)

const (
	cardPrefix  = "card/"
	rulesPrefix = "rules/"
	prefsKey    = "prefs"
)

// An id comes from a file, so it is escaped: it cannot reach into another's keys.
func cardKey(id schema.ID) string         { return cardPrefix + url.QueryEscape(string(id)) }
func dataKey(id schema.ID) string         { return "data/" + url.QueryEscape(string(id)) + "/" }
func revisionKey(id schema.ID) string     { return dataKey(id) + "revision" }
func stepKey(id schema.ID, n int) string  { return dataKey(id) + "step/" + strconv.Itoa(n) }
func blobKey(id schema.ID, b Blob) string { return dataKey(id) + "blob/" + string(b) }
func pageKey(id schema.ID, b Blob) string { return dataKey(id) + "page/" + string(b) }
func rulesKey(id schema.ID) string        { return rulesPrefix + url.QueryEscape(string(id)) }
func versionKey(id schema.ID, at Time) string {
	return dataKey(id) + "version/" + strconv.FormatInt(int64(at), 10)
}

// Stage is how far along a character is.
type Stage string

// The stages.
const (
	Draft   Stage = "draft"
	Ready   Stage = "ready"
	Playing Stage = "playing"
)

// Card is what the library shows of a character, and where its history stands.
type Card struct {
	ID schema.ID `json:"id"`
	// Revision changes at every write.
	Revision string `json:"revision"`
	Summary
	Portrait Blob `json:"portrait,omitzero"`
	Updated  Time `json:"updated"`
	// Restored equals Updated for as long as the character is just as a backup gave it.
	Restored Time `json:"restored,omitzero"`
	// Binned is when it was deleted, or 0.
	Binned Time `json:"binned,omitzero"`
	// The undo steps run from First to Last, and the character is the one at Cursor.
	First    int    `json:"first,omitzero"`
	Cursor   int    `json:"cursor,omitzero"`
	Last     int    `json:"last,omitzero"`
	Versions []Time `json:"versions,omitempty"`
	// Damaged is set on a card that stands for a record that could not be read.
	Damaged bool `json:"-"`
}

// Of says on a card which game it is of.
type Of struct {
	// Other is absent for L'Aube des Héros.
	Other schema.Game `json:"game,omitzero"`
}

func of(id schema.Game) Of {
	if id == schema.Aube {
		return Of{}
	}
	return Of{id}
}

// Game is the card's game.
func (o Of) Game() schema.Game { return cmp.Or(o.Other, schema.Aube) }

// Summary is the part of a card that follows from the character.
type Summary struct {
	Of
	Name     string       `json:"name"`
	Campaign string       `json:"campaign,omitzero"`
	Line     explain.Text `json:"line"`
	Stage    Stage        `json:"stage"`
}

// Blob names a large, unchanging part that many steps share: a portrait, house rules, a page of journal.
type Blob string

// Snapshot is a character at one undo step. Doc has no journal: Journal stands for it.
type Snapshot struct {
	Doc      schema.Document `json:"doc"`
	Portrait Blob            `json:"portrait,omitzero"`
	Rules    Blob            `json:"rules,omitzero"`
	Journal  Journal         `json:"journal,omitzero"`
}

// encode leaves out what is stored as blobs.
func (s Snapshot) encode() string {
	s.Doc = s.Doc.WithHouse(nil)
	s.Doc.Portrait = ""
	return encode(s)
}

// Journal is the latest entries, and the way to the older ones. A page never changes once
// written, so a step costs the same however long the journal, and undo is exact.
type Journal struct {
	Count   int             `json:"count,omitzero"`
	Entries []journal.Entry `json:"entries,omitempty"`
	// Earlier names the page before these entries, which is itself a Journal.
	Earlier Blob `json:"earlier,omitzero"`
}

// Prefs are the user's preferences on this device.
type Prefs struct {
	Language string `json:"language,omitzero"`
	Paper    string `json:"paper,omitzero"`
	Sort     string `json:"sort,omitzero"`
	// Site is the public address that links use, if it is not the one that the app runs at.
	Site     string `json:"site,omitzero"`
	BackedUp Time   `json:"backedUp,omitzero"`
	// Snoozed is when the reminder to back up was last put off.
	Snoozed Time `json:"snoozed,omitzero"`
	// WarnedIOS is set once the note about iOS has been read.
	WarnedIOS bool `json:"warnedIOS,omitzero"`
}

func encode[T any](value T) string { return string(schema.Marshal(value)) }

func decode[T any](text string, into *T) error {
	if text == "" {
		return ErrMissing
	}
	if err := json.Unmarshal([]byte(text), into); err != nil {
		return errors.Join(ErrDamaged, err)
	}
	return nil
}
