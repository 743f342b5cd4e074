package exaltes

import (
	"slices"

	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/words"
)

// The steps of the editor.
const (
	AreaScores     explain.Area = "scores"
	AreaAbilities  explain.Area = "abilities"
	AreaProtection explain.Area = "protection"
	AreaWeapons    explain.Area = "weapons"
	AreaCharms     explain.Area = "charms"
)

// What a sheet can get wrong, and why an action can be refused.
const (
	Unnamed      game.Code = "unnamed"
	Twice        game.Code = "twice"
	LongTrack    game.Code = "long-track"
	LastingCombo game.Code = "lasting-combo"
	NoSuchScore  game.Code = "no-such-score"
	NoSuchWeapon game.Code = "no-such-weapon"
	NoSuchCharm  game.Code = "no-such-charm"
	Helpless     game.Code = "helpless"
	Needless     game.Code = "needless"
	NoAction     game.Code = "no-action"
	NoSplit      game.Code = "no-split"
	NoDefence    game.Code = "no-defence"
	NoRider      game.Code = "no-rider"
	Declared     game.Code = "declared"
	OverRate     game.Code = "over-rate"
	OneCharm     game.Code = "one-charm"
	InClinch     game.Code = "in-clinch"
	OutOfReach   game.Code = "out-of-reach"
	TooFar       game.Code = "too-far"
	TooHeavy     game.Code = "too-heavy"
)

// The book's titles. Its closing lists of options have none, and follow the last.
const (
	sectionMovement  = "Mouvement"
	sectionArmour    = "Revêtir une armure"
	sectionRolls     = "Les jets de dés"
	sectionSplit     = "Attaques multiples"
	sectionDamage    = "Les dégâts"
	sectionWrestling = "Lutte"
	sectionDisarm    = "Désarmement"
	sectionMounted   = "Combat monté"
	sectionFlying    = "Attaque volante"
	sectionDefence   = "Esquive et parade"
	sectionFull      = "Défenses totales"
	sectionPursuit   = "Défenses par mouvement"
	sectionOptions   = sectionPursuit
)

// when is a text, or none.
func when(holds bool, t game.Text) game.Text {
	if holds {
		return t
	}
	return game.Text{}
}

// inDice is a pool as a line of the sheet.
func inDice(key game.Key, name game.Text, p Pool) game.Value {
	v := game.Sum(key, name, p)
	v.Shown = Dice(p)
	return v
}

// Sheet implements game.Playable.
func (c *Character) Sheet() *game.Sheet {
	lasting, line := c.lasting(), game.T("Sans exaltation", "Not exalted")
	if c.Exalted {
		line = game.T("Quintessence {0}", "Essence {0}", game.N(c.Quintessence))
	}
	parry, _, _ := c.defencePool(Parry, "")
	s := &game.Sheet{Line: line, Conditions: c.conditions(),
		Scores: []game.Value{
			inDice("esquive", game.NameOf(Dodge), append(c.dodgePool(), lasting.terms(OnDodge)...)),
			inDice("parade", game.NameOf(Parry), append(parry, lasting.terms(OnParry)...)),
			inDice("lutte", game.T("Lutte", "Wrestling"), append(c.AttackPool(nil), lasting.terms(OnAttack)...)),
			inDice("endurance", game.T("Vig. + Rés.", "Sta. + Res."), c.endurance()),
		},
		Gauges: []game.Gauge{{Key: "sante", Name: game.T("Santé", "Health"), Left: c.Health.boxes() - c.lost(), Full: c.Health.boxes(), Boxes: c.track(),
			About: game.T("A : aggravé, L : létal, C : contondant. La dernière case cochée donne le malus.", "A: aggravated, L: lethal, C: bashing. The last box that is marked gives the penalty.")}},
	}
	var weapons, known []game.Value
	for i := range c.Weapons {
		w := &c.Weapons[i]
		weapons = append(weapons, inDice("arme-"+game.KeyOf(w.Name), game.Called(w.Name), append(c.AttackPool(w), lasting.terms(OnAttack)...)).With(c.Profile(w)))
	}
	for _, ch := range c.known() {
		known = append(known, game.Words("charme-"+game.KeyOf(ch.Name), game.Called(ch.Name), game.NameOf(ch.Kind)).With(ch.Effect()))
	}
	s.Sections = []game.Section{
		{Key: "attributes", Name: game.T("Attributs", "Attributes"), Values: values("attribut-", c.AllAttributes())},
		{Key: "abilities", Name: game.T("Capacités", "Abilities"), Values: values("capacite-", c.AllAbilities())},
		{Key: "weapons", Name: game.T("Attaques", "Attacks"), Values: weapons},
		{Key: "protection", Name: game.T("Protections", "Protection"), Values: c.protection()},
		{Key: "movement", Name: game.T("Mètres par tour", "Metres a turn"), Values: []game.Value{
			game.Sum("mouvement", game.NameOf(Walk), c.speed(Walk)), game.Sum("course", game.NameOf(Run), c.speed(Run)),
		}},
		{Key: "charms", Name: game.T("Charmes", "Charms"), Values: known},
	}
	c.check(s)
	return s
}

