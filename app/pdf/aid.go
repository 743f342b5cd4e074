package pdf

import (
	"strings"

	"aube/app/lang"
	"aube/app/pdf/press"
	"aube/rules/aube/book"
)

// aid is the tables that a group looks up most, under its own rules.
func (j *job) aid(house *book.House) {
	l, h, half := j.l, j.anyone(house), j.Half()
	title, b := l.T("Aide de table", "Table aid"), h.d.Book
	j.Add(j.Banner(title, lang.Dots(j.title(), j.houseName(house)), "", j.Width))
	table := func(s Section, t *press.Table, width float64) press.Block {
		return j.section(s, width, func(width float64) press.Block { return j.Table(t, width) })
	}
	j.Add(j.section(Chances, j.Width, j.chances))
	j.Pair(
		press.Stack(table(Skills, j.progress(), half), table(Skills, j.thresholds(), half), table(Health, j.damages(), half),
			table(Health, h.efforts(), half), table(Derived, j.paces(), half)),
		press.Stack(table(State, j.statuses(), half), table(Derived, j.timing(b), half)))
	j.Add(press.Together(table(Combat, j.weaponTable(b), j.Width)))
	j.Add(press.Together(table(Combat, j.armourTable(b), j.Width)))
	if j.wants(Notes) {
		j.notes("")
	}
	j.finish(title)
}

func (j *job) progress() *press.Table {
	l := j.l
	t := &press.Table{Title: l.T("PP gagnés", "PP earned"), Columns: []press.Column{{}}}
	for _, ease := range book.Eases.All {
		t.Columns = append(t.Columns, figure(l.Name(ease.Name), 44))
	}
	for _, outcome := range book.Outcomes.All {
		r := press.Cells(l.Name(outcome.Name))
		for _, ease := range book.Eases.All {
			r.Add(lang.N(book.Progress(outcome.ID, ease.ID)), press.Strong)
		}
		t.Add(r)
	}
	t.Remark(l.T("Facile, moyen, difficile : la compétence seule est supérieure, égale ou inférieure à la difficulté. À l'entraînement, 1 PP de moins et pas de critique.",
		"Easy, medium, hard: the bare skill is above, equal to or below the difficulty. In training, 1 PP less and no critical."))
	return t
}

func (j *job) thresholds() *press.Table {
	const perRow, rows = 6, 2
	t := &press.Table{Title: j.l.T("Niveau suivant", "Next level"), Columns: []press.Column{{Width: 40}}}
	for range perRow {
		t.Columns = append(t.Columns, figure("", 0))
	}
	for row := range rows {
		levels, points := press.Cells(j.l.T("Depuis", "From")), press.Cells("PP")
		levels.Band = true
		for level := row * perRow; level < (row+1)*perRow; level++ {
			levels.Add(lang.N(level), press.Body)
			points.Add(lang.N(book.Threshold(level)), press.Strong)
		}
		t.Add(levels)
		t.Add(points)
	}
	return t
}

func (j *job) damages() *press.Table {
	t := list(j.l.T("Dégâts", "Damage"), "", 90)
	for _, d := range book.Damages.All {
		t.Add(entry(j.l.Name(d.Name), j.l.Name(book.Statuses.Name(d.Status)), j.l.About(d.About)))
	}
	return t
}

func (j *job) statuses() *press.Table {
	t := &press.Table{Title: j.l.T("Statuts", "Statuses"), Columns: []press.Column{{Width: 76}, {}}}
	for _, s := range book.Statuses.All {
		t.Add(entry(j.l.Name(s.Name), j.l.About(s.About), ""))
	}
	return t
}

func (j *job) paces() *press.Table {
	t := list(j.l.T("Allures", "Gaits"), j.l.T("de la vitesse optimale", "of the optimal speed"), 90)
	for _, gait := range book.Gaits.All {
		t.Add(press.Cells(j.l.Name(gait.Name), j.l.Percent(gait.Percent)))
	}
	return t
}

func (j *job) timing(b *book.Book) *press.Table {
	t := list(j.l.T("Repères", "Key figures"), "", 30)
	for _, s := range []book.Setting{book.SecondsPerUA, book.BodyPeriodMinutes, book.MindPeriodMinutes, book.SleepHours, book.FallDifficulty, book.FallHits} {
		t.Add(press.Cells(j.l.About(book.Settings[s].Name), lang.N(b.Value(s))+j.defaulted(b, s)))
	}
	return t
}

// gearTable has a column for each move, and one for damage.
func (j *job) gearTable(title, last string) *press.Table {
	t, width := &press.Table{Title: title, Columns: []press.Column{{}}}, 48.0
	if j.Narrow() {
		width = 28
	}
	for _, move := range book.Moves.All {
		label := j.l.Name(move.Name)
		if j.Narrow() {
			label = j.short(move.Name, 3)
		}
		t.Columns = append(t.Columns, figure(label, width))
	}
	t.Columns = append(t.Columns, figure(last, max(width*1.6, 56)))
	return t
}

func (j *job) gearRow(name string, modifiers book.Modifiers, absent string) press.Row {
	r := press.Row{Cells: []press.Cell{{Text: name, Style: press.Strong}}}
	for _, move := range book.Moves.All {
		if n, ok := modifiers[move.ID]; !ok {
			r.Add(absent, press.Faint)
		} else if n == 0 {
			r.Add("0", press.Faint)
		} else {
			r.Add(lang.Signed(n), press.Body)
		}
	}
	return r
}

func (j *job) weaponTable(b *book.Book) *press.Table {
	l := j.l
	t := j.gearTable(l.T("Armes", "Weapons"), l.T("Dégâts", "Damage"))
	t.Columns = append(t.Columns, figure("UA", 18))
	for _, w := range b.Weapons.All {
		for _, use := range w.Uses {
			name := l.Name(w.Name)
			if w.Mental {
				name += l.T(" (esprit)", " (mind)")
			} else if len(w.Uses) > 1 && use.Class == book.Thrown {
				name += l.T(" (lancer)", " (thrown)")
			}
			r := j.gearRow(name, use.Modifiers, none)
			r.Add(lang.N(use.Hits)+" × "+strings.ToLower(l.Name(book.Damages.Name(use.Kind))), press.Body)
			r.Add(lang.N(use.Class.AttackUA()), press.Body)
			t.Add(r)
		}
	}
	return t
}

func (j *job) armourTable(b *book.Book) *press.Table {
	t := j.gearTable(j.l.T("Armures", "Armour"), j.l.T("Absorbe", "Absorbs"))
	t.Columns = append(t.Columns, figure("", 18))
	for _, a := range b.Armours.All {
		r := j.gearRow(j.l.Name(a.Name), a.Modifiers, "0")
		if a.Absorbs == "" {
			r.Add(none, press.Faint)
		} else {
			r.Add(j.l.Name(book.Damages.Name(a.Absorbs)), press.Body)
		}
		t.Add(r)
	}
	return t
}
