package np

import (
	"slices"

	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/words"
)

// The steps of the editor.
const (
	AreaScores  explain.Area = "scores"
	AreaTalents explain.Area = "talents"
	AreaCombat  explain.Area = "combat"
	AreaDice    explain.Area = "dice"
)

// names finds those that are missing, or that are already taken; it gives all that are then taken.
func names(s *game.Sheet, area explain.Area, taken, added []Score) []Score {
	for _, score := range added {
		if words.Slug(score.ID) == "" {
			s.Find(explain.Incomplete, Unnamed, area, "", game.T("Une ligne n'a pas de nom.", "A line has no name."))
		} else if _, twice := find(taken, score.ID); twice {
			s.Find(explain.Illegal, Twice, area, "", game.T("Le nom « {0} » sert deux fois : un jet ne saurait lequel prendre.", "The name “{0}” is used twice: a roll could not tell which to take.", score.Name))
		}
		taken = append(taken, score)
	}
	return taken
}

func (c *Character) check(s *game.Sheet) {
	unfinished := func(area explain.Area, refusal game.Refusal) {
		if refusal != nil {
			s.Find(explain.Incomplete, refusal.Code, area, refusal.Section, refusal.Says)
		}
	}
	names(s, AreaCombat, names(s, AreaTalents, c.Characteristics(), c.Talents()), append(gear(c.Weapons), gear(c.Armours)...))
	for _, skill := range c.Skills {
		if skill.Dodges {
			s.Find(explain.Illegal, WrongUse, AreaTalents, sectionDodge, game.T("{0} : on esquive avec l'Agilité ou un pouvoir, pas avec une compétence.", "{0}: a dodge takes Agility or a power, not a skill.", game.Called(skill.Name)))
		}
	}
	var attacks []Score
	for i := range c.Attacks {
		_, _, refusal := c.Strike(&c.Attacks[i])
		unfinished(AreaCombat, refusal)
		attacks = append(attacks, entered(c.Attacks[i].Name, 0))
	}
	names(s, AreaCombat, nil, attacks)
	for i, rung := range c.Scale {
		_, refusal := game.ReadDice(Level(rung.NP), rung.Dice)
		if unfinished(AreaDice, refusal); slices.ContainsFunc(c.Scale[:i], func(other Rung) bool { return other.NP == rung.NP }) {
			s.Find(explain.Illegal, Twice, AreaDice, "", game.T("{0} a deux fois des dés.", "{0} is given dice twice.", Level(rung.NP)))
		}
	}
}
