package press

import (
	"bytes"
	"image/color"
	"image/jpeg"
	"math"
	"strconv"
)

// Banner opens a part: its name, a line about it, a warning if any, and the frieze.
func (d *Doc) Banner(name, about, warning string, width float64) Block {
	lines, style := d.fit(name, banner, width, 0.6)
	b := append(setLines(lines, style, Left, width), d.Paragraph(about, Style{Regular, 9.5, Ash}, width)...)
	b = append(b, d.Paragraph(warning, Accent, width)...)
	const top, height = 3, 13
	frieze := Strip{height: top + height}
	frieze.fill(Glaze, 0, top, width, height)
	frieze.draw(meanderShape, clay, 0.95, 3, top+2.5, width-6, height-5)
	return append(b, frieze)
}

func (d *Doc) foot(name, note string, page, pages int) []mark {
	s := Strip{height: footer}
	const y = footer + 2
	folio := d.wrap(strconv.Itoa(page)+"/"+strconv.Itoa(pages), Small, d.Width)[0]
	s.write(folio, Small, Right, 0, y, d.Width)
	// The name stands whole in the banner; here it is only a reminder.
	style := Style{Bold, Small.Size, Ash}
	names := d.wrap(name[:runeStart(name, 200)], style, d.Width/4)
	if len(names) > 1 {
		names = d.wrap(names[0].text+"…", style, d.Width)
	}
	s.write(names[0], style, Left, 0, y, 0)
	x := names[0].width + gap
	lines, style := d.fit(note, Small, d.Width-x-folio.width-gap, 0.84)
	for i, l := range lines {
		s.write(l, style, Left, x, y+float64(i)*style.leading(), 0)
	}
	return s.marks
}

// runeStart gives the first offset, from at on, where a character starts.
func runeStart(text string, at int) int {
	for i := range text {
		if i >= at {
			return i
		}
	}
	return len(text)
}

// Medal is a figure in a ring, over its name and some small print.
type Medal struct {
	Figure, Name string
	Notes        []string
}

// Medals sets medals in as few even rows as the width allows.
func (d *Doc) Medals(medals []Medal, width float64) Block {
	const narrowest, diameter, between = 56, 31, 3
	rows := math.Ceil(float64(len(medals)) / max(math.Floor(width/narrowest), 1))
	across := int(math.Ceil(float64(len(medals)) / rows))
	each := width / float64(across)
	var b Block
	for i, m := range medals {
		if i%across == 0 {
			if i > 0 {
				b[len(b)-1].height += between
			}
			b = append(b, Strip{})
		}
		// A last row that is short stands in the middle.
		missing := max(i-i%across+across-len(medals), 0)
		s, x := &b[len(b)-1], (float64(i%across)+float64(missing)/2)*each
		left := x + (each-diameter)/2
		s.draw(ringShape, Terracotta, 1.9, left, 1, diameter, diameter)
		s.draw(ringShape, Glaze, 0.4, left+2.4, 3.4, diameter-4.8, diameter-4.8)
		lines, style := d.fit(m.Figure, Style{Bold, 15, Glaze}, diameter-8, 0.3)
		s.write(lines[0], style, Centre, x, 1+style.baseline(diameter), each)
		y := diameter + 2.0
		caption := func(text string, style Style) {
			lines, fitted := d.fit(text, style, each-2, 0.75)
			for _, l := range lines {
				s.write(l, fitted, Centre, x, y+style.baseline(style.leading()), each)
				y += style.leading() - 0.6
			}
		}
		caption(m.Name, Strong)
		for _, note := range m.Notes {
			caption(note, Small)
		}
		s.height = max(s.height, y+1)
	}
	return b
}

// Square is a box to write a letter in, over its label.
type Square struct{ Letter, Label string }

// Squares sets them in a row, on as many lines as they need.
func (d *Doc) Squares(squares []Square, width float64) Block {
	const side, pitch, above = 19, 23, 4
	across := max(int(width/pitch), 1)
	var b Block
	for i, square := range squares {
		if i%across == 0 {
			b = append(b, Strip{height: above + side + Small.leading() + 2})
		}
		s, x := &b[len(b)-1], float64(i%across)*pitch
		put := func(text string, style Style, y, height float64) {
			lines, fitted := d.fit(text, style, side, 0.3)
			s.write(lines[0], fitted, Centre, x, y+fitted.baseline(height), side)
		}
		s.draw(frameShape, Glaze, 0.7, x, above, side, side)
		put(square.Letter, Style{Bold, 12, Terracotta}, above, side)
		put(square.Label, Small, above+side+1, Small.leading())
	}
	return b
}

// Track is a row of boxes to tick, between a name and some small print.
type Track struct {
	Name, Note    string
	Boxes, Ticked int
}

// TrackGroup is tracks under one band, which a group with no name goes without.
type TrackGroup struct {
	Name, Note string
	Tracks     []Track
}

const trackName, trackNote = 66, 30

