package athas

import (
	"aube/rules/dice"
	"aube/rules/game"
	"aube/rules/kept"
)

// Moderate is the difficulty that a test starts from.
const Moderate = 16

// Rung is one named difficulty.
type Rung struct {
	Name       game.Text
	Difficulty int
}

// Ladder is the table under "Difficultés".
func Ladder() []Rung {
	return []Rung{{game.T("Très facile", "Very easy"), 10}, {game.T("Facile", "Easy"), 13}, {game.T("Modérée", "Moderate"), Moderate}, {game.T("Difficile", "Hard"), 20},
		{game.T("Très difficile", "Very hard"), 25}, {game.T("Héroïque", "Heroic"), 30}, {game.T("Légendaire", "Legendary"), 40}}
}

// Test is that of a characteristic, a save or a skill.
type Test struct {
	Of         string `json:"of"`
	Difficulty int    `json:"difficulty" jsonschema:"minimum=0,maximum=999"`
	// Opposed sets it against the target's test of Versus, or against a roll of Against.
	Opposed bool   `json:"opposed"`
	Versus  string `json:"versus"`
	Against int    `json:"against" jsonschema:"minimum=-99,maximum=99"`
	// Smaller is the sizes by which one who saves against a push or a pull falls short.
	Smaller int `json:"smaller" jsonschema:"minimum=0,maximum=8"`
	Effort
}

// Missed is the last test, if it failed by a gap that can still be made up.
type Missed struct {
	By      int         `json:"by" jsonschema:"minimum=0"`
	Reputed bool        `json:"reputed,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Apply implements game.Action.
func (a *Test) Apply(s *game.Scene) game.Refusal {
	c, cost := of(s.Actor), Cost{}
	rated, refusal := find(c.Tests(), a.Of)
	if refusal != nil {
		return refusal
	}
	if refusal = able(s.Actor); rated.Scope.is(saving) {
		refusal = alive(s.Actor)
	}
	t := trial{roll: a.roll(s, *rated, cost), difficulty: a.Difficulty}
	if t.edge(game.T("Taille", "Size"), -a.Smaller*one(t.Scope.is(saving))); a.Opposed {
		t.difficulty, t.foe = 0, opponent(s, a.Against, a.Versus)
	}
	if refusal = pay(s, cost, refusal); refusal != nil {
		return refusal
	}
	v := t.run(s)
	if c.Play.Missed = nil; t.Scope.is(skilled) && t.short(v) > 0 {
		c.Play.Missed = &Missed{By: min(t.short(v), game.MaxNumber), Reputed: t.Scope.is(reputed)}
	}
	if !v.won() && t.ID == c.concentration().ID {
		letGo(s, s.Actor)
	}
	return nil
}

// CatchUp makes up the gap of the skill test that has just failed, with Audace or else RM.
type CatchUp struct {
	Reputation bool `json:"reputation"`
}

// Cost is that of the gap.
func (a *CatchUp) Cost(m *Missed) Cost {
	if a.Reputation {
		return Cost{RM: 2 * m.By}
	}
	return Cost{Audacity: m.By}
}

// Apply implements game.Action.
func (a *CatchUp) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	m := c.Play.Missed
	if m == nil || a.Reputation && !m.Reputed {
		return game.Refuse(NotNow, "Audace", game.T("Il n'y a pas d'échec à combler ainsi.", "There is no failure to make up this way."))
	}
	c.Play.Missed = nil
	refusal := afford(s.Actor, a.Cost(m))
	makeUp(s, s.Actor, a.Cost(m))
	return refusal
}

// Group is one test by the actor and the targets together. Successes and Failures count those of members who have no sheet here.
type Group struct {
	Of         string `json:"of"`
	Difficulty int    `json:"difficulty" jsonschema:"minimum=0,maximum=99"`
	Successes  int    `json:"successes" jsonschema:"minimum=0,maximum=99"`
	Failures   int    `json:"failures" jsonschema:"minimum=0,maximum=99"`
}

// weight is what one member's test counts for: a success and one more for each 5 over, a failure, or two for a natural 1.
func weight(fumbled bool, margin int) int {
	if fumbled || margin < 0 {
		return -1 - one(fumbled)
	}
	return 1 + margin/5
}

// Apply implements game.Action.
func (a *Group) Apply(s *game.Scene) game.Refusal {
	var rolls []*roll
	balance := a.Successes - a.Failures
	odds := dice.Sure(balance)
	for _, who := range append([]*game.Fighter{s.Actor}, s.Targets...) {
		rated, refusal := find(of(who).Tests(), a.Of)
		if refusal = game.First(refusal, able(who)); refusal != nil {
			return refusal
		}
		r := ready(who, *rated)
		rolls, odds = append(rolls, r), odds.Plus(r.kept().Map(func(face int) int { return weight(face == 1, face+r.Terms.Total()-a.Difficulty) }))
	}
	s.Tell(game.Acted, 0, game.T("Action d'ensemble : {0} de réussite pour le groupe.", "Group action: {0} for the group to succeed.", game.Percent(odds.AtLeast(0))))
	for _, r := range rolls {
		v := trial{roll: r, difficulty: a.Difficulty}.run(s)
		balance += weight(v.grade == fumble, v.margin)
	}
	says := game.T("Le groupe réussit", "The group succeeds")
	if balance < 0 {
		says = game.T("Le groupe échoue", "The group fails")
	}
	s.Tell(game.Acted, balance, game.T("{0} (réussites moins échecs : {1}).", "{0} (successes less failures: {1}).", says, game.Signed(balance)))
	return nil
}

// Speak is a verbal attack, With Intellect or Charisme. Unless Calm is set, a failure heartens the target.
type Speak struct {
	With    Characteristic `json:"with"`
	Against int            `json:"against" jsonschema:"minimum=-99,maximum=99"`
	Calm    bool           `json:"calm"`
	Effort
}

// Rated is Parole, on the characteristic of the attack.
func (a *Speak) Rated(c *Character) Rated {
	t := c.training(Speech)
	t.With = a.With
	r := c.Trained(&t)
	r.Scope |= spoken
	return r
}

// Apply implements game.Action.
func (a *Speak) Apply(s *game.Scene) game.Refusal {
	c, cost := of(s.Actor), Cost{}
	t := trial{roll: a.roll(s, a.Rated(c), cost), foe: opponent(s, a.Against, c.save(a.With).ID), flat: true}
	if refusal := pay(s, cost, able(s.Actor), voiced(s.Actor),
		forbid(a.With.scope() != 0, NotAllowed, "Attaque verbale", game.T("Une attaque verbale se fait sur l'Intellect ou le Charisme.", "A verbal attack takes Intellect or Charisma."))); refusal != nil {
		return refusal
	}
	v := t.run(s)
	points := -v.margin * one(v.won() || v.margin < 0 && !a.Calm)
	if points != 0 && s.Target() != nil {
		hearten(s, s.Target(), points)
	} else if points != 0 {
		s.Tell(game.Acted, points, game.T("PV de la cible : {0}.", "The target's PV: {0}.", game.Signed(points)))
	}
	return nil
}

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
