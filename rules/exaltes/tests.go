package exaltes

import "aube/rules/game"

// attempt pays for an action that is neither an attack nor a defence, and throws it.
func (e *Effort) attempt(s *game.Scene, name game.Text, needed int, scores ...Rated) (bool, game.Refusal) {
	terms, refusal := e.act(s)
	return refusal == nil && test(s, s.Actor, name, append(of(s.Actor).hindered(pool(scores...)), terms...), needed), refusal
}

// act pays for such an action, which a clinch rules out.
func (e *Effort) act(s *game.Scene) (Pool, game.Refusal) {
	terms, _, refusal := e.pay(s, OnTest)
	if !e.Free {
		refusal = game.First(unheld(s.Actor), refusal)
	}
	return terms, refusal
}

func needless(why game.Text) game.Refusal { return game.Refuse(Needless, "", why) }

// UsualAttribute is the one that a test starts from.
const UsualAttribute = "Dextérité"

// Test is an attribute, with an ability or not, against a difficulty.
type Test struct {
	Attribute  string `json:"attribute"`
	Ability    string `json:"ability,omitzero"`
	Difficulty int    `json:"difficulty" jsonschema:"minimum=1,maximum=20"`
	Effort
}

// Apply implements game.Action.
func (a *Test) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	attribute, refusal := find(c.AllAttributes(), a.Attribute)
	scores, name := []Rated{attribute}, attribute.Name
	if a.Ability != "" {
		ability, missing := find(c.AllAbilities(), a.Ability)
		scores, name, refusal = append(scores, ability), game.Join(" + ", name, ability.Name), game.First(refusal, missing)
	}
	if refusal == nil {
		_, refusal = a.attempt(s, name, a.Difficulty, scores...)
	}
	return refusal
}

// Rise gets up, or out of the rubble.
type Rise struct{ Effort }

// Apply implements game.Action.
func (a *Rise) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	if !c.Play.Prone {
		return needless(game.T("{0} est déjà debout.", "{0} is already standing.", s.Actor.Called()))
	}
	_, refusal := a.act(s)
	c.Play.Prone = false
	s.Tell(game.Status, 0, game.Join(" ", game.T("{0} se relève.", "{0} gets up.", s.Actor.Called()), c.Agenda()))
	return refusal
}

// PickUp takes a weapon back from the ground.
type PickUp struct {
	// Weapon, when left out, is the first that lies there.
	Weapon string `json:"weapon,omitzero"`
	Effort
}

// Apply implements game.Action.
func (a *PickUp) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	w, refusal := c.weapon(a.Weapon, func(w *Weapon) bool { return !c.Holds(w) })
	if refusal != nil {
		return refusal
	}
	won, refusal := a.attempt(s, game.T("ramasser son arme", "pick the weapon up"), 1, c.dexterite(), c.ability(w))
	if won {
		c.Play.Dropped = c.dropped(w)
	}
	return refusal
}

// Rein is the action that a mount takes each turn from a rider who has not mastered it.
type Rein struct{ Effort }

// Apply implements game.Action.
func (a *Rein) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	if !c.restive() {
		return needless(game.T("Il n'y a pas de monture à contrôler.", "There is no mount to control."))
	}
	won, refusal := a.attempt(s, game.T("contrôler la monture", "control the mount"), 1, c.dexterite(), c.equitation())
	if c.Play.Turn.Reined = true; !won {
		s.Tell(game.Status, 0, game.T("La monture n'obéit pas : le meneur de jeu décide de la suite.", "The mount does not obey: the game master says what follows."))
	}
	return refusal
}