// Tracks lays out groups of tracks.
func (d *Doc) Tracks(title string, groups []TrackGroup, width float64) Block {
	var body Block
	for _, g := range groups {
		var group Block
		if g.Name != "" {
			group = d.row(&Row{Band: true, Cells: []Cell{{Text: g.Name}, {Text: g.Note}}}, []Column{{Width: trackName}, {Width: width - trackName, Align: Right}}, width)
		}
		for _, t := range g.Tracks {
			group = append(group, d.track(t, width)...)
		}
		body = append(body, Together(group)...)
	}
	if len(body) == 0 {
		return nil
	}
	return under(d.Heading(title, width), body)
}

// track sets the boxes by fives, on as many lines as they need, and a little smaller when they are many.
func (d *Doc) track(t Track, width float64) Block {
	box, pitch, five := 7.8, 9.8, 52.0
	if t.Boxes > 30 {
		box, pitch, five = 6.7, 8, 42
	}
	room := width - trackName - trackNote
	perLine := 5 * max(int((room+4)/five), 1)
	b := d.row(&Row{Cells: []Cell{{t.Name, Body}, {}, {t.Note, Small}}}, []Column{{Width: trackName}, {Width: room}, {Width: trackNote, Align: Right}}, width)
	if lines := (t.Boxes + perLine - 1) / perLine; lines > len(b) {
		// The row's rule, its last mark, moves down under the last line of boxes.
		end := &b[len(b)-1]
		end.marks = end.marks[:len(end.marks)-1]
		b = append(b, make(Block, lines-len(b))...)
		for i := range b {
			b[i].height = pitch + 0.4
		}
		b[lines-1].height = d.Pitch
		b[lines-1].rule(hairline, 0.35, width)
	}
	for i := range t.Boxes {
		s, n := &b[i/perLine], i%perLine
		x, y := trackName+float64(n/5)*five+float64(n%5)*pitch, (d.Pitch-box)/2
		s.draw(frameShape, Glaze, 0.55, x, y, box, box)
		if i < t.Ticked {
			s.draw(lineShape, Terracotta, 1.3, x+1, y+1, box-2, box-2)
			s.draw(lineShape, Terracotta, 1.3, x+1, y+box-1, box-2, 2-box)
		}
	}
	return b
}

// Bar is a reserve in equal parts, with what is left of it in figures.
type Bar struct {
	Name, Left string
	Parts      []Part
}

// Part is one part of a bar. Spent, from 0 to 1, is shaded.
type Part struct {
	Label string
	Spent float64
}

// Bars lays out bars under the labels of their parts, and one for the figure that ends them.
func (d *Doc) Bars(title string, labels []string, left string, bars []Bar, width float64) Block {
	t := Table{Columns: []Column{{Width: 50}}}
	for _, label := range labels {
		t.Columns = append(t.Columns, Column{Label: label, Align: Centre})
	}
	t.Columns = append(t.Columns, Column{Label: left, Width: 30, Align: Right})
	columns := t.sized(width)
	b := d.head(title, columns, width)
	for _, bar := range bars {
		s := Strip{height: d.Pitch + 4}
		put := func(c Column, text string, style Style, x float64) {
			lines, style := d.fit(text, style, c.Width-2*padding, 0.3)
			c.write(&s, lines[0], style, x, 1.5+Body.baseline(s.height))
		}
		put(columns[0], bar.Name, Body, 0)
		x := columns[0].Width
		for i, part := range bar.Parts {
			w := columns[1+i].Width
			if part.Spent > 0 {
				s.fill(spent, x, 3, w*part.Spent, s.height-3)
			}
			s.draw(frameShape, Glaze, 0.55, x, 3, w, s.height-3)
			put(Column{Width: w}, part.Label, Style{Regular, Small.Size, Glaze}, x)
			x += w
		}
		put(columns[len(columns)-1], bar.Left, Strong, x)
		s.draw(lineShape, hairline, 0.35, x+4, s.height, width-x-4, 0)
		b = append(b, s)
	}
	return Together(b)
}

// Picture frames a JPEG as large as a box allows, and gives its width. Anything
// that a viewer could not show is nothing, since gofpdf would fail the document over it.
func (d *Doc) Picture(jpg []byte, width, height float64) (Block, float64) {
	c, err := jpeg.DecodeConfig(bytes.NewReader(jpg))
	// Within the scan, a byte FF is never followed by DA or D9: a whole file has its end after its last scan.
	whole := bytes.LastIndex(jpg, []byte{0xFF, 0xD9}) > bytes.LastIndex(jpg, []byte{0xFF, 0xDA})
	if err != nil || !whole || min(c.Width, c.Height) == 0 || c.ColorModel != color.YCbCrModel && c.ColorModel != color.GrayModel {
		return nil, 0
	}
	const mat = 2.5
	scale := min((width-2*mat)/float64(c.Width), (height-2*mat)/float64(c.Height))
	w, h := float64(c.Width)*scale, float64(c.Height)*scale
	s := Strip{height: h + 2*mat, marks: []mark{{shape: pictureShape, x: mat, y: mat, w: w, h: h, text: string(jpg)}}}
	s.draw(frameShape, Bronze, 1, 0.5, 0.5, w+2*mat-1, h+2*mat-1)
	return Block{s}, w + 2*mat
}
