//go:build !js

package journeys

import (
	"testing"

	"github.com/chromedp/cdproto/page"

	"aube/app/drive"
)

// cramped lists what does not fit: the page or the dialog if it scrolls sideways, and controls whose text spills out.
const cramped = `(() => {
	const dialog = document.querySelector("dialog[open]"), found = [];
	for (const el of dialog ? dialog.querySelectorAll(".content, header, button, a") : document.querySelectorAll("html, button, a, .budgets, .dock")) {
		const over = el.scrollWidth - el.clientWidth;
		if (el.clientWidth && over > 1) found.push(el.outerHTML.slice(0, 100) + " is " + over + " px too narrow");
	}
	return found.slice(0, 3);
})()`

// covered gives the focus to each control, down the page and up again, and lists those that something then hides.
const covered = `(() => {
	const controls = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("a, button, input, select, textarea")].filter((el) => el.checkVisibility());
	const had = document.activeElement, found = [];
	for (const el of [...controls, ...controls.toReversed()]) {
		el.focus();
		const r = el.getBoundingClientRect(), x = (Math.max(r.left, 0) + Math.min(r.right, innerWidth)) / 2;
		const over = [.5, .25, .75].map((part) => document.elementFromPoint(x, r.top + r.height * part));
		if (!over.some((top) => el.contains(top) || top?.closest(".toast"))) found.push(el.outerHTML.slice(0, 100) + " has the focus under " + over[0]?.outerHTML.slice(0, 60));
	}
	had.focus({preventScroll: true});
	for (const el of document.querySelectorAll("html, .content, .stage")) el.scrollTop = 0;
	return found.slice(0, 3);
})()`

// usualText is the size of a browser's text, unless its user has set another.
const usualText = 16

// sizing is one way to make a page larger.
type sizing struct {
	name          string
	width, height int64
	text          int64
}

func (u *user) resize(s sizing) {
	u.t.Helper()
	u.Zoom(drive.Device{Width: s.width, Height: s.height}, 1)
	drive.Send(u.Tab, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: s.text}})
	// The app hears of a new width in the next frame.
	u.Run("await new Promise(requestAnimationFrame)")
}

// hindrances lists what is cramped or covered on the screen as it is, and then enlarged:
// a phone as narrow as WCAG asks, or a wide screen with all of it or just its text twice as large.
func (u *user) hindrances() (found []string) {
	u.t.Helper()
	own := sizing{"as it is", u.device.Width, u.device.Height, usualText}
	larger := []sizing{{"at 320 px", 320, 568, usualText}}
	if own.width == drive.Wide.Width {
		larger = append(larger, sizing{"at 200%", own.width / 2, own.height / 2, usualText}, sizing{"with text at 200%", own.width, own.height, 2 * usualText})
	}
	for _, s := range append(larger, own) {
		u.resize(s)
		for _, fault := range drive.Eval[[]string](u.Tab, "[..."+cramped+", ..."+covered+"]") {
			found = append(found, s.name+", "+fault)
		}
	}
	return found
}

func (u *user) inspect(name string) {
	u.t.Helper()
	for _, fault := range u.hindrances() {
		u.t.Errorf("%s: %s", name, fault)
	}
}

func TestWhatIsCrampedOrCoveredIsNoticed(t *testing.T) {
	for want, fault := range map[string]string{
		"at 320 px, <html":         `document.querySelector("main").style.minWidth = "340px"`,
		"with text at 200%, <html": `document.querySelector("main").style.minWidth = "min(50rem, 200vw - 640px)"`,
		"has the focus under":      `document.documentElement.style.scrollPadding = "0"; document.querySelector(".bar-top").style.height = "40vh"`,
	} {
		t.Run(want, func(t *testing.T) {
			u := arrive(t, drive.Wide)
			u.ursule()
			u.Run(fault)
			u.among(u.hindrances(), want)
		})
	}
}
