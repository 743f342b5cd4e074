package kit

import (
	"aube/app/browser"
	"aube/app/desk"
	"aube/app/ui"
)

// backdrop lets a dialog answer first: while one is open, the screen behind it, which cannot be touched, follows one frame later.
type backdrop struct {
	tree         *ui.Node
	waiting, due bool
}

func (b *backdrop) draw(d *desk.Desk, screen func() *ui.Node) *ui.Node {
	if d.Dialog == nil || b.tree == nil || b.due {
		b.tree, b.due = screen(), false
	} else if !b.waiting {
		b.waiting = true
		browser.AfterPaint(func() {
			if b.waiting = false; d.Dialog != nil {
				b.due = true
				d.Redraw()
			}
		})
	}
	return b.tree
}
