package pdf_test

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"aube/app/lang"
	"aube/app/pdf"
	"aube/rules/aube"
	"aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/schema"
)

var french = pdf.Options{Lang: lang.FR}

func TestPageOneHoldsWhatPlayNeeds(t *testing.T) {
	hero := ursule(t)
	hero.Portrait = schema.NewPortrait(photo(t, 0))
	for paper, size := range map[pdf.Paper]string{"": "(A4)", pdf.Letter: "(letter)"} {
		p := render(t, pdf.Options{Lang: lang.FR, Paper: paper}, hero)
		has(t, p.poppler("pdfinfo", p.path), size, "Pages: 2", "Title: Ursule")
		pages := p.pages()
		has(t, pages[0], "Ursule Héros · Humain", "10 Dextérité potentiel 16*",
			"Escalade 3 Dex 13 / 1300", // Dextérité 10 + 3; 4 × 3 × 100 + 100 PP
			"Maroquinerie 4 Dex 14", "Manipuler le Voile (ni) 0 Int – / 100",
			"Constitution 8", "Létal −2 8 / 8", "Endurance 240 240 240 240 960", "Essence 800 800 800 800 3200",
			"Glaive 19 17 13 19 2 L / 1 L", // Force 9 + Glaive 8 + 2, and so on
			"Armure aucune", "2 5 14 22 29 35 40 44 47 49 50 51 53 56 60 65 71 78 86 95 98", "* valeur par défaut d’Aube", "1/2")
		for _, skill := range book.Standard().Skills.All {
			has(t, pages[0], skill.Name.FR)
		}
		has(t, pages[1], "Potentiel fantastique (Dextérité)", "Inimitié avec une race (Centaure) +3", "Budget 40", "Esquive −3", "Reste 0",
			"Optimale 10 3 2", "Préparer une arme", "Récupération*", "Notes", "2/2")
		lacks(t, p.text(), "Brouillon")
	}
}

func TestEveryDocumentIsTidySmallAndInOneLanguage(t *testing.T) {
	hero := veteran(t)
	for _, kind := range pdf.Kinds {
		for _, o := range []pdf.Options{{Lang: lang.FR, Paper: pdf.Letter}, {Lang: lang.EN}, {Lang: lang.FR, Large: true}} {
			o.Kind = kind.ID
			t.Run(fmt.Sprint(o), func(t *testing.T) {
				p := render(t, o, hero)
				p.tidy()
				if len(p.PDF) > 100_000 || len(p.Replaced) > 0 {
					t.Errorf("%d bytes, %q replaced", len(p.PDF), p.Replaced)
				}
				if o.Lang == lang.EN {
					lacks(t, p.text(), "Blessé", "Compétences", "Dégâts", "Réussite", "officielle")
				} else {
					lacks(t, p.text(), "Wounded", "Skills", "Damage", "Success", "unofficial")
				}
			})
		}
	}
}

// veteran is Ursule hurt, tired, armoured and a little wiser.
func veteran(t testing.TB) schema.Document {
	return played(t, ursule(t),
		`{"do":"roll","skill":"escalade","difficulty":9,"die":47}`,
		`{"do":"gear","gear":{"held":[{"id":"glaive","name":"Aiguillon","note":"Don de sa mère","enchantment":{"bonus":1}}],"armour":{"id":"bronze-moule"}}}`,
		`{"do":"wound","on":"body","kind":"lethal","hits":2}`,
		`{"do":"spend","gauge":"endurance","points":300}`,
		`{"do":"bank","attribute":"dexterite"}`,
		`{"do":"modifier","name":"Faveur d’Athéna","amount":2,"skill":"nager","hours":3}`)
}

func TestStateIsPrintedOrLeftToAPencil(t *testing.T) {
	now, pencil := render(t, french, veteran(t)), render(t, pdf.Options{Lang: lang.FR, Pencil: true}, veteran(t))
	// Blessé −2 and Fatigué −1 come off Escalade's 13; a hard success earned 4 PP.
	has(t, now.text(), "Escalade 3 Dex 10 4 / 1300", "Létal −2 6 / 8", "Aggravé −4 8 / 8", "240 660", "Blessé (Corps) −2", "Fatigué (Endurance) −1",
		"Faveur d’Athéna +2 Nager · encore 3 h", "Une fois soigné, guéri en 1 j 16 h", "capital / 11",
		"Armure Bronze moulé", "Esquive −4", "absorbe 1 L", "Aiguillon En main Glaive · +1 en combat · Don de sa mère")
	has(t, pencil.text(), "Escalade 3 Dex 13 / 1300", "Létal −2 / 8", "240 240 Énergie", "Aiguillon")
	lacks(t, pencil.text(), "Blessé", "Athéna", "Chance 0 %")
	// Two lethal hits tick two boxes on two tracks, each with two strokes.
	if ticks := now.ticks() - pencil.ticks(); ticks != 8 {
		t.Errorf("%d slanted strokes", ticks)
	}
}

