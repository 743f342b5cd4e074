package book

import (
	"aube/rules/explain"
	"aube/rules/kept"
)

// TraitID names a gift or a handicap.
type TraitID string

// Sphere is the part of a being that a trait belongs to, which decides when it acts.
type Sphere string

// The six spheres.
const (
	Generic  Sphere = "generic"
	Physical Sphere = "physical"
	Psychic  Sphere = "psychic"
	Social   Sphere = "social"
	Magic    Sphere = "magic"
	OfSoul   Sphere = "soul"
)

// Spheres names them.
var Spheres = shelve([]Entry[Sphere]{
	named(Generic, "Génériques", "General"), named(Physical, "Physiques", "Physical"), named(Psychic, "Psychiques", "Psychic"),
	named(Social, "Sociaux", "Social"), named(Magic, "Magiques", "Magical"), named(OfSoul, "De l’âme", "Of the soul"),
})

// ActsIn reports whether traits of the sphere act in a form.
func (s Sphere) ActsIn(f Form) bool {
	switch s {
	case Physical:
		return f.Has(Body)
	case Psychic, Magic:
		return f.Has(Mind)
	default:
		return true
	}
}

// TargetKind is what a trait must be aimed at.
type TargetKind string

// The kinds of target.
const (
	AtAttribute TargetKind = "attribute"
	AtRace      TargetKind = "race"
	AtElement   TargetKind = "element"
)

// TargetKinds names them.
var TargetKinds = shelve([]Entry[TargetKind]{
	named(AtAttribute, "Un attribut", "An attribute"), named(AtRace, "Une race", "A race"), named(AtElement, "Un élément", "An element"),
})

// Target is the id of an attribute, a race or an element.
type Target string

// Group is a subject on which a character has one trait at most, for each target.
type Group string

// Trait is a gift or a handicap.
type Trait struct {
	Entry[TraitID]
	Handicap bool   `json:"handicap,omitzero"`
	Sphere   Sphere `json:"sphere"`
	// Points is what a gift costs or a handicap gives, never negative.
	Points int        `json:"points"`
	Target TargetKind `json:"target,omitzero"`
	// Stacks says that the trait may be picked again, and adds up.
	Stacks bool    `json:"stacks,omitzero"`
	Groups []Group `json:"groups,omitempty"`
	// Excludes names traits that rule this one out, beyond those of its groups.
	Excludes []TraitID `json:"excludes,omitempty"`
	// Requires names a skill that must be at 1 or more.
	Requires SkillID `json:"requires,omitzero"`
	// Serves names the skill without which a gift is legal but useless.
	Serves SkillID `json:"serves,omitzero"`
	// Outdone names the gift beside which this one is legal but wasted.
	Outdone TraitID `json:"outdone,omitzero"`
	// Effects are what the sheet works out. A trait with none is a reminder.
	Effects []Effect    `json:"effects,omitempty"`
	Unknown kept.Fields `json:",inline"`
}

// Cost is what one pick takes from the PPS: negative for a handicap.
func (t *Trait) Cost() int {
	if t.Handicap {
		return -t.Points
	}
	return t.Points
}

// BoundToSoul reports whether a pick follows the soul from life to life.
func (t *Trait) BoundToSoul(target Target) bool {
	return t.Sphere == OfSoul || t.Target == AtAttribute && AttributeID(target) == Volonte
}

// Targets lists what a trait of that kind can be aimed at.
func (b *Book) Targets(kind TargetKind) []Entry[Target] {
	switch kind {
	case AtAttribute:
		return asTargets(Attributes.All)
	case AtRace:
		return asTargets(b.Races.All)
	case AtElement:
		return asTargets(b.Elements.All)
	}
	return nil
}

func asTargets[ID ~string, T Listed[ID]](items []T) []Entry[Target] {
	out := make([]Entry[Target], len(items))
	for i, item := range items {
		out[i] = Entry[Target]{ID: Target(item.Head().ID), Name: item.Head().Name}
	}
	return out
}

// TargetName names a target, and reports whether it is one of that kind.
func (b *Book) TargetName(kind TargetKind, target Target) (Text, bool) {
	switch kind {
	case AtAttribute:
		return Attributes.Name(AttributeID(target)), Attributes.Index(AttributeID(target)) >= 0
	case AtRace:
		return b.Races.Name(RaceID(target)), b.Races.Index(RaceID(target)) >= 0
	case AtElement:
		return b.Elements.Name(ElementID(target)), b.Elements.Index(ElementID(target)) >= 0
	}
	return explain.Plain(string(target)), target == ""
}

// TraitName names one pick of a trait, with its target.
func (b *Book) TraitName(id TraitID, target Target) Text {
	t := b.Traits.Get(id)
	if t == nil || target == "" {
		return b.Traits.Name(id)
	}
	name, _ := b.TargetName(t.Target, target)
	return t.Name.Join(name)
}
