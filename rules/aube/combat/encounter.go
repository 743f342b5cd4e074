// Package combat runs a fight on the clock of action units (UA).
//
// Start at Encounter, the value that is saved, and Encounter.Derive, which gives a
// Fight. A screen loops on three calls: Fight.Need says what has to be decided;
// Fight.Options or Fight.Defences lists the choices, each with its numbers or the
// reason why not; Fight.Apply takes an Order and returns the next Fight, with
// what happened. Undo is keeping the former Fight.
//
// Fight.Timeline, Fight.Cards, Fight.Chase and Fight.Simulate only look. Report
// carries a fight's consequences to another copy of a character.
package combat

import (
	"slices"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/play"
	"aube/rules/explain"
	"aube/rules/kept"
)

// Encounter is a table of fighters, and their fight once it has started.
type Encounter struct {
	// Clock is the current UA, from 1; it is 0 when no fight is on.
	Clock    int       `json:"clock,omitzero"`
	Fighters []Fighter `json:"fighters,omitempty"`
	// LastID is the last id given, which no later fighter gets again.
	LastID ID    `json:"lastId,omitzero"`
	Scene  Scene `json:"scene,omitzero"`
	// Log holds the last LogLength records, oldest first. The rules never read it.
	Log     []Record    `json:"log,omitempty"`
	Unknown kept.Fields `json:",inline"`
}

