package book

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"aube/rules/explain"
	"aube/rules/words"
)

// AreaHouse is where the faults of a set of house rules stand. Their key is a path into the set.
const AreaHouse explain.Area = "rules"

// What can be wrong with a set of house rules.
const (
	HouseDuplicate explain.Code = "house-duplicate-id"
	HouseBadID     explain.Code = "house-bad-id"
	HouseDangling  explain.Code = "house-dangling-reference"
	HouseTooLow    explain.Code = "house-too-low"
	HouseTooHigh   explain.Code = "house-too-high"
	HouseMissing   explain.Code = "house-missing"
)

// The bounds of a table's numbers: generous, and small enough that no sum overflows.
const (
	MaxPoints = 1000
	MaxScore  = 50
	MaxSize   = 20
)

// inspector gathers faults; each of its methods takes the path of what it looks at.
type inspector struct{ found explain.Findings }

func (in *inspector) fault(code explain.Code, path, other string, required, actual int) {
	in.found = append(in.found, explain.Finding{
		Code: code, Severity: explain.Illegal, At: explain.Place{Area: AreaHouse, Key: path},
		Subject: explain.Plain(path), Other: explain.Plain(other), Required: required, Actual: actual,
	})
}

func (in *inspector) within(path string, value, low, high int) {
	if value < low {
		in.fault(HouseTooLow, path, "", low, value)
	} else if value > high {
		in.fault(HouseTooHigh, path, "", high, value)
	}
}

func (in *inspector) given(path string, present bool) {
	if !present {
		in.fault(HouseMissing, path, "", 0, 0)
	}
}

func refers[ID ~string, T Listed[ID]](in *inspector, path string, id ID, shelf *Shelf[ID, T]) {
	if in.given(path, id != ""); id != "" && shelf.Get(id) == nil {
		in.fault(HouseDangling, path, string(id), 0, 0)
	}
}

func mayRefer[ID ~string, T Listed[ID]](in *inspector, path string, id ID, shelf *Shelf[ID, T]) {
	if id != "" {
		refers(in, path, id, shelf)
	}
}

// entries checks the ids and names of a list, then hands each item to more.
func entries[ID ~string, T Listed[ID]](in *inspector, list string, own, base []T, more func(path string, item *T)) {
	known, seen := shelve(base), make(map[ID]bool, len(own))
	for i := range own {
		e := own[i].Head()
		path := list + "/" + string(e.ID)
		switch inBook := known.Get(e.ID) != nil; {
		case e.ID == "":
			path = list + "/" + strconv.Itoa(i)
			in.given(path+"/id", false)
		case words.Slug(string(e.ID)) != string(e.ID):
			in.fault(HouseBadID, path, words.Slug(string(e.ID)), 0, 0)
		case seen[e.ID] || inBook && !e.Replaces:
			in.fault(HouseDuplicate, path, string(e.ID), 0, 0)
		case e.Replaces && !inBook:
			in.fault(HouseDangling, path+"/replaces", string(e.ID), 0, 0)
		}
		seen[e.ID] = true
		in.given(path+"/name", strings.TrimSpace(e.Name.FR) != "")
		more(path, &own[i])
	}
}

// Check lists what makes the set inconsistent. A set with any such fault must not be used.
func (h *House) Check() explain.Findings {
	if h == nil {
		return nil
	}
	in, base, b := &inspector{}, Standard(), h.Book()
	in.numbers(h, b)
	entries(in, "races", h.Races, base.Races.All, in.race)
	entries(in, "skills", h.Skills, nil, func(path string, s *Skill) {
		if base.Skills.Get(s.ID) != nil {
			in.fault(HouseDuplicate, path, string(s.ID), 0, 0)
		}
		in.skill(path, s)
	})
	in.branches(h, b)
	entries(in, "traits", h.Traits, base.Traits.All, func(path string, t *Trait) { in.trait(b, path, t) })
	entries(in, "weapons", h.Weapons, base.Weapons.All, func(path string, w *Weapon) {
		if b.Armours.Get(w.ID) != nil {
			in.fault(HouseDuplicate, path, string(w.ID), 0, 0)
		}
		in.weapon(path, w)
	})
	entries(in, "armours", h.Armours, base.Armours.All, func(path string, a *Armour) {
		if base.Weapons.Get(a.ID) != nil {
			in.fault(HouseDuplicate, path, string(a.ID), 0, 0)
		}
		mayRefer(in, path+"/absorbs", a.Absorbs, &Damages)
		in.modifiers(path, a.Modifiers)
	})
	return in.found
}

