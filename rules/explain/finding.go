package explain

// Code names a kind of finding. Codes are stable: scripts and waivers rely on them.
type Code string

// Severity says what a finding does to the verdict.
type Severity string

// Only Illegal and Incomplete findings stand in the way of a legal character.
const (
	Illegal    Severity = "illegal"
	Incomplete Severity = "incomplete"
	Advice     Severity = "advice"
	Waived     Severity = "waived"
)

// Area is the part of a character in which a finding stands.
type Area string

// Place points at the choice at fault.
type Place struct {
	Area Area
	// Key names the choice, and stays the same when others are added or removed.
	Key string
	// Index is its position, where the area is a list.
	Index int
}

// Finding is what the rules have to say about one choice or action.
type Finding struct {
	Code     Code
	Severity Severity
	At       Place
	// Subject is what the finding is about, and Other what it clashes with or needs.
	Subject, Other   Text
	Required, Actual int
	// Section is the title of the rulebook section that holds the rule.
	Section string
	// Says is the whole sentence, where the game words it itself. Otherwise package lang does, from the rest.
	Says Text
}

// Blocks reports whether the finding keeps a character from being legal.
func (f *Finding) Blocks() bool { return f.Severity == Illegal || f.Severity == Incomplete }

// Findings is a verdict with its reasons.
type Findings []Finding

// Legal reports whether nothing blocks.
func (fs Findings) Legal() bool {
	for i := range fs {
		if fs[i].Blocks() {
			return false
		}
	}
	return true
}

// Where keeps the findings that satisfy keep.
func (fs Findings) Where(keep func(*Finding) bool) Findings {
	var out Findings
	for i := range fs {
		if keep(&fs[i]) {
			out = append(out, fs[i])
		}
	}
	return out
}

// In keeps the findings of one area.
func (fs Findings) In(area Area) Findings {
	return fs.Where(func(f *Finding) bool { return f.At.Area == area })
}

// Count says how many findings are of the same kind, severity and place as like.
func (fs Findings) Count(like *Finding) int {
	n := 0
	for i := range fs {
		if f := &fs[i]; f.Code == like.Code && f.Severity == like.Severity && f.At.Key == like.At.Key {
			n++
		}
	}
	return n
}
