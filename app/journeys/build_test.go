//go:build !js

package journeys

import (
	"net/http"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"

	"aube/app/drive"
)

func TestUrsuleIsBuiltByTapsReloadedOfflineAndPrinted(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.look("welcome")
	u.Tap("new")
	u.look("start")
	u.Tap("blank")
	u.Type("name", "Ursule")
	u.look("identity")

	u.Tap("next", "more:force", "more:force", "more:dexterite", "more:dexterite", "more:dexterite", "more:constitution", "more:volonte", "less:intellect", "more:sociabilite")
	u.equal("points", "0 Points")
	u.look("attributes")

	u.Tap("next")
	for i, skill := range strings.Fields(`assaut riposte attaque-mesuree esquive escalade parade encaissement nager artisanat mecanique
		manipulation manipuler-la-force-d-ame parade-spirituelle riposte-spirituelle`) {
		if u.Tap("skill:" + skill); i == 2 {
			u.look("scores")
		}
	}
	u.equal("scores", "0 Scores")

	u.Tap("next", "specialise:assaut")
	u.look("speciality-choice")
	u.Tap("pick:glaive", "more:assaut:glaive", "specialise:riposte", "pick:glaive", "more:riposte:glaive")
	u.look("specialities")

	u.Tap("step:pps", "more:attaque-mesuree", "more:esquive", "more:encaissement", "more:artisanat")
	u.equal("pps", "28 PPS")
	u.look("pps")
	u.Tap("step:specialities", "specialise:artisanat", "pick:maroquinerie")

	u.Tap("next", "trait:potentiel-fantastique")
	u.look("target")
	u.Tap("target:dexterite")
	u.look("traits")
	u.Tap("pick:physical", "trait:vision-sur-developpee", "pick:psychic", "trait:sommeil-leger", "pick:generic", "trait:chance")
	u.equal("pps", "−3 PPS")
	u.Tap("pick:handicaps", "pick:social", "trait:inimitie-avec-une-race", "target:centaure")
	u.equal("pps", "0 PPS")
	u.equal("handicaps", "3/20 Handicaps")

	u.Tap("step:gear", "take:glaive", "take:lance")
	u.look("gear")
	u.hush()
	u.Tap("next")
	u.Shows("verdict", "Ursule peut partir à l'aventure")
	u.look("summary")
	u.Saved()
	u.Offline()

	// He closes the browser, and comes back with no network.
	u.Quit()
	u.server.unplug()
	u.Tab = drive.Start(t, u.folder).NewTab(u.device)
	u.Open(u.server.URL + "/?from=home-screen")
	u.look("library")
	u.enter("Ursule")
	u.Tap("menu", "print")
	u.look("print")
	u.Tap("download")
	name, pdf := u.Download()
	if name != "Ursule.pdf" || len(pdf) > 100_000 {
		t.Errorf("downloaded %s, of %d bytes", name, len(pdf))
	}
	text := pdfText(t, pdf)
	for _, want := range []string{"Maroquinerie", "Potentiel fantastique", "Glaive"} {
		if !strings.Contains(text, want) {
			t.Errorf("the PDF lacks %q", want)
		}
	}
	same(t, "the character in the PDF", read(t, pdf).Characters[0].Character, example(t).Character)
}

func TestAnEarlyChangeFlagsLaterChoicesAndDropsNone(t *testing.T) {
	u := arrive(t, drive.Wide)
	u.ursule()
	u.Tap("menu", "go:create", "step:scores", "skill:artisanat")
	// With no score in Artisanat, the point bought in it and its speciality no longer fit.
	u.Shows("step:pps", "à corriger")
	u.Shows("step:specialities", "à corriger")
	u.Tap("step:pps")
	u.Shows("", "Artisanat demande un maître")
	u.look("wide-flagged")
	same(t, "steps", u.exported().Aube().Creation.Steps, example(t).Aube().Creation.Steps)

	u.Tap("mend")
	u.equal("pps", "3 PPS")
	u.Tap("undo", "undo")
	u.Shows("step:summary", "complet")
	u.Tap("redo")
	u.Shows("step:scores", "à compléter")

	u.Run("history.back()")
	u.Until(`location.hash.endsWith("/scores")`)
	u.Tap("skill:artisanat")
	same(t, "the character", u.exported().Character, example(t).Character)

	u.Tap("step:identity", "race:minotaure", "step:attributes")
	u.Shows("step:attributes", "à compléter")
	u.look("wide-attributes")
	u.Tap("step:summary")
	u.look("wide-summary")
}

