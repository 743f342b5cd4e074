// Package lang speaks French and English.
//
// A sentence is written where it is used, in both languages at once, with Lang.T;
// a test reads every such call and fails on a missing or mismatched translation.
// The records of the rules (findings, events, read errors) become sentences here.
package lang

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"aube/rules/explain"
	"aube/rules/words"
)

// Lang is a language of the product.
type Lang string

// The two languages.
const (
	FR Lang = "fr"
	EN Lang = "en"
)

// Match picks the first of a user's languages that we speak ("fr-CA", "en_GB.UTF-8"), or else English.
func Match(preferred ...string) Lang {
	for _, tag := range preferred {
		if l := Lang(strings.ToLower(tag[:min(len(tag), 2)])); l == FR || l == EN {
			return l
		}
	}
	return EN
}

// T gives a sentence in this language, through words.Fill.
func (l Lang) T(fr, en string, args ...string) string {
	switch {
	case l != FR:
		return words.Fill(en, args...)
	case len(args) > 0:
		fr = french(fr, args)
	}
	return words.Fill(fr, args...)
}

// Plural is T for a sentence that counts: {0} is n, and further args start at {1}.
func (l Lang) Plural(n int, frOne, frMany, enOne, enMany string, args ...string) string {
	if n == 1 || n == 0 && l == FR {
		frMany, enMany = frOne, enOne
	}
	return l.T(frMany, enMany, append([]string{N(n)}, args...)...)
}

// Name gives a name exactly as it was written.
func (l Lang) Name(t explain.Text) string {
	if l == FR {
		return t.FR
	}
	return t.English()
}

// About gives a description, with its typography set.
func (l Lang) About(t explain.Text) string {
	text := l.Name(t)
	return l.T(text, text)
}

// Hero gives a character's name, or says that it has none yet.
func (l Lang) Hero(name string) string {
	if strings.TrimSpace(name) == "" {
		return l.T("Sans nom", "Unnamed")
	}
	return name
}

// N writes a whole number, with a true minus sign.
func N(n int) string { return words.Number(n) }

// Signed writes a modifier: +2, 0, −4.
func Signed(n int) string { return words.Signed(n) }

// Decimal writes a number with at most two decimals.
func (l Lang) Decimal(x float64) string {
	// Adding zero turns the negative zero of a rounded −0.001 into a plain one.
	s := strings.Replace(strconv.FormatFloat(math.Round(x*100)/100+0, 'f', -1, 64), "-", "−", 1)
	if l == FR {
		return strings.Replace(s, ".", ",", 1)
	}
	return s
}

// Percent writes a chance.
func (l Lang) Percent(n int) string { return l.T("{0} %", "{0}%", N(n)) }

// Span writes a length of time with its two largest units: "16 j 16 h".
func (l Lang) Span(seconds int64) string {
	units := []struct {
		size int64
		name string
	}{{86400, l.T("j", "d")}, {3600, "h"}, {60, "min"}, {1, "s"}}
	var parts []string
	for i, u := range units {
		if n := seconds / u.size; n > 0 || i == len(units)-1 {
			parts = append(parts, N(int(n))+"\u00a0"+u.name)
			if i+1 < len(units) && seconds%u.size >= units[i+1].size {
				parts = append(parts, N(int(seconds%u.size/units[i+1].size))+"\u00a0"+units[i+1].name)
			}
			break
		}
	}
	return strings.Join(parts, " ")
}

// Hours writes a length of time given in hours.
func (l Lang) Hours(hours float64) string { return l.Span(int64(math.Round(hours * 3600))) }

// Bytes writes a size.
func (l Lang) Bytes(n int) string {
	switch {
	case n >= 1<<20:
		return l.T("{0} Mio", "{0} MiB", N(n>>20))
	case n >= 1<<10:
		return l.T("{0} Kio", "{0} KiB", N(n>>10))
	}
	return l.T("{0} octets", "{0} bytes", N(n))
}

// Sum spells a breakdown out: "Dextérité 10 + Escalade 3 − Blessé 2".
func (l Lang) Sum(b explain.Breakdown) string {
	var out strings.Builder
	for i, term := range b {
		switch {
		case term.Value < 0:
			out.WriteString(" − ")
		case i > 0:
			out.WriteString(" + ")
		}
		out.WriteString(l.Name(term.Label) + "\u00a0" + N(max(term.Value, -term.Value)))
	}
	return strings.TrimSpace(out.String())
}

// Source cites a section of the rulebook.
func (l Lang) Source(section string) string {
	if section == "" {
		return ""
	}
	return l.T("Livre de règles, « {0} »", "Rulebook, “{0}”", section)
}

// Encounter gives an encounter's name, or says that it has none.
func (l Lang) Encounter(name string) string {
	return cmp.Or(strings.TrimSpace(name), l.T("Rencontre sans nom", "Unnamed encounter"))
}

// Dots joins the parts that are not empty. A line never starts with the dot.
func Dots(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(p string) bool { return p == "" }), "\u00a0· ")
}
