package d20force

import (
	"slices"
	"strings"

	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/words"
)

// Attack strikes the target with a weapon or with the Force.
type Attack struct {
	Weapon string `json:"weapon"`
	Bonus  int    `json:"bonus" jsonschema:"minimum=-99,maximum=99"`
	// Defence and Armour stand for a target who has no sheet here. Against the Force, Defence is the Force defence.
	Defence int `json:"defence" jsonschema:"minimum=-99,maximum=99"`
	Armour  int `json:"armour" jsonschema:"minimum=0,maximum=99"`
}

// aim gives what a weapon's attack tests.
func (c *Character) aim(w *Weapon) (Rated, game.Refusal) {
	r, found := c.Find(w.With)
	if !found {
		return r, game.Refuse(NoSuchScore, "Attaques", game.T("{0} : choisissez la compétence ou la caractéristique de l'attaque.", "{0}: choose the skill or the characteristic of the attack.", game.Called(w.Name)))
	}
	return r, nil
}

// damage is a weapon's dice with the Force modifier, or nil for an attack of the Force that does none.
func (c *Character) damage(w *Weapon) (*dice.Expression, game.Refusal) {
	if w.Kind == Power && strings.TrimSpace(w.Damage) == "" {
		return nil, nil
	}
	e, refusal := game.ReadDice(game.Called(w.Name), w.Damage)
	if w.Kind.muscular() {
		e.Bonus += c.Force
	}
	return &e, refusal
}

// Apply implements game.Action.
func (a *Attack) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	at := slices.IndexFunc(c.Weapons, func(w Weapon) bool { return words.Same(w.Name, a.Weapon) })
	if at < 0 {
		return game.Refuse(NoSuchWeapon, "", game.T("La fiche n'a pas d'attaque « {0} ».", "The sheet has no attack “{0}”.", game.Plain(a.Weapon)))
	}
	w := &c.Weapons[at]
	with, unaimed := c.aim(w)
	harm, unreadable := c.damage(w)
	if refusal := game.First(able(s.Actor), unaimed, unreadable); refusal != nil {
		return refusal
	}
	defence, armour, foe := a.Defence, a.Armour, game.T("la cible", "the target")
	if target := s.Target(); target != nil {
		if defence, armour, foe = of(target).Defence, of(target).Armour, target.Called(); w.Kind == Power {
			defence = of(target).ForceDefence
		}
	}
	hit, critical := strike(s, w, withBonus(with, a.Bonus), foe, defence)
	if !hit || harm == nil {
		return nil
	}
	dealt := max(harm.Max()-armour, 0)
	if critical {
		s.Tell(game.Acted, dealt, game.T("Dégâts maximum : {0} − armure {1} = {2}.", "Maximum damage: {0} − armour {1} = {2}.", game.N(harm.Max()), game.N(armour), game.N(dealt)))
	} else {
		t := s.Expression(game.Ask{Name: game.T("Dégâts", "Damage"), About: game.T("{0} − armure {1}", "{0} − armour {1}", game.Plain(harm.String()), game.N(armour))}, *harm)
		dealt = max(t.Sum-armour, 0)
		t.Tell(dealt, "", game.T("Dégâts : {0} − armure {1} = {2}.", "Damage: {0} − armour {1} = {2}.", game.N(t.Sum), game.N(armour), game.N(dealt)))
	}
	if target := s.Target(); target != nil {
		lose(s, target, dealt)
	}
	return nil
}

// strike throws the attack and, against the Force, the defence's own d20.
func strike(s *game.Scene, w *Weapon, terms explain.Breakdown, foe game.Text, defence int) (hit, critical bool) {
	against, about := dice.Sure(defence), game.T("Défense {0}", "Defence {0}", game.N(defence))
	if w.Kind == Power {
		against, about = dice.Die(d20).Shift(defence), game.T("d20 {0} en Défense de la Force", "d20 {0} of Force defence", game.Signed(defence))
	}
	const twenty = 1.0 / d20
	plain := (1 - twenty) * dice.Die(d20-1).Shift(terms.Total()).Minus(against).AtLeast(0)
	t := s.Throw(game.Ask{Name: game.Called(w.Name), Count: 1, Faces: d20, Terms: terms, About: about, Odds: []game.Chance{
		{Outcome: game.CriticalSuccess, Name: game.T("Critique", "Critical"), P: twenty},
		{Outcome: game.Success, Name: game.T("Touché", "Hit"), P: plain},
		{Outcome: game.Failure, Name: game.T("Manqué", "Miss"), P: max(1-twenty-plain, 0)},
	}})
	total, critical := t.Sum+terms.Total(), t.Sum == d20
	if w.Kind == Power && !critical {
		defence += ward(s, foe, defence, total).Sum
	}
	outcome, how := game.Failure, game.T("contre {0}, manqué", "against {0}, a miss", game.N(defence))
	if critical {
		outcome, how = game.CriticalSuccess, game.T("attaque critique", "a critical attack")
	} else if total >= defence {
		outcome, how = game.Success, game.T("contre {0}, touché", "against {0}, a hit", game.N(defence))
	}
	t.Tell(total, outcome, game.T("{0} attaque {1} ({2}) : {3} (dé {4}), {5}.", "{0} attacks {1} ({2}): {3} (die {4}), {5}.", s.Actor.Called(), foe, game.Called(w.Name), game.N(total), t.Faces(), how))
	return outcome != game.Failure, critical
}

// ward throws the d20 of a Force defence, which has to beat the attack's total.
func ward(s *game.Scene, who game.Text, defence, attack int) game.Thrown {
	return s.Throw(game.Ask{Name: game.T("Défense de la Force : {0}", "Force defence: {0}", who), Count: 1, Faces: d20, Terms: game.Terms(game.T("Défense de la Force", "Force defence"), defence),
		About: game.T("il faut dépasser {0}", "it has to beat {0}", game.N(attack)), Odds: game.Either(dice.Die(d20).Shift(defence).AtLeast(attack + 1))})
}

// Resist answers, from one's own sheet, an attack of the Force that was thrown outside the app.
type Resist struct {
	// Attack is its total.
	Attack int `json:"attack" jsonschema:"minimum=-99,maximum=199"`
}

// Apply implements game.Action.
func (a *Resist) Apply(s *game.Scene) game.Refusal {
	if refusal := alive(s.Actor); refusal != nil {
		return refusal
	}
	who, defence := s.Actor.Called(), of(s.Actor).ForceDefence
	t := ward(s, who, defence, a.Attack)
	total, outcome, how := t.Sum+defence, game.Failure, game.T("l'attaque porte", "the attack hits")
	if total > a.Attack {
		outcome, how = game.Success, game.T("l'attaque échoue", "the attack fails")
	}
	t.Tell(total, outcome, game.T("{0}, Défense de la Force : {1} (dé {2}) contre {3}, {4}.", "{0}, Force defence: {1} (die {2}) against {3}, {4}.", who, game.N(total), t.Faces(), game.N(a.Attack), how))
	return nil
}