func TestAnUnavailableChoiceSaysWhy(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	u.Tap("menu", "go:create", "step:traits")
	u.Shows("trait:destin", "Destin et Chance s'excluent")
	u.Tap("trait:destin")
	u.Shows("toast", "Les handicaps")
	u.equal("pps", "0 PPS")
	u.look("refused")
	u.hush()

	u.Type("search", "REGENERATION")
	u.Shows("trait:regeneration", "Trop cher")
	u.Tap("step:specialities", "more:assaut:glaive")
	u.Shows("toast", "moins de la moitié")
	u.hush()
	u.Tap("step:attributes", "more:intellect")
	u.Shows("toast", "56 points")
	u.hush()
	u.Tap("ours")
	u.Shows("", "Le livre ne donne pas ces valeurs")
}

func TestTheLibrarySortsSearchesDuplicatesAndDeletes(t *testing.T) {
	u := arrive(t, drive.Wide)
	for _, hero := range [][2]string{{"Zénon", "Troie"}, {"Éole", "Argos"}, {"Atalante", "Troie"}} {
		u.Tap("new", "blank")
		u.Type("name", hero[0])
		u.Type("campaign", hero[1])
		u.Tap("home")
	}
	order := func(want string) {
		t.Helper()
		u.Until(`[...document.querySelectorAll("main h2, .hero .title")].map((e) => e.textContent).join(" ") === ` + drive.Quote(want))
	}
	order("Atalante Éole Zénon")
	u.Tap("pick:campaign")
	order("Argos Éole Troie Atalante Zénon")
	u.look("wide-library")
	u.Type("search", "eole")
	order("Argos Éole")
	u.Type("search", "")

	u.Tap("pick:name", "actions:Éole", "duplicate")
	order("Atalante Éole Éole (copie) Zénon")
	u.Tap("actions:Atalante", "delete")
	order("Éole Éole (copie) Zénon")
	u.Tap("toast-action")
	order("Atalante Éole Éole (copie) Zénon")
	u.Saved()
	u.Reload()
	order("Atalante Éole Éole (copie) Zénon")
}

func TestTheLanguageFollowsTheBrowserUntilItIsSwitched(t *testing.T) {
	english := drive.Phone
	english.Language, english.Dark = "de-DE,en-GB", true
	u := arrive(t, english)
	u.equal("begin", "Begin")
	u.look("dark-welcome")
	u.Tap("language")
	u.equal("begin", "Commencer")
	u.ursule()
	u.Reload()
	u.Shows("tab:state", "État")
	u.Until(`document.documentElement.lang === "fr"`)
}

func TestTheSiteWorksUnderASubPathOfAPlainHost(t *testing.T) {
	s, folder := serve(t), fstest.MapFS{}
	for name, data := range built {
		folder["jeux/aube/"+name] = &fstest.MapFile{Data: data}
	}
	plain := http.FileServerFS(folder)
	s.set(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "application/octet-stream") // as a careless host does
		}
		plain.ServeHTTP(w, r)
	}))
	u := sit(t, s, drive.Phone)
	u.Open(s.URL + "/jeux/aube/")
	u.ursule()
	u.Offline()
	if problems := drive.Send(u.Tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors; len(problems) > 0 {
		t.Errorf("not installable: %+v", problems[0])
	}
	for _, address := range append(drive.Eval[[]string](u.Tab, `performance.getEntriesByType("resource").map((r) => r.name)`), s.asked...) {
		if !strings.HasPrefix(strings.TrimPrefix(address, s.URL), "/jeux/aube/") {
			t.Errorf("asked for %s", address)
		}
	}

	s.unplug()
	u.Open(s.URL + "/jeux/aube/index.html")
	u.enter("Ursule")
	u.Tap("menu", "go:create")
	// Greek letters take the larger fonts, which must be there offline too.
	u.Type("name", "Ὀδυσσεύς 🦉")
	u.Tap("menu", "print", "download")
	_, pdf := u.Download()
	u.Shows("toast", "🦉")
	if text := pdfText(t, pdf); !strings.Contains(text, "Ὀδυσσεύς") {
		t.Errorf("the name is not in the PDF:\n%.400s", text)
	}
}
