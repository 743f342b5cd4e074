//go:build !js

package journeys

import (
	"strings"
	"testing"

	"aube/app/drive"
	"aube/rules/aube/book"
	"aube/schema"
)

// throw types a real die in the open roll.
func (u *user) throw(die string) {
	u.t.Helper()
	u.Type("die", die)
	if u.Has("luck-die") {
		u.Type("luck-die", "100")
	}
	u.Tap("throw")
}

// done sends the open form, and clears what it tells.
func (u *user) done() {
	u.t.Helper()
	u.Tap("done")
	u.hush()
}

// take imports a character file, and lands on it.
func (u *user) take(doc schema.Document) {
	u.t.Helper()
	u.Tap("import")
	u.Upload("pick", u.file("hero.aube.json", schema.Write(doc)))
	u.Wait("undo")
	u.Saved()
	u.hush()
}

// The figures are those of Ursule's sagas in "Déterminer les chances de succès", "Jets critiques",
// "Une vive opposition" and "Récupération, jeu en ligne contre jeu sur table".
func TestAnEveningOfPlayOnAPhoneOffline(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	u.Offline()
	u.server.unplug()
	u.Reload()
	u.look("rolls")

	// The cliff: 13 against 9 is 60%, and a hard success earns 4 PP.
	u.Tap("roll:escalade")
	u.Type("difficulty", "9")
	u.Shows("terms", "Dextérité 10 + Escalade 3")
	u.Shows("chance", "60 %")
	u.Shows("", "97–100")
	u.look("roll")
	u.throw("47")
	u.Shows("result", "Réussite +4 PP")
	u.look("rolled")
	u.Tap("difficulty .more", "favourite")
	u.throw("98")
	u.Shows("result", "Échec critique +2 PP")
	u.Tap("close")
	u.Shows("favourites", "Escalade")

	// The puma attacks at 16. With his glaive in hand Ursule dodges at 14, so 53% for the puma, whose 65 misses.
	u.Tap("roll:esquive", "pick:defender")
	u.Type("difficulty", "16")
	u.Type("opponent", "4")
	u.Shows("chance", "47 %")
	u.throw("65")
	u.Shows("result", "Réussite 0 PP")
	u.look("opposed")
	u.Tap("close")

	// Two taps with the app's die, and his enmity offered where it can count.
	u.Tap("roll:nager", "throw")
	u.Wait("result")
	u.Tap("close", "roll:persuasion", "option:inimitie-avec-une-race:centaure")
	u.equal("score", "6")
	u.Tap("close")

	// The fall: 5 m, softened to 2 lethal hits.
	u.Tap("tab:state", "fall")
	u.Type("metres", "5")
	u.Shows("chance", "49 %")
	u.look("fall")
	u.throw("19")
	u.Shows("track:body:lethal", "6/8")
	u.Shows("track:body:bruising", "6/8")
	u.Shows("conditions", "Blessé (Corps) −2")
	u.hush()
	u.Tap("tend:body")
	u.Shows("track:body:lethal", "Guéri dans 1 j 16 h de repos")
	u.hush()
	u.look("state")

	// 30 h and then 10 h make the 40 that lethal wounds take.
	u.Tap("time", "pick:rest")
	u.Type("count", "30")
	u.look("time")
	u.done()
	u.Shows("track:body:lethal", "Guéri dans 10 h")
	u.Tap("time", "pick:rest")
	u.Type("count", "10")
	u.Shows("preview", "se remet de 2 coups")
	u.done()
	u.Shows("track:body:lethal", "8/8")

	// 24 UA of exhausting effort empty one tier of 240.
	u.Tap("spend", "pick:exhausting")
	u.Type("ua", "24")
	u.done()
	u.Shows("gauge:endurance", "720/960 Fatigué")
	u.Tap("modifier")
	u.Type("name", "Faveur d'Hestia")
	u.Tap("amount .more")
	u.done()
	u.Tap("tab:rolls", "roll:escalade")
	u.equal("score", "14")
	u.Tap("close")

	// The hermit teaches a feat of penalty 3 in 3 h.
	u.Tap("tab:hero")
	u.Shows("skill:escalade", "6/1300 PP")
	u.look("progress")
	u.Tap("skill:artisanat")
	u.look("skill")
	u.Tap("lesson:own")
	u.Type("name", "Dépecer un animal")
	u.Type("penalty", "3")
	u.Shows("preview", "3 h de leçon")
	u.look("lesson")
	u.done()
	u.Tap("close", "skill:attaque-mesuree", "specialise", "pick:glaive")
	u.hush()
	u.Tap("close", "attribute:dexterite", "bank", "close")
	u.Shows("skill:attaque-mesuree", "Glaive 6")
	u.Shows("attribute:dexterite", "0 sur 11")

	u.Tap("tab:gear", "edit:glaive", "enchanted", "bonus .more", "done")
	u.Shows("arm:glaive:assault", "22") // 9 + 8 + 2 + 1 of magic + 2 of favour; the lesson was restful
	u.Run("scrollTo(0, 0)")
	u.look("combat")

	u.Tap("tab:state", "rulings", "overrule:gauge:endurance")
	u.Type("value", "700")
	u.done()
	u.Tap("close", "tab:journal")
	u.Type("note", "<b>Hestonia</b> est au nord")
	u.Tap("write")
	u.Shows("entry", "<b>Hestonia</b> est au nord")
	u.look("journal")
	u.Choose("topic", "Meneur de jeu")
	u.Shows("entry", "Le meneur de jeu fait passer Endurance de 960 à 700")
	u.Choose("topic", "Jets")
	u.Type("search", "escalade critique")
	u.Shows("entry", "13 contre 10, soit 56 %. Dé 98")
	u.Saved()

	wide := drive.Wide
	wide.Dark = true
	u.device = wide
	u.Emulate(wide)
	u.Tap("tab:rolls")
	u.look("wide-rolls")
	u.Tap("tab:state")
	u.look("wide-state")
}

