package play

import (
	"math"

	"aube/rules/aube/book"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
)

// parts is how finely a point is cut. The book forbids rounding recovery, and
// whole parts keep time passed in pieces equal to time passed in one stretch.
const parts = 30000

func toParts(points float64) int64 {
	// House traits can stack a rate up to infinity, and another then multiply it by zero.
	if math.IsNaN(points) {
		return 0
	}
	return int64(math.Round(clamp(points, 0, 1e12) * parts))
}

// Level is a gauge as it stands.
type Level struct {
	*book.Gauge
	// Tier is the points of one tier, and Left those that remain of all four.
	Tier int
	Left float64
	// Empty counts the emptied tiers, and Sleepless those of them that only sleep gives back.
	Empty, Sleepless int
	Status           book.StatusID
}

// Full is the points of a gauge with nothing spent.
func (l Level) Full() int { return l.Tier * book.Tiers }

// Fill is how full one tier is, from 0 to 1. Tier 0 is the first to be spent.
func (l Level) Fill(tier int) float64 {
	return min(max(l.Left/float64(l.Tier)-float64(book.Tiers-1-tier), 0), 1)
}

// Level reads a gauge.
func (t *Table) Level(g *book.Gauge) Level {
	tier, lost, spent := t.measure(g)
	drained := lost*tier + spent
	l := Level{Gauge: g, Tier: int(tier / parts), Left: float64(book.Tiers*tier-drained) / parts, Empty: int(drained / tier), Sleepless: int(lost)}
	if l.Status = book.FatigueStatuses[l.Empty]; t.State.Gauges[g.ID].Collapsed {
		l.Status = book.SansConnaissance
	}
	return l
}

// measure gives a gauge's tier and what activity has spent of it, in parts, with the tiers lost to lack of sleep.
func (t *Table) measure(g *book.Gauge) (tier, lost, spent int64) {
	tier = int64(t.Attribute(g.Attribute).Score*g.PerPoint) * parts
	if waking := t.waking(g); waking > 0 {
		lost = min(t.State.Sleep.Awake/waking, book.Tiers)
	}
	return tier, lost, min(toParts(t.State.Gauges[g.ID].Spent), (book.Tiers-lost)*tier)
}

// waking is the seconds awake that cost a gauge one tier, or 0.
func (t *Table) waking(g *book.Gauge) int64 {
	return int64(math.Round(t.WakingHours(g) * secondsPerHour))
}

// setSpent writes a gauge. Once empty, it keeps its owner out until the last tier is full again.
func (t *turn) setSpent(g *book.Gauge, spent int64) {
	tier, lost, _ := t.measure(g)
	spent = min(max(spent, 0), (book.Tiers-lost)*tier)
	r, drained := t.State.Gauges[g.ID], lost*tier+spent
	r.Spent = float64(spent) / parts
	r.Collapsed = drained == book.Tiers*tier || r.Collapsed && drained > (book.Tiers-1)*tier
	if r.Collapsed && g.ID == book.Essence && t.Form == book.Soul {
		t.State.Aura = book.AuraNone
	}
	t.State.Gauges[g.ID] = r
}

func (t *turn) settleGauges() {
	for i := range book.Gauges.All {
		_, _, spent := t.measure(&book.Gauges.All[i])
		t.setSpent(&book.Gauges.All[i], spent)
	}
}

func (t *turn) drain(g *book.Gauge, points float64) {
	_, _, spent := t.measure(g)
	t.setSpent(g, spent+toParts(points))
	t.tell(Spent, Event{Subject: g.Name, Amount: points})
}

func (t *turn) gauge(a *Action) (*book.Gauge, Refusal) {
	if r := listed("gauge", a.Gauge, &book.Gauges); r != nil {
		return nil, r
	}
	g := book.Gauges.Get(a.Gauge)
	return g, first(t.inForm(g.Side, g.Name), t.alive(g.Name))
}

func positive(field string, points float64) Refusal {
	if points <= 0 {
		return within(field, points, 1, MaxPoints)
	}
	return within(field, points, 0, MaxPoints)
}

