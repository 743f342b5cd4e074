package combat

import (
	"bytes"
	"compress/zlib"
	"math"
	"testing"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/dice"

	"pgregory.net/rapid"
)

func randomBlock(src dice.Source, form book.Form) StatBlock {
	b := book.Standard()
	s := StatBlock{Race: dice.Pick(src, []book.RaceID{"humain", "humain", "centaure", "minotaure"}), Form: form, Level: src.IntN(9), Skills: skills{book.Voile: src.IntN(2)}}
	s.Attributes = attributes{book.Dexterite: 4 + src.IntN(8), book.Force: 4 + src.IntN(12)}
	for range src.IntN(4) {
		s.Items = append(s.Items, dice.Pick(src, b.Weapons.All[2:len(b.Weapons.All)-3]).ID)
	}
	s.Items = append(s.Items, dice.Pick(src, b.Armours.All[:2]).ID)
	for range 6 {
		if skill := dice.Pick(src, b.Skills.All[:7]); len(skill.Additional) > 0 {
			s.Additional = append(s.Additional, dice.Pick(src, skill.Additional).ID)
		}
	}
	s.Traits = gifts{dice.Pick(src, gifts{"chance", "destin", "malchance", "ambidextrie", "instinct-de-combat", "reflexe-de-combat", "faiblesse", "beni-des-dieux"})}
	return s
}

// anyOrder draws an order among all that the queries offer, which must then be accepted.
func anyOrder(f *Fight, src dice.Source) Order {
	switch need := f.Need(); need.Kind {
	case NeedResolve:
		var open []Defence
		for _, x := range f.Defences(need.Fighter, Ruling{}) {
			if x.Refusal == nil {
				open = append(open, x.Defence)
			}
		}
		return Order{Do: DoResolve, Defence: dice.Pick(src, open)}
	case NeedDeclare:
		var open []Action
		for _, o := range f.Options(need.Fighter, 0) {
			if o.Refusal == nil && (o.Action.Do != Move || src.IntN(10) == 0) {
				open = append(open, o.Action)
			}
		}
		a := dice.Pick(src, open)
		for _, m := range f.MetaOptions(need.Fighter, a) {
			if m.Refusal == nil && src.IntN(4) == 0 {
				return Order{Do: DoDeclare, Action: f.WithMeta(need.Fighter, a, m.ID, m.Min)}
			}
		}
		return Order{Do: DoDeclare, Action: a}
	default:
		return Order{Do: DoNext}
	}
}

func plainOrder(f *Fight) Order {
	switch need := f.Need(); need.Kind {
	case NeedResolve:
		return Order{Do: DoResolve, Defence: f.Defences(need.Fighter, Ruling{})[0].Defence}
	case NeedDeclare:
		return Order{Do: DoRepeat}
	default:
		return Order{Do: DoNext}
	}
}

func checkSheets(t *testing.T, f *Fight) {
	for _, card := range f.Cards() {
		d := card.Sheet
		for _, side := range book.Sides.All {
			graver := 0
			for i := gravest; i >= 0; i-- {
				lost := d.State.Wounds[side.ID].Lost[book.Damages.All[i].ID]
				if lost < graver || lost > d.Health(side.ID) {
					t.Fatalf("%s: tracks %v", card.Name, d.State.Wounds)
				}
				graver = lost
			}
		}
		if faults := d.Gear.Check(d.Book); len(faults) > 0 || d.State.Luck < 0 || d.State.Luck > 100 {
			t.Fatalf("%s: %v, luck %d", card.Name, faults, d.State.Luck)
		}
		if plan := card.Stance.Plan; plan != nil && (plan.Lands < f.Clock || !card.Standing && plan.Lands > f.Clock) {
			t.Fatalf("%s: %+v at UA %d", card.Name, *plan, f.Clock)
		}
		if card.Stance.Grip == Pinning && f.Fighter(card.Stance.Holding).Stance.Grip == Pinning && f.Fighter(card.Stance.Holding).Stance.Holding == card.ID {
			t.Fatal("two fighters pin each other")
		}
	}
	timeline := f.Timeline()
	for _, lane := range timeline.Lanes {
		for _, s := range lane.Spans {
			if s.From < timeline.From || s.From > s.To || s.To > timeline.To {
				t.Fatalf("%+v outside %d to %d", s, timeline.From, timeline.To)
			}
		}
	}
}

