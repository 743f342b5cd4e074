package view

import (
	"slices"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/explain"
)

// Tab is one page of a sheet.
type Tab struct {
	ID, Name string
	Icon     ui.Icon
	Draw     func() *ui.Node
}

// TabAt finds a tab, or else gives the first.
func TabAt(tabs []Tab, id string) Tab {
	return tabs[max(slices.IndexFunc(tabs, func(t Tab) bool { return t.ID == id }), 0)]
}

// Tabbed is the frame of every game's sheet: the tabs, a banner over the route's tab, and a glance where there is room.
func Tabbed(d *desk.Desk, h *desk.Hero, tabs []Tab, banner *ui.Node, glance func() *ui.Node) *ui.Node {
	l, at := d.L, TabAt(tabs, d.Route.Part)
	nav := ui.El("nav", "tabs").Label(l.T("Fiche", "Sheet"))
	for _, t := range tabs {
		link := ui.Link("tab", d.Route.At(t.ID).Fragment(), t.Name).Icon(t.Icon).Name("tab:" + t.ID)
		if t.ID == at.ID {
			link.Attr("aria-current", "page")
		}
		nav.Add(link)
	}
	var side *ui.Node
	if d.Wide {
		side = ui.El("aside", "live", glance()).Label(l.T("En bref", "In brief"))
	}
	title := ui.Say("h1", "unseen", h.Name()+" — "+at.Name).Attr("tabindex", "-1")
	return ui.Div("sheet", nav, ui.Div("work", title, banner, at.Draw().Key(at.ID)), side)
}

// Summary is the last step of creation, in every game.
const Summary explain.Area = "summary"

// Unfinished tells on a sheet that its character is not legal, and leads to why.
func Unfinished(d *desk.Desk, found explain.Findings) *ui.Node {
	if found.Legal() {
		return nil
	}
	return ui.Notice(ui.Warning, d.L.T("La création n'est pas finie, ou enfreint une règle.", "Creation is unfinished, or breaks a rule."), "",
		ui.Link("btn", desk.Route{Page: desk.Wizard, ID: d.Route.ID, Part: string(Summary)}.Fragment(), d.L.T("Voir", "See")))
}

// Step is one page of creation.
type Step struct {
	Area explain.Area
	Name string
	Draw func() *ui.Node
}

// StepAt finds the route's step, or else the first.
func StepAt(d *desk.Desk, steps []Step) int {
	return max(slices.IndexFunc(steps, func(s Step) bool { return string(s.Area) == d.Route.Part }), 0)
}

// Progress says where a step with these findings stands.
func Progress(l lang.Lang, found explain.Findings, untouched bool) (class, text string) {
	switch {
	case slices.ContainsFunc(found, func(f explain.Finding) bool { return f.Severity == explain.Illegal }):
		return "faulty", l.T("à corriger", "needs mending")
	case !found.Legal():
		return "pending", l.T("à compléter", "to complete")
	case untouched:
		return "optional", l.T("facultatif", "optional")
	}
	return "done", l.T("complet", "complete")
}

// StepList leads to every step, and says where each stands.
func StepList(d *desk.Desk, steps []Step, at int, progress func(explain.Area) (class, text string)) *ui.Node {
	list := ui.El("nav", "steps").Label(d.L.T("Étapes", "Steps"))
	for i, s := range steps {
		class, state := progress(s.Area)
		link := ui.Link("step "+class, d.Route.At(string(s.Area)).Fragment(), "").Add(ui.Span("title", s.Name), ui.Span("state", state)).Name("step:" + string(s.Area))
		if i == at {
			link.Attr("aria-current", "step")
		}
		list.Add(link)
	}
	return list
}

// Onward leads to the next step, and from the last to the sheet.
func Onward(d *desk.Desk, steps []Step, at int) *ui.Node {
	if at+1 < len(steps) {
		return ui.Link("btn primary onward", d.Route.At(string(steps[at+1].Area)).Fragment(), d.L.T("Suivant", "Next")).Icon(ui.IconNext).Name("next")
	}
	return ui.Link("btn primary", desk.Route{Page: desk.Sheet, ID: d.Route.ID}.Fragment(), d.L.T("Jouer", "Play")).Icon(ui.IconDie).Name("play")
}

// Budget is one figure of what is left, under the steps.
func Budget(name, caption, value string, left int, settled bool) *ui.Node {
	return ui.Div("budget", ui.Span("value", value), ui.Span("name", caption)).Name(name).
		ClassIf(left < 0, "over").ClassIf(settled, "settled").Flag("aria-atomic", true)
}
