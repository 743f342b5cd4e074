package pdf

import (
	"aube/app/lang"
	"aube/app/pdf/press"
	"aube/rules/aube/book"
	"aube/rules/aube/play"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
)

// derived is the numbers that play needs less often.
func (h *hero) derived(width float64) press.Block {
	var blocks []press.Block
	for _, t := range []*press.Table{h.speeds(), h.durations(), h.healing(), h.recovery(), h.efforts(), h.auras()} {
		blocks = append(blocks, press.Together(h.Table(t, width)))
	}
	return press.Stack(blocks...)
}

// amount writes a rate, or a dash for nothing.
func (h *hero) amount(p explain.Product) string {
	if p.Total() == 0 {
		return none
	}
	return h.shown(h.l.Decimal(p.Total()))
}

func (h *hero) speeds() *press.Table {
	t := &press.Table{Title: h.l.T("Vitesses", "Speeds"), Columns: []press.Column{{Label: h.l.T("mètres par UA", "metres per UA"), Width: 78}}}
	if !h.d.Form.Has(book.Body) {
		return t
	}
	modes := h.d.Locomotions()
	for _, mode := range modes {
		t.Columns = append(t.Columns, figure(h.l.Name(book.Locomotions.Name(mode)), 0))
	}
	for _, gait := range book.Gaits.All {
		r := press.Cells(h.l.Name(gait.Name))
		for _, mode := range modes {
			r.Add(h.amount(h.d.Speed(mode, gait.ID)), press.Body)
		}
		t.Add(r)
	}
	return t
}

func (h *hero) durations() *press.Table {
	b := h.d.Book
	t := list(h.l.T("Durées", "Durations"), h.l.T("UA de {0} s{1}", "UA of {0} s{1}", lang.N(b.Value(book.SecondsPerUA)), h.defaulted(b, book.SecondsPerUA)), 50)
	for _, d := range h.d.Durations() {
		t.Add(press.Cells(h.l.Name(d.Name), h.shown(lang.N(d.UA.Total()))))
	}
	return t
}

func (h *hero) healing() *press.Table {
	l := h.l
	t := &press.Table{Title: l.T("Guérison", "Healing"), Columns: []press.Column{{Width: 78}, figure(l.T("Coups guéris", "Hits healed"), 0)}}
	var healable []book.DamageKind
	for _, kind := range book.Damages.All {
		if kind.Periods > 0 {
			healable, t.Columns = append(healable, kind.ID), append(t.Columns, figure(l.Name(kind.Name), 0))
		}
	}
	for _, side := range book.Sides.All {
		if !h.d.Form.Has(side.ID) {
			continue
		}
		r := press.Cells(l.Name(side.Name), h.shown(lang.N(h.d.HealingRate(side.ID).Total())))
		for _, kind := range healable {
			r.Add(l.Hours(h.d.HealingPeriod(side.ID, kind).Total()), press.Body)
		}
		t.Add(r)
	}
	t.Remark(l.T("Coups guéris à chaque période de repos ; en activité, elle dure le double.", "Hits healed in each period of rest; when active, it lasts twice as long."))
	return t
}

func (h *hero) recovery() *press.Table {
	l := h.l
	mark := h.defaulted(h.d.Book, book.Divisor1, book.Divisor2, book.Divisor3, book.Divisor4)
	t := &press.Table{Title: l.T("Récupération", "Recovery") + mark, Columns: []press.Column{{Label: l.T("points par UA", "points per UA"), Width: 100}}}
	t.Columns = append(t.Columns, h.tiers()...)
	rests := []string{sheet.Asleep: l.T("Endormi", "Asleep")}
	for _, posture := range play.Postures {
		rests = append(rests, l.Name(posture.Name))
	}
	for _, g := range h.d.Gauges() {
		// Essence follows the aura, and has its own table.
		if g.Side == "" {
			continue
		}
		t.Add(press.Row{Band: true, Cells: []press.Cell{{Text: l.Name(g.Name)}}})
		for rest, name := range rests {
			r := press.Cells(name)
			for tier := range book.Tiers {
				r.Add(h.amount(h.d.Recovery(g, tier, sheet.Rest(rest))), press.Body)
			}
			t.Add(r)
		}
		if hours := h.d.WakingHours(g); hours > 0 && !h.empty {
			t.Remark(l.T("Un palier perdu par {0} sans sommeil.", "One tier lost for every {0} without sleep.", l.Hours(hours)))
		}
	}
	return t
}

func (h *hero) efforts() *press.Table {
	t := &press.Table{Title: h.l.T("Efforts", "Effort"), Columns: []press.Column{{Label: h.l.T("points par UA", "points per UA"), Width: 78}}}
	for _, effort := range book.Efforts.All {
		t.Columns = append(t.Columns, figure(h.l.Name(effort.Name), 0))
	}
	for _, g := range h.d.Gauges() {
		if g.Side == "" {
			continue
		}
		r := press.Cells(h.l.Name(g.Name))
		for i := range book.Efforts.All {
			r.Add(lang.N(h.d.EffortCost(g, &book.Efforts.All[i])), press.Body)
		}
		t.Add(r)
	}
	if h.empty {
		t.Remark(h.l.T("Le coût en Endurance se multiplie par le facteur de taille.", "The cost in Endurance is multiplied by the size factor."))
	}
	return t
}

func (h *hero) auras() *press.Table {
	l := h.l
	t := &press.Table{Title: l.T("Aura et Essence", "Aura and Essence"), Columns: []press.Column{
		{Label: l.T("par UA", "per UA"), Width: 50}, figure(l.T("Portée, m", "Range, m"), 40), figure(l.T("Vitesse, m", "Speed, m"), 40),
	}}
	t.Columns = append(t.Columns, h.tiers()...)
	for i := range book.Auras.All {
		aura := &book.Auras.All[i]
		r := press.Cells(l.Name(aura.Name), h.amount(h.d.AuraRange(aura)), h.amount(h.d.AuraSpeed(aura)))
		for tier := range book.Tiers {
			if aura.Drain > 0 {
				r.Add(lang.N(-aura.Drain), press.Body)
			} else {
				r.Add(h.amount(h.d.EssenceRecovery(tier, aura)), press.Body)
			}
		}
		t.Add(r)
	}
	return t
}

func (j *job) tiers() (columns []press.Column) {
	for tier := range book.Tiers {
		columns = append(columns, figure(j.l.T("Palier {0}", "Tier {0}", lang.N(tier+1)), 0))
	}
	return columns
}
