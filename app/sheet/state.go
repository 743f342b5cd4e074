package sheet

import (
	"slices"
	"strings"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/play"
	rules "aube/rules/aube/sheet"
	"aube/schema"
)

func (s *Sheet) state() *ui.Node {
	l, h, all := s.l, s.h, ui.Stack(s.afterlife())
	for _, side := range book.Sides.All {
		all.Add(ui.If(h.Form.Has(side.ID), s.wounds(side.ID)))
	}
	return all.Add(s.gauges(), s.effects(),
		ui.Actions(ui.If(!h.Departed(), ui.Quiet(l.T("Quitter son corps", "Leave the body"), s.do(play.Action{Do: play.DoBecome, Form: book.Spirit})).Name("become:spirit")),
			ui.Quiet(l.T("Décision du meneur de jeu", "Game master's ruling"), s.rulings).Icon(ui.IconScales).Name("rulings")))
}

func (s *Sheet) track(t *play.Track, detail string) *ui.Node {
	return ui.Div("track "+string(t.ID), ui.Span("name", s.l.Name(t.Name)), ui.Pips(t.Left, t.Size), ui.Span("value", lang.N(t.Left)+"/"+lang.N(t.Size)), ui.Span("detail", detail))
}

// outlook says when a track's own hits will be gone.
func (s *Sheet) outlook(t *play.Track) string {
	l := s.l
	switch {
	case t.Own == 0 || s.h.Is(book.Mort):
		return ""
	case t.AtRest == 0:
		return l.T("Ne guérira pas sans un dieu.", "Will not heal without a god.")
	case t.Waits:
		return l.T("Ne guérit pas sans soins. Une fois soigné : {0} de repos, ou {1} en activité.", "Does not heal untended. Once tended: {0} of rest, or {1} if active.", l.Span(t.AtRest), l.Span(t.IfActive))
	}
	return l.T("Guéri dans {0} de repos, ou {1} en activité.", "Gone after {0} of rest, or {1} if active.", l.Span(t.AtRest), l.Span(t.IfActive))
}

func (s *Sheet) wounds(side book.Side) *ui.Node {
	l, tracks := s.l, s.h.Tracks(side)
	tend := l.T("Soigner", "Tend")
	if side == book.Mind {
		tend = l.T("Soigner par magie", "Tend by magic")
	}
	hurt, waiting := slices.ContainsFunc(tracks, func(t play.Track) bool { return t.Own > 0 }), slices.ContainsFunc(tracks, func(t play.Track) bool { return t.Waits })
	if s.h.Is(book.Mort) {
		hurt, waiting = false, false
	}
	return ui.Card(l.Name(book.Sides.Name(side)),
		ui.Div("tracks", ui.Each(tracks, func(t *play.Track) *ui.Node {
			return s.track(t, s.outlook(t)).Name("track:" + string(side) + ":" + string(t.ID))
		})...),
		ui.Actions(
			ui.Button(l.T("Blessure", "Wound"), func() { s.wound(side) }).Icon(ui.IconSword).Name("wound:"+string(side)),
			ui.If(side == book.Body, ui.Button(l.T("Chute", "Fall"), s.fall).Name("fall")),
			ui.If(waiting, ui.Primary(tend, s.do(play.Action{Do: play.DoTend, On: side})).Icon(ui.IconBandage).Name("tend:"+string(side))),
			ui.If(hurt, ui.Button(l.T("Guérison magique", "Magical healing"), func() { s.heal(side, tracks) }).Icon(ui.IconSpark).Name("heal:"+string(side)))),
		ui.If(side == book.Mind && hurt, view.Defaults(s.d, s.h.Book, book.MindWoundPenalties)))
}

func (s *Sheet) hitFields(a *play.Action) []*ui.Node {
	l := s.l
	return []*ui.Node{
		ui.Segments(l.T("Type de dégâts", "Kind of damage"), view.Items(l, book.Damages.All), a.Kind, func(k book.DamageKind) { a.Kind = k }),
		ui.Number(l.T("Coups", "Hits"), a.Hits, 1, play.MaxHits, func(n int) { a.Hits = n }).Name("hits"),
	}
}

func (s *Sheet) wound(side book.Side) {
	l, a := s.l, &play.Action{Do: play.DoWound, On: side, Kind: book.Lethal, Hits: 1, Blow: true}
	s.ask(l.T("Subir une blessure", "Take a wound"), l.T("Subir", "Take it"), a, func() []*ui.Node {
		return append(s.hitFields(a), ui.Toggle(l.T("C'est un coup : armure, dons et handicaps comptent", "It is a blow: armour, gifts and handicaps count"), a.Blow, func(on bool) { a.Blow = on }).Name("blow"), s.preview(*a))
	})
}

