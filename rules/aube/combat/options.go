package combat

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/gear"
)

// Options lists what a fighter could declare now against a target (0 for Fight.Target),
// in the order of Deeds. One that is not open stays in the list, with its Refusal.
func (f *Fight) Options(id, target ID) []Option {
	p, r := f.find(id, false)
	if r != nil {
		return nil
	}
	if target == 0 {
		target = f.Target(id)
	}
	actions := slices.Concat(p.attacks(target, true), p.tussles(target))
	if p.Form == book.Soul {
		actions = append(actions, Action{Do: Offensive, Target: target, Power: p.usualPower()})
	}
	for _, arm := range p.arms(book.Body, true) {
		if arm.ref.Use == 0 && arm.ref.Copy == 0 {
			actions = append(actions, Action{Do: Ready, Arm: arm.ref})
		}
	}
	for _, away := range [...]bool{false, true} {
		for _, gait := range book.Gaits.All {
			actions = append(actions, Action{Do: Move, Target: target, Gait: gait.ID, Away: away})
		}
	}
	actions = append(append(actions, p.spells()...), Action{Do: Wait})
	list := make([]Option, len(actions))
	for i, a := range actions {
		list[i] = f.Preview(id, a)
	}
	return list
}

// sides lists what the fighter fights with: the body, and a mind that is open to it.
func (p party) sides() []book.Side {
	switch {
	case p.Form == book.Soul:
		return nil
	case p.Form == book.Spirit:
		return []book.Side{book.Mind}
	case p.who.Permeable:
		return []book.Side{book.Body, book.Mind}
	}
	return []book.Side{book.Body}
}

func (p party) attacks(target ID, withFeats bool) []Action {
	var list []Action
	for _, side := range p.sides() {
		for _, arm := range p.arms(side, false) {
			for _, move := range [...]book.Move{book.Assault, book.Measured} {
				if !arm.Use.Allows(move) {
					continue
				}
				a := Action{Do: Attack, Target: target, Arm: arm.ref, Move: move}
				list = append(list, a)
				for _, known := range p.Skill(p.Book.SkillFor(move, side).ID).Learnt {
					if a.Additional = known.ID; withFeats {
						list = append(list, a)
					}
				}
			}
		}
	}
	return list
}

func (p party) tussles(target ID) []Action {
	var list []Action
	for _, side := range p.sides() {
		for _, m := range manoeuvres {
			if side == book.Body || !m.bodily {
				list = append(list, Action{Do: Wrestle, Target: target, Manoeuvre: m.id, Mental: side == book.Mind})
			}
		}
	}
	return list
}

func (p party) spells() []Action {
	var list []Action
	for i := range p.Skills {
		if skill := &p.Skills[i]; skill.Casts && skill.Trained() {
			list = append(list, Action{Do: Cast, Skill: skill.ID})
			for _, known := range skill.Learnt {
				list = append(list, Action{Do: Cast, Skill: skill.ID, Additional: known.ID})
			}
		}
	}
	return append(list, Action{Do: Cast, Degree: 1})
}

// usualPower is the Essence that an offensive is offered with: a quarter of a tier, or what is left.
func (p party) usualPower() int {
	return max(min(p.Level(book.Gauges.Get(book.Essence)).Tier/4, p.essence()), 1)
}

// Again is what DoRepeat declares: the last action, turned on another opponent if its target is down.
// Failing that it is the plainest thing to do: draw a weapon, attack, break free, close in, or wait.
func (f *Fight) Again(id ID) Option {
	p, r := f.find(id, false)
	if r != nil {
		return Option{Refusal: r}
	}
	target := f.Target(id)
	if last := p.who.Last; last != nil {
		a := *last
		if a.Target != 0 {
			a.Target = target
		}
		arrived := a.Do == Move && !a.Away && target != 0 && a.Target != 0 && distance(p, f.at(f.index(target), false)) == 0
		if o := f.Preview(id, a); o.Refusal == nil && !arrived && a.Do != Ready && (a.Target != 0 || last.Target == 0) {
			return o
		}
	}
	var best Option
	if held := p.weapon(); held == nil || held.Use.Class == book.Shield {
		for _, arm := range p.arms(book.Body, true) {
			if o := f.Preview(id, Action{Do: Ready, Arm: arm.ref}); o.Refusal == nil && arm.Weapon.Hands <= p.freeHands() && lasting(arm.Use.Class) {
				return o
			}
		}
	}
	for _, a := range p.attacks(target, false) {
		if o := f.Preview(id, a); o.Refusal == nil && (best.Action.Do == "" || slices.Compare(merit(&o), merit(&best)) > 0) {
			best = o
		}
	}
	if best.Action.Do != "" {
		return best
	}
	fallbacks := []Action{{Do: Offensive, Target: target, Power: p.usualPower()}}
	for i := range f.Fighters {
		if s := &f.Fighters[i].Stance; s.Holding == id || s.Bound == id {
			fallbacks = append(fallbacks, Action{Do: Wrestle, Manoeuvre: Escape, Target: f.Fighters[i].ID, Mental: p.Form == book.Spirit})
		}
	}
	if target != 0 && distance(p, f.at(f.index(target), false)) > 0 {
		fallbacks = append(fallbacks, Action{Do: Move, Target: target, Gait: book.Gaits.All[walks+topGear-1].ID})
	}
	for _, a := range fallbacks {
		if o := f.Preview(id, a); o.Refusal == nil {
			return o
		}
	}
	return f.Preview(id, Action{Do: Wait})
}

// lasting reports whether a class of weapon is one to attack with again and again.
func lasting(class book.WeaponClass) bool { return class != book.Thrown && class != book.Shield }

// merit ranks attacks: a weapon that stays in hand, then the graver damage, then the higher score.
func merit(o *Option) []int {
	arm, keeps := o.Score.Arm, 0
	if arm.Slot == gear.Held && lasting(arm.Use.Class) {
		keeps = 1
	}
	return []int{keeps, o.Damage.Kind.Gravity(), o.Score.Total()}
}

// Target is whom a fighter would go for: the last target if still standing, or else
// the standing opponent who is nearest and, among those, least beset. It is 0 if there is none.
func (f *Fight) Target(id ID) ID {
	p, r := f.find(id, false)
	if r != nil {
		return 0
	}
	if last := p.who.Last; last != nil && f.Standing(last.Target) {
		return last.Target
	}
	var best ID
	var bestRank []float64
	for i := range f.Fighters {
		o := f.at(i, false)
		if o.who.Side == p.who.Side || !o.standing() {
			continue
		}
		rank := []float64{max(distance(p, o)-reach(p, o), 0), 0}
		for j := range f.Fighters {
			if plan := f.Fighters[j].Stance.Plan; plan != nil && plan.Action.Target == o.who.ID {
				rank[1]++
			}
		}
		if best == 0 || slices.Compare(rank, bestRank) < 0 {
			best, bestRank = o.who.ID, rank
		}
	}
	return best
}
