package pdf_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"aube/app/lang"
	"aube/app/pdf"
	"aube/rules/aube"
	"aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/schema"
)

// numbered makes distinct words, so that losing any of them shows.
func numbered(prefix string, n int) []string {
	words := make([]string, n)
	for i := range words {
		words[i] = fmt.Sprintf("%s%04d", prefix, i)
	}
	return words
}

func TestAnyLatinOrGreekTextPrints(t *testing.T) {
	for _, name := range []string{"Œdipe d’Égée", `(a\b) ) Tj {nb} 100%`, "Ἀχιλλεύς ὁ Πηλεΐδης", "Łucja Şahin Nguyễn", "Одиссей"} {
		hero := ursule(t)
		hero.Name, hero.Notes = name, "début "+name+" fin"
		p := render(t, french, hero)
		pages := p.pages()
		has(t, pages[0], name+" Héros")
		has(t, pages[1], hero.Notes)
		if len(p.Replaced) > 0 || len(p.PDF) > 100_000 {
			t.Errorf("%s: %q replaced, %d bytes", name, p.Replaced, len(p.PDF))
		}
	}
}

func TestWhatNoFontHasGetsASubstitute(t *testing.T) {
	hero := ursule(t)
	hero.Name, hero.Notes = "Ursule 🗡️", "He\u0301le\u0300ne\t🗡 龍\x1b\r\nsui\u00adte\u200d\xff"
	p := render(t, french, hero)
	has(t, p.text(), "Ursule □ Héros", "Hélène □ □□ suite□")
	if want := []string{"🗡", "龍", "\x1b", "\ufffd"}; !slices.Equal(p.Replaced, want) {
		t.Errorf("replaced %q, want %q", p.Replaced, want)
	}
}

func TestWideFontsAreFetchedOnlyWhenNeeded(t *testing.T) {
	hero := veteran(t)
	for _, trait := range book.Standard().Traits.All {
		hero.Character = aubetest.Edited(hero.Character, func(c *aube.Character) { c.Creation.Traits = append(c.Creation.Traits, creation.Pick{ID: trait.ID}) })
	}
	for _, kind := range pdf.Kinds {
		for _, l := range []lang.Lang{lang.FR, lang.EN} {
			_, err := pdf.Render([]schema.Document{hero}, pdf.Options{Lang: l, Kind: kind.ID}, func(name string) ([]byte, error) {
				if !slices.Contains(pdf.CoreFonts, name) {
					t.Errorf("%s in %s fetches %s", kind.ID, l, name)
				}
				return fonts(name)
			})
			if err != nil {
				t.Fatal(err)
			}
		}
	}
}

func crowded(t *testing.T) *book.House {
	house := &book.House{Name: "Table du jeudi"}
	for _, name := range numbered("art", 500) {
		house.Skills = append(house.Skills, book.Skill{
			Entry: book.Entry[book.SkillID]{ID: book.SkillID(name), Name: book.Text{FR: name}}, Category: book.Adresse, Attributes: []book.AttributeID{book.Force},
		})
	}
	for _, name := range numbered("pique", 80) {
		weapon := *book.Standard().Weapons.Get("glaive")
		weapon.Entry = book.Entry[book.ItemID]{ID: book.ItemID(name), Name: book.Text{FR: name}}
		house.Weapons = append(house.Weapons, weapon)
	}
	if faults := house.Check(); len(faults) > 0 {
		t.Fatal(faults[0])
	}
	return house
}

func TestNothingIsCut(t *testing.T) {
	name, notes, item := numbered("nom", 60), numbered("mot", 1500), numbered("objet", 400)
	hero := ursule(t)
	hero.Name, hero.Notes = strings.Join(name, " "), strings.Join(notes, " ")+"\n"+strings.Repeat("§", 3000)
	hero = hero.WithHouse(crowded(t))
	hero.Character = aubetest.Edited(hero.Character, func(c *aube.Character) { c.Gear.Carried = []gear.Item{{ID: "lance", Name: strings.Join(item, " ")}} })
	for _, o := range []pdf.Options{french, {Lang: lang.FR, Large: true, Paper: pdf.Letter}} {
		p := render(t, o, hero)
		p.tidy()
		pages := p.pages()
		text := strings.Join(pages, " ")
		has(t, text, slices.Concat(name, notes, item, numbered("art", 500))...)
		if n := strings.Count(text, "§"); n != 3000 {
			t.Errorf("%d characters left of a word of 3000", n)
		}
		for _, page := range pages {
			if strings.Contains(page, "art0250") {
				has(t, page, "Compétences Niveau")
			}
		}
	}
}

