package combat

import (
	"math"
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/aube/sheet"
	"aube/rules/kept"
)

func (d *Dice) check() Refusal {
	for _, die := range [...]int{d.Die, d.Luck[0], d.Luck[1], d.Reroll[0], d.Reroll[1]} {
		if die != 0 {
			if r := play.Within("die", die, 1, 100); r != nil {
				return r
			}
		}
	}
	return nil
}

func (r *run) resolve(o *Order) Refusal {
	l, refusal := r.landingOf(o.Fighter)
	if refusal = play.First(refusal, o.Ruling.check(), o.Dice.check()); refusal != nil {
		return refusal
	}
	if o.Outcome != "" && book.Outcomes.Get(o.Outcome) == nil {
		return play.Unknown(o.Outcome)
	}
	x := r.exchange(l, o.Defence, o.Ruling)
	if x.Refusal != nil {
		return x.Refusal
	}
	actor := r.at(l.actor.i, false)
	r.remember(actor)
	r.advance(actor)
	if actor.Poise = 0; l.Action.Do == Attack {
		actor.Edge = 0
	}
	if !x.rolls[0] {
		r.log(Done, Record{Actor: actor.who.Name, Subject: l.Name})
		return nil
	}

	t := throw{rank: book.Outcomes.Index(o.Outcome)}
	if o.Outcome == "" {
		t.Dice = o.Dice
		t.roll(x.lead(), [2]*play.Fortune{&x.fortunes[0], &x.fortunes[1]}, r.dice)
	}
	b := &x.Branches[t.rank]
	record := Record{Actor: actor.who.Name, Subject: l.Name, Detail: x.Guard.Name, Amount: t.Die, Outcome: b.Outcome}
	r.rolled(l, &x, &t, 0)
	if l.ranged() && l.Score.Arm.Use.Class == book.Thrown && l.Score.Arm.Slot == gear.Held {
		r.stow(actor.i, l.Score.Arm.Item)
	}
	if x.Defender != 0 {
		record.Target = l.target.who.Name
	}
	r.log(Exchanged, record)
	if x.Defender != 0 {
		r.rolled(l, &x, &t, 1)
		r.defended(r.at(l.target.i, false), &x)
	}
	for _, e := range b.Effects {
		r.remember(r.at(r.index(e.On), false))
	}
	r.inflict(b.Effects)
	return nil
}

// remember keeps a fighter as the UA began, for the blows that are still to land in it.
func (r *run) remember(p party) {
	if p.who.Before == nil {
		p.who.Before, r.seats[p.i].before = &Snapshot{Character: p.who.Character, Stance: *p.Stance}, r.seats[p.i].now
	}
}

// rolled writes the throw in the journal of one side (0 for the attacker), and hands out its PP.
func (r *run) rolled(l *landing, x *Exchange, t *throw, side int) {
	parties, scores := [2]party{l.actor, l.target}, [2]*sheet.Score{&x.Attack, &x.Guard}
	p, score, points := parties[side], scores[side], x.Branches[t.rank].Progress[side]
	if x.Defender != 0 {
		r.tell(p.i, play.Event{Kind: play.Faced, Subject: parties[1-side].name()})
	}
	if !x.rolls[side] {
		return
	}
	th := &play.Throw{
		Score: score.Total(), Difficulty: scores[1-side].Total(), Chance: [2]int{x.Chance, 100 - x.Chance}[side],
		Die: t.Die, LuckDie: t.Luck[side], RerollDie: t.Reroll[0], Outcome: book.Outcomes.All[seenBy(side, t.rank)].ID, Progress: points,
	}
	if t.Reroll[1] != 0 {
		th.RerollDie = t.Reroll[1]
	}
	if x.Defender != 0 {
		th.Opposed = [2]play.Role{play.Attacker, play.Defender}[side]
	}
	rolled := play.Event{Kind: play.Rolled, Subject: score.Name, Detail: book.Attributes.Name(score.Test.Attribute), Throw: th}
	if t.Die == 0 {
		rolled = play.Event{Kind: play.Decreed, Subject: score.Name, Detail: book.Outcomes.Name(th.Outcome), Amount: float64(points)}
	}
	r.tell(p.i, rolled)
	if trait := t.tempered[side]; trait != nil {
		r.tell(p.i, play.Event{Kind: play.Tempered, Subject: trait.Name})
	}
	if s := t.strokes[side]; s.Trait != nil {
		r.tell(p.i, s.Event())
	}
	r.change(p.i, r.seats[p.i].now.Practice(score.Test, points, &x.fortunes[side])...)
	if p.Book.On(book.ActionDrain) && p.Form != book.Soul && (side == 0 || x.Defence.Move != "") && r.at(p.i, false).standing() {
		gauge := book.Energie
		if p.Skill(score.Test.Skill).Needs == book.Body {
			gauge = book.Endurance
		}
		r.act(p.i, play.Action{Do: play.DoExert, Gauge: gauge, Effort: book.Tiring, UA: [2]int{max(l.UA.Total(), 1), 1}[side]})
	}
}

