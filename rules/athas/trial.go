package athas

import (
	"slices"

	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/journal"
)

// roll is one side's d20s, ready to be thrown. who is nil for someone who has no sheet here.
type roll struct {
	Rated
	who      *game.Fighter
	edges    explain.Breakdown
	declared []Circumstance
	faces    int
	helps    []int
	// noisy is a disadvantage that nothing cancels.
	noisy bool
}

func (r *roll) edge(why game.Text, n int) { r.edges = r.edges.Plus(why, n) }

// net is the advantages less the disadvantages.
func (r *roll) net() int {
	const most = 20
	n := r.edges.Total()
	if r.noisy {
		n = min(n, 0) - 1
	}
	return min(max(n, -most), most)
}

func (r *roll) count() int { return 1 + max(r.net(), -r.net()) }

// keep is the die that counts.
func (r *roll) keep(thrown []int) int {
	if r.net() < 0 {
		return slices.Min(thrown)
	}
	return slices.Max(thrown)
}

func (r *roll) kept() dice.Odds {
	if r.net() < 0 {
		return dice.Die(r.faces).Worst(r.count())
	}
	return dice.Die(r.faces).Best(r.count())
}

// natural reports a natural 20, which on a smaller die is its highest face.
func (r *roll) natural(face int) bool { return face >= min(r.faces, d20) }

// leaning writes advantages and disadvantages, with their causes.
func leaning(net int, edges explain.Breakdown) game.Text {
	var why game.Text
	for _, e := range edges {
		why = game.Join(", ", why, game.Join(" ", e.Label, game.Signed(e.Value)))
	}
	how := game.T("avantage", "advantage")
	if net < 0 {
		how = game.T("désavantage", "disadvantage")
	}
	return game.Join(" ", when(net != 0, how), when(net*net > 1, game.T("× {0}", "× {0}", game.N(max(net, -net)))), when(len(edges) > 0, game.T("({0})", "({0})", why)))
}

func (r *roll) ask(about game.Text, odds []game.Chance) game.Ask {
	name, edges := r.Name, r.edges.Plus(game.T("Armure bruyante", "Noisy armour"), -one(r.noisy))
	if r.who != nil {
		name = game.T("{0} : {1}", "{0}: {1}", r.who.Called(), name)
	}
	return game.Ask{Name: name, Count: r.count(), Faces: r.faces, Terms: r.Terms, Odds: odds,
		About: game.Join(" · ", about, when(r.faces != d20, game.T("au d{0}", "on a d{0}", game.N(r.faces))), leaning(r.net(), edges))}
}

// opponent is the target's roll of the best of these tests, or with no target a plain one of the bonus that was entered.
func opponent(s *game.Scene, bonus int, tests ...string) *roll {
	name := game.T("Adversaire", "Opponent")
	best := Rated{Name: name, Terms: game.Terms(name, bonus)}
	if s.Target() == nil {
		return &roll{Rated: best, faces: d20}
	}
	found, all := false, of(s.Target()).Tests()
	for _, id := range tests {
		if r, _ := find(all, id); r != nil && (!found || r.Terms.Total() > best.Terms.Total()) {
			best, found = *r, true
		}
	}
	return ready(s.Target(), best)
}

// grade is how a test went. Five and ten over are "succès (5)" and "(10)", or a powerful and a brutal hit.
type grade int

const (
	fumble grade = iota
	miss
	tie
	absorbed
	success
	fiveOver
	tenOver
	critical
)

func (g grade) outcome() journal.Outcome {
	switch {
	case g == fumble:
		return game.CriticalFailure
	case g == critical:
		return game.CriticalSuccess
	case g < absorbed:
		return game.Failure
	}
	return game.Success
}

func (g grade) name(blow bool) game.Text {
	if blow {
		return [...]game.Text{game.T("Échec critique", "Fumble"), game.T("Esquivé", "Dodged"), {}, game.T("Absorbé", "Absorbed"), game.T("Touché", "Hit"),
			game.T("Coup puissant", "Powerful hit"), game.T("Coup brutal", "Brutal hit"), game.T("Coup critique", "Critical hit")}[g]
	}
	return [...]game.Text{game.T("Échec critique", "Fumble"), game.T("Échec", "Failure"), game.T("Égalité", "Tie"), {}, game.T("Réussite", "Success"),
		game.T("Succès (5)", "Success (5)"), game.T("Succès (10)", "Success (10)"), game.T("20 naturel", "Natural 20")}[g]
}

// trial is a roll against a difficulty, a physical defence or another roll, which the difficulty then adds to.
type trial struct {
	*roll
	difficulty int
	guard      *guard
	foe        *roll
	// flat has no degrees of success, and lucky makes much of a natural 20.
	flat, lucky bool
}

// verdict is what a trial came to. margin is over the difficulty, the evasion or the other roll.
type verdict struct {
	grade
	total, margin int
	natural       bool
}

func (v verdict) won() bool { return v.grade >= absorbed }

func (t *trial) read(face, margin int) grade {
	switch {
	case face == 1:
		return fumble
	case t.lucky && t.natural(face):
		return critical
	case t.guard != nil:
		return min(t.guard.read(margin+t.guard.evasion, t.natural(face)), critical-grade(one(of(t.who).Role == Extra)))
	case margin < 0:
		return miss
	case margin == 0 && t.foe != nil:
		return tie
	case t.flat:
		return success
	}
	return success + grade(min(margin/5, 2))
}