// Fighters do anything that is offered for a while, then forget it and do the plainest thing until one side is left.
func TestRandomFightsEndAndKeepSheetsSound(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		src := dice.Seeded(rapid.Uint64().Draw(rt, "seed"))
		form := dice.Pick(src, []book.Form{"", "", "", "", "", "", book.Spirit, book.Soul})
		var characters []aube.Character
		for range 2 + src.IntN(3) {
			characters = append(characters, made(t, randomBlock(src, form)))
		}
		f, copied := seated(t, characters...).do(Order{Do: DoStart}).Fight, characters[0].Derive()
		for step := 0; f.Clock > 0; step++ {
			var o Order
			switch {
			case f.Need().Kind == NeedEnd, form == book.Soul && step > 60:
				o = Order{Do: DoEnd}
			case step < 60:
				o = anyOrder(f, src)
			case step == 60:
				e := decode[Encounter](t, encode(t, f.Encounter))
				for i := range e.Fighters {
					e.Fighters[i].Last = nil
				}
				f = e.Derive()
			case step > 5000:
				rt.Fatalf("no end: %s", encode(t, f.Log[LogLength-8:]))
			}
			if o.Do == "" {
				o = plainOrder(f)
			}
			var before string
			if step == 17 || step == 40 {
				before = encode(t, f.Encounter)
			}
			seed := uint64(src.IntN(1 << 30))
			next, result, r := f.Apply(o, dice.Seeded(seed))
			if r != nil {
				rt.Fatalf("%+v was offered, then refused: %+v", o, *r)
			}
			if before != "" {
				saved := decode[Encounter](t, before)
				reloaded, _, _ := saved.Derive().Apply(o, dice.Seeded(seed))
				if encode(t, f.Encounter) != before || len(saved.Check()) > 0 || encode(t, reloaded.Encounter) != encode(t, next.Encounter) {
					rt.Fatalf("%s changed the former fight, or goes otherwise after a reload", o.Do)
				}
			}
			for _, touch := range result.Touched {
				if touch.Library != "" {
					copied, _ = touch.ApplyTo(copied)
				}
			}
			f = next
			checkSheets(t, f)
		}
		want := encode(t, f.Fighter(1).Character)
		if got := encode(t, copied.Character); got != want {
			rt.Fatalf("the library's copy:\n%s\n%s", got, want)
		}
		if report, ok := f.Report(1, "r", ""); ok {
			d, _, _ := new(decode[Report](t, encode(t, report))).ApplyTo(characters[0].Derive())
			if d.Character.Play.Reports = nil; encode(t, d.Character) != want {
				rt.Fatalf("the player's copy:\n%s\n%s", encode(t, d.Character), want)
			}
		}
	})
}

func TestAReportCountsOnceOnTopOfTheRest(t *testing.T) {
	g := seated(t, ursule(t), creature(t, "puma")).open().declare(2, hit(book.Measured, book.Poing, 1)).resolve(Defence{}, book.Success)
	g.do(Order{Do: DoPlay, Fighter: 1, Play: play.Action{Do: play.DoGear, Gear: new(g.Sheet(1).Gear.Without(gear.Held, 0))}})
	g.do(Order{Do: DoPlay, Fighter: 1, Play: play.Action{Do: play.DoStatus, Status: book.Entrave}}).do(Order{Do: DoEnd})
	report, _ := g.Report(1, "e1-1-0", "Le col")

	own, _, _ := ursule(t).Derive().Do(wounding(book.Lethal, 2), nil)
	own, _, _ = own.Do(play.Action{Do: play.DoGear, Gear: new(own.Gear.With(gear.Held, gear.Item{ID: "ecu"}))}, nil)
	own, entry, r := report.ApplyTo(own)
	same(t, "accepted", code(r), "")
	same(t, "wounds add up", own.State.Wounds[book.Body].Lost[book.Lethal], 3)
	same(t, "a failed soak of 4 against 4 earns nothing", own.State.Skills[book.Encaissement].Progress, 0)
	same(t, "status", own.Is(book.Entrave), true)
	same(t, "the glaive is gone and the new shield stays", encode(t, own.Gear.Held), `[{"id":"ecu"}]`)
	same(t, "journal", entry.Events[0].Subject.FR, "Le col")
	_, _, r = report.ApplyTo(own)
	same(t, "twice", code(r), play.AlreadyReceived)
	_, again := g.do(Order{Do: DoHandOver, Fighter: 1}).Report(1, "e1-1-1", "")
	same(t, "handed over", again, false)

	odd := decode[Report](t, `{"id":"x","changes":[{"is":"blow","on":"body","kind":"lethal","amount":-3},{"is":"practice","skill":"voler","attribute":"force"},
		{"is":"item","item":{"id":"hache"},"from":"held"},{"is":"action"},{"is":"action","action":{"do":"heal"}},{"is":"loss","attribute":"chance"},{"is":"sing"}]}`)
	after, entry, _ := odd.ApplyTo(own)
	same(t, "nonsense is left out and told", len(entry.Events), 1+7)
	same(t, "and changes nothing", encode(t, after.State.Wounds), encode(t, own.State.Wounds))
}

