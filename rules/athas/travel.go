package athas

import (
	"cmp"
	"slices"

	"aube/rules/game"
	"aube/rules/words"
)

// Terrain is a row of the table under "Trouver de l'eau".
type Terrain string

// Sands is the terrain that a journey starts from.
const Sands Terrain = "desert-de-sable"

type terrain struct {
	game.Choice
	// water is the difficulty of finding some, which takes a die of so many faces, in minutes or in hours.
	water, faces int
	hours        bool
	travel       int
	// other is the category in which encounters are twice as likely.
	other bool
}

func terrains() []terrain {
	return []terrain{
		{choice("foret", "Forêt", "Forest"), 10, 6, false, 1, false},
		{choice("ceinture-verdoyante", "Ceinture verdoyante", "Verdant belt"), 12, 12, false, 2, false},
		{choice("amas-rocheux", "Amas rocheux", "Stony barrens"), 15, 30, false, 3, false},
		{choice("savanes", "Savanes", "Savannah"), 17, 4, true, 4, false},
		{choice("montagnes", "Montagnes", "Mountains"), 19, 4, true, 4, false},
		{choice("plaines-salees", "Plaines salées", "Salt flats"), 21, 6, true, 6, true},
		{choice(Sands, "Désert de sable", "Sandy wastes"), 23, 8, true, 5, false},
		{choice("landes-rocailleuses", "Landes rocailleuses", "Rocky badlands"), 25, 8, true, 5, false},
		{choice("plaines-d-obsidienne", "Plaines d'obsidienne", "Obsidian plains"), 27, 10, true, 7, true},
		{choice("mer-pulverulente", "Mer pulvérulente", "Sea of Silt"), 30, 10, true, 6, false},
		{choice("misty-border", "Misty Border", "Misty Border"), 35, 12, true, 10, true},
	}
}

// Choices implements game.Closed.
func (Terrain) Choices() (all []game.Choice) {
	for _, t := range terrains() {
		all = append(all, t.Choice)
	}
	return all
}

// FindWater is the day's one search. A success covers the day's need, and what is owed.
type FindWater struct {
	Terrain Terrain `json:"terrain"`
	Effort
}

// Rated is the skill that is tested.
func (*FindWater) Rated(c *Character) Rated { return c.skill(Nature) }

// Apply implements game.Action.
func (a *FindWater) Apply(s *game.Scene) game.Refusal {
	c, land, cost := of(s.Actor), terrains()[rank(a.Terrain)], Cost{}
	t := trial{roll: a.roll(s, a.Rated(c), cost), difficulty: land.water, flat: true}
	if refusal := pay(s, cost, able(s.Actor), forbid(c.Play.Today.Searched, NotNow, "Trouver de l'eau", game.T("On ne cherche de l'eau qu'une fois par jour.", "Water is sought only once a day."))); refusal != nil {
		return refusal
	}
	c.Play.Today.Searched, c.Play.Today.Watered = true, t.run(s).won()
	unit := game.T("Minutes de recherche", "Minutes of searching")
	if land.hours {
		unit = game.T("Heures de recherche", "Hours of searching")
	}
	amount(s, unit, 1, land.faces, 0)
	return nil
}

// Task is one of a day's travel.
type Task string

// The tasks that have a failure of their own; the others risk an encounter.
const (
	Guide  Task = "guide"
	Hunter Task = "chasseur"
)

// Choices implements game.Closed.
func (Task) Choices() []game.Choice {
	return []game.Choice{choice(Guide, "Guide", "Guide"), choice("eclaireur", "Éclaireur", "Scout"), choice(Hunter, "Chasseur", "Hunter"), choice("guetteur", "Guetteur", "Lookout")}
}

// TravelBase is what a terrain's difficulty adds to, unless the table says otherwise.
const TravelBase = 10

// Travel tests one task for a day. The targets are the rest of the party.
type Travel struct {
	Task    Task    `json:"task"`
	Terrain Terrain `json:"terrain"`
	Base    int     `json:"base" jsonschema:"minimum=0,maximum=40"`
	Road    bool    `json:"road"`
	Night   bool    `json:"night"`
	// Double has a second task, and Best is the highest test of any others at this one.
	Double bool `json:"double"`
	Best   int  `json:"best" jsonschema:"minimum=0,maximum=99"`
	// Litres is the water that the party carries, and Hunger the PV that a failed hunt costs.
	Litres int `json:"litres" jsonschema:"minimum=0,maximum=9999"`
	Hunger int `json:"hunger" jsonschema:"minimum=0,maximum=99"`
	Effort
}

// Rated is the skill that is tested.
func (*Travel) Rated(c *Character) Rated { return c.skill(Journeying) }

