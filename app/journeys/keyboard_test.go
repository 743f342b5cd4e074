//go:build !js

package journeys

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"aube/app/drive"
	"aube/schema"
)

// unmarked describes the control that has the focus if it has no ring, or if something covers it.
const unmarked = `((el) => {
	const r = el.getBoundingClientRect(), style = getComputedStyle(el), top = document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2);
	const ringed = style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2;
	return !el.matches("a, button, input, select, textarea") || ringed && (el.contains(top) || top?.closest(".toast")) ? "" : el.outerHTML.slice(0, 150);
})(document.activeElement)`

// reach presses Tab until a control has the focus, which must show wherever it passes.
func (u *user) reach(name string) {
	u.t.Helper()
	u.Wait(name)
	for range 150 {
		if drive.Eval[bool](u.Tab, drive.Find(name)+".contains(document.activeElement)") {
			return
		}
		u.Press(kb.Tab)
		if control := drive.Eval[string](u.Tab, unmarked); control != "" {
			u.t.Errorf("on the way to %s, the focus does not show on %s", name, control)
		}
	}
	u.t.Fatalf("the Tab key never reaches %s", name)
}

// key works controls one after the other, with Tab and Enter.
func (u *user) key(names ...string) {
	u.t.Helper()
	for _, name := range names {
		u.reach(name)
		u.Press(kb.Enter)
	}
}

func (u *user) focusOn(name string) {
	u.t.Helper()
	u.Until(drive.Find(name) + " === document.activeElement")
}

// hears fails unless doing something puts a text in a live region that was already there, as a screen reader needs.
func (u *user) hears(text string, do func()) {
	u.t.Helper()
	u.Run(`window.regions = [...document.querySelectorAll("[role=status], [role=alert], [aria-live]")].map((el) => [el, el.innerText])`)
	do()
	u.Until(`regions.some(([el, was]) => el.isConnected && el.innerText !== was && el.innerText.replace(/\s+/g, " ").includes(` + drive.Quote(text) + `))`)
}

func TestAHeroIsBuiltPlayedPrintedAndFightsByKeyboardAlone(t *testing.T) {
	u := arrive(t, drive.Wide)
	u.key("new", "blank")
	u.reach("name")
	u.Press("Io")
	u.key("next", "more:force")
	// The page is drawn again around the button, which keeps the focus.
	u.hears("5 Points", func() { u.Press(kb.Enter) })
	u.key("next")
	u.hears("13 Scores", func() { u.key("skill:assaut") })
	u.key("next", "specialise:assaut", "pick:glaive")
	u.focusOn("specialise:assaut")
	u.key("next")
	u.hears("36 PPS", func() { u.key("trait:chance") })
	u.hears("Destin et Chance", func() { u.key("trait:destin") })
	u.key("finish")
	u.Shows("verdict", "Io peut partir")

	u.key("print", "download")
	if _, pdf := u.Download(); read(t, pdf).Characters[0].Name != "Io" {
		t.Error("the PDF is someone else's")
	}
	u.focusOn("print")

	u.key("play", "roll:assaut")
	u.reach("difficulty")
	u.hears("2 % de réussite", func() { u.Press(kb.Tab + "40") })
	u.reach("die")
	u.hears("Réussite critique", func() { u.Press("1" + kb.Enter) })
	u.Press(kb.Escape)
	u.focusOn("roll:assaut")
	u.key("tab:state", "wound:body")
	u.hears("Blessé", func() { u.key("done") })

	u.key("home", "go:table", "new-encounter", "add-party", "seat:Io")
	u.Until(drive.Find("seat:Io") + `.ariaPressed === "true"`)
	u.key("done", "add-foes", "creature:puma", "surprise:foes")
	u.key("go")
	for blows := 0; !u.Has("need:end"); {
		// The main button keeps the focus from one decision to the next.
		u.focusOn("go")
		if !u.Has("need:resolve") {
			u.Press(kb.Enter)
			continue
		}
		if blows++; blows > 50 {
			t.Fatal("the fight does not end")
		}
		die, outcome := "100", "Échec critique"
		if strings.HasPrefix(u.Text("question"), "Io") {
			die, outcome = "1", "Réussite critique"
		}
		u.reach("die")
		if u.Press(die); blows == 1 {
			u.hears(outcome, func() { u.key("go") })
		} else {
			u.key("go")
		}
	}
	u.key("go", "report:Io")
	u.Wait("qr")
}

