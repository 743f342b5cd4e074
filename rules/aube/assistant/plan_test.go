package assistant

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/explain"
)

var blades = [3]book.SpecialityID{"glaive", "lance", "hache"}

// standing is a generic score and the three blades, 0 where there is no speciality.
type standing struct {
	generic int
	blades  [3]int
}

func standingOf(s *creation.Skill) standing {
	at := standing{generic: s.Score}
	for _, sp := range s.Specialised {
		at.blades[slices.Index(blades[:], sp.ID)] = sp.Score
	}
	return at
}

func (at standing) skill() *creation.Skill {
	s := &creation.Skill{Skill: book.Standard().Skills.Get("assaut"), Score: at.generic}
	for i, score := range at.blades {
		if score > 0 {
			s.Specialised = append(s.Specialised, creation.Speciality{ID: blades[i], Score: score})
		}
	}
	return s
}

// exhaust plays every legal order forwards, overtaking included, and gives the fewest raises to each standing.
func exhaust(placed, limit int) map[standing]int {
	fewest := map[standing]int{}
	for raises, level := 0, []standing{{generic: placed}}; len(level) > 0; raises++ {
		var next []standing
		for i := 0; i < len(level); i++ {
			at := level[i]
			if _, seen := fewest[at]; seen {
				continue
			}
			fewest[at] = raises
			for _, in := range blades {
				if s := at.skill(); s.TrySpecialise(book.Standard(), in) == nil {
					level = append(level, standingOf(s))
				}
			}
			if s := at.skill(); s.Score < limit {
				s.SetScore(s.Score + 1)
				next = append(next, standingOf(s))
			}
		}
		level = next
	}
	return fewest
}

func TestCheapestAgreesWithExhaustiveSearch(t *testing.T) {
	for _, c := range []struct{ placed, limit int }{{0, 10}, {3, 10}, {4, 10}, {6, 10}, {7, 7}, {9, 12}} {
		fewest := exhaust(c.placed, c.limit)
		for generic := range c.limit + 2 {
			scores := []int{0}
			for s := max(generic, 1); s <= 2*generic; s++ {
				scores = append(scores, s)
			}
			for i, x := range scores {
				for j, y := range scores[:i+1] {
					for _, z := range scores[:j+1] {
						goal := standing{generic, [3]int{y, x, z}}
						want, reachable := fewest[goal]
						path, found := cheapest(c.placed, c.limit, goal.skill(), book.MaxPoints)
						if got := len(slices.DeleteFunc(path, func(m move) bool { return m != raiseGeneric })); found != reachable || found && got != want {
							t.Fatalf("%+v to %v: %d raises (%v), want %d (%v)", c, goal, got, found, want, reachable)
						}
					}
				}
			}
		}
	}
}

func TestPlanAndSavingsAgreeWithExhaustiveSearch(t *testing.T) {
	rich := (&book.House{PPS: map[book.Nature]int{book.Hero: 500}}).Book()
	fewest := map[int]map[standing]int{1: exhaust(1, 10), 4: exhaust(4, 10), 6: exhaust(6, 10)}
	rapid.Check(t, func(t *rapid.T) {
		placed := rapid.SampledFrom([]int{1, 4, 6}).Draw(t, "placed")
		v := creation.Check(rich, hero(scores{"assaut": placed}, steps{raise("nager")}, nil).Creation)
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, 5), 8, 40).Draw(t, "taps") {
			step := raise("assaut")
			if n < len(blades) {
				step = specialise("assaut", blades[n])
			}
			if o := v.TryStep(step); o.Refusal == nil {
				v = o.Next
			}
		}
		verify := func(o Order, goal standing) {
			next := creation.Check(rich, o.Creation)
			if standingOf(next.Skill("assaut")) != goal || first(next.Findings, faulty) != nil || next.Skill("nager").Score != 1 ||
				o.Price != 3*fewest[placed][goal] || next.PPS.Spent != o.Price+3 || o.Saved != next.PPS.Left()-v.PPS.Left() {
				t.Fatalf("to %v in %d raises: %+v, %+v", goal, fewest[placed][goal], o, next.Findings)
			}
		}
		goal := standingOf(v.Skill("assaut"))
		savings, wasteful := Savings(v), v.Skill("assaut").Bought > fewest[placed][goal]
		if len(savings) > 0 != wasteful {
			t.Fatalf("wasteful %v, savings %+v", wasteful, savings)
		} else if wasteful {
			verify(savings[0], goal)
		}
		for range 10 {
			goal.generic = rapid.IntRange(2, 11).Draw(t, "generic")
			goal.blades[0] = goal.generic + rapid.IntRange(-1, 10).Draw(t, "lead")
			order, refusal := Plan(v, Target{"assaut", "glaive", goal.generic, goal.blades[0]})
			if _, reachable := fewest[placed][goal]; reachable != (refusal == nil) {
				t.Fatalf("%v reachable %v, refusal %+v", goal, reachable, refusal)
			} else if reachable {
				verify(order, goal)
			}
		}
	})
}

