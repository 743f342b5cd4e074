package main

import (
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// terminal is an output that a file's text cannot drive: every control character but the
// line feed is spelled \uXXXX, which inside JSON still reads back as the same text.
// Each write must hold whole characters.
type terminal struct {
	to  io.Writer
	err error
}

func (t *terminal) Write(p []byte) (int, error) {
	var safe strings.Builder
	safe.Grow(len(p))
	for _, r := range string(p) {
		if r != '\n' && unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	if _, err := io.WriteString(t.to, safe.String()); err != nil {
		t.err = err
		return 0, err
	}
	return len(p), nil
}

// oneLine keeps a player's text from passing for a line of ours.
func oneLine(text string) string { return strings.ReplaceAll(text, "\n", " ") }

// table prints rows with their columns aligned.
func (c *call) table(rows [][]string) {
	const widest = 60
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], min(utf8.RuneCountInString(cell), widest))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			fmt.Fprintf(&line, "  %-*s", widths[i], oneLine(cell))
		}
		c.say(strings.TrimRight(line.String(), " "))
	}
}
