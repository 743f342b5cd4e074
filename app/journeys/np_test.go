//go:build !js

package journeys

import (
	"strings"
	"testing"

	"aube/app/drive"
	"aube/rules/np"
)

func TestNP(t *testing.T) {
	t.Parallel()
	u := arrive(t, drive.Phone)
	u.begin(np.ID, "Iris")
	u.Tap("next")
	u.Type("vigour", "3")
	u.Tap("next", "add:skills")
	u.Wait("finding:unnamed")
	u.Type("skills/0/name", "Boxe")
	u.Type("skills/0/np", "4")
	u.Tap("next", "add:attacks")
	u.Type("attacks/1/name", "Crochet")
	u.Choose("attacks/1/damage", "Boxe 4")
	u.Tap("next", "next")
	u.Shows("verdict", "prêt")

	// With no dice, the table enters the dodge, the attack, the resistance and the damage.
	u.Tap("play", "defend")
	u.look("np-entered")
	u.dice("6", "9", "5", "8")
	u.Shows("result", "Blessure normale")
	u.look("np-result")
	u.Tap("done")
	u.equal("gauge:vigueur", "2/3")
	u.Saved()
	u.Reload()
	u.Tap("undo")
	u.equal("gauge:vigueur", "3/3")

	// A d6 beats another in 15 cases of 36.
	u.Tap("tab:rolls", "set-dice")
	u.Type("np", "2")
	u.Type("expression", "1d6")
	u.Tap("done")
	u.hush()
	u.Tap("tab:combat", "attack:Crochet")
	u.equal("chance", "41,7 % de réussite")
	u.dice("3", "3")
	u.Shows("result", "Paré")
	u.Tap("done", "home")

	// The stranger has no dice, and throws those of Iris.
	u.Tap("go:games", "fight:np", "add", "seat:Iris", "done")
	u.Shows("roster", "Iris")
	u.Tap("add", "pick:copies", "stranger")
	u.Shows("roster", "Adversaire")
	u.Tap("start")
	u.dice("4", "4")
	u.Shows("result", "en même temps")
	u.Tap("done", "attack:Crochet")
	u.look("np-attack")
	u.dice("5", "4", "12", "6")
	u.Shows("result", "agit quand même")
	u.Tap("done")
	u.equal("life:Adversaire", "−2/2")
	u.Tap("next")
	u.equal("turn", "Adversaire agit")
	u.Tap("attack:Mains nues")
	u.dice("4", "3", "5", "4")
	u.Tap("done")
	u.equal("life:Iris", "2/3")
	u.Tap("undo")
	u.equal("life:Iris", "3/3")

	// A dodge that doubles the attack is answered from the attacker's own panel.
	u.Tap("attack:Mains nues")
	u.dice("2", "4")
	u.Tap("done")
	u.Wait("counter:Crochet")
	u.look("np-counter")
	u.Tap("counter:Crochet")
	u.dice("5", "4")
	u.Tap("done")
	u.equal("life:Adversaire", "−3/2")
	u.Tap("next")
	u.dice("3")
	u.Tap("done")
	u.equal("round", "2")
	u.look("np-fight")

	u.Tap("home", "home")
	u.enter("Iris")
	u.Tap("menu", "print", "download")
	_, printed := u.Download()
	if text := pdfText(t, printed); !strings.Contains(text, "Crochet") || !strings.Contains(text, "1d6") || !strings.Contains(text, "3/3") {
		t.Errorf("the PDF says:\n%s", text)
	}
}