func TestDraftsAndWaiversSaySo(t *testing.T) {
	draft := render(t, french, schema.New(" ", aube.Character{Creation: creation.New(book.Standard(), book.Hero, book.Humain)})).pages()
	has(t, draft[0], "Sans nom", "Brouillon inachevé")
	has(t, draft[1], "Reste à régler")
	// A file may lack everything.
	has(t, render(t, french, schema.New("Vide", aube.Character{})).text(), "Brouillon")

	hero := ursule(t)
	hero.Character = aubetest.Edited(hero.Character, func(c *aube.Character) {
		c.Creation = c.Creation.WithStep(creation.Step{Do: creation.RaiseSkill, Skill: "nager"})
	})
	has(t, render(t, french, hero).text(), "Brouillon", "Reste −3")
	overspent := &hero.Aube().Derive().Findings[0]
	hero.Character = hero.Aube().Waive(overspent)
	text := render(t, french, hero).text()
	has(t, text, "Avec dérogation", "Dérogations du meneur de jeu "+lang.FR.Finding(overspent))
	lacks(t, text, "Brouillon")
}

func TestATablesOwnValuesAreNotMarkedAsOurs(t *testing.T) {
	hero := ursule(t)
	has(t, render(t, french, hero).text(), "UA de 2 s*")
	hero = hero.WithHouse(&book.House{Name: "Table du jeudi", Settings: map[book.SettingID]int{"secondsPerUA": 3, "potentialMargin": 4}})
	text := render(t, french, hero).text()
	has(t, text, "Règles maison : Table du jeudi", "UA de 3 s", "Intellect potentiel 10")
	lacks(t, text, "3 s*", "potentiel 10*")
}

func TestASpiritHasNoBody(t *testing.T) {
	spirit := played(t, ursule(t), `{"do":"become","form":"spirit"}`)
	front := render(t, french, spirit).pages()[0]
	has(t, front, "Humain · Esprit", "Équilibre 7", "Choc (esprit)", "Escalade 3 Dex –")
	lacks(t, front, "Endurance", "Constitution 8 Contondant", "Poing")
	soul := played(t, spirit, `{"do":"become","form":"soul"}`)
	lacks(t, render(t, french, soul).pages()[0], "Blessures", "Énergie", "Choc")
	has(t, render(t, pdf.Options{Lang: lang.FR, Kind: pdf.Summary}, spirit, soul).text(), "– 7/7", "Humain · Âme")
}

func TestEachSectionCanBeLeftOut(t *testing.T) {
	marks := map[pdf.Section]string{
		pdf.Skills: "Travaux corporels", pdf.Health: "Blessures", pdf.Combat: "Défenses", pdf.Chances: "Chances de succès", pdf.Traits: "Dons et handicaps",
		pdf.State: "Statuts et modificateurs", pdf.Gear: "Équipement", pdf.Derived: "Vitesses", pdf.Ledger: "Compte des PPS", pdf.Notes: "Né à Argos",
	}
	hero := ursule(t)
	hero.Notes, hero.Portrait = "Né à Argos", schema.NewPortrait(photo(t, 0))
	var all []pdf.Section
	for _, s := range pdf.Sections {
		all = append(all, s.ID)
		p := render(t, pdf.Options{Lang: lang.FR, Omit: []pdf.Section{s.ID}}, hero)
		text := p.text()
		for section, mark := range marks {
			if section == s.ID {
				lacks(t, text, mark)
			} else {
				has(t, text, mark)
			}
		}
		if bytes.Contains(p.PDF, []byte("/DCTDecode")) == (s.ID == pdf.Portrait) {
			t.Errorf("without %s, the portrait is wrong", s.ID)
		}
	}
	if pages := render(t, pdf.Options{Omit: all}, hero).pages(); len(pages) != 1 {
		t.Errorf("%d pages with nothing on them", len(pages))
	}
}

