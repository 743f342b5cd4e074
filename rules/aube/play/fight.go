package play

import (
	"reflect"
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/sheet"
	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/kept"
)

// The events that only a fight brings about.
const (
	Faced    EventKind = "faced"
	Decreed  EventKind = "decreed"
	Fought   EventKind = "fought"
	Earned   EventKind = "earned"
	Lamed    EventKind = "lamed"
	LeftOver EventKind = "left-over"
)

// AlreadyReceived refuses a report that this character has already taken in.
const AlreadyReceived explain.Code = "already-received"

// ChangeKind says what a Change does.
type ChangeKind string

// The kinds of change, with the fields that each reads.
const (
	Elapsed   ChangeKind = "time"     // Amount, in seconds of normal activity
	Practised ChangeKind = "practice" // Skill, Additional, Attribute, Amount in PP
	Tempted   ChangeKind = "luck"     // Luck, BadLuck: what the counters gain or lose
	Struck    ChangeKind = "blow"     // On, Kind, Amount in hits, once through armour and traits
	Lessened  ChangeKind = "loss"     // Attribute, Amount
	Shifted   ChangeKind = "item"     // Item, From, To; an empty slot is nowhere
	Acted     ChangeKind = "action"   // Action, Dice
)

// Change is one thing that happened to a character, as a difference: it can be
// laid on any copy of that character, whatever the copy went through meanwhile.
type Change struct {
	Is         ChangeKind        `json:"is"`
	Amount     int               `json:"amount,omitzero"`
	Skill      book.SkillID      `json:"skill,omitzero"`
	Additional book.AdditionalID `json:"additional,omitzero"`
	Attribute  book.AttributeID  `json:"attribute,omitzero"`
	Luck       int               `json:"luck,omitzero"`
	BadLuck    int               `json:"badLuck,omitzero"`
	// Levels marks PP that filled their counter, which later PP must not be added to.
	Levels bool            `json:"levels,omitzero"`
	On     book.Side       `json:"on,omitzero"`
	Kind   book.DamageKind `json:"kind,omitzero"`
	Item   *gear.Item      `json:"item,omitzero"`
	From   gear.Slot       `json:"from,omitzero"`
	To     gear.Slot       `json:"to,omitzero"`
	Action *Action         `json:"action,omitzero"`
	// Dice are the throws that Action made.
	Dice    []int       `json:"dice,omitempty"`
	Unknown kept.Fields `json:",inline"`
}

// Practice is what a roll changes: its PP, and the luck counters as it left them.
func (t *Table) Practice(test sheet.Test, points int, after *Fortune) []Change {
	var changes []Change
	if meter := t.Progress(test); points > 0 {
		changes = append(changes, Change{Is: Practised, Amount: points, Skill: test.Skill, Additional: test.Additional, Attribute: test.Attribute, Levels: meter.Points+points >= meter.Needed})
	}
	if c := (Change{Is: Tempted, Luck: after.Counters[0] - t.State.Luck, BadLuck: after.Counters[1] - t.State.BadLuck}); c.Luck != 0 || c.BadLuck != 0 {
		changes = append(changes, c)
	}
	return changes
}

// Record turns an action into changes, throwing its dice once and for all.
func (t *Table) Record(a Action, src dice.Source) ([]Change, Refusal) {
	tape := &tape{src: src}
	if _, _, refusal := t.Apply(a, tape); refusal != nil {
		return nil, refusal
	}
	if a.Do != DoGear {
		return []Change{{Is: Acted, Action: &a, Dice: tape.throws}}, nil
	}
	// A whole new gear would wipe out what another copy has picked up since.
	var gone, come []Change
	for _, slot := range gear.Slots {
		before := slices.Clone(t.Gear.In(slot))
		for _, it := range a.Gear.In(slot) {
			if i := slices.IndexFunc(before, func(o gear.Item) bool { return reflect.DeepEqual(o, it) }); i >= 0 {
				before = slices.Delete(before, i, i+1)
			} else {
				come = append(come, Change{Is: Shifted, Item: &it, To: slot})
			}
		}
		for _, it := range before {
			gone = append(gone, Change{Is: Shifted, Item: &it, From: slot})
		}
	}
	return append(gone, come...), nil
}

// tape records the throws of a source or, with none, plays them back.
type tape struct {
	src    dice.Source
	throws []int
}

