package share

import (
	"bytes"
	"slices"
	"strings"

	"aube/app/browser"
	"aube/app/desk"
	"aube/app/store"
	"aube/app/ui"
	"aube/schema"
)

// Import offers the ways in.
func Import(d *desk.Desk) {
	l, pasted := d.L, ""
	d.Show(l.T("Importer", "Import"), func() *ui.Node {
		return ui.Stack(ui.Div("list",
			ui.MenuItem(ui.IconOpen, l.T("Choisir des fichiers", "Choose files"), l.T("Personnages, fiches PDF, sauvegardes, règles maison. Vous pouvez aussi les déposer sur la page.", "Characters, PDF sheets, backups, house rules. You can also drop them on the page."), func() {
				browser.Pick("", true, desk.On(d, func(files []browser.File) { Receive(d, files, "") }))
			}).Name("pick"),
			ui.If(browser.CanScan(), ui.MenuItem(ui.IconGlobe, l.T("Scanner un code QR", "Scan a QR code"), "", func() { scan(d) }).Name("scan"))),
			ui.Form(func() { Receive(d, nil, pasted) },
				ui.TextArea(l.T("Ou collez un lien", "Or paste a link"), pasted, func(s string) { pasted = s }).Name("paste"),
				ui.Actions(ui.Submit(l.T("Ouvrir", "Open")).Name("done"))))
	})
}

func scan(d *desk.Desk) {
	l := d.L
	d.Show(l.T("Visez le code QR", "Aim at the QR code"), func() *ui.Node { return ui.El("video", "camera").Attr("playsinline", "true").Attr("muted", "true") })
	dialog := d.Dialog
	desk.Async(d, browser.Scan, func(text string, err error) {
		switch {
		case d.Dialog != dialog:
		case err != nil:
			Import(d)
			d.Fail(err)
		case text != "":
			Receive(d, nil, text)
		}
	})
}

// source is one thing that was handed over, and what came of reading it.
type source struct {
	name  string
	found schema.Backup
	err   error
}

func readText(text string) (schema.Backup, error) {
	if schema.IsLink(text) {
		return schema.ReadLink(text)
	}
	return store.Read([]byte(text))
}

func readFile(f browser.File) (schema.Backup, error) {
	if f.Size > schema.MaxFileBytes {
		return schema.Backup{}, &schema.Error{Cause: schema.TooLarge, Limit: schema.MaxFileBytes}
	}
	data, err := f.Read()
	if err != nil {
		return schema.Backup{}, err
	}
	return store.Read(data)
}

// arrival is a character that came in, with the one of the same id that the library already has.
type arrival struct {
	doc    schema.Document
	binned bool
	// backedUp is set when it came from a file that holds all of it.
	backedUp bool
	// ours is nil for a new character, and for one whose record here is damaged.
	ours *schema.Document
}

// Receive reads files, or else a text, and adds what they hold. A character that is
// already here is compared, never overwritten; what cannot be read changes nothing.
func Receive(d *desk.Desk, files []browser.File, text string) {
	if len(files) == 0 && strings.TrimSpace(text) == "" {
		return
	}
	s, unsaved, known := d.Store, d.Unsaved(), map[schema.ID]bool{}
	for _, card := range d.Cards {
		known[card.ID] = true
	}
	var arrivals []arrival
	desk.Async(d, func() ([]source, error) {
		sources := make([]source, max(len(files), 1))
		for i, f := range files {
			sources[i].name = f.Name
			sources[i].found, sources[i].err = readFile(f)
		}
		if len(files) == 0 {
			sources[0].found, sources[0].err = readText(text)
		}
		for _, src := range sources {
			all := slices.Concat(src.found.Characters, src.found.Bin)
			for i, doc := range all {
				a := arrival{doc: doc, binned: i >= len(src.found.Characters), backedUp: src.name != "" && !strings.HasSuffix(strings.ToLower(src.name), schema.PDFExt)}
				if known[doc.ID] {
					a.ours = stored(s, doc.ID, unsaved)
				}
				arrivals = append(arrivals, a)
			}
		}
		return sources, nil
	}, func(sources []source, _ error) { admit(d, sources, arrivals) })
}

func stored(s store.Store, id schema.ID, unsaved map[schema.ID]store.Frozen) *schema.Document {
	frozen, err := s.Latest(id, unsaved)
	if err != nil {
		return nil
	}
	doc, _ := s.Whole(frozen) // a damaged journal only makes the two differ
	return &doc
}

// completed gives what came in with the journal and portrait of ours, where it has none: links and PDFs leave them out.
func (a *arrival) completed() schema.Document {
	doc := a.doc
	if doc.Portrait == "" {
		doc.Portrait = a.ours.Portrait
	}
	if len(doc.Character.Journal()) == 0 && (doc.Game != schema.Aube || doc.Aube().Play != nil) {
		doc.Character = doc.Character.Journaled(a.ours.Character.Journal())
	}
	return doc
}

func (a *arrival) same() bool {
	return bytes.Equal(schema.Marshal(a.completed()), schema.Marshal(*a.ours))
}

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
