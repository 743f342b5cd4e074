package athas

import "aube/rules/game"

// Clue is something that the book gives a difficulty to notice or to understand.
type Clue string

// The clues that take a figure or a switch.
const (
	NameSpell   Clue = "identifier-sort"
	SpotCaster  Clue = "reperer-incantation"
	DetectMagic Clue = "detecter-magie"
	Study       Clue = "etudier-pouvoir"
	Antidote    Clue = "poison"
	Unseen      Clue = "invisible-actif"
	UnseenStill Clue = "invisible-passif"
)

type clue struct {
	id         Clue
	name       game.Text
	skill      Skill
	difficulty int
	// per is what each point of the figure adds to the difficulty.
	per, points int
}

func clues() []clue {
	item := func(id Clue, rarity game.Text, difficulty int) clue {
		return clue{id, game.T("Identifier un objet {0}", "Identify an item: {0}", rarity), Magic, difficulty, 0, 0}
	}
	return []clue{
		{DetectMagic, game.T("Détecter la magie (3 PA)", "Detect magic (3 PA)"), Magic, 20, 0, 3},
		{NameSpell, game.T("Identifier un sort", "Identify a spell"), Magic, 10, 1, 0},
		{SpotCaster, game.T("Repérer une incantation", "Spot a casting"), Vigilance, 30, -1, 0},
		item("objet-commun", game.T("commun", "common"), 12), item("objet-peu-courant", game.T("peu courant", "uncommon"), 14), item("objet-rare", game.T("rare", "rare"), 17),
		item("objet-tres-rare", game.T("très rare", "very rare"), 24), item("objet-legendaire", game.T("légendaire", "legendary"), 30),
		{Unseen, game.T("Détecter un invisible actif", "Detect someone invisible and active"), Vigilance, 30, 0, 0},
		{UnseenStill, game.T("Détecter un invisible passif", "Detect someone invisible and still"), Vigilance, 40, 0, 0},
		{Study, game.T("Étudier une manifestation (1 PA)", "Study a manifestation (1 PA)"), Psionics, 0, 1, 1},
		{Antidote, game.T("Neutraliser un poison", "Stop a poison"), Healing, 0, 1, 0},
	}
}

// Choices implements game.Closed.
func (Clue) Choices() (all []game.Choice) {
	for _, k := range clues() {
		all = append(all, game.Named(k.id, k.name))
	}
	return all
}

// Sense tests a Clue. Figure is the spell's Mana, the manifestation's result or the poison's virulence.
type Sense struct {
	What   Clue `json:"what"`
	Figure int  `json:"figure" jsonschema:"minimum=0,maximum=99"`
	// Slowly, Touching and Far (2 to 10 m) bear on detecting magic.
	Slowly   bool `json:"slowly"`
	Touching bool `json:"touching"`
	Far      bool `json:"far"`
	// Power names the one that is studied, to learn it.
	Power string `json:"power"`
	Effort
}

// Rated is the skill that is tested.
func (a *Sense) Rated(c *Character) Rated {
	r := c.skill(clues()[rank(a.What)].skill)
	if magic := c.skill(Magic); a.What == SpotCaster && magic.Terms.Total() > r.Terms.Total() {
		return magic
	}
	return r
}

// Apply implements game.Action.
func (a *Sense) Apply(s *game.Scene) game.Refusal {
	c, k := of(s.Actor), clues()[rank(a.What)]
	cost, detects := Cost{PA: k.points}, a.What == DetectMagic
	t := trial{roll: a.roll(s, a.Rated(c), cost), difficulty: k.difficulty + k.per*a.Figure + one(detects)*(2*one(a.Far)-2*one(a.Touching)-5*one(a.Slowly)), flat: true}
	if t.Name = k.name; (a.What == Unseen || a.What == UnseenStill) && s.Target() != nil {
		t.difficulty, t.foe = k.difficulty-d20, opponent(s, 0, string(Stealth))
	}
	if refusal := pay(s, cost, able(s.Actor),
		forbid(detects && a.Slowly && c.Play.Fighting, NotNow, "La compétence Magie", game.T("On ne prend pas son temps en combat.", "One cannot take one's time in a fight.")),
		forbid(a.What == Study && c.LevelIn(Psi) == 0, NotAllowed, sectionPsi, game.T("Il faut un niveau de Psi.", "This takes a level of Psion."))); refusal != nil {
		return refusal
	}
	switch known, _ := find(c.Powers, a.Power); {
	case !t.run(s).won():
	case a.What == Antidote:
		lift(s, patient(s), Poisoned)
	case a.What == Study && a.Power != "" && known == nil:
		c.Powers = append(c.Powers, Power{Working: Working{Name: a.Power, Against: Threshold}, Discipline: Metapsionics, Observed: true})
		s.Tell(game.Gained, 0, game.T("{0} est un pouvoir connu : complétez-le sur la fiche.", "{0} is now a known power: fill it in on the sheet.", game.Plain(a.Power)))
		tire(s, s.Actor, 1)
	}
	return nil
}
