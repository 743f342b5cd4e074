//go:build !js

package main

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"

	"aube/app/drive"
)

// The slow phone profile.
var slowPhone = drive.Device{Width: 390, Height: 844, Language: "fr-FR"}

const (
	cpuSlowdown    = 4
	bytesPerSecond = 9e6 / 8
	latencyMS      = 60
	// pause stands for the time that a person takes between two taps.
	pause = 250 * time.Millisecond
)

// stopwatch times the next click, from the input event to the end of the first frame in which
// a condition holds: by default, that the page has changed. Downloads count as they are handed over.
const stopwatch = `
	const click = HTMLAnchorElement.prototype.click;
	HTMLAnchorElement.prototype.click = function () { window.downloaded = true; click.call(this); };
	window.time = (holds) => window.timed = new Promise((done) => addEventListener("click", (event) => {
		let changed = window.downloaded = false;
		const observer = new MutationObserver(() => { changed = true; observer.disconnect(); });
		observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
		const frame = () => requestAnimationFrame(() => {
			if (!(holds ? holds() : changed)) return frame();
			// The first task after the frame, ahead of any timer that the app has left for afterwards.
			scheduler.postTask(() => done(performance.now() - event.timeStamp), { priority: "user-blocking" });
		});
		frame();
	}, { capture: true, once: true }));`

// phone is a new device with one tab.
type phone struct {
	*drive.Tab
	b      *bench
	folder string
}

func (b *bench) device(d drive.Device) *phone {
	folder, err := os.MkdirTemp(b.work, "device")
	b.must(err)
	p := &phone{drive.Start(b, folder).NewTab(d), b, folder}
	p.Before(stopwatch)
	return p
}

func (b *bench) phone() *phone {
	p := b.device(slowPhone)
	p.slow(cpuSlowdown)
	drive.Send(p.Tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: latencyMS, DownloadThroughput: bytesPerSecond, UploadThroughput: bytesPerSecond}},
	})
	return p
}

func (p *phone) slow(rate float64) {
	drive.Send(p.Tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: rate})
}

// visit loads a site, and gives the times of its first paint and of its being ready. It does not poll meanwhile, which would slow the page.
func (p *phone) visit(url string, wait time.Duration) (paint, ready float64) {
	p.Visit(url)
	time.Sleep(wait)
	p.Until(`performance.getEntriesByName("aube-ready").length && performance.getEntriesByName("first-contentful-paint").length`)
	at := func(name string) float64 {
		return drive.Eval[float64](p.Tab, `performance.getEntriesByName("`+name+`")[0].startTime`)
	}
	return at("first-contentful-paint"), at("aube-ready")
}

// begin opens the app, and lets it fill its offline cache.
func (p *phone) begin() {
	p.Open(p.b.app)
	p.Offline()
	time.Sleep(4 * pause)
}

// until taps a control, and gives the milliseconds until a JavaScript condition is on screen; "" is any change.
func (p *phone) until(name, condition string) float64 {
	x, y := p.Point(name)
	if condition != "" {
		condition = "() => " + condition
	}
	p.Run("time(" + condition + ")")
	time.Sleep(pause)
	p.Click(x, y)
	return drive.Eval[float64](p.Tab, "timed")
}

// taps times controls one after the other, under the first word of their names.
func (p *phone) taps(into samples, names string) {
	for _, name := range strings.Fields(names) {
		kind, _, _ := strings.Cut(name, ":")
		into.add(kind, p.until(strings.ReplaceAll(name, "/.", " ."), ""))
	}
}

// take imports a file, and gives the milliseconds until all of it is saved.
func (p *phone) take(data []byte, shown string) float64 {
	path := filepath.Join(p.folder, "import.json")
	p.b.must(os.WriteFile(path, data, 0o644))
	p.Tap("import")
	p.Upload("pick", path)
	began := time.Now()
	p.Wait(shown)
	p.Saved()
	took := float64(time.Since(began).Milliseconds())
	p.Run(drive.Find("toast-close") + "?.click()")
	return took
}