// The largest QR code holds 2,953 bytes, and base 64 takes a third more than the data.
func TestTheReportOfALongFightFitsAQRCode(t *testing.T) {
	g := seated(t, ursule(t), made(t, StatBlock{Level: 9, Attributes: attributes{book.Constitution: 500}})).open()
	for i := range 300 {
		g.declare(1, hit([]book.Move{book.Assault, book.Measured}[i%2], "glaive", 2)).declare(2, hit(book.Measured, book.Poing, 1).plus(metas{Rush: 2}))
		outcome := book.Failure
		if i%50 == 0 {
			outcome = book.Success
		}
		for ; g.Need().Kind != NeedResolve; g.do(Order{Do: DoNext}) {
		}
		g.do(Order{Do: DoResolve, Defence: dodge, Outcome: outcome}).do(Order{Do: DoSetLands, Fighter: 1, Amount: g.Clock})
		g.do(Order{Do: DoResolve, Defence: dodge, Outcome: book.Failure})
	}
	report, _ := g.Report(1, "0123456789abcdef-1-0", "Un très long combat")
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	if _, err := w.Write([]byte(encode(t, report))); err != nil || w.Close() != nil || packed.Len() > 600 {
		t.Errorf("%d bytes, %v", packed.Len(), err)
	}
	t.Log(packed.Len(), "bytes")
}

func forecast(t testing.TB, f *Fight, batches ...int) Forecast {
	s, r := f.Simulate(nil, dice.Seeded(3))
	if r != nil {
		t.Fatal(r.Code)
	}
	for _, n := range batches {
		s.Run(n)
	}
	return s.Forecast()
}

func TestSimulation(t *testing.T) {
	twins := seated(t, made(t, soldier("glaive")), made(t, soldier("glaive"))).Fight
	even := forecast(t, twins, 4000)
	if a, b := even.Victories[0], even.Victories[1]; math.Abs(a.Percent-b.Percent) > 2*a.Margin || math.Abs(a.Percent+b.Percent+even.Draw.Percent-100) > 1e-9 {
		t.Errorf("twins: %+v", even)
	}
	same(t, "batches", encode(t, forecast(t, twins, 1, 999, 3000)), encode(t, even))
	// 1.96 × √(0.25 ÷ 1000) is 3.1 points, and Wilson's bound for none in 1,000 is 0.38.
	same(t, "margins", [2]float64{math.Round(10 * estimate(500, 1000).Margin), math.Round(100 * estimate(0, 1000).Margin)}, [2]float64{31, 38})

	doomed := forecast(t, seated(t, made(t, soldier()), creature(t, "cyclope")).Fight, 500)
	if doomed.Victories[1].Percent < 99 || doomed.Risks[0].Down.Percent < 99 || doomed.Risks[1].Death.Percent > 0 {
		t.Errorf("against a cyclops: %+v", doomed)
	}
	_, r := seated(t, ursule(t)).Simulate(nil, dice.Seeded(1))
	same(t, "alone", code(r), NoOpponents)

	s, _ := twins.Simulate([]ID{1}, dice.Seeded(1))
	if s.Run(1000); s.Forecast().Victories[1].Percent < 60 {
		t.Errorf("surprise is worth little: %+v", s.Forecast())
	}
	s.lengths = make([]int, 0, 1000)
	same(t, "allocations", testing.AllocsPerRun(100, func() { s.Run(1) }), 0)
}

// The simulation has a clock of its own, so it is held against the real fight: with the same dice and tactics, a duel must go exactly alike.
func TestASimulatedDuelGoesLikeARealOne(t *testing.T) {
	for _, foe := range []aube.Character{creature(t, "puma"), creature(t, "minotaure"), made(t, soldier("arc-simple")), made(t, soldier("masse", "ecu", "bronze-moule").gifted("destin"))} {
		table := seated(t, ursule(t), foe)
		for seed := range uint64(15) {
			s, _ := table.Simulate(nil, &d100s{Source: dice.Seeded(seed)})
			s.Run(1)
			f, src := seated(t, ursule(t), foe).do(Order{Do: DoStart}).Fight, dice.Seeded(seed)
			for need := f.Need(); need.Kind != NeedEnd; need = f.Need() {
				o, i := Order{Do: DoNext}, int(need.Fighter)-1
				switch need.Kind {
				case NeedDeclare:
					o = Order{Do: DoDeclare, Action: s.duel(i, 1-i).action}
				case NeedResolve:
					d := s.duel(i, 1-i)
					if o = (Order{Do: DoResolve, Defence: d.ready.defence}); f.at(1-i, true).Is(book.Sonne) {
						o.Defence = d.dazed.defence
					}
				default:
				}
				var r Refusal
				if f, _, r = f.Apply(o, src); r != nil {
					t.Fatal(r.Code)
				}
			}
			real := &game{Fight: f}
			same(t, "length and wounds", [3]int{s.lengths[0], min(s.pawns[0].bruised, s.pawns[0].health), min(s.pawns[1].bruised, s.pawns[1].health)},
				[3]int{f.Clock, real.lost(1, book.Bruising), real.lost(2, book.Bruising)})
		}
	}
}

