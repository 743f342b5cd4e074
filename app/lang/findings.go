package lang

import (
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/explain"
)

// Finding says in one sentence what the rules found.
func (l Lang) Finding(f *explain.Finding) string {
	if f.Says.FR != "" {
		return l.Name(f.Says)
	}
	for _, say := range [...]func(*explain.Finding) string{l.sheetFinding, l.purchaseFinding, l.playFinding, l.houseFinding, l.combatFinding, l.assistantFinding} {
		if sentence := say(f); sentence != "" {
			return sentence
		}
	}
	return string(f.Code)
}

// about is T for a finding: {0} is its subject, {1} the other party, {2} what is required and {3} what is.
func (l Lang) about(f *explain.Finding, fr, en string) string {
	return l.T(fr, en, l.Name(f.Subject), l.Name(f.Other), N(f.Required), N(f.Actual))
}

func (l Lang) sheetFinding(f *explain.Finding) string {
	switch f.Code {
	case creation.UnknownID:
		return l.about(f, "Ces règles ne connaissent pas « {0} » : ce choix est conservé, mais ne compte pas.", "“{0}” is unknown to these rules; it is kept but does not count.")
	case creation.IncompleteStep:
		return l.about(f, "Il manque « {0} » à l'étape {3}.", "Step {3} lacks its “{0}”.")
	case creation.AttributeMissing:
		return l.about(f, "{0} n'a pas encore de score.", "{0} has no score yet.")
	case creation.AttributeTooLow:
		return l.about(f, "{0} ne peut pas descendre sous {2} pour cette race ({1}).", "{0} cannot go below {2} for this race ({1}).")
	case creation.AttributeTooHigh:
		return l.about(f, "{0} ne peut pas dépasser {2} pour cette race ({1}).", "{0} cannot go above {2} for this race ({1}).")
	case creation.AttributePointsLeft:
		return l.Plural(f.Required-f.Actual, "Il reste {0} point d'attribut à placer.", "Il reste {0} points d'attribut à placer.", "{0} attribute point left to place.", "{0} attribute points left to place.")
	case creation.AttributePointsOver:
		return l.about(f, "Il n'y a que {2} points d'attribut à placer, pas {3} : il faut baisser un attribut.", "There are only {2} attribute points to place, not {3}: an attribute has to come down.")
	case creation.ScoresLeft:
		return l.Plural(f.Required-f.Actual, "Il reste {0} score à distribuer.", "Il reste {0} scores à distribuer.", "{0} score left to hand out.", "{0} scores left to hand out.")
	case creation.ScoreUnavailable:
		return l.about(f, "{0} ne peut pas recevoir un score de {1} : il y en a {2} à distribuer.", "{0} cannot take a score of {1}: the number to hand out is {2}.")
	case creation.TooManyNonInnate:
		return l.about(f, "Trop de compétences non innées : {0} et {1} demandent un maître, et la limite est de {2}.", "Too many non-innate skills: {0} and {1} take a master, and the limit is {2}.")
	case creation.HalfRule:
		return l.about(f, "{0} tomberait à {3}, moins de la moitié de sa spécialité à {2}.", "{0} would fall to {3}, less than half its speciality of {2}.")
	case creation.WrongWeapon:
		return l.about(f, "{0} ne se pratique pas avec cette arme ({1}).", "{0} cannot be used with this weapon ({1}).")
	case creation.SpecialityOvertaken:
		return l.about(f, "À {3}, {0} dépasse sa spécialité {1} ({2}), qui disparaît.", "At {3}, {0} passes its speciality {1} ({2}), which vanishes.")
	case gear.HandsFull:
		return l.about(f, "Plus de main libre pour {0} : il en faudrait {3}, pour {2}.", "No hand is free for {0}: it would take {3}, out of {2}.")
	case gear.WrongSlot:
		return l.about(f, "{0} ne se porte pas de cette façon.", "{0} cannot be carried that way.")
	case gear.ItemSize:
		return l.about(f, "La taille de {0} doit aller de 1 à {2}, pas {3}.", "The size of {0} must be from 1 to {2}, not {3}.")
	}
	return ""
}

