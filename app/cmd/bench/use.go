//go:build !js

package main

import (
	"fmt"
	"strings"
	"time"

	"aube/app/drive"
)

// wizard builds Ursule from a cold start, every tap counted.
func (b *bench) wizard() {
	p, s := b.phone(), samples{}
	defer p.Quit()
	p.begin()
	p.taps(s, `new blank next more:force more:force more:dexterite more:dexterite more:dexterite more:constitution more:volonte less:intellect more:sociabilite
		next skill:assaut skill:riposte skill:attaque-mesuree skill:esquive skill:escalade skill:parade skill:encaissement skill:nager skill:artisanat skill:mecanique
		skill:manipulation skill:manipuler-la-force-d-ame skill:parade-spirituelle skill:riposte-spirituelle
		next specialise:assaut pick:glaive more:assaut:glaive specialise:riposte pick:glaive more:riposte:glaive
		step:pps more:attaque-mesuree more:esquive more:encaissement more:artisanat step:specialities specialise:artisanat pick:maroquinerie
		next trait:potentiel-fantastique target:dexterite pick:physical trait:vision-sur-developpee pick:psychic trait:sommeil-leger pick:generic trait:chance
		pick:handicaps pick:social trait:inimitie-avec-une-race target:centaure step:gear take:glaive take:lance next`)
	s.taps("building Ursule")
}

// assistant times each answer, and the first PDF, the first time that a device asks for it.
func (b *bench) assistant() {
	s := samples{}
	for range runs {
		p := b.phone()
		p.begin()
		p.Tap("new", "blank", "step:scores", "skill:escalade", "skill:parade")
		// An answer is ready when the tap's handler has asked for the new address or opened its dialog, before the screen is drawn.
		p.Run(`for (const way of ["pushState", "replaceState"]) {
			const go = history[way].bind(history);
			history[way] = (...args) => { window.answered = performance.now() - tapped; go(...args); };
		}
		const show = HTMLDialogElement.prototype.showModal;
		HTMLDialogElement.prototype.showModal = function () { window.answered = performance.now() - tapped; show.call(this); };
		addEventListener("click", (event) => { window.tapped = event.timeStamp; window.answered = 1e9; }, true);`)
		answer := func(name string) {
			s.add(name+" painted", p.until(name, ""))
			s.add(name, drive.Eval[float64](p.Tab, "answered"))
			p.Run(drive.Find("toast-close") + "?.click()")
		}
		answer("finish")
		p.Tap("step:pps", "pick:ledger", "refund")
		answer("plan")
		p.Tap("close")
		if p.Has("balance") {
			answer("balance")
			p.Tap("close")
		}
		p.Tap("home", "new")
		answer("archetype:hoplite")
		p.Tap("print")
		time.Sleep(2 * pause)
		s.add("pdf", p.until("download", "downloaded"))
		_, pdf := p.Download()
		s.add("size", float64(len(pdf))/1000)
		p.Quit()
	}
	row("First PDF", median(s["pdf"]), 450, "ms")
	row("… its size", median(s["size"]), 100, "kB")
	for _, answer := range [][2]string{
		{"finish", "Finish for me"}, {"archetype:hoplite", "A hero from an archetype"}, {"plan", "Cheapest order"}, {"balance", "Ways to 0 PPS"},
	} {
		if len(s[answer[0]]) > 0 {
			row(answer[1]+": the answer", median(s[answer[0]]), 50, "ms")
			row("… painted", median(s[answer[0]+" painted"]), 0, "ms")
		}
	}
}

// play is the same evening with a short journal and with a very long one.
func (b *bench) play() {
	const evening = `roll:escalade difficulty/.more throw throw difficulty/.less throw close roll:assaut:glaive pick:attacker throw throw throw close
		roll:esquive pick:defender throw throw close undo redo tab:state wound:body hits/.more pick:bruising done time pick:rest count/.more done tab:journal tab:rolls `
	for _, entries := range []int{20, 20_000} {
		p, s, waits := b.phone(), samples{}, samples{}
		p.begin()
		p.slow(1)
		p.take(veteran(b, entries), "undo")
		p.slow(cpuSlowdown)
		for range 2 * runs {
			p.Tap("home")
			waits.add("open", p.until("hero:Ursule", drive.Find("undo")))
			p.Tap("roll:nager")
			waits.add("save", p.until("throw", `document.querySelector("[data-t=saved]")`))
			p.Tap("close")
		}
		p.taps(s, strings.Repeat(evening, 2))
		journal := fmt.Sprintf("journal of %d", entries)
		s.taps("in play, " + journal)
		row("Opening, "+journal, median(waits["open"]), 0, "ms")
		row("A roll until it is saved, "+journal, median(waits["save"]), 0, "ms")
		p.Quit()
	}
}

// muster starts an encounter of so many people against as many pumas.
func (p *phone) muster(each string) {
	p.begin()
	p.Tap("go:table", "new-encounter", "add-foes", "pick:people", "side:heroes")
	p.Type("count", each)
	p.Tap("random", "add-foes")
	p.Type("count", each)
	p.Tap("creature:puma")
	p.Run(drive.Find("toast-close") + "?.click()")
}

// table runs a fight of 40 on the phone, and the forecast on a desktop at full speed.
func (b *bench) table() {
	p, s := b.phone(), samples{}
	p.muster("20")
	for range 80 {
		p.Wait("go")
		need, name := drive.Eval[string](p.Tab, `document.querySelector("[data-t^='need:']")?.dataset.t ?? "go"`), "go"
		if p.Has("repeat-all") {
			need, name = "repeat-all", "repeat-all"
		}
		s.add(need, p.until(name, ""))
	}
	s.taps("in a fight of 40")
	p.Quit()

	p = b.device(drive.Wide)
	defer p.Quit()
	p.muster("4")
	row("1,000 fights of four against four, on a desktop", p.until("forecast", drive.Find("simulated")), 1000, "ms")
}
