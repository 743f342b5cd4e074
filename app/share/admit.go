package share

import (
	"bytes"
	"slices"
	"strings"

	"aube/app/desk"
	"aube/app/store"
	"aube/app/ui"
	"aube/schema"
)

// outcome is what an import did, and what it still has to ask.
type outcome struct {
	added, same       []schema.ID
	rules, encounters int
	reports           []*schema.Report
	failed            []source
	differing         []arrival
}

func admit(d *desk.Desk, sources []source, arrivals []arrival) {
	var o outcome
	for _, src := range sources {
		if src.err != nil {
			o.failed = append(o.failed, src)
		}
		for _, set := range src.found.Rules {
			o.rules++
			admitRules(d, set)
		}
		for _, doc := range src.found.Encounters {
			o.encounters++
			admitEncounter(d, doc)
		}
		if src.found.Report != nil {
			o.reports = append(o.reports, src.found.Report)
		}
	}
	admitted := map[schema.ID]*schema.Document{}
	for _, a := range arrivals {
		if a.ours == nil {
			a.ours = admitted[a.doc.ID]
		}
		switch {
		case a.ours == nil || a.ours.Game != a.doc.Game:
			h := d.Add(a.doc)
			if a.backedUp {
				h.MarkRestored()
			}
			if a.binned {
				h.SetBinned(true)
			}
			o.added, admitted[h.Card().ID] = append(o.added, h.Card().ID), &a.doc
		case !a.same():
			o.differing = append(o.differing, a)
		default:
			o.same = append(o.same, a.doc.ID)
			if card := d.Card(a.doc.ID); card != nil && card.Binned != 0 && !a.binned {
				d.With(card.ID, func(h *desk.Hero) { h.SetBinned(false) })
			}
		}
	}
	if d.Dialog = nil; len(o.reports) < len(sources) {
		o.show(d)
	}
	for _, r := range o.reports {
		receiveReport(d, &r.Report)
	}
}

// admitRules adds a set of house rules. One that differs from ours under the same id comes in beside it.
func admitRules(d *desk.Desk, set schema.RuleSet) {
	for _, ours := range d.RuleSets {
		if bytes.Equal(schema.Marshal(ours.Rules), schema.Marshal(set.Rules)) {
			return
		}
	}
	if set.ID == "" || d.RuleSet(set.ID) != nil {
		set.ID = schema.ID(store.Token())
	}
	d.PutRuleSet(set)
}

func (o *outcome) summary(d *desk.Desk) string {
	l := d.L
	var parts []string
	if n := len(o.added); n > 0 {
		parts = append(parts, l.Plural(n, "{0} personnage importé.", "{0} personnages importés.", "{0} character imported.", "{0} characters imported."))
	}
	if n := len(o.same); n > 0 {
		parts = append(parts, l.Plural(n, "{0} personnage était déjà là, à l'identique.", "{0} personnages étaient déjà là, à l'identique.", "{0} character was already here, unchanged.", "{0} characters were already here, unchanged."))
	}
	if o.rules > 0 {
		parts = append(parts, l.Plural(o.rules, "{0} jeu de règles maison reçu.", "{0} jeux de règles maison reçus.", "{0} set of house rules received.", "{0} sets of house rules received."))
	}
	if o.encounters > 0 {
		parts = append(parts, l.Plural(o.encounters, "{0} rencontre reçue.", "{0} rencontres reçues.", "{0} encounter received.", "{0} encounters received."))
	}
	if len(parts)+len(o.failed)+len(o.differing) == 0 {
		return l.T("Ce fichier ne contient aucun personnage.", "This file holds no character.")
	}
	return strings.Join(parts, " ")
}

func (o *outcome) show(d *desk.Desk) {
	l, here := d.L, slices.Concat(o.added, o.same)
	if len(o.failed)+len(o.differing) == 0 {
		switch {
		case len(here) == 1 && d.Card(here[0]) != nil:
			d.Go(desk.Home(d.Card(here[0])))
		case len(here) == 0 && o.rules > 0:
			d.Go(desk.Route{Page: desk.Rules})
		default:
			d.Go(desk.Route{})
		}
		d.Say(o.summary(d))
		return
	}
	d.Show(l.T("Importation", "Import"), func() *ui.Node {
		report := ui.Stack(ui.If(o.summary(d) != "", ui.Notice(ui.Good, o.summary(d), "")))
		for _, src := range o.failed {
			report.Add(ui.Notice(ui.Bad, d.Explain(src.err), strings.TrimSpace(src.name+" — "+l.T("rien n'en a été importé.", "nothing was imported from it."))).Name("unreadable"))
		}
		if len(o.differing) > 0 {
			report.Add(o.compare(d).Key(l.Decimal(float64(len(o.differing)))))
		}
		return report
	})
}

// compare asks about the first character that differs from ours.
func (o *outcome) compare(d *desk.Desk) *ui.Node {
	l, a := d.L, o.differing[0]
	settle := func(n int, do func(arrival)) func() {
		return func() {
			for _, a := range o.differing[:n] {
				do(a)
			}
			if o.differing = o.differing[n:]; len(o.differing) == 0 {
				d.Close()
			}
		}
	}
	both := func(a arrival) {
		doc := a.doc
		doc.Name = l.T("{0} (importé)", "{0} (imported)", l.Hero(doc.Name))
		d.Add(doc).SetBinned(a.binned)
	}
	replace := func(a arrival) { d.With(a.doc.ID, func(h *desk.Hero) { h.Replace(a.completed()) }) }
	var all *ui.Node
	if n := len(o.differing); n > 1 {
		all = ui.Actions(ui.Quiet(l.T("Garder les miens pour les {0}", "Keep mine for all {0}", l.Decimal(float64(n))), settle(n, func(arrival) {})),
			ui.Quiet(l.T("Remplacer les {0}", "Replace all {0}", l.Decimal(float64(n))), settle(n, replace)).Name("replace-all"))
	}
	return ui.Stack(
		ui.Notice(ui.Warning, l.T("{0} est déjà dans la bibliothèque, mais diffère.", "{0} is already in the library, but differs.", l.Hero(a.ours.Name)), l.T("Une version remplacée reste dans les versions antérieures.", "A replaced version stays among the earlier versions.")),
		Compare(d, *a.ours, a.completed(), l.T("Ici", "Here"), l.T("Importé", "Imported")),
		ui.Actions(
			ui.Primary(l.T("Garder les deux", "Keep both"), settle(1, both)).Name("both"),
			ui.Button(l.T("Remplacer le mien", "Replace mine"), settle(1, replace)).Name("replace"),
			ui.Button(l.T("Garder le mien", "Keep mine"), settle(1, func(arrival) {})).Name("mine")),
		all)
}
