package shell

import (
	"errors"

	"aube/app/browser"
	"aube/app/desk"
	"aube/app/lang"
	"aube/app/library"
	"aube/app/share"
	"aube/app/store"
	"aube/app/ui"
)

func (s *shell) bar(screen desk.Screen) *ui.Node {
	d, l, h := s.d, s.d.L, s.d.History()
	home := ui.Link("brand", "#/", "Aube").Name("home")
	if d.Route.Page != desk.Library {
		home = ui.Link("btn round", "#/", "").Icon(ui.IconBack).Label(l.T("Bibliothèque", "Library")).Name("home")
	}
	if d.Route.Page == desk.Table && d.Route.ID != "" {
		home = ui.Link("btn round", desk.Route{Page: desk.Table}.Fragment(), "").Icon(ui.IconBack).Label(l.T("Vos rencontres", "Your encounters")).Name("home")
	}
	var undo, redo, language *ui.Node
	if h != nil {
		undo = ui.IconButton(ui.IconUndo, l.T("Annuler", "Undo"), func() { h.Travel(-1) }).Unavailable(!h.CanTravel(-1)).Name("undo")
		redo = ui.IconButton(ui.IconRedo, l.T("Rétablir", "Redo"), func() { h.Travel(1) }).Unavailable(!h.CanTravel(1)).Name("redo")
	} else if d.Route.Page == desk.Library {
		other, name := lang.EN, "English"
		if l == lang.EN {
			other, name = lang.FR, "Français"
		}
		language = ui.Quiet(name, func() { s.speak(other) }).Icon(ui.IconGlobe).Attr("lang", string(other)).Name("language")
	}
	return ui.El("header", "bar-top", home, ui.Div("where", ui.Span("title", screen.Title()), s.saveState(screen)), undo, redo, language,
		ui.IconButton(ui.IconMenu, l.T("Menu", "Menu"), s.menu).Name("menu"))
}

func (s *shell) speak(l lang.Lang) {
	s.d.SetPrefs(func(p *store.Prefs) { p.Language = string(l) })
}

// saveState says "saved" only once it is true.
func (s *shell) saveState(screen desk.Screen) *ui.Node {
	d, l := s.d, s.d.L
	state, text := "saved", l.T("Enregistré", "Saved")
	switch {
	case d.Trouble != nil:
		state, text = "unsaved", l.T("Non enregistré", "Not saved")
	case !d.Saved():
		state, text = "saving", l.T("Enregistrement…", "Saving…")
	}
	editing := d.Route.ID != "" && d.Route.Page != desk.Reference && screen.Title() != ""
	return ui.Span("save "+state, text).Name(state).ClassIf(!editing && state != "unsaved", "hush")
}

func (s *shell) warnings() *ui.Node {
	d, l := s.d, s.d.L
	var trouble, update, binned *ui.Node
	if d.Trouble != nil {
		export := func() { share.Backup(d) }
		if h := d.Hero; h != nil {
			export = func() { share.Export(d, h) }
		}
		trouble = ui.Notice(ui.Bad, l.T("Rien ne peut être enregistré sur cet appareil. {0}", "Nothing can be saved on this device. {0}", d.Explain(d.Trouble)),
			l.T("Votre travail est toujours à l'écran, et Aube continue d'essayer. Exportez-le avant de fermer la page.", "Your work is still on screen, and Aube keeps trying. Export it before you close the page."),
			ui.Primary(l.T("Exporter maintenant", "Export now"), export).Icon(ui.IconSave).Name("rescue")).Attr("role", "alert").Name("trouble")
	}
	// An update is offered between games only, and only once nothing is left to write.
	if s.updatable && !s.postponed && d.Route.Page == desk.Library && d.Saved() {
		update = ui.Notice(ui.Good, l.T("Une nouvelle version d'Aube est prête.", "A new version of Aube is ready."), "",
			ui.Button(l.T("Mettre à jour", "Update"), browser.Update).Name("update"), ui.Quiet(l.T("Plus tard", "Later"), func() { s.postponed = true }))
	}
	if h := d.Hero; h != nil && h.Card().Binned != 0 {
		binned = ui.Notice(ui.Warning, l.T("Ce personnage est à la corbeille.", "This character is in the bin."), "", ui.Button(l.T("Restaurer", "Restore"), func() { h.SetBinned(false) }))
	}
	box := ui.El("section", "warnings", trouble, update, binned).Label(l.T("Avertissements", "Warnings"))
	return ui.If(!box.Empty(), box)
}

// dialog is always in the page: ui.Root opens it whenever it has content.
func (s *shell) dialog() *ui.Node {
	d, n := s.d, ui.El("dialog", "").Attr("id", "dialog")
	if d.Dialog == nil {
		return n
	}
	return n.Label(d.Dialog.Title).Add(ui.Div("panel",
		ui.El("header", "", ui.Say("h2", "", d.Dialog.Title).Attr("tabindex", "-1"), ui.IconButton(ui.IconClose, d.L.T("Fermer", "Close"), d.Close).Name("close")),
		ui.Div("content", s.panel), s.toast(true)).Key(d.Dialog.Key))
}

