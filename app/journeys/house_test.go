//go:build !js

package journeys

import (
	"strconv"
	"strings"
	"testing"

	"aube/app/drive"
	"aube/rules/aube/book"
	"aube/schema"
)

// openRules opens the list of sets, and waits for the fonts, whose arrival moves the buttons.
func (u *user) openRules() {
	u.t.Helper()
	u.Open(u.server.URL + "/#/rules")
	u.Wait("import")
	u.Run("document.body.offsetHeight; await document.fonts.ready")
}

// newRules starts a set from the library, and stays on its contents.
func (u *user) newRules(name string) {
	u.t.Helper()
	u.openRules()
	u.Tap("new")
	u.Type("name", name)
}

// savedRules saves the set whose contents are on screen as a file.
func (u *user) savedRules() (name string, data []byte) {
	u.t.Helper()
	u.Tap("export")
	name, data = u.Download()
	u.hush()
	return name, data
}

func (u *user) rulesAre(want string) {
	u.t.Helper()
	var rules book.House
	if err := schema.Unmarshal([]byte(want), &rules, schema.Strict); err != nil {
		u.t.Fatal(err)
	}
	_, data := u.savedRules()
	same(u.t, "the rules", read(u.t, data).Rules[0].Rules, rules)
}

const thebes = `{"name": "Thèbes", "traitCosts": {"chance": 1}, "traits": [{"id": "pied-de-chevre", "name": {"fr": "Pied de chèvre"},
	"sphere": "generic", "points": 2, "excludes": ["sommeil-lourd"], "effects": [{"kind": "bonus", "amount": 2, "skills": ["escalade"]}]}]}`

func TestHouseRulesAreMadeByTapsPlayedAndShared(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	u.newRules("Thèbes")
	u.Tap("part:traitCosts")
	u.Type("search", "chance")
	u.Tap("row:chance")
	u.Type("value", "1")
	u.look("house-price")
	u.Tap("done")
	u.Shows("row:chance", "1 PPS")
	u.look("house-prices")

	u.Tap("back", "part:traits", "add")
	u.Type("name", "Pied de chèvre")
	u.Tap("points .more")
	u.Choose("excludes", "Sommeil lourd")
	u.look("house-gift")
	u.Tap("more:effects", "amount .more")
	u.Choose("skills", "Escalade")
	u.Point("more:effects")
	u.look("house-effect")
	u.Tap("done")
	u.Shows("row:pied-de-chevre", "+2 aux jets · Escalade")
	u.Tap("back")
	u.look("house-contents")
	u.Saved()
	u.Reload()
	u.rulesAre(thebes)
	name, file := u.savedRules()
	if name != "Thèbes.aube-rules.json" {
		t.Errorf("saved as %s", name)
	}
	u.Tap("link")
	link := u.Value("address")
	u.Tap("close")
	editor := drive.Eval[string](u.Tab, "location.href")

	// Ursule moves to it. His Chance is cheaper there, which leaves PPS to spend.
	u.Tap("home")
	u.enter("Ursule")
	u.Tap("menu", "go:create", "step:identity")
	u.Choose("rules", "Thèbes")
	chance := book.Standard().Traits.Get("chance").Points
	u.Shows("figures", "Chance "+strconv.Itoa(chance)+" PPS 1 PPS")
	u.Shows("appears", strconv.Itoa(chance-1)+" PPS")
	u.look("house-preview")
	u.Tap("close")
	u.equal("pps", "0 PPS")
	u.Choose("rules", "Thèbes")
	u.Tap("move")
	u.equal("pps", strconv.Itoa(chance-1)+" PPS")
	u.hush()
	u.Tap("step:traits")
	u.Type("search", "chevre")
	u.Tap("trait:pied-de-chevre")
	u.Type("search", "sommeil lourd")
	u.Wait("trait:sommeil-lourd")
	u.Type("search", "sommeil leger")
	u.Tap("trait:sommeil-leger")
	u.Type("search", "sommeil lourd")
	u.Shows("trait:sommeil-lourd", "Pied de chèvre")
	u.Saved()
	wizard := drive.Eval[string](u.Tab, "location.href")
	u.Open(strings.NewReplacer("/create/", "/play/", "/traits", "").Replace(wizard))
	u.Tap("roll:escalade")
	u.Shows("terms", "Pied de chèvre 2")
	u.equal("score", "15") // Dextérité 10 + Escalade 3 + 2

	// The set changes; he keeps his copy until he is moved.
	u.Open(editor)
	u.Tap("part:traits", "row:pied-de-chevre", "amount .more", "done")
	u.Saved()
	u.Open(strings.Replace(wizard, "/traits", "/identity", 1))
	u.Shows("", "« Thèbes » a changé depuis")
	u.Point("update-rules")
	u.look("house-changed")
	u.Tap("update-rules")
	u.Shows("figures", "Escalade 15 16")
	u.Tap("close", "keep-rules")
	u.Gone("keep-rules")
	u.Shows("rules", "Thèbes (2)")
	u.Shows("", "aussi une autre version")
	u.hush()
	u.Choose("rules", "Règles du livre")
	u.Shows("appears", "pied-de-chevre")
	u.Shows("figures", "Escalade 15 13")
	u.Tap("move")
	u.hush()
	if rules := u.exported().Aube().Rules; rules != nil {
		t.Errorf("he still follows %+v", rules)
	}

	other := sit(t, u.server, drive.Wide)
	other.Open(link)
	other.Tap("set:Thèbes")
	other.rulesAre(thebes)
	other.look("house-wide")
	other.Tap("back", "delete:Thèbes")
	other.Gone("set:Thèbes")
	other.Tap("toast-action", "delete:Thèbes")
	other.hush()
	other.Tap("import")
	other.Upload("pick", other.file(name, file))
	other.Tap("duplicate:Thèbes")
	other.hush()
	other.look("house-sets")
	other.Tap("set:Thèbes (copie)")
	other.rulesAre(strings.Replace(thebes, "Thèbes", "Thèbes (copie)", 1))
}

