//go:build !js

package drive

// Names lists the named controls that a selector finds.
func (t *Tab) Names(selector string) []string {
	t.r.Helper()
	t.Painted()
	return Eval[[]string](t, "[...document.querySelectorAll("+Quote(selector)+")].map((e) => e.dataset.t).filter(Boolean)")
}