// defended takes the time of a defence from the defender's own action. One that is due in this UA still lands.
func (r *run) defended(p party, x *Exchange) {
	r.remember(p)
	r.startle(p)
	if x.Cancels {
		r.cancel(p)
	}
	if x.Defence.Move == "" && x.Defence.Ward == "" {
		return
	}
	p.Guard = Guard{Move: x.Defence.Move, Count: x.Defence.Count, Used: p.Guard.Used + 1}
	if delay := occupy(&p.Busy, r.Clock, x.Delay); r.later(p) && x.Delay > 0 {
		p.replan(func(plan *Plan) {
			plan.Lands, plan.Lost, plan.Interrupted = plan.Lands+delay, plan.Lost+delay, plan.Interrupted+1
		})
	}
}

// later reports whether a fighter has an action that lands after this UA.
func (f *Fight) later(p party) bool { return p.Plan != nil && p.Plan.Lands > f.Clock }

func (r *run) inflict(effects []Effect) {
	for _, e := range effects {
		p := r.at(r.index(e.On), false)
		record := Record{Actor: p.who.Name, Effect: &e}
		if other := r.Fighter(e.Other); other != nil {
			record.Target = other.Name
		}
		if !r.scar(p, &e) {
			r.log(Affected, record)
			r.sway(p, &e)
		}
	}
}

// scar applies an effect that goes on the sheet, and reports whether it was one.
func (r *run) scar(p party, e *Effect) bool {
	switch e.Kind {
	case Hurt:
		for _, term := range e.Terms[1:] {
			r.tell(p.i, play.Event{Kind: play.Softened, Subject: term.Label, Amount: float64(term.Value)})
		}
		if e.Amount == 0 {
			r.tell(p.i, play.Event{Kind: play.Unharmed})
			break
		}
		r.change(p.i, play.Change{Is: play.Struck, On: e.Side, Kind: e.Damage, Amount: e.Amount})
		if r.later(p) && p.concentrating() && p.Plan.Action.Metas[Snap] == 0 {
			r.cancel(p)
		}
	case Lamed:
		r.change(p.i, play.Change{Is: play.Lessened, Attribute: book.Dexterite, Amount: e.Amount})
	case Drained:
		r.act(p.i, play.Action{Do: play.DoSpend, Gauge: book.Essence, Points: float64(e.Amount)})
	case Fed:
		r.act(p.i, play.Action{Do: play.DoRecover, Gauge: book.Essence, Points: float64(e.Amount)})
	default:
		return false
	}
	return true
}

