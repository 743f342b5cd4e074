package assistant

import (
	"cmp"
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
)

// lot is one thing bought, or taken back, count times. Exactly one of step and pick is set.
type lot struct {
	step  *creation.Step
	pick  *creation.Pick
	back  bool
	count int
	// cost is what it takes from the PPS in all, and worth how much it is wanted.
	cost, worth int
	banned      bool
}

// market is what a draft could spend its PPS on. A stall holds lots of which one at most is taken.
// It may offer what turns out to be illegal: settle has every basket judged.
type market struct {
	*taste
	v *creation.Verdict
	// Handicaps stand apart from purchases because their sum has a cap of its own.
	purchases, handicaps [][]lot
	// reach is the most that could be spent, and room what handicaps could still give.
	reach, room int
	// overshoot is how much more than it must a basket may take back, to buy something else.
	overshoot int
}

// How much each PPS spent on something is worth. A handicap is taken when
// it hurts less than the last purchase that it pays for is worth, about 70.
const (
	mainSkill     = 100
	mainAttribute = 90
	ownAdditional = 92
	filler        = 6
	useless       = -100
)

// The same for the archetype's traits, in the order drawn; the last rate stands for the rest.
var (
	giftRates     = []int{130, 84, 62, 40}
	handicapRates = []int{-30, -66, -110}
)

const (
	shyHandicap     = -135
	strangeHandicap = -220
)

// market lays out the stalls. Unless bold, it takes a handicap only to make the sum come out.
func (t *taste) market(v *creation.Verdict, bold bool, overshoot int) *market {
	m := &market{taste: t, v: v, room: max(v.Handicaps.Left(), 0), overshoot: overshoot}
	m.reach = max(v.PPS.Left()+m.room, 0) + overshoot
	m.offerAttributes()
	m.offerSkills()
	m.offerTraits(bold && v.Handicaps.Spent == 0)
	return m
}

// series offers one thing up to most times, at a rate that falls by fade each time.
func (m *market) series(l lot, firstCost, nextCost, most, rate, fade int) []lot {
	var lots []lot
	for cost := firstCost; l.count < most && abs(l.cost+cost) <= m.reach+m.room+max(-m.v.PPS.Left(), 0); cost = nextCost {
		l.count, l.cost, l.worth = l.count+1, l.cost+cost, l.worth+abs(cost)*rate
		lots = append(lots, l)
		if rate > 0 {
			rate = max(rate-fade, min(rate, filler))
		} else {
			rate -= fade
		}
	}
	return lots
}

func (m *market) sell(step creation.Step, firstCost, nextCost, most, rate, fade int) {
	if lots := m.series(lot{step: &step}, firstCost, nextCost, most, rate, fade); len(lots) > 0 {
		m.purchases = append(m.purchases, lots)
	}
}

func (m *market) offerAttributes() {
	cost := m.v.Book.Value(book.AttributeCost)
	for rank, id := range m.Attributes {
		a := m.v.Attribute(id)
		m.sell(creation.Step{Do: creation.RaiseAttribute, Attribute: id}, cost, cost, a.Potential-a.Score, max(mainAttribute-14*rank, filler)+m.src.IntN(10), 20)
	}
}

// offerSkills favours what the character is best at, whoever chose it.
func (m *market) offerSkills() {
	v, b := m.v, m.v.Book
	var ranked []*creation.Skill
	strangers := 0
	for i := range v.Skills {
		if s := &v.Skills[i]; (s.Placed > 0 || v.Innate(s.Taught)) && !frozen(v, s.ID) {
			// All skills cost the same, so a few of those that nobody asked for are as good as hundreds.
			if !s.Trained() && !slices.Contains(m.skills, s.ID) {
				if strangers++; strangers > 4+m.reach/10 {
					continue
				}
			}
			ranked = append(ranked, s)
		}
	}
	// A skill that the archetype does not list comes last, as the largest unsigned index.
	wish := func(s *creation.Skill) uint { return uint(slices.Index(m.skills, s.ID)) }
	slices.SortStableFunc(ranked, func(x, y *creation.Skill) int {
		return cmp.Or(cmp.Compare(y.Best(), x.Best()), cmp.Compare(wish(x), wish(y)))
	})
	cost := b.Value(book.SkillCost)
	for rank, s := range ranked {
		top := b.Value(book.SkillCap)
		for _, sp := range s.Specialised {
			top = min(top, sp.Score)
		}
		rate := max(mainSkill-6*rank, filler) + m.src.IntN(10)
		if s.Practice != "" && s.Score == 0 {
			rate = 0
		} else if s.Practice != "" && s.Best() < practisable {
			rate = mainSkill
		}
		m.sell(raise(s.ID), cost, cost, top-s.Score, rate, 11)
		m.offerAdditional(s)
	}
}

