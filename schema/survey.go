package schema

import (
	"bytes"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// head is what must be known of a file before the rest can be given a meaning.
type head struct {
	format int
	kind   Kind
	game   Game
}

// quota counts the objects and lists of one input, across all the JSON texts that it holds.
type quota struct{ used, limit int }

// survey walks the JSON without building anything. It reads the format first, since a
// newer file may differ in any way, and it enforces the limits while memory is still small.
func survey(text []byte, objects *quota) (head, error) {
	var h head
	switch trimmed := bytes.TrimSpace(text); {
	case len(trimmed) == 0:
		return h, &Error{Cause: Empty}
	case trimmed[0] != '{':
		return h, &Error{Cause: NotOurs}
	}
	err := h.walk(text, objects)
	switch {
	case h.format > Format:
		return h, &Error{Cause: Newer, Value: strconv.Itoa(h.format), Limit: Format}
	case err != nil:
		return h, err
	case h.format == 0 && h.game == "":
		return h, &Error{Cause: NotOurs}
	case h.game != "" && !known(h.game):
		return h, &Error{Cause: UnknownGame, Value: string(h.game)}
	}
	return h, nil
}

func (h *head) walk(text []byte, objects *quota) error {
	dec := jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true))
	over := func(cause Cause, limit int, path jsontext.Pointer) error {
		return (&Error{Cause: cause, Limit: limit, Path: string(path)}).at(text, dec.InputOffset())
	}
	name := ""
	for {
		start := dec.InputOffset()
		token, err := dec.ReadToken()
		if err != nil {
			return explainJSON(text, err)
		}
		depth := dec.StackDepth()
		if depth == 0 {
			return nil
		}
		kind, count := dec.StackIndex(depth)
		if k := token.Kind(); k == '{' || k == '[' {
			objects.used++
		} else if depth == 1 && count%2 == 1 && k == '"' {
			name = token.String()
		} else if depth == 1 {
			h.note(name, token)
		}
		if kind == '{' {
			count /= 2
		}
		switch {
		case depth > MaxDepth:
			return over(TooDeep, MaxDepth, "")
		case objects.used > objects.limit:
			return over(TooMany, objects.limit, "")
		case dec.InputOffset()-start > MaxTextBytes && len(bytes.TrimLeft(text[start:dec.InputOffset()], ",: \t\r\n")) > MaxTextBytes+len(`""`):
			return over(TooLarge, MaxTextBytes, dec.StackPointer())
		case count > MaxJournal:
			return over(TooMany, MaxJournal, dec.StackPointer().Parent())
		case count == MaxList+1 && dec.StackPointer().Parent().LastToken() != "journal":
			return over(TooMany, MaxList, dec.StackPointer().Parent())
		}
	}
}

func (h *head) note(name string, value jsontext.Token) {
	switch kind := value.Kind(); {
	case name == "format" && kind == '0':
		h.format = int(value.Int())
	case name == "kind" && kind == '"':
		h.kind = Kind(value.String())
	case name == "game" && kind == '"':
		h.game = Game(value.String())
	}
}
