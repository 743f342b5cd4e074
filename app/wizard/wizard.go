// Package wizard is the screen that builds a character, one step a file.
//
// It judges nothing: each choice is offered to creation.Verdict.Try, and shown with the answer.
package wizard

import (
	"slices"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/assistant"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/explain"
	"aube/rules/words"
)

// Wizard is the screen's own state; the character's is in the hero.
type Wizard struct {
	d *desk.Desk
	h *desk.Hero
	l lang.Lang

	// shown is the step last drawn: the search and the filters start afresh on another.
	shown  explain.Area
	search string
	// score is the one being handed out, or 0 for the highest left.
	score     int
	shelf     shelf
	sphere    book.Sphere
	purchase  purchase
	outfitter view.Outfitter
	advice    explain.Findings
}

// New opens the wizard on the desk's hero.
func New(d *desk.Desk) *Wizard {
	return &Wizard{d: d, h: d.Hero, shelf: gifts, sphere: book.Generic, purchase: buySkills, outfitter: view.Outfitter{Desk: d, Hero: d.Hero}}
}

// Title implements desk.Screen.
func (w *Wizard) Title() string { return w.h.Name() }

func (w *Wizard) steps() []view.Step {
	l := w.l
	return []view.Step{
		{Area: creation.AreaIdentity, Name: l.T("Identité", "Identity"), Draw: w.identity},
		{Area: creation.AreaAttributes, Name: l.T("Attributs", "Attributes"), Draw: w.attributes},
		{Area: creation.AreaScores, Name: l.T("Scores", "Scores"), Draw: w.scores},
		{Area: creation.AreaSpecialities, Name: l.T("Spécialités", "Specialities"), Draw: w.specialities},
		{Area: creation.AreaTraits, Name: l.T("Dons et handicaps", "Gifts and handicaps"), Draw: w.traits},
		{Area: creation.AreaPPS, Name: l.T("PPS", "PPS"), Draw: w.pps},
		{Area: gear.Area, Name: l.T("Équipement", "Gear"), Draw: w.gear},
		{Area: view.Summary, Name: l.T("Résumé", "Summary"), Draw: w.summary},
	}
}

func (w *Wizard) fragment(area explain.Area) string { return w.d.Route.At(string(area)).Fragment() }

// View implements desk.Screen.
func (w *Wizard) View() *ui.Node {
	w.l = w.d.L
	steps := w.steps()
	at := view.StepAt(w.d, steps)
	if steps[at].Area != w.shown {
		w.shown, w.search, w.score = steps[at].Area, "", 0
	}
	w.advice = assistant.Advise(w.h.Derived)
	var live *ui.Node
	if w.d.Wide {
		live = ui.El("aside", "live", view.Glance(w.d, w.h)).Label(w.l.T("Fiche en direct", "Live sheet"))
	}
	return ui.Div("wizard", view.StepList(w.d, steps, at, w.progress), ui.Div("work", steps[at].Draw().Key(string(w.shown)), w.dock(steps, at)), live)
}

// progress says where a step stands.
func (w *Wizard) progress(area explain.Area) (class, text string) {
	l, found := w.l, w.h.Findings
	if area != view.Summary {
		found = found.In(area)
	}
	c := w.h.Character
	untouched := map[explain.Area]bool{
		creation.AreaSpecialities: !slices.ContainsFunc(c.Creation.Steps, func(s creation.Step) bool { return s.Do == creation.Specialise }),
		creation.AreaTraits:       len(c.Creation.Traits) == 0,
		gear.Area:                 len(c.Gear.Held)+len(c.Gear.Carried) == 0 && c.Gear.Armour == nil,
	}
	return view.Progress(l, found, untouched[area])
}

// dock keeps the budgets, the caps and the way forward in view.
func (w *Wizard) dock(steps []view.Step, at int) *ui.Node {
	l, v := w.l, w.h.Verdict
	budget := func(name, caption string, left int) *ui.Node {
		return view.Budget(name, caption, lang.N(left), left, left == 0)
	}
	limit := func(name, caption string, b creation.Budget) *ui.Node {
		return view.Budget(name, caption, lang.N(b.Spent)+"/"+lang.N(b.Total), b.Left(), false).Class("cap")
	}
	budgets := ui.Div("budgets",
		budget("points", l.T("Points", "Points"), v.Points.Left()), budget("scores", l.T("Scores", "Scores"), len(v.Unplaced)), budget("pps", l.T("PPS", "PPS"), v.PPS.Left()),
		limit("handicaps", l.T("Handicaps", "Handicaps"), v.Handicaps), limit("soul", l.T("Dons d'âme", "Soul gifts"), v.SoulGifts),
	).Attr("role", "group").Attr("aria-live", "polite").Label(l.T("Ce qui reste", "What is left"))

	return ui.Div("dock", budgets, ui.Div("ways",
		ui.If(!w.d.Wide, ui.Button(l.T("Fiche", "Sheet"), func() {
			w.d.Show(l.T("Fiche en direct", "Live sheet"), func() *ui.Node { return view.Glance(w.d, w.h) })
		}).Name("glance")),
		w.finishButton(), view.Onward(w.d, steps, at)))
}

