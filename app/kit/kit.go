// Package kit makes the screens of a game played in rounds, out of the little that is particular to it:
// the steps of its editor and the tabs of its sheet. The editor's frame, the dialog of an action with
// its odds and dice, the journal and the fight are the same for all.
//
// Start at Game; docs/adding-a-game.md walks through it.
package kit

import (
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/game"
)

// Game is one game's rules and screens.
type Game struct {
	Rules *game.Game
	Icon  ui.Icon
	// Steps are the editor's, between the name and the summary.
	Steps func(*Editor) []view.Step
	// Tabs are the sheet's, before the whole sheet and the journal. A fight opens on the one whose id is Combat.
	Tabs func(*Player) []view.Tab
}

// Combat is the id of the tab that a fight shows first.
const Combat = "combat"
