package ui

import "strings"

// Wings holds, out of sight, one of each thing that a browser is slow to lay out for the first time:
// a pictogram is a whole SVG document to it, and a field has styles of its own.
type Wings struct{ held map[string]bool }

// Hold adds those of a tree that are not there yet, and reports whether it left some for another call.
func (w *Wings) Hold(tree *Node) (more bool) {
	const atOnce = 3
	box, added := query("#wings"), 0
	var visit func(*Node)
	visit = func(n *Node) {
		if n == nil {
			return
		}
		tag, class := "span", ""
		if _, after, ok := strings.Cut(n.class, " i "); ok {
			icon, _, _ := strings.Cut(after, " ")
			class = "i " + icon
		} else if n.isField() {
			tag = n.tag
		}
		if key := tag + class; key != "span" && !w.held[key] {
			if more = added == atOnce; more {
				return
			}
			el := document().Call("createElement", tag)
			el.Set("className", class)
			box.Call("append", el)
			w.held[key], added = true, added+1
		}
		for _, kid := range n.kids {
			visit(kid)
		}
	}
	if w.held == nil {
		w.held = map[string]bool{}
	}
	visit(tree)
	return more
}
