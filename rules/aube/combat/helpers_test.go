package combat

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/play"
	"aube/rules/dice"
	"aube/rules/explain"

	"github.com/go-json-experiment/json"
)

func TestMain(m *testing.M) {
	// The command line is parsed later, so a seed given there wins.
	if err := flag.Set("rapid.seed", "6"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

type (
	attributes = map[book.AttributeID]int
	skills     = map[book.SkillID]int
	items      = []book.ItemID
	learnt     = []book.AdditionalID
	gifts      = []book.TraitID
	metas      = map[Meta]int
)

// soldier is a mean human, 7 everywhere, with 4 in every combat skill: all its scores are 11 before gear.
func soldier(held ...book.ItemID) StatBlock { return StatBlock{Level: 4, Items: held} }

func (s StatBlock) knowing(ids ...book.AdditionalID) StatBlock {
	s.Additional = ids
	return s
}

func (s StatBlock) with(a attributes) StatBlock {
	s.Attributes = a
	return s
}

func (s StatBlock) gifted(ids ...book.TraitID) StatBlock {
	s.Traits = ids
	return s
}

func made(t testing.TB, s StatBlock) aube.Character {
	t.Helper()
	c, r := s.Character(nil)
	if r != nil {
		t.Fatalf("%+v", *r)
	}
	return c
}

func ursule(t testing.TB) aube.Character {
	t.Helper()
	var file struct {
		Character aube.Character `json:"character"`
	}
	data, err := os.ReadFile("../../../testdata/examples/ursule.aube.json")
	if err != nil || json.Unmarshal(data, &file) != nil {
		t.Fatal("cannot read the example hero", err)
	}
	return file.Character
}

func creature(t testing.TB, id string) aube.Character {
	t.Helper()
	for _, c := range Creatures() {
		if c.ID == id {
			who, r := c.Fighter(id, nil)
			if r != nil || !who.Estimate {
				t.Fatal(r, who.Estimate)
			}
			return who.Character
		}
	}
	t.Fatal("no", id)
	return aube.Character{}
}

// game is a fight under test. Fighter 1 is a hero, and all the others are foes.
type game struct {
	*Fight
	t    testing.TB
	last Result
}

func seated(t testing.TB, characters ...aube.Character) *game {
	g := &game{Fight: Encounter{}.Derive(), t: t}
	for i, c := range characters {
		who := Fighter{Name: string(rune('A' + i)), Side: Foes, Character: c}
		if i == 0 {
			who.Side, who.Library = Heroes, "hero"
		}
		g.do(Order{Do: DoAdd, Who: who})
	}
	return g
}

// melee starts a fight in which everyone can declare at UA 1.
func melee(t testing.TB, blocks ...StatBlock) *game {
	t.Helper()
	var characters []aube.Character
	for _, s := range blocks {
		characters = append(characters, made(t, s))
	}
	return seated(t, characters...).open()
}

func (g *game) open() *game {
	g.do(Order{Do: DoStart})
	for _, who := range g.Fighters {
		g.do(Order{Do: DoSetLands, Fighter: who.ID, Amount: 1})
	}
	return g
}

func (g *game) do(o Order) *game {
	g.t.Helper()
	var r Refusal
	if g.Fight, g.last, r = g.Apply(o, dice.Seeded(1)); r != nil {
		g.t.Fatalf("%s at UA %d: %s (%s, %s)", o.Do, g.Clock, r.Code, r.Subject.FR, r.Other.FR)
	}
	return g
}

func (g *game) declare(id ID, a Action) *game {
	g.t.Helper()
	return g.do(Order{Do: DoDeclare, Fighter: id, Action: a})
}

// run goes on to the next landing; those with nothing to do wait.
func (g *game) run() *game {
	g.t.Helper()
	for need := g.Need(); need.Kind != NeedResolve; need = g.Need() {
		if g.Clock > 200 {
			g.t.Fatal("nothing lands")
		}
		if need.Kind == NeedDeclare {
			g.declare(need.Fighter, Action{Do: Wait, UA: 100})
		} else {
			g.do(Order{Do: DoNext})
		}
	}
	return g
}

func (g *game) resolve(d Defence, o book.Outcome) *game {
	g.t.Helper()
	return g.run().do(Order{Do: DoResolve, Defence: d, Outcome: o})
}

func (g *game) see(d Defence) Exchange { return g.run().Foresee(g.Need().Fighter, d, Ruling{}) }

func (g *game) stance(id ID) Stance { return g.Fighter(id).Stance }

func (g *game) lost(id ID, kind book.DamageKind) int {
	return g.Sheet(id).State.Wounds[book.Body].Lost[kind]
}

func hit(move book.Move, item book.ItemID, target ID) Action {
	return Action{Do: Attack, Move: move, Arm: ArmRef{Item: item}, Target: target}
}

func (a Action) plus(m metas) Action {
	a.Metas = m
	return a
}

func (a Action) using(id book.AdditionalID) Action {
	a.Additional = id
	return a
}

func guard(move book.Move, item book.ItemID) Defence {
	return Defence{Move: move, Arm: ArmRef{Item: item}}
}

var (
	dodge   = Defence{Move: book.Dodge}
	grapple = Defence{Move: book.Grapple}
)

// told writes an exchange's four outcomes, best first: "B 1 lethal" is a wound and "A off-balance 2" any other effect.
func told(x Exchange) string {
	if x.Refusal != nil {
		return string(x.Refusal.Code)
	}
	var cells []string
	for _, b := range x.Branches {
		var effects []string
		for _, e := range b.Effects {
			if e.Kind == Hurt {
				effects = append(effects, fmt.Sprintf("%c %d %s", 'A'+e.On-1, e.Amount, e.Damage))
			} else {
				effects = append(effects, fmt.Sprintf("%c %s %d", 'A'+e.On-1, e.Kind, e.Amount))
			}
		}
		cells = append(cells, strings.Join(effects, ", "))
	}
	return strings.Join(cells, " | ")
}

func same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func code(r Refusal) explain.Code {
	if r == nil {
		return ""
	}
	return r.Code
}

func encode[T any](t testing.TB, value T) string {
	t.Helper()
	data, err := json.Marshal(value, json.Deterministic(true))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func decode[T any](t testing.TB, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func wounding(kind book.DamageKind, hits int) play.Action {
	return play.Action{Do: play.DoWound, On: book.Body, Kind: kind, Hits: hits}
}

const unknownID = creation.UnknownID
