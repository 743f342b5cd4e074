package play

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/sheet"
	"aube/rules/dice"
	"aube/rules/explain"
)

// Area is where the refusals of play stand.
const Area explain.Area = "play"

// Why an action can be refused, beside the codes that play shares with creation.
const (
	FieldMissing    explain.Code = "field-missing"
	OutOfRange      explain.Code = "out-of-range"
	Prevented       explain.Code = "prevented"
	WrongForm       explain.Code = "wrong-form"
	NotLearnt       explain.Code = "not-learnt"
	NeedsSpeciality explain.Code = "needs-speciality"
	NoSuchItem      explain.Code = "no-such-item"
	NothingToHeal   explain.Code = "nothing-to-heal"
	OnlyDivine      explain.Code = "only-divine"
	AtPotential     explain.Code = "at-potential"
	AlreadyKnown    explain.Code = "already-known"
	TextSpent       explain.Code = "text-spent"
	StatusDerived   explain.Code = "status-derived"
	NotDead         explain.Code = "not-dead"
	BodyDead        explain.Code = "side-dead"
)

// Refusal is why an action cannot be done; nil means that it can.
type Refusal = *explain.Finding

func refuse(code explain.Code, section string, f explain.Finding) Refusal {
	f.Code, f.Section, f.Severity, f.At.Area = code, section, explain.Illegal, Area
	return &f
}

func missing(field string) Refusal {
	return refuse(FieldMissing, "", explain.Finding{Subject: explain.Plain(field)})
}

func unknown[ID ~string](id ID) Refusal {
	return refuse(creation.UnknownID, "", explain.Finding{Subject: explain.Plain(string(id))})
}

// listed refuses a field that is empty or names nothing on the shelf.
func listed[ID ~string, T book.Listed[ID]](field string, id ID, shelf *book.Shelf[ID, T]) Refusal {
	if id == "" {
		return missing(field)
	}
	return ifListed(id, shelf)
}

// ifListed is listed for a field that may be left out.
func ifListed[ID ~string, T book.Listed[ID]](id ID, shelf *book.Shelf[ID, T]) Refusal {
	if id != "" && shelf.Get(id) == nil {
		return unknown(id)
	}
	return nil
}

func within[N int | float64](field string, value, low, high N) Refusal {
	if value >= low && value <= high {
		return nil
	}
	return refuse(OutOfRange, "", explain.Finding{Subject: explain.Plain(field), Required: int(low), Actual: int(high)})
}

func required(field string, value *int, low, high int) Refusal {
	if value == nil {
		return missing(field)
	}
	return within(field, *value, low, high)
}

// first returns the first of several refusals that is one.
func first(refusals ...Refusal) Refusal {
	for _, r := range refusals {
		if r != nil {
			return r
		}
	}
	return nil
}

// turn is an action under way. It writes to its own copy of the state.
type turn struct {
	*Table
	dice   dice.Source
	events []Event
}

func (t *turn) tell(kind EventKind, e Event) {
	e.Kind = kind
	t.events = append(t.events, e)
}

// refresh derives the sheet again after the state has changed.
func (t *turn) refresh() { t.Table = At(t.born, t.Gear, t.State) }

// close tidies the state, and tells all that has happened since before.
func (t *turn) close(before *Table) Entry {
	t.State.tidy()
	t.refresh()
	t.tellStatuses(before.Conditions)
	return Entry{At: t.State.Clock, Events: t.events}
}

func (t *turn) handler(v Verb) func(*Action) Refusal {
	return map[Verb]func(*Action) Refusal{
		DoRoll: t.roll, DoFall: t.fall, DoWound: t.wound, DoTend: t.tend, DoHeal: t.heal,
		DoPassTime: t.passTime, DoSpend: t.spend, DoExert: t.exert, DoRecover: t.recover,
		DoBank: t.bank, DoSpecialise: t.specialise, DoLearn: t.learn, DoLesson: t.lesson,
		DoStatus: t.status, DoModifier: t.modifier, DoRemoveModifier: t.removeModifier,
		DoGear: t.equip, DoFavourite: t.favourite, DoNote: t.note, DoAura: t.aura,
		DoBecome: t.become, DoResurrect: t.resurrect, DoReincarnate: t.reincarnate, DoOverrule: t.overrule,
	}[v]
}

// Apply does an action. It returns the character afterwards and what happened,
// or else the reason why not; the receiver never changes.
func (t *Table) Apply(a Action, src dice.Source) (*Table, Entry, Refusal) {
	run := &turn{Table: At(t.born, t.Gear, t.State.clone()), dice: src}
	do := run.handler(a.Do)
	if a.Do == "" {
		return nil, Entry{}, missing("do")
	} else if do == nil {
		return nil, Entry{}, unknown(a.Do)
	}
	if refusal := do(&a); refusal != nil {
		return nil, Entry{}, refusal
	}
	run.refresh()
	run.settleGauges()
	entry := run.close(t)
	return run.Table, entry, nil
}

// Refuses says why an action would be refused, or nil. No refusal depends on the dice.
func (t *Table) Refuses(a Action) Refusal {
	_, _, refusal := t.Apply(a, dice.Seeded(0))
	return refusal
}

// tellStatuses reports the conditions that began or ended. One that gave way to
// another of the same cause goes unsaid, as does tending, which has its own event.
func (t *turn) tellStatuses(before []sheet.Condition) {
	absent := func(c sheet.Condition, from []sheet.Condition) bool {
		return c.ID != book.Soigne && c.ID != book.NonSoigne &&
			!slices.ContainsFunc(from, func(o sheet.Condition) bool { return o.ID == c.ID && o.Cause.FR == c.Cause.FR })
	}
	replaced := map[string]bool{}
	for _, c := range t.Conditions {
		if absent(c, before) {
			replaced[c.Cause.FR] = c.Cause.FR != ""
			t.tell(StatusGained, Event{Subject: c.Label()})
		}
	}
	for _, c := range before {
		if absent(c, t.Conditions) && !replaced[c.Cause.FR] {
			t.tell(StatusLost, Event{Subject: c.Label()})
		}
	}
}

// inForm refuses what needs a side that the character has left behind.
func (t *Table) inForm(side book.Side, what book.Text) Refusal {
	if t.Form.Has(side) {
		return nil
	}
	return refuse(WrongForm, book.SectionForms, explain.Finding{Subject: what, Other: book.Forms.Name(t.Form)})
}

// unless refuses what a condition for which bars is true keeps the character from.
func (t *Table) unless(what book.Text, bars func(*book.Status) bool) Refusal {
	for _, c := range t.Conditions {
		if bars(c.Status) {
			return refuse(Prevented, book.SectionStatus, explain.Finding{Subject: what, Other: c.Label()})
		}
	}
	return nil
}

func (t *Table) alive(what book.Text) Refusal {
	return t.unless(what, func(s *book.Status) bool { return s.ID == book.Mort })
}

func (t *Table) conscious(what book.Text) Refusal {
	return t.unless(what, func(s *book.Status) bool { return s.Bars >= book.BarsAllButSenses })
}
