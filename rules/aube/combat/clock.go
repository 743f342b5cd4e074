package combat

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/explain"
)

func (f *Fight) started() Refusal {
	if f.Clock == 0 {
		return deny(NotStarted, sectionClock, nothing, nothing)
	}
	return nil
}

// entrances gives the UA at which each fighter first declares: the rank in Dextérité, or later if surprised.
func (f *Fight) entrances(surprised []ID) []int {
	var ranks []int
	quickness := func(p party) int { return -p.Attribute(book.Dexterite).Score }
	caught := func(p party) bool { return p.Form != book.Soul && slices.Contains(surprised, p.who.ID) }
	for i := range f.Fighters {
		if p := f.at(i, false); p.standing() && !caught(p) {
			ranks = append(ranks, quickness(p))
		}
	}
	slices.Sort(ranks)
	ranks = slices.Compact(ranks)
	enters := make([]int, len(f.Fighters))
	for i := range enters {
		p := f.at(i, false)
		if enters[i], _ = slices.BinarySearch(ranks, quickness(p)); caught(p) {
			enters[i] = max(p.SurpriseUA().Total(), len(ranks))
		}
		enters[i]++
	}
	return enters
}

func (r *run) start(surprised []ID) Refusal {
	if r.Clock > 0 {
		return deny(UnderWay, sectionClock, nothing, nothing)
	}
	if len(r.Fighters) == 0 {
		return deny(NoOpponents, "", nothing, nothing)
	}
	for _, id := range surprised {
		if _, refusal := r.find(id, false); refusal != nil {
			return refusal
		}
	}
	r.Clock = 1
	for i, ua := range r.entrances(surprised) {
		p := r.at(i, false)
		*p.Stance = Stance{Enters: ua, Surprised: p.Form != book.Soul && slices.Contains(surprised, p.who.ID)}
	}
	r.log(Started, Record{})
	return nil
}

// stunUA is the UA until a stun from a blow wears off.
func (p party) stunUA() int {
	perUA := int64(p.Book.Value(book.SecondsPerUA))
	return max(int(min((p.State.Stun+perUA-1)/perUA, MaxClock))-p.who.Lag, 0)
}

// end closes the fight, once everyone has got over their stun.
func (r *run) end() Refusal {
	if refusal := r.started(); refusal != nil {
		return refusal
	}
	r.log(Ended, Record{})
	longest := 0
	for i := range r.Fighters {
		longest = max(longest, r.at(i, false).stunUA())
	}
	for i := range r.Fighters {
		who := &r.Fighters[i]
		who.Lag, who.Stance, who.Before, r.seats[i].before = who.Lag+longest, Stance{}, nil, nil
		r.touch(i)
	}
	r.Clock = 0
	return nil
}

func (r *run) next() Refusal {
	switch need := r.Need(); need.Kind {
	case NeedStart:
		return r.started()
	case NeedResolve, NeedDeclare:
		return deny(Undecided, sectionClock, explain.Plain(r.Fighter(need.Fighter).Name), nothing)
	default:
	}
	for r.Clock < MaxClock {
		if r.tick(1); r.Need().Kind != NeedNext || !r.ahead() {
			break
		}
	}
	return nil
}

// ahead reports whether the clock alone will bring anything about.
func (f *Fight) ahead() bool {
	for i := range f.Fighters {
		p := f.at(i, false)
		if p.Plan != nil && p.Plan.Lands <= f.Clock+MaxUA*2 || p.standing() && (p.stunUA() > 0 || p.Enters > f.Clock && p.Enters <= f.Clock+MaxUA) {
			return true
		}
	}
	return false
}

// tick moves the clock on. Only the sheets on which something runs out are brought up to date.
func (r *run) tick(ua int) {
	r.Clock += ua
	for i := range r.Fighters {
		p := r.at(i, false)
		p.who.Lag, p.who.Before, r.seats[i].before, p.Guard = min(p.who.Lag+ua, MaxClock), nil, nil, Guard{}
		p.Surprised = p.Surprised && r.Clock < p.Enters
		if over := func(penalty Penalty) bool { return penalty.Until < r.Clock }; slices.ContainsFunc(p.Penalties, over) {
			if p.Penalties = slices.DeleteFunc(slices.Clone(p.Penalties), over); len(p.Penalties) == 0 {
				p.Penalties = nil
			}
		}
		if p.expiring() {
			r.touch(i)
		}
	}
	r.flush()
	r.travel()
	r.settle()
}

func (p party) expiring() bool {
	seconds := int64(p.who.Lag * p.Book.Value(book.SecondsPerUA))
	for i := range p.State.Modifiers {
		if left := p.State.Modifiers[i].Seconds; left > 0 && left <= seconds {
			return true
		}
	}
	return p.Form == book.Soul || p.State.Stun > 0 && p.State.Stun <= seconds
}

// settle draws what follows from the new state: holds that end, and actions that land by themselves or can no longer land.
func (r *run) settle() {
	r.flush()
	for i := range r.Fighters {
		p := r.at(i, false)
		if p.Grip != Free && (!p.standing() || !r.Standing(p.Holding)) {
			p.Grip, p.Holding = Free, 0
		}
		if p.Bound != 0 && (!p.standing() || !r.Standing(p.Bound) || r.Fighter(p.Bound).Stance.Bound != p.who.ID) {
			p.Bound = 0
		}
		if p.Momentum != 0 && (!p.standing() || r.heldBy(p) != Free) {
			p.Momentum = 0
		}
	}
	for i := range r.Fighters {
		if p := r.at(i, false); p.Plan != nil {
			r.follow(p)
		}
	}
	r.flush()
}

