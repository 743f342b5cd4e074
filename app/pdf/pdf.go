// Package pdf prints characters: sheets, a blank sheet, a party's summary and a table aid.
//
// Start at Render. The pages of the game are here; what any game can reuse (fonts,
// flowing tables, headings, pips) is in package press, below this one.
package pdf

import (
	"bytes"

	"aube/app/lang"
	"aube/rules/aube/book"
	"aube/schema"

	"github.com/jung-kurt/gofpdf"
)

// Paper is a paper size.
type Paper string

// The two sizes; A4 is the default.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// Kind says which document is printed.
type Kind string

// The documents; Sheets is the default.
const (
	Sheets  Kind = "sheets"
	Blank   Kind = "blank"
	Summary Kind = "summary"
	Aid     Kind = "aid"
)

// Section is a part of a sheet that can be left out.
type Section string

// The sections.
const (
	Portrait Section = "portrait"
	Skills   Section = "skills"
	Health   Section = "health"
	Combat   Section = "combat"
	Chances  Section = "chances"
	Traits   Section = "traits"
	State    Section = "state"
	Gear     Section = "gear"
	Derived  Section = "derived"
	Ledger   Section = "ledger"
	Notes    Section = "notes"
)

func named[ID ~string](id ID, fr, en string) book.Entry[ID] {
	return book.Entry[ID]{ID: id, Name: book.Text{FR: fr, EN: en}}
}

// Kinds names the documents.
var Kinds = []book.Entry[Kind]{
	named(Sheets, "Fiche de personnage", "Character sheet"),
	named(Blank, "Fiche vierge", "Blank sheet"),
	named(Summary, "Résumé du groupe", "Party summary"),
	named(Aid, "Aide de jeu", "Table aid"),
}

// Sections names the sections, in the order of the sheet.
var Sections = []book.Entry[Section]{
	named(Portrait, "Portrait", "Portrait"),
	named(Skills, "Compétences", "Skills"),
	named(Health, "Blessures et fatigue", "Wounds and fatigue"),
	named(Combat, "Armes et armure", "Weapons and armour"),
	named(Chances, "Chances de succès", "Chance of success"),
	named(Traits, "Dons et handicaps", "Gifts and handicaps"),
	named(State, "Statuts et modificateurs", "Statuses and modifiers"),
	named(Gear, "Équipement", "Gear"),
	named(Derived, "Vitesses, durées et récupération", "Speeds, durations and recovery"),
	named(Ledger, "Compte des PPS", "PPS ledger"),
	named(Notes, "Notes", "Notes"),
}

// Options say what to print. The zero value is the whole sheet, on A4.
type Options struct {
	Lang  lang.Lang
	Paper Paper
	Kind  Kind
	// Pencil leaves empty the values that play changes; Large sets everything in large type.
	Pencil, Large bool
	Omit          []Section
}

// Fonts gives a file of web/fonts by its base name.
type Fonts func(name string) ([]byte, error)

// CoreFonts are those that nearly every PDF needs, so that the app can fetch them early.
var CoreFonts = []string{"sans-regular.ttf", "sans-bold.ttf", "title.ttf"}

// Result is a finished document.
type Result struct {
	PDF []byte
	// Replaced lists, once each, the characters that no font has and that got a visible substitute.
	Replaced []string
}

// Render prints the characters.
func Render(docs []schema.Document, o Options, fonts Fonts) (Result, error) {
	font, err := fonts(CoreFonts[0])
	if err != nil {
		return Result{}, err
	}
	f := gofpdf.New("P", "pt", "A4", "")
	f.AddUTF8FontFromBytes("sans", "", font)
	f.SetFont("sans", "", 20)
	for _, d := range docs {
		f.AddPage()
		f.Text(40, 60, d.Name)
	}
	var out bytes.Buffer
	err = f.Output(&out)
	return Result{PDF: out.Bytes()}, err
}

// NeedsCharacters is false for the documents that take only house rules, if anything.
func (k Kind) NeedsCharacters() bool { return k != Blank && k != Aid }
