package schema

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"strconv"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/explain"
	"aube/rules/game"
)

// Read opens a character file, a backup, a file of house rules or one of our PDFs,
// whatever its name. What it held comes back as a backup; the error is an *Error.
func Read(data []byte) (Backup, error) {
	if len(data) > MaxFileBytes {
		return Backup{}, &Error{Cause: TooLarge, Limit: MaxFileBytes}
	}
	if bytes.HasPrefix(data, []byte("%PDF-")) {
		return readPDF(data)
	}
	text, _, err := transform.Bytes(Decoding(), data)
	if err != nil {
		return Backup{}, &Error{Cause: NotUTF8}
	}
	return readJSON(text, &quota{limit: MaxObjects})
}

// Decoding turns text as people save it into UTF-8: it follows a byte-order mark, and drops it.
func Decoding() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

func readJSON(text []byte, objects *quota) (Backup, error) {
	head, err := survey(text, objects)
	if err != nil {
		return Backup{}, err
	}
	found := NewBackup()
	switch head.kind {
	case KindBackup:
		err = Unmarshal(text, &found)
	case KindRules:
		found.Rules = make([]RuleSet, 1)
		err = Unmarshal(text, &found.Rules[0])
	case KindReport:
		found.Report = &Report{}
		err = Unmarshal(text, found.Report)
	default:
		found.Characters = make([]Document, 1)
		err = Unmarshal(text, &found.Characters[0])
	}
	if err == nil {
		err = found.validate(head.kind == KindBackup)
	}
	if err != nil {
		return Backup{}, err
	}
	return found, nil
}

// composed reads text in its composed form, so that an accent is the same however it was typed.
func composed[S ~string](dec *jsontext.Decoder, s *S) error {
	if dec.PeekKind() != '"' {
		return json.SkipFunc
	}
	token, err := dec.ReadToken()
	if err == nil {
		*s = S(norm.NFC.String(token.String()))
	}
	return err
}

var (
	composers = json.JoinUnmarshalers(json.UnmarshalFromFunc(composed[string]), json.UnmarshalFromFunc(composed[book.SpecialityID]))
	composing = json.WithUnmarshalers(composers)
)

// Unmarshal decodes JSON into one of the project's own types; the error is an *Error.
func Unmarshal[T any](text []byte, into *T, options ...json.Options) error {
	if err := json.Unmarshal(text, into, composing, json.JoinOptions(options...)); err != nil {
		return explainJSON(text, err)
	}
	return nil
}

// UnknownField is the cause when a strict reading meets a field that it does not know.
const UnknownField Cause = "unknown-field"

// Strict makes Unmarshal refuse unknown fields, for input in which one can only be a typing mistake.
var Strict = json.RejectUnknownMembers(true)

func explainJSON(text []byte, err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	e, offset := &Error{Cause: Syntax}, int64(0)
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		e.Path, offset = string(syntax.JSONPointer), min(syntax.ByteOffset, int64(len(text)))
		switch r, size := utf8.DecodeRune(text[offset:]); {
		case errors.Is(err, io.ErrUnexpectedEOF):
			e.Cause, offset = Cut, int64(len(text))
		case errors.Is(err, jsontext.ErrDuplicateName):
			e.Cause = Duplicate
		case r == utf8.RuneError && size == 1, r == 0 && size == 1:
			e.Cause = NotUTF8
		default:
			e.Value = strconv.QuoteRuneToGraphic(r)
		}
	} else if meaning, ok := errors.AsType[*json.SemanticError](err); ok {
		e.Cause, e.Path, e.Want, offset = WrongType, string(meaning.JSONPointer), shapeOf(meaning.GoType), meaning.ByteOffset
		if errors.Is(err, json.ErrUnknownName) {
			e.Cause = UnknownField
		}
	}
	return e.at(text, offset)
}

func (e *Error) at(text []byte, offset int64) *Error {
	before := text[:min(max(offset, 0), int64(len(text)))]
	e.Line = bytes.Count(before, []byte("\n")) + 1
	e.Column = utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	return e
}

func shapeOf(t reflect.Type) Shape {
	if t == nil {
		return Object
	}
	switch t.Kind() {
	case reflect.Int, reflect.Int64:
		return Integer
	case reflect.Float64:
		return Number
	case reflect.String:
		return String
	case reflect.Bool:
		return Boolean
	case reflect.Slice, reflect.Array:
		return List
	default:
		return Object
	}
}

func (b *Backup) validate(nested bool) error {
	path := func(list string, i int) string {
		if !nested {
			return ""
		}
		return "/" + list + "/" + strconv.Itoa(i)
	}
	if b.Format < 1 {
		return &Error{Cause: Missing, Path: "/format"}
	}
	for i := range b.Characters {
		if err := b.Characters[i].validate(path("characters", i)); err != nil {
			return err
		}
	}
	for i := range b.Bin {
		if err := b.Bin[i].validate(path("bin", i)); err != nil {
			return err
		}
	}
	for i := range b.Rules {
		set, at := &b.Rules[i], path("ruleSets", i)
		if err := validateEnvelope(at, set.Format, set.Game, set.ID); err != nil {
			return err
		}
		if set.Game != Aube {
			return &Error{Cause: UnknownGame, Value: string(set.Game)}
		}
		if faults := set.Rules.Check(); faults != nil {
			return &Error{Cause: BadRules, Path: at + "/rules", Faults: faults}
		}
	}
	return b.validateFights()
}

// Validate checks what the types alone cannot; the error is an *Error.
func (d *Document) Validate() error { return d.validate("") }

func (d *Document) validate(path string) error {
	if err := validateEnvelope(path, d.Format, d.Game, d.ID); err != nil {
		return err
	}
	if d.Portrait != "" && !d.Portrait.Valid() {
		return &Error{Cause: BadPortrait, Path: path + "/portrait", Limit: MaxPortraitSide}
	}
	path += "/character"
	switch c := d.Character.(type) {
	case nil:
		return &Error{Cause: Missing, Path: path}
	case aube.Character:
		return validateAube(path, &c)
	}
	if fault := game.Check(d.Character); fault != nil {
		return &Error{Cause: BadValue, Path: path + fault.At.Key, Faults: explain.Findings{*fault}}
	}
	return nil
}

func validateAube(path string, c *aube.Character) error {
	switch {
	case c.Creation.Nature == "":
		return &Error{Cause: Missing, Path: path + "/creation/nature"}
	case c.Creation.Race == "":
		return &Error{Cause: Missing, Path: path + "/creation/race"}
	}
	if faults := c.Rules.Check(); faults != nil {
		return &Error{Cause: BadRules, Path: path + "/rules", Faults: faults}
	}
	return nil
}

func validateEnvelope(path string, format int, of Game, id ID) error {
	switch {
	case format > Format:
		return &Error{Cause: Newer, Value: strconv.Itoa(format), Limit: Format}
	case format < 1:
		return &Error{Cause: Missing, Path: path + "/format"}
	case of == "":
		return &Error{Cause: Missing, Path: path + "/game"}
	case !known(of):
		return &Error{Cause: UnknownGame, Value: string(of)}
	case len(id) > MaxIDBytes:
		return &Error{Cause: TooLarge, Path: path + "/id", Limit: MaxIDBytes}
	}
	return nil
}