func (s *Sheet) heal(side book.Side, tracks []play.Track) {
	l, a := s.l, &play.Action{Do: play.DoHeal, On: side, Kind: book.Destructive, Hits: 1}
	for _, t := range tracks {
		if t.AtRest > 0 {
			a.Kind = t.ID
		}
	}
	s.ask(l.T("Guérison magique", "Magical healing"), l.T("Guérir", "Heal"), a, func() []*ui.Node {
		return append(s.hitFields(a), ui.If(a.Kind == book.Destructive, ui.Toggle(l.T("Intervention divine", "Divine intervention"), a.Divine, func(on bool) { a.Divine = on })), s.preview(*a))
	})
}

func (s *Sheet) fall() {
	l, a, dice := s.l, play.Action{Do: play.DoFall, Metres: 3}, realDice{}
	s.d.Show(l.T("Chute", "Fall"), func() *ui.Node {
		p, hits := s.h.Landing(a.Metres)
		return ui.Form(func() {
			if dice.into(s, &a) && s.h.Play(a) {
				s.d.Close()
			}
		}, ui.Number(l.T("Mètres", "Metres"), a.Metres, 1, play.MaxHits, func(n int) { a.Metres = n }).Name("metres"),
			ui.Notice(ui.Warning, l.T("{0}, ou moitié moins en cas de réussite.", "{0}, or half on a success.", l.Hits(hits, book.Damages.Name(book.Lethal))), ""),
			ui.Div("tally", ui.Span("action-score", lang.N(p.Total())), ui.Words(l.Name(p.Name), l.Sum(p.Terms))),
			s.odds(p, 0), view.Defaults(s.d, s.h.Book, book.FallDifficulty, book.FallHits), s.throwBar(&dice, true))
	})
}

func (s *Sheet) gaugeLine(g *book.Gauge) *ui.Node {
	l, level := s.l, s.h.Level(g)
	fills := make([]float64, book.Tiers)
	for i := range fills {
		fills[i] = level.Fill(book.Tiers - 1 - i)
	}
	var notes []string
	if level.Status != book.Normal && g.Side != "" {
		notes = append(notes, l.Name(book.Statuses.Name(level.Status)))
	}
	if level.Sleepless > 0 {
		notes = append(notes, l.Plural(level.Sleepless, "{0} palier perdu faute de sommeil", "{0} paliers perdus faute de sommeil", "{0} tier lost to lack of sleep", "{0} tiers lost to lack of sleep"))
	}
	return ui.Div("track gauge "+string(g.ID), ui.Span("name", l.Name(g.Name)), ui.Bar(fills...), ui.Span("value", lang.N(int(level.Left))+"/"+lang.N(level.Full())), ui.Span("detail", strings.Join(notes, " · ")))
}

func (s *Sheet) gauges() *ui.Node {
	l, h := s.l, s.h
	var aura *ui.Node
	if h.Form == book.Soul {
		now := h.Aura()
		aura = ui.Labelled(l.T("Aura : porte à {0} m, avance de {1} m par UA", "Aura: reaches {0} m, moves {1} m per UA", l.Decimal(h.AuraRange(now).Total()), l.Decimal(h.AuraSpeed(now).Total())),
			ui.Segments(l.T("Aura", "Aura"), view.Items(l, book.Auras.All), now.ID, func(id book.AuraID) { h.Play(play.Action{Do: play.DoAura, Aura: id}) }))
	}
	awake := ""
	if h.State.Sleep.Awake > 0 {
		awake = l.T("{0} de veille depuis la dernière vraie nuit.", "{0} awake since the last full night.", l.Span(h.State.Sleep.Awake))
	}
	return ui.Card(l.T("Fatigue", "Fatigue"),
		ui.Div("tracks", ui.Each(h.Gauges(), func(g **book.Gauge) *ui.Node { return s.gaugeLine(*g).Name("gauge:" + string((*g).ID)) })...), ui.P("detail", awake), aura,
		ui.Actions(ui.Button(l.T("Effort, dépense", "Effort, spending"), s.spend).Name("spend"), ui.Button(l.T("Se reposer", "Rest"), s.passTime).Icon(ui.IconClock)))
}

