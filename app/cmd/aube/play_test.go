package main

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"aube/rules/aube/play"
	"aube/schema"
)

const climb = `{"do":"roll","skill":"escalade","attribute":"dexterite","difficulty":9,"die":47}` + "\n"

type rolled struct {
	Score, Chance, Die, Progress int
	Outcome, Message             string
}

func TestPlayAppliesActionsAndKeepsTheJournal(t *testing.T) {
	path := saved(t, "ursule.json", contents(t, example))
	actions := climb + "\n  \r\n" + `{"do":"wound","on":"body","kind":"lethal","hits":2}` + "\n" + `{"do":"favourite","skill":"nager"}` + "\n" + strings.TrimSpace(climb)
	lines := strings.Split(strings.TrimSpace(invoke(actions, "play", path, "-o", path).expect(t, exitDone).stdout), "\n")
	if len(lines) != 4 {
		t.Fatalf("%q", lines)
	}
	// 13 against 9 is 60 %, and a hard success earns 4 PP. Once wounded, 11 against 9 is 53 %.
	for i, want := range map[int]rolled{0: {13, 60, 47, 4, "success", ""}, 3: {11, 53, 47, 4, "success", ""}} {
		got := decoded[rolled](t, lines[i])
		if want.Message = got.Message; got != want || !strings.Contains(got.Message, "Climbing") {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	if s := verdict(t, path, exitDone).Sheet; s.Skills["escalade"].Progress != 8 || s.Health["body"]["bruising"] != 6 || s.Health["body"]["aggravated"] != 8 {
		t.Errorf("%+v", s)
	}
	// A favourite has no event, and so no entry; a second run adds to the first.
	invoke(`{"do":"note","text":"Fin"}`, "play", path, "-o", path).expect(t, exitDone)
	if journal := opened(t, path).Character.Journal(); len(journal) != 4 || journal[0].Throw() == nil || journal[3].Events[0].Kind != play.Noted {
		t.Errorf("%+v", journal)
	}
}

func TestAFailedActionWritesAndPrintsNothing(t *testing.T) {
	original := contents(t, example)
	path := saved(t, "ursule.json", original)
	for action, status := range map[string]int{
		`{"do":"heal","on":"body","kind":"lethal","hits":1}`:        exitRefused,
		`{"do":"roll","skill":"manipuler-le-voile","difficulty":9}`: exitRefused,
		`{"do":"roll","skill":"roll","difficulty":9}`:               exitRefused,
		`{"do":"remove-modifier","name":"remove-modifier"}`:         exitRefused,
		`{"do":"roll","skill":"nager"}`:                             exitWrong,
		`{"do":"roll","skill":"nager","difficulty":9,"die":101}`:    exitWrong,
		`{"do":"roll","skill":"nager","difficulty":"9"}`:            exitWrong,
		`{"do":"roll","skill":"nager","difficulty":9,"dice":4}`:     exitWrong,
		`{"do":"dance"}`: exitWrong, `{"do":"roll"`: exitWrong, `null`: exitWrong, `[]`: exitWrong,
		strings.Repeat("x", schema.MaxTextBytes+1): exitWrong,
	} {
		if o := invoke(climb+"\n"+action+"\n"+climb, "play", path, "-o", path).expect(t, status, "Line 3: "); o.stdout != "" {
			t.Errorf("%.80s printed %s", action, o.stdout)
		}
	}
	if !bytes.Equal(contents(t, path), original) {
		t.Error("the file changed")
	}
}

func TestPlayNeverReplacesMoreThanACharacter(t *testing.T) {
	backup := schema.NewBackup()
	backup.Characters, backup.Bin = []schema.Document{opened(t, example)}, []schema.Document{overspent(t)}
	path := saved(t, "all.json", schema.Write(backup))
	invoke(climb, "play", path, "-o", path).expect(t, exitWrong, "another name")
	invoke(climb, "play", example, "-o", path+".pdf").expect(t, exitWrong, schema.CharacterExt)
}

func TestASeedRepeatsTheDice(t *testing.T) {
	out, swims := saved(t, "out.json", nil), strings.Repeat(`{"do":"roll","skill":"nager","difficulty":9}`+"\n", 20)
	throws := func(args ...string) string {
		return invoke(swims, append([]string{"play", example, "-o", out}, args...)...).expect(t, exitDone).stdout
	}
	zero, unseeded := throws("--seed", "0"), throws()
	if zero != throws("--seed=0") || zero == throws("--seed", "-7") || unseeded == throws() {
		t.Error("the dice do not follow the seed, and the seed alone")
	}
}

func TestActionsComeAsWindowsWritesThem(t *testing.T) {
	out, text := saved(t, "out.json", nil), `{"do":"note","text":"Thésée"}`+"\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, stdin := range []string{"\ufeff" + text, wide} {
		invoke(stdin, "play", example, "-o", out).expect(t, exitDone, "Thésée")
	}
}

func TestALongEveningCostsTheSameForEachAction(t *testing.T) {
	allocated := func(actions int) float64 {
		out := saved(t, "out.json", nil)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		invoke(strings.Repeat(climb, actions), "play", example, "-o", out).expect(t, exitDone)
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc-before.TotalAlloc) / float64(actions)
	}
	// Copying the journal at each action would add 100 kB to each of 4,000.
	if few, many := allocated(200), allocated(4000); many > few+10_000 {
		t.Errorf("%.0f bytes an action, against %.0f in a short run", many, few)
	}
}

func TestTheManualCoversEveryActionAndField(t *testing.T) {
	manual := string(contents(t, "../../../docs/command-line.md"))
	source, err := parser.ParseFile(token.NewFileSet(), "../../../rules/aube/play/action.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for node := range ast.Preorder(source) {
		if spec, ok := node.(*ast.ValueSpec); ok && strings.HasPrefix(spec.Names[0].Name, "Do") {
			verb, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
			names = append(names, verb)
		}
	}
	if len(names) == 0 {
		t.Fatal("no verb was found")
	}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[play.Action]()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			names = append(names, name)
		}
	}
	for _, name := range names {
		if !strings.Contains(manual, "`"+name+"`") {
			t.Errorf("the manual lacks %s", name)
		}
	}
	var examples strings.Builder
	for line := range strings.Lines(manual) {
		if strings.HasPrefix(line, `{"do":`) && !strings.Contains(line, `"message"`) {
			examples.WriteString(line)
		}
	}
	invoke(examples.String(), "play", example, "-o", saved(t, "out.json", nil), "--seed", "1").expect(t, exitDone, `"outcome"`)
}
