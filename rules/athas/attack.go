package athas

import (
	"cmp"
	"slices"

	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/game"
)

const (
	sectionManoeuvres = "Manoeuvres"
	sectionReactions  = "Les actions hors tour de jeu"
)

// Occasion is an attack made out of one's turn.
type Occasion string

// The occasions.
const (
	Riposte     Occasion = "riposte"
	Opportunity Occasion = "opportunite"
	Brace       Occasion = "reception"
)

// Choices implements game.Closed.
func (Occasion) Choices() []game.Choice {
	return []game.Choice{choice(Riposte, "Riposte", "Riposte"), choice(Opportunity, "Attaque d'opportunité", "Opportunity attack"), choice(Brace, "Réception de charge (2 PA)", "Receive a charge (2 PA)")}
}

// Costs lists the ways to pay for an attack with a weapon.
func (o Occasion) Costs(w *Weapon) []Cost {
	if o == Riposte {
		return []Cost{{PA: 1}, {Stamina: 2}, {Audacity: 1}}[:2+one(w.Is(Light))]
	}
	return []Cost{{PA: 1 + one(o == Brace)}}
}

// Manoeuvre is something added to an attack.
type Manoeuvre string

// The manoeuvres.
const (
	Lunge        Manoeuvre = "etendue"
	KnockOut     Manoeuvre = "assommer"
	KnockOutWild Manoeuvre = "assommer-desavantage"
	Charge       Manoeuvre = "charger"
	ChargeOnPA   Manoeuvre = "charger-pa"
	Seize        Manoeuvre = "empoigner"
	Hamstring    Manoeuvre = "ischio-jambiers"
	Hinder       Manoeuvre = "entraver"
	Trip         Manoeuvre = "desequilibrer"
)

// Choices implements game.Closed.
func (Manoeuvre) Choices() []game.Choice {
	return []game.Choice{choice(Lunge, "Attaque étendue (+1 case)", "Lunge (+1 square)"), choice(Charge, "Charger (+10)", "Charge (+10)"), choice(ChargeOnPA, "Charger (+10)", "Charge (+10)"), choice(Hamstring, "Ischio-jambiers (ralentit)", "Hamstring (slows)"),
		choice(Hinder, "Entraver", "Hinder"), choice(Trip, "Déséquilibrer (à terre)", "Trip (prone)"), choice(Seize, "Empoigner", "Seize"), choice(KnockOut, "Assommer", "Knock out"), choice(KnockOutWild, "Assommer en désavantage", "Knock out at a disadvantage")}
}

// Cost is what it adds to the attack's. A charge includes its run.
func (m Manoeuvre) Cost(c *Character) Cost {
	switch m {
	case Charge:
		return Cost{PA: 1, Stamina: one(!c.WarMount || !c.Has(Mounted))}
	case ChargeOnPA:
		return Cost{PA: 2}
	case Hinder, Trip:
		return Cost{Stamina: 2}
	}
	return Cost{Stamina: one(m != KnockOutWild)}
}

// Fits reports whether the manoeuvre can go with an attack.
func (m Manoeuvre) Fits(w *Weapon, r *Rated) bool {
	return m == Hamstring || m == Hinder || m == Trip || r.Scope.is(melee) && (m != Seize || w.Kind == Unarmed)
}

// Attack strikes with a weapon.
type Attack struct {
	Weapon string   `json:"weapon"`
	As     Occasion `json:"as,omitzero"`
	Pay    Pool     `json:"pay,omitzero"`
	// Distance is in metres. Any throws a weapon that can be.
	Distance   int         `json:"distance" jsonschema:"minimum=0,maximum=2000"`
	Manoeuvres []Manoeuvre `json:"manoeuvres,omitempty"`
	// Aim is Stamina at +2 to hit, Power Stamina at +5 damage, and Press PA at an advantage each, on an opportunity.
	Aim   int `json:"aim" jsonschema:"minimum=0,maximum=20"`
	Power int `json:"power" jsonschema:"minimum=0,maximum=20"`
	Press int `json:"press" jsonschema:"minimum=0,maximum=3"`
	// Helpers is the other extras who help this one.
	Helpers int `json:"helpers" jsonschema:"minimum=0,maximum=3"`
	Effort
	Foe
}

func (a *Attack) with(some ...Manoeuvre) bool {
	return slices.ContainsFunc(a.Manoeuvres, func(m Manoeuvre) bool { return slices.Contains(some, m) })
}

// farness is the disadvantages of a shot: one up to twice the range, two beyond, and one more for each whole range past the third.
func farness(distance, reach int) int {
	if distance <= 2*reach {
		return one(distance > reach)
	}
	return max(distance/reach-1, 2)
}

