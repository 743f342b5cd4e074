package athas

import (
	"math"
	"slices"
	"strings"

	"aube/rules/game"
)

// Sheet implements game.Playable.
func (c *Character) Sheet() *game.Sheet {
	s := &game.Sheet{Line: c.line(), Gauges: c.gauges(), Conditions: c.conditions()}
	for _, k := range game.All[Characteristic]() {
		s.Scores = append(s.Scores, game.Sum(game.Key(k), game.NameOf(k), c.Value(k)).With(game.T("{0} · max {1}", "{0} · max {1}", game.Signed(c.Score(k).Modifier), game.N(c.Maximum(k)))))
	}
	s.Sections = []game.Section{
		{Key: "defences", Name: game.T("Défenses", "Defences"), Values: c.defences()},
		{Key: "weapons", Name: game.T("Armes", "Weapons"), Values: lines(c.Weapons, c.weaponLine)},
		{Key: "round", Name: game.T("Dans un round", "In a round"), Values: c.limits()},
		{Key: "saves", Name: game.T("Jets de sauvegarde", "Saving throws"), Values: lines(c.Saves(), c.testLine)},
		{Key: "skills", Name: game.T("Compétences", "Skills"), Values: lines(c.Competences(), c.testLine)},
		{Key: "spells", Name: game.T("Magie", "Magic"), Values: slices.Concat(c.magic(), lines(c.Spells, c.spellLine))},
		{Key: "powers", Name: game.T("Pouvoirs psioniques", "Psionic powers"), Values: lines(c.Powers, c.powerLine)},
		{Key: "traits", Name: game.T("Ascendance", "Ancestry"), Values: append(lines(c.Traits, traitLine), c.body())},
		{Key: "levels", Name: game.T("Niveaux et aptitudes", "Levels and aptitudes"), Values: c.career()},
		{Key: "gear", Name: game.T("Vivres et biens", "Supplies and goods"), Values: c.goods()},
		{Key: "fame", Name: game.T("Renommée", "Renown"), Values: []game.Value{c.fameLine(PoP, game.T("Popularité", "Popularity")), c.fameLine(RM, game.T("Réputation marchande", "Trade reputation"))}},
	}
	c.check(s)
	return s
}

func lines[T any](list []T, line func(*T) game.Value) (all []game.Value) {
	for i := range list {
		all = append(all, line(&list[i]))
	}
	return all
}

// Names lists the values of a closed type.
func Names[ID game.Closed](list []ID) (all game.Text) {
	for _, id := range list {
		all = game.Join(", ", all, game.NameOf(id))
	}
	return all
}

// figure is a name and its number, or nothing for 0.
func figure(name game.Text, n int) game.Text { return when(n != 0, game.Join(" ", name, game.N(n))) }

func (c *Character) line() game.Text {
	var classes game.Text
	for i, l := range c.Levels {
		if !slices.ContainsFunc(c.Levels[:i], func(other Level) bool { return other.Class == l.Class }) {
			classes = game.Join(" / ", classes, figure(game.NameOf(l.Class), c.LevelIn(l.Class)))
		}
	}
	return game.Join(" · ", classes, game.Plain(strings.Trim(strings.Join(c.Ancestries, "-"), "-")), when(c.Role != Lead, game.NameOf(c.Role)))
}

func (c *Character) gauges() []game.Gauge {
	valour, gauge := c.valour(), c.gauge()
	all, size := []game.Gauge{{Key: "pv", Name: game.NameOf(PV), Left: c.PV(), Full: valour.Total(), Terms: valour, About: game.T("Points de Vaillance. Ensuite, les dégâts prennent des PB.", "Valour points. After them, damage takes PB.")}}, gauge.Total()
	if c.Role != Extra {
		all = append(all,
			game.Gauge{Key: "pb", Name: game.T("PB blessé", "PB wounded"), Left: max(c.PB()-size, 0), Full: size, Deeper: true, Terms: gauge, About: game.T("Dès le premier perdu : un désavantage.", "From the first that is lost: a disadvantage.")},
			game.Gauge{Key: "pb2", Name: game.T("PB ensanglanté", "PB bloodied"), Left: min(c.PB(), size), Full: size, Deeper: true, Terms: gauge, About: game.T("Dès le premier perdu : un autre désavantage, et 2 PA de moins.", "From the first that is lost: another disadvantage, and 2 PA less.")})
	}
	for _, p := range []Pool{PA, Stamina, Audacity, Mana, PFP, Heroism, Legendary} {
		if _, full := c.pool(p); full.Total() > 0 || p == PA || p.overdraws() {
			all = append(all, game.Gauge{Key: game.Key(p), Name: game.NameOf(p), Left: c.Left(p), Full: full.Total(), Terms: full,
				About: when(p.overdraws(), game.T("Chaque point sous zéro donne un niveau d'épuisement.", "Each point below zero gives a level of exhaustion."))})
		}
	}
	return all
}

