package table

import (
	"slices"
	"strconv"

	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/book"
	"aube/rules/aube/combat"
)

// roster is everyone at a glance, one row each. In a fight the timeline is drawn over the rows.
func (t *table) roster(need combat.Need) *ui.Node {
	l, f := t.l, t.e.Fight
	if len(f.Fighters) == 0 {
		return ui.Blank(l.T("Les combattants prendront place ici, avec leur santé et leurs actions.", "The fighters will stand here, with their health and their actions."))
	}
	line, rows, cards := f.Timeline(), ui.Div("lanes"), f.Cards()
	placed := slices.ContainsFunc(f.Fighters, func(who combat.Fighter) bool { return who.Position != 0 })
	for i := range cards {
		c := &cards[i]
		id, side := c.ID, "other"
		if c.Side == combat.Heroes || c.Side == combat.Foes {
			side = string(c.Side)
		}
		rows.Add(ui.Tappable("lane "+side, func() { t.fighter(id) }, ui.Span("title", c.Name), life(c), ui.Say("span", "state", t.state(c, placed)), ui.Say("span", "doing", t.doing(c, line.Lanes[i].Spans))).
			Attr("title", l.Team(c.Side)).ClassIf(!c.Standing, "down").ClassIf(id == need.Fighter, "acting").ClassIf(id == need.Target, "aimed").Name("fighter:" + c.Name))
	}
	if f.Clock == 0 {
		return ui.Div("roster", nil, ui.Div("board", rows))
	}
	// Further than this, the bars would be too thin to read.
	const widest = 24
	line.To = min(line.To+1, line.From+widest)
	axis := ui.Div("axis").Attr("aria-hidden", "true")
	for ua := line.From; ua < line.To; ua++ {
		text := ""
		if line.To-line.From <= widest/2 || (ua-line.Now)%3 == 0 {
			text = lang.N(ua)
		}
		axis.Add(ui.Say("span", "", text).ClassIf(ua == line.Now, "now"))
	}
	key := ui.Div("key", ui.Span("action", l.T("Action", "Action")), ui.Span("initiative", l.T("Initiative, surprise", "Initiative, surprise")),
		ui.Span("delay", l.T("Retard", "Delay")), ui.Span("stun", l.Name(book.Statuses.Name(book.Sonne))), ui.Span("penalty", l.T("Déséquilibre", "Off balance")))
	return ui.Div("roster timed", axis, ui.Div("board", rows, timeline(&line)), key)
}

// timeline draws every span of one kind as a single path, so that its size does not grow with the fighters.
// A UA is 10 units wide with its instant in the middle, and a lane 10 high.
func timeline(line *combat.Timeline) *ui.Node {
	layers := [...]struct {
		class       string
		top, height int
		d           []byte
	}{{"now", 0, 10 * len(line.Lanes), nil}, {"initiative", 6, 1, nil}, {"action", 5, 3, nil}, {"delay", 5, 3, nil}, {"stun", 5, 3, nil}, {"penalty", 8, 1, nil}, {"lands", 4, 5, nil}}
	const now, action, lands = 0, 2, 6
	box := func(layer, lane, x, width int) {
		p := &layers[layer]
		for i, n := range [...]int{x, lane*10 + p.top, width, p.height, -width} {
			p.d = strconv.AppendInt(append(p.d, "M hvh"[i]), int64(n), 10)
		}
		p.d = append(p.d, 'z')
	}
	at := func(ua int) int { return (min(ua, line.To)-line.From)*10 + 5 }
	box(now, 0, at(line.Now)-5, 10)
	for lane := range line.Lanes {
		for _, s := range line.Lanes[lane].Spans {
			layer := 1
			for i := range layers {
				if layers[i].class == string(s.Kind) {
					layer = i
				}
			}
			if box(layer, lane, at(s.From), at(s.To)-at(s.From)); layer == action {
				box(lands, lane, at(s.To)-1, 2)
			}
		}
	}
	svg := ui.El("svg", "timeline").Attr("viewBox", "0 0 "+lang.N((line.To-line.From)*10)+" "+lang.N(10*len(line.Lanes))).Attr("preserveAspectRatio", "none").Attr("aria-hidden", "true").Name("timeline")
	for i := range layers {
		svg.Add(ui.El("path", layers[i].class).Attr("d", string(layers[i].d)))
	}
	return svg
}

// life is what stands between a fighter and falling: the first track, or a soul's Essence.
func life(c *combat.Card) *ui.Node {
	const steps = 20
	var left, size int
	switch s := c.Sheet; s.Form {
	case book.Soul:
		level := s.Level(book.Gauges.Get(book.Essence))
		left, size = int(level.Left), level.Full()
	case book.Spirit:
		left, size = s.Tracks(book.Mind)[0].Left, s.Health(book.Mind)
	default:
		left, size = s.Tracks(book.Body)[0].Left, s.Health(book.Body)
	}
	return ui.Span("life r"+lang.N(max(left, 0)*steps/max(size, 1)), lang.N(left)+"/"+lang.N(size))
}

// state lists all that weighs on a fighter, the most disabling first.
func (t *table) state(c *combat.Card, placed bool) string {
	l := t.l
	var parts []string
	add := func(name string, value int) {
		if value != 0 {
			name += "\u00a0" + lang.Signed(value)
		}
		parts = append(parts, name)
	}
	if placed {
		add(l.Decimal(c.Position)+"\u00a0m", 0)
	}
	for _, barring := range [...]bool{true, false} {
		for i := range c.Sheet.Conditions {
			switch is := &c.Sheet.Conditions[i]; {
			case barring != (is.Bars != book.BarsNothing):
			case is.Harmless:
				add(l.Name(is.Name), 0)
			default:
				add(l.Name(is.Name), is.Penalty)
			}
		}
	}
	for _, m := range c.Marks {
		add(l.Name(m.Label), m.Value)
	}
	for _, m := range c.Sheet.Modifiers {
		add(m.Name, m.Amount)
	}
	if t.e.Fight.Clock == 0 && slices.Contains(t.surprised, c.ID) {
		add(l.T("Surpris", "Surprised"), 0)
	}
	if c.Sheet.Form != book.Living {
		add(l.Name(book.Forms.Name(c.Sheet.Form)), 0)
	}
	return lang.Dots(parts...)
}

// doing is the action under way or, between fights, what the fighter has left and holds.
func (t *table) doing(c *combat.Card, spans []combat.Span) string {
	l := t.l
	if t.e.Fight.Clock > 0 {
		for i := range spans {
			if s := &spans[i]; s.Kind == combat.SpanAction || i == len(spans)-1 {
				return t.aimed(s.Name, s.Target)
			}
		}
		return ""
	}
	var parts []string
	if c.Estimate {
		parts = append(parts, l.T("Notre estimation", "Our estimate"))
	}
	for _, it := range c.Sheet.Gear.Held {
		parts = append(parts, l.Name(it.Title(c.Sheet.Book)))
	}
	if c.Library != "" {
		for _, g := range c.Sheet.Gauges() {
			level := c.Sheet.Level(g)
			parts = append(parts, l.Name(g.Name)+"\u00a0"+l.Percent(int(level.Left)*100/max(level.Full(), 1)))
		}
	}
	return lang.Dots(parts...)
}
