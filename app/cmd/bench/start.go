//go:build !js

package main

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"aube/app/drive"
)

const (
	mega = 1e6
	// runs is how many new devices each figure of the start and the assistant is the median of.
	runs = 3
)

// sizes adds up the files that the service worker keeps.
func (b *bench) sizes() {
	names, err := filepath.Glob(filepath.Join(b.dist(), "assets", "*"))
	b.must(err)
	total := 0.0
	for _, name := range append(names, filepath.Join(b.dist(), "index.html"), filepath.Join(b.dist(), "sw.js")) {
		if strings.HasSuffix(name, ".br") || strings.HasSuffix(name, ".gz") {
			continue
		}
		info, err := os.Stat(name + ".br")
		if err != nil {
			info, err = os.Stat(name)
		}
		b.must(err)
		total += float64(info.Size())
	}
	row("Transferred for offline use", total/mega, 3.4, "MB")
}

func (b *bench) starts() {
	const firstWait, returnWait = 3 * time.Second, 1200 * time.Millisecond
	s := samples{}
	for range runs {
		for _, site := range [][2]string{{"empty ", b.empty}, {"", b.app}} {
			name, url, p := site[0], site[1], b.phone()
			paint, ready := p.visit(url, firstWait)
			s.add(name+"paint", paint)
			s.add(name+"first", ready)
			s.add(name+"bytes", drive.Eval[float64](p.Tab, `performance.getEntries().filter((e) => e.startTime < performance.getEntriesByName("aube-ready")[0].startTime).reduce((n, e) => n + (e.transferSize ?? 0), 0)`))
			if url == b.app {
				p.Offline()
				p.Tap("example")
				p.Saved()
			} else {
				p.taps(s, strings.Repeat("tap ", 7))
			}
			for range 2 {
				_, ready = p.visit(url, returnWait)
				s.add(name+"return", ready)
			}
			p.Quit()
		}
	}
	row("Transferred until ready", median(s["bytes"])/mega, 2.2, "MB")
	row("First paint", median(s["paint"]), 500, "ms")
	row("First visit, ready (1.4 × the empty page)", median(s["first"]), 1.4*median(s["empty first"]), "ms")
	row("Return visit, ready", median(s["return"]), 600, "ms")
	row("Return visit, ready (1.55 × the empty page)", median(s["return"]), 1.55*median(s["empty return"]), "ms")
	row("Empty go-app page: transferred", median(s["empty bytes"])/mega, 0, "MB")
	row("Empty go-app page: first visit", median(s["empty first"]), 0, "ms")
	row("Empty go-app page: return visit", median(s["empty return"]), 0, "ms")
	row("Empty go-app page: tap to paint", median(s["tap"]), 0, "ms")
}
