package combat

import (
	"aube/rules/aube/book"
)

// NeedKind says what the table is waiting for.
type NeedKind string

// The needs, each with the order that meets it.
const (
	NeedStart   NeedKind = "start"   // DoStart
	NeedResolve NeedKind = "resolve" // DoResolve, or DoHold
	NeedDeclare NeedKind = "declare" // DoDeclare or DoRepeat
	NeedNext    NeedKind = "next"    // DoNext
	NeedEnd     NeedKind = "end"     // DoEnd; the game master may still go on
)

// Need is what has to be decided now.
type Need struct {
	Kind NeedKind
	// Fighter is who acts, and Target on whom a landing action lands.
	Fighter, Target ID
	// Queue lists all who have the same thing to decide in this UA, Fighter first.
	Queue []ID
	// Winner is the last side standing, if there is one.
	Winner Team
	// Lull is set when all are waiting, which ends a fight unless the game master goes on.
	Lull bool
}

// idle reports whether a fighter has to declare now. One who is stunned sits it out,
// and one whose target has just fallen is asked again, so that nobody is finished off by oversight.
func (f *Fight) idle(p party) bool {
	free := p.Plan == nil
	if !free && !p.Plan.Finishing {
		a := &p.Plan.Action
		free = (a.Do == Attack || a.Do == Wrestle || a.Do == Offensive) && !f.Standing(a.target(p.Plan.Step))
	}
	return free && p.Enters <= f.Clock && p.standing() && !p.barred(book.BarsAttacks)
}

// Need says what has to be decided now: the landing actions first, then the declarations.
func (f *Fight) Need() Need {
	if f.Clock == 0 {
		return Need{Kind: NeedStart}
	}
	var due, idle []ID
	var winner Team
	contested, opposed, lull := false, false, true
	for i := range f.Fighters {
		p := f.at(i, false)
		opposed = opposed || p.who.Side != f.Fighters[0].Side
		if f.due(p) {
			due = append(due, p.who.ID)
		} else if f.idle(p) {
			idle = append(idle, p.who.ID)
		}
		if p.standing() {
			contested, winner = contested || winner != "" && winner != p.who.Side, p.who.Side
			lull = lull && p.Plan != nil && p.Plan.Action.Do == Wait
		}
	}
	// An action that cannot land is only ever found in a file, and the next order drops it.
	for len(due) > 0 {
		if _, refusal := f.landingOf(due[0]); refusal == nil {
			break
		}
		due = due[1:]
	}
	switch {
	case len(due) > 0:
		plan := f.Fighter(due[0]).Stance.Plan
		return Need{Kind: NeedResolve, Fighter: due[0], Target: plan.Action.target(plan.Step), Queue: due}
	case winner == "" || opposed && !contested:
		return Need{Kind: NeedEnd, Winner: winner}
	case len(idle) > 0:
		return Need{Kind: NeedDeclare, Fighter: idle[0], Queue: idle}
	}
	return Need{Kind: NeedNext, Lull: lull}
}
