package site

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// Wasm is a compiled app, with the JavaScript that this version of Go needs to run it.
type Wasm struct{ Code, Glue []byte }

const goApp = "github.com/maxence-charriere/go-app/v10"

func goTool(dir string, env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	out, err := cmd.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("go %s: %s", args[0], failed.Stderr)
	}
	return strings.TrimSpace(string(out)), err
}

// Root finds the module's folder from anywhere inside it.
func Root() (string, error) {
	mod, err := goTool("", nil, "env", "GOMOD")
	return filepath.Dir(mod), err
}

// Compile builds a main package of the module for the browser.
//
// go-app keeps its HTTP server in the same package as its renderer. The linker cannot
// drop net/http and TLS, which start themselves up, and they add a fifth to the download.
// So when lean is set, the build uses a copy of go-app without its server.
func Compile(root, pkg string, lean bool) (Wasm, error) {
	work, err := os.MkdirTemp("", "aube-wasm")
	if err != nil {
		return Wasm{}, err
	}
	defer os.RemoveAll(work)
	out := filepath.Join(work, "app.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", out}
	if lean {
		modfile, err := withoutServer(root)
		if err != nil {
			return Wasm{}, err
		}
		args = append(args, "-modfile", modfile)
	}
	if _, err := goTool(root, []string{"GOOS=js", "GOARCH=wasm"}, append(args, pkg)...); err != nil {
		return Wasm{}, err
	}
	goroot, err := goTool(root, nil, "env", "GOROOT")
	code, codeErr := os.ReadFile(out)
	glue, glueErr := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	return Wasm{code, glue}, errors.Join(err, codeErr, glueErr)
}

// withoutServer copies go-app under .cache, less its server, and returns a go.mod that points at the copy.
func withoutServer(root string) (string, error) {
	if _, err := goTool(root, nil, "mod", "download", goApp); err != nil {
		return "", err
	}
	source, err := goTool(root, nil, "list", "-m", "-f", "{{.Dir}}", goApp)
	if err != nil {
		return "", err
	}
	relative := "./.cache/" + strings.ReplaceAll(filepath.Base(source), "@", "-")
	folder := filepath.Join(root, relative)
	if _, err := os.Stat(folder); err != nil {
		if err := copyClient(source, folder); err != nil {
			return "", err
		}
	}
	mod, modErr := os.ReadFile(filepath.Join(root, "go.mod"))
	sum, sumErr := os.ReadFile(filepath.Join(root, "go.sum"))
	return filepath.Join(folder, "lean.mod"), errors.Join(modErr, sumErr,
		replaceFile(filepath.Join(folder, "lean.mod"), fmt.Appendf(mod, "\nreplace %s => %s\n", goApp, relative)), replaceFile(filepath.Join(folder, "lean.sum"), sum))
}

func copyClient(source, folder string) error {
	if err := os.MkdirAll(filepath.Dir(folder), 0o755); err != nil {
		return err
	}
	draft, err := os.MkdirTemp(filepath.Dir(folder), "copy")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	if err := os.CopyFS(filepath.Join(draft, "pkg"), os.DirFS(filepath.Join(source, "pkg"))); err != nil {
		return err
	}
	app := filepath.Join(draft, "pkg", "app")
	mod, modErr := os.ReadFile(filepath.Join(source, "go.mod"))
	resource, resourceErr := os.ReadFile(filepath.Join(app, "resource.go"))
	resource = regexp.MustCompile(`(?m)^.*("net/http"|http\.Handler|http\.FileServer).*$`).ReplaceAll(resource, nil)
	err = errors.Join(modErr, resourceErr,
		os.WriteFile(filepath.Join(draft, "go.mod"), mod, 0o644), os.WriteFile(filepath.Join(app, "resource.go"), resource, 0o644),
		os.Remove(filepath.Join(app, "http.go")), os.Remove(filepath.Join(app, "static.go")), os.Remove(filepath.Join(app, "wasm.go")))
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
