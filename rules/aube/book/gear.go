package book

import (
	"slices"

	"aube/rules/kept"
)

// Move is the role of a skill in a fight, and a column of the weapon and armour tables.
type Move string

// The six moves, and wrestling, which no gear modifies.
const (
	Assault  Move = "assault"
	Measured Move = "measured"
	Parry    Move = "parry"
	Dodge    Move = "dodge"
	Soak     Move = "soak"
	Riposte  Move = "riposte"
	Grapple  Move = "grapple"
)

// Moves names the columns of the gear tables, in the book's order.
var Moves = shelve([]Entry[Move]{
	named(Assault, "Assaut", "Assault"), named(Measured, "Mesurée", "Measured"), named(Parry, "Parade", "Parry"),
	named(Dodge, "Esquive", "Dodge"), named(Soak, "Encaissement", "Soak"), named(Riposte, "Riposte", "Riposte"),
})

// UsesItem reports whether the move is made with one item, rather than with all that is held.
func (m Move) UsesItem() bool { return m == Assault || m == Measured || m == Parry || m == Riposte }

// Strikes reports whether the move is an attack of some kind.
func (m Move) Strikes() bool { return m == Assault || m == Measured || m == Riposte || m == Grapple }

// Modifiers is one row of a gear table. A weapon allows only the moves that it lists.
type Modifiers map[Move]int

// barred stands for a dash in the tables below.
const barred = 99

func row(values ...int) Modifiers {
	mods := make(Modifiers, len(values))
	for i, v := range values {
		if v != barred {
			mods[Moves.All[i].ID] = v
		}
	}
	return mods
}

// ItemID names a weapon or armour.
type ItemID string

// Poing is what a character with empty hands fights with.
const Poing ItemID = "poing"

// WeaponClass is a weapon's category.
type WeaponClass string

// The classes.
const (
	Natural WeaponClass = "natural"
	Small   WeaponClass = "small"
	Middle  WeaponClass = "medium"
	Long    WeaponClass = "long"
	Shield  WeaponClass = "shield"
	Missile WeaponClass = "missile"
	Thrown  WeaponClass = "thrown"
)

// WeaponClasses names them.
var WeaponClasses = shelve([]Entry[WeaponClass]{
	named(Natural, "Arme naturelle", "Natural weapon"), named(Small, "Petite arme", "Small weapon"),
	named(Middle, "Arme moyenne", "Medium weapon"), named(Long, "Arme longue", "Long weapon"), named(Shield, "Bouclier", "Shield"),
	named(Missile, "Arme de jet", "Missile weapon"), named(Thrown, "Arme de lancer", "Thrown weapon"),
})

// Ranged reports whether the class strikes from afar.
func (c WeaponClass) Ranged() bool { return c == Missile || c == Thrown }

// AttackUA is the time that an attack takes, before size and Dextérité.
func (c WeaponClass) AttackUA() int {
	switch c {
	case Natural, Thrown:
		return 3
	case Missile:
		return 5
	default:
		return 4
	}
}

// Use is one row of the weapon table. A knife has two: in hand, and thrown.
type Use struct {
	Class     WeaponClass `json:"class"`
	Kind      DamageKind  `json:"kind"`
	Hits      int         `json:"hits"`
	Modifiers Modifiers   `json:"modifiers"`
	Unknown   kept.Fields `json:",inline"`
}

// Allows reports whether the weapon, used this way, can make the move.
func (u *Use) Allows(m Move) bool {
	_, ok := u.Modifiers[m]
	return ok
}

