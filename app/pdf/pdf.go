// Package pdf prints characters: sheets, a blank sheet, a party's summary and a table aid.
//
// Start at Render. The pages of the game are here; what any game can reuse (fonts,
// flowing tables, headings, pips) is in package press, below this one.
package pdf

import (
	"errors"
	"slices"
	"strings"

	"aube/app/lang"
	"aube/app/pdf/press"
	"aube/rules/aube/book"
	"aube/schema"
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
	named(Aid, "Aide de table", "Table aid"),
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

// SectionsOf keeps the sections that a game's sheet can leave out.
func SectionsOf(of schema.Game) []book.Entry[Section] {
	return slices.DeleteFunc(slices.Clone(Sections), func(s book.Entry[Section]) bool {
		return of != schema.Aube && s.ID != Portrait && s.ID != State && s.ID != Notes
	})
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
var CoreFonts = press.CoreFonts

// Result is a finished document.
type Result struct {
	PDF []byte
	// Replaced lists, once each, the characters that no font has and that got a visible substitute.
	Replaced []string
}

// NeedsCharacters is false for the documents that take only house rules, if anything.
func (k Kind) NeedsCharacters() bool { return k != Blank && k != Aid }

// largeZoom takes the body text from 8.5 to 13.6 points.
const largeZoom = 1.6

// Render prints a document. Blank and Aid follow the house rules of the first character, if there is one.
func Render(docs []schema.Document, o Options, fonts Fonts) (Result, error) {
	if err := o.check(docs); err != nil {
		return Result{}, err
	}
	paper, zoom := press.A4, 1.0
	if o.Paper == Letter {
		paper = press.Letter
	}
	if o.Large {
		zoom = largeZoom
	}
	j := &job{Doc: press.New(paper, zoom, fonts), Options: o, l: o.Lang}
	var house *book.House
	j.of = schema.Aube
	if len(docs) > 0 {
		house = docs[0].House()
	}
	title := j.title()
	switch o.Kind {
	case Blank:
		j.blank(house)
	case Aid:
		j.aid(house)
	case Summary:
		j.summary(docs)
	default:
		if err := j.sheets(docs); err != nil {
			return Result{}, err
		}
		if len(docs) == 1 {
			title = j.l.Hero(docs[0].Name)
		}
	}
	data, err := j.Bytes(title)
	return Result{PDF: data, Replaced: j.Replaced()}, err
}

func (o *Options) check(docs []schema.Document) error {
	unknown := func(value string) error {
		return errors.New(o.Lang.T("Option d'impression inconnue : {0}.", "Unknown print option: {0}.", value))
	}
	switch {
	case o.Paper != "" && o.Paper != A4 && o.Paper != Letter:
		return unknown(string(o.Paper))
	case o.Kind != "" && !among(Kinds, o.Kind):
		return unknown(string(o.Kind))
	case len(docs) == 0 && o.Kind.NeedsCharacters():
		return errors.New(o.Lang.T("Aucun personnage à imprimer.", "There is no character to print."))
	}
	for _, s := range o.Omit {
		if !among(Sections, s) {
			return unknown(string(s))
		}
	}
	return nil
}

func among[ID ~string](entries []book.Entry[ID], id ID) bool {
	return slices.ContainsFunc(entries, func(e book.Entry[ID]) bool { return e.ID == id })
}

// job is a document being printed.
type job struct {
	*press.Doc
	Options
	l lang.Lang
	// of is the game of the current part.
	of schema.Game
	// marked is set once the current part shows one of our defaults.
	marked bool
}

func (j *job) title() string { return j.l.Name(schema.GameName(j.of)) }

func (j *job) wants(s Section) bool { return !slices.Contains(j.Omit, s) }

// section builds a block of a section, unless that one is left out.
func (j *job) section(s Section, width float64, build func(width float64) press.Block) press.Block {
	if !j.wants(s) {
		return nil
	}
	return build(width)
}

// ours is the mark of a value that the book does not give.
func (j *job) ours() string {
	j.marked = true
	return "*"
}

// defaulted is that mark if any of the settings still has a default of ours, and else nothing.
func (j *job) defaulted(b *book.Book, settings ...book.Setting) string {
	for _, s := range settings {
		if about := &book.Settings[s]; about.Origin == book.Ours && b.Value(s) == about.Default {
			return j.ours()
		}
	}
	return ""
}

// finish closes a part under its name.
func (j *job) finish(name string) {
	note := lang.Dots(j.title(), j.l.T("aide non officielle", "unofficial aid"))
	if j.marked {
		note += " · " + j.l.T("* valeur par défaut d'Aube, absente du livre", "* Aube's default, not given by the book")
	}
	j.Close(name, note)
	j.marked = false
}

func (j *job) houseName(h *book.House) string {
	switch {
	case h == nil:
		return ""
	case strings.TrimSpace(h.Name) == "":
		return j.l.T("Règles maison", "House rules")
	}
	return j.l.T("Règles maison : {0}", "House rules: {0}", h.Name)
}

// figure is a column of numbers.
func figure(label string, width float64) press.Column {
	return press.Column{Label: label, Width: width, Align: press.Centre}
}

// none fills a cell that does not apply.
const none = "–"
