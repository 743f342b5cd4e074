package site

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Wasm is a compiled app, with the JavaScript that this version of Go needs to run it.
type Wasm struct{ Code, Glue []byte }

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

// inlining is off, which takes a sixth off the download, except where the time goes: the
// runtime, the small helpers of the standard library, and the rules that every tap runs.
var inlining = []string{"all=-l", "runtime=", "internal/runtime/...=", "internal/abi=", "internal/bytealg=", "internal/goarch=", "internal/byteorder=", "math/bits=", "sync/atomic=", "unicode/utf8=", "strings=", "aube/rules/aube/creation="}

// Compile builds the app for the browser, as small as we know how.
func Compile(root string) (Wasm, error) {
	modfile, err := leanModfile(root)
	if err != nil {
		return Wasm{}, err
	}
	flags := []string{"-modfile", modfile}
	for _, rule := range inlining {
		flags = append(flags, "-gcflags="+rule)
	}
	wasm, err := CompilePlain(root, "./app/cmd/wasm", flags...)
	if err == nil {
		wasm.Code, err = repack(wasm.Code)
	}
	return wasm, err
}

// CompilePlain builds any main package of the module for the browser, the ordinary way.
func CompilePlain(root, pkg string, flags ...string) (Wasm, error) {
	work, err := os.MkdirTemp("", "aube-wasm")
	if err != nil {
		return Wasm{}, err
	}
	defer os.RemoveAll(work)
	out := filepath.Join(work, "app.wasm")
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", out}, flags...)
	if _, err := goTool(root, []string{"GOOS=js", "GOARCH=wasm"}, append(args, pkg)...); err != nil {
		return Wasm{}, err
	}
	goroot, err := goTool(root, nil, "env", "GOROOT")
	code, codeErr := os.ReadFile(out)
	glue, glueErr := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	return Wasm{code, glue}, errors.Join(err, codeErr, glueErr)
}
