package combat

import (
	"math"
	"slices"
)

// Estimate is a share of the simulated fights. The true share lies within Margin of Percent, 19 times out of 20.
type Estimate struct{ Percent, Margin float64 }

// estimate takes the wider side of Wilson's interval, so that the margin is never 0.
func estimate(count, fights int) Estimate {
	const z = 1.96
	n := float64(max(fights, 1))
	p := float64(count) / n
	centre, half := (p+z*z/(2*n))/(1+z*z/n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))/(1+z*z/n)
	return Estimate{100 * p, 100 * (half + math.Abs(centre-p))}
}

// Forecast is what the fights played so far say.
type Forecast struct {
	Fights    int
	Victories []Victory
	// Draw is the fights that nobody won: all down, or still going after SimulatedUA.
	Draw Estimate
	// Length is the median, in UA; eight fights out of ten last from Short to Long.
	Short, Length, Long int
	Risks               []Risk
}

// Victory is one side's chance of winning.
type Victory struct {
	Side Team
	Estimate
}

// Risk is one fighter's chance of dying, and of ending the fight down, dead or not.
type Risk struct {
	Fighter     ID
	Death, Down Estimate
}

// Forecast sums up the fights played so far.
func (s *Simulation) Forecast() Forecast {
	n := len(s.lengths)
	f, draws := Forecast{Fights: n}, n
	for i, side := range s.sides {
		f.Victories, draws = append(f.Victories, Victory{side, estimate(s.wins[i], n)}), draws-s.wins[i]
	}
	for i := range s.start {
		f.Risks = append(f.Risks, Risk{s.table.Fighters[i].ID, estimate(s.deaths[i], n), estimate(s.falls[i], n)})
	}
	if f.Draw = estimate(draws, n); n > 0 {
		slices.Sort(s.lengths)
		f.Short, f.Length, f.Long = s.lengths[n/10], s.lengths[n/2], s.lengths[n*9/10]
	}
	return f
}