// keyDice types low real dice for as long as an action asks for any, and then waits for its result.
func (u *user) keyDice() {
	u.t.Helper()
	for throws := 0; u.Has("dice"); throws++ {
		if throws > 20 {
			u.t.Fatal("the action does not end")
		}
		u.reach("dice")
		count, _, _ := strings.Cut(drive.Eval[string](u.Tab, "document.activeElement.placeholder"), "d")
		n, _ := strconv.Atoi(count) // a result that is entered has no dice to count
		u.Press(strings.Repeat(strconv.Itoa(2+throws%2)+" ", max(n, 1)) + kb.Enter)
	}
	u.Wait("result")
}

func TestEveryGameIsBuiltPlayedAndFoughtByKeyboardAlone(t *testing.T) {
	for _, g := range schema.Others() {
		t.Run(string(g.ID), func(t *testing.T) {
			u := arrive(t, drive.Wide)
			u.key("go:games", "new:"+string(g.ID))
			u.reach("name")
			u.Press("Io")
			for u.Has("next") {
				// An item is added, its fields are passed through, and it is removed.
				for _, add := range u.Names(`[data-t^="add:"]`) {
					u.key(add)
					u.Until(`document.activeElement.closest(".group")`)
					u.key(u.Names(`[data-t^="remove:"]`)[0])
				}
				u.key("next")
			}
			u.key("play", "tab:combat")
			attack := u.Names(`[data-t^="attack:"]`)[0]
			u.key(attack)
			u.hears("Io", u.keyDice)
			u.Press(kb.Escape)
			u.focusOn(attack)

			u.key("home", "go:games", "fight:"+string(g.ID), "add", "pick:copies", "copy:Io", "add", "seat:Io")
			u.Until(drive.Find("seat:Io") + `.ariaPressed === "true"`)
			u.key("done", "start")
			u.keyDice()
			u.key("done")
			first := u.Text("turn")
			u.key(attack)
			u.keyDice()
			u.key("done")
			u.focusOn(attack)
			u.hears("agit", func() { u.key("next") })
			if u.focusOn("next"); u.Text("turn") == first {
				t.Errorf("after the next turn, still: %s", first)
			}
		})
	}
}

func TestDialogsTakeTheFocusAndGiveItBack(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	const inside, scroll = `document.activeElement.closest("dialog[open]")`, `document.querySelector("dialog .content").scrollTop`
	u.key("tab:state", "rulings")
	u.Until(inside)

	// Escape leads from one dialog to the one under it, as it was left.
	u.reach("overrule:clock:")
	left := drive.Eval[float64](u.Tab, scroll)
	u.Press(kb.Enter)
	u.Wait("value")
	u.Until(inside)
	u.Press(kb.Escape)
	u.focusOn("overrule:clock:")
	if now := drive.Eval[float64](u.Tab, scroll); left == 0 || now != left {
		t.Errorf("the dialog was left scrolled to %v, and is now at %v", left, now)
	}
	u.Press(kb.Escape)
	u.focusOn("rulings")

	// Where a control has gone, Tab goes on from the card that held it.
	u.key("wound:body", "done", "tend:body")
	u.Gone("tend:body")
	u.Press(kb.Tab)
	u.focusOn("wound:body")
	u.key("heal:body", "done")
	u.Gone("heal:body")
	u.Until(`document.activeElement.matches(".card")`)
	u.Press(kb.Tab)
	u.focusOn("wound:body")
}
