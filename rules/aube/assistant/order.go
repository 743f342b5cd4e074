package assistant

import (
	"slices"

	"aube/rules/aube/creation"
)

// move is one step of an order: the index of a speciality, or raiseGeneric.
type move int

const raiseGeneric move = -1

// upholds is the half rule, which the search needs backwards. Check still judges the order that it finds.
func upholds(generic, speciality int) bool { return 2*generic >= speciality }

// searchLimit bounds the search for a file with absurdly many specialities in one skill.
const searchLimit = 20000

// search walks back from the final scores to the distributed one.
//
// Every point moved to a speciality has to be bought again, so the cheapest order is the
// one that opens each speciality as high as it can and tops it up least often. Undoing a
// raise never hurts later on, so raises are undone only when the next move needs it.
type search struct {
	placed, limit int
	// scores are the specialities, 0 once undone.
	scores []int
	path   []move
	// failed holds the most top-ups with which a state has proved not to be enough.
	failed map[string]int
	visits int
}

// cheapest finds the order with the fewest raises, and at most that many, from placed to goal.
func cheapest(placed, limit int, goal *creation.Skill, raises int) ([]move, bool) {
	s := search{placed: placed, limit: limit}
	most := 0
	for _, sp := range goal.Specialised {
		s.scores = append(s.scores, sp.Score)
		most += sp.Score
	}
	if goal.Score > limit || goal.Best() > 2*limit {
		return nil, false
	}
	most = min(most, raises-(goal.Score-placed)-len(s.scores))
	for topUps := s.atLeast(goal.Score); topUps <= most && s.visits < searchLimit; topUps++ {
		if s.undo(goal.Score, topUps) {
			return s.path, true
		}
	}
	return nil, false
}

// atLeast bounds the top-ups from below: a speciality opens at the cap plus one at
// best, and a top-up brings the highest one two points nearer to the generic at most.
func (s *search) atLeast(generic int) int {
	overCap, highest, open := 0, 0, 0
	for _, score := range s.scores {
		if score > 0 {
			overCap, highest, open = overCap+max(score-1-s.limit, 0), max(highest, score), open+1
		}
	}
	return max(overCap, (highest-generic-open)/2)
}

// undo reports whether the state can be reached with so many top-ups, and if so appends the way to path.
func (s *search) undo(generic, topUps int) bool {
	lowest, highest := s.limit*2, 0
	for _, score := range s.scores {
		if score > 0 {
			lowest, highest = min(lowest, score), max(highest, score)
		}
	}
	if highest == 0 {
		s.raise(generic - s.placed)
		return generic >= s.placed
	}
	if s.visits++; highest <= s.placed || s.atLeast(generic) > topUps || s.visits > searchLimit {
		return false
	}
	key := s.key(generic)
	if tried, seen := s.failed[key]; seen && tried >= topUps {
		return false
	}
	for _, opening := range [...]bool{true, false} {
		for i, score := range s.scores {
			// after is the generic just after the move that is undone.
			after, was, left := min(generic, score-2, s.limit-1, lowest-1), score-1, topUps-1
			if opening {
				was, left = 0, topUps
			}
			if score == 0 || left < 0 || opening && after != score-2 || !upholds(after, highest) || slices.Index(s.scores, score) < i {
				continue
			}
			s.scores[i] = was
			found := s.undo(after+1, left)
			if s.scores[i] = score; found {
				s.path = append(s.path, move(i))
				s.raise(generic - after)
				return true
			}
		}
	}
	if s.failed == nil {
		s.failed = map[string]int{}
	}
	s.failed[key] = topUps
	return false
}

func (s *search) raise(times int) {
	for range times {
		s.path = append(s.path, raiseGeneric)
	}
}

// key is the same for states that differ only by which speciality has which score.
func (s *search) key(generic int) string {
	key := make([]byte, 0, 16)
	for _, score := range s.scores {
		key = append(key, byte(score))
	}
	slices.Sort(key)
	return string(append(key, byte(generic)))
}
