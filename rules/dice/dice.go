// Package dice throws dice from a source that the caller gives, so that the
// rules hold no hidden randomness and a real die works as well as ours.
package dice

import "math/rand/v2"

// Source gives uniform numbers in [0, n).
type Source interface{ IntN(n int) int }

// Seeded returns a source that always gives the same throws for the same seed.
func Seeded(seed uint64) Source { return rand.New(rand.NewPCG(seed, 0xa0be)) }

// Throw rolls one die with that many faces.
func Throw(src Source, faces int) int { return src.IntN(faces) + 1 }

// Pick draws one element of a list that is not empty.
func Pick[T any](src Source, list []T) T { return list[src.IntN(len(list))] }