// toast is a live region that stays in the page, so that what appears in it is read aloud.
// It is drawn inside the dialog while there is one, since all else is then inert.
func (s *shell) toast(here bool) *ui.Node {
	d, region := s.d, ui.Div("toasts").Live()
	t := d.Toast
	if t == nil || !here {
		return region
	}
	var action *ui.Node
	if t.Action != nil {
		action = ui.Quiet(t.Label, func() {
			d.Toast = nil
			t.Action()
		}).Name("toast-action")
	}
	return region.Add(ui.Notice(t.Tone, t.Text, t.Detail, action, ui.IconButton(ui.IconClose, d.L.T("Fermer", "Close"), func() { d.Toast = nil }).Name("toast-close")).Class("toast").Name("toast"))
}

func (s *shell) menu() {
	d, h, site := s.d, s.d.Hero, s.d.Prefs.Site
	kept := false
	desk.Async(d, func() (bool, error) { return browser.Persisted(), nil }, func(is bool, _ error) { kept = is })
	d.Show(d.L.T("Menu", "Menu"), func() *ui.Node {
		l := d.L
		language := ui.Segments(l.T("Langue", "Language"), []ui.Item[lang.Lang]{{Value: lang.FR, Text: "Français"}, {Value: lang.EN, Text: "English"}}, l, s.speak)
		reference := ui.MenuItem(ui.IconBook, l.T("Aide de jeu", "Reference"), "", func() {
			route := desk.Route{Page: desk.Reference}
			if h != nil {
				route.ID = h.Card().ID
			}
			d.Go(route)
		}).Name("go:reference")
		if h != nil {
			return ui.Stack(share.Menu(d, h), ui.If(h.Derived != nil, ui.Div("list", reference)), language)
		}
		storage := l.T("Ce navigateur peut vider le stockage d'Aube s'il manque de place.", "This browser may clear Aube's storage if it runs short of room.")
		if kept {
			storage = l.T("Ce navigateur a accepté de ne pas vider le stockage d'Aube.", "This browser has agreed not to clear Aube's storage.")
		}
		return ui.Stack(language,
			ui.Div("list", reference, ui.MenuItem(ui.IconSave, l.T("Tout sauvegarder", "Back everything up"), storage, func() { share.Backup(d) }).Name("back-up")),
			ui.Form(func() { s.setSite(site) }, ui.Div("named",
				ui.Input(l.T("Adresse publique du site, pour les liens", "The site's public address, for links"), site, func(typed string) { site = typed }).
					Control(func(n *ui.Node) { n.Attr("placeholder", browser.Site()).Attr("inputmode", "url") }).Name("site"),
				ui.Submit(l.T("Valider", "Confirm")).Name("done"))),
			ui.P("detail", l.T("Aube est une aide de jeu non officielle pour L'Aube des Héros. Elle n'envoie rien à personne.", "Aube is an unofficial aid for L'Aube des Héros. It sends nothing to anyone.")))
	})
}

func (s *shell) setSite(typed string) {
	d, l := s.d, s.d.L
	site, ok := share.ParseSite(typed)
	if !ok && typed != "" {
		d.Tell(desk.Toast{Tone: ui.Bad, Text: l.T("Ce n'est pas l'adresse d'un site web.", "This is not the address of a web site.")})
		return
	}
	d.SetPrefs(func(p *store.Prefs) { p.Site = site })
	d.Say(l.T("Les liens mèneront à {0}", "Links will lead to {0}", share.Site(d)))
}

// unopened stands in for a character that could not be read.
type unopened struct{ d *desk.Desk }

func (u unopened) Title() string { return "" }

func (u unopened) View() *ui.Node {
	d, l := u.d, u.d.L
	page := ui.Div("page narrow", ui.Heading(l.T("Impossible d'ouvrir ce personnage", "This character cannot be opened"), d.Explain(d.OpenError)))
	if card := d.Card(d.Route.ID); card != nil && errors.Is(d.OpenError, store.ErrDamaged) {
		page.Add(ui.P("", l.T("Les autres personnages ne sont pas touchés, et celui-ci reste tel quel tant que vous ne l'effacez pas.", "The other characters are not affected, and this one stays as it is until you erase it.")),
			share.Rescue(d, *card), ui.Actions(ui.Quiet(l.T("Effacer", "Erase"), func() { library.ConfirmErase(d, *card) }).Icon(ui.IconBin)))
	}
	return page.Add(ui.Actions(ui.Link("btn", "#/", l.T("Retour à la bibliothèque", "Back to the library"))))
}