func values(prefix game.Key, list []Rated) (all []game.Value) {
	for _, r := range list {
		all = append(all, game.Number(prefix+game.KeyOf(r.ID), r.Name, r.Value))
	}
	return all
}

// Profile sums a weapon up, beside its attack.
func (c *Character) Profile(w *Weapon) game.Text {
	return game.Join(" · ", game.T("dégâts {0}, {1}", "damage {0}, {1}", Dice((&Manner{}).blow(nil, nil, c.Force, w).base), game.NameOf(w.Harm)),
		when(!w.Ranged, game.T("parade {0}", "parry {0}", Dice(c.parryPool(w)))), when(w.Rate > 0, game.T("cadence {0}", "rate {0}", game.N(w.Rate))),
		when(w.Ranged, game.T("à distance", "ranged")), when(w.Long, game.T("arme longue", "long weapon")))
}

func (c *Character) protection() (all []game.Value) {
	for _, h := range game.All[Harm]() {
		all = append(all, game.Sum("encaissement-"+game.Key(h), game.T("Encaissement", "Soak").Join(game.NameOf(h)), c.soak(h, c.lasting())))
	}
	if a := &c.Armour; a.Exists() {
		all = append(all, game.Number("armure", game.Join(" · ", game.T("Pénalité d'armure", "Armour penalty"), game.Plain(a.Name)), -a.Penalty).
			With(game.T("{0} min pour la revêtir", "{0} min to put on", game.N(a.minutes()))))
	}
	if c.Shield != "" {
		all = append(all, game.Words("bouclier", game.NameOf(c.Shield), game.Join(" / ", game.N(-Protection(c.Shield, false)), game.N(-Protection(c.Shield, true)))).
			With(game.T("Aux succès de l'attaque, en mêlée / à distance", "To an attack's successes, in melee / at range")))
	}
	return all
}

// shown keeps the conditions that have a name.
func shown(all ...game.Condition) []game.Condition {
	return slices.DeleteFunc(all, func(cond game.Condition) bool { return cond.Name.FR == "" })
}

func (c *Character) situation() []game.Condition {
	p := &c.Play
	return shown(game.Condition{Key: "couvert", Name: game.NameOf(p.Cover), Good: true},
		game.Condition{Key: "en-selle", Name: when(p.Mounted, game.T("En selle", "Mounted")), Good: true},
		game.Condition{Key: "en-vol", Name: when(p.Flying, game.T("En vol", "Flying")), Good: true},
		game.Condition{Key: "combat-mineur", Name: when(p.Minor, game.T("Combat mineur", "Minor fight")), Good: true})
}

