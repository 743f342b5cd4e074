package exaltes

import (
	"math"
	"slices"

	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/words"
)

const (
	d10 = 10
	// hindrance is what being on the ground, stunned or shaken by a tackle each takes from a pool.
	hindrance = -2
)

// Pool is a number of dice, with its terms.
type Pool = explain.Breakdown

// Size is how many dice a pool throws.
func Size(p Pool) int { return min(max(p.Total(), 0), game.MaxDice) }

// Dice writes a pool's size.
func Dice(p Pool) game.Text { return game.T("{0}d", "{0}d", game.N(Size(p))) }

// plusIf adds a term that depends on a circumstance.
func plusIf(p Pool, holds bool, label game.Text, value int) Pool {
	if holds {
		return p.Plus(label, value)
	}
	return p
}

func withBonus(p Pool, bonus int) Pool {
	return p.Plus(game.T("Bonus ou malus", "Bonus or penalty"), bonus)
}

// Rated is an attribute or an ability. ID is what a weapon or an action calls it.
type Rated struct {
	ID    string
	Name  game.Text
	Value int
}

func rate(fr, en string, value int) Rated { return Rated{fr, game.Text{FR: fr, EN: en}, value} }

func (c *Character) force() Rated     { return rate("Force", "Strength", c.Force) }
func (c *Character) dexterite() Rated { return rate("Dextérité", "Dexterity", c.Dexterite) }
func (c *Character) vigueur() Rated   { return rate("Vigueur", "Stamina", c.Vigueur) }
func (c *Character) astuce() Rated    { return rate("Astuce", "Wits", c.Astuce) }
func (c *Character) esquive() Rated   { return rate("Esquive", "Dodge", c.Esquive) }
func (c *Character) bagarre() Rated   { return rate("Bagarre", "Brawl", c.Bagarre) }
func (c *Character) artsMartiaux() Rated {
	return rate("Arts martiaux", "Martial Arts", c.ArtsMartiaux)
}
func (c *Character) athletisme() Rated { return rate("Athlétisme", "Athletics", c.Athletisme) }
func (c *Character) resistance() Rated { return rate("Résistance", "Resistance", c.Resistance) }
func (c *Character) equitation() Rated { return rate("Équitation", "Ride", c.Equitation) }

func rated(entered []Score, own ...Rated) []Rated {
	for _, s := range entered {
		own = append(own, Rated{s.Name, game.Called(s.Name), s.Value})
	}
	return own
}

// AllAttributes lists the attributes.
func (c *Character) AllAttributes() []Rated {
	return rated(c.Attributes, c.force(), c.dexterite(), c.vigueur(), c.astuce())
}

// AllAbilities lists the abilities.
func (c *Character) AllAbilities() []Rated {
	return rated(c.Abilities, c.esquive(), c.bagarre(), c.artsMartiaux(), c.athletisme(), c.resistance(), c.equitation())
}

// find looks a score up, however its name is typed. One that is missing counts for 0.
func find(among []Rated, name string) (Rated, game.Refusal) {
	for _, r := range among {
		if words.Same(r.ID, name) {
			return r, nil
		}
	}
	return Rated{Name: game.Called(name)}, game.Refuse(NoSuchScore, "", game.T("La fiche n'a pas de score « {0} ».", "The sheet has no score “{0}”.", game.Plain(name)))
}

func pool(scores ...Rated) (p Pool) {
	for _, r := range scores {
		p = append(p, explain.Term{Label: r.Name, Value: r.Value})
	}
	return p
}

func better(a, b Rated) Rated {
	if b.Value > a.Value {
		return b
	}
	return a
}

func (c *Character) ability(w *Weapon) Rated {
	r, _ := find(c.AllAbilities(), w.Ability)
	return r
}

// hindered takes wounds and conditions from a pool.
func (c *Character) hindered(p Pool) Pool {
	p = p.Plus(game.T("Blessures", "Wounds"), c.woundPenalty())
	p = plusIf(p, c.Play.Prone, game.T("À terre", "On the ground"), hindrance)
	p = plusIf(p, c.Play.Stunned > 0, game.T("Étourdissement", "Stun"), hindrance)
	return plusIf(p, c.Play.Turn.Shaken, game.T("Plaquage", "Tackle"), hindrance)
}

// fighting starts the pool of a combat ability, which Équitation limits in the saddle.
func (c *Character) fighting(attribute, ability Rated) Pool {
	return plusIf(pool(attribute, ability), c.Play.Mounted, game.T("Limite d'Équitation", "Ride limit"), min(c.Equitation-ability.Value, 0))
}

