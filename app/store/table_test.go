package store_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"aube/app/store"
	. "aube/rules/aube/aubetest"
	"aube/rules/aube/combat"
	"aube/rules/dice"
	"aube/schema"
)

// gameMaster keeps one encounter in a store.
type gameMaster struct {
	*store.Table
	t    reporter
	db   store.Memory
	dice dice.Source
}

func newGameMaster(t reporter, aSide int) *gameMaster {
	g := &gameMaster{store.NewTable("a/b"), t, store.Memory{}, dice.Seeded(1)}
	g.Put(schema.NewEncounter(schema.Aube, "Cithéron"), combat.Encounter{}.Derive(), 1)
	puma, _ := combat.Creatures()[0].Fighter("Puma", nil)
	g.do(combat.Order{Do: combat.DoAdd, Amount: aSide, Who: puma})
	g.do(combat.Order{Do: combat.DoAdd, Amount: aSide, Who: combat.Fighter{Name: "Ursule", Side: combat.Heroes, Character: Ursule()}})
	return g
}

func (g *gameMaster) do(o combat.Order) {
	next, _, _ := g.Fight.Apply(o, g.dice)
	g.Put(g.Doc, next, 1)
}

// tap meets whatever the fight needs.
func (g *gameMaster) tap() {
	g.do(combat.Order{Do: map[combat.NeedKind]combat.Verb{
		combat.NeedStart: combat.DoStart, combat.NeedDeclare: combat.DoRepeat, combat.NeedResolve: combat.DoResolve, combat.NeedNext: combat.DoNext, combat.NeedEnd: combat.DoEnd,
	}[g.Fight.Need().Kind]})
}

// write stores what is waiting, and returns how many sheets that took.
func (g *gameMaster) write() (sheets int, err error) {
	if take, ok := g.Take(); ok {
		batch := take()
		for _, r := range batch.Records {
			sheets += strings.Count(r.Key, "/sheet/")
		}
		err = g.db.Commit(batch)
		g.Done(err)
	}
	return sheets, err
}

func TestAnEncounterReadsBackAsItStands(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newGameMaster(t, 2)
		past := []*combat.Fight{g.Fight}
		for _, move := range rapid.SliceOfN(rapid.IntRange(0, 11), 10, 30).Draw(t, "moves") {
			switch past = append(past, g.Fight); move {
			case 0:
				g.Put(g.Doc, rapid.SampledFrom(past).Draw(t, "undone"), 1)
			case 1:
				g.do(combat.Order{Do: combat.DoRemove, Fighter: combat.ID(rapid.IntRange(1, 4).Draw(t, "who"))})
			case 2:
				must[int](t)(g.write())
			case 3:
				if _, ok := g.Take(); ok {
					g.Done(store.ErrFull)
				}
			case 4:
				fight := g.Fight
				g.Erase()
				g.Put(g.Doc, fight, 1)
			default:
				g.tap()
			}
		}
		must[int](t)(g.write())
		back := must[*store.Table](t)(store.Store{DB: g.db}.OpenTable("a/b"))
		Equal(t, "encounter", string(schema.Marshal(back.Doc)), string(schema.Marshal(g.Doc)))
		g.Erase()
		must[int](t)(g.write())
		Equal(t, "what erasing leaves", len(g.db), 0)
	})
}

func TestAnExchangeAmongFortyWritesTwoSheets(t *testing.T) {
	g := newGameMaster(t, 20)
	for g.Fight.Need().Kind != combat.NeedResolve {
		g.tap()
	}
	Equal(t, "at first", must[int](t)(g.write()), 40)
	g.tap()
	Equal(t, "an exchange", must[int](t)(g.write()), 2)
}

func TestASecondTabCannotOverwriteAnEncounter(t *testing.T) {
	g := newGameMaster(t, 1)
	must[int](t)(g.write())
	other := &gameMaster{must[*store.Table](t)(store.Store{DB: g.db}.OpenTable("a/b")), t, g.db, g.dice}
	g.tap()
	must[int](t)(g.write())
	other.Erase()
	_, err := other.write()
	Equal(t, "conflict", errors.Is(err, store.ErrConflict), true)
}

func TestARawExportHoldsEncountersAndSkipsADamagedOne(t *testing.T) {
	g := newGameMaster(t, 1)
	g.tap()
	must[int](t)(g.write())
	raw := func() []byte {
		return []byte(`{"aubeRaw":1,"records":` + string(schema.Marshal(g.db)) + "}")
	}
	Equal(t, "encounters", string(schema.Marshal(must[schema.Backup](t)(store.Read(raw())).Encounters[0])), string(schema.Marshal(g.Doc)))

	delete(g.db, "fight/a%2Fb/sheet/2")
	s := store.Store{DB: g.db}
	_, err := s.OpenTable("a/b")
	Equal(t, "damaged", errors.Is(err, store.ErrDamaged), true)
	all, lost := s.Encounters(must[[]store.TableCard](t)(s.TableCards()), nil)
	Equal(t, "backed up", len(all), 0)
	Equal(t, "told", lost, []string{"Cithéron"})
}
