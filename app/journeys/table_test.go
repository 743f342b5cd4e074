//go:build !js

package journeys

import (
	"strconv"
	"strings"
	"testing"

	"aube/app/drive"
	"aube/rules/aube/book"
	"aube/schema"
)

// host opens a new encounter with Ursule in the party.
func (u *user) host() {
	u.t.Helper()
	u.ursule()
	u.Tap("home", "go:table", "new-encounter", "add-party", "seat:Ursule")
	u.Wait("seat:Ursule")
	u.Until(drive.Find("seat:Ursule") + `.ariaPressed === "true"`)
	u.Tap("done")
}

func (u *user) summon(creature string, count int) {
	u.t.Helper()
	u.Tap("add-foes")
	u.Type("count", strconv.Itoa(count))
	u.Tap("creature:" + creature)
}

// advance takes the plainest choices until the table needs this.
func (u *user) advance(need string) {
	u.t.Helper()
	for range 300 {
		if u.Wait("go"); u.Has("need:" + need) {
			return
		}
		u.Tap("go")
	}
	u.t.Fatalf("the table never needed %s", need)
}

// until advances to an exchange under that title, letting every other attack miss.
func (u *user) until(title string) {
	u.t.Helper()
	for range 20 {
		if u.advance("resolve"); u.Text("question") == title {
			return
		}
		u.Tap("defence:passive", "rule", "outcome:failure")
	}
	u.t.Fatalf("never saw %q", title)
}

// saved backs the library up from an encounter, and reads the file.
func (u *user) saved() schema.Backup {
	u.t.Helper()
	u.Saved()
	u.Tap("menu", "back-up")
	_, data := u.Download()
	u.Tap("close")
	u.hush()
	return read(u.t, data)
}

func bruises(doc schema.Document) int {
	d := doc.Aube().Derive()
	return d.Health(book.Body) - d.Tracks(book.Body)[0].Left
}

func TestAWholeFightIsRunSavedUndoneAndReported(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.host()
	u.Tap("add-foes")
	u.look("table-creatures")
	u.Tap("creature:puma")
	u.Shows("fighter:Puma", "Notre estimation")
	u.look("table-setup")
	// The player has the same character on another device.
	player := sit(t, u.server, drive.Phone)
	player.Open(u.server.URL)
	player.Tap("import")
	player.Upload("pick", player.file("ursule.json", schema.Write(u.saved().Characters[0])))
	player.Tap("tab:state", "wound:body", "pick:bruising", "blow", "done")
	player.Saved()

	u.Tap("go")
	u.look("table-declare")
	u.until("Puma attaque Ursule")
	u.look("table-exchange")
	before := u.saved()
	u.Type("die", "101")
	u.Tap("go")
	u.Shows("toast", "de 1 à 100")
	u.hush()
	u.Type("die", "")
	u.Tap("defence:passive", "rule")
	u.look("table-ruling")
	u.Tap("outcome:success")
	u.Shows("result", "Ursule")
	u.look("table-result")
	after := u.saved()
	hits, journal := bruises(after.Characters[0]), after.Characters[0].Character.Journal()
	if hits == 0 || len(journal) != len(before.Characters[0].Character.Journal())+1 {
		t.Fatalf("the blow left %d hits on the real sheet, and %d entries", hits, len(journal))
	}
	u.Tap("undo")
	same(t, "after undo", u.saved(), before)
	u.Tap("redo")
	same(t, "after redo", u.saved(), after)

	question := u.Text("question")
	u.Reload()
	u.equal("question", question)
	same(t, "after a reload", u.saved(), after)

	// From here on Ursule never misses, with a real die.
	for u.Wait("go"); !u.Has("need:end"); u.Wait("go") {
		switch {
		case !u.Has("need:resolve"):
			u.Tap("go")
		case strings.HasPrefix(u.Text("question"), "Ursule"):
			u.Type("die", "1")
			u.Tap("go")
			u.Shows("result", "Réussite critique")
		default:
			u.Tap("defence:passive", "rule", "outcome:failure")
		}
	}
	u.Shows("need:end", "Héros")
	u.look("table-victory")
	u.Tap("go")
	u.look("table-after")
	u.Tap("report:Ursule")
	u.look("table-report")
	link := u.Value("address")
	u.Wait("qr")
	u.Tap("close")
	u.Gone("report:Ursule")
	u.Tap("earlier", "again:1")
	if u.Value("address") != link {
		t.Error("the report changed between two showings")
	}
	u.Tap("close", "close")
	end := u.saved()

	// It adds to the bruise that the player took meanwhile, once.
	player.Front()
	player.Open(link)
	player.Shows("preview", "Rencontre 1")
	player.look("table-receive")
	player.Tap("apply")
	player.Wait("tab:rolls")
	player.Saved()
	player.Open(link)
	player.Shows("refused", "déjà été appliqué")
	player.Tap("close")
	player.enter("Ursule")
	theirs := player.exported()
	same(t, "the player's hits", bruises(theirs), hits+1)
	same(t, "the player's PP", theirs.Aube().Play.Skills, end.Characters[0].Aube().Play.Skills)

	u.Open(link)
	u.Shows("refused", "déjà été appliqué")

	// The backup brings the encounter to a new device, and only once.
	other := sit(t, u.server, drive.Phone)
	other.Open(u.server.URL)
	other.Open(link)
	other.Wait("nobody")
	other.Tap("close")
	for range 2 {
		other.Tap("import")
		other.Upload("pick", other.file("backup.json", schema.Write(end)))
		other.Shows("toast", "1 rencontre")
		other.hush()
		other.Tap("home")
	}
	other.Tap("go:table", "encounter:Rencontre 1")
	other.Wait("fighter:Puma")
	same(t, "the restored encounters", other.saved().Encounters, end.Encounters)
}