func (s *Sheet) spend() {
	l, gauges := s.l, s.h.Gauges()
	a := &play.Action{Do: play.DoExert, Gauge: gauges[0].ID, Effort: book.Tiring, UA: 10, Points: 30}
	var items []ui.Item[book.GaugeID]
	for _, g := range gauges {
		items = append(items, ui.Item[book.GaugeID]{Value: g.ID, Text: l.Name(g.Name)})
	}
	verbs := []ui.Item[play.Verb]{{Value: play.DoExert, Text: l.T("Effort", "Effort")}, {Value: play.DoSpend, Text: l.T("Dépenser", "Spend")}, {Value: play.DoRecover, Text: l.T("Regagner", "Regain")}}
	s.ask(l.T("Fatigue", "Fatigue"), l.T("Appliquer", "Apply"), a, func() []*ui.Node {
		amount := ui.Number(l.T("Points", "Points"), int(a.Points), 1, play.MaxPoints, func(n int) { a.Points = float64(n) }).Name("points")
		if a.Do == play.DoExert {
			amount = ui.Stack(ui.Labelled(l.T("Activité", "Activity"), ui.Segments(l.T("Activité", "Activity"), view.Items(l, book.Efforts.All), a.Effort, func(e book.EffortID) { a.Effort = e })),
				ui.Number(l.T("Pendant (UA)", "For (UA)"), a.UA, 1, play.MaxPoints, func(n int) { a.UA = n }).Name("ua"))
		}
		return []*ui.Node{
			ui.Segments(l.T("Jauge", "Gauge"), items, a.Gauge, func(g book.GaugeID) { a.Gauge = g }),
			ui.Segments(l.T("Action", "Action"), verbs, a.Do, func(v play.Verb) { a.Do = v }), amount, s.preview(*a),
		}
	})
}

// vitalsInBrief keeps the tracks and gauges in view on a wide screen.
func (s *Sheet) vitalsInBrief() *ui.Node {
	all := ui.Stack()
	for _, side := range book.Sides.All {
		if s.h.Form.Has(side.ID) {
			all.Add(ui.Group(s.l.Name(side.Name), ui.Div("tracks", ui.Each(s.h.Tracks(side.ID), func(t *play.Track) *ui.Node { return s.track(t, "") })...)))
		}
	}
	return all.Add(ui.Group(s.l.T("Fatigue", "Fatigue"), ui.Div("tracks", ui.Each(s.h.Gauges(), func(g **book.Gauge) *ui.Node { return s.gaugeLine(*g) })...)))
}

// effects is the statuses that the table sets, and its named modifiers.
func (s *Sheet) effects() *ui.Node {
	l, h := s.l, s.h
	switches := ui.Div("chips", ui.Each(book.Statuses.All, func(status *book.Status) *ui.Node {
		if !status.Manual {
			return nil
		}
		on := h.Is(status.ID)
		return ui.Chip(l.Name(status.Name), on, s.do(play.Action{Do: play.DoStatus, Status: status.ID, Enabled: new(!on)})).Name("status:" + string(status.ID))
	})...)
	list := ui.Div("list", ui.Each(h.Conditions, func(c *rules.Condition) *ui.Node { return ui.Row(ui.Words(l.Name(c.Label()), l.About(c.About))) })...)
	for _, m := range h.Modifiers {
		scope := []string{l.T("Tous les jets", "Every roll")}
		if m.Skill != "" {
			scope[0] = l.Name(h.Book.Skills.Name(m.Skill))
		}
		if m.Attribute != "" {
			scope = append(scope, l.T("avec {0}", "with {0}", l.Name(book.Attributes.Name(m.Attribute))))
		}
		if m.Seconds > 0 {
			scope = append(scope, l.T("encore {0}", "{0} more", l.Span(m.Seconds)))
		}
		list.Add(ui.Row(ui.Words(m.Name+" "+lang.Signed(m.Amount), strings.Join(scope, " · ")),
			ui.IconButton(ui.IconClose, l.T("Mettre fin à : {0}", "End: {0}", m.Name), s.do(play.Action{Do: play.DoRemoveModifier, Name: m.Name, Amount: m.Amount})).Name("end-modifier")))
	}
	for _, c := range h.LuckCounters() {
		list.Add(ui.Row(ui.Words(l.Name(c.Name), l.About(c.About)), ui.Span("price", l.Percent(c.Percent))).Name("luck"))
	}
	return ui.Card(l.T("Statuts et effets", "Statuses and effects"), switches, ui.If(!list.Empty(), list),
		ui.Actions(ui.Button(l.T("Bonus ou malus", "Bonus or penalty"), s.addModifier).Icon(ui.IconPlus).Name("modifier")))
}

