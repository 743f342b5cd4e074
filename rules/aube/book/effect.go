package book

import "aube/rules/kept"

// EffectKind is one of the few things that a trait can do to the numbers.
type EffectKind string

// The closed set of effects; EffectKinds describes each.
const (
	Bonus             EffectKind = "bonus"
	Potential         EffectKind = "potential"
	AllInnate         EffectKind = "all-innate"
	NoneInnate        EffectKind = "none-innate"
	Luck              EffectKind = "luck"
	Fate              EffectKind = "fate"
	BadLuck           EffectKind = "bad-luck"
	Doom              EffectKind = "doom"
	NoFumble          EffectKind = "no-critical-failure"
	NoCritical        EffectKind = "no-critical-success"
	Halve             EffectKind = "halve-damage"
	IgnoreBruises     EffectKind = "ignore-bruises"
	ExtraBruises      EffectKind = "extra-bruises"
	BruisesWound      EffectKind = "bruises-wound"
	HealingSpeed      EffectKind = "healing-speed"
	EnduranceSpeed    EffectKind = "endurance-speed"
	SelfHealing       EffectKind = "self-healing"
	Tireless          EffectKind = "tireless"
	EasierAdditional  EffectKind = "easier-additional"
	MindWeaponHits    EffectKind = "mind-weapon-hits"
	FreeSecondDefence EffectKind = "free-second-defence"
	InstinctDefence   EffectKind = "instinct-defence"
)

// EffectInfo describes a kind of effect, and which fields of Effect it reads.
type EffectInfo struct {
	Entry[EffectKind]
	// Min and Max bound Amount; both are 0 when the kind has none.
	Min, Max int
	HasSide  bool
}

// EffectKinds lists the kinds.
var EffectKinds = shelve([]EffectInfo{
	{named(Bonus, "Bonus ou malus aux jets", "Bonus or penalty to rolls"), -50, 50, false},
	{named(Potential, "Potentiel de l’attribut visé (%)", "Potential of the target attribute (%)"), 1, 1000, false},
	{named(AllInnate, "Toute compétence est innée", "Every skill is innate"), 0, 0, false},
	{named(NoneInnate, "Aucune compétence n’est innée", "No skill is innate"), 0, 0, false},
	{named(Luck, "Relance un échec (% gagnés par échec)", "Rerolls a failure (% gained per failure)"), 1, 100, false},
	{named(Fate, "Retourne un échec (% gagnés par échec)", "Turns a failure (% gained per failure)"), 1, 100, false},
	{named(BadLuck, "Relance une réussite (% gagnés par réussite)", "Rerolls a success (% gained per success)"), 1, 100, false},
	{named(Doom, "Retourne une réussite (% gagnés par réussite)", "Turns a success (% gained per success)"), 1, 100, false},
	{named(NoFumble, "Aucun échec critique", "No critical failure"), 0, 0, false},
	{named(NoCritical, "Aucune réussite critique", "No critical success"), 0, 0, false},
	{named(Halve, "Divise les dégâts par deux", "Halves damage"), 0, 0, true},
	{named(IgnoreBruises, "Ignore les coups contondants", "Ignores bruising blows"), 0, 0, true},
	{named(ExtraBruises, "Coups contondants en plus", "Extra bruising hits"), 1, 20, true},
	{named(BruisesWound, "Le contondant devient létal", "Bruising becomes lethal"), 0, 0, true},
	{named(HealingSpeed, "Vitesse de guérison (%)", "Speed of healing (%)"), 1, 10000, true},
	{named(EnduranceSpeed, "Vitesse de retour de l’Endurance (%)", "Speed of Endurance recovery (%)"), 0, 10000, false},
	{named(SelfHealing, "Le létal guérit sans soins", "Lethal wounds heal untended"), 0, 0, true},
	{named(Tireless, "L’effort n’entame pas l’Endurance", "Effort costs no Endurance"), 0, 0, false},
	{named(EasierAdditional, "Réduit le malus d’une compétence additionnelle", "Lessens an additional skill’s penalty"), 1, 20, false},
	{named(MindWeaponHits, "Coups en plus des armes mentales", "Extra hits with mental weapons"), 1, 20, false},
	{named(FreeSecondDefence, "Deux défenses à la fois sans malus", "Two defences at once with no penalty"), 0, 0, false},
	{named(InstinctDefence, "Malus par défense au-delà de la deuxième", "Penalty for each defence past the second"), 1, 20, false},
})

// Condition narrows a bonus to some rolls.
type Condition string

// The conditions.
const (
	AtRange     Condition = "ranged"
	BothHands   Condition = "both-hands"
	WithElement Condition = "element"
	WithRace    Condition = "race"
	VsDisease   Condition = "disease"
	VsPoison    Condition = "poison"
	WhenOffered Condition = "offered"
)

// Conditions names them.
var Conditions = shelve([]Entry[Condition]{
	named(AtRange, "Aux attaques à distance", "On ranged attacks"),
	named(BothHands, "Avec un objet dans chaque main", "With an item in each hand"),
	named(WithElement, "Avec l’élément visé", "With the target element"),
	named(WithRace, "Face à la race visée", "Facing the target race"),
	named(VsDisease, "Contre une maladie", "Against disease"),
	named(VsPoison, "Contre un poison", "Against poison"),
	named(WhenOffered, "Quand le joueur le décide", "When the player says so"),
})

// Effect is one thing that a trait does.
type Effect struct {
	Kind   EffectKind `json:"kind"`
	Amount int        `json:"amount,omitzero"`
	// Skills narrows a bonus; with none it touches every skill.
	Skills     []SkillID    `json:"skills,omitempty"`
	When       Condition    `json:"when,omitzero"`
	On         Side         `json:"on,omitzero"`
	UpTo       DamageKind   `json:"upTo,omitzero"`
	Additional AdditionalID `json:"additional,omitzero"`
	Unknown    kept.Fields  `json:",inline"`
}
