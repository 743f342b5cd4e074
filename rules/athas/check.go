package athas

import (
	"slices"

	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/words"
)

// The steps of the editor.
const (
	AreaAncestry explain.Area = "ancestry"
	AreaScores   explain.Area = "scores"
	AreaLevels   explain.Area = "levels"
	AreaSkills   explain.Area = "skills"
	AreaCombat   explain.Area = "combat"
	AreaPowers   explain.Area = "powers"
	AreaGear     explain.Area = "gear"
	AreaTable    explain.Area = "table"
)

// review notes the findings of one step, under one section of the rulebook.
type review struct {
	sheet   *game.Sheet
	area    explain.Area
	section string
}

func (r review) note(holds bool, severity explain.Severity, code game.Code, says game.Text) {
	if holds {
		r.sheet.Find(severity, code, r.area, r.section, says)
	}
}

// refused notes what would have an action refused.
func (r review) refused(severity explain.Severity, refusal game.Refusal) {
	if refusal != nil {
		r.sheet.Find(severity, refusal.Code, r.area, refusal.Section, refusal.Says)
	}
}

// budget notes what is left of something, or what is too much.
func (r review) budget(what game.Text, left int) {
	r.note(left < 0, explain.Illegal, Overspent, game.T("{0} : {1} de trop.", "{0}: {1} too many.", what, game.N(-left)))
	r.note(left > 0, explain.Advice, Unspent, game.T("{0} : il en reste {1}.", "{0}: {1} left.", what, game.N(left)))
}

// distinct notes the items that an action could not name.
func distinct[T labelled](r review, list []T) {
	r.section = ""
	seen := map[string]bool{}
	for _, it := range list {
		switch slug := words.Slug(it.label()); {
		case slug == "":
			r.note(true, explain.Incomplete, Missing, game.T("Il manque un nom.", "A name is missing."))
		case seen[slug]:
			r.note(true, explain.Illegal, Twice, game.T("« {0} » figure deux fois.", "“{0}” is there twice.", game.Plain(it.label())))
		default:
			seen[slug] = true
		}
	}
}

func (c *Character) check(s *game.Sheet) {
	c.checkAncestry(review{s, AreaAncestry, "Les ancetres"})
	for _, k := range game.All[Characteristic]() {
		value := c.Value(k).Total()
		review{s, AreaScores, "Progressions"}.note(value > c.Maximum(k), explain.Illegal, OverMaximum,
			game.T("{0} {1} dépasse son maximum naturel, {2}.", "{0} {1} is over its natural maximum, {2}.", game.NameOf(k), game.N(value), game.N(c.Maximum(k))))
	}
	c.checkLevels(review{s, AreaLevels, "Progressions"})
	skills, combat, gear := review{s, AreaSkills, "les compétences"}, review{s, AreaCombat, "Les armures"}, review{s, AreaGear, ""}
	skills.budget(game.T("Cases de compétence", "Skill boxes"), c.Boxes())
	distinct(skills, c.Skills)
	distinct(combat, c.Weapons)
	combat.note(c.encumbrance() > 0, explain.Advice, Untrained, game.T("Sans formation à cette armure, les jets physiques sont en {0}.", "Without training in this armour, physical rolls are at a {0}.", leaning(-c.encumbrance(), nil)))
	magic := review{s, AreaPowers, sectionMagic}
	distinct(magic, c.Spells)
	for i := range c.Spells {
		if c.Spells[i].check(magic); c.Spells[i].Scroll {
			magic.refused(explain.Advice, c.barred(&c.Spells[i]))
		} else {
			magic.refused(explain.Illegal, c.barred(&c.Spells[i]))
		}
	}
	magic.section = "Magie élémentaire - Athas"
	magic.note(c.LevelIn(Cleric, Primal) > 0 && c.Element == "", explain.Incomplete, Missing, game.T("Choisissez un élément.", "Choose an element."))
	c.checkPowers(review{s, AreaPowers, sectionPsi})
	distinct(gear, c.Play.Supplies)
	distinct(gear, c.Play.Wands)
}

func (c *Character) checkAncestry(r review) {
	r.note(!slices.ContainsFunc(c.Ancestries, func(name string) bool { return words.Slug(name) != "" }), explain.Incomplete, Missing, game.T("Nommez un ou deux ancêtres.", "Name one or two ancestries."))
	r.budget(game.T("Points d'ancêtre", "Ancestry points"), c.TraitPoints())
	for i, t := range c.Traits {
		name := game.Called(t.Name)
		r.note(t.Ancestry != "" && !slices.ContainsFunc(c.Ancestries, func(a string) bool { return words.Same(a, t.Ancestry) }), explain.Illegal, Prerequisite,
			game.T("{0} vient d'une ascendance que le personnage n'a pas.", "{0} comes from an ancestry that the character lacks.", name))
		r.note(t.Changes == "" && t.Weapon == "" && !t.Stacks && t.Name != "" && slices.ContainsFunc(c.Traits[:i], func(other Trait) bool { return words.Same(other.Name, t.Name) }), explain.Illegal, Twice,
			game.T("{0} : seul un trait chiffré se prend plusieurs fois.", "{0}: only a trait with a number can be taken again.", name))
	}
}

