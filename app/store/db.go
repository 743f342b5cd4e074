// Package store keeps the library: characters with their undo steps, journals and
// earlier versions, house rules and preferences.
//
// Start at Store, which reads, and Open, which is a character being changed. All of
// it is plain Go over DB, so it is tested without a browser. docs/storage.md has the layout.
package store

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// DB is a sorted map of strings that changes atomically. Its methods may block.
type DB interface {
	// Get gives "" for a key that is not there.
	Get(key string) (string, error)
	// GetMany is Get for many keys at once, which costs a browser far less.
	GetMany(keys []string) ([]Record, error)
	Scan(prefix string) ([]Record, error)
	Commit(Batch) error
}

// Record is one key with its value. Writing an empty value deletes the key.
type Record struct {
	Key, Value string
}

// Batch is written whole or not at all.
type Batch struct {
	// Guard, if it has a key, must be what the DB holds: otherwise another tab wrote first.
	Guard Record
	// Clear lists prefixes to delete before Records are written.
	Clear   []string
	Records []Record
}

// Allows reports whether the batch may be written over this value of its guard's key.
// Finding its own new value there means that an earlier attempt did go through.
func (b Batch) Allows(found string) bool {
	return found == b.Guard.Value || slices.Contains(b.Records, Record{b.Guard.Key, found})
}

// What can go wrong, beside the browser's own failures.
var (
	ErrConflict = errors.New("changed in another tab")
	ErrFull     = errors.New("storage is full")
	ErrMissing  = errors.New("no such record")
	ErrDamaged  = errors.New("damaged record")
)

// Memory is a DB that holds a raw export while it is read, and stands in for the browser in tests.
type Memory map[string]string

// Get implements DB.
func (m Memory) Get(key string) (string, error) { return m[key], nil }

// Scan implements DB.
func (m Memory) Scan(prefix string) ([]Record, error) {
	var keys []string
	for key := range m {
		if strings.HasPrefix(key, prefix) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return m.GetMany(keys)
}

// GetMany implements DB.
func (m Memory) GetMany(keys []string) ([]Record, error) {
	found := make([]Record, len(keys))
	for i, key := range keys {
		found[i] = Record{key, m[key]}
	}
	return found, nil
}

// Commit implements DB.
func (m Memory) Commit(b Batch) error {
	if b.Guard.Key != "" && !b.Allows(m[b.Guard.Key]) {
		return ErrConflict
	}
	for _, prefix := range b.Clear {
		maps.DeleteFunc(m, func(key, _ string) bool { return strings.HasPrefix(key, prefix) })
	}
	for _, r := range b.Records {
		if m[r.Key] = r.Value; r.Value == "" {
			delete(m, r.Key)
		}
	}
	return nil
}

// Token returns a string that no other call, on any device, will.
func Token() string {
	return strconv.FormatUint(rand.Uint64(), 36) + strconv.FormatUint(uint64(rand.Uint32()), 36)
}
