package main

import (
	"errors"
	"slices"
	"strings"

	"aube/app/pdf"
	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/schema"
	"aube/web"
)

func init() {
	register(command{
		name:  "pdf",
		usage: book.Text{FR: "FICHIER... -o SORTIE.pdf [options]", EN: "FILE... -o OUT.pdf [options]"},
		about: book.Text{FR: "Imprime une fiche, un groupe, son résumé, une fiche vierge ou l'aide de jeu.", EN: "Prints a sheet, a party, its summary, a blank sheet or the table aid."},
		run:   printPDF,
	})
}

func printPDF(c *call) error {
	l, o := c.lang, pdf.Options{Lang: c.lang, Kind: pdf.Sheets}
	out := c.flags.String("o", "", l.T("`FICHIER` à écrire", "`FILE` to write"))
	c.flags.BoolVar(&o.Pencil, "pencil", false, l.T("laisse au crayon les valeurs qui changent en jeu", "leave the values that play changes for a pencil"))
	c.flags.BoolVar(&o.Large, "large", false, l.T("gros caractères", "large type"))
	c.flags.Func("paper", l.T("`FORMAT` : a4 (par défaut) ou letter", "`SIZE`: a4 (the default) or letter"), func(value string) (err error) {
		o.Paper, err = choose(value, []book.Entry[pdf.Paper]{{ID: pdf.A4}, {ID: pdf.Letter}})
		return err
	})
	c.flags.Func("kind", l.T("`DOCUMENT` parmi {0}", "`DOCUMENT` among {0}", ids(pdf.Kinds)), func(value string) (err error) {
		o.Kind, err = choose(value, pdf.Kinds)
		return err
	})
	c.flags.Func("omit", l.T("`SECTIONS` à omettre, séparées par des virgules, parmi {0}", "`SECTIONS` to leave out, with commas between, among {0}", ids(pdf.Sections)), func(value string) error {
		for name := range strings.SplitSeq(value, ",") {
			section, err := choose(name, pdf.Sections)
			if err != nil {
				return err
			}
			o.Omit = append(o.Omit, section)
		}
		return nil
	})
	files, err := c.parse(0, many)
	switch {
	case err != nil:
		return err
	case len(files) == 0 && o.Kind.NeedsCharacters():
		return c.misuse(l.T("Il manque un fichier.", "A file is missing."))
	case *out == "":
		return c.misuse(l.T("Il manque -o, le fichier à écrire.", "-o, the file to write, is missing."))
	case slices.ContainsFunc(files, func(file string) bool { return sameFile(file, *out) }):
		return c.about(*out, l.T("le PDF écraserait un fichier à imprimer ; donnez un autre nom à -o.", "the PDF would overwrite a file to print; give -o another name."))
	case strings.HasSuffix(strings.ToLower(*out), ".json"):
		// "aube pdf -o *.json" would otherwise take the first hero for the output.
		return c.about(*out, l.T("un PDF ne s'écrit pas dans un fichier .json ; donnez un autre nom à -o.", "a PDF is not written to a .json file; give -o another name."))
	}
	var docs []schema.Document
	for _, file := range files {
		more, err := c.printable(file, o.Kind)
		if err != nil {
			return err
		}
		docs = append(docs, more...)
	}
	result, err := pdf.Render(docs, o, func(name string) ([]byte, error) { return web.Fonts.ReadFile("fonts/" + name) })
	if err != nil {
		return err
	}
	if len(result.Replaced) > 0 {
		c.warn(l.T("Absents des polices, ces caractères sont imprimés « □ » : {0}", "The fonts lack these characters, which print as “□”: {0}", strings.Join(result.Replaced, " ")))
	}
	return c.write(*out, result.PDF)
}

// printable reads what a file brings to a document. A blank sheet and the aid need only house rules.
func (c *call) printable(file string, kind pdf.Kind) ([]schema.Document, error) {
	if kind.NeedsCharacters() {
		return c.characters(file)
	}
	found, err := c.read(file)
	for _, set := range found.Rules {
		found.Characters = append(found.Characters, schema.New("", aube.Character{Rules: &set.Rules}))
	}
	return found.Characters, err
}

func choose[ID ~string](typed string, among []book.Entry[ID]) (ID, error) {
	for _, e := range among {
		if strings.EqualFold(strings.TrimSpace(typed), string(e.ID)) {
			return e.ID, nil
		}
	}
	return "", errors.ErrUnsupported
}

func ids[ID ~string](entries []book.Entry[ID]) string {
	var list []string
	for _, e := range entries {
		list = append(list, string(e.ID))
	}
	return strings.Join(list, ", ")
}
