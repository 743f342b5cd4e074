package pdf

import (
	"aube/app/lang"
	"aube/app/pdf/press"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/explain"
)

// list starts a table of names, each with one value on the right.
func list(title, label string, valueWidth float64) *press.Table {
	return &press.Table{Title: title, Columns: []press.Column{{}, {Label: label, Width: valueWidth, Align: press.Right}}}
}

func entry(name, value, about string) press.Row {
	return press.Row{Cells: []press.Cell{{Text: name, Style: press.Strong}, {Text: value}}, About: about}
}

func times(name string, count int) string {
	if count > 1 {
		return name + "\u00a0×" + lang.N(count)
	}
	return name
}

// room leaves rows for a pencil: some on every sheet, more on the blank one.
func (h *hero) room(t *press.Table, filled, blank int) {
	if h.empty {
		filled = blank
	}
	t.Blank(filled)
}

func (h *hero) traits(width float64) press.Block {
	l := h.l
	t := list(l.T("Dons et handicaps", "Gifts and handicaps"), "", 70)
	for _, handicaps := range []bool{false, true} {
		for _, line := range h.d.TraitLines() {
			if line.Handicap != handicaps {
				continue
			}
			kind := l.T("don", "gift")
			if handicaps {
				kind = l.T("handicap", "handicap")
			}
			if !line.Active {
				kind = lang.Dots(kind, l.T("inactif", "inactive"))
			}
			r := entry(times(l.Name(line.Title)+h.element(book.ElementID(line.At)), line.Count), kind, l.About(line.About))
			r.Cells[1].Style = press.Small
			t.Add(r)
		}
	}
	h.room(t, 0, 12)
	return h.Table(t, width)
}

func (h *hero) state(width float64) press.Block {
	l, state := h.l, &h.d.State
	t := list(l.T("Statuts et modificateurs", "Statuses and modifiers"), "", 70)
	for _, c := range h.d.Conditions {
		about := l.About(c.About)
		if c.Harmless && c.Penalty != 0 {
			about = l.T("Sans malus à cette table.", "No penalty at this table.")
		}
		t.Add(entry(l.Name(c.Label()), "", about))
	}
	for _, m := range h.d.Modifiers {
		lasts := ""
		if m.Seconds > 0 {
			lasts = l.T("encore {0}", "{0} left", l.Span(m.Seconds))
		}
		t.Add(entry(m.Name, lang.Signed(m.Amount), lang.Dots(l.Name(h.d.Book.Skills.Name(m.Skill)), l.Name(book.Attributes.Name(m.Attribute)), lasts)))
	}
	for _, side := range book.Sides.All {
		for _, track := range h.d.Tracks(side.ID) {
			if track.AtRest > 0 && h.d.Form.Has(side.ID) && !h.d.Is(book.Mort) {
				about := l.T("Guéri en {0} de repos.", "Gone after {0} of rest.", l.Span(track.AtRest))
				if track.Waits {
					about = l.T("Une fois soigné, guéri en {0} de repos.", "Once tended, gone after {0} of rest.", l.Span(track.AtRest))
				}
				t.Add(entry(lang.Dots(l.Name(side.Name), l.Hits(track.Own, track.Name)), "", about))
			}
		}
	}
	for _, counter := range h.d.LuckCounters() {
		t.Add(entry(l.T("Compteur : {0}", "Counter: {0}", l.Name(counter.Name)), h.current(l.Percent(counter.Percent)), ""))
	}
	if state.Sleep.Awake > 0 {
		t.Add(entry(l.T("Sans dormir depuis", "Awake for"), l.Span(state.Sleep.Awake), ""))
	}
	if state.Clock > 0 {
		t.Add(entry(l.T("Horloge du jeu", "Game clock"), l.Clock(state.Clock), ""))
	}
	h.room(t, 3, 7)
	return h.Table(t, width)
}

func (h *hero) gear(width float64) press.Block {
	t := list(h.l.T("Équipement", "Gear"), "", 70)
	for _, slot := range gear.Slots {
		for _, it := range h.d.Gear.In(slot) {
			r := entry(h.l.Name(it.Title(h.d.Book)), h.l.Name(play.SlotName(slot)), h.describe(it))
			r.Cells[1].Style = press.Small
			t.Add(r)
		}
	}
	h.room(t, 3, 10)
	return h.Table(t, width)
}

// describe gives all that an item has beyond its name.
func (h *hero) describe(it gear.Item) string {
	l, magic := h.l, it.Enchantment
	var parts []string
	if it.Name != "" && it.ID != gear.Own {
		parts = append(parts, l.Name(gear.Item{ID: it.ID}.Title(h.d.Book)))
	}
	if it.Size > 0 {
		parts = append(parts, l.T("taille {0}", "size {0}", lang.N(it.Size)))
	}
	if magic.Bonus != 0 && magic.Skill == "" {
		parts = append(parts, l.T("{0} en combat", "{0} in combat", lang.Signed(magic.Bonus)))
	} else if magic.Bonus != 0 {
		parts = append(parts, l.Name(h.d.Book.Skills.Name(magic.Skill))+" "+lang.Signed(magic.Bonus))
	}
	if magic.AttributeBonus != 0 {
		parts = append(parts, l.Name(book.Attributes.Name(magic.Attribute))+" "+lang.Signed(magic.AttributeBonus))
	}
	if magic.Hits != 0 {
		parts = append(parts, l.T("coups {0}", "hits {0}", lang.Signed(magic.Hits)))
	}
	return lang.Dots(append(parts, l.Name(book.Damages.Name(magic.Kind)), it.Note)...)
}

func (h *hero) ledger(width float64) press.Block {
	l, v := h.l, h.d.Verdict
	t := list(l.T("Compte des PPS", "PPS ledger"), "PPS", 40)
	t.Add(entry(l.T("Budget", "Budget"), h.shown(lang.N(h.d.Book.PPS(v.Choices.Nature))), ""))
	for _, p := range v.Ledger() {
		cost := lang.Signed(-p.Cost)
		if p.Step != nil && p.Step.Additional != "" {
			cost += h.defaulted(h.d.Book, book.AdditionalCost, book.AdditionalRankCost)
		}
		t.Add(press.Cells(times(l.Name(p.Name), p.Count), cost))
	}
	h.room(t, 0, 12)
	t.Add(entry(l.T("Reste", "Left"), h.shown(lang.N(v.PPS.Left())), ""))
	caps := l.T("Handicaps : {0} PPS sur {1} permis. Dons de l'âme : {2} sur {3}.", "Handicaps: {0} PPS of {1} allowed. Soul gifts: {2} of {3}.",
		h.orLine(v.Handicaps.Spent), lang.N(v.Handicaps.Total), h.orLine(v.SoulGifts.Spent), lang.N(v.SoulGifts.Total))
	return append(h.Table(t, width), h.Note(caps, width)...)
}

// findings lists the waivers and what keeps a draft from being legal. It is never left out.
func (h *hero) findings(width float64) press.Block {
	if h.empty {
		return nil
	}
	waived := &press.Table{Title: h.l.T("Dérogations du meneur de jeu", "The game master's waivers"), Columns: []press.Column{{}}}
	blocking := &press.Table{Title: h.l.T("Reste à régler", "Still to settle"), Columns: []press.Column{{}}}
	for i := range h.d.Findings {
		if f := &h.d.Findings[i]; f.Severity == explain.Waived {
			waived.Add(press.Cells(h.l.Finding(f)))
		} else if f.Blocks() {
			blocking.Add(press.Cells(h.l.Finding(f)))
		}
	}
	return press.Stack(h.Table(waived, width), h.Table(blocking, width))
}
