package combat

import (
	"fmt"
	"testing"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
)

func quick(dexterite int) StatBlock { return soldier().with(attributes{book.Dexterite: dexterite}) }

func TestInitiativeAndSurprise(t *testing.T) {
	var characters []aube.Character
	for _, dexterite := range []int{7, 10, 10, 5, 9, 18, 8} {
		characters = append(characters, made(t, quick(dexterite)))
	}
	g := seated(t, characters...).do(Order{Do: DoStart, Surprised: []ID{6, 7}})
	// Four ranks, so the quick surprised one waits for UA 5, as in « Rang d’initiative »; the other loses 20 − 8.
	for i, want := range []int{3, 1, 1, 4, 2, 5, 13} {
		same(t, "enters", g.Fighters[i].Stance.Enters, want)
	}
	same(t, "first to declare", fmt.Sprint(g.Need().Queue), "[2 3]")
	same(t, "too early", code(g.Preview(1, Action{Do: Wait}).Refusal), NotEntered)
	same(t, "next with a choice open", code(g.Refuses(Order{Do: DoNext})), Undecided)
	g.declare(2, hit(book.Assault, book.Poing, 7))
	same(t, "the surprised cannot dodge", told(g.see(dodge)), string(Unaware))
	same(t, "but still soak", g.see(Defence{}).Guard.Total(), 11)
	lane := g.Timeline().Lanes[6].Spans
	same(t, "timeline", [2]any{lane[0].Kind, lane[0].To}, [2]any{SpanSurprise, 13})
}

func TestDurations(t *testing.T) {
	s := soldier("glaive", "lance").with(attributes{book.Dexterite: 11, book.Intellect: 9})
	s.Skills = skills{book.Voile: 3, "manipuler-l-esprit": 3}
	g := melee(t, s, soldier())
	for want, a := range map[int]Action{
		1: hit(book.Assault, book.Poing, 2), 2: hit(book.Assault, "glaive", 2), 3: {Do: Ready, Arm: ArmRef{Item: "lance"}},
		4: {Do: Cast, Degree: 3}, 5: {Do: Cast, Skill: "manipuler-l-esprit"}, 9: {Do: Cast, Skill: book.Voile, Degree: 6, Components: 3},
	} {
		o := g.Preview(1, a)
		same(t, o.Name.FR, [2]any{o.UA.Total(), o.Refusal == nil}, [2]any{want, true})
	}
	g.declare(1, Action{Do: Ready, Arm: ArmRef{Item: "lance"}}).declare(2, Action{Do: Wait, UA: 9}).do(Order{Do: DoNext})
	same(t, "the spear takes both hands", fmt.Sprint(g.Clock, g.Sheet(1).Gear.Held[0].ID, len(g.Sheet(1).Gear.Held)), "4lance1")
	g.declare(1, Action{Do: Cast, Skill: book.Voile}).run().do(Order{Do: DoResolve, Ruling: Ruling{Difficulty: new(12)}, Dice: Dice{Die: 50}})
	same(t, "a hard spell at 50%", g.Sheet(1).State.Skills[book.Voile].Progress, 4)
}

func TestChangingAction(t *testing.T) {
	g := melee(t, soldier("glaive"), soldier()).declare(1, hit(book.Assault, "glaive", 2)).declare(2, Action{Do: Wait, UA: 3}).do(Order{Do: DoNext})
	same(t, "3 spent, so 2 count", g.Preview(1, hit(book.Measured, "glaive", 2)).Lands, 4+2)
	same(t, "another weapon", g.Preview(1, hit(book.Measured, book.Poing, 2)).Lands, 4+3)
	same(t, "never under 1", g.Preview(1, hit(book.Measured, "glaive", 2).plus(metas{Rush: 2})).Lands, 4+1)
}

