package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// spot is where a control stands, in terms that outlive its element.
type spot struct {
	// path counts the elements before it at each level, from the root down.
	path []int
	name string
}

// locate finds a node by its id, or returns nil.
func (n *Node) locate(id uint32) *spot {
	if n.id == id {
		return &spot{name: n.attr("data-t")}
	}
	place := 0
	for _, kid := range n.kids {
		if kid == nil || kid.tag == "" {
			continue
		}
		if found := kid.locate(id); found != nil {
			found.path = slices.Insert(found.path, 0, place)
			return found
		}
		place++
	}
	return nil
}

func attribute(el app.Value, name string) string {
	if value := el.Call("getAttribute", name); value.Truthy() {
		return value.String()
	}
	return ""
}

// spotOf says where a control stood in a tree, or returns nil for anything else.
func spotOf(tree *Node, el app.Value) *spot {
	if id, _ := strconv.Atoi(attribute(el, "data-h")); id != 0 && tree != nil {
		return tree.locate(uint32(id))
	}
	return nil
}

func focus(el app.Value) { el.Call("focus", map[string]any{"preventScroll": true}) }

func query(selector string) app.Value { return document().Call("querySelector", selector) }

// focus goes to the control at the spot or, if that has gone, to the card or list that held it,
// so that the Tab key goes on from there. With neither, it goes to the heading.
func (s *spot) focus() {
	if s == nil {
		FocusHeading()
		return
	}
	el, depth := document().Get("body").Get("firstElementChild"), 0
	for ; depth < len(s.path) && s.path[depth] < el.Get("childElementCount").Int(); depth++ {
		el = el.Get("children").Index(s.path[depth])
	}
	if depth < len(s.path) || attribute(el, "data-h") == "" || attribute(el, "data-t") != s.name {
		if el = el.Call("closest", ".card, .list, .group"); el.Truthy() {
			el.Set("tabIndex", -1)
		}
	}
	if el.Truthy() {
		focus(el)
	}
	// What is behind a dialog cannot take the focus.
	Refocus()
}

// layer is a dialog that another has covered, as it was left.
type layer struct {
	key    string
	opener *spot
	scroll float64
}

// dialogs follows the page's one dialog element, in which each dialog in turn is a child with its own key.
type dialogs struct {
	key     string
	covered []layer
	// opener is the control that opened the first of them, and from where it stood.
	opener app.Value
	from   *spot
}

// scrolled is the part of a dialog that scrolls.
const scrolled = "#dialog .content"

// dialogKey gives the key of the dialog in a tree, or "" if there is none.
func dialogKey(tree *Node) string {
	for _, kid := range tree.kids {
		if kid != nil && kid.tag == "dialog" && !kid.Empty() {
			return kid.kids[0].key
		}
	}
	return ""
}

// turn is called before the page goes from one tree to the next, with what has the focus.
// What it returns is called after: it opens or closes the dialog, and sees that something has the focus.
func (d *dialogs) turn(old, next *Node, focused app.Value) func() {
	was, key := d.key, dialogKey(next)
	d.key = key
	back := slices.IndexFunc(d.covered, func(l layer) bool { return l.key == key })
	switch {
	case key == was:
		return func() {
			if !focused.Get("isConnected").Truthy() {
				spotOf(old, focused).focus()
			}
		}
	case was == "":
		d.opener, d.from = focused, spotOf(old, focused)
		return func() { query("#dialog").Call("showModal") }
	case key == "":
		d.covered = nil
		return func() {
			// The browser gives the focus back itself, if it can.
			if query("#dialog").Call("close"); !d.opener.Get("isConnected").Truthy() {
				d.from.focus()
			}
		}
	case back >= 0:
		under := d.covered[back]
		d.covered = d.covered[:back]
		return func() {
			query(scrolled).Set("scrollTop", under.scroll)
			under.opener.focus()
		}
	}
	d.covered = append(d.covered, layer{was, spotOf(old, focused), query(scrolled).Get("scrollTop").Float()})
	return FocusHeading
}

// guard keeps the browser from closing the element by itself, since Escape may only lead to the dialog underneath.
func (d *dialogs) guard() {
	on := func(kind string, do func(event, target app.Value)) {
		document().Call("addEventListener", kind, app.FuncOf(func(_ app.Value, args []app.Value) any {
			if target := args[0].Get("target"); d.key != "" && target.Equal(query("#dialog")) {
				do(args[0], target)
			}
			return nil
		}), true)
	}
	on("cancel", func(event, _ app.Value) { event.Call("preventDefault") })
	// Chromium lets a page refuse only once in a row.
	on("close", func(_, dialog app.Value) {
		if !dialog.Get("open").Truthy() {
			dialog.Call("showModal")
		}
	})
}

// Refocus puts the focus on the current heading, unless something still has it.
func Refocus() {
	if active := document().Get("activeElement"); !active.Truthy() || active.Equal(document().Get("body")) {
		FocusHeading()
	}
}

// FocusHeading puts the focus at the start of the dialog or the screen.
func FocusHeading() {
	for _, selector := range []string{"dialog[open] h2", "main h1"} {
		if el := query(selector); el.Truthy() {
			focus(el)
			return
		}
	}
}
