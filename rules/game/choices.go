package game

import (
	"reflect"
	"sync"
)

// Choice is one value of a closed list.
type Choice struct {
	ID   string
	Name Text
}

// Closed is a string type that takes only the values that it lists. The schema, the reading
// of files and actions, and the screens' pickers all follow that list.
type Closed interface {
	~string
	Choices() []Choice
}

// Named makes a Choice.
func Named[ID ~string](id ID, name Text) Choice { return Choice{string(id), name} }

// All lists the values of a closed type, in order.
func All[ID Closed]() (all []ID) {
	for _, c := range ChoicesOf(reflect.TypeFor[ID]()) {
		all = append(all, ID(c.ID))
	}
	return all
}

// NameOf names a value of a closed type; the name is empty for any other.
func NameOf[ID Closed](id ID) Text {
	for _, c := range ChoicesOf(reflect.TypeFor[ID]()) {
		if c.ID == string(id) {
			return c.Name
		}
	}
	return Text{}
}

// listed keeps each type's list, which is asked for at every draw and never changes.
var listed sync.Map

// ChoicesOf lists the values of a Closed type, and is nil for any other.
func ChoicesOf(t reflect.Type) []Choice {
	if t.Kind() != reflect.String {
		return nil
	}
	if known, ok := listed.Load(t); ok {
		return known.([]Choice)
	}
	var choices []Choice
	if closed, ok := reflect.Zero(t).Interface().(interface{ Choices() []Choice }); ok {
		choices = closed.Choices()
	}
	listed.Store(t, choices)
	return choices
}
