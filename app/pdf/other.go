package pdf

import (
	"slices"

	"aube/app/lang"
	"aube/app/pdf/press"
	"aube/rules/game"
	"aube/schema"
)

// other prints a character of another game, from the sheet that its rules work out.
func (j *job) other(doc *schema.Document) {
	l, s, half := j.l, doc.Playable().Sheet(), j.Half()
	var medals []press.Medal
	for _, v := range s.Scores {
		m := press.Medal{Figure: l.Name(v.Shown), Name: l.Name(v.Name)}
		if about := l.Name(v.About); about != "" {
			m.Notes = []string{about}
		}
		medals = append(medals, m)
	}
	j.head(doc, l.Hero(doc.Name), lang.Dots(j.title(), l.Name(s.Line), doc.Campaign), j.warning(s.Findings), medals)
	blocks := []press.Block{j.gauges(s, half)}
	for i := range s.Gauges {
		blocks = append(blocks, j.boxes(&s.Gauges[i], half))
	}
	if j.wants(State) {
		states := &press.Table{Title: l.T("États", "Statuses"), Columns: []press.Column{{}}}
		for _, c := range s.Conditions {
			if !j.Pencil {
				states.Add(press.Cells(l.Name(c.Name)))
			}
		}
		states.Blank(2)
		blocks = append(blocks, j.Table(states, half))
	}
	for i := range s.Sections {
		blocks = append(blocks, j.values(&s.Sections[i], half))
	}
	faults := &press.Table{Title: l.T("À revoir", "To look at"), Columns: []press.Column{{}}}
	for i := range s.Findings {
		if f := &s.Findings[i]; f.Blocks() {
			faults.Add(press.Cells(l.Finding(f)))
		}
	}
	j.Pair(press.Deal(append(blocks, j.Table(faults, half))...))
	j.Add(j.Note(l.Name(schema.Other(doc.Game).Leaves), j.Width))
	if j.wants(Notes) {
		j.notes(doc.Notes)
	}
}

// level is what is left of a gauge, or the place to write it.
func (j *job) level(g *game.Gauge) string {
	if j.Pencil {
		return "/" + lang.N(g.Full)
	}
	return g.Level()
}

// gauges gives each gauge a row of boxes to tick, unless they are too many to count.
func (j *job) gauges(s *game.Sheet, width float64) press.Block {
	const mostBoxes = 60
	var tracks []press.Track
	for i := range s.Gauges {
		g := &s.Gauges[i]
		if g.Boxes != nil {
			continue
		}
		track := press.Track{Name: j.l.Name(g.Name), Note: j.level(g)}
		if g.Full <= mostBoxes {
			track.Boxes = max(g.Full, 0)
		}
		if !j.Pencil {
			track.Ticked = g.Full - g.Left
		}
		tracks = append(tracks, track)
	}
	return j.Tracks(j.l.T("Jauges", "Gauges"), []press.TrackGroup{{Tracks: tracks}}, width)
}

// boxes draws a gauge's levels one by one, each with room for its mark.
func (j *job) boxes(g *game.Gauge, width float64) press.Block {
	if g.Boxes == nil {
		return nil
	}
	squares := make([]press.Square, len(g.Boxes))
	for i, box := range g.Boxes {
		if squares[i].Label = j.l.Name(box.Label); !j.Pencil {
			squares[i].Letter = box.Mark
		}
	}
	return slices.Concat(j.Heading(j.l.Name(g.Name), width), j.Squares(squares, width), j.Note(j.l.Name(g.About), width))
}

func (j *job) values(s *game.Section, width float64) press.Block {
	t := &press.Table{Title: j.l.Name(s.Name), Columns: []press.Column{{}, {Width: width / 3, Align: press.Right}}}
	for _, v := range s.Values {
		about := j.l.Name(v.About)
		if len(v.Terms) > 1 {
			about = lang.Dots(j.l.Sum(v.Terms), about)
		}
		t.Add(press.Row{Cells: []press.Cell{{Text: j.l.Name(v.Name)}, {Text: j.l.Name(v.Shown), Style: press.Strong}}, About: about})
	}
	return j.Table(t, width)
}

// otherRoster is a party's characters of other games, a row each.
func (j *job) otherRoster(docs []*schema.Document) press.Block {
	l := j.l
	t := &press.Table{Title: l.T("Autres jeux", "Other games"), Columns: []press.Column{{Width: j.Width / 4}, {}}}
	for _, doc := range docs {
		s := doc.Playable().Sheet()
		var figures []string
		for _, v := range s.Scores {
			figures = append(figures, l.Name(v.Name)+"\u00a0"+l.Name(v.Shown))
		}
		for i := range s.Gauges {
			figures = append(figures, l.Name(s.Gauges[i].Name)+"\u00a0"+j.level(&s.Gauges[i]))
		}
		t.Add(press.Row{Cells: []press.Cell{{Text: l.Hero(doc.Name), Style: press.Strong}, {Text: lang.Dots(figures...)}}, About: lang.Dots(l.Name(schema.GameName(doc.Game)), l.Name(s.Line))})
	}
	return j.Table(t, j.Width)
}
