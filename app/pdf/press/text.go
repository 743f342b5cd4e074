package press

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// substitute stands for a character that no font has.
const substitute = '□'

const maxBlankLines = 3

// line is a line of text that its font can set.
type line struct {
	text  string
	font  *font
	width float64
}

// Replaced lists, once each, the characters that got a substitute.
func (d *Doc) Replaced() []string { return d.fonts.replaced }

func (f *font) covers(text string) bool {
	for _, r := range text {
		if _, ok := f.advance(r); !ok && r != '\n' {
			return false
		}
	}
	return true
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\f", "\n", "\v", "\n")

// prepare is the one way from any text to the page: it picks the font, and leaves nothing that the font lacks.
func (s *fontSet) prepare(text string, face Face) (string, *font) {
	core := s.get(face, false)
	if core.covers(text) {
		return text, core
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\u00a0' || r == '\u202f':
			return '\u00a0'
		case r != '\n' && unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, norm.NFC.String(lineEnds.Replace(text)))
	if core.covers(text) {
		return text, core
	}
	wide := s.get(face, true)
	return strings.Map(func(r rune) rune {
		if _, ok := wide.advance(r); ok && !unicode.IsControl(r) || r == '\n' {
			return r
		}
		if s.reported == nil {
			s.reported = map[rune]bool{}
		}
		if !s.reported[r] {
			s.reported[r], s.replaced = true, append(s.replaced, string(r))
		}
		return substitute
	}, text), wide
}

// wrap breaks a text into at least one line: after a space or a hyphen, or else wherever the width ends.
func (d *Doc) wrap(text string, style Style, width float64) []line {
	text, f := d.fonts.prepare(text, style.Face)
	var lines []line
	unit := style.Size / 1000
	emit := func(text string) {
		l := line{text: strings.TrimRight(text, " "), font: f}
		for _, r := range l.text {
			w, _ := f.advance(r)
			l.width += float64(w) * unit
		}
		lines = append(lines, l)
	}
	blanks := 0
	for paragraph := range strings.SplitSeq(text, "\n") {
		// A long run of empty lines would only print empty pages.
		if blanks++; strings.TrimLeft(paragraph, " ") != "" {
			blanks = 0
		} else if blanks > maxBlankLines {
			continue
		}
		start, pause, used, atPause := 0, 0, 0.0, 0.0
		for i, r := range paragraph {
			advance, _ := f.advance(r)
			w := float64(advance) * unit
			for used+w > width && r != ' ' && i > start {
				if pause <= start {
					pause, atPause = i, used
				}
				emit(paragraph[start:pause])
				start, used = pause, used-atPause
			}
			if used += w; r == ' ' || r == '-' {
				pause, atPause = i+utf8.RuneLen(r), used
			}
		}
		emit(paragraph[start:])
	}
	return lines
}

// fit is wrap for a label or a figure: it first tries the style a little smaller, to keep to one line.
func (d *Doc) fit(text string, style Style, width, smallest float64) ([]line, Style) {
	lines := d.wrap(text, style, width)
	for size := style.Size; len(lines) > 1 && style.Size*0.92 >= size*smallest; lines = d.wrap(text, style, width) {
		style.Size *= 0.92
	}
	return lines, style
}

// Paragraph is running text. Its line breaks are kept.
func (d *Doc) Paragraph(text string, style Style, width float64) Block {
	if text == "" {
		return nil
	}
	return setLines(d.wrap(text, style, width), style, Left, width)
}

// Note is small print under a table.
func (d *Doc) Note(text string, width float64) Block {
	if text == "" {
		return nil
	}
	return append(Space(2), d.Paragraph(text, Small, width)...)
}

func setLines(lines []line, style Style, align Align, width float64) Block {
	b := make(Block, len(lines))
	for i, l := range lines {
		b[i].height = style.leading()
		b[i].write(l, style, align, 0, style.baseline(b[i].height), width)
	}
	return b
}
