package main

import (
	"bufio"
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/transform"

	"aube/app/lang"
	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/play"
	"aube/rules/dice"
	"aube/rules/explain"
	"aube/rules/journal"
	"aube/schema"
)

func init() {
	register(command{
		name:  "play",
		usage: book.Text{FR: "FICHIER -o SORTIE [--seed N]", EN: "FILE -o OUT [--seed N]"},
		about: book.Text{FR: "Applique les actions de l'entrée standard, un objet JSON par ligne.", EN: "Applies the actions on standard input, one JSON object a line."},
		run:   playActions,
	})
}

// resultJSON is the line that play prints for an action. A roll adds the fields of its throw.
type resultJSON struct {
	Do string `json:"do"`
	*play.Throw
	Message string           `json:"message"`
	Clock   int64            `json:"clock"`
	Events  []play.EventKind `json:"events"`
	// Rolls are those of another game, in the order in which they were thrown.
	Rolls []*journal.Roll `json:"rolls,omitempty"`
}

// evening is a run of actions on one character.
type evening struct {
	*call
	doc schema.Document
	// hero is the character worked out, if it is of L'Aube des Héros.
	hero *aube.Derived
	dice dice.Source
	// The journal stays apart from the hero until the end, so that each action costs the same.
	journal []play.Entry
	results bytes.Buffer
}

func playActions(c *call) error {
	l := c.lang
	out := c.flags.String("o", "", l.T("`FICHIER` à écrire, qui peut être celui qu'on lit", "`FILE` to write, which may be the one that is read"))
	seed := c.seed()
	files, err := c.parse(1, 1)
	switch {
	case err != nil:
		return err
	case *out == "":
		return c.misuse(l.T("Il manque -o, le fichier à écrire.", "-o, the file to write, is missing."))
	case strings.HasSuffix(strings.ToLower(*out), schema.PDFExt):
		return c.about(*out, l.T("play écrit un fichier de personnage ; donnez à -o un nom en {0}.", "play writes a character file; give -o a name that ends in {0}.", schema.CharacterExt))
	}
	doc, err := c.character(files[0])
	if err != nil {
		return err
	}
	if c.holdsMore(*out) {
		return c.about(*out, l.T("ce fichier contient autre chose qu'un seul personnage, et serait écrasé ; donnez un autre nom à -o.",
			"this file holds something other than one character, and would be overwritten; give -o another name."))
	}
	e := &evening{call: c, doc: doc.WithoutJournal(), dice: dice.Seeded(*seed), journal: slices.Clone(doc.Character.Journal())}
	if doc.Game == schema.Aube {
		e.hero = e.doc.Aube().Derive()
	}
	if err := e.run(); err != nil {
		return err
	}
	doc.Character = e.doc.Character.Journaled(e.journal)
	data := schema.Write(doc)
	if _, err := schema.Read(data); err != nil {
		return c.about(*out, l.T("rien n'est écrit, car le résultat ne se relirait pas. {0}", "nothing is written, as the result would not read back. {0}", l.Error(err)))
	}
	if err := c.write(*out, data); err != nil {
		return err
	}
	// Results come last: a script must not see rolls that were never saved.
	_, err = e.results.WriteTo(c.stdout)
	return err
}

// holdsMore reports whether a file is a backup or a set of house rules, which one character must not replace.
func (c *call) holdsMore(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	found, err := c.read(path)
	return err == nil && (len(found.Characters) > 1 || len(found.Bin)+len(found.Rules) > 0)
}

func (e *evening) run() error {
	lines := bufio.NewScanner(transform.NewReader(e.stdin, schema.Decoding()))
	lines.Buffer(nil, schema.MaxTextBytes)
	number := 1
	for ; lines.Scan(); number++ {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		if err := e.do(number, lines.Bytes()); err != nil {
			return err
		}
	}
	err := lines.Err()
	if errors.Is(err, bufio.ErrTooLong) {
		err = &schema.Error{Cause: schema.TooLarge, Limit: schema.MaxTextBytes}
	}
	if err != nil {
		return errors.New(e.stopped(number, e.cause(err)))
	}
	return nil
}

func (e *evening) do(number int, line []byte) error {
	apply := e.applyOther
	if e.hero != nil {
		apply = e.apply
	}
	verb, entry, err := apply(line)
	if place, ok := errors.AsType[*schema.Error](err); ok {
		place.Line = number
	}
	if errors.As(err, new(refusal)) {
		return refused(e.stopped(number, err.Error()))
	} else if err != nil {
		return errors.New(e.stopped(number, e.lang.Error(err)))
	}
	if len(entry.Events) > 0 {
		e.journal = append(e.journal, entry)
	}
	result := resultJSON{Do: verb, Throw: entry.Throw(), Message: e.lang.Entry(&entry), Clock: entry.At}
	for _, event := range entry.Events {
		if result.Events = append(result.Events, event.Kind); event.Roll != nil {
			result.Rolls = append(result.Rolls, event.Roll)
		}
	}
	e.results.Write(schema.Marshal(result))
	e.results.WriteByte('\n')
	return nil
}

func (e *evening) apply(line []byte) (verb string, entry play.Entry, err error) {
	var a play.Action
	if err := schema.Unmarshal(line, &a, schema.Strict); err != nil {
		return "", entry, err
	}
	next, entry, no := e.hero.Do(a, e.dice)
	if no != nil {
		return "", entry, e.no(no, e.malformed(&a, no))
	}
	e.hero, e.doc.Character = next, next.Character
	return string(a.Do), entry, nil
}

// no makes the error of an action that was not done.
func (e *evening) no(why *explain.Finding, malformed bool) error {
	if malformed {
		return errors.New(e.lang.Finding(why))
	}
	return refused(e.lang.Finding(why))
}

// malformed tells an action that is badly written from one that the rules refuse.
// An id that names nothing is the rules' business, as it is in a file, unless it is the verb.
func (e *evening) malformed(a *play.Action, no play.Refusal) bool {
	bare := e.hero.Refuses(play.Action{Do: a.Do})
	unknownVerb := bare != nil && bare.Code == creation.UnknownID && bare.Subject.FR == string(a.Do)
	return unknownVerb || no.Code == play.FieldMissing || no.Code == play.OutOfRange
}

func (e *evening) stopped(line int, reason string) string {
	return oneLine(e.lang.T("Ligne {0} : {1} Rien n'a été écrit.", "Line {0}: {1} Nothing was written.", lang.N(line), reason))
}
