package view

import (
	"strings"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/aube/sheet"
	"aube/schema"
)

// Attributes shows the seven scores with their potentials.
func Attributes(d *desk.Desk, s *sheet.Sheet) *ui.Node {
	l := d.L
	return ui.Div("attributes", ui.Each(book.Attributes.All, func(e *book.Entry[book.AttributeID]) *ui.Node {
		a, name := s.Attribute(e.ID), l.Name(e.Name)
		return ui.Tappable("attribute", func() {
			d.ShowOver(name, func() *ui.Node {
				return ui.Stack(ui.P("", l.About(e.About)), Terms(l, s.AttributeTerms(e.ID)), ui.Say("h3", "", l.T("Potentiel", "Potential")), Terms(l, s.PotentialTerms(e.ID)))
			})
		}, ui.Span("name", name), ui.Span("score", lang.N(a.Score)), ui.Span("potential", l.T("max {0}", "max {0}", lang.N(a.Potential)))).Name("explain:" + string(e.ID))
	})...)
}

// Branches lists a skill's specialities and additional skills in a line.
func Branches(l lang.Lang, skill *creation.Skill) string {
	var parts []string
	for _, sp := range skill.Specialised {
		parts = append(parts, l.Name(sp.Name)+"\u00a0"+lang.N(sp.Score))
	}
	for _, a := range skill.Learnt {
		parts = append(parts, l.Name(a.Name)+"\u00a0"+lang.Signed(a.Modifier()))
	}
	return strings.Join(parts, " · ")
}

// Glance is the sheet in brief, as it stands beside the wizard.
func Glance(d *desk.Desk, h *desk.Hero) *ui.Node {
	l := d.L
	skills := ui.Div("terms", ui.Each(h.Skills, func(s *creation.Skill) *ui.Node {
		if !s.Trained() {
			return nil
		}
		return ui.Div("term", ui.Words(l.Name(s.Name), Branches(l, s)), ui.Span("value", lang.N(s.Score)))
	})...)
	var traits, items []string
	for _, t := range h.TraitLines() {
		traits = append(traits, Times(l.Name(t.Title), t.Count))
	}
	for _, slot := range gear.Slots {
		for _, it := range h.Gear.In(slot) {
			items = append(items, l.Name(it.Title(h.Book)))
		}
	}
	vitals := ui.Div("terms")
	for _, side := range book.Sides.All {
		vitals.Add(term(l.T("Santé ({0})", "Health ({0})", l.Name(side.Name)), lang.N(h.Health(side.ID))))
	}
	for i := range book.Gauges.All {
		g := &book.Gauges.All[i]
		vitals.Add(term(l.Name(g.Name), lang.N(book.Tiers)+" × "+l.Decimal(h.Tier(g).Total())))
	}
	return ui.Div("glance", Identity(d, h), Attributes(d, h.Sheet), vitals,
		ui.Group(l.T("Compétences", "Skills"), skills),
		ui.Group(l.T("Dons et handicaps", "Gifts and handicaps"), ui.Say("p", "", strings.Join(traits, " · "))),
		ui.Group(l.T("Équipement", "Gear"), ui.Say("p", "", strings.Join(items, " · "))))
}

// Identity is the portrait, the name and what the character is.
func Identity(d *desk.Desk, h *desk.Hero) *ui.Node {
	return ui.Div("identity", Avatar(string(h.Doc().Portrait), h.Doc().Name), ui.Words(h.Name(), d.L.Name(h.Card().Line)))
}

// Skills shows every trained skill with its action score for each usual attribute.
func Skills(d *desk.Desk, s *sheet.Sheet) *ui.Node {
	l, list := d.L, ui.Div("list")
	line := func(skill *creation.Skill, test sheet.Test, name, level string) *ui.Node {
		scores := ui.Div("scores")
		for _, a := range skill.Attributes {
			if test.Attribute = a; a == skill.Practice && test.Speciality == "" {
				continue
			}
			attribute := l.Name(book.Attributes.Name(a))
			scores.Add(Sum(d, name+" ("+attribute+")", s.Unequipped(test), string([]rune(attribute)[:3])))
		}
		return ui.Row(ui.Span("level", level), ui.Words(name, ""), scores)
	}
	for i := range s.Skills {
		skill := &s.Skills[i]
		if !skill.Trained() {
			continue
		}
		list.Add(line(skill, sheet.Test{Skill: skill.ID}, l.Name(skill.Name), lang.N(skill.Score)))
		for _, sp := range skill.Specialised {
			list.Add(line(skill, sheet.Test{Skill: skill.ID, Speciality: sp.ID}, l.Name(sp.Name), lang.N(sp.Score)).Class("branch"))
		}
		for _, a := range skill.Learnt {
			list.Add(line(skill, sheet.Test{Skill: skill.ID, Additional: a.ID}, l.Name(a.Name), lang.Signed(a.Modifier())).Class("branch"))
		}
	}
	return list
}

