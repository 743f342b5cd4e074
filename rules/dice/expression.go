package dice

import (
	"strconv"
	"strings"
)

// The limits of an Expression, within which its exact odds are instant.
const (
	MaxCount = 40
	MaxFaces = 100
	MaxBonus = 9999
)

// Group is so many dice of one kind.
type Group struct{ Count, Faces int }

// Expression is dice to add up, and a bonus: 2d6+1d4−1.
type Expression struct {
	Groups []Group
	Bonus  int
}

// Parse reads an expression as people write it: "2d6+1", "D8", "1d6 − 1", or just "3".
func Parse(text string) (e Expression, ok bool) {
	signs := strings.NewReplacer("D", "d", "-", "+-", "−", "+-", "–", "+-")
	count := 0
	for term := range strings.SplitSeq(strings.TrimPrefix(signs.Replace(strings.TrimSpace(text)), "+"), "+") {
		term, minus := strings.CutPrefix(term, "-")
		before, after, isDice := strings.Cut(term, "d")
		n, ok := number(before, MaxBonus)
		if isDice && strings.TrimSpace(before) == "" {
			n, ok = 1, true
		}
		faces, _ := number(after, MaxFaces)
		switch {
		case !ok, isDice && (minus || n == 0 || faces < 2 || count+n > MaxCount):
			return Expression{}, false
		case isDice:
			e.Groups, count = append(e.Groups, Group{n, faces}), count+n
		case minus:
			e.Bonus -= n
		default:
			e.Bonus += n
		}
	}
	return e, max(e.Bonus, -e.Bonus) <= MaxBonus
}

func number(text string, most int) (int, bool) {
	if n, err := strconv.Atoi(strings.TrimSpace(text)); err == nil && n <= most {
		return n, true
	}
	return 0, false
}

// Odds are those of the total.
func (e Expression) Odds() Odds {
	total := Sure(e.Bonus)
	for _, g := range e.Groups {
		total = total.Plus(Die(g.Faces).Times(g.Count))
	}
	return total
}

// Max is the highest total.
func (e Expression) Max() int {
	total := e.Bonus
	for _, g := range e.Groups {
		total += g.Count * g.Faces
	}
	return total
}

func (g Group) String() string { return strconv.Itoa(g.Count) + "d" + strconv.Itoa(g.Faces) }

func (e Expression) String() string {
	var terms []string
	for _, g := range e.Groups {
		terms = append(terms, g.String())
	}
	if e.Bonus != 0 || terms == nil {
		terms = append(terms, strconv.Itoa(e.Bonus))
	}
	return strings.NewReplacer("+-", "−", "-", "−").Replace(strings.Join(terms, "+"))
}
