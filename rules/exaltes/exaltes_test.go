package exaltes_test

import (
	"slices"
	"strings"
	"testing"

	. "aube/rules/aube/aubetest"
	. "aube/rules/exaltes"
	"aube/rules/explain"
	"aube/rules/game"
	. "aube/rules/game/gametest"
	"aube/rules/journal"
)

type table = *Table[*Character]

// hero attacks with 4 + 3 + 1 + 2 = 10 dice, parries with 4 + 3 + 1 = 8, dodges with 4 + 3 + 2 = 9 and wrestles with 4 + 2 = 6.
// Force, Vigueur and Résistance are those of the book's example.
func hero(changes ...func(*Character)) *Character {
	c := New()
	c.Quintessence, c.Dexterite, c.Astuce, c.Esquive, c.ArtsMartiaux, c.Bagarre, c.Athletisme, c.Resistance, c.Equitation = 2, 4, 3, 3, 2, 1, 1, 3, 2
	c.Abilities = []Score{{Name: "Mêlée", Value: 3}}
	c.Weapons = []Weapon{
		{Name: "sword", Ability: "melee", Specialty: 1, Accuracy: 2, Damage: 3, Harm: Lethal, Parry: 1, Rate: 3},
		{Name: "dagger", Ability: "Mêlée", Harm: Lethal, OffHand: true, Rate: 1},
		{Name: "bow", Ability: "Mêlée", Harm: Lethal, Ranged: true}, {Name: "lance", Ability: "Mêlée", Harm: Lethal, Long: true, Rate: 1},
	}
	c.Charms = []Charm{
		{Name: "aim", Kind: Instant, On: OnAttack, Value: 2, Combo: true}, {Name: "might", Kind: Simple, On: OnDamage, Value: 2},
		{Name: "reed", Kind: Instant, On: OnDodge, Value: 3, Combo: true}, {Name: "gold", Kind: Instant, On: OnParry, Value: 2, Combo: true},
		{Name: "shadow", Kind: Instant, On: OnDodge, Grants: Complete}, {Name: "heaven", Kind: Instant, On: OnParry, Grants: Perfect},
		{Name: "sense", Kind: Instant, On: OnDodge, Grants: Complete, Alert: true}, {Name: "flow", Kind: Lasting, On: OnDodge, Grants: Complete},
		{Name: "haste", Kind: Instant, On: OnActions, Value: 2}, {Name: "motion", Kind: Lasting, On: OnActions, Value: 1},
		{Name: "leap", Kind: Instant, On: OnMove, Value: 10}, {Name: "wind", Kind: Lasting, On: OnMove, Value: 5}, {Name: "iron", Kind: Instant, On: OnSoak, Value: 2},
	}
	for _, change := range changes {
		change(c)
	}
	return c
}

// duel seats two heroes away from a fight, and changes the second.
func duel(t *testing.T, changes ...func(*Character)) table {
	return Seat(t, &Rules, hero(), hero(changes...))
}

// fight starts one, in which the first acts first.
func fight(t *testing.T, changes ...func(*Character)) table {
	tb := duel(t, changes...)
	tb.Next(9, 5)
	return tb
}

// d gives the dice of several throws, each as its size and then its successes.
func d(throws ...int) (faces []int) {
	for pair := range slices.Chunk(throws, 2) {
		faces = slices.Concat(faces, slices.Repeat([]int{7}, pair[1]), slices.Repeat([]int{2}, pair[0]-pair[1]))
	}
	return faces
}

func blow(changes ...func(*Attack)) *Attack {
	a := &Attack{Effort: Single()}
	for _, change := range changes {
		change(a)
	}
	return a
}

