//go:build !js

package journeys

import (
	"net/http"
	"testing"
	"testing/fstest"

	"aube/app/drive"
)

// Every journey rests on this. The row is 1 px high and empty until its first frame, then pushes the button down by 200.
func TestTheDriverSeesOnlyWhatIsPainted(t *testing.T) {
	s := serve(t)
	s.set(http.FileServerFS(fstest.MapFS{"index.html": {Data: []byte(`<!doctype html><link rel="icon" href="data:,"><main></main><script>
		var taps = 0;
		function draw() {
			document.querySelector("main").innerHTML = '<div data-t="row" style="content-visibility: auto; contain-intrinsic-size: 1px">' +
				'<div style="height: 200px">late</div></div><button data-t="under" onclick="taps++">tap</button>';
		}
	</script>`)}}))
	u := sit(t, s, drive.Phone)
	u.Visit(s.URL)
	u.Until("window.draw")
	const times = 20
	for range times {
		u.Run("draw()")
		u.Tap("under")
		u.Run("draw()")
		same(t, "the row", u.Text("row"), "late")
	}
	same(t, "taps that landed", drive.Eval[int](u.Tab, "taps"), times)
}
