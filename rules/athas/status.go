package athas

import (
	"slices"

	"aube/rules/dice"
	"aube/rules/game"
	"aube/rules/kept"
)

const (
	sectionStatus = "Les statuts"
	// lowers is the highest face that takes a status die down a rank.
	lowers = 3
)

// afflict gives a condition. Its die is thrown at once; on top of the same status, it only does its damage and raises it.
func afflict(s *game.Scene, who *game.Fighter, a Status) {
	if who == nil {
		s.Tell(game.Status, 0, game.T("{0} : {1}.", "{0}: {1}.", called(who), a.Called()))
		return
	}
	c, damage := of(who), 0
	st := c.status(a.Kind)
	stacks := st != nil && st.Die != "" && a.Die != ""
	switch {
	case stacks:
		if a.Kind.hurts() {
			damage = amount(s, a.Called(), 1, a.Die.Faces(), 0)
		}
		st.Die, st.Explosive, st.Tested = dieOf(max(st.Die.Faces(), a.Die.Faces())).shift(1), max(st.Explosive, a.Explosive), c.Play.Fighting
		st.Lodged = st.Lodged || a.Lodged
		a = *st
	case a.Kind == Breathless:
		a.Die, a.Value = "", half(max(c.Value(Force).Total(), 0))
	case a.Kind == Mad:
		a.Value = amount(s, game.T("Table de la Folie", "Madness table"), 1, len(madnesses()), 0)
	}
	if !stacks {
		c.use(a.Kind)
		c.Play.Statuses = append(c.Play.Statuses, a)
	}
	if s.Tell(game.Status, 0, game.T("{0} : {1}.", "{0}: {1}.", who.Called(), a.Called())); !stacks {
		endure(s, who, a.Kind)
	} else if damage > 0 {
		hurt(s, who, damage)
	}
	shake(s, who, 0)
}

// next is the status's die after a throw.
func (st *Status) next(face int) Die {
	switch {
	case face > lowers && face > st.Die.Faces()-st.Explosive:
		return st.Die.shift(1)
	case face > lowers || st.Lodged:
		return st.Die
	case face == 1:
		return ""
	}
	return st.Die.shift(-1)
}

// throwStatus throws a die that next may change. It succeeds when it goes the way that its owner would like.
func throwStatus(s *game.Scene, name game.Text, die Die, good bool, next func(int) Die) int {
	const ends, falls, holds, rises = 0, 1, 2, 3
	way := func(face int) int {
		to := next(face).Faces()
		return one(to > 0) + one(to >= die.Faces()) + one(to > die.Faces())
	}
	odds, ways := make([]game.Chance, rises+1), dice.Die(die.Faces()).Map(way)
	for i, name := range []game.Text{ends: game.T("Disparaît", "Ends"), falls: game.T("Baisse", "Falls"), holds: game.T("Reste", "Holds"), rises: game.T("Monte", "Rises")} {
		if odds[i] = (game.Chance{Outcome: game.Failure, Name: name, P: ways.Chance(func(n int) bool { return n == i })}); (i >= holds) == good {
			odds[i].Outcome = game.Success
		}
	}
	shown := slices.Clone(odds)
	if good {
		slices.Reverse(shown)
	}
	t := s.Throw(game.Ask{Name: name, Count: 1, Faces: die.Faces(), Odds: shown})
	went := way(t.Sum)
	t.Tell(t.Sum, odds[went].Outcome, game.T("{0}, dé {1}. {2}.", "{0}, die {1}. {2}.", name, t.Faces(),
		game.Join(" → ", odds[went].Name, when(went == falls || went == rises, next(t.Sum).status()))))
	return t.Sum
}

// endure throws a status's die, unless it has none or has been thrown in this round.
func endure(s *game.Scene, who *game.Fighter, k Condition) {
	c := of(who)
	st := c.status(k)
	if st == nil || st.Die == "" || st.Tested {
		return
	}
	face := throwStatus(s, game.T("{0} : {1}", "{0}: {1}", who.Called(), st.Called()), st.Die, k.good(), st.next)
	if st.Die, st.Tested = st.next(face), c.Play.Fighting; st.Die == "" {
		c.use(k)
	}
	if k.hurts() {
		hurt(s, who, face)
	} else if k == Ill {
		c.Play.Sick = face
		s.Tell(game.Wounded, face, game.T("PV du jour : {0}.", "The day's PV: {0}.", game.Signed(-face)))
	}
}

// endureAll throws the statuses of one period, and reports whether there was any.
func endureAll(s *game.Scene, every Period) (some bool) {
	c := of(s.Actor)
	for _, st := range slices.Clone(c.Play.Statuses) {
		if st.Die != "" && !st.Tested && st.Period() == every && !c.Play.Health.Dead {
			endure(s, s.Actor, st.Kind)
			some = true
		}
	}
	return some
}

// Afflict gives a condition to the target, or else to the actor.
type Afflict struct{ Ailment }

