package share

import (
	"strings"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/store"
	"aube/app/view"
	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/game"
	"aube/schema"
)

// fact is one labelled line about a character; with nothing to say, its text is empty.
type fact struct{ label, text string }

// facts lists a character of any game in a few lines.
func facts(l lang.Lang, w store.Worked) (all []fact) {
	add := func(label string, parts []string) { all = append(all, fact{label, strings.Join(parts, ", ")}) }
	if w.Reckoned != nil {
		otherFacts(l, w.Reckoned, add)
	} else {
		aubeFacts(l, w.Derived, add)
	}
	return all
}

func otherFacts(l lang.Lang, s *game.Sheet, add func(string, []string)) {
	values := func(list []game.Value) (parts []string) {
		for _, v := range list {
			parts = append(parts, strings.TrimSpace(l.Name(v.Name)+" "+l.Name(v.Shown)))
		}
		return parts
	}
	var gauges, conditions []string
	for i := range s.Gauges {
		gauges = append(gauges, l.Name(s.Gauges[i].Name)+" "+s.Gauges[i].Level())
	}
	for _, c := range s.Conditions {
		conditions = append(conditions, l.Name(c.Name))
	}
	add(l.T("Profil", "Profile"), []string{l.Name(s.Line)})
	add(l.T("Scores", "Scores"), values(s.Scores))
	add(l.T("Jauges", "Gauges"), gauges)
	for _, section := range s.Sections {
		add(l.Name(section.Name), values(section.Values))
	}
	add(l.T("Statuts", "Statuses"), conditions)
}

func aubeFacts(l lang.Lang, d *aube.Derived, add func(string, []string)) {
	var attributes, vitals, skills, traits, items, statuses []string
	for i, a := range book.Attributes.All {
		attributes = append(attributes, l.Name(a.Name)+" "+lang.N(d.Attributes[i].Score)+" ("+lang.N(d.Attributes[i].Potential)+")")
	}
	for _, side := range book.Sides.All {
		var left []string
		for _, track := range d.Tracks(side.ID) {
			left = append(left, lang.N(track.Left))
		}
		vitals = append(vitals, l.Name(side.Name)+" "+strings.Join(left, "/"))
	}
	for _, g := range d.Gauges() {
		level := d.Level(g)
		vitals = append(vitals, l.Name(g.Name)+" "+l.Decimal(level.Left)+"/"+lang.N(level.Full()))
	}
	for i := range d.Skills {
		if s := &d.Skills[i]; s.Trained() {
			line := l.Name(s.Name) + " " + lang.N(s.Score)
			if branches := view.Branches(l, s); branches != "" {
				line += " (" + strings.ReplaceAll(branches, "\u00a0", " ") + ")"
			}
			skills = append(skills, line)
		}
	}
	for _, t := range d.TraitLines() {
		traits = append(traits, view.Times(l.Name(t.Title), t.Count))
	}
	for _, slot := range gear.Slots {
		for _, it := range d.Gear.In(slot) {
			items = append(items, l.Name(it.Title(d.Book)))
		}
	}
	for _, c := range d.Conditions {
		statuses = append(statuses, l.Name(c.Label()))
	}
	add(l.T("Nature", "Nature"), []string{l.Name(book.Natures.Name(d.Character.Creation.Nature)), l.Name(d.Race.Name)})
	add(l.T("Attributs", "Attributes"), attributes)
	add(l.T("Santé et fatigue", "Health and fatigue"), vitals)
	add(l.T("Compétences", "Skills"), skills)
	add(l.T("Dons et handicaps", "Gifts and handicaps"), traits)
	add(l.T("Équipement", "Gear"), items)
	add(l.T("Statuts", "Statuses"), statuses)
}

// statBlock is a character as plain text.
func statBlock(l lang.Lang, h *desk.Hero) string {
	lines := []string{h.Name() + " — " + l.Name(schema.GameName(h.Doc().Game))}
	for _, f := range facts(l, h.Worked) {
		if f.text != "" {
			lines = append(lines, l.T("{0} : {1}", "{0}: {1}", f.label, f.text))
		}
	}
	return strings.Join(lines, "\n") + "\n"
}
