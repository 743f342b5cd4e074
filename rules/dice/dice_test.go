package dice

import "testing"

func TestThrowsRepeatAndCoverEveryFace(t *testing.T) {
	a, b, seen := Seeded(7), Seeded(7), map[int]bool{}
	for range 2000 {
		die := Throw(a, 100)
		if again := Throw(b, 100); die < 1 || die > 100 || die != again {
			t.Fatalf("the same seed threw %d and %d", die, again)
		}
		seen[die] = true
	}
	if len(seen) != 100 {
		t.Errorf("only %d faces came up", len(seen))
	}
}
