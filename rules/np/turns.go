package np

import "aube/rules/game"

// newRound clears the last one, and reports whether the actor has an initiative to throw in this one.
func newRound(s *game.Scene) bool {
	c := of(s.Actor)
	play := &c.Play
	play.Surprised = play.Surprised && !play.Round.Late
	play.Round = Round{Late: play.Surprised}
	if c.catchUp(); play.Stun != "" {
		play.Stunned = min(play.Stunned+1, game.MaxNumber)
	}
	if play.Surprised {
		s.Tell(game.Status, 0, game.T("{0} perd l'initiative : surprise.", "{0} loses the initiative, taken by surprise.", s.Actor.Called()))
	}
	return ranked(s.Actor)
}

// ranked reports whether a fighter throws for the initiative.
func ranked(who *game.Fighter) bool {
	return of(who).Standing() == game.Up && !of(who).Play.Round.Late
}

func initiativeRoll(who *game.Fighter) *roll {
	return &roll{who: who, what: game.T("initiative", "initiative"), terms: of(who).Quickness()}
}

func throwInitiative(s *game.Scene) game.Refusal {
	if s.Actor.Initiative = 0; newRound(s) {
		r := initiativeRoll(s.Actor)
		t := r.throw(s, game.Text{}, nil)
		s.Actor.Initiative = min(max(t.Sum, -game.MaxNumber), game.MaxNumber)
		t.Tell(t.Sum, "", r.says(t))
	}
	return nil
}

// roundStarts puts the surprised last, skips the unconscious, and gives a second action to one who doubles every other initiative.
func roundStarts(s *game.Scene) game.Refusal {
	if !ranked(s.Actor) {
		if fallBehind(s, ranked); !of(s.Actor).Able() {
			s.Actor.Phase = game.Done
		}
		return nil
	}
	rivals, critical := 0, true
	var level game.Text
	for _, who := range s.Fight().InOrder() {
		if who == s.Actor || !ranked(who) {
			continue
		}
		rivals, critical = rivals+1, critical && compare(s.Actor.Initiative, who.Initiative) == doubles
		if who.Initiative == s.Actor.Initiative && who.ID < s.Actor.ID && level.FR == "" {
			level = who.Called()
		}
	}
	if level.FR != "" {
		s.Tell(game.Status, 0, game.T("{0} et {1} agissent en même temps.", "{0} and {1} act at the same time.", level, s.Actor.Called()))
	}
	if rivals > 0 && critical {
		of(s.Actor).Play.Round.Second = true
		s.Tell(game.Gained, 1, game.T("{0} gagne une deuxième action.", "{0} gains a second action.", s.Actor.Called()))
	}
	return nil
}

// fallBehind puts the actor after the other fighters who are ahead.
func fallBehind(s *game.Scene, ahead func(*game.Fighter) bool) {
	f := s.Fight()
	for i := range f.Fighters {
		if who := &f.Fighters[i]; who != s.Actor && who.Initiative <= s.Actor.Initiative && ahead(who) {
			s.Actor.Initiative = max(who.Initiative-1, -game.MaxNumber)
		}
	}
}

// giveWay passes the turn on, if it was the actor's, once they have fallen behind.
func giveWay(s *game.Scene) {
	if s.Fight().Turn == s.Actor.ID {
		s.Yield()
	}
}

// turnEnds lets simultaneous wounds take effect, and unused counter-attacks lapse.
func turnEnds(s *game.Scene) game.Refusal {
	of(s.Actor).catchUp()
	for _, who := range s.Fight().InOrder() {
		if of(who).Play.Round.Counter {
			of(s.Take(who.ID)).Play.Round.lapse()
		}
	}
	return nil
}

func fightEnds(s *game.Scene) game.Refusal {
	of(s.Actor).settle()
	return nil
}

// settle clears all that lasts only for a fight.
func (c *Character) settle() {
	c.catchUp()
	c.Play.Round, c.Play.Surprised = Round{}, false
}

// Initiative starts a round on a sheet alone, against the NP of the quickest opponent.
type Initiative struct {
	Against int `json:"against" jsonschema:"minimum=-20,maximum=99"`
}

// Apply implements game.Action.
func (a *Initiative) Apply(s *game.Scene) game.Refusal {
	if s.Fight().Round > 0 {
		return game.Refuse(game.OutOfTurn, sectionInitiative, game.T("En combat, l'initiative se lance au début de chaque round.", "In a fight, the initiative is thrown as each round starts."))
	}
	refusal := alive(s.Actor)
	if c := of(s.Actor); newRound(s) {
		order := verdicts{names: [grades]game.Text{
			game.T("Deux actions", "Two actions"), game.T("D'abord", "First"), game.T("En même temps", "At the same time"), game.T("Ensuite", "Second"), game.T("Ensuite", "Second"),
		}}
		own := initiativeRoll(s.Actor)
		own.verdicts = order
		g, _ := contest(s, own, &roll{nil, own.what, stated(a.Against), order})
		c.Play.Round.Second = g == doubles
	} else if !c.Able() {
		s.Tell(game.Time, 0, game.T("Un round passe : {0} est sans connaissance.", "A round passes: {0} is unconscious.", s.Actor.Called()))
	}
	return refusal
}

// surprise costs the actor the initiative of the round under way, or else of the next.
func surprise(s *game.Scene) {
	play, fighting := &of(s.Actor).Play, s.Fight().Round > 0
	play.Surprised, play.Round.Late, play.Round.Second = true, fighting, false
	s.Tell(game.Status, 0, game.T("{0} subit la surprise : l'initiative est perdue, et qui l'attaque gagne +1 NP.", "{0} is surprised: the initiative is lost, and attackers gain +1 NP.", s.Actor.Called()))
	if fighting {
		fallBehind(s, ranked)
		giveWay(s)
	}
}
