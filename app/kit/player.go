package kit

import (
	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/dice"
	"aube/rules/game"
)

// stage is where orders are carried out: on a sheet alone, or at a table.
type stage interface {
	desk.History
	fight() *game.Fight
	Order(game.Order, dice.Source) game.Result
}

// Player is a character being played, from their own sheet or in a fight. It is made anew for each draw.
type Player struct {
	L lang.Lang
	// Fighter has the character, which must not be changed: only actions do that.
	*game.Fighter
	Sheet *game.Sheet
	// Fight is the one that the character is in. On a sheet alone they are its only fighter, and its Round is 0.
	Fight *game.Fight

	d     *desk.Desk
	rules *game.Game
	stage stage
	// aim is whom this character last chose as a target.
	aim *game.FighterID
}

// As is another fighter of the same fight, to offer their reaction among this one's actions.
func (p *Player) As(who *game.Fighter) *Player {
	other := *p
	other.Fighter, other.Sheet, other.aim = who, who.Character.Sheet(), new(p.ID)
	return &other
}

// Ask makes the handler that opens an action's dialog: its fields, then its odds and dice, or what it would do.
// fields is called at each draw, and may be nil.
func (p *Player) Ask(title string, a game.Action, fields func(*Dialog) []*ui.Node) func() {
	return func() { p.open(title, game.Order{Action: a, Actor: p.ID}, fields) }
}

// Do makes the handler of an action that has nothing to fill in. It is done at once, unless it throws dice.
func (p *Player) Do(title string, a game.Action) func() {
	return func() {
		if r := p.attempt(title, game.Order{Action: a, Actor: p.ID}); r.Fight != nil {
			p.told(&r)
		}
	}
}

func (p *Player) attempt(title string, o game.Order) game.Result {
	r := p.stage.Order(o, nil)
	if r.Refusal != nil {
		p.d.Refuse(r.Refusal)
	} else if r.Pending != nil {
		p.open(title, o, nil)
	}
	return r
}

// told says what was done, with an offer to undo it.
func (p *Player) told(r *game.Result) {
	if len(r.Entry.Events) > 0 {
		p.d.Tell(desk.Toast{Tone: ui.Good, Text: p.L.Entry(&r.Entry), Label: p.L.T("Annuler", "Undo"), Action: func() { p.stage.Travel(-1) }})
	}
}

// Row is one action in a list, with the score or the cost that goes with it. name is for tests.
func Row(name, title, detail, figure string, do func()) *ui.Node {
	const short = 4
	class := "action-score"
	if len([]rune(figure)) > short {
		class = "price"
	}
	return ui.Tappable("row option", do, ui.Words(title, detail), ui.Span(class, figure)).Name(name)
}

// Priced adds its cost to a Row, so that it is not taken for a score.
func Priced(row *ui.Node, cost string) *ui.Node { return row.Add(ui.Span("price", cost)) }

// AskRow is the Row of an action with no figure, that opens its dialog.
func (p *Player) AskRow(name, title, detail string, a game.Action, fields func(*Dialog) []*ui.Node) *ui.Node {
	return Row(name, title, detail, "", p.Ask(title, a, fields))
}

// DoRow is the Row of an action with no figure and nothing to fill in.
func (p *Player) DoRow(name, title, detail string, a game.Action) *ui.Node {
	return Row(name, title, detail, "", p.Do(title, a))
}

// Rows is a titled list of them, or an empty slot if there is none.
func Rows(title string, rows ...*ui.Node) *ui.Node { return ui.Group(title, ui.Div("list", rows...)) }

// Button is an action that a word or two names. Put them in Dials.
func Button(name string, icon ui.Icon, title string, do func()) *ui.Node {
	return ui.Button(title, do).Icon(icon).Name(name)
}