func (t *tape) IntN(n int) int {
	if t.src != nil {
		t.throws = append(t.throws, dice.Throw(t.src, n))
		return t.throws[len(t.throws)-1] - 1
	}
	throw := (n + 1) / 2
	if len(t.throws) > 0 {
		throw, t.throws = t.throws[0], t.throws[1:]
	}
	return min(max(throw, 1), n) - 1
}

// Gather adds a change to a list. Time, luck and PP join an earlier change of their
// kind wherever that makes no difference, so that a long fight stays a short list.
func Gather(list []Change, c Change) []Change {
	for i := len(list) - 1; i >= 0 && (c.Is == Elapsed || c.Is == Tempted || c.Is == Practised && !c.Levels); i-- {
		old := list[i]
		if old.Is == Acted || old.Is == Lessened || old.Levels || c.Is == Elapsed && old.Is == Struck {
			break
		}
		if old.Is == c.Is && old.Skill == c.Skill && old.Additional == c.Additional && old.Attribute == c.Attribute {
			old.Amount, old.Luck, old.BadLuck = old.Amount+c.Amount, old.Luck+c.Luck, old.BadLuck+c.BadLuck
			return kept.Replace(list, i, old)
		}
	}
	return kept.Append(list, c)
}

// Receive lays changes on the character. One that no longer makes sense is left
// out, and the entry says so. An id that is not empty is accepted once only.
func (t *Table) Receive(id string, changes []Change) (*Table, Entry, Refusal) {
	if slices.Contains(t.State.Reports, id) && id != "" {
		return nil, Entry{}, refuse(AlreadyReceived, "", explain.Finding{})
	}
	run := &turn{Table: At(t.born, t.Gear, t.State.clone())}
	if id != "" {
		run.State.Reports = kept.Append(run.State.Reports, id)
	}
	for i := range changes {
		if run.change(&changes[i]) != nil {
			run.tell(LeftOver, Event{Amount: float64(i + 1), Total: float64(len(changes))})
		}
		run.refresh()
		run.settleGauges()
	}
	entry := run.close(t)
	return run.Table, entry, nil
}

func (t *turn) change(c *Change) Refusal {
	if r := first(within("amount", c.Amount, 0, MaxHours*secondsPerHour), ifListed(c.Attribute, &book.Attributes)); r != nil {
		return r
	}
	switch {
	case c.Is == Elapsed:
		t.elapse(int64(c.Amount), Awake, Busy)
	case c.Is == Practised && c.Attribute != "" && t.Skill(c.Skill) != nil:
		t.practise(c)
	case c.Is == Tempted:
		count := func(counter, by int) int { return min(max(counter+min(max(by, -100), 100), 0), 100) }
		t.State.Luck, t.State.BadLuck = count(t.State.Luck, c.Luck), count(t.State.BadLuck, c.BadLuck)
	case c.Is == Struck:
		if r := t.checkHits(&Action{On: c.On, Kind: c.Kind, Hits: c.Amount}); r != nil {
			return r
		}
		t.strike(c.On, sheet.Damage{Hits: explain.Breakdown{{Value: c.Amount}}, Kind: c.Kind})
	case c.Is == Lessened && c.Attribute != "":
		growth, lost := t.State.Attributes[c.Attribute], min(c.Amount, t.Attribute(c.Attribute).Score-1)
		growth.Gained -= lost
		t.State.Attributes[c.Attribute] = growth
		t.tell(Lamed, Event{Subject: book.Attributes.Name(c.Attribute), Amount: float64(lost)})
	case c.Is == Shifted && c.Item != nil:
		return t.shift(c)
	case c.Is == Acted && c.Action != nil && t.handler(c.Action.Do) != nil:
		t.dice = &tape{throws: c.Dice}
		return t.handler(c.Action.Do)(new(*c.Action))
	default:
		return unknown(c.Is)
	}
	return nil
}

func (t *turn) practise(c *Change) {
	name := t.Skill(c.Skill).Name
	if known := t.Skill(c.Skill).Knows(c.Additional); known != nil {
		name = known.Name
	}
	t.tell(Earned, Event{Subject: name, Amount: float64(c.Amount)})
	t.progress(sheet.Test{Skill: c.Skill, Additional: c.Additional, Attribute: c.Attribute}, c.Amount)
}

