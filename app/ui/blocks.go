package ui

import (
	"strconv"
	"strings"
)

// Heading is a screen's title. It takes the focus when the screen opens.
func Heading(title, lead string) *Node {
	return El("header", "heading", Say("h1", "", title).Attr("tabindex", "-1"), P("lead", lead))
}

// Card is a titled part of a screen.
func Card(title string, kids ...*Node) *Node {
	return El("section", "card", If(title != "", Say("h2", "", title))).Add(kids...)
}

// Group is a titled list within a screen, or an empty slot if the list is empty.
func Group(title string, list *Node) *Node {
	return If(!list.Empty(), El("section", "group", If(title != "", Say("h2", "", title)), list))
}

// Stack lays blocks one under the other, and Actions lays buttons side by side.
func Stack(kids ...*Node) *Node { return Div("stack", kids...) }

// Actions lays buttons side by side.
func Actions(kids ...*Node) *Node { return Div("actions", kids...) }

// Fields lays short fields side by side where there is room.
func Fields(kids ...*Node) *Node { return Div("fields", kids...) }

// Words is a title with a line of detail under it.
func Words(title, detail string, more ...*Node) *Node {
	return El("span", "words", Span("title", title), Span("detail", detail)).Add(more...)
}

// Row is one line of a list.
func Row(kids ...*Node) *Node { return Div("row", kids...) }

// MenuItem is one action of a menu.
func MenuItem(icon Icon, title, detail string, do func()) *Node {
	return Tappable("row menu-item", do, Words(title, detail)).Icon(icon)
}

// Tone is the mood of a notice or a badge. Each has its own pictogram, so colour is never the only signal.
type Tone string

// The tones.
const (
	Neutral Tone = "neutral"
	Good    Tone = "good"
	Warning Tone = "warning"
	Bad     Tone = "bad"
)

func (t Tone) icon() Icon {
	switch t {
	case Good:
		return IconCheck
	case Bad:
		return IconAlert
	}
	return IconInfo
}

// Notice is something to know, with what can be done about it.
func Notice(tone Tone, text, detail string, actions ...*Node) *Node {
	buttons := Actions(actions...)
	return Div("notice "+string(tone), Words(text, detail), If(!buttons.Empty(), buttons)).Icon(tone.icon())
}

// Badge is a short state.
func Badge(tone Tone, text string) *Node { return Say("span", "badge "+string(tone), text) }

// Blank says that a list is empty, and what to do about it.
func Blank(text string) *Node { return P("blank", text) }

// Table lays out rows under a line of titles; it scrolls sideways rather than squeeze.
func Table(label string, titles []string, rows ...*Node) *Node {
	head := El("tr", "")
	for _, title := range titles {
		head.Add(Say("th", "", title).Attr("scope", "col"))
	}
	return Div("scroll", El("table", "", El("thead", "", head), El("tbody", "", rows...))).Attr("tabindex", "0").Attr("role", "group").Label(label)
}

// TableRow is a titled row of a Table.
func TableRow(title string, cells ...*Node) *Node {
	row := El("tr", "", Say("th", "", title).Attr("scope", "row"))
	for _, cell := range cells {
		row.Add(El("td", "", cell))
	}
	return row
}

// Picture shows an embedded image.
func Picture(class, dataURL, alt string) *Node {
	img := El("img", class).Attr("src", dataURL).Attr("alt", alt)
	if alt == "" {
		img.Attr("role", "presentation")
	}
	return img
}

func svg(class, viewBox, label string, kids ...*Node) *Node {
	n := El("svg", class, kids...).Attr("viewBox", viewBox)
	if label == "" {
		return n.Attr("aria-hidden", "true")
	}
	return n.Attr("role", "img").Label(label)
}

func path(class, d string) *Node { return El("path", class).Attr("d", d) }

func num(x float64) string { return strconv.FormatFloat(x, 'f', 2, 64) }

// Pips draws full out of size as a row of dots, or as a bar when there are too many to count.
func Pips(full, size int) *Node {
	const most = 16
	if size > most {
		return Bar(float64(full) / float64(size))
	}
	dots := func(from, to int) string {
		var d strings.Builder
		for i := from; i < to; i++ {
			d.WriteString("M" + strconv.Itoa(i*14+2) + " 7a5 5 0 1 0 10 0a5 5 0 1 0-10 0")
		}
		return d.String()
	}
	full = min(max(full, 0), size)
	return svg("pips", "0 0 "+strconv.Itoa(max(size, 10)*14)+" 14", "", path("on", dots(0, full)), path("off", dots(full, size))).Attr("preserveAspectRatio", "xMinYMid")
}

// Bar draws equal parts side by side, each filled from 0 to 1.
func Bar(fills ...float64) *Node {
	var back, front strings.Builder
	for i, fill := range fills {
		start := "M" + strconv.Itoa(i*102) + " 0h"
		back.WriteString(start + "100v10h-100z")
		width := num(100 * min(max(fill, 0), 1))
		front.WriteString(start + width + "v10h-" + width + "z")
	}
	return svg("bar", "0 0 "+strconv.Itoa(len(fills)*102-2)+" 10", "", path("off", back.String()), path("on", front.String())).Attr("preserveAspectRatio", "none")
}

// Ring draws progress from 0 to 1 around a short text. It is one element, since lists hold many.
func Ring(progress float64, text string) *Node {
	const steps = 20
	step := int(min(max(progress, 0), 1) * steps)
	if progress > 0 {
		step = max(step, 1)
	}
	return Say("span", "ring r"+strconv.Itoa(step), text)
}

// Stretch is a run of a Strip, up to and including To.
type Stretch struct {
	To    int
	Class string
}

// Strip draws the faces of a d100 as coloured runs, with a mark on the one thrown, if any.
func Strip(stretches []Stretch, thrown int) *Node {
	strip, from := svg("strip", "0 0 100 12", "").Attr("preserveAspectRatio", "none"), 0
	for _, s := range stretches {
		width := strconv.Itoa(s.To - from)
		strip.Add(path(s.Class, "M"+strconv.Itoa(from)+" 2h"+width+"v8h-"+width+"z"))
		from = s.To
	}
	return strip.Add(If(thrown > 0, path("mark", "M"+strconv.Itoa(thrown-1)+" 0h1v12h-1z")))
}

// Grid draws a square of dark and light cells with a light margin, such as a QR code.
func Grid(label string, size int, dark func(x, y int) bool) *Node {
	const margin = 4
	var d strings.Builder
	for y := range size {
		for x := 0; x < size; x++ {
			run := 0
			for x+run < size && dark(x+run, y) {
				run++
			}
			if run > 0 {
				d.WriteString("M" + strconv.Itoa(x+margin) + " " + strconv.Itoa(y+margin) + "h" + strconv.Itoa(run) + "v1h-" + strconv.Itoa(run) + "z")
				x += run
			}
		}
	}
	side := strconv.Itoa(size + 2*margin)
	return svg("qr", "0 0 "+side+" "+side, label, path("", d.String()))
}
