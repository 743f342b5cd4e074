package table

import (
	"aube/app/lang"
	"aube/app/share"
	"aube/app/ui"
	"aube/app/view"
	"aube/rules/aube/book"
	"aube/rules/aube/combat"
	"aube/rules/aube/play"
)

// tools are what concerns the whole table.
func (t *table) tools() *ui.Node {
	l, f := t.l, t.e.Fight
	on, n := f.Clock > 0, len(f.Fighters)
	tool := func(shown bool, name string, icon ui.Icon, title string, do func()) *ui.Node {
		return ui.If(shown, ui.Button(title, do).Icon(icon).Name(name))
	}
	return ui.Div("dials",
		tool(!on && n > 0, "time", ui.IconClock, l.T("Le temps passe", "Time passes"), t.passTime),
		tool(on, "add-party", ui.IconPlus, l.T("Groupe", "Party"), t.addParty),
		tool(on, "add-foes", ui.IconPlus, l.T("Adversaires", "Opponents"), t.addFoes),
		tool(on, "forecast", ui.IconScales, l.T("Danger", "Danger"), t.forecast),
		tool(n > 1, "chase", ui.IconNext, l.T("Poursuite", "Chase"), t.chase),
		tool(true, "settings", ui.IconEdit, l.T("Nom et lieu", "Name and place"), t.settings),
		tool(on, "stop", ui.IconCheck, l.T("Terminer", "End the fight"), t.order(combat.Order{Do: combat.DoEnd})))
}

func (t *table) settings() {
	d, l := t.d, t.l
	d.Show(l.T("La rencontre", "The encounter"), func() *ui.Node {
		scene := t.e.Fight.Scene
		place := func(text, name string, is *bool) *ui.Node {
			return ui.Toggle(text, *is, func(on bool) {
				*is = on
				t.do(combat.Order{Do: combat.DoScene, Scene: scene})
			}).Name(name)
		}
		return ui.Stack(ui.Input(l.T("Nom", "Name"), t.e.Doc.Name, t.e.Rename).Name("name"),
			place(l.T("Lieu exigu : pas d'esquive ordinaire", "Cramped place: no ordinary dodge"), "cramped", &scene.Cramped),
			place(l.T("Dans le Voile : les âmes usent de Sociabilité", "In the Veil: souls use Sociability"), "veil", &scene.Veil),
			view.Defaults(d, book.Standard(), book.SecondsPerUA, book.Reach, book.WrestlingUA, book.FlooredUA, book.AcrobaticDefence, book.TwoWeaponHits),
			view.DeleteEncounter(d, t.e))
	})
}

// passTime lets the same time pass for everyone.
func (t *table) passTime() {
	l, a, days, hours, minutes := t.l, play.Action{Activity: play.Sleeping}, 0, 8, 0
	t.ask(l.T("Le temps passe pour tous", "Time passes for all"), l.T("Laisser passer", "Let it pass"), func() bool {
		a := a
		if a.Hours = float64(days*24+hours) + float64(minutes)/60; a.Activity != play.Awake {
			a.Posture = ""
		}
		return t.do(combat.Order{Do: combat.DoPassTime, Play: a})
	}, func() *ui.Node {
		if a.Posture == "" {
			a.Posture = play.Idle
		}
		return ui.Stack(ui.Segments(l.T("Occupation", "Occupation"), view.Items(l, play.Activities), a.Activity, func(act play.Activity) { a.Activity = act }),
			ui.If(a.Activity == play.Awake, ui.Segments(l.T("Posture", "Posture"), view.Items(l, play.Postures), a.Posture, func(p play.Posture) { a.Posture = p })),
			ui.Div("trio", number(l.T("Jours", "Days"), "days", &days, 0, play.MaxHours/24), number(l.T("Heures", "Hours"), "hours", &hours, 0, play.MaxHours), number(l.T("Minutes", "Minutes"), "minutes", &minutes, 0, play.MaxHours)))
	})
}

