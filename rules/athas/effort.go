package athas

import (
	"slices"

	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/words"
)

// Scope is the families that a test belongs to, which decide what bears on it.
type Scope int

const (
	physical Scope = 1 << iota
	sighted
	skilled
	athletic
	stealthy
	reputed
	saving
	dodging
	melee
	ranged
	armed
	versatile
	unwieldy
	casting
	psionic
	spoken
	disarming
	// dying is the save against death, on which wounds and pain do not weigh.
	dying
)

func (s Scope) is(some Scope) bool { return s&some != 0 }

// Reputed reports whether RM can be spent on the test.
func (s Scope) Reputed() bool { return s.is(reputed) }

// Saving reports whether the test is a saving throw.
func (s Scope) Saving() bool { return s.is(saving) }

// Circumstance is something that the player declares before a test.
type Circumstance string

// The circumstances that do more than give advantages.
const (
	Reroll      Circumstance = "relance"
	MakeUp      Circumstance = "combler"
	Resolve     Circumstance = "audace"
	Dim         Circumstance = "penombre"
	Gloom       Circumstance = "obscurite"
	OffHand     Circumstance = "autre-main"
	BothHands   Circumstance = "deux-mains"
	Unaware     Circumstance = "cible-surprise"
	RiderFoe    Circumstance = "cible-montee"
	TotalCover  Circumstance = "abri-total"
	Trot        Circumstance = "monture-en-mouvement"
	Gallop      Circumstance = "galop"
	Halted      Circumstance = "monture-immobilisee"
	ProneFoe    Circumstance = "cible-a-terre"
	UnseenFoe   Circumstance = "cible-invisible"
	PaviseFoe   Circumstance = "pavois"
	TwoHandsFoe Circumstance = "arme-a-deux-mains"
	Concealing  Circumstance = "arme-dissimulable"
)

type circumstance struct {
	id    Circumstance
	name  game.Text
	scope Scope
	edge  int
	cost  Cost
}

func circumstances() []circumstance {
	const attack, every = melee | ranged, ^Scope(0)
	return []circumstance{
		{"stamina", game.T("Avantage (1 Stamina)", "Advantage (1 Stamina)"), athletic, 1, Cost{Stamina: 1}},
		{Resolve, game.T("Avantage (1 Audace)", "Advantage (1 Grit)"), saving, 1, Cost{Audacity: 1}},
		{Reroll, game.T("Relancer un échec (1 PH)", "Reroll a failure (1 PH)"), every, 0, nil},
		{MakeUp, game.T("Combler un échec en Audace", "Make up a failure with Grit"), skilled, 0, nil},
		{BothHands, game.T("À deux mains", "In both hands"), versatile, 0, nil},
		{OffHand, game.T("Autre main", "Off hand"), armed, -1, nil},
		{"hauteur", game.T("Position surélevée", "High ground"), attack, 1, nil},
		{ProneFoe, game.T("Cible à terre", "Prone target"), attack, 1, nil},
		{Unaware, game.T("Cible surprise", "Surprised target"), armed, 0, nil},
		{"adjacent", game.T("Cible adjacente", "Adjacent target"), unwieldy, -1, nil},
		{UnseenFoe, game.T("Cible invisible", "Invisible target"), attack, -1, nil},
		{"abri-partiel", game.T("Abri partiel", "Half cover"), attack | dodging, -1, nil},
		{"abri-important", game.T("Abri important", "Three-quarters cover"), attack | dodging, -2, nil},
		{TotalCover, game.T("Abri total", "Total cover"), attack, 0, nil},
		{PaviseFoe, game.T("Pavois", "Pavise"), ranged, -1, nil},
		{RiderFoe, game.T("Cible montée", "Mounted target"), melee, 0, nil},
		{Halted, game.T("Monture immobilisée", "Mount held fast"), armed, 0, nil},
		{Trot, game.T("Monture en mouvement", "Moving mount"), ranged, -1, nil},
		{Gallop, game.T("Au galop", "At a gallop"), ranged, -2, nil},
		{TwoHandsFoe, game.T("Son arme est à deux mains", "Their weapon is two-handed"), disarming, 0, nil},
		{Concealing, game.T("Cacher une arme dissimulable", "Hiding a concealable weapon"), skilled, 1, nil},
		{"langue", game.T("Langue incomprise", "Language not understood"), spoken, -1, nil},
		{"une-main", game.T("Une seule main libre", "Only one hand free"), casting, -1, nil},
		{Dim, game.T("Visibilité moyenne", "Dim light"), sighted, -1, nil},
		{Gloom, game.T("Faible visibilité", "Poor light"), sighted, -2, nil},
	}
}

// Choices implements game.Closed.
func (Circumstance) Choices() (all []game.Choice) {
	for _, k := range circumstances() {
		all = append(all, game.Named(k.id, k.name))
	}
	return all
}

// bears reports whether a circumstance can matter to this character's test.
func (c *Character) bears(k *circumstance, r *Rated) bool {
	switch k.id {
	case Reroll:
		return c.Left(Heroism) > 0
	case Resolve:
		return r.Scope.is(saving) && !c.Has(Resolute)
	case Concealing:
		return r.ID == string(Trickery) && slices.ContainsFunc(c.Weapons, func(w Weapon) bool { return w.Is(Hideable) })
	case Dim, Gloom:
		return r.Scope.is(k.scope) && !c.Darkvision
	case Trot, Gallop, Halted, RiderFoe:
		return r.Scope.is(k.scope) && c.Has(Mounted)
	}
	return r.Scope.is(k.scope)
}

