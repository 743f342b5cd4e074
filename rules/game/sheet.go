package game

import (
	"cmp"
	"strings"

	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/words"
)

// Sheet is a character with everything worked out. The screen, the PDF, the command line and
// the comparison of two versions all draw this, and do no arithmetic of their own.
type Sheet struct {
	// Line says in a few words who this is: "Combattant 3 · Mul".
	Line     Text
	Findings explain.Findings
	// Scores are the few numbers that head the sheet.
	Scores []Value
	// Gauges are what play uses up. The first stands for the character's health in a fight.
	Gauges     []Gauge
	Conditions []Condition
	Sections   []Section
}

// Health adds up the first gauge and those that go deeper.
func (s *Sheet) Health() (left, full int) {
	for i, g := range s.Gauges {
		if i > 0 && !g.Deeper {
			break
		}
		left, full = left+g.Left, full+g.Full
	}
	return left, full
}

// Standing is whether a character can still take part in a fight.
type Standing string

// One who is Down still gets a turn, in which to bleed or to come round. One who is Gone does not.
const (
	Up   Standing = "up"
	Down Standing = "down"
	Gone Standing = "gone"
)

// Key names a part of a sheet for scripts and tests.
type Key string

// KeyOf makes a key of a name that a player gave.
func KeyOf(name string) Key { return Key(words.Slug(name)) }

// Value is one line of a sheet.
type Value struct {
	Key         Key
	Name, About Text
	// Shown is the value as it is written, and Number what it is, if it is one.
	Shown  Text
	Number *int
	// Terms, if any, add up to Number.
	Terms explain.Breakdown
}

// Number is a value that the player entered.
func Number(key Key, name Text, n int) Value {
	return Value{Key: key, Name: name, Shown: N(n), Number: &n}
}

// Sum is a value that carries its terms.
func Sum(key Key, name Text, terms explain.Breakdown) Value {
	v := Number(key, name, terms.Total())
	v.Terms = terms
	return v
}

// Words is a value that is no number. Keep it short, and say more with With.
func Words(key Key, name, shown Text) Value { return Value{Key: key, Name: name, Shown: shown} }

// Signed writes the number as a modifier.
func (v Value) Signed() Value {
	v.Shown = Signed(*v.Number)
	return v
}

// With adds a line of detail.
func (v Value) With(about Text) Value {
	v.About = about
	return v
}

// Terms starts a sum. Unlike Breakdown.Plus, it keeps a first term of zero.
func Terms(label Text, value int) explain.Breakdown {
	return explain.Breakdown{{Label: label, Value: value}}
}

// Gauge is something that is spent and regained.
type Gauge struct {
	Key         Key
	Name, About Text
	Left, Full  int
	// Deeper is set on one that takes the damage which the gauge before it cannot.
	Deeper bool
	// Terms, if any, add up to Full.
	Terms explain.Breakdown
	// Boxes, if any, are the gauge's levels one by one.
	Boxes []Box
}

// Level writes what is left out of the whole, and the marks of the boxes: "4/7 (ALL)".
func (g *Gauge) Level() string {
	level, marks := words.Number(g.Left)+"/"+words.Number(g.Full), ""
	for _, box := range g.Boxes {
		marks += box.Mark
	}
	if marks == "" {
		return level
	}
	return level + " (" + marks + ")"
}

// Box is one level of a gauge, and the letter that marks it, if it is lost.
type Box struct {
	Label Text
	Mark  string
}

// Condition is something that weighs on a character, or helps them.
type Condition struct {
	Key  Key
	Name Text
	Good bool
}

// Section is a titled list of values. An empty one is not drawn.
type Section struct {
	Key    Key
	Name   Text
	Values []Value
}

// Code names a kind of finding or refusal. Codes are stable: scripts rely on them.
type Code = explain.Code

// Find notes a broken rule, something left to do, or advice. area is the step of the editor
// that holds the choice, and section the title in the rulebook. The caller may add Required and Actual.
func (s *Sheet) Find(severity explain.Severity, code Code, area explain.Area, section string, says Text) *explain.Finding {
	s.Findings = append(s.Findings, explain.Finding{Code: code, Severity: severity, At: explain.Place{Area: area}, Section: section, Says: says})
	return &s.Findings[len(s.Findings)-1]
}

// Refusal is why an action cannot be done; nil when it can.
type Refusal = *explain.Finding

// Refuse makes a refusal. section is the title in the rulebook, or "".
func Refuse(code Code, section string, says Text) Refusal {
	return &explain.Finding{Code: code, Severity: explain.Illegal, Section: section, Says: says}
}

// The refusals that every game has. Malformed is an action that is badly written, rather than against the rules.
const (
	Malformed   Code = "malformed"
	BadDice     Code = "bad-dice"
	OutOfBounds Code = "out-of-bounds"
	OutOfTurn   Code = "out-of-turn"
)

// ReadDice reads the dice that a player entered for something, or says why it cannot.
func ReadDice(of Text, typed string) (dice.Expression, Refusal) {
	if e, ok := dice.Parse(typed); ok {
		return e, nil
	}
	if strings.TrimSpace(typed) == "" {
		return dice.Expression{}, Refuse(BadDice, "", T("{0} : il manque les dés, à écrire comme 2d6+1.", "{0}: the dice are missing; write them like 2d6+1.", of))
	}
	return dice.Expression{}, Refuse(BadDice, "", T("{0} : « {1} » ne se lit pas. Écrivez les dés comme 2d6+1, avec au plus {2} dés de {3} faces.",
		"{0}: “{1}” cannot be read. Write dice like 2d6+1, with at most {2} dice of {3} faces.", of, Plain(typed), N(dice.MaxCount), N(dice.MaxFaces)))
}

// First gives the first of several reasons to refuse, or nil.
func First(refusals ...Refusal) Refusal { return cmp.Or(refusals...) }
