//go:build !js

package journeys

import (
	"strconv"
	"strings"
	"testing"

	"aube/app/drive"
	"aube/app/store"
	"aube/schema"
)

// withRecords is JavaScript that runs body on the app's object store, named s, and waits for the transaction.
func withRecords(body string) string {
	return `new Promise((done, failed) => {
		const open = indexedDB.open("aube");
		open.onsuccess = () => {
			const s = open.result.transaction("records", "readwrite").objectStore("records");
			const result = (() => {` + body + `})();
			s.transaction.oncomplete = () => done(JSON.stringify(result?.result ?? null));
			s.transaction.onabort = () => failed(s.transaction.error);
		};
	})`
}

func (u *user) records() string {
	u.t.Helper()
	return drive.Eval[string](u.Tab, withRecords("return s.getAll()"))
}

func (u *user) id() string {
	u.t.Helper()
	return drive.Eval[string](u.Tab, `location.hash.split("/")[2]`)
}

// note writes in the journal, from its tab.
func (u *user) note(text string) {
	u.t.Helper()
	u.Type("note", text)
	u.Tap("write")
}

// beside opens a second tab on the same device, at the same place.
func (u *user) beside() *user {
	u.t.Helper()
	other := *u
	other.Tab = u.NewTab(u.device)
	other.Open(drive.Eval[string](u.Tab, "location.href"))
	return &other
}

func TestAFullStoreIsSaidPlainlyAndLosesNothing(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	u.Run(`window.put = IDBObjectStore.prototype.put; window.tries = 0;
		IDBObjectStore.prototype.put = () => { tries++; throw new DOMException("full", "QuotaExceededError"); };`)
	u.Tap("tab:journal")
	u.note("Le trésor est sous l'olivier")
	if u.Has("saved") {
		t.Error(`"saved" shows before it is true`)
	}
	u.Shows("trouble", "Le stockage de ce navigateur est plein")
	u.Until("tries >= 3")
	u.Shows("entry", "sous l'olivier")
	u.look("trouble")
	u.Tap("rescue")
	if _, data := u.Download(); !strings.Contains(string(data), "sous l'olivier") {
		t.Error("the export lacks the unsaved note")
	}

	// Room is made: the app gets there by itself.
	u.Run("IDBObjectStore.prototype.put = put")
	u.Saved()
	u.Gone("trouble")
	u.Reload()
	u.Shows("entry", "sous l'olivier")
}

func TestADroppedConnectionIsReopened(t *testing.T) {
	u := sit(t, serve(t), drive.Phone)
	u.Before(`const transaction = IDBDatabase.prototype.transaction;
		IDBDatabase.prototype.transaction = function (...args) { window.connection = this; return transaction.apply(this, args); };`)
	u.Open(u.server.URL)
	u.ursule()
	u.Run("connection.close()")
	u.Tap("tab:journal")
	u.note("après la coupure")
	u.Saved()
	u.Reload()
	u.Shows("entry", "après la coupure")
}

func TestWithStorageBlockedTheAppStillWorksAndExports(t *testing.T) {
	u := sit(t, serve(t), drive.Phone)
	u.Before(`for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
		Object.defineProperty(window, name, { value: new Proxy({}, { get: () => () => { throw new DOMException("blocked", "SecurityError"); } }) });
	}`)
	u.Open(u.server.URL)
	u.Shows("trouble", "Rien ne peut être enregistré")
	u.Tap("example")
	u.Wait("unsaved")
	u.Tap("home", "rescue")
	_, data := u.Download()
	same(t, "the rescued character", read(t, data).Characters[0].Character, example(t).Character)
}

func TestKillingTheBrowserLosesAtMostTheLastAction(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	u.Tap("tab:journal")
	address := drive.Eval[string](u.Tab, "location.href")
	kept := 0
	for round := range 3 {
		for i := range 3 {
			// The kill comes right on the heels of the third.
			if u.note("note " + strconv.Itoa(round) + strconv.Itoa(i)); i < 2 {
				u.Saved()
			}
		}
		u.Kill()
		u.Tab = drive.Start(t, u.folder).NewTab(u.device)
		u.Open(address)
		got := len(u.exported().Character.Journal())
		if got < kept+2 || got > kept+3 {
			t.Fatalf("round %d: %d entries after 3 more than %d", round, got, kept)
		}
		kept = got
	}
}

