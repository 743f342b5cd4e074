package share

import (
	"strings"

	"aube/app/lang"
	"aube/app/view"
	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
)

// facts lists a character in a few labelled lines; a line with nothing to say has an empty text.
func facts(l lang.Lang, d *aube.Derived) (labels, texts []string) {
	add := func(label string, parts []string) {
		labels, texts = append(labels, label), append(texts, strings.Join(parts, ", "))
	}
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
	add(l.T("États", "Statuses"), statuses)
	return labels, texts
}

// statBlock is a character as plain text.
func statBlock(l lang.Lang, name string, d *aube.Derived) string {
	lines := []string{name + " — L’Aube des Héros"}
	labels, texts := facts(l, d)
	for i, text := range texts {
		if text != "" {
			lines = append(lines, l.T("{0} : {1}", "{0}: {1}", labels[i], text))
		}
	}
	return strings.Join(lines, "\n") + "\n"
}
