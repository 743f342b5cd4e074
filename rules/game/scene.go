package game

import (
	"reflect"
	"slices"
	"strings"

	"aube/rules/dice"
	"aube/rules/journal"
	"aube/rules/kept"
)

// Order is an action, with who does it and to whom.
type Order struct {
	Action Action
	// Actor is 0 for an order about the fight itself.
	Actor   FighterID
	Targets []FighterID
	// Dice are real ones, in the order in which the action throws them. Any left over are ignored.
	Dice []int
}

// Result is what an order came to. It is done when neither Refusal nor Pending is set.
type Result struct {
	Refusal Refusal
	// Pending is the next throw, when the dice ran out before it.
	Pending *Ask
	// Dice and Entry are those used and what happened, up to the end or to Pending.
	Dice  []int
	Entry journal.Entry
	// Fight is the fight afterwards, and Touched those who had a part in it.
	Fight   *Fight
	Touched []Touch
}

// Touch is one fighter afterwards, with what their own journal should say.
type Touch struct {
	Fighter
	Entry journal.Entry
}

// Scene is an action under way. Its characters are private copies, which the rules change in place.
type Scene struct {
	Actor   *Fighter
	Targets []*Fighter

	game         *Game
	fight, was   *Fight
	given        []int
	src, dummies dice.Source
	result       Result
	// told holds the events of each fighter whose character has been copied.
	told map[FighterID][]journal.Event
}

// Do carries an order out. With no source it throws nothing itself, which shows what is pending and its odds.
func (g *Game) Do(f *Fight, o Order, src dice.Source) Result {
	next := *f
	next.Fighters = slices.Clone(f.Fighters)
	s := &Scene{game: g, fight: &next, was: f, given: o.Dice, src: src, told: map[FighterID][]journal.Event{}}
	if s.spoil(s.cast(o)); !s.halted() {
		s.spoil(o.Action.Apply(s))
	}
	if !s.halted() {
		s.conclude()
	}
	if s.result.Pending != nil {
		s.result.Touched = nil
	}
	if s.result.Refusal != nil {
		return Result{Refusal: s.result.Refusal}
	}
	return s.result
}

func (s *Scene) cast(o Order) Refusal {
	_, ofFight := o.Action.(command)
	if s.Actor = s.Take(o.Actor); s.Actor == nil && (!ofFight || o.Actor != 0) {
		return gone()
	}
	for _, id := range o.Targets {
		who := s.Take(id)
		if who == nil || who == s.Actor || slices.Contains(s.Targets, who) {
			return gone()
		}
		s.Targets = append(s.Targets, who)
	}
	if ofFight {
		return nil
	}
	refusal := Check(o.Action)
	if refusal != nil {
		refusal.Code = Malformed
	}
	return refusal
}

func gone() Refusal {
	return Refuse(Malformed, "", T("Ce combattant n'est pas, ou plus, dans la rencontre.", "This fighter is not, or no longer, in the encounter."))
}

// touch keeps what the action did to a fighter. A character that would no longer read back from its file is refused.
func (s *Scene) touch(who *Fighter) {
	events, taken := s.told[who.ID]
	if !taken {
		return
	}
	// A copy has no empty lists, so that what has nothing in it stays out of the file.
	who.Character = kept.Clone(who.Character)
	was := s.was.Fighter(who.ID)
	same := was != nil && reflect.DeepEqual(who.Character, was.Character)
	if same {
		who.Character = was.Character
	} else {
		s.spoil(Check(who.Character))
	}
	if !same || len(events) > 0 {
		s.result.Touched = append(s.result.Touched, Touch{*who, journal.Entry{Events: events}})
	}
}

func (s *Scene) conclude() {
	for i := range s.fight.Fighters {
		s.touch(&s.fight.Fighters[i])
	}
	if log := s.fight.Log; len(s.result.Entry.Events) > 0 {
		s.fight.Log = kept.Append(log[max(len(log)+1-keptEntries, 0):], s.result.Entry)
	}
	s.result.Fight = s.fight
}

// halted reports whether the action is only running on to its end, for nothing.
func (s *Scene) halted() bool { return s.result.Refusal != nil || s.result.Pending != nil }

func (s *Scene) spoil(refusal Refusal) {
	if !s.halted() {
		s.result.Refusal = refusal
	}
}

// Take gives a fighter whose character may be changed, or nil.
func (s *Scene) Take(id FighterID) *Fighter {
	who := s.fight.Fighter(id)
	if _, taken := s.told[id]; who != nil && !taken {
		who.Character, s.told[id] = kept.Clone(who.Character), nil
	}
	return who
}

// Target is the first target, or nil: away from a fight there is none.
func (s *Scene) Target() *Fighter {
	if len(s.Targets) == 0 {
		return nil
	}
	return s.Targets[0]
}

// Fight is the whole fight, to be read; Take gives a fighter to change. Its Round is 0 away from a fight.
func (s *Scene) Fight() *Fight { return s.fight }

// The kinds of event.
const (
	Rolled  journal.Kind = "rolled"
	Wounded journal.Kind = "wounded"
	Healed  journal.Kind = "healed"
	Spent   journal.Kind = "spent"
	Gained  journal.Kind = "gained"
	// Status is a condition that starts, changes or ends, and Acted anything else that someone does.
	Status journal.Kind = "status"
	Acted  journal.Kind = "acted"
	// Time is rounds, turns, rests and days.
	Time  journal.Kind = "time"
	Noted journal.Kind = "noted"
)

// Topics sorts every kind of event into one family.
func Topics() []journal.Topic {
	return []journal.Topic{
		{ID: "rolls", Name: T("Jets et actions", "Rolls and actions"), Kinds: []journal.Kind{Rolled, Acted}},
		{ID: "health", Name: T("Santé", "Health"), Kinds: []journal.Kind{Wounded, Healed, Status}},
		{ID: "time", Name: T("Temps et ressources", "Time and resources"), Kinds: []journal.Kind{Spent, Gained, Time}},
		{ID: "notes", Name: T("Notes", "Notes"), Kinds: []journal.Kind{Noted}},
	}
}

// Tell puts a fact in the journals of the actor and the targets. amount is the number in it that a script would want, or 0.
func (s *Scene) Tell(kind journal.Kind, amount int, says Text) {
	s.note(journal.Event{Kind: kind, Amount: float64(amount), Says: says})
}

func (s *Scene) note(e journal.Event) {
	if s.halted() {
		return
	}
	s.result.Entry.Events = append(s.result.Entry.Events, e)
	for _, who := range append([]*Fighter{s.Actor}, s.Targets...) {
		if who != nil {
			s.told[who.ID] = append(s.told[who.ID], e)
		}
	}
}

// Note writes the player's own words in the journal.
type Note struct {
	Text string `json:"text"`
}

// Apply implements Action.
func (a *Note) Apply(s *Scene) Refusal {
	if strings.TrimSpace(a.Text) == "" {
		return Refuse(Malformed, "", T("La note est vide.", "The note is empty."))
	}
	s.Tell(Noted, 0, Text{FR: a.Text})
	return nil
}
