package athas

import (
	"cmp"

	"aube/rules/game"
)

// Respite is one of the four rests.
type Respite string

// The rests.
const (
	Quick Respite = "rapide"
	Short Respite = "court"
	Long  Respite = "long"
	Full  Respite = "complet"
)

// Choices implements game.Closed.
func (Respite) Choices() []game.Choice {
	return []game.Choice{choice(Quick, "Repos rapide", "Quick rest"), choice(Short, "Repos court", "Short rest"), choice(Long, "Repos long", "Long rest"), choice(Full, "Repos complet", "Full rest")}
}

// Sleeps reports whether the rest holds a night's sleep.
func (r Respite) Sleeps() bool { return r == Long || r == Full }

// Hours is how long it usually lasts.
func (r Respite) Hours() int { return []int{0, 6, 8, 8}[rank(r)] }

// Rest takes one. Its points go to Stamina and then to Audace, except for those that Audacity asks for first.
type Rest struct {
	Kind     Respite `json:"kind"`
	Audacity int     `json:"audace" jsonschema:"minimum=0,maximum=3"`
	// Hours of idleness or of sleep give PFP back. 0 stands for the usual.
	Hours int `json:"hours" jsonschema:"minimum=0,maximum=24"`
	// Arrived ends a journey, whose lost PV a night's sleep then gives back.
	Arrived bool `json:"arrived"`
}

// Apply implements game.Action.
func (a *Rest) Apply(s *game.Scene) game.Refusal {
	c, who, sleeps := of(s.Actor), s.Actor, a.Kind.Sleeps()
	p := &c.Play
	if refusal := game.First(alive(who), forbid(s.Fight().Round > 0, NotNow, "Les repos", game.T("Terminez d'abord le combat.", "End the fight first.")),
		forbid(c.Dying(), Helpless, sectionDeath, game.T("{0} lutte pour sa vie : il faut des soins.", "{0} is fighting for life, and needs care.", who.Called())),
		forbid(sleeps && p.Today.Slept, NotNow, "Repos long", game.T("Une seule nuit de repos par 24 heures : passez d'abord au jour suivant.", "One night's rest in 24 hours: go on to the next day first.")),
		forbid(sleeps && a.Hours > 0 && a.Hours < 7, NotAllowed, "Repos long", game.T("Il faut dormir 7 heures au moins.", "This takes 7 hours of sleep at least."))); refusal != nil {
		return refusal
	}
	s.Tell(game.Time, 0, game.T("{0} : {1}.", "{0}: {1}.", who.Called(), game.NameOf(a.Kind)))
	refusal, step, hours := fightEnds(s), min(rank(a.Kind), rank(Long)), cmp.Or(a.Hours, a.Kind.Hours())
	if !a.lasts(s, hours) {
		return refusal
	}
	if st := c.status(Comedown); st != nil {
		if st.Value -= []int{10, 6 * 60, game.MaxNumber}[step]; st.Value <= 0 {
			lift(s, who, Comedown)
		}
	}
	if a.Kind != Quick && p.Health.PB > 0 {
		mend(s, who, a.healing(s))
	}
	tire(s, who, -step)
	points, first := []int{1, 3, 10}[step], 0
	if sleeps {
		regain(s, who, Audacity, p.Spent.Audacity)
		regain(s, who, PFP, 4*min(hours, 8))
		bump(&p.Disfavour, -c.CasterLevel())
		p.Today.Slept, p.Worn = true, p.Worn*one(!a.Arrived)
	} else {
		first = regain(s, who, Audacity, min(a.Audacity, points))
		regain(s, who, PFP, hours*step)
	}
	regain(s, who, Audacity, points-first-regain(s, who, Stamina, points-first))
	regain(s, who, Mana, []int{0, 5, 50}[step])
	if p.Health.PV = max(p.Health.PV, 0); p.Health.PV > 0 && p.Health.PB == 0 {
		hearten(s, who, c.valour().Total()-c.PV())
	}
	return refusal
}

// lasts throws the statuses of each hour of the rest, and reports whether they let it run to its end.
func (a *Rest) lasts(s *game.Scene, hours int) bool {
	const day = 24
	c := of(s.Actor)
	for range max(hours*one(a.Kind != Quick), day*one(a.Kind == Full)) {
		if endureAll(s, EachHour); c.Dying() || c.Play.Health.Dead {
			s.Tell(game.Time, 0, game.T("Le repos est interrompu, et ne rend rien.", "The rest is cut short, and gives nothing back."))
			return false
		}
	}
	return true
}

// healing is the PB of a rest. With sleep, a save adds one, and one more for each 2 points over, or each point in bed.
func (a *Rest) healing(s *game.Scene) int {
	if a.Kind == Short {
		return 1
	}
	v, long := check(s, s.Actor, of(s.Actor).save(Force), 10), one(a.Kind == Long)
	return long + one(v.won())*(1+v.margin/(1+long))
}

// Day ends one and starts the next: water, supplies, illness and wands. Supplied has drunk from elsewhere than the stock.
type Day struct {
	Supplied bool `json:"supplied"`
}

// Apply implements game.Action.
func (a *Day) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	p := &c.Play
	if refusal := game.First(apart(s), alive(s.Actor), fightEnds(s)); refusal != nil {
		return refusal
	}
	s.Tell(game.Time, 1, game.T("Un jour passe.", "A day passes."))
	lift(s, s.Actor, Comedown)
	drink(s, a.Supplied || p.Today.Watered)
	p.Today, p.Sick = Today{}, 0
	endureAll(s, EachDay)
	for i := range p.Supplies {
		if supply := &p.Supplies[i]; supply.Every == EachDay && supply.Die != "" {
			supply.consume(s)
		}
	}
	for i := range p.Wands {
		if w := &p.Wands[i]; w.Charges < WandCharges {
			w.Charges = min(w.Charges+amount(s, game.T("{0}, recharge", "{0}, recharge", game.Called(w.Name)), 1, 6, 1), WandCharges)
		}
	}
	return nil
}

// drink takes the day's water, and any that is owed. A thri-kreen can owe three days of it unharmed.
func drink(s *game.Scene, supplied bool) {
	c := of(s.Actor)
	p, need := &c.Play, c.WaterNeed()
	owed, drunk := p.Thirst, need+p.Thirst
	if !supplied {
		drunk = min(drunk, p.Water)
		p.Water -= drunk
	}
	bump(&p.Thirst, need-drunk)
	s.Tell(game.Spent, drunk, game.Join(" ", game.T("Eau : {0} L bus, {1} L en réserve.", "Water: {0} L drunk, {1} L in stock.", game.N(drunk), game.N(p.Water)),
		when(p.Thirst > 0, game.T("Il en manque {0} L.", "{0} L are owed.", game.N(p.Thirst)))))
	if drunk < need && p.Thirst > 3*need*one(c.ThriKreen) {
		bump(&p.Parched, 1)
		tire(s, s.Actor, 1)
	} else if owed == 0 && drunk == need && p.Parched > 0 {
		p.Parched--
		tire(s, s.Actor, -1)
	}
}
