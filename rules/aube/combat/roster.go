package combat

import (
	"slices"
	"strconv"
	"strings"

	"aube/rules/aube/play"
	"aube/rules/kept"
)

// amend makes the blows of this UA read the stance that the game master has just set.
func (r *run) amend(p party) {
	if p.who.Before != nil {
		p.who.Before = &Snapshot{Character: p.who.Before.Character, Stance: *p.Stance}
	}
}

func checkFighter(who *Fighter) Refusal {
	switch {
	case strings.TrimSpace(who.Name) == "":
		return play.Missing("name")
	case who.Side == "":
		return play.Missing("side")
	}
	return play.Within("position", who.Position, -MaxMetres, MaxMetres)
}

func (r *run) add(o *Order) Refusal {
	who, copies := &o.Who, max(o.Amount, 1)
	if refusal := play.First(checkFighter(who), play.Within("fighters", copies, 1, MaxFighters-len(r.Fighters))); refusal != nil {
		return refusal
	}
	if faults := who.Character.Rules.Check(); len(faults) > 0 {
		return &faults[0]
	}
	library := who.Library
	if copies > 1 || slices.ContainsFunc(r.Fighters, func(f Fighter) bool { return f.Library == library }) {
		// Only one fighter writes to a saved character; the others are copies of it.
		library = ""
	}
	d := who.Character.WithJournal(nil).Derive()
	name, number := who.Name, 1
	if copies > 1 {
		name += " 1"
	}
	for range copies {
		for r.taken(name) {
			number++
			name = who.Name + " " + strconv.Itoa(number)
		}
		r.LastID++
		r.Fighters = append(r.Fighters, Fighter{ID: r.LastID, Name: name, Side: who.Side, Library: library, Estimate: who.Estimate, Character: d.Character, Permeable: who.Permeable, Position: who.Position})
		r.seats = append(r.seats, seat{now: d})
		if p := r.at(len(r.seats)-1, false); r.Clock > 0 {
			if p.Enters, p.Surprised = r.Clock+1, who.Stance.Surprised; p.Surprised {
				p.Enters = r.Clock + p.SurpriseUA().Total()
			}
		}
		r.log(Joined, Record{Actor: name})
	}
	return nil
}

func (r *run) taken(name string) bool {
	for i := range r.Fighters {
		if r.Fighters[i].Name == name {
			return true
		}
	}
	return false
}

func (r *run) remove(p party) {
	r.touch(p.i)
	r.flush()
	r.log(Left, Record{Actor: p.who.Name})
	r.Fighters, r.seats = kept.Remove(r.Fighters, p.i), kept.Remove(r.seats, p.i)
}
