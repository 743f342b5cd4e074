package view

import (
	"strings"

	"aube/app/desk"
	"aube/app/ui"
	"aube/rules/dice"
)

// DieField takes a real d100. Left empty, the app throws its own.
func DieField(label, name string, typed *string) *ui.Node {
	return ui.Input(label, *typed, func(text string) { *typed = text }).Class("die").Name(name).
		Control(func(n *ui.Node) { n.Attr("inputmode", "numeric").Attr("placeholder", "d100") })
}

// ReadDie reads a DieField: 0 if it is empty, and 100 for "00". If it is no face of a d100, it says so.
func ReadDie(d *desk.Desk, typed string) (face int, ok bool) {
	faces, ok := dice.Read(typed, 100)
	if len(faces) > 0 {
		face = faces[0]
	}
	if typed = strings.TrimSpace(typed); typed != "" && (!ok || len(faces) != 1 || face < 1 || face > 100) {
		d.Tell(desk.Toast{Tone: ui.Bad, Text: d.L.T("Un d100 va de 1 à 100, pas « {0} ».", "A d100 runs from 1 to 100, not “{0}”.", typed)})
		return 0, false
	}
	return face, true
}
