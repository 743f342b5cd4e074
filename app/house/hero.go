package house

import (
	"reflect"
	"slices"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/reference"
	"aube/app/share"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
	"aube/schema"
)

// kin is what the library holds of a character's rules: the very same set, or one of the same name that differs.
type kin struct {
	rules          *book.House
	sets           []schema.RuleSet
	twin, namesake schema.ID
}

// lastKin spares comparing long sets again at each letter typed in the wizard.
var lastKin kin

func kinOf(d *desk.Desk, rules *book.House) kin {
	if lastKin.rules == rules && reflect.DeepEqual(lastKin.sets, d.RuleSets) {
		return lastKin
	}
	lastKin = kin{rules: rules, sets: slices.Clone(d.RuleSets)}
	for i := range d.RuleSets {
		switch set := &d.RuleSets[i]; {
		case rules == nil || set.Rules.Name != rules.Name:
		case same(&set.Rules, rules):
			lastKin.twin = set.ID
		default:
			lastKin.namesake = set.ID
		}
	}
	return lastKin
}

// OfHero names a character's rules, and offers to move it to others.
func OfHero(d *desk.Desk, h *desk.Hero) *ui.Node {
	const own schema.ID = "/own"
	l, rules := d.L, h.Character.Rules
	known, choices := kinOf(d, rules), Choices(d)
	current := known.twin
	var changed, keep *ui.Node
	if rules != nil && known.twin == "" {
		current = own
		choices = append(choices, ui.Item[schema.ID]{Value: own, Text: l.T("{0} (sa copie)", "{0} (own copy)", nameOf(l, rules))})
		keep = ui.Button(l.T("Ajouter sa copie à mes règles", "Add its copy to my rules"), func() {
			add(d, *rules)
			d.Say(l.T("Ces règles sont dans votre bibliothèque.", "These rules are in your library."))
		}).Icon(ui.IconSave).Name("keep-rules")
	}
	if known.namesake != "" {
		tone, news := ui.Warning, l.T("Dans votre bibliothèque, « {0} » a changé depuis la copie de ce personnage.", "In your library, “{0}” has changed since this character's copy.", nameOf(l, rules))
		if known.twin != "" {
			tone, news = ui.Neutral, l.T("Votre bibliothèque a aussi une autre version de « {0} ».", "Your library also has another version of “{0}”.", nameOf(l, rules))
		}
		changed = ui.Notice(tone, news, "",
			ui.Button(l.T("Voir ce qui change", "See what changes"), func() { preview(d, h, Copy(d, known.namesake)) }).Name("update-rules"))
	}
	return ui.Card(l.T("Règles", "Rules"), changed,
		ui.Select(l.T("Ce personnage suit", "This character follows"), choices, current, func(id schema.ID) {
			if id != current {
				preview(d, h, Copy(d, id))
			}
		}).Name("rules"),
		ui.Actions(keep, ui.Link("btn quiet", desk.Route{Page: desk.Rules}.Fragment(), title(l)).Icon(ui.IconScales).Name("go:rules")))
}

// preview shows what other rules would make of a character, and moves it only when asked.
func preview(d *desk.Desk, h *desk.Hero, rules *book.House) {
	l, doc := d.L, h.Doc()
	doc = doc.WithHouse(rules)
	before, after := h.Derived, h.Next(doc.Aube())
	d.Show(l.T("Passer à : {0}", "Move to: {0}", nameOf(l, rules)), func() *ui.Node {
		now, then := l.T("Avant", "Before"), l.T("Après", "After")
		return ui.Stack(
			ui.Group(l.T("Ce qui apparaît", "What appears"), only(l, after, before, ui.Warning).Name("appears")),
			ui.Group(l.T("Ce qui disparaît", "What goes"), only(l, before, after, ui.Good).Name("goes")),
			differences(l, figures(l, before), figures(l, after), now, then),
			share.Compare(d, h.Doc(), doc, now, then),
			ui.P("detail", l.T("Aucun choix n'est retiré : ceux qui ne conviennent plus seront signalés.", "No choice is taken back: those that no longer fit will be flagged.")),
			ui.Div("sticky", ui.Primary(l.T("Changer de règles", "Change the rules"), func() {
				d.Close()
				c := h.Character
				c.Rules = rules
				h.Set(c)
				h.Undoable(l.T("Ce personnage suit maintenant : {0}", "This character now follows: {0}", nameOf(l, rules)))
			}).Name("move")))
	})
}

