package ui

import "strings"

// Wings holds pictograms out of sight. Each is a whole SVG document to a browser, which decodes it when it is first drawn.
type Wings map[string]bool

// Hold adds a few of a tree's that are not there yet, and reports whether there were any.
func (w Wings) Hold(tree *Node) bool {
	const atOnce = 3
	before := len(w)
	var visit func(*Node)
	visit = func(n *Node) {
		if n == nil || len(w) == before+atOnce {
			return
		}
		_, after, _ := strings.Cut(n.class, " i ")
		if icon, _, _ := strings.Cut(after, " "); icon != "" && !w[icon] {
			w[icon] = true
			el := document().Call("createElement", "span")
			el.Set("className", "i "+icon)
			query("#wings").Call("append", el)
		}
		for _, kid := range n.kids {
			visit(kid)
		}
	}
	visit(tree)
	return len(w) > before
}
