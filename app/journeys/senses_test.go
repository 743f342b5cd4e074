//go:build !js

package journeys

import (
	"bytes"
	"testing"

	"aube/app/drive"
)

func TestNothingMovesForThoseWhoAskSo(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	u.Run(`for (const kind of ["animationstart", "transitionstart"]) addEventListener(kind, () => window.moved = true, true)`)
	for _, calm := range []bool{false, true} {
		device := drive.Phone
		device.Calm = calm
		u.Emulate(device)
		u.Run("window.moved = false")
		u.Tap("tab:rolls", "roll:escalade", "throw", "close", "tab:state", "wound:body", "done")
		u.Screenshot()
		if moved := drive.Eval[bool](u.Tab, "moved"); moved == calm {
			t.Errorf("with reduced motion %v, something moved: %v", calm, moved)
		}
		u.hush()
	}
}

// With the system's colours ours are gone, so a state that still shows does not rest on colour.
func TestEveryStateShowsInTheSystemsColours(t *testing.T) {
	device := drive.Wide
	device.Forced = true
	u := arrive(t, device)
	shows := func(name, change string) {
		t.Helper()
		u.Point(name)
		u.Run("document.activeElement.blur()")
		before := u.Screenshot()
		u.Run("const el = " + drive.Find(name) + `, was = [...el.attributes].map((a) => [a.name, a.value]);
			window.restore = () => was.forEach((a) => el.setAttribute(...a)); ` + change)
		if bytes.Equal(before, u.Screenshot()) {
			t.Errorf("%s looks the same after %s", name, change)
		}
		u.Run("restore()")
	}
	const unpress, leave = `el.ariaPressed = "false"`, `el.removeAttribute("aria-current")`
	u.host()
	u.hush()
	u.Saved()
	shows("fighter:Ursule", `el.classList.replace("heroes", "foes")`)
	shows("fighter:Ursule", `el.classList.add("acting")`)
	u.Tap("home", "home")
	u.enter("Ursule")
	shows("tab:rolls", leave)
	shows("roll:escalade .ring", `el.classList.replace("r0", "r10")`)
	u.Tap("roll:escalade")
	shows("pick:", unpress)
	shows("training", `el.ariaChecked = "true"`)
	u.Tap("close", "menu", "go:create", "step:identity")
	u.Saved()
	shows("step:identity", leave)
	shows("step:identity", `el.classList.replace("done", "faulty")`)
	shows("nature:hero", unpress)
	shows("pps", `el.classList.add("over")`)
}
