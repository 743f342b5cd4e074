package view

import (
	"strings"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/aube/sheet"
)

// Arms shows a side's attack and defence scores, weapon by weapon. A tap on
// one calls roll or, if that is nil, shows its terms.
func Arms(d *desk.Desk, s *sheet.Sheet, side book.Side, roll func(sheet.Test)) *ui.Node {
	l := d.L
	score := func(caption string, test sheet.Test) *ui.Node {
		sc := s.Score(test)
		return ui.Tappable("move", func() {
			if roll != nil {
				roll(test)
				return
			}
			d.ShowOver(l.Name(sc.Name), func() *ui.Node { return Terms(l, sc.Terms) })
		}, ui.Span("score", lang.N(sc.Total())), ui.Span("name", caption))
	}
	list := ui.Div("list")
	arms := s.Arms(side)
	for i := range arms {
		a, moves := &arms[i], ui.Div("moves")
		for _, move := range sheet.ArmMoves {
			caption := l.Name(book.Moves.Name(move))
			if test, ok := s.ArmTest(a, move); ok {
				moves.Add(score(caption, test).Name("arm:" + string(a.Item.ID) + ":" + string(move)))
			} else {
				moves.Add(ui.Div("move", ui.Span("score", "–"), ui.Span("name", caption)))
			}
		}
		name := l.Name(s.ArmName(a))
		list.Add(ui.Div("row arm", ui.Words(name, l.Name(play.SlotName(a.Slot))), damage(d, s, a, name), Sum(d, l.T("Durée d'une attaque", "Time an attack takes"), s.AttackUA(a), "UA"), moves))
	}
	defences := ui.Div("moves")
	for _, test := range s.Defences(side) {
		caption := l.Name(book.Moves.Name(s.Skill(test.Skill).Move))
		if test.Attribute != "" {
			caption += " (" + l.Name(book.Attributes.Name(test.Attribute)) + ")"
		}
		defences.Add(score(caption, test))
	}
	armour := ""
	if hits, kind := s.Absorption(); side == book.Body && hits > 0 {
		armour = l.T("L'armure ôte {0}, ou moins grave.", "The armour takes off {0}, or lighter.", l.Hits(hits, book.Damages.Name(kind)))
	}
	return list.Add(ui.Div("row arm", ui.Words(l.T("Défenses", "Defences"), armour), defences))
}

// damage shows what an assault deals; a tap also gives the other attacks, which add no Force.
func damage(d *desk.Desk, s *sheet.Sheet, a *sheet.Arm, name string) *ui.Node {
	l, assault := d.L, s.Damage(a, book.Assault)
	kind := func(dmg sheet.Damage) string { return strings.ToLower(l.Name(book.Damages.Name(dmg.Kind))) }
	return figure(d, l.T("Dégâts : {0}", "Damage: {0}", name), lang.N(assault.Hits.Total())+" × "+kind(assault), func() *ui.Node {
		other := s.Damage(a, book.Measured)
		return ui.Stack(
			ui.Say("h3", "", l.T("À l'assaut ({0})", "On the assault ({0})", kind(assault))), Terms(l, assault.Hits),
			ui.Say("h3", "", l.T("Autrement ({0})", "Otherwise ({0})", kind(other))), Terms(l, other.Hits))
	})
}

// Modifiers writes a row of the weapon or armour table, leaving the zeros out.
func Modifiers(l lang.Lang, mods book.Modifiers) string {
	var parts []string
	for _, move := range book.Moves.All {
		if n := mods[move.ID]; n != 0 {
			parts = append(parts, l.Name(move.Name)+"\u00a0"+lang.Signed(n))
		}
	}
	return strings.Join(parts, " · ")
}

// Stats sums an item of the catalogue up in a line.
func Stats(l lang.Lang, b *book.Book, id book.ItemID) string {
	var parts []string
	if w := b.Weapons.Get(id); w != nil {
		use := w.Uses[0]
		parts = append(parts, l.Hits(use.Hits, book.Damages.Name(use.Kind)), Modifiers(l, use.Modifiers))
		if w.Hands > 1 {
			parts = append(parts, l.T("{0} mains", "{0} hands", lang.N(w.Hands)))
		}
	} else if a := b.Armours.Get(id); a != nil {
		if parts = append(parts, Modifiers(l, a.Modifiers)); a.Absorbs != "" {
			parts = append(parts, l.T("absorbe {0}", "absorbs {0}", l.Hits(1, book.Damages.Name(a.Absorbs))))
		}
	}
	return join(parts...)
}

func join(parts ...string) string {
	var out []string
	for _, part := range parts {
		if part != "" {
			out = append(out, part)
		}
	}
	return strings.Join(out, " · ")
}

func enchanted(it gear.Item) bool {
	e := it.Enchantment
	return e.Bonus != 0 || e.AttributeBonus != 0 || e.Hits != 0 || e.Kind != ""
}
