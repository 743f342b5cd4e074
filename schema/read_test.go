package schema_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	. "aube/rules/aube/aubetest"
	"aube/rules/aube/play"
	"aube/rules/explain"
	"aube/schema"
)

// edited is the example with one piece of its text replaced.
func edited(t T, old, with string) []byte {
	t.Helper()
	before, after, found := strings.Cut(string(load(t, example)), old)
	if !found {
		t.Fatalf("the example has no %q", old)
	}
	return []byte(before + with + after)
}

// beside is the example with more members in its envelope.
func beside(t T, members string) []byte { return edited(t, `"name"`, members+`,"name"`) }

// failure gives the cause and path of a reading that must fail and return nothing.
func failure(found schema.Backup, err error) string {
	e, ok := errors.AsType[*schema.Error](err)
	if !ok || found.Characters != nil || found.Rules != nil {
		return fmt.Sprint("no clean failure: ", err)
	}
	return strings.TrimSpace(string(e.Cause) + " " + e.Path)
}

func TestPropertyAnyCharacterComesBackIdentical(t *testing.T) {
	character := published(t, "character")
	rapid.Check(t, func(t *rapid.T) {
		d := AnyPlayed(t)
		doc := schema.New(norm.NFC.String(rapid.String().Draw(t, "name")), d.Character)
		data := schema.Write(doc)
		back := read(t, data).Characters[0]
		Equal(t, "name", back.Name, doc.Name)
		Equal(t, "bytes", string(schema.Write(back)), string(data))
		Equal(t, "state", back.Aube().WithJournal(nil).Play, d.Character.WithJournal(nil).Play)
		Equal(t, "verdict", back.Aube().Derive().Findings, d.Findings)
		Equal(t, "schema", character.Validate(value(t, data)), nil)
	})
}

func TestUnknownIDsAreKeptAndNamed(t *testing.T) {
	for _, id := range []string{"humain", "hero", "volonte", "nager", "raise-skill", "chance", "centaure", "lance"} {
		data := edited(t, `"`+id+`"`, `"licorne"`)
		doc := read(t, data).Characters[0]
		named := slices.ContainsFunc(doc.Aube().Derive().Findings, func(f explain.Finding) bool { return f.Code == "unknown-id" && f.Subject.FR == "licorne" })
		Equal(t, "a finding in place of "+id, named, true)
		Equal(t, "written back", value(t, schema.Write(doc)), value(t, data))
	}
}

func encoded(t T, e encoding.Encoding, data []byte) []byte {
	out, err := e.NewEncoder().Bytes(data)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return out
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, name := range []string{"played.aube.json", "house.aube.json"} {
		data := load(t, frozen+name)
		reordered, _ := json.Marshal(value(t, data))
		for how, variant := range map[string][]byte{
			"byte-order mark":    encoded(t, unicode.UTF8BOM, data),
			"UTF-16 LE":          encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), data),
			"UTF-16 BE":          encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), data),
			"CRLF":               bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n")),
			"CR":                 bytes.ReplaceAll(data, []byte("\n"), []byte("\r")),
			"decomposed accents": norm.NFD.Bytes(data),
			"reordered keys":     reordered,
		} {
			Equal(t, name+" with "+how, bytes.Equal(schema.Write(read(t, variant).Characters[0]), data), true)
		}
	}
}

func TestNullIsAnAbsentField(t *testing.T) {
	Equal(t, "document", read(t, beside(t, `"notes":null,"id":null,"portrait":null`)).Characters[0], hero(t, example))
}

func TestErrorsGiveTheirPlace(t *testing.T) {
	whole := load(t, example)
	for _, c := range []struct {
		data []byte
		want schema.Error
	}{
		{edited(t, `"force": 9`, `"force": "9"`), schema.Error{Cause: schema.WrongType, Path: "/character/creation/attributes/force", Line: 10, Column: 18, Want: schema.Integer}},
		{edited(t, `"Ursule"`, `["Ursule"]`), schema.Error{Cause: schema.WrongType, Path: "/name", Line: 4, Column: 11, Want: schema.String}},
		{edited(t, `[{ "id": "glaive" }]`, `"glaive"`), schema.Error{Cause: schema.WrongType, Path: "/character/gear/held", Line: 40, Column: 15, Want: schema.List}},
		{edited(t, `"Ursule"`, `“Ursule”`), schema.Error{Cause: schema.Syntax, Path: "/name", Line: 4, Column: 11, Value: "'“'"}},
		{whole[:bytes.Index(whole, []byte("main"))], schema.Error{Cause: schema.Cut, Path: "/character/creation/race", Line: 8, Column: 18}},
		{encoded(t, charmap.Windows1252, edited(t, "Ursule", "Thésée")), schema.Error{Cause: schema.NotUTF8, Path: "/name", Line: 4, Column: 14}},
		{encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), whole), schema.Error{Cause: schema.NotUTF8, Line: 1, Column: 2}},
	} {
		_, err := schema.Read(c.data)
		Equal(t, "error", fmt.Sprintf("%#v", err), fmt.Sprintf("%#v", &c.want))
	}
	for n := 1; n < len(bytes.TrimSpace(whole)); n++ {
		if got := failure(schema.Read(whole[:n])); !strings.HasPrefix(got, "cut") {
			t.Fatalf("cut after %d bytes: %s", n, got)
		}
	}
}

