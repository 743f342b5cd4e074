package game

import (
	"cmp"
	"slices"
	"strconv"

	"aube/rules/journal"
	"aube/rules/kept"
)

const (
	// MaxFighters is the most that a fight holds.
	MaxFighters = 200
	// keptEntries is how much of its own story a fight keeps. The characters' journals keep all of theirs.
	keptEntries = 60
)

// Turns is a game's turn order. Each function is called with the fighter as the scene's actor,
// may throw dice, and may be nil, except Initiative.
type Turns struct {
	// Initiative sets the actor's; the highest goes first. It is called once, or each round if EachRound is set.
	Initiative func(*Scene) Refusal
	EachRound  bool
	// RoundStarts comes once everyone has an initiative, and FightEnds clears what lasts only for a fight.
	RoundStarts, TurnStarts, TurnEnds, FightEnds func(*Scene) Refusal
}

// FighterID tells the fighters of one fight apart.
type FighterID int

// Phase is where a fighter stands in the round.
type Phase string

// The phases; a fighter who has none is still waiting for their turn.
const (
	Started Phase = "started"
	Done    Phase = "done"
)

// Fighter is a character in a fight.
type Fighter struct {
	ID   FighterID `json:"id"`
	Name string    `json:"name"`
	// Library is the id of the saved character that this one is kept in step with, if any.
	Library    string      `json:"library,omitzero"`
	Initiative int         `json:"initiative,omitzero"`
	Phase      Phase       `json:"phase,omitzero"`
	Character  Playable    `json:"character,omitzero"`
	Unknown    kept.Fields `json:",inline"`
}

// Called is the fighter's name, for a sentence.
func (f *Fighter) Called() Text { return Called(f.Name) }

// Fight is fighters who take turns. It never changes once it is made.
type Fight struct {
	// Round is 0 until the fight starts, and again once it has ended.
	Round    int             `json:"round,omitzero"`
	Turn     FighterID       `json:"turn,omitzero"`
	Fighters []Fighter       `json:"fighters,omitempty"`
	Log      []journal.Entry `json:"log,omitempty"`
	Unknown  kept.Fields     `json:",inline"`
}

// Fighter finds a fighter, or returns nil.
func (f *Fight) Fighter(id FighterID) *Fighter {
	for i := range f.Fighters {
		if f.Fighters[i].ID == id {
			return &f.Fighters[i]
		}
	}
	return nil
}

// InOrder lists the fighters from the highest initiative. Ties keep the order in which they came.
func (f *Fight) InOrder() []*Fighter {
	order := make([]*Fighter, len(f.Fighters))
	for i := range order {
		order[i] = &f.Fighters[i]
	}
	slices.SortStableFunc(order, func(a, b *Fighter) int { return cmp.Compare(b.Initiative, a.Initiative) })
	return order
}

// Check finds what makes a fight that was read unusable.
func (f *Fight) Check() Refusal {
	if len(f.Fighters) > MaxFighters {
		return tooMany()
	}
	for i := range f.Fighters {
		who := &f.Fighters[i]
		if who.ID < 1 || who.ID > 1<<30 || f.Fighter(who.ID) != who || who.Character == nil {
			return Refuse(Malformed, "", T("{0} n'a pas de fiche, ou pas de numéro à soi.", "{0} has no sheet, or no number of their own.", who.Called()))
		}
		if refusal := Check(who.Character); refusal != nil {
			return refusal
		}
	}
	return nil
}

func tooMany() Refusal {
	return Refuse(OutOfBounds, "", T("Une rencontre compte {0} combattants au plus.", "An encounter holds {0} fighters at most.", N(MaxFighters)))
}

// command is an action about the fight itself, which needs no actor.
type command interface{ command() }

type ofFight struct{}

func (ofFight) command() {}

// as calls one of Turns for a fighter.
func (s *Scene) as(id FighterID, do func(*Scene) Refusal) {
	if do != nil && !s.halted() {
		actor, targets := s.Actor, s.Targets
		s.Actor, s.Targets = s.Take(id), nil
		s.spoil(do(s))
		s.Actor, s.Targets = actor, targets
	}
}

func (f *Fighter) present() bool { return f.Character.Standing() != Gone }

func (s *Scene) each(do func(*Scene) Refusal) {
	for i := range s.fight.Fighters {
		if who := &s.fight.Fighters[i]; do != nil && !s.halted() && who.present() {
			s.as(who.ID, do)
		}
	}
}

