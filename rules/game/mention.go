package game

import (
	"slices"

	"aube/rules/words"
)

// Mention is a field that names something else on the sheet, as a weapon names its skill.
type Mention struct {
	Name *string
	// Among is all that it could name, in an order that renaming does not change.
	Among []string
}

// Names lists the name of each item.
func Names[T any](list []T, name func(T) string) (all []string) {
	for _, it := range list {
		all = append(all, name(it))
	}
	return all
}

// MentionEach makes a mention of each name in a list.
func MentionEach(names, among []string) (all []Mention) {
	for i := range names {
		all = append(all, Mention{&names[i], among})
	}
	return all
}

func (m Mention) find(name string) int {
	return slices.IndexFunc(m.Among, func(other string) bool { return name != "" && words.Same(other, name) })
}

// Follow makes the mentions in next follow what is being renamed. start is the character before the first keystroke, and
// last before this one. It goes by start, since a name on its way may be empty, or the same as another.
func Follow(start, last, next Playable) {
	first, before, now := start.Mentions(), last.Mentions(), next.Mentions()
	if len(first) != len(now) || len(before) != len(now) {
		return
	}
	for i, m := range now {
		if len(m.Among) != len(first[i].Among) || slices.Equal(m.Among, before[i].Among) {
			continue
		}
		*m.Name = *first[i].Name
		if at := first[i].find(*m.Name); at >= 0 && m.Among[at] != first[i].Among[at] && words.Slug(m.Among[at]) != "" {
			*m.Name = m.Among[at]
		}
	}
}