func free(a *Attack)                       { a.Free = true }
func with(weapon string) func(*Attack)     { return func(a *Attack) { a.Weapon = weapon } }
func as(m Manoeuvre) func(*Attack)         { return func(a *Attack) { a.Manoeuvre = m } }
func from(angle Angle) func(*Attack)       { return func(a *Attack) { a.Angle = angle } }
func among(actions int) func(*Attack)      { return func(a *Attack) { a.Actions = actions } }
func using(charms ...string) func(*Attack) { return func(a *Attack) { a.Charms = charms } }
func met(r Reaction, charms ...string) func(*Attack) {
	return func(a *Attack) { a.Guard.Reaction, a.Guard.Charms = r, charms }
}

func track(t *testing.T, c *Character) (all string) {
	for _, box := range Gauge(t, c.Sheet(), "sante").Boxes {
		all += box.Label.FR + ":" + box.Mark + " "
	}
	return strings.TrimSpace(all)
}

func says(t *testing.T, e *journal.Entry, want string) {
	t.Helper()
	if !slices.ContainsFunc(e.Events, func(ev journal.Event) bool { return strings.Contains(ev.Says.EN, want) }) {
		t.Errorf("%q is not in %+v", want, e.Events)
	}
}

func TestTheWorkedExample(t *testing.T) {
	// The defender's 2 bashing and 1 aggravated reach the boxes at −1: the dodge has 8 dice.
	hurt := func(c *Character) { c.Play.Wounds = Amounts{Bashing: 2, Aggravated: 1} }
	tb, a := fight(t, hurt), blow(met(Dodges))
	Equal(t, "damage: 3 + 2 + 2", tb.Ask(On(1, 2, a, d(10, 7, 8, 4)...)).Count, 7)
	Near(t, "the stun has difficulty 1, on 5 dice", tb.Ask(On(1, 2, a, d(10, 7, 8, 4, 7, 3, 5, 0)...)).Chance(), 1-0.07776)
	says(t, tb.Do(On(1, 2, a, d(10, 7, 8, 4, 7, 3, 5, 0, 5, 1)...)), "back 2 m")
	const want = "0:A −1:L −1:L −2:L −2:C −4:C Inc.:"
	Equal(t, "track", track(t, tb.Of(2)), want)
	Equal(t, "fallen, not stunned", []any{tb.Of(2).Play.Prone, tb.Of(2).Play.Stunned, tb.Of(2).Standing()}, []any{true, 0, game.Up})
	Equal(t, "9 − 4 − 2", Number(t, tb.Of(2).Sheet(), "esquive"), 3)

	tb = duel(t, hurt)
	tb.Do(By(2, &Defend{Successes: 7, Strength: 2, Damage: 3, Guard: Guard{Reaction: Dodges}}, d(8, 4, 7, 3, 5, 0, 5, 1)...))
	Equal(t, "from the defender's own sheet", track(t, tb.Of(2)), want)
	says(t, tb.Do(By(1, &Attack{Effort: Single(), Foe: Foe{Successes: 4}}, d(10, 7, 7, 3)...)), "takes damage: 3 (Lethal)")
}

func TestDice(t *testing.T) {
	tb, a := duel(t), &Test{Attribute: "force", Difficulty: 2, Effort: Single()}
	// Two dice: a 10 (19 in 100), or two of 7 to 9 (9). A botch is 36 − 25.
	odds := tb.Ask(By(1, a)).Odds
	Near(t, "success", odds[0].P, 0.28)
	Near(t, "botch", odds[2].P, 0.11)
	for faces, want := range map[[2]int]journal.Outcome{{10, 1}: game.Success, {7, 9}: game.Success, {7, 6}: game.Failure, {7, 1}: game.Failure, {6, 2}: game.Failure, {6, 1}: game.CriticalFailure} {
		Equal(t, "outcome", tb.Do(By(1, a, faces[:]...)).Roll().Outcome, want)
	}
	Equal(t, "with an ability", tb.Ask(By(1, &Test{Attribute: "Astuce", Ability: "Mêlée", Difficulty: 1, Effort: Effort{Actions: 1, Bonus: 1}})).Count, 7)
	Equal(t, "no dice", tb.Do(By(1, &Test{Attribute: "Force", Difficulty: 1, Effort: Effort{Actions: 1, Bonus: -5}})).Roll().Outcome, game.Failure)
	tb.Refuses(NoSuchScore, By(1, &Test{Attribute: "Force", Ability: "Vol", Difficulty: 1, Effort: Single()}))
}

