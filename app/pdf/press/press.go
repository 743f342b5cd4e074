// Package press lays out printed pages for any game, and is the only importer of gofpdf.
//
// Start at Doc. Its methods (Heading, Paragraph, Table, Track…) make Blocks of a given
// width, and Add or Pair flows them down the pages. A block is a stack of strips about
// one line high, so that whatever its size it runs on to the next page and is never cut.
// Nothing is drawn until Bytes. Lengths are points, and y grows downward.
package press

import "slices"

// Size is a paper size.
type Size struct{ Width, Height float64 }

// The usual papers.
var (
	A4     = Size{595.28, 841.89}
	Letter = Size{612, 792}
)

const (
	margin = 28
	footer = 12
	gutter = 16
	// gap separates two blocks.
	gap = 7
	// linesAPage sets the pitch of table rows, so that what fits one paper fits the others.
	linesAPage = 60
	// narrowest is the least width that holds two columns.
	narrowest = 480
)

// Strip is a slice of a page that is never split.
type Strip struct {
	height float64
	// keep holds the strip on the same page as the next one.
	keep bool
	// head is repeated above the strip if it opens a page.
	head  Block
	marks []mark
}

// Block is strips, top to bottom.
type Block []Strip

// Height adds the strips up.
func (b Block) Height() (h float64) {
	for i := range b {
		h += b[i].height
	}
	return h
}

// Stack joins blocks with a gap between them, skipping the empty ones.
func Stack(blocks ...Block) (all Block) {
	for _, b := range blocks {
		if len(b) > 0 && len(all) > 0 {
			all = append(all, Strip{height: gap})
		}
		all = append(all, b...)
	}
	return all
}

// Space is an empty height, which stays with what follows it.
func Space(height float64) Block { return Block{{height: height, keep: true}} }

// Together asks for a block to stay on one page, if it is short enough to.
func Together(b Block) Block {
	b = slices.Clone(b)
	for i := range max(len(b)-1, 0) {
		b[i].keep = true
	}
	return b
}

type placed struct {
	x, y  float64
	marks []mark
}

type cursor struct {
	page int
	y    float64
}

// Doc is a document being laid out.
type Doc struct {
	// Width is what blocks have between the margins, and Pitch the height of a table's row.
	Width, Pitch float64

	paper        Size
	zoom, height float64
	fonts        fontSet
	pages        [][]placed
	at           cursor
	// opened is the first page of the current part.
	opened int
	files  []file
}

type file struct {
	name string
	data []byte
}

// New starts a document. A zoom above 1 enlarges everything, and leaves that much less room.
func New(paper Size, zoom float64, load func(name string) ([]byte, error)) *Doc {
	d := &Doc{paper: paper, zoom: zoom, fonts: fontSet{load: load}}
	d.Width, d.height = (paper.Width-2*margin)/zoom, (paper.Height-2*margin)/zoom-footer
	d.Pitch = (paper.Height - 2*margin - footer) / linesAPage
	return d
}

// Attach embeds a file.
func (d *Doc) Attach(name string, data []byte) { d.files = append(d.files, file{name, data}) }

// Narrow reports whether the page is too narrow for two columns.
func (d *Doc) Narrow() bool { return d.Width < narrowest }

// Half is the width of each column of a Pair.
func (d *Doc) Half() float64 {
	if d.Narrow() {
		return d.Width
	}
	return (d.Width - gutter) / 2
}

// Room is the height left for one more block on this page.
func (d *Doc) Room() float64 { return d.height - d.below().y }

// Page counts the pages of the current part up to this one, from 1.
func (d *Doc) Page() int { return d.at.page - d.opened + 1 }

// Break goes to a new page, unless this one is still empty.
func (d *Doc) Break() {
	if d.at.y > 0 {
		d.at = cursor{page: d.at.page + 1}
	}
}

func (d *Doc) below() cursor {
	if d.at.y == 0 {
		return d.at
	}
	return cursor{d.at.page, d.at.y + gap}
}

// Add flows a block from the left margin.
func (d *Doc) Add(b Block) { d.Beside(b, 0, nil) }

// Pair flows two blocks of width Half side by side, or one after the other on a narrow page.
func (d *Doc) Pair(left, right Block) {
	if d.Narrow() || len(left) == 0 {
		d.Add(Stack(left, right))
		return
	}
	d.Beside(left, d.Half()+gutter, right)
}

// Beside flows one block from the left margin and another from x, each at its own pace.
func (d *Doc) Beside(left Block, x float64, right Block) {
	if len(left)+len(right) == 0 {
		return
	}
	a, b := d.flow(d.below(), 0, left), d.flow(d.below(), x, right)
	if d.at = a; b.page > a.page || b.page == a.page && b.y > a.y {
		d.at = b
	}
}

// Fits reports whether Pair would hold the two blocks on this page.
func (d *Doc) Fits(left, right Block) bool {
	if d.Narrow() {
		return Stack(left, right).Height() <= d.Room()
	}
	return max(left.Height(), right.Height()) <= d.Room()
}

// Deal shares blocks of width Half between the two columns of a Pair, in order and as evenly as it can.
func Deal(blocks ...Block) (left, right Block) {
	rest, taken, cut := 0.0, 0.0, 0
	for _, b := range blocks {
		rest += b.Height()
	}
	for ; cut < len(blocks) && (taken == 0 || taken+blocks[cut].Height() <= rest); cut++ {
		taken, rest = taken+blocks[cut].Height(), rest-blocks[cut].Height()
	}
	return Stack(blocks[:cut]...), Stack(blocks[cut:]...)
}

func (d *Doc) flow(at cursor, x float64, b Block) cursor {
	put := func(s *Strip) {
		d.place(at, x, s.marks)
		at.y += s.height
	}
	for i := range b {
		need := b[i].height
		if i == 0 || !b[i-1].keep {
			// A run too tall to be worth a blank half page starts anywhere that holds its first lines.
			run := i
			for ; b[run].keep && run+1 < len(b); run++ {
				need += b[run+1].height
			}
			if need > d.height/2 {
				need = b[i:min(i+3, run+1)].Height()
			}
		}
		if at.y+need > d.height+0.01 && at.y > 0 {
			if len(b[i].marks) == 0 {
				continue
			}
			at = cursor{page: at.page + 1}
			for j := range b[i].head {
				put(&b[i].head[j])
			}
		}
		put(&b[i])
	}
	return at
}

func (d *Doc) place(at cursor, x float64, marks []mark) {
	for len(d.pages) <= at.page {
		d.pages = append(d.pages, nil)
	}
	d.pages[at.page] = append(d.pages[at.page], placed{x, at.y, marks})
}

// Close ends a part, such as one character's sheet: each of its pages gets a foot with
// the part's name, a note and "page/pages". What comes next starts a new page.
func (d *Doc) Close(name, note string) {
	last := max(len(d.pages)-1, d.opened)
	for page := d.opened; page <= last; page++ {
		d.place(cursor{page, d.height}, 0, d.foot(name, note, page-d.opened+1, last-d.opened+1))
	}
	d.at, d.opened = cursor{page: last + 1}, last+1
}
