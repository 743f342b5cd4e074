package game

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"aube/rules/journal"
)

// The bounds of a character and of an action.
const (
	// MaxNumber bounds, either way, a number whose tag gives no `jsonschema:"minimum=…,maximum=…"`.
	MaxNumber = 9999
	// MaxItems bounds a list whose tag gives no maxItems.
	MaxItems = 200
)

// Field is one value within a character or an action.
type Field struct {
	// Path is its JSON pointer.
	Path string
	// Low and High bound a number, and Most the length of a list.
	Low, High, Most int
	// Optional is set when JSON may leave the field out, so that its zero is always allowed.
	Optional bool
	Value    reflect.Value
}

// Walk visits every number, text, switch and list under a pointer to a struct, except the journal.
func Walk[T any](root T, visit func(Field)) { walk(Field{Value: reflect.ValueOf(root)}, visit) }

var journalType = reflect.TypeFor[[]journal.Entry]()

func walk(f Field, visit func(Field)) {
	switch v := f.Value; v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			f.Value, f.Optional = v.Elem(), false
			walk(f, visit)
		}
	case reflect.Struct:
		for _, m := range membersOf(v.Type()) {
			m.Path, m.Value = f.Path+m.Path, v.Field(m.index)
			walk(m.Field, visit)
		}
	case reflect.Slice, reflect.Array:
		visit(f)
		for i := range v.Len() {
			item := f
			item.Path, item.Value, item.Optional = f.Path+"/"+strconv.Itoa(i), v.Index(i), false
			walk(item, visit)
		}
	case reflect.Int, reflect.String, reflect.Bool:
		visit(f)
	}
}

// member is a struct's field, as its tag describes it.
type member struct {
	Field
	index int
}

// described keeps the members of each type, since reading tags is slow.
var described sync.Map

func membersOf(t reflect.Type) []member {
	if known, ok := described.Load(t); ok {
		return known.([]member)
	}
	var all []member
	for i := range t.NumField() {
		if about := t.Field(i); about.IsExported() && about.Type != journalType {
			all = append(all, member{describe(about.Tag), i})
		}
	}
	described.Store(t, all)
	return all
}

func describe(tag reflect.StructTag) Field {
	name, options, _ := strings.Cut(tag.Get("json"), ",")
	f := Field{Low: -MaxNumber, High: MaxNumber, Most: MaxItems, Optional: strings.Contains(options, "omit")}
	if name != "" {
		f.Path = "/" + name
	}
	for setting := range strings.SplitSeq(tag.Get("jsonschema"), ",") {
		key, value, _ := strings.Cut(setting, "=")
		switch n, _ := strconv.Atoi(value); key {
		case "minimum":
			f.Low = n
		case "maximum":
			f.High = n
		case "maxItems":
			f.Most = n
		}
	}
	return f
}

// Check finds the first field that is out of its bounds or of its closed list. The refusal's place is the field's path.
func Check[T any](root T) (refusal Refusal) {
	Walk(root, func(f Field) {
		if refusal != nil || f.Optional && f.Value.IsZero() {
			return
		}
		if says := f.fault(); says.FR != "" {
			refusal = Refuse(OutOfBounds, "", says)
			refusal.At.Key = f.Path
		}
	})
	return refusal
}

func (f *Field) fault() Text {
	name := Plain(strings.TrimPrefix(f.Path, "/"))
	switch v := f.Value; v.Kind() {
	case reflect.Int:
		if n := int(v.Int()); n < f.Low || n > f.High {
			return T("« {0} » doit aller de {1} à {2}, pas {3}.", "“{0}” must be from {1} to {2}, not {3}.", name, N(f.Low), N(f.High), N(n))
		}
	case reflect.Slice:
		if v.Len() > f.Most {
			return T("« {0} » contient {1} éléments au plus.", "“{0}” holds {1} items at most.", name, N(f.Most))
		}
	case reflect.String:
		choices := ChoicesOf(v.Type())
		if choices == nil || slices.ContainsFunc(choices, func(c Choice) bool { return c.ID == v.String() }) {
			break
		}
		var known Text
		for _, c := range choices {
			known = Join(", ", known, Plain(c.ID))
		}
		return T("« {0} » doit être une de ces valeurs, pas « {1} » : {2}.", "“{0}” must be one of these, not “{1}”: {2}.", name, Plain(v.String()), known)
	}
	return Text{}
}

// IsList reports whether the field holds others.
func (f *Field) IsList() bool {
	return f.Value.Kind() == reflect.Slice || f.Value.Kind() == reflect.Array
}
