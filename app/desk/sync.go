package desk

import (
	"bytes"

	"aube/app/ui"
	"aube/rules/aube/combat"
	"aube/rules/game"
	"aube/schema"
)

// Sync makes each fighter from the library what its sheet is now. It is false while one is still being read.
// A fighter whose character is not on this device goes on by itself.
func (e *Encounter) Sync() bool {
	doc, fight := e.Doc, e.Fight
	for i := range e.Fight.Fighters {
		who := &e.Fight.Fighters[i]
		if h := e.newer(who.Library, who.Name, who.Character); h != nil {
			fight, _, _ = fight.Apply(combat.Order{Do: combat.DoRefresh, Fighter: who.ID, Who: combat.Fighter{Character: h.Character}}, e.desk.Dice)
		}
	}
	if doc.Rounds != nil {
		for _, who := range doc.Rounds.Fighters {
			if h := e.newer(who.Library, who.Name, who.Character); h != nil {
				doc.Rounds = doc.Rounds.With(who.ID, h.Doc().Playable())
			}
		}
	}
	if fight != e.Fight || doc.Rounds != e.Doc.Rounds {
		e.put(doc, fight)
	}
	return e.waiting == 0
}

// saved gives the library's character behind a fighter, if it is open and of this game.
func (e *Encounter) saved(id string) *Hero {
	if h := e.desk.open[schema.ID(id)]; h != nil && h.Doc().Game == e.Doc.Game {
		return h
	}
	return nil
}

// newer gives the library's character behind a fighter if the two differ, and starts reading it if it is not open.
func (e *Encounter) newer(id, name string, c game.Character) *Hero {
	switch d, h := e.desk, e.saved(id); {
	case id == "":
	case d.open[schema.ID(id)] == nil && e.seen[id] != unreadable && d.Card(schema.ID(id)) != nil:
		e.seen[id] = unreadable
		e.waiting++
		d.withHero(schema.ID(id), func(_ *Hero, err error) {
			if e.waiting--; err == nil {
				delete(e.seen, id)
			} else {
				d.Tell(Toast{Tone: ui.Warning, Text: d.L.T("La fiche de {0} ne s'ouvre pas : la table ne la mettra pas à jour.", "The sheet of {0} does not open: the table will not update it.", name), Detail: d.Explain(err)})
			}
		})
	case h != nil && e.seen[id] != h.Card().Revision:
		if e.seen[id] = h.Card().Revision; !bytes.Equal(schema.Marshal(h.Doc().Character), schema.Marshal(c)) {
			return h
		}
	}
	return nil
}

// unreadable stands in seen for a character that could not be opened.
const unreadable = "?"
