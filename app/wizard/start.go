package wizard

import (
	"aube/app/desk"
	"aube/app/house"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube"
	"aube/rules/aube/assistant"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/dice"
	"aube/rules/explain"
	"aube/schema"
)

// Start is the screen before the wizard: from scratch, from an archetype, or at random.
type Start struct {
	d      *desk.Desk
	nature book.Nature
	race   book.RaceID
	set    schema.ID
	// rules and book are those of the chosen set.
	rules *book.House
	book  *book.Book
	seed  int
}

const maxSeed = 999_999

// NewStart opens the screen.
func NewStart(d *desk.Desk) *Start {
	return &Start{d: d, nature: book.Hero, race: book.Humain, book: book.Standard(), seed: d.Dice.IntN(maxSeed)}
}

// Title implements desk.Screen.
func (s *Start) Title() string { return s.d.L.T("Nouveau personnage", "New character") }

// View implements desk.Screen.
func (s *Start) View() *ui.Node {
	d, l := s.d, s.d.L
	archetypes := ui.Each(assistant.Archetypes, func(a *assistant.Archetype) *ui.Node {
		return ui.Tappable("tile", func() {
			c, refusal := assistant.Build(s.rules, a, s.nature, s.race, d.Dice)
			s.open(assistant.Name(d.Dice), c, refusal, view.Summary)
		}, ui.Words(l.Name(a.Name), l.About(a.About))).Icon(ui.Icon("a-" + a.ID)).Name("archetype:" + string(a.ID))
	})
	return ui.Div("page",
		ui.Heading(l.T("Par où commencer ?", "Where to begin?"), l.T("Faites chaque choix vous-même, ou partez d'un personnage tout prêt et changez ce qui vous plaît.", "Make every choice yourself, or start from a ready character and change what you like.")),
		ui.Tappable("tile lead-tile", func() {
			s.open("", aube.Character{Creation: creation.New(s.book, s.nature, s.race), Rules: s.rules}, nil, creation.AreaIdentity)
		}, ui.Words(l.T("Pas à pas", "Step by step"), l.T("Huit étapes guidées, sans avoir besoin du livre.", "Eight guided steps, with no need for the book."))).Icon(ui.IconEdit).Name("blank"),
		ui.El("section", "group", ui.Say("h2", "", l.T("Ou tout prêt, en un geste", "Or ready-made, in one tap")), ui.Stack(
			ui.Fields(
				ui.Labelled(l.T("Nature", "Nature"), ui.Segments(l.T("Nature", "Nature"), view.Items(l, book.Natures.All), s.nature, func(n book.Nature) { s.nature = n })),
				ui.Select(l.T("Race", "Race"), view.Items(l, s.book.Races.All), s.race, func(r book.RaceID) { s.race = r }).Name("race"),
				ui.If(len(d.RuleSets) > 0, ui.Select(l.T("Règles", "Rules"), house.Choices(d), s.set, s.chooseRules).Name("rules"))),
			ui.Div("tiles", archetypes...))),
		ui.Card(l.T("Ou au hasard", "Or at random"), ui.Form(func() {
			src := dice.Seeded(uint64(s.seed))
			name := assistant.Name(src)
			c, refusal := assistant.Random(s.rules, s.nature, s.race, src)
			if s.open(name, c, refusal, view.Summary); refusal == nil {
				d.Say(l.T("Tiré avec la graine {0}.", "Drawn with seed {0}.", lang.N(s.seed)))
			}
		}, ui.Div("named", ui.Number(l.T("Graine : la même redonne le même personnage", "Seed: the same one gives the same character"), s.seed, 0, maxSeed, func(n int) { s.seed = n }).Name("seed"),
			ui.Submit(l.T("Tirer", "Draw")).Icon(ui.IconDie).Name("random")))))
}

func (s *Start) chooseRules(id schema.ID) {
	s.set, s.rules = id, house.Copy(s.d, id)
	if s.book = s.rules.Book(); s.book.Races.Get(s.race) == nil {
		s.race = book.Humain
	}
}

func (s *Start) open(name string, c aube.Character, refusal *explain.Finding, at explain.Area) {
	if refusal != nil {
		s.d.Refuse(refusal)
		return
	}
	s.d.Swap(desk.Route{Page: desk.Wizard, ID: s.d.Add(schema.New(name, c)).Card().ID, Part: string(at)})
}
