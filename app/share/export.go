package share

import (
	"net/netip"
	"net/url"
	"strings"

	qr "github.com/piglig/go-qr"

	"aube/app/browser"
	"aube/app/desk"
	"aube/app/ui"
	"aube/schema"
)

// Export saves a character as a file, with its journal and portrait.
func Export(d *desk.Desk, h *desk.Hero) {
	h.Whole(func(doc schema.Document) {
		characterFile(doc).Download()
		d.Say(d.L.T("Le fichier est enregistré.", "The file is saved."))
	})
}

func characterFile(doc schema.Document) browser.Parcel {
	return browser.Parcel{Name: schema.FileName(doc.Name, schema.CharacterExt), Type: browser.JSON, Data: schema.Write(doc)}
}

// Offer shows the ways to hand a character to someone else.
func Offer(d *desk.Desk, h *desk.Hero) {
	l := d.L
	d.Show(l.T("Partager {0}", "Share {0}", h.Name()), func() *ui.Node {
		return ui.Div("list",
			ui.MenuItem(ui.IconSave, l.T("Enregistrer le fichier", "Save the file"), l.T("Tout y est, journal et portrait compris.", "Everything is in it, journal and portrait too."), func() { Export(d, h) }).Name("export"),
			ui.If(browser.CanShare(), ui.MenuItem(ui.IconShare, l.T("Envoyer le fichier", "Send the file"), l.T("Par le menu de partage de l'appareil.", "Through the device's share sheet."), func() {
				h.Whole(func(doc schema.Document) { go characterFile(doc).Share() })
			}).Name("send")),
			ui.MenuItem(ui.IconGlobe, l.T("Lien et code QR", "Link and QR code"), l.T("Pour le passer à un autre appareil, sans serveur.", "To pass it to another device, with no server."), func() {
				ShowLink(d, h.Name(), schema.Link(Site(d), h.Doc().Light()), l.T("Le portrait et le journal n'y sont pas.", "The portrait and the journal are left out."), func() { Export(d, h) })
			}).Name("link"),
			ui.MenuItem(ui.IconCopy, l.T("Copier en texte", "Copy as text"), l.T("Un bloc de caractéristiques pour un forum ou une messagerie.", "A stat block for a forum or a chat."), func() {
				Copy(d, statBlock(l, h))
			}).Name("text"),
			ui.MenuItem(ui.IconPrint, l.T("Fiche PDF", "PDF sheet"), "", func() { Print(d, h) }).Name("print"))
	})
}

// Copy puts text on the clipboard or, where the browser refuses, shows it to be copied by hand.
func Copy(d *desk.Desk, text string) {
	l := d.L
	desk.Async(d, func() (bool, error) { return true, browser.Copy(text) }, func(_ bool, err error) {
		if err == nil {
			d.Say(l.T("C'est copié.", "Copied."))
			return
		}
		d.ShowOver(l.T("À copier", "To copy"), func() *ui.Node {
			return ui.TextArea(l.T("Sélectionnez ce texte, puis copiez-le.", "Select this text, then copy it."), text, func(string) {})
		})
	})
}

// Site is the address that links lead to.
func Site(d *desk.Desk) string {
	if site, ok := ParseSite(d.Prefs.Site); ok {
		return site
	}
	return browser.Site()
}

// ParseSite reads a public address as people type it, with or without its "https://".
func ParseSite(typed string) (string, bool) {
	if typed = strings.TrimSpace(typed); !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	u, err := url.Parse(typed)
	if err != nil || u.Hostname() == "" || u.Scheme != "https" && u.Scheme != "http" {
		return "", false
	}
	path := u.EscapedPath()
	if !strings.HasSuffix(path, "/") && !strings.HasSuffix(path, ".html") {
		path += "/"
	}
	return u.Scheme + "://" + u.Host + path, true
}

// loopback reports whether an address only means something on this very machine.
func loopback(address string) bool {
	u, err := url.Parse(address)
	if err != nil {
		return false
	}
	host := strings.ToLower(u.Hostname())
	ip, err := netip.ParseAddr(host)
	return host == "localhost" || strings.HasSuffix(host, ".localhost") || err == nil && (ip.IsLoopback() || ip.IsUnspecified())
}

// densestQR is the side, in modules, of the largest code that a phone reads off another's screen: 3 pixels each at 360.
const densestQR = 105

// ShowLink shows a link with its QR code. omitted says what it leaves out, and saveFile, if not nil, offers the file instead.
func ShowLink(d *desk.Desk, title, link, omitted string, saveFile func()) {
	l := d.L
	var file *ui.Node
	code, err := qr.EncodeText(link, qr.Low)
	d.ShowOver(title, func() *ui.Node {
		if saveFile != nil {
			file = ui.Button(l.T("Enregistrer le fichier", "Save the file"), saveFile).Icon(ui.IconSave).Name("export")
		}
		if len(link) > schema.MaxLinkBytes {
			return ui.Notice(ui.Warning, l.T("C'est trop long pour un lien : passez le fichier.", "This is too long for a link: pass the file instead."), "", file)
		}
		picture := ui.Notice(ui.Neutral, l.T("C'est trop long pour un code QR lisible : passez le lien ou le fichier.", "This is too long for a readable QR code: pass the link or the file."), "")
		if err == nil && code.Size() <= densestQR {
			picture = ui.Grid(l.T("Code QR du lien", "The link's QR code"), code.Size(), code.Module).Name("qr")
		}
		var local *ui.Node
		if loopback(link) {
			local = ui.Notice(ui.Warning, l.T("Cette adresse n'existe que sur cet ordinateur : un autre appareil ne peut pas l'ouvrir.", "This address exists only on this computer: another device cannot open it."),
				l.T("Passez le fichier, ou indiquez l'adresse publique du site dans le menu de la bibliothèque.", "Pass the file instead, or give the site's public address in the library's menu."), file).Name("loopback")
		}
		return ui.Stack(local, picture,
			ui.P("detail", l.T("Tout est dans le lien : rien ne passe par un serveur. {0}", "It is all in the link: nothing goes through a server. {0}", omitted)),
			ui.Input(l.T("Lien", "Link"), link, func(string) {}).Control(func(n *ui.Node) { n.Attr("readonly", "true").Name("address") }),
			ui.Div("sticky", ui.Div("named", ui.Primary(l.T("Copier le lien", "Copy the link"), func() { Copy(d, link) }).Icon(ui.IconCopy).Name("copy"),
				ui.If(browser.CanShare(), ui.Button(l.T("Envoyer", "Send"), func() { d.Try(func() error { return browser.ShareLink(title, link) }, nil) }).Icon(ui.IconShare)))))
	})
}
