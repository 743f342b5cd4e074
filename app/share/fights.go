package share

import (
	"bytes"

	"aube/app/browser"
	"aube/app/desk"
	"aube/app/store"
	"aube/app/ui"
	"aube/rules/aube/combat"
	"aube/schema"
)

// admitEncounter adds an encounter. One that differs from ours under the same id comes in beside it.
func admitEncounter(d *desk.Desk, doc schema.Encounter) {
	if d.EncounterCard(doc.ID) == nil {
		d.AddEncounter(doc)
		return
	}
	d.WithEncounter(doc.ID, func(ours *desk.Encounter, _ error) {
		if ours == nil || !bytes.Equal(schema.Marshal(ours.Doc), schema.Marshal(doc)) {
			doc.Name = d.L.T("{0} (importée)", "{0} (imported)", doc.Name)
			d.AddEncounter(doc)
		}
	})
}

// ShowReport shows the link that takes a closed report to its player.
func ShowReport(d *desk.Desk, e *desk.Encounter, r combat.Report) {
	e.Publish(r)
	ShowLink(d, d.L.T("Compte rendu pour {0}", "Report for {0}", r.Name), schema.Link(Site(d), schema.NewReport(r)),
		d.L.T("Le joueur l'ouvre sur son appareil, et il ne compte qu'une fois.", "The player opens it on their own device, and it counts only once."), func() {
			browser.Parcel{Name: schema.FileName(r.Name, schema.ReportExt), Type: browser.JSON, Data: schema.Marshal(schema.NewReport(r))}.Download()
		})
}

// receiveReport shows what a report would do to the player's own copy, and asks which that is if its id is not here.
func receiveReport(d *desk.Desk, r *combat.Report) {
	l := d.L
	var id schema.ID
	var h *desk.Hero
	pick := func(card *store.Card) {
		id = card.ID
		d.With(id, func(opened *desk.Hero) { h = opened })
	}
	d.ShowOver(l.T("Compte rendu pour {0}", "Report for {0}", r.Name), func() *ui.Node {
		if h == nil {
			list := ui.Div("list", ui.Each(d.Cards, func(c *store.Card) *ui.Node {
				card := *c
				return ui.If(c.Binned == 0 && !c.Damaged && c.Game() == schema.Aube, ui.MenuItem(ui.IconPerson, l.Hero(c.Name), l.Name(c.Line), func() { pick(&card) }).Name("for:"+c.Name))
			})...)
			if list.Empty() {
				return ui.Blank(l.T("Il n'y a aucun personnage sur cet appareil. Importez le vôtre, puis rouvrez ce lien.", "There is no character on this device. Import yours, then open this link again.")).Name("nobody")
			}
			return ui.Stack(ui.P("", l.T("À quelle fiche faut-il l'appliquer ?", "Which sheet is it for?")), list)
		}
		_, entry, refusal := r.ApplyTo(h.Derived)
		if refusal != nil {
			return ui.Notice(ui.Warning, l.Finding(refusal), h.Name()).Name("refused")
		}
		list := ui.Div("list").Name("preview")
		for i := range entry.Events {
			list.Add(ui.Row(ui.Text(l.Event(&entry.Events[i]))))
		}
		return ui.Stack(ui.P("", l.T("Voici ce qui s'ajoutera à la fiche de {0} :", "This will be added to the sheet of {0}:", h.Name())), list,
			ui.Div("sticky", ui.Primary(l.T("Appliquer", "Apply"), func() {
				d.With(id, func(h *desk.Hero) {
					next, entry, refusal := r.ApplyTo(h.Derived)
					if refusal != nil {
						d.Refuse(refusal)
						return
					}
					h.Advance(next, entry)
					under := d.Dialog
					d.Go(desk.Route{Page: desk.Sheet, ID: id, Part: "state"})
					if under != nil {
						d.Dialog = under.Under // any other report that came with this one
					}
					h.Undoable(l.T("Le compte rendu est appliqué.", "The report is applied."))
				})
			}).Name("apply")))
	})
	if card := d.Card(schema.ID(r.Character)); card != nil && card.Binned == 0 && card.Game() == schema.Aube {
		pick(card)
	}
}
