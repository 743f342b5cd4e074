package desk

import (
	"aube/app/store"
	"aube/rules/aube"
	"aube/rules/aube/combat"
	"aube/rules/aube/play"
	"aube/rules/dice"
	"aube/schema"
)

// seat is the place at a table of a hero that stands in for a fighter.
type seat struct {
	*Encounter
	fighter combat.ID
}

// StandIn lets the screens of a character work on a fighter: its actions of play become
// orders to the table, and it is never stored by itself. Follow keeps it up to date.
func (e *Encounter) StandIn(id combat.ID) *Hero {
	who := e.Fight.Fighter(id)
	h := &Hero{desk: e.desk, open: store.Create(schema.New(who.Name, who.Character), 0), seat: &seat{e, id}}
	h.Follow()
	return h
}

// Follow makes a stand-in what its fighter is now, and reports whether that fighter is still at the table.
func (h *Hero) Follow() bool {
	now := h.seat.Fight.Sheet(h.seat.fighter)
	if now != nil {
		// A fighter is in play, and owes nothing to the rules of creation.
		h.Derived = &aube.Derived{Character: now.Character, Verdict: now.Verdict, Table: now.Table}
		h.Character.Play = &now.State
	}
	return now != nil
}

func (s *seat) act(h *Hero, a play.Action) *play.Entry {
	result := s.Do(combat.Order{Do: combat.DoPlay, Fighter: s.fighter, Play: a})
	if h.Follow(); result == nil {
		return nil
	}
	for i := range result.Touched {
		if result.Touched[i].Fighter == s.fighter {
			return &result.Touched[i].Entry
		}
	}
	return &play.Entry{}
}

// Rehearsal is a desk with only this character on it, for screens that are built and never shown. It has no storage.
func (d *Desk) Rehearsal(doc schema.Document) *Desk {
	stage := &Desk{L: d.L, Wide: d.Wide, Dice: dice.Seeded(0)}
	stage.Hero = &Hero{desk: stage, open: store.Create(doc, 0)}
	stage.Hero.rework()
	return stage
}
