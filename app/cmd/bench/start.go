//go:build !js

package main

import (
	"net/http"
	"net/http/httptest"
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
	// The page is left alone for this long after it is asked for.
	firstWait, returnWait = 3 * time.Second, 1200 * time.Millisecond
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
	s := samples{}
	for range runs {
		for _, site := range [][2]string{{"empty ", b.empty}, {"", b.app}, {"offline ", b.app}} {
			name, url, p := site[0], site[1], b.phone()
			paint, ready := p.visit(url, firstWait)
			s.add(name+"paint", paint)
			s.add(name+"first", ready)
			s.add(name+"bytes", p.transferred())
			if url == b.app {
				p.Offline()
				p.Tap("example")
				p.Saved()
			} else {
				p.taps(s, strings.Repeat("tap ", 7))
			}
			// Offline has a device of its own, since each further load in one tab pays for collecting the pages before it.
			b.unplugged.Store(name == "offline ")
			for range 2 {
				_, ready = p.visit(url, returnWait)
				s.add(name+"return", ready)
			}
			b.unplugged.Store(false)
			p.Quit()
		}
		s.add("input", b.firstInput())
	}
	row("Transferred until ready", median(s["bytes"])/mega, 2.2, "MB")
	row("… on a host with gzip alone", b.gzipOnly()/mega, 3, "MB")
	row("First paint", median(s["paint"]), 500, "ms")
	row("First visit, first input accepted", median(s["input"]), 800, "ms")
	row("First visit, ready (1.4 × the empty page)", median(s["first"]), 1.4*median(s["empty first"]), "ms")
	row("Return visit, ready", median(s["return"]), 600, "ms")
	row("Return visit, ready (1.55 × the empty page)", median(s["return"]), 1.55*median(s["empty return"]), "ms")
	row("… offline", median(s["offline return"]), 1.55*median(s["empty return"]), "ms")
	row("Empty go-app page: transferred", median(s["empty bytes"])/mega, 0, "MB")
	row("Empty go-app page: first visit", median(s["empty first"]), 0, "ms")
	row("Empty go-app page: return visit", median(s["empty return"]), 0, "ms")
	row("Empty go-app page: tap to paint", median(s["tap"]), 0, "ms")
}

// transferred adds up what the page has downloaded until it was ready.
func (p *phone) transferred() float64 {
	return drive.Eval[float64](p.Tab, `performance.getEntries().filter((e) => e.startTime < performance.getEntriesByName("aube-ready")[0].startTime).reduce((n, e) => n + (e.transferSize ?? 0), 0)`)
}

// firstInput taps the name as soon as it is on screen and types a letter. It gives the time of the frame that shows it.
func (b *bench) firstInput() float64 {
	p := b.phone()
	defer p.Quit()
	p.Before(`window.typed = new Promise((done) => addEventListener("input", () => requestAnimationFrame(() =>
		scheduler.postTask(() => done(performance.now()), { priority: "user-blocking" })), { once: true }))`)
	p.Visit(b.app)
	p.Tap("called")
	p.Press("a")
	at := drive.Eval[float64](p.Tab, "typed")
	p.Until(`performance.getEntriesByName("aube-ready").length && ` + drive.Find("called") + `.value === "a"`)
	return at
}

// gzipOnly gives what a first visit downloads from a host that has no brotli.
func (b *bench) gzipOnly() float64 {
	site := b.host()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Set("Accept-Encoding", "gzip")
		site.ServeHTTP(w, r)
	}))
	defer server.Close()
	p := b.phone()
	defer p.Quit()
	p.visit(server.URL, firstWait)
	return p.transferred()
}
