package press

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/jung-kurt/gofpdf"
)

// Face is a typeface.
type Face uint8

// The faces.
const (
	Regular Face = iota
	Bold
	Title
)

// CoreFonts are the files of the faces, in their order.
var CoreFonts = []string{"sans-regular.ttf", "sans-bold.ttf", "title.ttf"}

// wideFonts stand in for the text that a core font cannot set. The title face has no wide cut.
var wideFonts = []string{"sans-regular-wide.ttf", "sans-bold-wide.ttf", "sans-bold-wide.ttf"}

// font is one file, with its metrics.
//
// gofpdf spends milliseconds on each Unicode font, on tables of 65,536 entries. So the core
// fonts go in as simple fonts, one byte a character, which we cut down ourselves; only the wide ones pay.
type font struct {
	name string
	file trueType
	wide bool
	// Widths are in thousandths of the size: by byte for a core font, by character for a wide one.
	byByte [256]int
	byRune map[rune]int
	// glyphs gives a core font's glyph for each byte, and used the bytes that are printed.
	glyphs [256]int
	used   [256]bool
}

// beyondLatin1 are the characters of a core font that are not their own byte: Windows-1252's,
// and four more in its unused places, which differences names.
var beyondLatin1 = map[rune]byte{
	'€': 128, '…': 133, 'Œ': 140, '‘': 145, '’': 146, '“': 147, '”': 148, '•': 149, '–': 150, '—': 151, 'œ': 156, 'Ÿ': 159,
	'−': 129, '→': 141, '≤': 143, '≥': 144, '\u00a0': ' ',
}

const differences = "129 /minus 141 /arrowright 143 /lessequal /greaterequal"

// coreByte gives a character's byte in a core font, or 0.
func coreByte(r rune) byte {
	if r >= ' ' && r <= '~' || r >= '¡' && r <= 'ÿ' && r != '\u00ad' {
		return byte(r)
	}
	return beyondLatin1[r]
}

// advance gives a character's width, and whether the font has it.
func (f *font) advance(r rune) (int, bool) {
	if f.wide {
		w, ok := f.byRune[r]
		return w, ok
	}
	w := f.byByte[coreByte(r)]
	return w, w > 0
}

// fontSet loads each font when it is first needed.
type fontSet struct {
	load     func(name string) ([]byte, error)
	faces    [2][Title + 1]*font
	err      error
	replaced []string
	reported map[rune]bool
}

// get never fails: an error is kept for Bytes, and layout goes on with an empty font.
func (s *fontSet) get(face Face, wide bool) *font {
	cut, names := 0, CoreFonts
	if wide {
		cut, names, face = 1, wideFonts, min(face, Bold)
	}
	if s.faces[cut][face] == nil {
		f := &font{name: strings.TrimSuffix(names[face], ".ttf"), wide: wide, byRune: map[rune]int{}}
		if s.err == nil {
			if f.file.data, s.err = s.load(names[face]); s.err == nil {
				s.err = f.file.read(f.learn)
			}
			if s.err != nil {
				s.err = fmt.Errorf("%s: %w", names[face], s.err)
			}
		}
		s.faces[cut][face] = f
	}
	return s.faces[cut][face]
}

func (f *font) learn(r rune, glyph, width int) {
	if f.wide {
		f.byRune[r] = width
	} else if b := coreByte(r); b != 0 && r != '\u00a0' {
		f.byByte[b], f.glyphs[b] = width, glyph
	}
}

// embed hands the font to gofpdf, once all its text is known.
func (f *font) embed(pdf *gofpdf.Fpdf) {
	if f.wide {
		// gofpdf writes into the bytes that it is given.
		pdf.AddUTF8FontFromBytes(f.name, "", bytes.Clone(f.file.data))
		return
	}
	var glyphs []int
	for b, used := range f.used {
		if used {
			glyphs = append(glyphs, f.glyphs[b])
		}
	}
	// The cut is left unpacked: deflating it would cost more time than all the layout.
	cut := f.file.only(glyphs)
	// Flags 32 makes viewers find glyphs by name. The other figures only serve one that ignores the file.
	def := []byte(`{"Tp":"TrueType","Name":"AUBEAA+` + f.name + `","File":"` + f.name + `.ttf","OriginalSize":` + strconv.Itoa(len(cut)) +
		`,"Diff":"` + differences + `","Desc":{"Ascent":900,"Descent":-250,"CapHeight":660,"Flags":32,"StemV":80,` +
		`"FontBBox":{"Xmin":-200,"Ymin":-300,"Xmax":1300,"Ymax":1000}},"Cw":[0`)
	for _, width := range f.byByte[1:] {
		def = strconv.AppendInt(append(def, ','), int64(width), 10)
	}
	pdf.AddFontFromBytes(f.name, "", append(def, "]}"...), cut)
}
