package combat

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/play"
	"aube/rules/aube/sheet"
	"aube/rules/dice"
)

// This file is the core of an exchange. It works on plain values and allocates
// nothing, so that a real fight and a simulated one run the very same code.

// The outcomes, by their rank in book.Outcomes.
const (
	critical = iota
	success
	failure
	fumble
	outcomes
)

// harm is so many hits of a gravity, from 0 (bruising) to 3.
type harm struct{ hits, gravity int }

const gravest = 3

func harmOf(d sheet.Damage) harm { return harm{d.Hits.Total(), d.Kind.Gravity()} }

// shift moves the gravity: below bruising nothing is left, and nothing is above destructive.
func (h harm) shift(steps int) harm {
	if h.gravity+steps < 0 {
		return harm{}
	}
	return harm{h.hits, min(h.gravity+steps, gravest)}
}

// stroke is one side of an exchange: a move and what its weapon deals.
type stroke struct {
	move    book.Move
	harm    harm
	natural bool
}

// cell is what one outcome of an exchange brings, before armour.
type cell struct {
	toDefender, toAttacker harm
	// penalty is taken off the attacker's rolls for as long as the attack took.
	penalty int
}

// assaultPenalty gives what a failed and a fumbled assault cost against a defence.
func assaultPenalty(against book.Move) [2]int {
	if against == book.Dodge || against == book.Grapple {
		return [2]int{2, 4}
	}
	return [2]int{0, 2}
}

// matrix is the table of « Résolution de l’attaque ».
func matrix(attack, defence stroke, rank int) cell {
	if rank <= success {
		return cell{toDefender: attack.harm.shift(success - rank)}
	}
	var c cell
	switch {
	case defence.move == book.Soak && rank == failure:
		c.toDefender = harm{attack.harm.hits / 2, attack.harm.gravity}.shift(-1)
	case defence.move == book.Riposte:
		c.toAttacker = defence.harm.shift(rank - failure)
	case defence.move == book.Parry && attack.natural && !defence.natural:
		c.toAttacker = defence.harm
	}
	if attack.move == book.Assault {
		c.penalty = assaultPenalty(defence.move)[rank-failure]
	}
	return c
}

// Dice are the real dice of an exchange; each one left at 0 is thrown by the app.
type Dice struct {
	Die int
	// Luck and Reroll are the attacker's, then the defender's, for those who have a luck trait.
	Luck, Reroll [2]int
}

// throw is how the dice of an exchange fell.
type throw struct {
	Dice
	rank     int
	strokes  [2]play.Stroke
	tempered [2]*book.Trait
}

func rankOf(odds book.Odds, die int) int {
	return slices.Index([]book.Outcome{book.CriticalSuccess, book.Success, book.Failure, book.CriticalFailure}, odds.Judge(die))
}

// seenBy turns the attacker's outcome into that of side 0 (the attacker) or 1, and back.
func seenBy(side, rank int) int {
	if side == 1 {
		return fumble - rank
	}
	return rank
}

// temper lets both sides' traits take the critical out of an outcome.
func (t *throw) temper(fortunes [2]*play.Fortune) {
	for side, fortune := range fortunes {
		if rank, trait := fortune.Temper(seenBy(side, t.rank)); trait != nil {
			t.rank, t.tempered[side] = seenBy(side, rank), trait
		}
	}
}

func orThrown(die int, src dice.Source) int {
	if die == 0 {
		return dice.Throw(src, 100)
	}
	return die
}

// roll throws the one die of an exchange, then tests the attacker's luck and the defender's.
func (t *throw) roll(lead int, fortunes [2]*play.Fortune, src dice.Source) {
	odds := book.OddsOf(book.Chance(lead))
	t.Die = orThrown(t.Die, src)
	t.rank = rankOf(odds, t.Die)
	t.temper(fortunes)
	for side, fortune := range fortunes {
		s := fortune.Try(seenBy(side, t.rank), t.Luck[side], src)
		t.strokes[side], t.Luck[side] = s, s.Die
		if s.Rerolls {
			t.Reroll[side] = orThrown(t.Reroll[side], src)
			t.rank = rankOf(odds, t.Reroll[side])
			t.temper(fortunes)
		} else {
			t.rank, t.Reroll[side] = seenBy(side, seenBy(side, t.rank)+s.Shift), 0
		}
	}
}

// shares gives the percent of each outcome, before luck.
func shares(lead int, fortunes [2]*play.Fortune) (percent [outcomes]int) {
	odds := book.OddsOf(book.Chance(lead))
	for rank, n := range [outcomes]int{odds.Critical, odds.Chance - odds.Critical, odds.Fumble - 1 - odds.Chance, 101 - odds.Fumble} {
		t := throw{rank: rank}
		t.temper(fortunes)
		percent[t.rank] += n
	}
	return percent
}

// occupy takes so many UA from now on, and says how many of them were not taken already.
func occupy(busy *int, now, ua int) (delay int) {
	delay = max(now+ua-max(*busy, now), 0)
	*busy = max(*busy, now+ua)
	return delay
}

// shared is what spreading a skill over n blows takes off a score: a share of the skill, and 1 for each blow past the first.
func shared(skill, n int) int { return skill - skill/n + n - 1 }

// feat is what an additional skill adds to a move that succeeds.
type feat struct {
	hits, graver int
	cripples     int
	lames, edge  int
	poise, pair  bool
	disarms      bool
	jolts, binds bool
	trips, tight bool
	// catches is the class of ranged weapon that the parry is made for.
	catches book.WeaponClass
}

const twoWeapons book.AdditionalID = "deux-armes"

// feats describes the book's combat additional skills. A table's own one is rolled with its penalty, and the game master says what it does.
var feats = map[book.AdditionalID]feat{
	"botte-simple":            {hits: 1},
	"botte-incapacitante":     {cripples: 2},
	"botte-furieuse":          {graver: 1},
	"botte-mortelle":          {hits: 1, graver: 1, lames: 1},
	"botte-habile":            {edge: 2},
	"attaque-acrobatique":     {poise: true},
	"desarmement":             {disarms: true},
	twoWeapons:                {pair: true},
	"parade-d-arme-de-lancer": {catches: book.Thrown},
	"parade-d-arme-de-jet":    {catches: book.Missile},
	"parade-en-force":         {jolts: true},
	"blocage":                 {binds: true},
	"desarmement-pare":        {disarms: true},
	"lieu-exigu":              {tight: true},
	"croc-en-jambe":           {trips: true},
}
