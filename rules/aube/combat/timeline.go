package combat

import (
	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/explain"
)

// SpanKind says what a stretch of the timeline is spent on.
type SpanKind string

// The kinds of span.
const (
	SpanInitiative SpanKind = "initiative"
	SpanSurprise   SpanKind = "surprise"
	SpanAction     SpanKind = "action"
	SpanDelay      SpanKind = "delay"
	SpanStun       SpanKind = "stun"
	SpanPenalty    SpanKind = "penalty"
)

// Span is a bar of the timeline, from one UA to another. An action lands at To.
type Span struct {
	Kind     SpanKind
	Name     book.Text
	From, To int
	Target   ID
}

// Lane is one fighter's row of the timeline.
type Lane struct {
	Fighter ID
	Spans   []Span
}

// Timeline is what is under way. Every span fits between From and To.
type Timeline struct {
	From, Now, To int
	Lanes         []Lane
}

// The UA that a timeline shows before now, and at least after it.
const (
	hindsight = 2
	foresight = 8
)

// Timeline gives one lane for each fighter, in their order.
func (f *Fight) Timeline() Timeline {
	t := Timeline{From: max(f.Clock-hindsight, 1), Now: f.Clock, To: f.Clock + foresight, Lanes: make([]Lane, len(f.Fighters))}
	for i := range t.Lanes {
		p, lane := f.at(i, false), &t.Lanes[i]
		lane.Fighter = p.who.ID
		add := func(s Span) {
			if f.Clock > 0 && (s.To > f.Clock && p.standing() || s.Kind == SpanAction) {
				s.From, t.To = min(max(s.From, t.From), s.To), max(t.To, s.To)
				t.From, lane.Spans = min(t.From, s.From), append(lane.Spans, s)
			}
		}
		if p.Surprised {
			add(Span{Kind: SpanSurprise, Name: surprised, To: p.Enters})
		} else {
			add(Span{Kind: SpanInitiative, Name: tr("Initiative", "Initiative"), To: p.Enters})
		}
		if plan := p.Plan; plan != nil {
			add(Span{SpanAction, plan.Name, plan.Declared, plan.Lands, plan.Action.target(plan.Step)})
		}
		add(Span{Kind: SpanDelay, Name: tr("Retard", "Delay"), From: f.Clock, To: p.Busy})
		add(Span{Kind: SpanStun, Name: book.Statuses.Name(book.Sonne), From: f.Clock, To: f.Clock + p.stunUA()})
		for _, penalty := range p.Penalties {
			add(Span{Kind: SpanPenalty, Name: offBalance, From: f.Clock, To: penalty.Until + 1})
		}
	}
	return t
}

var surprised = tr("Surpris", "Surprised")

// Card is a fighter at a glance.
type Card struct {
	*Fighter
	// Sheet gives the tracks, gauges and conditions.
	Sheet    *aube.Derived
	Standing bool
	// Marks are what the fight adds to the sheet's conditions; Value is a modifier to rolls, or 0.
	Marks []explain.Term
}

// Cards lists every fighter, in their order.
func (f *Fight) Cards() []Card {
	cards := make([]Card, len(f.Fighters))
	for i := range cards {
		p := f.at(i, false)
		cards[i] = Card{p.who, f.seats[i].now, p.standing(), f.marks(p)}
	}
	return cards
}

func (f *Fight) marks(p party) []explain.Term {
	marks := explain.Breakdown{}.Plus(crippled, -p.Crippled).Plus(edge, p.Edge).Plus(poise, p.Poise)
	for _, penalty := range p.Penalties {
		marks = marks.Plus(offBalance, -penalty.Amount)
	}
	with := func(name book.Text, id ID) {
		if other := f.Fighter(id); other != nil {
			marks = append(marks, explain.Term{Label: name.Join(explain.Plain(other.Name))})
		}
	}
	if p.Surprised {
		marks = append(marks, explain.Term{Label: surprised})
	}
	with(Grips[p.Grip], p.Holding)
	with(locked, p.Bound)
	if held := f.heldBy(p); held != Free {
		status := book.Statuses.Get([...]book.StatusID{Holding: book.Entrave, Pinning: book.Immobilise}[held])
		marks = append(marks, explain.Term{Label: status.Name, Value: status.Penalty})
	}
	return marks
}