func (l Lang) purchaseFinding(f *explain.Finding) string {
	switch f.Code {
	case creation.SkillOverCap:
		return l.about(f, "{0} ne peut pas dépasser {2} à la création.", "{0} cannot go above {2} at creation.")
	case creation.NotInnate:
		return l.about(f, "{0} demande un maître : les PPS ne l'ouvrent pas.", "{0} takes a master: PPS cannot open it.")
	case creation.NothingInnate:
		return l.about(f, "Avec {1}, {0} demande un maître : les PPS ne l'ouvrent pas.", "With {1}, {0} takes a master: PPS cannot open it.")
	case creation.OverPotential:
		return l.about(f, "{0} ne peut pas dépasser son potentiel de {2}.", "{0} cannot go above its potential of {2}.")
	case creation.AdditionalVariable:
		return l.about(f, "{0} : chacun a son propre malus et s'ajoute en cours de jeu.", "{0}: each has its own penalty and is added during play.")
	case creation.AdditionalTooHard:
		return l.about(f, "{0} demande {2} en {1} ou dans une de ses spécialités, contre {3} ici.", "{0} needs {2} in {1} or one of its specialities, against {3} here.")
	case creation.AdditionalOverLimit:
		return l.about(f, "{1} porte au plus {2} compétences additionnelles : {0} est de trop.", "{1} holds {2} additional skills at most: {0} is one too many.")
	case creation.TargetMissing:
		return l.about(f, "{0} doit viser quelque chose ({1}).", "{0} must be aimed at something ({1}).")
	case creation.TargetUnwanted:
		return l.about(f, "{0} ne prend pas de cible.", "{0} takes no target.")
	case creation.TraitRepeated:
		return l.about(f, "{0} ne se prend qu'une fois.", "{0} can be taken only once.")
	case creation.TraitExcluded:
		return l.about(f, "{0} et {1} s'excluent.", "{0} and {1} rule each other out.")
	case creation.TraitNeedsSkill:
		return l.about(f, "{0} demande au moins {2} en {1}.", "{0} needs at least {2} in {1}.")
	case creation.PotentialTooLow:
		return l.about(f, "{0} ramènerait le potentiel à {3}, sous le score de {2}.", "{0} would bring the potential to {3}, below the score of {2}.")
	case creation.HandicapsOverCap:
		return l.about(f, "Les handicaps rapportent {2} PPS au plus ; avec {0}, cela fait {3}.", "Handicaps give {2} PPS at most; with {0}, it comes to {3}.")
	case creation.SoulGiftsOverCap:
		return l.about(f, "Les dons de l'âme coûtent {2} PPS au plus ; avec {0}, cela fait {3}.", "Soul gifts cost {2} PPS at most; with {0}, it comes to {3}.")
	case creation.TraitOutdone:
		return l.about(f, "{0} ne sert à rien à côté de {1}.", "{0} is wasted beside {1}.")
	case creation.PPSLeft:
		return l.about(f, "Il reste {3} PPS à dépenser.", "{3} PPS still to spend.")
	case creation.PPSOverspent:
		return l.about(f, "{3} PPS de trop : rendez un achat ou prenez un handicap.", "{3} PPS overspent: take a purchase back or take a handicap.")
	case creation.PPSOutOfReach:
		return l.about(f, "Trop cher : il manque {3} PPS, et les handicaps n'en rendraient que {2}.", "Too expensive: {3} PPS short, and handicaps could only give {2}.")
	}
	return ""
}

func (l Lang) playFinding(f *explain.Finding) string {
	switch f.Code {
	case play.FieldMissing:
		return l.about(f, "Il manque « {0} ».", "“{0}” is missing.")
	case play.OutOfRange:
		return l.about(f, "« {0} » doit aller de {2} à {3}.", "“{0}” must be from {2} to {3}.")
	case play.Prevented:
		return l.about(f, "{0} : impossible dans cet état ({1}).", "{0}: not possible in this state ({1}).")
	case play.WrongForm:
		return l.about(f, "{0} : hors de portée sous cette forme ({1}).", "{0}: out of reach in this form ({1}).")
	case play.NotLearnt:
		return l.about(f, "{0} : il faut d'abord l'apprendre.", "{0} has to be learnt first.")
	case play.NeedsSpeciality:
		return l.about(f, "{0} ne se pratique avec {1} qu'à travers une spécialité.", "{0} can be rolled with {1} only through a speciality.")
	case play.NoSuchItem:
		return l.about(f, "{0} n'est pas à portée de main, ou ne sert pas à {1}.", "{0} is not at hand, or is of no use for {1}.")
	case play.NothingToHeal:
		return l.about(f, "{0} : aucune blessure de ce type ({1}) ne peut être guérie ; commencez par les plus graves.", "{0}: no wound of this kind ({1}) can be healed; start with the gravest.")
	case play.OnlyDivine:
		return l.T("Seul un dieu répare les dégâts destructifs.", "Only a god mends destructive damage.")
	case play.AtPotential:
		return l.about(f, "{0} est déjà à son potentiel de {2}.", "{0} is already at its potential of {2}.")
	case play.AlreadyKnown:
		return l.about(f, "{0} : c'est déjà acquis.", "{0} is already known.")
	case play.TextSpent:
		return l.about(f, "« {1} » a déjà été étudié en vain : il faut un maître ou un autre écrit pour {0}.", "“{1}” was already studied in vain: {0} takes a master or another text.")
	case play.StatusDerived:
		return l.about(f, "{0} découle des blessures ou de la fatigue, et ne se règle pas à la main.", "{0} follows from wounds or fatigue, and is not set by hand.")
	case play.NotDead:
		return l.T("Ce personnage est bien vivant.", "This character is very much alive.")
	case play.BodyDead:
		return l.about(f, "{0} : mort. Cette forme ({1}) demande une résurrection.", "{0}: dead. This form ({1}) takes a resurrection.")
	}
	return ""
}

func (l Lang) houseFinding(f *explain.Finding) string {
	switch f.Code {
	case book.HouseDuplicate:
		return l.about(f, "{0} : l'identifiant « {1} » est déjà pris.", "{0}: the id “{1}” is already taken.")
	case book.HouseBadID:
		return l.about(f, "{0} : un identifiant s'écrit en minuscules sans accent, comme « {1} ».", "{0}: an id is written in lower case with no accents, like “{1}”.")
	case book.HouseDangling:
		return l.about(f, "{0} : « {1} » n'existe pas.", "{0}: “{1}” does not exist.")
	case book.HouseTooLow:
		return l.about(f, "{0} : {3} est trop bas, le minimum est {2}.", "{0}: {3} is too low; the minimum is {2}.")
	case book.HouseTooHigh:
		return l.about(f, "{0} : {3} est trop haut, le maximum est {2}.", "{0}: {3} is too high; the maximum is {2}.")
	case book.HouseMissing:
		return l.about(f, "{0} : il manque une valeur.", "{0}: a value is missing.")
	}
	return ""
}
