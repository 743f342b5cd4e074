package kit

import (
	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/explain"
	"aube/rules/game"
)

// explained makes the handler that shows where a number comes from.
func explained(d *desk.Desk, name, about game.Text, shown string, terms explain.Breakdown) func() {
	return func() {
		d.ShowOver(d.L.Name(name), func() *ui.Node {
			sum := ui.P("chance", shown)
			if len(terms) > 0 {
				sum = view.Terms(d.L, terms)
			}
			return ui.Stack(sum, ui.P("detail", d.L.Name(about)))
		})
	}
}

func scores(d *desk.Desk, s *game.Sheet) *ui.Node {
	l := d.L
	return ui.Div("attributes scored", ui.Each(s.Scores, func(v *game.Value) *ui.Node {
		return ui.Tappable("attribute", explained(d, v.Name, v.About, l.Name(v.Shown), v.Terms),
			ui.Span("name", l.Name(v.Name)), ui.Span("score", l.Name(v.Shown)).Name("score:"+string(v.Key)), ui.Span("potential", l.Name(v.About)))
	})...)
}

func gauges(d *desk.Desk, s *game.Sheet) *ui.Node {
	l := d.L
	return ui.Div("meters", ui.Each(s.Gauges, func(g *game.Gauge) *ui.Node {
		level := lang.N(g.Left) + "/" + lang.N(g.Full)
		picture := ui.Bar(float64(g.Left) / float64(max(g.Full, 1)))
		if g.Boxes != nil {
			picture = ui.El("span", "boxes", ui.Each(g.Boxes, func(b *game.Box) *ui.Node {
				return ui.El("span", "box", ui.Say("span", "mark", b.Mark).ClassIf(b.Mark != "", "lost"), ui.Span("name", l.Name(b.Label)))
			})...).Name("boxes:" + string(g.Key))
		}
		return ui.Tappable("meter", explained(d, g.Name, g.About, level, g.Terms),
			ui.Span("name", l.Name(g.Name)), ui.Span("value", level).Name("gauge:"+string(g.Key)), picture).ClassIf(g.Boxes != nil, "boxed")
	})...)
}

func conditions(l lang.Lang, s *game.Sheet) *ui.Node {
	badges := ui.Div("badges", ui.Each(s.Conditions, func(c *game.Condition) *ui.Node {
		if c.Good {
			return ui.Badge(ui.Good, l.Name(c.Name))
		}
		return ui.Badge(ui.Bad, l.Name(c.Name))
	})...).Name("conditions")
	if badges.Empty() {
		badges.Add(ui.Badge(ui.Neutral, l.T("Aucun état particulier", "No condition")))
	}
	return badges
}

func sections(d *desk.Desk, s *game.Sheet) *ui.Node {
	l := d.L
	return ui.Stack(ui.Each(s.Sections, func(section *game.Section) *ui.Node {
		return ui.Group(l.Name(section.Name), ui.Div("list", ui.Each(section.Values, func(v *game.Value) *ui.Node {
			detail := v.About
			if len(v.Terms) > 1 {
				detail = game.Join("\n", game.Plain(l.Sum(v.Terms)), detail)
			}
			return ui.Row(ui.Words(l.Name(v.Name), l.Name(detail)), ui.Say("span", "shown", l.Name(v.Shown)).Name("value:"+string(v.Key))).Class("valued")
		})...))
	})...)
}

// identity is who a character is, and the numbers that head their sheet.
func identity(d *desk.Desk, h *desk.Hero) *ui.Node {
	return ui.Stack(ui.Div("identity", view.Avatar(string(h.Doc().Portrait), h.Doc().Name), ui.Words(h.Name(), d.L.Name(h.Card().Line))), scores(d, h.Reckoned))
}

// glance is the sheet in brief.
func glance(d *desk.Desk, h *desk.Hero) *ui.Node {
	return ui.Div("glance", identity(d, h), gauges(d, h.Reckoned))
}
