package view

import (
	"slices"

	"aube/app/desk"
	"aube/app/ui"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/words"
)

// Outfitter shows and changes a character's gear.
type Outfitter struct {
	Desk   *desk.Desk
	Hero   *desk.Hero
	search string
}

// set makes the change if the rules allow it. In play it is an action, which the journal tells.
func (o *Outfitter) set(next gear.Gear) bool {
	h := o.Hero
	if h.Character.Play != nil {
		return h.Act(play.Action{Do: play.DoGear, Gear: &next}) != nil
	}
	c := h.Character
	c.Gear = next
	if refusal := h.Gear.Refusal(h.Book, next); refusal != nil {
		Refuse(o.Desk, h, refusal, c)
		return false
	}
	h.Set(c)
	return true
}

// Owned lists what the character has, slot by slot.
func (o *Outfitter) Owned() *ui.Node {
	l, h := o.Desk.L, o.Hero
	all := ui.Stack()
	for _, slot := range gear.Slots {
		list := ui.Div("list")
		for i, it := range h.Gear.In(slot) {
			name, detail := l.Name(it.Title(h.Book)), join(Stats(l, h.Book, it.ID), it.Note)
			if enchanted(it) {
				detail = join(l.T("Enchanté", "Enchanted"), detail)
			}
			to, verb := gear.Carried, l.T("Ranger", "Stow")
			if slot == gear.Carried {
				if to, verb = gear.Held, l.T("En main", "Hold"); h.Book.Armours.Get(it.ID) != nil {
					to, verb = gear.Worn, l.T("Porter", "Wear")
				}
			}
			moved := h.Gear.Move(slot, i, to)
			list.Add(ui.Row(ui.Words(name, detail),
				ui.Button(verb, func() { o.set(moved) }).Unavailable(h.Gear.Refusal(h.Book, moved) != nil).Name("move:"+string(it.ID)),
				ui.IconButton(ui.IconEdit, l.T("Modifier : {0}", "Edit: {0}", name), func() { o.edit(slot, i, it) }).Name("edit:"+string(it.ID))))
		}
		all.Add(ui.Group(l.Name(play.SlotName(slot)), list))
	}
	if all.Empty() {
		return ui.Blank(l.T("Les mains vides, pour l'instant. Ajoutez une arme ou une armure.", "Empty-handed for now. Add a weapon or armour."))
	}
	return all
}

// Shop lists the catalogue; a tap takes an item.
func (o *Outfitter) Shop() *ui.Node {
	l, h, query := o.Desk.L, o.Hero, words.Search(o.search)
	offer := func(e book.Entry[book.ItemID]) *ui.Node {
		if !query.Matches(e.Name.FR, e.Name.EN) {
			return nil
		}
		owned := 0
		for _, it := range slices.Concat(h.Gear.Held, h.Gear.Carried, h.Gear.In(gear.Worn)) {
			if it.ID == e.ID {
				owned++
			}
		}
		return ui.Tappable("row option", func() {
			if o.set(h.Gear.Take(h.Book, gear.Item{ID: e.ID})) {
				h.Undoable(l.T("Ajouté : {0}.", "Added: {0}.", l.Name(e.Name)))
			}
		}, ui.Words(Times(l.Name(e.Name), owned), l.About(e.About), ui.Span("stats", Stats(l, h.Book, e.ID))), ui.Div("sign").Icon(ui.IconPlus)).
			ClassIf(owned > 0, "chosen").Name("take:" + string(e.ID))
	}
	weapons := ui.Div("list", ui.Each(h.Book.Weapons.All, func(w *book.Weapon) *ui.Node {
		if w.Inborn() {
			return nil
		}
		return offer(w.Entry)
	})...)
	armours := ui.Div("list", ui.Each(h.Book.Armours.All, func(a *book.Armour) *ui.Node { return offer(a.Entry) })...)
	return ui.Stack(
		ui.Search(l.T("Chercher une arme, une armure", "Search weapons and armour"), o.search, func(s string) { o.search = s }),
		ui.Group(l.T("Armes et boucliers", "Weapons and shields"), weapons), ui.Group(l.T("Armures", "Armour"), armours),
		ui.Actions(ui.Button(l.T("Un autre objet", "Another item"), func() { o.edit(gear.Carried, -1, gear.Item{ID: gear.Own, Name: o.search}) }).Icon(ui.IconPlus).Name("own-item")),
		Ours(o.Desk, l.T("Un personnage a deux mains. Arcs et armes longues prennent les deux ; les petites armes sont légères.", "A character has two hands. Bows and long weapons take both; small weapons are light.")))
}

