//go:build !js

package journeys

import (
	"strings"
	"testing"

	"aube/app/drive"
	"aube/rules/exaltes"
)

func TestExaltes(t *testing.T) {
	t.Parallel()
	u := arrive(t, drive.Phone)
	u.begin(exaltes.ID, "Jade")
	u.Tap("next")
	u.Type("dexterite", "3")
	u.Tap("next")
	u.Type("resistance", "3")
	u.Tap("abilities/0")
	u.Type("abilities/0/value", "2")
	u.Tap("next", "next", "add:weapons")
	u.Wait("finding:unnamed")
	u.Type("weapons/1/name", "Sabre")
	u.Type("weapons/1/damage", "3")
	u.Tap("next", "add:charms")
	u.Type("charms/0/name", "Éclat")
	u.Tap("next")
	u.Shows("verdict", "prêt")

	// Dextérité 3 and Mêlée 2, less 2 for the first of two actions: 1 − 0.6³.
	u.Tap("play", "attack:Sabre")
	u.Type("actions", "2")
	u.equal("chance", "78,4 % de réussite")
	u.Tap("more")
	u.look("exaltes-more")
	u.dice("1 2 3")
	u.Shows("result", "échec critique")
	u.Tap("done")
	u.Shows("agenda", "la prochaine à −3")
	// The kept action parries with 3 + 2 − 3 dice, and one success gets through for 1 die of damage.
	u.Tap("defend")
	u.Type("strength", "1")
	u.dice("4 5", "0")
	u.Tap("done")
	u.equal("gauge:sante", "6/7")
	u.Saved()
	u.Reload()
	u.Tap("undo")
	u.equal("gauge:sante", "7/7")
	u.Tap("tab:state", "wound")
	u.Type("damage", "2")
	u.Tap("pick:contondant", "done")
	u.hush()
	u.Tap("wound", "pick:aggrave", "done")
	u.equal("gauge:sante", "4/7")

	// The book's example: 7 successes against 4.
	u.Tap("home")
	u.muster(exaltes.ID, "Jade", "1")
	u.Tap("start")
	u.dice("6", "11")
	u.Tap("done")
	u.equal("turn", "Jade 2 agit")
	u.Tap("attack:Sabre", "charms:Éclat")
	u.Choose("guard/reaction", "Esquive 3d · prend son tour")
	u.look("exaltes-attack")
	u.dice("0 0 9 8 7", "0 0 3", "7 8 0 1 2 3 4")
	u.look("exaltes-knockdown")
	u.dice("2 3 4 5 6", "7 2 2 2 2")
	u.Shows("result", "repousser Jade de 2 m")
	u.look("exaltes-result")
	u.Tap("done")
	u.equal("life:Jade", "1/7")
	u.Tap("next")
	u.Shows("agenda", "0")
	u.Wait("rise")
	u.look("exaltes-fight")
	u.Saved()

	u.Tap("home", "home")
	u.enter("Jade")
	u.Shows("conditions", "À terre")
	u.look("exaltes-track")
	if marks := drive.Eval[string](u.Tab, `[...document.querySelectorAll(".box .mark")].map((e) => e.textContent).join("")`); marks != "ALLLCC" {
		t.Errorf("the track is %q", marks)
	}
	u.Tap("menu", "print", "download")
	_, printed := u.Download()
	if text := pdfText(t, printed); !strings.Contains(text, "Sabre") || !strings.Contains(text, "Éclat") || !strings.Contains(strings.Join(strings.Fields(text), " "), "A L L L C C") {
		t.Errorf("the PDF says:\n%s", text)
	}
}

func TestExaltesDisarmTwice(t *testing.T) {
	t.Parallel()
	u := arrive(t, drive.Phone)
	name := u.bring(exaltes.ID).Name
	u.Tap("home")
	u.muster(exaltes.ID, name, "1")
	u.Tap("start")
	u.dice("6", "11")
	u.Tap("done", "desarmement")
	u.Type("actions", "2")
	u.Choose("prize", "Dague")
	u.dice("7 7 7 7 7 7 7 7", "2 2 2 2 2 2")
	u.Shows("result", "perd son arme")
	// The dagger is on the ground, so the second attempt is for another weapon.
	u.Tap("again")
	u.Wait("chance")
}
