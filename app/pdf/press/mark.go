package press

// Colour is one of the inks of a painted vase. All but the washes stay dark enough to
// read from a black-and-white printer.
type Colour uint8

// The inks.
const (
	Glaze Colour = iota
	Terracotta
	Bronze
	Ash
	clay
	hairline
	wash
	spent
)

var inks = [...]string{
	Glaze: ".11 .09 .08", Terracotta: ".64 .25 .11", Bronze: ".5 .38 .12", Ash: ".36 .33 .31",
	clay: ".89 .56 .35", hairline: ".74 .69 .64", wash: ".97 .93 .87", spent: ".8 .72 .65",
}

// Style is how a text is set.
type Style struct {
	Face   Face
	Size   float64
	Colour Colour
}

// The styles of a page.
var (
	Body   = Style{Regular, 8.5, Glaze}
	Strong = Style{Bold, 8.5, Glaze}
	Faint  = Style{Regular, 8.5, Ash}
	Small  = Style{Regular, 7.2, Ash}
	Accent = Style{Bold, 8.5, Terracotta}

	banner  = Style{Title, 25, Glaze}
	heading = Style{Title, 9.5, Terracotta}
	band    = Style{Bold, 7.8, Bronze}
)

func (s Style) leading() float64 { return s.Size * 1.2 }

// baseline centres a line of the style in a height.
func (s Style) baseline(height float64) float64 { return height/2 + s.Size*0.33 }

// Align places a text in its width.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

type shape uint8

const (
	textShape shape = iota
	fillShape
	frameShape
	lineShape
	ringShape
	meanderShape
	pictureShape
)

// mark is one thing on a page, placed from the corner of its strip. A line runs
// along the diagonal of its box, and a text stands on y.
type mark struct {
	shape      shape
	colour     Colour
	x, y, w, h float64
	// weight is a stroke's width, or a text's size.
	weight float64
	font   *font
	// text is a line of text, or the bytes of a JPEG.
	text string
}

func (s *Strip) draw(shape shape, c Colour, weight, x, y, w, h float64) {
	s.marks = append(s.marks, mark{shape: shape, colour: c, weight: weight, x: x, y: y, w: w, h: h})
}

func (s *Strip) fill(c Colour, x, y, w, h float64) { s.draw(fillShape, c, 0, x, y, w, h) }

// rule underlines the strip.
func (s *Strip) rule(c Colour, weight, width float64) {
	s.draw(lineShape, c, weight, 0, s.height-weight/2, width, 0)
}

func (s *Strip) write(l line, style Style, align Align, x, y, width float64) {
	if l.text != "" {
		x += (width - l.width) * float64(align) / 2
		s.marks = append(s.marks, mark{colour: style.Colour, weight: style.Size, x: x, y: y, font: l.font, text: l.text})
	}
}