func (m *market) offerAdditional(s *creation.Skill) {
	v, next, strangers := m.v, m.v.Book.Value(book.AdditionalRankCost), 0
	for i := range s.Additional {
		a := &s.Additional[i]
		step, most := creation.Step{Do: creation.RaiseAdditional, Skill: s.ID, Additional: a.ID}, 3+m.reach/50
		switch {
		case s.Knows(a.ID) != nil:
			m.sell(step, next, next, most, ownAdditional-30, 20)
		case a.Variable || s.Best() <= v.BasePenalty(a) || !v.Innate(a.Taught):
		case slices.Contains(m.Additional, a.ID):
			m.sell(step, v.Book.Value(book.AdditionalCost), next, most, ownAdditional-10+m.src.IntN(20), 40)
		case strangers < 3:
			strangers++
			m.sell(step, v.Book.Value(book.AdditionalCost), next, most, 3*filler, 20)
		}
	}
}

// subject is what a character has one trait at most about.
type subject struct {
	group  book.Group
	trait  book.TraitID
	target book.Target
}

func subjectOf(t *book.Trait, at book.Target) subject {
	if len(t.Groups) > 0 {
		return subject{group: t.Groups[0], target: at}
	}
	return subject{trait: t.ID, target: at}
}

func (m *market) offerTraits(bold bool) {
	v := m.v
	taken := map[subject]*book.Trait{}
	for _, t := range v.Traits {
		taken[subjectOf(t.Trait, t.At)] = t.Trait
	}
	giftStalls, handicapStalls, strangers := map[subject]int{}, map[subject]int{}, map[int]int{}
	for i := range v.Book.Traits.All {
		t := &v.Book.Traits.All[i]
		side, stalls, limit := &m.purchases, giftStalls, m.reach
		if t.Handicap {
			side, stalls, limit = &m.handicaps, handicapStalls, m.room+m.overshoot
		}
		if t.Points == 0 || t.Points > limit || t.Requires != "" && v.Skill(t.Requires).Score == 0 {
			continue
		}
		rate, wished := m.rate(t, bold)
		// Of a table's hundreds of traits, a few at each price are enough to make any sum.
		if t.Section == "" && !wished {
			if strangers[t.Cost()]++; strangers[t.Cost()] > 2+limit/t.Points {
				continue
			}
		}
		most := 1
		if t.Stacks {
			most = 3 + limit/50
		}
		for n, target := range m.targets(t) {
			about := subjectOf(t, target)
			if other := taken[about]; other != nil && (other != t || !t.Stacks) {
				continue
			}
			aimed := rate
			if n > 0 {
				aimed = min(rate, filler) - 80 - n
			}
			at, known := stalls[about]
			if !known {
				at, stalls[about], *side = len(*side), len(*side), append(*side, nil)
			}
			(*side)[at] = append((*side)[at], m.series(lot{pick: &creation.Pick{ID: t.ID, Target: target}}, t.Cost(), t.Cost(), most, aimed, 55)...)
		}
	}
}

// rate says how much each point of a trait is wanted, and whether the archetype lists it.
func (m *market) rate(t *book.Trait, bold bool) (rate int, wished bool) {
	if t.Handicap {
		switch i := slices.Index(m.taste.handicaps, t.ID); {
		case i < 0 && t.Target == book.AtAttribute:
			return 2 * strangeHandicap, false
		case i < 0:
			// Several small flaws are easier to live with than one crippling one.
			return strangeHandicap - 5*t.Points, false
		case bold:
			return handicapRates[min(i, len(handicapRates)-1)], true
		default:
			return shyHandicap - i, true
		}
	}
	switch i := slices.Index(m.gifts, t.ID); {
	case lackOf(&m.v.Profile, m.gear, t).code != "":
		return useless, i >= 0
	case i < 0:
		return filler, false
	case 3*t.Points > 2*m.v.PPS.Total:
		return giftRates[len(giftRates)-1], true
	default:
		return giftRates[min(i, len(giftRates)-1)], true
	}
}
