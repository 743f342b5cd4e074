package play

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/kept"
)

// Entry is what one action brought about. It carries the names and numbers of
// the day, so that later changes to the rules leave it as it was.
type Entry struct {
	// At is the clock once the action was over.
	At      int64       `json:"at"`
	Events  []Event     `json:"events"`
	Unknown kept.Fields `json:",inline"`
}

// Event is one fact, which package lang makes into one sentence.
type Event struct {
	Kind    EventKind   `json:"kind"`
	Subject book.Text   `json:"subject,omitzero"`
	Detail  book.Text   `json:"detail,omitzero"`
	Amount  float64     `json:"amount,omitzero"`
	Total   float64     `json:"total,omitzero"`
	Throw   *Throw      `json:"throw,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Throw is a roll as it happened.
type Throw struct {
	Score      int  `json:"score"`
	Difficulty int  `json:"difficulty"`
	Chance     int  `json:"chance"`
	Opposed    Role `json:"opposed,omitzero"`
	Training   bool `json:"training,omitzero"`
	Die        int  `json:"die"`
	// LuckDie is there when a luck trait was tested, and RerollDie when it gave a new throw.
	LuckDie   int          `json:"luckDie,omitzero"`
	RerollDie int          `json:"rerollDie,omitzero"`
	Outcome   book.Outcome `json:"outcome"`
	Progress  int          `json:"progress"`
	Unknown   kept.Fields  `json:",inline"`
}

// Throw returns the entry's roll, or nil.
func (e *Entry) Throw() *Throw {
	for _, ev := range e.Events {
		if ev.Throw != nil {
			return ev.Throw
		}
	}
	return nil
}

// EventKind names a kind of event.
type EventKind string

// The events.
const (
	Rolled          EventKind = "rolled"
	LuckMissed      EventKind = "luck-missed"
	LuckRerolled    EventKind = "luck-rerolled"
	LuckTurned      EventKind = "luck-turned"
	Tempered        EventKind = "tempered"
	LevelGained     EventKind = "level-gained"
	Banked          EventKind = "banked"
	BankingOn       EventKind = "banking-on"
	BankingOff      EventKind = "banking-off"
	Specialised     EventKind = "specialised"
	Overtaken       EventKind = "overtaken"
	Learnt          EventKind = "learnt"
	Studied         EventKind = "studied"
	LessonThrown    EventKind = "lesson-thrown"
	LessonFailed    EventKind = "lesson-failed"
	Fell            EventKind = "fell"
	Softened        EventKind = "softened"
	Wounded         EventKind = "wounded"
	Unharmed        EventKind = "unharmed"
	Tended          EventKind = "tended"
	Healed          EventKind = "healed"
	Mended          EventKind = "mended"
	Stunned         EventKind = "stunned"
	StatusGained    EventKind = "status-gained"
	StatusLost      EventKind = "status-lost"
	Spent           EventKind = "spent"
	Recovered       EventKind = "recovered"
	TimePassed      EventKind = "time-passed"
	ModifierAdded   EventKind = "modifier-added"
	ModifierEnded   EventKind = "modifier-ended"
	ItemPlaced      EventKind = "item-placed"
	ItemDropped     EventKind = "item-dropped"
	Noted           EventKind = "noted"
	AuraSet         EventKind = "aura-set"
	Became          EventKind = "became"
	Resurrected     EventKind = "resurrected"
	Reincarnated    EventKind = "reincarnated"
	Overruled       EventKind = "overruled"
	CreationChanged EventKind = "creation-changed"
)

// TopicID names a filter of the journal.
type TopicID string

// Topic is a family of events.
type Topic struct {
	ID    TopicID
	Name  book.Text
	Kinds []EventKind
}

// Topics sorts every kind of event into one family.
var Topics = []Topic{
	{"rolls", tr("Jets", "Rolls"), []EventKind{Rolled, LuckMissed, LuckRerolled, LuckTurned, Tempered, Faced, Decreed}},
	{"progress", tr("Progrès", "Progress"), []EventKind{Earned, LevelGained, Banked, BankingOn, BankingOff, Specialised, Overtaken, Learnt, Studied, LessonThrown, LessonFailed}},
	{"health", tr("Santé", "Health"), []EventKind{Lamed, Fell, Softened, Wounded, Unharmed, Tended, Healed, Mended, Stunned, StatusGained, StatusLost, Became, Resurrected, Reincarnated}},
	{"time", tr("Temps et fatigue", "Time and fatigue"), []EventKind{Spent, Recovered, TimePassed, AuraSet}},
	{"gear", tr("Objets et effets", "Gear and effects"), []EventKind{ModifierAdded, ModifierEnded, ItemPlaced, ItemDropped}},
	{"notes", tr("Notes", "Notes"), []EventKind{Noted}},
	{"master", tr("Meneur de jeu", "Game master"), []EventKind{Overruled, CreationChanged, Fought, LeftOver}},
}

// About reports whether any event of the entry belongs to the topic.
func (e *Entry) About(t *Topic) bool {
	return slices.ContainsFunc(e.Events, func(ev Event) bool { return slices.Contains(t.Kinds, ev.Kind) })
}

func tr(fr, en string) book.Text { return book.Text{FR: fr, EN: en} }