// Traits lists the gifts and handicaps.
func Traits(d *desk.Desk, s *sheet.Sheet) *ui.Node {
	l := d.L
	return ui.Div("list", ui.Each(s.TraitLines(), func(t *sheet.TraitLine) *ui.Node {
		badge := ui.Badge(ui.Good, l.T("Don", "Gift"))
		switch {
		case !t.Active:
			badge = ui.Badge(ui.Neutral, l.T("Sans effet sous cette forme", "No effect in this form"))
		case t.Reminder():
			badge = ui.Badge(ui.Warning, l.T("À retenir", "Remember"))
		case t.Handicap:
			badge = ui.Badge(ui.Bad, l.T("Handicap", "Handicap"))
		}
		return ui.Row(ui.Words(Times(l.Name(t.Title), t.Count), l.About(t.About)), badge)
	})...)
}

// Vitals shows the health tracks, the recovery rates and the gauges.
func Vitals(d *desk.Desk, s *sheet.Sheet) *ui.Node {
	l := d.L
	row := func(title string, cell func(side book.Side, title string) *ui.Node) *ui.Node {
		return ui.TableRow(title, cell(book.Body, title), cell(book.Mind, title))
	}
	rows := []*ui.Node{
		row(l.T("Cases par échelle", "Boxes on each track"), func(side book.Side, title string) *ui.Node { return Sum(d, title, s.HealthTerms(side), "") }),
		row(l.T("Coups guéris par période", "Hits healed each period"), func(side book.Side, title string) *ui.Node { return Sum(d, title, s.HealingRate(side), "") }),
	}
	for _, kind := range book.Damages.All {
		if kind.Periods > 0 {
			rows = append(rows, row(l.T("Période ({0})", "Period ({0})", strings.ToLower(l.Name(kind.Name))), func(side book.Side, title string) *ui.Node {
				period := s.HealingPeriod(side, kind.ID)
				return Product(d, title, period, l.Hours(period.Total()))
			}))
		}
	}
	gauges := ui.Each(book.Gauges.All, func(g *book.Gauge) *ui.Node {
		tier, sleep := s.Tier(g), s.Recovery(g, 0, sheet.Asleep)
		if g.ID == book.Essence {
			sleep = s.EssenceRecovery(0, book.Auras.Get(book.AuraNone))
		}
		return ui.TableRow(l.Name(g.Name), Product(d, l.Name(g.Name), tier, l.Decimal(tier.Total())), Product(d, l.Name(g.Name), sleep, l.Decimal(sleep.Total())))
	})
	return ui.Stack(
		ui.Table(l.T("Santé", "Health"), []string{l.T("Santé", "Health"), l.Name(book.Sides.Name(book.Body)), l.Name(book.Sides.Name(book.Mind))}, rows...),
		ui.Table(l.T("Fatigue", "Fatigue"), []string{l.T("Quatre paliers", "Four tiers"), l.T("Points par palier", "Points per tier"), l.T("Meilleure récupération par UA", "Best recovery per UA")}, gauges...),
		Defaults(d, s.Book, book.Divisor1, book.Divisor2, book.Divisor3, book.Divisor4, book.SecondsPerUA))
}

// Movement shows the speeds and the times that actions take.
func Movement(d *desk.Desk, s *sheet.Sheet) *ui.Node {
	l, modes := d.L, s.Locomotions()
	titles := []string{l.T("Mètres par UA", "Metres per UA")}
	for _, mode := range modes {
		titles = append(titles, l.Name(book.Locomotions.Name(mode)))
	}
	speeds := ui.Each(book.Gaits.All, func(gait *book.Pace[book.GaitID]) *ui.Node {
		return ui.TableRow(l.Name(gait.Name), ui.Each(modes, func(mode *book.LocomotionID) *ui.Node {
			speed := s.Speed(*mode, gait.ID)
			return Product(d, l.Name(gait.Name), speed, l.Decimal(speed.Total()))
		})...)
	})
	durations := ui.Each(s.Durations(), func(t *sheet.Duration) *ui.Node {
		return ui.TableRow(l.Name(t.Name), Sum(d, l.Name(t.Name), t.UA, "UA"))
	})
	return ui.Stack(ui.Table(titles[0], titles, speeds...), ui.Table(l.T("Durées", "Durations"), []string{l.T("Action", "Action"), l.T("Durée", "Duration")}, durations...))
}

// Notes is the character's free text.
func Notes(d *desk.Desk, h *desk.Hero) *ui.Node {
	return ui.TextArea(d.L.T("Notes : histoire, allure, liens…", "Notes: story, looks, ties…"), h.Doc().Notes, func(s string) {
		h.Describe("notes", func(doc *schema.Document) { doc.Notes = s })
	}).Name("notes")
}

// Campaign is the field of that name.
func Campaign(d *desk.Desk, h *desk.Hero) *ui.Node {
	return ui.Input(d.L.T("Campagne (facultatif)", "Campaign (optional)"), h.Doc().Campaign, func(s string) {
		h.Describe("campaign", func(doc *schema.Document) { doc.Campaign = s })
	}).Name("campaign")
}
