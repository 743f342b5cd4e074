package shell

import (
	"aube/app/browser"
	"aube/app/desk"
	"aube/app/library"
	"aube/app/sheet"
	"aube/app/ui"
	"aube/app/wizard"
	"aube/rules/aube/book"
)

// rehearse builds the first screens' trees for the example hero, and never shows them. A browser compiles each
// function, and decodes each pictogram, when it first meets it, which would double the first tap on a screen.
// This works only while the page is idle, a little at a time, and stores nothing.
func rehearse(d *desk.Desk) {
	var stage *desk.Desk
	var tree *ui.Node
	scenes := []func(){
		func() { book.Standard() },
		func() { tree = wizard.NewStart(d).View() },
		func() { stage = d.Rehearsal(library.Example()) },
	}
	play := func(open func() desk.Screen, parts ...string) {
		for _, part := range parts {
			scenes = append(scenes, func() {
				stage.Route.Part = part
				tree = open().View()
			})
		}
	}
	play(func() desk.Screen { return wizard.New(stage) }, "identity", "attributes", "scores", "specialities", "traits", "pps", "gear", "summary")
	play(func() desk.Screen { return sheet.New(stage) }, "rolls", "state", "gear", "hero")
	wings := ui.Wings{}
	var next func()
	next = func() {
		if !wings.Hold(tree) {
			if len(scenes) == 0 {
				return
			}
			scenes[0]()
			scenes = scenes[1:]
		}
		browser.WhenIdle(next)
	}
	browser.WhenIdle(next)
}
