//go:build !js

package journeys

import (
	"bytes"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"aube/app/drive"
)

// whole holds once the second module is in.
const whole = `performance.getEntriesByName("aube-whole").length > 0`

// holdBack visits an address, and returns once the page has asked for an asset. That request
// stays unanswered until release is called; any other for the same asset goes to then.
func (u *user) holdBack(address, asset string, then http.Handler) (release func()) {
	u.t.Helper()
	site, held, released := handlerOf(built), make(chan struct{}), make(chan struct{})
	var asked atomic.Bool
	u.server.set(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !strings.HasPrefix(r.URL.Path, "/assets/"+asset+"."):
			site.ServeHTTP(w, r)
		case asked.Swap(true):
			then.ServeHTTP(w, r)
		default:
			close(held)
			<-released
			site.ServeHTTP(w, r)
		}
	}))
	release = sync.OnceFunc(func() { close(released) })
	u.t.Cleanup(release)
	u.Visit(u.server.URL + address)
	select {
	case <-held:
	case <-time.After(time.Minute):
		u.t.Fatalf("%s was never asked for; errors: %q", asset, u.Errors())
	}
	return release
}

// count is how many times an asset has been asked for.
func (s *server) count(asset string) (n int) {
	s.lock.Lock()
	defer s.lock.Unlock()
	for _, address := range s.asked {
		if strings.HasPrefix(address, "/assets/"+asset+".") {
			n++
		}
	}
	return n
}

// hurry arrives while the second module is still on its way. A request that cannot wait for it goes to then.
func hurry(t *testing.T, then http.Handler) (u *user, release func()) {
	t.Helper()
	u = sit(t, serve(t), drive.Phone)
	release = u.holdBack("/", "rest", then)
	u.Run("await document.fonts.ready")
	return u, release
}

// If this fails on the crash screen, the first screens have come to need a package that app/site/early.go does not name.
func TestBuildingAndPlayingNeedOnlyTheFirstModule(t *testing.T) {
	u, release := hurry(t, http.NotFoundHandler())
	u.Tap("new", "blank")
	u.Type("name", "Maïa")
	u.Tap("next", "more:force", "next", "skill:assaut", "next", "specialise:assaut", "pick:glaive", "step:pps", "step:traits", "trait:chance", "step:gear", "take:glaive")
	u.hush()
	u.Tap("next", "home", "new", "random")
	u.Wait("verdict")
	u.hush()
	u.Tap("home")
	u.ursule()
	u.Tap("roll:escalade")
	u.throw("47")
	u.Shows("result", "Réussite")
	u.Tap("close", "tab:state", "tab:gear", "tab:hero", "tab:journal", "undo")
	doc := u.exported()
	u.Tap("home")
	doc.ID = ""
	u.take(doc)
	if drive.Eval[bool](u.Tab, whole) {
		t.Fatal("the second module was not held back")
	}

	release()
	u.Until(whole)
	u.Tap("home", "go:table", "new-encounter")
	u.Wait("add-party")
	u.Offline()
	if first, rest := u.server.count("app"), u.server.count("rest"); first != 1 || rest != 1 {
		t.Errorf("the modules were downloaded %d and %d times", first, rest)
	}
}

func TestWhatIsAskedBeforeTheSecondModuleWorksOnceItComes(t *testing.T) {
	for name, ask := range map[string]func(*user){
		"a PDF": func(u *user) {
			u.ursule()
			u.Tap("menu", "print", "download")
			if _, pdf := u.Download(); !strings.Contains(pdfText(u.t, pdf), "Maroquinerie") {
				u.t.Error("the PDF is not Ursule's")
			}
		},
		"the table": func(u *user) {
			u.host()
			u.Wait("add-foes")
		},
	} {
		t.Run(name, func(t *testing.T) {
			u, _ := hurry(t, handlerOf(built))
			ask(u)
			if !drive.Eval[bool](u.Tab, whole) {
				t.Error("it was all in the first module")
			}
			u.Offline()
		})
	}
}

func TestASecondModuleThatCannotBeHadGivesTheCrashScreen(t *testing.T) {
	for name, answer := range map[string]http.HandlerFunc{
		"missing": http.NotFound,
		"cut":     func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(wasm.Rest[:1000]) },
	} {
		t.Run(name, func(t *testing.T) {
			u, _ := hurry(t, answer)
			u.expectErrors = true
			u.ursule()
			u.Tap("home", "go:table")
			u.Shows("", "Aube s'est arrêtée")
			u.server.set(handlerOf(built))
			u.Run(`window.crashed = true; document.getElementById("reload").click()`)
			u.Until("!window.crashed")
			u.Tap("new-encounter", "add-party", "seat:Ursule")
		})
	}
}

func TestAReturnVisitStraightToTheTableHasBothModulesFromTheCache(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.Offline()
	u.server.unplug()
	// Not every browser sends a request that blocks through the service worker.
	u.Before(`delete window.XMLHttpRequest`)
	u.Open(u.server.URL + "/#/table")
	u.Tap("new-encounter")
	u.Wait("add-party")
}

// A function's name travels with its code.
func TestTheHeavyPartsStayOutOfTheFirstModule(t *testing.T) {
	for _, function := range []string{"aube/app/pdf.Render", "aube/rules/aube/combat.(*Fight).Apply", "gofpdf.(*Fpdf).Output", "aube/rules/athas.initiative"} {
		if name := []byte(function + "\x00"); bytes.Contains(wasm.Code, name) || !bytes.Contains(wasm.Rest, []byte(function)) {
			t.Errorf("%s is not in the second module", function)
		}
	}
}
