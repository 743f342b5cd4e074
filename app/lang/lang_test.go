package lang

import (
	"strings"
	"testing"

	"aube/rules/aube/aubetest"
	"aube/rules/aube/play"
	"aube/rules/explain"
	"aube/schema"
)

func TestSentences(t *testing.T) {
	coins := func(l Lang, n int) string { return l.Plural(n, "{0} obole", "{0} oboles", "{0} obol", "{0} obols") }
	g := aubetest.Play(t, aubetest.Ursule())
	climb := g.Do(play.DoRoll, `"skill":"escalade","difficulty":9,"die":47`)
	// A tilde stands for a non-breaking space.
	for _, c := range [][2]string{
		{FR.T("L'écu « {0} » : 5 % !", "", "l'arc : {0}"), "L’écu «~l'arc : {0}~»~: 5~%~!"},
		{coins(FR, 0) + ", " + coins(FR, 2) + ", " + coins(EN, 0) + ", " + coins(EN, 1), "0 obole, 2 oboles, 0 obols, 1 obol"},
		{Signed(2) + Signed(0) + Signed(-4), "+20−4"},
		{FR.Decimal(11.2) + " " + EN.Decimal(7.0/6) + " " + EN.Decimal(-0.001), "11,2 1.17 0"},
		{FR.Hours(400) + ", " + EN.Hours(800) + ", " + EN.Hours(0.5) + ", " + EN.Span(0), "16~j 16~h, 33~d 8~h, 30~min, 0~s"},
		{EN.Clock(25*3600 + 300), "Day 2, 1:05"},
		{EN.Name(explain.Text{FR: "Lyre"}), "Lyre"},
		{FR.Sum(g.Score(aubetest.Action("", `"skill":"parade"`).Test).Terms), "Force~9 + Parade~3 − Poing~4"},
		{EN.Entry(climb), "Climbing (Dexterity): 13 against 9, so 60%. Die 47: success, +4 PP."},
		{EN.Finding(&aubetest.Hero("assaut/glaive*3", "").Derive().Findings[0]), "Assault would fall to 3, less than half its speciality of 9."},
		{EN.Error(&schema.Error{Cause: schema.WrongType, Want: schema.Integer, Path: "/format", Line: 2, Column: 13}), "A value has the wrong type: it should be a whole number. See /format, line 2, column 13."},
		{string(Match("de", "FR-ca") + Match("en_GB.UTF-8", "fr") + Match("", "C")), "frenen"},
	} {
		aubetest.Equal(t, "text", strings.ReplaceAll(c[0], "\u00a0", "~"), c[1])
	}
}

func TestFrenchElidesAndKeepsUnitsWithTheirFigures(t *testing.T) {
	for _, c := range [][4]string{
		{"La fiche de {0} et de {1} :", "Ursule", "Éole", "La fiche d’Ursule et d’Éole\u00a0:"},
		{"Le dé de {0} ou de {1}", "Thésée", "", "Le dé de Thésée ou de "},
		{"Il aide {0}, fort de {1} PPS", "Io", "8", "Il aide Io, fort de 8\u00a0PPS"},
		{"Un coup de {0}{1} UA", "épée ", "3", "Un coup d’épée 3\u00a0UA"},
	} {
		if got := FR.T(c[0], "", c[1], c[2]); got != c[3] {
			t.Errorf("got %q, want %q", got, c[3])
		}
	}
}
