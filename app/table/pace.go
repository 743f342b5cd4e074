package table

import (
	"slices"

	"aube/app/browser"
	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/combat"
)

// drawn is the screen's two heavy parts as they were last drawn, and what for.
type drawn struct {
	decision decision
	roster   *ui.Node
	fight    *combat.Fight
	l        lang.Lang
	// late is set while some of it is waiting for the next frame.
	late bool
}

// pace draws the decision and the roster, so that what was tapped for never waits for the rest:
// a die's result comes one frame before the next decision, and that before a long roster.
func (t *table) pace() {
	const longRoster = 12
	f, last := t.e.Fight, &t.drawn
	moved := last.fight != nil && last.fight != f && last.l == t.l && f.Clock > 0
	thrown := moved && slices.ContainsFunc(t.e.Told, func(r combat.Record) bool { return r.Kind == combat.Exchanged })
	if !thrown {
		need := f.Need()
		if last.decision = t.decide(need); !moved || len(f.Fighters) < longRoster {
			last.roster, last.fight, last.l = t.roster(need), f, t.l
			return
		}
	}
	if last.decision.stale = thrown; !last.late {
		last.late = true
		browser.AfterPaint(func() {
			last.fight, last.late = nil, false
			t.d.Redraw()
		})
	}
}
