//go:build !js

package journeys

import (
	"strings"
	"testing"

	"aube/app/drive"
	"aube/rules/d20force"
)

func TestD20Force(t *testing.T) {
	t.Parallel()
	u := arrive(t, drive.Phone)
	u.Tap("go:games")
	u.look("games")
	u.Tap("home")
	u.begin(d20force.ID, "Orin")
	u.Tap("next")
	u.Type("force", "2")
	u.Tap("next", "add:skills")
	u.Wait("finding:unnamed")
	u.Type("skills/0/name", "Sabre")
	u.Type("skills/0/value", "5")
	u.Tap("next", "add:weapons")
	u.Type("weapons/1/name", "Lame")
	u.Choose("weapons/1/with", "Sabre +5")
	u.Type("weapons/1/damage", "un dé")
	u.Wait("finding:bad-dice")
	u.Type("weapons/1/damage", "1d8")
	// The weapon follows its skill through a name that is empty, and then another's; bare hands keep theirs.
	u.Tap("step:skills", "skills/0")
	for _, name := range []string{"", "Force", "Force du sabre"} {
		u.Type("skills/0/name", name)
	}
	renamed := u.exported().Character.(*d20force.Character).Weapons
	same(t, "the weapons' tests", []string{renamed[0].With, renamed[1].With}, []string{"Force", "Force du sabre"})
	u.Type("skills/0/name", "Sabre")
	u.Tap("next", "next")
	u.Shows("verdict", "prêt")

	// 15 with +5 takes a 10 or more: 11 faces of 20.
	u.Tap("play", "test:Sabre", "rung:15")
	u.equal("chance", "55 % de réussite")
	u.dice("21")
	u.Shows("toast", "de 1 à 20, pas 21")
	u.dice("10")
	u.Shows("result", "15 (dé 10) contre ND 15, réussite")
	u.look("d20-force-result")
	u.Tap("done", "tab:combat", "resist")
	u.dice("10")
	u.Shows("result", "10 (dé 10) contre 10")
	u.Tap("done", "tab:state", "wound")
	u.Type("damage", "4")
	u.Tap("done")
	u.equal("gauge:pv", "6/10")
	u.Saved()
	u.Reload()
	u.Tap("undo")
	u.equal("gauge:pv", "10/10")
	u.Tap("tab:journal")
	u.Shows("entry", "(dé 10) contre 10")

	u.Tap("home")
	u.muster(d20force.ID, "Orin", "1")
	u.Tap("start")
	u.dice("3", "17")
	u.Tap("done")
	u.equal("turn", "Orin 2 agit")
	// A natural 20 does the die's 8 and the 2 of Force: all 10 hit points.
	u.Tap("attack:Lame")
	u.dice("20")
	u.Shows("result", "Orin est hors combat")
	u.Tap("done")
	u.equal("life:Orin", "0/10")
	u.Tap("next", "next")
	u.equal("round", "2")
	u.equal("life:Orin", "−1/10")
	u.look("d20-force-fight")
	// First aid goes to whoever is dying, unasked.
	u.Tap("first-aid")
	u.dice("15")
	u.Shows("result", "Orin est stable")
	u.Tap("take-back", "undo")
	u.equal("life:Orin", "0/10")
	u.Saved()
	u.Reload()
	u.equal("turn", "Orin agit")

	// The fight has written on the saved sheet, which prints, and travels in a backup with the encounter.
	u.Tap("home", "home")
	u.enter("Orin")
	u.equal("conditions", "À l'agonie")
	u.Tap("menu", "print", "download")
	_, printed := u.Download()
	if text := pdfText(t, printed); !strings.Contains(text, "Lame") || !strings.Contains(text, "dégâts 1d8+2") || !strings.Contains(text, "0/10") {
		t.Errorf("the PDF says:\n%s", text)
	}
	u.hush()
	u.Tap("menu", "share", "link")
	link := u.Value("address")
	u.Tap("close", "close", "home", "backup")
	_, backup := u.Download()

	other := sit(t, u.server, drive.Wide)
	other.Open(link)
	other.equal("gauge:pv", "0/10")
	other.Tap("home", "import")
	other.Upload("pick", other.file("backup.json", backup))
	other.Tap("replace", "go:table")
	other.Run(`document.querySelector(".list a").click()`)
	other.equal("turn", "Orin agit")
	other.look("d20-force-fight-wide")
}
