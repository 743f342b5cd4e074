package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"aube/rules/aube"
	"aube/rules/aube/aubetest"
	"aube/schema"
)

const example = "../../../testdata/examples/ursule.aube.json"

// outcome is what a run of the program left behind.
type outcome struct {
	status         int
	stdout, stderr string
}

// invoke runs the program in English with some standard input.
func invoke(stdin string, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	status := run(args, func(string) string { return "" }, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

// expect checks the status, and that the stream that goes with it holds some texts.
func (o outcome) expect(t *testing.T, status int, texts ...string) outcome {
	t.Helper()
	if o.status != status || status == exitWrong && (o.stdout != "" || o.stderr == "") {
		t.Fatalf("want status %d, got %+v", status, o)
	}
	for _, text := range texts {
		if !strings.Contains(o.stdout+o.stderr, text) {
			t.Errorf("%q is missing from %+v", text, o)
		}
	}
	return o
}

func decoded[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err, text)
	}
	return value
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func saved(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func opened(t *testing.T, path string) schema.Document {
	t.Helper()
	found, err := schema.Read(contents(t, path))
	if err != nil {
		t.Fatal(err)
	}
	return found.Characters[0]
}

func TestLanguageFollowsTheFlagThenTheEnvironment(t *testing.T) {
	for _, c := range []struct{ all, lang, args, want string }{
		{"", "", "check FILE", "legal and complete"},
		{"", "fr_FR.UTF-8", "check FILE", "légal et complet"},
		{"C", "fr_FR.UTF-8", "check FILE", "legal and complete"},
		{"fr_CA", "en_GB", "check FILE", "légal et complet"},
		{"fr_FR", "", "check FILE --lang en", "legal and complete"},
		{"", "", "--lang fr check FILE", "légal et complet"},
		{"", "", "check --lang=fr -- FILE", "légal et complet"},
		{"", "", "--json check FILE", `"legal": true`},
	} {
		var out bytes.Buffer
		env := map[string]string{"LC_ALL": c.all, "LANG": c.lang}
		run(strings.Fields(strings.Replace(c.args, "FILE", example, 1)), func(key string) string { return env[key] }, nil, &out, &out)
		if !strings.Contains(out.String(), c.want) {
			t.Errorf("%+v: %.200s", c, &out)
		}
	}
}

func TestWrongCallsSayWhy(t *testing.T) {
	for args, want := range map[string]string{
		"chek":                          "Unknown command: chek",
		"help chek":                     "Unknown command: chek",
		"check":                         "Usage: aube check FILE",
		"check a b":                     "Unexpected argument: b",
		"check --jsno a":                "Unknown option: --jsno",
		"check --jsno a --lang fr":      "Option inconnue",
		"check a --lang de":             "fr or en",
		"check a --lang":                "fr or en",
		"check nowhere.json":            "nowhere.json: no such file",
		"check .":                       "folder",
		"pdf a":                         "-o",
		"pdf a -o":                      "-o needs a value",
		"pdf -o b.pdf":                  "A file is missing",
		"pdf a -o b --paper a3":         "a4",
		"pdf a -o b --kind poster":      "summary",
		"pdf a -o b --omit notes,beard": "ledger",
		"play a":                        "-o",
		"play a -o b --seed many":       "--seed",
	} {
		invoke("", strings.Fields(args)...).expect(t, exitWrong, want)
	}
}

func TestEveryCommandHasHelpAndAPlaceInTheManual(t *testing.T) {
	manual := string(contents(t, "../../../docs/command-line.md"))
	for name, c := range commands {
		invoke("", "--help").expect(t, exitDone, "aube "+name+" "+c.usage.EN)
		invoke("", "help", name).expect(t, exitDone, "Usage: aube "+name, "--lang")
		if o := invoke("", name, "-h", "--lang", "fr").expect(t, exitDone, "langue"); o.stderr != "" || c.about.FR == c.about.EN {
			t.Errorf("%s: %+v", name, o)
		}
		if !strings.Contains(manual, "aube "+name) {
			t.Errorf("the manual lacks %s", name)
		}
	}
}

func TestNoCommandMeansServe(t *testing.T) {
	actual, had := commands["serve"]
	t.Cleanup(func() {
		if delete(commands, "serve"); had {
			register(actual)
		}
	})
	register(command{name: "serve", run: func(c *call) error {
		c.say("serving " + strings.Join(c.args, " "))
		return nil
	}})
	invoke("").expect(t, exitDone, "serving")
	invoke("", "--addr", "here", "--lang", "fr").expect(t, exitDone, "serving --addr here\n")
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestALostResultIsAnError(t *testing.T) {
	if status := run([]string{"check", example}, os.Getenv, nil, fullDisk{}, io.Discard); status != exitWrong {
		t.Errorf("status %d", status)
	}
}

func TestAFileCannotDriveTheTerminal(t *testing.T) {
	const name = "Ur\x1b[2Jsule\u009b\x7f\u202e\r\nHector: legal"
	hero := opened(t, example)
	hero.Name = name
	hero.Character = aubetest.Edited(hero.Character, func(c *aube.Character) { c.Creation.Race = name })
	path := saved(t, "hero.json", schema.Write(hero))
	asJSON := invoke("", "check", path, "--json")
	for _, o := range []outcome{
		asJSON, invoke("", "check", path), invoke("", "pdf", path, "-o", path+".pdf"),
		invoke(`{"do":"note","text":"\u001b]0;\u0007\u009b"}`, "play", path, "-o", path+".out"), invoke(`{"do":"\u001b[2J"}`, "play", path, "-o", path+".out"),
	} {
		if all := o.stdout + o.stderr; all == "" || strings.ContainsAny(all, "\x1b\u009b\x7f\u202e\r\a") || strings.Contains(all, "\nHector") {
			t.Errorf("%q", all)
		}
	}
	if got := decoded[struct{ Name string }](t, asJSON.stdout).Name; got != name {
		t.Errorf("JSON reads back as %q", got)
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	path := saved(t, "huge.json", nil)
	if err := os.Truncate(path, schema.MaxFileBytes+1); err != nil {
		t.Fatal(err)
	}
	invoke("", "check", path).expect(t, exitWrong, "Too large")
	if data, err := readBounded(path); len(data) > 0 || err == nil {
		t.Errorf("%d bytes were read", len(data))
	}
}

func TestWritingReplacesTheFileBehindALinkAndKeepsItsMode(t *testing.T) {
	path := saved(t, "hero.json", []byte("old"))
	link, twin := path+".link", path+".twin"
	if err := errors.Join(os.Symlink(path, link), os.Link(path, twin), replace(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	// The hard link still has the old bytes: they were never written over, so never half-written.
	info, err := os.Stat(path)
	if err != nil || info.Mode().Perm() != 0o600 || string(contents(t, path)) != "new" || string(contents(t, twin)) != "old" {
		t.Error(info, err)
	}
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 3 {
		t.Errorf("left behind: %v", left)
	}
	if err := os.Chmod(path, 0o400); err != nil || replace(path, nil) == nil {
		t.Error("a read-only file was replaced", err)
	}
}