func (c *Character) conditions() (all []game.Condition) {
	p, h := &c.Play, &c.Play.Health
	add := func(key game.Key, name game.Text, good bool) {
		if name.FR != "" {
			all = append(all, game.Condition{Key: key, Name: name, Good: good})
		}
	}
	switch {
	case h.Dead && c.Role != Lead:
		return []game.Condition{{Key: "mort", Name: game.T("Hors jeu", "Out of play")}}
	case h.Dead:
		return []game.Condition{{Key: "mort", Name: game.T("Mort", "Dead")}}
	case c.Dying():
		add("mourant", game.Join(" ", game.T("Aux portes de la mort", "At death's door"), when(!c.DeathsDoor, game.T("(échecs {0}/3, réussites {1}/5)", "(failures {0}/3, successes {1}/5)", game.N(h.Failures), game.N(h.Successes)))), false)
	case c.PB() <= 0:
		add("stable", game.T("Stabilisé", "Stable"), false)
	case c.bloodied():
		add("ensanglante", bloodied(), false)
	case h.PB > 0:
		add("blesse", wounded(), false)
	}
	die := game.T("(d{0})", "(d{0})", game.N(c.faces()))
	add(game.Key(Exhaustion), when(h.Exhaustion > 0, game.Join(" ", figure(game.NameOf(Exhaustion), h.Exhaustion), die)), false)
	add(game.Key(Excitement), when(p.Excitement > 0, game.Join(" ", figure(game.NameOf(Excitement), p.Excitement), die)), true)
	add(game.Key(Disfavour), figure(game.NameOf(Disfavour), p.Disfavour), false)
	add("soif", when(p.Thirst > 0, game.T("Soif : {0} L", "Thirst: {0} L", game.N(p.Thirst))), false)
	for i := range p.Statuses {
		add(game.Key(p.Statuses[i].Kind), p.Statuses[i].Called(), p.Statuses[i].Kind.good())
	}
	for _, name := range p.Held {
		add("maintien", game.T("Maintien : {0}", "Holding: {0}", game.Called(name)), true)
	}
	return all
}

// Leaning writes the advantages and disadvantages that the sheet gives a test.
func (c *Character) Leaning(r *Rated) game.Text {
	plain := roll{edges: c.edges(r.Scope), noisy: c.noisy(r.Scope)}
	return leaning(plain.net(), nil)
}

// Gloss writes the rank in a skill, and the test's Leaning.
func (c *Character) Gloss(r *Rated) game.Text {
	return game.Join(" · ", when(r.Boxes > 0, r.rankName()), c.Leaning(r))
}

func (c *Character) testLine(r *Rated) game.Value {
	return game.Sum(game.KeyOf(r.ID), r.Name, r.Terms).Signed().With(c.Leaning(r))
}