func party(t testing.TB, size int) []schema.Document {
	docs := slices.Repeat([]schema.Document{ursule(t)}, size)
	for i := range docs {
		docs[i].Name = fmt.Sprintf("Argonaute %02d", i)
	}
	return docs
}

func TestAPartyComesBackFromItsPDF(t *testing.T) {
	docs := append(party(t, 11), veteran(t))
	docs[0].Portrait, docs[1].Name = schema.NewPortrait(photo(t, 0)), `Ἀχιλλεύς 🗡 (a\b)`
	p := render(t, french, docs...)
	found, err := schema.Read(p.PDF)
	if err != nil || len(found.Characters) != len(docs) {
		t.Fatal(len(found.Characters), err)
	}
	for i, doc := range docs {
		if !bytes.Equal(schema.Write(found.Characters[i]), schema.Write(doc.WithoutJournal())) {
			t.Errorf("%s came back changed", doc.Name)
		}
	}
	if found.Characters[11].Character.Journal() != nil {
		t.Error("the journal was attached")
	}
	has(t, p.pages()[20], "Argonaute 10", "1/2")
	has(t, p.poppler("pdfdetach", "-list", p.path), "12 embedded files", "Ursule.aube.json")

	// A pencil sheet still carries the state that it does not show.
	found, err = schema.Read(render(t, pdf.Options{Pencil: true}, docs[11]).PDF)
	if err != nil || !reflect.DeepEqual(found.Characters[0].Aube().Play.Wounds, docs[11].Aube().Play.Wounds) {
		t.Error("the wounds were lost", err)
	}
}

func TestTheSameInputGivesTheSameBytes(t *testing.T) {
	docs := party(t, 4)
	for i := range docs {
		docs[i].Portrait, docs[i].Notes = schema.NewPortrait(photo(t, uint8(20*i))), "Ἕκτωρ"
	}
	first := render(t, french, docs...)
	for range 5 {
		if !bytes.Equal(first.PDF, render(t, french, docs...).PDF) {
			t.Fatal("two runs differ")
		}
	}
	if list := first.poppler("pdfimages", "-list", first.path); strings.Count(squeezed(list), "image6080rgb") != 4 {
		t.Errorf("want four pictures of 60 × 80:\n%s", list)
	}
}

func TestADamagedPortraitIsLeftOut(t *testing.T) {
	whole := photo(t, 0)
	for _, jpg := range [][]byte{[]byte("not a picture"), whole[:40], whole[:len(whole)-30]} {
		hero := ursule(t)
		hero.Portrait = schema.NewPortrait(jpg)
		p := render(t, french, hero)
		if has(t, p.text(), "Ursule"); bytes.Contains(p.PDF, []byte("/DCTDecode")) {
			t.Errorf("%d bytes were taken for a picture", len(jpg))
		}
	}
}

func TestWrongCallsAreErrors(t *testing.T) {
	one := party(t, 1)
	for _, o := range []pdf.Options{{Paper: "a3"}, {Kind: "poster"}, {Omit: []pdf.Section{"beard"}}} {
		if _, err := pdf.Render(one, o, fonts); err == nil {
			t.Errorf("%+v was accepted", o)
		}
	}
	if _, err := pdf.Render(nil, pdf.Options{Kind: pdf.Summary}, fonts); err == nil {
		t.Error("a summary of nobody was accepted")
	}
	if _, err := pdf.Render(party(t, schema.MaxAttachments+1), french, fonts); !errors.As(err, new(*schema.Error)) {
		t.Errorf("a PDF that would not open again: %v", err)
	}
	offline := errors.New("offline")
	if _, err := pdf.Render(one, french, func(string) ([]byte, error) { return nil, offline }); !errors.Is(err, offline) {
		t.Errorf("a missing font: %v", err)
	}
	font, _ := fonts(pdf.CoreFonts[0])
	for _, data := range [][]byte{nil, []byte("<!doctype html><title>Not found</title>"), font[:100], font[:len(font)/2]} {
		if _, err := pdf.Render(one, french, func(string) ([]byte, error) { return data, nil }); err == nil {
			t.Errorf("%d bytes were taken for a font", len(data))
		}
	}
}

func BenchmarkRender(b *testing.B) {
	greek := party(b, 1)
	greek[0].Name, greek[0].Notes = "Ἀχιλλεύς", "Μῆνιν ἄειδε"
	for _, c := range []struct {
		name string
		docs []schema.Document
	}{{"one", party(b, 1)}, {"greek", greek}, {"thirty", party(b, 30)}} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := pdf.Render(c.docs, french, fonts); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
