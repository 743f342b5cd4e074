//go:build !js

package main

import (
	"os"
	"slices"
	"time"

	"aube/app/drive"
	_ "aube/app/games"
	"aube/schema"
)

// games times each of the other games: every tab, its first actions with their throws, a PDF, and a fight of 40.
func (b *bench) games() {
	for _, g := range schema.Others() {
		data, err := os.ReadFile(b.example(string(g.ID)))
		b.must(err)
		found, err := schema.Read(data)
		b.must(err)
		p, s, name := b.phone(), samples{}, found.Characters[0].Name
		p.begin()
		p.take(data, "tab:sheet")
		// From the last tab, so that each tap changes the screen.
		for _, tab := range slices.Backward(p.Names(".tabs a")) {
			s.add("tab", p.until(tab, ""))
			time.Sleep(pause)
			actions := p.Names(".work button.option")
			for _, action := range actions[:min(len(actions), 3)] {
				p.act(s, action)
			}
		}
		p.Tap("menu", "print")
		time.Sleep(2 * pause)
		printed := p.until("download", "downloaded")
		p.Download()
		p.Run(drive.Find("toast-close") + "?.click()")
		p.Tap("menu", "go:create")
		for _, step := range p.Names(".steps a")[1:] {
			s.add("step", p.until(step, ""))
			if drive.Eval[bool](p.Tab, `!!document.querySelector(".work .more:not([aria-disabled])")`) {
				field := drive.Eval[string](p.Tab, `document.querySelector(".work .more:not([aria-disabled])").closest("[data-t]").dataset.t`)
				s.add("edit", p.until(field+" .more", ""))
				s.add("undo", p.until("undo", ""))
			}
		}

		p.Tap("home", "go:games", "fight:"+string(g.ID), "add", "pick:copies")
		p.Type("count", "40")
		p.Tap("copy:"+name, "start")
		began := 0.0
		for p.Wait("dice"); p.Has("dice"); began = p.until("throw", "") {
			// Where the app has no dice, the table enters each result.
			if drive.Eval[bool](p.Tab, "!"+drive.Find("dice")+`.querySelector("input").placeholder`) {
				p.Type("dice", "5")
			}
		}
		p.Tap("done")
		for range 6 {
			p.act(s, p.Names(".beside button.option")[0])
			if s.add("next", p.until("next", "")); p.Has("throw") {
				p.Tap("throw", "done")
			}
		}
		s.taps("`" + string(g.ID) + "` (sheet, editor, a fight of 40)")
		row("… starting the fight", began, 0, "ms")
		row("… first PDF", printed, 450, "ms")
		p.Quit()
	}
}

// act times an action's dialog, its throw if it has one, and its closing.
func (p *phone) act(into samples, action string) {
	into.add("open", p.until(action, ""))
	for _, name := range []string{"throw", "close"} {
		if p.Has(name) {
			into.add(name, p.until(name, ""))
		}
	}
	p.Run(drive.Find("toast-close") + "?.click()")
}
