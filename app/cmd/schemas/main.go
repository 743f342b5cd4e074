// Command schemas writes the JSON Schemas of package schema into the current folder.
// It is apart from that package so that the generator never enters the wasm.
package main

import (
	"encoding/json"
	"log"
	"maps"
	"os"
	"path"
	"reflect"

	"github.com/invopop/jsonschema"

	_ "aube/app/games"
	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/game"
	"aube/schema"
)

func main() {
	for name, data := range schemas() {
		if err := os.WriteFile(name, data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

func schemas() map[string][]byte {
	return map[string][]byte{
		"character.schema.json": describe[schema.Document]("Aube character"),
		"rules.schema.json":     describe[schema.RuleSet]("Aube house rules"),
		"backup.schema.json":    describe[schema.Backup]("Aube backup"),
		"report.schema.json":    describe[schema.Report]("Aube fight report"),
	}
}

func enum[ID ~string](ids ...ID) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "string"}
	for _, id := range ids {
		s.Enum = append(s.Enum, string(id))
	}
	return s
}

func enumOf[ID ~string, T book.Listed[ID]](shelf book.Shelf[ID, T]) *jsonschema.Schema {
	ids := make([]ID, len(shelf.All))
	for i, item := range shelf.All {
		ids[i] = item.Head().ID
	}
	return enum(ids...)
}

// closed gives the schema of the types whose values no house rule can add to.
func closed(t reflect.Type) *jsonschema.Schema {
	integers := func(keys *jsonschema.Schema) *jsonschema.Schema {
		return &jsonschema.Schema{Type: "object", PropertyNames: keys, AdditionalProperties: &jsonschema.Schema{Type: "integer"}}
	}
	if choices := game.ChoicesOf(t); choices != nil {
		s := enum[string]()
		for _, c := range choices {
			s.Enum = append(s.Enum, c.ID)
		}
		return s
	}
	games := []schema.Game{schema.Aube}
	for _, g := range schema.Others() {
		games = append(games, g.ID)
	}
	var settings []book.SettingID
	for _, s := range book.Settings {
		settings = append(settings, s.ID)
	}
	return map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[schema.Game]():              enum(games...),
		reflect.TypeFor[game.Character]():           {Type: "object"},
		reflect.TypeFor[game.Playable]():            {Type: "object"},
		reflect.TypeFor[schema.Kind]():              enum(schema.KindBackup, schema.KindRules, schema.KindReport),
		reflect.TypeFor[schema.Portrait]():          {Type: "string", Pattern: "^data:image/jpeg;base64,"},
		reflect.TypeFor[creation.StepKind]():        enum(creation.Specialise, creation.RaiseSkill, creation.RaiseAdditional, creation.RaiseAttribute),
		reflect.TypeFor[book.Nature]():              enumOf(book.Natures),
		reflect.TypeFor[book.AttributeID]():         enumOf(book.Attributes),
		reflect.TypeFor[book.DamageKind]():          enumOf(book.Damages),
		reflect.TypeFor[book.Side]():                enumOf(book.Sides),
		reflect.TypeFor[book.Form]():                enumOf(book.Forms),
		reflect.TypeFor[book.Outcome]():             enumOf(book.Outcomes),
		reflect.TypeFor[book.StatusID]():            enumOf(book.Statuses),
		reflect.TypeFor[book.AuraID]():              enumOf(book.Auras),
		reflect.TypeFor[book.Category]():            enumOf(book.Categories),
		reflect.TypeFor[book.Sphere]():              enumOf(book.Spheres),
		reflect.TypeFor[book.TargetKind]():          enumOf(book.TargetKinds),
		reflect.TypeFor[book.EffectKind]():          enumOf(book.EffectKinds),
		reflect.TypeFor[book.Condition]():           enumOf(book.Conditions),
		reflect.TypeFor[book.WeaponClass]():         enumOf(book.WeaponClasses),
		reflect.TypeFor[book.LocomotionID]():        enumOf(book.Locomotions),
		reflect.TypeFor[book.Modifiers]():           integers(enumOf(book.Moves)),
		reflect.TypeFor[map[book.AttributeID]int](): integers(enumOf(book.Attributes)),
		reflect.TypeFor[map[book.Nature]int]():      integers(enumOf(book.Natures)),
		reflect.TypeFor[map[book.SettingID]int]():   integers(enum(settings...)),
	}[t]
}

func describe[F schema.File](title string) []byte {
	r := jsonschema.Reflector{
		Anonymous: true, ExpandedStruct: true, Mapper: closed,
		// Unknown fields are kept, so they are valid.
		AllowAdditionalProperties: true,
		// Two packages may each have a type of the same name.
		Namer: func(t reflect.Type) string {
			if t.Name() == "" {
				return ""
			}
			return path.Base(t.PkgPath()) + "." + t.Name()
		},
	}
	s := r.ReflectFromType(reflect.TypeFor[F]())
	s.Title = title
	byGame(r, s, reflect.TypeFor[F]())
	if format, ok := s.Properties.Get("format"); ok {
		format.Const = schema.Format
	}
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		log.Fatal(err)
	}
	return append(data, '\n')
}

// byGame makes "game" decide the shape of each character, in a document and in a fight.
func byGame(r jsonschema.Reflector, s *jsonschema.Schema, file reflect.Type) {
	document, encounter := s.Definitions["schema.Document"], s.Definitions["schema.Encounter"]
	if file == reflect.TypeFor[schema.Document]() {
		document = s
	}
	if document == nil {
		return
	}
	characters := []game.Character{aube.Character{}}
	for _, g := range schema.Others() {
		characters = append(characters, g.Blank())
	}
	r.ExpandedStruct = false
	for _, c := range characters {
		one := r.Reflect(c)
		maps.Copy(s.Definitions, one.Definitions)
		is, shaped := having("game", &jsonschema.Schema{Const: c.Game()}), having("character", &jsonschema.Schema{Ref: one.Ref})
		document.AllOf = append(document.AllOf, &jsonschema.Schema{If: is, Then: shaped})
		if encounter != nil && c.Game() != schema.Aube {
			encounter.AllOf = append(encounter.AllOf, &jsonschema.Schema{If: is, Then: having("rounds", having("fighters", &jsonschema.Schema{Items: shaped}))})
		}
	}
}

func having(name string, value *jsonschema.Schema) *jsonschema.Schema {
	s := &jsonschema.Schema{Properties: jsonschema.NewProperties()}
	s.Properties.Set(name, value)
	return s
}
