package store

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"aube/schema"
)

// Latest gives a character as it is now: from unsaved if it is there, and otherwise from the DB.
func (s Store) Latest(id schema.ID, unsaved map[schema.ID]Frozen) (Frozen, error) {
	if frozen, ok := unsaved[id]; ok {
		return frozen, nil
	}
	o, err := s.Open(id)
	if err != nil {
		return Frozen{}, err
	}
	return o.Freeze(), nil
}

// fetched is a DB of which some records have been read ahead.
type fetched struct {
	DB
	records Memory
}

func (f fetched) Get(key string) (string, error) {
	if value, ok := f.records[key]; ok {
		return value, nil
	}
	return f.DB.Get(key)
}

// Ahead reads in one go what opening these characters will ask for. Whatever it misses, or fails to read, is read when it is asked for.
func (s Store) Ahead(cards []Card) Store {
	var keys []string
	for _, c := range cards {
		if keys = append(keys, cardKey(c.ID), stepKey(c.ID, c.Cursor)); c.Portrait != "" {
			keys = append(keys, blobKey(c.ID, c.Portrait))
		}
	}
	records, _ := s.DB.GetMany(keys)
	f := fetched{s.DB, Memory{}}
	_ = f.records.Commit(Batch{Records: records})
	return Store{f}
}

// Backup gathers the whole library. unsaved holds the characters whose latest changes
// may not be in the DB. Those that could not be read whole come back in damaged.
func (s Store) Backup(cards []Card, unsaved map[schema.ID]Frozen) (b schema.Backup, damaged []Card) {
	b = schema.NewBackup()
	const atOnce = 50
	ahead := s
	for i, card := range cards {
		if i%atOnce == 0 {
			ahead = s.Ahead(cards[i:min(i+atOnce, len(cards))])
		}
		frozen, err := ahead.Latest(card.ID, unsaved)
		if err != nil {
			damaged = append(damaged, card)
			continue
		}
		doc, err := s.Whole(frozen)
		if err != nil {
			damaged = append(damaged, card)
		}
		if card.Binned != 0 {
			b.Bin = append(b.Bin, doc)
		} else {
			b.Characters = append(b.Characters, doc)
		}
	}
	return b, damaged
}

// raw is an export of records as they are, which web/loader.js also writes when the app cannot start.
type raw struct {
	Format  int    `json:"aubeRaw"`
	Records Memory `json:"records"`
}

const rawStart = `{"aubeRaw":`

// Raw exports the records of one character untouched, however damaged.
func (s Store) Raw(id schema.ID) ([]byte, error) {
	card, err := s.DB.Get(cardKey(id))
	if err != nil {
		return nil, err
	}
	records, err := s.DB.Scan(dataKey(id))
	export := raw{schema.Format, Memory{}}
	_ = export.Records.Commit(Batch{Records: append(records, Record{cardKey(id), card})})
	return schema.Marshal(export), err
}

// Read opens anything that schema.Read does, and raw exports too.
func Read(data []byte) (schema.Backup, error) {
	if !bytes.HasPrefix(data, []byte(rawStart)) {
		return schema.Read(data)
	}
	var export raw
	if err := schema.Unmarshal(data, &export); err != nil {
		return schema.Backup{}, err
	}
	s := Store{export.Records}
	cards, _ := s.Cards()
	switch {
	case export.Format > schema.Format:
		return schema.Backup{}, &schema.Error{Cause: schema.Newer, Value: strconv.Itoa(export.Format), Limit: schema.Format}
	case len(cards) > schema.MaxList:
		return schema.Backup{}, &schema.Error{Cause: schema.TooMany, Limit: schema.MaxList}
	}
	salvaged := map[schema.ID]Frozen{}
	for _, card := range cards {
		if snap, ok := s.Salvage(card); ok {
			salvaged[card.ID] = Frozen{Snapshot: snap}
		}
	}
	b, _ := s.Backup(cards, salvaged)
	tables, _ := s.TableCards()
	b.Encounters, _ = s.Encounters(tables, nil)
	if b.Rules, _ = s.RuleSets(); len(b.Characters)+len(b.Bin)+len(b.Rules)+len(b.Encounters) == 0 {
		return b, ErrDamaged
	}
	return b, nil
}

// Salvage finds the latest step of a character that can still be read.
func (s Store) Salvage(card Card) (Snapshot, bool) {
	prefix := dataKey(card.ID) + "step/"
	records, _ := s.DB.Scan(prefix)
	var steps []int
	for _, r := range records {
		if n, err := strconv.Atoi(strings.TrimPrefix(r.Key, prefix)); err == nil && (card.Damaged || n <= card.Cursor) {
			steps = append(steps, n)
		}
	}
	slices.Sort(steps)
	for _, n := range slices.Backward(steps) {
		if snap, err := s.Step(card.ID, n, Snapshot{}); err == nil {
			return snap, true
		}
	}
	return Snapshot{}, false
}