func (c *Character) defences() []game.Value {
	a := &c.Armour
	defence, protection := c.armoured(false)
	most, _ := a.acrobatics()
	all := []game.Value{
		game.Number("evasion", game.T("Défense d'évasion", "Evasion"), c.Evasion),
		game.Sum("armour", game.T("Défense d'armure", "Armour defence"), defence).With(when(a.worn(), game.Join(" · ", game.Plain(a.Name), game.NameOf(a.Weight), figure(game.T("Acrobatie max", "Acrobatics max"), most),
			when(a.Noisy, game.T("Bruyante", "Noisy")), when(a.Comfort, game.T("Confort", "Comfort")), when(a.Bulwark, game.T("Rempart", "Bulwark"))))),
		game.Sum("protection", game.Plain("Protection"), protection),
		game.Sum("active", game.NameOf(Guarded), c.activeDefence()).Signed(),
		game.Number("mental", game.T("Défense mentale", "Mental defence"), c.Mental),
		game.Sum("active-mental", game.NameOf(Steeled), c.activeMind()).Signed(),
	}
	if defence, protection = c.armoured(true); c.Pavise {
		all = append(all, game.Sum("pavise", game.T("Défense d'armure sous le pavois", "Armour defence behind the pavise"), defence).With(figure(game.Plain("Protection"), protection.Total())))
	}
	if resists := game.Join(" · ", figure(game.T("Magie", "Magic"), c.MagicResistance), figure(game.T("Psionique", "Psionics"), c.PsiResistance)); resists.FR != "" {
		all = append(all, game.Words("resistance", game.T("Résistances, en %", "Resistances, in %"), resists))
	}
	return all
}

func (c *Character) weaponLine(w *Weapon) game.Value {
	shoots := w.Kind.Shoots()
	return game.Sum(game.KeyOf(w.Name), game.Called(w.Name), c.Aim(w, 0).Terms).Signed().With(game.Join(" · ", c.Harm(w), game.NameOf(w.Harm), Names(w.Properties),
		when(shoots || w.Is(Thrown), game.T("Portée {0} m", "Range {0} m", game.N(c.rangeOf(w)))), figure(game.T("Allonge", "Reach"), (w.Reach+max(c.Size.steps(), 0))*one(!shoots)),
		figure(game.T("Chargement", "Loading"), c.Loading(w)), figure(game.T("Létalité", "Lethality"), w.Lethality), figure(game.Plain("Impact"), w.Impact),
		figure(game.T("Défense", "Defence"), w.Defence), figure(game.T("Pousser", "Push"), w.Push)))
}

func (c *Character) limits() []game.Value {
	var strides game.Text
	for i, squares := 0, 0; i < 4; i++ {
		squares += c.stride(i)
		strides = game.Join(" / ", strides, game.N(squares))
	}
	return []game.Value{
		game.Number("initiative", game.T("Initiative", "Initiative"), c.Initiative).Signed(),
		game.Words("movement", game.T("Déplacement", "Movement"), strides).With(game.T("Cases de 1,5 m, pour 1 à 4 PA", "Squares of 1.5 m, for 1 to 4 PA")),
		game.Number("cap", game.T("Cap des dégâts", "Damage cap"), c.damageCap()).With(game.T("Par dé : 4, et 2 de plus par EMO", "For each die: 4, and 2 more for each EMO")),
		game.Number("stamina-limit", game.T("Stamina par effet", "Stamina for one effect"), c.StaminaLimit()).With(game.T("La moitié du niveau de Combattant", "Half the Fighter level")),
	}
}

func (c *Character) magic() []game.Value {
	if c.CasterLevel() == 0 {
		return nil
	}
	path := game.T("Préservateur", "Preserver")
	if c.Defiler {
		path = game.T("Profanateur", "Defiler")
	}
	casts := c.testLine(new(c.incantation()))
	return []game.Value{casts.With(game.Join(" · ", when(c.LevelIn(Mage) > 0, path), game.NameOf(c.Element), casts.About)), c.testLine(new(c.concentration())),
		game.Number("mana-limit", game.T("Mana par sort", "Mana for one spell"), c.ManaLimit()).With(game.T("La moitié du niveau de lanceur", "Half the caster level"))}
}

func (c *Character) spellLine(sp *Spell) game.Value {
	return game.Words(game.KeyOf(sp.Name), game.Called(sp.Name), c.SpellCost(sp, 0).Text()).
		With(game.Join(" · ", when(sp.Scroll, game.T("Parchemin", "Scroll")), game.NameOf(sp.School), game.NameOf(sp.Element), game.NameOf(sp.Range), sp.Summary(), game.Plain(sp.Effect)))
}

