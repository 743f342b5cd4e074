package main

import (
	"slices"

	"aube/app/lang"
	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
)

// report prints a character's verdict, findings and sheet for a person to read.
func (c *call) report(name string, d *aube.Derived) {
	l, choices := c.lang, d.Character.Creation
	c.verdict(name, l.Name(book.Natures.Name(choices.Nature))+", "+l.Name(d.Book.Races.Name(choices.Race)), d.Findings)
	if house := d.Character.Rules; house != nil {
		c.say(oneLine(l.T("Règles maison : {0}", "House rules: {0}", l.Hero(house.Name))))
	}
	c.findings(d.Findings)
	c.say(l.T("PPS : {0} dépensés sur {1}.", "PPS: {0} spent of {1}.", lang.N(d.Verdict.PPS.Spent), lang.N(d.Verdict.PPS.Total)))

	attributes := [][]string{{l.T("ATTRIBUTS", "ATTRIBUTES"), l.T("score", "score"), l.T("potentiel", "potential")}}
	for _, a := range book.Attributes.All {
		attributes = append(attributes, []string{l.Name(a.Name), lang.N(d.Attribute(a.ID).Score), lang.N(d.Attribute(a.ID).Potential)})
	}
	traits := [][]string{{l.T("DONS ET HANDICAPS", "GIFTS AND HANDICAPS")}}
	for _, t := range d.TraitLines() {
		row := []string{l.Name(t.Title)}
		if t.Count > 1 {
			row[0] += " ×" + lang.N(t.Count)
		}
		traits = append(traits, row)
	}
	statuses := [][]string{{l.T("STATUTS", "STATUSES")}}
	for _, s := range d.Conditions {
		statuses = append(statuses, []string{l.Name(s.Label()), l.About(s.About)})
	}
	for _, m := range d.Modifiers {
		statuses = append(statuses, []string{m.Name, lang.Signed(m.Amount)})
	}
	c.tables(attributes, skillRows(l, d), traits, armRows(l, d), healthRows(l, d), gaugeRows(l, d), statuses)
}

func skillRows(l lang.Lang, d *aube.Derived) [][]string {
	rows := [][]string{{l.T("COMPÉTENCES", "SKILLS"), l.T("niveau", "level"), "PP", l.T("score d'action", "action score")}}
	add := func(name, level string, test sheet.Test) {
		score, meter := d.Score(test), d.Progress(test)
		rows = append(rows, []string{name, level, lang.N(meter.Points) + "/" + lang.N(meter.Needed), lang.N(score.Total()) + " = " + l.Sum(score.Terms)})
	}
	for _, s := range d.Skills {
		if s.Trained() || d.Progress(sheet.Test{Skill: s.ID}).Points > 0 {
			add(l.Name(s.Name), lang.N(s.Score), sheet.Test{Skill: s.ID})
		}
		for _, sp := range s.Specialised {
			add("  "+l.Name(sp.Name), lang.N(sp.Score), sheet.Test{Skill: s.ID, Speciality: sp.ID})
		}
		for _, a := range s.Learnt {
			add("  "+l.Name(a.Name), lang.Signed(a.Modifier()), sheet.Test{Skill: s.ID, Additional: a.ID})
		}
	}
	return rows
}

func armRows(l lang.Lang, d *aube.Derived) [][]string {
	head := []string{l.T("ARMES", "WEAPONS")}
	for _, move := range sheet.ArmMoves {
		head = append(head, l.Name(book.Moves.Name(move)))
	}
	rows := [][]string{append(head, l.T("dégâts à l'assaut", "assault damage"))}
	for _, arm := range d.Arms(book.Body) {
		row := []string{l.Name(d.ArmName(&arm))}
		for _, move := range sheet.ArmMoves {
			cell := "–"
			if test, ok := d.ArmTest(&arm, move); ok {
				cell = lang.N(d.Score(test).Total())
			}
			row = append(row, cell)
		}
		damage := d.Damage(&arm, book.Assault)
		rows = append(rows, append(row, l.Hits(damage.Hits.Total(), book.Damages.Name(damage.Kind))))
	}
	return rows
}

func healthRows(l lang.Lang, d *aube.Derived) [][]string {
	rows := [][]string{{l.T("SANTÉ", "HEALTH")}}
	for _, kind := range book.Damages.All {
		rows[0] = append(rows[0], l.Name(kind.Name))
	}
	for _, side := range book.Sides.All {
		row := []string{l.Name(side.Name)}
		for _, track := range d.Tracks(side.ID) {
			row = append(row, lang.N(track.Left)+"/"+lang.N(track.Size))
		}
		rows = append(rows, row)
	}
	return rows
}

func gaugeRows(l lang.Lang, d *aube.Derived) [][]string {
	rows := [][]string{{l.T("JAUGES", "GAUGES"), l.T("points", "points"), l.T("par palier", "per tier")}}
	for _, g := range d.Gauges() {
		level := d.Level(g)
		rows = append(rows, []string{l.Name(g.Name), l.Decimal(level.Left) + "/" + lang.N(level.Full()), lang.N(level.Tier)})
	}
	return rows
}

func (c *call) verdict(name, what string, found explain.Findings) {
	l := c.lang
	verdict := l.T("légal et complet", "legal and complete")
	if slices.ContainsFunc(found, func(f explain.Finding) bool { return f.Severity == explain.Illegal }) {
		verdict = l.T("contraire aux règles", "against the rules")
	} else if !found.Legal() {
		verdict = l.T("brouillon inachevé", "unfinished draft")
	}
	c.say(oneLine(l.T("{0} ({1}) : {2}.", "{0} ({1}): {2}.", l.Hero(name), what, verdict)))
}

func (c *call) findings(found explain.Findings) {
	l := c.lang
	severities := map[explain.Severity]string{
		explain.Illegal: l.T("interdit", "illegal"), explain.Incomplete: l.T("à finir", "unfinished"),
		explain.Advice: l.T("conseil", "advice"), explain.Waived: l.T("dérogation", "waived"),
	}
	var findings [][]string
	for i := range found {
		f := &found[i]
		findings = append(findings, []string{severities[f.Severity], l.Finding(f) + " [" + string(f.Code) + "]"})
	}
	c.table(findings)
}

// tables prints those that have more than their titles.
func (c *call) tables(all ...[][]string) {
	for _, rows := range all {
		if len(rows) > 1 {
			c.say("")
			c.table(rows)
		}
	}
}
