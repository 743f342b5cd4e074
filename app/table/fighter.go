package table

import (
	"slices"

	"aube/app/lang"
	"aube/app/sheet"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/combat"
	"aube/rules/aube/play"
	"aube/rules/kept"
	"aube/schema"
)

// fighter shows one fighter, and all that the game master can do to them.
func (t *table) fighter(id combat.ID) {
	d, l := t.d, t.l
	d.Show(t.name(id), func() *ui.Node {
		f := t.e.Fight
		who := f.Fighter(id)
		if who == nil {
			return t.stale()
		}
		menu, on, s := ui.Div("list"), f.Clock > 0, &who.Stance
		item := func(shown bool, name string, icon ui.Icon, title, detail string, do func()) {
			menu.Add(ui.If(shown, ui.MenuItem(icon, title, detail, do).Name(name)))
		}
		plain := func(do combat.Verb) func() { return t.order(combat.Order{Do: do, Fighter: id}) }
		item(on, "declare", ui.IconSword, l.T("Déclarer une action, ou en changer", "Declare or change the action"), "", func() { t.declare(id) })
		item(s.Plan != nil, "cancel", ui.IconClose, l.T("Abandonner l'action", "Drop the action"), "", plain(combat.DoCancel))
		item(s.Grip != combat.Free || s.Bound != 0, "release", ui.IconOpen, l.T("Lâcher prise", "Let go"), "", plain(combat.DoRelease))
		item(true, "sheet", ui.IconHeart, l.T("Sa fiche", "Their sheet"), l.T("Blessures, soins, statuts, équipement, jets, valeurs imposées", "Wounds, care, statuses, gear, rolls, overruled values"), func() { t.openSheet(id) })
		item(f.Sheet(id).Form == book.Soul, "give", ui.IconSpark, l.T("Donner de l'Essence", "Give Essence"), "", func() { t.give(id) })
		item(true, "edit", ui.IconEdit, l.T("Nom, camp, position", "Name, side, position"), l.T("Et l'ouverture au monde des esprits", "And being open to the world of spirits"), func() { t.edit(*who) })
		item(on, "set-lands", ui.IconClock, l.T("Imposer son UA", "Set their UA"), l.T("Quand l'action aboutit, ou quand il entre en jeu", "When the action lands, or when they enter"), func() { t.setLands(who) })
		item(on && len(f.Fighters) > 1, "set-grip", ui.IconScales, l.T("Imposer une prise", "Set a hold"), "", func() { t.setGrip(who) })
		item(on, "clear", ui.IconCheck, l.T("Lever surprise, retards et malus du combat", "Lift surprise, delays and the fight's penalties"), "", plain(combat.DoClear))
		item(len(who.Changes) > 0, "report", ui.IconShare, l.T("Compte rendu pour son joueur", "Report for the player"), "", func() { t.handOver(id) })
		item(who.Library == "", "keep", ui.IconSave, l.T("Garder dans la bibliothèque", "Keep in the library"), l.T("Pour le ressortir à une autre table", "To bring out at another table"), func() {
			d.Add(schema.New(who.Name, who.Character))
			d.Close()
			d.Say(l.T("{0} est dans la bibliothèque.", "{0} is in the library.", who.Name))
		})
		item(true, "remove", ui.IconBin, l.T("Retirer de la table", "Take off the table"), "", plain(combat.DoRemove))
		var card combat.Card
		for _, c := range f.Cards() {
			if c.ID == id {
				card = c
			}
		}
		return ui.Stack(ui.If(who.Estimate, estimated(l)), ui.P("title", t.state(&card, who.Position != 0)), t.tracks(&card), view.Attributes(d, card.Sheet.Sheet),
			ui.If(!on, ui.Toggle(l.T("Pris par surprise", "Taken by surprise"), slices.Contains(t.surprised, id), func(bool) { t.surprised = kept.Flip(t.surprised, id) }).Name("surprised")), menu)
	})
}

func estimated(l lang.Lang) *ui.Node {
	return ui.Notice(ui.Neutral, l.T("Ces chiffres sont nos estimations : le livre n'en donne que quelques-uns.", "These numbers are our estimates: the book gives only a few of them."), "").Name("estimate")
}

func (t *table) tracks(c *combat.Card) *ui.Node {
	all := ui.Stack()
	for _, side := range book.Sides.All {
		tracks, hurt := ui.Div("tracks"), false
		for _, track := range c.Sheet.Tracks(side.ID) {
			hurt = hurt || track.Own > 0
			tracks.Add(ui.Div("track "+string(track.ID), ui.Span("name", t.l.Name(track.Name)), ui.Pips(track.Left, track.Size), ui.Span("value", lang.N(track.Left)+"/"+lang.N(track.Size))))
		}
		if c.Sheet.Form.Has(side.ID) && (hurt || c.Permeable || all.Empty()) {
			all.Add(ui.Group(t.l.Name(side.Name), tracks))
		}
	}
	return all
}

