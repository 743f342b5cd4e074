package athas

import (
	"aube/rules/game"
)

const sectionGrapple = "Saisir, agripper, empoigner, grapple"

// Deed is one of the actions that are a cost, perhaps a test, and an effect.
type Deed string

// The deeds that Act treats apart.
const (
	BreakFree Deed = "se-liberer"
	Disarm    Deed = "desarmer"
	Overrun   Deed = "passer-a-travers"
	Tackle    Deed = "plaquer"
	Hide      Deed = "se-cacher"
	Read      Deed = "perspicacite"
	Conceal   Deed = "dissimulation-active"
	Encourage Deed = "encourager"
	Reason    Deed = "raisonner"
)

// Family sorts the deeds.
type Family int

// An Exchange is open even to one who cannot act.
const (
	Contest Family = iota
	Simple
	Reaction
	Exchange
)

// Stunt says what a deed takes and does.
type Stunt struct {
	ID          Deed
	Family      Family
	Name, About game.Text
	// Costs are the ways to pay, the usual one first.
	Costs []Cost
	// Open is unset while it makes no sense for the character.
	Open bool
	// Skill is what is tested, if anything. Versus are the target's tests, of which they take the best; with none, it is against a number.
	Skill  Skill
	Versus []string
	// Sized is set where sizes matter, and Aimed where there is a target.
	Sized, Aimed bool
	then         effect
}

// Friendly reports whether the target is an ally.
func (st *Stunt) Friendly() bool { return st.ID == Encourage || st.ID == Reason }

// Opposition names the number that stands for a target who has no sheet here.
func (st *Stunt) Opposition() game.Text {
	if st.Versus != nil {
		return game.T("Son bonus", "Their bonus")
	}
	return map[Deed]game.Text{Hide: game.T("Sa vigilance passive", "Their passive vigilance"), Read: game.T("Sa défense mentale", "Their mental defence"), Overrun: game.T("Son évasion", "Their evasion")}[st.ID]
}

// effect is what follows a success.
type effect func(*game.Scene, verdict)

// Choices implements game.Closed.
func (Deed) Choices() (all []game.Choice) {
	for _, st := range New().Stunts() {
		all = append(all, game.Named(st.ID, st.Name))
	}
	return all
}

func onTarget(k Condition, until Term) effect {
	return func(s *game.Scene, _ verdict) { mark(s, s.Target(), k, 0, until) }
}

func onSelf(k Condition, value int, until Term) effect {
	return func(s *game.Scene, _ verdict) { mark(s, s.Actor, k, value, until) }
}

func ending(k Condition) effect { return func(s *game.Scene, _ verdict) { lift(s, s.Actor, k) } }

func gaining(p Pool) effect { return func(s *game.Scene, _ verdict) { regain(s, s.Actor, p, 1) } }

// opening leaves the target open to an attack. Against one who has no sheet here, the actor's sheet remembers it.
func opening(k Condition, damage int, until Term) effect {
	return func(s *game.Scene, _ verdict) {
		if s.Target() == nil {
			mark(s, s.Actor, Opening, damage, until)
		} else {
			mark(s, s.Target(), k, damage, until)
		}
	}
}

// saying tells one thing, or another on a "succès (5)".
func saying(plain, better game.Text) effect {
	return func(s *game.Scene, v verdict) {
		s.Tell(game.Acted, 0, game.Join(" ", plain, when(v.grade >= fiveOver, better)))
	}
}

// shove pushes the target back, by one square less if it also throws them down.
func shove(down bool) effect {
	return func(s *game.Scene, v verdict) {
		squares := 1 + one(v.grade >= fiveOver) + of(s.Actor).wielded(func(w *Weapon) int { return w.Push }) - one(down)
		if s.Tell(game.Acted, squares, game.T("Cases de recul : {0}.", "Squares pushed: {0}.", game.N(squares))); down {
			mark(s, s.Target(), Prone, 0, "")
		}
	}
}

func tackle(s *game.Scene, v verdict) {
	squares := 2 + one(v.grade >= fiveOver)
	s.Tell(game.Acted, squares, game.T("Les deux roulent sur {0} cases.", "Both go {0} squares.", game.N(squares)))
	mark(s, s.Target(), Grappled, 0, "")
	mark(s, s.Target(), Prone, 0, "")
	mark(s, s.Actor, Prone, 0, "")
}

func trample(s *game.Scene, _ verdict) {
	mark(s, s.Target(), Prone, 0, "")
	hurt(s, s.Target(), amount(s, game.T("Chute", "Fall"), 1, 6, 0))
}