func (c *Character) checkLevels(r review) {
	r.note(len(c.Levels) == 0, explain.Incomplete, Missing, game.T("Prenez un premier niveau.", "Take a first level."))
	for i, l := range c.Levels {
		families := map[Progression]bool{}
		for _, p := range l.Progressions {
			families[p.family()] = true
		}
		r.note(len(families) < len(l.Progressions), explain.Illegal, Twice, game.T("Le niveau {0} prend deux fois la même progression.", "Level {0} takes the same progression twice.", game.N(i+1)))
	}
	r.note(c.taken(NewAptitude) > len(c.Aptitudes), explain.Incomplete, Missing, game.T("Une progression Aptitude attend son aptitude.", "An Aptitude progression is waiting for its aptitude."))
	for _, a := range c.Aptitudes {
		r.note(a.Needs != "" && !slices.ContainsFunc(c.Aptitudes, func(other Aptitude) bool { return words.Same(other.Called().FR, a.Needs) }), explain.Illegal, Prerequisite,
			game.T("{0} demande l'aptitude {1}.", "{0} needs the aptitude {1}.", a.Called(), game.Plain(a.Needs)))
		level, asked := len(c.Levels), max(a.Level, one(a.Class != ""))
		if a.Class != "" {
			level = c.LevelIn(a.Class)
		}
		r.note(level < asked, explain.Illegal, Prerequisite, game.T("{0} demande le niveau {1}.", "{0} needs level {1}.", a.Called(), game.Join(" · ", game.N(asked), game.NameOf(a.Class))))
	}
}

func (c *Character) checkPowers(r review) {
	distinct(r, c.Powers)
	level := c.LevelIn(Psi)
	if level == 0 || c.Major == "" {
		r.note(level > 0, explain.Incomplete, Missing, game.T("Choisissez la discipline principale.", "Choose the main discipline."))
		r.note(level == 0 && len(c.Powers) > 0, explain.Illegal, Prerequisite, game.T("Il faut un niveau de Psi.", "This takes a level of Psion."))
		return
	}
	acquired := slices.DeleteFunc(slices.Clone(c.Powers), func(p Power) bool { return p.Observed || p.Inspired })
	first, later := c.psiLevels()
	gifts := first * max(c.Score(c.Major).Modifier, 0)
	r.budget(game.T("Pouvoirs acquis", "Acquired powers"), first+gifts+2*later-len(acquired))
	// Half of the first level's others are of the main discipline, and one of each later pair is of one that is mastered.
	r.note(tally(acquired, func(p Power) bool { return !c.masters(p.Discipline) }) > gifts/2+later || tally(acquired, func(p Power) bool { return p.Discipline != Discipline(c.Major) }) > gifts/2+2*later,
		explain.Illegal, OverLimit, game.T("Trop de pouvoirs sont hors des disciplines maîtrisées.", "Too many powers are outside the mastered disciplines."))
	others := tally(c.Mastered, func(d Discipline) bool { return d != Discipline(c.Major) })
	r.note(others > tally(c.Aptitudes, func(a Aptitude) bool { return a.Rule == Disciplined }) || others > 0 && len(c.Levels) < 2, explain.Illegal, Prerequisite,
		game.T("Chaque autre discipline demande l'aptitude Discipline maîtrisée, après le niveau 1.", "Each other discipline takes the aptitude Mastered discipline, after level 1."))
	for _, k := range game.All[Characteristic]() {
		d := Discipline(k)
		r.note((k == c.Major || slices.ContainsFunc(acquired, func(p Power) bool { return p.Discipline == d })) && !slices.ContainsFunc(c.Powers, func(p Power) bool { return p.Discipline == d && p.Principal && !p.Observed }),
			explain.Incomplete, Prerequisite, game.T("{0} : il faut le pouvoir principal, {1}.", "{0}: the main power, {1}, is needed.", game.NameOf(k), d.Principal()))
	}
	for i := range c.Powers {
		c.Powers[i].check(r)
	}
}

func (w *Working) check(r review) {
	_, unreadable := w.damage()
	r.refused(explain.Incomplete, unreadable)
	r.note(w.Against == Opposed && w.Versus == "", explain.Incomplete, Missing, game.T("{0} : choisissez le test de la cible.", "{0}: choose the target's test.", game.Called(w.Name)))
}
