package athas

import (
	"aube/rules/game"
	"aube/rules/kept"
)

// Relief is a way to lessen a blow that has landed.
type Relief string

// The reliefs.
const (
	Grit        Relief = "audace"
	Armoured    Relief = "armure"
	RaiseShield Relief = "bouclier"
	Protect     Relief = "protection"
	OnCompanion Relief = "compagnon"
)

// Choices implements game.Closed.
func (Relief) Choices() []game.Choice {
	return []game.Choice{choice(Grit, "Encaisser : 5 dégâts de moins", "Grit it out: 5 less damage"), choice(Armoured, "Faire jouer l'armure", "Make the armour count"),
		choice(RaiseShield, "Élever le bouclier : 5 de moins", "Raise the shield: 5 less"), choice(Protect, "Protection : prendre la moitié", "Protect: take half"), choice(OnCompanion, "Un compagnon prend le coup", "A companion takes the blow")}
}

// Cost is what it takes.
func (r Relief) Cost() Cost {
	if r.Shared() {
		return Cost{PA: 1, Stamina: 1}
	}
	return Cost{Audacity: one(r != OnCompanion)}
}

// Shared reports whether it can be done for someone else.
func (r Relief) Shared() bool { return r == RaiseShield || r == Protect }

// Offers reports whether the character has what a relief takes.
func (c *Character) Offers(r Relief) bool {
	b := c.Play.Blow
	switch {
	case r.Shared():
		return r == Protect || c.Shield > 0
	case b == nil:
		return false
	case r == Armoured:
		_, protection := c.armoured(false)
		return b.Pierced && protection.Total() > 0
	}
	return b.Damage > 0 && (r == Grit || len(c.present()) > 0)
}

// present lists the places of the companions who are in the fight.
func (c *Character) present() (all []int) {
	for i, p := range c.Play.Companions {
		if !p.Away {
			all = append(all, i)
		}
	}
	return all
}

// Soften lessens the last blow that the actor, or a target beside them, has taken. Damage is that of an ally who has no sheet here.
type Soften struct {
	Way    Relief `json:"way"`
	Damage int    `json:"damage" jsonschema:"minimum=0,maximum=999"`
}

// Apply implements game.Action.
func (a *Soften) Apply(s *game.Scene) game.Refusal {
	c, who, damage := of(s.Actor), s.Actor, a.Damage
	var unable game.Refusal
	if a.Way.Shared() {
		if unable, who = game.First(free(s.Actor), reacts(s, true)), patient(s); who == s.Actor && (a.Way == Protect || damage > 0) {
			who = nil
		}
	}
	if who != nil {
		if damage = 0; of(who).Play.Blow != nil {
			damage = of(who).Play.Blow.Damage
		}
	}
	if refusal := pay(s, a.Way.Cost(), unable, forbid(!c.Offers(a.Way) || damage == 0, NotNow, sectionReactions, game.T("Il n'y a pas de coup à atténuer ainsi.", "There is no blow to soften this way."))); refusal != nil {
		return refusal
	}
	less := 5
	switch _, protection := c.armoured(false); a.Way {
	case Armoured:
		less, c.Play.Blow.Pierced = protection.Total(), false
	case Protect:
		less = damage / 2
	case OnCompanion:
		less, c.Play.Blow.Critical, c.Play.Blow.Pierced = damage, false, false
		strikeCompanion(s, damage)
	}
	if who == nil {
		s.Tell(game.Acted, less, game.T("Dégâts pour l'allié : {0}.", "Damage to the ally: {0}.", game.N(max(damage-less, 0))))
	} else {
		amend(s, who, -less)
	}
	if a.Way == Protect {
		hurt(s, s.Actor, less)
	}
	return nil
}

// strikeCompanion hits one at random. The first hit sends it away, unless it is made to stay; the second kills it.
func strikeCompanion(s *game.Scene, damage int) {
	c := of(s.Actor)
	present := c.present()
	at := present[0]
	if len(present) > 1 {
		at = present[amount(s, game.T("Quel compagnon", "Which companion"), 1, len(present), 0)-1]
	}
	p := &c.Play.Companions[at]
	name := game.Called(p.Name)
	says := game.T("{0} tombe à 1 PV, et tient bon.", "{0} drops to 1 PV, and stands fast.", name)
	if p.Hurt {
		c.Play.Companions, says = kept.Remove(c.Play.Companions, at), game.T("{0} meurt.", "{0} dies.", name)
	} else if p.Hurt = true; !p.Fanatic && !check(s, s.Actor, c.skill(Riding), damage).won() {
		p.Away, says = true, game.T("{0} tombe à 1 PV, et cesse de combattre.", "{0} drops to 1 PV, and stops fighting.", name)
	}
	s.Tell(game.Wounded, 0, says)
}

// Hit is the last attack that landed. Dice is the d6 that a point of Audace can still add, and Stamina what has been added.
// Spare is the protection that it did not get through.
type Hit struct {
	On      game.FighterID `json:"on,omitzero" jsonschema:"minimum=0,maximum=1073741824"`
	Damage  int            `json:"damage" jsonschema:"minimum=0"`
	Spare   int            `json:"spare,omitzero" jsonschema:"minimum=0"`
	Dice    int            `json:"dice,omitzero" jsonschema:"minimum=0,maximum=3"`
	Stamina int            `json:"stamina,omitzero" jsonschema:"minimum=0"`
	Unknown kept.Fields    `json:",inline"`
}

// landed is the hit on a target, who may have no sheet here.
func landed(target *game.Fighter, g grade, damage, spare int) *Hit {
	h := &Hit{Damage: min(damage, game.MaxNumber), Spare: min(spare, game.MaxNumber), Dice: max(int(g-success), 0)}
	if target != nil {
		h.On = target.ID
	}
	return h
}

// Boost adds to the damage of the last hit, once it is known.
type Boost struct {
	Stamina  int  `json:"stamina" jsonschema:"minimum=0,maximum=20"`
	Audacity bool `json:"audace"`
}

// Apply implements game.Action.
func (a *Boost) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	h := c.Play.Hit
	if h == nil || a.Audacity && h.Dice == 0 || !a.Audacity && a.Stamina == 0 {
		return game.Refuse(NotNow, "Stamina", game.T("Il faut un coup qui vient de porter, puissant pour l'Audace, et quelque chose à y dépenser.", "This takes a hit that has just landed, a powerful one for Grit, and something to spend on it."))
	}
	if refusal := pay(s, Cost{Stamina: a.Stamina, Audacity: one(a.Audacity)}, c.withinLimit((h.Stamina+a.Stamina)*one(a.Stamina > 0))); refusal != nil {
		return refusal
	}
	more := 2 * a.Stamina
	if h.Stamina += a.Stamina; a.Audacity {
		more, h.Dice = more+amount(s, game.NameOf(Audacity), h.Dice, 6, 0), 0
	}
	more, h.Spare = max(more-h.Spare, 0), max(h.Spare-more, 0)
	bump(&h.Damage, more)
	s.Tell(game.Acted, h.Damage, game.T("Dégâts {0} : {1} en tout.", "Damage {0}: {1} in all.", game.Signed(more), game.N(h.Damage)))
	if who := s.Take(h.On); who != nil && who != s.Actor {
		if s.Targets = []*game.Fighter{who}; of(who).Play.Blow == nil {
			hurt(s, who, more)
		} else {
			amend(s, who, more)
		}
	}
	return nil
}
