package library

import (
	"aube/app/browser"
	"aube/app/share"
	"aube/app/store"
	"aube/app/ui"
)

// The reminder comes back well within the week after which Safari may clear a site.
const (
	remindAfter = 2 * store.Day
	snoozeFor   = store.Day
)

// unbacked counts the characters changed since the last backup, and says whether any is more than a draft.
func (lib *Library) unbacked() (n int, finished bool) {
	for i := range lib.d.Cards {
		if c := &lib.d.Cards[i]; share.Unbacked(lib.d, c) {
			n, finished = n+1, finished || c.Stage != store.Draft
		}
	}
	return n, finished
}

func (lib *Library) changes(n int) string {
	return lib.d.L.Plural(n, "{0} personnage a changé depuis la dernière sauvegarde.", "{0} personnages ont changé depuis la dernière sauvegarde.",
		"{0} character has changed since the last backup.", "{0} characters have changed since the last backup.")
}

// reminder asks for a backup here, between games, once there is something worth losing.
func (lib *Library) reminder() *ui.Node {
	d, l, now := lib.d, lib.d.L, store.Now()
	n, finished := lib.unbacked()
	if !finished || now-d.Prefs.BackedUp < remindAfter || now-d.Prefs.Snoozed < snoozeFor {
		return nil
	}
	text := lib.changes(n)
	if d.Prefs.BackedUp == 0 {
		text = l.T("Vos personnages n'existent que dans ce navigateur.", "Your characters exist only in this browser.")
	}
	return ui.Notice(ui.Warning, text, l.T("Un navigateur peut vider son stockage : seul un fichier les met à l'abri.", "A browser can clear its storage: only a file keeps them safe."),
		ui.Button(l.T("Sauvegarder", "Back up"), func() { share.Backup(d) }).Icon(ui.IconSave),
		ui.Quiet(l.T("Plus tard", "Later"), func() { d.SetPrefs(func(p *store.Prefs) { p.Snoozed = now }) }).Name("later")).Name("reminder")
}

func (lib *Library) backupState() *ui.Node {
	d, l := lib.d, lib.d.L
	last, changes := l.T("Aucune sauvegarde pour l'instant", "No backup yet"), l.T("Un seul fichier pour tout ; « Importer » le restaure.", "One file for everything; “Import” restores it.")
	if d.Prefs.BackedUp != 0 {
		last, changes = l.T("Dernière sauvegarde : {0}", "Last backup: {0}", d.When(d.Prefs.BackedUp)), l.T("Rien n'a changé depuis.", "Nothing has changed since.")
		if n, _ := lib.unbacked(); n > 0 {
			changes = lib.changes(n)
		}
	}
	return ui.Div("list", ui.Row(ui.Words(last, changes), ui.Button(l.T("Sauvegarder", "Back up"), func() { share.Backup(d) }).Name("backup")))
}

// iosNote explains the two ways in which an iPhone seems to lose characters.
func (lib *Library) iosNote() *ui.Node {
	d, l := lib.d, lib.d.L
	if d.Prefs.WarnedIOS || !browser.IOS() {
		return nil
	}
	text := l.T("Sur iPhone et iPad, Safari efface un site resté sept jours sans visite.", "On iPhone and iPad, Safari erases a site left unvisited for seven days.")
	detail := l.T("Ajoutez Aube à l'écran d'accueil pour y échapper. L'application installée démarre avec un stockage vide : sauvegardez ici, puis importez le fichier là-bas.",
		"Add Aube to the home screen to escape that. The installed app starts with empty storage: back up here, then import the file there.")
	if browser.Installed() {
		text = l.T("Une application installée démarre avec un stockage vide, à part de celui de Safari.", "An installed app starts with empty storage, apart from Safari's.")
		detail = l.T("Vos personnages sont toujours dans Safari, qui les efface après sept jours sans visite : sauvegardez-les là-bas, puis importez le fichier ici. Les liens s'ouvrent dans Safari : collez-les dans « Importer ».",
			"Your characters are still in Safari, which erases them after seven days without a visit: back them up there, then import the file here. Links open in Safari: paste them into “Import”.")
	}
	return ui.Notice(ui.Neutral, text, detail, ui.Quiet(l.T("Compris", "Got it"), func() { d.SetPrefs(func(p *store.Prefs) { p.WarnedIOS = true }) })).Name("ios")
}
