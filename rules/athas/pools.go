package athas

import (
	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/kept"
)

// Pool is anything that play counts up and down.
type Pool string

// The pools. Those from PA to RM can be spent.
const (
	PV         Pool = "pv"
	PB         Pool = "pb"
	PA         Pool = "pa"
	Minor      Pool = "mineure"
	Stamina    Pool = "stamina"
	Audacity   Pool = "audace"
	Mana       Pool = "mana"
	PFP        Pool = "pfp"
	Heroism    Pool = "ph"
	Legendary  Pool = "legendaire"
	PoP        Pool = "pop"
	RM         Pool = "rm"
	Exhaustion Pool = "epuisement"
	Excitement Pool = "excitation"
	Disfavour  Pool = "defaveur"
	Worn       Pool = "usure"
	Water      Pool = "eau"
	PC         Pool = "pc"
	PO         Pool = "po"
)

// Choices implements game.Closed.
func (Pool) Choices() []game.Choice {
	return []game.Choice{choice(PV, "PV", "PV"), choice(PB, "PB", "PB"), choice(PA, "PA", "PA"), choice(Minor, "Action mineure", "Minor action"), choice(Stamina, "Stamina", "Stamina"),
		choice(Audacity, "Audace", "Grit"), choice(Mana, "Mana", "Mana"), choice(PFP, "PFP", "PFP"), choice(Heroism, "PH", "PH"), choice(Legendary, "Action légendaire", "Legendary action"),
		choice(PoP, "PoP", "PoP"), choice(RM, "RM", "RM"), choice(Exhaustion, "Épuisement", "Exhaustion"), choice(Excitement, "Excitation", "Excitement"), choice(Disfavour, "Défaveur", "Disfavour"),
		choice(Worn, "PV perdus en voyage", "PV lost on a journey"), choice(Water, "Litres d'eau", "Litres of water"), choice(PC, "PC", "PC"), choice(PO, "PO", "PO")}
}

// Spent is what has gone from each pool. Actions that were gained count below zero.
type Spent struct {
	PA        int         `json:"pa,omitzero"`
	Minor     int         `json:"mineure,omitzero"`
	Stamina   int         `json:"stamina,omitzero" jsonschema:"minimum=0"`
	Audacity  int         `json:"audace,omitzero" jsonschema:"minimum=0"`
	Mana      int         `json:"mana,omitzero" jsonschema:"minimum=0"`
	PFP       int         `json:"pfp,omitzero" jsonschema:"minimum=0"`
	Heroism   int         `json:"ph,omitzero" jsonschema:"minimum=0"`
	Legendary int         `json:"legendaire,omitzero" jsonschema:"minimum=0"`
	PoP       int         `json:"pop,omitzero" jsonschema:"minimum=0"`
	RM        int         `json:"rm,omitzero" jsonschema:"minimum=0"`
	Unknown   kept.Fields `json:",inline"`
}

// pool gives what has been spent of one, and its whole. spent is nil for one that cannot be.
func (c *Character) pool(p Pool) (spent *int, full explain.Breakdown) {
	switch s := &c.Play.Spent; p {
	case PA:
		return &s.PA, c.actionPoints()
	case Minor:
		return &s.Minor, game.Terms(game.T("Par round", "Each round"), 1)
	case Stamina:
		return &s.Stamina, game.Terms(game.Plain("Stamina"), c.Stamina)
	case Audacity:
		return &s.Audacity, game.Terms(game.T("Base", "Base"), 2).Plus(game.NameOf(Charisma), max(c.Charisma.Modifier, -2))
	case Mana:
		return &s.Mana, game.Terms(game.T("Niveau de lanceur (× 2)", "Caster level (× 2)"), 2*c.CasterLevel())
	case PFP:
		return &s.PFP, c.psionicPoints()
	case Heroism:
		return &s.Heroism, game.Terms(game.T("Héros en devenir", "Hero in the making"), c.taken(Heroic))
	case Legendary:
		return &s.Legendary, game.Terms(game.T("Par round", "Each round"), c.Legendary)
	case PoP:
		return &s.PoP, game.Terms(game.NameOf(Warrior), c.LevelIn(Warrior)).Plus(game.T("Hauts faits", "Deeds"), c.Play.Popularity)
	case RM:
		return &s.RM, game.Terms(game.NameOf(Rogue), c.LevelIn(Rogue)).Plus(game.T("Affaires", "Deals"), c.Play.Reputation)
	}
	return nil, nil
}

// overdraws reports whether a pool can go below zero, at a level of exhaustion a point.
func (p Pool) overdraws() bool { return p == Stamina || p == Audacity }

// Left is what remains of a pool that can be spent.
func (c *Character) Left(p Pool) int {
	spent, full := c.pool(p)
	if p.overdraws() {
		return full.Total() - *spent
	}
	return max(full.Total()-*spent, 0)
}

// Cost is what something takes from each pool.
type Cost map[Pool]int

// Text writes a cost: "1 PA + 1 Stamina".
func (cost Cost) Text() (all game.Text) {
	for _, p := range game.All[Pool]() {
		if n := cost[p]; n > 0 {
			all = game.Join(" + ", all, game.Join(" ", game.N(n), game.NameOf(p)))
		}
	}
	return all
}

func (cost Cost) add(more Cost) {
	for p, n := range more {
		cost[p] += n
	}
}

// Pool is the one that tells a cost from the other ways to pay.
func (cost Cost) Pool() Pool {
	for _, p := range game.All[Pool]() {
		if cost[p] > 0 {
			return p
		}
	}
	return ""
}

