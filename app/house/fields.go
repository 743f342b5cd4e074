package house

import (
	"slices"

	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/book"
	"aube/rules/kept"
)

const none = "–"

func (e *editor) skillOptions() []option { return options(e.l, e.book.Skills.All) }

func (e *editor) trait(id string, t *book.Trait) {
	l, skillList, traitList := e.l, e.skillOptions(), options(e.l, e.book.Traits.All)
	traitList = slices.DeleteFunc(traitList, func(o option) bool { return o.Value == id })
	// Only a file sets these two; they are shown so that they can be cleared.
	serves, outdone := t.Serves != "", t.Outdone != ""
	e.entry(traits, id, head{(*string)(&t.ID), &t.Name, &t.About, &t.Replaces}, func(f *form) *ui.Node {
		box := ui.Stack(
			ui.Div("segments",
				ui.Chip(l.T("Don : coûte", "Gift: costs"), !t.Handicap, func() { t.Handicap = false }).Name("pick:gift"),
				ui.Chip(l.T("Handicap : rapporte", "Handicap: gives"), t.Handicap, func() { t.Handicap = true }).Name("pick:handicap")),
			ui.Div("pairs", f.number("points", &t.Points, 0, book.MaxPoints), f.one("sphere", (*string)(&t.Sphere), "", options(l, book.Spheres.All)),
				f.one("target", (*string)(&t.Target), none, options(l, book.TargetKinds.All)), f.one("requires", (*string)(&t.Requires), none, skillList)),
			f.toggle("stacks", &t.Stacks), many(f, "excludes", &t.Excludes, none, traitList))
		if serves || outdone {
			box.Add(f.one("serves", (*string)(&t.Serves), none, skillList), f.one("outdone", (*string)(&t.Outdone), none, traitList))
		}
		for i := range t.Effects {
			box.Add(f.effect(t, i, skillList))
		}
		return box.Add(ui.Actions(ui.Button(l.T("Ajouter un effet", "Add an effect"), func() {
			t.Effects = append(t.Effects, book.Effect{Kind: book.Bonus, Amount: 1})
		}).Icon(ui.IconPlus).Name("more:effects")),
			ui.If(len(t.Effects) == 0, ui.P("detail", l.T("Sans effet, c'est un simple rappel sur la fiche.", "With no effect, it is a reminder on the sheet."))))
	}, func(h *book.House, at int, keep bool) {
		h.Traits, h.TraitCosts = put(h.Traits, at, t, keep), kept.Unset(h.TraitCosts, t.ID)
	})
}

// effect shows the fields that its kind reads. A kind or a condition that needs a target gives the trait one.
func (f *form) effect(t *book.Trait, i int, skillList []option) *ui.Node {
	l, effect := f.l, &t.Effects[i]
	info := book.EffectKinds.Get(effect.Kind)
	box := f.block("effects", i, func() { t.Effects = put(t.Effects, i, nil, false) },
		f.choose("kind", "", options(l, book.EffectKinds.All), string(effect.Kind), func(id string) {
			const whole = 100
			kind := book.EffectKinds.Get(book.EffectKind(id))
			if *effect = (book.Effect{Kind: kind.ID, Amount: min(1, kind.Max)}); kind.Max > whole {
				effect.Amount = whole
			}
			if kind.HasSide {
				effect.On = book.Body
			}
			if kind.ID == book.Potential {
				t.Target = book.AtAttribute
			}
		}),
		ui.If(info.Min < info.Max, f.number("amount", &effect.Amount, info.Min, info.Max)),
		ui.If(info.HasSide, f.one("on", (*string)(&effect.On), "", options(l, book.Sides.All))))
	switch effect.Kind {
	case book.Bonus:
		box.Add(many(f, skills, &effect.Skills, l.T("Toutes", "All"), skillList),
			f.choose("when", l.T("Toujours", "Always"), options(l, book.Conditions.All), string(effect.When), func(id string) {
				switch effect.When = book.Condition(id); effect.When {
				case book.WithElement:
					t.Target = book.AtElement
				case book.WithRace:
					t.Target = book.AtRace
				}
			}))
	case book.Halve:
		box.Add(f.one("upTo", (*string)(&effect.UpTo), none, options(l, book.Damages.All)))
	case book.EasierAdditional:
		var feats []option
		for i := range f.book.Skills.All {
			s := &f.book.Skills.All[i]
			for j := range s.Additional {
				feats = append(feats, option{Value: string(s.Additional[j].ID), Text: l.Name(s.Additional[j].Name.Join(s.Name))})
			}
		}
		box.Add(f.one(additional, (*string)(&effect.Additional), none, feats))
	}
	return box
}

func (e *editor) skill(id string, s *book.Skill) {
	l, attributes := e.l, options(e.l, book.Attributes.All)
	e.entry(skills, id, head{(*string)(&s.ID), &s.Name, &s.About, &s.Replaces}, func(f *form) *ui.Node {
		return ui.Stack(f.one("category", (*string)(&s.Category), "", options(l, book.Categories.All)),
			many(f, "attributes", &s.Attributes, none, attributes), f.toggle("taught", &s.Taught), f.toggle("casts", &s.Casts),
			ui.Div("pairs", f.one("needs", (*string)(&s.Needs), none, options(l, book.Sides.All)), f.one("practice", (*string)(&s.Practice), none, attributes)))
	}, func(h *book.House, at int, keep bool) { h.Skills = put(h.Skills, at, s, keep) })
}

func (e *editor) speciality(id string, s *book.OwnSpeciality) {
	e.entry(specialities, id, head{(*string)(&s.ID), &s.Name, &s.About, &s.Replaces},
		func(f *form) *ui.Node { return f.one("skill", (*string)(&s.Skill), "", e.skillOptions()) },
		func(h *book.House, at int, keep bool) { h.Specialities = put(h.Specialities, at, s, keep) })
}

