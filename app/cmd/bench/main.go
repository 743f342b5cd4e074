//go:build !js

// Command bench prints the speed and size table for the site in dist/site. docs/speed.md gives the method.
//
// Its arguments, if any, name the parts to run.
package main

import (
	"errors"
	"fmt"
	"log"
	"maps"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"

	"github.com/andybalholm/brotli"

	"aube/app/host"
	"aube/app/site"
)

// bench is one run.
type bench struct {
	root, work string
	// app and empty are the addresses of the two sites.
	app, empty string
	// unplugged has the app's host drop every connection, the service worker's too.
	unplugged atomic.Bool
}

func (*bench) Helper() {}

// Fatalf panics, so that the deferred calls close the browser.
func (*bench) Fatalf(format string, args ...any) { log.Panicf(format, args...) }

func (b *bench) must(err error) {
	if err != nil {
		b.Fatalf("%v", err)
	}
}

func main() {
	root, err := site.Root()
	work, workErr := os.MkdirTemp("", "aube-bench")
	b := &bench{root: root, work: work}
	b.must(errors.Join(err, workErr))
	defer os.RemoveAll(work)
	app, empty := httptest.NewServer(b.host()), httptest.NewServer(host.Handler(os.DirFS(b.buildEmpty())))
	defer app.Close()
	defer empty.Close()
	b.app, b.empty = app.URL, empty.URL

	fmt.Println("| Measure | Aube | Target | |\n|---|---|---|---|")
	for _, part := range []struct {
		name string
		run  func()
	}{{"size", b.sizes}, {"start", b.starts}, {"wizard", b.wizard}, {"assistant", b.assistant}, {"play", b.play}, {"table", b.table}, {"games", b.games}, {"large", b.large}, {"commands", b.commands}} {
		if len(os.Args) == 1 || slices.Contains(os.Args[1:], part.name) {
			part.run()
		}
	}
}

func (b *bench) dist() string { return filepath.Join(b.root, "dist", "site") }

func (b *bench) host() http.HandlerFunc {
	files := host.Handler(os.DirFS(b.dist()))
	return func(w http.ResponseWriter, r *http.Request) {
		if b.unplugged.Load() {
			panic(http.ErrAbortHandler)
		}
		files.ServeHTTP(w, r)
	}
}

func (b *bench) buildEmpty() string {
	wasm, err := site.CompilePlain(b.root, "./app/cmd/bench/empty")
	b.must(err)
	files := site.Files{"assets/empty.wasm": wasm.Code, "index.html": fmt.Appendf(nil, `<!doctype html><meta name="viewport" content="width=device-width"><body><div>Loading</div><script>%s
		const go = new Go(); WebAssembly.instantiateStreaming(fetch("assets/empty.wasm"), go.importObject).then((r) => go.run(r.instance));</script>`, wasm.Glue)}
	folder := filepath.Join(b.work, "empty")
	b.must(errors.Join(files.Compress(b.root, brotli.BestCompression), files.Write(folder)))
	return folder
}

// row prints one line; a target of 0 is none.
func row(measure string, value, target float64, unit string) {
	show := func(x float64) string {
		if x < 10 {
			return fmt.Sprintf("%.2f %s", x, unit)
		}
		return fmt.Sprintf("%.0f %s", x, unit)
	}
	goal, verdict := "", ""
	if target > 0 {
		if goal, verdict = show(target), "met"; value > target {
			verdict = "**missed**"
		}
	}
	fmt.Printf("| %s | %s | %s | %s |\n", measure, show(value), goal, verdict)
}

func quantile(values []float64, q float64) float64 {
	return slices.Sorted(slices.Values(values))[int(math.Ceil(q*float64(len(values))))-1]
}

func median(values []float64) float64 { return quantile(values, 0.5) }

// samples gathers measures by name.
type samples map[string][]float64

func (s samples) add(name string, value float64) { s[name] = append(s[name], value) }

// taps prints the median and the 95th percentile of all the samples, and with AUBE_BENCH_DETAIL set, each name's own.
func (s samples) taps(what string) {
	all := slices.Concat(slices.Collect(maps.Values(s))...)
	row(fmt.Sprintf("Tap to paint, %s: median of %d", what, len(all)), median(all), 32, "ms")
	row("… 95th percentile", quantile(all, 0.95), 64, "ms")
	if os.Getenv("AUBE_BENCH_DETAIL") != "" {
		for _, name := range slices.Sorted(maps.Keys(s)) {
			fmt.Printf("    %s: %.0f\n", name, s[name])
		}
	}
}
