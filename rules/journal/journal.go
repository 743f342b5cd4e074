// Package journal is what happened in play, as every game records it. An entry carries the
// names and numbers of the day, so that later changes to the rules leave it as it was.
package journal

import (
	"slices"

	"aube/rules/explain"
	"aube/rules/kept"
)

// Entry is what one action brought about.
type Entry struct {
	// At is the game's clock once the action was over, in seconds; 0 in a game that keeps none.
	At      int64       `json:"at"`
	Events  []Event     `json:"events"`
	Unknown kept.Fields `json:",inline"`
}

// Kind names a kind of event.
type Kind string

// Event is one fact, and makes one sentence.
type Event struct {
	Kind    Kind         `json:"kind"`
	Subject explain.Text `json:"subject,omitzero"`
	Detail  explain.Text `json:"detail,omitzero"`
	Amount  float64      `json:"amount,omitzero"`
	Total   float64      `json:"total,omitzero"`
	// Says is the sentence, where the game words it itself. Otherwise package lang does, from the rest.
	Says    explain.Text `json:"says,omitzero"`
	Throw   *Throw       `json:"throw,omitzero"`
	Roll    *Roll        `json:"roll,omitzero"`
	Unknown kept.Fields  `json:",inline"`
}

// Outcome is how a throw went.
type Outcome string

// The outcomes. A game's finer degrees each fall under one of them.
const (
	CriticalSuccess Outcome = "critical-success"
	Success         Outcome = "success"
	Failure         Outcome = "failure"
	CriticalFailure Outcome = "critical-failure"
)

// Succeeded reports whether the action worked.
func (o Outcome) Succeeded() bool { return o == Success || o == CriticalSuccess }

// Mirror is the same throw as the opponent lives it.
func (o Outcome) Mirror() Outcome {
	order := [...]Outcome{CriticalSuccess, Success, Failure, CriticalFailure}
	return order[len(order)-1-slices.Index(order[:], o)]
}

// Role is the thrower's side in an opposed throw.
type Role string

// Throw is a d100 thrown under a chance, as L'Aube des Héros does it.
type Throw struct {
	Score      int  `json:"score"`
	Difficulty int  `json:"difficulty"`
	Chance     int  `json:"chance"`
	Opposed    Role `json:"opposed,omitzero"`
	Training   bool `json:"training,omitzero"`
	Die        int  `json:"die"`
	// LuckDie is there when a luck trait was tested, and RerollDie when it gave a new throw.
	LuckDie   int         `json:"luckDie,omitzero"`
	RerollDie int         `json:"rerollDie,omitzero"`
	Outcome   Outcome     `json:"outcome"`
	Progress  int         `json:"progress"`
	Unknown   kept.Fields `json:",inline"`
}

// Final is the die that counted.
func (t *Throw) Final() int {
	if t.RerollDie > 0 {
		return t.RerollDie
	}
	return t.Die
}

// Roll is any other dice, and what they came to.
type Roll struct {
	Dice  []int `json:"dice"`
	Total int   `json:"total"`
	// Chance is that of a success, in percent. It and Outcome are absent where nothing can succeed or fail, as for damage.
	Chance  *float64    `json:"chance,omitzero"`
	Outcome Outcome     `json:"outcome,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Throw returns the entry's d100, or nil.
func (e *Entry) Throw() *Throw {
	for _, ev := range e.Events {
		if ev.Throw != nil {
			return ev.Throw
		}
	}
	return nil
}

// Roll returns the entry's first other roll, or nil.
func (e *Entry) Roll() *Roll {
	for _, ev := range e.Events {
		if ev.Roll != nil {
			return ev.Roll
		}
	}
	return nil
}

// TopicID names a filter of the journal.
type TopicID string

// Topic is a family of events.
type Topic struct {
	ID    TopicID
	Name  explain.Text
	Kinds []Kind
}

// About reports whether any event of the entry belongs to the topic.
func (e *Entry) About(t *Topic) bool {
	return slices.ContainsFunc(e.Events, func(ev Event) bool { return slices.Contains(t.Kinds, ev.Kind) })
}