// Apply implements game.Action.
func (a *Travel) Apply(s *game.Scene) game.Refusal {
	land, cost := terrains()[rank(a.Terrain)], Cost{}
	t := trial{roll: a.roll(s, a.Rated(of(s.Actor)), cost), difficulty: a.Base + land.travel - one(a.Road), flat: true}
	t.edge(game.T("Deux tâches", "Two tasks"), -one(a.Double))
	if refusal := pay(s, cost, able(s.Actor)); refusal != nil {
		return refusal
	}
	if t.Name = game.NameOf(a.Task); a.Night {
		t.difficulty += amount(s, game.T("Difficulté de la nuit", "The night's difficulty"), 1, 6, -1)
	}
	loss := a.Hunger
	switch {
	case t.run(s).won():
		return nil
	case a.Best > 0 && a.Best >= t.difficulty:
		s.Tell(game.Acted, a.Best, game.T("Le meilleur test, {0}, suffit.", "The best test, {0}, is enough.", game.N(a.Best)))
		return nil
	case a.Task == Guide:
		loss = 5
		amount(s, game.T("Le groupe s'égare, jours perdus", "The party is lost, days wasted"), 1, 4, 0)
	case a.Task != Hunter:
		risk(s, game.T("Rencontre", "Encounter"), min(5<<one(land.other)+2*one(a.Night)+a.Litres/100, d20), d20)
		return nil
	}
	for _, who := range append([]*game.Fighter{s.Actor}, s.Targets...) {
		bump(&of(who).Play.Worn, loss)
	}
	s.Tell(game.Wounded, loss, game.T("Chaque membre du groupe perd {0} PV jusqu'à la fin du voyage.", "Each of the party loses {0} PV until the journey ends.", game.N(loss)))
	return nil
}

// Job is the difficulty of a task of some level, and its pay.
func (r Rank) Job() (difficulty int, wage Cost) {
	at := rank(r)
	return min(7+3*at, 19), []Cost{{PC: 1}, {PC: 5}, {PC: 10}, {PC: 25}, {PO: 2}, {PO: 10}}[at]
}

// Places names those where getting by is a task of this level.
func (r Rank) Places() game.Text {
	return []game.Text{game.T("forêt, grande cité", "forest, great city"), game.T("verdure, ville", "green land, town"), game.T("coteaux, village", "hills, village"),
		game.T("montagne, hameau", "mountains, hamlet"), game.T("désert, siège", "desert, siege"), game.T("désolation, morts-vivants", "wasteland, undead")}[rank(r)]
}

// Downtime is a day of work at a task of some Level, or with Nature or Cité a day of getting by. Half pays a failure half, from a specialist's task up.
type Downtime struct {
	Of    string `json:"of"`
	Level Rank   `json:"level"`
	Half  bool   `json:"half"`
	Effort
}

// Livelihoods lists the skills that a downtime can test.
func (c *Character) Livelihoods() []Rated {
	return slices.DeleteFunc(c.Competences(), func(r Rated) bool {
		k := Skill(r.ID)
		if t, _ := find(c.Skills, r.ID); t != nil {
			k = t.Skill
		}
		return !k.Divides() && k != Performance && k != Nature && k != City
	})
}

// Subsists reports whether the day is spent getting by, for no pay.
func (a *Downtime) Subsists() bool {
	return words.Same(a.Of, string(Nature)) || words.Same(a.Of, string(City))
}

// Rated is the skill that is tested. It has no ID if a downtime cannot test it.
func (a *Downtime) Rated(c *Character) Rated {
	r, _ := find(c.Livelihoods(), a.Of)
	return *cmp.Or(r, &Rated{})
}

// Apply implements game.Action.
func (a *Downtime) Apply(s *game.Scene) game.Refusal {
	c, cost := of(s.Actor), Cost{}
	r := a.Rated(c)
	if r.ID == "" {
		return game.Refuse(NotAllowed, "Les intermèdes", game.T("Un intermède teste Artisanat, Connaissances, Représentation, Nature ou Cité.", "A downtime tests Craft, Lore, Performance, Nature or City."))
	}
	difficulty, wage := a.Level.Job()
	t := trial{roll: a.roll(s, r, cost), difficulty: difficulty, flat: true}
	t.edge(game.T("Sans le rang requis", "Below the rank"), -one(r.Boxes < rank(a.Level)))
	if refusal := pay(s, cost, able(s.Actor)); refusal != nil {
		return refusal
	}
	won := t.run(s).won()
	if a.Subsists() {
		c.Play.Today.Watered = c.Play.Today.Watered || won
		return nil
	}
	if coin := wage.Pool(); !won {
		wage[coin] = wage[coin] / 2 * one(a.Half && rank(a.Level) >= 2)
	}
	bump(&c.Play.PC, wage[PC])
	bump(&c.Play.PO, wage[PO])
	s.Tell(game.Gained, wage[PC]+wage[PO], game.T("Paie : {0}.", "Pay: {0}.", game.Join("", wage.Text(), when(wage.Pool() == "", game.T("rien", "none")))))
	return nil
}
