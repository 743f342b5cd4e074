package game

import (
	"math"
	"strconv"
	"strings"

	"aube/rules/explain"
	"aube/rules/words"
)

// Text is a name or a sentence in both languages.
type Text = explain.Text

// T makes a text, with {0}, {1}… replaced by args.
func T(fr, en string, args ...Text) Text {
	french, english := make([]string, len(args)), make([]string, len(args))
	for i := range args {
		french[i], english[i] = args[i].FR, args[i].English()
	}
	return Text{FR: words.Fill(fr, french...), EN: words.Fill(en, english...)}
}

// Plain is a text that reads the same in both languages, such as a player's own words.
func Plain(s string) Text { return explain.Plain(s) }

// Called is the name that a player gave something, or says that it has none.
func Called(name string) Text {
	if strings.TrimSpace(name) == "" {
		return T("Sans nom", "Unnamed")
	}
	return Plain(name)
}

// N is a whole number.
func N(n int) Text { return Plain(words.Number(n)) }

// Signed is a modifier: +2, 0, −4.
func Signed(n int) Text { return Plain(words.Signed(n)) }

// Decimal is a number with one decimal at most.
func Decimal(x float64) Text {
	// Adding zero turns the negative zero of a rounded −0.01 into a plain one.
	s := strings.Replace(strconv.FormatFloat(math.Round(x*10)/10+0, 'f', -1, 64), "-", "−", 1)
	return Text{FR: strings.Replace(s, ".", ",", 1), EN: s}
}

// Percent is a chance from 0 to 1. It is never rounded to impossible or to certain.
func Percent(p float64) Text {
	const least, noise = 0.0005, 1e-12
	switch {
	case p > 0 && p < least:
		return T("<\u00a00,1 %", "<\u00a00.1%")
	case p < 1-noise && p >= 1-least:
		return T(">\u00a099,9 %", ">\u00a099.9%")
	}
	return T("{0} %", "{0}%", Decimal(100*p))
}

// Join puts the texts that are not empty one after the other.
func Join(between string, texts ...Text) (all Text) {
	for _, t := range texts {
		if t.FR == "" {
			continue
		}
		if all.FR != "" {
			all.FR, all.EN = all.FR+between, all.EN+between
		}
		all.FR, all.EN = all.FR+t.FR, all.EN+t.English()
	}
	return all
}
