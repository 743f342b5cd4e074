package press

import (
	"bytes"
	"encoding/gob"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jung-kurt/gofpdf"
)

// Bytes draws the document. The same content always gives the same bytes.
func (d *Doc) Bytes(title string) ([]byte, error) {
	title, _ = d.fonts.prepare(title[:runeStart(title, 200)], Bold)
	if d.fonts.err != nil {
		return nil, d.fonts.err
	}
	pdf := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "pt", Size: gofpdf.SizeType{Wd: d.paper.Width, Ht: d.paper.Height}})
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	pdf.SetTitle(title, true)
	pdf.SetCreator("Aube", false)
	var attachments []gofpdf.Attachment
	for _, f := range d.files {
		// gofpdf garbles what lies above U+FFFF.
		name := strings.Map(func(r rune) rune { return min(r, '\ufffd') }, f.name)
		attachments = append(attachments, gofpdf.Attachment{Filename: name, Content: f.data})
	}
	pdf.SetAttachments(attachments)
	d.embedFonts(pdf)
	p := pen{Doc: d, pdf: pdf, pictures: map[string]string{}}
	for _, page := range d.pages {
		p.page(page)
	}
	var out bytes.Buffer
	if err := pdf.Output(&out); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// embedFonts embeds those that the pages use, with just the glyphs that they use.
func (d *Doc) embedFonts(pdf *gofpdf.Fpdf) {
	var fonts []*font
	for _, page := range d.pages {
		for _, s := range page {
			for i := range s.marks {
				m := &s.marks[i]
				if m.font == nil {
					continue
				}
				if !slices.Contains(fonts, m.font) {
					fonts = append(fonts, m.font)
				}
				for _, r := range m.text {
					m.font.used[coreByte(r)] = true
				}
			}
		}
	}
	for _, f := range fonts {
		f.embed(pdf)
	}
}

// pen turns marks into PDF operators. It writes them itself, and only when the ink or the
// font changes, because gofpdf's drawing calls each go through fmt several times.
type pen struct {
	*Doc
	pdf      *gofpdf.Fpdf
	pictures map[string]string
	ops      []byte
	state    penState
}

type penState struct {
	fill, stroke string
	weight, size float64
	font         *font
}

func (p *pen) page(strips []placed) {
	p.pdf.AddPage()
	p.state = penState{}
	for _, s := range strips {
		for _, m := range s.marks {
			m.x, m.y = margin+(s.x+m.x)*p.zoom, p.paper.Height-margin-(s.y+m.y)*p.zoom
			m.w, m.h, m.weight = m.w*p.zoom, m.h*p.zoom, m.weight*p.zoom
			p.mark(&m)
		}
	}
	p.flush()
}

func (p *pen) flush() {
	if len(p.ops) > 0 {
		p.pdf.RawWriteBuf(bytes.NewReader(p.ops))
		p.ops = p.ops[:0]
	}
}

// op writes numbers, to the hundredth, and then their operator.
func (p *pen) op(name string, numbers ...float64) {
	for _, x := range numbers {
		n := int64(math.Round(x * 100))
		if n < 0 {
			p.ops, n = append(p.ops, '-'), -n
		}
		p.ops = append(strconv.AppendInt(p.ops, n/100, 10), '.', byte('0'+n/10%10), byte('0'+n%10), ' ')
	}
	p.ops = append(append(p.ops, name...), '\n')
}

func (p *pen) ink(current *string, c Colour, operator string) {
	if *current != inks[c] {
		*current = inks[c]
		p.ops = append(p.ops, inks[c]...)
		p.op(operator)
	}
}

// mark draws in PDF's own coordinates, where y grows upward.
func (p *pen) mark(m *mark) {
	switch m.shape {
	case pictureShape:
		p.picture(m)
	case textShape:
		p.ink(&p.state.fill, m.colour, " rg")
		p.text(m)
	case fillShape:
		p.ink(&p.state.fill, m.colour, " rg")
		p.op("re f", m.x, m.y, m.w, -m.h)
	default:
		if p.ink(&p.state.stroke, m.colour, " RG"); p.state.weight != m.weight {
			p.state.weight = m.weight
			p.op("w", m.weight)
		}
		p.outline(m)
	}
}

