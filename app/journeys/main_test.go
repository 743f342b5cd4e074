//go:build !js

// Package journeys tries the whole app in Chromium, as a user would. The tests build
// the site themselves, and fail rather than skip where there is no browser.
//
// With AUBE_SHOTS set to a folder, they also save the screens that they pass through.
// AUBE_AXE=off spares a quick run the check of each screen by axe-core.
package journeys

import (
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"aube/app/drive"
	"aube/app/host"
	_ "aube/app/shell" // so that a change to the app keeps go test from reusing an old result
	"aube/app/site"
	"aube/schema"
)

var (
	root  string
	wasm  site.Wasm
	built site.Files
)

func TestMain(m *testing.M) {
	var err error
	if root, err = site.Root(); err == nil {
		wasm, err = site.Compile(root)
	}
	if err == nil {
		built, err = site.Assemble(wasm)
	}
	if err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// server is a static host on loopback whose content can change, and which can go away.
type server struct {
	*httptest.Server
	lock    sync.Mutex
	handler http.Handler
	asked   []string
}

func handlerOf(files site.Files) http.Handler {
	folder := fstest.MapFS{}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	return host.Handler(folder)
}

func serve(t *testing.T) *server {
	s := &server{handler: handlerOf(built)}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.lock.Lock()
		handler := s.handler
		s.asked = append(s.asked, r.URL.String())
		s.lock.Unlock()
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *server) set(handler http.Handler) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.handler = handler
}

// unplug drops every connection from now on, as a dead network does.
func (s *server) unplug() {
	s.set(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		var conn net.Conn
		if conn, _, _ = http.NewResponseController(w).Hijack(); conn != nil {
			conn.Close()
		}
	}))
}

// user is one person with one tab on the app.
type user struct {
	*drive.Tab
	t      *testing.T
	server *server
	device drive.Device
	folder string
	// expectErrors is set by tests that break things on purpose.
	expectErrors bool
}

// sit gives a new device with a blank tab, for a site on that server.
func sit(t *testing.T, s *server, d drive.Device) *user {
	t.Helper()
	// Not t.TempDir: Chromium's helpers may still write for a moment after it has quit.
	folder, err := os.MkdirTemp("", "aube-journey")
	if err != nil {
		t.Fatal(err)
	}
	u := &user{t: t, server: s, device: d, folder: folder}
	u.Tab = drive.Start(t, folder).NewTab(d)
	t.Cleanup(func() {
		if errors := u.Errors(); len(errors) > 0 && !u.expectErrors {
			t.Errorf("the page logged errors: %q", errors)
		}
		u.Quit()
		os.RemoveAll(folder)
	})
	return u
}

// arrive opens the app for the first time on a new device.
func arrive(t *testing.T, d drive.Device) *user {
	t.Helper()
	u := sit(t, serve(t), d)
	u.Open(u.server.URL)
	return u
}

// ursule adds the example hero, and lands on his sheet.
func (u *user) ursule() {
	u.t.Helper()
	u.Tap("example")
	u.Wait("tab:rolls")
	u.Saved()
}

// enter opens a character from the library.
func (u *user) enter(name string) {
	u.t.Helper()
	u.Tap("hero:" + name)
	u.Wait("undo")
}

// file writes a file for the user to pick.
func (u *user) file(name string, data []byte) string {
	u.t.Helper()
	path := filepath.Join(u.folder, name)
	if err := os.WriteFile(path, data, 0o644); err != nil {
		u.t.Fatal(err)
	}
	return path
}

// exported saves the open character as a file, and reads it back.
func (u *user) exported() schema.Document {
	u.t.Helper()
	u.Tap("menu", "share", "export")
	_, data := u.Download()
	u.Tap("close")
	u.hush()
	return read(u.t, data).Characters[0]
}

// hush closes the toast, if there is one.
func (u *user) hush() {
	u.t.Helper()
	u.Run(drive.Find("toast-close") + "?.click()")
}

// look fails if the screen is wider than the device or if axe-core finds fault with it, and saves it if asked to.
func (u *user) look(name string) {
	u.t.Helper()
	if over := drive.Eval[int64](u.Tab, "document.documentElement.scrollWidth") - u.device.Width; over > 0 {
		u.t.Errorf("%s is %d px too wide", name, over)
	}
	if folder := os.Getenv("AUBE_SHOTS"); folder != "" {
		if err := os.WriteFile(filepath.Join(folder, name+".png"), u.Screenshot(), 0o644); err != nil {
			u.t.Fatal(err)
		}
	}
	if os.Getenv("AUBE_AXE") != "off" {
		for _, violation := range u.violations() {
			u.t.Errorf("%s: %s", name, violation)
		}
	}
}

func (u *user) equal(name, want string) {
	u.t.Helper()
	if u.Shows(name, want); u.Text(name) != want {
		u.t.Errorf("%s shows %q, want %q", name, u.Text(name), want)
	}
}

func read(t *testing.T, data []byte) schema.Backup {
	t.Helper()
	found, err := schema.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func testdata(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(root, "testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func example(t *testing.T) schema.Document {
	t.Helper()
	return read(t, testdata(t, "examples/ursule.aube.json")).Characters[0]
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if a, b := string(schema.Marshal(got)), string(schema.Marshal(want)); a != b {
		t.Errorf("%s:\n got %.2000s\nwant %.2000s", what, a, b)
	}
}

func pdfText(t *testing.T, data []byte) string {
	t.Helper()
	cmd := exec.Command("pdftotext", "-layout", "-", "-")
	cmd.Stdin = strings.NewReader(string(data))
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("pdftotext (from poppler): %v", err)
	}
	return string(out)
}
