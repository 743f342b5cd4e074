package pdf

import (
	"strings"

	"aube/app/lang"
	"aube/app/pdf/press"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/aube/sheet"
)

// short cuts a name down to its first letters.
func (j *job) short(name book.Text, letters int) string {
	runes := []rune(j.l.Name(name))
	return string(runes[:min(letters, len(runes))])
}

// skills lists every skill by category, and spends the height to spare on lines for new specialities.
func (h *hero) skills(width, height float64) press.Block {
	l := h.l
	t := &press.Table{Title: l.T("Compétences", "Skills"), Columns: []press.Column{
		{}, figure(l.T("Niveau", "Level"), 28), figure(l.T("Attribut", "Attribute"), 30), figure(l.T("Score", "Score"), 26), {Label: "PP", Width: 60, Align: press.Right},
	}}
	for _, category := range book.Categories.All {
		t.Add(press.Row{Band: true, Cells: []press.Cell{{Text: l.Name(category.Name)}}})
		for i := range h.d.Skills {
			if skill := &h.d.Skills[i]; skill.Category == category.ID {
				h.skillRows(t, skill)
			}
		}
	}
	note := h.Note(lang.Dots(l.T("(ni) non innée : inutilisable à 0", "(ni) non-innate: unusable at 0"), h.shown(l.T("Score : attribut, arme, armure et dons compris", "Score: with attribute, weapon, armour and gifts"))), width)
	rows := h.Table(t, width)
	spare := &press.Table{}
	if h.Narrow() {
		spare.Blank(3)
	} else {
		spare.Blank(int((height - rows.Height() - note.Height()) / h.Pitch))
	}
	return append(append(rows, h.Table(spare, width)...), note...)
}

func (h *hero) skillRows(t *press.Table, skill *creation.Skill) {
	add := func(name, level string, test sheet.Test, usable bool) {
		score, style, bold := h.d.Score(test), press.Faint, press.Faint
		if skill.Trained() || h.empty {
			style, bold = press.Body, press.Strong
		}
		total, progress := none, ""
		if usable && h.d.Form.Has(skill.Needs) {
			total = lang.N(score.Total())
		}
		// A speciality has no PP of its own.
		if test.Speciality == "" {
			progress = h.meter(h.d.Progress(test))
		}
		t.Add(press.Row{Indent: test.Speciality != "" || test.Additional != "", Cells: []press.Cell{
			{Text: name, Style: style}, {Text: h.shown(level), Style: bold}, {Text: h.short(book.Attributes.Name(score.Test.Attribute), 3), Style: press.Small},
			{Text: h.shown(total), Style: bold}, {Text: progress, Style: press.Small},
		}})
	}
	name, innate := h.l.Name(skill.Name), h.d.Innate(skill.Taught)
	if !innate {
		name += h.l.T(" (ni)", " (ni)")
	}
	add(name, lang.N(skill.Score), sheet.Test{Skill: skill.ID}, innate || skill.Best() > 0)
	for _, sp := range skill.Specialised {
		add(h.l.Name(sp.Name)+h.element(book.ElementID(sp.ID)), lang.N(sp.Score), sheet.Test{Skill: skill.ID, Speciality: sp.ID}, true)
	}
	for _, a := range skill.Learnt {
		add("+ "+h.l.Name(a.Name), lang.Signed(a.Modifier()), sheet.Test{Skill: skill.ID, Additional: a.ID}, true)
	}
}

// element marks an element that still has the name that we gave it.
func (h *hero) element(id book.ElementID) string {
	if house := h.doc.House(); h.d.Book.Elements.Get(id) == nil || house != nil && house.Elements[id] != "" {
		return ""
	}
	return h.ours()
}

func (h *hero) wounds(width float64) press.Block {
	const blankBoxes = 15
	var groups []press.TrackGroup
	for _, side := range book.Sides.All {
		if !h.d.Form.Has(side.ID) {
			continue
		}
		g := press.TrackGroup{Name: h.l.Name(side.Name), Note: h.l.Name(book.Attributes.Name(side.ID.Health())) + h.shown(" "+lang.N(h.d.Health(side.ID)))}
		for _, track := range h.d.Tracks(side.ID) {
			t := press.Track{Name: h.l.Name(track.Name) + h.woundPenalty(side.ID, track.Status), Boxes: track.Size, Ticked: track.Size - track.Left}
			if t.Note = h.shown(h.current(lang.N(track.Left)) + "\u00a0/\u00a0" + lang.N(track.Size)); h.empty {
				t.Boxes = blankBoxes
			}
			g.Tracks = append(g.Tracks, t)
		}
		groups = append(groups, g)
	}
	return h.Tracks(h.l.T("Blessures", "Wounds"), groups, width)
}