// chase works a pursuit out without moving anyone.
func (t *table) chase() {
	l, f, lead := t.l, t.e.Fight, 20
	sprint := book.Gaits.All[len(book.Gaits.All)-1].ID
	quarry, pursuer := &combat.Runner{Fighter: f.Fighters[0].ID, Gait: sprint}, &combat.Runner{Fighter: f.Fighters[len(f.Fighters)-1].ID, Gait: sprint}
	runner := func(label, name string, r *combat.Runner) *ui.Node {
		return ui.Card("", t.pick(label, "", 0, &r.Fighter).Name(name),
			ui.Div("named", ui.Select(l.T("Allure", "Gait"), view.Items(l, book.Gaits.All), r.Gait, func(g book.GaitID) { r.Gait = g }).Name(name+"-gait"), t.modes(&r.Mode)),
			toggle(l.T("Départ arrêté", "From rest"), name+"-rest", &r.FromRest))
	}
	t.d.Show(l.T("Poursuite", "Chase"), func() *ui.Node {
		c, refusal := f.Chase(*quarry, *pursuer, float64(lead))
		text := l.T("{1} ne rattrape pas {0}.", "{1} does not catch {0}.", t.name(quarry.Fighter), t.name(pursuer.Fighter))
		if c.Caught > 0 {
			text = l.T("{1} rattrape {0} en {2} UA.", "{1} catches {0} in {2} UA.", t.name(quarry.Fighter), t.name(pursuer.Fighter), lang.N(c.Caught))
		}
		verdict := t.refusal(refusal)
		if refusal == nil {
			verdict = ui.Notice(ui.Neutral, text, l.T("{0} m par UA devant, {1} m derrière.", "{0} m per UA ahead, {1} m behind.", l.Decimal(c.Quarry.Total()), l.Decimal(c.Pursuer.Total()))).Name("verdict")
		}
		return ui.Stack(runner(l.T("Fuyard", "Quarry"), "quarry", quarry), runner(l.T("Poursuivant", "Pursuer"), "pursuer", pursuer),
			number(l.T("Avance (m)", "Lead (m)"), "lead", &lead, 0, combat.MaxMetres), ui.Div("sticky", verdict).Live())
	})
}

// handOver closes a fighter's report, and shows it.
func (t *table) handOver(id combat.ID) {
	if t.do(combat.Order{Do: combat.DoHandOver, Fighter: id}) {
		t.d.Dialog = nil
		share.ShowReport(t.d, t.e, t.e.Doc.Reports[len(t.e.Doc.Reports)-1])
	}
}

// reports offers each player what the table has done to their character.
func (t *table) reports() *ui.Node {
	l, f, closed, rows := t.l, t.e.Fight, t.e.Doc.Reports, ui.Div("chips")
	for i := range f.Fighters {
		if who := &f.Fighters[i]; len(who.Changes) > 0 {
			rows.Add(ui.Button(who.Name, func() { t.handOver(who.ID) }).Icon(ui.IconShare).Name("report:" + who.Name))
		}
	}
	title := l.T("Comptes rendus", "Reports")
	return ui.If(!rows.Empty() || len(closed) > 0, ui.Card(title,
		ui.If(!rows.Empty(), ui.P("detail", l.T("Chaque joueur reçoit un code qui reporte sur sa fiche ce qui s'est passé ici. Une fois le code montré, on ne peut plus annuler.", "Each player gets a code that copies what happened here to their own sheet. Once the code is shown, there is no undoing it."))),
		rows.Add(ui.If(len(closed) > 0, ui.Quiet(l.T("Précédents ({0})", "Earlier ones ({0})", lang.N(len(closed))), func() {
			t.d.Show(title, func() *ui.Node {
				list := ui.Div("list")
				for i := len(closed) - 1; i >= 0; i-- {
					list.Add(ui.MenuItem(ui.IconShare, closed[i].Name, l.T("N°\u00a0{0}", "No. {0}", lang.N(i+1)), func() { share.ShowReport(t.d, t.e, closed[i]) }).Name("again:" + lang.N(i+1)))
				}
				return list
			})
		}).Name("earlier")))))
}