// odds are those of each grade, given those of the kept die and of all that adds to it, less what it must reach.
func (t *trial) odds(kept, rest dice.Odds) (all []game.Chance) {
	var chances [critical + 1]float64
	for face, p := range kept.All() {
		for n, q := range rest.All() {
			chances[t.read(face, face+n)] += p * q
		}
	}
	for g, p := range slices.Backward(chances[:]) {
		if p > 0 {
			all = append(all, game.Chance{Outcome: grade(g).outcome(), Name: grade(g).name(t.guard != nil), P: p})
		}
	}
	return all
}

// rest is the odds of what is still to add to the kept die, less what it must reach.
func (t *trial) rest(bonus int, helps []int) dice.Odds {
	rest := dice.Sure(bonus - t.difficulty)
	for _, faces := range helps {
		rest = rest.Plus(dice.Die(faces))
	}
	if t.foe != nil {
		rest = rest.Minus(t.foe.kept().Shift(t.foe.Terms.Total()))
	}
	return rest
}

func (t *trial) against() game.Text {
	switch {
	case t.guard != nil:
		return game.T("évasion {0}, armure {1}", "evasion {0}, armour {1}", game.N(t.guard.evasion), game.N(t.guard.armour))
	case t.foe != nil:
		return game.T("contre {0} {1}", "against {0} {1}", t.foe.Name, game.Signed(t.foe.Terms.Total()+t.difficulty))
	}
	return when(t.difficulty != noDifficulty, game.T("DD {0}", "DC {0}", game.N(t.difficulty)))
}

// noDifficulty is that of a test that only a natural 1 fails.
const noDifficulty = -game.MaxNumber

// run throws the d20s, each help die, then the other side's d20s. After a failure, it spends what was offered.
func (t trial) run(s *game.Scene) verdict {
	const mostHelps = 8
	if t.guard != nil {
		t.difficulty = t.guard.evasion
	}
	bonus, helps, about := t.Terms.Total(), t.helps[:min(len(t.helps), mostHelps)], t.against()
	thrown := s.Throw(t.ask(game.Join(" · ", about, when(len(helps) > 0, game.T("avec aide", "with help"))), t.odds(t.kept(), t.rest(bonus, helps))))
	shown, face, helped := slices.Clone(thrown.Dice), t.keep(thrown.Dice), game.Text{}
	for i, faces := range helps {
		die := s.Throw(game.Ask{Name: game.T("Dé d'aide", "Help die"), Count: 1, Faces: faces, Odds: t.odds(dice.Sure(face), t.rest(bonus, helps[i:]))}).Sum
		bonus, helped = bonus+die, game.Join(", ", helped, game.T("aide {0}", "help {0}", game.N(die)))
	}
	reach := t.difficulty
	if t.foe != nil {
		other := s.Throw(t.foe.ask(game.T("face à {0}", "facing {0}", game.N(face+bonus)), t.odds(dice.Sure(face), t.rest(bonus, nil))))
		reach += t.foe.keep(other.Dice) + t.foe.Terms.Total()
		about = game.T("contre {0}", "against {0}", game.N(reach))
	}
	tell := func(thrown game.Thrown) verdict {
		v := verdict{t.read(face, face+bonus-reach), face + bonus, face + bonus - reach, t.natural(face)}
		thrown.Tell(v.total, v.outcome(), game.T("{0}, {1} : {2}. {3}.", "{0}, {1}: {2}. {3}.", t.who.Called(), t.Name,
			game.Join(", ", game.T("{0} (dé {1})", "{0} (die {1})", game.N(v.total), game.Join(", ", game.N(face), helped)), about), v.name(t.guard != nil)))
		return v
	}
	v, c := tell(thrown), of(t.who)
	if !v.won() && t.given(Reroll) && c.Left(Heroism) > 0 {
		spend(s, t.who, Cost{Heroism: 1})
		at := slices.Index(shown, face)
		with := func(die int) int {
			shown[at] = die
			return t.keep(shown)
		}
		again := s.Throw(game.Ask{Name: game.T("Relance", "Reroll"), Count: 1, Faces: t.faces, Terms: t.Terms, About: about, Odds: t.odds(dice.Die(t.faces).Map(with), dice.Sure(bonus-reach))})
		face = with(again.Sum)
		v = tell(again)
	}
	if short := t.short(v); short > 0 && t.given(MakeUp) && short <= c.Left(Audacity) {
		makeUp(s, t.who, Cost{Audacity: short})
		v.grade, v.total, v.margin = success, v.total+short, v.margin+short
	}
	return v
}

// short is the points that would turn a plain failure into a success.
func (t *trial) short(v verdict) int {
	return (one(t.foe != nil) - v.margin) * one(v.grade == miss || v.grade == tie)
}

func makeUp(s *game.Scene, who *game.Fighter, cost Cost) {
	spend(s, who, cost)
	s.Tell(game.Acted, 0, game.T("L'écart est comblé : réussite.", "The gap is made up: success."))
}

// check is a test that the rules impose, with nothing to declare.
func check(s *game.Scene, who *game.Fighter, r Rated, difficulty int) verdict {
	return trial{roll: ready(who, r), difficulty: difficulty, flat: true}.run(s)
}
