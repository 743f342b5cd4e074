package games_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/game"
	"aube/rules/kept"
	"aube/schema"
)

// retype gives a character after one field has held each text in turn.
func retype(start game.Playable, path string, texts ...string) game.Playable {
	last := start
	for _, text := range texts {
		next := kept.Clone(last)
		game.Walk(next, func(f game.Field) {
			if f.Path == path {
				f.Value.SetString(text)
			}
		})
		game.Follow(start, last, next)
		last = next
	}
	return last
}

func holding(c game.Playable, text string) (paths []string) {
	game.Walk(c, func(f game.Field) {
		if f.Value.Kind() == reflect.String && f.Value.String() == text {
			paths = append(paths, f.Path)
		}
	})
	return paths
}

// In each sheet, the field at the path defines X, and every other X names it. Y is something else of the same kind.
func TestWhatNamesSomethingFollowsWhenItIsRenamed(t *testing.T) {
	for _, c := range []struct{ game, path, sheet string }{
		{"d20-force", "/skills/1/name", `"skills":[{"name":"Y"},{"name":"X"}],"weapons":[{"with":"X"},{"with":"Y"},{"with":""}]`},
		{"d20-force", "/characteristics/0/name", `"characteristics":[{"name":"X"},{"name":"Y"}],"weapons":[{"with":"X"},{"with":"Y"}]`},
		{"np", "/powers/0/name", `"skills":[{"name":"Y"}],"powers":[{"name":"X"}],"attacks":[{"with":"X","damage":"X"},{"with":"Y"}]`},
		{"np", "/weapons/0/name", `"weapons":[{"name":"X"},{"name":"Y"}],"attacks":[{"damage":"X"},{"damage":"Y"},{}]`},
		{"exaltes", "/abilities/0/name", `"abilities":[{"name":"X"},{"name":"Y"}],"weapons":[{"ability":"X"},{"ability":"Y"}]`},
		{"exaltes", "/weapons/0/name", `"weapons":[{"name":"X"},{"name":"Y"}],"play":{"dropped":["X","Y"],"turn":{"strokes":["Y","X"]}}`},
		{"exaltes", "/charms/0/name", `"charms":[{"name":"X"},{"name":"Y"}],"play":{"active":["X","Y"],"turn":{"charms":["X"]}}`},
		{"athas", "/ancestries/0", `"ancestries":["X","Y"],"traits":[{"ancestry":"X"},{"ancestry":"Y"},{}]`},
		{"athas", "/weapons/0/name", `"weapons":[{"name":"X"},{"name":"Y"}],"traits":[{"weapon":"X"}],"play":{"unloaded":["X","Y"],"turn":{"swings":[{"weapon":"X"}]}}`},
		{"athas", "/spells/0/name", `"spells":[{"name":"X"},{"name":"Y"}],"play":{"held":["X","Y"],"cantrips":["X"]}`},
		{"athas", "/powers/0/name", `"spells":[{"name":"Y"}],"powers":[{"name":"X"}],"play":{"held":["Y","X"]}`},
		{"athas", "/aptitudes/0/name", `"aptitudes":[{"name":"X"},{"name":"Y","needs":"X"},{"name":"Z","needs":"Y"}]`},
		{"athas", "/skills/0/name", `"skills":[{"skill":"autre","name":"X"},{"skill":"autre","name":"Y"}],"play":{"companions":[{"helps":"X"},{"helps":"Y"}]}`},
	} {
		t.Run(c.game+c.path, func(t *testing.T) {
			start := written(t, game.ID(c.game), c.sheet)
			want := written(t, game.ID(c.game), strings.ReplaceAll(c.sheet, `"X"`, `"Yves"`))
			Equal(t, "renamed by way of nothing and Y", retype(start, c.path, "", "Y", "Yv", "Yves"), want)
			Equal(t, "renamed and back", retype(start, c.path, "Xa", "X"), start)
			Equal(t, "left with no name", holding(retype(start, c.path, "Xa", ""), "X"), slices.DeleteFunc(holding(start, "X"), func(path string) bool { return path == c.path }))
		})
	}
}

func TestAMentionCanItselfBeTyped(t *testing.T) {
	const sheet = `"aptitudes":[{"name":"X"},{"name":"Y"},{"name":"Z","needs":%q}]`
	got := retype(written(t, "athas", fmt.Sprintf(sheet, "X")), "/aptitudes/2/needs", "", "Y")
	Equal(t, "the sheet", got, written(t, "athas", fmt.Sprintf(sheet, "Y")))
}

func written(t *testing.T, id game.ID, fields string) game.Playable {
	t.Helper()
	all := schema.Others()
	c := all[slices.IndexFunc(all, func(g *game.Game) bool { return g.ID == id })].Blank()
	reader := json.NewDecoder(strings.NewReader("{" + fields + "}"))
	reader.DisallowUnknownFields()
	if err := reader.Decode(c); err != nil {
		t.Fatal(err)
	}
	return c
}
