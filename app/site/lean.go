package site

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// leftOut stands where code has been cut, so that calling it can never go unnoticed.
const leftOut = `panic("left out of this build")`

// go-app keeps its HTTP server, its router and its encrypted state in the same package as its
// renderer. We use none, but the linker cannot drop net/http, TLS, regexp and AES, which would add a
// quarter to the download. So the site is built on a copy of go-app without them. The source is the
// same either way: a plain `GOOS=js GOARCH=wasm go build` gives the same app, only larger.
var (
	unusedFiles = []string{"http.go", "static.go", "wasm.go", "crypto.go"}
	cuts        = []struct{ file, old, instead string }{
		{"resource.go", `"net/http"`, ""},
		{"resource.go", "Handler:   http.FileServer(http.Dir(directory)),", ""},
		{"resource.go", "http.Handler\n", "\n"},
		{"route.go", `"regexp"`, ""},
		{"route.go", "*regexp.Regexp", "interface{ MatchString(string) bool }"},
		{"route.go", "regexp.MustCompile(pattern)", "nil"},
		{"context.go", `"github.com/google/uuid"`, ""},
		{"context.go", "id = uuid.NewString()", leftOut},
		{"context.go", "b, err = encrypt(ctx.cryptoKey(), b)", leftOut},
		{"context.go", "b, err := decrypt(ctx.cryptoKey(), crypted)", "var b []byte; var err error; " + leftOut},
		{"state.go", `"github.com/google/uuid"`, ""},
		{"state.go", "m.broadcastStoreID = uuid.NewString()", leftOut},
	}
)

// leanModfile copies go-app under .cache, less those parts, and returns a go.mod that points at the copy.
func leanModfile(root string) (string, error) {
	if _, err := goTool(root, nil, "mod", "download", goApp); err != nil {
		return "", err
	}
	source, err := goTool(root, nil, "list", "-m", "-f", "{{.Dir}}", goApp)
	if err != nil {
		return "", err
	}
	relative := "./.cache/go-app-" + digest(fmt.Append(nil, filepath.Base(source), unusedFiles, cuts))
	folder := filepath.Join(root, relative)
	if _, err := os.Stat(folder); err != nil {
		if err := copyLean(source, folder); err != nil {
			return "", err
		}
	}
	mod, modErr := os.ReadFile(filepath.Join(root, "go.mod"))
	sum, sumErr := os.ReadFile(filepath.Join(root, "go.sum"))
	return filepath.Join(folder, "lean.mod"), errors.Join(modErr, sumErr,
		replaceFile(filepath.Join(folder, "lean.mod"), fmt.Appendf(mod, "\nreplace %s => %s\n", goApp, relative)), replaceFile(filepath.Join(folder, "lean.sum"), sum))
}

func copyLean(source, folder string) error {
	if err := os.MkdirAll(filepath.Dir(folder), 0o755); err != nil {
		return err
	}
	draft, err := os.MkdirTemp(filepath.Dir(folder), "copy")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	mod, err := os.ReadFile(filepath.Join(source, "go.mod"))
	err = errors.Join(err, os.WriteFile(filepath.Join(draft, "go.mod"), mod, 0o644), os.CopyFS(filepath.Join(draft, "pkg"), os.DirFS(filepath.Join(source, "pkg"))))
	for _, name := range unusedFiles {
		err = errors.Join(err, os.Remove(filepath.Join(draft, "pkg", "app", name)))
	}
	for _, cut := range cuts {
		name := filepath.Join(draft, "pkg", "app", cut.file)
		text, readErr := os.ReadFile(name)
		if strings.Count(string(text), cut.old) != 1 {
			readErr = errors.Join(readErr, fmt.Errorf("go-app has changed: %s should hold %q once", cut.file, cut.old))
		}
		err = errors.Join(err, readErr, os.WriteFile(name, []byte(strings.Replace(string(text), cut.old, cut.instead, 1)), 0o644))
	}
	if err != nil {
		return err
	}
	if err := os.Rename(draft, folder); !errors.Is(err, os.ErrExist) {
		return err
	}
	return nil // another build got there first
}

// replaceFile writes a file so that a build running beside this one never reads half of it.
func replaceFile(name string, data []byte) error {
	draft := fmt.Sprintf("%s.%d", name, os.Getpid())
	if err := os.WriteFile(draft, data, 0o644); err != nil {
		return err
	}
	return os.Rename(draft, name)
}