// swing counts an attack among those of the round, and gives it their penalty.
func (c *Character) swing(w *Weapon, r *roll) *Swing {
	all, off := &c.Play.Turn.Swings, r.given(OffHand)
	next := Swing{Weapon: w.Name, OffHand: off,
		Apart: off && (c.knows(DoubleBlow) && w.Is(Light) || c.knows(WinningPair) && !w.Is(TwoHanded)),
		Free:  w.Is(Agile) && !slices.ContainsFunc(*all, func(sw Swing) bool { return sw.Weapon == w.Name })}
	r.edge(game.T("Attaques multiples", "Multiple attacks"), -c.Repeat*tally(*all, func(sw Swing) bool { return sw.Apart == next.Apart && !sw.Free }))
	r.edge(game.NameOf(Heavy), -one(w.Is(Heavy) && c.Value(Force).Total() < cmp.Or(w.Needs, 15)))
	if !c.Play.Fighting {
		return &next
	}
	*all = append(*all, next)
	return &(*all)[len(*all)-1]
}

func (c *Character) withinLimit(stamina int) game.Refusal {
	return forbid(stamina > c.StaminaLimit(), OverLimit, "Stamina", game.T("La limite est de {0} Stamina pour un seul effet.", "The limit is {0} Stamina for one effect.", game.N(c.StaminaLimit())))
}

// prepare gives the attack its roll, and pays for it.
func (a *Attack) prepare(s *game.Scene, w *Weapon) (*roll, game.Refusal) {
	c := of(s.Actor)
	cost, refusal := either(a.As.Costs(w), a.Pay, sectionReactions)
	r := a.roll(s, c.Aim(w, a.Distance), cost)
	for _, m := range game.All[Manoeuvre]() {
		if a.with(m) {
			cost.add(m.Cost(c))
			refusal = game.First(refusal, forbid(!m.Fits(w, &r.Rated), NotAllowed, sectionManoeuvres, game.T("{0} : pas avec cette attaque.", "{0}: not with this attack.", game.NameOf(m))))
		}
	}
	gap, press := larger(s, a.Size), a.Press*one(a.As == Opportunity)
	cost.add(Cost{Stamina: a.Aim + a.Power + max(gap, -gap)*one(a.with(Seize)), PA: press})
	r.Terms = r.Terms.Plus(game.NameOf(Stamina), 2*a.Aim)
	r.edge(game.NameOf(PA), press)
	r.edge(game.NameOf(KnockOut), -one(a.with(KnockOutWild)))
	r.edge(game.T("Portée", "Range"), -farness(a.Distance, c.rangeOf(w))*one(r.Scope.is(ranged)))
	r.helps = append(r.helps, slices.Repeat([]int{attackHelp}, a.Helpers*one(c.Role == Extra))...)
	if t := s.Target(); t != nil && a.As == Opportunity {
		r.edge(game.NameOf(Disengaged), -one(of(t).Has(Disengaged)))
		refusal = game.First(refusal, forbid(of(t).Has(Withdrawn), NotAllowed, "Désengagement", game.T("{0} ne provoque pas d'attaque d'opportunité.", "{0} provokes no opportunity attack.", t.Called())))
	}
	return r, pay(s, cost, free(s.Actor), reacts(s, a.As != ""), refusal, exposedTo(r), c.withinLimit(a.Aim), c.withinLimit(a.Power*one(a.Power > 1)),
		forbid(a.As != "" && !r.Scope.is(melee), NotAllowed, sectionReactions, game.T("Cette réaction se fait au corps à corps.", "This reaction is made in melee.")),
		forbid(c.dropped(w), NotNow, "Désarmer", game.T("{0} doit d'abord reprendre une arme.", "{0} has to take up a weapon first.", s.Actor.Called())),
		forbid(c.Unloaded(w), NotNow, "Propriétés des armes", game.T("{0} : il faut recharger.", "{0}: it has to be reloaded.", r.Name)))
}