// shift moves an item; one that the hands have no room for goes to the pack.
func (t *turn) shift(c *Change) Refusal {
	g, item := t.Gear, *c.Item
	if c.From != "" {
		i := slices.IndexFunc(g.In(c.From), func(o gear.Item) bool { return reflect.DeepEqual(o, item) })
		if i < 0 {
			i = slices.IndexFunc(g.In(c.From), func(o gear.Item) bool { return o.ID == item.ID })
		}
		if i < 0 {
			return unknown(item.ID)
		}
		g, item = g.Without(c.From, i), g.In(c.From)[i]
	}
	to := c.To
	if to == gear.Held && g.Refusal(t.Book, g.With(to, item)) != nil {
		to = gear.Carried
	}
	return t.equip(&Action{Gear: new(g.With(to, item))})
}

// Fortune is what a character's traits do to a throw, as plain numbers. It reads
// outcomes by their rank in book.Outcomes, from 0 (a critical success) to 3.
type Fortune struct {
	// Counters are those of luck and of bad luck, and charms what feeds each.
	Counters [2]int
	charms   [2]charm
	// tempers are the traits that take away the critical success and the critical failure.
	tempers [2]*book.Trait
}

type charm struct {
	trait   *book.Trait
	gain    int
	rerolls bool
}

// Fortune reads the character's luck as it stands.
func (t *Table) Fortune() Fortune {
	f := Fortune{Counters: [2]int{t.State.Luck, t.State.BadLuck}, tempers: [2]*book.Trait{t.Having(t.Form, book.NoCritical), t.Having(t.Form, book.NoFumble)}}
	for i, kind := range [...]book.EffectKind{book.Luck, book.Fate, book.BadLuck, book.Doom} {
		for trait, e := range t.Effects(t.Form, kind) {
			if f.charms[i/2].trait == nil {
				f.charms[i/2] = charm{trait.Trait, e.Amount, i%2 == 0}
			}
		}
	}
	return f
}

// Temper takes the critical out of an outcome if a trait says so, and returns that trait.
func (f *Fortune) Temper(rank int) (int, *book.Trait) {
	switch {
	case rank == 0 && f.tempers[0] != nil:
		return 1, f.tempers[0]
	case rank == 3 && f.tempers[1] != nil:
		return 2, f.tempers[1]
	}
	return rank, nil
}

// Stroke is one test of a luck trait; Trait is nil when there was none to make.
type Stroke struct {
	Trait        *book.Trait
	Die, Counter int
	// Rerolls asks for a new throw, and Shift is how many ranks the outcome moves.
	Rerolls bool
	Shift   int
}

// Try feeds and tests the counter that an outcome qualifies for, throwing the die if it is 0.
func (f *Fortune) Try(rank, die int, src dice.Source) Stroke {
	i, shift := 0, -1
	if rank < 2 {
		i, shift = 1, 1
	}
	c := &f.charms[i]
	if c.trait == nil {
		return Stroke{}
	}
	if die == 0 {
		die = dice.Throw(src, 100)
	}
	f.Counters[i] = min(f.Counters[i]+c.gain, 100)
	s := Stroke{Trait: c.trait, Die: die, Counter: f.Counters[i]}
	if die <= s.Counter {
		if f.Counters[i], s.Rerolls = 0, c.rerolls; !c.rerolls {
			s.Shift = shift
		}
	}
	return s
}

// Event tells how the test went.
func (s Stroke) Event() Event {
	e := Event{Kind: LuckMissed, Subject: s.Trait.Name, Amount: float64(s.Die), Total: float64(s.Counter)}
	if s.Rerolls {
		e.Kind = LuckRerolled
	} else if s.Shift != 0 {
		e.Kind = LuckTurned
	}
	return e
}

// Missing refuses an order that lacks a field.
func Missing(field string) Refusal { return missing(field) }

// Unknown refuses an id that names nothing.
func Unknown[ID ~string](id ID) Refusal { return unknown(id) }

// Within refuses a number outside its bounds.
func Within[N int | float64](field string, value, low, high N) Refusal {
	return within(field, value, low, high)
}

// First returns the first of several refusals that is one.
func First(refusals ...Refusal) Refusal { return first(refusals...) }

// Barred refuses what a condition at least that disabling keeps the character from.
func (t *Table) Barred(what book.Text, from book.Bar) Refusal {
	return t.unless(what, func(s *book.Status) bool { return s.Bars >= from })
}