// d100s keeps a source for the d100s, and picks targets in turn.
type d100s struct {
	dice.Source
	picks int
}

func (d *d100s) IntN(n int) int {
	if n == 100 {
		return d.Source.IntN(n)
	}
	d.picks++
	return d.picks % n
}

func TestBadOrdersAndFilesAreRefused(t *testing.T) {
	g := melee(t, soldier("glaive"), soldier()).declare(1, hit(book.Assault, "glaive", 2)).run()
	for want, orders := range map[string][]Order{
		"field-missing":   {{}, {Do: DoAdd}, {Do: DoDeclare}, {Do: DoPlay, Fighter: 1}},
		string(unknownID): {{Do: "dance", Fighter: 1}, {Do: DoResolve, Outcome: "draw"}, {Do: DoResolve, Defence: Defence{Move: "duck"}}, {Do: DoDeclare, Action: Action{Do: Move}}},
		"out-of-range":    {{Do: DoResolve, Dice: Dice{Die: 101}}, {Do: DoSetClock}, {Do: DoSetLands, Fighter: 1, Amount: 2}, {Do: DoAdd, Who: *g.Fighter(1), Amount: 1000}},
		"no-such-fighter": {{Do: DoRemove, Fighter: 9}, {Do: DoRepeat, Fighter: 9}},
		"nothing-due":     {{Do: DoResolve, Fighter: 2}},
		"no-target":       {{Do: DoDeclare, Action: hit(book.Assault, "glaive", 1)}},
		"not-in-hand":     {{Do: DoDeclare, Action: hit(book.Assault, "hache", 2)}},
	} {
		for _, o := range orders {
			same(t, string(o.Do), string(code(g.Refuses(o))), want)
		}
	}
	for _, s := range []StatBlock{{Race: "elfe"}, {Size: 99}, {Level: -1}, {Items: items{"canon"}}, {Traits: gifts{"vol"}}, {Additional: learnt{"vol"}}, {Skills: skills{"vol": 1}}} {
		if _, r := s.Character(nil); r == nil {
			t.Errorf("%+v is accepted", s)
		}
	}
	for _, text := range []string{`{"clock":-1}`, `{"lastId":1,"fighters":[{"id":1},{"id":1}]}`, `{"lastId":1,"fighters":[{"id":1,"stance":{"grip":7}}]}`} {
		same(t, text, len(decode[Encounter](t, text).Check()), 1)
	}

	// An action that no longer makes sense, as in a file from another version, must not jam the clock.
	e := decode[Encounter](t, encode(t, g.Encounter))
	e.Fighters[0].Stance.Plan.Action.Arm.Item = "canon"
	stale := &game{Fight: e.Derive(), t: t}
	same(t, "stale", stale.Need().Kind == NeedResolve, false)
	same(t, "dropped", stale.do(Order{Do: DoNext}).Need().Kind, NeedDeclare)
}

func crowd(b *testing.B, each int) *game {
	g := seated(b)
	g.do(Order{Do: DoAdd, Amount: each, Who: Fighter{Name: "Ursule", Side: Heroes, Character: ursule(b)}})
	return g.do(Order{Do: DoAdd, Amount: each, Who: Fighter{Name: "Garde", Side: Foes, Character: made(b, soldier("glaive", "rondache", "cuir-renforce"))}})
}

func BenchmarkThousandFightsOfFourAgainstFour(b *testing.B) {
	f := crowd(b, 4).Fight
	for b.Loop() {
		forecast(b, f, 1000)
	}
}

// A tap is an order, then all that the screen draws.
func BenchmarkTapWithFortyFighters(b *testing.B) {
	start, src := crowd(b, 20).do(Order{Do: DoStart}).Fight, dice.Seeded(1)
	f := start
	for b.Loop() {
		o := Order{Do: DoNext}
		switch need := f.Need(); need.Kind {
		case NeedResolve:
			o = Order{Do: DoResolve, Defence: f.Defences(need.Fighter, Ruling{})[0].Defence}
		case NeedDeclare:
			f.Options(need.Fighter, 0)
			o = Order{Do: DoRepeat, Fighter: need.Fighter}
		case NeedEnd:
			f = start
		default:
		}
		f, _, _ = f.Apply(o, src)
		f.Timeline()
		f.Cards()
	}
}
