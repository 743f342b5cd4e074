package np

import "aube/rules/game"

// out reports whether wounds have taken Vigueur or Volonté below 0.
func (c *Character) out() bool { return min(c.score(Vigour).NP(), c.score(Will).NP()) < 0 }

// deathsDoor is the Vigueur from which a character is dying: the opposite of their own.
func (c *Character) deathsDoor() int { return -max(c.Vigour, 1) }

func (c *Character) dying() bool { return !c.Play.Dead && c.score(Vigour).NP() <= c.deathsDoor() }

// Sinking reports whether the character is dying, with nobody keeping them alive.
func (c *Character) Sinking() bool { return c.dying() && !c.Play.Stable }

// Standing implements game.Playable.
func (c *Character) Standing() game.Standing {
	switch {
	case c.Play.Dead:
		return game.Gone
	case c.out() || c.Play.Stun != "":
		return game.Down
	}
	return game.Up
}

func alive(who *game.Fighter) game.Refusal {
	if of(who).Play.Dead {
		return game.Refuse(Helpless, sectionDamage, game.T("{0} n'est plus en vie.", "{0} is dead.", who.Called()))
	}
	return nil
}

func sinking(who *game.Fighter) game.Refusal {
	if !of(who).Sinking() {
		return game.Refuse(NotDying, sectionCare, game.T("{0} n'est pas en train de mourir.", "{0} is not dying.", who.Called()))
	}
	return nil
}

func stabilise(s *game.Scene, who *game.Fighter) {
	of(who).Play.Stable = true
	s.Tell(game.Status, 0, game.T("{0} reste en vie grâce aux premiers soins.", "{0} is kept alive by first aid.", who.Called()))
}

func (w *Wound) name() game.Text {
	if w.Critical {
		return game.T("Blessure critique", "Critical wound")
	}
	return game.T("Blessure normale", "Normal wound")
}

func (w *Wound) cost() game.Text {
	return game.T("{0} {1} NP", "{0} {1} NP", game.NameOf(reserve(w.Mental)), game.Signed(-w.Loss))
}

func (w *Wound) describe() game.Text { return game.Join(", ", w.name(), w.cost()) }

// wound records one, and tells what comes of it.
func wound(s *game.Scene, who *game.Fighter, w Wound) {
	c := of(who)
	wasOut := c.out()
	if !w.Simultaneous {
		c.catchUp()
	}
	c.Play.Wounds, c.Play.Stable = append(c.Play.Wounds, w), c.Play.Stable && w.Mental
	s.Tell(game.Wounded, w.Loss, game.T("{0} : {1} (reste {2}) ; actions à {3} NP.", "{0}: {1} ({2} left); actions at {3} NP.",
		who.Called(), w.describe(), game.N(c.score(reserve(w.Mental)).NP()), game.Signed(-c.Penalty())))
	if c.out() && !wasOut {
		fall(s, who, game.T("Hors combat, sans connaissance", "Out of the fight, unconscious"))
	}
	if c.Sinking() && !w.Mental {
		s.Tell(game.Status, 0, game.T("{0} : la mort approche.", "{0}: death draws near.", who.Called()))
	}
}

// fall tells that a character has lost consciousness, and with it their turn, unless they act at that same moment.
func fall(s *game.Scene, who *game.Fighter, how game.Text) {
	s.Tell(game.Status, 0, game.T("{0} : {1}.", "{0}: {1}.", who.Called(), how))
	if of(who).Able() {
		s.Tell(game.Status, 0, game.T("{0} agit quand même : les actions sont simultanées.", "{0} still acts: the actions are simultaneous.", who.Called()))
	} else if s.Fight().Round > 0 {
		who.Phase = game.Done
	}
}

