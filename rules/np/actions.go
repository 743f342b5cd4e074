package np

import (
	"slices"

	"aube/rules/game"
)

// ActionsLeft is how many the character still has this round.
func (c *Character) ActionsLeft() int { return max(1+count(c.Play.Round.Second)-c.Play.Round.Spent, 0) }

// lapse ends the right to a counter-attack.
func (r *Round) lapse() { r.Counter, r.Foe = false, 0 }

// simultaneous reports whether the target has yet to act, at the attacker's own initiative.
func simultaneous(s *game.Scene, from, to *game.Fighter) bool {
	return s.Fight().Round > 0 && from.Initiative == to.Initiative && to.Phase != game.Done && of(to).ActionsLeft() > 0 && of(to).Able()
}

func isSimultaneous(w Wound) bool { return w.Simultaneous }

func (c *Character) tied() bool { return slices.ContainsFunc(c.Play.Wounds, isSimultaneous) }

// Acting is the character as their own action finds them: untouched by the blows of that same moment. It is only to be read.
func (c *Character) Acting() *Character {
	before := *c
	if c.tied() {
		before.Play.Wounds, before.Play.Stun = slices.DeleteFunc(slices.Clone(c.Play.Wounds), isSimultaneous), ""
	}
	return &before
}

// catchUp lets simultaneous wounds take effect.
func (c *Character) catchUp() {
	for i := range c.Play.Wounds {
		c.Play.Wounds[i].Simultaneous = false
	}
}

// Able reports whether the character can act.
func (c *Character) Able() bool { return c.Acting().Standing() == game.Up }

func able(who *game.Fighter) game.Refusal {
	if !of(who).Able() {
		return game.First(alive(who), game.Refuse(Helpless, sectionDamage, game.T("{0} est sans connaissance, et ne peut pas agir.", "{0} is unconscious, and cannot act.", who.Called())))
	}
	return nil
}

// Effort is part of whatever takes an action.
type Effort struct {
	// Extra is an action that the game master grants, beyond those of the round.
	Extra bool `json:"extra"`
}

// spend uses one of the actor's actions. They are counted only in a fight, where they can be taken at any point of the round.
func (e Effort) spend(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	if refusal := able(s.Actor); refusal != nil || s.Fight().Round == 0 {
		return refusal
	}
	switch {
	case e.Extra:
		s.Tell(game.Acted, 0, game.T("{0} prend une action de plus.", "{0} takes an extra action.", s.Actor.Called()))
	case c.ActionsLeft() == 0:
		return game.Refuse(NoAction, sectionGeneral, game.T("{0} n'a plus d'action ce round.", "{0} has no action left this round.", s.Actor.Called()))
	default:
		c.Play.Round.Spent++
	}
	if c.ActionsLeft() == 0 {
		c.catchUp()
	}
	return nil
}

// Act spends an action on something that takes no roll, such as preparing a power.
type Act struct {
	What string `json:"what"`
	Effort
}

// Apply implements game.Action.
func (a *Act) Apply(s *game.Scene) game.Refusal {
	refusal := a.spend(s)
	s.Tell(game.Acted, 0, game.T("{0}.", "{0}.", game.Join(" — ", game.T("{0} agit", "{0} acts", s.Actor.Called()), game.Plain(a.What))))
	return refusal
}

// CanFlee reports whether the character may start to: in a fight, it takes not having acted yet.
func (c *Character) CanFlee(f *game.Fight) bool {
	return c.Standing() == game.Up && (f.Round == 0 || c.Play.Round.Spent == 0)
}

// flee has those who can do so give their action for it, and is refused if nobody is then in flight.
func flee(s *game.Scene, fighters ...*game.Fighter) game.Refusal {
	refusal := game.Refuse(NoAction, sectionDodge, game.T("Pour fuir, il faut être en état d'agir et ne pas l'avoir encore fait.", "Only one who can act, and has not yet done so, may flee."))
	for _, who := range fighters {
		c := of(who)
		if c.CanFlee(s.Fight()) {
			s.Tell(game.Acted, 0, game.T("{0} tente la fuite : +1 NP pour esquiver.", "{0} tries to flee: +1 NP to dodge.", who.Called()))
			if refusal = nil; s.Fight().Round > 0 {
				c.Play.Round.Spent, c.Play.Round.Fleeing = 1, true
			}
		} else if c.Play.Round.Fleeing {
			refusal = nil
		}
	}
	return refusal
}

func inFight(s *game.Scene) game.Refusal {
	if s.Fight().Round == 0 {
		return game.Refuse(game.OutOfTurn, sectionGeneral, game.T("Cela ne se fait que pendant un combat.", "This is done only during a fight."))
	}
	return nil
}

// Flee gives the round's action for a better dodge.
type Flee struct{}

// Apply implements game.Action.
func (*Flee) Apply(s *game.Scene) game.Refusal { return game.First(inFight(s), flee(s, s.Actor)) }

// Wait keeps the actions that are left for after everyone else's turn.
type Wait struct{}

// Apply implements game.Action.
func (*Wait) Apply(s *game.Scene) game.Refusal {
	of(s.Actor).catchUp()
	if refusal := game.First(inFight(s), able(s.Actor)); refusal != nil {
		return refusal
	}
	s.Tell(game.Time, 0, game.T("{0} attend, et agira après les autres.", "{0} waits, and will act after the others.", s.Actor.Called()))
	s.Actor.Phase = ""
	fallBehind(s, func(*game.Fighter) bool { return true })
	giveWay(s)
	return nil
}
