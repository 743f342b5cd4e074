package kit

import (
	"slices"
	"strconv"

	"aube/app/browser"
	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/game"
)

// atTable is the stage of an encounter.
type atTable struct{ *desk.Encounter }

func (t atTable) fight() *game.Fight { return t.Doc.Rounds }

// Fight is the game master's screen: the turn order, beside the tabs of one fighter.
type Fight struct {
	atTable
	d      *desk.Desk
	game   *Game
	behind backdrop
	// shown is the fighter whose tabs are drawn. It follows the turn, which is known from these two.
	shown, turn game.FighterID
	round       int
	tab         string
	aims        map[game.FighterID]*game.FighterID
	// sheets are those of the last draw, by character.
	sheets map[game.Playable]*game.Sheet
}

// NewFight opens the screen on an encounter.
func NewFight(d *desk.Desk, g *Game, e *desk.Encounter) *Fight {
	return &Fight{atTable: atTable{e}, d: d, game: g, tab: Combat, aims: map[game.FighterID]*game.FighterID{}}
}

// player is a fighter, or with nil the game master.
func (t *Fight) player(who *game.Fighter) *Player {
	p := &Player{L: t.d.L, Fighter: &game.Fighter{}, Fight: t.fight(), d: t.d, rules: t.game.Rules, stage: t.atTable}
	if who != nil {
		p.Fighter, p.Sheet = who, t.sheets[who.Character]
	}
	if t.aims[p.ID] == nil {
		t.aims[p.ID] = new(game.FighterID)
	}
	p.aim = t.aims[p.ID]
	return p
}

// command makes the handler of an order about the fight. What it brings about shows on the screen itself.
func (t *Fight) command(title string, a game.Action) func() {
	return func() { t.player(nil).attempt(title, game.Order{Action: a}) }
}

// View draws the screen.
func (t *Fight) View() *ui.Node { return t.behind.draw(t.d, t.view) }

func (t *Fight) view() *ui.Node {
	l, f := t.d.L, t.fight()
	sheets := make(map[game.Playable]*game.Sheet, len(f.Fighters))
	for _, who := range f.Fighters {
		if sheets[who.Character] = t.sheets[who.Character]; sheets[who.Character] == nil {
			sheets[who.Character] = who.Character.Sheet()
		}
	}
	if t.sheets = sheets; f.Turn != 0 && (f.Turn != t.turn || f.Round != t.round) {
		t.shown, t.tab = f.Turn, Combat
		browser.ScrollTop()
	}
	if t.turn, t.round = f.Turn, f.Round; f.Fighter(t.shown) == nil && len(f.Fighters) > 0 {
		t.shown = f.Fighters[0].ID
	}
	main := ui.Primary(l.T("Tour suivant", "Next turn"), t.command(l.T("Tour suivant", "Next turn"), game.Next{})).Icon(ui.IconNext).Class("onward").Name("next")
	if f.Round == 0 {
		main = ui.Primary(l.T("Commencer le combat", "Start the fight"), t.command(l.T("Initiative", "Initiative"), game.Next{})).Icon(ui.IconSword).Unavailable(len(f.Fighters) == 0).Name("start")
	}
	return ui.Div("fight rounds",
		ui.Say("h1", "unseen", l.Encounter(t.Doc.Name)).Attr("tabindex", "-1"),
		ui.Div("stage running", t.heading(), t.roster(), Dials(
			Button("add", ui.IconPlus, l.T("Combattants", "Fighters"), t.add),
			Button("settings", ui.IconEdit, l.T("Rencontre", "Encounter"), t.settings)),
			ui.Div("dock", ui.Div("ways", main))),
		ui.Div("beside", t.panel(), t.log()))
}

// heading says whose turn it is, and what has just happened.
func (t *Fight) heading() *ui.Node {
	l, f := t.d.L, t.fight()
	title, detail := l.Name(t.game.Rules.Name), l.T("Réunissez les combattants, puis commencez.", "Gather the fighters, then start.")
	if who := f.Fighter(f.Turn); who != nil {
		title = l.T("{0} agit", "{0} acts", l.Name(who.Called()))
	}
	if len(f.Log) > 0 {
		detail = l.Entry(latest(f.Log[len(f.Log)-1]))
	}
	return ui.Card("", ui.Div("turn",
		ui.If(f.Round > 0, ui.Div("clock", ui.Span("unit", l.T("ROUND", "ROUND")), ui.Span("value", lang.N(f.Round)).Name("round"))),
		ui.Say("h2", "", title).Name("turn")), ui.P("detail", detail).Name("told")).Attr("role", "status")
}

