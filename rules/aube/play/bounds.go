package play

import (
	"aube/rules/aube/book"
	"aube/rules/kept"
)

// longest is the most seconds that any clock of a state counts: over 30,000 years.
const longest = 1e12

// bounded brings a state within what the rules can reach, since a file may hold
// anything and creation may have changed under it. It copies only what it changes.
func (s State) bounded() State {
	s.Clock, s.Stun = clamp(s.Clock, 0, longest), clamp(s.Stun, 0, longest)
	s.Luck, s.BadLuck = clamp(s.Luck, 0, 100), clamp(s.BadLuck, 0, 100)
	s.Sleep.Awake, s.Sleep.Slept = clamp(s.Sleep.Awake, 0, longest), clamp(s.Sleep.Slept, 0, longest)
	for side, w := range s.Wounds {
		graver := 0
		for gravity := len(book.Damages.All) - 1; gravity >= 0; gravity-- {
			kind := book.Damages.All[gravity].ID
			lost, healing := clamp(w.Lost[kind], graver, MaxLevel), clamp(w.Healing[kind], 0, longest)
			if lost != w.Lost[kind] {
				w.Lost = kept.Count(w.Lost, kind, lost)
				s.Wounds = kept.Set(s.Wounds, side, w)
			}
			if healing != w.Healing[kind] {
				w.Healing = kept.Set(w.Healing, kind, healing)
				s.Wounds = kept.Set(s.Wounds, side, w)
			}
			graver = lost
		}
	}
	return s
}

func clamp[N int | int64 | float64](n, low, high N) N { return min(max(n, low), high) }

// level bounds a score; grown is the level of a score once play has added to it.
func level(n, least int) int { return clamp(n, least, MaxLevel) }

func grown(n, by, least int) int { return level(n+clamp(by, -2*MaxLevel, 2*MaxLevel), least) }