func reason(s *game.Scene, _ verdict) {
	if who := s.Target(); who != nil && of(who).Has(Mad) {
		of(who).status(Mad).Tested = false
		endure(s, who, Mad)
	}
}

// acclaim is a cost in PoP, which is doubled without Appel de la foule.
func (c *Character) acclaim(points int) Cost { return Cost{PoP: points << one(!c.knows(CrowdsCall))} }

// Stunts lists the deeds, as they stand for this character.
func (c *Character) Stunts() []Stunt {
	pa, gratis, fighting, mounted := []Cost{{PA: 1}}, []Cost{{}}, c.Play.Fighting, c.Has(Mounted)
	contest := func(id Deed, name, about game.Text, costs []Cost, open bool, skill Skill, then effect, versus ...Skill) Stunt {
		st := Stunt{ID: id, Name: name, About: about, Costs: costs, Open: open, Skill: skill, Aimed: true, Sized: skill == Athletics && id != BreakFree || id == Disarm, then: then}
		for _, k := range versus {
			st.Versus = append(st.Versus, string(k))
		}
		return st
	}
	plain := func(family Family, id Deed, name, about game.Text, open bool, then effect, costs ...Cost) Stunt {
		return Stunt{ID: id, Family: family, Name: name, About: about, Costs: costs, Open: open, then: then}
	}
	stance := func(family Family, k Condition, about game.Text, value int, until Term, costs ...Cost) Stunt {
		return plain(family, Deed(k), game.NameOf(k), about, !c.Has(k), onSelf(k, value, until), costs...)
	}
	aimed := func(st Stunt) Stunt {
		st.Aimed = true
		return st
	}
	var none game.Text
	unseen, dying := saying(game.T("L'incantation passe inaperçue.", "The casting goes unnoticed."), none), stance(Exchange, Undying, game.T("Réussit le prochain JdS contre la mort", "Makes the next death save"), 0, "", Cost{Heroism: 1})
	dying.Open = dying.Open && c.Dying()
	return []Stunt{
		contest(BreakFree, game.T("Se libérer", "Break free"), none, [][]Cost{{{PA: max(c.Left(PA), 1)}}, {{Stamina: 1}, {Audacity: 1}}}[one(c.Play.Turn.Struggled)], c.Has(Grappled), Athletics, ending(Grappled), Athletics),
		contest("feinte", game.T("Feinte", "Feint"), game.T("Avantage et +5 dégâts à la prochaine attaque", "Advantage and +5 damage on the next attack"), pa, true, Trickery, opening(Feinted, 5, nextTurn), Psychology),
		contest("saisir", game.T("Saisir", "Grapple"), none, pa, true, Athletics, onTarget(Grappled, ""), Athletics),
		contest("pousser", game.T("Pousser", "Shove"), none, pa, true, Athletics, shove(false), Athletics),
		contest("renverser", game.T("Pousser à terre", "Shove down"), none, pa, true, Athletics, shove(true), Athletics),
		contest(Tackle, game.T("Plaquer", "Tackle"), game.T("Après 3 m d'élan", "After a run of 3 m"), pa, true, Athletics, tackle, Athletics),
		contest(Disarm, game.T("Désarmer", "Disarm"), none, []Cost{{PA: 2}}, true, attacks, onTarget(Disarmed, ""), Athletics, Acrobatics, Trickery),
		contest("intimider", game.T("Intimider", "Intimidate"), none, pa, true, Speech, onTarget(Intimidated, nextTurnEnd), "jds-charisme"),
		contest(Hide, game.T("Se cacher", "Hide"), none, pa, true, Trickery, onSelf(Hidden, 0, "")),
		contest(Overrun, game.T("Passer à travers", "Push through"), none, pa, true, attacks, saying(game.T("Le passage est ouvert.", "The way is open."), game.T("Il ne compte pas comme un terrain difficile.", "It is not difficult ground."))),
		contest(Read, game.T("Perspicacité du combat", "Combat insight"), none, pa, true, Psychology, saying(game.T("Son humeur et son intention se devinent.", "Their mood and intent are plain."), game.T("Sa prochaine capacité aussi.", "So is their next ability."))),
		contest("surprendre", game.T("Surprendre", "Surprise"), game.T("Avantage à l'initiative", "Advantage on initiative"), gratis, !fighting, Stealth,
			func(s *game.Scene, v verdict) { mark(s, s.Actor, Ambushing, 2*one(v.grade >= fiveOver), "") }, Vigilance),
		contest("culbuter", game.T("Culbuter", "Ride down"), game.T("Après une attaque réussie", "After a hit"), gratis, mounted, Riding, trample, Acrobatics),
		contest("dissimulation", game.T("Dissimuler une incantation", "Conceal a casting"), none, gratis, len(c.Spells) > 0, Somatics, unseen, Vigilance, Magic),
		contest(Conceal, game.T("La dissimuler avec soin", "Conceal it with care"), game.T("Avec un avantage", "With an advantage"), pa, len(c.Spells) > 0, Somatics, unseen, Vigilance, Magic),

		plain(Simple, "se-relever", game.T("Se relever", "Stand up"), none, c.Has(Prone), ending(Prone), Cost{PA: 1}, Cost{Stamina: 1}),
		plain(Simple, "ramasser", game.T("Reprendre une arme", "Take up a weapon"), none, c.Has(Disarmed), ending(Disarmed), pa...),
		aimed(plain(Simple, "exposer", game.T("Exposer", "Expose"), game.T("Avantage à ma prochaine attaque au contact", "Advantage on my next melee attack"), true, opening(Exposed, 0, roundEnd), Cost{Stamina: 3})),
		stance(Simple, Disengaged, game.T("Désavantage aux attaques d'opportunité", "Opportunity attacks at a disadvantage"), 0, nextTurn, pa...),
		stance(Simple, Withdrawn, game.T("Aucune attaque d'opportunité", "No opportunity attack"), 0, nextTurn, Cost{PA: 2 - one(c.Has(Disengaged))}),
		plain(Simple, "monter", game.T("Monter en selle", "Mount"), none, !mounted, onSelf(Mounted, 0, ""), pa...),
		plain(Simple, "objet", game.T("Manipuler un objet", "Handle an object"), none, true, nil, pa...),
		plain(Simple, "mineure", game.T("Pas d'une case, ou autre action mineure", "One-square step, or other minor action"), none, fighting, nil, Cost{Minor: 1}),
		aimed(plain(Simple, Reason, game.T("Raisonner un allié", "Reason with an ally"), game.T("Lui fait éprouver sa Folie", "They throw their Madness die"), true, reason, pa...)),

		stance(Reaction, Dodging, game.T("Désavantage à la prochaine attaque au contact", "Next melee attack at a disadvantage"), 0, roundEnd, pa...),
		stance(Reaction, FullDodge, game.T("À toutes celles du round", "All those of the round"), 0, roundEnd, Cost{PA: 2}),
		stance(Reaction, Guarded, game.Signed(c.activeDefence().Total()), c.activeDefence().Total(), roundEnd, Cost{PA: 1}, Cost{Stamina: 2}),
		stance(Reaction, Steeled, game.Signed(c.activeMind().Total()), c.activeMind().Total(), roundEnd, Cost{PA: 1}, Cost{Audacity: 1}),
		{ID: Deed(Swerving), Family: Reaction, Name: game.NameOf(Swerving), Costs: pa, Open: mounted, Skill: Riding, then: func(s *game.Scene, v verdict) {
			mark(s, s.Actor, Swerving, max(c.MountDefence-c.Evasion, 0)+2*one(v.grade >= fiveOver), roundEnd)
		}},
		aimed(plain(Reaction, Encourage, game.T("Encourager un allié", "Encourage an ally"), game.T("Avantage à son prochain JdS", "Advantage on their next save"), true, onTarget(Resolute, ""), Cost{PA: 1, Audacity: 1})),
		plain(Reaction, "legendaire", game.NameOf(Legendary), none, c.Legendary > 0, nil, Cost{Legendary: 1}),

		dying,
		stance(Exchange, Resolute, game.T("Avantage à mon prochain JdS, même contre la mort", "Advantage on my next save, even against death"), 0, "", Cost{Audacity: 1}),
		plain(Exchange, "second-souffle", game.T("Ôter un niveau d'épuisement", "Shed a level of exhaustion"), none, c.Play.Health.Exhaustion > c.Play.Parched, func(s *game.Scene, _ verdict) { tire(s, s.Actor, -1) }, Cost{Audacity: 2}),
		plain(Exchange, "souffler", game.T("Regagner 1 Stamina", "Regain 1 Stamina"), none, fighting && c.Play.Spent.Stamina > 0, gaining(Stamina), pa...),
		plain(Exchange, "gagner-pa", game.T("Gagner 1 PA", "Gain 1 PA"), none, fighting, gaining(PA), Cost{Heroism: 1}, c.acclaim(2)),
		plain(Exchange, "gagner-mineure", game.T("Gagner une action mineure", "Gain a minor action"), none, fighting, gaining(Minor), c.acclaim(1)),
	}
}
