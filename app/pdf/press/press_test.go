package press

import (
	"bytes"
	"flag"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"aube/web"
)

func TestMain(m *testing.M) {
	// A seed given on the command line is parsed later, and wins.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func load(name string) ([]byte, error) { return web.Fonts.ReadFile("fonts/" + name) }

func TestWrappingLosesNothingAndKeepsWithinTheWidth(t *testing.T) {
	d := New(A4, 1, load)
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("aWié-Ω  \n"))).Draw(t, "text")
		width := rapid.Float64Range(10, 200).Draw(t, "width")
		var joined string
		for _, l := range d.wrap(text, Body, width) {
			if joined += l.text; l.width > width+0.001 {
				t.Fatalf("%q is %.2f wide", l.text, l.width)
			}
		}
		if got, want := strings.Join(strings.Fields(joined), ""), strings.Join(strings.Fields(text), ""); got != want {
			t.Fatalf("got %q", got)
		}
	})
}

func TestAnyTextMakesADocument(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, d := rapid.String().Draw(t, "text"), New(Letter, 1, load)
		d.Add(d.Banner(text, text, text, d.Width))
		d.Attach(text, nil)
		d.Close(text, "")
		if _, err := d.Bytes(text); err != nil {
			t.Fatal(err)
		}
	})
}

func TestStripsStayOnThePageInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := New(A4, 1, load)
		var b Block
		for i, height := range rapid.SliceOfN(rapid.Float64Range(1, 120), 1, 60).Draw(t, "heights") {
			b = append(b, Strip{height: height, keep: rapid.Bool().Draw(t, "keep"), marks: []mark{{x: float64(i), h: height}}})
		}
		d.Add(b)
		next := 0.0
		for _, page := range d.pages {
			bottom := 0.0
			for _, s := range page {
				if s.marks[0].x != next || s.y < bottom-0.001 || s.y+s.marks[0].h > d.height+0.02 {
					t.Fatalf("strip %v is misplaced: %+v", next, s)
				}
				next, bottom = next+1, s.y+s.marks[0].h
			}
		}
		if int(next) != len(b) {
			t.Fatalf("%v strips of %d were placed", next, len(b))
		}
	})
}

func TestAHeadingNeverEndsAPage(t *testing.T) {
	d := New(A4, 1, load)
	d.Add(Block{{height: d.height - gap - 15}})
	d.Add(d.Table(&Table{Title: "Armes", Columns: []Column{{}}, Rows: []Row{Cells("Glaive")}}, d.Width))
	if len(d.pages) != 2 || len(d.pages[1]) != 2 || len(d.pages[0]) != 1 {
		t.Errorf("the heading and its row should both be on page 2: %+v", d.pages)
	}
}

func TestACutFontKeepsWhatItsGlyphsAreMadeOf(t *testing.T) {
	for face := range Title + 1 {
		set := fontSet{load: load}
		f := set.get(face, false)
		cut := trueType{data: f.file.only([]int{f.glyphs['é'], f.glyphs['W']})}
		if err := cut.read(func(rune, int, int) {}); err != nil || checksum(cut.data) != wholeSum {
			t.Fatal(f.name, "is not a sound font once cut: ", err)
		}
		outline := func(file *trueType, glyph int) []byte {
			from, to := file.outline(glyph)
			return file.data[from:to]
		}
		wanted := []int{f.glyphs['é'], f.glyphs['W']}
		if accented := outline(&f.file, f.glyphs['é']); accented[0] == 0xFF {
			wanted = append(wanted, f.glyphs['e'])
		}
		for _, glyph := range wanted {
			if got := outline(&cut, glyph); len(got) == 0 || !bytes.Equal(got, outline(&f.file, glyph)) {
				t.Errorf("%s: glyph %d changed", f.name, glyph)
			}
		}
		if len(outline(&cut, f.glyphs['x'])) > 0 {
			t.Errorf("%s: an unused glyph stayed", f.name)
		}
	}
}
