package athas

import (
	"aube/rules/dice"
	"aube/rules/game"
	"aube/rules/kept"
)

// Moderate is the difficulty that a test starts from.
const Moderate = 16

// Rung is one named difficulty.
type Rung struct {
	Name       game.Text
	Difficulty int
}

// Ladder is the table under "Difficultés".
func Ladder() []Rung {
	return []Rung{{game.T("Très facile", "Very easy"), 10}, {game.T("Facile", "Easy"), 13}, {game.T("Modérée", "Moderate"), Moderate}, {game.T("Difficile", "Hard"), 20},
		{game.T("Très difficile", "Very hard"), 25}, {game.T("Héroïque", "Heroic"), 30}, {game.T("Légendaire", "Legendary"), 40}}
}

// Test is that of a characteristic, a save or a skill.
type Test struct {
	Of         string `json:"of"`
	Difficulty int    `json:"difficulty" jsonschema:"minimum=0,maximum=999"`
	// Opposed sets it against the target's test of Versus, or against a roll of Against.
	Opposed bool   `json:"opposed"`
	Versus  string `json:"versus"`
	Against int    `json:"against" jsonschema:"minimum=-99,maximum=99"`
	// Smaller is the sizes by which one who saves against a push or a pull falls short.
	Smaller int `json:"smaller" jsonschema:"minimum=0,maximum=8"`
	Effort
}

// Missed is the last test, if it failed by a gap that can still be made up.
type Missed struct {
	By      int         `json:"by" jsonschema:"minimum=0"`
	Reputed bool        `json:"reputed,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Apply implements game.Action.
func (a *Test) Apply(s *game.Scene) game.Refusal {
	c, cost := of(s.Actor), Cost{}
	rated, refusal := find(c.Tests(), a.Of)
	if refusal != nil {
		return refusal
	}
	if refusal = able(s.Actor); rated.Scope.is(saving) {
		refusal = alive(s.Actor)
	}
	t := trial{roll: a.roll(s, *rated, cost), difficulty: a.Difficulty}
	if t.edge(game.T("Taille", "Size"), -a.Smaller*one(t.Scope.is(saving))); a.Opposed {
		t.difficulty, t.foe = 0, opponent(s, a.Against, a.Versus)
	}
	if refusal = pay(s, cost, refusal); refusal != nil {
		return refusal
	}
	v := t.run(s)
	if c.Play.Missed = nil; t.Scope.is(skilled) && t.short(v) > 0 {
		c.Play.Missed = &Missed{By: min(t.short(v), game.MaxNumber), Reputed: t.Scope.is(reputed)}
	}
	if !v.won() && t.ID == c.concentration().ID {
		letGo(s, s.Actor)
	}
	return nil
}

// CatchUp makes up the gap of the skill test that has just failed, with Audace or else RM.
type CatchUp struct {
	Reputation bool `json:"reputation"`
}

// Cost is that of the gap.
func (a *CatchUp) Cost(m *Missed) Cost {
	if a.Reputation {
		return Cost{RM: 2 * m.By}
	}
	return Cost{Audacity: m.By}
}

// Apply implements game.Action.
func (a *CatchUp) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	m := c.Play.Missed
	if m == nil || a.Reputation && !m.Reputed {
		return game.Refuse(NotNow, "Audace", game.T("Il n'y a pas d'échec à combler ainsi.", "There is no failure to make up this way."))
	}
	c.Play.Missed = nil
	refusal := afford(s.Actor, a.Cost(m))
	makeUp(s, s.Actor, a.Cost(m))
	return refusal
}

// Group is one test by the actor and the targets together. Successes and Failures count those of members who have no sheet here.
type Group struct {
	Of         string `json:"of"`
	Difficulty int    `json:"difficulty" jsonschema:"minimum=0,maximum=99"`
	Successes  int    `json:"successes" jsonschema:"minimum=0,maximum=99"`
	Failures   int    `json:"failures" jsonschema:"minimum=0,maximum=99"`
}

// weight is what one member's test counts for: a success and one more for each 5 over, a failure, or two for a natural 1.
func weight(fumbled bool, margin int) int {
	if fumbled || margin < 0 {
		return -1 - one(fumbled)
	}
	return 1 + margin/5
}

// Apply implements game.Action.
func (a *Group) Apply(s *game.Scene) game.Refusal {
	var rolls []*roll
	balance := a.Successes - a.Failures
	odds := dice.Sure(balance)
	for _, who := range append([]*game.Fighter{s.Actor}, s.Targets...) {
		rated, refusal := find(of(who).Tests(), a.Of)
		if refusal = game.First(refusal, able(who)); refusal != nil {
			return refusal
		}
		r := ready(who, *rated)
		rolls, odds = append(rolls, r), odds.Plus(r.kept().Map(func(face int) int { return weight(face == 1, face+r.Terms.Total()-a.Difficulty) }))
	}
	s.Tell(game.Acted, 0, game.T("Action d'ensemble : {0} de réussite pour le groupe.", "Group action: {0} for the group to succeed.", game.Percent(odds.AtLeast(0))))
	for _, r := range rolls {
		v := trial{roll: r, difficulty: a.Difficulty}.run(s)
		balance += weight(v.grade == fumble, v.margin)
	}
	says := game.T("Le groupe réussit", "The group succeeds")
	if balance < 0 {
		says = game.T("Le groupe échoue", "The group fails")
	}
	s.Tell(game.Acted, balance, game.T("{0} (réussites moins échecs : {1}).", "{0} (successes less failures: {1}).", says, game.Signed(balance)))
	return nil
}

// Speak is a verbal attack, With Intellect or Charisme. Unless Calm is set, a failure heartens the target.
type Speak struct {
	With    Characteristic `json:"with"`
	Against int            `json:"against" jsonschema:"minimum=-99,maximum=99"`
	Calm    bool           `json:"calm"`
	Effort
}

// Rated is Parole, on the characteristic of the attack.
func (a *Speak) Rated(c *Character) Rated {
	t := c.training(Speech)
	t.With = a.With
	r := c.Trained(&t)
	r.Scope |= spoken
	return r
}

// Apply implements game.Action.
func (a *Speak) Apply(s *game.Scene) game.Refusal {
	c, cost := of(s.Actor), Cost{}
	t := trial{roll: a.roll(s, a.Rated(c), cost), foe: opponent(s, a.Against, c.save(a.With).ID), flat: true}
	if refusal := pay(s, cost, able(s.Actor), voiced(s.Actor),
		forbid(a.With.scope() != 0, NotAllowed, "Attaque verbale", game.T("Une attaque verbale se fait sur l'Intellect ou le Charisme.", "A verbal attack takes Intellect or Charisma."))); refusal != nil {
		return refusal
	}
	v := t.run(s)
	points := -v.margin * one(v.won() || v.margin < 0 && !a.Calm)
	if points != 0 && s.Target() != nil {
		hearten(s, s.Target(), points)
	} else if points != 0 {
		s.Tell(game.Acted, points, game.T("PV de la cible : {0}.", "The target's PV: {0}.", game.Signed(points)))
	}
	return nil
}
