package play

import (
	"math"
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
	"aube/rules/kept"
)

// Track is one wound track as it stands.
type Track struct {
	*book.Damage
	Size, Left int
	// Own counts the hits of this very kind, apart from those that came with graver ones.
	Own int
	// Waits is set when the hits would heal but for the lack of tending.
	Waits bool
	// AtRest and IfActive are the seconds until these hits are gone, once tended; 0 if they never heal.
	AtRest, IfActive int64
}

// own counts the hits of one kind that no graver wound accounts for.
func (w Wounds) own(kind book.DamageKind) int {
	if kind == book.Destructive {
		return max(w.Lost[kind], 0)
	}
	return max(w.Lost[kind]-w.Lost[kind.Shift(1)], 0)
}

// Tracks gives a side's four tracks, lightest first.
func (t *Table) Tracks(side book.Side) []Track {
	tracks := make([]Track, len(book.Damages.All))
	for i := range tracks {
		tracks[i] = t.track(side, &book.Damages.All[i])
	}
	return tracks
}

func (t *Table) track(side book.Side, d *book.Damage) Track {
	w := t.State.Wounds[side]
	track := Track{Damage: d, Size: t.Health(side), Left: t.left(side, d.ID), Own: w.own(d.ID)}
	if track.Own == 0 || d.Periods == 0 {
		return track
	}
	track.Waits = d.ID != book.Bruising && !w.Tended
	for _, e := range t.Effects(t.Form, book.SelfHealing) {
		track.Waits = track.Waits && (e.On != side || d.ID != book.Lethal)
	}
	rate := t.HealingRate(side).Total()
	rest := max(float64((track.Own+rate-1)/rate)*t.period(side, d.ID)-w.Healing[d.ID], 1)
	track.AtRest, track.IfActive = int64(math.Ceil(rest)), int64(math.Ceil(2*rest))
	return track
}

// period is a track's recovery period, in whole seconds of rest.
func (t *Table) period(side book.Side, kind book.DamageKind) float64 {
	return clamp(math.Round(t.HealingPeriod(side, kind).Total()*secondsPerHour), 1, longest)
}

func (t *Table) left(side book.Side, kind book.DamageKind) int {
	return min(max(t.Health(side)-t.State.Wounds[side].Lost[kind], 0), t.Health(side))
}

// Dead reports whether a side has been killed.
func (t *Table) Dead(side book.Side) bool { return t.left(side, book.Lethal) == 0 }

func (t *Table) woundStatuses(side book.Side) []book.StatusID {
	w := t.State.Wounds[side]
	var list []book.StatusID
	switch {
	case t.Dead(side):
		return []book.StatusID{book.Mort}
	case w.Coma, t.left(side, book.Bruising) == 0 && w.Lost[book.Lethal] > 0:
		list = append(list, book.Comateux)
	case t.left(side, book.Bruising) == 0:
		list = append(list, book.Inconscient)
	}
	for _, d := range slices.Backward(book.Damages.All) {
		if w.Lost[d.ID] > 0 {
			list = append(list, d.Status)
			break
		}
	}
	if w.grave() && w.Tended {
		return append(list, book.Soigne)
	} else if w.grave() {
		return append(list, book.NonSoigne)
	}
	return list
}

// grave reports whether there is a wound that tending would help.
func (w Wounds) grave() bool { return w.own(book.Lethal)+w.own(book.Aggravated) > 0 }

// shifted moves a track and every lesser one by hits, within their bounds.
func (w Wounds) shifted(kind book.DamageKind, hits, size int) Wounds {
	for _, d := range book.Damages.All[:kind.Gravity()+1] {
		w.Lost = kept.Count(w.Lost, d.ID, min(max(w.Lost[d.ID]+hits, 0), size))
	}
	return w
}

// store writes a side's wounds back, with all that follows from them.
func (t *turn) store(side book.Side, w Wounds) {
	for kind := range w.Healing {
		if w.own(kind) == 0 {
			w.Healing = kept.Unset(w.Healing, kind)
		}
	}
	out := w.Lost[book.Bruising] >= t.Health(side)
	if i := slices.Index(t.State.Statuses, book.Assomme); i >= 0 && side == book.Body && w.grave() {
		t.State.Statuses, out = slices.Delete(t.State.Statuses, i, i+1), true
	}
	w.Coma = out && w.Lost[book.Lethal] > 0 || w.Coma && w.grave()
	w.Tended = w.Tended && w.grave()
	t.State.Wounds[side] = w
}

func (t *turn) checkSide(a *Action) Refusal {
	if r := listed("on", a.On, &book.Sides); r != nil {
		return r
	}
	return t.inForm(a.On, book.Sides.Name(a.On))
}

func (t *turn) checkHits(a *Action) Refusal {
	return first(t.checkSide(a), listed("kind", a.Kind, &book.Damages), within("hits", a.Hits, 1, MaxHits))
}

func (t *turn) wound(a *Action) Refusal {
	if r := t.checkHits(a); r != nil {
		return r
	}
	if a.Blow {
		t.strike(a.On, t.Suffer(a.On, a.Kind, a.Hits, true))
	} else {
		t.hurt(a.On, a.Kind, a.Hits)
	}
	return nil
}