func (p *pen) outline(m *mark) {
	switch m.shape {
	case frameShape:
		p.op("re S", m.x, m.y, m.w, -m.h)
	case ringShape:
		r := m.w / 2
		x, y, k := m.x+r, m.y-r, r*0.5523
		p.op("m", x+r, y)
		p.op("c", x+r, y+k, x+k, y+r, x, y+r)
		p.op("c", x-k, y+r, x-r, y+k, x-r, y)
		p.op("c", x-r, y-k, x-k, y-r, x, y-r)
		p.op("c s", x+k, y-r, x+r, y-k, x+r, y)
	case meanderShape:
		p.meander(m)
	default:
		p.op("m", m.x, m.y)
		p.op("l S", m.x+m.w, m.y-m.h)
	}
}

// key is one turn of the meander, on a grid 4 high and 5 wide: a spiral in, and out again.
var key = [...][2]float64{{0, 0}, {0, 4}, {4, 4}, {4, 1}, {2, 1}, {2, 2}, {3, 2}, {3, 3}, {1, 3}, {1, 0}, {5, 0}}

// meander moves the origin from key to key, so that each is the same few bytes and packs to nothing.
func (p *pen) meander(m *mark) {
	step := m.h / 4
	keys := max(math.Round(m.w/(5*step)), 1)
	across := math.Round(100*m.w/(keys-0.2)) / 100
	p.op("q 2 J")
	p.op("cm", 1, 0, 0, 1, m.x+(m.w-across*(keys-0.2))/2, m.y-m.h)
	for n := range int(keys) {
		p.op("m", 0, 0)
		for _, corner := range key[1:] {
			if n == int(keys)-1 {
				corner[0] = min(corner[0], 4)
			}
			p.op("l", corner[0]*across/5, corner[1]*step)
		}
		p.op("S")
		p.op("cm", 1, 0, 0, 1, across, 0)
	}
	p.op("Q")
}

func (p *pen) text(m *mark) {
	if m.font != p.state.font || m.weight != p.state.size {
		p.flush()
		p.state.font, p.state.size = m.font, m.weight
		p.pdf.SetFont(m.font.name, "", m.weight)
	}
	if m.font.wide {
		p.flush()
		p.pdf.Text(m.x, p.paper.Height-m.y, m.text)
		return
	}
	p.ops = append(p.ops, "BT "...)
	p.op("Td", m.x, m.y)
	p.ops = append(p.ops, '(')
	for _, r := range m.text {
		if r == '(' || r == ')' || r == '\\' {
			p.ops = append(p.ops, '\\')
		}
		p.ops = append(p.ops, coreByte(r))
	}
	p.op(")Tj ET")
}

func (p *pen) picture(m *mark) {
	options := gofpdf.ImageOptions{ImageType: "jpg"}
	name, known := p.pictures[m.text]
	if !known {
		name = strconv.Itoa(len(p.pictures))
		info := p.pdf.RegisterImageOptionsReader(name, options, strings.NewReader(m.text))
		if info != nil && len(p.pictures) > 0 {
			p.pdf.SetError(rank(info, len(p.pictures)))
		}
		p.pictures[m.text] = name
	}
	p.flush()
	p.pdf.ImageOptions(name, m.x, p.paper.Height-m.y, m.w, m.h, false, options, 0, "")
}

// rank gives a picture its own place in the file. gofpdf sorts pictures by width alone, which
// leaves equal ones in random order, and writes the width rounded down: a fraction of a pixel
// settles the tie. The field can only be reached through the picture's gob form.
func rank(info *gofpdf.ImageInfoType, n int) error {
	encoded, err := info.GobEncode()
	if err != nil {
		return err
	}
	var (
		data, mask []byte
		object     int
		width      float64
		edited     bytes.Buffer
	)
	rest := bytes.NewReader(encoded)
	in, out := gob.NewDecoder(rest), gob.NewEncoder(&edited)
	if err := errors.Join(in.Decode(&data), in.Decode(&mask), in.Decode(&object), in.Decode(&width)); err != nil {
		return err
	}
	width += 1 - 1/float64(n+1)
	if err := errors.Join(out.Encode(data), out.Encode(mask), out.Encode(object), out.Encode(width)); err != nil {
		return err
	}
	return info.GobDecode(append(edited.Bytes(), encoded[len(encoded)-rest.Len():]...))
}
