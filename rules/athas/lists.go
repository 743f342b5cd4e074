package athas

import (
	"strconv"
	"strings"

	"aube/rules/game"
)

// Characteristic is one of the four.
type Characteristic string

// The characteristics.
const (
	Force     Characteristic = "force"
	Agility   Characteristic = "agilite"
	Intellect Characteristic = "intellect"
	Charisma  Characteristic = "charisme"
)

// Choices implements game.Closed.
func (Characteristic) Choices() []game.Choice {
	return []game.Choice{choice(Force, "Force", "Strength"), choice(Agility, "Agilité", "Agility"), choice(Intellect, "Intellect", "Intellect"), choice(Charisma, "Charisme", "Charisma")}
}

// Class is one of the six.
type Class string

// The classes.
const (
	Warrior Class = "combattant"
	Rogue   Class = "roublard"
	Mage    Class = "mage"
	Cleric  Class = "clerc"
	Primal  Class = "primal"
	Psi     Class = "psi"
)

// Choices implements game.Closed.
func (Class) Choices() []game.Choice {
	return []game.Choice{choice(Warrior, "Combattant", "Fighter"), choice(Rogue, "Roublard", "Rogue"), choice(Mage, "Mage", "Mage"),
		choice(Cleric, "Clerc", "Cleric"), choice(Primal, "Primal", "Primal"), choice(Psi, "Psi", "Psion")}
}

// Progression is a gain of one level. Progrès is written with its characteristic: "progres-force".
type Progression string

// The progressions.
const (
	Defensive   Progression = "emd"
	Offensive   Progression = "emo"
	Heroic      Progression = "heros"
	Valiant     Progression = "vaillant"
	NewAptitude Progression = "aptitude"
	progress    Progression = "progres-"
)

// Choices implements game.Closed.
func (Progression) Choices() []game.Choice {
	all := []game.Choice{choice(Defensive, "EMD : défense active +1", "EMD: active defence +1"), choice(Offensive, "EMO : cap des dégâts", "EMO: damage cap"),
		choice(Heroic, "Héros en devenir : +1 PH", "Hero in the making: +1 PH"), choice(Valiant, "Vaillant : +5 PV", "Valiant: +5 PV"), choice(NewAptitude, "Aptitude", "Aptitude")}
	for _, k := range Force.Choices() {
		all = append(all, game.Named(progress+Progression(k.ID), game.T("Progrès : {0} +1", "Progress: {0} +1", k.Name)))
	}
	return all
}

// family makes one progression of the four kinds of Progrès.
func (p Progression) family() Progression {
	if strings.HasPrefix(string(p), string(progress)) {
		return progress
	}
	return p
}

// Feat is an aptitude whose effect the book gives.
type Feat string

// The feats.
const (
	LightArmour  Feat = "armures-legeres"
	HeavyArmour  Feat = "armures-lourdes"
	Ambidextrous Feat = "ambidextrie"
	Crossbowman  Feat = "expert-arbaletrier"
	DoubleBlow   Feat = "coup-double"
	WinningPair  Feat = "double-gagnant"
	Rend         Feat = "dechiqueter"
	Flurry       Feat = "deluge-de-coups"
	CrowdsCall   Feat = "appel-de-la-foule"
	ReadsScrolls Feat = "lecture-de-parchemins"
	OtherElement Feat = "autre-element"
	Disciplined  Feat = "discipline-maitrisee"
)

// Choices implements game.Closed.
func (Feat) Choices() []game.Choice {
	return []game.Choice{
		choice(LightArmour, "Formation aux armures légères", "Light armour training"), choice(HeavyArmour, "Formation aux armures lourdes", "Heavy armour training"),
		choice(Ambidextrous, "Ambidextrie", "Ambidexterity"), choice(Crossbowman, "Expert arbalétrier", "Crossbow expert"), choice(DoubleBlow, "Coup double", "Double blow"),
		choice(WinningPair, "Doublé gagnant", "Winning pair"), choice(Rend, "Déchiqueter l'adversaire", "Rend"), choice(Flurry, "Déluge de coups", "Flurry of blows"),
		choice(CrowdsCall, "Appel de la foule", "Call of the crowd"), choice(ReadsScrolls, "Lecture de parchemins", "Scroll reading"),
		choice(OtherElement, "Sorts d'un autre élément", "Spells of another element"), choice(Disciplined, "Discipline maîtrisée", "Mastered discipline"),
	}
}

// Size is a category of size.
type Size string

// Medium is everyone's, until a trait changes it.
const Medium Size = "moyenne"

// Choices implements game.Closed.
func (Size) Choices() []game.Choice {
	return []game.Choice{choice("micro", "Micro", "Micro"), choice("minuscule", "Minuscule", "Tiny"), choice("petite", "Petite", "Small"), choice(Medium, "Moyenne", "Medium"), choice("grande", "Grande", "Large"),
		choice("enorme", "Énorme", "Huge"), choice("gargantuesque", "Gargantuesque", "Gargantuan"), choice("colossale", "Colossale", "Colossal"), choice("titanesque", "Titanesque", "Titanic")}
}

// steps is the categories above Medium, or below.
func (z Size) steps() int { return rank(z) - rank(Medium) }

// Role is how much a character matters to the story.
type Role string

// The roles.
const (
	Lead   Role = "premier"
	Second Role = "second"
	Extra  Role = "figurant"
)

// Choices implements game.Closed.
func (Role) Choices() []game.Choice {
	return []game.Choice{choice(Lead, "PJ ou premier rôle", "PC or lead"), choice(Second, "Second rôle", "Supporting role"), choice(Extra, "Figurant", "Extra")}
}

// Lifestyle says which expenses are not counted.
type Lifestyle string

// Choices implements game.Closed.
func (Lifestyle) Choices() []game.Choice {
	return []game.Choice{choice("miserable", "Misérable", "Wretched"), choice("pauvre", "Pauvre", "Poor"), choice("modeste", "Modeste", "Modest"), choice("aise", "Aisé", "Comfortable"),
		choice("riche", "Riche", "Rich"), choice("aristocrate", "Aristocrate", "Aristocratic"), choice("extravagant", "Extravagant", "Extravagant")}
}

// Die is a die that goes up and down by ranks, from "d4" to "d20".
type Die string

const smallestDie, d20 = 4, 20

// Choices implements game.Closed.
func (Die) Choices() (all []game.Choice) {
	for faces := smallestDie; faces <= d20; faces += 2 {
		all = append(all, game.Named(dieOf(faces), game.Plain(string(dieOf(faces)))))
	}
	return all
}

// dieOf stops at a d20, and is no die below a d4.
func dieOf(faces int) Die {
	if faces < smallestDie {
		return ""
	}
	return Die("d" + strconv.Itoa(min(faces, d20)))
}

// Faces is 0 for no die.
func (d Die) Faces() int {
	faces, _ := strconv.Atoi(strings.TrimPrefix(string(d), "d"))
	return faces
}

func (d Die) shift(ranks int) Die { return dieOf(d.Faces() + 2*ranks) }
