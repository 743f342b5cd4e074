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
	"aube/schema"
)

// An encounter is a card under "table/ID", and its parts under "fight/ID/". The bulky parts
// are records of their own, so that a tap among many fighters writes only those that it changed.
const (
	tablePrefix = "table/"

	partRevision = "revision"
	partHead     = "head"
	partLog      = "log"
	partReports  = "reports"
	partSheet    = "sheet/"
	partBefore   = "before/"
)

func tableKey(id schema.ID) string { return tablePrefix + url.QueryEscape(string(id)) }
func fightKey(id schema.ID) string { return "fight/" + url.QueryEscape(string(id)) + "/" }

func partOf(part string, who *combat.Fighter) string { return part + strconv.Itoa(int(who.ID)) }

// TableCard is what a list shows of an encounter.
type TableCard struct {
	ID       schema.ID `json:"-"`
	Revision string    `json:"revision"`
	Name     string    `json:"name"`
	Fighters int       `json:"fighters,omitzero"`
	Clock    int       `json:"clock,omitzero"`
	Updated  Time      `json:"updated"`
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
	// Fight is Doc's encounter, worked out. It is nil until the first Put, and after Erase.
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
		err = errors.Join(err, decode(parts[partOf(partSheet, who)], &who.Character))
		if text := parts[partOf(partBefore, who)]; text != "" {
			err = errors.Join(err, decode(text, &who.Before))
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
	return &Table{newOutbox(fightKey(id)+partRevision, revision), TableCard{ID: id, Revision: revision}, doc, doc.Encounter.Derive()}, nil
}

// Put makes the encounter this envelope around this fight.
func (t *Table) Put(doc schema.Encounter, fight *combat.Fight, now Time) {
	prefix, old := fightKey(t.Card.ID), t.Fight
	doc.ID, doc.Encounter = t.Card.ID, fight.Encounter
	// The rules never change a list or a sheet in place, so its address tells whether it is the same.
	if log := fight.Log; old == nil || len(log) != len(old.Log) || len(log) > 0 && &log[0] != &old.Log[0] {
		t.pending[prefix+partLog] = func() string { return encode(log) }
	}
	if reports := doc.Reports; old == nil || len(reports) != len(t.Doc.Reports) || len(reports) > 0 && &reports[0] != &t.Doc.Reports[0] {
		t.pending[prefix+partReports] = func() string { return encode(reports) }
	}
	if old == nil {
		old = &combat.Fight{}
	}
	t.dismiss(fight)
	for i := range fight.Fighters {
		who := &fight.Fighters[i]
		if old.Sheet(who.ID) != fight.Sheet(who.ID) {
			t.pending[prefix+partOf(partSheet, who)] = func() string { return encode(who.Character) }
		}
		if was := old.Fighter(who.ID); was == nil || was.Before != who.Before {
			write := erased
			if who.Before != nil {
				write = func() string { return encode(who.Before) }
			}
			t.pending[prefix+partOf(partBefore, who)] = write
		}
	}
	t.pending[prefix+partHead] = func() string { return encode(head(doc)) }
	card := TableCard{doc.ID, Token(), doc.Name, len(fight.Fighters), fight.Clock, now}
	t.pending[tableKey(card.ID)] = func() string { return encode(card) }
	t.Card, t.Doc, t.Fight = card, doc, fight
	t.revise(card.Revision)
}

// head is an encounter without the parts that are stored on their own.
func head(doc schema.Encounter) schema.Encounter {
	e := &doc.Encounter
	doc.Reports, e.Log, e.Fighters = nil, nil, slices.Clone(e.Fighters)
	for i := range e.Fighters {
		e.Fighters[i].Character, e.Fighters[i].Before = aube.Character{}, nil
	}
	return doc
}

// dismiss erases the records of the fighters who are not in the next fight.
func (t *Table) dismiss(next *combat.Fight) {
	for i := range t.Doc.Encounter.Fighters {
		if who := &t.Doc.Encounter.Fighters[i]; next.Fighter(who.ID) == nil {
			t.pending[fightKey(t.Card.ID)+partOf(partSheet, who)] = erased
			t.pending[fightKey(t.Card.ID)+partOf(partBefore, who)] = erased
		}
	}
}

// Erase removes the encounter. A later Put brings it back.
func (t *Table) Erase() {
	t.dismiss(&combat.Fight{})
	for _, part := range [...]string{partHead, partLog, partReports} {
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