func TestSimultaneousBlowsReadTheStateBefore(t *testing.T) {
	frail := soldier("trident").with(attributes{book.Constitution: 2})
	g := melee(t, frail, frail).declare(1, hit(book.Measured, "trident", 2)).declare(2, hit(book.Measured, "trident", 1)).resolve(dodge, book.Success)
	same(t, "dead", g.Sheet(2).Is(book.Mort), true)
	g.Fight = decode[Encounter](t, encode(t, g.Encounter)).Derive()
	same(t, "the blow of the dead still lands, unhampered, after a reload", g.see(dodge).Attack.Total(), 12)
	g.resolve(dodge, book.Success)
	same(t, "nobody is left", fmt.Sprint(g.Need().Kind, g.Need().Winner), "end")
}

func TestPenaltiesAndStunRunOut(t *testing.T) {
	punch := hit(book.Assault, book.Poing, 2)
	g := melee(t, soldier(), soldier()).declare(1, punch).resolve(dodge, book.CriticalFailure)
	same(t, "the penalty lasts as long as the attack took", g.declare(1, punch).see(dodge).Attack.Total(), 11-4)
	g.resolve(Defence{}, book.Failure).declare(1, punch.plus(metas{Rush: 2}))
	same(t, "and no longer", g.see(dodge).Attack.Total(), 11-2*2)

	g = melee(t, soldier("trident"), soldier()).declare(1, hit(book.Measured, "trident", 2)).declare(2, hit(book.Assault, book.Poing, 1).plus(metas{Prepare: 4}))
	g.resolve(Defence{}, book.Success)
	same(t, "two hits stun, which cancels", [2]bool{g.Sheet(2).Is(book.Sonne), g.stance(2).Plan == nil}, [2]bool{true, true})
	same(t, "no attack", code(g.Preview(2, hit(book.Assault, book.Poing, 1)).Refusal), play.Prevented)
	g.declare(1, punch.plus(metas{Rush: 2}))
	same(t, "stunned and wounded", g.see(dodge).Guard.Total(), 11-6-2)
	g.resolve(Defence{}, book.Failure).declare(1, Action{Do: Wait, UA: 20}).do(Order{Do: DoNext})
	same(t, "1 + 2 UA after the blow at 5", [2]any{g.Clock, g.Need().Fighter}, [2]any{8, ID(2)})

	g.do(Order{Do: DoPlay, Fighter: 1, Play: play.Action{Do: play.DoModifier, Name: "boue", Amount: -1, UA: 2}})
	g.declare(2, Action{Do: Wait, UA: 2}).do(Order{Do: DoNext})
	same(t, "a timed modifier ends", len(g.Sheet(1).Modifiers), 0)
	same(t, "both sheets lived 9 UA", g.do(Order{Do: DoEnd}).Sheet(2).State.Clock+g.Sheet(1).State.Clock, 2*9*2)
}

