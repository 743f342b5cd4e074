//go:build !js

package journeys

import (
	"strings"
	"testing"

	"aube/app/drive"
	"aube/app/lang"
	"aube/rules/aube"
	"aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/schema"
)

// tourist passes every screen of L'Aube des Héros by the names of its controls alone, so in any language.
type tourist struct {
	*user
	prefix string
}

// stop taps its way to a screen, and inspects it.
func (u tourist) stop(name string, taps ...string) {
	u.t.Helper()
	u.Tap(taps...)
	u.look(u.prefix + "-" + name)
	u.inspect(name)
}

// peek is a stop at a dialog, which it closes.
func (u tourist) peek(name string, taps ...string) {
	u.t.Helper()
	u.stop(name, taps...)
	u.Tap("close")
}

// The other journeys are mostly in French on a phone: the tour changes one of the two, then the other.
func TestEveryScreenAndDialogOfAube(t *testing.T) {
	english := drive.Phone
	english.Language = "en-GB"
	for device, d := range map[string]drive.Device{"phone-en": english, "wide-fr": drive.Wide} {
		for part, visit := range map[string]func(tourist){
			"wizard": tourist.wizard, "sheet": tourist.sheet, "library": tourist.library, "table": tourist.table, "rules": tourist.rules,
		} {
			t.Run(device+"-"+part, func(t *testing.T) {
				t.Parallel()
				visit(tourist{arrive(t, d), "tour-" + device + "-" + part})
			})
		}
	}
}

func (u tourist) wizard() {
	u.stop("welcome")
	u.stop("start", "new")
	u.stop("identity", "blank")
	u.peek("defaults", "ours")
	u.stop("draft", "step:summary")
	u.stop("attributes", "step:attributes")
	u.stop("scores", "step:scores", "skill:assaut")
	u.peek("speciality", "next", "specialise:assaut")
	u.stop("specialities", "specialise:assaut", "pick:glaive")
	u.peek("target", "next", "trait:potentiel-heroique")
	u.stop("traits", "trait:chance")
	u.stop("pps", "next")
	u.stop("additional", "pick:additional")
	u.stop("ledger", "pick:ledger")
	u.peek("plan", "plan")
	u.stop("gear", "next", "take:glaive")
	u.hush()
	u.peek("item", "edit:glaive", "enchanted")
	if u.Has("glance") {
		u.peek("glance", "glance")
	}
	u.Tap("finish")
	u.hush()
	u.stop("summary")
	u.peek("terms", "arm:glaive:assault")
	u.peek("attribute", "explain:force")

	u.Tap("home")
	clash := example(u.t)
	clash.Character = aubetest.Edited(clash.Character, func(c *aube.Character) { c.Creation = c.Creation.WithTrait(creation.Pick{ID: "malchance"}) })
	u.take(clash)
	u.peek("obstacle", "finish")
	u.stop("faults", "step:traits")
	u.peek("ways", "trait:chance", "step:pps", "balance")
}

func (u tourist) sheet() {
	u.ursule()
	u.stop("rolls")
	u.stop("roll", "roll:escalade")
	u.peek("opposed", "pick:defender", "throw")
	u.peek("fall", "tab:state", "fall")
	u.stop("wound", "wound:body")
	u.done()
	u.stop("state")
	u.peek("heal", "heal:body")
	u.peek("spend", "spend")
	u.peek("time", "time")
	u.peek("modifier", "modifier")
	u.stop("rulings", "rulings")
	u.peek("overrule", "overrule:gauge:endurance")
	u.stop("combat", "close", "tab:gear")
	u.peek("shop", "shop")
	u.peek("mental", "mental")
	u.peek("speeds", "speeds")
	u.peek("recovery", "recovery")
	u.stop("progress", "tab:hero")
	u.peek("attribute", "attribute:force")
	u.stop("skill", "skill:artisanat")
	u.peek("lesson", "lesson:own")
	u.peek("master", "close", "skill:manipuler-le-voile", "learn")
	u.stop("journal", "close", "tab:journal")
	u.Tap("tab:state", "wound:body")
	u.Type("hits", "9")
	u.done()
	u.stop("dead")
	u.stop("soul", "become:soul")
}

