package combat

import (
	"testing"

	"aube/rules/aube/book"
)

func TestEveryCellOfTheWrestlingTables(t *testing.T) {
	for i, want := range []int{-28, -21, -15, -10, -6, -3, -1, 0, 1, 3, 6, 10, 15, 21, 28} {
		same(t, "size modifier", SizeModifier(i-7), want)
	}
	for i, want := range []int{1, 2, 3, 5, 6, 8, 9, 11, 12} {
		same(t, "takedown", TakedownHits(i), want)
	}
	for i, want := range []int{0, 0, 1, 2, 4, 6, 8, 10, 12, 14, 16} {
		same(t, "throw", ThrowMetres(i-2), want)
	}
}

func wrestling(m Manoeuvre, target ID) Action {
	return Action{Do: Wrestle, Manoeuvre: m, Target: target}
}

func (g *game) grips(a, b Grip) *game {
	return g.do(Order{Do: DoSetGrip, Fighter: 1, Target: 2, Amount: int(a)}).do(Order{Do: DoSetGrip, Fighter: 2, Target: 1, Amount: int(b)})
}

// A success is one step in the actor's favour, a critical two, and a fumble one against.
func TestWrestlingPositions(t *testing.T) {
	wrestler := soldier("couteau").knowing("renversement", "projection", "ecrasement").with(attributes{book.Force: 9})
	for _, c := range []struct {
		mine, theirs Grip
		m            Manoeuvre
		score        int
		want         string
	}{
		{Free, Free, Seize, 11, "A grip 2 | A grip 1 |  | B grip 1"},
		{Holding, Free, Pin, 13, "A grip 2 | A grip 2 |  | A grip 0"},
		{Free, Holding, Seize, 11, "A grip 2 | A grip 1 |  | B grip 2"},
		{Free, Holding, Escape, 11, "B grip 0, A grip 1 | B grip 0 |  | B grip 2"},
		{Holding, Holding, Pin, 13, "A grip 2 | A grip 2 |  | A grip 0"},
		{Holding, Pinning, Escape, 11, "B grip 0 | B grip 1 |  | A grip 0"},
		{Free, Pinning, Escape, 11, "B grip 0 | B grip 1 |  | "},
		{Holding, Holding, Takedown, 10, "B 3 lethal, B grip 0, B floored 2 | B 3 bruising, B grip 0, B floored 2 |  | A grip 0"},
		{Holding, Free, Throw, 8, "A grip 0, B thrown 8, B floored 2 | A grip 0, B thrown 4, B floored 2 |  | A grip 0"},
		{Pinning, Free, Crush, 9, "B 2 lethal | B 2 bruising |  | A grip 1"},
		{Pinning, Free, Wrest, 13, "B disarmed 1 | B disarmed 1 | A grip 1 | A grip 0"},
		{Pinning, Free, Stab, 13, "B 1 lethal | B 1 lethal, A grip 1 | A grip 1 | A grip 0"},
	} {
		x := melee(t, wrestler, wrestler).grips(c.mine, c.theirs).declare(1, wrestling(c.m, 2)).see(grapple)
		same(t, string(c.m), told(x), c.want)
		same(t, string(c.m), x.Attack.Total(), c.score)
	}
	g := melee(t, wrestler, soldier("lance"), soldier())
	same(t, "no hold", code(g.Preview(1, wrestling(Throw, 2)).Refusal), NeedsHold)
	same(t, "no hand", code(g.Preview(2, wrestling(Seize, 1)).Refusal), NeedsFreeHand)
	g.grips(Holding, Free)
	same(t, "no pin", code(g.Preview(1, wrestling(Crush, 2)).Refusal), NeedsPin)
	same(t, "a long weapon", code(g.Preview(2, hit(book.Assault, "lance", 1)).Refusal), Entangled)
	same(t, "hampered", g.Preview(2, hit(book.Assault, book.Poing, 1)).Score.Total(), 11-4)
	g.grips(Pinning, Free).declare(3, hit(book.Measured, book.Poing, 1))
	same(t, "pinned", code(g.Preview(2, hit(book.Assault, book.Poing, 1)).Refusal), Entangled)
	same(t, "the pinner lets go to dodge", g.see(dodge).Guard.Total(), 11-4)
	same(t, "or loses the pin if hurt", g.resolve(Defence{}, book.Success).stance(1).Grip, Holding)
	x := melee(t, soldier("glaive"), soldier()).declare(1, hit(book.Measured, "glaive", 2)).see(grapple)
	same(t, "wrestling as a defence", told(x), "B 1 aggravated | B 1 lethal | B grip 1 | B grip 2")
}

// « Projection »: each throws the other 6 m, Ursule on a critical.
func TestUrsuleAndTheMinotaur(t *testing.T) {
	hero := made(t, soldier().knowing("projection").with(attributes{book.Force: 9}))
	g := seated(t, hero, creature(t, "minotaure")).open().grips(Holding, Free).declare(1, wrestling(Throw, 2))
	same(t, "a size smaller", g.see(grapple).Attack.Total(), 9+4-5-1)
	g.resolve(grapple, book.CriticalSuccess)
	same(t, "the minotaur", g.Fighter(2).Position, 6)

	g = seated(t, hero, creature(t, "minotaure")).open().grips(Free, Holding).declare(2, wrestling(Throw, 1))
	same(t, "Ursule", g.see(grapple).Branches[success].Effects[1].Amount, 6)
	g.do(Order{Do: DoResolve, Defence: grapple, Outcome: book.Success, Ruling: Ruling{Obstacle: new(2)}})
	same(t, "into a wall 2 m away", [2]int{int(g.Fighter(1).Position), g.lost(1, book.Bruising)}, [2]int{2, 4})

	g = seated(t, hero, creature(t, "minotaure")).open().grips(Free, Pinning).declare(2, wrestling(Crush, 1))
	same(t, "crushing the smaller", told(g.see(grapple)), "A 3 lethal | A 3 lethal |  | B grip 1")
	g = seated(t, hero, creature(t, "cyclope")).open().grips(Holding, Free).declare(1, wrestling(Throw, 2))
	same(t, "a cyclops does not budge", len(g.see(grapple).Branches[success].Effects), 0)
}