func (e *editor) feat(id string, a *book.OwnAdditional) {
	e.entry(additional, id, head{(*string)(&a.ID), &a.Name, &a.About, &a.Replaces}, func(f *form) *ui.Node {
		return ui.Stack(f.one("skill", (*string)(&a.Skill), "", e.skillOptions()), f.number("penalty", &a.Penalty, 0, book.MaxScore), f.toggle("taught", &a.Taught))
	}, func(h *book.House, at int, keep bool) { h.Additional = put(h.Additional, at, a, keep) })
}

func (e *editor) race(id string, r *book.Race) {
	l := e.l
	e.entry(races, id, head{(*string)(&r.ID), &r.Name, &r.About, &r.Replaces}, func(f *form) *ui.Node {
		chips, own := ui.Div("chips"), ui.Stack()
		for _, a := range book.Attributes.All {
			name, bounds := l.Name(a.Name), e.book.Bounds(r, a.ID)
			_, has := r.Bounds[a.ID]
			chips.Add(ui.Chip(name+" "+lang.N(bounds.Min)+"–"+lang.N(bounds.Max), has, func() { r.Bounds = override(r.Bounds, a.ID, bounds, !has) }).Name("bounds:" + string(a.ID)))
			bound := func(k key, value *int) *ui.Node {
				return ui.Number(caption(l, k), *value, 1, book.MaxPoints, func(n int) {
					*value = n
					r.Bounds[a.ID] = bounds
				}).Name(string(k) + ":" + string(a.ID))
			}
			own.Add(ui.If(has, ui.Div("field", ui.Say("h3", "", name), ui.Div("trio", bound("min", &bounds.Min), bound("mean", &bounds.Mean), bound("max", &bounds.Max))).Attr("role", "group").Label(name)))
		}
		return ui.Stack(ui.Div("pairs", f.number("size", &r.Size, 1, book.MaxSize), f.number("speed", &r.Speed, 1, book.MaxPoints),
			f.one("locomotion", (*string)(&r.Locomotion), "", options(l, book.Locomotions.All)), f.number("damage", &r.Damage, 0, book.MaxScore)),
			ui.Labelled(caption(l, "bounds"), chips), own)
	}, func(h *book.House, at int, keep bool) { h.Races = put(h.Races, at, r, keep) })
}

func newUse() book.Use {
	use := book.Use{Class: book.Middle, Kind: book.Lethal, Hits: 1, Modifiers: book.Modifiers{}}
	for _, move := range book.Moves.All {
		use.Modifiers[move.ID] = 0
	}
	return use
}

// modifiers is one row of a gear table. A weapon has only the moves that it allows.
func (f *form) modifiers(mods *book.Modifiers, weapon bool) *ui.Node {
	allowed, numbers := ui.Div("chips"), ui.Div("pairs")
	for _, move := range book.Moves.All {
		name := f.l.Name(move.Name)
		n, has := (*mods)[move.ID]
		optional := weapon && move.ID.UsesItem()
		allowed.Add(ui.If(optional, ui.Chip(name, has, func() { *mods = override(*mods, move.ID, 0, !has) }).Name("allow:"+string(move.ID))))
		numbers.Add(ui.If(has || !optional, ui.Number(name, n, -book.MaxScore, book.MaxScore, func(n int) { *mods = override(*mods, move.ID, n, true) }).Name(string(move.ID))))
	}
	return ui.Stack(ui.If(weapon, ui.Labelled(caption(f.l, "modifiers"), allowed)), numbers)
}

func (e *editor) weapon(id string, w *book.Weapon) {
	l := e.l
	e.entry(weapons, id, head{(*string)(&w.ID), &w.Name, &w.About, &w.Replaces}, func(f *form) *ui.Node {
		box := ui.Stack(f.number("hands", &w.Hands, 0, book.Settings[book.Hands].Max), f.toggle("light", &w.Light), f.toggle("double", &w.Double),
			ui.If(!w.Replaces, f.toggle("mental", &w.Mental)),
			ui.If(w.Replaces, ui.P("detail", l.T("Mains, légère et double ne sont pas dans le livre : ce sont des valeurs par défaut d'Aube.", "Hands, light and double are not in the book: they are Aube's defaults."))))
		for i := range w.Uses {
			use := &w.Uses[i]
			box.Add(f.block("uses", i, func() { w.Uses = put(w.Uses, i, nil, false) },
				f.one("class", (*string)(&use.Class), "", options(l, book.WeaponClasses.All)),
				ui.Div("pairs", f.number("hits", &use.Hits, 1, book.MaxScore), f.one("kind", (*string)(&use.Kind), "", options(l, book.Damages.All))),
				f.modifiers(&use.Modifiers, true)))
		}
		return box.Add(ui.Actions(ui.Button(l.T("Ajouter un usage", "Add a use"), func() { w.Uses = append(w.Uses, newUse()) }).Icon(ui.IconPlus).Name("more:uses")))
	}, func(h *book.House, at int, keep bool) { h.Weapons = put(h.Weapons, at, w, keep) })
}

func (e *editor) armour(id string, a *book.Armour) {
	e.entry(armours, id, head{(*string)(&a.ID), &a.Name, &a.About, &a.Replaces}, func(f *form) *ui.Node {
		return ui.Stack(f.one("absorbs", (*string)(&a.Absorbs), none, options(e.l, book.Damages.All)), f.modifiers(&a.Modifiers, false))
	}, func(h *book.House, at int, keep bool) { h.Armours = put(h.Armours, at, a, keep) })
}
