package combat

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/play"
	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/kept"
)

// Verb says what an order does.
type Verb string

// The orders, with the fields that each reads.
const (
	DoAdd      Verb = "add"     // Who (all but ID and what the fight writes; Stance.Surprised counts mid-fight); Amount copies
	DoRemove   Verb = "remove"  // Fighter
	DoEdit     Verb = "edit"    // Fighter, Who: takes its Name, Side, Permeable and Position
	DoRefresh  Verb = "refresh" // Fighter, Who: takes its Character, when the library's has changed
	DoScene    Verb = "scene"   // Scene
	DoStart    Verb = "start"   // Surprised
	DoEnd      Verb = "end"
	DoDeclare  Verb = "declare" // Fighter, Action; replaces any action under way
	DoRepeat   Verb = "repeat"  // Fighter, who declares Fight.Again; with none, all who have to declare
	DoCancel   Verb = "cancel"  // Fighter
	DoHold     Verb = "hold"    // Fighter: keeps a delayed attack back one more UA
	DoRelease  Verb = "release" // Fighter: lets go of a hold, or of locked weapons
	DoNext     Verb = "next"
	DoResolve  Verb = "resolve"   // Fighter (the attacker), Defence, Ruling, Dice; Outcome overrules the dice
	DoGive     Verb = "give"      // Fighter, Target, Amount of Essence
	DoPlay     Verb = "play"      // Fighter, Play
	DoPassTime Verb = "pass-time" // Play (Hours, UA, Activity, Posture), for all, between fights
	DoHandOver Verb = "hand-over" // Fighter: its report has been given, and the next one starts empty
	DoSetClock Verb = "set-clock" // Amount; actions keep their landing times
	DoSetLands Verb = "set-lands" // Fighter, Amount: the UA at which its action lands or, with none, at which it enters
	DoSetGrip  Verb = "set-grip"  // Fighter, Target, Amount: a Grip
	DoClear    Verb = "clear"     // Fighter: lifts surprise, delays and the fight's bonuses and penalties
)

// Order is one thing that the game master does. Where Fighter is 0, DoDeclare,
// DoHold and DoResolve take the one that Fight.Need names.
type Order struct {
	Do              Verb
	Fighter, Target ID
	Amount          int
	Who             Fighter
	Scene           Scene
	Surprised       []ID
	Action          Action
	Defence         Defence
	Ruling          Ruling
	Dice            Dice
	Outcome         book.Outcome
	Play            play.Action
}

// Result is what an order brought about.
type Result struct {
	Records []Record
	// Touched lists the fighters whose sheets changed.
	Touched []Touch
}

// RecordKind names a line of the log.
type RecordKind string

// The lines of the log, and what Amount is for each.
const (
	Joined    RecordKind = "joined"
	Left      RecordKind = "left"
	Started   RecordKind = "started"
	Ended     RecordKind = "ended"
	Declared  RecordKind = "declared" // the UA at which it lands
	Done      RecordKind = "done"
	Cancelled RecordKind = "cancelled"
	HeldBack  RecordKind = "held-back" // the UA at which it lands
	Exchanged RecordKind = "exchanged" // the die, or 0 if the game master chose
	Affected  RecordKind = "affected"
	Lived     RecordKind = "lived"
	Passed    RecordKind = "passed"
	Ruled     RecordKind = "ruled" // the new value
)

// Record is one line of the log; Lang.Record says it. It carries the names of the day.
type Record struct {
	UA      int          `json:"ua,omitzero"`
	Kind    RecordKind   `json:"kind"`
	Actor   string       `json:"actor,omitzero"`
	Target  string       `json:"target,omitzero"`
	Subject book.Text    `json:"subject,omitzero"`
	Detail  book.Text    `json:"detail,omitzero"`
	Amount  int          `json:"amount,omitzero"`
	Outcome book.Outcome `json:"outcome,omitzero"`
	Effect  *Effect      `json:"effect,omitzero"`
	Events  []play.Event `json:"events,omitempty"`
	Unknown kept.Fields  `json:",inline"`
}

// run is an order under way. It writes to its own copy of the fight.
type run struct {
	*Fight
	dice    dice.Source
	result  Result
	pending []Touch
}

func (r *run) log(kind RecordKind, record Record) {
	record.UA, record.Kind = r.Clock, kind
	r.result.Records = append(r.result.Records, record)
}

// Apply carries out an order. It returns the fight afterwards and what happened,
// or else the same fight and the reason why not; the receiver never changes.
func (f *Fight) Apply(o Order, src dice.Source) (*Fight, Result, Refusal) {
	r := &run{Fight: &Fight{Encounter: f.Encounter, seats: slices.Clone(f.seats)}, dice: src}
	r.Fighters = slices.Clone(f.Fighters)
	if o.Fighter == 0 && (o.Do == DoDeclare || o.Do == DoHold || o.Do == DoResolve) {
		o.Fighter = f.Need().Fighter
	}
	if refusal := r.do(&o); refusal != nil {
		return f, Result{}, refusal
	}
	r.settle()
	if records := r.result.Records; len(records) > 0 {
		records = records[max(len(records)-LogLength, 0):]
		r.Log = slices.Concat(r.Log[max(len(r.Log)+len(records)-LogLength, 0):], records)
	}
	return r.Fight, r.result, nil
}