// either gives a copy of the way to pay that was asked for, or of the first.
func either(ways []Cost, with Pool, section string) (Cost, game.Refusal) {
	cost := Cost{}
	for _, way := range ways {
		if with == "" || way.Pool() == with {
			cost.add(way)
			return cost, nil
		}
	}
	return cost, game.Refuse(NotAllowed, section, game.T("Cela ne se paie pas en {0}.", "This cannot be paid in {0}.", game.NameOf(with)))
}

// due is what a cost comes to now: actions count only in a fight, where a minor one past the free one is a PA.
func (c *Character) due(cost Cost) Cost {
	due := Cost{}
	if due.add(cost); !c.Play.Fighting {
		due[PA], due[Minor], due[Legendary] = 0, 0, 0
	} else if due[Minor] > c.Left(Minor) {
		due[PA], due[Minor] = due[PA]+1, 0
	}
	return due
}

func afford(who *game.Fighter, cost Cost) game.Refusal {
	c := of(who)
	due := c.due(cost)
	for _, p := range game.All[Pool]() {
		if due[p] > 0 && !p.overdraws() && due[p] > c.Left(p) {
			section := map[Pool]string{PA: sectionRound, Mana: sectionMagic, PFP: sectionPsi, PoP: sectionFame, RM: sectionFame, Heroism: "Points d'héroïsme PH"}[p]
			return game.Refuse(TooCostly, section, game.T("Il faut {0}, et {1} en a {2}.", "This takes {0}, and {1} has {2}.", Cost{p: due[p]}.Text(), who.Called(), game.N(c.Left(p))))
		}
	}
	return nil
}

// spend takes a cost that is known to be within reach.
func spend(s *game.Scene, who *game.Fighter, cost Cost) {
	c, overdrawn := of(who), 0
	due := c.due(cost)
	for p, n := range due {
		if n > 0 {
			overdrawn += one(p.overdraws()) * max(n-max(c.Left(p), 0), 0)
			spent, _ := c.pool(p)
			*spent = min(*spent+n, game.MaxNumber)
		}
	}
	if says := due.Text(); says.FR != "" {
		s.Tell(game.Spent, 0, game.T("{0} dépense {1}.", "{0} spends {1}.", who.Called(), says))
	}
	tire(s, who, overdrawn)
	breathe(s, who, due[PA])
}

// pay takes a cost from the actor, unless there is a reason to refuse. The PA of a readied action come off it.
func pay(s *game.Scene, cost Cost, reasons ...game.Refusal) game.Refusal {
	if paid := of(s.Actor).worth(Readied); cost[PA] > 0 && of(s.Actor).use(Readied) {
		cost[PA] = max(cost[PA]-paid, 0)
	}
	refusal := game.First(game.First(reasons...), afford(s.Actor, cost))
	if refusal == nil {
		spend(s, s.Actor, cost)
	}
	return refusal
}

// regain gives points back, and says how many were missing. Actions can go past their whole.
func regain(s *game.Scene, who *game.Fighter, p Pool, points int) int {
	spent, full := of(who).pool(p)
	if !p.overdraws() {
		*spent = min(*spent, max(full.Total(), 0))
	}
	if p != PA && p != Minor {
		points = min(points, *spent)
	}
	if *spent = max(*spent-points, -game.MaxNumber); points > 0 {
		s.Tell(game.Gained, points, game.T("{0} gagne {1}.", "{0} gains {1}.", who.Called(), Cost{p: points}.Text()))
	}
	return points
}

// tire changes the exhaustion. That of thirst goes only with water.
func tire(s *game.Scene, who *game.Fighter, levels int) {
	c := of(who)
	h := &c.Play.Health
	was := h.Exhaustion
	if bump(&h.Exhaustion, max(levels, min(c.Play.Parched-was, 0))); h.Exhaustion != was {
		s.Tell(game.Status, h.Exhaustion, game.T("{0} : épuisement {1}, les tests se font au d{2}.", "{0}: exhaustion {1}, tests take a d{2}.", who.Called(), game.N(h.Exhaustion), game.N(c.faces())))
	}
}

// Adjust changes any pool, for what the app does not see: a potion, a purchase, the game master's leave.
type Adjust struct {
	What Pool `json:"what"`
	By   int  `json:"by" jsonschema:"minimum=-999,maximum=999"`
}

// Apply implements game.Action.
func (a *Adjust) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	p := &c.Play
	switch spent, _ := c.pool(a.What); {
	case a.By == 0:
		return game.Refuse(game.Malformed, "", game.T("Dites de combien.", "Say by how much."))
	case spent != nil && a.By < 0:
		if refusal := afford(s.Actor, Cost{a.What: -a.By}); refusal != nil {
			return refusal
		}
		spend(s, s.Actor, Cost{a.What: -a.By})
	case spent != nil:
		regain(s, s.Actor, a.What, a.By)
	case a.What == PV:
		hearten(s, s.Actor, min(a.By, max(p.Health.PV, 0)))
	case a.What == PB && a.By > 0:
		cure(s, s.Actor, a.By)
	case a.What == PB:
		p.Blow = nil
		injure(s, s.Actor, 0, -a.By)
		shake(s, s.Actor, 0)
	case a.What == Exhaustion:
		p.Parched = min(p.Parched, max(p.Health.Exhaustion+a.By, 0))
		tire(s, s.Actor, a.By)
	default:
		// The round in which excitement starts counts too.
		bump(&p.Rush, rushMinutes*one(a.What == Excitement && a.By > 0 && p.Excitement == 0 && p.Fighting))
		n := map[Pool]*int{Excitement: &p.Excitement, Disfavour: &p.Disfavour, Worn: &p.Worn, Water: &p.Water, PC: &p.PC, PO: &p.PO}[a.What]
		bump(n, a.By)
		s.Tell(game.Status, *n, game.T("{0} : {1}.", "{0}: {1}.", game.NameOf(a.What), game.N(*n)))
	}
	return nil
}
