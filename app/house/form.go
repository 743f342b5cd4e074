package house

import (
	"slices"
	"strconv"
	"strings"

	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/rules/aube/book"
	"aube/rules/explain"
	"aube/rules/words"
)

// form is the dialog that edits one row. Its fields write to a draft, which nothing else sees.
type form struct {
	*editor
	title  string
	fields func(*form) *ui.Node
	// store writes the draft into a copy of the set, or takes the row's change out of it. It may set refusal.
	store func(h *book.House, keep bool)
	// removal names the button that takes the change out, if there is one.
	removal string

	refusal string
	// filters narrow the lists that are too long to choose from.
	filters map[key]string
}

func (e *editor) show(f *form) {
	f.editor, f.filters = e, map[key]string{}
	e.d.Show(f.title, func() *ui.Node {
		l := e.l
		return ui.Form(func() { f.submit(true) }, f.fields(f), ui.Div("sticky",
			ui.Div("", ui.If(f.refusal != "", ui.Notice(ui.Bad, f.refusal, l.T("Rien n'a changé.", "Nothing has changed.")).Name("refusal"))).Attr("role", "alert"),
			ui.Div("named", ui.If(f.removal != "", ui.Button(f.removal, func() { f.submit(false) }).Name("remove")),
				ui.Submit(l.T("Enregistrer", "Save")).Name("done"))))
	})
}

func (f *form) submit(keep bool) {
	f.sync()
	l, next := f.l, f.rules
	f.refusal = ""
	if f.store(&next, keep); f.refusal != "" {
		return
	}
	const most = 3
	if faults := next.Check(); len(faults) > 0 {
		var lines []string
		if !keep {
			lines = append(lines, l.T("Autre chose en dépend. Sans cela :", "Something else depends on it. Without it:"))
		}
		for _, fault := range faults[:min(len(faults), most)] {
			fault.Subject = explain.Plain(f.place(fault.At.Key))
			lines = append(lines, l.Finding(&fault))
		}
		f.refusal = strings.Join(lines, "\n")
		return
	}
	f.d.Close()
	if f.commit(next); !keep {
		f.d.Tell(desk.Toast{Tone: ui.Good, Text: l.T("Retiré de vos règles : {0}", "Taken out of your rules: {0}", f.title), Label: l.T("Annuler", "Undo"), Action: f.undo})
	}
}

// place puts the path of a fault in the words of the screen.
func (f *form) place(path string) string {
	l, steps := f.l, strings.Split(path, "/")
	rows, out := f.rows(key(steps[0])), caption(l, key(steps[0]))
	for i, step := range steps[1:] {
		name := caption(l, key(step))
		if n, err := strconv.Atoi(step); err == nil && i > 0 {
			out += " " + lang.N(n+1)
			continue
		} else if book.Attributes.Get(book.AttributeID(step)) != nil {
			name = l.Name(book.Attributes.Name(book.AttributeID(step)))
		} else if i == 0 {
			name = f.title
			if book.Natures.Get(book.Nature(step)) != nil {
				name = l.Name(book.Natures.Name(book.Nature(step)))
			}
			for j := range rows {
				if id := rows[j].id; id == step || strings.HasSuffix(id, ":"+step) {
					name = rows[j].name
				}
			}
		}
		out += " › " + name
	}
	return out
}

func (f *form) text(k key, value *string) *ui.Node {
	return ui.Input(caption(f.l, k), *value, func(s string) { *value = s }).Name(string(k))
}

func (f *form) number(k key, value *int, low, high int) *ui.Node {
	return ui.Number(caption(f.l, k), *value, low, high, func(n int) { *value = n }).Name(string(k))
}

func (f *form) toggle(k key, value *bool) *ui.Node {
	return ui.Toggle(caption(f.l, k), *value, func(on bool) { *value = on }).Name(string(k))
}

// option is one id to choose. Ids of every type go as plain strings, so that the code of a form exists once in the wasm.
type option = ui.Item[string]

func options[ID ~string, T book.Listed[ID]](l lang.Lang, list []T) []option {
	out := make([]option, len(list))
	for i := range list {
		head := list[i].Head()
		out[i] = option{Value: string(head.ID), Text: l.Name(head.Name)}
	}
	return out
}

// choose is a choice among options, the first being none if that has a name. A very long list gets a search box.
func (f *form) choose(k key, none string, all []option, current string, set func(string)) *ui.Node {
	const most, narrowed = 150, 30
	var items []option
	if none != "" {
		items = append(items, option{Text: none})
	}
	query := words.Search(f.filters[k])
	for _, o := range all {
		if o.Value == current || len(all) <= most || len(items) <= narrowed && query.Matches(o.Text) {
			items = append(items, o)
		}
	}
	list := ui.Select(caption(f.l, k), items, current, set).Name(string(k))
	if len(all) <= most {
		return list
	}
	return ui.Div("field", list, ui.Input(f.l.T("Réduire cette liste", "Narrow this list"), f.filters[k], func(s string) { f.filters[k] = s }).Name("filter:"+string(k)))
}

func (f *form) one(k key, value *string, none string, all []option) *ui.Node {
	return f.choose(k, none, all, *value, func(id string) { *value = id })
}

// many is a list of ids: a choice adds one, and a tap takes it out.
func many[ID ~string](f *form, k key, ids *[]ID, none string, all []option) *ui.Node {
	l, chosen, left := f.l, ui.Div("chips"), make([]option, 0, len(all))
	for i, id := range *ids {
		if at := slices.IndexFunc(all, func(o option) bool { return o.Value == string(id) }); at >= 0 {
			chosen.Add(ui.Button(all[at].Text, func() { *ids = slices.Delete(*ids, i, i+1) }).Class("chip onward").Icon(ui.IconClose).
				Label(l.T("Retirer : {0}", "Remove: {0}", all[at].Text)).Name("less:" + string(id)))
		}
	}
	for _, o := range all {
		if !slices.Contains(*ids, ID(o.Value)) {
			left = append(left, o)
		}
	}
	if len(*ids) > 0 {
		none = l.T("Ajouter…", "Add…")
	}
	return ui.Div("field", f.choose(k, none, left, "", func(id string) {
		if id != "" {
			*ids = append(*ids, ID(id))
		}
	}), ui.If(!chosen.Empty(), chosen))
}

// block is one of several effects or uses.
func (f *form) block(k key, i int, remove func(), kids ...*ui.Node) *ui.Node {
	name := caption(f.l, k) + " " + lang.N(i+1)
	return ui.Card("", ui.Div("trail", ui.Say("h3", "", name), ui.IconButton(ui.IconBin, f.l.T("Retirer : {0}", "Remove: {0}", name), remove).Name("less:"+string(k)))).Class("part").Add(kids...)
}
