// Package dice throws dice from a source that the caller gives, so that the
// rules hold no hidden randomness and a real die works as well as ours.
package dice

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"
)

// Source gives uniform numbers in [0, n).
type Source interface{ IntN(n int) int }

// Seeded returns a source that always gives the same throws for the same seed.
func Seeded(seed uint64) Source { return rand.New(rand.NewPCG(seed, 0xa0be)) }

// Throw rolls one die with that many faces.
func Throw(src Source, faces int) int { return src.IntN(faces) + 1 }

// Pick draws one element of a list that is not empty.
func Pick[T any](src Source, list []T) T { return list[src.IntN(len(list))] }

// Read takes real dice as people type them, with spaces, commas, points or pluses between them.
// The 0 of a d10 and the 00 of a d100 are their highest faces.
func Read(typed string, faces int) (thrown []int, ok bool) {
	for _, word := range strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",.;+", r) }) {
		n, err := strconv.Atoi(strings.Replace(word, "−", "-", 1))
		if err != nil {
			return nil, false
		}
		if word == "0" && faces == 10 || word == "00" && faces == 100 {
			n = faces
		}
		thrown = append(thrown, n)
	}
	return thrown, true
}
