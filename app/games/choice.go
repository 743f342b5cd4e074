package games

import (
	"aube/app/desk"
	"aube/app/ui"
	"aube/schema"
)

// Choice is the screen of the other games.
type Choice struct{ Desk *desk.Desk }

// Title implements desk.Screen.
func (c Choice) Title() string { return c.Desk.L.T("Autres jeux", "Other games") }

// View implements desk.Screen.
func (c Choice) View() *ui.Node {
	d, l, cards := c.Desk, c.Desk.L, ui.Div("games")
	for _, g := range All {
		rules := g.Rules
		cards.Add(ui.Card("", ui.Say("h2", "", l.Name(rules.Name)).Icon(g.Icon), ui.P("", l.Name(rules.About)), ui.P("detail", l.Name(rules.Leaves)), ui.Actions(
			ui.Primary(l.T("Personnage", "Character"), func() {
				d.Swap(desk.Route{Page: desk.Wizard, ID: d.Add(schema.New("", rules.New(d.Dice))).Card().ID})
			}).Icon(ui.IconPlus).Label(l.T("Nouveau personnage : {0}", "New character: {0}", l.Name(rules.Name))).Name("new:"+string(rules.ID)),
			ui.Button(l.T("Combat", "Fight"), func() { d.NewEncounter(rules.ID) }).Icon(ui.IconSword).Label(l.T("Nouveau combat : {0}", "New fight: {0}", l.Name(rules.Name))).Name("fight:"+string(rules.ID)))))
	}
	return ui.Div("page", ui.Heading(c.Title(), l.T("Ces livres de règles sont des fragments : Aube calcule ce qu'ils donnent, et vous saisissez le reste. Les personnages rejoignent votre bibliothèque, et les combats la table du meneur.",
		"These rulebooks are fragments: Aube works out what they give, and you enter the rest. Characters go to your library, and fights to the game master's table.")), cards)
}
