package library

import (
	"aube/app/desk"
	"aube/app/store"
	"aube/app/ui"
)

// Bin is the screen of deleted characters, which wait there until they are erased by hand.
type Bin struct{ Desk *desk.Desk }

// Title implements desk.Screen.
func (b Bin) Title() string { return b.Desk.L.T("Corbeille", "Bin") }

// View implements desk.Screen.
func (b Bin) View() *ui.Node {
	d, l := b.Desk, b.Desk.L
	list := ui.Div("list", ui.Each(d.Cards, func(card *store.Card) *ui.Node {
		c := *card
		if c.Binned == 0 {
			return nil
		}
		return ui.Row(ui.Words(l.Hero(c.Name), l.Name(c.Line)+" · "+d.When(c.Binned)),
			ui.Button(l.T("Restaurer", "Restore"), func() { d.With(c.ID, func(h *desk.Hero) { h.SetBinned(false) }) }).Name("restore:"+c.Name),
			ui.IconButton(ui.IconBin, l.T("Effacer {0} pour de bon", "Erase {0} for good", l.Hero(c.Name)), func() { ConfirmErase(d, c) }).Name("erase:"+c.Name))
	})...)
	if list.Empty() {
		list = ui.Blank(l.T("La corbeille est vide.", "The bin is empty."))
	}
	return ui.Div("page narrow", ui.Heading(b.Title(), l.T("Rien n'en sort tout seul : un personnage y attend que vous le restauriez ou l'effaciez.", "Nothing leaves by itself: a character waits here until you restore or erase it.")), list)
}

// ConfirmErase asks first, since this is the one action that cannot be undone.
func ConfirmErase(d *desk.Desk, c store.Card) {
	l := d.L
	d.Show(l.T("Effacer {0} ?", "Erase {0}?", l.Hero(c.Name)), func() *ui.Node {
		return ui.Stack(ui.P("", l.T("Son journal et ses versions antérieures partent aussi. C'est définitif.", "Its journal and earlier versions go too. This is final.")),
			ui.Actions(ui.Primary(l.T("Effacer pour de bon", "Erase for good"), func() {
				d.Close()
				d.Erase(c)
			}).Name("erase"), ui.Button(l.T("Garder", "Keep"), d.Close)))
	})
}
