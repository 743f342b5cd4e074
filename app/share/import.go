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
