package athas

import (
	"slices"
	"strings"

	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/words"
)

// Working is what a spell and a power have in common.
type Working struct {
	Name    string `json:"name"`
	Points  int    `json:"points" jsonschema:"minimum=0,maximum=9"`
	Range   Range  `json:"range,omitzero"`
	Against Check  `json:"against"`
	// Difficulty is for a Threshold, and Versus the save or the skill of an Opposed test.
	Difficulty int    `json:"difficulty,omitzero" jsonschema:"minimum=0,maximum=99"`
	Versus     string `json:"versus,omitzero"`
	// Damage is dice, or X for the result of the test.
	Damage string `json:"damage,omitzero"`
	Ailment
	// Rises gives the status one more rank on a "succès (5)".
	Rises         bool   `json:"rises,omitzero"`
	Concentration bool   `json:"concentration,omitzero"`
	Effect        string `json:"effect,omitzero"`
}

func (w Working) label() string { return w.Name }

// Check is what a casting or a manifestation is compared with.
type Check string

// The checks.
const (
	Threshold Check = "dd"
	Touch     Check = "contact"
	Ray       Check = "distance"
	Mind      Check = "mentale"
	Opposed   Check = "oppose"
)

// Choices implements game.Closed.
func (Check) Choices() []game.Choice {
	return []game.Choice{choice(Threshold, "Un DD", "A DC"), choice(Touch, "Défense physique, au contact", "Physical defence, by touch"), choice(Ray, "Défense physique, à distance", "Physical defence, at range"),
		choice(Mind, "Défense mentale", "Mental defence"), choice(Opposed, "Un JdS ou une compétence", "A save or a skill")}
}

func (k Check) scope() Scope { return melee*Scope(one(k == Touch)) | ranged*Scope(one(k == Ray)) }

// Range is how far a working reaches.
type Range string

// Personal is on the one who works it.
const Personal Range = "personnelle"

// Choices implements game.Closed.
func (Range) Choices() []game.Choice {
	return []game.Choice{choice(Personal, "Personnelle", "Personal"), choice("contact", "Au contact", "Touch"), choice("courte", "Courte (10 m)", "Short (10 m)"),
		choice("moyenne", "Moyenne (50 m)", "Medium (50 m)"), choice("longue", "Longue (150 m)", "Long (150 m)"), choice("vue", "À vue", "Sight")}
}

func (w *Working) variable() bool { return strings.EqualFold(strings.TrimSpace(w.Damage), "x") }

// damage is the working's dice, which are empty if it has none.
func (w *Working) damage() (dice.Expression, game.Refusal) {
	if strings.TrimSpace(w.Damage) == "" || w.variable() {
		return dice.Expression{}, nil
	}
	return game.ReadDice(game.Called(w.Name), w.Damage)
}

// Summary says in a line what it does.
func (w *Working) Summary() game.Text {
	against := game.NameOf(w.Against)
	switch w.Against {
	case Threshold:
		against = game.T("DD {0}", "DC {0}", game.N(w.Difficulty))
	case Opposed:
		if r, _ := find(New().Tests(), w.Versus); r != nil {
			against = r.Name
		}
	}
	return game.Join(" · ", against, when(w.Damage != "", game.T("dégâts {0}", "damage {0}", game.Plain(w.Damage))), when(w.Kind != "", w.Called()), when(w.Concentration, game.T("concentration", "concentration")))
}

// concentrating counts what is held by concentration.
func (c *Character) concentrating() int {
	return tally(c.Play.Held, func(name string) bool {
		spell, _ := find(c.Spells, name)
		power, _ := find(c.Powers, name)
		return spell != nil && spell.Concentration || power != nil && power.Concentration
	})
}

