package view

import (
	"slices"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/store"
	"aube/app/ui"
	"aube/rules/journal"
	"aube/rules/words"
	"aube/schema"
)

const (
	// entriesShown is how many entries are drawn at a time.
	entriesShown = 25
	// searchReach is how many times further back a filtered journal reads between two draws.
	searchReach = 8
)

// Journal is a character's journal, in any game. Only as much of it is read as is shown.
type Journal struct {
	Desk   *desk.Desk
	Hero   *desk.Hero
	Topics []journal.Topic
	// Write adds a note, and reports whether it could.
	Write func(text string) bool

	topic        journal.TopicID
	search, note string
	shown        int
	// pages holds those already read. A page never changes.
	pages   map[store.Blob]store.Journal
	reading bool
	failed  error
	// sifted keeps, for each page, the entries that pass the filter named by sieve.
	sifted map[store.Blob][]*journal.Entry
	sieve  string
}

func (j *Journal) entry(e *journal.Entry) *ui.Node {
	when := ""
	if j.Hero.Doc().Game == schema.Aube {
		when = j.Desk.L.Clock(e.At)
	}
	return Entry(j.Desk.L, e, when)
}

// Entry is one line of a journal, led by its first throw.
func Entry(l lang.Lang, e *journal.Entry, when string) *ui.Node {
	var face *ui.Node
	if t := e.Throw(); t != nil {
		face = ui.Span("face "+string(t.Outcome), lang.N(t.Final()))
	} else if r := e.Roll(); r != nil {
		face = ui.Span("face "+string(r.Outcome), lang.N(r.Total))
	}
	return ui.Row(face, ui.Words(l.Entry(e), when)).Class("entry").Name("entry")
}

// Latest is the last few entries, for the side of a wide screen.
func (j *Journal) Latest() *ui.Node {
	const few = 3
	entries, list := j.Hero.Journal().Entries, ui.Div("list")
	for i := len(entries) - 1; i >= max(len(entries)-few, 0); i-- {
		list.Add(j.entry(&entries[i]).Name("latest"))
	}
	return ui.If(j.Desk.Route.Part != "journal", ui.Group(j.Desk.L.T("Derniers événements", "Latest events"), list))
}

// sift keeps the entries that pass the filter, newest first.
func (j *Journal) sift(entries []journal.Entry) []*journal.Entry {
	query, topic := words.Search(j.search), slices.IndexFunc(j.Topics, func(t journal.Topic) bool { return t.ID == j.topic })
	var passed []*journal.Entry
	for i := range slices.Backward(entries) {
		if e := &entries[i]; (topic < 0 || e.About(&j.Topics[topic])) && (len(query) == 0 || query.Matches(j.Desk.L.Entry(e))) {
			passed = append(passed, e)
		}
	}
	return passed
}

// matching gives the entries to show, and starts reading further back if they are too few.
func (j *Journal) matching() (found []*journal.Entry, more bool) {
	if sieve := string(j.Desk.L) + "/" + string(j.topic) + "/" + j.search; sieve != j.sieve {
		j.sieve, j.sifted, j.shown = sieve, map[store.Blob][]*journal.Entry{}, entriesShown
	}
	found = j.sift(j.Hero.Journal().Entries)
	for at := j.Hero.Journal().Earlier; at != "" && len(found) <= j.shown; {
		page, read := j.pages[at]
		if !read {
			j.readFrom(at)
			break
		}
		if _, done := j.sifted[at]; !done {
			j.sifted[at] = j.sift(page.Entries)
		}
		found, at = append(found, j.sifted[at]...), page.Earlier
	}
	return found[:min(len(found), j.shown)], len(found) > j.shown
}

func (j *Journal) readFrom(at store.Blob) {
	frozen, db := j.Hero.Freeze(), j.Desk.Store
	if j.reading || j.failed != nil {
		return
	}
	j.reading = true
	wanted := j.shown
	if j.topic != "" || j.search != "" {
		wanted *= searchReach
	}
	desk.Async(j.Desk, func() (map[store.Blob]store.Journal, error) { return db.Pages(frozen, at, wanted) }, func(pages map[store.Blob]store.Journal, err error) {
		if j.reading, j.failed = false, err; j.pages == nil {
			j.pages = map[store.Blob]store.Journal{}
		}
		for blob, page := range pages {
			j.pages[blob] = page
		}
	})
}

// View lists the entries, newest first, under the fields that add one and that narrow them.
func (j *Journal) View() *ui.Node {
	l := j.Desk.L
	topics := []ui.Item[journal.TopicID]{{Text: l.T("Tout", "All")}}
	for _, t := range j.Topics {
		topics = append(topics, ui.Item[journal.TopicID]{Value: t.ID, Text: l.Name(t.Name)})
	}
	entries, more := j.matching()
	list := ui.Div("list", ui.Each(entries, func(e **journal.Entry) *ui.Node { return j.entry(*e) })...)
	end := ""
	switch {
	case j.failed != nil:
		end = j.Desk.Explain(j.failed)
	case j.reading:
		end = l.T("Lecture des pages plus anciennes…", "Reading older pages…")
	case j.Hero.Journal().Count == 0:
		end = l.T("Jets, blessures et progrès s'écriront ici tout seuls.", "Rolls, wounds and progress will write themselves here.")
	case len(entries) == 0:
		end = l.T("Rien ne correspond.", "Nothing matches.")
	}
	return ui.Stack(
		ui.Form(func() {
			if j.Write(j.note) {
				j.note = ""
			}
		}, ui.Div("named", ui.Input(l.T("Écrire au journal", "Write in the journal"), j.note, func(typed string) { j.note = typed }).
			Control(func(n *ui.Node) { n.Attr("maxlength", "5000").Attr("required", "true") }).Name("note"), ui.Submit(l.T("Noter", "Note")).Name("write"))),
		ui.Div("named sieve", ui.Search(l.T("Chercher", "Search"), j.search, func(typed string) { j.search = typed }),
			ui.Select(l.T("Sujet", "Topic"), topics, j.topic, func(t journal.TopicID) { j.topic = t }).Name("topic")),
		ui.If(len(entries) > 0, list), ui.Blank(end),
		ui.If(more, ui.Button(l.T("Plus ancien", "Older"), func() { j.shown += entriesShown }).Name("more")))
}

// Tab is the journal as a tab of a sheet.
func (j *Journal) Tab() Tab {
	return Tab{ID: "journal", Name: j.Desk.L.T("Journal", "Journal"), Icon: ui.IconScroll, Draw: j.View}
}