func (c *Character) conditions() []game.Condition {
	p := &c.Play
	all := shown(game.Condition{Key: "incapacite", Name: when(c.down(), game.T("Incapacité", "Incapacitated"))},
		game.Condition{Key: "blessures", Name: when(!c.down() && c.woundPenalty() < 0, game.T("Blessures {0}", "Wounds {0}", game.N(c.woundPenalty())))},
		game.Condition{Key: "a-terre", Name: when(p.Prone, game.T("À terre −2", "On the ground −2"))},
		game.Condition{Key: "etourdi", Name: when(p.Stunned > 0, game.T("Étourdissement −2 ({0} t.)", "Stunned −2 ({0} t.)", game.N(p.Stunned)))},
		game.Condition{Key: "plaque", Name: when(p.Turn.Shaken, game.T("Plaquage −2", "Tackled −2"))},
		game.Condition{Key: "plaque-ensuite", Name: when(p.Tackled, game.T("−2 au prochain tour", "−2 next turn"))},
		game.Condition{Key: "prise", Name: game.NameOf(p.Hold), Good: p.Hold == Holding},
		game.Condition{Key: "desarme", Name: when(c.dropped(nil) != nil, game.T("Arme à terre", "Weapon dropped"))},
		game.Condition{Key: "sans-armure", Name: when(p.Unarmoured && c.Armour.Exists(), game.T("Sans armure", "Armour off"))},
		game.Condition{Key: "a-la-hate", Name: when(p.Hurried && c.Armour.Exists(), game.T("Armure mise à la hâte", "Armour put on in a hurry"))},
		game.Condition{Key: "defense-totale", Name: game.NameOf(p.Turn.Full.full()), Good: true})
	for _, ch := range c.lasting() {
		all = append(all, game.Condition{Key: "charme-" + game.KeyOf(ch.Name), Name: game.Called(ch.Name), Good: true})
	}
	return append(all, c.situation()...)
}

// distinct checks that actions can tell the items of a list apart.
func distinct[T any](s *game.Sheet, area explain.Area, list []T, name func(T) string) {
	var seen []string
	for _, item := range list {
		if n := name(item); words.Slug(n) == "" {
			s.Find(explain.Incomplete, Unnamed, area, "", game.T("Il manque un nom.", "A name is missing."))
		} else if listed(seen, n) {
			s.Find(explain.Illegal, Twice, area, "", game.T("Le nom « {0} » sert deux fois : un jet ne saurait lequel prendre.", "The name “{0}” is used twice: a roll could not tell which to take.", game.Plain(n)))
		}
		seen = append(seen, name(item))
	}
}

func (c *Character) check(s *game.Sheet) {
	id, abilities := func(r Rated) string { return r.ID }, c.AllAbilities()
	distinct(s, AreaScores, c.AllAttributes(), id)
	distinct(s, AreaAbilities, abilities, id)
	distinct(s, AreaWeapons, c.Weapons, func(w Weapon) string { return w.Name })
	distinct(s, AreaCharms, c.Charms, func(ch Charm) string { return ch.Name })
	const row = 5
	if h := &c.Health; max(h.Zero, h.One, h.Four) > row || h.Two > 2*row {
		s.Find(explain.Advice, LongTrack, AreaProtection, sectionDamage, game.T("Le moniteur du livre a 5 cases par malus, et 10 à −2.", "The book's track has 5 boxes at each penalty, and 10 at −2."))
	}
	for _, w := range c.Weapons {
		if _, missing := find(abilities, w.Ability); missing != nil {
			s.Find(explain.Incomplete, NoSuchScore, AreaWeapons, sectionRolls, game.T("{0} : choisissez sa capacité de combat.", "{0}: choose its combat ability.", game.Called(w.Name)))
		}
	}
	for _, ch := range c.Charms {
		if ch.Kind == Lasting && ch.Combo {
			s.Find(explain.Illegal, LastingCombo, AreaCharms, sectionOptions, game.T("{0} : un charme persistant n'entre pas dans une combo.", "{0}: a lasting charm cannot be part of a combo.", game.Called(ch.Name)))
		}
	}
}
