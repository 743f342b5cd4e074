package combat

import (
	"math"

	"aube/rules/aube/book"
	"aube/rules/aube/play"
	"aube/rules/explain"
)

// The gaits above the careful walk are taken one a UA, up and down.
const (
	walks   = 1 // the index of the fastest gait that takes no run-up
	topGear = 3
)

func gearOf(gait book.GaitID) int { return max(book.Gaits.Index(gait)-walks, 0) }

// stride gives the momentum after one more UA of aiming for a gait in a direction (1 or −1), and the gait of that UA.
func stride(momentum int, wanted book.GaitID, direction int) (int, book.GaitID) {
	goal := gearOf(wanted) * direction
	momentum += min(max(goal-momentum, -1), 1)
	switch {
	case momentum != 0:
		return momentum, book.Gaits.All[walks+abs(momentum)].ID
	case goal != 0:
		return 0, ""
	}
	return 0, wanted
}

// speed is the metres covered in a UA. A soul has one pace, which its aura sets.
func (p party) speed(mode book.LocomotionID, gait book.GaitID) explain.Product {
	if p.Form == book.Soul {
		g := book.Gaits.Get(gait)
		return p.AuraSpeed(p.Aura()).Times(g.Name, float64(g.Percent)/100)
	}
	if book.Locomotions.Get(mode) == nil {
		mode = p.Race.Locomotion
	}
	speed := p.Speed(mode, gait)
	return speed.Times(crippled, max(1-float64(p.Crippled)/float64(p.Attribute(book.Dexterite).Score), 0))
}

func checkPace(mode book.LocomotionID, gait book.GaitID) Refusal {
	switch {
	case book.Gaits.Get(gait) == nil:
		return play.Unknown(gait)
	case mode != "" && book.Locomotions.Get(mode) == nil:
		return play.Unknown(mode)
	}
	return nil
}

func (f *Fight) move(p party, a *Action, o *Option) Refusal {
	if r := play.First(checkPace(a.Mode, a.Gait), play.Within("ua", a.UA, 0, MaxUA)); r != nil {
		return r
	}
	o.Name, o.UA, o.Speed = book.Gaits.Name(a.Gait), takes(max(a.UA, 1)), p.speed(a.Mode, a.Gait)
	if a.Away {
		o.Name = o.Name.Join(tr("s’éloigner", "away"))
	}
	if a.Target != 0 && (f.index(a.Target) < 0 || a.Target == p.who.ID) {
		return deny(NoTarget, "", p.name(), nothing)
	}
	return nil
}

// millimetres rounds a length, so that sums of tenths come out as they do on paper.
func millimetres(metres float64) float64 { return math.Round(metres*1000) / 1000 }

func (p party) place(metres float64) {
	p.who.Position = millimetres(min(max(metres, -MaxMetres), MaxMetres))
}

// travel moves everyone for the UA that has just gone by. Pursuers go last, and stop on their quarry.
func (r *run) travel() {
	for _, pursuers := range [...]bool{false, true} {
		for i := range r.Fighters {
			s := &r.Fighters[i].Stance
			var a Action
			if s.Plan != nil && s.Plan.Action.Gait != "" && r.Clock > s.Busy && checkPace(s.Plan.Action.Mode, s.Plan.Action.Gait) == nil {
				a = s.Plan.Action
			}
			if (a.Gait != "" || s.Momentum != 0) && pursuers == (a.Target != 0 && !a.Away) {
				r.step(r.at(i, false), &a, pursuers)
			}
		}
	}
}

func (r *run) step(p party, a *Action, pursues bool) {
	direction, gap := 1, math.Inf(1)
	if target := r.Fighter(a.Target); target != nil {
		if gap = math.Abs(target.Position - p.who.Position); target.Position < p.who.Position || gap == 0 && a.Away && p.Momentum >= 0 {
			direction = -1
		}
	}
	if a.Away {
		direction = -direction
	}
	var gait book.GaitID
	if p.Momentum, gait = stride(p.Momentum, a.Gait, direction); gait == "" {
		return
	}
	metres := millimetres(p.speed(a.Mode, gait).Total())
	if p.Momentum*direction < 0 {
		direction = -direction
	} else if pursues && metres >= millimetres(gap) {
		// Reaching the quarry ends the run, and the move with it.
		if metres, p.Momentum = gap, 0; a.Do == Move {
			p.replan(func(plan *Plan) { plan.Lands = r.Clock })
		}
	}
	p.place(p.who.Position + float64(direction)*metres)
}

// Runner is one of the two in a chase. Mode defaults to the race's own, and Gait to the sprint.
type Runner struct {
	Fighter ID
	Mode    book.LocomotionID
	Gait    book.GaitID
	// FromRest makes the runner go through the slower gaits first.
	FromRest bool
}

// Chase is how a pursuit goes if nobody changes pace.
type Chase struct {
	// Quarry and Pursuer are the two speeds, and Gain the metres that the pursuer makes up each UA.
	Quarry, Pursuer explain.Product
	Gain            float64
	// Caught is the UA in which the quarry is caught, or 0 if not within MaxUA.
	Caught int
	// Gaps is the distance between them after each UA, from UA 0 to the catch.
	Gaps []float64
}

// Chase works out a pursuit that starts with a lead, in metres.
func (f *Fight) Chase(quarry, pursuer Runner, lead float64) (Chase, Refusal) {
	var paces [2][topGear]float64
	var speeds [2]explain.Product
	for i, runner := range [...]Runner{quarry, pursuer} {
		if runner.Gait == "" {
			runner.Gait = book.Gaits.All[walks+topGear].ID
		}
		p, r := f.find(runner.Fighter, false)
		if r = play.First(r, checkPace(runner.Mode, runner.Gait), play.Within("lead", lead, 0, MaxMetres)); r != nil {
			return Chase{}, r
		}
		speeds[i] = p.speed(runner.Mode, runner.Gait)
		for ua, momentum := 0, 0; ua < topGear; ua++ {
			gait := runner.Gait
			if runner.FromRest {
				momentum, gait = stride(momentum, gait, 1)
			}
			paces[i][ua] = p.speed(runner.Mode, gait).Total()
		}
	}
	c := Chase{Quarry: speeds[0], Pursuer: speeds[1], Gain: millimetres(speeds[1].Total() - speeds[0].Total()), Gaps: []float64{lead}}
	for ua := 0; ua < MaxUA && c.Caught == 0; ua++ {
		pace := min(ua, topGear-1)
		lead = max(millimetres(lead+paces[0][pace]-paces[1][pace]), 0)
		if c.Gaps = append(c.Gaps, lead); lead == 0 {
			c.Caught = ua + 1
		}
	}
	return c, nil
}
