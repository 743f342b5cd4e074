package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"aube/app/host"
)

// occupy has a server take the port that aube uses unless told.
func occupy(t *testing.T, handler http.Handler) (address string) {
	server, usual := httptest.NewServer(handler), defaultAddress
	defaultAddress = server.Listener.Addr().String()
	t.Cleanup(func() {
		defaultAddress = usual
		server.Close()
	})
	return defaultAddress
}

func runningAube() http.Handler { return host.Handler(fstest.MapFS{"index.html": {}}) }

func TestABusyPortIsAnErrorAndNoOtherIsTaken(t *testing.T) {
	address := occupy(t, runningAube())
	invoke("", "serve").expect(t, exitWrong, "Cannot listen on "+address)
	address = occupy(t, http.NotFoundHandler())
	invoke("").expect(t, exitWrong, "Cannot listen on "+address)
}

func TestASecondDoubleClickLeadsToTheAubeThatIsRunning(t *testing.T) {
	url := "http://" + occupy(t, runningAube()) + "/"
	browser := filepath.Join(t.TempDir(), "browser")
	t.Setenv("BROWSER", browser)
	invoke("").expect(t, exitDone, "already running", url, "Open this address")

	if err := os.WriteFile(browser, []byte("#!/bin/sh\nprintf %s \"$1\" >\"$0.opened\"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	invoke("").expect(t, exitDone, url)
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		if opened, _ := os.ReadFile(browser + ".opened"); string(opened) == url {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("the browser was given %q", opened)
		}
	}
}