func (u tourist) library() {
	u.ursule()
	u.Tap("tab:state", "wound:body")
	u.done()
	u.stop("hero-menu", "menu")
	u.peek("print", "print")
	u.stop("share", "menu", "share")
	u.peek("link", "link")
	u.Run(`navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))`)
	u.Tap("text")
	u.Until(`document.querySelector("dialog textarea")`)
	u.peek("copy")
	u.stop("versions", "close", "menu", "versions")
	u.Tap("version")
	u.Wait("differences")
	u.peek("version")
	u.Tap("close")
	changed := u.exported()
	changed.Name = "Ursule le Jeune"
	u.stop("library", "home")
	u.peek("menu", "menu")
	u.peek("party", "print-party")
	// The camera never answers, so its dialog stays.
	u.Run(`window.BarcodeDetector = class {}; navigator.mediaDevices.getUserMedia = () => new Promise(() => {})`)
	u.peek("scan", "import", "scan")
	report := read(u.t, testdata(u.t, "format-1/ursule.aube-report.json")).Report
	report.Report.Character = "on another device"
	u.Tap("import")
	u.Type("paste", schema.Link(u.server.URL, *report))
	u.Tap("done")
	u.Wait("for:Ursule")
	u.stop("whose-report")
	u.peek("report", "for:Ursule")
	u.stop("import", "import")
	u.Upload("pick", u.file("changed.json", schema.Write(changed)), u.file("empty.json", nil))
	u.Wait("differences")
	u.peek("clash")
	u.Tap("actions:Ursule", "delete")
	u.hush()
	u.stop("bin", "go:bin")
	u.peek("erase", "erase:Ursule")
	u.Open(u.server.URL + "/#/play/nobody")
	u.stop("no-hero")
	u.Open(u.server.URL + "/#/table/nothing")
	u.Wait("unopened")
	u.stop("no-encounter")
}

func (u tourist) table() {
	u.ursule()
	u.stop("none", "home", "go:table")
	u.stop("empty", "new-encounter")
	u.Tap("add-party", "seat:Ursule")
	u.Until(drive.Find("seat:Ursule") + `.ariaPressed === "true"`)
	u.peek("party")
	u.stop("people", "add-foes", "pick:people")
	u.stop("saved", "pick:library")
	u.stop("block", "pick:block", "whole")
	u.stop("creatures", "pick:creatures")
	u.stop("setup", "creature:minotaure")
	u.Tap("forecast")
	u.Wait("simulated")
	u.peek("forecast")
	u.peek("time", "time")
	u.peek("chase", "chase")
	u.peek("settings", "settings")
	u.stop("declare", "surprise:foes", "go")
	u.peek("clock", "clock")
	u.stop("fighter", "fighter:Ursule")
	u.peek("edit", "edit")
	u.peek("grip", "set-grip")
	u.peek("lands", "set-lands")
	u.stop("stand-in", "sheet")
	u.stop("action", "back", "declare", "meta:prepare")
	u.Tap("done")
	u.advance("resolve")
	u.stop("exchange")
	u.peek("closed", "closed")
	u.stop("ruling", "rule")
	u.stop("result", "outcome:success")
	u.peek("log", "log")
	u.stop("after", "stop")
	u.stop("report", "report:Ursule")
	link := u.Value("address")
	u.peek("earlier", "close", "earlier")
	u.Tap("add-foes", "pick:block")
	u.Type("name", "Psyché")
	u.Choose("form", lang.Match(u.device.Language).Name(book.Forms.Name(book.Soul)))
	u.peek("give", "done", "fighter:Psyché", "give")
	u.stop("list", "close", "home")
	u.Saved()
	u.Open(link)
	u.Wait("refused")
	u.stop("applied")
}

func (u tourist) rules() {
	u.ursule()
	u.stop("none", "home", "go:rules")
	u.Tap("new")
	u.Type("name", "Argos")
	u.stop("contents")
	u.stop("settings", "part:settings")
	u.stop("setting", "row:attributeMax", "value .more")
	u.Tap("done", "back", "part:elements")
	u.peek("element", "row:feu")
	u.peek("scores", "back", "part:budgets", "row:scores-hero")
	u.peek("price", "back", "part:traitCosts", "row:chance")
	for _, part := range strings.Fields("traits races skills specialities additional armours weapons") {
		u.peek(part, "back", "part:"+part, "add")
	}
	u.stop("sets", "back", "back")
	u.Tap("home")
	u.enter("Ursule")
	u.Tap("menu", "go:create", "step:identity")
	u.Choose("rules", "Argos")
	u.peek("move")

	u.stop("reference", "menu", "go:reference")
	for _, part := range strings.Fields("skills gear tables rulings") {
		u.stop("reference-"+part, "part:"+part)
		u.Tap("back")
	}
	u.Type("search", "force")
	u.stop("search")
}