// withstand is the roll to stay conscious after a critical wound: the whole characteristic, against the damage that was rolled.
func withstand(s *game.Scene, who *game.Fighter, mental bool, damage int) {
	c, id := of(who), reserve(mental)
	if c.out() {
		return
	}
	r := roll{who, game.T("{0} sans malus", "unmodified {0}", game.NameOf(id)), game.Terms(game.NameOf(id), *c.Base(id)), plainly(holding)}
	t, g := r.answer(s, damage)
	if r.tell(t, g); g <= ties {
		return
	}
	if g == doubled {
		c.Play.Stun = Long
	} else if c.Play.Stun == "" {
		c.Play.Stun = Brief
	}
	c.Play.Stunned = 0
	fall(s, who, game.NameOf(c.Play.Stun))
}

// Hurt records a wound that was settled away from the app.
type Hurt struct {
	Mental   bool `json:"mental"`
	Critical bool `json:"critical"`
	// Loss is the NP of the damage roll, which only a critical wound takes away.
	Loss int `json:"loss" jsonschema:"minimum=1,maximum=99"`
}

// Apply implements game.Action.
func (a *Hurt) Apply(s *game.Scene) game.Refusal {
	w := Wound{Mental: a.Mental, Critical: a.Critical, Loss: 1}
	if a.Critical {
		w.Loss = a.Loss
	}
	wound(s, s.Actor, w)
	return alive(s.Actor)
}

// Ruling is something that the game master decides.
type Ruling string

// The rulings.
const (
	Ambushed     Ruling = "surprise"
	Alert        Ruling = "fin-surprise"
	SecondAction Ruling = "deuxieme-action"
	KnockedOut   Ruling = "inconscience"
	Awake        Ruling = "reveil"
	KeptAlive    Ruling = "maintien"
	Died         Ruling = "mort"
	Revived      Ruling = "vie"
)

// Choices implements game.Closed.
func (Ruling) Choices() []game.Choice {
	return []game.Choice{
		game.Named(Ambushed, game.T("Subir la surprise", "Be surprised")), game.Named(Alert, game.T("Fin de la surprise", "End of the surprise")),
		game.Named(SecondAction, game.T("Deuxième action", "Second action")),
		game.Named(KnockedOut, game.T("Perdre connaissance", "Pass out")), game.Named(Awake, game.T("Reprendre connaissance", "Come round")),
		game.Named(KeptAlive, game.T("Recevoir les premiers soins", "Receive first aid")),
		game.Named(Died, game.T("Mourir", "Die")), game.Named(Revived, game.T("Revenir à la vie", "Come back to life")),
	}
}

// Rulings lists those that would change something.
func (c *Character) Rulings(f *game.Fight) (all []Ruling) {
	play, up := &c.Play, c.Standing() == game.Up
	if play.Dead {
		return []Ruling{Revived}
	}
	for i, fits := range []bool{up && !play.Surprised, play.Surprised, up && f.Round > 0 && !play.Round.Second, up, play.Stun != "", c.Sinking(), c.dying()} {
		if fits {
			all = append(all, game.All[Ruling]()[i])
		}
	}
	return all
}

// Mark applies a ruling to the actor.
type Mark struct {
	Ruling Ruling `json:"ruling"`
}

// Apply implements game.Action.
func (a *Mark) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	play := &c.Play
	switch a.Ruling {
	case Ambushed:
		surprise(s)
		return able(s.Actor)
	case KeptAlive:
		refusal := sinking(s.Actor)
		stabilise(s, s.Actor)
		return refusal
	case KnockedOut:
		c.catchUp()
		play.Stun, play.Stunned = Brief, 0
		fall(s, s.Actor, game.NameOf(Brief))
		return alive(s.Actor)
	case Alert:
		play.Surprised = false
	case SecondAction:
		play.Round.Second = true
	case Awake:
		play.Stun, play.Stunned = "", 0
	case Died, Revived:
		play.Dead = a.Ruling == Died
	}
	s.Tell(game.Status, 0, game.T("{0} : {1}.", "{0}: {1}.", s.Actor.Called(), game.NameOf(a.Ruling)))
	return nil
}
