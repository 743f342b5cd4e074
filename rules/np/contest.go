package np

import (
	"sort"

	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/journal"
)

// grade is how one score compares with another.
type grade int

// The grades, best first.
const (
	doubles grade = iota
	beats
	ties
	beaten
	doubled
	grades
)

func compare(score, other int) grade {
	switch {
	case score == other:
		return ties
	case score < other:
		return compare(other, score).reversed()
	case score >= 2*other:
		return doubles
	}
	return beats
}

// reversed is the same result, as the other side sees it.
func (g grade) reversed() grade { return doubled - g }

// chances gives that of each grade, for one throw against another.
func chances(own, other dice.Odds) (p [grades]float64) {
	scores, below := []int{}, []float64{0}
	for n, chance := range other.All() {
		scores, below = append(scores, n), append(below, below[len(scores)]+chance)
	}
	for n, chance := range own.All() {
		// The grade only worsens as the other score rises, so each grade is one stretch of scores.
		from := 0
		for g := range grades {
			to := sort.Search(len(scores), func(i int) bool { return compare(n, scores[i]) > g })
			p[g], from = p[g]+chance*(below[to]-below[from]), to
		}
	}
	return p
}

// verdicts name the grades of a roll, and say who has the tie.
type verdicts struct {
	names [grades]game.Text
	// loses is set when a tie is a failure.
	loses bool
}

// attacking is the verdicts of the side that has to beat the other.
func attacking(critical, success, failure, fumble game.Text) verdicts {
	return verdicts{[grades]game.Text{critical, success, failure, failure, fumble}, true}
}

// holding is the verdicts of the side for which a tie is enough.
func holding(critical, success, failure, fumble game.Text) verdicts {
	return verdicts{names: [grades]game.Text{critical, success, success, failure, fumble}}
}

func plainly(side func(_, _, _, _ game.Text) verdicts) verdicts {
	return side(game.T("Réussite critique", "Critical success"), game.T("Réussite", "Success"), game.T("Échec", "Failure"), game.T("Échec critique", "Critical failure"))
}

func (v *verdicts) outcome(g grade) journal.Outcome {
	if g == ties && v.loses {
		return game.Failure
	}
	return [grades]journal.Outcome{game.CriticalSuccess, game.Success, game.Success, game.Failure, game.CriticalFailure}[g]
}

// odds lists the chances, with grades of one name taken together.
func (v *verdicts) odds(own, other dice.Odds) (all []game.Chance) {
	for g, p := range chances(own, other) {
		if last := len(all) - 1; last >= 0 && all[last].Name.FR == v.names[g].FR {
			all[last].P += p
		} else {
			all = append(all, game.Chance{Outcome: v.outcome(grade(g)), Name: v.names[g], P: p})
		}
	}
	return all
}

// roll is one NP about to be thrown.
type roll struct {
	// who is nil for someone who has no sheet here.
	who   *game.Fighter
	what  game.Text
	terms explain.Breakdown
	verdicts
}

func called(who *game.Fighter) game.Text {
	if who == nil {
		return game.T("Adversaire", "Opponent")
	}
	return who.Called()
}

func (r *roll) name() game.Text {
	return game.T("{0}, {1} ({2})", "{0}, {1} ({2})", called(r.who), r.what, Level(r.terms.Total()))
}

func (r *roll) dice(s *game.Scene) *dice.Expression {
	owner := r.who
	if owner == nil {
		owner = s.Actor
	}
	return of(owner).DiceFor(r.terms.Total(), s.Fight())
}

// throw rolls the NP's dice, or asks the table for its result. The odds need those of what it is against, which may be nil.
func (r *roll) throw(s *game.Scene, about game.Text, against *dice.Odds) game.Thrown {
	ask, e := game.Ask{Name: r.name(), Count: 1, Terms: r.terms}, r.dice(s)
	if e == nil {
		ask.About = game.Join(" · ", about, game.T("ce NP n'a pas de dés : saisissez le résultat", "this NP has no dice: enter the result"))
		return s.Throw(ask)
	}
	if ask.About = game.Join(" ", game.Plain(e.String()), about); against != nil {
		ask.Odds = r.odds(e.Odds(), *against)
	}
	return s.Expression(ask, *e)
}

func (r *roll) says(t game.Thrown) game.Text {
	score := game.N(t.Sum)
	if len(t.Dice) > 1 || len(t.Dice) == 1 && t.Dice[0] != t.Sum {
		score = game.T("{0} (dés : {1})", "{0} (dice: {1})", score, t.Faces())
	}
	return game.T("{0} : {1}.", "{0}: {1}.", r.name(), score)
}

func (r *roll) tell(t game.Thrown, g grade) {
	t.Tell(t.Sum, r.outcome(g), game.T("{0} {1}.", "{0} {1}.", r.says(t), r.names[g]))
}

// answer throws against a score that is known.
func (r *roll) answer(s *game.Scene, score int) (game.Thrown, grade) {
	t := r.throw(s, game.T("contre {0}", "against {0}", game.N(score)), new(dice.Sure(score)))
	return t, compare(t.Sum, score)
}

// contest throws one roll, then the one that answers it. It gives the grade of the first, and both scores.
func contest(s *game.Scene, first, second *roll) (g grade, scores [2]int) {
	var against *dice.Odds
	if e := second.dice(s); e != nil {
		against = new(e.Odds())
	}
	lead := first.throw(s, game.T("contre {0}", "against {0}", second.name()), against)
	reply, g := second.answer(s, lead.Sum)
	first.tell(lead, g.reversed())
	second.tell(reply, g)
	return g.reversed(), [2]int{lead.Sum, reply.Sum}
}
