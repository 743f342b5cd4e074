package book

// AttributeID names one of the seven attributes.
type AttributeID string

// The seven attributes.
const (
	Force        AttributeID = "force"
	Dexterite    AttributeID = "dexterite"
	Constitution AttributeID = "constitution"
	Volonte      AttributeID = "volonte"
	Intellect    AttributeID = "intellect"
	Equilibre    AttributeID = "equilibre"
	Sociabilite  AttributeID = "sociabilite"
)

// AttributeCount is the length of Attributes.
const AttributeCount = 7

// Attributes describes them, in the order of the sheet.
var Attributes = shelve([]Entry[AttributeID]{
	entry(Force, SectionAttributes, "Force", "Strength", "Frapper fort, parer, soulever.", "Hitting hard, parrying, lifting."),
	entry(Dexterite, SectionAttributes, "Dextérité", "Dexterity", "Viser juste, esquiver, courir, agir le premier.", "Aiming true, dodging, running, acting first."),
	entry(Constitution, SectionAttributes, "Constitution", "Constitution", "Santé du corps, Endurance et acuité des sens.", "Bodily health, Endurance and keen senses."),
	entry(Volonte, SectionAttributes, "Volonté", "Willpower", "S’imposer, tenir bon ; nourrit l’Essence de l’âme.", "Prevailing and holding on; feeds the soul’s Essence."),
	entry(Intellect, SectionAttributes, "Intellect", "Intellect", "Comprendre, apprendre, tisser le Voile.", "Understanding, learning, weaving the Veil."),
	entry(Equilibre, SectionAttributes, "Équilibre", "Balance", "Santé de l’esprit, Énergie et magie spirituelle.", "Health of the mind, Energy and spirit magic."),
	entry(Sociabilite, SectionAttributes, "Sociabilité", "Sociability", "Plaire, émouvoir, se faire obéir d’une bête.", "Pleasing, moving others, being obeyed by a beast."),
})