// openSheet turns the play sheet on a fighter, so that all that a player can do is one undo step of the table.
func (t *table) openSheet(id combat.ID) {
	d := t.d
	t.standIn = t.e.StandIn(id)
	d.Hero = t.standIn
	t.sheet = sheet.New(d)
	// Arriving clears the desk's hero again.
	d.Go(d.Route.At("state"))
}

// sides is a choice of side; any name will do for a third one.
func (t *table) sides(side *combat.Team) *ui.Node {
	l, chips := t.l, ui.Div("chips")
	var seen []combat.Team
	for _, one := range append([]combat.Team{combat.Heroes, combat.Foes}, t.e.Fight.Sides()...) {
		if !slices.Contains(seen, one) {
			seen = append(seen, one)
			chips.Add(ui.Chip(l.Team(one), one == *side, func() { *side = one }).Name("side:" + string(one)))
		}
	}
	return ui.Labelled(l.T("Camp", "Side"), chips)
}

func (t *table) edit(who combat.Fighter) {
	l, own := t.l, ""
	t.ask(who.Name, l.T("Valider", "Confirm"), func() bool { return t.do(combat.Order{Do: combat.DoEdit, Fighter: who.ID, Who: who}) }, func() *ui.Node {
		return ui.Stack(ui.Input(l.T("Nom", "Name"), who.Name, func(s string) { who.Name = s }).Name("name"), t.sides(&who.Side),
			ui.Input(l.T("Ou un autre camp", "Or another side"), own, func(s string) { own, who.Side = s, combat.Team(s) }).Name("own-side"),
			ui.Number(l.T("Position sur la ligne (m)", "Position on the line (m)"), int(who.Position), -combat.MaxMetres, combat.MaxMetres, func(n int) { who.Position = float64(n) }).Name("position"),
			toggle(l.T("Perméable au monde des esprits", "Open to the world of spirits"), "permeable", &who.Permeable))
	})
}

// overrule asks for the rest of an order, which fields edits in place.
func (t *table) overrule(title string, o *combat.Order, fields func() *ui.Node) {
	t.ask(title, t.l.T("Valider", "Confirm"), func() bool { return t.do(*o) }, fields)
}

func (t *table) setClock() {
	o := &combat.Order{Do: combat.DoSetClock, Amount: t.e.Fight.Clock}
	t.overrule(t.l.T("Régler l'horloge", "Set the clock"), o, func() *ui.Node { return number("UA", "value", &o.Amount, 1, combat.MaxClock) })
}

func (t *table) setLands(who *combat.Fighter) {
	now := t.e.Fight.Clock
	o := &combat.Order{Do: combat.DoSetLands, Fighter: who.ID, Amount: max(who.Stance.Enters, now)}
	if who.Stance.Plan != nil {
		o.Amount = max(who.Stance.Plan.Lands, now)
	}
	t.overrule(t.l.T("Imposer l'UA de {0}", "Set the UA of {0}", who.Name), o, func() *ui.Node { return number("UA", "value", &o.Amount, now, now+combat.MaxUA) })
}

func (t *table) setGrip(who *combat.Fighter) {
	l, o := t.l, &combat.Order{Do: combat.DoSetGrip, Fighter: who.ID, Target: who.Stance.Holding, Amount: int(who.Stance.Grip)}
	if o.Target == 0 {
		o.Target = t.e.Fight.Target(who.ID)
	}
	t.overrule(l.T("Imposer la prise de {0}", "Set the hold of {0}", who.Name), o, func() *ui.Node {
		grips := ui.Div("segments")
		for grip, name := range combat.Grips {
			grips.Add(ui.Chip(l.Name(name), grip == o.Amount, func() { o.Amount = grip }).Name("grip:" + lang.N(grip)))
		}
		return ui.Stack(grips, t.pick(l.T("Cible", "Target"), "", who.ID, &o.Target).Name("target"))
	})
}

func (t *table) give(id combat.ID) {
	l, o := t.l, &combat.Order{Do: combat.DoGive, Fighter: id, Amount: 10}
	t.overrule(l.T("Donner de l'Essence", "Give Essence"), o, func() *ui.Node {
		return ui.Stack(t.pick(l.T("À", "To"), "—", id, &o.Target).Name("target"), number(l.T("Points", "Points"), "value", &o.Amount, 1, play.MaxPoints))
	})
}