func TestAnAttacksOddsAreThoseOfEveryThrow(t *testing.T) {
	tb := duel(t, func(c *Character) { c.Shield = "rondache" })
	a, hits := blow(met(Dodges), func(a *Attack) { a.Bonus, a.Guard.Bonus = -8, -7 }), 0
	worth := []int{0, 0, 0, 0, 0, 0, 1, 1, 1, 2}
	for n := range 10000 {
		if worth[n%10]+worth[n/10%10]-1 > worth[n/100%10]+worth[n/1000] {
			hits++
		}
	}
	Near(t, "2 dice against 2 and a shield", tb.Ask(On(1, 2, a)).Chance(), float64(hits)/10000)
	Near(t, "stopping 3 − 1 successes", tb.Ask(On(1, 2, a, 10, 7)).Chance(), 0.28)
}

func TestPools(t *testing.T) {
	s := hero().Sheet()
	for key, want := range map[game.Key]int{"arme-sword": 10, "arme-dagger": 6, "parade": 8, "esquive": 9, "lutte": 6, "endurance": 5, "mouvement": 16, "course": 32, "sante": 7} {
		Equal(t, string(key), Number(t, s, key), want)
	}
	s = hero(func(c *Character) { c.Exalted, c.Armour.Penalty, c.Force, c.Weapons = false, 2, 5, c.Weapons[1:3] }).Sheet()
	Equal(t, "no Quintessence, armour; off hand, and no parry with a bow; Force", []int{Number(t, s, "esquive"), Number(t, s, "parade"), Number(t, s, "lutte")}, []int{5, 6, 7})
}

func TestProtections(t *testing.T) {
	for line, want := range map[string][2]int{"rondache": {1, 0}, "targe": {1, 1}, "pavois": {1, 2}, "25": {0, 1}, "50": {1, 2}, "75": {1, 3}, "90": {2, 4}} {
		tb := duel(t, func(c *Character) {
			if len(line) > 2 {
				c.Shield = Shield(line)
			} else {
				c.Play.Cover = Cover(line)
			}
		})
		// Of 6 successes, one hits and the rest add to 5 dice, or to the bow's 2.
		Equal(t, line, [2]int{10 - tb.Ask(On(1, 2, blow(), d(10, 6)...)).Count, 7 - tb.Ask(On(1, 2, blow(with("bow")), d(7, 6)...)).Count}, want)
	}
	Equal(t, "both, with no sheet", duel(t).Ask(By(1, &Attack{Effort: Single(), Foe: Foe{Shield: "targe", Cover: "90"}}, d(10, 6)...)).Count, 7)
}

func TestDamage(t *testing.T) {
	tb := duel(t, func(c *Character) { c.Soak.Lethal, c.Armour.Soak.Lethal = 1, 1 })
	// 5 dice are not more than Vigueur + Résistance, nor 2 levels more than Vigueur. A 10 counts once.
	tb.Do(On(1, 2, blow(), append(d(10, 1), 10, 10, 10, 10, 1)...))
	Equal(t, "4 − 2", tb.Of(2).Play.Wounds, Amounts{Lethal: 2})
	blunt := blow(func(a *Attack) { a.Blunt = true })
	tb.Do(On(1, 2, blunt, d(10, 1)...))
	tb.Do(On(1, 2, blunt, d(10, 2, 5, 1)...))
	Equal(t, "blunt", tb.Of(2).Play.Wounds, Amounts{Lethal: 2, Bashing: 1})
	tb.Do(On(1, 2, blow(met("", "iron")), d(10, 1, 5, 4)...))
	Equal(t, "a charm soaks", tb.Of(2).Play.Wounds.Lethal, 2)
	tb.Do(By(1, &Situate{Situation{Minor: true}}))
	tb.Do(On(1, 2, blow(), d(10, 5, 9, 5)...))
	Equal(t, "no roll in a minor fight", tb.Of(2).Play.Wounds.Lethal, 5)
}

