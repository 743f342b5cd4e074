package book

// StatusID names a status.
type StatusID string

// The twenty statuses.
const (
	Normal           StatusID = "normal"
	Fatigue          StatusID = "fatigue"
	Ereinte          StatusID = "ereinte"
	Epuise           StatusID = "epuise"
	SansConnaissance StatusID = "sans-connaissance"
	Contusionne      StatusID = "contusionne"
	Blesse           StatusID = "blesse"
	Incapacite       StatusID = "incapacite"
	Handicape        StatusID = "handicape"
	Mort             StatusID = "mort"
	Inconscient      StatusID = "inconscient"
	Assomme          StatusID = "assomme"
	Comateux         StatusID = "comateux"
	Endormi          StatusID = "endormi"
	NonSoigne        StatusID = "non-soigne"
	Soigne           StatusID = "soigne"
	Entrave          StatusID = "entrave"
	Immobilise       StatusID = "immobilise"
	Paralyse         StatusID = "paralyse"
	Sonne            StatusID = "sonne"
)

// FatigueStatuses gives the status for each number of emptied tiers.
var FatigueStatuses = [Tiers + 1]StatusID{Normal, Fatigue, Ereinte, Epuise, SansConnaissance}

// Bar is what a status keeps a character from doing.
type Bar int

// The bars, from none to total.
const (
	BarsNothing Bar = iota
	BarsDodge
	BarsAttacks
	BarsMovement
	BarsAllButSenses
	BarsAll
)

// Status is a condition and what it does to rolls.
type Status struct {
	Entry[StatusID]
	// Penalty applies to every roll, or to Moves only when some are given.
	Penalty int
	Moves   []Move
	Bars    Bar
	// Manual statuses are set by the table; the others follow from the tracks and gauges.
	Manual bool
}

func status(id StatusID, fr, en, aboutFR, aboutEN string) Entry[StatusID] {
	return entry(id, SectionStatus, fr, en, aboutFR, aboutEN)
}

// Statuses lists them.
var Statuses = shelve([]Status{
	{Entry: status(Normal, "Normal", "Normal", "Rien ne gêne.", "Nothing is in the way.")},
	{Entry: status(Fatigue, "Fatigué", "Tired", "Un palier vide : −1 à tout.", "One tier empty: −1 to everything."), Penalty: -1},
	{Entry: status(Ereinte, "Éreinté", "Worn out", "Deux paliers vides : −2 à tout.", "Two tiers empty: −2 to everything."), Penalty: -2},
	{Entry: status(Epuise, "Épuisé", "Exhausted", "Trois paliers vides : −4 à tout ; seul le sommeil y remédie.", "Three tiers empty: −4 to everything; only sleep helps."), Penalty: -4},
	{Entry: status(SansConnaissance, "Sans connaissance", "Collapsed", "Jauge vide : dort jusqu’à ce que le dernier palier soit plein.", "Gauge empty: sleeps until the last tier is full."), Bars: BarsAll},
	{Entry: status(Contusionne, "Contusionné", "Bruised", "Des bleus, sans malus.", "Bruises, with no penalty.")},
	{Entry: status(Blesse, "Blessé", "Wounded", "Au moins un coup létal : −2 à tout.", "At least one lethal hit: −2 to everything."), Penalty: -2},
	{Entry: status(Incapacite, "Incapacité", "Incapacitated", "Au moins un coup aggravé : −4 à tout.", "At least one aggravated hit: −4 to everything."), Penalty: -4},
	{Entry: status(Handicape, "Handicapé", "Maimed", "Au moins un coup destructif : −4 à tout, pour toujours.", "At least one destructive hit: −4 to everything, for good."), Penalty: -4},
	{Entry: status(Mort, "Mort", "Dead", "Une échelle létale ou pire est à zéro.", "A lethal or graver track is at zero."), Bars: BarsAll},
	{Entry: status(Inconscient, "Inconscient", "Unconscious", "Échelle contondante à zéro ; un point regagné réveille.", "Bruising track at zero; one point back wakes."), Bars: BarsAll},
	{Entry: status(Assomme, "Assommé", "Knocked out", "Hors de combat jusqu’à la fin de ses contusions.", "Out until every bruise is gone."), Bars: BarsAll, Manual: true},
	{Entry: status(Comateux, "Comateux", "Comatose", "Évanoui et blessé : il faut qu’une vraie blessure guérisse.", "Out cold and wounded: a real wound has to heal."), Bars: BarsAll},
	{Entry: status(Endormi, "Endormi", "Asleep", "Seule la Perception reste possible ; une blessure réveille.", "Only Perception remains; a wound wakes."), Bars: BarsAllButSenses, Manual: true},
	{Entry: status(NonSoigne, "Non soigné", "Untended", "Les blessures graves ne guérissent pas.", "Grave wounds do not heal.")},
	{Entry: status(Soigne, "Soigné", "Tended", "Les blessures graves guérissent, jusqu’à la prochaine.", "Grave wounds heal, until the next one.")},
	{Entry: status(Entrave, "Entravé", "Hampered", "−4 à tout, sauf pour se défaire de l’entrave.", "−4 to everything but getting free."), Penalty: -4, Manual: true},
	{Entry: status(Immobilise, "Immobilisé", "Pinned", "Aucune esquive ; remue assez pour éviter le coup de grâce.", "No dodging; squirms enough to avoid a finishing blow."), Bars: BarsDodge, Manual: true},
	{Entry: status(Paralyse, "Paralysé", "Paralysed", "Aucun geste, et à la merci d’un coup de grâce.", "No movement, and open to a finishing blow."), Bars: BarsMovement, Manual: true},
	{Entry: status(Sonne, "Sonné", "Stunned", "Ni attaque ni magie ; −6 pour parer ou esquiver.", "No attack or magic; −6 to parry or dodge."), Penalty: -6, Moves: []Move{Parry, Dodge}, Bars: BarsAttacks, Manual: true},
})

// Forbids reports whether the status keeps a skill from being rolled.
func (s *Status) Forbids(skill *Skill) bool {
	switch s.Bars {
	case BarsDodge:
		return skill.Move == Dodge && skill.Needs == Body
	case BarsAttacks:
		return skill.Move.Strikes() || skill.Casts
	case BarsMovement:
		return skill.Needs == Body && skill.Move != Soak
	case BarsAllButSenses:
		return skill.ID != Perception
	default:
		return s.Bars == BarsAll
	}
}
