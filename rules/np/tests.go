package np

import (
	"aube/rules/explain"
	"aube/rules/game"
)

// Opposed is a roll against an NP that the game master sets. A tie is a success.
type Opposed struct {
	Against int `json:"against" jsonschema:"minimum=-20,maximum=99"`
	Bonus   int `json:"bonus" jsonschema:"minimum=-20,maximum=20"`
}

// Usual is an opposed roll with its defaults.
func Usual() Opposed { return Opposed{Against: Ordinary} }

func (o Opposed) passes(s *game.Scene, what game.Text, terms explain.Breakdown) bool {
	g, _ := contest(s, &roll{s.Actor, what, adjusted(terms, o.Bonus), plainly(holding)}, &roll{nil, game.T("opposition", "opposition"), stated(o.Against), plainly(attacking)})
	return g <= ties
}

// Test is an action rolled with a characteristic, a skill or a power.
type Test struct {
	Of string `json:"of"`
	// Reflex makes it no action: it costs none, and wounds do not hamper it.
	Reflex bool `json:"reflex"`
	Opposed
	Effort
}

// Apply implements game.Action.
func (a *Test) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor).Acting()
	score, found := find(append(c.Characteristics(), c.Talents()...), a.Of)
	if !found {
		return game.Refuse(NoSuchScore, "", game.T("La fiche n'a ni caractéristique, ni compétence, ni pouvoir « {0} ».", "The sheet has no characteristic, skill or power “{0}”.", game.Plain(a.Of)))
	}
	terms, refusal := score.Terms, alive(s.Actor)
	if !a.Reflex {
		terms, refusal = c.Hampered(terms), a.spend(s)
	}
	if refusal == nil {
		a.passes(s, score.Name, terms)
	}
	return refusal
}

// Surprise is the roll of the senses against an ambush.
type Surprise struct{ Opposed }

// Apply implements game.Action.
func (a *Surprise) Apply(s *game.Scene) game.Refusal {
	refusal := able(s.Actor)
	if refusal == nil && !a.passes(s, game.NameOf(Senses), of(s.Actor).Alertness()) {
		surprise(s)
	}
	return refusal
}

// FirstAid keeps the target alive. With none, it only says whether it would.
type FirstAid struct {
	// With is what one who has no healing skill rolls.
	With Characteristic `json:"with"`
	Opposed
	Effort
}

// NewFirstAid is first aid with its defaults.
func NewFirstAid() *FirstAid { return &FirstAid{With: Senses, Opposed: Usual()} }

// Trained reports whether the character has a skill for first aid.
func (c *Character) Trained() bool { return talents(c.Skills, heals) != nil }

// Aid is the NP of first aid: the best healing skill, or for want of one a characteristic at −1.
func (c *Character) Aid(with Characteristic) explain.Breakdown {
	if c.Trained() {
		return c.Hampered(best(talents(c.Skills, heals)...))
	}
	return c.Hampered(c.score(with).Terms.Plus(game.T("Sans compétence", "No skill"), -1))
}

// Apply implements game.Action.
func (a *FirstAid) Apply(s *game.Scene) game.Refusal {
	terms, patient := of(s.Actor).Acting().Aid(a.With), s.Target()
	refusal := a.spend(s)
	if patient != nil {
		refusal = game.First(refusal, sinking(patient))
	}
	if refusal == nil && a.passes(s, game.T("premiers soins", "first aid"), terms) && patient != nil {
		stabilise(s, patient)
	}
	return refusal
}
