package exaltes

import (
	"cmp"

	"aube/rules/game"
)

// Pace is a way to move.
type Pace string

// The paces. Walk goes with the turn's actions, Chase takes one of them, and Run and Dash take them all.
const (
	Walk  Pace = "mouvement"
	Run   Pace = "course"
	Chase Pace = "poursuite"
	Dash  Pace = "poursuite-complete"
)

// Choices implements game.Closed.
func (Pace) Choices() []game.Choice {
	return []game.Choice{
		game.Named(Walk, game.T("Mouvement, tout en agissant", "Move while acting")), game.Named(Run, game.T("Course, sans autre action", "Run, with no other action")),
		game.Named(Chase, game.T("Poursuite, pour une action", "Pursue, for one action")), game.Named(Dash, game.T("Poursuite, pour toutes les actions restantes", "Pursue, for all remaining actions")),
	}
}

// speed is the metres of a whole turn.
func (c *Character) speed(pace Pace) Pool {
	p := pool(c.dexterite()).Plus(game.T("Base", "Base"), 12)
	if pace == Run || pace == Dash {
		p = game.Terms(game.T("Triple Dextérité", "Triple Dexterity"), 3*c.Dexterite).Plus(game.T("Base", "Base"), 20)
	}
	return append(p, c.lasting().terms(OnMove)...)
}

// reach is what is left of them.
func (c *Character) reach(pace Pace) int { return max(c.speed(pace).Total()-c.Play.Turn.Moved, 0) }

func advance(s *game.Scene, who *game.Fighter, metres int) {
	of(who).Play.Turn.Moved += metres
	s.Tell(game.Acted, metres, game.T("{0} se déplace de {1} m.", "{0} moves {1} m.", who.Called(), game.N(metres)))
}

// Move covers ground.
type Move struct {
	Pace Pace `json:"pace"`
	// Metres, when left out, is as far as the pace goes.
	Metres int `json:"metres,omitzero" jsonschema:"minimum=0,maximum=999"`
}

// Apply implements game.Action.
func (a *Move) Apply(s *game.Scene) game.Refusal {
	who, c := s.Actor, of(s.Actor)
	refusal := able(who)
	if a.Pace == Run {
		refusal = begin(s)
	}
	refusal = game.First(refusal, unheld(who))
	switch {
	case a.Pace == Walk:
	case a.Pace == Chase:
		_, unpaid := spend(who)
		refusal = game.First(refusal, unpaid)
	case a.Pace == Run && !c.undeclared():
		refusal = game.First(refusal, declared(who, sectionMovement))
	case a.Pace == Dash && c.ActionsLeft() < 2:
		refusal = game.First(refusal, game.Refuse(NoAction, sectionPursuit, game.T("Il faut avoir plusieurs actions à sacrifier.", "This takes several actions to give up.")))
	default:
		c.Play.Turn.Forfeit = true
	}
	most := c.reach(a.Pace)
	if most == 0 || a.Metres > most {
		refusal = game.First(refusal, game.Refuse(TooFar, sectionMovement, game.T("À cette allure, il reste {0} m à ce tour.", "At this pace, {0} m are left this turn.", game.N(most))))
	}
	advance(s, who, cmp.Or(a.Metres, most))
	return refusal
}

// Untrained is the Équitation that a mount with no special training asks for.
const Untrained = 3

// Situate says how the actor is placed from now on.
type Situate struct{ Situation }

// Apply implements game.Action.
func (a *Situate) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	c.Play.Situation = a.Situation
	s.Tell(game.Status, 0, game.T("{0} : {1}.", "{0}: {1}.", s.Actor.Called(), c.Placed()))
	return nil
}

// Placed sums the situation up.
func (c *Character) Placed() (all game.Text) {
	for _, cond := range c.situation() {
		all = game.Join(", ", all, cond.Name)
	}
	if all.FR == "" {
		return game.T("À pied, à découvert", "On foot, in the open")
	}
	return all
}

// Dress puts the armour on, or takes it off if it is worn.
type Dress struct {
	// Hurried halves the minute of an armour that has no penalty, at a cost in perception.
	Hurried bool `json:"hurried,omitzero"`
}

// minutes is how long the armour takes to put on.
func (a *Armour) minutes() int { return max(a.Penalty, 1) }

// Exists reports whether the sheet has an armour at all.
func (a *Armour) Exists() bool {
	return a.Name != "" || a.Penalty+a.Soak.Bashing+a.Soak.Lethal+a.Soak.Aggravated > 0
}

// Apply implements game.Action.
func (a *Dress) Apply(s *game.Scene) game.Refusal {
	c, who := of(s.Actor), s.Actor.Called()
	c.Play.Unarmoured, c.Play.Hurried = !c.Play.Unarmoured, a.Hurried && c.Play.Unarmoured
	switch {
	case !c.Armour.Exists():
		return needless(game.T("La fiche n'a pas d'armure.", "The sheet has no armour."))
	case c.Play.Unarmoured:
		s.Tell(game.Status, 0, game.T("{0} ôte son armure.", "{0} takes their armour off.", who))
	case !a.Hurried:
		s.Tell(game.Time, 60*c.Armour.minutes(), game.T("{0} revêt son armure en {1} min.", "{0} puts their armour on in {1} min.", who, game.N(c.Armour.minutes())))
	case c.Armour.Penalty > 0:
		return game.Refuse(TooHeavy, sectionArmour, game.T("Seule une armure sans pénalité se met à la hâte.", "Only an armour with no penalty goes on in a hurry."))
	default:
		s.Tell(game.Time, 30, game.T("{0} revêt son armure en 30 s, et y perd en perception.", "{0} puts their armour on in 30 s, at a cost in perception.", who))
	}
	return nil
}
