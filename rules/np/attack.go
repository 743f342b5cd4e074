package np

import (
	"slices"

	"aube/rules/game"
	"aube/rules/words"
)

// Guard is what the defender brings to a blow. Each bonus is in NP.
type Guard struct {
	Flee            bool `json:"flee"`
	DodgeBonus      int  `json:"dodgeBonus" jsonschema:"minimum=-20,maximum=20"`
	ResistanceBonus int  `json:"resistanceBonus" jsonschema:"minimum=-20,maximum=20"`
}

// ready checks that the defenders are alive, and has them flee if they are to.
func (g Guard) ready(s *game.Scene, defenders ...*game.Fighter) (refusal game.Refusal) {
	for _, who := range defenders {
		refusal = game.First(refusal, alive(who))
	}
	if g.Flee && len(defenders) > 0 {
		return game.First(refusal, flee(s, defenders...))
	}
	return refusal
}

// Stranger stands for a target who has no sheet here.
type Stranger struct {
	Dodge      int `json:"dodge" jsonschema:"minimum=-20,maximum=99"`
	Resistance int `json:"resistance" jsonschema:"minimum=-20,maximum=99"`
	// Protection is an armour, a skill or a power, which resists instead if it is higher, until a critical attack.
	Protection int  `json:"protection" jsonschema:"minimum=0,maximum=99"`
	Surprised  bool `json:"surprised"`
}

// Attack strikes each target in turn.
type Attack struct {
	Attack      string `json:"attack"`
	Bonus       int    `json:"bonus" jsonschema:"minimum=-20,maximum=20"`
	DamageBonus int    `json:"damageBonus" jsonschema:"minimum=-20,maximum=20"`
	HoldBack    bool   `json:"holdBack"`
	// Several says that the action has other targets than those given.
	Several bool `json:"several"`
	// Counter uses the right to strike back, at whoever gave it, instead of an action.
	Counter bool `json:"counter"`
	Effort
	Guard
	Stranger
}

// NewAttack is an attack with its defaults.
func NewAttack(name string) *Attack {
	return &Attack{Attack: name, Stranger: Stranger{Dodge: Ordinary, Resistance: Ordinary}}
}

// Apply implements game.Action.
func (a *Attack) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor).Acting()
	at := slices.IndexFunc(c.Attacks, func(m Move) bool { return words.Same(m.Name, a.Attack) })
	if at < 0 {
		return game.Refuse(NoSuchAttack, "", game.T("La fiche n'a pas d'attaque « {0} ».", "The sheet has no attack “{0}”.", game.Plain(a.Attack)))
	}
	move := &c.Attacks[at]
	attack, damage, refusal := c.Strike(move)
	if refusal = game.First(refusal, a.pay(s), a.ready(s, s.Targets...)); refusal != nil {
		return refusal
	}
	b := blow{
		from: s.Actor, name: game.Called(move.Name), kind: move.Kind, stage: Aimed, guard: a.Guard, stranger: a.Stranger, counter: a.Counter,
		attack: adjusted(attack, a.Bonus).Plus(game.T("Plusieurs cibles", "Several targets"), -count(a.Several || len(s.Targets) > 1)),
		damage: adjusted(damage, a.DamageBonus).Plus(game.T("Coup retenu", "Blow held back"), -count(a.HoldBack)),
	}
	if len(s.Targets) == 0 {
		b.land(s, nil)
	}
	for _, target := range s.Targets {
		b.land(s, target)
	}
	return nil
}

// pay spends an action, or the counter-attack, which also sets the target.
func (a *Attack) pay(s *game.Scene) game.Refusal {
	round := &of(s.Actor).Play.Round
	earned, foe := round.Counter, round.Foe
	if round.lapse(); !a.Counter {
		return a.spend(s)
	}
	if !earned {
		return game.Refuse(NoCounter, sectionDodge, game.T("Une contre-attaque suit aussitôt une esquive qui fait le double de l'attaque.", "A counter-attack comes straight after a dodge that doubles the attack."))
	}
	if s.Targets = nil; foe != s.Actor.ID && s.Take(foe) != nil {
		s.Targets = []*game.Fighter{s.Take(foe)}
	}
	s.Tell(game.Acted, 0, game.T("{0} contre-attaque.", "{0} counter-attacks.", s.Actor.Called()))
	return able(s.Actor)
}

// Stage is how far a blow has already come.
type Stage string

// A blow that is Aimed can still be dodged; one that has Pierced was a critical attack.
const (
	Aimed   Stage = "attaque"
	Landed  Stage = "touche"
	Pierced Stage = "critique"
)

// Choices implements game.Closed.
func (Stage) Choices() []game.Choice {
	return []game.Choice{
		game.Named(Aimed, game.T("À esquiver", "To be dodged")), game.Named(Landed, game.T("Déjà réussie", "Already a hit")), game.Named(Pierced, game.T("Déjà critique", "Already critical")),
	}
}

// Defend answers an attacker who has no sheet here, given the NP of their attack and of their damage.
type Defend struct {
	Kind   Kind  `json:"kind"`
	Stage  Stage `json:"stage"`
	Attack int   `json:"attack" jsonschema:"minimum=-20,maximum=99"`
	Damage int   `json:"damage" jsonschema:"minimum=-20,maximum=99"`
	Guard
}

// NewDefend is a defence with its defaults.
func NewDefend(stage Stage) *Defend {
	return &Defend{Kind: Melee, Stage: stage, Attack: Ordinary, Damage: Ordinary}
}

// Apply implements game.Action.
func (a *Defend) Apply(s *game.Scene) game.Refusal {
	if refusal := a.ready(s, s.Actor); refusal != nil {
		return refusal
	}
	b := blow{name: game.T("attaque", "attack"), kind: a.Kind, stage: a.Stage, attack: stated(a.Attack), damage: stated(a.Damage), guard: a.Guard}
	b.land(s, s.Actor)
	return nil
}
