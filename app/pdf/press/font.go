package press

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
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
// gofpdf spends milliseconds on each Unicode font, on tables of 65,536 entries. The core
// fonts are small, so they go in whole, with one byte a character; only the wide ones pay.
type font struct {
	name string
	data []byte
	wide bool
	// Widths are in thousandths of the size: by byte for a core font, by character for a wide one.
	byByte [256]int
	byRune map[rune]int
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
			if f.data, s.err = s.load(names[face]); s.err == nil {
				s.err = f.measure()
			}
			if s.err != nil {
				s.err = fmt.Errorf("%s: %w", names[face], s.err)
			}
		}
		s.faces[cut][face] = f
	}
	return s.faces[cut][face]
}

var errFont = errors.New("not a whole TrueType font")

// measure reads the widths from the font's cmap (format 4) and hmtx tables.
func (f *font) measure() error {
	whole := true
	word := func(at int) int {
		if at+2 > len(f.data) {
			whole = false
			return 0
		}
		return int(binary.BigEndian.Uint16(f.data[at:]))
	}
	long := func(at int) int { return word(at)<<16 | word(at+2) }
	tables := map[string]int{}
	for i := 0; long(0) == 1<<16 && i < word(4); i++ {
		at := 12 + 16*i
		if long(at+8)+long(at+12) > len(f.data) || !whole {
			return errFont
		}
		tables[string(f.data[at:at+4])] = long(at + 8)
	}
	em, metrics, cmap := word(tables["head"]+18), word(tables["hhea"]+34), 0
	for i := range word(tables["cmap"] + 2) {
		if at := tables["cmap"] + long(tables["cmap"]+8+8*i); word(at) == 4 {
			cmap = at
		}
	}
	if tables["hmtx"] == 0 || em == 0 || metrics == 0 || cmap == 0 {
		return errFont
	}
	span := word(cmap + 6)
	for end := cmap + 14; end < cmap+14+span; end += 2 {
		first, delta, offsetAt := word(end+span+2), word(end+2*span+2), end+3*span+2
		for r := first; r <= word(end); r++ {
			glyph := r
			if offset := word(offsetAt); offset != 0 {
				if glyph = word(offsetAt + offset + 2*(r-first)); glyph == 0 {
					continue
				}
			}
			if glyph = (glyph + delta) & 0xFFFF; glyph == 0 {
				continue
			}
			width := (word(tables["hmtx"]+4*min(glyph, metrics-1))*1000 + em/2) / em
			if f.wide {
				f.byRune[rune(r)] = width
			} else if b := coreByte(rune(r)); b != 0 && r != '\u00a0' {
				f.byByte[b] = width
			}
		}
	}
	if !whole {
		return errFont
	}
	return nil
}

// embed hands the font to gofpdf. One packer serves every font, as making one is costly.
func (f *font) embed(pdf *gofpdf.Fpdf, packer *zlib.Writer) {
	if f.wide {
		// gofpdf writes into the bytes that it is given.
		pdf.AddUTF8FontFromBytes(f.name, "", bytes.Clone(f.data))
		return
	}
	var packed bytes.Buffer
	packer.Reset(&packed)
	// Writing to memory cannot fail.
	_, _ = packer.Write(f.data)
	_ = packer.Close()
	// Flags 32 makes viewers find glyphs by name. The other figures only serve one that ignores the file.
	def := fmt.Appendf(nil, `{"Tp":"TrueType","Name":"aube-%s","File":"%[1]s.z","OriginalSize":%d,"Diff":"%s","Desc":{"Ascent":900,`+
		`"Descent":-250,"CapHeight":660,"Flags":32,"FontBBox":{"Xmin":-200,"Ymin":-300,"Xmax":1300,"Ymax":1000},"StemV":80},"Cw":[0`,
		f.name, len(f.data), differences)
	for _, width := range f.byByte[1:] {
		def = strconv.AppendInt(append(def, ','), int64(width), 10)
	}
	pdf.AddFontFromBytes(f.name, "", append(def, "]}"...), packed.Bytes())
}
