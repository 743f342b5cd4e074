package library

import (
	"strings"

	"aube/app/desk"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/schema"
)

// answer is what has been said to the first question.
type answer struct {
	name   string
	nature book.Nature
}

// welcome is the empty library. Down to its form it is the same as web/index.html, which
// asks the question during a first visit's download: a test holds the two together.
func (lib *Library) welcome() *ui.Node {
	l, a := lib.d.L, &lib.answer
	return ui.Div("welcome", ui.Div("emblem"),
		ui.Heading("L’Aube des Héros", l.T("Créez un héros, imprimez sa fiche, jouez-le à table. Tout reste sur cet appareil, même sans réseau.", "Build a hero, print the sheet, play at the table. It all stays on this device, and works with no signal.")),
		ui.Form(lib.begin,
			ui.Input(l.T("Comment s'appelle votre personnage ?", "What is your character called?"), a.name, func(s string) { a.name = s }).Control(func(n *ui.Node) { n.Name("called") }),
			ui.Segments(l.T("Nature", "Nature"), view.Items(l, book.Natures.All), a.nature, func(n book.Nature) { a.nature = n }),
			ui.Submit(l.T("Commencer", "Begin")).Name("begin")).Class("card question"),
		lib.ways("btn", l.T("Archétypes", "Archetypes")),
		ui.Quiet(l.T("Voir Ursule, le héros du livre", "Meet Ursule, the book's hero"), lib.example).Name("example"))
}

// begin opens the wizard on a new character with the answer.
func (lib *Library) begin() {
	d, c := lib.d, aube.Character{Creation: creation.New(book.Standard(), lib.answer.nature, book.Humain)}
	d.Go(desk.Route{Page: desk.Wizard, ID: d.Add(schema.New(strings.TrimSpace(lib.answer.name), c)).Card().ID, Part: string(creation.AreaIdentity)})
}