func TestMetaActionsAndTheirLimits(t *testing.T) {
	sword, bow := hit(book.Assault, "glaive", 2), hit(book.Assault, "arc-simple", 2)
	two := sword.plus(metas{Spread: 2})
	two.Others = []ID{3}
	for _, c := range []struct {
		a    Action
		want string
	}{
		{sword.plus(metas{Prepare: 4}), "8 17"}, {sword.plus(metas{Prepare: 5}), "meta-limit"}, {bow.plus(metas{Prepare: 1}), "unsuited"},
		{sword.plus(metas{Rush: 2}), "2 9"}, {sword.plus(metas{Rush: 3}), "meta-limit"}, {sword.plus(metas{Rush: 1, Prepare: 1}), "incompatible"},
		{bow.plus(metas{Aim: 4}), "9 18"}, {bow.plus(metas{Aim: 5}), "meta-limit"}, {sword.plus(metas{Aim: 1}), "unsuited"},
		{bow.plus(metas{Snap: 2}), "3 10"}, {bow.plus(metas{Snap: 3}), "meta-limit"},
		{bow.plus(metas{Concentrate: 1}), "5 10"}, {sword.plus(metas{Concentrate: 1}), "unsuited"},
		{sword.plus(metas{Chain: 4}), "4 13"}, {sword.plus(metas{Chain: 5}), "meta-limit"}, {hit(book.Measured, "glaive", 2).plus(metas{Chain: 2}), "unsuited"},
		{two, "5 10"}, {two.plus(metas{Spread: 3}), "meta-limit"}, {sword.plus(metas{Spread: 2}), "no-target"},
		{sword.plus(metas{Prepare: -1}), "out-of-range"}, {sword.plus(metas{"feint": 1}), string(unknownID)},
	} {
		o := melee(t, soldier(c.a.Arm.Item), soldier(), soldier()).Preview(1, c.a)
		got := string(code(o.Refusal))
		if got == "" {
			got = fmt.Sprint(o.UA.Total(), o.Score.Total())
		}
		same(t, fmt.Sprint(c.a.Arm.Item, c.a.Metas), got, c.want)
	}

	g := melee(t, soldier("glaive", "hache"), soldier(), soldier())
	same(t, "offered", len(g.MetaOptions(1, sword)), 5)
	g.declare(1, g.WithMeta(1, sword, Spread, 2)).declare(2, hit(book.Assault, book.Poing, 1))
	same(t, "exposed", g.see(Defence{}).Guard.Total(), 11-2)
	g.resolve(Defence{}, book.Failure).resolve(dodge, book.Success)
	x := g.see(dodge)
	same(t, "the axe's blow, in the same UA", [3]int{g.Clock, int(x.Defender), x.Attack.Total()}, [3]int{6, 3, 7 + 2 - 1 + 3})

	g = melee(t, soldier("glaive"), soldier()).declare(1, sword.plus(metas{Delay: 1}))
	for range 4 {
		g.run().do(Order{Do: DoHold})
	}
	same(t, "kept back", [2]int{g.see(dodge).Attack.Total(), g.Clock}, [2]int{13 - 4, 9})
	same(t, "no longer than the skill", code(g.Refuses(Order{Do: DoHold})), MetaLimit)
}

func TestChains(t *testing.T) {
	for _, c := range []struct {
		s         StatBlock
		alternate bool
		want      string
	}{
		{soldier("couteau"), false, "[0 -4 -8 -12]"},
		{soldier("couteau", "couteau"), true, "[0 -7 -4 -11]"},
		{soldier("couteau", "couteau").gifted("ambidextrie"), true, "[0 -3 -4 -7]"},
	} {
		a := hit(book.Assault, "couteau", 2).plus(metas{Chain: 4})
		a.Alternate = c.alternate
		g := melee(t, c.s, soldier()).declare(1, a)
		var got []int
		for step := range 4 {
			got = append(got, g.see(Defence{}).Attack.Total()-11)
			same(t, "one a UA", g.Clock, 5+step)
			g.resolve(Defence{}, book.Failure)
		}
		same(t, "penalties", fmt.Sprint(got), c.want)
	}
	g := melee(t, soldier("gourdin"), soldier("gourdin")).declare(1, hit(book.Assault, "gourdin", 2).plus(metas{Chain: 3}))
	g.declare(2, hit(book.Assault, "gourdin", 1).plus(metas{Prepare: 1})).resolve(Defence{}, book.Failure).resolve(Defence{}, book.Failure)
	same(t, "no dodging mid-chain", told(g.see(dodge)), string(Incompatible))
	x := g.see(guard(book.Parry, "gourdin"))
	same(t, "a free parry, at the penalty of this UA's blow", [2]int{x.Guard.Total(), x.Delay}, [2]int{11 - 4, 0})
}