func TestTheTableNeverUndoesWhatWasDoneElsewhere(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.host()
	u.Tap("fighter:Ursule")
	u.look("table-fighter")
	u.Tap("sheet")
	u.look("table-sheet")
	// Nothing is offered that the table could not keep.
	if u.Tap("tab:hero"); u.Has("notes") || u.Has("portrait") || u.Has("tab:journal") {
		t.Error("a fighter's sheet offers notes, a portrait or a journal")
	}
	u.Tap("tab:state")
	u.Tap("wound:body", "blow", "done")
	u.hush()
	u.Tap("back")
	u.Shows("fighter:Ursule", "7/8")

	u.Tap("home", "home")
	u.enter("Ursule")
	u.Tap("tab:state", "wound:body", "blow", "done")
	u.hush()
	u.Tap("home", "go:table", "encounter:Rencontre 1")
	u.Shows("fighter:Ursule", "6/8")
	u.Tap("undo")
	u.Shows("toast", "a changé depuis")
	u.hush()
	same(t, "hits", bruises(u.saved().Characters[0]), 2)

	u.Tap("home", "home")
	u.enter("Ursule")
	u.Tap("tab:state", "undo")
	u.Shows("track:body:lethal", "7/8")
	u.Tap("home", "go:table", "encounter:Rencontre 1")
	u.Shows("fighter:Ursule", "7/8")
	u.Tap("undo")
	u.Shows("fighter:Ursule", "8/8")

	u.Tap("time")
	u.look("table-time")
	u.Tap("done")
	same(t, "the sheet's clock", u.saved().Characters[0].Aube().Play.Clock, 8*3600)

	u.Tap("settings", "delete")
	u.Gone("encounter:Rencontre 1")
	u.Tap("toast-action", "encounter:Rencontre 1")
	u.Saved()
	u.Reload()
	u.Wait("fighter:Ursule")
	u.Tap("settings", "delete")
	u.Shows("toast", "supprimée")
	u.Until(drive.Find("saved"))
	u.Reload()
	u.Shows("", "Aucune rencontre")
}

func TestForecastAndFortyFighters(t *testing.T) {
	u := arrive(t, drive.Wide)
	u.host()
	u.Tap("add-foes", "pick:people", "side:heroes")
	u.Type("count", "3")
	u.look("table-people")
	u.Tap("random")
	u.summon("cyclope", 4)
	u.look("wide-table-setup")
	u.Tap("forecast")
	u.Shows("simulated", "1")
	u.look("wide-table-forecast")
	// Four cyclopes, each of whose blows fells a hero, against one hero and three passers-by.
	if odds, _ := strconv.Atoi(strings.Fields(strings.SplitAfter(u.Text("victory:foes"), "Adversaires")[1])[0]); odds < 50 {
		t.Errorf("the cyclopes win %d%% of the time", odds)
	}
	u.Shows("risk:Ursule", "±")
	u.Tap("close", "undo")
	u.Gone("fighter:Cyclope 1")

	u.summon("puma", 18)
	u.Tap("add-foes", "pick:block", "side:heroes")
	u.Type("count", "18")
	u.Type("name", "Garde")
	u.Choose("item", "Glaive")
	u.look("table-block")
	u.Tap("done", "go")
	for u.Wait("go"); !u.Has("need:resolve"); u.Wait("go") {
		if u.Has("repeat-all") {
			u.Tap("repeat-all")
		} else {
			u.Tap("go")
		}
	}
	u.Tap("go")
	u.Wait("result")
	u.look("wide-table-forty")
	same(t, "fighters", len(u.saved().Encounters[0].Encounter.Fighters), 40)
	if n := drive.Eval[int](u.Tab, `document.querySelectorAll("main *").length`); n > 500 {
		t.Errorf("40 fighters take %d elements", n)
	}
	// The roster follows the tap: whoever is to act now is marked in it.
	u.Until(`(` + drive.Find("question") + `).textContent.includes(document.querySelector(".lane.acting .title").textContent)`)
	for name, width := range map[string]int64{"phone": 360, "tablet": 820} {
		u.device = drive.Device{Width: width, Height: 900, Language: "en", Dark: true}
		u.Emulate(u.device)
		u.Reload()
		u.Shows("go", "Throw the die")
		u.look("dark-table-" + name)
	}
}