// only lists the findings that one character has and the other has not.
func only(l lang.Lang, has, other *aube.Derived, tone ui.Tone) *ui.Node {
	list := ui.Stack()
	for i := range has.Findings {
		f := &has.Findings[i]
		if !slices.ContainsFunc(other.Findings, func(o explain.Finding) bool {
			return o.Code == f.Code && o.At == f.At && o.Severity == f.Severity && o.Actual == f.Actual && o.Required == f.Required
		}) {
			list.Add(ui.Notice(tone, l.Finding(f), ""))
		}
	}
	return list
}

// figure is one thing that rules may change; id stays the same when they rename it.
type figure struct{ id, label, value string }

// figures lists a character's budgets, the prices of what it has, its action scores and the settings.
func figures(l lang.Lang, c *aube.Derived) (list []figure) {
	add := func(id, label, value string) { list = append(list, figure{id, label, value}) }
	v, b, steps := c.Verdict, c.Book, 0
	for _, cost := range v.StepCosts {
		steps += cost
	}
	add("pps", l.T("Budget de PPS", "PPS budget"), lang.N(b.PPS(v.Choices.Nature)))
	add("points", l.T("Points d'attribut", "Attribute points"), lang.N(v.Points.Total))
	add("scores", caption(l, "scores"), spaced(b.Scores(v.Choices.Nature)))
	add("steps", l.T("Attributs et compétences achetés", "Attributes and skills bought"), view.Price(l, steps))
	add("race", l.Name(c.Race.Name), reference.Race(l, b, c.Race))
	for _, t := range v.Traits {
		add("trait/"+string(t.ID), l.Name(t.Name), view.Price(l, t.Cost()))
		if t.Section == "" {
			add("effects/"+string(t.ID), l.Name(t.Name), reference.Effects(l, b, t.Trait))
		}
	}
	for _, slot := range gear.Slots {
		for _, it := range c.Gear.In(slot) {
			add("item/"+string(it.ID), l.Name(it.Title(b)), view.Stats(l, b, it.ID))
		}
	}
	for i := range c.Skills {
		if s := &c.Skills[i]; s.Trained() || s.Section != "" {
			add("skill/"+string(s.ID), l.T("Score d'action : {0}", "Action score: {0}", l.Name(s.Name)), lang.N(c.Score(sheet.Test{Skill: s.ID}).Total()))
		}
	}
	for i := range book.Settings {
		add(string(book.Settings[i].ID), l.About(book.Settings[i].Name), view.SettingValue(l, book.Setting(i), b.Value(book.Setting(i))))
	}
	return list
}

func differences(l lang.Lang, before, after []figure, now, then string) *ui.Node {
	valueIn := func(list []figure, id string) string {
		for i := range list {
			if list[i].id == id {
				return list[i].value
			}
		}
		return none
	}
	var rows []*ui.Node
	seen := map[string]bool{}
	for _, f := range append(before, after...) {
		if was, is := valueIn(before, f.id), valueIn(after, f.id); was != is && !seen[f.id] {
			rows, seen[f.id] = append(rows, ui.TableRow(f.label, ui.Text(was), ui.Text(is))), true
		}
	}
	label := l.T("Prix et scores", "Prices and scores")
	return ui.If(len(rows) > 0, ui.Table(label, []string{label, now, then}, rows...).Class("wordy").Name("figures"))
}
