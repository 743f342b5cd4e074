package schema

import (
	"bytes"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"aube/rules/aube"
	"aube/rules/game"
)

// Game names the rules that a character follows.
type Game = game.ID

// Aube is L'Aube des Héros.
const Aube = aube.ID

var (
	others []*game.Game
	// decoding tells, for each of the others, what its characters are read into.
	decoding = map[Game]json.Options{}
)

// Register makes the files of another game readable. Package app/games does it for them all, as a program starts.
func Register(g *game.Game) {
	others = append(others, g)
	decoding[g.ID] = json.WithUnmarshalers(json.JoinUnmarshalers(composers, json.UnmarshalFromFunc(func(_ *jsontext.Decoder, c *game.Playable) error {
		*c = g.Blank()
		return json.SkipFunc
	})))
}

// Others lists the games beside L'Aube des Héros.
func Others() []*game.Game { return others }

// Other finds one of them, or returns nil.
func Other(id Game) *game.Game {
	if i := slices.IndexFunc(others, func(g *game.Game) bool { return g.ID == id }); i >= 0 {
		return others[i]
	}
	return nil
}

// GameName gives the title of any game that is known.
func GameName(id Game) game.Text {
	if g := Other(id); g != nil {
		return g.Name
	}
	return game.Plain("L’Aube des Héros")
}

func known(id Game) bool { return id == Aube || Other(id) != nil }

// gameAhead reads the "game" of the object that comes next, and leaves the decoder where it is.
// Everything here is decoded from memory, so the whole object is in the decoder's buffer.
func gameAhead(dec *jsontext.Decoder) Game {
	ahead := jsontext.NewDecoder(bytes.NewBuffer(bytes.TrimLeft(dec.UnreadBuffer(), ",: \t\r\n")), jsontext.AllowDuplicateNames(true))
	if start, err := ahead.ReadToken(); err != nil || start.Kind() != '{' {
		return ""
	}
	for ahead.PeekKind() == '"' {
		if name, _ := ahead.ReadToken(); name.Kind() == '"' && name.String() == "game" && ahead.PeekKind() == '"' {
			if id, err := ahead.ReadToken(); err == nil {
				return Game(id.String())
			}
		}
		if ahead.SkipValue() != nil {
			break
		}
	}
	return ""
}

// UnmarshalJSONFrom reads the character in the shape of its game, wherever "game" stands in the object.
func (d *Document) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	type plain Document
	id := gameAhead(dec)
	switch g := Other(id); {
	case g != nil:
		d.Character = g.Blank()
	case id == Aube || id == "":
		d.Character = aube.Character{}
	default:
		return &Error{Cause: UnknownGame, Value: string(id)}
	}
	return json.UnmarshalDecode(dec, (*plain)(d))
}

// UnmarshalJSONFrom reads the fighters in the shape of the encounter's game.
func (e *Encounter) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	type plain Encounter
	id := gameAhead(dec)
	if id != "" && !known(id) {
		return &Error{Cause: UnknownGame, Value: string(id)}
	}
	return json.UnmarshalDecode(dec, (*plain)(e), decoding[id])
}