// Apply implements game.Action.
func (a *Afflict) Apply(s *game.Scene) game.Refusal {
	if a.Kind == "" {
		return game.Refuse(game.Malformed, "", game.T("Choisissez un état.", "Choose a condition."))
	}
	afflict(s, patient(s), Status{Ailment: a.Ailment})
	return nil
}

// Remedy is a way to deal with a condition.
type Remedy string

// The remedies.
const (
	Endure  Remedy = "eprouver"
	Lower   Remedy = "reduire"
	PullOut Remedy = "retirer-arme"
	Crowd   Remedy = "foule"
	Lift    Remedy = "fin"
)

// Choices implements game.Closed.
func (Remedy) Choices() []game.Choice {
	return []game.Choice{choice(Endure, "Éprouver", "Throw its die"), choice(Lower, "Réduire (1 PA le rang)", "Lower it (1 PA a rank)"), choice(PullOut, "Retirer l'arme", "Pull the weapon out"),
		choice(Crowd, "Y remédier en PoP", "End it with PoP"), choice(Lift, "Y mettre fin", "End it")}
}

// Remedies lists those that fit a status.
func (st *Status) Remedies() []Remedy {
	return slices.DeleteFunc(game.All[Remedy](), func(r Remedy) bool {
		return (r == Endure || r == Lower) && st.Die == "" || r == Endure && st.Tested || r == PullOut && !st.Lodged || r == Crowd && !st.Kind.Remediable()
	})
}

// Treat deals with one of the actor's conditions. Points is the PA spent to lower it.
type Treat struct {
	Kind   Condition `json:"kind"`
	Way    Remedy    `json:"way"`
	Points int       `json:"points" jsonschema:"minimum=1,maximum=9"`
}

// Apply implements game.Action.
func (a *Treat) Apply(s *game.Scene) (refusal game.Refusal) {
	c := of(s.Actor)
	st := c.status(a.Kind)
	if st == nil || !slices.Contains(st.Remedies(), a.Way) {
		return game.Refuse(NotNow, sectionStatus, game.T("{0} : cela ne s'applique pas, ou plus dans ce round.", "{0}: this does not apply, or not again in this round.", game.NameOf(a.Kind)))
	}
	switch a.Way {
	case Endure:
		if refusal = pay(s, Cost{Minor: 1}); refusal == nil {
			endure(s, s.Actor, a.Kind)
		}
		return refusal
	case Lower:
		st.Die = st.Die.shift(-a.Points)
		says, left := st.Called(), st.Die != ""
		if refusal = pay(s, Cost{PA: a.Points}, able(s.Actor)); left {
			s.Tell(game.Status, 0, game.T("{0} : {1}.", "{0}: {1}.", s.Actor.Called(), says))
			return refusal
		}
	case PullOut:
		st.Lodged = false
		s.Tell(game.Status, 0, game.T("L'arme est retirée de la plaie.", "The weapon is out of the wound."))
		return nil
	case Crowd:
		refusal = pay(s, c.acclaim(3))
	}
	lift(s, s.Actor, a.Kind)
	return refusal
}

// Supply is a consumable. It has no Die once it has run out; Price is that of an ST8.
type Supply struct {
	Name    string      `json:"name"`
	Die     Die         `json:"die,omitzero"`
	Every   Period      `json:"every"`
	Price   int         `json:"price,omitzero" jsonschema:"minimum=0"`
	Unknown kept.Fields `json:",inline"`
}

func (p Supply) label() string { return p.Name }

// Level writes what is left of it.
func (p *Supply) Level() game.Text {
	if p.Die == "" {
		return game.T("Épuisé", "Used up")
	}
	return p.Die.status()
}

// Lasts is the mean number of throws of a consumable before it runs out, and the mean of their sum.
func (d Die) Lasts() (throws, sum float64) {
	for ; d != ""; d = d.shift(-1) {
		die := dice.Die(d.Faces())
		stay := 1 / (1 - die.AtLeast(lowers+1))
		throws, sum = throws+stay, sum+stay*die.Mean()
	}
	return throws, sum
}

// worth is the price at its present rank: each doubles it.
func (p *Supply) worth() float64 { return float64(p.Price<<(p.Die.Faces()/2)) / (1 << (8 / 2)) }

func (p *Supply) consume(s *game.Scene) {
	next := func(face int) Die { return p.Die.shift(-one(face <= lowers)) }
	p.Die = next(throwStatus(s, game.Join(" ", game.Called(p.Name), p.Level()), p.Die, true, next))
}

// UseSupply throws a consumable's die.
type UseSupply struct {
	Name string `json:"name"`
}

// Apply implements game.Action.
func (a *UseSupply) Apply(s *game.Scene) game.Refusal {
	p, refusal := find(of(s.Actor).Play.Supplies, a.Name)
	if refusal != nil || p.Die == "" {
		return game.First(refusal, game.Refuse(NotNow, sectionStatus, game.T("{0} : il n'en reste rien.", "{0}: none is left.", game.Called(a.Name))))
	}
	p.consume(s)
	return nil
}
