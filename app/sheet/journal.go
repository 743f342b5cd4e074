package sheet

import (
	"slices"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/store"
	"aube/app/ui"
	"aube/rules/aube/play"
	"aube/rules/words"
)

const (
	// entriesShown is how many entries are drawn at a time.
	entriesShown = 25
	// searchReach is how many times further back a filtered journal reads between two draws.
	searchReach = 8
)

// journal is the state of that tab. Only as much of the journal is read as is shown.
type journal struct {
	topic        play.TopicID
	search, note string
	shown        int
	// pages holds those already read. A page never changes.
	pages   map[store.Blob]store.Journal
	reading bool
	failed  error
	// sifted keeps, for each page, the entries that pass the filter named by sieve.
	sifted map[store.Blob][]*play.Entry
	sieve  string
}

func (s *Sheet) entry(e *play.Entry) *ui.Node {
	row := ui.Row(ui.Words(s.l.Entry(e), s.l.Clock(e.At))).Class("entry").Name("entry")
	if t := e.Throw(); t != nil {
		row.Lead(ui.Span("face "+string(t.Outcome), lang.N(finalDie(t))))
	}
	return row
}

// latest is the last few entries, for the side of a wide screen.
func (s *Sheet) latest() *ui.Node {
	const few = 3
	entries, list := s.h.Journal().Entries, ui.Div("list")
	for i := len(entries) - 1; i >= max(len(entries)-few, 0); i-- {
		list.Add(s.entry(&entries[i]).Name("latest"))
	}
	return ui.If(s.d.Route.Part != "journal", ui.Group(s.l.T("Derniers événements", "Latest events"), list))
}

// sift keeps the entries that pass the filter, newest first.
func (s *Sheet) sift(entries []play.Entry) []*play.Entry {
	j := &s.journal
	query, topic := words.Search(j.search), slices.IndexFunc(play.Topics, func(t play.Topic) bool { return t.ID == j.topic })
	var passed []*play.Entry
	for i := range slices.Backward(entries) {
		if e := &entries[i]; (topic < 0 || e.About(&play.Topics[topic])) && (len(query) == 0 || query.Matches(s.l.Entry(e))) {
			passed = append(passed, e)
		}
	}
	return passed
}

// matching gives the entries to show, and starts reading further back if they are too few.
func (s *Sheet) matching() (found []*play.Entry, more bool) {
	j := &s.journal
	if sieve := string(s.l) + "/" + string(j.topic) + "/" + j.search; sieve != j.sieve {
		j.sieve, j.sifted, j.shown = sieve, map[store.Blob][]*play.Entry{}, entriesShown
	}
	found = s.sift(s.h.Journal().Entries)
	for at := s.h.Journal().Earlier; at != "" && len(found) <= j.shown; {
		page, read := j.pages[at]
		if !read {
			s.readFrom(at)
			break
		}
		if _, done := j.sifted[at]; !done {
			j.sifted[at] = s.sift(page.Entries)
		}
		found, at = append(found, j.sifted[at]...), page.Earlier
	}
	return found[:min(len(found), j.shown)], len(found) > j.shown
}

func (s *Sheet) readFrom(at store.Blob) {
	j, frozen, db := &s.journal, s.h.Freeze(), s.d.Store
	if j.reading || j.failed != nil {
		return
	}
	j.reading = true
	wanted := j.shown
	if j.topic != "" || j.search != "" {
		wanted *= searchReach
	}
	desk.Async(s.d, func() (map[store.Blob]store.Journal, error) { return db.Pages(frozen, at, wanted) }, func(pages map[store.Blob]store.Journal, err error) {
		if j.reading, j.failed = false, err; j.pages == nil {
			j.pages = map[store.Blob]store.Journal{}
		}
		for blob, page := range pages {
			j.pages[blob] = page
		}
	})
}

func (s *Sheet) journalTab() *ui.Node {
	l, j := s.l, &s.journal
	topics := []ui.Item[play.TopicID]{{Text: l.T("Tout", "All")}}
	for _, t := range play.Topics {
		topics = append(topics, ui.Item[play.TopicID]{Value: t.ID, Text: l.Name(t.Name)})
	}
	entries, more := s.matching()
	list := ui.Div("list", ui.Each(entries, func(e **play.Entry) *ui.Node { return s.entry(*e) })...)
	end := ""
	switch {
	case j.failed != nil:
		end = s.d.Explain(j.failed)
	case j.reading:
		end = l.T("Lecture des pages plus anciennes…", "Reading older pages…")
	case s.h.Journal().Count == 0:
		end = l.T("Jets, blessures et progrès s'écriront ici tout seuls.", "Rolls, wounds and progress will write themselves here.")
	case len(entries) == 0:
		end = l.T("Rien ne correspond.", "Nothing matches.")
	}
	return ui.Stack(
		ui.Form(func() {
			if s.h.Act(play.Action{Do: play.DoNote, Text: j.note}) != nil {
				j.note = ""
			}
		}, ui.Div("named", required(ui.Input(l.T("Écrire au journal", "Write in the journal"), j.note, func(typed string) { j.note = typed })).
			Control(func(n *ui.Node) { n.Attr("maxlength", "5000") }).Name("note"), ui.Submit(l.T("Noter", "Note")).Name("write"))),
		ui.Div("named sieve", ui.Search(l.T("Chercher", "Search"), j.search, func(typed string) { j.search = typed }),
			ui.Select(l.T("Sujet", "Topic"), topics, j.topic, func(t play.TopicID) { j.topic = t }).Name("topic")),
		ui.If(len(entries) > 0, list), ui.Blank(end),
		ui.If(more, ui.Button(l.T("Plus ancien", "Older"), func() { j.shown += entriesShown }).Name("more")))
}
