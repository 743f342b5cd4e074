// Package ui holds the widgets, each written once, and the thin layer that hands them to go-app.
//
// A screen is a function from its state to a tree of Nodes, with plain closures as
// handlers. It is called again after every event, and Root gives go-app only the
// branches that differ. This keeps go-app's traps in one place: handlers are always
// the latest ones, an absent child keeps its slot, and fields follow the model.
package ui

import (
	"slices"
	"strconv"
)

// Node is an element or a piece of text. A nil *Node is an empty slot.
type Node struct {
	// stamp comes first so that go-app's DeepEqual tells two different nodes apart at once.
	stamp uint32
	// id lets an event find its node; it stays the same from one render to the next.
	id               uint32
	tag, class, text string
	key              string
	attrs            []attr
	kids             []*Node
	// value is a field's content, which is a DOM property rather than an attribute.
	value string
	on    *handlers
}

type attr struct{ name, value string }

type handlers struct {
	tap, submit func()
	input       func(value string)
}

// El makes an element.
func El(tag, class string, kids ...*Node) *Node { return &Node{tag: tag, class: class, kids: kids} }

// Text makes a piece of text. It is never read as markup.
func Text(s string) *Node { return &Node{text: s} }

// Say makes an element that holds only text.
func Say(tag, class, text string) *Node { return &Node{tag: tag, class: class, text: text} }

// Div makes a block.
func Div(class string, kids ...*Node) *Node { return El("div", class, kids...) }

// Span makes a run of text, or an empty slot if there is none.
func Span(class, text string) *Node { return If(text != "", Say("span", class, text)) }

// P makes a paragraph, or an empty slot if there is no text.
func P(class, text string) *Node { return If(text != "", Say("p", class, text)) }

// If gives the node, or an empty slot.
func If(condition bool, n *Node) *Node {
	if condition {
		return n
	}
	return nil
}

// Each makes one node for each item of a list.
func Each[T any](items []T, draw func(*T) *Node) []*Node {
	nodes := make([]*Node, 0, len(items))
	for i := range items {
		if n := draw(&items[i]); n != nil {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// Add appends children.
func (n *Node) Add(kids ...*Node) *Node {
	n.kids = append(n.kids, kids...)
	return n
}

// Lead puts a child before the others.
func (n *Node) Lead(kid *Node) *Node {
	n.kids = slices.Insert(n.kids, 0, kid)
	return n
}

// Empty reports whether the node has nothing in it.
func (n *Node) Empty() bool {
	return n.text == "" && !slices.ContainsFunc(n.kids, func(kid *Node) bool { return kid != nil })
}

// Attr sets an attribute; an empty value leaves it out.
func (n *Node) Attr(name, value string) *Node {
	if value != "" {
		n.attrs = append(n.attrs, attr{name, value})
	}
	return n
}

func (n *Node) attr(name string) string {
	if i := slices.IndexFunc(n.attrs, func(a attr) bool { return a.name == name }); i >= 0 {
		return n.attrs[i].value
	}
	return ""
}

// Live has what changes in the node read aloud, whole. The node must be in the page before the change.
func (n *Node) Live() *Node { return n.Attr("role", "status") }

// Flag sets an ARIA state to true or false.
func (n *Node) Flag(name string, on bool) *Node { return n.Attr(name, strconv.FormatBool(on)) }

// Class adds a class.
func (n *Node) Class(class string) *Node { return n.ClassIf(true, class) }

// ClassIf adds a class when the condition holds.
func (n *Node) ClassIf(condition bool, class string) *Node {
	if condition && class != "" {
		n.class += " " + class
	}
	return n
}

// Label names the node for those who cannot see it.
func (n *Node) Label(text string) *Node { return n.Attr("aria-label", text) }

// Name gives a control a name that is the same in both languages, for tests and the benchmark.
func (n *Node) Name(name string) *Node { return n.Attr("data-t", name) }

// Key makes the element start afresh whenever the key changes.
func (n *Node) Key(key string) *Node {
	n.key = key
	return n
}

func (n *Node) handlers() *handlers {
	if n.on == nil {
		n.on = &handlers{}
	}
	return n.on
}

// OnTap handles a click, a tap, or a key that stands for one.
func (n *Node) OnTap(do func()) *Node {
	n.handlers().tap = do
	return n
}

// OnSubmit handles a form being sent.
func (n *Node) OnSubmit(do func()) *Node {
	n.handlers().submit = do
	return n
}

// bind makes the node a field that shows value and reports each edit.
func (n *Node) bind(value string, edited func(string)) *Node {
	n.value, n.handlers().input = value, edited
	return n
}

func (n *Node) isField() bool { return n.on != nil && n.on.input != nil }

// find looks for the node that an event names.
func (n *Node) find(id uint32) *Node {
	if n == nil || n.id == id {
		return n
	}
	for _, kid := range n.kids {
		if found := kid.find(id); found != nil {
			return found
		}
	}
	return nil
}

// differ compares each new tree with the last.
type differ struct {
	count uint32
	// stale lists the fields whose value must be written to the DOM.
	stale []*Node
}

// share returns next, with every branch that has not changed replaced by the very
// same branch of old, so that go-app can skip it by comparing two pointers.
func (d *differ) share(old, next *Node) *Node {
	if next == nil || next == old {
		return next
	}
	if old != nil && (old.tag != next.tag || old.key != next.key || (old.on == nil) != (next.on == nil)) {
		old = nil
	}
	same := old != nil && old.class == next.class && old.text == next.text && old.value == next.value &&
		len(old.kids) == len(next.kids) && slices.Equal(old.attrs, next.attrs)
	for i, kid := range next.kids {
		var was *Node
		if old != nil && i < len(old.kids) {
			was = old.kids[i]
		}
		next.kids[i] = d.share(was, kid)
		same = same && next.kids[i] == was
	}
	if same {
		old.on = next.on
		return old
	}
	d.count++
	if next.stamp, next.id = d.count, 0; next.on != nil {
		if next.id = d.count; old != nil {
			next.id = old.id
		}
	}
	if next.isField() && (old == nil || old.value != next.value || next.tag == "select") {
		d.stale = append(d.stale, next)
	}
	return next
}