func TestEveryPartOfTheHouseRulesIsEdited(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.newRules("Argos")
	set := func(row, value string) {
		u.Tap("row:" + row)
		u.Type("value", value)
		u.Tap("done")
	}
	add := func(part, name string) {
		u.Tap("back", "part:"+part, "add")
		u.Type("name", name)
	}
	u.Tap("part:budgets")
	set("pps-hero", "50")
	set("scores-ordinary", "5, 3 1")
	u.Tap("back", "part:settings")
	u.Shows("row:attributeMax", "Défaut d'Aube")
	if strings.Contains(u.Text("row:skillCap"), "Aube") {
		t.Error("the book's cap is passed off as ours")
	}
	set("attributeMax", "12")
	set("skillCost", "4")
	u.look("house-settings")
	u.Tap("row:skillCost", "remove")
	u.hush()
	u.Tap("row:rust", "value", "done", "more", "row:twoWeaponHits", "value .more", "done", "undo", "undo", "redo")
	u.Tap("back", "part:elements", "row:feu")
	u.Type("name", "Pyr")
	u.Tap("done")

	add("races", "Satyre")
	u.Tap("damage .more", "bounds:dexterite")
	u.Type("max:dexterite", "14")
	u.look("house-race")
	u.Tap("done", "row:geant", "size .less", "done")
	add("skills", "Pister")
	u.Choose("attributes", "Intellect")
	u.Tap("taught", "done", "row:pister")
	u.Type("name", "Traquer")
	u.Tap("done")
	add("specialities", "Forêt")
	u.Choose("skill", "Traquer")
	u.Tap("done")
	add("additional", "Apnée")
	u.Choose("skill", "Nager")
	u.Tap("penalty .more", "done")
	add("traits", "Frileux")
	u.Tap("pick:handicap", "stacks", "more:effects", "amount .less", "amount .less")
	u.Choose("requires", "Traquer")
	u.Choose("when", "Avec l'élément visé")
	u.Tap("done")
	add("weapons", "Kopis")
	u.Tap("double", "allow:riposte", "assault .more")
	u.look("house-weapon")
	u.Tap("done", "row:lance", "hands .less", "done")
	u.look("house-weapons")
	u.Tap("row:lance", "remove")
	u.hush()
	add("armours", "Linothorax")
	u.Choose("absorbs", "Contondant")
	u.Tap("soak .more", "done", "back")

	giant := book.Standard().Races.Get("geant")
	u.rulesAre(`{"name": "Argos", "pps": {"hero": 50}, "scores": {"ordinary": [5, 3, 1]}, "settings": {"attributeMax": 12, "rust": 1}, "elements": {"feu": "Pyr"},
		"races": [{"id": "satyre", "name": {"fr": "Satyre"}, "size": 1, "speed": 100, "locomotion": "bipede", "damage": 1, "bounds": {"dexterite": {"min": 4, "mean": 7, "max": 14}}},
			{"id": "geant", "replaces": true, "name": {"fr": "Géant", "en": "Giant"}, "about": ` + string(schema.Marshal(giant.About)) + `, "size": 4, "speed": 100, "locomotion": "bipede"}],
		"skills": [{"id": "pister", "name": {"fr": "Traquer"}, "category": "adresse", "attributes": ["intellect"], "taught": true}],
		"specialities": [{"skill": "pister", "id": "foret", "name": {"fr": "Forêt"}}],
		"additional": [{"skill": "nager", "id": "apnee", "name": {"fr": "Apnée"}, "penalty": 1}],
		"traits": [{"id": "frileux", "name": {"fr": "Frileux"}, "handicap": true, "sphere": "generic", "points": 1, "target": "element", "stacks": true, "requires": "pister",
			"effects": [{"kind": "bonus", "amount": -1, "when": "element"}]}],
		"weapons": [{"id": "kopis", "name": {"fr": "Kopis"}, "hands": 1, "double": true,
			"uses": [{"class": "medium", "kind": "lethal", "hits": 1, "modifiers": {"assault": 1, "measured": 0, "parry": 0, "dodge": 0, "soak": 0}}]}],
		"armours": [{"id": "linothorax", "name": {"fr": "Linothorax"}, "absorbs": "bruising", "modifiers": {"soak": 1}}]}`)
}

