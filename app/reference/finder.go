package reference

import (
	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/words"
)

// perPage keeps a long list quick to draw.
const perPage = 30

// Finder is a search box over a long list, of which it draws a page more at each request.
type Finder struct {
	Typed string
	extra int
}

// Box is the search box.
func (f *Finder) Box(label string) *ui.Node {
	return ui.Search(label, f.Typed, func(typed string) { *f = Finder{Typed: typed} })
}

// List draws those of n rows whose slug matches.
func (f *Finder) List(l lang.Lang, n int, slug func(int) string, draw func(int) *ui.Node) *ui.Node {
	query, list, found := words.Search(f.Typed), ui.Div("list"), 0
	for i := range n {
		if len(query) == 0 || query.MatchesSlug(slug(i)) {
			if found++; found <= perPage+f.extra {
				list.Add(draw(i))
			}
		}
	}
	if n == 0 {
		return ui.Blank(l.T("Rien pour l'instant.", "Nothing yet."))
	} else if found == 0 {
		return ui.Blank(l.T("Rien ne correspond.", "Nothing matches."))
	}
	left := found - perPage - f.extra
	return ui.Stack(list, ui.If(left > 0, ui.Button(l.T("Voir la suite ({0})", "Show more ({0})", lang.N(left)), func() { f.extra += perPage }).Name("more")))
}
