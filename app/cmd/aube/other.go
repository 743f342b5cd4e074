package main

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"aube/app/lang"
	"aube/rules/game"
	"aube/rules/journal"
	"aube/schema"
)

// otherJSON is the sheet of another game, as check --json prints it.
type otherJSON struct {
	Standing   game.Standing               `json:"standing"`
	Scores     map[game.Key]valueJSON      `json:"scores"`
	Gauges     map[game.Key]otherGaugeJSON `json:"gauges"`
	Conditions []game.Key                  `json:"conditions"`
	Sections   map[game.Key][]valueJSON    `json:"sections"`
}

type valueJSON struct {
	Key   game.Key `json:"key"`
	Name  string   `json:"name"`
	Value *int     `json:"value,omitzero"`
	Shown string   `json:"shown"`
	About string   `json:"about,omitzero"`
}

type otherGaugeJSON struct {
	Left  int      `json:"left"`
	Full  int      `json:"full"`
	Marks []string `json:"marks,omitempty"`
}

func otherOf(l lang.Lang, standing game.Standing, s *game.Sheet) otherJSON {
	out := otherJSON{Standing: standing, Scores: map[game.Key]valueJSON{}, Gauges: map[game.Key]otherGaugeJSON{}, Sections: map[game.Key][]valueJSON{}}
	value := func(v game.Value) valueJSON {
		return valueJSON{v.Key, l.Name(v.Name), v.Number, l.Name(v.Shown), l.Name(v.About)}
	}
	for _, v := range s.Scores {
		out.Scores[v.Key] = value(v)
	}
	for _, g := range s.Gauges {
		one := otherGaugeJSON{Left: g.Left, Full: g.Full}
		for _, box := range g.Boxes {
			one.Marks = append(one.Marks, box.Mark)
		}
		out.Gauges[g.Key] = one
	}
	for _, c := range s.Conditions {
		out.Conditions = append(out.Conditions, c.Key)
	}
	for _, section := range s.Sections {
		for _, v := range section.Values {
			out.Sections[section.Key] = append(out.Sections[section.Key], value(v))
		}
	}
	return out
}

// reportOther is report, for another game.
func (c *call) reportOther(doc *schema.Document, s *game.Sheet) {
	l := c.lang
	c.verdict(doc.Name, l.Name(game.Join(", ", schema.GameName(doc.Game), s.Line)), s.Findings)
	c.findings(s.Findings)
	values := func(title string, list []game.Value) [][]string {
		rows := [][]string{{strings.ToUpper(title)}}
		for _, v := range list {
			rows = append(rows, []string{l.Name(v.Name), l.Name(v.Shown), l.Name(v.About)})
		}
		return rows
	}
	gauges, statuses := [][]string{{l.T("JAUGES", "GAUGES")}}, [][]string{{l.T("STATUTS", "STATUSES")}}
	for i := range s.Gauges {
		gauges = append(gauges, []string{l.Name(s.Gauges[i].Name), s.Gauges[i].Level()})
	}
	for _, condition := range s.Conditions {
		statuses = append(statuses, []string{l.Name(condition.Name)})
	}
	c.tables(values(l.T("Scores", "Scores"), s.Scores), gauges, statuses)
	for _, section := range s.Sections {
		c.tables(values(l.Name(section.Name), section.Values))
	}
}

// orderJSON is a line of play for another game: its verb, any real dice, and the fields of that verb's action.
type orderJSON struct {
	Do   game.Verb      `json:"do"`
	Dice []int          `json:"dice"`
	Rest jsontext.Value `json:",inline"`
}

func (e *evening) applyOther(line []byte) (verb string, entry journal.Entry, err error) {
	l, g := e.lang, schema.Other(e.doc.Game)
	var o orderJSON
	if err := schema.Unmarshal(line, &o); err != nil {
		return "", entry, err
	}
	verbs := g.Verbs()
	a := verbs[o.Do]
	if a == nil {
		var known game.Text
		for _, verb := range slices.Sorted(maps.Keys(verbs)) {
			known = game.Join(", ", known, game.Plain(string(verb)))
		}
		return "", entry, errors.New(l.T("« do » doit être une de ces actions, pas « {0} » : {1}.", "“do” must be one of these actions, not “{0}”: {1}.", string(o.Do), l.Name(known)))
	}
	if len(o.Rest) > 0 {
		if err := schema.Unmarshal(o.Rest, &a, schema.Strict); err != nil {
			if place, ok := errors.AsType[*schema.Error](err); ok {
				// The column counts in what is left of the line.
				place.Column = 0
			}
			return "", entry, err
		}
	}
	switch r := g.Do(game.Alone(l.Hero(e.doc.Name), e.doc.Playable()), game.Order{Action: a, Actor: 1, Dice: o.Dice}, e.dice); {
	case r.Refusal != nil:
		return "", entry, e.no(r.Refusal, r.Refusal.Code == game.Malformed)
	case r.Pending != nil:
		return "", entry, errors.New(l.T("{0} : Aube n'a pas de dés pour ce jet ; donnez son résultat dans « dice ».", "{0}: Aube has no dice for this throw; give its result in “dice”.", l.Name(r.Pending.Name)))
	default:
		e.doc.Character = r.Fight.Fighters[0].Character
		return string(o.Do), r.Entry, nil
	}
}
