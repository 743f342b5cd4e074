package house

import (
	"reflect"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/reference"
	"aube/app/ui"
	"aube/rules/aube/book"
	"aube/rules/words"
	"aube/schema"
)

// editor is the screen of one set.
type editor struct {
	d  *desk.Desk
	l  lang.Lang
	id schema.ID

	// stored is the set as the library has it, rules the same made flat, and book what it makes of the rulebook.
	stored, rules book.House
	book          *book.Book
	past, future  []book.House
	// naming is set while the last edit was to the name, so that typing one is a single undo step.
	naming bool

	// listed holds the rows of the part shown.
	shown  key
	listed []row
	finder reference.Finder
}

// row is one line of a part.
type row struct {
	// id is unique within the part.
	id, name, detail, value string
	// at is the place of an entry in the set's own list, or −1.
	at int
	// changed marks what differs from the book, and ours a default that the book does not give.
	changed, ours bool
	open          func()
	slug          string
}

// sync follows the library, which another tab may have changed. It returns nil once the set is gone.
func (e *editor) sync() *schema.RuleSet {
	set := e.d.RuleSet(e.id)
	if e.l != e.d.L {
		e.l, e.listed = e.d.L, nil
	}
	if set == nil {
		return nil
	}
	// Lists that are shared compare at once, so this costs nothing until something does change.
	if e.book == nil || !reflect.DeepEqual(&set.Rules, &e.stored) && !same(&set.Rules, &e.stored) {
		e.past, e.future, e.naming = nil, nil, false
		e.adopt(set.Rules)
	}
	e.stored = set.Rules
	return set
}

func (e *editor) adopt(rules book.House) {
	e.stored, e.rules, e.book, e.listed = rules, rules.Flat(), rules.Book(), nil
}

// save replaces the set; if another tab has deleted it meanwhile, it comes back.
func (e *editor) save(rules book.House) {
	set := schema.NewRuleSet(e.id, rules)
	if old := e.d.RuleSet(e.id); old != nil {
		set.Unknown = old.Unknown
	}
	// A toast's offer is about the set as it was.
	e.d.Toast = nil
	e.d.PutRuleSet(set)
}

func (e *editor) commit(next book.House) {
	e.past, e.future, e.naming = append(e.past, e.stored), nil, false
	e.adopt(next)
	e.save(next)
}

func (e *editor) rename(name string) {
	if !e.naming {
		e.past, e.future, e.naming = append(e.past, e.stored), nil, true
	}
	e.stored.Name, e.rules.Name = name, name
	e.save(e.stored)
}

// travel takes the last step of one history, and notes the present in the other.
func (e *editor) travel(from, to *[]book.House) {
	if e.sync() == nil || len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	step := (*from)[last]
	*from, *to, e.naming = (*from)[:last], append(*to, e.stored), false
	e.adopt(step)
	e.save(step)
}

func (e *editor) undo() { e.travel(&e.past, &e.future) }

func (e *editor) Title() string {
	if set := e.d.RuleSet(e.id); set != nil {
		return nameOf(e.d.L, &set.Rules)
	}
	return title(e.d.L)
}

func (e *editor) View() *ui.Node {
	set := e.sync()
	l, route := e.l, e.d.Route
	back := reference.Back(desk.Route{Page: desk.Rules}, title(l))
	if set == nil {
		return ui.Div("page narrow", back, ui.Heading(l.T("Ces règles ne sont pas sur cet appareil", "These rules are not on this device"), ""))
	}
	var body *ui.Node
	for i := range parts {
		if string(parts[i].key) == route.Part {
			back, body = reference.Back(route.At(""), l.T("Sommaire", "Contents")), e.part(&parts[i])
		}
	}
	if body == nil {
		body = e.contents(set)
	}
	return ui.Div("page narrow", ui.Div("trail", back,
		ui.IconButton(ui.IconUndo, l.T("Annuler", "Undo"), e.undo).Unavailable(len(e.past) == 0).Name("undo"),
		ui.IconButton(ui.IconRedo, l.T("Rétablir", "Redo"), func() { e.travel(&e.future, &e.past) }).Unavailable(len(e.future) == 0).Name("redo")),
		body.Key(route.Part))
}

func (e *editor) contents(set *schema.RuleSet) *ui.Node {
	l, menu := e.l, ui.Div("tools")
	for i := range parts {
		p, n := &parts[i], changes(&e.rules, parts[i].key)
		menu.Add(ui.Link("row menu-item", e.d.Route.At(string(p.key)).Fragment(), "").Icon(p.icon).Name("part:"+string(p.key)).
			Add(ui.Words(caption(l, p.key), l.T(p.leadFR, p.leadEN)), ui.If(n > 0, ui.Badge(ui.Good, lang.N(n)))))
	}
	return ui.Stack(
		ui.Heading(l.T("Les règles de votre table", "Your table's rules"), l.T("Tout ce que vous ne touchez pas suit le livre. Un personnage les adopte à l'étape Identité.", "Whatever you leave alone follows the book. A character takes them up at the Identity step.")),
		ui.Input(caption(l, "name"), e.stored.Name, e.rename).Name("name"), menu,
		ui.Group(l.T("Les passer aux joueurs", "Hand them to the players"), offer(e.d, *set)))
}

func (e *editor) part(p *part) *ui.Node {
	l := e.l
	if e.shown != p.key {
		e.shown, e.listed, e.finder = p.key, nil, reference.Finder{}
	}
	if e.listed == nil {
		e.listed = e.rows(p.key)
	}
	list := e.finder.List(l, len(e.listed), func(i int) string {
		r := &e.listed[i]
		if r.slug == "" {
			r.slug = words.Slug(r.name + " " + r.detail)
		}
		return r.slug
	}, func(i int) *ui.Node {
		r := &e.listed[i]
		marks := ui.El("span", "badges", ui.If(r.changed, ui.Badge(ui.Good, l.T("Règle maison", "House rule"))), ui.If(r.ours && !r.changed, reference.Ours(l)))
		return ui.Tappable("row option", r.open, ui.Words(r.name, r.detail, ui.If(!marks.Empty(), marks)), ui.Span("price", r.value)).Name("row:" + r.id)
	})
	const fewest = 8
	return ui.Stack(ui.Heading(caption(l, p.key), l.T(p.leadFR, p.leadEN)),
		ui.If(p.grows, ui.Actions(ui.Primary(l.T("Ajouter", "Add"), func() { e.create(p.key) }).Icon(ui.IconPlus).Name("add"))),
		ui.If(len(e.listed) > fewest || e.finder.Typed != "", e.finder.Box(l.T("Chercher", "Search"))), list)
}
