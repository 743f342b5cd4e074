// Package words compares names as people type them, blind to case, accents and punctuation, and sets sentences and numbers.
package words

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Slug makes an identifier of a name: lower case, no accents, and a hyphen
// for every run of other characters. "Monte d'un animal" gives "monte-d-un-animal".
func Slug(name string) string {
	if isSlug(name) {
		return name
	}
	var out strings.Builder
	gap := false
	for _, r := range norm.NFD.String(name) {
		switch {
		case unicode.Is(unicode.Mn, r):
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			if gap && out.Len() > 0 {
				out.WriteByte('-')
			}
			gap = false
			writeLower(&out, r)
		default:
			gap = true
		}
	}
	return out.String()
}

func writeLower(out *strings.Builder, r rune) {
	switch r = unicode.ToLower(r); r {
	case 'œ':
		out.WriteString("oe")
	case 'æ':
		out.WriteString("ae")
	case 'ς':
		out.WriteRune('σ')
	default:
		out.WriteRune(r)
	}
}

func isSlug(s string) bool {
	for i := range len(s) {
		c := s[i]
		inner := c == '-' && i > 0 && i < len(s)-1 && s[i-1] != '-'
		if (c < 'a' || c > 'z') && (c < '0' || c > '9') && !inner {
			return false
		}
	}
	return true
}

// Query is what someone typed in a search box. An empty one matches everything.
type Query []string

// Search prepares typed text for matching.
func Search(typed string) Query {
	return strings.FieldsFunc(Slug(typed), func(r rune) bool { return r == '-' })
}

// Matches reports whether every word of the query stands somewhere in the texts.
func (q Query) Matches(texts ...string) bool {
	return len(q) == 0 || q.MatchesSlug(Slug(strings.Join(texts, " ")))
}

// MatchesSlug is Matches for a text that already went through Slug.
func (q Query) MatchesSlug(slug string) bool {
	for _, word := range q {
		if !strings.Contains(slug, word) {
			return false
		}
	}
	return true
}

// Same reports whether two names are one, however they are typed.
func Same(a, b string) bool { return a == b || Slug(a) != "" && Slug(a) == Slug(b) }