func (h *hero) woundPenalty(side book.Side, status book.StatusID) string {
	switch penalty := book.Statuses.Get(status).Penalty; {
	case penalty == 0 || side == book.Mind && !h.d.Book.On(book.MindWoundPenalties):
		return ""
	case side == book.Mind:
		return " " + lang.N(penalty) + h.defaulted(h.d.Book, book.MindWoundPenalties)
	default:
		return " " + lang.N(penalty)
	}
}

func (h *hero) fatigue(width float64) press.Block {
	var labels []string
	for _, id := range book.FatigueStatuses[:book.Tiers] {
		label := h.l.Name(book.Statuses.Name(id))
		if penalty := book.Statuses.Get(id).Penalty; penalty != 0 {
			label += " " + lang.N(penalty)
		}
		labels = append(labels, label)
	}
	var bars []press.Bar
	for _, g := range h.d.Gauges() {
		level := h.d.Level(g)
		bar := press.Bar{Name: h.l.Name(g.Name), Left: h.current(h.l.Decimal(level.Left))}
		for tier := range book.Tiers {
			bar.Parts = append(bar.Parts, press.Part{Label: h.shown(lang.N(level.Tier)), Spent: 1 - level.Fill(tier)})
		}
		bars = append(bars, bar)
	}
	b := h.Bars(h.l.T("Fatigue", "Fatigue"), labels, h.l.T("Reste", "Left"), bars, width)
	return append(b, h.Note(h.l.T("Chaque case est un palier. L'Essence ne donne pas de malus.", "Each box is a tier. Essence gives no penalty."), width)...)
}

func (h *hero) weapons(width float64) press.Block {
	l := h.l
	t := &press.Table{Title: l.T("Armes", "Weapons"), Columns: []press.Column{{}}}
	for _, move := range sheet.ArmMoves {
		t.Columns = append(t.Columns, figure(l.Name(book.Moves.Name(move)), 31))
	}
	t.Columns = append(t.Columns, figure(l.T("Dégâts", "Damage"), 42), figure("UA", 17))
	for _, side := range book.Sides.All {
		if !h.d.Form.Has(side.ID) {
			continue
		}
		if h.empty && side.ID == book.Body {
			t.Blank(4)
		}
		for _, arm := range h.d.Arms(side.ID) {
			t.Add(h.armRow(&arm))
		}
	}
	if len(t.Rows) == 0 {
		return nil
	}
	var legend []string
	for _, kind := range book.Damages.All {
		legend = append(legend, h.short(kind.Name, 1)+"\u00a0"+strings.ToLower(l.Name(kind.Name)))
	}
	note := l.T("{0} ; à l'assaut / autrement. En gras : en main.", "{0}; assault / other moves. Bold: in hand.", strings.Join(legend, ", "))
	return append(h.Table(t, width), h.Note(note, width)...)
}

func (h *hero) armRow(arm *sheet.Arm) press.Row {
	style, name := press.Body, h.l.Name(h.d.ArmName(arm))
	if arm.Slot == gear.Held {
		style = press.Strong
	}
	if arm.Weapon.Mental {
		name += h.l.T(" (esprit)", " (mind)")
	}
	var r press.Row
	r.Add(name, style)
	for _, move := range sheet.ArmMoves {
		if test, ok := h.d.ArmTest(arm, move); ok {
			r.Add(h.shown(h.total(test)), style)
		} else {
			r.Add(none, press.Faint)
		}
	}
	damage := h.damage(arm, book.Assault)
	if other := h.damage(arm, book.Measured); other != damage {
		damage += " / " + other
	}
	r.Add(h.shown(damage), style)
	r.Add(h.shown(lang.N(h.d.AttackUA(arm).Total())), style)
	return r
}

func (h *hero) total(test sheet.Test) string { return lang.N(h.d.Score(test).Total()) }

func (h *hero) damage(arm *sheet.Arm, move book.Move) string {
	d := h.d.Damage(arm, move)
	return h.hits(d.Hits.Total(), d.Kind)
}

func (j *job) hits(n int, kind book.DamageKind) string {
	return lang.N(n) + "\u00a0" + j.short(book.Damages.Name(kind), 1)
}

