package combat_test

import (
	"fmt"

	"aube/rules/aube/book"
	"aube/rules/aube/combat"
	"aube/rules/dice"
)

// The loop of a screen, with the plainest choice made at each step.
func Example() {
	src, fight := dice.Seeded(1), combat.Encounter{}.Derive()
	do := func(o combat.Order) {
		var refusal combat.Refusal
		if fight, _, refusal = fight.Apply(o, src); refusal != nil {
			panic(refusal.Code)
		}
	}
	guard, _ := combat.StatBlock{Level: 3, Items: []book.ItemID{"glaive"}}.Character(nil)
	giant, _ := combat.StatBlock{Race: "geant", Level: 3, Items: []book.ItemID{"gourdin"}}.Character(nil)
	do(combat.Order{Do: combat.DoAdd, Amount: 2, Who: combat.Fighter{Name: "Guard", Side: combat.Heroes, Character: guard}})
	do(combat.Order{Do: combat.DoAdd, Who: combat.Fighter{Name: "Giant", Side: combat.Foes, Character: giant}})
	for {
		switch need := fight.Need(); need.Kind {
		case combat.NeedStart:
			do(combat.Order{Do: combat.DoStart})
		case combat.NeedDeclare:
			// Or DoDeclare, with the Action of one of fight.Options(need.Fighter, 0).
			do(combat.Order{Do: combat.DoRepeat, Fighter: need.Fighter})
		case combat.NeedResolve:
			do(combat.Order{Do: combat.DoResolve, Defence: fight.Defences(need.Fighter, combat.Ruling{})[0].Defence})
		case combat.NeedNext:
			do(combat.Order{Do: combat.DoNext})
		case combat.NeedEnd:
			fmt.Println(need.Winner, "win")
			return
		}
	}
	// Output: foes win
}
