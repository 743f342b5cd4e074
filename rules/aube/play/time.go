package play

import (
	"math"
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
)

const (
	secondsPerHour = 3600
	// ticks cut a second in as many parts as a day has hours, so that an active
	// day's share of sleep is a whole number of them.
	ticks = 24
)

// Activities names the ways of spending time.
var Activities = []book.Entry[Activity]{
	{ID: Resting, Name: tr("Repos", "Rest"), About: tr("Journées calmes et nuits normales.", "Quiet days and normal nights.")},
	{ID: Active, Name: tr("Activité", "Activity"), About: tr("Voyage ou travail, nuits normales : on guérit deux fois moins vite.", "Travel or work, with normal nights: healing is half as fast.")},
	{ID: Sleeping, Name: tr("Sommeil", "Sleep"), About: tr("Rend tous les paliers.", "Gives every tier back.")},
	{ID: Awake, Name: tr("Veille", "Awake"), About: tr("Sans dormir : le manque de sommeil finit par coûter des paliers.", "No sleep: the lack of it ends up costing tiers.")},
}

// Postures names the ways of staying awake, most restful first.
var Postures = []book.Entry[Posture]{
	{ID: Seated, Name: tr("Assis", "Seated")}, {ID: Idle, Name: tr("Immobile", "Idle")}, {ID: Busy, Name: tr("Activité normale", "Normal activity")},
}

// span is the seconds that an action's hours and UA add up to.
func (t *Table) span(a *Action) int64 {
	return int64(math.Round(a.Hours*secondsPerHour)) + int64(a.UA*t.Book.Value(book.SecondsPerUA))
}

func checkSpan(a *Action) Refusal {
	return first(within("hours", a.Hours, 0, MaxHours), within("ua", a.UA, 0, MaxPoints))
}

func (t *turn) passTime(a *Action) Refusal {
	activity := slices.IndexFunc(Activities, func(e book.Entry[Activity]) bool { return e.ID == a.Activity })
	switch {
	case checkSpan(a) != nil:
		return checkSpan(a)
	case t.span(a) == 0:
		return missing("hours")
	case a.Activity == "":
		return missing("activity")
	case activity < 0:
		return unknown(a.Activity)
	case !slices.Contains([]Posture{"", Seated, Idle, Busy}, a.Posture):
		return unknown(a.Posture)
	}
	t.tell(TimePassed, Event{Subject: Activities[activity].Name, Amount: float64(t.span(a))})
	t.elapse(t.span(a), a.Activity, a.Posture)
	return nil
}

// elapse moves the clock, and everything that runs on it.
func (t *turn) elapse(seconds int64, activity Activity, posture Posture) {
	t.State.Clock += seconds
	t.expire(seconds)
	if !t.Is(book.Mort) {
		rest := float64(seconds)
		if activity == Active {
			rest /= 2
		}
		for _, side := range book.Sides.All {
			if t.Form.Has(side.ID) {
				t.convalesce(side.ID, rest)
			}
		}
		if t.State.Wounds[book.Body].own(book.Bruising) == 0 {
			t.setStatus(book.Assomme, false)
		}
		if activity != Sleeping {
			t.setStatus(book.Endormi, false)
		}
		for seconds > 0 {
			seconds -= t.breathe(seconds, activity, posture)
		}
	}
	t.refresh()
}

func (t *turn) expire(seconds int64) {
	if t.State.Stun > 0 {
		if t.State.Stun -= seconds; t.State.Stun <= 0 {
			t.setStatus(book.Sonne, false)
		}
	}
	var lasting []sheet.Modifier
	for _, m := range t.State.Modifiers {
		if m.Seconds > 0 && m.Seconds <= seconds {
			t.tell(ModifierEnded, Event{Subject: explain.Plain(m.Name)})
			continue
		}
		m.Seconds = max(m.Seconds-seconds, 0)
		lasting = append(lasting, m)
	}
	t.State.Modifiers = lasting
}

// breathe runs the gauges for at most so many seconds, stopping early where the
// rules change: a tier lost, a night completed, a collapse ended. It returns the seconds run.
func (t *turn) breathe(seconds int64, activity Activity, posture Posture) int64 {
	sleep, gauges := &t.State.Sleep, t.Gauges()
	perUA, night := int64(ticks*t.Book.Value(book.SecondsPerUA)), int64(t.Book.Value(book.SleepHours))*secondsPerHour*ticks
	pace, rest := int64(ticks), sheet.Asleep
	collapsed := slices.ContainsFunc(gauges, func(g *book.Gauge) bool { return g.Side != "" && t.State.Gauges[g.ID].Collapsed })
	switch {
	case collapsed || t.Form == book.Soul:
	case activity == Active:
		pace = int64(t.Book.Value(book.ActiveSleepHours))
	case activity == Awake:
		rest = map[Posture]sheet.Rest{Seated: sheet.Seated, Idle: sheet.Idle, "": sheet.Idle, Busy: sheet.Busy}[posture]
	}

	// New house rules may have shortened the UA.
	sleep.Carry = clamp(sleep.Carry, 0, perUA-1)
	if rest == sheet.Asleep && sleep.Awake > 0 {
		seconds = min(seconds, max(ceilDiv(night-sleep.Slept, pace), 1))
	}
	for _, g := range gauges {
		tier, lost, spent := t.measure(g)
		if waking := t.waking(g); rest != sheet.Asleep && waking > 0 {
			seconds = min(seconds, waking-sleep.Awake%waking)
		}
		if over := (lost-book.Tiers+1)*tier + spent; collapsed && over > 0 && spent >= over {
			if rate := toParts(t.Regain(g, book.Tiers-1, rest).Total()); rate > 0 {
				seconds = min(seconds, ceilDiv(ceilDiv(over, rate)*perUA-sleep.Carry, pace))
			}
		}
	}

	sleep.Carry += seconds * pace
	for _, g := range gauges {
		t.refill(g, sleep.Carry/perUA, rest)
	}
	sleep.Carry %= perUA
	if rest != sheet.Asleep {
		sleep.Awake += seconds
	} else if sleep.Slept += seconds * pace; sleep.Slept >= night || sleep.Awake == 0 {
		sleep.Awake, sleep.Slept = 0, 0
	}
	t.settleGauges()
	return seconds
}

// Gauges lists those that the character's form still has.
func (t *Table) Gauges() []*book.Gauge {
	var list []*book.Gauge
	for i := range book.Gauges.All {
		if g := &book.Gauges.All[i]; t.Form.Has(g.Side) {
			list = append(list, g)
		}
	}
	return list
}

// Date splits a clock into the day of play, from 1, and the hours and minutes within it.
func Date(clock int64) (day, hours, minutes int) {
	return int(clock/secondsPerDay) + 1, int(clock % secondsPerDay / secondsPerHour), int(clock % secondsPerHour / 60)
}
