package book

import "aube/rules/kept"

// RaceID names a race.
type RaceID string

// Humain is the race of a new character.
const Humain RaceID = "humain"

// Race gives a people's size and speed; its attribute bounds follow from them.
type Race struct {
	Entry[RaceID]
	// Size is the size factor (FT).
	Size int `json:"size"`
	// Speed is the speed factor (FV), in percent.
	Speed      int          `json:"speed"`
	Locomotion LocomotionID `json:"locomotion"`
	// Damage overrides the damage factor (FD), which otherwise follows from the mean Force.
	Damage int `json:"damage,omitzero"`
	// Bounds overrides the default bounds of some attributes.
	Bounds  map[AttributeID]Bounds `json:"bounds,omitempty"`
	Unknown kept.Fields            `json:",inline"`
}

// Bounds is the range of an attribute within a race.
type Bounds struct {
	Min     int         `json:"min"`
	Mean    int         `json:"mean"`
	Max     int         `json:"max"`
	Unknown kept.Fields `json:",inline"`
}

// Adjustment is the relative adjustment of a score within its race, from −2 to +2.
func (b Bounds) Adjustment(score int) int {
	switch {
	case score < b.Min:
		return -2
	case score < b.Mean:
		return -1
	case score == b.Mean:
		return 0
	case score <= b.Max:
		return 1
	}
	return 2
}

// Bounds gives the range of an attribute. By default it is the human one,
// times the size factor for Force and Constitution.
func (b *Book) Bounds(r *Race, a AttributeID) Bounds {
	if own, ok := r.Bounds[a]; ok {
		return own
	}
	scale := 1
	if a == Force || a == Constitution {
		scale = r.Size
	}
	return Bounds{Min: b.Value(AttributeMin) * scale, Mean: b.Value(AttributeMean) * scale, Max: b.Value(AttributeMax) * scale}
}

// AttributeBudget is the number of points to place: the racial means, and more for a hero.
func (b *Book) AttributeBudget(r *Race, n Nature) int {
	total := 0
	for i := range Attributes.All {
		total += b.Bounds(r, Attributes.All[i].ID).Mean
	}
	if n == Hero {
		return total + b.Value(HeroAttributePoints)
	}
	return total + b.Value(OrdinaryAttributePoints)
}

// DamageFactor is one for each ten, or part of ten, of the race's mean Force.
func (b *Book) DamageFactor(r *Race) int {
	if r.Damage > 0 {
		return r.Damage
	}
	return (b.Bounds(r, Force).Mean + 9) / 10
}

func races() []Race {
	race := func(id RaceID, size int, moves LocomotionID, fr, en, aboutFR, aboutEN string) Race {
		return Race{Entry: entry(id, SectionSize, fr, en, aboutFR, aboutEN), Size: size, Speed: 100, Locomotion: moves}
	}
	return []Race{
		race(Humain, 1, Bipede, "Humain", "Human", "La mesure de toute chose : taille 1, sur deux jambes.", "The measure of all things: size 1, on two legs."),
		race("centaure", 1, "quadrupede", "Centaure", "Centaur", "Armé comme un humain, mais ses quatre jambes le portent plus vite.", "Armed like a human, but four legs carry it faster."),
		race("minotaure", 2, Bipede, "Minotaure", "Minotaur", "Taille 2 : deux fois plus fort et robuste, avec des armes en proportion.", "Size 2: twice as strong and tough, with weapons to match."),
		race("geant", 5, Bipede, "Géant", "Giant", "Taille 5 : une enjambée en vaut cinq, un coup aussi.", "Size 5: one stride is worth five, and so is one blow."),
		race("cyclope", 5, Bipede, "Cyclope", "Cyclops", "Un colosse de taille 5, à l’œil unique.", "A one-eyed colossus of size 5."),
	}
}

// LocomotionID names a way of moving.
type LocomotionID string

// The modes that the sheet itself refers to.
const (
	Bipede         LocomotionID = "bipede"
	NageNonAdaptee LocomotionID = "nage-non-adaptee"
	Ramper         LocomotionID = "ramper"
)

// GaitID names a pace.
type GaitID string

// Pace multiplies the optimal speed: a mode of locomotion or a gait.
type Pace[ID ~string] struct {
	Entry[ID]
	Percent int
}

func pace[ID ~string](id ID, percent int, fr, en string) Pace[ID] {
	return Pace[ID]{Entry[ID]{ID: id, Name: tr(fr, en), Section: SectionLocomotion}, percent}
}

// Locomotions lists the modes of locomotion.
var Locomotions = shelve([]Pace[LocomotionID]{
	pace(Ramper, 20, "Ramper", "Crawling"),
	pace[LocomotionID]("reptation", 30, "Reptation", "Slithering"),
	pace(NageNonAdaptee, 30, "Nage non adaptée", "Unadapted swimming"),
	pace[LocomotionID]("nage-adaptee", 60, "Nage adaptée", "Adapted swimming"),
	pace[LocomotionID]("multipede", 80, "Multipède", "Many-legged"),
	pace(Bipede, 100, "Bipède", "Biped"),
	pace[LocomotionID]("quadrupede", 140, "Quadrupède", "Quadruped"),
	pace[LocomotionID]("bipede-coursier", 150, "Bipède coursier", "Running biped"),
	pace[LocomotionID]("vol-elytre", 150, "Vol élytre", "Beetle-winged flight"),
	pace[LocomotionID]("quadrupede-coursier", 180, "Quadrupède coursier", "Running quadruped"),
	pace[LocomotionID]("vol-petites-ailes", 200, "Vol petites ailes", "Small-winged flight"),
	pace[LocomotionID]("vol-grandes-ailes", 400, "Vol grandes ailes", "Large-winged flight"),
})

// Gaits lists the paces, slowest first.
var Gaits = shelve([]Pace[GaitID]{
	pace[GaitID]("marche-lente", 10, "Marche lente", "Slow walk"),
	pace[GaitID]("marche-prudente", 20, "Marche prudente", "Careful walk"),
	pace[GaitID]("marche-forcee", 30, "Marche forcée", "Forced march"),
	pace[GaitID]("optimale", 100, "Optimale", "Steady run"),
	pace[GaitID]("maximale", 125, "Maximale", "Sprint"),
})
