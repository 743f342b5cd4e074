package table

import (
	"aube/app/desk"
	"aube/app/house"
	"aube/app/lang"
	"aube/app/store"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/assistant"
	"aube/rules/aube/book"
	"aube/rules/aube/combat"
	"aube/schema"
)

// addParty seats characters whose sheets the table then writes to.
func (t *table) addParty() {
	d, l, search := t.d, t.l, ""
	d.Show(l.T("Le groupe", "The party"), func() *ui.Node {
		return ui.Stack(view.Shelf(d, schema.Aube, &search, func(c store.Card) *ui.Node {
			seated := func() combat.ID {
				for i := range t.e.Fight.Fighters {
					if who := &t.e.Fight.Fighters[i]; who.Library == string(c.ID) {
						return who.ID
					}
				}
				return 0
			}
			return ui.Tappable("row option", func() {
				d.With(c.ID, func(h *desk.Hero) {
					o := combat.Order{Do: combat.DoRemove, Fighter: seated()}
					if o.Fighter == 0 {
						o = combat.Order{Do: combat.DoAdd, Who: combat.Fighter{Name: h.Name(), Side: combat.Heroes, Library: string(c.ID), Character: h.Character}}
					}
					t.do(o)
				})
			}, ui.El("span", "tick"), ui.Words(l.Hero(c.Name), lang.Dots(l.Name(c.Line), c.Campaign))).Flag("aria-pressed", seated() != 0).Name("seat:" + c.Name)
		}), ui.Div("sticky", ui.Primary(l.T("Terminé", "Done"), d.Close).Name("done")))
	})
}

// source is where opponents come from.
type source string

const (
	fromCreatures source = "creatures"
	fromPeople    source = "people"
	fromBlock     source = "block"
	fromLibrary   source = "library"
)

// adding is the dialog that brings opponents in.
type adding struct {
	*table
	from  source
	count int
	// like gives all newcomers their side, position and surprise.
	like   combat.Fighter
	search string
	set    schema.ID
	rules  *book.House
	book   *book.Book
	nature book.Nature
	block  block
}

// mostPeople bounds those who are built one by one; copies have no such bound.
const mostPeople = 50

func (t *table) addFoes() {
	s := &adding{table: t, from: fromCreatures, count: 1, like: combat.Fighter{Side: combat.Foes}, book: book.Standard(), nature: book.Ordinary}
	s.block.Race, s.block.Level, s.block.Form = book.Humain, 3, book.Living
	t.d.Show(t.l.T("Ajouter des adversaires", "Add opponents"), s.view)
}

// bring adds so many copies of each fighter, as one step.
func (s *adding) bring(copies int, refusal combat.Refusal, fighters ...combat.Fighter) {
	if refusal != nil {
		s.d.Refuse(refusal)
		return
	}
	orders := make([]combat.Order, len(fighters))
	for i, who := range fighters {
		who.Side, who.Position, who.Stance = s.like.Side, s.like.Position, s.like.Stance
		orders[i] = combat.Order{Do: combat.DoAdd, Who: who, Amount: copies}
	}
	if s.do(orders...) {
		s.d.Dialog = nil
	}
}

func (s *adding) view() *ui.Node {
	d, l, most := s.d, s.l, combat.MaxFighters
	var body *ui.Node
	switch s.from {
	case fromPeople:
		body, most = s.people(), mostPeople
	case fromBlock:
		body = s.statBlock()
	case fromLibrary:
		body = ui.Stack(ui.P("detail", l.T("Ce sont des copies : la fiche d'origine ne change pas.", "These are copies: the saved sheet does not change.")), view.Shelf(d, schema.Aube, &s.search, func(c store.Card) *ui.Node {
			return ui.MenuItem(ui.IconPlus, l.Hero(c.Name), l.Name(c.Line), func() {
				d.With(c.ID, func(h *desk.Hero) { s.bring(s.count, nil, combat.Fighter{Name: h.Name(), Character: h.Character}) })
			}).Name("copy:" + c.Name)
		}))
	default:
		rows := ui.Div("list")
		for _, c := range combat.Creatures() {
			rows.Add(ui.MenuItem(ui.IconPlus, l.Name(c.Name), l.About(c.About), func() {
				who, refusal := c.Fighter(l.Name(c.Name), s.rules)
				s.bring(s.count, refusal, who)
			}).Name("creature:" + c.ID))
		}
		body = ui.Stack(rows, estimated(l))
	}
	s.count = min(s.count, most)
	return ui.Stack(
		ui.Segments(l.T("Origine", "Source"), []ui.Item[source]{
			{Value: fromCreatures, Text: l.T("Créatures", "Creatures")}, {Value: fromPeople, Text: l.T("Gens", "People")},
			{Value: fromBlock, Text: l.T("Sur mesure", "Stat block")}, {Value: fromLibrary, Text: l.T("Fiches", "Sheets")},
		}, s.from, func(from source) { s.from = from }),
		ui.Div("named", number(l.T("Combien", "How many"), "count", &s.count, 1, most),
			ui.Number(l.T("Position (m)", "Position (m)"), int(s.like.Position), -combat.MaxMetres, combat.MaxMetres, func(n int) { s.like.Position = float64(n) }).Name("position")),
		s.sides(&s.like.Side),
		ui.If(s.e.Fight.Clock > 0, toggle(l.T("Pris par surprise", "Taken by surprise"), "surprised", &s.like.Stance.Surprised)),
		ui.If(len(d.RuleSets) > 0 && s.from != fromLibrary, ui.Select(l.T("Règles", "Rules"), house.Choices(d), s.set, func(id schema.ID) {
			s.set, s.rules = id, house.Copy(d, id)
			s.book, s.block.Race = s.rules.Book(), book.Humain
		}).Name("rules")),
		body.Key(string(s.from)))
}

func (s *adding) race() *ui.Node {
	return ui.Select(s.l.T("Race", "Race"), view.Items(s.l, s.book.Races.All), s.block.Race, func(id book.RaceID) { s.block.Race = id }).Name("race")
}

// people are whole characters, each drawn on its own.
func (s *adding) people() *ui.Node {
	l := s.l
	draw := func(a *assistant.Archetype) func() {
		return func() {
			fighters := make([]combat.Fighter, s.count)
			var refusal combat.Refusal
			for i := 0; i < len(fighters) && refusal == nil; i++ {
				who := &fighters[i]
				if who.Name = assistant.Name(s.d.Dice); a == nil {
					who.Character, refusal = assistant.Random(s.rules, s.nature, s.block.Race, s.d.Dice)
				} else {
					who.Character, refusal = assistant.Build(s.rules, a, s.nature, s.block.Race, s.d.Dice)
				}
			}
			s.bring(1, refusal, fighters...)
		}
	}
	rows := ui.Div("list", ui.MenuItem(ui.IconDie, l.T("Au hasard", "At random"), "", draw(nil)).Name("random"))
	for i := range assistant.Archetypes {
		a := &assistant.Archetypes[i]
		rows.Add(ui.MenuItem(ui.Icon("a-"+a.ID), l.Name(a.Name), "", draw(a)).Name("archetype:" + string(a.ID)))
	}
	return ui.Stack(ui.Div("named", ui.Select(l.T("Nature", "Nature"), view.Items(l, book.Natures.All), s.nature, func(n book.Nature) { s.nature = n }).Name("nature"), s.race()), rows)
}