// Yield gives the turn to whoever comes first among those who have not finished theirs,
// and reports whether there is one. Call it after lowering the actor's initiative, for a delay.
func (s *Scene) Yield() bool {
	s.fight.Turn = 0
	for _, who := range s.fight.InOrder() {
		if who.Phase != Done && who.present() {
			if s.fight.Turn = who.ID; who.Phase != Started {
				who.Phase = Started
				s.as(who.ID, s.game.Turns.TurnStarts)
			}
			return true
		}
	}
	return false
}

// Next starts the fight, or ends the current turn and starts the next.
type Next struct{ ofFight }

// Apply implements Action.
func (Next) Apply(s *Scene) Refusal {
	f, turns := s.fight, &s.game.Turns
	if who := f.Fighter(f.Turn); who != nil {
		if who.Phase = Done; who.present() {
			s.as(who.ID, turns.TurnEnds)
		}
	}
	if f.Round > 0 && s.Yield() {
		return nil
	}
	f.Round++
	s.Tell(Time, f.Round, T("Round {0}.", "Round {0}.", N(f.Round)))
	for i := range f.Fighters {
		f.Fighters[i].Phase = ""
	}
	if f.Round == 1 || turns.EachRound {
		s.each(turns.Initiative)
	}
	if s.each(turns.RoundStarts); !s.Yield() && !slices.ContainsFunc(s.was.InOrder(), (*Fighter).present) {
		return Refuse(OutOfTurn, "", T("Il n'y a personne pour combattre.", "There is nobody to fight."))
	}
	return nil
}

// End stops the fight, and keeps the fighters.
type End struct{ ofFight }

// Apply implements Action.
func (End) Apply(s *Scene) Refusal {
	f := s.fight
	s.Tell(Time, 0, T("Le combat est fini.", "The fight is over."))
	f.Round, f.Turn = 0, 0
	for i := range f.Fighters {
		f.Fighters[i].Phase, f.Fighters[i].Initiative = "", 0
		s.as(f.Fighters[i].ID, s.game.Turns.FightEnds)
	}
	return nil
}

// Enter brings in so many copies of a fighter. In a fight under way, they throw their initiative at once.
type Enter struct {
	ofFight
	Who    Fighter
	Copies int
}

// Apply implements Action.
func (a Enter) Apply(s *Scene) Refusal {
	f, last := s.fight, FighterID(0)
	if len(f.Fighters)+a.Copies > MaxFighters {
		return tooMany()
	}
	taken := map[string]bool{}
	for i := range f.Fighters {
		last, taken[f.Fighters[i].Name] = max(last, f.Fighters[i].ID), true
	}
	for range max(a.Copies, 1) {
		who := a.Who
		for n := 2; taken[who.Name]; n++ {
			who.Name = a.Who.Name + " " + strconv.Itoa(n)
		}
		last++
		who.ID, taken[who.Name] = last, true
		if f.Fighters = append(f.Fighters, who); f.Round > 0 {
			s.as(who.ID, s.game.Turns.Initiative)
			s.as(who.ID, s.game.Turns.RoundStarts)
		}
	}
	return nil
}

// Leave takes the actor out of the fight.
type Leave struct{ ofFight }

// Apply implements Action.
func (Leave) Apply(s *Scene) Refusal {
	f, id := s.fight, s.Actor.ID
	if f.Round > 0 {
		s.as(id, s.game.Turns.FightEnds)
	}
	s.touch(s.Actor)
	s.Actor, f.Fighters = nil, slices.DeleteFunc(f.Fighters, func(who Fighter) bool { return who.ID == id })
	if f.Turn == id {
		s.Yield()
	}
	return nil
}

// Place is the game master's say on the actor's initiative.
type Place struct {
	ofFight
	Initiative int `json:"initiative"`
}

// Apply implements Action.
func (a *Place) Apply(s *Scene) Refusal {
	s.Actor.Initiative = a.Initiative
	s.Tell(Time, a.Initiative, T("{0} passe à l'initiative {1}.", "{0} moves to initiative {1}.", s.Actor.Called(), N(a.Initiative)))
	if s.fight.Turn == s.Actor.ID {
		s.Yield()
	}
	return nil
}

// With is the fight with a fighter's character replaced, as when its saved sheet has changed.
func (f *Fight) With(id FighterID, c Playable) *Fight {
	next := *f
	next.Fighters = slices.Clone(f.Fighters)
	next.Fighter(id).Character = c
	return &next
}