// sway applies an effect that ends with the fight.
func (r *run) sway(p party, e *Effect) {
	switch e.Kind {
	case OffBalance:
		p.Penalties = kept.Append(p.Penalties, Penalty{Amount: e.Amount, Until: r.Clock + e.UA})
	case Crippled:
		p.Crippled += e.Amount
	case Edged:
		p.Edge = e.Amount
	case Poised:
		p.Poise = e.Amount
	case Disarmed:
		if arm := p.weapon(); arm != nil {
			r.stow(p.i, arm.Item)
			p.Bound = 0
			if r.later(p) && p.Plan.Action.Do == Attack && p.Plan.Action.Arm.Item == arm.Item.ID {
				r.cancel(p)
			}
		}
	case Locked:
		other := r.at(r.index(e.Other), false)
		p.Bound, other.Bound = e.Other, e.On
		for _, one := range [...]party{p, other} {
			if r.later(one) && one.Plan.Action.Do == Attack {
				r.cancel(one)
			}
		}
	case Unlocked:
		p.Bound = 0
	case Floored:
		if occupy(&p.Busy, r.Clock, e.Amount); r.later(p) {
			r.cancel(p)
		}
		p.Momentum = 0
	case Thrown:
		p.place(p.who.Position + math.Copysign(float64(e.Amount), p.who.Position-r.Fighter(e.Other).Position))
	case Gripping:
		if p.Grip, p.Holding = Grip(e.Amount), e.Other; p.Grip == Free {
			p.Holding = 0
		}
	default:
	}
}

// touch starts a fighter's share of what the order does, with the time that its sheet has yet to live.
func (r *run) touch(i int) *Touch {
	who := &r.Fighters[i]
	at := slices.IndexFunc(r.pending, func(t Touch) bool { return t.Fighter == who.ID })
	if at < 0 {
		at, r.pending = len(r.pending), append(r.pending, Touch{Fighter: who.ID, Library: who.Library})
	}
	t := &r.pending[at]
	if who.Lag > 0 {
		t.Changes = append(t.Changes, play.Change{Is: play.Elapsed, Amount: who.Lag * r.seats[i].now.Book.Value(book.SecondsPerUA)})
		who.Lag = 0
	}
	return t
}

func (r *run) change(i int, changes ...play.Change) {
	t := r.touch(i)
	t.Changes = append(t.Changes, changes...)
}

// act queues an action that throws no dice.
func (r *run) act(i int, a play.Action) { r.change(i, play.Change{Is: play.Acted, Action: &a}) }

func (r *run) tell(i int, e play.Event) {
	t := r.touch(i)
	t.Entry.Events = append(t.Entry.Events, e)
}

// flush lays the queued changes on the sheets, which are the only ones derived again.
func (r *run) flush() {
	for _, t := range r.pending {
		i := r.index(t.Fighter)
		who, d := &r.Fighters[i], r.seats[i].now
		if len(t.Changes) > 0 {
			var entry play.Entry
			d, entry, _ = receive(d, "", t.Changes)
			// The roll has already told of its PP.
			t.Entry.Events = append(t.Entry.Events, slices.DeleteFunc(entry.Events, func(e play.Event) bool { return e.Kind == play.Earned })...)
		}
		r.seats[i].now, who.Character, t.Entry.At = d, d.Character, d.State.Clock
		for _, c := range t.Changes {
			if who.Library != "" {
				who.Changes = play.Gather(who.Changes, c)
			}
		}
		if told := slices.DeleteFunc(slices.Clone(t.Entry.Events), r.logged); len(told) > 0 {
			r.log(Lived, Record{Actor: who.Name, Events: told})
		}
		r.result.add(t)
	}
	r.pending = nil
}

// logged reports whether an event of a journal is one that the log has a record of its own for.
func (r *run) logged(e play.Event) bool {
	return e.Kind == play.Faced || e.Kind == play.Decreed || e.Kind == play.TimePassed && r.Clock == 0 ||
		e.Kind == play.Rolled && slices.ContainsFunc(r.result.Records, func(record Record) bool { return record.Kind == Exchanged })
}

func (res *Result) add(t Touch) {
	i := slices.IndexFunc(res.Touched, func(o Touch) bool { return o.Fighter == t.Fighter })
	if i < 0 {
		if len(t.Changes)+len(t.Entry.Events) > 0 {
			res.Touched = append(res.Touched, t)
		}
		return
	}
	old := &res.Touched[i]
	old.Entry.At, old.Entry.Events = t.Entry.At, append(old.Entry.Events, t.Entry.Events...)
	for _, c := range t.Changes {
		old.Changes = play.Gather(old.Changes, c)
	}
}
