package athas

import (
	"cmp"
	"slices"

	"aube/rules/game"
)

// Act does a Deed. Against is the bonus of a target who has no sheet here, or the number to reach where they throw nothing.
type Act struct {
	What    Deed `json:"what"`
	Pay     Pool `json:"pay,omitzero"`
	Against int  `json:"against" jsonschema:"minimum=-99,maximum=99"`
	Size    Size `json:"size,omitzero"`
	Effort
}

// bestWeapon is the one in hand that a deed attacks with.
func (c *Character) bestWeapon() *Weapon {
	best := &Weapon{Kind: Unarmed}
	for i := range c.Weapons {
		if w := &c.Weapons[i]; !w.Stowed && !c.dropped(w) && !w.Kind.Shoots() && c.Aim(w, 0).Terms.Total() >= c.Aim(best, 0).Terms.Total() {
			best = w
		}
	}
	return best
}

// Rated is what a deed tests.
func (st *Stunt) Rated(c *Character) Rated {
	if st.Skill != attacks {
		r := c.skill(st.Skill)
		r.Scope |= stealthy * Scope(one(st.ID == Hide))
		return r
	}
	r := c.Aim(c.bestWeapon(), 0)
	r.Name, r.Scope = game.T("Attaque", "Attack"), r.Scope&^(versatile|armed)|disarming*Scope(one(st.ID == Disarm))
	return r
}

// trial sets a deed's test against the target, and says if their size or their weapon forbids it.
func (a *Act) trial(s *game.Scene, st *Stunt, cost Cost) (trial, game.Refusal) {
	c, target, gap := of(s.Actor), s.Target(), larger(s, a.Size)*one(st.Sized)
	t, size := trial{roll: a.roll(s, st.Rated(c), cost), difficulty: a.Against}, game.T("Taille", "Size")
	t.Name = game.T("{0} ({1})", "{0} ({1})", st.Name, t.Name)
	t.edge(game.T("Avec soin", "With care"), one(st.ID == Conceal))
	switch {
	case st.Versus != nil:
		t.difficulty, t.foe = 0, opponent(s, a.Against, st.Versus...)
	case !st.Aimed:
		t.difficulty = 10
	case target == nil:
	case st.ID == Hide:
		t.difficulty = 10 + of(target).skill(Vigilance).Terms.Total()
	case st.ID == Read:
		t.difficulty = of(target).mind()
	default:
		t.difficulty = of(target).guard(false).evasion
	}
	var fixed bool
	if st.ID == Disarm {
		if c.swing(c.bestWeapon(), t.roll); target != nil {
			t.notice(TwoHandsFoe, of(target).wielded(func(w *Weapon) int { return one(w.gripped() && w.Is(TwoHanded)) }) > 0)
			fixed = of(target).wielded(func(w *Weapon) int { return one(w.gripped()) }) == 0
		}
		t.edge(size, -one(gap > 0))
		t.foe.edge(game.NameOf(TwoHanded), one(t.given(TwoHandsFoe)))
	} else if st.Sized {
		t.edge(size, one(gap < 0))
		t.foe.edge(size, one(gap > 0))
	}
	return t, game.First(forbid(gap > one(st.ID != Tackle), TooLarge, "La Taille", game.T("La cible est trop grande pour cela.", "The target is too large for this.")),
		forbid(fixed, NotAllowed, "Désarmer", game.T("La cible ne tient pas d'arme qu'on puisse lui ôter.", "The target holds no weapon that can be taken.")))
}

