package lang

import (
	"aube/rules/aube/assistant"
	"aube/rules/explain"
)

func (l Lang) assistantFinding(f *explain.Finding) string {
	switch f.Code {
	case assistant.TooDear:
		return l.about(f, "Il manque {3} PPS, que les handicaps ({2} au plus) ne peuvent pas payer : renoncez à {0} ou à un autre achat.", "{3} PPS short, which handicaps ({2} at most) cannot pay: give up {0} or another purchase.")
	case assistant.Remainder:
		return l.about(f, "Il reste {3} PPS, et aucun achat ne tombe juste : renoncez à {0} ou à un autre choix.", "{3} PPS left, and no purchase comes out even: give up {0} or another choice.")
	case assistant.NoExactSpend:
		return l.about(f, "Avec ces règles, rien ne comble exactement un écart de {3} PPS : voyez avec le meneur de jeu.", "Under these rules, nothing closes a gap of exactly {3} PPS: ask the game master.")
	case assistant.BelowGeneric:
		return l.about(f, "La spécialité {1} ne peut pas rester à {3} quand {0} est à {2}.", "The speciality {1} cannot stay at {3} when {0} is at {2}.")
	case assistant.NoOrder:
		return l.about(f, "Aucun ordre ne mène {0} à ces scores, en partant de {3} et sans jamais dépasser {2}.", "No order takes {0} to those scores, starting from {3} and never going above {2}.")
	case assistant.GiftUntrained:
		return l.about(f, "{0} profite à {1}, où ce personnage n'a aucun score.", "{0} helps with {1}, in which this character has no score.")
	case assistant.GiftUnlearnt:
		return l.about(f, "{0} ne sert à rien tant que le personnage n'a pas appris {1}.", "{0} does nothing until {1} is learnt.")
	case assistant.GiftNoRangedWeapon:
		return l.about(f, "{0} aide à tirer, mais ce personnage n'a aucune arme de jet ou de lancer.", "{0} helps with shooting, but this character has no missile or thrown weapon.")
	case assistant.GiftNoSecondWeapon:
		return l.about(f, "{0} demande un objet dans chaque main, mais ce personnage n'en a pas deux à tenir.", "{0} takes an item in each hand, but this character does not have two to hold.")
	case assistant.NoSpeciality:
		return l.about(f, "Sans spécialité, {0} reste théorique : il en faut une pour pratiquer avec {1}.", "With no speciality, {0} is theory alone: it takes one to practise with {1}.")
	case assistant.WeaponUntrained:
		return l.about(f, "{0} : aucune compétence ne sert à manier cet objet ; {1} conviendrait.", "{0}: this character has no skill to wield it; {1} would do.")
	case assistant.SpecialityUnarmed:
		return l.about(f, "{0} a la spécialité {1}, mais cette arme manque à l'équipement.", "{0} has the speciality {1}, but that weapon is not in the gear.")
	}
	return ""
}

// Change says what a way to 0 PPS buys or takes back, with what it does to the PPS left: "Assaut × 2 (−6 PPS)".
func (l Lang) Change(c assistant.Change) string {
	name := l.Name(c.Name)
	if c.Count > 1 {
		name += "\u00a0×\u00a0" + N(c.Count)
	}
	if c.TakenBack {
		return l.T("Rendre {0} ({1} PPS)", "Give up {0} ({1} PPS)", name, Signed(-c.Cost))
	}
	return l.T("Prendre {0} ({1} PPS)", "Take {0} ({1} PPS)", name, Signed(-c.Cost))
}

// Improvement says what a purchase does to the chance of success.
func (l Lang) Improvement(g assistant.Improvement) string {
	return l.T("{0} → {1} à difficulté {2}", "{0} → {1} at difficulty {2}", l.Percent(g.Before), l.Percent(g.After), N(g.Difficulty))
}