func portrait(side int) string {
	var jpg bytes.Buffer
	_ = jpeg.Encode(&jpg, image.NewGray(image.Rect(0, 0, side, 1)), nil)
	return fmt.Sprintf(`"portrait":%q`, schema.NewPortrait(jpg.Bytes()))
}

func TestUnreadableFiles(t *testing.T) {
	inBackup := func(doc []byte) string { return `{"format":1,"kind":"backup","bin":[` + string(doc) + `]}` }
	for data, want := range map[string]string{
		"": "empty", " \r\n": "empty", "<html>": "not-ours", "[]": "not-ours", `{"name":"a package"}`: "not-ours",
		`{"character":7,"game":"later","format":2}`: "newer", `{"format":2,"name":`: "newer", `{"format":1e40}`: "newer",
		`{"format":-1,"kind":"backup"}`:                                           "missing /format",
		`{"format":1,"game":"aube"}`:                                              "missing /character/creation/nature",
		`{"format":1,"kind":"rules","game":"aube","rules":{"pps":{"hero":-1}}}`:   "bad-rules /rules",
		string(load(t, example)) + "}":                                            "syntax",
		string(edited(t, `"format": 1,`, "")):                                     "missing /format",
		string(edited(t, `"format": 1`, `"format": "1"`)):                         "wrong-type /format",
		string(edited(t, `"force": 9`, `"force": 9.5`)):                           "wrong-type /character/creation/attributes/force",
		string(edited(t, `"game": "aube",`, "")):                                  "missing /game",
		string(edited(t, `"aube"`, `"echecs"`)):                                   "unknown-game",
		string(edited(t, `"race": "humain",`, "")):                                "missing /character/creation/race",
		string(edited(t, `"gear"`, `"rules":{"traitCosts":{"veine":1}},"gear"`)):  "bad-rules /character/rules",
		string(beside(t, `"name":"Autre"`)):                                       "duplicate /name",
		string(beside(t, `"portrait":"https://example.org/a.jpg"`)):               "bad-portrait /portrait",
		string(beside(t, `"portrait":"data:image/jpeg;base64,PHN2Zz48L3N2Zz4="`)): "bad-portrait /portrait",
		inBackup(edited(t, `"format": 1`, `"format": 2`)):                         "newer",
		inBackup(edited(t, `"race": "humain",`, "")):                              "missing /bin/0/character/creation/race",
	} {
		Equal(t, fmt.Sprintf("%.70q", data), failure(schema.Read([]byte(data))), want)
	}
}

func list(n int, item string) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }

func TestLimits(t *testing.T) {
	for _, c := range []struct {
		limit   int
		members func(n int) string
		want    string
	}{
		{schema.MaxDepth, func(n int) string { return `"x":` + strings.Repeat("[", n-1) + strings.Repeat("]", n-1) }, "too-deep"},
		{schema.MaxList, func(n int) string { return `"x":` + list(n, "{}") }, "too-many /x"},
		{schema.MaxJournal, func(n int) string { return `"journal":` + list(n, "0") }, "too-many /journal"},
		{schema.MaxTextBytes, func(n int) string { return `"notes": "` + strings.Repeat("a", n) + `"` }, "too-large /notes"},
		{schema.MaxIDBytes, func(n int) string { return `"id":"` + strings.Repeat("a", n) + `"` }, "too-large /id"},
		{schema.MaxPortraitSide, portrait, "bad-portrait /portrait"},
	} {
		read(t, beside(t, c.members(c.limit)))
		Equal(t, "past a limit", failure(schema.Read(beside(t, c.members(c.limit+1)))), c.want)
	}
	Equal(t, "objects", failure(schema.Read(beside(t, `"x":`+list(schema.MaxObjects/schema.MaxList, list(schema.MaxList, "{}"))))), "too-many")
	Equal(t, "bytes", failure(schema.Read(make([]byte, schema.MaxFileBytes+1))), "too-large")
}

func TestStrictReadingNamesATypingMistake(t *testing.T) {
	var a play.Action
	Equal(t, "typo", failure(schema.Backup{}, schema.Unmarshal([]byte(`{"do":"roll","dificulty":9}`), &a, schema.Strict)), "unknown-field /dificulty")
}

func TestFileNames(t *testing.T) {
	for name, want := range map[string]string{
		"Ursule": "Ursule", "Thésée, fils d’Égée": "Thésée-fils-d-Égée", "Ἡρακλῆς": "Ἡρακλῆς", "../../etc/passwd": "etc-passwd", `-a<b>:"c"|?*\.`: "a-b-c",
		"": "aube", "🔥": "aube", "CON": "aube-CON", "lpt1": "aube-lpt1", "com²": "aube-com²", "Conan": "Conan", "a\u202egnp.exe\x00\n": "a-gnp-exe",
		strings.Repeat("é", 300): strings.Repeat("é", 50),
	} {
		Equal(t, name, schema.FileName(name, schema.CharacterExt), want+".aube.json")
	}
}
