package reference

import (
	"strings"

	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/book"
)

// table writes an article around a table. Each line is a row's title, then its cells; the first is the heading.
func (w *writer) table(name, text, section string, lines [][]string) *article {
	a := w.add(&book.Text{FR: name}, &book.Text{FR: text}, section)
	for _, line := range lines {
		a.alias += when(strings.Trim(line[0], "0123456789+−") != "", " "+line[0])
	}
	a.more = func() *ui.Node {
		var rows []*ui.Node
		for _, line := range lines[1:] {
			var cells []*ui.Node
			for _, cell := range line[1:] {
				cells = append(cells, ui.Text(cell))
			}
			rows = append(rows, ui.TableRow(line[0], cells...))
		}
		return ui.Table(name, lines[0], rows...)
	}
	return a
}

func (w *writer) tables() {
	w.rolls()
	w.recovery()
	w.fatigue()
	w.speeds()
}

func (w *writer) rolls() {
	l := w.l
	outcome := func(o book.Outcome) string { return l.Name(book.Outcomes.Name(o)) }
	lines := [][]string{{l.T("Écart", "Lead"), outcome(book.Success), outcome(book.CriticalSuccess), outcome(book.CriticalFailure)}}
	for lead := -book.ChanceSpread; lead <= book.ChanceSpread; lead++ {
		odds := book.OddsOf(book.Chance(lead))
		lines = append(lines, []string{lang.Signed(lead), l.Percent(odds.Chance), "≤ " + lang.N(odds.Critical), "≥ " + lang.N(odds.Fumble)})
	}
	w.table(l.T("Chances de succès et critiques", "Chances of success and criticals"),
		l.T("L'écart est le score d'action moins la difficulté. Le d100 réussit s'il ne dépasse pas la chance.", "The lead is the action score less the difficulty. The d100 succeeds if it does not exceed the chance."),
		book.SectionChance, lines).facts = l.Source(book.SectionCritical)

	lines = [][]string{{l.T("Résultat", "Outcome")}}
	for _, ease := range book.Eases.All {
		lines[0] = append(lines[0], l.Name(ease.Name))
	}
	for _, o := range book.Outcomes.All {
		line := []string{outcome(o.ID)}
		for _, ease := range book.Eases.All {
			line = append(line, lang.N(book.Progress(o.ID, ease.ID)))
		}
		lines = append(lines, line)
	}
	w.table(l.T("Points de progression (PP)", "Progress points (PP)"),
		l.T("Facile, moyen, difficile : la compétence seule est supérieure, égale ou inférieure à la difficulté.", "Easy, medium, hard: the bare skill is above, equal to or below the difficulty."), book.SectionProgress, lines)

	const half = 10
	level := l.T("Niveau", "Level")
	lines = [][]string{{level, "PP", level, "PP"}}
	for n := range half {
		lines = append(lines, []string{lang.N(n), lang.N(book.Threshold(n)), lang.N(n + half), lang.N(book.Threshold(n + half))})
	}
	w.table(l.T("Seuils de progression", "Thresholds of progress"), l.T("Les PP qui mènent d'un niveau au suivant.", "The PP that lead from a level to the next."), book.SectionProgress, lines)
}

func (w *writer) recovery() {
	l := w.l
	lines := [][]string{{l.T("Dégâts", "Damage"), l.Name(book.Sides.Name(book.Body)), l.Name(book.Sides.Name(book.Mind))}}
	for i := range book.Damages.All {
		if d := &book.Damages.All[i]; d.Periods > 0 {
			span := func(s book.Setting) string { return l.Span(int64(d.Periods*w.b.Value(s)) * 60) }
			lines = append(lines, []string{l.Name(d.Name), span(book.BodyPeriodMinutes), span(book.MindPeriodMinutes)})
		}
	}
	w.table(l.T("Récupération : durées", "Recovery: times"), l.T("Le temps d'une étape de guérison, au repos.", "The time that one step of healing takes, at rest."), book.SectionRecovery, lines)

	const ten, rows = 10, 5
	lines = [][]string{{l.T("Moyenne de la race", "Racial mean"), l.T("En dessous", "Below"), l.T("Égal", "Equal"), l.T("Au-dessus", "Above")}}
	for mean := ten; mean <= rows*ten; mean += ten {
		line := []string{lang.N(mean-ten+1) + "–" + lang.N(mean)}
		for score := mean - 1; score <= mean+1; score++ {
			line = append(line, lang.N(book.RecoveryRate(score, book.Bounds{Mean: mean})))
		}
		lines = append(lines, line)
	}
	w.table(l.T("Récupération : coups guéris", "Recovery: hits healed"), l.T("À chaque étape, selon la Constitution (ou l'Équilibre) comparée à la moyenne de la race.", "At each step, by Constitution (or Balance) against the racial mean."), book.SectionRecovery, lines)
}

func (w *writer) fatigue() {
	l := w.l
	lines := [][]string{{l.T("Jauge", "Gauge"), l.T("Points par palier", "Points per tier")}}
	for i := range book.Gauges.All {
		g := &book.Gauges.All[i]
		lines = append(lines, []string{l.Name(g.Name), l.Name(book.Attributes.Name(g.Attribute)) + " × " + lang.N(g.PerPoint)})
	}
	w.table(l.T("Fatigue : jauges", "Fatigue: gauges"), l.T("Chacune a {0} paliers.", "Each has {0} tiers.", lang.N(book.Tiers)), book.SectionFatigue, lines)

	lines = [][]string{{l.T("Statut", "Status"), l.T("Paliers vides", "Empty tiers"), l.T("Malus", "Penalty")}}
	for n, id := range book.FatigueStatuses {
		s := book.Statuses.Get(id)
		lines = append(lines, []string{l.Name(s.Name), lang.N(n), when(s.Bars != book.BarsAll, lang.Signed(s.Penalty))})
	}
	w.table(l.T("Fatigue : malus", "Fatigue: penalties"), "", book.SectionFatigue, lines)

	lines = [][]string{{l.T("Activité", "Activity"), l.T("Points par UA", "Points per UA")}}
	for i := range book.Efforts.All {
		lines = append(lines, []string{l.Name(book.Efforts.All[i].Name), lang.N(book.Efforts.All[i].Points)})
	}
	w.table(l.T("Fatigue : efforts", "Fatigue: efforts"), l.T("Pour l'Endurance, multiplier par la taille.", "For Endurance, multiply by the size."), book.SectionActivity, lines)
}

func (w *writer) speeds() {
	l := w.l
	speed := l.T("Vitesse", "Speed")
	lines := [][]string{{l.T("Allure", "Gait"), speed}}
	for i := range book.Gaits.All {
		lines = append(lines, []string{l.Name(book.Gaits.All[i].Name), l.Percent(book.Gaits.All[i].Percent)})
	}
	w.table(l.T("Vitesses : allures", "Speeds: gaits"), l.T("En part de la vitesse optimale.", "As a share of the optimal speed."), book.SectionLocomotion, lines)

	lines = [][]string{{l.T("Locomotion", "Locomotion"), speed}}
	for i := range book.Locomotions.All {
		lines = append(lines, []string{l.Name(book.Locomotions.All[i].Name), l.Percent(book.Locomotions.All[i].Percent)})
	}
	w.table(l.T("Vitesses : locomotion", "Speeds: locomotion"), l.T("En part de la vitesse d'un bipède.", "As a share of a biped's speed."), book.SectionLocomotion, lines)
}
