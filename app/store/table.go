package store

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"aube/rules/aube"
	"aube/rules/aube/combat"
	"aube/rules/game"
	"aube/schema"
)

// An encounter is a card under "table/ID", and its parts under "fight/ID/". The bulky parts
// are records of their own, so that a tap among many fighters writes only those that it changed.
const (
	tablePrefix = "table/"

	partRevision = "revision"
	partHead     = "head"
	partLog      = "log"
	partStory    = "story"
	partReports  = "reports"
	partSheet    = "sheet/"
	partBefore   = "before/"
)

func tableKey(id schema.ID) string { return tablePrefix + url.QueryEscape(string(id)) }
func fightKey(id schema.ID) string { return "fight/" + url.QueryEscape(string(id)) + "/" }

func partOf[ID ~int](part string, who ID) string { return part + strconv.Itoa(int(who)) }

// TableCard is what a list shows of an encounter.
type TableCard struct {
	Of
	ID       schema.ID `json:"-"`
	Revision string    `json:"revision"`
	Name     string    `json:"name"`
	Fighters int       `json:"fighters,omitzero"`
	// Clock is the UA, or the round, of a fight under way.
	Clock   int  `json:"clock,omitzero"`
	Updated Time `json:"updated"`
}

// TableCards lists every encounter. One whose card cannot be read has only its id.
func (s Store) TableCards() ([]TableCard, error) {
	records, err := s.DB.Scan(tablePrefix)
	cards := make([]TableCard, len(records))
	for i, r := range records {
		_ = decode(r.Value, &cards[i]) // the encounter itself may still open
		id, _ := url.QueryUnescape(strings.TrimPrefix(r.Key, tablePrefix))
		cards[i].ID = schema.ID(id)
	}
	return cards, err
}

// Table is an encounter being looked at or changed, as Open is a character.
type Table struct {
	Outbox
	Card TableCard
	Doc  schema.Encounter
	// Fight is Doc's encounter, worked out; in a game played in rounds, it has nobody in it.
	// It is nil until the first Put, and after Erase.
	Fight *combat.Fight
}

// NewTable makes room for an encounter that is not stored yet.
func NewTable(id schema.ID) *Table {
	return &Table{Outbox: newOutbox(fightKey(id)+partRevision, ""), Card: TableCard{ID: id}}
}

// Encounter reads an encounter, and the revision that it is at.
func (s Store) Encounter(id schema.ID) (doc schema.Encounter, revision string, err error) {
	prefix, parts := fightKey(id), Memory{}
	records, err := s.DB.Scan(prefix)
	if err != nil || len(records) == 0 {
		return doc, "", cmp.Or(err, ErrMissing)
	}
	for _, r := range records {
		parts[strings.TrimPrefix(r.Key, prefix)] = r.Value
	}
	e := &doc.Encounter
	err = errors.Join(decode(parts[partHead], &doc), decode(parts[partLog], &e.Log), decode(parts[partReports], &doc.Reports))
	for i := range e.Fighters {
		who := &e.Fighters[i]
		err = errors.Join(err, decode(parts[partOf(partSheet, who.ID)], &who.Character))
		if text := parts[partOf(partBefore, who.ID)]; text != "" {
			err = errors.Join(err, decode(text, &who.Before))
		}
	}
	if g := schema.Other(doc.Game); g != nil && doc.Rounds != nil {
		err = errors.Join(err, decode(parts[partStory], &doc.Rounds.Log))
		for i := range doc.Rounds.Fighters {
			who := &doc.Rounds.Fighters[i]
			who.Character = g.Blank()
			err = errors.Join(err, decode(parts[partOf(partSheet, who.ID)], &who.Character))
		}
	}
	if doc.ID = id; err == nil {
		err = doc.Validate()
	}
	if err != nil {
		err = errors.Join(ErrDamaged, err)
	}
	return doc, parts[partRevision], err
}

// OpenTable reads an encounter. Nothing is written until it is changed.
func (s Store) OpenTable(id schema.ID) (*Table, error) {
	doc, revision, err := s.Encounter(id)
	if err != nil {
		return nil, err
	}
	return &Table{newOutbox(fightKey(id)+partRevision, revision), TableCard{Of: of(doc.Game), ID: id, Revision: revision}, doc, doc.Encounter.Derive()}, nil
}