// « Parade/Esquive multiple »: 8 in Dextérité and 6 in Esquive give 8 against three attacks.
func TestMultipleDefence(t *testing.T) {
	beset := func(attackers int, traits ...book.TraitID) *game {
		blocks := []StatBlock{{Level: 6, Attributes: attributes{book.Dexterite: 8}, Traits: traits}}
		for range attackers {
			blocks = append(blocks, soldier())
		}
		g := melee(t, blocks...).declare(1, Action{Do: Wait, UA: 9})
		for i := range attackers {
			g.declare(ID(i+2), hit(book.Measured, book.Poing, 1))
		}
		return g
	}
	scores := func(g *game, n int) string {
		var got []int
		for range n {
			d := Defence{Move: book.Dodge, Count: n}
			got = append(got, g.see(d).Guard.Total())
			g.resolve(d, book.Failure)
		}
		return fmt.Sprint(got)
	}
	g := beset(3)
	same(t, "more than there are", told(g.see(Defence{Move: book.Dodge, Count: 4})), string(MetaLimit))
	same(t, "three", scores(g, 3), "[8 8 8]")
	same(t, "three UA late", g.stance(1).Plan.Lands, 10+3)
	for id := ID(2); id <= 4; id++ {
		g.declare(id, hit(book.Measured, book.Poing, 1).plus(metas{Rush: 2}))
	}
	scores(g, 3)
	same(t, "the delay does not add up", g.stance(1).Plan.Lands, 10+4)
	same(t, "one defence a UA", told(beset(2).resolve(dodge, book.Failure).see(dodge)), string(GuardSpent))
	same(t, "reflexes", scores(beset(2, "reflexe-de-combat"), 2), "[14 14]")
	same(t, "instinct", scores(beset(4, "instinct-de-combat"), 4), "[14 14 12 10]")
}

func TestWhatRuinsAShot(t *testing.T) {
	for _, c := range []struct {
		m       metas
		d       Defence
		outcome book.Outcome
		want    string
	}{
		{nil, dodge, book.Failure, "11 lost"}, {nil, Defence{}, book.CriticalFailure, "11 6 14"}, {nil, Defence{}, book.Success, "11 lost"},
		{metas{Aim: 2}, Defence{}, book.CriticalFailure, "11 lost"}, {metas{Aim: 2}, dodge, book.Failure, "9 lost"},
		{metas{Snap: 1}, Defence{}, book.Success, "11 5 12"}, {metas{Snap: 1}, dodge, book.Failure, "11 lost"},
		{metas{Concentrate: 1}, dodge, book.Failure, "7 7 9"},
	} {
		g := melee(t, soldier("arc-simple"), soldier()).declare(1, hit(book.Assault, "arc-simple", 2).plus(c.m)).declare(2, hit(book.Measured, book.Poing, 1))
		got := fmt.Sprint(g.see(c.d).Guard.Total())
		if g.resolve(c.d, c.outcome); g.stance(1).Plan == nil {
			got += " lost"
		} else {
			shot := g.see(dodge)
			got += fmt.Sprint(" ", g.Clock, shot.Attack.Total())
		}
		same(t, fmt.Sprint(c.m, c.d.Move, c.outcome), got, c.want)
	}
}

// « Mode de locomotion, allure et vitesse ».
func TestTheCentaurChase(t *testing.T) {
	g := seated(t, ursule(t), creature(t, "centaure"))
	c, _ := g.Chase(Runner{Fighter: 1}, Runner{Fighter: 2}, 20)
	same(t, "chase", [5]float64{c.Quarry.Total(), millimetres(c.Pursuer.Total()), c.Gain, c.Gaps[10], float64(c.Caught)}, [5]float64{12.5, 14, 1.5, 5, 14})
	c, _ = g.Chase(Runner{Fighter: 2}, Runner{Fighter: 1, Mode: book.NageNonAdaptee, Gait: "optimale"}, 1)
	same(t, "never caught", [2]float64{c.Pursuer.Total(), float64(c.Caught)}, [2]float64{3, 0})

	// From rest both take a UA at the forced march and one at a run, and the centaur gains 0.36 + 1.2 m in them.
	c, _ = g.Chase(Runner{Fighter: 1, FromRest: true}, Runner{Fighter: 2, FromRest: true}, 20)
	same(t, "from rest", c.Caught, 15)
	who := *g.Fighter(1)
	who.Position = 20
	g.do(Order{Do: DoEdit, Fighter: 1, Who: who}).open()
	same(t, "out of reach", code(g.Preview(2, hit(book.Assault, "lance", 1)).Refusal), OutOfReach)
	g.declare(1, Action{Do: Move, Gait: "maximale", Target: 2, Away: true, UA: 30}).declare(2, Action{Do: Move, Gait: "maximale", Target: 1, UA: 30}).do(Order{Do: DoNext})
	same(t, "the same on the clock", [3]float64{float64(g.Clock - 1), g.Fighter(1).Position, g.Fighter(2).Position}, [3]float64{15, 20 + 3 + 10 + 13*12.5, 195.5})
	same(t, "stopping takes two UA", g.Preview(1, Action{Do: Wait}).UA.Total(), 3)
}

