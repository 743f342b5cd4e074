package share

import (
	"slices"

	"aube/app/browser"
	"aube/app/desk"
	"aube/app/store"
	"aube/app/ui"
	"aube/schema"
)

// Backup saves the whole library in one file. What is on screen goes in even if storage has failed.
func Backup(d *desk.Desk) {
	l, s, began := d.L, d.Store, store.Now()
	cards, unsaved, sets := slices.Clone(d.Cards), d.Unsaved(), slices.Clone(d.RuleSets)
	tables, held := slices.Clone(d.Encounters), d.HeldEncounters()
	var lost []string
	for _, card := range cards {
		began = max(began, card.Updated)
	}
	desk.Async(d, func() ([]store.Card, error) {
		backup, damaged := s.Backup(cards, unsaved)
		backup.Rules = sets
		backup.Encounters, lost = s.Encounters(tables, held)
		browser.Parcel{Name: schema.FileName("aube "+desk.Date(began), schema.BackupExt), Type: browser.JSON, Data: schema.Marshal(backup)}.Download()
		return damaged, nil
	}, func(damaged []store.Card, _ error) {
		if len(damaged) > 0 {
			d.Tell(desk.Toast{Tone: ui.Warning, Text: l.Plural(len(damaged),
				"La sauvegarde est enregistrée, mais {0} personnage n'a pas pu être lu en entier ({1}).", "La sauvegarde est enregistrée, mais {0} personnages n'ont pas pu être lus en entier ({1}…).",
				"The backup is saved, but {0} character could not be read whole ({1}).", "The backup is saved, but {0} characters could not be read whole ({1}…).", l.Hero(damaged[0].Name))})
			return
		}
		d.SetPrefs(func(p *store.Prefs) { p.BackedUp = began })
		if len(lost) > 0 {
			d.Tell(desk.Toast{Tone: ui.Warning, Text: l.T("La sauvegarde est enregistrée, mais une rencontre illisible y manque : {0}.", "The backup is saved, but lacks an encounter that could not be read: {0}.", lost[0])})
			return
		}
		d.Say(l.T("La sauvegarde est enregistrée. Gardez ce fichier hors du navigateur.", "The backup is saved. Keep that file outside the browser."))
	})
}

// Unbacked reports whether a character has changed since it was last in a backup.
func Unbacked(d *desk.Desk, c *store.Card) bool {
	return c.Binned == 0 && c.Updated > d.Prefs.BackedUp && c.Updated != c.Restored
}

// Rescue offers what can be done with a character whose record is damaged.
func Rescue(d *desk.Desk, card store.Card) *ui.Node {
	l, s := d.L, d.Store
	return ui.Actions(
		ui.Primary(l.T("Récupérer ce qui est lisible", "Recover what can be read"), func() {
			desk.Async(d, func() (schema.Document, error) {
				snap, ok := s.Salvage(card)
				if !ok {
					return schema.Document{}, store.ErrDamaged
				}
				doc, _ := s.Whole(store.Frozen{Snapshot: snap}) // as much of the journal as there is
				return doc, nil
			}, func(doc schema.Document, err error) {
				if err != nil {
					d.Fail(err)
					return
				}
				d.Go(desk.Home(d.Add(doc).Card()))
			})
		}).Name("salvage"),
		ui.Button(l.T("Exporter les données brutes", "Export the raw data"), func() {
			d.Try(func() error {
				data, err := s.Raw(card.ID)
				if err == nil {
					browser.Parcel{Name: schema.FileName(card.Name, ".aube-raw.json"), Type: browser.JSON, Data: data}.Download()
				}
				return err
			}, nil)
		}).Icon(ui.IconSave).Name("raw"))
}
