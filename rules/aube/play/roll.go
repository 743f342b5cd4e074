package play

import (
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/sheet"
	"aube/rules/dice"
	"aube/rules/explain"
)

// Prospect is a roll before the die is thrown.
type Prospect struct {
	sheet.Score
	// Chance is this character's chance of success.
	Chance int
	// Bands cut the d100 from 1 to 100 into what each throw means for this character, before luck.
	Bands []Band
	Ease  book.Ease
}

// Band is a run of the d100 with one outcome, and the PP that it earns.
type Band struct {
	From, To int
	Outcome  book.Outcome
	Progress int
}

// Judge finds the band of a throw.
func (p *Prospect) Judge(die int) Band {
	for _, b := range p.Bands {
		if die <= b.To {
			return b
		}
	}
	return p.Bands[len(p.Bands)-1]
}

// CanRoll says why a test cannot be rolled now, or nil.
func (t *Table) CanRoll(test sheet.Test) Refusal {
	if r := first(listed("skill", test.Skill, &t.Book.Skills), ifListed(test.Attribute, &book.Attributes)); r != nil {
		return r
	}
	skill := t.Skill(test.Skill)
	if r := first(t.inForm(skill.Needs, skill.Name), t.unless(skill.Name, func(s *book.Status) bool { return s.Forbids(skill.Skill) })); r != nil {
		return r
	}
	notLearnt := func(name book.Text) Refusal {
		return refuse(NotLearnt, book.SectionInnate, explain.Finding{Subject: name})
	}
	key := t.Book.SpecialityKey(skill.Skill, test.Speciality)
	switch {
	case skill.Best() == 0 && !t.Innate(skill.Taught):
		return notLearnt(skill.Name)
	case key != "" && skill.Speciality(key) == nil:
		return notLearnt(skill.Name.Join(t.Book.SpecialityName(skill.Skill, test.Speciality)))
	case key == "" && skill.Practice != "" && test.Attribute == skill.Practice:
		return refuse(NeedsSpeciality, book.SectionSkills, explain.Finding{Subject: skill.Name, Other: book.Attributes.Name(skill.Practice)})
	case test.Item != "" && t.Score(test).Arm == nil:
		return refuse(NoSuchItem, book.SectionWeapons, explain.Finding{Subject: t.Book.Weapons.Name(test.Item), Other: skill.Name})
	case test.Additional != "" && skill.Knows(test.Additional) == nil:
		return notLearnt(t.additional(skill, test.Additional, "", 0).Name)
	}
	return nil
}

// Foresee works out a roll without making it.
func (t *Table) Foresee(a *Action) (*Prospect, Refusal) {
	if r := first(t.CanRoll(a.Test), required("difficulty", a.Difficulty, 0, MaxLevel)); r != nil {
		return nil, r
	}
	against := a.Difficulty
	switch a.Opposed {
	case "":
	case Attacker, Defender:
		if against = a.OpponentSkill; against == nil || *against < 0 {
			return nil, required("opponentSkill", against, 0, MaxLevel)
		}
	default:
		return nil, unknown(a.Opposed)
	}
	return t.prospect(a, *against), nil
}

func (t *Table) prospect(a *Action, against int) *Prospect {
	p := &Prospect{Score: t.Score(a.Test)}
	p.Ease = book.EaseOf(p.Bare, against)
	lead := p.Total() - *a.Difficulty
	p.Chance = book.Chance(lead)
	odds := book.OddsOf(p.Chance)
	if a.Opposed == Defender {
		odds = book.OddsOf(book.Chance(-lead))
	}
	from := 1
	for _, to := range [...]int{odds.Critical, odds.Chance, odds.Fumble - 1, 100} {
		outcome, _ := t.temper(a, facing(a, odds.Judge(to)))
		if last := len(p.Bands) - 1; last >= 0 && p.Bands[last].Outcome == outcome {
			p.Bands[last].To = to
		} else {
			p.Bands = append(p.Bands, Band{from, to, outcome, earned(outcome, p.Ease, a.Training)})
		}
		from = to + 1
	}
	return p
}

// facing turns the attacker's outcome into this character's.
func facing(a *Action, o book.Outcome) book.Outcome {
	if a.Opposed == Defender {
		return o.Mirror()
	}
	return o
}

// temper takes the critical out of an outcome, in training or by a trait, which it then returns.
func (t *Table) temper(a *Action, o book.Outcome) (book.Outcome, *book.Trait) {
	rank, f := book.Outcomes.Index(o), t.Fortune()
	if a.Training {
		return book.Outcomes.All[min(max(rank, 1), 2)].ID, nil
	}
	rank, trait := f.Temper(rank)
	return book.Outcomes.All[rank].ID, trait
}