// Apply implements game.Action.
func (a *Attack) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	w, refusal := find(c.Weapons, a.Weapon)
	if refusal != nil {
		return refusal
	}
	r, refusal := a.prepare(s, w)
	if refusal != nil {
		return refusal
	}
	g, feint := a.face(s, r)
	swing := c.swing(w, r)
	r.edge(game.NameOf(Mounted), one(c.Has(Mounted) && r.Scope.is(melee) && !r.given(RiderFoe)))
	bump(&c.Play.Turn.Moves, one(c.Play.Fighting && a.with(Charge, ChargeOnPA)))
	if c.Loading(w) > 0 {
		c.Play.Unloaded = append(c.Play.Unloaded, w.Name)
	}
	c.drop(func(st Status) bool {
		return st.Kind == Hindered && st.Until != "" || st.Kind == Hidden && !w.Is(Silent)
	})
	v := trial{roll: r, guard: g}.run(s)
	if c.Play.Hit = nil; !v.won() {
		return nil
	}
	hits := func(off bool) int {
		return tally(c.Play.Turn.Swings, func(sw Swing) bool { return sw.Hit && sw.OffHand == off })
	}
	rends := c.knows(Rend) && hits(swing.OffHand) == 0 && hits(!swing.OffHand) > 0
	swing.Hit = true
	terms := explain.Breakdown{}.Plus(game.T("Caractéristique", "Characteristic"), c.muscle(w)*one(a.As != Riposte)).Plus(game.T("Arme", "Weapon"), w.Damage).
		Plus(game.Plain("Impact"), w.Impact*v.extraDice()).Plus(game.T("Puissance", "Power"), 5*a.Power).Plus(game.T("Charge", "Charge"), 10*one(a.with(Charge, ChargeOnPA))).
		Plus(game.T("Feinte", "Feint"), feint).Plus(game.NameOf(Rend), 15*one(rends)).Plus(game.Plain("Protection"), -g.protection*one(v.grade == absorbed))
	a.land(s, w, r, v, terms)
	if c.knows(Flurry) && hits(false)+hits(true) == 3 {
		regain(s, s.Actor, PA, 1)
	}
	return nil
}

// land throws the damage, and deals it with what the manoeuvres do.
func (a *Attack) land(s *game.Scene, w *Weapon, r *roll, v verdict, terms explain.Breakdown) {
	c, target, die := of(s.Actor), s.Target(), of(s.Actor).die(w).shift(one(r.given(BothHands)))
	count, most := w.Count+v.extraDice(), min(c.capOf(w), die.Faces())
	if c.Has(Mounted) && !r.given(Halted) {
		count += 1 + 3*one(a.with(Charge, ChargeOnPA) && !r.given(RiderFoe))
	}
	t := s.Throw(game.Ask{Name: game.T("Dégâts", "Damage"), Count: count, Faces: die.Faces(), Terms: terms,
		About: game.Join(" ", game.Plain(dice.Group{Count: count, Faces: die.Faces()}.String()), when(most < die.Faces(), game.T("capé à {0}", "capped at {0}", game.N(most))))})
	lethal, capped := 0, 0
	for _, face := range t.Dice {
		lethal, capped = lethal+max(most-face, 0)*one(face <= w.Lethality), capped+min(most-face, 0)
	}
	terms = terms.Plus(game.T("Létalité", "Lethality"), lethal).Plus(game.T("Cap des dégâts", "Damage cap"), capped)
	damage, spare := max(t.Sum+terms.Total(), 0), max(-t.Sum-terms.Total(), 0)
	if a.with(Seize) {
		damage, terms = damage/2, terms.Plus(game.NameOf(Seize), -half(damage))
	}
	if tellDamage(t, terms, damage); a.with(KnockOut, KnockOutWild) {
		stun(s, target, damage, one(!r.given(Unaware)), KnockedOut)
	} else {
		c.Play.Hit = landed(target, v.grade, damage, spare)
		suffer(s, target, strike{v.grade, damage, v.natural, w.Is(AntiRider), w.Harm, die})
	}
	for _, left := range []struct {
		by    Manoeuvre
		kind  Condition
		until Term
	}{{Seize, Grappled, ""}, {Hamstring, Slowed, nextTurn}, {Hinder, Hindered, nextTurnEnd}, {Trip, Prone, ""}} {
		if a.with(left.by) {
			mark(s, target, left.kind, 0, left.until)
		}
	}
}

func tellDamage(t game.Thrown, terms explain.Breakdown, damage int) {
	how := when(len(t.Dice) > 0, game.T("dés {0}", "dice {0}", t.Faces()))
	for _, term := range terms {
		how = game.Join(" · ", how, game.Join(" ", term.Label, game.Signed(term.Value)))
	}
	t.Tell(damage, "", game.T("Dégâts : {0}.", "Damage: {0}.", game.Join(" ", game.N(damage), when(how.FR != "", game.T("({0})", "({0})", how)))))
}

// Reload makes a weapon ready to shoot again.
type Reload struct {
	Weapon string `json:"weapon"`
}

// Apply implements game.Action.
func (a *Reload) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	w, refusal := find(c.Weapons, a.Weapon)
	if refusal != nil {
		return refusal
	}
	refusal = pay(s, Cost{PA: c.Loading(w)}, free(s.Actor), forbid(!c.Unloaded(w), NotNow, "Propriétés des armes", game.T("Il n'y a rien à recharger.", "There is nothing to reload.")))
	c.Play.Unloaded = slices.DeleteFunc(c.Play.Unloaded, func(name string) bool { return name == w.Name })
	s.Tell(game.Acted, 0, game.T("{0} recharge : {1}.", "{0} reloads: {1}.", s.Actor.Called(), game.Called(w.Name)))
	return refusal
}