func TestAGiantHasAllItsBoxes(t *testing.T) {
	giant := ursule(t)
	giant.Character = aubetest.Edited(giant.Character, func(c *aube.Character) { c.Creation.Race = "geant" })
	giant.Character = aubetest.Edited(giant.Character, func(c *aube.Character) { c.Creation = c.Creation.WithAttribute(book.Constitution, 50) })
	giant = played(t, giant, `{"do":"wound","on":"body","kind":"bruising","hits":33}`)
	for _, o := range []pdf.Options{french, {Large: true}} {
		p := render(t, o, giant)
		p.tidy()
		if boxes, ticks := p.squares(), p.ticks(); boxes != 4*50+4*7 || ticks != 2*33 {
			t.Errorf("%d boxes and %d strokes", boxes, ticks)
		}
	}
}

func TestLargeTypeIsLarger(t *testing.T) {
	height := func(large bool) float64 {
		words := render(t, pdf.Options{Lang: lang.FR, Large: large}, ursule(t)).boxes()[0].Words
		w := words[slices.IndexFunc(words, func(w word) bool { return w.Text == "Escalade" })]
		return w.Bottom - w.Top
	}
	if normal, large := height(false), height(true); large < 1.5*normal {
		t.Errorf("%.1f points against %.1f", large, normal)
	}
}

func TestTheBlankSheetShowsRulesAndNoCharacter(t *testing.T) {
	for _, paper := range []pdf.Paper{pdf.A4, pdf.Letter} {
		pages := render(t, pdf.Options{Lang: lang.FR, Kind: pdf.Blank, Paper: paper}).pages()
		has(t, pages[0], "Force potentiel ____", "Escalade Dex Nager Dex", "Endurance Énergie Essence", "Chances de succès", "1/2")
		lacks(t, strings.Join(pages, ""), "Brouillon", "Reste à régler", "Sans nom")
	}
	hero := veteran(t)
	hero = hero.WithHouse(crowded(t))
	p := render(t, pdf.Options{Lang: lang.FR, Kind: pdf.Blank}, hero)
	has(t, p.text(), "Table du jeudi", "art0499")
	lacks(t, p.text(), "Ursule", "Maroquinerie", "Aiguillon")
	if _, err := schema.Read(p.PDF); err == nil {
		t.Error("a blank sheet carries a character")
	}
}

func TestTheAidHoldsTheTables(t *testing.T) {
	text := render(t, pdf.Options{Lang: lang.FR, Kind: pdf.Aid}).text()
	has(t, text, "Réussite critique 1 4 8", "PP 100 300 700 1300 2100 3100", "Glaive +2 +2 +1 −1 0 +1 1 × létal 4", "Bronze moulé −1 −2 +3 −4 +4 −2 Létal", "Fronde +1 – –")
	for _, s := range book.Statuses.All {
		has(t, text, s.Name.FR)
	}
	hero := ursule(t)
	hero = hero.WithHouse(crowded(t))
	has(t, render(t, pdf.Options{Kind: pdf.Aid}, hero).text(), numbered("pique", 80)...)
}

func TestTheSummaryKeepsToOnePage(t *testing.T) {
	for _, size := range []int{1, 6, 10, 30, 50} {
		docs := party(t, size)
		p := render(t, pdf.Options{Lang: lang.FR, Kind: pdf.Summary, Paper: pdf.Letter}, docs...)
		p.tidy()
		pages := p.pages()
		if len(pages) != 1 {
			t.Errorf("%d pages for %d characters", len(pages), size)
		}
		for _, doc := range docs {
			// Attributes, Perception (Constitution 8 + 0), both tracks, then assault, parry, dodge, soak and damage.
			has(t, pages[0], doc.Name+" 9 10 8 8 6 7 8 8 8/8 7/7 19 13 14 13 2 L")
		}
		if size <= 6 {
			has(t, pages[0], "Assaut 4 (Glaive 8)", "Sommeil léger")
		}
	}
}
