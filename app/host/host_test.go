package host_test

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"

	"aube/app/host"
)

func TestTheSmallestAcceptedCopyIsSent(t *testing.T) {
	site := fstest.MapFS{"index.html": {Data: []byte("page")}, ".keep": {}}
	for ending, content := range map[string]string{"": "plain", ".br": "br", ".gz": "gzip"} {
		site["assets/app.1.wasm"+ending] = &fstest.MapFile{Data: []byte(content)}
	}
	const forever = "public, max-age=31536000, immutable"
	for _, c := range []struct {
		path, accept                string
		status                      int
		body, coding, kind, caching string
	}{
		{"/assets/app.1.wasm", "gzip, deflate, br", 200, "br", "br", "application/wasm", forever},
		{"/assets/app.1.wasm", "br;q=0, gzip;q=0.5", 200, "gzip", "gzip", "application/wasm", forever},
		{"/assets/app.1.wasm", "", 200, "plain", "", "application/wasm", forever},
		{"/?x=1", "br", 200, "page", "", "text/html; charset=utf-8", "no-cache"},
		{path: "/assets/", status: 404},
		{path: "/.keep", status: 404},
		{path: "/../index.html", status: 404},
	} {
		r, w := httptest.NewRequest(http.MethodGet, c.path, nil), httptest.NewRecorder()
		r.Header.Set("Accept-Encoding", c.accept)
		host.Handler(site).ServeHTTP(w, r)
		h := w.Header()
		if w.Code != c.status || c.status == 200 && (w.Body.String() != c.body || h.Get("Content-Encoding") != c.coding || h.Get("Content-Type") != c.kind || h.Get("Cache-Control") != c.caching) {
			t.Errorf("%s accepting %q: %d %q %v", c.path, c.accept, w.Code, w.Body, h)
		}
	}
}
