package exaltes

import (
	"aube/rules/game"
	"aube/rules/kept"
	"aube/rules/words"
)

// Turn is what a character has declared and spent since the round began.
type Turn struct {
	// Split is how many actions the pool was split into, if it was, and Extra those that a charm gave.
	Split int `json:"split,omitzero" jsonschema:"minimum=0,maximum=10"`
	Extra int `json:"extra,omitzero" jsonschema:"minimum=0,maximum=50"`
	Used  int `json:"used,omitzero" jsonschema:"minimum=0"`
	// Forfeit is set once the rest of the turn has been given up, to defend or to run.
	Forfeit bool `json:"forfeit,omitzero"`
	// Past is set once the character's initiative has gone by.
	Past bool `json:"past,omitzero"`
	// Full is the full defence under way, and Defended how many rolls it has made.
	Full     Defence `json:"full,omitzero"`
	Defended int     `json:"defended,omitzero" jsonschema:"minimum=0"`
	// Strokes names a weapon for each use that counts against its rate.
	Strokes []string `json:"strokes,omitempty"`
	Charms  []string `json:"charms,omitempty"`
	Moved   int      `json:"moved,omitzero" jsonschema:"minimum=0"`
	Reined  bool     `json:"reined,omitzero"`
	Shaken  bool     `json:"shaken,omitzero"`
	// LateStun is a stun that came after the character had acted, so that this turn is not one of its own.
	LateStun bool        `json:"lateStun,omitzero"`
	Unknown  kept.Fields `json:",inline"`
}

func (c *Character) extra() int { return c.Play.Turn.Extra + c.lasting().terms(OnActions).Total() }

// ActionsLeft is how many the turn still holds.
func (c *Character) ActionsLeft() int {
	t := &c.Play.Turn
	if t.Forfeit {
		return 0
	}
	return max(max(t.Split, 1)+c.extra()-t.Used, 0)
}

// undeclared reports whether the character has yet to say what the turn is for.
func (c *Character) undeclared() bool {
	t := &c.Play.Turn
	return t.Split == 0 && t.Used == 0 && !t.Forfeit
}

// Splits reports whether the next action may split the pool.
func (c *Character) Splits(f *game.Fight) bool {
	return c.undeclared() && c.extra() == 0 || c.rollsOver(f)
}

// rollsOver reports whether the next action starts a turn: away from a fight, nothing else does.
func (c *Character) rollsOver(f *game.Fight) bool { return f.Round == 0 && c.ActionsLeft() == 0 }

// splitPenalty is the next action's.
func (c *Character) splitPenalty() int {
	if t := &c.Play.Turn; t.Split > 1 {
		return -t.Split - t.Used
	}
	return 0
}

// Agenda says what is left of the turn.
func (c *Character) Agenda() game.Text {
	t, left := &c.Play.Turn, c.ActionsLeft()
	agenda := game.T("Actions restantes : {0}.", "Actions left: {0}.", game.N(left))
	if left > 0 && t.Split > 1 {
		agenda = game.T("Actions restantes : {0}, la prochaine à {1} dés.", "Actions left: {0}, the next at {1} dice.", game.N(left), game.N(c.splitPenalty()))
	}
	return game.Join(" ", agenda, when(t.Full != "", game.T("{0} : prochain jet à {1}.", "{0}: next roll at {1}.", game.NameOf(t.Full.full()), game.N(-t.Defended))))
}

func spent(who *game.Fighter) game.Refusal {
	return game.Refuse(NoAction, sectionSplit, game.T("{0} n'a plus d'action à ce tour.", "{0} has no action left this turn.", who.Called()))
}

// onInitiative refuses, in a fight, what can be done only on one's own initiative.
func onInitiative(s *game.Scene, who *game.Fighter) game.Refusal {
	if f := s.Fight(); f.Round > 0 && f.Turn != who.ID {
		return game.Refuse(game.OutOfTurn, sectionOptions, game.T("{0} ne peut le faire qu'à son initiative.", "{0} can do this only on their initiative.", who.Called()))
	}
	return nil
}

// spend uses one action, and gives its penalty.
func spend(who *game.Fighter) (Pool, game.Refusal) {
	c := of(who)
	if c.ActionsLeft() == 0 {
		return nil, spent(who)
	}
	penalty := Pool{}.Plus(game.T("Actions multiples", "Split actions"), c.splitPenalty())
	c.Play.Turn.Used++
	return penalty, nil
}

// Strokes is how many of the turn's attacks and parries a weapon has made.
func (c *Character) Strokes(w *Weapon) (n int) {
	for _, name := range c.Play.Turn.Strokes {
		if words.Same(name, w.Name) {
			n++
		}
	}
	return n
}

func (c *Character) withinRate(w *Weapon) bool { return w.Rate == 0 || c.Strokes(w) < w.Rate }

// wield counts one use of a weapon against its rate.
func (c *Character) wield(w *Weapon) game.Refusal {
	if !c.withinRate(w) {
		return game.Refuse(OverRate, sectionSplit, game.T("{0} : la cadence limite les attaques et les parades à {1} par tour.", "{0}: its rate limits attacks and parries to {1} a turn.", game.Called(w.Name), game.N(w.Rate)))
	}
	if w.Rate > 0 {
		c.Play.Turn.Strokes = append(c.Play.Turn.Strokes, w.Name)
	}
	return nil
}

// Effort is what goes with any action of one's own.
type Effort struct {
	// Actions splits the pool into so many, if this is the first of the turn.
	Actions int `json:"actions" jsonschema:"minimum=1,maximum=10"`
	// Free is the game master's leave: the action is outside the turn and its limits.
	Free   bool     `json:"free,omitzero"`
	Bonus  int      `json:"bonus,omitzero" jsonschema:"minimum=-50,maximum=50"`
	Charms []string `json:"charms,omitempty"`
}

