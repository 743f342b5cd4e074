package table

import (
	"cmp"
	"slices"
	"strings"

	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/combat"
)

// block is a stat block as it is being filled in.
type block struct {
	combat.StatBlock
	name string
	// claws names the natural weapon, if there is one.
	claws       string
	kind        book.DamageKind
	hits, bonus int
	whole       bool
}

// tags is a list of catalogue entries, to which a menu adds and from which a tap takes.
func tags[ID ~string](l lang.Lang, label, name string, items []ui.Item[ID], chosen *[]ID) *ui.Node {
	chips := ui.Div("chips")
	for i, id := range *chosen {
		for _, it := range items {
			if it.Value == id {
				chips.Add(ui.Chip(it.Text, true, func() { *chosen = slices.Delete(slices.Clone(*chosen), i, i+1) }).Icon(ui.IconClose).Class("onward"))
				break
			}
		}
	}
	return ui.Stack(ui.Select(label, append([]ui.Item[ID]{{Text: l.T("Ajouter…", "Add…")}}, items...), "", func(id ID) {
		if id != "" {
			*chosen = append(*chosen, id)
		}
	}).Name(name), ui.If(!chips.Empty(), chips))
}

func (s *adding) statBlock() *ui.Node {
	l, b, attributes := s.l, &s.block, ui.Div("dials")
	if b.Attributes == nil {
		b.Attributes, b.Skills, b.kind, b.hits = map[book.AttributeID]int{}, map[book.SkillID]int{}, book.Lethal, 1
	}
	for _, a := range book.Attributes.All {
		usual := s.book.Bounds(s.book.Races.Get(b.Race), a.ID).Mean
		attributes.Add(ui.Number(l.Name(a.Name), cmp.Or(b.Attributes[a.ID], usual), 1, book.MaxPoints, func(n int) { b.Attributes[a.ID] = n }).Name("attribute:" + string(a.ID)))
	}
	items := view.Items(l, s.book.Armours.All)
	for i := len(s.book.Weapons.All) - 1; i >= 0; i-- {
		if w := &s.book.Weapons.All[i]; !w.Inborn() {
			items = slices.Insert(items, 0, ui.Item[book.ItemID]{Value: w.ID, Text: l.Name(w.Name)})
		}
	}
	var rest *ui.Node
	if b.whole {
		rest = s.restOfBlock()
	}
	return ui.Form(func() {
		block := b.StatBlock
		if claws := strings.TrimSpace(b.claws); claws != "" {
			block.Natural = combat.NaturalWeapon(book.Text{FR: claws}, b.kind, b.hits, b.bonus)
		}
		c, refusal := block.Character(s.rules)
		s.bring(s.count, refusal, combat.Fighter{Name: cmp.Or(strings.TrimSpace(b.name), l.Name(s.book.Races.Name(b.Race))), Character: c})
	}, ui.Div("named", ui.Input(l.T("Nom", "Name"), b.name, func(name string) { b.name = name }).Name("name"), s.race()),
		ui.Select(l.T("Forme", "Form"), view.Items(l, book.Forms.All), b.Form, func(form book.Form) { b.Form = form }).Name("form"),
		tags(l, l.T("Armes et armure", "Weapons and armour"), "item", items, &b.Items),
		attributes.Lead(number(l.T("Niveau de combat", "Combat skill"), "level", &b.Level, 0, book.MaxScore)),
		toggle(l.T("Compétences, dons, taille, arme naturelle", "Skills, gifts, size, natural weapon"), "whole", &b.whole), rest,
		ui.Div("sticky", ui.Submit(l.T("Ajouter ({0})", "Add ({0})", lang.N(s.count))).Name("done")))
}

func (s *adding) restOfBlock() *ui.Node {
	l, b, skills := s.l, &s.block, ui.Div("dials")
	var feats []ui.Item[book.AdditionalID]
	var traits []ui.Item[book.TraitID]
	needs := book.Body
	if b.Form == book.Spirit {
		needs = book.Mind
	}
	for i := range s.book.Skills.All {
		skill := &s.book.Skills.All[i]
		level, given := b.Skills[skill.ID]
		if fights := skill.Move != "" && skill.Needs == needs; !fights && !skill.Casts {
			continue
		} else if fights && !given {
			level = b.Level
		}
		skills.Add(ui.Number(l.Name(skill.Name), level, 0, book.MaxScore, func(n int) { b.Skills[skill.ID] = n }).Name("skill:" + string(skill.ID)))
		for _, a := range skill.Additional {
			if !a.Variable {
				feats = append(feats, ui.Item[book.AdditionalID]{Value: a.ID, Text: l.Name(skill.Name.Join(a.Name))})
			}
		}
	}
	for i := range s.book.Traits.All {
		if trait := &s.book.Traits.All[i]; len(trait.Effects) > 0 && trait.Target == "" {
			traits = append(traits, ui.Item[book.TraitID]{Value: trait.ID, Text: l.Name(trait.Name)})
		}
	}
	const mostSize, mostSpeed = 20, 1000
	return ui.Stack(skills, tags(l, l.T("Compétences additionnelles", "Additional skills"), "additional", feats, &b.Additional), tags(l, l.T("Dons et handicaps", "Gifts and handicaps"), "trait", traits, &b.Traits),
		ui.Div("dials", number(l.T("Taille (0 : de sa race)", "Size (0: the race's)"), "size", &b.Size, 0, mostSize), number(l.T("Vitesse en % (0 : de sa race)", "Speed in % (0: the race's)"), "speed", &b.Speed, 0, mostSpeed)),
		s.modes(&b.Locomotion),
		ui.Input(l.T("Arme naturelle (griffes, crocs…)", "Natural weapon (claws, fangs…)"), b.claws, func(name string) { b.claws = name }).Name("claws"),
		ui.If(b.claws != "", ui.Stack(ui.Chips(l.T("Type de dégâts", "Kind of damage"), view.Items(l, book.Damages.All), b.kind, func(k book.DamageKind) { b.kind = k }),
			ui.Div("dials", number(l.T("Coups", "Hits"), "hits", &b.hits, 1, book.MaxScore), number(l.T("Bonus d'attaque", "Attack bonus"), "bonus", &b.bonus, -book.MaxScore, book.MaxScore)))))
}
