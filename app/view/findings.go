package view

import (
	"aube/app/desk"
	"aube/app/ui"
	"aube/rules/aube"
	"aube/rules/explain"
)

// Findings shows what the rules have to say, each with the ways to settle it.
// more may add an action to a finding, and may be nil.
func Findings(d *desk.Desk, h *desk.Hero, list explain.Findings, more func(*explain.Finding) *ui.Node) *ui.Node {
	l := d.L
	box := ui.Stack(ui.Each(list, func(f *explain.Finding) *ui.Node {
		var extra, mend *ui.Node
		if more != nil {
			extra = more(f)
		}
		waive := ui.Quiet(l.T("Dérogation du MJ", "GM's waiver"), func() { h.Set(h.Character.Waive(f)) }).Name("waive")
		text, source := l.Finding(f), l.Source(f.Section)
		switch f.Severity {
		case explain.Waived:
			return ui.Notice(ui.Neutral, l.T("Dérogation du meneur de jeu : {0}", "Waived by the game master: {0}", text), source,
				ui.Quiet(l.T("Retirer la dérogation", "Withdraw the waiver"), func() { h.Set(h.Character.Unwaive(f)) }).Name("unwaive"))
		case explain.Advice:
			return ui.Notice(ui.Neutral, text, source, extra)
		}
		if mended, ok := h.Mend(f); ok {
			mend = ui.Button(l.T("Corriger", "Mend"), func() {
				h.Set(mended)
				h.Undoable(l.T("Le choix en cause est corrigé ou retiré.", "The choice at fault is mended or taken back."))
			}).Name("mend")
		}
		if f.Severity == explain.Incomplete {
			return ui.Notice(ui.Warning, text, "", mend, extra, waive)
		}
		return ui.Notice(ui.Bad, text, source, mend, extra, waive)
	})...)
	return ui.If(len(list) > 0, box)
}

// Refuse says why a change cannot be made, and lets the game master allow it all the same.
func Refuse(d *desk.Desk, h *desk.Hero, refusal *explain.Finding, next aube.Character) {
	l := d.L
	d.Tell(desk.Toast{
		Tone: ui.Bad, Text: l.Finding(refusal), Detail: l.Source(refusal.Section),
		Stays: true, Label: l.T("Le MJ l'autorise", "The GM allows it"), Action: func() { h.Set(next.Waive(refusal)) },
	})
}

// Why gives the reason for a refusal as a line under a choice, or an empty slot.
func Why(d *desk.Desk, f *explain.Finding) *ui.Node {
	if f == nil {
		return nil
	}
	return ui.Span("why", d.L.Finding(f))
}