// Single is the effort of a turn's only action.
func Single() Effort { return Effort{Actions: 1} }

// begin readies the actor for an action of their own.
func begin(s *game.Scene) game.Refusal {
	if of(s.Actor).rollsOver(s.Fight()) {
		return game.First(able(s.Actor), (&NewTurn{}).Apply(s))
	}
	return able(s.Actor)
}

// pay spends the actor's action, and gives what the effort adds to a pool and the charms that count.
// The first use is that of the pool.
func (e *Effort) pay(s *game.Scene, uses ...Use) (terms Pool, all charms, refusal game.Refusal) {
	if refusal = able(s.Actor); !e.Free {
		if refusal = begin(s); refusal == nil && e.Actions > 1 && of(s.Actor).undeclared() {
			refusal = split(s.Actor, e.Actions)
		}
		if refusal == nil {
			terms, refusal = spend(s.Actor)
		}
	}
	all, miscast := cast(s, s.Actor, e.Charms, e.Free, uses...)
	return withBonus(append(terms, all.terms(uses[0])...), e.Bonus), all, game.First(refusal, miscast)
}

func split(who *game.Fighter, actions int) game.Refusal {
	c := of(who)
	if c.extra() > 0 || c.invoked().where((*Charm).forbidsSplit) != nil {
		return noSplit()
	}
	c.Play.Turn.Split = actions
	return nil
}

// Split declares several actions without taking the first, so as to keep them for defence.
type Split struct {
	Actions int `json:"actions" jsonschema:"minimum=2,maximum=10"`
}

// Apply implements game.Action.
func (a *Split) Apply(s *game.Scene) game.Refusal {
	refusal := game.First(begin(s), onInitiative(s, s.Actor))
	if refusal == nil && !of(s.Actor).undeclared() {
		refusal = declared(s.Actor, sectionSplit)
	}
	refusal = game.First(refusal, split(s.Actor, a.Actions))
	s.Tell(game.Acted, a.Actions, game.Join(" ", game.T("{0} divise ses dés.", "{0} splits their dice.", s.Actor.Called()), of(s.Actor).Agenda()))
	return refusal
}

func declared(who *game.Fighter, section string) game.Refusal {
	return game.Refuse(Declared, section, game.T("Trop tard : {0} a déjà engagé son tour.", "Too late: {0} has already committed their turn.", who.Called()))
}

// FullDefence gives the turn to dodging or to parrying.
type FullDefence struct {
	With Defence `json:"with"`
}

// Apply implements game.Action.
func (a *FullDefence) Apply(s *game.Scene) game.Refusal {
	_, _, unarmed := of(s.Actor).defencePool(a.With, "")
	return game.First(begin(s), unarmed, defendFully(s, s.Actor, a.With))
}

// defendFully declares a full defence. A full dodge may be one of several true actions, and another of them resets it.
func defendFully(s *game.Scene, who *game.Fighter, with Defence) (refusal game.Refusal) {
	c := of(who)
	t := &c.Play.Turn
	switch {
	case t.Past && s.Fight().Round > 0 || t.Full == Dodge && c.ActionsLeft() > 0 && onInitiative(s, who) != nil:
		return onInitiative(s, who)
	case with == Dodge && c.extra() > 0 && t.Split == 0:
		_, refusal = spend(who)
	case c.undeclared():
		t.Forfeit = true
	default:
		return declared(who, sectionFull)
	}
	t.Full, t.Defended = with, 0
	s.Tell(game.Status, 0, game.T("{0} déclare : {1}.", "{0} declares: {1}.", who.Called(), game.NameOf(with.full())))
	return game.First(unheld(who), refusal)
}

// NewTurn starts the actor's turn afresh. A fight does so for everyone at each round.
type NewTurn struct{}

// Apply implements game.Action.
func (*NewTurn) Apply(s *game.Scene) game.Refusal {
	s.Tell(game.Time, 0, game.T("Nouveau tour.", "New turn."))
	return renew(s)
}

func renew(s *game.Scene) game.Refusal {
	p := &of(s.Actor).Play
	if p.Stunned > 0 && !p.Turn.LateStun {
		if p.Stunned--; p.Stunned == 0 {
			s.Tell(game.Status, 0, game.T("{0} reprend ses esprits.", "{0} is no longer stunned.", s.Actor.Called()))
		}
	}
	p.Turn, p.Tackled = Turn{Shaken: p.Tackled}, false
	return nil
}

func pass(s *game.Scene) game.Refusal {
	of(s.Actor).Play.Turn.Past = true
	return nil
}

// initiative has no formula in the book, so the table gives it.
func initiative(s *game.Scene) game.Refusal {
	s.Actor.Initiative = s.Throw(game.Ask{Name: game.T("Initiative : {0}", "Initiative: {0}", s.Actor.Called()), Count: 1,
		About: game.T("Le livre n'a pas de formule : saisissez celle de la table. Elle vaut pour tout le combat.", "The book has no formula: enter the table's number. It holds for the whole fight.")}).Sum
	s.Tell(game.Time, s.Actor.Initiative, game.T("{0} : initiative {1}.", "{0}: initiative {1}.", s.Actor.Called(), game.N(s.Actor.Initiative)))
	return nil
}

// disband clears what lasts only for a fight.
func disband(s *game.Scene) game.Refusal {
	p := &of(s.Actor).Play
	unlock(s, s.Actor)
	p.Turn, p.Stunned, p.Tackled, p.Prone, p.Cover, p.Minor = Turn{}, 0, false, false, "", false
	return nil
}
