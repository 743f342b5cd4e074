package ui

import (
	"strconv"
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"golang.org/x/text/unicode/norm"
)

// part is the one go-app component: it draws one element, and a part for each child.
type part struct {
	app.Compo
	Node *Node
}

func (p *part) CompoID() string { return p.Node.tag + p.Node.key }
func (p *part) Render() app.UI  { return element(p.Node) }

func element(n *Node) app.UI {
	e := app.Elem(n.tag)
	switch n.tag {
	case "svg", "path", "rect", "circle", "line", "text", "g":
		e = e.XMLNS("http://www.w3.org/2000/svg")
	}
	if n.class != "" {
		e = e.Attr("class", n.class)
	}
	if n.on != nil {
		e = e.Attr("data-h", strconv.Itoa(int(n.id)))
	}
	for _, a := range n.attrs {
		e = e.Attr(a.name, a.value)
	}
	kids := make([]app.UI, 0, len(n.kids)+1)
	if n.text != "" {
		kids = append(kids, app.Text(n.text))
	}
	last := len(n.kids)
	for last > 0 && n.kids[last-1] == nil {
		last--
	}
	for _, kid := range n.kids[:last] {
		switch {
		case kid == nil:
			kids = append(kids, app.Text(""))
		case kid.tag == "":
			kids = append(kids, app.Text(kid.text))
		case (kid.text != "" || kid.tag == "path") && len(kid.kids) == 0 && kid.on == nil && kid.key == "":
			// Too small to be worth a component. An empty container does get one, so that it stays the same element once filled.
			kids = append(kids, element(kid))
		default:
			kids = append(kids, &part{Node: kid})
		}
	}
	return e.Body(kids...)
}

// Root draws a view in the page, and draws it again after each event.
type Root struct {
	// Follow is called for a tap on a link within the app.
	Follow func(fragment string)
	// Touched is called before a view is drawn because of an event.
	Touched func()
	// Drawn is called once the page is up to date.
	Drawn func()

	view    func() *Node
	engine  app.TestEngine
	tree    *Node
	differ  differ
	dialogs dialogs
	typing  uint32
	drawing bool
}

// NewRoot takes over the first child of the page's body.
func NewRoot(view func() *Node) *Root {
	// go-app's usual engine waits 8 ms after an event before it renders, a quarter of what a
	// tap may take, and panics where localStorage is blocked. This one is the same engine
	// without its loop: Load renders at once.
	r := &Root{view: view, engine: app.NewTestEngine()}
	// Nothing drains what go-app's own listeners would queue.
	for _, listener := range []string{"onclick", "onpopstate", "onresize"} {
		app.Window().Set(listener, nil)
	}
	r.dialogs.guard()
	r.listen("click", r.click)
	r.listen("input", r.input)
	r.listen("submit", r.submit)
	r.listen("focusout", func(_ app.Value, n *Node) bool {
		if n != nil && n.isField() {
			write(n)
		}
		return false
	})
	return r
}

var document = sync.OnceValue(func() app.Value { return app.Window().Get("document") })

// listen hands each event of a kind, with the nearest node that has handlers, to a function that says whether to draw.
func (r *Root) listen(kind string, handle func(event app.Value, n *Node) bool) {
	document().Call("addEventListener", kind, app.FuncOf(func(_ app.Value, args []app.Value) any {
		target := args[0].Get("target")
		if r.drawing || !target.Get("closest").Truthy() {
			return nil
		}
		var n *Node
		if el := target.Call("closest", "[data-h]"); el.Truthy() {
			id, _ := strconv.Atoi(attribute(el, "data-h"))
			n = r.tree.find(uint32(id))
		}
		if handle(args[0], n) {
			r.Touched()
			r.Draw()
		}
		return nil
	}))
}

func (r *Root) click(event app.Value, n *Node) bool {
	if n != nil && n.on.tap != nil {
		n.on.tap()
		return true
	}
	link := event.Get("target").Call("closest", `a[href^="#/"]`)
	if !link.Truthy() || event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() || event.Get("shiftKey").Truthy() {
		return false
	}
	event.Call("preventDefault")
	r.Follow(attribute(link, "href"))
	return true
}

func (r *Root) input(event app.Value, n *Node) bool {
	if n == nil || !n.isField() {
		return false
	}
	n.on.input(norm.NFC.String(event.Get("target").Get("value").String()))
	if n.tag == "select" {
		// A choice that the model refuses leaves the node unchanged, so write it back regardless.
		r.Touched()
		r.Draw()
		if now := r.tree.find(n.id); now != nil {
			write(now)
		}
		return false
	}
	r.typing = n.id
	return true
}

func (r *Root) submit(event app.Value, n *Node) bool {
	event.Call("preventDefault")
	if n == nil || n.on.submit == nil {
		return false
	}
	n.on.submit()
	return true
}

// write shows a field's value. What is being typed is left alone until the field loses the focus.
func write(n *Node) {
	if el := query(`[data-h="` + strconv.Itoa(int(n.id)) + `"]`); el.Truthy() && el.Get("value").String() != n.value {
		el.Set("value", n.value)
	}
}

// Draw brings the page up to date with the view, unless the view gives nil.
func (r *Root) Draw() {
	if r.drawing {
		return
	}
	next := r.view()
	if next == nil {
		return
	}
	r.drawing = true
	next = r.differ.share(r.tree, next)
	settle := r.dialogs.turn(r.tree, next, document().Get("activeElement"))
	r.tree = next
	if err := r.engine.Load(&part{Node: r.tree}); err != nil {
		panic(err)
	}
	for _, n := range r.differ.stale {
		if n.id != r.typing {
			write(n)
		}
	}
	r.differ.stale, r.typing = r.differ.stale[:0], 0
	settle()
	r.Drawn()
	r.drawing = false
}