func TestMetaActionsWrestlingMovementAndSouls(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.host()
	u.summon("minotaure", 1)
	u.Tap("chase")
	u.Choose("pursuer-gait", book.Gaits.All[0].Name.FR)
	u.Shows("verdict", "Minotaure ne rattrape pas Ursule")
	u.look("table-chase")
	u.Tap("close", "surprise:foes", "go", "declare", "meta:prepare", "amount:prepare .more")
	// Assaut with the glaive is 19, and each extra UA adds 1.
	u.Shows("action", "21")
	u.look("table-metas")
	u.Tap("meta:rush")
	u.Shows("toast", "ne se combine pas")
	u.hush()
	// The blow is due at UA 6, and is kept back once.
	u.Tap("meta:delay", "done")
	u.until("Ursule attaque Minotaure")
	u.Tap("hold")
	u.until("Ursule attaque Minotaure")
	u.equal("ua", "7")
	u.Shows("action", "20")
	u.Tap("stop", "surprise:foes", "go", "declare", "deed:wrestle", "wrestle:pin")
	u.Shows("refusal", "il faut d'abord tenir")
	u.look("table-wrestle")
	u.Tap("deed:move", "away")
	u.look("table-move")
	u.Tap("done", "go")
	u.Shows("fighter:Ursule", " m")
	u.Tap("undo", "undo", "fighter:Minotaure", "set-grip", "grip:2", "done")
	u.Shows("fighter:Ursule", "Immobilisé")
	u.Tap("stop", "home", "new-encounter")

	for _, side := range []string{"heroes", "foes"} {
		u.Tap("add-foes", "pick:block", "side:"+side)
		u.Type("name", side)
		u.Choose("form", book.Forms.Name(book.Soul).FR)
		u.Tap("done")
	}
	u.Tap("go")
	u.advance("resolve")
	u.Tap("defence:inertie")
	u.look("table-souls")
	u.Tap("rule", "with-cap", "outcome:success")
	u.Shows("result", "Essence")
}

func TestMindsAndSpells(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.host()
	u.Tap("add-foes", "pick:block")
	u.Type("name", "Ombre")
	u.Choose("form", book.Forms.Name(book.Spirit).FR)
	u.Tap("done", "add-foes", "pick:library", "copy:Ursule")
	u.Tap("fighter:Ursule 2", "keep")
	u.hush()
	u.Tap("fighter:Ursule 2", "remove", "fighter:Ursule", "edit", "permeable", "done", "surprise:foes", "go")

	u.Tap("declare", "deed:cast", "done", "go")
	u.Shows("action", "Pouvoir divin")
	u.Tap("go")
	u.Shows("told", "achève")
	u.Tap("declare", "deed:attack", "attack:assault:choc", "done")
	u.until("Ursule attaque Ombre")
	u.Tap("defence:passive", "rule", "outcome:success")
	u.Shows("result", "Ombre — Esprit")
}

func TestAChainAndAnOverruledClock(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.host()
	u.summon("minotaure", 1)
	u.Tap("surprise:foes", "go", "clock")
	u.Type("value", "3")
	u.Tap("done")
	u.equal("ua", "3")

	// Assaut with the glaive is 19, and a chain's second blow loses 4.
	u.Tap("declare", "meta:chain", "done")
	u.until("Ursule attaque Minotaure")
	u.Shows("action", "19")
	u.Tap("defence:passive", "rule", "outcome:failure")
	u.until("Ursule attaque Minotaure")
	u.Shows("action", "15")
}
