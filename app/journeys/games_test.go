//go:build !js

package journeys

import (
	"strings"
	"testing"

	"aube/app/drive"
	"aube/rules/game"
	"aube/schema"
)

// begin starts a character of another game, and names it.
func (u *user) begin(of game.ID, name string) {
	u.t.Helper()
	u.Tap("go:games", "new:"+string(of))
	u.Type("name", name)
}

// bring imports a game's example, and lands on its sheet.
func (u *user) bring(of game.ID) schema.Document {
	u.t.Helper()
	data := testdata(u.t, "examples/"+string(of)+".aube.json")
	u.Tap("import")
	u.Upload("pick", u.file("example.json", data))
	u.Wait("tab:sheet")
	u.hush()
	return read(u.t, data).Characters[0]
}

// muster opens a fight between a saved character and so many copies of them.
func (u *user) muster(of game.ID, name, copies string) {
	u.t.Helper()
	u.Tap("go:games", "fight:"+string(of), "add", "seat:"+name)
	u.Until(drive.Find("seat:"+name) + `.ariaPressed === "true"`)
	u.Tap("pick:copies")
	u.Type("count", copies)
	u.Tap("copy:" + name)
	u.Shows("roster", name+" 2")
}

// dice enters real dice, one throw after another.
func (u *user) dice(throws ...string) {
	u.t.Helper()
	for _, faces := range throws {
		u.Type("dice", faces)
		u.Tap("throw")
	}
}

// press clicks a control by its exact name, wherever it is on the page.
func (u *user) press(name string) {
	u.t.Helper()
	u.Run(`[...document.querySelectorAll("[data-t]")].findLast((e) => e.dataset.t === ` + drive.Quote(name) + `)?.click()`)
}

// TestEveryScreenOfEveryGame opens each step with an item of each list, each tab and each action, on both screens.
func TestEveryScreenOfEveryGame(t *testing.T) {
	english := drive.Wide
	english.Language, english.Dark = "en-GB", true
	for _, g := range schema.Others() {
		for size, device := range map[string]drive.Device{"phone": drive.Phone, "wide": english} {
			t.Run(string(g.ID)+"/"+size, func(t *testing.T) {
				t.Parallel()
				u := arrive(t, device)
				look := func(name string) {
					u.look(string(g.ID) + "-" + size + "-" + strings.NewReplacer(":", "-", "/", "-", " ", "-").Replace(name))
					u.inspect(name)
				}
				doc := u.bring(g.ID)
				actions := 0
				for _, tab := range u.Names(".tabs a") {
					u.Tap(tab)
					u.Painted()
					look(tab)
					kinds := map[string]bool{}
					for _, action := range u.Names(".work :is(button.option, .dials > button)") {
						// One of each kind is enough: "test:Force" stands for every "test:".
						if kind, _, _ := strings.Cut(action, ":"); !kinds[kind] {
							kinds[kind], actions = true, actions+1
							if u.press(action); u.Has("close") {
								look(tab + "-" + kind)
								u.press("throw")
								u.press("close")
							}
							if u.hush(); drive.Eval[bool](u.Tab, "!"+drive.Find("undo")+".ariaDisabled") {
								u.press("undo")
							}
						}
					}
				}
				if actions < len(g.Actions())/2 {
					t.Errorf("only %d actions were found", actions)
				}
				u.Tap("tab:sheet", "edit")
				u.Wait("step:summary")
				for _, step := range u.Names(".steps a") {
					u.Tap(step)
					u.Painted()
					look(step)
					for _, add := range u.Names(`[data-t^="add:"]`) {
						u.press(add)
						u.Run(`document.querySelector(".unfolded").scrollIntoView({block: "center"})`)
						look(add)
						u.press("undo")
					}
				}
				u.Tap("home", "go:games")
				look("choice")
				u.Tap("home")
				u.muster(g.ID, doc.Name, "2")
				look("muster")
				u.Tap("add")
				look("party")
				u.Tap("pick:copies")
				look("opponents")
				u.Tap("close", "settings")
				look("encounter")
				u.Tap("close")
				u.Tap("start")
				u.Wait("dice")
				look("initiative")
				u.keyDice()
				u.Tap("done")
				look("fight")
			})
		}
	}
}
