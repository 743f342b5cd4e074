package main

import (
	"errors"
	"flag"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"aube/app/lang"
	"aube/schema"

	"github.com/go-json-experiment/json/jsontext"
)

// call is one run of a command.
type call struct {
	stdin io.Reader
	// stdout takes results and stderr messages. Both are for text: see terminal.
	stdout, stderr io.Writer
	lang           lang.Lang
	// flags is where a command declares its own, each with a usage in c.lang.
	flags   flag.FlagSet
	command command
	args    []string
}

// errHelped ends a command that was only asked for its help.
var errHelped = errors.New("help was printed")

// many is parse's upper bound when any number of files will do.
const many = -1

func isHelp(arg string) bool { return arg == "-h" || arg == "-help" || arg == "--help" }

// splitFlag reads "-o", "--lang" or "--lang=fr". The name is empty for anything else.
func splitFlag(arg string) (name, value string, joined bool) {
	if !strings.HasPrefix(arg, "-") {
		return "", "", false
	}
	return strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
}

// takeLang takes --lang out of the arguments first, so that every message can follow it.
func (c *call) takeLang() error {
	var rest []string
	for i := 0; i < len(c.args); i++ {
		if c.args[i] == "--" {
			rest = append(rest, c.args[i:]...)
			break
		}
		name, value, joined := splitFlag(c.args[i])
		if name != "lang" {
			rest = append(rest, c.args[i])
			continue
		}
		if !joined && i+1 < len(c.args) {
			i++
			value = c.args[i]
		}
		l := lang.Lang(strings.ToLower(value))
		if l != lang.FR && l != lang.EN {
			return errors.New(c.lang.T("--lang attend fr ou en.", "--lang takes fr or en."))
		}
		c.lang = l
	}
	c.args = rest
	return nil
}

// parse sets the flags, wherever they stand, and returns the file names: from least to most of them.
// Package flag's own parser stops at the first file name, and speaks only English.
func (c *call) parse(least, most int) ([]string, error) {
	l := c.lang
	var files []string
	for i := 0; i < len(c.args); i++ {
		arg := c.args[i]
		if arg == "--" {
			files = append(files, c.args[i+1:]...)
			break
		}
		name, value, joined := splitFlag(arg)
		f := c.flags.Lookup(name)
		switch {
		case name == "":
			files = append(files, arg)
			continue
		case isHelp(arg):
			c.help()
			return nil, errHelped
		case f == nil:
			return nil, c.misuse(l.T("Option inconnue : {0}.", "Unknown option: {0}.", arg))
		case joined:
		case isSwitch(f):
			value = "true"
		case i+1 == len(c.args):
			return nil, c.misuse(l.T("{0} attend une valeur.", "{0} needs a value.", arg))
		default:
			i++
			value = c.args[i]
		}
		if c.flags.Set(name, value) != nil {
			_, usage := flag.UnquoteUsage(f)
			return nil, c.misuse(l.T("« {0} » ne convient pas à {1} ({2}).", "“{0}” does not suit {1} ({2}).", value, dashed(name), usage))
		}
	}
	switch {
	case len(files) < least:
		return nil, c.misuse(l.T("Il manque un fichier.", "A file is missing."))
	case most != many && len(files) > most:
		return nil, c.misuse(l.T("Argument en trop : {0}.", "Unexpected argument: {0}.", files[most]))
	}
	return files, nil
}

func isSwitch(f *flag.Flag) bool {
	b, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && b.IsBoolFlag()
}

func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

// seed declares --seed. After parse it holds the number given, or else a random one.
func (c *call) seed() *uint64 {
	seed := new(rand.Uint64())
	c.flags.Func("seed", c.lang.T("nombre entier `N` qui fixe le hasard", "whole number `N` that fixes chance"), func(value string) (err error) {
		if *seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			var negative int64
			negative, err = strconv.ParseInt(value, 10, 64)
			*seed = uint64(negative)
		}
		return err
	})
	return seed
}

// misuse makes the error of a wrong call, with a reminder of the right one.
func (c *call) misuse(reason string) error { return errors.New(reason + "\n" + c.usage()) }

func (c *call) usage() string {
	return c.lang.T("Usage : aube {0} {1}", "Usage: aube {0} {1}", c.command.name, c.lang.Name(c.command.usage))
}

func (c *call) help() {
	c.say(c.usage() + "\n\n" + c.lang.About(c.command.about) + "\n")
	var rows [][]string
	c.flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		rows = append(rows, []string{dashed(f.Name) + " " + value, usage})
	})
	c.table(append(rows, []string{"--lang fr|en", c.lang.T("langue ; par défaut, celle du système", "language; the system's by default")}))
}

func (c *call) overview() {
	l := c.lang
	c.say(l.T("Aube, aide de jeu non officielle pour L'Aube des Héros.", "Aube, an unofficial aid for L'Aube des Héros.") + "\n")
	for _, name := range slices.Sorted(maps.Keys(commands)) {
		c.say("  aube " + name + " " + l.Name(commands[name].usage) + "\n      " + l.About(commands[name].about))
	}
	c.say("\n" + l.T("Sans commande, aube lance « serve --open ». « aube help COMMANDE » détaille les options ; --lang fr|en vaut partout.",
		"With no command, aube runs “serve --open”. “aube help COMMAND” lists the options; --lang fr|en works everywhere."))
	c.say(l.T("Code de sortie : 0 fait, 1 les règles refusent, 2 entrée illisible ou appel erroné.",
		"Exit status: 0 done, 1 the rules refuse, 2 unreadable input or a wrong call."))
}

// say prints a line of the result. A failure to write is reported when the command ends.
func (c *call) say(line string) { _, _ = io.WriteString(c.stdout, line+"\n") }

// warn prints a message.
func (c *call) warn(line string) { _, _ = io.WriteString(c.stderr, line+"\n") }

// sayJSON prints a result as indented JSON.
func sayJSON[T any](c *call, result T) {
	c.say(strings.TrimSpace(string(schema.Marshal(result, jsontext.WithIndent("  ")))))
}
