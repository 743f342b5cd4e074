package d20force

import "aube/rules/game"

const (
	// lastBreath is the fewest hit points at which a character is still alive.
	lastBreath = -5

	sectionWounds = "Blessures"
	sectionCare   = "Soins et récupération de points de vie"
)

// Left is the hit points that the character has now.
func (c *Character) Left() int { return c.HitPoints - c.Play.Lost }

// Standing implements game.Playable.
func (c *Character) Standing() game.Standing {
	switch left := c.Left(); {
	case left < lastBreath:
		return game.Gone
	case left <= 0:
		return game.Down
	}
	return game.Up
}

// Bleeds reports whether the character is dying, and not yet stable.
func (c *Character) Bleeds() bool { return c.Standing() == game.Down && !c.Play.Stable }

// recovery is what a day of rest gives back.
func (c *Character) recovery() int { return max(c.Constitution, 0) }

func alive(who *game.Fighter) game.Refusal {
	if of(who).Standing() == game.Gone {
		return game.Refuse(Helpless, sectionWounds, game.T("{0} n'est plus en vie.", "{0} is dead.", who.Called()))
	}
	return nil
}

func able(who *game.Fighter) game.Refusal {
	if of(who).Standing() == game.Down {
		return game.Refuse(Helpless, sectionWounds, game.T("{0} est sans connaissance, et ne peut pas agir.", "{0} is unconscious, and cannot act.", who.Called()))
	}
	return alive(who)
}

func bleeding(who *game.Fighter) game.Refusal {
	if !of(who).Bleeds() {
		return game.Refuse(NotDying, sectionCare, game.T("{0} ne perd pas de sang.", "{0} is not bleeding to death.", who.Called()))
	}
	return nil
}

func lose(s *game.Scene, who *game.Fighter, points int) {
	c := of(who)
	if points == 0 {
		s.Tell(game.Wounded, 0, game.T("{0} ne perd rien.", "{0} loses nothing.", who.Called()))
		return
	}
	was := c.Standing()
	c.Play.Lost, c.Play.Stable, c.Play.Tended = c.Play.Lost+points, false, false
	s.Tell(game.Wounded, points, game.T("{0} perd {1} PV, et en a {2}.", "{0} loses {1} HP, and has {2}.", who.Called(), game.N(points), game.N(c.Left())))
	switch c.Standing() {
	case was:
	case game.Gone:
		s.Tell(game.Status, 0, game.T("{0} meurt.", "{0} dies.", who.Called()))
	default:
		s.Tell(game.Status, 0, game.T("{0} est hors combat, et se meurt.", "{0} is out of the fight, and dying.", who.Called()))
	}
}

func regain(s *game.Scene, points int) {
	c := of(s.Actor)
	points = min(points, c.Play.Lost)
	if c.Play.Lost -= points; c.Standing() == game.Up {
		c.Play.Stable = false
	}
	s.Tell(game.Healed, points, game.T("{0} regagne {1} PV, et en a {2}.", "{0} regains {1} HP, and has {2}.", s.Actor.Called(), game.N(points), game.N(c.Left())))
}

// Wound is damage from outside the app.
type Wound struct {
	Damage int `json:"damage" jsonschema:"minimum=1,maximum=999"`
	// Blow sends it through the armour first.
	Blow bool `json:"blow"`
}

// Apply implements game.Action.
func (a *Wound) Apply(s *game.Scene) game.Refusal {
	points := a.Damage
	if a.Blow {
		points = max(points-of(s.Actor).Armour, 0)
	}
	refusal := alive(s.Actor)
	lose(s, s.Actor, points)
	return refusal
}

// Heal gives hit points back, by the game master's leave.
type Heal struct {
	Points int `json:"points" jsonschema:"minimum=1,maximum=999"`
}

// Apply implements game.Action.
func (a *Heal) Apply(s *game.Scene) game.Refusal {
	regain(s, a.Points)
	return nil
}

// bleed is what a round costs one who is dying.
func bleed(s *game.Scene) game.Refusal {
	if of(s.Actor).Bleeds() {
		lose(s, s.Actor, 1)
	}
	return nil
}

// Bleed is a round of dying, away from a fight, which otherwise counts them.
type Bleed struct{}

// Apply implements game.Action.
func (*Bleed) Apply(s *game.Scene) game.Refusal {
	refusal := bleeding(s.Actor)
	return game.First(refusal, bleed(s))
}

func stabilise(s *game.Scene, who *game.Fighter) {
	of(who).Play.Stable = true
	s.Tell(game.Status, 0, game.T("{0} est stable, et ne perd plus de PV.", "{0} is stable, and loses no more HP.", who.Called()))
}

// FirstAid is the test that stabilises the target. With none, it only says whether it would.
type FirstAid struct {
	Difficulty int `json:"difficulty" jsonschema:"minimum=0,maximum=99"`
	Bonus      int `json:"bonus" jsonschema:"minimum=-99,maximum=99"`
}

// Apply implements game.Action.
func (a *FirstAid) Apply(s *game.Scene) game.Refusal {
	patient, skill := s.Target(), of(s.Actor).firstAid()
	refusal := able(s.Actor)
	if patient != nil {
		refusal = game.First(refusal, bleeding(patient))
	}
	if refusal == nil && test(s, skill.Name, withBonus(skill, a.Bonus), a.Difficulty) && patient != nil {
		stabilise(s, patient)
	}
	return refusal
}

// Stabilise is first aid that someone else has thrown.
type Stabilise struct{}

// Apply implements game.Action.
func (*Stabilise) Apply(s *game.Scene) game.Refusal {
	refusal := bleeding(s.Actor)
	stabilise(s, s.Actor)
	return refusal
}

// Tend is proper care: it dresses the wounds, and brings one who is down back to 1 hit point.
type Tend struct{}

// Apply implements game.Action.
func (*Tend) Apply(s *game.Scene) game.Refusal {
	c, refusal := of(s.Actor), alive(s.Actor)
	c.Play.Tended = true
	s.Tell(game.Status, 0, game.T("{0} reçoit des soins.", "{0} is cared for.", s.Actor.Called()))
	if c.Standing() == game.Down {
		regain(s, 1-c.Left())
	}
	return refusal
}

// Rest is whole days of it.
type Rest struct {
	Days int `json:"days" jsonschema:"minimum=1,maximum=999"`
}

// Apply implements game.Action.
func (a *Rest) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	if c.Play.Lost > 0 && !c.Play.Tended || c.Standing() != game.Up {
		return game.First(alive(s.Actor), game.Refuse(NotTended, sectionCare, game.T("Le repos ne guérit que des blessures pansées : il faut d'abord des soins.", "Rest heals only wounds that are dressed: care comes first.")))
	}
	s.Tell(game.Time, a.Days, game.T("Repos : {0} j.", "Rest: {0} d.", game.N(a.Days)))
	regain(s, a.Days*c.recovery())
	return nil
}
