// Package host serves a built site, sending the compressed copies that stand beside its files.
package host

import (
	"bytes"
	"cmp"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

// types is fixed here because the system's own table may be wrong, and a wrong type stops the wasm from streaming.
var types = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".json": "application/json", ".txt": "text/plain; charset=utf-8",
	".webmanifest": "application/manifest+json", ".wasm": "application/wasm", ".svg": "image/svg+xml", ".png": "image/png", ".woff2": "font/woff2", ".ttf": "font/ttf",
}

const serverName = "Aube"

// Runs reports whether it is a Handler that listens at an address, given as host:port.
func Runs(address string) bool {
	// No proxy and no redirection: the question is about that very port.
	client := http.Client{
		Transport: &http.Transport{DisableKeepAlives: true}, Timeout: 3 * time.Second,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Head("http://" + address + "/")
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.Header.Get("Server") == serverName
}

// Handler serves the site at the root of its address.
func Handler(site fs.FS) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
		kind, known := types[path.Ext(name)]
		if _, err := fs.Stat(site, name); err != nil || !known {
			http.NotFound(w, r)
			return
		}
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			http.Error(w, http.StatusText(http.StatusMethodNotAllowed), http.StatusMethodNotAllowed)
			return
		}
		header := w.Header()
		data, err := encoded(site, name, r.Header.Get("Accept-Encoding"), header)
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		header.Set("Content-Type", kind)
		header.Set("Server", serverName)
		header.Set("Vary", "Accept-Encoding")
		header.Set("X-Content-Type-Options", "nosniff")
		// The page carries its own policy; this directive only works as a header.
		header.Set("Content-Security-Policy", "frame-ancestors 'none'")
		header.Set("Cache-Control", "no-cache")
		if strings.HasPrefix(name, "assets/") {
			header.Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
	})
}

// encoded gives the smallest copy of a file that the client accepts.
func encoded(site fs.FS, name, accepted string, header http.Header) ([]byte, error) {
	for _, coding := range []struct{ name, ext string }{{"br", ".br"}, {"gzip", ".gz"}} {
		if !accepts(accepted, coding.name) {
			continue
		}
		if data, err := fs.ReadFile(site, name+coding.ext); err == nil {
			header.Set("Content-Encoding", coding.name)
			return data, nil
		}
	}
	return fs.ReadFile(site, name)
}

func accepts(header, coding string) bool {
	for item := range strings.SplitSeq(header, ",") {
		if name, weight, _ := strings.Cut(strings.ReplaceAll(item, " ", ""), ";q="); name == coding {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}
