package sheet

import (
	"aube/rules/aube/gear"
	"aube/rules/explain"
)

// Unequipped is a test's score apart from any weapon or armour, bare fists included.
func (s *Sheet) Unequipped(t Test) explain.Breakdown {
	bare := *s
	// Naming an item that is not at hand leaves the test with no weapon.
	bare.Gear, t.Item = gear.Gear{}, gear.Own
	return bare.Score(t).Terms
}
