//go:build !js

package drive

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Device is what a tab pretends to be.
type Device struct {
	Width, Height int64
	Language      string
	Dark          bool
	// Calm asks for reduced motion, and Forced for the system's colours, as Windows's high contrast does.
	Calm, Forced bool
	// Agent, if set, is the user agent.
	Agent string
}

// The two screens that everything is tried on.
var (
	Phone = Device{Width: 360, Height: 740, Language: "fr-FR"}
	Wide  = Device{Width: 1366, Height: 860, Language: "fr-FR"}
)

// Tab is one page.
type Tab struct {
	*Browser
	Context context.Context
	// Close closes the tab.
	Close func()

	lock   sync.Mutex
	errors []string
}

// NewTab opens a blank tab.
func (b *Browser) NewTab(d Device) *Tab {
	b.r.Helper()
	ctx, cancel := chromedp.NewContext(b.ctx)
	t := &Tab{Browser: b, Context: ctx, Close: cancel}
	b.must(chromedp.Do(ctx))
	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.IsException() || m.Type == "error" || strings.HasPrefix(m.Text, "panic") || strings.HasPrefix(m.Text, "aube/") {
				t.lock.Lock()
				t.errors = append(t.errors, m.Text)
				t.lock.Unlock()
			}
		}
	}()
	t.Emulate(d)
	return t
}

// Errors lists the exceptions, panics and policy violations that the page has logged.
func (t *Tab) Errors() []string {
	t.lock.Lock()
	defer t.lock.Unlock()
	return slices.Clone(t.errors)
}

// Send runs a command of the DevTools protocol.
func Send[P, R any](t *Tab, command cdp.Command[P, R], params P) R {
	t.r.Helper()
	result, err := chromedp.Call(t.Context, command, params)
	t.must(err)
	return result
}

// Emulate changes the screen, the language and the theme.
func (t *Tab) Emulate(d Device) {
	t.r.Helper()
	if d.Agent == "" {
		d.Agent = Eval[string](t, "navigator.userAgent")
	}
	t.Zoom(d, 1)
	Send(t, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: d.Agent, AcceptLanguage: d.Language})
	t.Media(d)
}

// Media sets the theme, the motion and the colours of a device, and nothing else.
func (t *Tab) Media(d Device) {
	t.r.Helper()
	feature := func(name string, is bool, yes, no string) *emulation.MediaFeature {
		return &emulation.MediaFeature{Name: name, Value: map[bool]string{true: yes, false: no}[is]}
	}
	Send(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		feature("prefers-color-scheme", d.Dark, "dark", "light"),
		feature("prefers-reduced-motion", d.Calm, "reduce", "no-preference"),
		feature("forced-colors", d.Forced, "active", "none"),
	}})
}

// Zoom sets the screen, with so many device pixels to a CSS one.
func (t *Tab) Zoom(d Device, density float64) {
	t.r.Helper()
	Send(t, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: d.Width, Height: d.Height, DeviceScaleFactor: density, Mobile: d.Width < Wide.Width/2})
}

// Quote writes a string for JavaScript.
func Quote(s string) string {
	text, _ := json.Marshal(s) // a string always encodes
	return string(text)
}