func TestStun(t *testing.T) {
	for acted, want := range map[bool]int{false: 4, true: 5} {
		tb, rounds := fight(t), 0
		if acted {
			tb.Do(By(1, blow(), d(10, 0)...))
		}
		// 4 levels on Vigueur 2: difficulty 2, and 6 − 2 turns in which to act.
		tb.Do(By(1, &Wound{Damage: 4, Harm: Bashing}, d(5, 1)...))
		Equal(t, "9 − 2 − 2", Number(t, tb.Of(1).Sheet(), "esquive"), 5)
		for ; Has(tb.Of(1).Sheet(), "etourdi"); rounds++ {
			tb.Next()
			tb.Next()
		}
		Equal(t, "rounds", rounds, want)
	}
	duel(t, func(c *Character) { c.Vigueur, c.Health.Two = 6, 9 }).Do(By(2, &Wound{Damage: 8, Harm: Lethal}))
}

func TestTheTrack(t *testing.T) {
	tb := duel(t)
	for _, want := range []int{9, 8, 8, 7, 7, 5} {
		tb.Do(By(1, &Wound{Damage: 1, Harm: Bashing}))
		Equal(t, "dodge", Number(t, tb.Of(1).Sheet(), "esquive"), want)
	}
	tb.Do(By(1, &Wound{Damage: 2, Harm: Lethal, Direct: true}))
	tb.Do(By(1, &Wound{Damage: 1, Harm: Aggravated, Thrown: 20}))
	Equal(t, "full", track(t, tb.Of(1)), "0:A −1:L −1:L −2:C −2:C −4:C Inc.:C")
	tb.Refuses(Helpless, By(1, blow()))
	tb.Refuses(NoDefence, On(2, 1, blow(met(Dodges))))
	tb.Do(By(1, &Heal{Levels: 5}))
	Equal(t, "healed", track(t, tb.Of(1)), "0:A −1:L −1: −2: −2: −4: Inc.:")

	tb = duel(t, func(c *Character) { c.Health, c.Play.Wounds.Lethal = Levels{Zero: 1}, 6 })
	tb.Do(By(2, &Heal{Levels: 1}))
	Equal(t, "a track that was shortened", track(t, tb.Of(2)), "0:L Inc.:")
}

func TestArmour(t *testing.T) {
	for penalty, want := range map[int]string{0: "in 1 min", 3: "in 3 min"} {
		tb := duel(t, func(c *Character) { c.Armour = Armour{Penalty: penalty, Soak: Amounts{Lethal: 2}} })
		tb.Do(By(2, &Dress{}))
		Equal(t, "off", []int{Number(t, tb.Of(2).Sheet(), "esquive"), Number(t, tb.Of(2).Sheet(), "encaissement-letal")}, []int{9, 0})
		says(t, tb.Do(By(2, &Dress{})), want)
		if tb.Do(By(2, &Dress{})); penalty == 0 {
			says(t, tb.Do(By(2, &Dress{Hurried: true})), "in 30 s")
		} else {
			tb.Refuses(TooHeavy, By(2, &Dress{Hurried: true}))
		}
	}
}

func TestFindings(t *testing.T) {
	Equal(t, "none", hero().Sheet().Findings, nil)
	for code, change := range map[game.Code]func(*Character){
		Unnamed: func(c *Character) { c.Charms[0].Name = "" }, Twice: func(c *Character) { c.Attributes = []Score{{Name: "force"}} },
		NoSuchScore: func(c *Character) { c.Weapons[0].Ability = "Vol" }, LongTrack: func(c *Character) { c.Health.One = 6 },
		LastingCombo: func(c *Character) { c.Charms[0].Kind = Lasting },
	} {
		Equal(t, string(code), len(hero(change).Sheet().Findings.Where(func(f *explain.Finding) bool { return f.Code == code })), 1)
	}
}
