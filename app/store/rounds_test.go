package store_test

import (
	"strings"
	"testing"

	_ "aube/app/games"
	"aube/app/store"
	. "aube/rules/aube/aubetest"
	"aube/rules/d20force"
	"aube/rules/dice"
	"aube/rules/game"
	"aube/schema"
)

func TestAFightInRoundsWritesOnlyTheSheetsThatChanged(t *testing.T) {
	db, table, doc := store.Memory{}, store.NewTable("e"), schema.NewEncounter(d20force.ID, "Hangar")
	do := func(o game.Order, wantSheets int) {
		t.Helper()
		doc.Rounds = d20force.Rules.Do(doc.Rounds, o, dice.Seeded(1)).Fight
		table.Put(doc, doc.Encounter.Derive(), 1)
		take, _ := table.Take()
		batch, sheets := take(), 0
		for _, r := range batch.Records {
			if strings.Contains(r.Key, "/sheet/") {
				sheets++
			}
		}
		table.Done(db.Commit(batch))
		Equal(t, "sheets written", sheets, wantSheets)
		back, _, err := store.Store{DB: db}.Encounter("e")
		Equal(t, "reading", err, nil)
		Equal(t, "what is stored", string(schema.Marshal(back)), string(schema.Marshal(table.Doc)))
	}
	do(game.Order{Action: game.Enter{Who: game.Fighter{Name: "Garde", Character: d20force.New()}, Copies: 40}}, 40)
	do(game.Order{Action: game.Next{}}, 0)
	do(game.Order{Action: &d20force.Attack{Weapon: "Mains nues"}, Actor: 1, Targets: []game.FighterID{2}, Dice: []int{20}}, 1)
	do(game.Order{Action: game.Leave{}, Actor: 3}, 1)
	cards, _ := store.Store{DB: db}.TableCards()
	Equal(t, "card", []int{cards[0].Fighters, cards[0].Clock}, []int{39, 1})
	Equal(t, "game", cards[0].Game(), d20force.ID)

	table.Erase()
	take, _ := table.Take()
	table.Done(db.Commit(take()))
	Equal(t, "left after erasing", len(db), 0)
}