func TestTheTable(t *testing.T) {
	g := seated(t, ursule(t))
	puma := Fighter{Name: "Puma", Side: Foes, Library: "puma", Character: creature(t, "puma")}
	g.do(Order{Do: DoAdd, Who: puma, Amount: 2}).do(Order{Do: DoAdd, Who: puma, Amount: 2})
	same(t, "copies", g.Fighters[1].Name+g.Fighters[2].Name+g.Fighters[3].Name+g.Fighters[4].Name+g.Fighters[4].Library, "Puma 1Puma 2Puma 3Puma 4")
	g.do(Order{Do: DoPlay, Fighter: 1, Play: wounding(book.Bruising, 2)}).do(Order{Do: DoPassTime, Play: play.Action{Hours: 2, Activity: play.Resting}})
	same(t, "rest for all", [3]int{g.lost(1, book.Bruising), int(g.Sheet(5).State.Clock), len(g.last.Touched)}, [3]int{0, 7200, 5})

	g.open().do(Order{Do: DoRepeat})
	same(t, "one tap for all", g.Need().Kind, NeedNext)
	same(t, "no rest mid-fight", code(g.Refuses(Order{Do: DoPassTime, Play: play.Action{Hours: 1, Activity: play.Resting}})), UnderWay)
	g.do(Order{Do: DoSetLands, Fighter: 1, Amount: 2}).do(Order{Do: DoSetClock, Amount: 2})
	same(t, "overruled", [2]any{g.Need().Kind, g.Need().Target}, [2]any{NeedResolve, ID(2)})
	g.do(Order{Do: DoRemove, Fighter: 2})
	same(t, "a blow at nobody is lost", g.Need().Kind, NeedDeclare)
	same(t, "and repeated on another", g.Again(1).Action.Target, 3)
}

func TestAFallenTargetIsNotFinishedOffByOversight(t *testing.T) {
	g := melee(t, soldier("glaive"), soldier(), soldier()).declare(1, hit(book.Assault, "glaive", 2))
	g.declare(2, Action{Do: Wait, UA: 9}).declare(3, Action{Do: Wait, UA: 9}).do(Order{Do: DoSetClock, Amount: 3})
	g.do(Order{Do: DoPlay, Fighter: 2, Play: wounding(book.Bruising, 7)})
	same(t, "asked again", [2]any{g.Need().Kind, g.Need().Fighter}, [2]any{NeedDeclare, ID(1)})
	same(t, "turning costs one UA", [2]int{int(g.Again(1).Action.Target), g.Again(1).Lands}, [2]int{3, 6})
	same(t, "or on purpose", g.declare(1, hit(book.Assault, "glaive", 2)).run().Need().Target, 2)
}

func TestRepeatingDrawsClosesInAndStrikes(t *testing.T) {
	hero := ursule(t)
	hero.Gear = hero.Gear.Move(gear.Held, 0, gear.Carried)
	g := seated(t, hero).do(Order{Do: DoAdd, Who: Fighter{Name: "B", Side: Foes, Character: made(t, soldier()), Position: 10}}).open()
	g.declare(2, Action{Do: Wait, UA: 50})
	var done []Deed
	for range 4 {
		done = append(done, g.do(Order{Do: DoRepeat}).stance(1).Plan.Action.Do)
		g.do(Order{Do: DoNext})
	}
	same(t, "3 m, then the other 7", fmt.Sprint(done), "[ready move move attack]")
}