func (t *Fight) roster() *ui.Node {
	l, f := t.d.L, t.fight()
	if len(f.Fighters) == 0 {
		return ui.Blank(l.T("Personne pour l'instant. Ajoutez des combattants.", "Nobody yet. Add some fighters."))
	}
	list := ui.Div("roster").Name("roster")
	for _, who := range f.InOrder() {
		s, id := t.sheets[who.Character], who.ID
		var state game.Text
		for _, c := range s.Conditions {
			state = game.Join(" · ", state, c.Name)
		}
		const steps = 20
		left, full := s.Health()
		life := ui.Span("life r"+strconv.Itoa(steps*min(max(left, 0), full)/max(full, 1)), lang.N(left)+"/"+lang.N(full)).Name("life:" + who.Name)
		side := "heroes"
		if who.Library == "" {
			side = "foes"
		}
		lane := ui.Tappable("lane "+side, func() { t.shown = id }, ui.If(f.Round > 0, ui.Span("token", lang.N(who.Initiative))), ui.Span("title", l.Name(who.Called())), life, ui.Span("state", l.Name(state))).
			ClassIf(who.Character.Standing() != game.Up, "down").ClassIf(who.Phase == game.Done, "played").Flag("aria-pressed", id == t.shown).Name("fighter:" + who.Name)
		if id == f.Turn {
			lane.Attr("aria-current", "true")
		}
		list.Add(lane)
	}
	return list
}

// panel is one fighter's own tabs, as on their sheet.
func (t *Fight) panel() *ui.Node {
	d, l, who := t.d, t.d.L, t.fight().Fighter(t.shown)
	if who == nil {
		return nil
	}
	p := t.player(who)
	tabs := append(t.game.Tabs(p), view.Tab{ID: "sheet", Name: l.T("Fiche", "Sheet"), Draw: func() *ui.Node {
		place := &game.Place{Initiative: who.Initiative}
		return ui.Stack(scores(d, p.Sheet), Dials(
			ui.If(p.Fight.Round > 0, Button("initiative", ui.IconClock, l.T("Initiative", "Initiative"), p.Ask(l.T("Initiative", "Initiative"), place, func(g *Dialog) []*ui.Node {
				return []*ui.Node{g.Number(l.T("Nouvelle initiative", "New initiative"), &place.Initiative)}
			}))),
			Button("leave", ui.IconClose, l.T("Retirer", "Remove"), p.Do(l.T("Retirer", "Remove"), game.Leave{}))), sections(d, p.Sheet))
	}})
	at, items := view.TabAt(tabs, t.tab), make([]ui.Item[string], len(tabs))
	for i, tab := range tabs {
		items[i] = ui.Item[string]{Value: tab.ID, Text: tab.Name}
	}
	return ui.El("section", "stack", ui.Div("identity", ui.El("span", "words", ui.Say("h2", "", l.Name(who.Called())).Name("shown"), ui.Span("detail", l.Name(p.Sheet.Line)))),
		gauges(d, p.Sheet), conditions(l, p.Sheet), ui.Segments(l.T("Fiche", "Sheet"), items, at.ID, func(id string) { t.tab = id }), at.Draw().Key(at.ID).Class("lengthy"))
}

func (t *Fight) log() *ui.Node {
	const shown = 8
	l, log, list := t.d.L, t.fight().Log, ui.Div("list")
	for _, e := range slices.Backward(log[max(len(log)-shown, 0):]) {
		list.Add(view.Entry(l, &e, ""))
	}
	return ui.Group(l.T("Derniers événements", "Latest events"), list)
}

func (t *Fight) settings() {
	d, l := t.d, t.d.L
	d.Show(l.T("La rencontre", "The encounter"), func() *ui.Node {
		end := l.T("Terminer le combat", "End the fight")
		return ui.Stack(ui.Input(l.T("Nom", "Name"), t.Doc.Name, t.Rename).Name("name"),
			ui.If(t.fight().Round > 0, ui.Actions(Button("stop", ui.IconCheck, end, func() {
				d.Close()
				t.command(end, game.End{})()
			}))), view.DeleteEncounter(d, t.Encounter))
	})
}
