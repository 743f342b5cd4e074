package share

import (
	"slices"
	"strings"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/store"
	"aube/app/ui"
	"aube/rules/aube/sheet"
	"aube/schema"
)

// details is facts, with what else two copies of a character may differ in.
func details(l lang.Lang, doc schema.Document) []fact {
	w := store.Worked{}.Work(doc.Character)
	all := facts(l, w)
	add := func(label, text string) { all = append(all, fact{label, text}) }
	verdict := l.T("incomplet ou hors des règles", "incomplete or against the rules")
	if w.Found().Legal() {
		verdict = l.T("complet et conforme", "complete and legal")
	}
	add(l.T("Nom", "Name"), doc.Name)
	add(l.T("Campagne", "Campaign"), doc.Campaign)
	add(l.T("Création", "Creation"), verdict)
	if d := w.Derived; d != nil {
		var progress []string
		for i := range d.Skills {
			if m := d.Progress(sheet.Test{Skill: d.Skills[i].ID}); m.Points > 0 {
				progress = append(progress, l.Name(d.Skills[i].Name)+" "+lang.N(m.Points))
			}
		}
		if rules := doc.House(); rules != nil {
			add(l.T("Règles maison", "House rules"), l.Hero(rules.Name))
		}
		add(l.T("PPS restants", "PPS left"), lang.N(d.Verdict.PPS.Left()))
		add(l.T("PP", "PP"), strings.Join(progress, ", "))
		add(l.T("Temps de jeu", "Game time"), l.Span(d.State.Clock))
	}
	const excerpt = 80
	notes := []rune(doc.Notes)
	add(l.T("Entrées du journal", "Journal entries"), lang.N(len(doc.Character.Journal())))
	add(l.T("Fin des notes", "End of the notes"), string(notes[max(len(notes)-excerpt, 0):]))
	return all
}

// Compare shows where two versions of a character differ, and nothing else.
func Compare(d *desk.Desk, a, b schema.Document, nameA, nameB string) *ui.Node {
	l := d.L
	// The two may not have the same lines.
	var labels []string
	textsA, textsB := map[string]string{}, map[string]string{}
	gather := func(doc schema.Document, texts map[string]string) {
		for _, f := range details(l, doc) {
			if texts[f.label] = strings.TrimPrefix(texts[f.label]+", "+f.text, ", "); !slices.Contains(labels, f.label) {
				labels = append(labels, f.label)
			}
		}
	}
	gather(a, textsA)
	gather(b, textsB)
	only := func(these, those string) *ui.Node {
		others := strings.Split(those, ", ")
		parts := slices.DeleteFunc(strings.Split(these, ", "), func(part string) bool { return part == "" || slices.Contains(others, part) })
		if len(parts) == 0 {
			return ui.Text("–")
		}
		return ui.Text(strings.Join(parts, ", "))
	}
	var rows []*ui.Node
	for _, label := range labels {
		if textsA[label] != textsB[label] {
			rows = append(rows, ui.TableRow(label, only(textsA[label], textsB[label]), only(textsB[label], textsA[label])))
		}
	}
	if len(rows) == 0 {
		return ui.Blank(l.T("Aucun score ne change.", "No score changes."))
	}
	return ui.Table(l.T("Différences", "Differences"), []string{l.T("Différences", "Differences"), nameA, nameB}, rows...).Class("wordy").Name("differences")
}

// Versions lists the earlier versions of a character, to compare and restore.
func Versions(d *desk.Desk, h *desk.Hero) {
	l := d.L
	d.Show(l.T("Versions antérieures", "Earlier versions"), func() *ui.Node {
		list := ui.Div("list")
		for _, at := range slices.Backward(h.Card().Versions) {
			list.Add(ui.MenuItem(ui.IconClock, desk.Stamp(at), d.When(at), func() { showVersion(d, h, at) }).Name("version"))
		}
		return ui.Stack(ui.P("detail", l.T("Une version est mise de côté à chaque quart d'heure de travail, et avant tout remplacement.", "A version is set aside for each quarter of an hour's work, and before any replacement.")),
			ui.If(!list.Empty(), list), ui.If(list.Empty(), ui.Blank(l.T("Il n'y en a pas encore.", "There are none yet."))))
	})
}

func showVersion(d *desk.Desk, h *desk.Hero, at store.Time) {
	l, s, now := d.L, d.Store, h.Freeze().Snapshot
	desk.Async(d, func() (store.Snapshot, error) { return s.Version(now.Doc.ID, at, now) }, func(then store.Snapshot, err error) {
		if err != nil {
			d.Fail(err)
			return
		}
		d.ShowOver(desk.Stamp(at), func() *ui.Node {
			return ui.Stack(Compare(d, h.Doc(), then.Doc, l.T("Maintenant", "Now"), l.T("Alors", "Then")),
				ui.Actions(ui.Primary(l.T("Restaurer cette version", "Restore this version"), func() {
					d.Dialog = nil
					h.Restore(then)
					h.Undoable(l.T("La version est restaurée.", "The version is restored."))
				}).Name("restore")))
		})
	})
}