func (t *turn) hurt(side book.Side, kind book.DamageKind, hits int) {
	w := t.State.Wounds[side].shifted(kind, hits, t.Health(side))
	w.Tended = w.Tended && kind == book.Bruising
	t.store(side, w)
	t.setStatus(book.Endormi, false)
	t.tell(Wounded, Event{Subject: book.Sides.Name(side), Detail: book.Damages.Name(kind), Amount: float64(hits)})
}

// strike lands what is left of a blow; more hits at once than the size factor stun.
func (t *turn) strike(side book.Side, d sheet.Damage) {
	for _, term := range d.Hits[1:] {
		t.tell(Softened, Event{Subject: term.Label, Amount: float64(term.Value)})
	}
	hits := d.Hits.Total()
	if hits <= 0 {
		t.tell(Unharmed, Event{})
		return
	}
	t.hurt(side, d.Kind, hits)
	size := t.Race.Size
	if side == book.Mind {
		size = 1
	}
	if hits > size && !t.Dead(side) && (d.Kind == book.Bruising || !t.Book.On(book.StunFromBruisesOnly)) {
		ua := hits * (hits + 1) / 2
		t.setStatus(book.Sonne, true)
		t.State.Stun = max(t.State.Stun, int64(ua*t.Book.Value(book.SecondsPerUA)))
		t.tell(Stunned, Event{Amount: float64(ua)})
	}
}

// Landing is the roll that softens a fall, and the lethal hits at stake.
func (t *Table) Landing(metres int) (*Prospect, int) {
	a := t.landing(Action{Metres: metres})
	return t.prospect(a, *a.Difficulty), metres * t.Book.Value(book.FallHits)
}

func (t *Table) landing(a Action) *Action {
	a.Test = sheet.Test{Skill: book.Encaissement, Attribute: book.Dexterite, Options: a.Options}
	a.Difficulty, a.Opposed, a.Training = new(a.Metres*t.Book.Value(book.FallDifficulty)), "", false
	return &a
}

func (t *turn) fall(a *Action) Refusal {
	if r := first(t.inForm(book.Body, book.Sides.Name(book.Body)), within("metres", a.Metres, 1, MaxHits), checkDice(a)); r != nil {
		return r
	}
	t.tell(Fell, Event{Amount: float64(a.Metres)})
	hits, roll := a.Metres*t.Book.Value(book.FallHits), t.landing(*a)
	// Someone who cannot act takes the whole fall.
	if t.CanRoll(roll.Test) == nil && t.throw(roll, t.prospect(roll, *roll.Difficulty)).Outcome.Succeeded() {
		hits /= 2
	}
	t.strike(book.Body, t.Suffer(book.Body, book.Lethal, hits, false))
	return nil
}

func (t *turn) tend(a *Action) Refusal {
	if r := first(t.checkSide(a), t.alive(book.Sides.Name(a.On))); r != nil {
		return r
	}
	w := t.State.Wounds[a.On]
	w.Tended = true
	t.store(a.On, w)
	t.tell(Tended, Event{Subject: book.Sides.Name(a.On)})
	return nil
}

func (t *turn) heal(a *Action) Refusal {
	if r := first(t.checkHits(a), t.alive(book.Sides.Name(a.On))); r != nil {
		return r
	}
	about := explain.Finding{Subject: book.Sides.Name(a.On), Other: book.Damages.Name(a.Kind)}
	hits := min(a.Hits, t.State.Wounds[a.On].own(a.Kind))
	switch {
	case a.Kind == book.Destructive && !a.Divine:
		return refuse(OnlyDivine, book.SectionHealth, about)
	case hits == 0:
		return refuse(NothingToHeal, book.SectionWounds, about)
	}
	t.mend(Healed, a.On, a.Kind, hits)
	return nil
}

// mend heals hits of one kind, and with them the lesser hits that they brought.
func (t *turn) mend(how EventKind, side book.Side, kind book.DamageKind, hits int) {
	w := t.State.Wounds[side].shifted(kind, -hits, math.MaxInt)
	w.Coma = w.Coma && kind == book.Bruising
	t.store(side, w)
	if side == book.Body && w.own(book.Bruising) == 0 {
		t.setStatus(book.Assomme, false)
	}
	t.tell(how, Event{Subject: book.Sides.Name(side), Detail: book.Damages.Name(kind), Amount: float64(hits)})
}

// convalesce runs each track's own clock for so many seconds of rest.
func (t *turn) convalesce(side book.Side, rest float64) {
	for _, track := range t.Tracks(side) {
		if track.AtRest == 0 || track.Waits {
			continue
		}
		w, period := t.State.Wounds[side], t.period(side, track.ID)
		elapsed := w.Healing[track.ID] + rest
		periods := math.Floor(elapsed / period)
		if w.Healing = kept.Unset(w.Healing, track.ID); elapsed > periods*period {
			w.Healing = kept.Set(w.Healing, track.ID, elapsed-periods*period)
		}
		t.State.Wounds[side] = w
		if periods > 0 {
			t.mend(Mended, side, track.ID, int(min(periods*float64(t.HealingRate(side).Total()), float64(track.Own))))
		}
	}
}