func (in *inspector) numbers(h *House, b *Book) {
	for _, nature := range slices.Sorted(maps.Keys(h.PPS)) {
		refers(in, "pps", nature, &Natures)
		in.within("pps/"+string(nature), h.PPS[nature], 0, MaxPoints)
	}
	for _, nature := range slices.Sorted(maps.Keys(h.Scores)) {
		path := "scores/" + string(nature)
		refers(in, "scores", nature, &Natures)
		in.within(path, len(h.Scores[nature]), 0, len(b.Skills.All))
		for _, score := range h.Scores[nature] {
			in.within(path, score, 1, b.Value(SkillCap))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(h.TraitCosts)) {
		refers(in, "traitCosts", id, &b.Traits)
		in.within("traitCosts/"+string(id), h.TraitCosts[id], 0, MaxPoints)
	}
	for _, id := range slices.Sorted(maps.Keys(h.Elements)) {
		refers(in, "elements", id, &b.Elements)
		in.given("elements/"+string(id), strings.TrimSpace(h.Elements[id]) != "")
	}
	for _, id := range slices.Sorted(maps.Keys(h.Settings)) {
		i := slices.IndexFunc(Settings[:], func(s SettingInfo) bool { return s.ID == id })
		if i < 0 {
			in.fault(HouseDangling, "settings", string(id), 0, 0)
			continue
		}
		in.within("settings/"+string(id), h.Settings[id], Settings[i].Min, Settings[i].Max)
	}
	in.within("settings/"+string(Settings[AttributeMean].ID), b.Value(AttributeMean), b.Value(AttributeMin), b.Value(AttributeMax))
}

func (in *inspector) race(path string, r *Race) {
	in.within(path+"/size", r.Size, 1, MaxSize)
	in.within(path+"/speed", r.Speed, 1, MaxPoints)
	in.within(path+"/damage", r.Damage, 0, MaxScore)
	refers(in, path+"/locomotion", r.Locomotion, &Locomotions)
	for _, id := range slices.Sorted(maps.Keys(r.Bounds)) {
		at, bounds := path+"/bounds/"+string(id), r.Bounds[id]
		refers(in, path+"/bounds", id, &Attributes)
		in.within(at+"/min", bounds.Min, 1, MaxPoints)
		in.within(at+"/mean", bounds.Mean, bounds.Min, bounds.Max)
		in.within(at+"/max", bounds.Max, 1, MaxPoints)
	}
}

func (in *inspector) skill(path string, s *Skill) {
	refers(in, path+"/category", s.Category, &Categories)
	in.given(path+"/attributes", len(s.Attributes) > 0)
	for _, id := range s.Attributes {
		refers(in, path+"/attributes", id, &Attributes)
	}
	mayRefer(in, path+"/practice", s.Practice, &Attributes)
	mayRefer(in, path+"/needs", s.Needs, &Sides)
	if s.Move != Grapple {
		mayRefer(in, path+"/move", s.Move, &Moves)
	}
}

// branches checks each skill's own specialities and additional skills together,
// whether they were written inside a new skill or beside it.
func (in *inspector) branches(h *House, b *Book) {
	specialities, additional := map[SkillID][]Speciality{}, map[SkillID][]Additional{}
	for _, s := range h.Skills {
		specialities[s.ID], additional[s.ID] = slices.Clip(s.Specialities), slices.Clip(s.Additional)
	}
	for _, own := range h.Specialities {
		refers(in, "specialities/"+string(own.ID)+"/skill", own.Skill, &b.Skills)
		specialities[own.Skill] = append(specialities[own.Skill], own.Speciality)
	}
	for _, own := range h.Additional {
		refers(in, "additional/"+string(own.ID)+"/skill", own.Skill, &b.Skills)
		additional[own.Skill] = append(additional[own.Skill], own.Additional)
	}
	for i := range b.Skills.All {
		id, base := b.Skills.All[i].ID, Skill{}
		if s := Standard().Skills.Get(id); s != nil {
			base = *s
		}
		entries(in, "specialities", specialities[id], base.Specialities, func(string, *Speciality) {})
		entries(in, "additional", additional[id], base.Additional, func(path string, a *Additional) {
			in.within(path+"/penalty", a.Penalty, 0, MaxScore)
		})
	}
}

func (in *inspector) trait(b *Book, path string, t *Trait) {
	refers(in, path+"/sphere", t.Sphere, &Spheres)
	in.within(path+"/points", t.Points, 0, MaxPoints)
	mayRefer(in, path+"/target", t.Target, &TargetKinds)
	mayRefer(in, path+"/requires", t.Requires, &b.Skills)
	mayRefer(in, path+"/serves", t.Serves, &b.Skills)
	mayRefer(in, path+"/outdone", t.Outdone, &b.Traits)
	for _, id := range t.Excludes {
		refers(in, path+"/excludes", id, &b.Traits)
	}
	for i, e := range t.Effects {
		at := path + "/effects/" + strconv.Itoa(i)
		refers(in, at+"/kind", e.Kind, &EffectKinds)
		if info := EffectKinds.Get(e.Kind); info != nil {
			in.within(at+"/amount", e.Amount, info.Min, info.Max)
			if info.HasSide {
				refers(in, at+"/on", e.On, &Sides)
			}
		}
		for _, id := range e.Skills {
			refers(in, at+"/skills", id, &b.Skills)
		}
		mayRefer(in, at+"/when", e.When, &Conditions)
		switch e.Kind {
		case Bonus:
			in.given(path+"/target", (e.When != WithElement || t.Target == AtElement) && (e.When != WithRace || t.Target == AtRace))
		case Halve:
			refers(in, at+"/upTo", e.UpTo, &Damages)
		case Potential:
			in.given(path+"/target", t.Target == AtAttribute)
		case EasierAdditional:
			if !slices.ContainsFunc(b.Skills.All, func(s Skill) bool { return s.FindAdditional(e.Additional) != nil }) {
				in.fault(HouseDangling, at+"/additional", string(e.Additional), 0, 0)
			}
		}
	}
}

func (in *inspector) weapon(path string, w *Weapon) {
	in.given(path+"/uses", len(w.Uses) > 0)
	in.within(path+"/hands", w.Hands, 0, Settings[Hands].Max)
	for i, u := range w.Uses {
		at := path + "/uses/" + strconv.Itoa(i)
		refers(in, at+"/class", u.Class, &WeaponClasses)
		refers(in, at+"/kind", u.Kind, &Damages)
		in.within(at+"/hits", u.Hits, 1, MaxScore)
		in.modifiers(at, u.Modifiers)
	}
}

func (in *inspector) modifiers(path string, mods Modifiers) {
	for _, move := range slices.Sorted(maps.Keys(mods)) {
		refers(in, path+"/modifiers", move, &Moves)
		in.within(path+"/modifiers/"+string(move), mods[move], -MaxScore, MaxScore)
	}
}
