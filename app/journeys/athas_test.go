//go:build !js

package journeys

import (
	"strings"
	"testing"

	"aube/app/drive"
	"aube/rules/athas"
)

func TestAthas(t *testing.T) {
	t.Parallel()
	u := arrive(t, drive.Phone)
	u.begin(athas.ID, "Neeva")
	u.Tap("next", "add:traits")
	u.Type("traits/0/name", "Carrure")
	u.Type("traits/0/cost", "6")
	u.Wait("finding:overspent")
	u.Type("traits/0/cost", "5")
	u.Tap("next")
	u.Type("force/base", "14")
	u.Type("force/modifier", "2")
	u.look("athas-scores")
	u.Tap("next", "levels/0", "levels/0/progressions:emo", "next", "add:skills")
	u.Choose("skills/0/skill", "Athlétisme")
	u.Tap("next", "add:weapons")
	u.Type("weapons/1/name", "Hache")
	u.Choose("weapons/1/die", "d8")
	u.Tap("step:summary")
	u.Shows("verdict", "prêt")

	// 4 for the level and Force 14. Athlétisme +4 reaches 13 on a 9, and a point of Stamina gives a second die.
	u.Tap("play")
	u.equal("gauge:pv", "18/18")
	u.Tap("test:athletisme", "rung:13")
	u.equal("chance", "60 % de réussite")
	u.Tap("more", "given:stamina")
	u.equal("chance", "84 % de réussite")
	u.dice("3 8")
	u.Shows("result", "12 (dé 8), DD 13. Échec")
	u.Tap("done", "catch-up")
	u.equal("gauge:audace", "1/2")
	u.hush()
	u.Tap("tab:state", "afflict")
	u.Choose("kind", "Feu")
	u.Choose("die", "d6")
	u.dice("2")
	u.Tap("done")
	u.equal("conditions", "Feu ST4")
	u.equal("gauge:pv", "16/18")
	u.Saved()
	u.Reload()
	u.Tap("undo")
	u.equal("gauge:pv", "18/18")

	u.Tap("home")
	u.muster(athas.ID, "Neeva", "1")
	u.Tap("start")
	u.dice("3", "17")
	u.Tap("done")
	u.equal("turn", "Neeva 2 agit")
	// 18 + 2 is 10 over: a brutal hit of three d8, each capped at 6, and Force.
	u.Tap("attack:Hache", "more", "manoeuvres:desequilibrer")
	u.look("athas-attack")
	u.dice("18", "8 7 5")
	u.Shows("result", "Neeva perd 18 PV + 1 PB")
	u.look("athas-hit")
	u.Tap("done")
	u.equal("gauge:pa", "3/4")
	// The roster adds two gauges of 14 + 10 PB to the 18 PV.
	u.equal("life:Neeva", "47/66")
	u.Run(drive.Find("soften:audace") + `.scrollIntoView({block: "center"})`)
	u.look("athas-afterwards")
	u.Tap("soften:audace")
	u.equal("life:Neeva", "52/66")
	u.hush()
	u.Tap("next")
	u.equal("conditions", "À terre")
	u.Run(drive.Find("act-se-relever") + `.scrollIntoView({block: "center"})`)
	u.look("athas-actions")
	u.Saved()

	u.Tap("home", "home")
	u.enter("Neeva")
	u.equal("gauge:audace", "0/2")
	u.Tap("menu", "print", "download")
	_, printed := u.Download()
	if text := pdfText(t, printed); !strings.Contains(text, "1d8+2 capé à 6") || !strings.Contains(text, "4/18") {
		t.Errorf("the PDF says:\n%s", text)
	}
}