// Apply implements game.Action.
func (a *Act) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	all := c.Stunts()
	st := &all[slices.IndexFunc(all, func(st Stunt) bool { return st.ID == a.What })]
	cost, unpaid := either(st.Costs, a.Pay, "Actions")
	unable := game.First(free(s.Actor), reacts(s, st.Family == Reaction))
	if st.Family == Exchange {
		unable = alive(s.Actor)
	} else if st.ID == BreakFree || st.Skill == Speech || st.ID == Encourage {
		unable = able(s.Actor)
	}
	var t trial
	var barred game.Refusal
	if st.Skill != "" {
		t, barred = a.trial(s, st, cost)
	} else if st.then == nil || st.Aimed {
		s.Tell(game.Acted, 0, game.T("{0} : {1}.", "{0}: {1}.", s.Actor.Called(), st.Name))
	}
	if refusal := pay(s, cost, unable, forbid(!st.Open, NotNow, "Actions", game.T("{0} : cela n'a pas lieu d'être pour l'instant.", "{0}: there is no call for it now.", st.Name)), unpaid, barred); refusal != nil {
		return refusal
	}
	v := verdict{grade: success}
	if c.Play.Turn.Struggled = c.Play.Turn.Struggled || st.ID == BreakFree && c.Play.Fighting; st.Skill != "" {
		v = t.run(s)
	}
	if v.won() && st.then != nil {
		st.then(s, v)
	}
	return nil
}

// Move spends PA on moving. One who is prone crawls; one who is slowed, or drags someone, goes half as far.
type Move struct {
	Points   int  `json:"points" jsonschema:"minimum=1,maximum=6"`
	Dragging bool `json:"dragging"`
}

// Squares is how far it goes.
func (a *Move) Squares(c *Character) (squares int) {
	for i := range a.Points {
		if c.Has(Prone) {
			squares += 2
		} else {
			squares += c.stride(c.Play.Turn.Moves + i)
		}
	}
	return squares >> one(a.Dragging || c.Has(Slowed))
}

// Apply implements game.Action.
func (a *Move) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	squares := a.Squares(c)
	refusal := pay(s, Cost{PA: a.Points - one(c.Role == Extra && c.Play.Turn.Moves == 0)}, free(s.Actor))
	bump(&c.Play.Turn.Moves, a.Points*one(c.Play.Fighting))
	s.Tell(game.Acted, squares, game.T("{0} se déplace. Cases : {1} ({2} m).", "{0} moves. Squares: {1} ({2} m).", s.Actor.Called(), game.N(squares), game.Decimal(1.5*float64(squares))))
	return refusal
}

// attackHelp is the faces of the die that helps an attack.
const attackHelp = 8

// Help gives the target a die for their next attack, or for their next test Of a skill, With one that the helper has.
type Help struct {
	Of   string `json:"of"`
	With string `json:"with"`
}

// Apply implements game.Action.
func (a *Help) Apply(s *game.Scene) game.Refusal {
	c, faces := of(s.Actor), attackHelp
	var untrained game.Refusal
	if a.Of != "" {
		r, refusal := find(c.Competences(), cmp.Or(a.With, a.Of))
		if refusal != nil {
			return refusal
		}
		faces, untrained = 2+2*r.Boxes, forbid(r.Boxes == 0, Untrained, "Aider", game.T("On aide avec une compétence que l'on maîtrise.", "One helps with a skill that one is proficient in."))
	}
	if refusal := pay(s, Cost{PA: 1}, free(s.Actor), untrained); refusal != nil {
		return refusal
	}
	mark(s, s.Target(), Helped, max(faces-2*c.Play.Turn.Helps, smallestDie), nextTurn)
	if bump(&c.Play.Turn.Helps, one(c.Play.Fighting)); s.Target() != nil {
		given := of(s.Target()).Play.Statuses
		given[len(given)-1].Of = cmp.Or(a.Of, attacks)
	}
	return nil
}

// Ready pays now for an action that a trigger will set off before one's next turn.
type Ready struct {
	Points  int    `json:"points" jsonschema:"minimum=1,maximum=4"`
	Trigger string `json:"trigger"`
}

// Apply implements game.Action.
func (a *Ready) Apply(s *game.Scene) game.Refusal {
	refusal := pay(s, Cost{PA: a.Points}, free(s.Actor))
	if mark(s, s.Actor, Readied, a.Points, nextTurn); a.Trigger != "" {
		s.Tell(game.Acted, 0, game.Plain(a.Trigger))
	}
	return refusal
}
