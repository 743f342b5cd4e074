package athas

import (
	"cmp"
	"slices"

	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/kept"
	"aube/rules/words"
)

// Skill is one of those that the book names.
type Skill string

// The skills. OtherSkill is any that the player names.
const (
	Athletics   Skill = "athletisme"
	Acrobatics  Skill = "acrobatie"
	Trickery    Skill = "roublardise"
	Stealth     Skill = "furtivite"
	Somatics    Skill = "dissimulation-somatique"
	Vigilance   Skill = "vigilance"
	Psychology  Skill = "psychologie"
	Speech      Skill = "parole"
	Performance Skill = "representation"
	Riding      Skill = "montures"
	Healing     Skill = "soins"
	Magic       Skill = "magie"
	Psionics    Skill = "psionique"
	Nature      Skill = "nature"
	City        Skill = "cite"
	Journeying  Skill = "voyage"
	Lore        Skill = "connaissances"
	Craft       Skill = "artisanat"
	OtherSkill  Skill = "autre"
)

// Choices implements game.Closed.
func (Skill) Choices() []game.Choice {
	return []game.Choice{
		choice(Acrobatics, "Acrobatie", "Acrobatics"), choice(Craft, "Artisanat", "Craft"), choice(Athletics, "Athlétisme", "Athletics"), choice(City, "Cité", "City"), choice(Lore, "Connaissances", "Lore"),
		choice(Somatics, "Dissimulation somatique", "Somatic concealment"), choice(Stealth, "Furtivité", "Stealth"), choice(Magic, "Magie", "Magic"), choice(Riding, "Montures", "Mounts"),
		choice(Nature, "Nature", "Nature"), choice(Speech, "Parole", "Speech"), choice(Psionics, "Psionique", "Psionics"), choice(Psychology, "Psychologie", "Insight"),
		choice(Performance, "Représentation", "Performance"), choice(Trickery, "Roublardise", "Trickery"), choice(Healing, "Soins", "Healing"), choice(Vigilance, "Vigilance", "Vigilance"),
		choice(Journeying, "Voyage", "Travel"), choice(OtherSkill, "Autre", "Other"),
	}
}

// usual is the characteristic that a skill takes unless the player gives another, and what bears on its tests.
func (k Skill) usual() (Characteristic, Scope) {
	const plain = skilled | physical | sighted
	switch k {
	case Athletics:
		return Force, plain | athletic
	case Acrobatics:
		return Agility, plain | athletic
	case Stealth:
		return Agility, plain | stealthy
	case Trickery, Somatics, Riding:
		return Agility, plain
	case Speech:
		return Charisma, plain | reputed
	case Performance, Psychology:
		return Charisma, plain
	case Lore:
		return Intellect, skilled | reputed
	}
	return Intellect, plain
}

// Divides reports whether a skill has fields, in which one box makes a master.
func (k Skill) Divides() bool { return k == Lore || k == Craft }

// Rank is the boxes ticked in a skill, and the level of a task.
type Rank string

// Unskilled is no box, Proficient one, and Master four.
const (
	Unskilled  Rank = "aucun"
	Proficient Rank = "maitrise"
	Master     Rank = "maitre"
)

// Choices implements game.Closed.
func (Rank) Choices() []game.Choice {
	return []game.Choice{choice(Unskilled, "Sans formation", "Untrained"), choice(Proficient, "Maîtrise", "Proficient"), choice("specialiste", "Spécialiste", "Specialist"),
		choice("expert", "Expert", "Expert"), choice(Master, "Maître", "Master"), choice("legende", "Légende", "Legend")}
}

// Training is what a character has put in a skill. Name is that of a field, or of a skill that the book does not name.
type Training struct {
	Skill   Skill          `json:"skill"`
	Name    string         `json:"name,omitzero"`
	Rank    Rank           `json:"rank"`
	With    Characteristic `json:"with,omitzero"`
	Bonus   int            `json:"bonus,omitzero" jsonschema:"minimum=-20,maximum=20"`
	Unknown kept.Fields    `json:",inline"`
}

// Narrow reports whether this is one field of a skill.
func (t *Training) Narrow() bool { return t.Skill.Divides() && t.Name != "" }

func (t Training) label() string {
	if t.Narrow() || t.Skill == OtherSkill {
		return t.Name
	}
	return string(t.Skill)
}

// boxes is what a skill costs, and the boxes that it counts as.
func (t *Training) boxes() (paid, worth int) {
	if worth = rank(t.Rank); !t.Narrow() {
		return worth, worth
	}
	worth = max(worth, rank(Master))
	return worth - rank(Master) + 1, worth
}

// Boxes is those left to tick.
func (c *Character) Boxes() int {
	left := max(c.ClassBoxes+c.Intellect.Modifier, 2) + c.LaterBoxes
	for i := range c.Skills {
		paid, _ := c.Skills[i].boxes()
		left -= paid
	}
	return left
}

// Rated is something that can be tested. ID is what an action calls it.
type Rated struct {
	ID    string
	Name  game.Text
	Terms explain.Breakdown
	Scope Scope
	// Boxes is those ticked, for a skill.
	Boxes int
}