// Weapon is a weapon or a shield. Hands, Light and Double are our defaults.
type Weapon struct {
	Entry[ItemID]
	Uses   []Use `json:"uses"`
	Hands  int   `json:"hands"`
	Light  bool  `json:"light,omitzero"`
	Double bool  `json:"double,omitzero"`
	// Mental weapons belong to every mind, and are neither carried nor enchanted.
	Mental  bool        `json:"mental,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Class is the class of the weapon's first use.
func (w *Weapon) Class() WeaponClass { return w.Uses[0].Class }

// Inborn reports whether the weapon is always at hand.
func (w *Weapon) Inborn() bool { return w.Mental || w.Class() == Natural }

// Allows reports whether any use of the weapon can make the move.
func (w *Weapon) Allows(m Move) bool {
	return slices.ContainsFunc(w.Uses, func(u Use) bool { return u.Allows(m) })
}

// Speciality is the speciality that the weapon is used with.
func (w *Weapon) Speciality() SpecialityID {
	if w.Class() == Shield {
		return Bouclier
	}
	return SpecialityID(w.ID)
}

// Armour modifies every move, and may take one hit off a blow of kind Absorbs or lighter.
type Armour struct {
	Entry[ItemID]
	Absorbs   DamageKind  `json:"absorbs,omitzero"`
	Modifiers Modifiers   `json:"modifiers"`
	Unknown   kept.Fields `json:",inline"`
}

func weapons() []Weapon {
	const no = barred
	use := func(class WeaponClass, kind DamageKind, hits int, mods ...int) Use {
		return Use{Class: class, Kind: kind, Hits: hits, Modifiers: row(mods...)}
	}
	w := func(id ItemID, hands int, fr, en, aboutFR, aboutEN string, uses ...Use) Weapon {
		return Weapon{Entry: entry(id, SectionWeapons, fr, en, aboutFR, aboutEN), Uses: uses, Hands: hands, Light: uses[0].Class == Small}
	}
	mental := func(id ItemID, fr, en, aboutFR, aboutEN string, u Use) Weapon {
		return Weapon{Entry: entry(id, SectionMindWeapons, fr, en, aboutFR, aboutEN), Uses: []Use{u}, Mental: true}
	}
	return []Weapon{
		w(Poing, 0, "Poing", "Fist", "Toujours prêt, mais pare très mal.", "Always ready, but a very poor guard.", use(Natural, Bruising, 1, 0, 0, -4, 0, 0, 0)),
		w("pied", 0, "Pied", "Foot", "Frappe un peu mieux que le poing.", "Hits a little better than a fist.", use(Natural, Bruising, 1, 1, 0, -4, 0, 0, 0)),
		w("couteau", 1, "Couteau", "Knife", "Discret, mortel, et se lance.", "Discreet, deadly, and can be thrown.", use(Small, Lethal, 1, 0, 0, -3, 0, 0, 0), use(Thrown, Lethal, 1, 0, no, -3, 0, 0, no)),
		w("glaive", 1, "Glaive", "Short sword", "Bon en tout : l’arme du soldat.", "Good at everything: the soldier’s weapon.", use(Middle, Lethal, 1, 2, 2, 1, -1, 0, 1)),
		w("gourdin", 1, "Gourdin", "Club", "Assomme sans tuer ni encombrer.", "Knocks out without killing or hindering.", use(Middle, Bruising, 1, 1, 0, 0, 0, 0, 0)),
		w("masse", 1, "Masse", "Mace", "La meilleure façon de ne pas tuer.", "The best way not to kill.", use(Middle, Bruising, 1, 2, 1, 1, -1, 0, 0)),
		w("hachette", 1, "Hachette", "Hatchet", "Légère, bonne en main comme lancée.", "Light, good in hand or thrown.", use(Small, Lethal, 1, 1, 0, -2, 0, 0, 0), use(Thrown, Lethal, 1, 1, no, -2, 0, 0, no)),
		w("hache", 1, "Hache", "Axe", "Redoutable à l’assaut, faible en garde.", "Fearsome on the assault, weak on guard.", use(Middle, Lethal, 1, 3, 0, -1, -1, 0, 0)),
		w("lance", 2, "Lance", "Spear", "Précise de loin, gênante de près.", "Precise at reach, awkward up close.", use(Long, Lethal, 1, 1, 2, -2, -3, 0, -3)),
		w("trident", 2, "Trident", "Trident", "Deux coups à chaque touche, mais encombrant.", "Two hits with each blow, but unwieldy.", use(Long, Lethal, 2, 1, 1, -1, -3, 0, -3)),
		w("fleau-antique", 1, "Fléau antique", "Ancient flail", "Tout pour l’assaut, rien pour le reste.", "All for the assault, nothing for the rest.", use(Middle, Bruising, 1, 3, -2, -4, -3, 0, -3)),
		w("rondache", 1, "Rondache", "Round shield", "Protège sans ralentir.", "Protects without slowing.", use(Shield, Bruising, 1, 0, 0, 2, 0, 1, -2)),
		w("ecu", 1, "Écu", "Large shield", "La meilleure parade qui soit.", "The best parry there is.", use(Shield, Bruising, 1, 0, 0, 4, -1, 2, -3)),
		w("arc-simple", 2, "Arc simple", "Simple bow", "L’arc du chasseur.", "The hunter’s bow.", use(Missile, Lethal, 1, 3, no, -4, 0, 0, no)),
		w("arc-a-corde", 2, "Arc à corde", "Corded bow", "Le tir le plus sûr.", "The surest shot.", use(Missile, Lethal, 1, 4, no, -4, 0, 0, no)),
		w("javelot", 1, "Javelot", "Javelin", "Deux coups d’un seul jet.", "Two hits in one throw.", use(Thrown, Lethal, 2, 2, no, -2, 0, 0, no)),
		w("fronde", 1, "Fronde", "Sling", "Assomme à distance.", "Knocks out from afar.", use(Missile, Bruising, 1, 1, no, no, 0, 0, no)),
		w("pierre", 1, "Pierre", "Stone", "Se ramasse partout.", "Lies about everywhere.", use(Thrown, Bruising, 1, 0, no, no, 0, 0, no)),
		mental("choc", "Choc", "Shock", "Étourdit un esprit ; la seule arme mentale qui pare.", "Dazes a mind; the only mental weapon that parries.", use(Natural, Bruising, 1, 0, 0, 0, 0, 0, 0)),
		mental("percee", "Percée", "Pierce", "Blesse un esprit pour de bon.", "Wounds a mind in earnest.", use(Natural, Lethal, 1, 0, 0, no, 0, 0, 0)),
		mental("filet", "Filet", "Net", "Atteint un esprit à distance.", "Reaches a mind from afar.", use(Missile, Bruising, 1, 0, no, no, 0, 0, no)),
	}
}

func armours() []Armour {
	a := func(id ItemID, absorbs DamageKind, fr, en, aboutFR, aboutEN string, mods ...int) Armour {
		return Armour{Entry: entry(id, SectionArmours, fr, en, aboutFR, aboutEN), Absorbs: absorbs, Modifiers: row(mods...)}
	}
	return []Armour{
		a("cuir-bouilli", "", "Cuir bouilli", "Boiled leather", "Un peu de protection, aucune gêne.", "A little protection, no hindrance.", 0, 0, 0, 0, 1, 0),
		a("cuir-renforce", "", "Cuir renforcé", "Reinforced leather", "Aide aussi à parer.", "Helps with parrying too.", 0, 0, 1, 0, 2, 0),
		a("cuir-maille-et-renforce", Bruising, "Cuir maillé et renforcé", "Mailed, reinforced leather", "La meilleure armure qui ne gêne en rien.", "The best armour that hinders nothing.", 0, 0, 1, 0, 2, 0),
		a("bronze-et-cuir-maille", Bruising, "Bronze et cuir maillé", "Bronze and mailed leather", "Solide, au prix d’un peu de finesse.", "Sturdy, at the price of some finesse.", 0, -1, 2, -1, 3, -1),
		a("plaque-de-bronze-mobile", Bruising, "Plaque de bronze mobile", "Jointed bronze plate", "Pour qui encaisse plutôt qu’il n’esquive.", "For those who soak rather than dodge.", 0, -1, 2, -2, 4, -1),
		a("bronze-moule", Lethal, "Bronze moulé", "Cast bronze", "Arrête même une lame, mais pèse sur chaque geste.", "Stops even a blade, but weighs on every move.", -1, -2, 3, -4, 4, -2),
	}
}