func (c *Character) powerLine(p *Power) game.Value {
	return game.Sum(game.KeyOf(p.Name), game.Called(p.Name), c.Manifestation(p).Terms).Signed().With(game.Join(" · ", p.Price().Text(), figure(game.T("maintien", "upkeep"), p.upkeep()[PFP]),
		when(p.Observed, game.T("connu, non acquis", "known, not acquired")), game.NameOf(p.Range), p.Summary(), game.Plain(p.Effect)))
}

func traitLine(t *Trait) game.Value {
	return game.Words(game.KeyOf(t.Name), game.Called(t.Name), game.T("{0} pt", "{0} pt", game.N(t.Cost))).
		With(game.Join(" · ", game.Plain(t.Ancestry), when(t.Changes != "", game.Join(" ", game.NameOf(t.Changes), game.Signed(t.By))), game.Plain(t.Weapon)))
}

func (c *Character) body() game.Value {
	return game.Words("size", game.T("Taille", "Size"), game.NameOf(c.Size)).With(game.Join(" · ", game.T("Humanoïde", "Humanoid"),
		when(c.Darkvision, game.T("Vision dans le noir", "Darkvision")), when(c.LeftHanded, game.T("Main gauche directrice", "Left-handed"))))
}

func (c *Character) career() []game.Value {
	all := []game.Value{game.Number("proficiency", game.T("Bonus de maîtrise", "Proficiency bonus"), c.Proficiency).Signed()}
	for i, l := range c.Levels {
		all = append(all, game.Words("level-"+game.Key(game.N(i+1).FR), figure(game.T("Niveau", "Level"), i+1), game.NameOf(l.Class)).With(Names(l.Progressions)))
	}
	return append(all, lines(c.Aptitudes, func(a *Aptitude) game.Value {
		return game.Words(game.KeyOf(a.Called().FR), a.Called(), game.Text{}).With(game.Plain(a.Effect))
	})...)
}

// Outlook says how long a consumable should last, and what it is worth.
func (p *Supply) Outlook() game.Text {
	throws, _ := p.Die.Lasts()
	return game.Join(" · ", game.NameOf(p.Every), figure(game.T("lancers en moyenne :", "throws on average:"), int(math.Round(throws))), when(p.Price > 0 && p.Die != "", game.T("prix {0}", "price {0}", game.Decimal(p.worth()))))
}

func (c *Character) goods() []game.Value {
	p := &c.Play
	return slices.Concat([]game.Value{
		game.Number("water", game.NameOf(Water), p.Water).With(game.T("Besoin : {0} L par jour", "Need: {0} L a day", game.N(c.WaterNeed()))),
		game.Words("money", game.T("Bourse", "Purse"), game.T("{0} PO, {1} PC", "{0} PO, {1} PC", game.N(p.PO), game.N(p.PC))).With(when(c.Lifestyle != "", game.T("Niveau de vie : {0}", "Lifestyle: {0}", game.NameOf(c.Lifestyle)))),
	}, lines(p.Supplies, func(it *Supply) game.Value {
		return game.Words(game.KeyOf(it.Name), game.Called(it.Name), it.Level()).With(it.Outlook())
	}), lines(p.Wands, func(w *Wand) game.Value {
		return game.Number(game.KeyOf(w.Name), game.Called(w.Name), w.Charges).With(game.T("Charges, sur 7", "Charges, out of 7"))
	}), lines(p.Companions, func(it *Companion) game.Value {
		helps := game.Plain(it.Helps)
		if r, _ := find(c.Assistable(), it.Helps); r != nil {
			helps = r.Name
		}
		return game.Words(game.KeyOf(it.Name), game.Called(it.Name), game.T("{0} ({1})", "{0} ({1})", game.Signed(it.Bonus), game.N(it.Most))).
			With(game.Join(" · ", game.Plain(it.Kind), helps, when(it.Hurt, game.T("à 1 PV", "at 1 PV")), when(it.Away, game.T("en retrait", "out of the fight"))))
	}))
}

func (c *Character) fameLine(p Pool, name game.Text) game.Value {
	_, full := c.pool(p)
	return game.Sum(game.Key(p), name, full).With(game.T("{0} · {1} {2} à dépenser", "{0} · {1} {2} to spend", renown(full.Total()), game.N(c.Left(p)), game.NameOf(p)))
}
