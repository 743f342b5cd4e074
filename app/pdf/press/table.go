package press

import "slices"

// Table is rows under a title. Its head comes back on every page that it runs on to.
type Table struct {
	Title   string
	Columns []Column
	Rows    []Row
}

// Column is one column of a table. Those with no Width share what the others leave.
type Column struct {
	Label string
	Width float64
	Align Align
}

// Row is one row; it grows with its longest cell.
type Row struct {
	Cells []Cell
	// Indent hangs the row on the one above, and Band makes it the head of those below.
	Indent, Band bool
	// About is small print across the table, under the cells.
	About string
}

// Cell is a text. The zero Style is Body.
type Cell struct {
	Text  string
	Style Style
}

// Cells makes a row of plain texts.
func Cells(texts ...string) Row {
	var r Row
	for _, text := range texts {
		r.Add(text, Body)
	}
	return r
}

// Add appends a cell.
func (r *Row) Add(text string, style Style) { r.Cells = append(r.Cells, Cell{text, style}) }

// Add appends a row.
func (t *Table) Add(r Row) { t.Rows = append(t.Rows, r) }

// Remark puts small print under the last row, if there is one.
func (t *Table) Remark(text string) {
	if len(t.Rows) > 0 {
		t.Rows[len(t.Rows)-1].About = text
	}
}

// Blank appends rows for a pencil.
func (t *Table) Blank(rows int) { t.Rows = append(t.Rows, make([]Row, max(rows, 0))...) }

const (
	padding = 2
	indent  = 9
)

func (t *Table) sized(width float64) []Column {
	columns, free, sharing := slices.Clone(t.Columns), width, 0.0
	for _, c := range columns {
		if free -= c.Width; c.Width == 0 {
			sharing++
		}
	}
	for i := range columns {
		if columns[i].Width == 0 {
			columns[i].Width = free / sharing
		}
	}
	return columns
}

// Table lays a table out. One with no rows is nothing.
func (d *Doc) Table(t *Table, width float64) Block {
	if len(t.Rows) == 0 {
		return nil
	}
	columns := t.sized(width)
	head, body := d.head(t.Title, columns, width), make(Block, 0, len(t.Rows))
	for i := range t.Rows {
		body = append(body, d.row(&t.Rows[i], columns, width)...)
	}
	return under(head, body)
}

// under puts a body under a head that follows it from page to page.
func under(head, body Block) Block {
	for i := range body {
		body[i].head = head
	}
	return slices.Concat(head, body)
}

// Heading is a title over a rule.
func (d *Doc) Heading(title string, width float64) Block { return d.head(title, nil, width) }

// head puts the labels on the title's own line where it leaves them room.
func (d *Doc) head(title string, columns []Column, width float64) Block {
	var b Block
	titles := d.wrap(title, heading, width)
	if title != "" {
		b = setLines(titles, heading, Left, width)
	}
	var labels Block
	x, clash := 0.0, false
	for _, c := range columns {
		if c.Label != "" {
			lines, style := d.fit(c.Label, Small, c.Width-1, 0.84)
			for i, l := range lines {
				if i == len(labels) {
					labels = append(labels, Strip{height: Small.leading()})
				}
				c.write(&labels[i], l, style, x, Small.baseline(Small.leading()))
			}
			clash = clash || x < titles[len(titles)-1].width
		}
		x += c.Width
	}
	if len(b) > 0 && len(labels) == 1 && !clash {
		for _, m := range labels[0].marks {
			m.y = heading.baseline(heading.leading())
			b[len(b)-1].marks = append(b[len(b)-1].marks, m)
		}
		labels = nil
	}
	if b = append(b, labels...); len(b) == 0 {
		return nil
	}
	b[len(b)-1].height += 1.5
	b[len(b)-1].rule(Glaze, 0.9, width)
	for i := range b {
		b[i].keep = true
	}
	return b
}

func (c Column) write(s *Strip, l line, style Style, x, y float64) {
	s.write(l, style, c.Align, x+padding, y, c.Width-2*padding)
}

func (d *Doc) row(r *Row, columns []Column, width float64) Block {
	b := Block{{marks: make([]mark, 0, len(r.Cells)+1)}}
	slack := (d.Pitch - Body.leading()) / 2
	x := 0.0
	for i, cell := range r.Cells {
		c, style := columns[i], cell.Style
		if r.Band {
			style = band
		} else if style.Size == 0 {
			style = Body
		}
		if i == 0 && r.Indent {
			x, c.Width = indent, c.Width-indent
		}
		if cell.Text != "" {
			// Figures shrink a little rather than break.
			smallest := 1.0
			if c.Align != Left {
				smallest = 0.75
			}
			var lines []line
			lines, style = d.fit(cell.Text, style, c.Width-2*padding, smallest)
			for n, l := range lines {
				if n == len(b) {
					b = append(b, Strip{})
				}
				c.write(&b[n], l, style, x, slack+Body.baseline(Body.leading()))
			}
		}
		x += c.Width
	}
	for i := range b {
		b[i].height = Body.leading()
	}
	if r.About != "" {
		for _, l := range d.wrap(r.About, Small, width-2*padding) {
			s := Strip{height: Small.leading()}
			s.write(l, Small, Left, padding, slack+Small.baseline(s.height), 0)
			b = append(b, s)
		}
	}
	last := &b[len(b)-1]
	last.height += 2 * slack
	last.rule(hairline, 0.35, width)
	for i := range b {
		if b[i].keep = r.Band || i < len(b)-1; r.Band {
			b[i].marks = slices.Insert(b[i].marks, 0, mark{shape: fillShape, colour: wash, y: 0.2, w: width, h: b[i].height - 0.2})
		}
	}
	return b
}

// Ruled is as many lines for a pencil as a height holds.
func (d *Doc) Ruled(height, width float64) Block {
	pitch := d.Pitch * 1.25
	b := make(Block, max(int(height/pitch), 0))
	for i := range b {
		b[i].height = pitch
		b[i].rule(hairline, 0.35, width)
	}
	return b
}
