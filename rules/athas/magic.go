package athas

import (
	"cmp"
	"slices"

	"aube/rules/game"
	"aube/rules/kept"
	"aube/rules/words"
)

const sectionMagic = "Règles communes à la magie"

// Spell is one that is known, or that is on a Scroll.
type Spell struct {
	Working
	School  School      `json:"school"`
	Mana    int         `json:"mana" jsonschema:"minimum=0,maximum=40"`
	Element Element     `json:"element,omitzero"`
	Foil    Foil        `json:"foil,omitzero"`
	Scroll  bool        `json:"scroll,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// School is a type of magic.
type School string

// The types of magic.
const (
	Arcane School = "arcanique"
	Divine School = "divine"
	Wild   School = "primale"
)

// Choices implements game.Closed.
func (School) Choices() []game.Choice {
	return []game.Choice{choice(Arcane, "Arcanique", "Arcane"), choice(Divine, "Divine", "Divine"), choice(Wild, "Primale", "Primal")}
}

// Class is the one that casts it.
func (k School) Class() Class { return map[School]Class{Arcane: Mage, Divine: Cleric, Wild: Primal}[k] }

// Element is one of the four. A spell that has none is of the Cosmos.
type Element string

// Choices implements game.Closed. Opposites are side by side.
func (Element) Choices() []game.Choice {
	return []game.Choice{choice("feu", "Feu", "Fire"), choice("eau", "Eau", "Water"), choice("terre", "Terre", "Earth"), choice("air", "Air", "Air")}
}

func (e Element) opposes(other Element) bool {
	return e != "" && other != "" && rank(e)^1 == rank(other)
}

// Foil is one of the spells that are made to counter.
type Foil string

// The foils.
const (
	Dispel       Foil = "dissipation"
	Counterspell Foil = "contresort"
	Wish         Foil = "souhait"
)

// Choices implements game.Closed.
func (Foil) Choices() []game.Choice {
	return []game.Choice{choice(Dispel, "Dissipation de la magie", "Dispel magic"), choice(Counterspell, "Contresort", "Counterspell"), choice(Wish, "Souhait", "Wish")}
}

// barred says why a character cannot cast a spell at all.
func (c *Character) barred(sp *Spell) game.Refusal {
	name := game.Called(sp.Name)
	if sp.Scroll {
		return forbid(c.LevelIn(Mage) == 0 && (c.LevelIn(Rogue) == 0 || !c.knows(ReadsScrolls)), Prerequisite, "Les parchemins",
			game.T("{0} : il faut être Mage, ou Roublard avec Lecture de parchemins.", "{0}: this takes a Mage, or a Rogue with Scroll reading.", name))
	}
	return game.First(forbid(c.LevelIn(sp.School.Class()) == 0, Prerequisite, sectionMagic, game.T("{0} : il faut un niveau de {1}.", "{0}: this takes a level of {1}.", name, game.NameOf(sp.School.Class()))),
		forbid(sp.School != Arcane && sp.Element != "" && sp.Element != c.Element && (sp.School == Divine || !c.knows(OtherElement)), Prerequisite, "Magie élémentaire - Athas",
			game.T("{0} est d'un autre élément.", "{0} is of another element.", name)))
}

// SpellCost is that of a spell with extra Mana. A preserver takes one more PA, and a spell of 0 Mana is free once an encounter.
func (c *Character) SpellCost(sp *Spell, extra int) Cost {
	if sp.Scroll {
		return Cost{PA: sp.Points}
	}
	return Cost{PA: sp.Points + one(sp.School == Arcane && !c.Defiler), Mana: max(sp.Mana, one(slices.Contains(c.Play.Cantrips, sp.Name))) + extra}
}

// utter pays a spell's PA, and gives the Mana at stake, which settle takes after the test.
func utter(s *game.Scene, sp *Spell, cost Cost, reasons ...game.Refusal) (mana int, refusal game.Refusal) {
	c := of(s.Actor)
	_, unreadable := sp.damage()
	short := afford(s.Actor, Cost{Mana: cost[Mana]})
	mana, cost[Mana] = cost[Mana], 0
	if refusal = pay(s, cost, free(s.Actor), voiced(s.Actor), c.barred(sp), unreadable, game.First(reasons...), short); refusal == nil && sp.Mana == 0 && !slices.Contains(c.Play.Cantrips, sp.Name) {
		c.Play.Cantrips = append(c.Play.Cantrips, sp.Name)
	}
	return mana, refusal
}

// settle takes the Mana: all of it, or one point after a plain failure. over is by how much the spell passed the limit.
func settle(s *game.Scene, who *game.Fighter, sp *Spell, v verdict, mana, over int) {
	if !v.won() && v.grade != fumble {
		mana = min(mana, 1)
	}
	spend(s, who, Cost{Mana: min(mana, of(who).Left(Mana))})
	switch c := of(who); {
	case sp.Scroll && v.won():
		name := sp.Name
		c.Spells = slices.DeleteFunc(slices.Clone(c.Spells), func(other Spell) bool { return other.Scroll && other.Name == name })
		s.Tell(game.Spent, 0, game.T("Le parchemin est détruit.", "The scroll is destroyed."))
	case over > 0 && sp.School == Arcane:
		tire(s, who, 1)
	case over > 0:
		bump(&c.Play.Disfavour, over)
		s.Tell(game.Status, c.Play.Disfavour, game.T("{0} : {1}.", "{0}: {1}.", game.NameOf(Disfavour), game.N(c.Play.Disfavour)))
	}
}

// Incantation rates the casting of a spell.
func (c *Character) Incantation(sp *Spell) Rated {
	r := c.incantation()
	r.Scope |= sp.Against.scope()
	return r
}

// Cast casts a spell, with Extra Mana. A Riposte doubles the Mana.
type Cast struct {
	Spell   string `json:"spell"`
	Extra   int    `json:"extra" jsonschema:"minimum=0,maximum=40"`
	Riposte bool   `json:"riposte"`
	Effort
	Foe
}

// Apply implements game.Action.
func (a *Cast) Apply(s *game.Scene) game.Refusal {
	c, resistance := of(s.Actor), a.Resistance
	sp, refusal := find(c.Spells, a.Spell)
	if refusal != nil {
		return refusal
	}
	cost := c.SpellCost(sp, a.Extra)
	over := cost[Mana] - c.ManaLimit()
	cost[Mana] <<= one(a.Riposte)
	t, feint := sp.aim(s, a.roll(s, c.Incantation(sp), cost), &a.Foe)
	mana, refusal := utter(s, sp, cost, reacts(s, a.Riposte), exposedTo(t.roll))
	if refusal != nil {
		return refusal
	}
	if s.Target() != nil {
		resistance = of(s.Target()).MagicResistance
	}
	v := t.run(s)
	if settle(s, s.Actor, sp, v, mana, over); v.won() {
		sp.work(s, &t, v, feint, resistance, false)
	}
	return nil
}

// Counter is a magic duel: the actor counters, with a Spell and Extra Mana, the one that the target is about to cast.
type Counter struct {
	Spell string `json:"spell"`
	Extra int    `json:"extra" jsonschema:"minimum=0,maximum=40"`
	// Theirs names the spell, and Mana is what they put in it. School, Element and Against stand for a caster who has no sheet here.
	Theirs  string  `json:"theirs"`
	Mana    int     `json:"mana" jsonschema:"minimum=0,maximum=80"`
	School  School  `json:"school,omitzero"`
	Element Element `json:"element,omitzero"`
	Against int     `json:"against" jsonschema:"minimum=-99,maximum=99"`
	Effort
}

// Apply implements game.Action.
func (a *Counter) Apply(s *game.Scene) game.Refusal {
	c, caster := of(s.Actor), s.Target()
	sp, refusal := find(c.Spells, a.Spell)
	if refusal != nil {
		return refusal
	}
	theirs := &Spell{Working: Working{Name: a.Theirs}, School: cmp.Or(a.School, sp.School), Element: a.Element}
	if caster != nil {
		if theirs, _ = find(of(caster).Spells, a.Theirs); theirs == nil {
			return game.Refuse(NotOnSheet, "Duel magique", game.T("{0} n'a pas de tel sort à lancer.", "{0} has no such spell to cast.", caster.Called()))
		}
	}
	cost, cast := c.SpellCost(sp, a.Extra), max(a.Mana, theirs.Mana)
	t := trial{roll: a.roll(s, c.incantation(), cost), foe: opponent(s, a.Against, c.incantation().ID), flat: true}
	opposite := sp.Element.opposes(theirs.Element)
	t.edge(game.T("Autre magie", "Other magic"), -one(sp.School != theirs.School))
	t.edge(game.T("Sort approprié", "Fitting spell"), one(sp.Foil != "" || opposite || words.Same(sp.Name, theirs.Name)))
	t.edge(game.T("Spirale", "Spiral"), c.Play.Spiral)
	mana, refusal := utter(s, sp, cost, reacts(s, true))
	if refusal != nil {
		return refusal
	}
	v := verdict{grade: success}
	if sure := sp.Foil == Wish || sp.Foil == Counterspell && cast <= 5 || opposite && mana >= cast; !sure {
		v = t.run(s)
	}
	collides, stopped := v.grade == tie, verdict{grade: success}
	if !v.won() && !collides {
		settle(s, s.Actor, sp, v, mana, mana-c.ManaLimit())
		c.Play.Spiral = 0
		s.Tell(game.Acted, 0, game.T("Le sort n'est pas contré : il se lance normalement.", "The spell is not countered: it is cast as usual."))
		return nil
	}
	if settle(s, s.Actor, sp, stopped, mana, mana-c.ManaLimit()); caster != nil {
		lost := of(caster).SpellCost(theirs, cast-theirs.Mana)
		spend(s, caster, Cost{PA: min(lost[PA], of(caster).Left(PA))})
		settle(s, caster, theirs, stopped, lost[Mana], lost[Mana]-of(caster).ManaLimit())
	}
	if !collides {
		c.Play.Turn.Countered = c.Play.Fighting
		bump(&c.Play.Spiral, one(c.Play.Fighting))
		s.Tell(game.Acted, 0, game.T("Le sort est annulé.", "The spell is cancelled."))
		return nil
	}
	s.Tell(game.Acted, mana+cast, game.T("Collision ! Dégâts aux deux lanceurs, et à {0} m de la ligne qui les joint : {0}.", "Collision! Damage to both casters, and within {0} m of the line between them: {0}.", game.N(mana+cast)))
	hurt(s, s.Actor, mana+cast)
	hurt(s, caster, mana+cast)
	return nil
}

// WandCharges is what a wand holds.
const WandCharges = 7

// Wand is one that is carried.
type Wand struct {
	Name    string      `json:"name"`
	Charges int         `json:"charges" jsonschema:"minimum=0,maximum=7"`
	Unknown kept.Fields `json:",inline"`
}

func (w Wand) label() string { return w.Name }

// UseWand spends charges, for 1 PA.
type UseWand struct {
	Name    string `json:"name"`
	Charges int    `json:"charges" jsonschema:"minimum=1,maximum=7"`
}

// Apply implements game.Action.
func (a *UseWand) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	w, refusal := find(c.Play.Wands, a.Name)
	if refusal != nil {
		return refusal
	}
	left := func() game.Text {
		return game.T("{0} : {1} sur {2} charges.", "{0}: {1} of {2} charges.", game.Called(w.Name), game.N(w.Charges), game.N(WandCharges))
	}
	refusal = pay(s, Cost{PA: 1}, free(s.Actor), forbid(w.Charges < a.Charges, TooCostly, "Baguettes", left()))
	w.Charges -= a.Charges
	s.Tell(game.Spent, a.Charges, left())
	return refusal
}