func TestInconsistentHouseRulesAreRefusedWithPlaceAndReason(t *testing.T) {
	const rules = `{"name": "Sparte", "skills": [{"id": "pister", "name": {"fr": "Pister"}, "category": "adresse", "attributes": ["intellect"]}],
		"traits": [{"id": "limier", "name": {"fr": "Limier"}, "sphere": "generic", "points": 2, "effects": [{"kind": "bonus", "amount": 1, "skills": ["pister"]}]}]}`
	file := `{"format": 1, "kind": "rules", "game": "aube", "rules": ` + rules + `}`
	u := arrive(t, drive.Phone)
	u.openRules()
	u.Tap("import")
	u.Upload("pick", u.file("bad.json", []byte(strings.Replace(file, `"points": 2`, `"points": -2`, 1))))
	u.Shows("unreadable", "traits/limier/points : −2 est trop bas, le minimum est 0")
	u.Tap("close")
	if u.Has("set:Sparte") {
		t.Error("the inconsistent set came in")
	}
	u.Tap("import")
	u.Upload("pick", u.file("good.json", []byte(file)))
	u.Tap("set:Sparte")
	u.hush()

	u.Tap("part:skills", "row:pister", "remove")
	u.Shows("refusal", "Dons et handicaps › Limier › Effet 1 › Compétences : « pister » n'existe pas")
	u.look("house-refused")
	u.Tap("close", "back", "part:traits", "add", "done")
	u.Shows("refusal", "au moins une lettre")
	u.Type("name", "Chance")
	u.Type("about", "Une autre.")
	u.Tap("done")
	u.Shows("refusal", "Dons et handicaps › Chance : l'identifiant « chance » est déjà pris")
	if got := u.Value("about"); got != "Une autre." {
		t.Errorf("the refusal left %q of the description", got)
	}
	// What a form changed and did not save is not in the set.
	u.Tap("close", "row:limier", "amount .more", "less:pister", "close", "back", "part:budgets", "row:scores-hero")
	u.Type("value", "6 six")
	u.Tap("done")
	u.Shows("refusal", "« six » n'est pas un nombre")
	u.Type("value", "11 6")
	u.Tap("done")
	u.Shows("refusal", "Scores à distribuer › Héros : 11 est trop haut, le maximum est 10")
	u.Tap("close", "back")
	u.rulesAre(rules)
}

func TestALongListOfHouseRulesIsSearchedNotDrawn(t *testing.T) {
	rules := book.House{Name: "Babel"}
	for i := range 500 {
		n := strconv.Itoa(i)
		rules.Traits = append(rules.Traits, book.Trait{Entry: book.Entry[book.TraitID]{ID: book.TraitID("don-" + n), Name: book.Text{FR: "Étoile " + n}}, Sphere: book.Generic})
	}
	u := arrive(t, drive.Phone)
	u.openRules()
	u.Tap("import")
	u.Upload("pick", u.file("babel.json", schema.Write(schema.NewRuleSet("babel", rules))))
	u.Tap("set:Babel")
	u.hush()
	u.Tap("part:traits")
	u.Shows("more", "470")
	u.Type("search", "etoile 499")
	u.Tap("row:don-499")
	u.Type("filter:excludes", "498")
	u.Choose("excludes", "Étoile 498")
	u.Tap("done", "back")
	rules.Traits[499].Excludes = []book.TraitID{"don-498"}
	u.rulesAre(string(schema.Marshal(rules)))
}
