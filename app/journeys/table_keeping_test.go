//go:build !js

package journeys

import (
	"testing"

	"aube/app/drive"
	"aube/schema"
)

func TestTwoTabsNeverOverwriteAnEncounter(t *testing.T) {
	u := sit(t, serve(t), drive.Phone)
	u.Before(`const post = BroadcastChannel.prototype.postMessage;
		BroadcastChannel.prototype.postMessage = function (news) { window.mute || post.call(this, news); };
		addEventListener("visibilitychange", (e) => e.stopImmediatePropagation(), true);`)
	u.Open(u.server.URL)
	u.Tap("go:table", "new-encounter")
	u.Saved()
	other := u.beside()
	other.summon("puma", 1)
	u.Wait("fighter:Puma")

	// The first tab now changes the encounter without the second hearing of it.
	u.Front()
	u.Run("window.mute = true")
	u.summon("centaure", 1)
	u.Saved()
	other.Front()
	other.Run(`addEventListener("visibilitychange", (e) => e.stopImmediatePropagation(), true)`)
	other.summon("cyclope", 1)
	other.Shows("toast", "Les deux versions sont gardées")
	other.hush()
	second := map[string]string{}
	for _, e := range other.saved().Encounters {
		second[e.Name] = e.Encounter.Fighters[1].Name
	}
	same(t, "who came second in each", second, map[string]string{"Rencontre 1": "Centaure", "Rencontre 1 (autre version)": "Cyclope"})
}

func TestAnEncounterOutlivesAFullStore(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.Tap("go:table", "new-encounter")
	u.Saved()
	u.Run(`window.put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); };`)
	u.summon("puma", 2)
	u.Shows("trouble", "plein")
	u.Tap("rescue")
	_, data := u.Download()
	same(t, "fighters in the rescue", len(read(t, data).Encounters[0].Encounter.Fighters), 2)
	u.Run("IDBObjectStore.prototype.put = put")
	u.Saved()
	u.Reload()
	u.Wait("fighter:Puma 2")
}

func TestAPastedReportAsksWhichSheetItIsFor(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	report := read(t, testdata(t, "format-1/ursule.aube-report.json")).Report
	report.Report.Character = "on another device"
	u.Tap("home", "import")
	u.Type("paste", schema.Link("https://example.org/", *report))
	u.Tap("done", "for:Ursule")
	u.Shows("preview", "subit 1 coup")
	u.Tap("apply")
	u.Shows("track:body:lethal", "7/8")
}