func (r *run) follow(p party) {
	a := &p.Plan.Action
	switch {
	case r.due(p):
		// A blow that finds nobody there is lost, and the others of the same action go on.
		for p.Plan != nil && r.due(p) {
			if _, refusal := r.landingOf(p.who.ID); refusal == nil {
				return
			} else if refusal.Code == NoTarget || refusal.Code == OutOfReach {
				r.log(Cancelled, Record{Actor: p.who.Name, Subject: p.Plan.Name})
				r.advance(p)
			} else {
				r.cancel(p)
			}
		}
	case !p.standing(), r.hindrance(p, a, nothing) != nil, a.Do != Wait && a.Do != Move && a.Do != Ready && p.barred(book.BarsAttacks):
		r.cancel(p)
	case p.Plan.Lands <= r.Clock:
		if arm, refusal := p.arm(a.Arm, true); a.Do == Ready && refusal == nil {
			r.draw(p, arm)
		}
		p.Plan, p.Poise = nil, 0
	}
}

// draw takes a weapon in hand, putting away what leaves no room for it: weapons first, then shields.
func (r *run) draw(p party, arm *armed) {
	r.log(Done, Record{Actor: p.who.Name, Subject: p.Plan.Name})
	room := p.freeHands()
	for _, shields := range [...]bool{false, true} {
		for _, it := range p.Gear.Held {
			w := p.Book.Weapons.Get(it.ID)
			if room < arm.Weapon.Hands && shields == (w != nil && w.Class() == book.Shield) {
				room += gear.Gear{Held: []gear.Item{it}}.HandsUsed(p.Book)
				r.stow(p.i, it)
			}
		}
	}
	r.change(p.i, play.Change{Is: play.Shifted, Item: &arm.Item, From: gear.Carried, To: gear.Held})
	p.Bound = 0
}

func (r *run) stow(i int, it gear.Item) {
	r.change(i, play.Change{Is: play.Shifted, Item: &it, From: gear.Held, To: gear.Carried})
}

func (p party) replan(edit func(*Plan)) {
	plan := *p.Plan
	edit(&plan)
	p.Plan = &plan
}

func (r *run) cancel(p party) {
	if p.Plan != nil {
		r.log(Cancelled, Record{Actor: p.who.Name, Subject: p.Plan.Name})
		p.Plan = nil
	}
}

// advance goes on to the action's next blow, if it has one.
func (r *run) advance(p party) {
	if p.Plan.Step+1 >= min(p.Plan.Action.blows(), MaxUA) {
		p.Plan = nil
		return
	}
	p.replan(func(plan *Plan) {
		if plan.Step++; plan.Action.Metas[Chain] > 0 {
			plan.Lands = r.Clock + 1
		}
	})
}

func (r *run) declare(p party, a Action) Refusal {
	o := r.Preview(p.who.ID, a)
	if o.Refusal != nil {
		return o.Refusal
	}
	plan := &Plan{Action: a, Name: o.Name, Declared: r.Clock, Lands: o.Lands, Finishing: !r.Standing(a.Target), Lost: max(p.Busy-r.Clock, 0)}
	p.Plan, p.who.Last = plan, &plan.Action
	record := Record{Actor: p.who.Name, Subject: o.Name, Amount: o.Lands}
	if target := r.Fighter(a.Target); target != nil {
		record.Target = target.Name
	}
	r.log(Declared, record)
	return nil
}

func (r *run) repeat(id ID) Refusal {
	ids := []ID{id}
	if need := r.Need(); id == 0 && need.Kind == NeedDeclare {
		ids = need.Queue
	}
	for _, id := range ids {
		p, refusal := r.find(id, false)
		if refusal != nil {
			return refusal
		}
		last, a := p.who.Last, r.Again(id).Action
		if refusal := r.declare(p, a); refusal != nil {
			return refusal
		}
		if a.Do != Attack && (last == nil || last.Do != a.Do) {
			// A stopgap is not what the fighter will want to repeat.
			p.who.Last = last
		}
	}
	return nil
}

func (r *run) hold(p party) Refusal {
	l, refusal := r.landingOf(p.who.ID)
	switch {
	case refusal != nil:
		return refusal
	case l.Action.Metas[Delay] == 0 || l.plan.Step > 0:
		return deny(Unsuited, sectionMetas, Delay.name(), l.Name)
	case l.plan.Held >= p.level(&l.Score):
		return refuse(MetaLimit, sectionMetas, explain.Finding{Subject: Delay.name(), Required: l.plan.Held, Actual: l.plan.Held + 1})
	}
	p.replan(func(plan *Plan) { plan.Held, plan.Lands = plan.Held+1, r.Clock+1 })
	r.log(HeldBack, Record{Actor: p.who.Name, Subject: l.Name, Amount: r.Clock + 1})
	return nil
}

func (r *run) setClock(ua int) Refusal {
	if refusal := play.First(r.started(), play.Within("clock", ua, 1, MaxClock)); refusal != nil {
		return refusal
	}
	r.log(Ruled, Record{Subject: tr("Horloge", "Clock"), Amount: ua})
	if ua > r.Clock {
		r.tick(ua - r.Clock)
	}
	r.Clock = ua
	return nil
}

func (r *run) setLands(p party, ua int) Refusal {
	if refusal := play.First(r.started(), play.Within("ua", ua, r.Clock, r.Clock+MaxUA)); refusal != nil {
		return refusal
	}
	subject := tr("Entrée en action", "Entering the fight")
	if p.Plan == nil {
		p.Enters = ua
	} else {
		subject = p.Plan.Name
		p.replan(func(plan *Plan) { plan.Lands = ua })
	}
	r.log(Ruled, Record{Actor: p.who.Name, Subject: subject, Amount: ua})
	return nil
}
