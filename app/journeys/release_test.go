//go:build !js

package journeys

import (
	"archive/zip"
	"bufio"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"aube/app/drive"
	"aube/app/site"
)

// command prepares a program to run in a folder. It knows nothing of the repository that the tests may be run from.
func command(folder, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = folder
	cmd.Env = append(slices.DeleteFunc(cmd.Environ(), func(v string) bool { return strings.HasPrefix(v, "GIT_") }),
		"GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1", "AUBE_QUALITY=1", "LC_ALL=C")
	return cmd
}

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var messages bytes.Buffer
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, out, &messages)
	}
	return string(out)
}

// publish commits the working tree, as it is now, to a new repository, and gives its URL.
func publish(t *testing.T) string {
	t.Helper()
	origin := t.TempDir()
	output(t, command(origin, "git", "init", "--bare"))
	git := func(args ...string) string {
		return output(t, command(root, "git", append([]string{"--git-dir", origin, "--work-tree", root, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"}, args...)...))
	}
	git("add", "--all")
	git("commit", "--message", "The working tree")
	for name := range strings.SplitSeq(git("ls-files", "-z"), "\x00") {
		_, _ = os.Stat(filepath.Join(root, name)) // so that a change to any of them keeps go test from reusing an old result
	}
	return "file://" + filepath.ToSlash(origin)
}

func clone(t *testing.T, url, name string) string {
	t.Helper()
	folder := t.TempDir()
	output(t, command(folder, "git", "clone", url, name))
	return filepath.Join(folder, name)
}

func filesOf(t *testing.T, folder fs.FS, top string) site.Files {
	t.Helper()
	files := site.Files{}
	if err := fs.WalkDir(folder, top, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.TrimPrefix(name, top+"/")], err = fs.ReadFile(folder, name)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files
}

// mainJob has a program serve the app, where a hero is made and saved as a file, and then check and print that file.
func mainJob(t *testing.T, program string, flags ...string) (opened, served string) {
	t.Helper()
	folder := t.TempDir()
	browser := filepath.Join(folder, "browser")
	if err := os.WriteFile(browser, []byte("#!/bin/sh\nprintf %s \"$1\" >\"$0.opened\"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	server := command(folder, program, append([]string{"serve", "--addr", "127.0.0.1:0"}, flags...)...)
	server.Env = append(server.Env, "BROWSER="+browser)
	printed, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = server.Process.Kill(), server.Wait() }()
	if served, err = bufio.NewReader(printed).ReadString('\n'); err != nil {
		t.Fatalf("no address was printed: %v", err)
	}
	served = strings.TrimSpace(served)

	u := sit(t, nil, drive.Phone)
	u.Open(served)
	u.Tap("new", "random")
	u.hush()
	u.Tap("step:identity")
	u.Type("name", "Atalante")
	u.Tap("menu", "share", "export")
	hero := u.file(u.Download())
	u.Tap("close", "menu", "print", "download")
	_, fromApp := u.Download()
	u.Offline()

	if verdict := output(t, command(folder, program, "check", hero)); !strings.Contains(verdict, "Atalante") {
		t.Errorf("check printed:\n%s", verdict)
	}
	output(t, command(folder, program, "pdf", hero, "-o", "sheet.pdf"))
	made := filesOf(t, os.DirFS(folder), ".")
	for _, pdf := range [][]byte{fromApp, made["sheet.pdf"]} {
		if !strings.Contains(strings.ToLower(pdfText(t, pdf)), "atalante") {
			t.Error("a PDF does not have the hero's name")
		}
	}
	return string(made["browser.opened"]), served
}

func TestARelease(t *testing.T) {
	url := publish(t)
	packaged, installed := clone(t, url, "aube"), clone(t, url, "another folder")
	output(t, command(packaged, "./build.sh", "package", runtime.GOOS+"/"+runtime.GOARCH))
	install, bin := command(installed, "./build.sh", "install"), t.TempDir()
	install.Env = append(install.Env, "GOBIN="+bin)
	output(t, install)

	archives, name, elsewhere := filepath.Join(packaged, "dist", "release"), "aube-"+runtime.GOOS+"-"+runtime.GOARCH, t.TempDir()
	output(t, command(elsewhere, "tar", "-xzf", filepath.Join(archives, name+".tar.gz")))

	t.Run("two builds give the same site", func(t *testing.T) {
		archive, err := zip.OpenReader(filepath.Join(archives, "aube-site.zip"))
		if err != nil {
			t.Fatal(err)
		}
		defer archive.Close()
		one, other := filesOf(t, archive, "aube-site"), filesOf(t, os.DirFS(installed), "dist/site")
		if !maps.EqualFunc(one, other, bytes.Equal) {
			t.Errorf("they differ:\n%q\n%q", slices.Sorted(maps.Keys(one)), slices.Sorted(maps.Keys(other)))
		}
		// The page names every other file by its hash.
		if !bytes.Equal(one["index.html"], built["index.html"]) {
			t.Error("it is not the site of this working tree")
		}
	})

	// Neither program may need its sources.
	for _, sources := range []string{packaged, installed} {
		if err := os.RemoveAll(sources); err != nil {
			t.Fatal(err)
		}
	}
	t.Run("unpacked elsewhere", func(t *testing.T) {
		unpacked := filesOf(t, os.DirFS(elsewhere), name)
		if !bytes.Contains(unpacked["licences.txt"], []byte("gofpdf")) {
			t.Error("the libraries' licences are missing")
		}
		for _, licence := range []string{"fonts/LICENSE-sans.txt", "fonts/LICENSE-title.txt"} {
			if !bytes.Contains(unpacked[licence], []byte("SIL OPEN FONT LICENSE")) {
				t.Errorf("%s is not beside the program", licence)
			}
		}
		if opened, served := mainJob(t, filepath.Join(elsewhere, name, "aube"), "--open"); opened != served {
			t.Errorf("the browser was given %q, not %q", opened, served)
		}
	})
	t.Run("installed from a clone", func(t *testing.T) {
		if opened, _ := mainJob(t, filepath.Join(bin, "aube")); opened != "" {
			t.Error("serve opened the browser unasked")
		}
	})
}