// edit opens the form of item i of a slot, or of a new one for −1.
func (o *Outfitter) edit(slot gear.Slot, i int, it gear.Item) {
	d, l, h := o.Desk, o.Desk.L, o.Hero
	const most = 50
	magic, showMagic := &it.Enchantment, enchanted(it)
	weapon := h.Book.Weapons.Get(it.ID) != nil
	apply := func(next gear.Gear) {
		if o.set(next) {
			d.Close()
		}
	}
	d.ShowOver(l.Name(it.Title(h.Book)), func() *ui.Node {
		size := it.Size
		if size == 0 {
			size = h.Race.Size
		}
		var spell *ui.Node
		if showMagic {
			spell = ui.Fields(
				ui.Number(l.T("Bonus aux jets", "Bonus to rolls"), magic.Bonus, -most, most, func(n int) { magic.Bonus = n }).Name("bonus"),
				ui.Select(l.T("Pour la compétence", "For the skill"), OrNone(l, l.T("Tout le combat", "All combat"), h.Book.Skills.All), magic.Skill, func(id book.SkillID) { magic.Skill = id }),
				ui.Number(l.T("Bonus d'attribut", "Attribute bonus"), magic.AttributeBonus, -most, most, func(n int) {
					if magic.AttributeBonus = n; magic.Attribute == "" {
						magic.Attribute = book.Force
					}
				}),
				ui.Select(l.T("Pour l'attribut", "For the attribute"), OrNone(l, "–", book.Attributes.All), magic.Attribute, func(id book.AttributeID) { magic.Attribute = id }),
				ui.If(it.ID != gear.Own, ui.Number(l.T("Coups infligés ou absorbés en plus", "Extra hits dealt or absorbed"), magic.Hits, 0, most, func(n int) { magic.Hits = n })),
				ui.If(it.ID != gear.Own, ui.Select(l.T("Type de dégâts", "Kind of damage"), OrNone(l, l.T("Inchangé", "Unchanged"), book.Damages.All), magic.Kind, func(k book.DamageKind) { magic.Kind = k })))
		}
		return ui.Form(func() {
			if i < 0 {
				apply(h.Gear.With(slot, it))
			} else {
				apply(h.Gear.Replace(slot, i, it))
			}
		},
			ui.Input(l.T("Nom", "Name"), it.Name, func(s string) { it.Name = s }).
				Control(func(n *ui.Node) { n.Attr("placeholder", l.Name(gear.Item{ID: it.ID}.Title(h.Book))) }).Name("name"),
			ui.Input(l.T("Note, effet spécial", "Note, special effect"), it.Note, func(s string) { it.Note = s }),
			ui.If(weapon, ui.Number(l.T("Faite pour la taille", "Made for size"), size, 1, book.MaxSize, func(n int) { it.Size = n })),
			ui.Toggle(l.T("Enchanté", "Enchanted"), showMagic, func(on bool) {
				if showMagic = on; !on {
					*magic = gear.Enchantment{Unknown: magic.Unknown}
				}
			}).Name("enchanted"),
			spell,
			ui.Div("sticky", ui.Div("named", ui.If(i >= 0, ui.Button(l.T("S'en séparer", "Drop it"), func() { apply(h.Gear.Without(slot, i)) }).Icon(ui.IconBin).Name("drop")),
				ui.Submit(l.T("Valider", "Confirm")).Name("done"))))
	})
}
