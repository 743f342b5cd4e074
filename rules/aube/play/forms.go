package play

import (
	"aube/rules/aube/book"
	"aube/rules/explain"
)

func (t *turn) setForm(form book.Form) {
	if t.State.Form = form; form == book.Living {
		t.State.Form = ""
	}
	t.State.Statuses, t.State.Stun, t.State.Aura = nil, 0, ""
}

// become changes form. A spirit can go back to a body that still lives; a dead side takes a resurrection.
func (t *turn) become(a *Action) Refusal {
	if r := listed("form", a.Form, &book.Forms); r != nil {
		return r
	}
	for _, side := range book.Sides.All {
		if a.Form.Has(side.ID) && t.Dead(side.ID) {
			return refuse(BodyDead, book.SectionForms, explain.Finding{Subject: side.Name, Other: book.Forms.Name(a.Form)})
		}
	}
	t.setForm(a.Form)
	t.tell(Became, Event{Subject: book.Forms.Name(a.Form)})
	return nil
}

// Departed reports whether this life is over or left behind.
func (t *Table) Departed() bool { return t.Form != book.Living || t.Is(book.Mort) }

// resurrect gives life back. The book does not say in what shape: we make it whole and rested.
func (t *turn) resurrect(*Action) Refusal {
	if !t.Departed() {
		return refuse(NotDead, book.SectionGifts, explain.Finding{})
	}
	t.setForm(book.Living)
	clear(t.State.Wounds)
	delete(t.State.Gauges, book.Endurance)
	delete(t.State.Gauges, book.Energie)
	t.State.Sleep = Sleep{}
	t.tell(Resurrected, Event{})
	return nil
}

// reincarnate closes this life. The next one is a new character: see creation.Creation.Reborn.
func (t *turn) reincarnate(*Action) Refusal {
	if !t.Departed() {
		return refuse(NotDead, book.SectionGifts, explain.Finding{})
	}
	t.setForm(book.Soul)
	t.tell(Reincarnated, Event{})
	return nil
}
