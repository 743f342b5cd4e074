//go:build !js

package journeys

import (
	"strings"
	"testing"

	"aube/app/drive"
	"aube/rules/aube/book"
	"aube/schema"
)

func TestTheReferenceIsSearchedOffline(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.Offline()
	u.server.unplug()
	u.Open(u.server.URL + "/#/reference")
	u.look("reference")
	for typed, want := range map[string][]string{
		"EQUILIBRE":   {"Équilibre", "Score de compétences et attributs"},
		"escalade":    {"Escalade", "Liste des compétences"},
		"deux armes":  {"Deux armes", "Compétence additionnelle"},
		"destin":      {"Destin", "Exclut : Chance"},
		"deveine":     {"Déveine", "PPS"},
		"minotaure":   {"Minotaure", "Force 8/14/20"},
		"short sword": {"Glaive", "Assaut +2", "Tableau des armes"},
		"bronze":      {"Bronze moulé", "Esquive −4"},
		"ereinte":     {"Éreinté", "−2 à tout"},
		"aggrave":     {"Aggravé", "Incapacité"},
		"viser":       {"Viser", "+1 par UA"},
		"critiques":   {"Chances de succès et critiques", "0 50 % ≤ 5 ≥ 96"},
		"seuils":      {"Seuils de progression", "3 1300"},
		"durees":      {"Récupération : durées", "16 j 16 h"},
		"allures":     {"Vitesses : allures", "Maximale 125 %"},
		"chutes":      {"Chutes", "Défaut d'Aube"},
	} {
		u.Type("search", typed)
		for _, text := range want {
			u.Shows("article:"+strings.ReplaceAll(want[0], " :", "\u00a0:"), text)
		}
	}
	u.Type("search", "esquive")
	u.look("reference-search")
	u.Type("search", "xyzzy")
	u.Shows("", "Rien ne correspond")
	u.Type("search", "")
	for _, part := range []string{"skills", "gifts", "gear", "tables"} {
		u.Tap("part:" + part)
		u.look("reference-" + part)
		u.Tap("back")
	}

	u.Tap("part:rulings")
	u.Reload()
	u.Tap("menu", "pick:en", "close")
	u.Shows("article:Potential", "never the potential")
	u.look("reference-rulings")
	for u.Has("more") {
		u.Tap("more")
	}
	for _, s := range book.Settings {
		if marked := strings.Contains(u.Text("article:"+s.Name.EN), "Aube's default"); marked != (s.Origin == book.Ours) {
			t.Errorf("%s: marked as ours is %v", s.ID, marked)
		}
	}
}

func TestTheReferenceFollowsACharactersRules(t *testing.T) {
	doc := example(t)
	doc = doc.WithHouse(&book.House{Name: "Délos", Settings: map[book.SettingID]int{"bodyPeriodMinutes": 60}})
	u := arrive(t, drive.Wide)
	u.Open(schema.Link(u.server.URL+"/", doc))
	u.Wait("undo")
	u.Saved()
	u.Tap("menu", "go:reference", "part:tables")
	u.Reload()
	u.Shows("", "Délos")
	u.look("reference-wide")
	u.Shows("article:Récupération\u00a0: durées", "Létal 20 h")
	u.Type("search", "periode physique")
	u.Shows("articles", "règle maison, au lieu de 120")
	u.Tap("hero")
	u.Wait("undo")
}
