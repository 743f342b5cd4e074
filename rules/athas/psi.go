package athas

import (
	"slices"

	"aube/rules/game"
	"aube/rules/kept"
)

const sectionPsi = "Les PFP"

// Discipline is a characteristic, or Metapsionics.
type Discipline string

// Metapsionics depends on no characteristic.
const Metapsionics Discipline = "metapsionisme"

// Choices implements game.Closed.
func (Discipline) Choices() []game.Choice {
	return kept.Append(Force.Choices(), choice(Metapsionics, "Métapsionisme", "Metapsionics"))
}

// Principal names the power that the others of a discipline need.
func (d Discipline) Principal() game.Text {
	return map[Characteristic]game.Text{Force: game.T("Télékinésie", "Telekinesis"), Agility: game.T("Téléportation", "Teleportation"),
		Intellect: game.T("Contact", "Contact"), Charisma: game.T("Charme", "Charm")}[Characteristic(d)]
}

// Power is a psionic one. One that was only Observed is known, not acquired, and costs double.
type Power struct {
	Working
	Discipline Discipline `json:"discipline"`
	Principal  bool       `json:"principal,omitzero"`
	Cost       int        `json:"cost" jsonschema:"minimum=0,maximum=200"`
	// Upkeep is paid each round, unless it is Slow: by the minute or more.
	Upkeep   int  `json:"upkeep,omitzero" jsonschema:"minimum=0,maximum=200"`
	Slow     bool `json:"slow,omitzero"`
	Observed bool `json:"observed,omitzero"`
	// Inspired was acquired with a natural 20, and takes none of the powers that levels give.
	Inspired bool        `json:"inspired,omitzero"`
	Unknown  kept.Fields `json:",inline"`
}

// Price is what a success costs.
func (p *Power) Price() Cost { return Cost{PA: p.Points, PFP: p.Cost << one(p.Observed)} }

func (p *Power) upkeep() Cost { return Cost{PFP: p.Upkeep << one(p.Observed)} }

func (c *Character) masters(d Discipline) bool {
	return d == Discipline(c.Major) || slices.Contains(c.Mastered, d)
}

// Manifestation rates a power.
func (c *Character) Manifestation(p *Power) Rated {
	terms := game.Terms(game.NameOf(p.Discipline), 0)
	if p.Discipline != Metapsionics {
		terms = c.modifier(Characteristic(p.Discipline))
	}
	return Rated{ID: "manifestation", Name: game.Called(p.Name), Scope: psionic | p.Against.scope(), Terms: terms.Plus(game.T("Maîtrise", "Proficiency"), c.Proficiency*one(c.masters(p.Discipline) && !p.Observed))}
}

// Manifest uses a power.
type Manifest struct {
	Power string `json:"power"`
	Effort
	Foe
}

// Apply implements game.Action.
func (a *Manifest) Apply(s *game.Scene) game.Refusal {
	c, resistance := of(s.Actor), a.Resistance
	p, refusal := find(c.Powers, a.Power)
	if refusal != nil {
		return refusal
	}
	_, unreadable := p.damage()
	cost, points := Cost{PA: p.Points}, p.Price()[PFP]
	t, feint := p.aim(s, a.roll(s, c.Manifestation(p), cost), &a.Foe)
	if refusal = pay(s, cost, free(s.Actor), unreadable, exposedTo(t.roll), afford(s.Actor, Cost{PFP: points}),
		forbid(c.madness() == babbling, Helpless, "Folie", game.T("{0} n'est pas en état d'agir.", "{0} is in no state to act.", s.Actor.Called()))); refusal != nil {
		return refusal
	}
	v := t.run(s)
	if !v.won() {
		spend(s, s.Actor, Cost{PFP: half(points)})
		return nil
	}
	if spend(s, s.Actor, Cost{PFP: points}); p.Observed && v.natural {
		p.Observed, p.Inspired = false, true
		s.Tell(game.Gained, 0, game.T("{0} est désormais un pouvoir acquis.", "{0} is now an acquired power.", game.Called(p.Name)))
	}
	if s.Target() != nil {
		resistance = of(s.Target()).PsiResistance
	}
	p.work(s, &t, v, feint, resistance, p.Upkeep > 0)
	return nil
}

// upkeep pays for the powers that are kept up by the round, and lets go of those that cannot be.
func upkeep(s *game.Scene) {
	c := of(s.Actor)
	for _, name := range slices.Clone(c.Play.Held) {
		switch p, _ := find(c.Powers, name); {
		case p == nil || p.Slow:
		case afford(s.Actor, p.upkeep()) != nil:
			c.release(s, name)
		default:
			spend(s, s.Actor, p.upkeep())
		}
	}
}
