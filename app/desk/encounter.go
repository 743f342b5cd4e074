package desk

import (
	"aube/app/store"
	"aube/rules/aube/combat"
	"aube/rules/aube/play"
	"aube/rules/dice"
	"aube/rules/game"
	"aube/rules/kept"
	"aube/schema"
)

const (
	// encounterSteps is how far back an encounter's undo reaches.
	encounterSteps = 100
	// keptReports is how many closed reports an encounter can show again.
	keptReports = 200
)

// Encounter is an open encounter. Every change is saved at once, and is one undo
// step together with what it did to the library's sheets.
type Encounter struct {
	*store.Table
	// Told is what the latest change brought about.
	Told []combat.Record

	desk         *Desk
	past, future []step
	// seen is the revision of each library character that its fighter is known to match.
	seen map[string]string
	// waiting counts the library characters being read.
	waiting int
}

func (e *Encounter) put(doc schema.Encounter, fight *combat.Fight) {
	d := e.desk
	if t := d.Toast; t != nil && t.Action != nil {
		d.Toast = nil
	}
	e.Put(doc, fight, store.Now())
	d.list(e)
	d.saveSoon()
}

// Rename changes the encounter's name, which undo leaves alone.
func (e *Encounter) Rename(name string) {
	doc := e.Doc
	doc.Name = name
	e.put(doc, e.Fight)
}

// Do carries out orders as one step, on the table and on the library's sheets. If the
// rules refuse one, it says why, changes nothing and returns nil.
func (e *Encounter) Do(orders ...combat.Order) *combat.Result {
	if !e.Sync() {
		return nil
	}
	d, doc, fight, all := e.desk, e.Doc, e.Fight, &combat.Result{}
	for _, o := range orders {
		if o.Do == combat.DoHandOver || o.Do == combat.DoRemove {
			if report, ok := fight.Report(o.Fighter, store.Token(), doc.Name); ok {
				doc.Reports = kept.Append(doc.Reports[max(len(doc.Reports)+1-keptReports, 0):], report)
			}
		}
		next, result, refusal := fight.Apply(o, d.Dice)
		if refusal != nil {
			d.Refuse(refusal)
			return nil
		}
		fight, all.Records, all.Touched = next, append(all.Records, result.Records...), append(all.Touched, result.Touched...)
	}
	s := e.here(nil)
	for i := range all.Touched {
		touch := &all.Touched[i]
		if h := e.saved(touch.Library); h != nil {
			next, entry := touch.ApplyTo(h.Derived)
			e.write(&s, h, entry, func(entries ...play.Entry) { h.Advance(next, entries...) })
		}
	}
	e.Told = all.Records
	e.advance(s, doc, fight)
	return all
}

// Order is Do for a game played in rounds. A result that is refused or pending has changed nothing.
func (e *Encounter) Order(o game.Order, src dice.Source) game.Result {
	if !e.Sync() {
		return game.Result{Refusal: game.Refuse(game.OutOfTurn, "", game.T("Les fiches sont encore en cours de lecture.", "The sheets are still being read."))}
	}
	doc, s := e.Doc, e.here(nil)
	result := schema.Other(doc.Game).Do(doc.Rounds, o, src)
	if result.Fight == nil {
		return result
	}
	for _, touch := range result.Touched {
		if h := e.saved(touch.Library); h != nil {
			e.write(&s, h, touch.Entry, func(entries ...play.Entry) { h.Become(touch.Character, "", entries...) })
		}
	}
	doc.Rounds = result.Fight
	e.advance(s, doc, e.Fight)
	return result
}

// Publish readies a closed report to leave the device. The library's own sheet, which has been through
// it all already, takes note of its id; and undo stops here, since a player's copy cannot be called back.
func (e *Encounter) Publish(r combat.Report) {
	d := e.desk
	e.past, e.future, r.Changes = nil, nil, nil
	if id := schema.ID(r.Character); d.Card(id) != nil && d.Card(id).Game() == schema.Aube {
		d.With(id, func(h *Hero) {
			if next, entry, refusal := r.ApplyTo(h.Derived); refusal == nil {
				h.Advance(next, entry)
			}
		})
	}
}
