// Package kept holds what a file said that this version does not understand,
// and the helpers that change a value's maps and lists without touching the original.
package kept

import (
	"encoding/json"
	"maps"
	"slices"
)

// Fields are the unknown members of a JSON object. They ride along with the
// value they were found in, and are written back with it.
type Fields map[string]json.RawMessage

// Set returns a copy of m in which key has the given value.
func Set[M ~map[K]V, K comparable, V any](m M, key K, value V) M {
	out := make(M, len(m)+1)
	maps.Copy(out, m)
	out[key] = value
	return out
}

// Unset returns a copy of m without key, or nil if that leaves nothing.
func Unset[M ~map[K]V, K comparable, V any](m M, key K) M {
	out := maps.Clone(m)
	delete(out, key)
	if len(out) == 0 {
		return nil
	}
	return out
}

// Count returns a copy of m in which key has the value n; a zero is left out.
func Count[M ~map[K]int, K comparable](m M, key K, n int) M {
	if n == 0 {
		return Unset(m, key)
	}
	return Set(m, key, n)
}

// Append returns a copy of list with items at its end.
func Append[S ~[]T, T any](list S, items ...T) S { return append(slices.Clip(list), items...) }

// Remove returns a copy of list without its element i, or nil if that leaves nothing.
func Remove[S ~[]T, T any](list S, i int) S {
	if len(list) == 1 {
		return nil
	}
	return slices.Concat(list[:i], list[i+1:])
}

// Replace returns a copy of list whose element i is item.
func Replace[S ~[]T, T any](list S, i int, item T) S {
	out := slices.Clone(list)
	out[i] = item
	return out
}

// Flip returns a copy of list without item, or with it at the end if it was not there.
func Flip[S ~[]T, T comparable](list S, item T) S {
	if i := slices.Index(list, item); i >= 0 {
		return Remove(list, i)
	}
	return Append(list, item)
}
