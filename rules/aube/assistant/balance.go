package assistant

import (
	"slices"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
)

// Way is one way to bring the PPS to exactly 0.
type Way struct {
	Creation creation.Creation
	Changes  []Change
}

// Change is one thing that a way buys or takes back, Count times.
type Change struct {
	Name  book.Text
	Count int
	// Cost is what it takes from the PPS in all: negative for a refund or a new handicap.
	Cost      int
	TakenBack bool
}

// Ways is the most that Balance offers, and Gap the most PPS, left or overspent, that it deals with.
const (
	Ways = 4
	Gap  = 60
)

// What a way loses for each thing that it changes, for each further point of it,
// for each PPS that it moves, and for each thing that an earlier way has shown.
const (
	perChange = 1000
	perPoint  = 150
	perPPS    = 25
	perRepeat = 450
)

// Balance offers the best few ways to exactly 0 PPS, the simplest and most fitting first.
// None breaks a rule that the draft did not. There are none at 0, past Gap, or when nothing adds up.
func Balance(d *aube.Derived) []Way {
	v := judge(d, d.Character.Creation)
	if v.PPS.Left() == 0 || abs(v.PPS.Left()) > Gap {
		return nil
	}
	// Any one trait may be traded for something else.
	overshoot := 20
	for _, t := range v.Traits {
		overshoot = max(overshoot, min(t.Points, Gap))
	}
	m := newTaste(d, Nearest(d), steady{}).market(v, false, overshoot)
	m.offerRefunds()
	m.each(func(l *lot) {
		// A heavy handicap weighs with its whole size, since it lasts for life.
		l.worth = 2*l.worth/abs(l.cost) + min(l.worth, 0)/3 - perChange - perPoint*(l.count-1) - perPPS*abs(l.cost)
	})
	var ways []Way
	for len(ways) < Ways {
		next, basket := m.choose()
		if next == nil {
			break
		}
		ways = append(ways, Way{next.Choices, changes(v, next, basket)})
		// The next way does without the largest thing that this one takes, or else gives up, and tires of the rest.
		main := slices.MaxFunc(basket, func(x, y *lot) int { return x.prominence() - y.prominence() })
		m.each(func(l *lot) {
			l.banned = l.banned || l.step == main.step && l.pick == main.pick
			if slices.ContainsFunc(basket, l.resembles) {
				l.worth -= perRepeat / 3
			}
			if slices.Contains(basket, l) {
				l.worth -= perRepeat
			}
		})
	}
	return ways
}

func (l *lot) prominence() int {
	if l.back {
		return abs(l.cost) - book.MaxPoints
	}
	return abs(l.cost)
}

func (l *lot) resembles(o *lot) bool {
	if l.step == nil || o.step == nil {
		return l.pick != nil && o.pick != nil && l.back == o.back && l.cost < 0 == (o.cost < 0)
	}
	return l.back == o.back && l.step.Do == o.step.Do
}

func (m *market) each(visit func(*lot)) {
	for _, stall := range slices.Concat(m.purchases, m.handicaps) {
		for i := range stall {
			visit(&stall[i])
		}
	}
}

// offerRefunds adds what could be taken back. These stalls come first, so that a sum never leaves its table on the way.
func (m *market) offerRefunds() {
	v := m.v
	var purchases, handicaps [][]lot
	for _, line := range v.Ledger() {
		if line.Cost == 0 {
			continue
		}
		if line.Step != nil {
			// Only learning an additional skill has a price of its own, and it is the last to go.
			cost, rate := line.Cost/line.Count, -mainAttribute
			if line.Step.Do == creation.RaiseAdditional && line.Count > 1 {
				cost, line.Count = v.Book.Value(book.AdditionalRankCost), line.Count-1
			}
			if s := v.Skill(line.Step.Skill); s != nil {
				rate = -20 - 6*s.Best()
			}
			purchases = append(purchases, m.series(lot{step: line.Step, back: true}, -cost, -cost, line.Count, rate, 0))
			continue
		}
		own := 0
		for _, p := range v.Choices.Traits {
			if p.ID == line.Pick.ID && p.Target == line.Pick.Target && !p.Inherited {
				own++
			}
		}
		t, rate := v.Book.Traits.Get(line.Pick.ID), -mainSkill
		if lackOf(&v.Profile, m.gear, t).code != "" {
			rate = -useless
		}
		if lots := m.series(lot{pick: line.Pick, back: true}, -t.Cost(), -t.Cost(), own, rate, 0); t.Handicap {
			handicaps = append(handicaps, lots)
		} else {
			purchases = append(purchases, lots)
		}
	}
	m.purchases, m.handicaps = append(purchases, m.purchases...), append(handicaps, m.handicaps...)
}

// changes names a basket's lots as the ledger does.
func changes(before, after *creation.Verdict, basket []*lot) []Change {
	lines := append(after.Ledger(), before.Ledger()...)
	var list []Change
	for _, l := range basket {
		at := slices.IndexFunc(lines, func(p creation.Purchase) bool {
			if l.pick != nil {
				return p.Pick != nil && p.Pick.ID == l.pick.ID && p.Pick.Target == l.pick.Target
			}
			return p.Step != nil && p.Step.Do == l.step.Do && p.Step.Skill == l.step.Skill && p.Step.Key(after.Book) == l.step.Key(after.Book)
		})
		list = append(list, Change{Name: lines[at].Name, Count: l.count, Cost: l.cost, TakenBack: l.back})
	}
	return list
}
