// Package reference is the rules at a glance: the catalogue, the tables and our rulings, all searchable.
//
// Start at screen. It lists articles, which are drawn from the book in force and never retyped.
package reference

import (
	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/book"
	"aube/rules/words"
	"aube/schema"
)

// article is one entry of the reference.
type article struct {
	name, text, facts, section string
	// ours marks what the book does not give, and branch what hangs on the article before it.
	ours, branch bool
	// more draws what is too costly to make for an article that is not in view.
	more func() *ui.Node

	chapter *chapter
	// alias is the name in both languages, since the table plays in French.
	alias, slug string
}

type chapter struct {
	id     string
	icon   ui.Icon
	fr, en string
	write  func(*writer)
}

var chapters = [...]chapter{
	{"attributes", ui.IconUp, "Attributs", "Attributes", (*writer).attributes},
	{"skills", ui.IconDie, "Compétences", "Skills", (*writer).skills},
	{"gifts", ui.IconStar, "Dons", "Gifts", (*writer).gifts},
	{"handicaps", ui.IconAlert, "Handicaps", "Handicaps", (*writer).handicaps},
	{"races", ui.IconPerson, "Races", "Races", (*writer).races},
	{"gear", ui.IconSword, "Armes et armures", "Weapons and armour", (*writer).gear},
	{"statuses", ui.IconHeart, "Statuts", "Statuses", (*writer).statuses},
	{"damage", ui.IconBandage, "Dégâts", "Damage", (*writer).damage},
	{"metas", ui.IconClock, "Méta-actions", "Meta-actions", (*writer).metas},
	{"tables", ui.IconScroll, "Tables", "Tables", (*writer).tables},
	{"rulings", ui.IconScales, "Arbitrages et valeurs par défaut", "Rulings and defaults", (*writer).rulings},
}

type screen struct {
	d    *desk.Desk
	hero *desk.Hero

	// written holds every article, for one language and one book; shown is the chapter last drawn.
	written writer
	shown   string
	finder  Finder
}

// New opens the reference, under the rules of the character that the route names, if any.
func New(d *desk.Desk) desk.Screen {
	s := &screen{d: d}
	if card := d.Card(d.Route.ID); card != nil && card.Game() == schema.Aube {
		d.With(d.Route.ID, func(h *desk.Hero) { s.hero = h })
	}
	return s
}

func (s *screen) Title() string { return s.d.L.T("Aide de jeu", "Reference") }

func (s *screen) View() *ui.Node {
	l, route, b := s.d.L, s.d.Route, book.Standard()
	heading, lead := s.Title(), when(route.Part == "", l.T("Les règles en bref, même hors ligne.", "The rules in brief, even offline."))
	var hero, contents *ui.Node
	if h := s.hero; h != nil {
		b, hero = h.Book, ui.Link("btn quiet", desk.Home(h.Card()).Fragment(), h.Name()).Icon(ui.IconPerson).Label(l.T("Retour à {0}", "Back to {0}", h.Name())).Name("hero")
		if rules := h.Character.Rules; rules != nil {
			lead = l.T("Avec les règles maison « {0} ».", "With the house rules “{0}”.", l.Hero(rules.Name))
		}
	}
	if s.written.l != l || s.written.b != b {
		s.written = writer{l: l, b: b}
	}
	if s.shown != route.Part {
		s.shown, s.finder = route.Part, Finder{}
	}
	var open *chapter
	body := ui.Div("tools contents")
	for i := range chapters {
		c := &chapters[i]
		name := l.T(c.fr, c.en)
		if c.id == route.Part {
			open, heading, contents = c, name, Back(route.At(""), l.T("Sommaire", "Contents"))
		}
		body.Add(ui.Link("row menu-item", route.At(c.id).Fragment(), "").Icon(c.icon).Add(ui.Words(name, "")).Name("part:" + c.id))
	}
	if open != nil || s.finder.Typed != "" {
		body = s.articles(open)
	}
	return ui.Div("page narrow", ui.If(contents != nil || hero != nil, ui.Div("trail", contents, hero)), ui.Heading(heading, lead),
		s.finder.Box(l.T("Chercher dans toute l'aide", "Search the whole reference")), body)
}

// articles lists a chapter or, in a search, everything: first the articles whose name matches.
func (s *screen) articles(open *chapter) *ui.Node {
	l, all, query := s.d.L, s.written.all(), words.Search(s.finder.Typed)
	var first, rest []*article
	for i := range all {
		switch a := &all[i]; {
		case len(query) == 0 && open != nil && a.chapter != open:
		case len(query) == 0 || a.search() != "" && query.MatchesSlug(a.alias):
			first = append(first, a)
		default:
			rest = append(rest, a)
		}
	}
	list := append(first, rest...)
	return s.finder.List(l, len(list), func(i int) string { return list[i].search() }, func(i int) *ui.Node {
		a, source := list[i], l.Source(list[i].section)
		if source == "" {
			source = l.T("Règle maison", "House rule")
		}
		var more *ui.Node
		if a.more != nil {
			more = a.more()
		}
		return ui.El("article", "row article",
			ui.Div("trail", ui.Say("h2", "", a.name), ui.If(a.ours, Ours(l)), ui.If(len(query) > 0, ui.Span("stats", l.T(a.chapter.fr, a.chapter.en)))),
			ui.P("", a.text), ui.P("stats", a.facts), more, ui.P("source", source)).ClassIf(a.branch && len(query) == 0, "branch").Name("article:" + a.name)
	}).Name("articles")
}

// search gives all that a search looks through, made ready the first time.
func (a *article) search() string {
	if a.slug == "" {
		a.alias = words.Slug(a.name + " " + a.alias)
		a.slug = a.alias + "-" + words.Slug(a.text+" "+a.facts)
	}
	return a.slug
}

// Back is the link to the page above.
func Back(to desk.Route, name string) *ui.Node {
	return ui.Link("btn quiet", to.Fragment(), name).Icon(ui.IconBack).Name("back")
}

// Ours marks a value that the book does not give.
func Ours(l lang.Lang) *ui.Node { return ui.Badge(ui.Neutral, l.T("Défaut d'Aube", "Aube's default")) }
