package assistant

import (
	"slices"
	"testing"

	"aube/rules/aube/book"
	"aube/rules/dice"
)

func BenchmarkAnswers(b *testing.B) {
	for _, table := range []struct {
		name  string
		rules *book.House
	}{{"book", nil}, {"crowded", crowded()}} {
		knotty := hero(nil, slices.Concat(times(2, specialise("artisanat", "sculpture")), steps{learn("escalade", "chute-controlee"), grow(book.Force)}), traits("invincibilite nyctalopie"))
		empty, odd := hero(nil, nil, nil), ursule()
		odd.Creation = odd.Creation.WithTrait(traits("voix-agacante")[0])
		knotty.Rules, empty.Rules, odd.Rules = table.rules, table.rules, table.rules
		k, e, o, wasteful, src := knotty.Derive(), empty.Derive(), odd.Derive(), bookOrder(), dice.Seeded(1)
		raised := o.Verdict.TryStep(raise("assaut")).Next
		for _, c := range []struct {
			name string
			run  func()
		}{
			{"Random", func() { Random(table.rules, book.Hero, book.Humain, src) }},
			{"FinishEmpty", func() { Finish(e) }},
			{"FinishKnotty", func() { Finish(k) }},
			{"Balance", func() { Balance(o) }},
			{"Plan", func() { Plan(wasteful, Target{"assaut", "lance", 9, 13}) }},
			{"SavingsNone", func() { Savings(o.Verdict) }},
			{"SavingsFound", func() { Savings(wasteful) }},
			{"Advise", func() { Advise(o) }},
			{"Gain", func() { Gain(o.Verdict, raised, raise("assaut")) }},
		} {
			b.Run(table.name+"/"+c.name, func(b *testing.B) {
				for b.Loop() {
					c.run()
				}
			})
		}
	}
}
