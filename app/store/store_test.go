package store_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"aube/app/store"
	"aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/play"
	"aube/schema"
)

func TestMain(m *testing.M) {
	aubetest.Seed()
	m.Run()
}

type reporter interface {
	Helper()
	Fatal(...any)
}

func must[T any](t reporter) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// flush writes what is waiting, and returns how many bytes that took.
func flush(o *store.Open, db store.DB) (size int, err error) {
	take, ok := o.Take()
	if !ok {
		return 0, nil
	}
	batch := take()
	for _, r := range batch.Records {
		size += len(r.Value)
	}
	err = db.Commit(batch)
	o.Done(err)
	return size, err
}

func note(n int) play.Entry {
	return play.Entry{At: int64(n), Events: []play.Event{{Kind: play.Noted, Subject: book.Text{FR: strconv.Itoa(n)}}}}
}

func played(entries int) schema.Document {
	c := aubetest.Ursule()
	c.Play = &play.State{}
	for n := range entries {
		c.Play.Journal = append(c.Play.Journal, note(n))
	}
	return schema.New("Ursule", c)
}

func write(o *store.Open, n int, now store.Time) {
	doc := o.Now.Doc
	doc.Notes = strconv.Itoa(n)
	o.Record(store.Change{Doc: doc, Entries: []play.Entry{note(n)}}, now)
}

func saved(t reporter, doc schema.Document) (store.Store, *store.Open) {
	s, o := store.Store{DB: store.Memory{}}, store.Create(doc, 1)
	must[int](t)(flush(o, s.DB))
	return s, o
}

// The model keeps every step whole, in a plain list.
func TestAnyMixOfChangesUndosFailuresAndReloadsMatchesAPlainList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first := played(rapid.IntRange(0, 450).Draw(t, "entries"))
		first.ID = "id"
		s, o := saved(t, first)
		steps, at, n := []schema.Document{first}, 0, 1000
		travel := func(offset int) func(*rapid.T) {
			return func(t *rapid.T) {
				if possible := at+offset >= 0 && at+offset < len(steps); possible != o.Reaches(offset) {
					t.Fatalf("reaches %d: %v", offset, !possible)
				} else if !possible {
					return
				}
				at += offset
				snap, ok := o.Step(at)
				if !ok {
					snap = must[store.Snapshot](t)(s.Step("id", at, o.Now))
				}
				o.MoveTo(at, snap, store.Summary{}, 2)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"change": func(t *rapid.T) {
				var entries []play.Entry
				for range rapid.IntRange(0, 25).Draw(t, "entries") {
					n++
					entries = append(entries, note(n))
				}
				doc := o.Now.Doc
				if doc.Notes = strconv.Itoa(n); rapid.Bool().Draw(t, "rules") {
					doc = doc.WithHouse(&book.House{Name: doc.Notes})
				}
				o.Record(store.Change{Doc: doc, Entries: entries}, 2)
				doc.Character = doc.Aube().WithJournal(slices.Concat(steps[at].Character.Journal(), entries))
				steps, at = append(steps[:at+1:at+1], doc), at+1
			},
			"undo": travel(-1),
			"redo": travel(1),
			"fail": func(*rapid.T) {
				if _, ok := o.Take(); ok {
					o.Done(store.ErrFull)
				}
			},
			"save": func(t *rapid.T) { must[int](t)(flush(o, s.DB)) },
			"reload": func(t *rapid.T) {
				must[int](t)(flush(o, s.DB))
				o = must[*store.Open](t)(s.Open("id"))
			},
			"": func(t *rapid.T) {
				aubetest.Equal(t, "the character", string(schema.Marshal(must[schema.Document](t)(s.Whole(o.Freeze())))), string(schema.Marshal(steps[at])))
			},
		})
	})
}

// counting is a DB that counts the bytes read from it.
type counting struct {
	store.DB
	read *int
}

func (c counting) Get(key string) (string, error) {
	value, err := c.DB.Get(key)
	*c.read += len(value)
	return value, err
}

func (counting) Scan(string) ([]store.Record, error) {
	return nil, errors.New("a scan grows with the journal")
}

