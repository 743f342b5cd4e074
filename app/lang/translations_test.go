package lang

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"aube/rules/aube/play"
	"aube/rules/explain"
	"aube/schema"
)

// eachNode visits the syntax of every Go file of the product.
func eachNode(t *testing.T, visit func(at token.Position, node ast.Node)) {
	t.Helper()
	files := token.NewFileSet()
	for _, layer := range []string{"app", "rules", "schema", "web"} {
		err := filepath.WalkDir("../../"+layer, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			for node := range ast.Preorder(file) {
				visit(files.Position(node.Pos()), node)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// literal gives the value of a string literal, or of a sum of them.
func literal(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, okLeft := literal(e.X)
		right, okRight := literal(e.Y)
		return left + right, okLeft && okRight
	}
	return "", false
}

// speakers says where each function takes its French and English, and how many values it supplies itself.
var speakers = map[string]struct {
	pairs    [][2]int
	supplies int
}{
	"T": {[][2]int{{0, 1}}, 0}, "tr": {[][2]int{{0, 1}}, 0}, "Plural": {[][2]int{{1, 3}, {2, 4}}, 1},
	"about": {[][2]int{{1, 2}}, 4}, "tell": {[][2]int{{1, 2}}, 4},
}

var placeholder = regexp.MustCompile(`\{\d\}`)

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

// mistranslated says what is wrong with a call, and whether it was one that holds sentences.
func mistranslated(node ast.Node) (fault error, checked bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return nil, false
	}
	name := types.ExprString(call.Fun)
	speaker := speakers[name[strings.LastIndexByte(name, '.')+1:]]
	for _, pair := range speaker.pairs {
		values := len(call.Args) - speaker.pairs[len(speaker.pairs)-1][1] - 1
		if values < 0 {
			break
		}
		fr, hasFR := literal(call.Args[pair[0]])
		en, hasEN := literal(call.Args[pair[1]])
		checked = checked || hasFR && hasEN
		switch wanted := placeholders(fr); {
		case hasFR && strings.TrimSpace(fr) == "", hasEN && strings.TrimSpace(en) == "":
			fault = errors.New("a language is left empty")
		case !hasFR || !hasEN:
		case !slices.Equal(wanted, placeholders(en)):
			fault = fmt.Errorf("%q and %q have different placeholders", fr, en)
		case wanted != nil && !call.Ellipsis.IsValid() && int(wanted[len(wanted)-1][1]-'0') >= values+speaker.supplies:
			fault = fmt.Errorf("%q is given too few values", fr)
		}
	}
	return fault, checked
}

func TestEverySentenceIsInBothLanguages(t *testing.T) {
	calls := 0
	eachNode(t, func(at token.Position, node ast.Node) {
		fault, checked := mistranslated(node)
		if fault != nil {
			t.Errorf("%s: %v", at, fault)
		}
		if checked {
			calls++
		}
	})
	if calls < 200 {
		t.Errorf("only %d sentences were found", calls)
	}
}

func TestMistranslationsAreSeen(t *testing.T) {
	for source, wrong := range map[string]bool{
		`l.T("{1} de {0}", "{0}'s {1}", a, b)`: false, `l.T("Oui", "")`: true, `tr("", "Yes")`: true, `l.T("{0} PP", "PP", n)`: true, `l.T("{1}", "{1}", n)`: true,
		`l.Plural(n, "un", "{0} {1}", "one", "{0} {1}", a)`: false, `l.Plural(n, "un", "{0}", "one", "many")`: true,
		`l.about(f, "{3}", "{3}")`: false, `l.about(f, "{2}", "{3}")`: true, `l.tell(e, "{4}", "{4}")`: true,
	} {
		call, _ := parser.ParseExpr(source)
		if fault, _ := mistranslated(call); (fault != nil) != wrong {
			t.Errorf("%s: %v", source, fault)
		}
	}
}

// constants lists the values of the product's constants of a type.
func constants(t *testing.T, typeNames ...string) (values []string) {
	eachNode(t, func(_ token.Position, node ast.Node) {
		if spec, ok := node.(*ast.ValueSpec); ok && spec.Type != nil && slices.Contains(typeNames, types.ExprString(spec.Type)) {
			for _, e := range spec.Values {
				if value, ok := literal(e); ok {
					values = append(values, value)
				}
			}
		}
	})
	if len(values) < 10 {
		t.Fatalf("only %d constants of type %s were found", len(values), typeNames)
	}
	return values
}

func TestEveryRecordHasItsOwnSentence(t *testing.T) {
	subject, other := explain.Text{FR: "Sujet", EN: "Subject"}, explain.Text{FR: "Autre", EN: "Other"}
	for _, family := range []struct {
		ids []string
		say func(l Lang, id string) string
	}{
		{constants(t, "explain.Code"), func(l Lang, id string) string {
			return l.Finding(&explain.Finding{Code: explain.Code(id), Subject: subject, Other: other, Required: 7, Actual: 3})
		}},
		{constants(t, "EventKind", "play.EventKind"), func(l Lang, id string) string {
			return l.Event(&play.Event{Kind: play.EventKind(id), Subject: subject, Detail: other, Amount: 2, Total: 5, Throw: &play.Throw{}})
		}},
		{constants(t, "Cause", "schema.Cause"), func(l Lang, id string) string { return l.Error(&schema.Error{Cause: schema.Cause(id)}) }},
	} {
		said := map[string]string{}
		for _, id := range family.ids {
			for _, l := range []Lang{FR, EN} {
				sentence := family.say(l, id)
				if twin, seen := said[sentence]; seen || sentence == id || sentence == "" || placeholder.MatchString(sentence) {
					t.Errorf("%s has no sentence of its own in %s: %q (see also %q)", id, l, sentence, twin)
				}
				said[sentence] = id
			}
		}
	}
}

func TestEveryEventBelongsToOneTopic(t *testing.T) {
	for _, kind := range constants(t, "EventKind") {
		topics := 0
		for _, topic := range play.Topics {
			if slices.Contains(topic.Kinds, play.EventKind(kind)) {
				topics++
			}
		}
		if topics != 1 {
			t.Errorf("%s is in %d topics of the journal", kind, topics)
		}
	}
}
