package kept

import "reflect"

// Clone returns a copy of value that can be changed in place: it shares no struct, list or
// pointer with the original. Maps are shared, since only Set and its like ever change them.
// An empty list becomes nil.
func Clone[T any](value T) T {
	detach(reflect.ValueOf(&value).Elem())
	return value
}

func detach(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() {
				detach(field)
			}
		}
	case kind == reflect.Slice && v.Len() == 0:
		v.SetZero()
	case kind == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		fallthrough
	case kind == reflect.Array:
		for i := range v.Len() {
			detach(v.Index(i))
		}
	case kind == reflect.Pointer && !v.IsNil():
		v.Set(copied(v.Elem()))
	case kind == reflect.Interface && !v.IsNil():
		v.Set(copied(v.Elem()).Elem())
	}
}

// copied points at a detached copy.
func copied(v reflect.Value) reflect.Value {
	twin := reflect.New(v.Type())
	twin.Elem().Set(v)
	detach(twin.Elem())
	return twin
}
