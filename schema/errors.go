package schema

import (
	"fmt"

	"aube/rules/explain"
)

// The limits of what is read, all far above real use. docs/files.md lists them.
const (
	MaxFileBytes     = 256 << 20
	MaxDepth         = 32
	MaxList          = 5000
	MaxJournal       = 500_000
	MaxObjects       = 4_000_000
	MaxTextBytes     = 2 << 20
	MaxIDBytes       = 200
	MaxLinkBytes     = 256 << 10
	MaxPackedBytes   = 8 << 20
	MaxPackedObjects = 100_000
	MaxAttachments   = 500
	MaxAttachedBytes = 64 << 20
	MaxPortraitSide  = 2048
)

// Cause says why something could not be read.
type Cause string

// The causes.
const (
	Empty        Cause = "empty"
	NotOurs      Cause = "not-ours"
	NotUTF8      Cause = "not-utf8"
	Syntax       Cause = "syntax"
	Cut          Cause = "cut"
	Duplicate    Cause = "duplicate"
	WrongType    Cause = "wrong-type"
	Missing      Cause = "missing"
	Newer        Cause = "newer"
	UnknownGame  Cause = "unknown-game"
	TooLarge     Cause = "too-large"
	TooDeep      Cause = "too-deep"
	TooMany      Cause = "too-many"
	BadPortrait  Cause = "bad-portrait"
	BadValue     Cause = "bad-value"
	BadRules     Cause = "bad-rules"
	BadEncounter Cause = "bad-encounter"
	BadLink      Cause = "bad-link"
	NoAttachment Cause = "no-attachment"
)

// Shape is a kind of JSON value.
type Shape string

// The shapes that a field can be expected to have.
const (
	Integer Shape = "integer"
	Number  Shape = "number"
	String  Shape = "string"
	Boolean Shape = "boolean"
	List    Shape = "list"
	Object  Shape = "object"
)

// Error is unreadable input. Package lang makes a sentence of it.
type Error struct {
	Cause Cause
	// Path is a JSON pointer; Line and Column count from 1, and are 0 when there is no such place.
	Path         string
	Line, Column int
	// Value is what was found, Want what was expected, and Limit what was exceeded.
	Value string
	Want  Shape
	Limit int
	// Faults are those of an inconsistent set of house rules or encounter, or of a value out of bounds.
	Faults explain.Findings
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s at %q (line %d, column %d)", e.Cause, e.Path, e.Line, e.Column)
}
