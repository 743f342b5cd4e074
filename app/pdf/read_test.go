package pdf_test

import (
	"bytes"
	"compress/zlib"
	"encoding/xml"
	"image"
	"image/jpeg"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"aube/app/pdf"
	"aube/rules/aube/play"
	"aube/rules/dice"
	"aube/schema"
	"aube/web"
)

func fonts(name string) ([]byte, error) { return web.Fonts.ReadFile("fonts/" + name) }

func ursule(t testing.TB) schema.Document {
	t.Helper()
	data, err := os.ReadFile("../../testdata/examples/ursule.aube.json")
	if err != nil {
		t.Fatal(err)
	}
	found, err := schema.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return found.Characters[0]
}

// played is a character after some actions, written as on the command line.
func played(t testing.TB, doc schema.Document, actions ...string) schema.Document {
	t.Helper()
	d, journal := doc.Aube().Derive(), []play.Entry{}
	for _, line := range actions {
		var a play.Action
		if err := schema.Unmarshal([]byte(line), &a, schema.Strict); err != nil {
			t.Fatal(line, err)
		}
		next, entry, refusal := d.Do(a, dice.Seeded(1))
		if refusal != nil {
			t.Fatal(line, refusal)
		}
		d, journal = next, append(journal, entry)
	}
	doc.Character = d.Character.WithJournal(journal)
	return doc
}

func photo(t testing.TB, shade uint8) []byte {
	t.Helper()
	img := image.NewRGBA(image.Rect(0, 0, 60, 80))
	for i := range img.Pix {
		img.Pix[i] = shade + uint8(i%4*40+i/240)
	}
	var out bytes.Buffer
	if err := jpeg.Encode(&out, img, nil); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// printed is a document as poppler reads it.
type printed struct {
	pdf.Result
	t    *testing.T
	path string
}

func render(t *testing.T, o pdf.Options, docs ...schema.Document) *printed {
	t.Helper()
	result, err := pdf.Render(docs, o, fonts)
	if err != nil {
		t.Fatal(err)
	}
	p := &printed{result, t, filepath.Join(t.TempDir(), "out.pdf")}
	if err := os.WriteFile(p.path, result.PDF, 0o600); err != nil {
		t.Fatal(err)
	}
	return p
}

// poppler runs one of its tools, which must have no complaint about the file.
func (p *printed) poppler(tool string, args ...string) string {
	p.t.Helper()
	var complaints bytes.Buffer
	cmd := exec.Command(tool, args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		p.t.Fatalf("%s (from poppler-utils): %v %s", tool, err, &complaints)
	}
	return string(out)
}

// pages gives each page's text in the order that it was drawn, with single spaces.
func (p *printed) pages() []string {
	p.t.Helper()
	pages := strings.Split(p.poppler("pdftotext", "-raw", p.path, "-"), "\f")
	for i := range pages {
		pages[i] = strings.Join(strings.Fields(pages[i]), " ")
	}
	return pages[:len(pages)-1]
}

func (p *printed) text() string { return strings.Join(p.pages(), " ") }

// squeezed drops spaces, which poppler has to guess and a line's end swallows.
func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

func has(t *testing.T, text string, wanted ...string) {
	t.Helper()
	all := squeezed(text)
	for _, want := range wanted {
		if !strings.Contains(all, squeezed(want)) {
			t.Errorf("%q is missing from: %.3000s", want, text)
		}
	}
}

func lacks(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, no := range unwanted {
		if strings.Contains(squeezed(text), squeezed(no)) {
			t.Errorf("%q should not be printed", no)
		}
	}
}

type word struct {
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
	Text   string  `xml:",chardata"`
}

type page struct {
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	Words  []word  `xml:"word"`
}

func (p *printed) boxes() []page {
	p.t.Helper()
	var doc struct {
		Pages []page `xml:"body>doc>page"`
	}
	if err := xml.Unmarshal([]byte(p.poppler("pdftotext", "-bbox", p.path, "-")), &doc); err != nil || len(doc.Pages) == 0 {
		p.t.Fatal("no pages: ", err)
	}
	return doc.Pages
}

// tidy fails if a word leaves what a printer reaches, or runs into another.
func (p *printed) tidy() {
	p.t.Helper()
	const edge = 14
	for n, page := range p.boxes() {
		for i, w := range page.Words {
			if w.Left < edge || w.Top < edge || w.Right > page.Width-edge || w.Bottom > page.Height-edge {
				p.t.Fatalf("page %d: %+v is off the page", n+1, w)
			}
			for _, o := range page.Words[:i] {
				if min(w.Right, o.Right)-max(w.Left, o.Left) > 1 && min(w.Bottom, o.Bottom)-max(w.Top, o.Top) > min(w.Bottom-w.Top, o.Bottom-o.Top)/2 {
					p.t.Fatalf("page %d: %+v runs into %+v", n+1, w, o)
				}
			}
		}
	}
}

// drawing gives the operators of every page.
func (p *printed) drawing() (all []byte) {
	p.t.Helper()
	for _, part := range bytes.Split(p.PDF, []byte("/Contents "))[1:] {
		_, stream, _ := bytes.Cut(part, []byte("stream\n"))
		r, err := zlib.NewReader(bytes.NewReader(stream))
		if err != nil {
			p.t.Fatal(err)
		}
		ops, err := io.ReadAll(r)
		if err != nil {
			p.t.Fatal(err)
		}
		all = append(all, ops...)
	}
	return all
}

var (
	stroke    = regexp.MustCompile(`\S+ (\S+) m\n\S+ (\S+) l S`)
	rectangle = regexp.MustCompile(`(\S+) -(\S+) re S`)
)

// ticks counts the slanted strokes, which only cross boxes out.
func (p *printed) ticks() (n int) {
	for _, m := range stroke.FindAllSubmatch(p.drawing(), -1) {
		if !bytes.Equal(m[1], m[2]) {
			n++
		}
	}
	return n
}

// squares counts the boxes of the wound tracks.
func (p *printed) squares() (n int) {
	for _, m := range rectangle.FindAllSubmatch(p.drawing(), -1) {
		if bytes.Equal(m[1], m[2]) {
			n++
		}
	}
	return n
}
