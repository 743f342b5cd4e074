package combat

import (
	"aube/rules/aube/book"
	"aube/rules/aube/play"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
)

// Ward is a soul's defence; each is also a speciality of its skill.
type Ward string

// The two wards.
const (
	Protection Ward = "protection"
	Inertia    Ward = "inertie"
)

const (
	soulSkill book.SkillID = "manipuler-la-force-d-ame"
	// yield is the power that a point of Essence gives to an offensive, and takes from one in protection.
	yield = 2
)

func (p party) essence() int { return int(p.Level(book.Gauges.Get(book.Essence)).Left) }

func (p party) offensiveUA() int { return book.OffensiveUA(p.Attribute(book.Volonte).Score) }

func (p party) soul(what book.Text) Refusal {
	if p.Form == book.Soul {
		return nil
	}
	return deny(play.WrongForm, sectionSoul, what, book.Forms.Name(p.Form))
}

func (f *Fight) soulScore(p party, speciality book.SpecialityID) (sheet.Score, Refusal) {
	skill, test := p.Skill(soulSkill), sheet.Test{Skill: soulSkill}
	if skill.Speciality(speciality) != nil {
		test.Speciality = speciality
	}
	if f.Scene.Veil {
		test.Attribute = book.Sociabilite
	}
	score, r := f.score(p, test, true)
	score.Name = p.Book.SpecialityName(skill.Skill, speciality)
	return score, r
}

// toward checks that a soul can send so much Essence to another, within its aura.
func (f *Fight) toward(p party, id ID, points int, what book.Text) (party, Refusal) {
	target, r := f.aim(p, id, "", true)
	if r != nil {
		return target, r
	}
	r = play.First(p.soul(what), target.soul(target.name()), play.Within("power", points, 1, play.MaxPoints/(2*yield)))
	switch {
	case r != nil:
		return target, r
	case points > p.essence():
		return target, refuse(LacksEssence, book.SectionEssence, explain.Finding{Subject: p.name(), Required: points, Actual: p.essence()})
	case p.Aura().Range == 0:
		return target, deny(Incompatible, book.SectionAura, what, tr("Aura", "Aura").Join(p.Aura().Name))
	}
	return target, within(p, target, p.AuraRange(p.Aura()).Total())
}

func (f *Fight) offensive(p party, a *Action, o *Option) Refusal {
	var unable Refusal
	o.Score, unable = f.soulScore(p, "offensive")
	o.UA = takes(p.offensiveUA())
	_, r := f.toward(p, a.Target, a.Power, o.Name)
	return play.First(r, unable)
}

func (f *Fight) ward(p party, x *Exchange) (r Refusal) {
	d := &x.Defence
	if d.Ward != Protection && d.Ward != Inertia || d.Move != "" {
		return play.Unknown(d.Ward)
	}
	if x.Guard, r = f.soulScore(p, book.SpecialityID(d.Ward)); d.Cap != nil {
		return play.First(r, play.Within("cap", *d.Cap, 0, play.MaxPoints))
	}
	return r
}

// clash fills in one outcome of an offensive: the table of « Résolution d’un combat », with the costs and caps of each ward.
func (f *Fight) clash(l *landing, x *Exchange, ruling Ruling, rank int, b *Branch) {
	d, power := l.target, max(yield*l.Action.Power-ruling.Loss, 0)
	b.add(Drained, l.actor, l.Action.Power)
	most := d.essence()
	if x.Defence.Cap != nil {
		most = min(most, *x.Defence.Cap)
	}
	switch ward := x.Defence.Ward; {
	case rank == critical:
		b.add(Drained, d, 2*power)
	case rank == success:
		b.add(Drained, d, power)
	case ward == Protection && rank == failure:
		cost := min((power+yield-1)/yield, most)
		b.add(Drained, d, cost+max(power-yield*cost, 0))
	case ward == Protection:
		b.add(Fed, d, power/2)
	case ward == Inertia:
		if rank == failure {
			power = min(power/2, most)
			b.add(Drained, d, power)
		}
		for i := range f.Fighters {
			if o := f.at(i, true); i == l.actor.i || i != d.i && o.Form == book.Soul && distance(o, d) <= reach(o, d) {
				b.add(Drained, o, power)
			}
		}
	}
}

// give hands Essence over: point for point in contact, and one for two from afar.
func (r *run) give(o *Order) Refusal {
	p, refusal := r.find(o.Fighter, false)
	if refusal != nil {
		return refusal
	}
	target, refusal := r.toward(p, o.Target, o.Amount, tr("Don d’Essence", "Gift of Essence"))
	if refusal = play.First(p.able(), refusal); refusal != nil {
		return refusal
	}
	received := o.Amount
	if distance(p, target) > reach(p, target) {
		received /= 2
	}
	var b Branch
	b.add(Drained, p, o.Amount)
	b.add(Fed, target, received)
	r.inflict(b.Effects)
	return nil
}

// startle wakes a soul that is attacked with no aura, unless it sleeps.
func (r *run) startle(p party) {
	if p.Form == book.Soul && p.Aura().Range == 0 && p.standing() {
		r.act(p.i, play.Action{Do: play.DoAura, Aura: book.AuraFaint})
		p.Surprised, p.Enters = true, r.Clock+p.offensiveUA()
		r.cancel(p)
	}
}