// Refuses says why an order would be refused, or nil. No refusal depends on the dice.
func (f *Fight) Refuses(o Order) Refusal {
	_, _, refusal := f.Apply(o, dice.Seeded(0))
	return refusal
}

func (r *run) do(o *Order) Refusal {
	switch o.Do {
	case "":
		return play.Missing("do")
	case DoAdd:
		return r.add(o)
	case DoScene:
		r.Scene = o.Scene
		return nil
	case DoStart:
		return r.start(o.Surprised)
	case DoEnd:
		return r.end()
	case DoNext:
		return r.next()
	case DoRepeat:
		return r.repeat(o.Fighter)
	case DoResolve:
		return r.resolve(o)
	case DoGive:
		return r.give(o)
	case DoPassTime:
		return r.passTime(o.Play)
	case DoSetClock:
		return r.setClock(o.Amount)
	default:
		p, refusal := r.find(o.Fighter, false)
		if refusal != nil {
			return refusal
		}
		return r.doTo(p, o)
	}
}

func (r *run) doTo(p party, o *Order) Refusal {
	switch o.Do {
	case DoRemove:
		r.remove(p)
	case DoEdit:
		if refusal := checkFighter(&o.Who); refusal != nil {
			return refusal
		}
		p.who.Name, p.who.Side, p.who.Permeable, p.who.Position = o.Who.Name, o.Who.Side, o.Who.Permeable, o.Who.Position
	case DoRefresh:
		if faults := o.Who.Character.Rules.Check(); len(faults) > 0 {
			return &faults[0]
		}
		p.who.Character, p.who.Before = o.Who.Character.WithJournal(nil), nil
		r.seats[p.i] = seat{now: r.seats[p.i].now.Next(p.who.Character)}
	case DoDeclare:
		return r.declare(p, o.Action)
	case DoCancel:
		if p.Plan == nil {
			return deny(NothingPlanned, sectionClock, p.name(), nothing)
		}
		r.cancel(p)
	case DoHold:
		return r.hold(p)
	case DoRelease:
		return r.release(p)
	case DoPlay:
		return r.play(p, o.Play)
	case DoHandOver:
		p.who.Changes, p.who.Handed = nil, p.who.Handed+1
	case DoSetLands:
		return r.setLands(p, o.Amount)
	case DoSetGrip:
		return r.setGrip(p, o)
	case DoClear:
		*p.Stance = Stance{Enters: min(p.Enters, r.Clock), Plan: p.Plan, Grip: p.Grip, Holding: p.Holding, Unknown: p.Unknown}
		r.amend(p)
	default:
		return play.Unknown(o.Do)
	}
	return nil
}

func (r *run) play(p party, a play.Action) Refusal {
	r.touch(p.i)
	r.flush()
	changes, refusal := r.seats[p.i].now.Record(a, r.dice)
	if refusal != nil {
		return refusal
	}
	r.change(p.i, changes...)
	if before := r.seats[p.i].before; before != nil {
		// What the game master does counts at once, even for the blows of this UA.
		before, _, _ = receive(before, "", changes)
		r.seats[p.i].before, p.who.Before = before, &Snapshot{Character: before.Character, Stance: p.who.Before.Stance}
	}
	return nil
}

func (r *run) passTime(a play.Action) Refusal {
	if r.Clock > 0 {
		return deny(UnderWay, sectionClock, nothing, nothing)
	}
	a.Do = play.DoPassTime
	for i := range r.Fighters {
		if i == 0 {
			_, entry, refusal := r.seats[i].now.Apply(a, r.dice)
			if refusal != nil {
				return refusal
			}
			r.log(Passed, Record{Events: entry.Events[:1]})
		}
		r.act(i, a)
	}
	return nil
}

func (r *run) setGrip(p party, o *Order) Refusal {
	target, refusal := r.find(o.Target, false)
	if refusal != nil || target.i == p.i {
		return deny(NoTarget, "", p.name(), nothing)
	}
	if refusal := play.First(r.started(), play.Within("grip", o.Amount, 0, int(Pinning))); refusal != nil {
		return refusal
	}
	var b Branch
	if Grip(o.Amount) == Pinning {
		r.regrip(&b, target, p, min(grip(target, p), Holding))
	}
	r.regrip(&b, p, target, Grip(o.Amount))
	r.inflict(b.Effects)
	r.amend(p)
	r.amend(target)
	return nil
}

func (r *run) release(p party) Refusal {
	var b Branch
	if p.Grip != Free {
		b.Effects = []Effect{{Kind: Gripping, On: p.who.ID, Other: p.Holding}}
	}
	if p.Bound != 0 {
		b.add(Unlocked, p, 1)
	}
	if len(b.Effects) == 0 {
		return refuse(NeedsHold, book.SectionWrestling, explain.Finding{Subject: tr("Lâcher prise", "Letting go"), Other: tr("quelqu’un", "someone")})
	}
	r.inflict(b.Effects)
	return nil
}