func earned(o book.Outcome, ease book.Ease, training bool) int {
	if training {
		return max(book.Progress(o, ease)-1, 0)
	}
	return book.Progress(o, ease)
}

func checkDice(a *Action) Refusal {
	check := func(field string, die *int) Refusal {
		if die == nil {
			return nil
		}
		return within(field, *die, 1, 100)
	}
	return first(check("die", a.Die), check("luckDie", a.LuckDie), check("rerollDie", a.RerollDie))
}

func (t *turn) d100(given *int) int {
	if given != nil {
		return *given
	}
	return dice.Throw(t.dice, 100)
}

func (t *turn) roll(a *Action) Refusal {
	t.takeUp(a.Test)
	p, refusal := t.Foresee(a)
	if r := first(refusal, checkDice(a)); r != nil {
		return r
	}
	t.throw(a, p)
	if t.Book.On(book.ActionDrain) {
		t.tire(p)
	}
	return nil
}

// takeUp learns an additional skill by simply trying it, for those to whom everything is innate.
func (t *turn) takeUp(test sheet.Test) {
	skill := t.Skill(test.Skill)
	if skill == nil || t.Having(t.Form, book.AllInnate) == nil || skill.Knows(test.Additional) != nil {
		return
	}
	if a := skill.FindAdditional(test.Additional); a != nil && !a.Variable {
		if learnt := t.additional(skill, a.ID, "", 0); t.CanLearn(skill, learnt, len(skill.Learnt)) == nil {
			t.acquire(skill, learnt)
		}
	}
}

// throw makes the roll, tests luck and hands out the PP.
func (t *turn) throw(a *Action, p *Prospect) *Throw {
	th := &Throw{Score: p.Total(), Difficulty: *a.Difficulty, Chance: p.Chance, Opposed: a.Opposed, Training: a.Training, Die: t.d100(a.Die)}
	th.Outcome = p.Judge(th.Die).Outcome
	t.tell(Rolled, Event{Subject: p.Name, Detail: book.Attributes.Name(p.Test.Attribute), Throw: th})
	attackerChance := p.Chance
	if a.Opposed == Defender {
		attackerChance = 100 - p.Chance
	}
	if _, trait := t.temper(a, facing(a, book.OddsOf(attackerChance).Judge(th.Die))); trait != nil {
		t.tell(Tempered, Event{Subject: trait.Name})
	}
	t.tryLuck(a, p, th)
	th.Progress = earned(th.Outcome, p.Ease, a.Training)
	t.progress(p.Test, th.Progress)
	return th
}

// tryLuck feeds and tests the counter that the outcome qualifies for.
func (t *turn) tryLuck(a *Action, p *Prospect, th *Throw) {
	f, rank, die := t.Fortune(), book.Outcomes.Index(th.Outcome), 0
	if a.LuckDie != nil {
		die = *a.LuckDie
	}
	s := f.Try(rank, die, t.dice)
	if s.Trait == nil {
		return
	}
	t.State.Luck, t.State.BadLuck = f.Counters[0], f.Counters[1]
	if th.LuckDie, th.Outcome = s.Die, book.Outcomes.All[rank+s.Shift].ID; s.Rerolls {
		th.RerollDie = t.d100(a.RerollDie)
		th.Outcome = p.Judge(th.RerollDie).Outcome
	}
	e := s.Event()
	t.tell(e.Kind, e)
}

// tire makes a roll cost a tiring activity, for as long as the action lasts.
func (t *turn) tire(p *Prospect) {
	skill, ua := t.Skill(p.Test.Skill), 1
	if p.Arm != nil && skill.Move.Strikes() {
		ua = t.AttackUA(p.Arm).Total()
	}
	g := book.Gauges.Get(book.Energie)
	if skill.Needs == book.Body {
		g = book.Gauges.Get(book.Endurance)
	}
	if t.Form.Has(g.Side) {
		t.drain(g, float64(ua*t.EffortCost(g, book.Efforts.Get(book.Tiring))))
	}
}

// LuckCounter is a luck trait with its current chance of firing.
type LuckCounter struct {
	creation.Trait
	Figure  Figure
	Percent int
}

// LuckCounters lists the counters that this character has.
func (t *Table) LuckCounters() []LuckCounter {
	var list []LuckCounter
	for _, kind := range [...]book.EffectKind{book.Luck, book.Fate, book.BadLuck, book.Doom} {
		for trait := range t.Effects(t.Form, kind) {
			counter := LuckCounter{trait, OfLuck, t.State.Luck}
			if kind == book.BadLuck || kind == book.Doom {
				counter = LuckCounter{trait, OfBadLuck, t.State.BadLuck}
			}
			list = append(list, counter)
		}
	}
	return list
}