func try[T any](t *Tab, script string) (T, error) {
	ctx, cancel := context.WithTimeout(t.Context, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// Eval gives the value of a JavaScript expression, or of the promise that it makes.
func Eval[T any](t *Tab, script string) T {
	t.r.Helper()
	value, err := try[T](t, script)
	if err != nil {
		t.r.Fatalf("%s: %v", script, err)
	}
	return value
}

// Run runs JavaScript statements, which may await.
func (t *Tab) Run(script string) {
	t.r.Helper()
	Eval[bool](t, "(async () => {"+script+"\n})().then(() => true)")
}

// Before runs a script ahead of every page of the site that the tab loads from now on.
func (t *Tab) Before(script string) {
	t.r.Helper()
	Send(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `if (location.protocol === "http:") {` + script + "\n}"})
}

// Until waits for a JavaScript condition.
func (t *Tab) Until(condition string) {
	t.r.Helper()
	if !until(func() bool {
		holds, err := try[bool](t, "(async () => !!("+condition+"))()")
		return err == nil && holds
	}) {
		t.fail("never true: " + condition)
	}
}

func (t *Tab) fail(what string) {
	t.r.Helper()
	shown, _ := try[string](t, `location.hash + "\n" + (document.querySelector("dialog[open]") ?? document.body).innerText.slice(0, 1500)`) // only to help
	t.r.Fatalf("%s\nerrors: %q\non screen: %s", what, t.Errors(), shown)
}

// Visit loads an address afresh, without waiting for the app.
func (t *Tab) Visit(url string) {
	t.r.Helper()
	t.must(chromedp.Do(t.Context, chromedp.Navigate("about:blank")))
	Send(t, page.Navigate, page.NavigateParams{URL: url})
}

// Open loads an address and waits for the app.
func (t *Tab) Open(url string) {
	t.r.Helper()
	t.Visit(url)
	// Fonts move things a little when they arrive.
	t.Until(`performance.getEntriesByName("aube-ready").length && await document.fonts.ready`)
}

// Reload opens the current address again.
func (t *Tab) Reload() {
	t.r.Helper()
	t.Open(Eval[string](t, "location.href"))
}

// Find is the JavaScript for a named control: in the dialog if one is open, else in the page.
// Words after a space narrow it with a selector, as in "hits .more".
func Find(name string) string {
	name, inner, _ := strings.Cut(name, " .")
	selector := "[data-t=" + Quote(name) + "]"
	if inner != "" {
		selector += " ." + inner
	}
	return fmt.Sprintf(`(document.querySelector("dialog[open]") ?? document).querySelector(%s)`, Quote(selector))
}

// steady is true unless part of the page says that it is about to change.
const steady = `!document.querySelector("[aria-busy=true]")`

// painted waits for the next frame, and for what the app puts off until just after it. Until then, a script finds a page that
// no user sees: rows have a provisional height and no text (content-visibility), and long lists are cut short.
const painted = `await new Promise((done) => { requestAnimationFrame(() => setTimeout(done, 5, true)); if (document.hidden) done(true); })`

// Painted waits until the screen is whole, as a user would see it.
func (t *Tab) Painted() {
	t.r.Helper()
	t.Until(painted + " && " + steady)
}

// Has reports whether a control is on the screen as it is next painted.
func (t *Tab) Has(name string) bool {
	t.r.Helper()
	t.Painted()
	return Eval[bool](t, "!!"+Find(name))
}

// Wait waits for a control to appear.
func (t *Tab) Wait(name string) {
	t.r.Helper()
	t.Until(steady + " && " + Find(name))
}

// Gone waits for a control to go.
func (t *Tab) Gone(name string) {
	t.r.Helper()
	t.Until("!" + Find(name))
}

const plain = `.replace(/\s+/g, " ").replace(/’/g, "'").trim()`

// Text gives what a control shows, with plain spaces and apostrophes.
func (t *Tab) Text(name string) string {
	t.r.Helper()
	t.Wait(name)
	t.Painted()
	return Eval[string](t, Find(name)+".innerText"+plain)
}

// Shows waits for a control, or the whole page for "", to show a text.
func (t *Tab) Shows(name, text string) {
	t.r.Helper()
	where := "document.body"
	if name != "" {
		where = Find(name)
	}
	t.Until(where + "?.innerText" + plain + ".includes(" + Quote(text) + ")")
}

// Point scrolls a control into view and gives its centre, once nothing covers it and it has kept its place for a frame.
func (t *Tab) Point(name string) (x, y float64) {
	t.r.Helper()
	var at []float64
	if !until(func() bool {
		at, _ = try[[]float64](t, `(async () => {
			const find = () => `+steady+` && `+Find(name)+`;
			const centre = (el) => {
				const r = el.getBoundingClientRect(), at = [r.x + r.width / 2, r.y + r.height / 2];
				return el.contains(document.elementFromPoint(...at)) ? at : [];
			};
			const el = find();
			if (!el) return [];
			if (!centre(el).length) {
				el.scrollIntoView({block: "center", inline: "center"});
				`+painted+`;
			}
			const at = centre(el);
			`+painted+`;
			return find() === el && String(centre(el)) === String(at) ? at : [];
		})()`) // tried again
		return len(at) == 2
	}) {
		t.fail("cannot tap " + name)
	}
	return at[0], at[1]
}

// Click presses and releases at a point.
func (t *Tab) Click(x, y float64) {
	t.r.Helper()
	for _, kind := range []input.DispatchMouseEventType{chromedp.MousePressed, chromedp.MouseReleased} {
		Send(t, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1})
	}
}