// Put makes the encounter this envelope around this fight.
func (t *Table) Put(doc schema.Encounter, fight *combat.Fight, now Time) {
	prefix, old := fightKey(t.Card.ID), t.Fight
	doc.ID, doc.Encounter = t.Card.ID, fight.Encounter
	if log := fight.Log; old == nil || !same(log, old.Log) {
		t.pending[prefix+partLog] = func() string { return encode(log) }
	}
	if reports := doc.Reports; old == nil || !same(reports, t.Doc.Reports) {
		t.pending[prefix+partReports] = func() string { return encode(reports) }
	}
	if old == nil {
		old = &combat.Fight{}
	}
	t.dismiss(fight, doc.Rounds)
	for i := range fight.Fighters {
		who := &fight.Fighters[i]
		if old.Sheet(who.ID) != fight.Sheet(who.ID) {
			t.pending[prefix+partOf(partSheet, who.ID)] = func() string { return encode(who.Character) }
		}
		if was := old.Fighter(who.ID); was == nil || was.Before != who.Before {
			write := erased
			if who.Before != nil {
				write = func() string { return encode(who.Before) }
			}
			t.pending[prefix+partOf(partBefore, who.ID)] = write
		}
	}
	t.pending[prefix+partHead] = func() string { return encode(head(doc)) }
	card := TableCard{of(doc.Game), doc.ID, Token(), doc.Name, len(fight.Fighters), fight.Clock, now}
	if rounds := doc.Rounds; rounds != nil {
		t.putRounds(rounds)
		card.Fighters, card.Clock = len(rounds.Fighters), rounds.Round
	}
	t.pending[tableKey(card.ID)] = func() string { return encode(card) }
	t.Card, t.Doc, t.Fight = card, doc, fight
	t.revise(card.Revision)
}

func (t *Table) putRounds(next *game.Fight) {
	prefix, old := fightKey(t.Card.ID), t.Doc.Rounds
	if t.Fight == nil {
		old = &game.Fight{}
	}
	if t.Fight == nil || !same(next.Log, old.Log) {
		t.pending[prefix+partStory] = func() string { return encode(next.Log) }
	}
	for _, who := range next.Fighters {
		if was := old.Fighter(who.ID); was == nil || was.Character != who.Character {
			t.pending[prefix+partOf(partSheet, who.ID)] = func() string { return encode(who.Character) }
		}
	}
}

// same goes by address, since the rules never change a list or a sheet in place.
func same[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// head is an encounter without the parts that are stored on their own.
func head(doc schema.Encounter) schema.Encounter {
	e := &doc.Encounter
	doc.Reports, e.Log, e.Fighters = nil, nil, slices.Clone(e.Fighters)
	for i := range e.Fighters {
		e.Fighters[i].Character, e.Fighters[i].Before = aube.Character{}, nil
	}
	if doc.Rounds != nil {
		bare := *doc.Rounds
		doc.Rounds, bare.Log, bare.Fighters = &bare, nil, slices.Clone(bare.Fighters)
		for i := range bare.Fighters {
			bare.Fighters[i].Character = nil
		}
	}
	return doc
}

// dismiss erases the records of the fighters who are not in the next fight.
func (t *Table) dismiss(next *combat.Fight, rounds *game.Fight) {
	if t.Doc.Rounds != nil {
		for _, who := range t.Doc.Rounds.Fighters {
			if rounds.Fighter(who.ID) == nil {
				t.pending[fightKey(t.Card.ID)+partOf(partSheet, who.ID)] = erased
			}
		}
	}
	for i := range t.Doc.Encounter.Fighters {
		if who := &t.Doc.Encounter.Fighters[i]; next.Fighter(who.ID) == nil {
			t.pending[fightKey(t.Card.ID)+partOf(partSheet, who.ID)] = erased
			t.pending[fightKey(t.Card.ID)+partOf(partBefore, who.ID)] = erased
		}
	}
}

// Erase removes the encounter. A later Put brings it back.
func (t *Table) Erase() {
	t.dismiss(&combat.Fight{}, &game.Fight{})
	for _, part := range [...]string{partHead, partLog, partStory, partReports} {
		t.pending[fightKey(t.Card.ID)+part] = erased
	}
	t.pending[tableKey(t.Card.ID)], t.Fight = erased, nil
	t.revise("")
}

// EraseTable removes an encounter that cannot be opened.
func (s Store) EraseTable(id schema.ID) error {
	return s.DB.Commit(Batch{Clear: []string{fightKey(id)}, Records: []Record{{Key: tableKey(id)}}})
}

// Encounters reads the listed encounters for a backup, taking those in held as they are.
// The names of those that cannot be read come back in damaged.
func (s Store) Encounters(cards []TableCard, held []schema.Encounter) (all []schema.Encounter, damaged []string) {
	for _, card := range cards {
		if i := slices.IndexFunc(held, func(e schema.Encounter) bool { return e.ID == card.ID }); i >= 0 {
			all = append(all, held[i])
		} else if doc, _, err := s.Encounter(card.ID); err == nil {
			all = append(all, doc)
		} else {
			damaged = append(damaged, card.Name)
		}
	}
	return all, damaged
}
