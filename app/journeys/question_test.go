//go:build !js

package journeys

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"aube/app/drive"
	"aube/rules/aube/book"
	"aube/schema"
)

const (
	ready = `performance.getEntriesByName("aube-ready").length > 0`
	// drawn holds once the app has its own form, which may still be out of sight.
	drawn = `document.querySelector("[data-t=example]")`
	asked = `document.querySelector("#splash form").checkVisibility()`
)

// early is a first visit whose wasm does not come until release is called.
func early(t *testing.T, d drive.Device, address string) (u *user, release func()) {
	t.Helper()
	u = sit(t, serve(t), d)
	release = u.holdBack(address, "app", http.NotFoundHandler())
	u.Run("document.body.offsetHeight; await document.fonts.ready")
	return u, release
}

// begun checks that the wizard is open on the library's only character.
func (u *user) begun(name string, nature book.Nature) {
	u.t.Helper()
	if got := u.Value("name"); got != name {
		u.t.Errorf("the name is %q, want %q", got, name)
	}
	u.Until(drive.Find("nature:"+string(nature)) + `.ariaPressed === "true"`)
	u.Saved()
	u.Tap("home")
	u.Wait("hero:" + name)
	if n := drive.Eval[int](u.Tab, `document.querySelectorAll(".hero").length`); n != 1 {
		u.t.Errorf("%d characters were made", n)
	}
}

func TestNothingMovesWhenTheAppTakesTheFirstQuestionOver(t *testing.T) {
	const layout = `[...document.querySelectorAll(".brand, .emblem, h1, .heading .lead, .question, .question :is(.caption, input, button)")]
		.filter((el) => el.checkVisibility()).map((el) => [el.innerText.trim(), el.maxLength, el.ariaPressed, JSON.stringify(el.getBoundingClientRect())].join(" ")).join("\n")`
	english := func(d drive.Device) drive.Device {
		d.Language, d.Dark = "en-GB", true
		return d
	}
	lyingDown := drive.Device{Width: 640, Height: 320, Language: "fr-FR"}
	for _, d := range []drive.Device{drive.Phone, english(drive.Phone), english(drive.Wide), lyingDown} {
		name := fmt.Sprintf("question-%d-%s", d.Width, d.Language)
		t.Run(name, func(t *testing.T) {
			u, release := early(t, d, "/")
			u.Tap("pick:ordinary", "called")
			u.look(name)
			before := drive.Eval[string](u.Tab, layout)
			release()
			u.Until(ready)
			u.look(name + "-taken")
			if after := drive.Eval[string](u.Tab, layout); after != before {
				t.Errorf("before:\n%s\nafter:\n%s", before, after)
			}
		})
	}
}

func TestTheFirstQuestionStaysUnderTheFingerWhenTheFontsArrive(t *testing.T) {
	const tops = `[...document.querySelectorAll(".question :is(input, button)")].map((el) => Math.round(el.getBoundingClientRect().top)).join(" ")`
	for _, language := range []string{"fr-FR", "en-GB"} {
		d := drive.Device{Width: 320, Height: 740, Language: language}
		u, _ := early(t, d, "/")
		for _, d.Width = range []int64{320, 344, 360, 375, 384, 390, 393, 402, 412, 430, 440, 480, 640, 1366} {
			u.Zoom(d, 1)
			u.Run(`document.body.style.fontFamily = ""`)
			want := drive.Eval[string](u.Tab, tops)
			// What stands in differs from one device to the next. Where there is no Arial, Liberation Sans has its widths.
			for _, standIn := range []string{"system-ui", "Arial"} {
				u.Run(`document.body.style.fontFamily = ` + drive.Quote(standIn))
				if got := drive.Eval[string](u.Tab, tops); got != want {
					t.Errorf("%s at %d px: the controls are at %s in %s, then at %s", language, d.Width, got, standIn, want)
				}
			}
		}
	}
}

func TestTheAppTakesOverTheNameTheCaretAndTheFocus(t *testing.T) {
	u, release := early(t, drive.Phone, "/")
	u.Tap("pick:ordinary", "called")
	u.Press("Pénxxpe" + kb.ArrowLeft + kb.ArrowLeft)
	u.Run("document.activeElement.setSelectionRange(3, 5)")
	release()
	u.Until(ready)
	u.Press("élo" + kb.Enter)
	u.begun("Pénélope", book.Ordinary)
}

func TestNoKeyIsLostWhileTheAppStarts(t *testing.T) {
	u, release := early(t, drive.Wide, "/#/")
	u.Tap("called")
	release()
	typed := ""
	for after := 0; after < 5 && len(typed) < 190; {
		key := string(rune('a' + len(typed)%26))
		u.Press(key)
		if typed += key; len(typed) == 180 {
			u.Until(ready) // the field is nearly full
		}
		if drive.Eval[bool](u.Tab, ready) {
			after++
		}
	}
	u.Tap("begin")
	u.begun(typed, book.Hero)
}

func TestAnAnswerSentBeforeTheAppComesIsActedOn(t *testing.T) {
	u, release := early(t, drive.Phone, "/")
	u.Type("called", " Ajax ")
	u.Tap("pick:ordinary", "begin", "begin")
	u.Shows("", "C'est noté")
	u.look("question-sent")
	release()
	u.Until(`document.activeElement.matches("main h1")`)
	u.begun("Ajax", book.Ordinary)
}

func TestTheTakeoverWaitsForAnAccentOrAPressToEnd(t *testing.T) {
	t.Run("accent", func(t *testing.T) {
		u, release := early(t, drive.Phone, "/")
		u.Tap("called")
		u.Press("Ma")
		drive.Send(u.Tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "¨", SelectionStart: 1, SelectionEnd: 1})
		release()
		u.Until(drawn)
		drive.Send(u.Tab, input.InsertText, input.InsertTextParams{Text: "ï"})
		u.Until(ready)
		u.Press("a" + kb.Enter)
		u.begun("Maïa", book.Hero)
	})
	t.Run("press", func(t *testing.T) {
		u, release := early(t, drive.Wide, "/")
		u.Type("called", "Io")
		x, y := u.Point("begin")
		mouse := func(kind input.DispatchMouseEventType) {
			drive.Send(u.Tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1})
		}
		mouse(chromedp.MousePressed)
		release()
		u.Until(drawn)
		mouse(chromedp.MouseReleased)
		u.begun("Io", book.Hero)
	})
}

func TestAVisitThatHasAnotherPurposeIsNotAsked(t *testing.T) {
	for address, lands := range map[string]string{"/#/table": "new-encounter", schema.Link("/", example(t)): "undo"} {
		u := sit(t, serve(t), drive.Phone)
		release := u.holdBack(address, "app", http.NotFoundHandler())
		if drive.Eval[bool](u.Tab, asked) {
			t.Errorf("%.20s asks the question", address)
		}
		release()
		u.Point(lands)
	}
}

func TestSomeoneWithCharactersIsNotAskedWhereTheAppIsNotKeptOffline(t *testing.T) {
	u := sit(t, serve(t), drive.Phone)
	u.Before(`delete Navigator.prototype.serviceWorker`)
	u.Open(u.server.URL)
	u.ursule()
	drive.Send(u.Tab, network.ClearBrowserCache, cdp.Empty{})
	release := u.holdBack("/", "app", http.NotFoundHandler())
	u.Until("!" + asked)
	release()
	u.enter("Ursule")
}
