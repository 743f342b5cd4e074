package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"aube/rules/aube"
	"aube/rules/aube/assistant"
	"aube/rules/aube/book"
	"aube/rules/dice"
	"aube/rules/explain"
	"aube/schema"
)

func init() {
	register(command{
		name:  "new",
		usage: book.Text{FR: "[--game ID] [--nature N] [--race ID] [--archetype ID] [--seed N]"},
		about: book.Text{FR: "Écrit un personnage légal tiré au hasard ou, pour un autre jeu, une fiche de départ.", EN: "Prints a random legal character or, for another game, a starting sheet."},
		run:   newCharacter,
	})
	register(command{
		name:  "finish",
		usage: book.Text{FR: "FICHIER", EN: "FILE"},
		about: book.Text{FR: "Écrit le brouillon terminé, en gardant tous ses choix.", EN: "Prints the draft completed, with every choice in it kept."},
		run:   finish,
	})
}

// oneOf declares a flag that takes one id of a list. After parse it holds that id, or "".
func oneOf[ID ~string, T book.Listed[ID]](c *call, name, what string, list []T) *ID {
	chosen, known := new(ID), make([]string, len(list))
	for i, item := range list {
		known[i] = string(item.Head().ID)
	}
	c.flags.Func(name, c.lang.T("`ID` {0} : {1}", "`ID` {0}: {1}", what, strings.Join(known, ", ")), func(value string) error {
		if *chosen = ID(value); !slices.Contains(known, value) {
			return strconv.ErrSyntax
		}
		return nil
	})
	return chosen
}

func newCharacter(c *call) error {
	l := c.lang
	known := []book.Entry[schema.Game]{{ID: schema.Aube}}
	for _, g := range schema.Others() {
		known = append(known, book.Entry[schema.Game]{ID: g.ID})
	}
	of := oneOf(c, "game", l.T("du jeu, aube par défaut", "of the game, aube by default"), known)
	nature := oneOf(c, "nature", l.T("de la nature, hero par défaut", "of the nature, hero by default"), book.Natures.All)
	race := oneOf(c, "race", l.T("de la race, humain par défaut", "of the race, humain by default"), book.Standard().Races.All)
	archetype := oneOf(c, "archetype", l.T("de l'archétype, au hasard par défaut", "of the archetype, random by default"), assistant.Archetypes)
	seed := c.seed()
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	src := dice.Seeded(*seed)
	if g := schema.Other(*of); g != nil {
		if *nature != "" || *race != "" || *archetype != "" {
			return c.misuse(l.T("--nature, --race et --archetype ne valent que pour L'Aube des Héros.", "--nature, --race and --archetype are only for L'Aube des Héros."))
		}
		return c.sayCharacter(schema.New("", g.New(src)), nil)
	}
	*nature, *race = cmp.Or(*nature, book.Hero), cmp.Or(*race, book.Humain)
	name := assistant.Name(src)
	var made aube.Character
	var obstacle *explain.Finding
	if a := assistant.FindArchetype(*archetype); a != nil {
		made, obstacle = assistant.Build(nil, a, *nature, *race, src)
	} else {
		made, obstacle = assistant.Random(nil, *nature, *race, src)
	}
	return c.sayCharacter(schema.New(name, made), obstacle)
}

func finish(c *call) error {
	files, err := c.parse(1, 1)
	if err != nil {
		return err
	}
	doc, err := c.hero(files[0])
	if err != nil {
		return err
	}
	var obstacle *explain.Finding
	doc.Character, obstacle = assistant.Finish(doc.Aube().Derive())
	return c.sayCharacter(doc, obstacle)
}

// sayCharacter prints the assistant's answer: a character's file, or what is in the way.
func (c *call) sayCharacter(doc schema.Document, obstacle *explain.Finding) error {
	if obstacle != nil {
		return refused(oneLine(c.lang.T("Impossible de terminer ce personnage. {0} [{1}]", "This character cannot be finished. {0} [{1}]", c.lang.Finding(obstacle), string(obstacle.Code))))
	}
	sayJSON(c, doc)
	return nil
}
