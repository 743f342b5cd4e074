package play

import (
	"aube/rules/aube/book"
	"aube/rules/journal"
)

// The journal's records, under the names that these rules use.
type (
	Entry     = journal.Entry
	Event     = journal.Event
	EventKind = journal.Kind
	Throw     = journal.Throw
)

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

// Topics sorts every kind of event into one family.
var Topics = []journal.Topic{
	{ID: "rolls", Name: tr("Jets", "Rolls"), Kinds: []EventKind{Rolled, LuckMissed, LuckRerolled, LuckTurned, Tempered, Faced, Decreed}},
	{ID: "progress", Name: tr("Progrès", "Progress"), Kinds: []EventKind{Earned, LevelGained, Banked, BankingOn, BankingOff, Specialised, Overtaken, Learnt, Studied, LessonThrown, LessonFailed}},
	{ID: "health", Name: tr("Santé", "Health"), Kinds: []EventKind{Lamed, Fell, Softened, Wounded, Unharmed, Tended, Healed, Mended, Stunned, StatusGained, StatusLost, Became, Resurrected, Reincarnated}},
	{ID: "time", Name: tr("Temps et fatigue", "Time and fatigue"), Kinds: []EventKind{Spent, Recovered, TimePassed, AuraSet}},
	{ID: "gear", Name: tr("Objets et effets", "Gear and effects"), Kinds: []EventKind{ModifierAdded, ModifierEnded, ItemPlaced, ItemDropped}},
	{ID: "notes", Name: tr("Notes", "Notes"), Kinds: []EventKind{Noted}},
	{ID: "master", Name: tr("Meneur de jeu", "Game master"), Kinds: []EventKind{Overruled, CreationChanged, Fought, LeftOver}},
}

func tr(fr, en string) book.Text { return book.Text{FR: fr, EN: en} }
