package kit

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/game"
	"aube/rules/kept"
)

// Form makes controls for the fields of one character or action, given pointers to them.
// A control takes its bounds from the field's tag, and its name for tests from the field's path: "weapons/0/damage".
type Form struct {
	L lang.Lang

	fields map[place]game.Field
	// changed is called after each edit, with the path of what is being typed, or "".
	changed func(path string)
	// open is the path of the one item of a list whose fields are shown.
	open *string
}

// place is a field's address. An array and its first item share one, so a list's is marked.
type place struct {
	at   unsafe.Pointer
	list bool
}

func newForm[T any](l lang.Lang, root T, open *string, changed func(path string)) *Form {
	f := &Form{l, map[place]game.Field{}, changed, open}
	game.Walk(root, func(field game.Field) {
		field.Path = strings.TrimPrefix(field.Path, "/")
		f.fields[place{field.Value.Addr().UnsafePointer(), field.IsList()}] = field
	})
	return f
}

func fieldOf[T any](f *Form, value *T, list bool) game.Field {
	field, ok := f.fields[place{unsafe.Pointer(value), list}]
	if !ok {
		panic("kit: this value is not a field of what the form edits")
	}
	return field
}

// typed makes the handler of a control that is edited a little at a time.
func typed[T any](f *Form, value *T, path string) func(T) {
	return func(next T) {
		*value = next
		f.changed(path)
	}
}

// Change makes a handler of any other edit.
func (f *Form) Change(edit func()) func() {
	return func() {
		edit()
		f.changed("")
	}
}

// Number edits a number.
func (f *Form) Number(label string, n *int) *ui.Node {
	field := fieldOf(f, n, false)
	return ui.Number(label, *n, field.Low, field.High, typed(f, n, field.Path)).Name(field.Path)
}

// Text edits one line.
func (f *Form) Text(label string, s *string) *ui.Node {
	path := fieldOf(f, s, false).Path
	return ui.Input(label, *s, typed(f, s, path)).Name(path)
}

// Dice edits an expression such as 2d6+1.
func (f *Form) Dice(label string, s *string) *ui.Node {
	return f.Text(label, s).Control(func(n *ui.Node) { n.Attr("placeholder", "2d6+1").Attr("autocapitalize", "none") })
}

// Toggle edits a switch.
func (f *Form) Toggle(text string, on *bool) *ui.Node {
	return ui.Toggle(text, *on, typed(f, on, "")).Name(fieldOf(f, on, false).Path)
}

// Tick edits a switch as one chip among others: put them in Ticks.
func (f *Form) Tick(text string, on *bool) *ui.Node {
	return ui.Chip(text, *on, f.Change(func() { *on = !*on })).Name(fieldOf(f, on, false).Path)
}

// Ticks lays Tick chips out under a caption.
func Ticks(label string, chips ...*ui.Node) *ui.Node {
	box := ui.Div("chips ticks", chips...).Attr("role", "group").Label(label)
	return ui.If(!box.Empty(), ui.Labelled(label, box))
}

// Dials lays short fields side by side, two to a line on a phone.
func Dials(fields ...*ui.Node) *ui.Node { return ui.Div("dials", fields...) }

// Among edits a value that is one of the given items.
func Among[T comparable](f *Form, label string, value *T, items []ui.Item[T]) *ui.Node {
	if !slices.ContainsFunc(items, func(it ui.Item[T]) bool { return it.Value == *value }) {
		items = append([]ui.Item[T]{{Value: *value, Text: "–"}}, items...)
	}
	return ui.Select(label, items, *value, typed(f, value, "")).Name(fieldOf(f, value, false).Path)
}

// Items lists the values of a closed type, to choose from.
func Items[T game.Closed](l lang.Lang) (items []ui.Item[T]) {
	for _, c := range game.ChoicesOf(reflect.TypeFor[T]()) {
		items = append(items, ui.Item[T]{Value: T(c.ID), Text: l.Name(c.Name)})
	}
	return items
}

// Pick edits a value of a closed type, in a list that drops down. A field that JSON may leave out can be set to none.
func Pick[T game.Closed](f *Form, label string, value *T) *ui.Node {
	if fieldOf(f, value, false).Optional {
		return Optional(f, label, "–", value)
	}
	return Among(f, label, value, Items[T](f.L))
}

// Optional is Pick with a first choice that stands for no value, which none names.
func Optional[T game.Closed](f *Form, label, none string, value *T) *ui.Node {
	return Among(f, label, value, append([]ui.Item[T]{{Text: none}}, Items[T](f.L)...))
}

// Segments edits a value of a closed type that has two to four short names, all in view.
func Segments[T game.Closed](f *Form, label string, value *T) *ui.Node {
	return ui.Labelled(label, ui.Segments(label, Items[T](f.L), *value, typed(f, value, "")).Name(fieldOf(f, value, false).Path))
}

// Several edits a list of distinct values of a closed type.
func Several[T game.Closed](f *Form, label string, list *[]T) *ui.Node {
	return SeveralOf(f, label, list, Items[T](f.L))
}

// SeveralOf edits a list of distinct values among the given items.
func SeveralOf[T ~string](f *Form, label string, list *[]T, items []ui.Item[T]) *ui.Node {
	path := fieldOf(f, list, true).Path
	return Ticks(label, ui.Each(items, func(it *ui.Item[T]) *ui.Node {
		return ui.Chip(it.Text, slices.Contains(*list, it.Value), f.Change(func() { *list = kept.Flip(*list, it.Value) })).Name(path + ":" + string(it.Value))
	})...)
}

// Listing says how to show and edit the items of a list.
type Listing[T any] struct {
	// Title heads the list, and Add names its button.
	Title, Add string
	// New is the item that the button adds.
	New T
	// Line sums an item up, and Fields are its controls, shown while it is open.
	Line   func(*T) (title, detail string)
	Fields func(*T) []*ui.Node
}

// List edits a list, one item open at a time. For tests, its rows are "PATH/N", and its buttons "add:PATH" and "remove:PATH/N".
func List[T any](f *Form, list *[]T, how Listing[T]) *ui.Node {
	l, field, rows := f.L, fieldOf(f, list, true), ui.Div("list")
	for i := range *list {
		item, path := &(*list)[i], field.Path+"/"+strconv.Itoa(i)
		title, detail := how.Line(item)
		title = l.Hero(title)
		// An item stays open while one of its own lists has an item open.
		open := *f.open == path || strings.HasPrefix(*f.open, path+"/")
		rows.Add(ui.Tappable("row option unfolds", func() {
			if *f.open = path; open {
				*f.open = field.Path
			}
		}, ui.Words(title, detail)).Flag("aria-expanded", open).Name(path))
		var fields *ui.Node
		if open {
			fields = ui.Div("row stack unfolded", how.Fields(item)...).Add(ui.Actions(ui.Quiet(l.T("Retirer", "Remove"), f.Change(func() {
				*list, *f.open = kept.Remove(*list, i), field.Path
			})).Icon(ui.IconBin).Label(l.T("Retirer : {0}", "Remove: {0}", title)).Name("remove:" + path)))
		}
		rows.Add(fields)
	}
	add := ui.Button(how.Add, f.Change(func() {
		*f.open, *list = field.Path+"/"+strconv.Itoa(len(*list)), append(*list, kept.Clone(how.New))
	})).Icon(ui.IconPlus).Name("add:" + field.Path)
	return ui.El("section", "group", ui.If(how.Title != "", ui.Say("h2", "", how.Title)), ui.If(!rows.Empty(), rows), ui.If(len(*list) < field.Most, ui.Actions(add)))
}
