package store

import (
	"cmp"
	"errors"
	"math"
	"net/url"
	"slices"
	"strings"

	"aube/rules/aube/book"
	"aube/rules/journal"
	"aube/schema"
)

// Store reads and writes the library. It holds no state, and its methods block as the DB's do.
type Store struct{ DB DB }

func get[T any](s Store, key string) (T, error) {
	var value T
	text, err := s.DB.Get(key)
	if err == nil {
		err = decode(text, &value)
	}
	return value, err
}

// Cards lists every character. One whose card cannot be read is listed as damaged, and harms no other.
func (s Store) Cards() ([]Card, error) {
	records, err := s.DB.Scan(cardPrefix)
	cards := make([]Card, len(records))
	for i, r := range records {
		cards[i] = readCard(r)
	}
	return cards, err
}

func readCard(r Record) Card {
	var card Card
	if decode(r.Value, &card) != nil || cardKey(card.ID) != r.Key {
		id, _ := url.QueryUnescape(strings.TrimPrefix(r.Key, cardPrefix))
		return Card{ID: schema.ID(id), Damaged: true}
	}
	return card
}

// Card reads one card.
func (s Store) Card(id schema.ID) (Card, error) {
	text, err := s.DB.Get(cardKey(id))
	if err == nil && text == "" {
		err = ErrMissing
	}
	return readCard(Record{cardKey(id), text}), err
}

// Open reads a character at its current step. Nothing is written until it is changed.
func (s Store) Open(id schema.ID) (*Open, error) {
	card, err := s.Card(id)
	if err != nil {
		return nil, err
	}
	if card.Damaged {
		return nil, ErrDamaged
	}
	now, err := s.Step(id, card.Cursor, Snapshot{})
	if err != nil {
		return nil, err
	}
	return newOpen(card, now), nil
}

// Step reads one undo step. Blobs that it shares with near are not read again.
func (s Store) Step(id schema.ID, n int, near Snapshot) (Snapshot, error) {
	return s.snapshot(id, stepKey(id, n), near)
}

// Version reads an earlier version.
func (s Store) Version(id schema.ID, at Time, near Snapshot) (Snapshot, error) {
	return s.snapshot(id, versionKey(id, at), near)
}

func (s Store) snapshot(id schema.ID, key string, near Snapshot) (Snapshot, error) {
	snap, err := get[Snapshot](s, key)
	doc := &snap.Doc
	if err == nil && snap.Rules != "" {
		rules := near.Doc.House()
		if snap.Rules != near.Rules {
			rules, err = get[*book.House](s, blobKey(id, snap.Rules))
		}
		*doc = doc.WithHouse(rules)
	}
	if errors.Is(err, ErrMissing) {
		err = ErrDamaged
	}
	if err != nil {
		return snap, err
	}
	if err := doc.Validate(); err != nil {
		return snap, errors.Join(ErrDamaged, err)
	}
	if snap.Portrait != "" {
		if doc.Portrait = near.Doc.Portrait; snap.Portrait != near.Portrait {
			doc.Portrait, err = s.Portrait(id, snap.Portrait)
		}
	}
	return snap, err
}

// Portrait reads a portrait. A damaged one reads as none: it is no reason to lose the character.
func (s Store) Portrait(id schema.ID, b Blob) (schema.Portrait, error) {
	text, err := s.DB.Get(blobKey(id, b))
	if p := schema.Portrait(text); p.Valid() {
		return p, err
	}
	return "", err
}

// Pages reads a journal's pages from one backwards, until they hold so many entries or there are no more.
func (s Store) Pages(f Frozen, from Blob, entries int) (map[Blob]Journal, error) {
	pages := map[Blob]Journal{}
	for newer := math.MaxInt; from != "" && entries > 0; {
		page, err := s.page(f, from)
		// Counts go down from page to page, which rules out a loop.
		if errors.Is(err, ErrMissing) || err == nil && (len(page.Entries) == 0 || page.Count >= newer) {
			err = ErrDamaged
		}
		if err != nil {
			return pages, err
		}
		pages[from] = page
		from, entries, newer = page.Earlier, entries-len(page.Entries), page.Count
	}
	return pages, nil
}

func (s Store) page(f Frozen, b Blob) (Journal, error) {
	if page, ok := f.pages[b]; ok {
		return page, nil
	}
	return get[Journal](s, pageKey(f.Doc.ID, b))
}

// Whole gives the document with all its journal. On an error it still gives all that could be read.
func (s Store) Whole(f Frozen) (schema.Document, error) {
	var err error
	stored := Memory{}
	if f.Journal.Earlier != "" {
		var records []Record
		records, err = s.DB.Scan(pageKey(f.Doc.ID, ""))
		_ = stored.Commit(Batch{Records: records})
	}
	read, failed := Store{stored}.Pages(f, f.Journal.Earlier, math.MaxInt)
	pages := [][]journal.Entry{f.Journal.Entries}
	for at := f.Journal.Earlier; len(pages) <= len(read); at = read[at].Earlier {
		pages = append(pages, read[at].Entries)
	}
	slices.Reverse(pages)
	doc := f.Doc
	doc.Character = doc.Character.Journaled(slices.Concat(pages...))
	return doc, cmp.Or(err, failed)
}

// Erase removes a character for good, unless another tab has changed it since this card was read.
func (s Store) Erase(c Card) error {
	b := Batch{Clear: []string{dataKey(c.ID)}, Records: []Record{{Key: cardKey(c.ID)}}}
	if !c.Damaged {
		b.Guard = Record{revisionKey(c.ID), c.Revision}
	}
	return s.DB.Commit(b)
}

// Prefs reads the preferences; if they cannot be read, the defaults do.
func (s Store) Prefs() Prefs {
	prefs, _ := get[Prefs](s, prefsKey)
	return prefs
}

// SetPrefs writes the preferences.
func (s Store) SetPrefs(p Prefs) error {
	return s.DB.Commit(Batch{Records: []Record{{prefsKey, encode(p)}}})
}

// RuleSets lists the sets of house rules. A damaged one is left out, and stays in the raw export.
func (s Store) RuleSets() ([]schema.RuleSet, error) {
	records, err := s.DB.Scan(rulesPrefix)
	var sets []schema.RuleSet
	for _, r := range records {
		var set schema.RuleSet
		if decode(r.Value, &set) == nil && set.Rules.Check() == nil {
			sets = append(sets, set)
		}
	}
	return sets, err
}

// PutRuleSet writes a set of house rules.
func (s Store) PutRuleSet(set schema.RuleSet) error {
	return s.DB.Commit(Batch{Records: []Record{{rulesKey(set.ID), encode(set)}}})
}

// DeleteRuleSet removes a set. Characters keep their own copy of it.
func (s Store) DeleteRuleSet(id schema.ID) error {
	return s.DB.Commit(Batch{Records: []Record{{Key: rulesKey(id)}}})
}