// Circumstances lists those that can matter to a test.
func (c *Character) Circumstances(r Rated) (all []Circumstance) {
	for _, k := range circumstances() {
		if c.bears(&k, &r) {
			all = append(all, k.id)
		}
	}
	return all
}

// Effort is what a player adds to any test.
type Effort struct {
	// Advantage is below zero for disadvantages.
	Advantage int `json:"advantage" jsonschema:"minimum=-9,maximum=9"`
	Bonus     int `json:"bonus" jsonschema:"minimum=-99,maximum=99"`
	// Help is the die of a helper who has no sheet here.
	Help  Die            `json:"help,omitzero"`
	Given []Circumstance `json:"given,omitempty"`
	// Reputation is the RM spent beforehand, at +1 each.
	Reputation int `json:"reputation" jsonschema:"minimum=0,maximum=99"`
}

// edges is the advantages and disadvantages that the sheet itself gives a test.
func (c *Character) edges(scope Scope) (all explain.Breakdown) {
	if scope.is(dying) {
		return nil
	}
	a, attack := &c.Armour, scope.is(melee|ranged)
	return all.Plus(wounded(), -one(c.Play.Health.PB > 0)).Plus(bloodied(), -one(c.bloodied())).
		Plus(game.T("Douleur", "Pain"), -one(c.Has(Agony) && !scope.is(saving))).Plus(game.T("Hallucinations", "Hallucinations"), -one(c.madness() == hallucinating)).
		Plus(game.T("Armure sans formation", "Untrained in armour"), -c.encumbrance()*one(scope.is(physical))).
		Plus(game.T("Armure lourde", "Heavy armour"), -one(scope.is(psionic) && a.Weight == HeavyWeight)).
		Plus(game.T("Rempart", "Bulwark"), one(a.worn() && a.Bulwark && scope.is(saving) && scope.is(physical))).
		Plus(game.T("Sans focaliseur", "No focus"), -one(scope.is(casting) && c.NoFocus)).
		Plus(game.T("Entrave", "Hindered"), -one(attack && c.Has(Hindered))).Plus(game.T("Invisibilité", "Invisibility"), one(attack && c.Has(Invisible)))
}

// ready makes someone's roll, with what their sheet and their conditions give it.
func ready(who *game.Fighter, r Rated) *roll {
	c := of(who)
	edges := c.edges(r.Scope)
	if r.Scope.is(saving) && c.use(Resolute) {
		edges = edges.Plus(game.NameOf(Resolute), 1)
	}
	r.Terms = r.Terms.Plus(game.T("Bénédiction", "Blessing"), c.worth(Blessed)).Plus(game.T("Malédiction", "Curse"), -c.worth(Cursed))
	return &roll{Rated: r, who: who, edges: edges, faces: c.faces(), noisy: c.noisy(r.Scope)}
}

func (c *Character) noisy(scope Scope) bool {
	return scope.is(stealthy) && c.Armour.worn() && c.Armour.Noisy
}

// roll makes the actor's roll, uses up the help that they were given, and adds what the effort takes to cost.
func (e *Effort) roll(s *game.Scene, rated Rated, cost Cost) *roll {
	c := of(s.Actor)
	var given []circumstance
	if len(e.Given) > 0 {
		given = slices.DeleteFunc(circumstances(), func(k circumstance) bool { return !slices.Contains(e.Given, k.id) || !c.bears(&k, &rated) })
	}
	r := ready(s.Actor, rated)
	for _, k := range given {
		r.declare(k)
		cost.add(k.cost)
	}
	r.edge(game.T("Au choix du MD", "By the GM"), e.Advantage)
	if r.Terms = r.Terms.Plus(game.T("Bonus ou malus", "Bonus or penalty"), e.Bonus); r.Scope.is(reputed) {
		r.Terms, cost[RM] = r.Terms.Plus(game.NameOf(RM), e.Reputation), cost[RM]+e.Reputation
	}
	if e.Help != "" {
		r.helps = append(r.helps, e.Help.Faces())
	}
	c.drop(func(st Status) bool {
		fits := st.Kind == Helped && words.Same(st.Of, r.ID)
		if fits {
			r.helps = append(r.helps, min(max(st.Value, smallestDie), d20))
		}
		return fits
	})
	return r
}

// declare counts a circumstance once, whether the player or the target's sheet gives it.
func (r *roll) declare(k circumstance) {
	if r.given(k.id) {
		return
	}
	switch r.declared = append(r.declared, k.id); {
	case k.id == OffHand && of(r.who).knows(Ambidextrous):
	case k.scope.is(dodging) && k.edge < 0 && r.Scope.is(dodging):
		// Cover hinders an attack, and helps a save.
		r.edge(k.name, -k.edge)
	default:
		r.edge(k.name, k.edge)
	}
}

// notice declares a circumstance that holds.
func (r *roll) notice(id Circumstance, holds bool) {
	if holds {
		r.declare(circumstances()[rank(id)])
	}
}

func (r *roll) given(id Circumstance) bool { return slices.Contains(r.declared, id) }
