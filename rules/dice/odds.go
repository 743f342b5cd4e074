package dice

import (
	"iter"
	"math"
)

// Odds is the exact chance of every result of a throw: nothing in it is sampled.
type Odds struct {
	least int
	// chances[i] is that of least+i.
	chances []float64
}

// Sure is a result that is known.
func Sure(n int) Odds { return Odds{n, []float64{1}} }

// Die is one die.
func Die(faces int) Odds {
	o := Odds{1, make([]float64, faces)}
	for i := range o.chances {
		o.chances[i] = 1 / float64(faces)
	}
	return o
}

// All gives each possible result with its chance, from the lowest.
func (o Odds) All() iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for i, p := range o.chances {
			if p > 0 && !yield(o.least+i, p) {
				return
			}
		}
	}
}

// Shift adds a bonus to every result.
func (o Odds) Shift(bonus int) Odds { return Odds{o.least + bonus, o.chances} }

// Plus is the sum of two independent throws.
func (o Odds) Plus(other Odds) Odds {
	sum := Odds{o.least + other.least, make([]float64, len(o.chances)+len(other.chances)-1)}
	for i, p := range o.chances {
		for j, q := range other.chances {
			sum.chances[i+j] += p * q
		}
	}
	return sum
}

// Minus is by how much one throw beats another.
func (o Odds) Minus(other Odds) Odds { return o.Plus(other.Map(func(n int) int { return -n })) }

// Times is the sum of so many throws.
func (o Odds) Times(count int) Odds {
	sum := Sure(0)
	for range count {
		sum = sum.Plus(o)
	}
	return sum
}

// Best is the highest of so many throws.
func (o Odds) Best(count int) Odds {
	return o.ranked(func(atMost float64) float64 { return math.Pow(atMost, float64(count)) })
}

// Worst is the lowest of so many throws.
func (o Odds) Worst(count int) Odds {
	return o.ranked(func(atMost float64) float64 { return 1 - math.Pow(1-atMost, float64(count)) })
}

// ranked makes new odds from the chance of being at most each result.
func (o Odds) ranked(atMost func(float64) float64) Odds {
	out, below := Odds{o.least, make([]float64, len(o.chances))}, 0.0
	for i, p := range o.chances {
		out.chances[i] = atMost(min(below+p, 1)) - atMost(min(below, 1))
		below += p
	}
	return out
}

// Map reads each result as another.
func (o Odds) Map(read func(int) int) Odds {
	low, high := math.MaxInt, math.MinInt
	for n := range o.All() {
		low, high = min(low, read(n)), max(high, read(n))
	}
	out := Odds{low, make([]float64, high-low+1)}
	for n, p := range o.All() {
		out.chances[read(n)-low] += p
	}
	return out
}

// Chance is that of a result for which holds is true, from 0 to 1.
func (o Odds) Chance(holds func(int) bool) (total float64) {
	for n, p := range o.All() {
		if holds(n) {
			total += p
		}
	}
	return total
}

// AtLeast is the chance of reaching a target.
func (o Odds) AtLeast(target int) float64 { return o.Chance(func(n int) bool { return n >= target }) }

// Mean is the average result.
func (o Odds) Mean() (mean float64) {
	for n, p := range o.All() {
		mean += float64(n) * p
	}
	return mean
}