func TestADamagedRecordHarmsNoOtherAndIsExportedRaw(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	u.Tap("tab:journal")
	u.note("première")
	u.note("seconde")
	u.Saved()
	hurt := u.id()
	u.Tap("home")
	for _, name := range []string{"Intacte", "Sans carte"} {
		other := example(t)
		other.Name = name
		u.take(other)
		if name == "Sans carte" {
			drive.Eval[string](u.Tab, withRecords(`s.put(42, "card/`+u.id()+`")`))
		}
		u.Tap("home")
	}
	drive.Eval[string](u.Tab, withRecords(`s.put('{"doc":{"format":1,"na', "data/`+hurt+`/step/2")`))

	u.Reload()
	u.Wait("damaged")
	u.enter("Intacte")
	u.Tap("home", "hero:Ursule")
	u.Shows("", "Cet enregistrement est abîmé")
	u.look("damaged")
	u.Tap("raw")
	if _, raw := u.Download(); !strings.Contains(string(raw), `{\"doc\":{\"format\":1,\"na"`) {
		t.Error("the raw export lacks the damaged record as it was")
	}
	u.Tap("salvage", "tab:journal")
	u.Shows("entry", "première")

	u.Tap("home", "backup")
	_, data := u.Download()
	u.Shows("toast", "n'ont pas pu être lus")
	if got := len(read(t, data).Characters); got != 2 {
		t.Errorf("the backup holds %d characters, want the intact one and the salvaged one", got)
	}
}

func TestViewingNeverChangesASave(t *testing.T) {
	u := arrive(t, drive.Wide)
	u.take(read(t, testdata(t, "format-1/played.aube.json")).Characters[0])
	before := u.records()
	u.Reload()
	u.Tap("tab:state", "time", "close", "tab:gear", "tab:hero", "skill:escalade", "close", "tab:journal", "more", "menu", "go:create")
	for _, step := range strings.Fields("attributes scores specialities traits pps gear summary") {
		u.Tap("step:" + step)
	}
	u.exported()
	u.Tap("home")
	u.Saved()
	if u.records() != before {
		t.Error("storage changed")
	}
}

func TestADuplicateSharesNothingWithItsOriginal(t *testing.T) {
	u := arrive(t, drive.Phone)
	played := read(t, testdata(t, "format-1/played.aube.json")).Characters[0]
	u.take(played)
	u.Tap("menu", "duplicate")
	u.Wait("hero:" + played.Name + " (copie)")
	u.hush()
	u.enter(played.Name)
	u.Tap("tab:journal")
	u.note("seulement dans l'original")
	u.Tap("menu", "delete")
	u.hush()
	u.Saved()
	u.Tap("go:bin", "erase:"+played.Name, "erase")
	u.Shows("", "La corbeille est vide")

	u.Tap("home")
	u.Reload()
	u.enter(played.Name + " (copie)")
	same(t, "the copy", u.exported().Character, played.Character)
	if strings.Contains(u.records(), "seulement dans") {
		t.Error("the erased character left records behind")
	}
}

func TestTwoTabsStayInStepAndAConflictKeepsBoth(t *testing.T) {
	u := sit(t, serve(t), drive.Phone)
	// deaf makes a tab miss the others' news, as a frozen one does.
	const deaf = `const listen = EventTarget.prototype.addEventListener;
		EventTarget.prototype.addEventListener = function (kind, f, ...rest) {
			const hushed = this instanceof BroadcastChannel || kind === "visibilitychange";
			return listen.call(this, kind, hushed ? (e) => window.deaf || f(e) : f, ...rest);
		};`
	u.Before(deaf)
	u.Open(u.server.URL)
	u.ursule()
	u.Tap("tab:journal")
	other := u.beside()
	other.note("vu des deux côtés")
	u.Shows("entry", "vu des deux côtés")

	u.Run("window.deaf = true")
	other.note("second onglet")
	other.Saved()
	u.Front()
	u.note("premier onglet")
	u.Shows("toast", "Les deux versions sont dans la bibliothèque")
	u.Saved()
	u.Tap("home")
	u.Reload()
	for name, last := range map[string]string{"Ursule": "second onglet", "Ursule (autre version)": "premier onglet"} {
		u.enter(name)
		journal := u.exported().Character.Journal()
		if len(journal) != 2 || journal[1].Events[0].Subject.FR != last {
			t.Errorf("%s has the journal %+v", name, journal)
		}
		u.Tap("home")
	}
}

func TestTheBinAndEarlierVersionsGiveCharactersBack(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	u.Tap("tab:state", "wound:body", "done")
	u.hush()
	u.Tap("menu", "delete")
	u.Saved()
	u.Reload()
	u.Tap("go:bin")
	u.look("bin")
	u.Tap("restore:Ursule")
	u.Shows("", "La corbeille est vide")
	u.Tap("home")
	u.enter("Ursule")
	u.Shows("conditions", "Blessé")

	u.Tap("menu", "versions", "version")
	u.Shows("differences", "Corps 7/7/8/8")
	u.look("version")
	u.Tap("restore")
	u.hush()
	same(t, "the restored version", u.exported().Character, example(t).Character)
	u.Tap("undo")
	u.Shows("conditions", "Blessé")
}