func (c *Character) wielding(w *Weapon) Pool {
	return plusIf(c.fighting(c.dexterite(), c.ability(w)), w.OffHand, game.T("Main non directrice", "Off hand"), -1)
}

// AttackPool is a weapon's, or with nil that of wrestling, as the character is now.
func (c *Character) AttackPool(w *Weapon) Pool {
	if w == nil {
		return c.hindered(c.fighting(better(c.dexterite(), c.force()), better(c.bagarre(), c.artsMartiaux())))
	}
	return c.hindered(c.wielding(w).Plus(game.T("Spécialité", "Specialty"), w.Specialty).Plus(game.T("Précision", "Accuracy"), w.Accuracy))
}

func (c *Character) parryPool(w *Weapon) Pool {
	return c.hindered(c.wielding(w).Plus(game.T("Parade de l'arme", "Weapon's parry"), w.Parry))
}

func (c *Character) dodgePool() Pool {
	p := plusIf(pool(c.dexterite(), c.esquive()), c.Exalted, game.T("Quintessence", "Essence"), c.Quintessence)
	return c.hindered(plusIf(p, !c.Play.Unarmoured, game.T("Armure", "Armour"), -c.Armour.Penalty))
}

// endurance is thrown against knockdown and stun, and nothing hinders it.
func (c *Character) endurance() Pool { return pool(c.vigueur(), c.resistance()) }

// worth is the successes of one die, other than of damage.
func worth(die int) int { return wounds(die) + die/d10 }

// wounds is the successes of one die of damage.
func wounds(die int) int { return die / 7 }

func tally(thrown []int, each func(int) int) (total int) {
	for _, die := range thrown {
		total += each(die)
	}
	return total
}

// spread is the odds of a pool's successes.
func spread(p Pool) dice.Odds { return dice.Die(d10).Map(worth).Times(Size(p)) }

// roll is a pool that has been thrown.
type roll struct {
	game.Thrown
	successes int
}

// throw throws a pool that has to reach so many successes: one at least, and perhaps not known yet.
func throw(s *game.Scene, name game.Text, p Pool, about game.Text, needed dice.Odds) roll {
	n := float64(Size(p))
	// A botch has no die above 6, and not all of them from 2 to 6.
	won, botch := min(spread(p).Minus(needed).AtLeast(0), 1), math.Pow(0.6, n)-math.Pow(0.5, n)
	t := s.Throw(game.Ask{Name: game.Join(" · ", name, Dice(p)), Count: Size(p), Faces: d10, Terms: p, About: about, Odds: []game.Chance{
		{Outcome: game.Success, Name: game.T("Réussite", "Success"), P: won},
		{Outcome: game.Failure, Name: game.T("Échec", "Failure"), P: max(1-won-botch, 0)},
		{Outcome: game.CriticalFailure, Name: game.T("Échec critique", "Botch"), P: botch},
	}})
	return roll{t, tally(t.Dice, worth)}
}

// tell puts the roll in the journal: who threw what, the successes, what they were against and how it went.
func (r roll) tell(what, against game.Text, won bool) {
	outcome, how := game.Failure, game.T("échec", "failure")
	if won {
		outcome, how = game.Success, game.T("réussite", "success")
	} else if r.successes == 0 && slices.Contains(r.Dice, 1) {
		outcome, how = game.CriticalFailure, game.T("échec critique", "botch")
	}
	r.Tell(r.successes, outcome, game.T("{0} : {1}, {2}, {3}.", "{0}: {1}, {2}, {3}.", what, scored(r.Thrown, r.successes), against, how))
}

func successes(n int) game.Text {
	if n == 1 {
		return game.T("1 succès", "1 success")
	}
	return game.T("{0} succès", "{0} successes", game.N(n))
}

func scored(t game.Thrown, n int) game.Text {
	if len(t.Dice) == 0 {
		return game.T("aucun dé", "no dice")
	}
	return successes(n).Join(t.Faces())
}

func difficulty(n int) game.Text { return game.T("difficulté {0}", "difficulty {0}", game.N(n)) }

// test throws a pool against a difficulty.
func test(s *game.Scene, who *game.Fighter, name game.Text, p Pool, needed int) bool {
	name = game.Join(", ", who.Called(), name)
	r := throw(s, name, p, difficulty(needed), dice.Sure(needed))
	r.tell(name, difficulty(needed), r.successes >= needed)
	return r.successes >= needed
}