// page lays a step out: its question, what no longer fits in it, its content, then advice.
func (w *Wizard) page(title, lead string, kids ...*ui.Node) *ui.Node {
	found := w.h.Findings.In(w.shown)
	// Advice comes last, since it follows from taps on this very page and must not move what is being tapped.
	faults := found.Where(func(f *explain.Finding) bool { return f.Severity == explain.Illegal || f.Severity == explain.Waived })
	advice := append(found.Where(func(f *explain.Finding) bool { return f.Severity == explain.Advice }), w.advice.In(w.shown)...)
	// Until there is gear, advice about weapons would only be noise.
	advice = advice.Where(func(f *explain.Finding) bool { return f.Code != assistant.SpecialityUnarmed || len(w.h.Gear.Held) > 0 })
	return ui.Stack(ui.Heading(title, lead), view.Findings(w.d, w.h, faults, nil)).Add(kids...).Add(view.Findings(w.d, w.h, advice, nil))
}

// take makes a change that was offered, or says why not.
func (w *Wizard) take(o creation.Offer) bool {
	if o.Refusal != nil {
		c := w.h.Character
		c.Creation = o.Next.Choices
		view.Refuse(w.d, w.h, o.Refusal, c)
		return false
	}
	w.h.Choose(o.Next.Choices)
	return true
}

// fault finds the broken rule that stands at a place, or returns nil.
func (w *Wizard) fault(key string) *explain.Finding {
	for i := range w.h.Findings {
		if f := &w.h.Findings[i]; f.At.Key == key && f.Severity == explain.Illegal {
			return f
		}
	}
	return nil
}

// counter is a value with a button to take one back and a button to add one.
// less is nil when there is nothing to take back.
func (w *Wizard) counter(name, label, value string, less func(), more creation.Offer) *ui.Node {
	l, none := w.l, less == nil
	if none {
		less = func() {
			w.d.Tell(desk.Toast{Tone: ui.Neutral, Text: l.T("Il n'y a rien à rendre ici.", "There is nothing to take back here.")})
		}
	}
	return ui.Div("stepper",
		ui.IconButton(ui.IconMinus, label+" −1", less).Unavailable(none).Name("less:"+name),
		ui.Span("value", value),
		ui.IconButton(ui.IconPlus, label+" +1", func() { w.take(more) }).Unavailable(more.Refusal != nil).Name("more:"+name))
}

// stepRow is the line of one thing that steps raise, with what the next step would do.
func (w *Wizard) stepRow(s creation.Step, name, title, value string, detail func(creation.Offer) string) *ui.Node {
	v := w.h.Verdict
	offer, fault := v.TryStep(s), w.fault(s.Key(v.Book))
	var less func()
	if fewer, ok := v.Choices.WithoutStep(v.Book, s); ok {
		less = func() { w.h.Choose(fewer) }
	}
	why := fault
	for _, f := range []*explain.Finding{offer.Refusal, offer.Warning} {
		if why == nil {
			why = f
		}
	}
	return ui.Row(ui.Words(title, detail(offer), view.Why(w.d, why)), w.counter(name, title, value, less, offer)).
		ClassIf(less != nil, "chosen").ClassIf(fault != nil, "faulty")
}

func (w *Wizard) searchBox(label string) *ui.Node {
	return ui.Search(label, w.search, func(s string) { w.search = s })
}

// found reports whether an entry matches the search.
func found[ID ~string](w *Wizard, e book.Entry[ID]) bool {
	return w.search == "" || words.Search(w.search).Matches(e.Name.FR, e.Name.EN, w.l.Name(e.About))
}

// byCategory lists what draw makes of each skill, under the book's categories.
func (w *Wizard) byCategory(draw func(*creation.Skill) []*ui.Node) *ui.Node {
	all := ui.Stack()
	for _, category := range book.Categories.All {
		list := ui.Div("list")
		for i := range w.h.Verdict.Skills {
			if s := &w.h.Verdict.Skills[i]; s.Category == category.ID {
				list.Add(draw(s)...)
			}
		}
		all.Add(ui.Group(w.l.Name(category.Name), list))
	}
	return w.orNothing(all)
}

func (w *Wizard) orNothing(list *ui.Node) *ui.Node {
	if list.Empty() {
		return ui.Blank(w.l.T("Rien ne correspond.", "Nothing matches."))
	}
	return list
}

func (w *Wizard) gear() *ui.Node {
	l := w.l
	return w.page(l.T("Qu'emporte votre personnage ?", "What does your character carry?"),
		l.T("L'équipement ne coûte rien : voyez avec le meneur de jeu. Ce qui est en main compte dans les scores.", "Gear costs nothing: agree on it with the game master. What is in hand counts in the scores."),
		w.outfitter.Owned(), w.outfitter.Shop())
}