func TestOneFileBacksUpAndRestoresEverything(t *testing.T) {
	u := sit(t, serve(t), drive.Phone)
	u.Before(`navigator.storage.persist = async () => window.askedToPersist = true`)
	u.Open(u.server.URL)
	frozen := testdata(t, "format-1/library.aube-backup.json")
	u.Tap("import")
	u.Upload("pick", u.file("library.json", frozen))
	u.Wait("backup")
	u.Saved()
	u.Until("window.askedToPersist")
	if u.Has("unbacked") || u.Has("reminder") {
		t.Error("what has just come from a backup is said to be missing from it")
	}
	u.hush()
	u.ursule()
	u.Tap("menu", "go:create")
	u.Type("name", "Le nouveau")
	u.Tap("home")
	u.Wait("reminder")
	u.Until(`document.querySelectorAll("[data-t=unbacked]").length === 1`)
	u.Tap("backup")
	_, data := u.Download()
	u.Gone("unbacked")
	u.Gone("reminder")

	elsewhere := sit(t, u.server, drive.Wide)
	elsewhere.Open(u.server.URL)
	elsewhere.Tap("import")
	elsewhere.Upload("pick", elsewhere.file("backup.json", data))
	elsewhere.Wait("backup")
	elsewhere.Saved()
	elsewhere.Reload()
	elsewhere.Tap("backup")
	_, again := elsewhere.Download()
	index := func(b schema.Backup) map[string]string {
		all := map[string]string{}
		for _, doc := range b.Characters {
			all["character "+doc.Name] = string(schema.Marshal(doc.Character)) + doc.Notes + string(doc.Portrait)
		}
		for _, doc := range b.Bin {
			all["bin "+doc.Name] = string(schema.Marshal(doc.Character))
		}
		for _, set := range b.Rules {
			all["rules "+set.Rules.Name] = string(schema.Marshal(set.Rules))
		}
		return all
	}
	want := read(t, frozen)
	want.Characters = append(want.Characters, schema.New("Le nouveau", example(t).Character))
	same(t, "the library on the other device", index(read(t, again)), index(want))
}

func TestIOSIsToldOfItsSevenDaysAndOfTheInstalledAppsEmptyStorage(t *testing.T) {
	iphone := drive.Phone
	iphone.Agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1"
	u := arrive(t, iphone)
	u.Shows("ios", "sept jours")
	u.Before("navigator.standalone = true")
	u.Reload()
	u.Shows("ios", "Une application installée démarre avec un stockage vide")
	u.Emulate(drive.Device{Width: 360, Height: 740, Language: "fr", Agent: "Mozilla/5.0 (Linux; Android 14; CUBOT X70) Chrome/140"})
	u.Reload()
	if u.Has("ios") {
		t.Error("an Android phone is told about iOS")
	}
}

func TestAfterAPanicOrAFailedStartEverythingCanBeExported(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.expectErrors = true
	u.ursule()
	rescue := func() {
		t.Helper()
		u.Until(`!document.getElementById("crash").hidden`)
		u.Run(`document.getElementById("dump").click()`)
		_, raw := u.Download()
		found, err := store.Read(raw)
		if err != nil {
			t.Fatal(err)
		}
		same(t, "the rescued character", found.Characters[0].Character, example(t).Character)
	}

	// An exception where Go expects none is a panic. It waits for the tap, since the app also draws between taps.
	u.Run(`const make = document.createElement.bind(document);
		addEventListener("click", () => document.createElement = (tag) => { if (tag === "a") return make(tag); throw new Error("broken"); }, {capture: true, once: true})`)
	u.Tap("roll:escalade")
	rescue()
	// The site has no line tables, but a panic must still say where it was.
	if logged := strings.Join(u.Errors(), "\n"); !strings.Contains(logged, "aube/app/ui.(*Root).Draw") {
		t.Errorf("the panic was logged as %q", logged)
	}
	u.Run(`delete document.createElement`)
	u.look("crash")
	u.Run(`document.getElementById("reload").click()`)
	u.Until(`document.getElementById("crash").hidden && document.querySelector("[data-t=undo]")`)

	u.Before(`WebAssembly.instantiate = WebAssembly.instantiateStreaming = () => Promise.reject(new Error("out of memory"))`)
	u.Visit(u.server.URL)
	rescue()
}
