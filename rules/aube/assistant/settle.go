package assistant

import (
	"cmp"
	"math"
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
)

// attempts bounds the baskets that are judged and turned down for one answer.
const attempts = 100

// settle returns the draft with the most wanted legal basket that leaves exactly 0 PPS, or nil.
func (m *market) settle() *creation.Verdict {
	if v, _ := m.choose(); v != nil {
		return v
	}
	// Some purchases bring others to market: a potential opens attribute points, and a score additional skills.
	for _, stall := range m.purchases {
		for i := range stall {
			if l := &stall[i]; !l.banned && m.opens(l) {
				if next := m.buy([]*lot{l}); !spoils(m.v, next) {
					if v, _ := m.market(next, false, 0).choose(); v != nil {
						return v
					}
				}
			}
		}
	}
	return nil
}

// opens reports whether a lot may bring something of another price than a skill point's within reach.
func (m *market) opens(l *lot) bool {
	b := m.v.Book
	if l.pick != nil {
		return b.Traits.Get(l.pick.ID).Target == book.AtAttribute && b.Value(book.AttributeCost)%b.Value(book.SkillCost) != 0
	}
	s := m.v.Skill(l.step.Skill)
	return l.step.Do == creation.RaiseSkill && b.Value(book.AdditionalCost) != b.Value(book.SkillCost) &&
		slices.ContainsFunc(s.Additional, func(a book.Additional) bool { return m.v.BasePenalty(&a)+1 == s.Score+l.count && m.v.Innate(a.Taught) })
}

func (m *market) choose() (*creation.Verdict, []*lot) {
	for range attempts {
		basket := m.basket()
		if len(basket) == 0 {
			break
		}
		if next := m.buy(basket); m.sound(next) {
			return next, basket
		}
		// The culprit is the first lot that spoils the draft, the most wanted coming first.
		slices.SortStableFunc(basket, func(x, y *lot) int { return cmp.Compare(y.worth, x.worth) })
		n := 1
		for n < len(basket) && !spoils(m.v, m.buy(basket[:n])) {
			n++
		}
		basket[n-1].banned = true
	}
	return nil, nil
}

func (m *market) sound(next *creation.Verdict) bool {
	return next.PPS.Left() == 0 && !spoils(m.v, next)
}

func (m *market) buy(basket []*lot) *creation.Verdict {
	c := m.v.Choices
	c.Steps, c.Traits = slices.Clip(c.Steps), slices.Clip(c.Traits)
	for _, l := range basket {
		for range l.count {
			switch {
			case l.back && l.step != nil:
				c, _ = c.WithoutStep(m.v.Book, *l.step)
			case l.back:
				c, _ = c.WithoutTrait(*l.pick)
			case l.step != nil:
				c.Steps = append(c.Steps, *l.step)
			default:
				c.Traits = append(c.Traits, *l.pick)
			}
		}
	}
	return judge(m.draft, c)
}

// basket finds the lots of greatest worth whose costs add up to the PPS left.
func (m *market) basket() []*lot {
	left := m.v.PPS.Left()
	spent := fill(m.purchases, min(left, 0)-m.overshoot, m.reach)
	given := fill(m.handicaps, -m.room, m.overshoot)
	best, bestWorth := 0, impossible
	for cost := -m.room; cost <= m.overshoot; cost++ {
		if a, b := spent.worth(left-cost), given.worth(cost); a != impossible && b != impossible && a+b > bestWorth {
			best, bestWorth = cost, a+b
		}
	}
	if bestWorth == impossible {
		return nil
	}
	return append(spent.lots(left-best), given.lots(best)...)
}

const impossible = math.MinInt32

// table is a solved knapsack: for each exact cost from low up, the best that some stalls can do.
type table struct {
	stalls [][]lot
	low    int
	best   []int
	// chosen holds, by stall and cost, the lot taken there plus one.
	chosen []uint16
}

func fill(stalls [][]lot, low, high int) *table {
	width := high - low + 1
	t := &table{stalls, low, slices.Repeat([]int{impossible}, width), make([]uint16, width*len(stalls))}
	t.best[-low] = 0
	before := make([]int, width)
	for s, stall := range stalls {
		copy(before, t.best)
		chosen := t.chosen[s*width:]
		for i := range stall {
			l := &stall[i]
			if l.banned {
				continue
			}
			for from := max(0, -l.cost); from < min(width, width-l.cost); from++ {
				if worth := before[from]; worth != impossible && worth+l.worth > t.best[from+l.cost] {
					t.best[from+l.cost], chosen[from+l.cost] = worth+l.worth, uint16(i+1)
				}
			}
		}
	}
	return t
}

func (t *table) worth(cost int) int {
	if cost < t.low || cost-t.low >= len(t.best) {
		return impossible
	}
	return t.best[cost-t.low]
}

func (t *table) lots(cost int) []*lot {
	var lots []*lot
	for s := len(t.stalls) - 1; s >= 0; s-- {
		if i := t.chosen[s*len(t.best)+cost-t.low]; i > 0 {
			lots = append(lots, &t.stalls[s][i-1])
			cost -= t.stalls[s][i-1].cost
		}
	}
	slices.Reverse(lots)
	return lots
}
