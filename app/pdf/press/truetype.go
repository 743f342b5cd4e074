package press

import (
	"encoding/binary"
	"errors"
)

// trueType reads just enough of a font file to measure its characters and to drop its unused outlines.
type trueType struct {
	data []byte
	// short is set by any read past the end.
	short bool
	// These are the offsets of the tables of that name.
	cmap, glyf, head, hhea, hmtx, loca, maxp int
}

var errFont = errors.New("not a whole TrueType font")

const directory, record = 12, 16

func (t *trueType) word(at int) int {
	if at+2 > len(t.data) {
		t.short = true
		return 0
	}
	return int(binary.BigEndian.Uint16(t.data[at:]))
}

func (t *trueType) long(at int) int { return t.word(at)<<16 | t.word(at+2) }

// table gives the name, offset and length of the nth table.
func (t *trueType) table(n int) (name string, at, length int) {
	entry := directory + record*n
	if at, length = t.long(entry+8), t.long(entry+12); t.short || at+length > len(t.data) {
		t.short = true
		return "", 0, 0
	}
	return string(t.data[entry : entry+4]), at, length
}

// read tells each character of the font's Unicode map, with its glyph and its width in thousandths.
func (t *trueType) read(each func(r rune, glyph, width int)) error {
	if t.long(0) != 1<<16 {
		return errFont
	}
	places := map[string]*int{"cmap": &t.cmap, "glyf": &t.glyf, "head": &t.head, "hhea": &t.hhea, "hmtx": &t.hmtx, "loca": &t.loca, "maxp": &t.maxp}
	for n := range t.word(4) {
		if name, at, _ := t.table(n); places[name] != nil {
			*places[name] = at
		}
	}
	em, metrics, unicodeMap := t.word(t.head+18), t.word(t.hhea+34), 0
	for n := range t.word(t.cmap + 2) {
		if at := t.cmap + t.long(t.cmap+8+8*n); t.word(at) == 4 {
			unicodeMap = at
		}
	}
	if t.short || min(t.glyf, t.head, t.hhea, t.hmtx, t.loca, t.maxp, em, metrics, unicodeMap) == 0 {
		return errFont
	}
	span := t.word(unicodeMap + 6)
	for end := unicodeMap + 14; end < unicodeMap+14+span; end += 2 {
		first, delta, offsetAt := t.word(end+span+2), t.word(end+2*span+2), end+3*span+2
		for r := first; r <= t.word(end); r++ {
			glyph := r
			if offset := t.word(offsetAt); offset != 0 {
				if glyph = t.word(offsetAt + offset + 2*(r-first)); glyph == 0 {
					continue
				}
			}
			if glyph = (glyph + delta) & 0xFFFF; glyph != 0 {
				each(rune(r), glyph, (t.word(t.hmtx+4*min(glyph, metrics-1))*1000+em/2)/em)
			}
		}
	}
	if t.short {
		return errFont
	}
	return nil
}

func (t *trueType) longOffsets() bool { return t.word(t.head+50) != 0 }

// outline gives the bounds of a glyph's data in the file.
func (t *trueType) outline(glyph int) (from, to int) {
	from, to = 2*t.word(t.loca+2*glyph), 2*t.word(t.loca+2*glyph+2)
	if t.longOffsets() {
		from, to = t.long(t.loca+4*glyph), t.long(t.loca+4*glyph+4)
	}
	to = min(t.glyf+to, len(t.data))
	return min(t.glyf+from, to), to
}

// keep marks a glyph and, if it is made of others such as a letter and an accent, those too.
func (t *trueType) keep(glyph int, kept []bool) {
	const wordArguments, scaled, more, scaledXY, matrix = 1, 8, 0x20, 0x40, 0x80
	if glyph >= len(kept) || kept[glyph] {
		return
	}
	kept[glyph] = true
	at, to := t.outline(glyph)
	if at == to || t.word(at) < 0x8000 {
		return
	}
	for at += 10; ; {
		flags := t.word(at)
		t.keep(t.word(at+2), kept)
		if flags&more == 0 {
			return
		}
		at += 6 + 2*(flags&wordArguments) + 2*(flags&scaled/scaled) + 4*(flags&scaledXY/scaledXY) + 8*(flags&matrix/matrix)
	}
}

// only gives the font with every other glyph emptied. Glyphs keep their numbers, so the other tables stay as they are.
func (t *trueType) only(glyphs []int) []byte {
	kept := make([]bool, t.word(t.maxp+4))
	for _, glyph := range append(glyphs, 0) {
		t.keep(glyph, kept)
	}
	var glyf, loca []byte
	for glyph := range len(kept) + 1 {
		if t.longOffsets() {
			loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		} else {
			loca = binary.BigEndian.AppendUint16(loca, uint16(len(glyf)/2))
		}
		if glyph < len(kept) && kept[glyph] {
			from, to := t.outline(glyph)
			glyf = append(glyf, t.data[from:to]...)
		}
	}
	out := append(make([]byte, 0, len(t.data)), t.data[:directory+record*t.word(4)]...)
	adjustment := 0
	for n := range t.word(4) {
		name, at, length := t.table(n)
		content, start := t.data[at:at+length], len(out)
		switch name {
		case "glyf":
			content = glyf
		case "loca":
			content = loca
		}
		out = append(append(out, content...), make([]byte, -len(content)&3)...)
		if name == "head" && length >= 12 {
			adjustment = start + 8
			clear(out[adjustment : adjustment+4])
		}
		entry := out[directory+record*n:]
		binary.BigEndian.PutUint32(entry[4:], checksum(out[start:]))
		binary.BigEndian.PutUint32(entry[8:], uint32(start))
		binary.BigEndian.PutUint32(entry[12:], uint32(len(content)))
	}
	binary.BigEndian.PutUint32(out[adjustment:], wholeSum-checksum(out))
	return out
}

// wholeSum is what the words of a sound font file add up to.
const wholeSum = 0xB1B0AFBA

func checksum(data []byte) (sum uint32) {
	for ; len(data) >= 4; data = data[4:] {
		sum += binary.BigEndian.Uint32(data)
	}
	return sum
}
