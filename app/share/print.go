// Package share takes characters out of the app and brings them in: files, PDFs,
// links and QR codes, text, portraits and backups.
package share

import (
	"slices"
	"strings"
	"sync"

	"aube/app/browser"
	"aube/app/desk"
	"aube/app/pdf"
	"aube/app/store"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/kept"
	"aube/schema"
)

// fonts keeps the PDF's fonts once fetched. They are files of the site, so they are there offline.
var fonts = struct {
	sync.Mutex
	byName map[string][]byte
}{byName: map[string][]byte{}}

func font(name string) ([]byte, error) {
	fonts.Lock()
	defer fonts.Unlock()
	if data, ok := fonts.byName[name]; ok {
		return data, nil
	}
	data, err := browser.Fetch("fonts/" + name)
	if err == nil {
		fonts.byName[name] = data
	}
	return data, err
}

// paper is the one last used, or else the one of the user's country.
func paper(d *desk.Desk) pdf.Paper {
	if p := pdf.Paper(d.Prefs.Paper); p == pdf.A4 || p == pdf.Letter {
		return p
	}
	if tag := browser.Languages()[0]; strings.HasSuffix(tag, "-US") || strings.HasSuffix(tag, "-CA") {
		return pdf.Letter
	}
	return pdf.A4
}

// Print offers the PDF of one character.
func Print(d *desk.Desk, h *desk.Hero) {
	doc := h.Doc()
	offerPDF(d, pdf.Sheets, doc.Game, doc.Name, nil, func() func() ([]schema.Document, error) {
		return func() ([]schema.Document, error) { return []schema.Document{doc}, nil }
	})
}

// PrintParty offers every kind of PDF, for any characters of the library.
func PrintParty(d *desk.Desk, cards []store.Card) {
	l, left := d.L, map[schema.ID]bool{}
	kind, name := pdf.Sheets, l.T("groupe", "party")
	if len(cards) == 0 {
		kind = pdf.Blank
	}
	choose := func() *ui.Node {
		return ui.Labelled(l.T("Personnages", "Characters"), ui.Div("chips ticks", ui.Each(cards, func(c *store.Card) *ui.Node {
			return ui.Chip(l.Hero(c.Name), !left[c.ID], func() { left[c.ID] = !left[c.ID] })
		})...))
	}
	offerPDF(d, kind, schema.Aube, name, choose, func() func() ([]schema.Document, error) {
		party := slices.DeleteFunc(slices.Clone(cards), func(c store.Card) bool { return left[c.ID] })
		unsaved, s := d.Unsaved(), d.Store
		return func() ([]schema.Document, error) {
			docs, s := make([]schema.Document, len(party)), s.Ahead(party)
			for i, card := range party {
				frozen, err := s.Latest(card.ID, unsaved)
				if err != nil {
					return nil, err
				}
				docs[i] = frozen.Doc
			}
			return docs, nil
		}
	})
}

// offerPDF shows the options. gather is called on the tap, and what it returns reads the characters aside.
func offerPDF(d *desk.Desk, kind pdf.Kind, of schema.Game, name string, choose func() *ui.Node, gather func() func() ([]schema.Document, error)) {
	l, busy := d.L, false
	options := pdf.Options{Lang: l, Paper: paper(d), Kind: kind}
	go func() {
		// Fetched while the options are read; a failure shows when the font is needed.
		for _, name := range pdf.CoreFonts {
			_, _ = font(name)
		}
	}()
	download := func() {
		if busy {
			return
		}
		busy = true
		read, o, title := gather(), options, name
		if o.Kind != pdf.Sheets {
			title = l.Name(pdfKindName(o.Kind))
		}
		desk.Async(d, func() (pdf.Result, error) {
			docs, err := read()
			if err != nil || len(docs) == 0 && o.Kind.NeedsCharacters() {
				return pdf.Result{}, err
			}
			result, err := pdf.Render(docs, o, font)
			if err == nil {
				browser.Parcel{Name: schema.FileName(title, schema.PDFExt), Type: browser.PDF, Data: result.PDF}.Download()
			}
			return result, err
		}, func(result pdf.Result, err error) {
			busy = false
			printed(d, result, err)
		})
	}
	d.Show(l.T("Imprimer", "Print"), func() *ui.Node {
		var party, sections *ui.Node
		if choose != nil {
			party = ui.Stack(ui.Chips(l.T("Document", "Document"), view.Items(l, pdf.Kinds), options.Kind, func(k pdf.Kind) { options.Kind = k }),
				ui.If(options.Kind.NeedsCharacters(), choose()))
		}
		if options.Kind == pdf.Sheets || options.Kind == pdf.Blank {
			sections = ui.Div("chips ticks")
			for _, s := range pdf.SectionsOf(of) {
				sections.Add(ui.Chip(l.Name(s.Name), !slices.Contains(options.Omit, s.ID), func() { options.Omit = kept.Flip(options.Omit, s.ID) }).Name("section:" + string(s.ID)))
			}
			sections = ui.Labelled(l.T("Sections imprimées", "Sections printed"), sections)
		}
		return ui.Stack(party,
			ui.Segments(l.T("Papier", "Paper"), []ui.Item[pdf.Paper]{{Value: pdf.A4, Text: "A4"}, {Value: pdf.Letter, Text: "Letter"}}, options.Paper, func(p pdf.Paper) {
				options.Paper = p
				d.SetPrefs(func(prefs *store.Prefs) { prefs.Paper = string(p) })
			}),
			ui.If(options.Kind == pdf.Sheets, ui.Toggle(l.T("Laisser au crayon ce qui change en jeu", "Leave what changes in play for a pencil"), options.Pencil, func(on bool) { options.Pencil = on }).Name("pencil")),
			ui.Toggle(l.T("Gros caractères", "Large type"), options.Large, func(on bool) { options.Large = on }).Name("large"),
			sections,
			ui.If(options.Kind == pdf.Sheets, ui.P("detail", l.T("Le PDF contient aussi tout le personnage, qu'Aube sait rouvrir, sauf son journal, et ses notes ou son portrait s'ils ne sont pas imprimés.",
				"The PDF also holds the whole character, which Aube can open again, except its journal, and its notes or portrait if they are not printed."))),
			ui.Div("sticky", ui.Primary(l.T("Télécharger le PDF", "Download the PDF"), download).Icon(ui.IconSave).Unavailable(busy).Name("download")))
	})
}

func printed(d *desk.Desk, result pdf.Result, err error) {
	l := d.L
	switch {
	case err != nil:
		d.Fail(err)
	case result.PDF == nil:
		d.Tell(desk.Toast{Tone: ui.Warning, Text: l.T("Choisissez au moins un personnage.", "Choose at least one character.")})
	case len(result.Replaced) > 0:
		d.Close()
		const shown = 12
		d.Tell(desk.Toast{Tone: ui.Warning, Text: l.T("Le PDF est prêt. Ces caractères ne s'impriment pas et ont été remplacés : {0}", "The PDF is ready. These characters cannot be printed and were replaced: {0}",
			strings.Join(result.Replaced[:min(len(result.Replaced), shown)], " "))})
	default:
		d.Close()
		d.Say(l.T("Le PDF est prêt.", "The PDF is ready."))
	}
}

func pdfKindName(kind pdf.Kind) book.Text {
	return pdf.Kinds[slices.IndexFunc(pdf.Kinds, func(e book.Entry[pdf.Kind]) bool { return e.ID == kind })].Name
}