// Tap taps controls one after the other, each where it stands on screen.
func (t *Tab) Tap(names ...string) {
	t.r.Helper()
	for _, name := range names {
		t.Click(t.Point(name))
	}
}

func field(name string) string {
	return `((el) => el?.matches("input, select, textarea") ? el : el?.querySelector("input, select, textarea"))(` + Find(name) + `)`
}

// Type replaces a field's text.
func (t *Tab) Type(name, text string) {
	t.r.Helper()
	t.Wait(name)
	t.Run("const el = " + field(name) + "; el.focus(); el.select();")
	if text == "" {
		t.Press("\b")
		return
	}
	Send(t, input.InsertText, input.InsertTextParams{Text: text})
}

// Value gives a field's text.
func (t *Tab) Value(name string) string {
	t.r.Helper()
	t.Wait(name)
	return Eval[string](t, field(name)+".value")
}

// Choose picks the option of a list that reads so.
func (t *Tab) Choose(name, text string) {
	t.r.Helper()
	t.Wait(name)
	t.Run("const el = " + field(name) + "; el.value = [...el.options].find((o) => o.text" + plain + " === " + Quote(text) + `).value; el.dispatchEvent(new Event("input", {bubbles: true}));`)
}

// Press sends keys, such as kb.Tab.
func (t *Tab) Press(keys string) {
	t.r.Helper()
	t.must(chromedp.Do(t.Context, chromedp.KeyEvent(keys)))
}

// Upload taps a control that opens the file picker, and picks these files.
func (t *Tab) Upload(name string, paths ...string) {
	t.r.Helper()
	Send(t, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	t.Tap(name)
	t.must(chromedp.Do(t.Context, chromedp.SetUploadFiles(chromedp.CSS("#picker"), paths, chromedp.NodeReady)))
}

// Front brings the tab to the front, where it gets frames and input.
func (t *Tab) Front() {
	t.r.Helper()
	Send(t, page.BringToFront, cdp.Empty{})
}

// Saved waits until everything is in storage.
func (t *Tab) Saved() {
	t.r.Helper()
	t.Until(`document.querySelector("[data-t=saved]")`)
}

// Offline waits until the site is whole in the offline cache.
func (t *Tab) Offline() {
	t.r.Helper()
	t.Until(`navigator.serviceWorker.controller?.state === "activated"`)
}

// Still waits until the screen has its fonts, and nothing on it moves or is about to change.
func (t *Tab) Still() {
	t.r.Helper()
	t.Until(steady + ` && await document.fonts.ready && await Promise.allSettled(document.getAnimations().filter((a) => a.effect.getTiming().iterations < Infinity).map((a) => a.finished))`)
}

// Screenshot gives the screen as a PNG.
func (t *Tab) Screenshot() []byte {
	t.r.Helper()
	t.Still()
	png, err := chromedp.Run(t.Context, chromedp.CaptureScreenshot())
	t.must(err)
	return png
}
