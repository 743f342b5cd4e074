package house

import (
	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/book"
)

// key is the name of a field of book.House, at any depth. It names a control, and is a step in the path of a fault.
type key string

// The parts of a set.
const (
	budgets      key = "budgets"
	settings     key = "settings"
	prices       key = "traitCosts"
	traits       key = "traits"
	skills       key = "skills"
	specialities key = "specialities"
	additional   key = "additional"
	races        key = "races"
	weapons      key = "weapons"
	armours      key = "armours"
	elements     key = "elements"
)

type part struct {
	key            key
	icon           ui.Icon
	leadFR, leadEN string
	// grows marks the parts that take new entries.
	grows bool
}

var parts = [...]part{
	{budgets, ui.IconScales, "Les PPS et les scores à distribuer.", "The PPS and the scores to hand out.", false},
	{settings, ui.IconClock, "Plafonds, prix, durées et options.", "Caps, prices, durations and options.", false},
	{prices, ui.IconEdit, "Ce que coûtent les dons du livre, ce que rapportent ses handicaps.", "What the book's gifts cost and its handicaps give.", false},
	{traits, ui.IconStar, "Les vôtres, avec leurs effets.", "Your own, with their effects.", true},
	{skills, ui.IconDie, "En plus de celles du livre.", "Beside those of the book.", true},
	{specialities, ui.IconUp, "Un usage plus étroit d'une compétence.", "A narrower use of a skill.", true},
	{additional, ui.IconScroll, "Une prouesse précise, avec son malus.", "One precise feat, with its penalty.", true},
	{races, ui.IconPerson, "Celles du livre et les vôtres.", "The book's and your own.", true},
	{weapons, ui.IconSword, "Celles du livre et les vôtres.", "The book's and your own.", true},
	{armours, ui.IconHeart, "Celles du livre et les vôtres.", "The book's and your own.", true},
	{elements, ui.IconSpark, "Le livre en compte six, sans les nommer.", "The book counts six, and names none.", false},
}

// changes counts what a set says in one part.
func changes(h *book.House, part key) int {
	switch part {
	case budgets:
		return len(h.PPS) + len(h.Scores)
	case settings:
		return len(h.Settings)
	case prices:
		return len(h.TraitCosts)
	case traits:
		return len(h.Traits)
	case skills:
		return len(h.Skills)
	case specialities:
		return len(h.Specialities)
	case additional:
		return len(h.Additional)
	case races:
		return len(h.Races)
	case weapons:
		return len(h.Weapons)
	case armours:
		return len(h.Armours)
	}
	return len(h.Elements)
}

var captions = [...]struct {
	key    key
	fr, en string
}{
	{budgets, "Budgets", "Budgets"},
	{settings, "Réglages", "Settings"},
	{prices, "Prix des dons et handicaps", "Prices of gifts and handicaps"},
	{traits, "Dons et handicaps", "Gifts and handicaps"},
	{skills, "Compétences", "Skills"},
	{specialities, "Spécialités", "Specialities"},
	{additional, "Compétences additionnelles", "Additional skills"},
	{races, "Races", "Races"},
	{weapons, "Armes", "Weapons"},
	{armours, "Armures", "Armour"},
	{elements, "Éléments", "Elements"},
	{"pps", "PPS", "PPS"},
	{"scores", "Scores à distribuer", "Scores to hand out"},
	{"value", "Valeur", "Value"},
	{"id", "Nom", "Name"},
	{"name", "Nom", "Name"},
	{"about", "Description", "Description"},
	{"nameEN", "Nom anglais (facultatif)", "English name (optional)"},
	{"aboutEN", "Description anglaise (facultatif)", "English description (optional)"},
	{"sphere", "Catégorie", "Category"},
	{"category", "Catégorie", "Category"},
	{"points", "PPS", "PPS"},
	{"target", "Vise", "Aimed at"},
	{"stacks", "Peut se prendre plusieurs fois", "May be taken several times"},
	{"requires", "Compétence requise", "Required skill"},
	{"serves", "Inutile sans", "Useless without"},
	{"outdone", "Superflu à côté de", "Wasted beside"},
	{"excludes", "Exclut", "Excludes"},
	{"effects", "Effet", "Effect"},
	{"kind", "Type", "Kind"},
	{"amount", "Valeur", "Amount"},
	{"when", "Condition", "Condition"},
	{"on", "Sur", "On"},
	{"upTo", "Jusqu'aux dégâts", "Up to damage"},
	{"skill", "Compétence", "Skill"},
	{"attributes", "Attributs, le plus usuel d'abord", "Attributes, the most usual first"},
	{"taught", "Non innée : demande un maître", "Non-innate: takes a master"},
	{"practice", "Attribut réservé aux spécialités", "Attribute kept for specialities"},
	{"needs", "Impossible sans", "Impossible without"},
	{"casts", "Magie qui demande de la concentration", "Magic that takes concentration"},
	{"penalty", "Malus de base", "Base penalty"},
	{"size", "Taille", "Size"},
	{"speed", "Vitesse (%)", "Speed (%)"},
	{"damage", "Facteur de dégât (0 : selon la Force)", "Damage factor (0: from Strength)"},
	{"locomotion", "Locomotion", "Locomotion"},
	{"bounds", "Attributs aux bornes particulières", "Attributes with their own bounds"},
	{"min", "Minimum", "Lowest"},
	{"mean", "Moyenne", "Mean"},
	{"max", "Maximum", "Highest"},
	{"hands", "Mains", "Hands"},
	{"light", "Légère", "Light"},
	{"double", "Double", "Double"},
	{"mental", "Arme de l'esprit", "Weapon of the mind"},
	{"uses", "Usage", "Use"},
	{"class", "Catégorie", "Class"},
	{"hits", "Coups", "Hits"},
	{"modifiers", "Actions permises", "Moves allowed"},
	{"absorbs", "Absorbe un coup jusqu'à", "Absorbs one hit up to"},
}

// caption names a field; anything else stands for itself.
func caption(l lang.Lang, k key) string {
	for i := range captions {
		if c := &captions[i]; c.key == k {
			return l.T(c.fr, c.en)
		}
	}
	return string(k)
}
