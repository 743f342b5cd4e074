package schema_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "aube/rules/aube/aubetest"
)

func under(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
}

// forbidden says whether a file may not import a package.
func forbidden(file, pkg string) bool {
	switch {
	case strings.Contains(pkg, "gofpdf"):
		return !under(file, "app/pdf")
	case strings.HasSuffix(pkg, "/aubetest"), strings.HasSuffix(pkg, "/gametest"):
		return true
	case under(file, "schema"):
		return under(pkg, "aube") && !under(pkg, "aube/schema", "aube/rules")
	case under(file, "rules"):
		return under(pkg, "aube") && !under(pkg, "aube/rules") || strings.Contains(pkg, "go-app") ||
			under(pkg, "os", "net", "time", "syscall", "crypto/rand", "math/rand", "io/fs", "log") && pkg != "math/rand/v2"
	}
	return false
}

// trespasses lists what a file uses that its layer may not.
func trespasses(name string, file *ast.File) (found []string) {
	random := ""
	for _, spec := range file.Imports {
		pkg, _ := strconv.Unquote(spec.Path.Value)
		if forbidden(name, pkg) {
			found = append(found, pkg)
		}
		if pkg == "math/rand/v2" && under(name, "rules") {
			if random = "rand"; spec.Name != nil {
				random = spec.Name.Name
			}
		}
	}
	// A source made from a seed is an input; the package's own functions draw from a hidden one.
	for node := range ast.Preorder(file) {
		if sel, ok := node.(*ast.SelectorExpr); ok && !strings.HasPrefix(sel.Sel.Name, "New") && sel.Sel.Name != "Rand" {
			if pkg, ok := sel.X.(*ast.Ident); ok && pkg.Name == random {
				found = append(found, "rand."+sel.Sel.Name)
			}
		}
	}
	return found
}

func TestImportsRunOneWayAndRulesArePure(t *testing.T) {
	for _, layer := range []string{"app", "rules", "schema", "web"} {
		err := filepath.WalkDir("../"+layer, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err == nil {
				Equal(t, path+" uses", trespasses(strings.TrimPrefix(filepath.ToSlash(path), "../"), file), nil)
			}
			return err
		})
		Equal(t, layer, err, nil)
	}
}

func TestTrespassesAreSeen(t *testing.T) {
	file, _ := parser.ParseFile(token.NewFileSet(), "", `package p
		import ("aube/app/lang"; "aube/schema"; "github.com/jung-kurt/gofpdf"; "math/rand/v2"; "net/http"; "time")
		var a, b = rand.IntN(6), rand.New(nil)`, 0)
	for name, want := range map[string]string{
		"rules/a.go":   "aube/app/lang aube/schema github.com/jung-kurt/gofpdf net/http time rand.IntN",
		"schema/a.go":  "aube/app/lang github.com/jung-kurt/gofpdf",
		"app/ui/a.go":  "github.com/jung-kurt/gofpdf",
		"app/pdf/a.go": "",
	} {
		Equal(t, name, strings.Join(trespasses(name, file), " "), want)
	}
}
