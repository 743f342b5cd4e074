package pdf

import (
	"slices"
	"strings"

	"aube/app/lang"
	"aube/app/pdf/press"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/sheet"
	"aube/schema"
)

// summary is the game master's page: a row for each character, then as much detail as the page holds.
func (j *job) summary(docs []schema.Document) {
	l, campaign := j.l, docs[0].Campaign
	var party []*hero
	var others []*schema.Document
	for i := range docs {
		if docs[i].Campaign != campaign {
			campaign = ""
		}
		if docs[i].Game == schema.Aube {
			party = append(party, j.hero(&docs[i]))
		} else {
			others = append(others, &docs[i])
		}
	}
	title := l.T("Le groupe", "The party")
	j.Add(j.Banner(title, lang.Dots(campaign, l.Plural(len(docs), "{0} personnage", "{0} personnages", "{0} character", "{0} characters")), "", j.Width))
	if party != nil {
		j.Add(j.roster(party))
	} else {
		j.of = others[0].Game
	}
	j.Add(j.otherRoster(others))

	for _, skills := range []bool{true, false} {
		var cards []press.Block
		for _, h := range party {
			cards = append(cards, h.card(skills))
		}
		// Large type gives up the single page rather than the detail.
		if left, right := press.Deal(cards...); j.Large || j.Fits(left, right) {
			j.Pair(left, right)
			break
		}
	}
	if chances := j.section(Chances, j.Width, j.chances); party != nil && j.Fits(chances, nil) {
		j.Add(chances)
	}
	if j.wants(Notes) {
		j.notes("")
	}
	j.finish(title)
}

// roster is one table, or on a narrow page two: attributes, then health and combat.
func (j *job) roster(party []*hero) press.Block {
	l := j.l
	attributes := &press.Table{Columns: []press.Column{{Label: l.T("Nom", "Name")}}}
	for _, a := range book.Attributes.All {
		attributes.Columns = append(attributes.Columns, figure(j.short(a.Name, 3), 22))
	}
	fight := attributes
	if j.Narrow() {
		fight = &press.Table{Columns: []press.Column{attributes.Columns[0]}}
	}
	if j.wants(Skills) {
		attributes.Columns = append(attributes.Columns, figure(l.Name(party[0].d.Book.Skills.Name(book.Perception)), 38))
	}
	if j.wants(Health) {
		fight.Columns = append(fight.Columns, figure(l.Name(book.Sides.Name(book.Body)), 30), figure(l.Name(book.Sides.Name(book.Mind)), 30))
	}
	if j.wants(Combat) {
		for _, move := range []book.Move{book.Assault, book.Parry, book.Dodge} {
			fight.Columns = append(fight.Columns, figure(l.Name(book.Moves.Name(move)), 30))
		}
		fight.Columns = append(fight.Columns, figure(l.T("Encaisse", "Soak"), 30), figure(l.T("Dégâts", "Damage"), 30))
	}
	for _, h := range party {
		r := press.Row{Cells: []press.Cell{{Text: l.Hero(h.doc.Name), Style: press.Strong}}}
		for _, a := range book.Attributes.All {
			r.Add(lang.N(h.d.Attribute(a.ID).Score), press.Body)
		}
		if j.wants(Skills) {
			r.Add(h.total(sheet.Test{Skill: book.Perception}), press.Strong)
		}
		if fight != attributes {
			attributes.Add(r)
			r = press.Row{Cells: []press.Cell{r.Cells[0]}}
		}
		h.fightCells(&r)
		fight.Add(r)
	}
	note := j.Note(l.T("Corps, Esprit : coups restants avant l'inconscience. Les scores comptent l'arme en main, l'armure et les malus du moment.",
		"Body, Mind: hits left before passing out. Scores count the weapon in hand, the armour and the current penalties."), j.Width)
	if fight == attributes {
		return append(j.Table(fight, j.Width), note...)
	}
	if len(fight.Columns) == 1 {
		fight.Rows = nil
	}
	return append(press.Stack(j.Table(attributes, j.Width), j.Table(fight, j.Width)), note...)
}

func (h *hero) fightCells(r *press.Row) {
	if h.wants(Health) {
		for _, side := range book.Sides.All {
			track, text := h.d.Tracks(side.ID)[0], none
			if h.d.Form.Has(side.ID) {
				text = h.current(lang.N(track.Left)) + "/" + lang.N(track.Size)
			}
			r.Add(text, press.Body)
		}
	}
	if !h.wants(Combat) {
		return
	}
	side := book.Body
	if !h.d.Form.Has(side) {
		side = book.Mind
	}
	damage := none
	for _, move := range []book.Move{book.Assault, book.Parry, book.Dodge, book.Soak} {
		score, text := h.d.Score(sheet.Test{Skill: h.d.Book.SkillFor(move, side).ID}), none
		if h.d.Form.Has(side) {
			if text = lang.N(score.Total()); move == book.Assault && score.Arm != nil {
				damage = h.damage(score.Arm, move)
			}
		}
		r.Add(text, press.Strong)
	}
	r.Add(damage, press.Body)
}

// card is what the roster has no column for.
func (h *hero) card(withSkills bool) press.Block {
	l := h.l
	t := &press.Table{Title: l.Hero(h.doc.Name), Columns: []press.Column{{Width: 52}, {}}}
	add := func(s Section, label string, items []string) {
		if len(items) > 0 && h.wants(s) {
			t.Add(press.Row{Cells: []press.Cell{{Text: label, Style: press.Small}, {Text: strings.Join(items, ", ")}}})
		}
	}
	var skills, traits, held, state, gauges []string
	for _, s := range h.d.Skills {
		if !s.Trained() || !withSkills {
			continue
		}
		var narrower []string
		for _, sp := range s.Specialised {
			narrower = append(narrower, l.Name(sp.Name)+"\u00a0"+lang.N(sp.Score))
		}
		for _, a := range s.Learnt {
			narrower = append(narrower, l.Name(a.Name)+"\u00a0"+lang.Signed(a.Modifier()))
		}
		text := l.Name(s.Name) + "\u00a0" + lang.N(s.Score)
		if len(narrower) > 0 {
			text += " (" + strings.Join(narrower, ", ") + ")"
		}
		skills = append(skills, text)
	}
	for _, line := range h.d.TraitLines() {
		traits = append(traits, times(l.Name(line.Title), line.Count))
	}
	for _, it := range slices.Concat(h.d.Gear.In(gear.Held), h.d.Gear.In(gear.Worn)) {
		held = append(held, l.Name(it.Title(h.d.Book)))
	}
	for _, c := range h.d.Conditions {
		state = append(state, l.Name(c.Label()))
	}
	for _, m := range h.d.Modifiers {
		state = append(state, m.Name+"\u00a0"+lang.Signed(m.Amount))
	}
	for _, g := range h.d.Gauges() {
		if level := h.d.Level(g); withSkills {
			gauges = append(gauges, l.Name(g.Name)+"\u00a0"+h.current(l.Decimal(level.Left)+"/")+lang.N(level.Full()))
		}
	}
	t.Add(press.Row{Cells: []press.Cell{{Text: l.T("Profil", "Profile"), Style: press.Small}, {Text: lang.Dots(h.identity(), h.houseName(h.doc.House()), h.warning(h.d.Findings))}}})
	add(Skills, l.T("Compétences", "Skills"), skills)
	add(Traits, l.T("Traits", "Traits"), traits)
	add(Gear, l.T("Équipement", "Gear"), held)
	add(Health, l.T("Jauges", "Gauges"), gauges)
	add(State, l.T("État", "State"), state)
	return press.Together(h.Table(t, h.Half()))
}