func (r Rated) label() string { return r.ID }

func (r Rated) rankName() game.Text { return game.NameOf(game.All[Rank]()[r.Boxes]) }

// Trained rates a skill.
func (c *Character) Trained(t *Training) Rated {
	with, scope := t.Skill.usual()
	r := Rated{ID: t.label(), Name: game.NameOf(t.Skill), Terms: c.modifier(cmp.Or(t.With, with)), Scope: scope}
	if t.Skill == OtherSkill {
		r.Name = game.Called(t.Name)
	} else if t.Narrow() {
		r.Name = game.T("{0} ({1})", "{0} ({1})", r.Name, game.Plain(t.Name))
	}
	if _, r.Boxes = t.boxes(); r.Boxes > 0 {
		r.Terms = r.Terms.Plus(game.T("Maîtrise", "Proficiency"), c.Proficiency).Plus(r.rankName(), 2*(min(r.Boxes, rank(Master))-1))
	}
	r.Terms = r.Terms.Plus(game.T("Autres", "Other"), t.Bonus).Plus(game.T("Compagnons", "Companions"), c.assisted(r.ID))
	if most, limited := c.Armour.acrobatics(); limited && t.Skill == Acrobatics {
		r.Terms = r.Terms.Plus(game.T("Limite de l'armure", "Armour's limit"), min(most-r.Terms.Total(), 0))
	}
	return r
}

func (c *Character) training(k Skill) Training {
	if t, _ := find(c.Skills, string(k)); t != nil {
		return *t
	}
	return Training{Skill: k, Rank: Unskilled}
}

func (c *Character) skill(k Skill) Rated { return c.Trained(new(c.training(k))) }

// Competences lists the skills of the sheet, and then the others that the book names.
func (c *Character) Competences() (all []Rated) {
	for i := range c.Skills {
		all = append(all, c.Trained(&c.Skills[i]))
	}
	for _, k := range game.All[Skill]() {
		if k != OtherSkill && !slices.ContainsFunc(all, func(r Rated) bool { return r.ID == string(k) }) {
			all = append(all, c.Trained(&Training{Skill: k, Rank: Unskilled}))
		}
	}
	return all
}

func (k Characteristic) scope() Scope { return physical * Scope(one(k == Force || k == Agility)) }

func (c *Character) save(k Characteristic) Rated {
	id := "jds-" + string(k)
	return Rated{ID: id, Name: game.T("JdS {0}", "{0} save", game.NameOf(k)), Scope: saving | k.scope() | dodging*Scope(one(k == Agility)),
		Terms: c.modifier(k).Plus(game.T("Autres", "Other"), c.Score(k).Save).Plus(game.T("Compagnons", "Companions"), c.assisted(id))}
}

// Saves lists the four saving throws.
func (c *Character) Saves() []Rated {
	return []Rated{c.save(Force), c.save(Agility), c.save(Intellect), c.save(Charisma)}
}

func (c *Character) incantation() Rated {
	name := game.T("Incantation", "Casting")
	return Rated{ID: "incantation", Name: name, Terms: game.Terms(name, c.Casting).Plus(game.NameOf(Disfavour), -c.Play.Disfavour), Scope: physical | casting}
}

func (c *Character) concentration() Rated {
	name := game.Plain("Concentration")
	return Rated{ID: "concentration", Name: name, Terms: game.Terms(name, c.Concentration)}
}

// Raw lists the tests that are neither skills nor saves.
func (c *Character) Raw() (all []Rated) {
	for _, k := range game.All[Characteristic]() {
		all = append(all, Rated{ID: string(k), Name: game.NameOf(k), Terms: c.modifier(k), Scope: k.scope() | sighted})
	}
	return append(all, c.incantation(), c.concentration())
}

// Tests lists all that can be tested.
func (c *Character) Tests() []Rated { return slices.Concat(c.Saves(), c.Competences(), c.Raw()) }

// Assistable lists what a companion can help with.
func (c *Character) Assistable() []Rated {
	return slices.Concat(c.Competences(), c.Saves(), []Rated{{ID: attacks, Name: game.T("Attaque", "Attack")}})
}

// Companion is an animal or a follower. Those of one Kind add up their Bonus to a test, as far as Most.
type Companion struct {
	Name    string `json:"name"`
	Kind    string `json:"kind,omitzero"`
	Helps   string `json:"helps,omitzero"`
	Bonus   int    `json:"bonus" jsonschema:"minimum=0,maximum=9"`
	Most    int    `json:"most" jsonschema:"minimum=0,maximum=20"`
	Fanatic bool   `json:"fanatic,omitzero"`
	// Hurt has been hit once, and Away gives no bonus.
	Hurt    bool        `json:"hurt,omitzero"`
	Away    bool        `json:"away,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

func (c *Character) assisted(test string) (total int) {
	kinds := map[string]int{}
	for _, p := range c.Play.Companions {
		if kind := words.Slug(p.Kind); !p.Away && p.Helps != "" && words.Same(p.Helps, test) {
			more := max(min(p.Bonus, p.Most-kinds[kind]), 0)
			kinds[kind], total = kinds[kind]+more, total+more
		}
	}
	return total
}
