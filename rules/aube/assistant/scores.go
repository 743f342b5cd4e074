package assistant

import (
	"cmp"
	"maps"
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
)

// practisable is the lowest score from which a speciality can be opened.
const practisable = 3

// placeScores hands out the scores that are left: first to the skills that the
// draft's steps and traits depend on, then in the archetype's order.
func (t *taste) placeScores(v *creation.Verdict) *creation.Verdict {
	if len(v.Unplaced) == 0 || waived(v, creation.ScoresLeft) {
		return v
	}
	c := v.Choices
	c.Scores = map[book.SkillID]int{}
	maps.Copy(c.Scores, v.Choices.Scores)
	pool, taught := slices.Clone(v.Unplaced), v.Book.Value(book.NonInnateScores)
	for i := range v.Skills {
		if s := &v.Skills[i]; s.Taught && s.Placed > 0 {
			taught--
		}
	}
	give := func(s *creation.Skill, score int) {
		at := slices.Index(pool, score)
		c.Scores[s.ID], pool = score, slices.Delete(pool, at, at+1)
		if s.Taught {
			taught--
		}
	}
	waiting := slices.DeleteFunc(demands(v), func(d demand) bool { return d.Placed > 0 })
	order := t.scoreOrder(v, waiting)
	for i, score := range t.share(v, waiting, order, taught) {
		if score > 0 {
			give(waiting[i].Skill, score)
		}
	}
	for _, choosy := range [...]bool{true, false} {
		for _, s := range order {
			if len(pool) == 0 || c.Scores[s.ID] != 0 || s.Taught && taught <= 0 {
				continue
			}
			passed := s.Trained() || frozen(v, s.ID) || s.Practice != "" && pool[0] < practisable || s.ID == riding && !slices.Contains(t.skills, riding)
			if !choosy || !passed {
				give(s, pool[0])
			}
		}
	}
	return judge(t.draft, c)
}

// scoreOrder lists the skills with no score, the most wanted first. Those that the
// player's purchases and weapons call for come right after the archetype's main one.
func (t *taste) scoreOrder(v *creation.Verdict, waiting []demand) []*creation.Skill {
	var called []book.SkillID
	for _, d := range waiting {
		called = append(called, d.ID)
	}
	for _, trait := range v.Traits {
		called = append(called, lackOf(&v.Profile, t.gear, trait.Trait).skill)
	}
	for _, id := range itemIDs(t.draft.Gear) {
		if s := missingSkill(&v.Profile, id); s != nil {
			called = append(called, s.ID)
		}
	}
	lead := t.skills[:1]
	if v.Skill(lead[0]).Taught {
		// It would take the only score that a non-innate skill may have.
		lead = nil
	}
	order, seen := make([]*creation.Skill, 0, len(v.Skills)), make([]bool, len(v.Skills))
	add := func(i int) {
		if i >= 0 && !seen[i] && v.Choices.Scores[v.Skills[i].ID] == 0 {
			order, seen[i] = append(order, &v.Skills[i]), true
		}
	}
	for _, id := range slices.Concat(lead, called, t.skills) {
		add(v.Book.Skills.Index(id))
	}
	for i := range v.Skills {
		add(i)
	}
	return order
}

// bid is the burden of giving a skill one score; 0 is no score.
type bid struct{ score, burden int }

// share gives each waiting skill the score, or none, that leaves the least to cure in all.
func (t *taste) share(v *creation.Verdict, waiting []demand, order []*creation.Skill, taught int) []int {
	if len(waiting) == 0 {
		return nil
	}
	a := auction{waiting: waiting, stock: map[int]int{0: len(waiting)}, least: make([]int, len(waiting)+1), given: make([]int, len(waiting)), bestBurden: -1}
	for _, score := range v.Unplaced {
		a.stock[score]++
	}
	opening := hopeless
	if gifts := giftsWith(v.Book, book.AllInnate); len(gifts) > 0 && v.Innate(false) {
		opening = 100 * gifts[0].Points
	}
	scores := append(slices.Compact(slices.Clone(v.Unplaced)), 0)
	for i := range waiting {
		d := &waiting[i]
		ideal := v.Unplaced[min(slices.Index(order, d.Skill), len(v.Unplaced)-1)]
		var bids []bid
		for _, score := range scores {
			p := t.mend(v, d, score)
			b := bid{score, p.burden(v.Book)}
			if score == 0 && d.Bought+p.raises > 0 && !v.Innate(d.Taught) {
				b.burden += opening
			}
			bids = append(bids, b)
		}
		slices.SortStableFunc(bids, func(x, y bid) int {
			return cmp.Or(cmp.Compare(x.burden, y.burden), cmp.Compare(abs(x.score-ideal), abs(y.score-ideal)))
		})
		a.bids = append(a.bids, bids)
	}
	for i := len(waiting) - 1; i >= 0; i-- {
		a.least[i] = a.least[i+1] + a.bids[i][0].burden
	}
	a.seen = map[auctionState]int{}
	a.deal(auctionState{taught: taught}, 0)
	return a.best
}

// auction is a branch-and-bound search for the lightest sharing of scores.
type auction struct {
	waiting []demand
	bids    [][]bid
	// stock counts the scores left, and least[i] bounds the burden of the skills from i on.
	stock       map[int]int
	least       []int
	given, best []int
	bestBurden  int
	seen        map[auctionState]int
}

// auctionState is where a sharing stands; spent is a fingerprint of the scores given, in any order.
type auctionState struct {
	next, taught int
	spent        uint64
}

func (a *auction) deal(at auctionState, burden int) {
	if a.bestBurden >= 0 && (burden+a.least[at.next] >= a.bestBurden || len(a.seen) > searchLimit) {
		return
	}
	if at.next == len(a.waiting) {
		a.best, a.bestBurden = slices.Clone(a.given), burden
		return
	}
	if before, seen := a.seen[at]; seen && before <= burden {
		return
	}
	a.seen[at] = burden
	for _, b := range a.bids[at.next] {
		next := auctionState{at.next + 1, at.taught, at.spent + fingerprint(b.score)}
		takesMaster := b.score > 0 && a.waiting[at.next].Taught
		if a.stock[b.score] == 0 || takesMaster && at.taught <= 0 {
			continue
		}
		if takesMaster {
			next.taught--
		}
		a.given[at.next] = b.score
		a.stock[b.score]--
		a.deal(next, burden+b.burden)
		a.stock[b.score]++
	}
}

// fingerprint scatters a score, so that two different sets of scores do not add up alike.
func fingerprint(score int) uint64 {
	x := uint64(score+1) * 0x9e3779b97f4a7c15
	return (x ^ x>>31) * 0xbf58476d1ce4e5b9
}
