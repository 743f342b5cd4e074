package game_test

import (
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/dice"
	"aube/rules/game"
	. "aube/rules/game/gametest"
	"aube/rules/journal"
)

// pawn is the least character: it notes each hook that is called for it.
type pawn struct {
	Life  int    `json:"life" jsonschema:"minimum=0,maximum=9"`
	Hooks string `json:"hooks"`
}

func (*pawn) Game() game.ID                              { return "pawns" }
func (*pawn) Journal() []journal.Entry                   { return nil }
func (p *pawn) Journaled([]journal.Entry) game.Character { return p }
func (*pawn) Sheet() *game.Sheet                         { return &game.Sheet{} }
func (*pawn) Mentions() []game.Mention                   { return nil }
func (p *pawn) Standing() game.Standing {
	if p.Life == 0 {
		return game.Gone
	}
	return game.Up
}

func hook(letter string) func(*game.Scene) game.Refusal {
	return func(s *game.Scene) game.Refusal {
		s.Actor.Character.(*pawn).Hooks += letter
		return nil
	}
}

func pawns(eachRound bool) *game.Game {
	return &game.Game{Turns: game.Turns{EachRound: eachRound, RoundStarts: hook("R"), TurnStarts: hook("["), TurnEnds: hook("]"), FightEnds: hook("."),
		Initiative: func(s *game.Scene) game.Refusal {
			s.Actor.Initiative = s.Throw(game.Ask{Count: 1, Faces: 6}).Sum
			return nil
		}}}
}

// hit takes 2d4 from the target, and then a result that only the table can give.
type hit struct {
	Table bool `json:"table"`
}

func (a *hit) Apply(s *game.Scene) game.Refusal {
	t := s.Throw(game.Ask{Count: 2, Faces: 4})
	t.Tell(t.Sum, "", game.Plain("hit"))
	if s.Target().Character.(*pawn).Life -= t.Sum; a.Table {
		s.Throw(game.Ask{Count: 1})
	}
	return nil
}

func three(t *testing.T, eachRound bool) *Table[*pawn] {
	return Seat(t, pawns(eachRound), &pawn{Life: 8}, &pawn{Life: 8}, &pawn{Life: 2})
}

func TestTurns(t *testing.T) {
	tb := three(t, false)
	tb.Next(2, 5, 2)
	Equal(t, "the highest", tb.Turn, 2)
	tb.Next()
	Equal(t, "the first of a tie", tb.Turn, 1)
	tb.Do(On(1, 3, &hit{}, 1, 1))
	tb.Next()
	Equal(t, "the dead are skipped", [2]int{tb.Round, int(tb.Turn)}, [2]int{2, 2})
	tb.Do(By(2, &game.Place{Initiative: 1}))
	Equal(t, "one who waits yields", tb.Turn, 1)
	tb.Next()
	Equal(t, "and resumes", tb.Turn, 2)
	tb.Do(By(0, game.End{}))
	Equal(t, "hooks", []string{tb.Of(1).Hooks, tb.Of(2).Hooks, tb.Of(3).Hooks}, []string{"R[]R[].", "R[]R[.", "R."})

	tb = three(t, true)
	tb.Next(1, 2, 3)
	tb.Next()
	tb.Do(By(2, game.Leave{}))
	Equal(t, "the turn passes on", tb.Turn, 1)
	tb.Next(6, 1)
	Equal(t, "a new order", tb.Turn, 1)
	tb.Do(By(0, game.Enter{Who: game.Fighter{Name: "A", Character: &pawn{Life: 1}}, Copies: 2}, 3, 4))
	Equal(t, "newcomers", []string{tb.Fighters[2].Name, tb.Fighters[3].Name}, []string{"A 2", "A 3"})
	tb.Next()
	Equal(t, "in their place", tb.Turn, 5)
	tb.Refuses(game.OutOfBounds, By(0, game.Enter{Who: game.Fighter{Character: &pawn{}}, Copies: game.MaxFighters}))
	Seat(t, pawns(false), &pawn{}).Refuses(game.OutOfTurn, By(0, game.Next{}))
}

func TestDiceAreInputs(t *testing.T) {
	tb, g := three(t, false), pawns(false)
	Equal(t, "what is left to throw", tb.Ask(On(1, 2, &hit{}, 3)).Count, 1)
	tb.Refuses(game.Malformed, On(1, 2, &hit{}, 3, 5))
	tb.Refuses(game.Malformed, On(1, 9, &hit{}))
	tb.Refuses(game.OutOfBounds, On(1, 3, &hit{}, 4, 4))
	Equal(t, "nothing has changed", tb.Of(3).Life, 2)

	r := g.Do(tb.Fight, On(1, 2, &hit{Table: true}, 3), dice.Seeded(1))
	if r.Fight != nil || r.Pending.Faces != 0 || len(r.Dice) != 2 || r.Dice[0] != 3 || len(r.Entry.Events) != 1 {
		t.Errorf("the app's dice should stop at the table's result: %+v", r)
	}
	r = g.Do(tb.Fight, On(1, 2, &hit{}, 1, 2), nil)
	Equal(t, "those who had a part", len(r.Touched), 2)
	Equal(t, "the actor's sheet is the same one", r.Fight.Fighter(1).Character == tb.Fighter(1).Character, true)
	Equal(t, "the target's is a copy", [2]int{tb.Of(2).Life, r.Fight.Fighter(2).Character.(*pawn).Life}, [2]int{8, 5})
}

type mood string

func (mood) Choices() []game.Choice { return []game.Choice{game.Named("calm", game.Plain("calm"))} }

func TestBounds(t *testing.T) {
	type sheet struct {
		Level int    `json:"level,omitzero" jsonschema:"minimum=1,maximum=3"`
		Moods []mood `json:"moods" jsonschema:"maxItems=2"`
		Gold  *int   `json:"gold"`
	}
	for path, s := range map[string]*sheet{"/level": {Level: 4}, "/moods/1": {Moods: []mood{"calm", ""}}, "/moods": {Moods: []mood{"calm", "calm", "calm"}}, "/gold": {Gold: new(-10000)}} {
		if refusal := game.Check(s); refusal == nil || refusal.At.Key != path {
			t.Errorf("%s: %v", path, refusal)
		}
	}
	Equal(t, "left out", game.Check(&sheet{}), nil)
}

func TestAChanceIsNeverRoundedToAnEnd(t *testing.T) {
	for p, want := range map[float64]string{0: "0%", 0.0001: "<\u00a00.1%", 0.5254: "52.5%", 0.9999: ">\u00a099.9%", 1: "100%"} {
		Equal(t, "percent", game.Percent(p).EN, want)
	}
}
