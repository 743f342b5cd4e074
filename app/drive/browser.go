//go:build !js

// Package drive works the app in a real Chromium as a user would, for the tests and the benchmark.
//
// Controls are named by their data-t attribute (ui.Node.Name). Nothing returns an
// error: a failure goes to the Fatalf that the browser was started with.
package drive

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// patience is how long anything is waited for. It is long, since the machine may be busy.
const patience = 30 * time.Second

// Reporter is what a failure stops: a test, or the benchmark.
type Reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Browser is one Chromium with its own profile: one device.
type Browser struct {
	r         Reporter
	ctx       context.Context
	stop      func()
	downloads string
}

func executable(r Reporter) string {
	for _, name := range []string{os.Getenv("AUBE_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	r.Fatalf("Chromium is not installed: run ./build.sh test, or set AUBE_CHROMIUM to its path")
	return ""
}

// Start launches Chromium with its profile and downloads in folder. The same folder is the same device later on.
func Start(r Reporter, folder string, flags ...chromedp.ExecAllocatorOption) *Browser {
	r.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(executable(r)), chromedp.UserDataDir(filepath.Join(folder, "profile")),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.WSURLReadTimeout(patience))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), append(options, flags...)...)
	ctx, cancel := chromedp.NewContext(allocator)
	b := &Browser{r: r, ctx: ctx, downloads: filepath.Join(folder, "downloads"), stop: func() { cancel(); release() }}
	b.must(chromedp.Do(ctx))
	b.must(os.MkdirAll(b.downloads, 0o755))
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.downloads})
	b.must(err)
	return b
}

func (b *Browser) must(err error) {
	b.r.Helper()
	if err != nil {
		b.r.Fatalf("browser: %v", err)
	}
}

// Quit closes the browser properly.
func (b *Browser) Quit() {
	_ = chromedp.Cancel(b.ctx) // it may be gone already
	b.stop()
}

// Kill ends the browser at once, with no chance to finish anything.
func (b *Browser) Kill() {
	b.must(chromedp.FromContext(b.ctx).Browser.Process().Kill())
	b.stop()
}

// until polls a condition, and reports whether it came true in time.
func until(holds func() bool) bool {
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// Download waits for the next downloaded file, and takes it out of the folder.
func (b *Browser) Download() (name string, data []byte) {
	b.r.Helper()
	if !until(func() bool {
		entries, _ := os.ReadDir(b.downloads) // tried again
		for _, e := range entries {
			if strings.HasSuffix(e.Name(), ".crdownload") || strings.HasPrefix(e.Name(), ".") {
				return false
			}
			name = e.Name()
		}
		data, _ = os.ReadFile(filepath.Join(b.downloads, name))
		return len(data) > 0
	}) {
		b.r.Fatalf("nothing was downloaded")
	}
	b.must(os.Remove(filepath.Join(b.downloads, name)))
	return name, data
}