// Scene is where the fight takes place.
type Scene struct {
	// Cramped leaves no room for an ordinary dodge.
	Cramped bool `json:"cramped,omitzero"`
	// Veil is the realm where souls fight with Sociabilité.
	Veil    bool        `json:"veil,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// The limits of an encounter, far above what a table needs.
const (
	LogLength   = 60
	MaxFighters = 500
	MaxUA       = 1000
	MaxClock    = 1_000_000
	MaxMetres   = 1_000_000
)

// ID tells the fighters of an encounter apart; 0 is nobody.
type ID int

// Team is a side of the fight. Any name will do.
type Team string

// The two usual sides.
const (
	Heroes Team = "heroes"
	Foes   Team = "foes"
)

// Fighter is anyone at the table.
type Fighter struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
	Side Team   `json:"side"`
	// Library is the id of the saved character that the fighter stands for, if any.
	Library string `json:"library,omitzero"`
	// Estimate marks numbers that are ours and not the rulebook's.
	Estimate  bool           `json:"estimate,omitzero"`
	Character aube.Character `json:"character"`
	// Permeable opens a living mind to spirits.
	Permeable bool `json:"permeable,omitzero"`
	// Position is in metres, along one line.
	Position float64 `json:"position,omitzero"`

	Stance Stance `json:"stance,omitzero"`
	// Before is the fighter as this UA began, kept once a blow has changed anything:
	// the other blows of the same UA read it.
	Before *Snapshot `json:"before,omitzero"`
	Last   *Action   `json:"last,omitzero"`
	// Lag is the UA that Character has yet to live through; it catches up when that matters.
	Lag int `json:"lag,omitzero"`
	// Changes is what has happened to a library character since the last of its Handed reports.
	Changes []play.Change `json:"changes,omitempty"`
	Handed  int           `json:"handed,omitzero"`
	Unknown kept.Fields   `json:",inline"`
}

// Snapshot is a fighter at one moment.
type Snapshot struct {
	Character aube.Character `json:"character"`
	Stance    Stance         `json:"stance,omitzero"`
	Unknown   kept.Fields    `json:",inline"`
}

// Stance is all that ends with the fight.
type Stance struct {
	// Enters is the first UA at which the fighter can declare. Until then, a Surprised one cannot defend either.
	Enters    int   `json:"enters,omitzero"`
	Surprised bool  `json:"surprised,omitzero"`
	Plan      *Plan `json:"plan,omitzero"`
	// Busy is the UA up to which defending or getting up takes all the fighter's time.
	Busy  int   `json:"busy,omitzero"`
	Guard Guard `json:"guard,omitzero"`
	// Penalties follow a missed assault.
	Penalties []Penalty `json:"penalties,omitempty"`
	// Crippled is taken off Dextérité, Edge added to the next attack and Poise to defences.
	Crippled int `json:"crippled,omitzero"`
	Edge     int `json:"edge,omitzero"`
	Poise    int `json:"poise,omitzero"`
	// Grip is the fighter's hold on Holding, and Bound the fighter that weapons are locked with.
	Grip    Grip `json:"grip,omitzero"`
	Holding ID   `json:"holding,omitzero"`
	Bound   ID   `json:"bound,omitzero"`
	// Momentum counts the gaits above a walk; it is negative toward lower positions.
	Momentum int         `json:"momentum,omitzero"`
	Unknown  kept.Fields `json:",inline"`
}

// Plan is an action under way.
type Plan struct {
	Action   Action    `json:"action"`
	Name     book.Text `json:"name"`
	Declared int       `json:"declared"`
	Lands    int       `json:"lands"`
	// Finishing is set when the target was already down, so that its being down is no news.
	Finishing bool `json:"finishing,omitzero"`
	// Step counts the blows of the action that have landed.
	Step int `json:"step,omitzero"`
	// Lost is the UA that went to defending, Interrupted how often, and Held the UA that the blow was kept back.
	Lost        int         `json:"lost,omitzero"`
	Interrupted int         `json:"interrupted,omitzero"`
	Held        int         `json:"held,omitzero"`
	Unknown     kept.Fields `json:",inline"`
}

// Guard is the defence made in this UA: it covers Count blows, and has met Used of them.
type Guard struct {
	Move    book.Move   `json:"move,omitzero"`
	Count   int         `json:"count,omitzero"`
	Used    int         `json:"used,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Penalty is taken off every roll up to the UA Until, included.
type Penalty struct {
	Amount  int         `json:"amount"`
	Until   int         `json:"until"`
	Unknown kept.Fields `json:",inline"`
}

// Fight is an encounter with each fighter's sheet worked out. It is never changed once made.
type Fight struct {
	Encounter
	seats []seat
}

type seat struct{ now, before *aube.Derived }

// Check lists what keeps an encounter read from a file from being derived.
func (e Encounter) Check() explain.Findings {
	var found explain.Findings
	note := func(r Refusal) {
		if r != nil {
			found = append(found, *r)
		}
	}
	note(play.First(play.Within("clock", e.Clock, 0, MaxClock), play.Within("fighters", len(e.Fighters), 0, MaxFighters)))
	seen := map[ID]bool{}
	for i := range e.Fighters {
		f := &e.Fighters[i]
		if seen[f.ID] {
			note(refuse(NoSuchFighter, "", explain.Finding{Actual: int(f.ID)}))
		}
		seen[f.ID] = true
		note(play.First(play.Within("id", int(f.ID), 1, int(e.LastID)), play.Within("lag", f.Lag, 0, MaxClock), f.Stance.check()))
		if found = append(found, f.Character.Rules.Check()...); f.Before != nil {
			note(f.Before.Stance.check())
			found = append(found, f.Before.Character.Rules.Check()...)
		}
	}
	return found
}

func (s *Stance) check() Refusal {
	r := play.First(play.Within("grip", int(s.Grip), 0, int(Pinning)), play.Within("momentum", s.Momentum, -topGear, topGear))
	if r != nil || s.Plan == nil {
		return r
	}
	return play.Within("step", s.Plan.Step, 0, MaxUA)
}

// Derive works every sheet out. The encounter must have passed Check if it comes from a file.
func (e Encounter) Derive() *Fight {
	f := &Fight{Encounter: e, seats: make([]seat, len(e.Fighters))}
	for i := range e.Fighters {
		f.seats[i].now = e.Fighters[i].Character.Derive()
		if before := e.Fighters[i].Before; before != nil {
			f.seats[i].before = f.seats[i].now.Next(before.Character)
		}
	}
	return f
}

func (e *Encounter) index(id ID) int {
	for i := range e.Fighters {
		if e.Fighters[i].ID == id {
			return i
		}
	}
	return -1
}

// Fighter finds a fighter, or returns nil. It is there to be read.
func (e *Encounter) Fighter(id ID) *Fighter {
	if i := e.index(id); i >= 0 {
		return &e.Fighters[i]
	}
	return nil
}

// Sheet gives a fighter's sheet as it stands, or nil.
func (f *Fight) Sheet(id ID) *aube.Derived {
	if i := f.index(id); i >= 0 {
		return f.seats[i].now
	}
	return nil
}

// party is a fighter seen either now or as the UA began.
type party struct {
	*play.Table
	*Stance
	who  *Fighter
	i    int
	past bool
}

func (f *Fight) at(i int, past bool) party {
	who := &f.Fighters[i]
	if past && who.Before != nil {
		return party{f.seats[i].before.Table, &who.Before.Stance, who, i, past}
	}
	return party{f.seats[i].now.Table, &who.Stance, who, i, past}
}

func (f *Fight) find(id ID, past bool) (party, Refusal) {
	i := f.index(id)
	if i < 0 {
		return party{}, refuse(NoSuchFighter, "", explain.Finding{Actual: int(id)})
	}
	return f.at(i, past), nil
}

func (p party) name() book.Text { return explain.Plain(p.who.Name) }

func (p party) barred(from book.Bar) bool {
	for i := range p.Conditions {
		if p.Conditions[i].Bars >= from {
			return true
		}
	}
	return false
}

// standing reports whether the fighter is still in the fight.
func (p party) standing() bool {
	return !p.barred(book.BarsMovement) && (p.Crippled == 0 || p.Crippled < p.Attribute(book.Dexterite).Score)
}

// Standing reports whether a fighter is still in the fight.
func (f *Fight) Standing(id ID) bool {
	i := f.index(id)
	return i >= 0 && f.at(i, false).standing()
}

// Sides lists the sides, in the order in which they came to the table.
func (e *Encounter) Sides() []Team {
	var sides []Team
	for i := range e.Fighters {
		if side := e.Fighters[i].Side; !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	return sides
}

func tr(fr, en string) book.Text { return book.Text{FR: fr, EN: en} }

func named[K ~string](id K, fr, en string) book.Entry[K] {
	return book.Entry[K]{ID: id, Name: tr(fr, en)}
}

func nameOf[K ~string](list []book.Entry[K], id K) (book.Text, bool) {
	for i := range list {
		if list[i].ID == id {
			return list[i].Name, true
		}
	}
	return explain.Plain(string(id)), false
}
