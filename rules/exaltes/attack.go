package exaltes

import (
	"slices"

	"aube/rules/game"
)

// Foe stands for a target who has no sheet here.
type Foe struct {
	// Pool is the dice of its defence, and Successes those of a defence that is already thrown.
	Pool      int    `json:"pool,omitzero" jsonschema:"minimum=0,maximum=99"`
	Successes int    `json:"successes,omitzero" jsonschema:"minimum=0,maximum=99"`
	Soak      int    `json:"soak,omitzero" jsonschema:"minimum=0,maximum=99"`
	Shield    Shield `json:"shield,omitzero"`
	Cover     Cover  `json:"cover,omitzero"`
	Mounted   bool   `json:"mounted,omitzero"`
	Flying    bool   `json:"flying,omitzero"`
}

func (f *Foe) barrier(b *blow) barrier {
	wall := barrier{pool: game.Terms(game.T("Défense", "Defence"), f.Pool), contest: b.contest}
	if f.Pool > 0 {
		wall.name = game.T("Défense", "Defence")
	}
	if !b.contest {
		wall.passive = sheltered(f.Shield, f.Cover, b.ranged)
	}
	wall.passive = wall.passive.Plus(game.T("Défense", "Defence"), f.Successes)
	return wall
}

// Attack strikes the target with a weapon, or wrestles with them.
type Attack struct {
	// Weapon, when left out, is the first in hand.
	Weapon string `json:"weapon,omitzero"`
	Manner
	Effort
	// Aside says that a flying target is diving on someone else.
	Aside bool  `json:"aside,omitzero"`
	Guard Guard `json:"guard,omitzero"`
	Foe   Foe   `json:"foe,omitzero"`
}

// rides refuses to fight in the saddle without Équitation.
func (c *Character) rides() game.Refusal {
	if c.Play.Mounted && c.Equitation == 0 {
		return game.Refuse(NoRider, sectionMounted, game.T("Sans Équitation, on ne combat pas en selle.", "Without Ride, there is no fighting in the saddle."))
	}
	return nil
}

// MustRein reports whether the mount takes the character's next action.
func (c *Character) MustRein(f *game.Fight) bool {
	return c.restive() && (!c.Play.Turn.Reined || c.rollsOver(f))
}

func (c *Character) restive() bool { return c.Play.Mounted && c.Equitation < c.Play.Mastery }

// Allows reports whether the character's side of a clinch, if any, leaves a manoeuvre open.
func (c *Character) Allows(m Manoeuvre) bool {
	return c.Play.Hold == "" || m == Clinch || c.Play.Hold == Holding && (m == Sweep || m == Hurl)
}

// arm finds the weapon, which is nil for wrestling, and counts its use.
func (a *Attack) arm(s *game.Scene) (w *Weapon, refusal game.Refusal) {
	c := of(s.Actor)
	if !a.Manoeuvre.Wrestles() {
		if w, refusal = c.weapon(a.Weapon, c.Holds); refusal != nil {
			return nil, refusal
		}
	}
	switch {
	case a.Free:
	case !c.Allows(a.Manoeuvre):
		refusal = unheld(s.Actor)
	case c.restive() && !c.Play.Turn.Reined:
		refusal = game.Refuse(NoRider, sectionMounted, game.T("Il faut d'abord une action pour contrôler la monture.", "Controlling the mount takes an action first."))
	case w != nil:
		refusal = c.wield(w)
	}
	return w, game.First(c.rides(), refusal)
}

// reach is what it costs in melee to get at a target who rides or flies.
func (a *Attack) reach(s *game.Scene, b *blow, long bool) (p Pool, refusal game.Refusal) {
	mounted, flying := a.Foe.Mounted, a.Foe.Flying
	if b.to != nil {
		mounted, flying = of(b.to).Play.Mounted, of(b.to).Play.Flying
	}
	if b.ranged || of(s.Actor).Play.Hold != "" {
		return nil, nil
	}
	switch f := s.Fight(); {
	case !flying || b.to == nil || f.Round == 0 || a.Free:
	case s.Actor.Initiative < b.to.Initiative:
		refusal = game.Refuse(OutOfReach, sectionFlying, game.T("{0} vole, et a une meilleure initiative : en mêlée, on ne peut que se défendre.", "{0} flies, and has the better initiative: in melee, one can only defend.", b.to.Called()))
	case f.Turn != b.to.ID:
		refusal = game.Refuse(OutOfReach, sectionFlying, game.T("{0} vole : gardez votre action pour frapper à son tour d'initiative.", "{0} flies: keep your action, and strike on their initiative.", b.to.Called()))
	}
	distance := -3
	if long {
		distance = -1
	}
	p = plusIf(p, mounted && !long, game.T("Cible en selle", "Mounted target"), -2)
	return plusIf(p, flying && a.Aside, game.T("Cible en vol", "Flying target"), distance), refusal
}

// Apply implements game.Action.
func (a *Attack) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	terms, with, unpaid := a.pay(s, OnAttack, OnDamage)
	w, unarmed := a.arm(s)
	if refusal := game.First(unpaid, unarmed); refusal != nil {
		return refusal
	}
	locked := c.Play.Hold != "" && a.Manoeuvre.Wrestles()
	if other := Partner(s.Fight(), s.Actor); locked && other != nil {
		s.Targets = []*game.Fighter{s.Take(other.ID)}
	} else if a.Manoeuvre == Show {
		s.Targets = nil
	}
	b := a.blow(s.Actor, s.Target(), c.Force, w)
	b.contest, b.control, b.soak = locked && a.Manoeuvre == Clinch, locked && c.Play.Hold == Holding, a.Foe.Soak
	b.extra = append(b.extra, with.terms(OnDamage)...)
	distance, refusal := a.reach(s, b, w != nil && w.Long)
	wall := a.Foe.barrier(b)
	if refusal == nil && b.to != nil {
		wall, refusal = a.Guard.raise(s, b)
	}
	if refusal != nil || b.foiled(s, &wall) {
		return refusal
	}
	name := game.NameOf(a.Manoeuvre)
	if w != nil {
		name = game.Join(", ", game.Called(w.Name), name)
	}
	about := game.Join(" · ", difficulty(b.needs()), when(wall.name.FR != "", game.Join(" ", wall.name, Dice(wall.pool))))
	for _, term := range wall.passive {
		about = game.Join(" · ", about, game.T("{0} : {1} succès", "{0}: {1} to successes", term.Label, game.N(-term.Value)))
	}
	r := throw(s, name, slices.Concat(c.AttackPool(w), distance, terms), about, wall.odds().Shift(b.needs()))
	net, tell := wall.oppose(s, b.victim(), r.successes, b.needs())
	r.tell(game.T("{0} attaque {1} ({2})", "{0} attacks {1} ({2})", s.Actor.Called(), b.victim(), name), b.against(r.successes-net), net >= b.needs())
	tell()
	b.land(s, net, &wall)
	return nil
}
