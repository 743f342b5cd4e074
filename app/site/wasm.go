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
// Code starts it; Rest, if it has been split, is the module that can come later.
type Wasm struct{ Code, Rest, Glue []byte }

const mainPackage = "aube/app/cmd/wasm"

var forBrowser = []string{"GOOS=js", "GOARCH=wasm"}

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
	wasm, err := CompilePlain(root, mainPackage, flags...)
	if err != nil {
		return Wasm{}, err
	}
	packages, err := listPackages(root, modfile)
	if err == nil {
		wasm.Code, wasm.Rest, err = repack(wasm.Code, packages)
	}
	return wasm, err
}

// heapPages, of 64 KiB each, is room for the heap from the start. Go otherwise grows the memory
// a little at a time, and each step is slow; pages cost nothing until they are written to.
const heapPages = 512

// repack makes a linked wasm quick to fetch and to start.
func repack(linked []byte, packages packages) (first, rest []byte, err error) {
	p, err := parse(linked)
	if err != nil {
		return nil, nil, err
	}
	table, ok := findFuncTable(p.memory)
	if !ok || table.count() != len(p.functions) {
		return nil, nil, errNotGoWasm
	}
	p.pages += heapPages
	early := packages.early(p, table.names())
	table.dropDetails()
	dropBuckets(p.memory)
	return p.split(early, table.takeLate(early))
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
	if _, err := goTool(root, forBrowser, append(args, pkg)...); err != nil {
		return Wasm{}, err
	}
	goroot, err := goTool(root, nil, "env", "GOROOT")
	code, codeErr := os.ReadFile(out)
	glue, glueErr := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	return Wasm{Code: code, Glue: glue}, errors.Join(err, codeErr, glueErr)
}
