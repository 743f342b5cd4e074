package reference

import (
	"strings"

	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/combat"
)

// writer makes the articles of one book in one language.
type writer struct {
	l        lang.Lang
	b        *book.Book
	chapter  *chapter
	articles []article
}

func (w *writer) all() []article {
	if w.articles == nil {
		for i := range chapters {
			w.chapter = &chapters[i]
			w.chapter.write(w)
		}
	}
	return w.articles
}

// add writes an article. What it returns may be completed until the next one is added.
func (w *writer) add(name, about *book.Text, section string, facts ...string) *article {
	w.articles = append(w.articles, article{
		name: w.l.Name(*name), alias: name.FR + " " + name.EN, text: w.l.About(*about), facts: lang.Dots(facts...), section: section, chapter: w.chapter,
	})
	return &w.articles[len(w.articles)-1]
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func (w *writer) attributes() {
	for i := range book.Attributes.All {
		a := &book.Attributes.All[i]
		w.add(&a.Name, &a.About, a.Section)
	}
}

// Skill sums a skill up in a line.
func Skill(l lang.Lang, s *book.Skill) string {
	names := make([]string, len(s.Attributes))
	for i, id := range s.Attributes {
		names[i] = l.Name(book.Attributes.Name(id))
	}
	return lang.Dots(l.Name(book.Categories.Name(s.Category)), strings.Join(names, ", "), when(s.Taught, l.T("non innée", "non-innate")))
}

func (w *writer) skills() {
	l := w.l
	for i := range w.b.Skills.All {
		s := &w.b.Skills.All[i]
		name := l.Name(s.Name)
		w.add(&s.Name, &s.About, s.Section, Skill(l, s))
		for j := range s.Specialities {
			sp := &s.Specialities[j]
			var members []string
			if sp.Family != book.Single {
				alone := *s
				alone.Specialities = s.Specialities[j : j+1]
				for _, member := range w.b.Specialities(&alone) {
					members = append(members, l.Name(member.Name))
				}
			}
			w.add(&sp.Name, &sp.About, sp.Section, l.T("Spécialité : {0}", "Speciality: {0}", name), strings.Join(members, ", ")).branch = true
		}
		for j := range s.Additional {
			a := &s.Additional[j]
			w.add(&a.Name, &a.About, a.Section, l.T("Compétence additionnelle : {0}", "Additional skill: {0}", name),
				when(!a.Variable, lang.Signed(-a.Penalty)), when(a.Taught, l.T("non innée", "non-innate"))).branch = true
		}
	}
}

// Effects says what a trait does to the numbers.
func Effects(l lang.Lang, b *book.Book, t *book.Trait) string {
	lines := make([]string, len(t.Effects))
	for i := range t.Effects {
		e := &t.Effects[i]
		what := l.Name(book.EffectKinds.Name(e.Kind))
		if e.Kind == book.Bonus {
			what = l.T("{0} aux jets", "{0} to rolls", lang.Signed(e.Amount))
		} else if e.Amount != 0 {
			what = l.T("{0} : {1}", "{0}: {1}", what, lang.N(e.Amount))
		}
		parts := []string{what, l.Name(book.Sides.Name(e.On)), l.Name(book.Damages.Name(e.UpTo)), l.Name(book.Conditions.Name(e.When))}
		for _, id := range e.Skills {
			parts = append(parts, l.Name(b.Skills.Name(id)))
		}
		for j := 0; e.Additional != "" && j < len(b.Skills.All); j++ {
			if a := b.Skills.All[j].FindAdditional(e.Additional); a != nil {
				parts = append(parts, l.Name(a.Name))
				break
			}
		}
		lines[i] = lang.Dots(parts...)
	}
	return strings.Join(lines, " ; ")
}

func (w *writer) gifts()     { w.traits(false) }
func (w *writer) handicaps() { w.traits(true) }

func (w *writer) traits(handicaps bool) {
	l, b := w.l, w.b
	for i := range b.Traits.All {
		t := &b.Traits.All[i]
		if t.Handicap != handicaps {
			continue
		}
		facts := []string{view.Price(l, t.Cost()), l.Name(book.Spheres.Name(t.Sphere)), l.Name(book.TargetKinds.Name(t.Target))}
		if t.Stacks {
			facts = append(facts, l.T("cumulable", "stacks"))
		}
		if t.Requires != "" {
			facts = append(facts, l.T("demande {0}", "requires {0}", l.Name(b.Skills.Name(t.Requires))))
		}
		if t.Section == "" {
			facts = append(facts, Effects(l, b, t))
		}
		w.add(&t.Name, &t.About, t.Section, facts...).more = func() *ui.Node {
			var rivals []string
			for j := range b.Traits.All {
				if other := &b.Traits.All[j]; t.RulesOut(other) {
					rivals = append(rivals, l.Name(other.Name))
				}
			}
			return ui.If(len(rivals) > 0, ui.P("detail", l.T("Exclut{1} : {0}", "Excludes{1}: {0}", strings.Join(rivals, ", "), when(t.Target != "", l.T(", pour une même cible", ", for the same target")))))
		}
	}
}

// Race sums a race up in a line.
func Race(l lang.Lang, b *book.Book, r *book.Race) string {
	return l.T("Taille {0} · dégâts × {1} · vitesse {2} · {3}", "Size {0} · damage × {1} · speed {2} · {3}",
		lang.N(r.Size), lang.N(b.DamageFactor(r)), l.Percent(r.Speed), l.Name(book.Locomotions.Name(r.Locomotion)))
}

func (w *writer) races() {
	l, b := w.l, w.b
	for i := range b.Races.All {
		r := &b.Races.All[i]
		w.add(&r.Name, &r.About, r.Section, Race(l, b, r)).more = func() *ui.Node {
			var ranges []string
			for _, a := range book.Attributes.All {
				bounds := b.Bounds(r, a.ID)
				ranges = append(ranges, l.Name(a.Name)+"\u00a0"+lang.N(bounds.Min)+"/"+lang.N(bounds.Mean)+"/"+lang.N(bounds.Max))
			}
			return ui.P("detail", l.T("Minimum/moyenne/maximum{0} : {1}", "Lowest/mean/highest{0}: {1}", when(r.Section != "", l.T(" (défaut d'Aube)", " (Aube's default)")), strings.Join(ranges, ", ")))
		}
	}
}

func (w *writer) gear() {
	l := w.l
	for i := range w.b.Weapons.All {
		weapon := &w.b.Weapons.All[i]
		a := w.add(&weapon.Name, &weapon.About, weapon.Section, when(weapon.Mental, l.T("Arme de l'esprit", "Weapon of the mind")),
			when(weapon.Hands > 0, l.Plural(weapon.Hands, "{0} main", "{0} mains", "{0} hand", "{0} hands")), when(weapon.Light, l.T("légère", "light")), when(weapon.Double, l.T("double", "double")))
		for _, use := range weapon.Uses {
			parts := []string{l.Name(book.WeaponClasses.Name(use.Class)), l.Hits(use.Hits, book.Damages.Name(use.Kind)), lang.N(use.Class.AttackUA()) + "\u00a0UA", view.Modifiers(l, use.Modifiers)}
			for _, move := range book.Moves.All {
				if move.ID.UsesItem() && !use.Allows(move.ID) {
					parts = append(parts, l.T("{0} impossible", "no {0}", l.Name(move.Name)))
				}
			}
			a.facts = strings.TrimSpace(a.facts + "\n" + lang.Dots(parts...))
		}
	}
	for i := range w.b.Armours.All {
		a := &w.b.Armours.All[i]
		w.add(&a.Name, &a.About, a.Section, l.T("Armure", "Armour"), view.Stats(l, w.b, a.ID))
	}
}

func (w *writer) statuses() {
	for i := range book.Statuses.All {
		s := &book.Statuses.All[i]
		w.add(&s.Name, &s.About, s.Section)
	}
}

func (w *writer) damage() {
	for i := range book.Damages.All {
		d := &book.Damages.All[i]
		w.add(&d.Name, &d.About, d.Section, w.l.Name(book.Statuses.Name(d.Status)))
	}
}

func (w *writer) metas() {
	for i := range combat.Metas {
		w.add(&combat.Metas[i].Name, &combat.Metas[i].About, sectionMetas)
	}
	w.add(&combat.MultipleDefence, &book.Text{FR: "Parer ou esquiver plusieurs coups de la même UA, en partageant la compétence.", EN: "Parry or dodge several blows of the same UA, sharing the skill out."}, sectionMetas)
}
