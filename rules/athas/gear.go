package athas

import (
	"slices"

	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/kept"
	"aube/rules/words"
)

// Weapon is one way to attack.
type Weapon struct {
	Name  string     `json:"name"`
	Kind  WeaponKind `json:"kind"`
	Count int        `json:"count" jsonschema:"minimum=1,maximum=10"`
	Die   Die        `json:"die"`
	Harm  Harm       `json:"harm"`
	// Bonus adds to the attack, and Damage to its damage.
	Bonus      int        `json:"bonus,omitzero" jsonschema:"minimum=-20,maximum=40"`
	Damage     int        `json:"damage,omitzero" jsonschema:"minimum=-20,maximum=40"`
	Properties []Property `json:"properties,omitempty"`
	Range      int        `json:"range,omitzero" jsonschema:"minimum=0,maximum=500"`
	Reach      int        `json:"reach,omitzero" jsonschema:"minimum=0,maximum=9"`
	Loading    int        `json:"loading,omitzero" jsonschema:"minimum=0,maximum=4"`
	Lethality  int        `json:"lethality,omitzero" jsonschema:"minimum=0,maximum=9"`
	// Needs is the Force that a heavy weapon asks, if it is not 15.
	Needs   int `json:"needs,omitzero" jsonschema:"minimum=0,maximum=40"`
	Impact  int `json:"impact,omitzero" jsonschema:"minimum=0,maximum=20"`
	Defence int `json:"defence,omitzero" jsonschema:"minimum=0,maximum=9"`
	Push    int `json:"push,omitzero" jsonschema:"minimum=0,maximum=9"`
	// Stowed is not in hand, so that its Defence and Push do not count.
	Stowed  bool        `json:"stowed,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

func (w Weapon) label() string { return w.Name }

// Is reports whether the weapon has a property.
func (w *Weapon) Is(p Property) bool {
	return slices.Contains(w.Properties, p) || p == Finesse && w.Kind == Natural
}

// WeaponKind says how a weapon is used.
type WeaponKind string

// The kinds of weapon.
const (
	Melee         WeaponKind = "melee"
	Unarmed       WeaponKind = "mains-nues"
	Natural       WeaponKind = "naturelle"
	Bow           WeaponKind = "arc"
	HandCrossbow  WeaponKind = "arbalete-de-poing"
	LightCrossbow WeaponKind = "arbalete-legere"
	HeavyCrossbow WeaponKind = "arbalete-lourde"
	Missile       WeaponKind = "distance"
)

// Choices implements game.Closed.
func (WeaponKind) Choices() []game.Choice {
	return []game.Choice{choice(Melee, "Corps à corps", "Melee"), choice(Unarmed, "Mains nues", "Unarmed"), choice(Natural, "Arme naturelle", "Natural weapon"), choice(Bow, "Arc", "Bow"),
		choice(HandCrossbow, "Arbalète de poing", "Hand crossbow"), choice(LightCrossbow, "Arbalète légère", "Light crossbow"), choice(HeavyCrossbow, "Arbalète lourde", "Heavy crossbow"), choice(Missile, "Autre arme de tir", "Other missile weapon")}
}

// Shoots reports whether the weapon is used only at range.
func (k WeaponKind) Shoots() bool { return k != Melee && k != Unarmed && k != Natural }

// crank is the PA that reload a crossbow, and 0 for any other weapon.
func (k WeaponKind) crank() int {
	return slices.Index([]WeaponKind{HandCrossbow, LightCrossbow, HeavyCrossbow}, k) + 1
}

// Harm is a type of damage, which decides what a critical hit leaves.
type Harm string

// The types of damage.
const (
	Blunt    Harm = "contondant"
	Slashing Harm = "tranchant"
	Piercing Harm = "percant"
)

// Choices implements game.Closed.
func (Harm) Choices() []game.Choice {
	return []game.Choice{choice(Blunt, "Contondant", "Blunt"), choice(Slashing, "Tranchant", "Slashing"), choice(Piercing, "Perçant", "Piercing")}
}

// Property is one of a weapon's that has no number.
type Property string

// The properties that the rules read.
const (
	Agile     Property = "agile"
	Finesse   Property = "finesse"
	Light     Property = "legere"
	Thrown    Property = "lancer"
	Heavy     Property = "lourde"
	Versatile Property = "polyvalente"
	FreeHand  Property = "main-libre"
	TwoHanded Property = "deux-mains"
	Unwieldy  Property = "peu-maniable"
	Silent    Property = "silencieux"
	Fine      Property = "qualite"
	AntiRider Property = "anti-cavalier"
	Hideable  Property = "dissimulable"
)

// Choices implements game.Closed.
func (Property) Choices() []game.Choice {
	return []game.Choice{choice(Agile, "Agile", "Agile"), choice(Finesse, "Finesse", "Finesse"), choice(Light, "Légère", "Light"), choice(Hideable, "Dissimulable", "Concealable"), choice(Thrown, "Lancer", "Thrown"),
		choice(Heavy, "Lourde", "Heavy"), choice(Versatile, "Polyvalente", "Versatile"), choice(FreeHand, "Main libre", "Free hand"), choice(TwoHanded, "Deux mains", "Two-handed"),
		choice(Unwieldy, "Peu maniable", "Unwieldy"), choice(Silent, "Silencieux", "Silent"), choice(Fine, "Qualité", "Quality"), choice(AntiRider, "Anti-cavalier", "Anti-cavalry")}
}

// Aim rates a weapon's attack. One that can be thrown is, at any distance.
func (c *Character) Aim(w *Weapon, distance int) Rated {
	with, scope := Force, melee|versatile*Scope(one(w.Is(Versatile)))
	if w.Kind.Shoots() || w.Is(Finesse) && c.Agility.Modifier > c.Force.Modifier {
		with = Agility
	}
	if w.Kind.Shoots() || w.Is(Thrown) && distance > 0 {
		scope = ranged
	}
	return Rated{ID: attacks, Name: game.Called(w.Name), Scope: scope | armed | physical | sighted | unwieldy*Scope(one(w.Is(Unwieldy))),
		Terms: c.modifier(with).Plus(game.T("Arme", "Weapon"), w.Bonus).Plus(game.T("Compagnons", "Companions"), c.assisted(attacks))}
}

// attacks is the test that a help die or a companion names, for any attack.
const attacks = "attaque"

// die is a weapon's, after its quality and the traits that were taken again.
func (c *Character) die(w *Weapon) Die {
	picks := tally(c.Traits, func(t Trait) bool { return w.Kind == Natural && t.Weapon != "" && words.Same(t.Weapon, w.Name) })
	return w.Die.shift(one(w.Is(Fine)) + max(picks-1, 0))
}

// muscle is what a characteristic adds to a weapon's damage.
func (c *Character) muscle(w *Weapon) int {
	switch {
	case w.Kind.Shoots():
		return 0
	case w.Is(Finesse):
		return max(c.Force.Modifier, half(c.Agility.Modifier))
	}
	return c.Force.Modifier
}

// capOf is the most that one of a weapon's dice counts for.
func (c *Character) capOf(w *Weapon) int {
	if w.Kind.crank() > 0 {
		return d20
	}
	return c.damageCap()
}

// rangeOf is the metres within which a shot has no penalty.
func (c *Character) rangeOf(w *Weapon) int {
	return max(w.Range+c.Value(Force).Total()*one(w.Kind == Bow), 1)
}

// Loading is the PA that reload a weapon.
func (c *Character) Loading(w *Weapon) int {
	if crank := w.Kind.crank(); crank > 0 {
		return max(crank-one(c.knows(Crossbowman)), 1)
	}
	return w.Loading
}

// Unloaded reports whether a weapon has to be reloaded.
func (c *Character) Unloaded(w *Weapon) bool {
	return c.Loading(w) > 0 && slices.Contains(c.Play.Unloaded, w.Name)
}

// Harm writes a weapon's damage.
func (c *Character) Harm(w *Weapon) game.Text {
	faces := c.die(w).Faces()
	return game.Join(" ", game.Plain(dice.Expression{Groups: []dice.Group{{Count: w.Count, Faces: faces}}, Bonus: c.muscle(w) + w.Damage}.String()),
		when(faces > c.capOf(w), game.T("capé à {0}", "capped at {0}", game.N(c.capOf(w)))))
}

// gripped reports whether a weapon can be knocked out of the hand.
func (w *Weapon) gripped() bool { return w.Kind != Unarmed && w.Kind != Natural && !w.Is(FreeHand) }

func (c *Character) dropped(w *Weapon) bool { return w.gripped() && c.Has(Disarmed) }

// wielded is the most that a weapon in hand has of something.
func (c *Character) wielded(read func(*Weapon) int) (most int) {
	for i := range c.Weapons {
		if w := &c.Weapons[i]; !w.Stowed && !c.dropped(w) {
			most = max(most, read(w))
		}
	}
	return most
}

// Armour is the one that is worn, if it has a Weight.
type Armour struct {
	Name    string      `json:"name,omitzero"`
	Weight  Weight      `json:"weight,omitzero"`
	Class   int         `json:"class,omitzero" jsonschema:"minimum=0,maximum=20"`
	Magic   int         `json:"magic,omitzero" jsonschema:"minimum=-9,maximum=9"`
	Quality int         `json:"quality,omitzero" jsonschema:"minimum=0,maximum=5"`
	Noisy   bool        `json:"noisy,omitzero"`
	Comfort bool        `json:"comfort,omitzero"`
	Bulwark bool        `json:"bulwark,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Weight is a type of armour.
type Weight string

// The types of armour.
const (
	LightWeight Weight = "legere"
	HeavyWeight Weight = "lourde"
)

// Choices implements game.Closed.
func (Weight) Choices() []game.Choice {
	return []game.Choice{choice(LightWeight, "Armure légère", "Light armour"), choice(HeavyWeight, "Armure lourde", "Heavy armour")}
}

func (a *Armour) worn() bool { return a.Weight != "" }

func (a *Armour) bonus() int { return max(a.Class+a.Magic+2*a.Quality, 0) * one(a.worn()) }

// acrobatics is the highest score that the armour allows.
func (a *Armour) acrobatics() (most int, limited bool) {
	return 5 + 5*one(a.Weight == LightWeight) + a.Magic, a.worn()
}

// encumbrance is the disadvantages of armour that one is not trained for.
func (c *Character) encumbrance() int {
	switch light := one(!c.knows(LightArmour)); {
	case c.Armour.Weight == LightWeight:
		return light
	case c.Armour.Weight == HeavyWeight && !c.knows(HeavyArmour):
		return 1 + light
	}
	return 0
}

// armoured is the armour defence, and the protection of a blow that falls short of it. A pavise is of no use in melee.
func (c *Character) armoured(atRange bool) (defence, protection explain.Breakdown) {
	shield := c.Shield * one(atRange || !c.Pavise)
	return game.Terms(game.T("Évasion", "Evasion"), c.Evasion).Plus(game.T("Armure", "Armour"), c.Armour.bonus()).Plus(game.T("Bouclier", "Shield"), shield).
			Plus(game.T("Arme", "Weapon"), c.wielded(func(w *Weapon) int { return w.Defence })),
		game.Terms(game.T("Armure (× 1,5)", "Armour (× 1.5)"), half(3*c.Armour.bonus())).Plus(game.T("Bouclier (× 2)", "Shield (× 2)"), 2*shield)
}
