// Package explain is the vocabulary of "why", shared by every game: a number
// carries its terms (Breakdown), and a refusal is a record (Finding).
package explain

import "aube/rules/kept"

// Text is one name or description in both of the product's languages.
type Text struct {
	FR      string      `json:"fr"`
	EN      string      `json:"en,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Plain is a text that reads the same in both languages, such as a player's own words.
func Plain(s string) Text { return Text{FR: s, EN: s} }

// Join puts two texts side by side, the second in brackets.
func (t Text) Join(detail Text) Text {
	return Text{FR: t.FR + " (" + detail.FR + ")", EN: t.English() + " (" + detail.English() + ")"}
}

// English falls back on the French, which is all that a table's own entries need to give.
func (t Text) English() string {
	if t.EN == "" {
		return t.FR
	}
	return t.EN
}

// Term is one named part of a sum.
type Term struct {
	Label Text
	Value int
}

// Breakdown is a number with its terms: 13 is Dextérité 10 + Escalade 3.
type Breakdown []Term

// Total adds the terms up.
func (b Breakdown) Total() int {
	total := 0
	for i := range b {
		total += b[i].Value
	}
	return total
}

// Plus returns the sum with one more term, unless that term is zero.
func (b Breakdown) Plus(label Text, value int) Breakdown {
	if value == 0 {
		return b
	}
	return append(b[:len(b):len(b)], Term{label, value})
}

// Factor is one named part of a product.
type Factor struct {
	Label Text
	Value float64
}

// Product is a number with its factors: 240 is 30 × Constitution 8.
type Product []Factor

// Total multiplies the factors.
func (p Product) Total() float64 {
	total := 1.0
	for i := range p {
		total *= p[i].Value
	}
	return total
}

// Times returns the product with one more factor, unless that factor is one.
func (p Product) Times(label Text, value float64) Product {
	if value == 1 {
		return p
	}
	return append(p[:len(p):len(p)], Factor{label, value})
}
