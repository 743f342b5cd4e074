package desk

import (
	"net/url"
	"strings"

	"aube/app/browser"
	"aube/schema"
)

// Page names a screen in an address.
type Page string

// The pages.
const (
	Library   Page = ""
	Bin       Page = "bin"
	Start     Page = "new"
	Wizard    Page = "create"
	Sheet     Page = "play"
	Rules     Page = "rules"
	Reference Page = "reference"
	Table     Page = "table"
	Games     Page = "games"
	// Link is what schema.LinkMark leads to.
	Link Page = "link"
)

// Route is a place in the app. It lives in the address's fragment, so the site works under any path.
type Route struct {
	Page Page
	ID   schema.ID
	// Part is a step or a tab.
	Part string
}

// ParseRoute reads a fragment such as "#/create/ID/scores".
func ParseRoute(fragment string) Route {
	parts := append(strings.SplitN(strings.TrimPrefix(strings.TrimPrefix(fragment, "#"), "/"), "/", 3), "", "")
	id, _ := url.QueryUnescape(parts[1])
	return Route{Page(parts[0]), schema.ID(id), parts[2]}
}

// Fragment is the route as an address.
func (r Route) Fragment() string {
	if path := strings.TrimRight(string(r.Page)+"/"+url.QueryEscape(string(r.ID))+"/"+r.Part, "/"); path != "" {
		return "#/" + path
	}
	return "#/"
}

// At is the same page at another step or tab.
func (r Route) At(part string) Route {
	r.Part = part
	return r
}

// Go moves to a route, which the back button undoes.
func (d *Desk) Go(r Route) {
	if r != d.Route {
		browser.Push(r.Fragment())
	}
	d.Arrive(r)
}

// Swap moves to a route in place of the current one.
func (d *Desk) Swap(r Route) {
	browser.Replace(r.Fragment())
	d.Arrive(r)
}

// Arrive takes note of a new route, and opens the character that it names.
func (d *Desk) Arrive(r Route) {
	if d.Toast != nil && d.Toast.Stays {
		d.Toast = nil
	}
	d.Route, d.Dialog, d.Hero, d.OpenError = r, nil, nil, nil
	if r.Page == Wizard || r.Page == Sheet {
		d.withHero(r.ID, func(h *Hero, err error) {
			if d.Route.ID == r.ID {
				d.Hero, d.OpenError = h, err
			}
		})
	}
	d.sweep()
}
