package athas

import (
	"slices"

	"aube/rules/game"
	"aube/rules/kept"
)

const (
	sectionRound = "Déroulé d'un round/tour de jeu"
	// rushMinutes is the exhaustion that one round of excitement runs up.
	rushMinutes = 30
)

// Turn is what has been done in this round, and weighs on what follows.
type Turn struct {
	Moves  int     `json:"moves,omitzero" jsonschema:"minimum=0"`
	Helps  int     `json:"helps,omitzero" jsonschema:"minimum=0"`
	Swings []Swing `json:"swings,omitempty"`
	// Struggled has tried to break free, and Countered has won a counterspell.
	Struggled bool        `json:"struggled,omitzero"`
	Countered bool        `json:"countered,omitzero"`
	Unknown   kept.Fields `json:",inline"`
}

// Swing is one attack of the round. Apart is an action of its own, and Free is left out of the penalty.
type Swing struct {
	Weapon  string      `json:"weapon"`
	OffHand bool        `json:"offHand,omitzero"`
	Apart   bool        `json:"apart,omitzero"`
	Free    bool        `json:"free,omitzero"`
	Hit     bool        `json:"hit,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// reacts refuses a reaction in the first round, before one's own turn.
func reacts(s *game.Scene, is bool) game.Refusal {
	return forbid(is && s.Fight().Round == 1 && s.Actor.Phase == "", game.OutOfTurn, sectionRound,
		game.T("Au premier round, on ne réagit pas avant son tour.", "In the first round, nobody reacts before their turn."))
}

func initiative(s *game.Scene) game.Refusal {
	c, name := of(s.Actor), game.T("Initiative", "Initiative")
	r := ready(s.Actor, Rated{Name: name, Terms: game.Terms(name, c.Initiative).Plus(game.NameOf(Ambushing), c.worth(Ambushing))})
	r.edge(game.NameOf(Ambushing), one(c.use(Ambushing)))
	t := s.Throw(r.ask(game.Text{}, nil))
	total := r.keep(t.Dice) + r.Terms.Total()
	if s.Fight().Round > 0 {
		s.Actor.Initiative = min(max(total, -game.MaxNumber), game.MaxNumber)
	}
	t.Tell(total, "", game.T("{0} : initiative {1}.", "{0}: initiative {1}.", s.Actor.Called(), game.N(total)))
	return nil
}

// Initiative throws it, or throws it again: the new one is kept, even if it is worse.
type Initiative struct{}

// Apply implements game.Action.
func (*Initiative) Apply(s *game.Scene) game.Refusal { return initiative(s) }

func roundStarts(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	p := &c.Play
	p.Spiral *= one(p.Turn.Countered)
	p.Fighting, p.Turn, p.Spent.PA, p.Spent.Minor, p.Hit, p.Missed = true, Turn{}, 0, 0, nil, nil
	c.drop(func(st Status) bool { return st.Until == roundEnd })
	for i := range p.Statuses {
		p.Statuses[i].Tested = false
	}
	bump(&p.Rush, rushMinutes*one(p.Excitement > 0))
	return nil
}

// lapse moves the passing effects that the actor gave from one term to another, or with none ends them.
func lapse(s *game.Scene, from, to Term) {
	f := s.Fight()
	due := func(st Status) bool {
		return st.Until == from && (st.By == s.Actor.ID || f.Round == 0 || f.Fighter(st.By) == nil)
	}
	for i := range f.Fighters {
		if who := &f.Fighters[i]; (f.Round > 0 || who == s.Actor) && slices.ContainsFunc(of(who).Play.Statuses, due) {
			c := of(s.Take(who.ID))
			if to == "" {
				c.drop(due)
			}
			for j, st := range c.Play.Statuses {
				if due(st) {
					c.Play.Statuses[j].Until = to
				}
			}
		}
	}
}

func turnStarts(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	lapse(s, nextTurn, "")
	lapse(s, nextTurnEnd, turnEnd)
	if c.Play.Spent.Legendary, c.Play.Blow = 0, nil; c.Dying() {
		if refusal := new(DeathSave).Apply(s); refusal != nil {
			return refusal
		}
	}
	if points := min(c.Regeneration, c.Play.Health.PV); points > 0 && c.PB() > 0 {
		hearten(s, s.Actor, points)
	}
	if breathe(s, s.Actor, 1); endureAll(s, EachRound) {
		c.Play.Spent.Minor = max(c.Play.Spent.Minor, 1)
	}
	upkeep(s)
	return nil
}

func turnEnds(s *game.Scene) game.Refusal {
	lapse(s, turnEnd, "")
	of(s.Actor).Play.Hit = nil
	return nil
}

func fightEnds(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	p := &c.Play
	// A last start of a round gives the actions back, but runs up no more exhaustion.
	p.Excitement = 0
	refusal := roundStarts(s)
	p.Fighting, p.Spiral, p.Spent.Legendary, p.Cantrips, p.Blow = false, 0, 0, nil, nil
	if c.drop(func(st Status) bool { return st.Until != "" }); p.Rush > 0 {
		bump(&p.Rush, c.worth(Comedown))
		mark(s, s.Actor, Comedown, p.Rush, "")
		p.Rush = 0
	}
	return refusal
}

func apart(s *game.Scene) game.Refusal {
	return forbid(s.Fight().Round > 0, NotNow, sectionRound, game.T("C'est la rencontre qui compte les rounds.", "The encounter counts the rounds."))
}

// Round starts a round and one's turn in it, away from an encounter. PA are counted from the first.
type Round struct{}

// Apply implements game.Action.
func (*Round) Apply(s *game.Scene) game.Refusal {
	if refusal := game.First(apart(s), alive(s.Actor)); refusal != nil {
		return refusal
	}
	s.Tell(game.Time, 0, game.T("Nouveau round.", "A new round."))
	return game.First(turnEnds(s), roundStarts(s), turnStarts(s))
}

// EndFight stops counting rounds, away from an encounter.
type EndFight struct{}

// Apply implements game.Action.
func (*EndFight) Apply(s *game.Scene) game.Refusal {
	s.Tell(game.Time, 0, game.T("Le combat est fini.", "The fight is over."))
	return game.First(apart(s), fightEnds(s))
}