func TestUndoReachesBackAHundredActionsAfterAReload(t *testing.T) {
	const actions = 110
	u := arrive(t, drive.Phone)
	u.ursule()
	before := u.exported()
	u.Tap("roll:escalade")
	for range actions {
		u.Tap("throw")
	}
	u.Tap("close")
	after := u.exported()
	if got := len(after.Character.Journal()); got != actions {
		t.Fatalf("%d entries, want %d", got, actions)
	}
	u.Saved()

	for _, way := range []struct {
		button string
		want   schema.Document
	}{{"undo", before}, {"redo", after}} {
		u.Reload()
		for range actions {
			u.Tap(way.button)
		}
		u.Until(drive.Find(way.button) + `.ariaDisabled`)
		same(t, "after "+way.button, u.exported(), way.want)
		u.Saved()
	}
	u.Tap("tab:journal", "more", "more", "more", "more")
	u.Until(`document.querySelectorAll("[data-t=entry]").length === 110`)
}

func TestCreationIsCorrectedInPlayWithoutLosingWhatWasEarned(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	u.Tap("roll:escalade")
	u.throw("47")
	u.Tap("close", "menu", "go:create", "step:pps", "less:esquive", "more:escalade", "step:summary", "play", "tab:hero")
	u.Shows("skill:escalade", "4 Escalade 4/2100 PP")
	u.Tap("tab:journal")
	u.Shows("entry", "La création est corrigée")

	// The PDF gives today's PP, or leaves them for a pencil.
	for _, pencil := range []bool{false, true} {
		if u.Tap("menu", "print"); pencil {
			u.Tap("pencil")
		}
		u.Tap("download")
		_, pdf := u.Download()
		u.Gone("download")
		u.hush()
		var line string
		for l := range strings.Lines(pdfText(t, pdf)) {
			if _, after, ok := strings.Cut(l, "Escalade"); ok && line == "" {
				line, _, _ = strings.Cut(strings.Join(strings.Fields(after), " "), "2100")
			}
		}
		if shown := strings.HasSuffix(strings.TrimRight(line, " /"), "14 4"); shown == pencil {
			t.Errorf("with pencil %v, the line of Escalade reads %q", pencil, line)
		}
	}
}

func TestDeathSpiritAndReincarnation(t *testing.T) {
	u := arrive(t, drive.Phone)
	hero := example(t)
	hero.Aube().Creation.Traits[0].Target = book.Target(book.Volonte) // now a soul gift, of 17 PPS
	u.take(hero)
	u.Tap("tab:state", "wound:body")
	u.Type("hits", "8")
	u.Shows("preview", "Mort")
	u.done()
	u.Run("scrollTo(0, 0)")
	u.look("dead")
	u.Tap("tab:rolls", "roll:escalade")
	u.Shows("toast", "impossible dans cet état")
	u.hush()

	u.Tap("tab:state", "become:spirit")
	u.Gone("track:body:lethal")
	u.Gone("gauge:endurance")
	u.hush()
	u.Tap("tab:hero")
	u.Shows("", "Sans effet sous cette forme")
	u.Tap("tab:state", "resurrect")
	u.Shows("track:body:lethal", "8/8")
	u.Tap("undo", "become:soul")
	u.Gone("gauge:energie")
	u.hush()

	u.Tap("reincarnate")
	u.Shows("", "Cette âme fut Ursule")
	u.equal("pps", "23 PPS")
	u.Tap("step:traits", "less:trait/potentiel-fantastique/volonte")
	u.Shows("toast", "vient d'une vie passée")
	u.Tap("home")
	u.enter("Ursule")
	u.Shows("conditions", "Âme")
}