func (s *Sheet) addModifier() {
	l, a, lasts := s.l, &play.Action{Do: play.DoModifier, Amount: 1}, span{unit: hours}
	s.ask(l.T("Bonus ou malus", "Bonus or penalty"), l.T("Ajouter", "Add"), a, func() []*ui.Node {
		lasts.into(a)
		return []*ui.Node{
			required(ui.Input(l.T("Nom : bénédiction, poison…", "Name: blessing, poison…"), a.Name, func(name string) { a.Name = name })).Name("name"),
			ui.Number(l.T("Valeur", "Value"), a.Amount, -book.MaxScore, book.MaxScore, func(n int) { a.Amount = n }).Name("amount"),
			ui.Div("pairs",
				ui.Select(l.T("Compétence", "Skill"), view.OrNone(l, l.T("Toutes", "All"), s.h.Book.Skills.All), a.Skill, func(id book.SkillID) { a.Skill = id }),
				ui.Select(l.T("Attribut", "Attribute"), view.OrNone(l, l.T("Tous", "All"), book.Attributes.All), a.Attribute, func(id book.AttributeID) { a.Attribute = id })),
			lasts.fields(l, l.T("Durée (0 : jusqu'à nouvel ordre)", "Lasts (0: until removed)"), 0),
		}
	})
}

// required has the browser refuse to send a form while the field is empty.
func required(field *ui.Node) *ui.Node {
	return field.Control(func(n *ui.Node) { n.Attr("required", "true") })
}

// afterlife offers what comes after death, or out of the body.
func (s *Sheet) afterlife() *ui.Node {
	l, h := s.l, s.h
	if !h.Departed() {
		return nil
	}
	ways, verbs := ui.Actions(), map[book.Form]string{
		book.Living: l.T("Regagner son corps", "Return to the body"), book.Spirit: l.T("Devenir un esprit", "Become a spirit"), book.Soul: l.T("Devenir une âme", "Become a soul"),
	}
	for _, form := range book.Forms.All {
		if become := (play.Action{Do: play.DoBecome, Form: form.ID}); form.ID != h.Form && h.Refuses(become) == nil {
			ways.Add(ui.Button(verbs[form.ID], s.do(become)).Name("become:" + string(form.ID)))
		}
	}
	ways.Add(ui.Button(l.T("Ressusciter", "Resurrect"), s.do(play.Action{Do: play.DoResurrect})).Name("resurrect"),
		ui.If(!h.StandsIn(), ui.Button(l.T("Se réincarner", "Reincarnate"), s.reincarnate).Name("reincarnate")))
	now := book.Forms.Get(h.Form)
	title, text := l.Name(now.Name), l.About(now.About)
	if h.Is(book.Mort) {
		title, text = l.T("La mort", "Death"), l.T("Ce n'est pas la fin : un héros a un esprit, une âme, et d'autres vies devant lui.", "It is not the end: a hero has a spirit, a soul, and other lives ahead.")
	}
	return ui.Card(title, ui.P("", text), ways)
}

// reincarnate keeps this life in the library, and opens the wizard on the next.
func (s *Sheet) reincarnate() {
	if s.h.Act(play.Action{Do: play.DoReincarnate}) == nil {
		return
	}
	former := s.h.Doc()
	next := schema.New("", s.h.Reborn())
	next.Campaign, next.FormerLife = former.Campaign, former.ID
	s.d.Go(desk.Route{Page: desk.Wizard, ID: s.d.Add(next).Card().ID, Part: string(creation.AreaIdentity)})
}

// rulings lists the values of this tab for the game master; those of skills and attributes are with them.
func (s *Sheet) rulings() {
	l := s.l
	s.d.Show(l.T("Décision du meneur de jeu", "Game master's ruling"), func() *ui.Node {
		list := ui.Div("list")
		for _, side := range book.Sides.All {
			for _, kind := range book.Damages.All {
				list.Add(s.ruling(play.Action{What: play.OfTrack, On: side.ID, Kind: kind.ID}))
			}
		}
		for _, g := range book.Gauges.All {
			list.Add(s.ruling(play.Action{What: play.OfGauge, Gauge: g.ID}))
		}
		for _, c := range s.h.LuckCounters() {
			list.Add(s.ruling(play.Action{What: c.Figure}))
		}
		return ui.Stack(ui.P("detail", l.T("Attributs, compétences et PP s'imposent depuis l'onglet Progrès.", "Attributes, skills and PP are overruled from the Progress tab.")),
			list.Add(s.ruling(play.Action{What: play.OfAwake}), s.ruling(play.Action{What: play.OfClock})))
	})
}
