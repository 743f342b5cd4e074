package exaltes

import "aube/rules/game"

// Harm is a type of damage.
type Harm string

// The types of damage, from the lightest.
const (
	Bashing    Harm = "contondant"
	Lethal     Harm = "letal"
	Aggravated Harm = "aggrave"
)

// Choices implements game.Closed.
func (Harm) Choices() []game.Choice {
	return []game.Choice{game.Named(Bashing, game.T("Contondant", "Bashing")), game.Named(Lethal, game.T("Létal", "Lethal")), game.Named(Aggravated, game.T("Aggravé", "Aggravated"))}
}

// Shield is one of the first three lines of "Autres protections".
type Shield string

// Choices implements game.Closed.
func (Shield) Choices() []game.Choice {
	return []game.Choice{game.Named("rondache", game.T("Rondache", "Buckler")), game.Named("targe", game.T("Targe", "Target shield")), game.Named("pavois", game.T("Pavois", "Tower shield"))}
}

// Cover is one of its other lines.
type Cover string

// Choices implements game.Closed.
func (Cover) Choices() (all []game.Choice) {
	for _, share := range []string{"25", "50", "75", "90"} {
		all = append(all, game.Named(share, game.T("Couvert à {0} %", "{0}% cover", game.Plain(share))))
	}
	return all
}

// Protection is how many successes a shield or a cover takes from an attack.
func Protection[Line Shield | Cover](line Line, ranged bool) int {
	both := map[Line][2]int{"rondache": {1, 0}, "targe": {1, 1}, "pavois": {1, 2}, "25": {0, 1}, "50": {1, 2}, "75": {1, 3}, "90": {2, 4}}[line]
	if ranged {
		return both[1]
	}
	return both[0]
}

// Hold is a side of a clinch.
type Hold string

// The two sides.
const (
	Holding Hold = "controle"
	Held    Hold = "subit"
)

// Choices implements game.Closed.
func (Hold) Choices() []game.Choice {
	return []game.Choice{game.Named(Holding, game.T("Contrôle la prise", "Controls the clinch")), game.Named(Held, game.T("Subit une prise", "Held in a clinch"))}
}

// Manoeuvre is what an attack tries to do, other than to wound.
type Manoeuvre string

// The manoeuvres. The first four take no weapon.
const (
	Clinch Manoeuvre = "prise"
	Sweep  Manoeuvre = "balayage"
	Hurl   Manoeuvre = "projection"
	Tackle Manoeuvre = "plaquage"
	Disarm Manoeuvre = "desarmement"
	Mark   Manoeuvre = "marque"
	Show   Manoeuvre = "demonstration"
)

// Choices implements game.Closed.
func (Manoeuvre) Choices() []game.Choice {
	return []game.Choice{
		game.Named(Clinch, game.T("Prise", "Clinch")), game.Named(Sweep, game.T("Balayage", "Sweep")), game.Named(Hurl, game.T("Projection", "Throw")), game.Named(Tackle, game.T("Plaquage", "Tackle")),
		game.Named(Disarm, game.T("Désarmement", "Disarm")), game.Named(Mark, game.T("Marquer la cible", "Mark the target")), game.Named(Show, game.T("Attaque démonstrative", "Trick attack")),
	}
}

// Wrestles reports whether the manoeuvre is one of "Lutte".
func (m Manoeuvre) Wrestles() bool { return m == Clinch || m == Sweep || m == Hurl || m == Tackle }

// Hurts reports whether the attack can do damage.
func (m Manoeuvre) Hurts() bool { return m == "" || m.Wrestles() }

// Angle is how an attack comes, when it is not from the front.
type Angle string

// The angles.
const (
	Behind   Angle = "dos"
	Surprise Angle = "surprise"
)

// Choices implements game.Closed.
func (Angle) Choices() []game.Choice {
	return []game.Choice{game.Named(Behind, game.T("De dos", "From behind")), game.Named(Surprise, game.T("Par surprise", "By surprise"))}
}

// Defence is one of the two ways to stop a blow.
type Defence string

// The defences.
const (
	Dodge Defence = "esquive"
	Parry Defence = "parade"
)

// Choices implements game.Closed.
func (Defence) Choices() []game.Choice {
	return []game.Choice{game.Named(Dodge, game.T("Esquive", "Dodge")), game.Named(Parry, game.T("Parade", "Parry"))}
}

// Reaction is what a defender spends on a blow. Charms come on top of any.
type Reaction string

// The reactions. FullDodge and FullParry declare a full defence; once it is declared, Dodges or Parries uses it.
const (
	Stands    Reaction = "rien"
	Dodges             = Reaction(Dodge)
	Parries            = Reaction(Parry)
	FullDodge Reaction = "esquive-totale"
	FullParry Reaction = "parade-totale"
	Flees     Reaction = "fuite"
)

// Choices implements game.Closed.
func (Reaction) Choices() []game.Choice {
	return append(Dodge.Choices(), game.Named(FullDodge, game.T("Esquive totale", "Full dodge")), game.Named(FullParry, game.T("Parade totale", "Full parry")),
		game.Named(Flees, game.T("Fuite", "Flee")), game.Named(Stands, game.T("Ne rien faire", "Do nothing")))
}

// Defence is the one that the reaction throws, or "".
func (r Reaction) Defence() Defence {
	switch r {
	case Dodges, FullDodge:
		return Dodge
	case Parries, FullParry:
		return Parry
	}
	return ""
}

func (d Defence) full() Reaction { return Reaction(d + "-totale") }