func (h *hero) defences(width float64) press.Block {
	l := h.l
	t := &press.Table{Title: l.T("Défenses", "Defences"), Columns: []press.Column{
		{Width: 66}, figure(l.Name(book.Moves.Name(book.Dodge)), 50), figure(l.Name(book.Moves.Name(book.Soak)), 0),
	}}
	for _, side := range book.Sides.All {
		if !h.d.Form.Has(side.ID) {
			continue
		}
		tests := h.d.Defences(side.ID)
		var soaks []string
		for _, test := range tests[1:] {
			soaks = append(soaks, h.short(book.Attributes.Name(test.Attribute), 3)+"\u00a0"+h.orLine(h.d.Score(test).Total()))
		}
		t.Add(press.Row{Cells: []press.Cell{{Text: l.Name(side.Name)}, {Text: h.shown(h.total(tests[0])), Style: press.Strong}, {Text: lang.Dots(soaks...), Style: press.Strong}}})
	}
	b := h.Table(t, width)
	if h.d.Form.Has(book.Body) {
		b = append(b, h.Table(&press.Table{Columns: []press.Column{{Width: 66}, {}}, Rows: []press.Row{h.armourRow()}}, width)...)
	}
	return append(b, h.Note(h.penalties(), width)...)
}

func (h *hero) armourRow() press.Row {
	l, armour := h.l, h.d.Armour()
	if armour == nil {
		return press.Cells(l.T("Armure", "Armour"), h.shown(l.T("aucune", "none")))
	}
	r := press.Cells(l.T("Armure", "Armour"))
	r.Add(l.Name(h.d.Gear.Armour.Title(h.d.Book)), press.Strong)
	var parts []string
	for _, move := range book.Moves.All {
		if n := armour.Modifiers[move.ID]; n != 0 {
			parts = append(parts, l.Name(move.Name)+"\u00a0"+lang.Signed(n))
		}
	}
	if hits, kind := h.d.Absorption(); hits > 0 {
		parts = append(parts, l.T("absorbe {0} au plus", "absorbs up to {0}", h.hits(hits, kind)))
	}
	r.About = lang.Dots(parts...)
	return r
}

// penalties names what weighs on the printed scores today.
func (h *hero) penalties() string {
	var parts []string
	for _, c := range h.d.Conditions {
		if c.Penalty != 0 && !c.Harmless {
			parts = append(parts, h.l.Name(c.Label())+"\u00a0"+lang.N(c.Penalty))
		}
	}
	if n := len(h.d.Modifiers); n > 0 {
		parts = append(parts, h.l.Plural(n, "{0} modificateur", "{0} modificateurs", "{0} modifier", "{0} modifiers"))
	}
	if len(parts) == 0 {
		return ""
	}
	return h.l.T("Déjà compté dans les scores : {0}.", "Already counted in the scores: {0}.", strings.Join(parts, ", "))
}

// chances is the d100 table, in two halves on a narrow page.
func (j *job) chances(width float64) press.Block {
	ends := map[int]string{-book.ChanceSpread: "≤", book.ChanceSpread: "≥"}
	part := func(title string, from, to int) press.Block {
		l := j.l
		t := &press.Table{Title: title, Columns: []press.Column{{Width: 78}}, Rows: []press.Row{
			press.Cells(l.T("Score − difficulté", "Score − difficulty")), press.Cells(l.T("Réussite, d100 ≤", "Success, d100 ≤")),
			press.Cells(l.T("Réussite critique ≤", "Critical success ≤")), press.Cells(l.T("Échec critique ≥", "Critical failure ≥")),
		}}
		t.Rows[0].Band = true
		for lead := from; lead <= to; lead++ {
			odds := book.OddsOf(book.Chance(lead))
			t.Columns = append(t.Columns, figure("", 0))
			t.Rows[0].Add(ends[lead]+lang.Signed(lead), press.Body)
			t.Rows[1].Add(lang.N(odds.Chance), press.Strong)
			t.Rows[2].Add(lang.N(odds.Critical), press.Faint)
			t.Rows[3].Add(lang.N(odds.Fumble), press.Faint)
		}
		return press.Together(j.Table(t, width))
	}
	title := j.l.T("Chances de succès", "Chance of success")
	if j.Narrow() {
		return press.Stack(part(title, -book.ChanceSpread, 0), part("", 0, book.ChanceSpread))
	}
	return part(title, -book.ChanceSpread, book.ChanceSpread)
}
