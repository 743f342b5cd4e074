package lang

import (
	"errors"
	"strings"

	"aube/schema"
)

// Error says why something could not be read. Any other error speaks for itself.
func (l Lang) Error(err error) string {
	e, ok := errors.AsType[*schema.Error](err)
	if !ok {
		return err.Error()
	}
	var where []string
	if e.Path != "" && e.Cause != schema.Missing && e.Cause != schema.BadRules {
		where = append(where, e.Path)
	}
	if e.Line > 0 && e.Column == 0 {
		where = append(where, l.T("ligne {0}", "line {0}", N(e.Line)))
	} else if e.Line > 0 {
		where = append(where, l.T("ligne {0}, colonne {1}", "line {0}, column {1}", N(e.Line), N(e.Column)))
	}
	if len(where) == 0 {
		return l.cause(e)
	}
	return l.cause(e) + " " + l.T("Voir : {0}.", "See {0}.", strings.Join(where, ", "))
}

func (l Lang) cause(e *schema.Error) string {
	switch e.Cause {
	case schema.Empty:
		return l.T("Le fichier est vide.", "The file is empty.")
	case schema.NotUTF8:
		return l.T("Le texte n'est pas en UTF-8 : réenregistrez le fichier dans ce codage.", "The text is not UTF-8: save the file again in that encoding.")
	case schema.Syntax:
		return l.T("Ce n'est pas du JSON valide : {0} est inattendu.", "This is not valid JSON: {0} is unexpected.", e.Value)
	case schema.Cut:
		return l.T("Le fichier est coupé : sa fin manque.", "The file is cut short: its end is missing.")
	case schema.Duplicate:
		return l.T("Un champ figure deux fois.", "A field is there twice.")
	case schema.WrongType:
		return l.T("Une valeur n'a pas le bon type : il faut {0}.", "A value has the wrong type: it should be {0}.", l.shape(e.Want))
	case schema.UnknownField:
		return l.T("Ce champ est inconnu.", "This field is unknown.")
	case schema.Missing:
		return l.T("Il manque le champ {0}.", "The field {0} is missing.", e.Path)
	case schema.Newer:
		return l.T("Ce fichier est au format {0}, et cette version d'Aube s'arrête au format {1}. Mettez Aube à jour, puis rouvrez-le.",
			"This file is in format {0}, and this version of Aube reads up to format {1}. Update Aube, then open it again.", e.Value, N(e.Limit))
	case schema.UnknownGame:
		return l.T("Cette version d'Aube ne connaît pas le jeu « {0} ».", "This version of Aube does not know the game “{0}”.", e.Value)
	case schema.TooLarge:
		return l.T("Trop volumineux : la limite est de {0}.", "Too large: the limit is {0}.", l.Bytes(e.Limit))
	case schema.TooDeep:
		return l.T("Trop de niveaux imbriqués : la limite est de {0}.", "Nested too deeply: the limit is {0} levels.", N(e.Limit))
	case schema.TooMany:
		return l.T("Trop d'éléments : la limite est de {0}.", "Too many items: the limit is {0}.", N(e.Limit))
	case schema.BadPortrait:
		return l.T("Le portrait doit être une image JPEG incluse, de {0} pixels de côté au plus.", "The portrait must be an embedded JPEG, at most {0} pixels a side.", N(e.Limit))
	case schema.BadValue:
		return l.faults(l.T("Une valeur ne convient pas.", "A value does not fit."), e)
	case schema.BadRules:
		return l.faults(l.T("Ces règles maison sont incohérentes.", "These house rules are inconsistent."), e)
	case schema.BadEncounter:
		return l.faults(l.T("Cette rencontre est incohérente.", "This encounter is inconsistent."), e)
	case schema.BadLink:
		return l.T("Ce lien est coupé ou abîmé : redemandez-le, ou demandez le fichier.", "This link is cut or damaged: ask for it again, or for the file.")
	case schema.NoAttachment:
		return l.T("Ce PDF ne contient pas de personnage : il ne vient pas d'Aube, ou il a été coupé ou réenregistré.", "This PDF holds no character: it is not from Aube, or it was cut or saved again.")
	default:
		return l.T("Ce n'est pas un fichier d'Aube.", "This is not an Aube file.")
	}
}

func (l Lang) shape(s schema.Shape) string {
	switch s {
	case schema.Integer:
		return l.T("un nombre entier", "a whole number")
	case schema.Number:
		return l.T("un nombre", "a number")
	case schema.String:
		return l.T("un texte entre guillemets", "text in quotes")
	case schema.Boolean:
		return l.T("true ou false", "true or false")
	case schema.List:
		return l.T("une liste", "a list")
	default:
		return l.T("un objet", "an object")
	}
}

// faults follows a sentence with the first few of an error's faults.
func (l Lang) faults(lead string, e *schema.Error) string {
	const shown = 5
	for i := range e.Faults[:min(len(e.Faults), shown)] {
		lead += " " + l.Finding(&e.Faults[i])
	}
	return lead
}