// bookOrder is the order of the example in "Amélioration des compétences": 10/15 for 39 PPS.
func bookOrder() *creation.Verdict {
	var order steps
	for i, n := range []int{2, 4, 2, 4, 3, 3, 2, 2} {
		order = append(order, times(n, []creation.Step{specialise("assaut", "glaive"), raise("assaut")}[i%2])...)
	}
	return hero(scores{"assaut": 6}, order, nil).Derive().Verdict
}

func TestTheRulebooksExample(t *testing.T) {
	if got := Savings(bookOrder()); len(got) != 1 || got[0].Price != 27 || got[0].Saved != 12 {
		t.Errorf("10/15: %+v", got)
	}
	if got, refusal := Plan(bookOrder(), Target{"assaut", "glaive", 9, 18}); refusal != nil || got.Saved < 0 {
		t.Errorf("39 PPS should reach 9/18: %+v, %+v", got, refusal)
	}
}

func TestPlanSaysWhyNot(t *testing.T) {
	v := hero(scores{"assaut": 6, "riposte": 6}, steps{specialise("riposte", "lance")}, nil).Derive().Verdict
	for target, want := range map[Target]explain.Code{
		{"assaut", "glaive", 11, 15}:      creation.SkillOverCap,
		{"assaut", "glaive", 7, 15}:       creation.HalfRule,
		{"assaut", "glaive", 7, 6}:        BelowGeneric,
		{"assaut", "glaive", 10, 19}:      NoOrder,
		{"assaut", "glaive", 3, 6}:        NoOrder,
		{"assaut", "", 5, 0}:              NoOrder,
		{"assaut", "", -5, 0}:             NoOrder,
		{"riposte", "glaive", 8, 10}:      creation.SpecialityOvertaken,
		{"riposte", "arc-simple", 6, 8}:   creation.WrongWeapon,
		{"survie", "traque", 2, 4}:        creation.NotInnate,
		{"voler", "", 1, 0}:               creation.UnknownID,
		{"escalade", "arbre", 10, 18}:     "",
		{"assaut", "glaive", 10, 1 << 30}: creation.HalfRule,
	} {
		if _, f := Plan(v, target); f == nil && want != "" || f != nil && f.Code != want {
			t.Errorf("%v: want %q, got %+v", target, want, f)
		}
	}
	// From 0, 10/15 takes six raises more than the nine from a 6.
	v = hero(nil, nil, traits("invincibilite")).Derive().Verdict
	if order, f := Plan(v, Target{"assaut", "glaive", 10, 15}); f == nil || f.Code != creation.PPSOutOfReach || order.Price != 45 {
		t.Errorf("price %d, %+v", order.Price, f)
	}
}

func TestPlanKeepsThePlayersSpelling(t *testing.T) {
	v := hero(scores{riding: 6}, steps{specialise(riding, "Pégase ailé")}, nil).Derive().Verdict
	order, f := Plan(v, Target{riding, "pegase-aile", 6, 10})
	if got := creation.Check(v.Book, order.Creation).Skill(riding).Specialised; f != nil || got[0].Name.FR != "Pégase ailé" {
		t.Errorf("%+v, %+v", got, f)
	}
}