func (t *turn) spend(a *Action) Refusal {
	g, refusal := t.gauge(a)
	if r := first(refusal, positive("points", a.Points)); r != nil {
		return r
	}
	t.drain(g, a.Points)
	return nil
}

func (t *turn) exert(a *Action) Refusal {
	g, refusal := t.gauge(a)
	if r := first(refusal, listed("effort", a.Effort, &book.Efforts), within("ua", a.UA, 1, MaxPoints)); r != nil {
		return r
	}
	if r := t.conscious(g.Name); r != nil {
		return r
	}
	t.drain(g, float64(t.ExertionCost(a)))
	return nil
}

// ExertionCost is the points that an exert action takes.
func (t *Table) ExertionCost(a *Action) int {
	return a.UA * t.EffortCost(book.Gauges.Get(a.Gauge), book.Efforts.Get(a.Effort))
}

// recover gives points back by other means than rest: a potion, a spell, a gift of Essence.
func (t *turn) recover(a *Action) Refusal {
	g, refusal := t.gauge(a)
	if r := first(refusal, positive("points", a.Points)); r != nil {
		return r
	}
	_, _, spent := t.measure(g)
	t.setSpent(g, spent-toParts(a.Points))
	t.tell(Recovered, Event{Subject: g.Name, Amount: float64(min(spent, toParts(a.Points))) / parts})
	return nil
}

// Aura is the soul's current aura.
func (t *Table) Aura() *book.Aura {
	if aura := book.Auras.Get(t.State.Aura); aura != nil {
		return aura
	}
	return book.Auras.Get(book.AuraNormal)
}

// Regain is the points that a gauge regains each UA in a tier (from 0) at some rest.
// The book ties Essence to the aura, which only a soul steers: for the others we
// read sleep as no aura, and sitting still as a faint one.
func (t *Table) Regain(g *book.Gauge, tier int, rest sheet.Rest) explain.Product {
	if g.ID != book.Essence {
		return t.Recovery(g, tier, rest)
	}
	if t.Form == book.Soul {
		return t.EssenceRecovery(tier, t.Aura())
	}
	aura := [...]book.AuraID{sheet.Asleep: book.AuraNone, sheet.Seated: book.AuraFaint, sheet.Idle: book.AuraNormal, sheet.Busy: book.AuraNormal}[rest]
	return t.EssenceRecovery(tier, book.Auras.Get(aura))
}

// refill runs a gauge for so many UA, each at the rate of the tier being refilled.
func (t *turn) refill(g *book.Gauge, ua int64, rest sheet.Rest) {
	tier, lost, spent := t.measure(g)
	if drain := int64(t.Aura().Drain) * parts; g.ID == book.Essence && t.Form == book.Soul && drain > 0 {
		n := min(ua, ceilDiv(book.Tiers*tier-spent, drain))
		t.setSpent(g, spent+n*drain)
		_, _, spent = t.measure(g)
		ua -= n
	}
	for ua > 0 && spent > 0 {
		below := (spent - 1) / tier
		rate := toParts(t.Regain(g, int(lost+below), rest).Total())
		if rate == 0 {
			break
		}
		n := min(ua, ceilDiv(spent-below*tier, rate))
		spent, ua = spent-n*rate, ua-n
	}
	t.setSpent(g, spent)
}

func ceilDiv(a, b int64) int64 { return (a + b - 1) / b }

func (t *turn) aura(a *Action) Refusal {
	if r := listed("aura", a.Aura, &book.Auras); r != nil {
		return r
	}
	name := tr("Aura", "Aura")
	if t.Form != book.Soul {
		return refuse(WrongForm, book.SectionAura, explain.Finding{Subject: name, Other: book.Forms.Name(t.Form)})
	}
	if r := t.conscious(name); r != nil {
		return r
	}
	t.State.Aura = a.Aura
	t.tell(AuraSet, Event{Subject: book.Auras.Name(a.Aura)})
	return nil
}
