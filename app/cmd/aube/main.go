// Command aube serves the app, and checks, prints and plays characters from a terminal.
//
// Each command stands in its own file and registers itself. docs/command-line.md is the manual.
package main

import (
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	_ "aube/app/games" // so that their files can be read
	"aube/app/lang"
	"aube/rules/aube/book"
)

// The exit statuses.
const (
	exitDone    = 0
	exitRefused = 1
	exitWrong   = 2
)

// command is one word after "aube".
type command struct {
	name string
	// usage is what follows the name, such as "FILE [--json]"; about is one sentence.
	usage, about book.Text
	// run declares its flags on c.flags and then calls c.parse. An error exits with
	// status 2, unless it comes from refused.
	run func(c *call) error
}

var commands = map[string]command{}

// register adds a command; call it from init.
func register(c command) { commands[c.name] = c }

// refusal is a no from the rules, as opposed to unreadable input or a wrong call.
type refusal string

func (r refusal) Error() string { return string(r) }

// refused makes the error that exits with status 1. An empty reason prints nothing.
func refused(reason string) error { return refusal(reason) }

func main() { os.Exit(run(os.Args[1:], os.Getenv, os.Stdin, os.Stdout, os.Stderr)) }

// run is the whole program, and returns its exit status.
func run(args []string, getenv func(string) string, stdin io.Reader, stdout, stderr io.Writer) int {
	out := &terminal{to: stdout}
	c := &call{stdin: stdin, stdout: out, stderr: &terminal{to: stderr}, args: args}
	c.lang = lang.Match(cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG")))
	err := c.dispatch()
	if out.err != nil {
		err = errors.New(c.lang.T("Impossible d'écrire le résultat : {0}.", "Cannot write the result: {0}.", c.cause(out.err)))
	}
	if err == nil || errors.Is(err, errHelped) {
		return exitDone
	}
	if message := c.lang.Error(err); message != "" {
		c.warn(message)
	}
	if errors.As(err, new(refusal)) {
		return exitRefused
	}
	return exitWrong
}

func (c *call) dispatch() error {
	if err := c.takeLang(); err != nil {
		return err
	}
	name := "serve"
	switch {
	case len(c.args) == 0:
		c.args = []string{"--open"} // as after a double click
	case c.args[0] == "help" && len(c.args) > 1 && c.args[1] != "help" && !isHelp(c.args[1]):
		name, c.args = c.args[1], []string{"--help"}
	case c.args[0] == "help" || isHelp(c.args[0]):
		c.overview()
		return nil
	default:
		// The command is the first word, or else the first known one after some flags.
		at := slices.IndexFunc(c.args, func(arg string) bool { return commands[arg].run != nil || !strings.HasPrefix(c.args[0], "-") })
		if at >= 0 {
			name, c.args = c.args[at], slices.Concat(c.args[:at], c.args[at+1:])
		}
	}
	if c.command = commands[name]; c.command.run == nil {
		return errors.New(c.lang.T("Commande inconnue : {0}. « aube help » en donne la liste.", "Unknown command: {0}. “aube help” lists them.", name))
	}
	return c.command.run(c)
}