func TestOpeningAndSavingDoNotGrowWithTheJournal(t *testing.T) {
	cost := func(entries int) (read, written int) {
		s, o := saved(t, played(entries))
		o = must[*store.Open](t)(store.Store{DB: counting{s.DB, &read}}.Open(o.Card.ID))
		for n := range 60 {
			write(o, n, 2)
			written += must[int](t)(flush(o, s.DB))
		}
		return read, written
	}
	shortRead, shortWritten := cost(100)
	longRead, longWritten := cost(20_000)
	// Only the digits of the counts differ.
	if longRead > shortRead*11/10 || longWritten > shortWritten*11/10 {
		t.Errorf("read %d then %d bytes, wrote %d then %d", shortRead, longRead, shortWritten, longWritten)
	}
}

func TestHistoryIsBoundedAndKeepsItsOldestVersion(t *testing.T) {
	s, o := saved(t, played(0))
	for n := range 500 {
		write(o, n, store.Time(n+1)*store.VersionGap)
		must[int](t)(flush(o, s.DB))
	}
	count := func(part string) int {
		return len(slices.DeleteFunc(slices.Collect(maps.Keys(s.DB.(store.Memory))), func(key string) bool { return !strings.Contains(key, part) }))
	}
	aubetest.Equal(t, "steps", count("/step/"), store.UndoSteps+1)
	aubetest.Equal(t, "versions", count("/version/"), store.MaxVersions)
	aubetest.Equal(t, "the oldest version's notes", must[store.Snapshot](t)(s.Version(o.Card.ID, o.Card.Versions[0], o.Now)).Doc.Notes, "")
}

func TestAStaleTabCannotWriteOrErase(t *testing.T) {
	s, ours := saved(t, played(0))
	theirs := must[*store.Open](t)(s.Open(ours.Card.ID))
	stale := ours.Card
	write(theirs, 1, 2)
	must[int](t)(flush(theirs, s.DB))
	write(ours, 2, 2)
	if _, err := flush(ours, s.DB); !errors.Is(err, store.ErrConflict) || !errors.Is(s.Erase(stale), store.ErrConflict) {
		t.Fatalf("wrote over another tab: %v", err)
	}
	aubetest.Equal(t, "the stored notes", must[*store.Open](t)(s.Open(ours.Card.ID)).Now.Doc.Notes, "1")
}

func TestErasingOneIdNeverTouchesAnotherThatStartsAlike(t *testing.T) {
	s := store.Store{DB: store.Memory{}}
	ids := []schema.ID{"a", "a/step", "a%2Fstep", "ab"}
	for _, id := range ids {
		doc := played(30)
		doc.ID = id
		must[int](t)(flush(store.Create(doc, 1), s.DB))
	}
	for i, id := range ids {
		if err := s.Erase(must[store.Card](t)(s.Card(id))); err != nil {
			t.Fatal(err)
		}
		backup, damaged := s.Backup(must[[]store.Card](t)(s.Cards()), nil)
		aubetest.Equal(t, "left after "+string(id), fmt.Sprint(len(backup.Characters), len(damaged)), fmt.Sprint(len(ids)-i-1, 0))
	}
	aubetest.Equal(t, "records left", len(s.DB.(store.Memory)), 0)
}

func TestALostPageCostsOnlyTheJournalBeforeIt(t *testing.T) {
	s, o := saved(t, played(500))
	pages := must[map[store.Blob]store.Journal](t)(s.Pages(o.Freeze(), o.Now.Journal.Earlier, 500))
	for key := range s.DB.(store.Memory) {
		for blob, page := range pages {
			if strings.HasSuffix(key, string(blob)) && page.Earlier == "" {
				s.DB.(store.Memory)[key] = "{"
			}
		}
	}
	doc, err := s.Whole(o.Freeze())
	if journal := doc.Character.Journal(); !errors.Is(err, store.ErrDamaged) || len(journal) != 300 || journal[0].At != 200 {
		t.Errorf("%d entries, %v", len(journal), err)
	}
}
