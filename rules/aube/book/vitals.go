package book

// Side tells the body from the mind.
type Side string

// The two sides, each with its four wound tracks.
const (
	Body Side = "body"
	Mind Side = "mind"
)

// Sides names them.
var Sides = shelve([]Entry[Side]{named(Body, "Corps", "Body"), named(Mind, "Esprit", "Mind")})

// Health is the attribute that gives a side its tracks.
func (s Side) Health() AttributeID {
	if s == Mind {
		return Equilibre
	}
	return Constitution
}

// DamageKind is the gravity of a hit.
type DamageKind string

// The four kinds, lightest first.
const (
	Bruising    DamageKind = "bruising"
	Lethal      DamageKind = "lethal"
	Aggravated  DamageKind = "aggravated"
	Destructive DamageKind = "destructive"
)

// Damage describes one kind of hit.
type Damage struct {
	Entry[DamageKind]
	// Periods is how many recovery periods one step of healing takes; 0 never heals.
	Periods int
	// Status is what one such wound makes of a character.
	Status StatusID
}

// Damages lists the kinds, lightest first.
var Damages = shelve([]Damage{
	{entry(Bruising, SectionHealth, "Contondant", "Bruising", "Bosses et bleus. Le repos suffit ; à zéro, on perd connaissance.", "Bumps and bruises. Rest is enough; at zero, one passes out."), 1, Contusionne},
	{entry(Lethal, SectionHealth, "Létal", "Lethal", "Plaies et fractures. Ne guérit que soigné ; à zéro, on meurt.", "Cuts and fractures. Heals only when tended; at zero, one dies."), 20, Blesse},
	{entry(Aggravated, SectionHealth, "Aggravé", "Aggravated", "Feu, acide, foudre. Dix fois plus lent à guérir que le létal.", "Fire, acid, lightning. Ten times slower to heal than lethal."), 200, Incapacite},
	{entry(Destructive, SectionHealth, "Destructif", "Destructive", "Mutilation définitive, sauf miracle.", "Maiming for good, short of a miracle."), 0, Handicape},
})

// Gravity ranks a kind from 0 (bruising) to 3, or −1 for none.
func (k DamageKind) Gravity() int { return Damages.Index(k) }

// Shift gives the kind so many steps graver or lighter, staying within the four.
func (k DamageKind) Shift(steps int) DamageKind {
	return Damages.All[min(max(k.Gravity()+steps, 0), len(Damages.All)-1)].ID
}

// GaugeID names one of the three reserves.
type GaugeID string

// The three gauges.
const (
	Endurance GaugeID = "endurance"
	Energie   GaugeID = "energie"
	Essence   GaugeID = "essence"
)

// Tiers is the number of equal parts of a gauge.
const Tiers = 4

// Gauge describes a reserve: each tier holds PerPoint times its attribute.
type Gauge struct {
	Entry[GaugeID]
	Attribute AttributeID
	PerPoint  int
	// Side is what the gauge tires; Essence has none, and gives no penalty.
	Side Side
}

// Gauges lists them.
var Gauges = shelve([]Gauge{
	{entry(Endurance, SectionFatigue, "Endurance", "Endurance", "Le souffle du corps.", "The body’s wind."), Constitution, 30, Body},
	{entry(Energie, SectionFatigue, "Énergie", "Energy", "La fraîcheur de l’esprit.", "The freshness of the mind."), Equilibre, 30, Mind},
	{entry(Essence, SectionEssence, "Essence", "Essence", "Le fluide de l’âme et de la magie divine.", "What fuels the soul and divine magic."), Volonte, 100, ""},
})

// EffortID names how tiring an activity is.
type EffortID string

// Tiring is the effort that a roll costs when every roll tires.
const Tiring EffortID = "tiring"

// Effort is the cost of an activity, in points for each UA.
type Effort struct {
	Entry[EffortID]
	Points int
}

// Efforts lists them, lightest first.
var Efforts = shelve([]Effort{
	{named[EffortID]("normal", "Normale", "Normal"), 1},
	{named(Tiring, "Fatigante", "Tiring"), 3},
	{named[EffortID]("gruelling", "Éreintante", "Gruelling"), 6},
	{named[EffortID]("exhausting", "Épuisante", "Exhausting"), 10},
})

// AuraID names how far a soul reaches out.
type AuraID string

// The four auras.
const (
	AuraNormal AuraID = "normal"
	AuraGreat  AuraID = "great"
	AuraFaint  AuraID = "faint"
	AuraNone   AuraID = "none"
)

// Aura gives a soul its range, its speed and its recovery.
type Aura struct {
	Entry[AuraID]
	// Range is in metres, and Speed in half metres a UA, for each point of Volonté.
	Range, Speed int
	// Drain is the Essence spent each UA.
	Drain int
	// Divisors divide Volonté into the Essence regained each UA, by tier; 0 regains none.
	Divisors [Tiers]int
}

// Auras lists them, widest first.
var Auras = shelve([]Aura{
	{Entry: named(AuraGreat, "Grande", "Great"), Range: 4, Speed: 2, Drain: 5},
	{Entry: named(AuraNormal, "Normale", "Normal"), Range: 2, Speed: 1, Divisors: [Tiers]int{3}},
	{Entry: named(AuraFaint, "Faible", "Faint"), Range: 1, Divisors: [Tiers]int{2, 3, 3}},
	{Entry: named(AuraNone, "Nulle", "None"), Divisors: [Tiers]int{1, 2, 3, 3}},
})

// Form is the state of being of a character.
type Form string

// The three forms.
const (
	Living Form = "living"
	Spirit Form = "spirit"
	Soul   Form = "soul"
)

// Forms describes them, in the order that death takes.
var Forms = shelve([]Entry[Form]{
	entry(Living, SectionForms, "Vivant", "Living", "Corps, esprit et âme réunis.", "Body, mind and soul together."),
	entry(Spirit, SectionForms, "Esprit", "Spirit", "Un fantôme : plus de corps, d’Endurance ni d’équipement.", "A ghost: no body, Endurance or gear."),
	entry(Soul, SectionForms, "Âme", "Soul", "Dans les royaumes divins, seule l’Essence compte.", "In the divine realms, only Essence counts."),
})

// Has reports whether the form still has that side. What belongs to no side is always there.
func (f Form) Has(s Side) bool {
	switch s {
	case Body:
		return f == Living
	case Mind:
		return f != Soul
	}
	return true
}
