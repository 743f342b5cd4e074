package house

import (
	"slices"
	"strings"

	"aube/app/lang"
	"aube/app/reference"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/words"
	"aube/schema"
)

// rows lists a part. The table's own entries come before those of the book that it may change.
func (e *editor) rows(part key) (rows []row) {
	l, h, b := e.l, &e.rules, e.book
	add := func(at int, id string, name book.Text, detail, value string, open func(id string)) {
		rows = append(rows, row{id: id, name: l.Name(name), detail: detail, value: value, at: at, changed: at >= 0, open: func() { open(id) }})
	}
	race := func(at int, r *book.Race) {
		add(at, string(r.ID), r.Name, reference.Race(l, b, r), "", func(id string) { e.race(id, clone(r)) })
	}
	weapon := func(at int, w *book.Weapon) {
		add(at, string(w.ID), w.Name, view.Stats(l, b, w.ID), "", func(id string) { e.weapon(id, clone(w)) })
	}
	armour := func(at int, a *book.Armour) {
		add(at, string(a.ID), a.Name, view.Stats(l, b, a.ID), "", func(id string) { e.armour(id, clone(a)) })
	}
	switch part {
	case budgets:
		return e.budgetRows()
	case settings:
		return e.settingRows()
	case prices:
		return e.priceRows()
	case elements:
		return e.elementRows()
	case traits:
		for i := range h.Traits {
			t := b.Traits.Get(h.Traits[i].ID)
			add(i, string(t.ID), t.Name, reference.Effects(l, b, t), view.Price(l, t.Cost()), func(id string) { e.trait(id, clone(t)) })
		}
	case skills:
		for i := range h.Skills {
			s := &h.Skills[i]
			add(i, string(s.ID), s.Name, reference.Skill(l, s), "", func(id string) { e.skill(id, clone(s)) })
		}
	case specialities:
		for i := range h.Specialities {
			s := &h.Specialities[i]
			add(i, string(s.Skill)+":"+string(s.ID), s.Name, l.Name(b.Skills.Name(s.Skill)), "", func(id string) { e.speciality(id, new(*s)) })
		}
	case additional:
		for i := range h.Additional {
			a := &h.Additional[i]
			add(i, string(a.Skill)+":"+string(a.ID), a.Name, l.Name(b.Skills.Name(a.Skill)), lang.Signed(-a.Penalty), func(id string) { e.feat(id, new(*a)) })
		}
	case races:
		ownThenBook(h.Races, b.Races.All, race)
	case weapons:
		ownThenBook(h.Weapons, b.Weapons.All, weapon)
	case armours:
		ownThenBook(h.Armours, b.Armours.All, armour)
	}
	return rows
}

func ownThenBook[ID ~string, T book.Listed[ID]](own, all []T, visit func(at int, item *T)) {
	for i := range own {
		visit(i, &own[i])
	}
	for i := range all {
		if all[i].Head().Section != "" {
			visit(-1, &all[i])
		}
	}
}

// create opens the form of a new entry, with values that are consistent as they stand.
func (e *editor) create(part key) {
	first := e.book.Skills.All[0].ID
	switch part {
	case traits:
		e.trait("", &book.Trait{Sphere: book.Generic, Points: 1})
	case skills:
		e.skill("", &book.Skill{Category: book.Adresse})
	case specialities:
		e.speciality("", &book.OwnSpeciality{Skill: first})
	case additional:
		e.feat("", &book.OwnAdditional{Skill: first})
	case races:
		e.race("", &book.Race{Size: 1, Speed: 100, Locomotion: book.Bipede})
	case weapons:
		e.weapon("", &book.Weapon{Hands: 1, Uses: []book.Use{newUse()}})
	case armours:
		e.armour("", &book.Armour{})
	}
}

// clone copies an entry with all its lists, as a file would hold it, so that a form can change it freely.
func clone[T any](item *T) *T {
	out := new(T)
	_ = schema.Unmarshal(schema.Marshal(item), out) // what we write, we read
	return out
}

// put gives a copy of a list with the item at that place (−1 is the end), or with nothing there.
func put[T any](list []T, at int, item *T, keep bool) []T {
	if at < 0 {
		at = len(list)
	}
	out := slices.Clip(list[:at])
	if keep {
		out = append(out, *item)
	}
	return append(out, list[min(at+1, len(list)):]...)
}

// head points into the book.Entry of a draft.
type head struct {
	id          *string
	name, about *book.Text
	replaces    *bool
}

// longestID keeps an id within schema.MaxIDBytes, whatever its alphabet.
const longestID = schema.MaxIDBytes / 4

// entry opens the form of the row with that id, or of a new entry if there is none.
func (e *editor) entry(part key, id string, draft head, fields func(*form) *ui.Node, store func(h *book.House, at int, keep bool)) {
	l := e.l
	at := func() int {
		for _, r := range e.rows(part) {
			if r.id == id {
				return r.at
			}
		}
		return -1
	}
	f := &form{title: l.Name(*draft.name), fields: func(f *form) *ui.Node {
		return ui.Stack(f.text("name", &draft.name.FR), f.text("about", &draft.about.FR), fields(f),
			ui.Fields(f.text("nameEN", &draft.name.EN), f.text("aboutEN", &draft.about.EN)))
	}}
	switch {
	case id == "":
		f.title = l.T("{0} : ajout", "{0}: new entry", caption(l, part))
	case at() < 0:
		*draft.replaces = true
	case *draft.replaces:
		f.removal = l.T("Revenir au livre", "Back to the book")
	default:
		f.removal = l.T("Supprimer", "Delete")
	}
	f.store = func(h *book.House, keep bool) {
		name := []rune(words.Slug(draft.name.FR))
		if keep && len(name) == 0 {
			f.refusal = l.T("Nom : il faut au moins une lettre ou un chiffre.", "Name: it takes at least one letter or digit.")
			return
		}
		if draft.name.FR = strings.TrimSpace(draft.name.FR); id == "" {
			*draft.id, f.title = words.Slug(string(name[:min(len(name), longestID)])), draft.name.FR
		}
		store(h, at(), keep)
	}
	e.show(f)
}
