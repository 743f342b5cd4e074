package d20force

import (
	"slices"

	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/words"
)

// The steps of the editor.
const (
	AreaScores explain.Area = "scores"
	AreaSkills explain.Area = "skills"
	AreaCombat explain.Area = "combat"
)

// What a sheet can get wrong, and why an action can be refused.
const (
	Unnamed      game.Code = "unnamed"
	Twice        game.Code = "twice"
	NoSuchScore  game.Code = "no-such-score"
	NoSuchWeapon game.Code = "no-such-weapon"
	Helpless     game.Code = "helpless"
	NotDying     game.Code = "not-dying"
	NotTended    game.Code = "not-tended"
)

// Sheet implements game.Playable.
func (c *Character) Sheet() *game.Sheet {
	s := &game.Sheet{
		Line: game.T("Niveau {0}", "Level {0}", game.N(c.Level)), Conditions: c.conditions(),
		Scores: []game.Value{
			game.Number("initiative", game.T("Initiative", "Initiative"), c.Initiative).Signed(),
			game.Number("defence", game.T("Défense", "Defence"), c.Defence),
			game.Number("force-defence", game.T("Déf. Force", "Force def."), c.ForceDefence).Signed(),
			game.Number("armour", game.T("Armure", "Armour"), c.Armour),
		},
		Gauges: []game.Gauge{{Key: "pv", Name: game.T("Points de Vie", "Hit points"), Left: c.Left(), Full: c.HitPoints,
			About: game.T("L'agonie va de 0 à −5 ; en dessous, c'est la mort.", "Dying from 0 to −5, dead below that.")}},
	}
	var weapons, ladder []game.Value
	for i := range c.Weapons {
		w := &c.Weapons[i]
		with, _ := c.Find(w.With)
		weapons = append(weapons, game.Sum(game.KeyOf(w.Name), game.Called(w.Name), with.Terms()).Signed().With(game.Join(" · ", game.NameOf(w.Kind), with.Name, c.Harm(w))))
	}
	for _, rung := range Ladder() {
		ladder = append(ladder, game.Number(game.KeyOf(rung.Name.FR), rung.Name, rung.Difficulty))
	}
	s.Sections = []game.Section{
		{Key: "characteristics", Name: game.T("Caractéristiques", "Characteristics"), Values: values(c.Modifiers())},
		{Key: "skills", Name: game.T("Compétences", "Skills"), Values: values(c.Competences())},
		{Key: "weapons", Name: game.T("Attaques", "Attacks"), Values: weapons},
		{Key: "progress", Name: game.T("Repos et expérience", "Rest and experience"), Values: []game.Value{
			game.Number("recovery", game.T("PV par jour de repos", "Hit points a day of rest"), c.recovery()),
			game.Number("experience", game.T("Points d'Expérience", "Experience points"), c.Experience),
		}},
		{Key: "difficulties", Name: game.T("Niveaux de Difficulté", "Difficulty levels"), Values: ladder},
	}
	c.check(s)
	return s
}

func values(list []Rated) (all []game.Value) {
	for _, r := range list {
		all = append(all, game.Number(game.KeyOf(r.ID), r.Name, r.Value).Signed())
	}
	return all
}

// Harm writes a weapon's damage, with the Force modifier where it counts; it is empty if there is none.
func (c *Character) Harm(w *Weapon) game.Text {
	e, refusal := c.damage(w)
	if refusal != nil || e == nil {
		return game.Text{}
	}
	return game.T("dégâts {0}", "damage {0}", game.Plain(e.String()))
}

func (c *Character) conditions() []game.Condition {
	switch {
	case c.Standing() == game.Gone:
		return []game.Condition{{Key: "mort", Name: game.T("Sans vie", "Dead")}}
	case c.Standing() == game.Down && c.Play.Stable:
		return []game.Condition{{Key: "stable", Name: game.T("Sans connaissance, stable", "Unconscious, stable")}}
	case c.Standing() == game.Down:
		return []game.Condition{{Key: "mourant", Name: game.T("À l'agonie", "Dying")}}
	case c.Play.Tended && c.Play.Lost > 0:
		return []game.Condition{{Key: "panse", Name: game.T("Blessures pansées", "Wounds dressed"), Good: true}}
	}
	return nil
}

func (c *Character) check(s *game.Sheet) {
	modifiers := c.Modifiers()
	all := append(modifiers, c.Competences()...)
	for i, r := range all {
		area := AreaSkills
		if i < len(modifiers) {
			area = AreaScores
		}
		if words.Slug(r.ID) == "" {
			s.Find(explain.Incomplete, Unnamed, area, "", game.T("Un score n'a pas de nom.", "A score has no name."))
		} else if slices.ContainsFunc(all[:i], func(other Rated) bool { return words.Same(other.ID, r.ID) }) {
			s.Find(explain.Illegal, Twice, area, "", game.T("Deux scores s'appellent « {0} » : un jet ne saurait lequel prendre.", "Two scores are called “{0}”: a roll could not tell which to take.", r.Name))
		}
	}
	for i := range c.Weapons {
		w := &c.Weapons[i]
		if words.Slug(w.Name) == "" {
			s.Find(explain.Incomplete, Unnamed, AreaCombat, "", game.T("Une attaque n'a pas de nom.", "An attack has no name."))
		} else if slices.ContainsFunc(c.Weapons[:i], func(other Weapon) bool { return words.Same(other.Name, w.Name) }) {
			s.Find(explain.Illegal, Twice, AreaCombat, "", game.T("Deux attaques s'appellent « {0} ».", "Two attacks are called “{0}”.", game.Called(w.Name)))
		}
		if _, refusal := c.aim(w); refusal != nil {
			s.Find(explain.Incomplete, refusal.Code, AreaCombat, refusal.Section, refusal.Says)
		}
		if _, refusal := c.damage(w); refusal != nil {
			s.Find(explain.Incomplete, refusal.Code, AreaCombat, refusal.Section, refusal.Says)
		}
	}
}
