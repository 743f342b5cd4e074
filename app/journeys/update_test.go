//go:build !js

package journeys

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"aube/app/drive"
	"aube/app/site"
)

// nextVersion is the same app with other modules: a custom section changes their bytes and nothing else.
func nextVersion(t *testing.T) site.Files {
	t.Helper()
	files, err := site.Assemble(site.Wasm{Code: append(slices.Clone(wasm.Code), 0, 2, 1, 'v'), Rest: append(slices.Clone(wasm.Rest), 0, 2, 1, 'v'), Glue: wasm.Glue})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

const (
	version = "document.documentElement.dataset.version"
	// tryUpdate looks for a new version, and waits for its install to end one way or the other.
	tryUpdate = `const registration = await navigator.serviceWorker.ready;
		await registration.update();
		while (registration.installing) await new Promise((wake) => setTimeout(wake, 20));`
)

func TestAnUpdateIsOfferedNeverForced(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	u.Offline()
	u.Run(`await (await caches.open("another app")).put("/elsewhere", new Response("theirs"))`)
	old := drive.Eval[string](u.Tab, version)
	u.server.set(handlerOf(nextVersion(t)))
	u.Run(tryUpdate)
	u.Until(`(await navigator.serviceWorker.ready).waiting`)

	// Mid-game nothing shows, and even a reload stays on the old version.
	u.Tap("roll:escalade", "throw", "close")
	u.Saved()
	// Not u.Reload, which leaves the site for a moment: with no tab on it, the browser may switch versions.
	u.Run("window.before = true; setTimeout(() => location.reload())")
	u.Until("!window.before && " + ready)
	if u.Has("update") || drive.Eval[string](u.Tab, version) != old {
		t.Fatal("the update came mid-game")
	}
	playing := u.beside()
	u.Front()
	u.Tap("home")
	u.Wait("update")
	u.look("update")
	u.Tap("update")
	u.Until(version + " !== " + drive.Quote(old) + ` && performance.getEntriesByName("aube-ready").length`)

	// The other tab goes on in the old version, with its own files, offline too.
	u.server.unplug()
	playing.Front()
	if drive.Eval[string](playing.Tab, version) != old || !drive.Eval[bool](playing.Tab, `fetch(aube.files["app.wasm"]).then((r) => r.ok)`) {
		t.Error("the other tab lost its version")
	}
	u.Front()
	u.Reload()
	u.enter("Ursule")
	if got := drive.Eval[string](u.Tab, `caches.match("/elsewhere").then((r) => r.text())`); got != "theirs" {
		t.Errorf("another app's cache holds %q", got)
	}
}

func TestAnUpdateThatFailsHalfWayLeavesTheOldVersionWorking(t *testing.T) {
	next := handlerOf(nextVersion(t))
	for name, spoil := range map[string]http.HandlerFunc{
		".wasm": func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(wasm.Code[:1000]) },
		"/":     handlerOf(built).ServeHTTP, // a stale page beside new files
	} {
		t.Run(name, func(t *testing.T) {
			u := arrive(t, drive.Phone)
			u.expectErrors = true
			u.ursule()
			u.Offline()
			old := drive.Eval[string](u.Tab, version)
			u.server.set(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if strings.HasSuffix(r.URL.Path, name) {
					spoil(w, r)
				} else {
					next.ServeHTTP(w, r)
				}
			}))
			u.Run(tryUpdate)
			if drive.Eval[bool](u.Tab, `navigator.serviceWorker.ready.then((r) => !!r.waiting)`) {
				t.Fatal("a broken version was installed")
			}
			u.server.unplug()
			u.Open(u.server.URL)
			u.enter("Ursule")
			u.Tap("menu", "print", "download")
			u.Download()
			if got := drive.Eval[string](u.Tab, version); got != old {
				t.Errorf("running %s, want %s", got, old)
			}
		})
	}
}
