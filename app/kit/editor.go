package kit

import (
	"aube/app/desk"
	"aube/app/lang"
	"aube/app/share"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/kept"
	"aube/schema"
)

// Editor is the screen on which a character is made and changed.
type Editor struct {
	*Form
	// Draft is a copy of the character, made anew for each draw. The form's controls change it, and then it is saved.
	Draft game.Playable
	Sheet *game.Sheet

	d     *desk.Desk
	h     *desk.Hero
	game  *Game
	shown explain.Area
	open  string
	left  []*ui.Node
	typed typing
}

// typing is a run of edits to one field, with the character from before them and after the latest.
type typing struct {
	path        string
	start, last game.Playable
}

// NewEditor opens the editor on the desk's hero.
func NewEditor(d *desk.Desk, g *Game) desk.Screen { return &Editor{d: d, h: d.Hero, game: g} }

// Title implements desk.Screen.
func (e *Editor) Title() string { return e.h.Name() }

// View implements desk.Screen.
func (e *Editor) View() *ui.Node {
	d, l, draft := e.d, e.d.L, kept.Clone(e.h.Doc().Playable())
	e.Draft, e.Sheet, e.left = draft, e.h.Reckoned, nil
	e.Form = newForm(l, draft, &e.open, func(path string) {
		// What would not read back from its file is never saved.
		if refusal := game.Check(draft); refusal != nil {
			d.Refuse(refusal)
			return
		}
		e.save(kept.Clone(draft), path)
	})
	steps := append([]view.Step{{Area: "identity", Name: l.T("Identité", "Identity"), Draw: e.identity}}, e.game.Steps(e)...)
	steps = append(steps, view.Step{Area: view.Summary, Name: l.T("Résumé", "Summary"), Draw: e.summary})
	at := view.StepAt(d, steps)
	e.shown = steps[at].Area
	page := steps[at].Draw().Key(string(e.shown))
	var live *ui.Node
	if d.Wide {
		live = ui.El("aside", "live", glance(d, e.h)).Label(l.T("Fiche en direct", "Live sheet"))
	}
	dock := ui.Div("dock", ui.Div("budgets", e.left...).Attr("role", "group").Attr("aria-live", "polite").Label(l.T("Ce qui reste", "What is left")),
		ui.Div("ways", ui.If(!d.Wide, ui.Button(l.T("Fiche", "Sheet"), func() {
			d.Show(l.T("Fiche en direct", "Live sheet"), func() *ui.Node { return ui.Stack(glance(d, e.h), sections(d, e.h.Reckoned)) })
		}).Name("glance")), view.Onward(d, steps, at)))
	return ui.Div("wizard", view.StepList(d, steps, at, func(area explain.Area) (string, string) { return view.Progress(l, e.found(area), false) }), ui.Div("work", page, dock), live)
}

// save takes an edit. If it changes a name, whatever mentions that name follows.
func (e *Editor) save(next game.Playable, path string) {
	last := e.h.Doc().Playable()
	if e.typed.path != path || e.typed.last != last {
		e.typed = typing{path: path, start: last}
	}
	if path != "" {
		game.Follow(e.typed.start, last, next)
	}
	e.h.Become(next, path)
	e.typed.last = e.h.Doc().Playable()
}

func (e *Editor) found(area explain.Area) explain.Findings {
	if area == view.Summary {
		return e.Sheet.Findings
	}
	return e.Sheet.Findings.In(area)
}

// Budget keeps what is left of something in view, on every step. Call it from Game.Steps.
func (e *Editor) Budget(name, caption string, left int) {
	e.left = append(e.left, view.Budget(name, caption, lang.N(left), left, left == 0))
}

// Page lays a step out: its question, its content, and what the rules find in it.
// The findings come last, since they follow from taps on this very page and must not move what is being tapped.
func (e *Editor) Page(title, lead string, kids ...*ui.Node) *ui.Node {
	return ui.Stack(ui.Heading(title, lead)).Add(kids...).Add(e.findings(e.found(e.shown)))
}

func (e *Editor) findings(found explain.Findings) *ui.Node {
	tones := map[explain.Severity]ui.Tone{explain.Illegal: ui.Bad, explain.Incomplete: ui.Warning, explain.Advice: ui.Neutral}
	return ui.Stack(ui.Each(found, func(f *explain.Finding) *ui.Node {
		return ui.Notice(tones[f.Severity], e.L.Finding(f), e.L.Source(f.Section),
			ui.If(f.At.Area != e.shown, ui.Link("btn", e.d.Route.At(string(f.At.Area)).Fragment(), e.L.T("Y aller", "Go there")))).Name("finding:" + string(f.Code))
	})...).Attr("role", "status").Name("findings")
}

func (e *Editor) identity() *ui.Node {
	l, h, doc := e.L, e.h, e.h.Doc()
	return e.Page(l.T("Qui est votre personnage ?", "Who is your character?"), l.Name(game.Join(" — ", e.game.Rules.Name, e.game.Rules.About)),
		ui.Card("",
			ui.Input(l.T("Nom", "Name"), doc.Name, func(s string) { h.Describe("name", func(doc *schema.Document) { doc.Name = s }) }).Name("name"),
			view.Campaign(e.d, h), share.Portrait(e.d, h)),
		ui.Notice(ui.Neutral, l.Name(e.game.Rules.Leaves), ""),
		ui.Card("", view.Notes(e.d, h)))
}

func (e *Editor) summary() *ui.Node {
	l := e.L
	title, lead := l.T("Ce personnage est prêt", "This character is ready"), l.T("Vous pourrez revenir ici à tout moment, par le menu.", "You can come back here at any time, from the menu.")
	if !e.Sheet.Findings.Legal() {
		title, lead = l.T("Il reste à faire", "There is more to do"), l.T("Vous pouvez jouer en attendant.", "You can play meanwhile.")
	}
	return ui.Stack(ui.Heading(title, lead).Name("verdict"), e.findings(e.Sheet.Findings),
		ui.Actions(ui.Button(l.T("Fiche PDF", "PDF sheet"), func() { share.Print(e.d, e.h) }).Icon(ui.IconPrint).Name("print"),
			ui.Button(l.T("Partager", "Share"), func() { share.Offer(e.d, e.h) }).Icon(ui.IconShare)),
		ui.If(!e.d.Wide, ui.Card("", glance(e.d, e.h))), sections(e.d, e.Sheet))
}