// aim sets a working's roll against what it must beat. It gives the damage that a feint adds.
func (w *Working) aim(s *game.Scene, r *roll, f *Foe) (t trial, feint int) {
	t.roll, r.Name, of(s.Actor).Play.Hit = r, game.Called(w.Name), nil
	switch r.edge(game.Plain("Concentration"), -of(s.Actor).concentrating()*one(w.Concentration)); {
	case w.Against == Threshold:
		t.difficulty = w.Difficulty
	case w.Against == Opposed:
		t.foe = opponent(s, f.Against, w.Versus)
	case w.Against != Mind:
		t.guard, feint = f.face(s, r)
	case s.Target() == nil:
		t.difficulty = f.Defence
	default:
		t.difficulty = of(s.Target()).mind()
	}
	return t, feint
}

// work is what follows a success, unless the target resists. A personal working is on the actor.
func (w *Working) work(s *game.Scene, t *trial, v verdict, feint, resistance int, held bool) {
	c, target := of(s.Actor), s.Target()
	if resistance > 0 && risk(s, game.T("La cible résiste", "The target resists"), resistance, 100) {
		return
	}
	if (held || w.Concentration) && !slices.Contains(c.Play.Held, w.Name) {
		c.Play.Held = append(c.Play.Held, w.Name)
	}
	if w.Range == Personal {
		target = s.Actor
	}
	if e, _ := w.damage(); strings.TrimSpace(w.Damage) != "" {
		k, terms := strike{grade: success}, explain.Breakdown{}.Plus(game.Plain("X"), v.total*one(w.variable())).Plus(game.T("Bonus", "Bonus"), e.Bonus).Plus(game.T("Feinte", "Feint"), feint)
		if e.Bonus = 0; t.guard != nil {
			k.grade, k.natural, terms = v.grade, v.natural, terms.Plus(game.Plain("Protection"), -t.guard.protection*one(v.grade == absorbed))
		}
		if len(e.Groups) > 0 {
			e.Groups[0].Count += k.extraDice()
		}
		thrown := s.Expression(game.Ask{Name: game.T("Dégâts", "Damage"), Terms: terms, About: game.Plain(e.String())}, e)
		k.damage = max(thrown.Sum+terms.Total(), 0)
		if tellDamage(thrown, terms, k.damage); t.guard != nil && target != s.Actor {
			c.Play.Hit = landed(target, k.grade, k.damage, max(-thrown.Sum-terms.Total(), 0))
		}
		suffer(s, target, k)
	}
	if a := w.Ailment; a.Kind != "" {
		a.Die = a.Die.shift(one(w.Rises && v.grade >= fiveOver))
		afflict(s, target, Status{Ailment: a})
	}
}

// letGo ends all that is being kept up.
func letGo(s *game.Scene, who *game.Fighter) {
	if c := of(who); len(c.Play.Held) > 0 {
		s.Tell(game.Status, 0, game.T("{0} perd sa concentration : {1}.", "{0} loses concentration: {1}.", who.Called(), game.Plain(strings.Join(c.Play.Held, ", "))))
		c.Play.Held = nil
	}
}

// Sustain pays one more upkeep of a power that is being held, or with Drop ends a spell or a power.
type Sustain struct {
	Name string `json:"name"`
	Drop bool   `json:"drop"`
}

// Apply implements game.Action.
func (a *Sustain) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	at := slices.IndexFunc(c.Play.Held, func(name string) bool { return words.Same(name, a.Name) })
	p, _ := find(c.Powers, a.Name)
	switch {
	case at < 0 || !a.Drop && (p == nil || p.Upkeep == 0):
		return game.Refuse(NotNow, "Concentration", game.T("{0} : il n'y a rien à maintenir.", "{0}: there is nothing to keep up.", game.Called(a.Name)))
	case !a.Drop:
		return pay(s, p.upkeep())
	}
	c.release(s, c.Play.Held[at])
	return nil
}

func (c *Character) release(s *game.Scene, name string) {
	c.Play.Held = slices.DeleteFunc(c.Play.Held, func(held string) bool { return held == name })
	s.Tell(game.Status, 0, game.T("{0} prend fin.", "{0} ends.", game.Called(name)))
}
