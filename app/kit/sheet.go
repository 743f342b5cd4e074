package kit

import (
	"aube/app/desk"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/dice"
	"aube/rules/game"
	"aube/rules/journal"
)

// alone is the stage of a character on their own sheet.
type alone struct {
	*desk.Hero
	rules *game.Game
}

func (a alone) fight() *game.Fight { return game.Alone(a.Name(), a.Doc().Playable()) }

func (a alone) Order(o game.Order, src dice.Source) game.Result {
	r := a.rules.Do(a.fight(), o, src)
	for _, touch := range r.Touched {
		var entries []journal.Entry
		if len(touch.Entry.Events) > 0 {
			entries = []journal.Entry{touch.Entry}
		}
		a.Become(touch.Character, "", entries...)
	}
	return r
}

// sheet is the screen that a character is played from.
type sheet struct {
	d *desk.Desk
	alone
	game    *Game
	journal view.Journal
	aim     game.FighterID
	behind  backdrop
}

// NewSheet opens the sheet on the desk's hero.
func NewSheet(d *desk.Desk, g *Game) desk.Screen {
	s := &sheet{d: d, alone: alone{d.Hero, g.Rules}, game: g}
	s.journal = view.Journal{Desk: d, Hero: d.Hero, Topics: game.Topics(), Write: func(text string) bool {
		return s.player().attempt("", game.Order{Action: &game.Note{Text: text}, Actor: 1}).Fight != nil
	}}
	return s
}

func (s *sheet) Title() string { return s.Name() }

func (s *sheet) player() *Player {
	f := s.fight()
	return &Player{L: s.d.L, Fighter: &f.Fighters[0], Sheet: s.Reckoned, Fight: f, d: s.d, rules: s.rules, stage: s.alone, aim: &s.aim}
}

func (s *sheet) View() *ui.Node { return s.behind.draw(s.d, s.view) }

func (s *sheet) view() *ui.Node {
	d, l, h := s.d, s.d.L, s.Hero
	tabs := append(s.game.Tabs(s.player()), view.Tab{ID: "sheet", Name: l.T("Fiche", "Sheet"), Icon: ui.IconPerson, Draw: func() *ui.Node {
		return ui.Stack(ui.If(!d.Wide, ui.Card("", identity(d, h))),
			ui.Actions(ui.Link("btn", desk.Route{Page: desk.Wizard, ID: d.Route.ID}.Fragment(), l.T("Modifier", "Edit")).Icon(ui.IconEdit).Name("edit")),
			sections(d, h.Reckoned), ui.P("detail", l.Name(s.rules.Leaves)), ui.Card("", view.Notes(d, h)))
	}}, s.journal.Tab())
	banner := ui.Stack(gauges(d, h.Reckoned), conditions(l, h.Reckoned), view.Unfinished(d, h.Reckoned.Findings))
	return view.Tabbed(d, h, tabs, banner, func() *ui.Node { return ui.Div("glance", identity(d, h), s.journal.Latest()) }).Class("lengthy")
}
