package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"aube/schema"
)

// assisted runs the command in English, with a file of that content as its last argument if one is given.
func assisted(t *testing.T, file string, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	if file != "" {
		path := filepath.Join(t.TempDir(), "draft.aube.json")
		if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
		args = append(args, path)
	}
	var out, messages strings.Builder
	status = run(args, func(string) string { return "en" }, strings.NewReader(""), &out, &messages)
	return status, out.String(), messages.String()
}

func draftWith(choices string) string {
	return `{"format":1,"game":"aube","name":"Myrto","notes":"à garder","extra":7,"character":{"creation":{"nature":"hero","race":"humain",` + choices + `}}}`
}

func TestNewPrintsALegalCharacterFromASeed(t *testing.T) {
	for _, c := range []struct{ flags, want string }{
		{"", "hero humain"},
		{"--game aube --nature ordinary --race cyclope", "ordinary cyclope"},
		{"--archetype tisseur", "hero humain"},
	} {
		args := strings.Fields("new --seed 7 " + c.flags)
		status, out, messages := assisted(t, "", args...)
		found, err := schema.Read([]byte(out))
		if status != exitDone || err != nil || messages != "" {
			t.Fatalf("%v: status %d, %v, %s", args, status, err, messages)
		}
		doc := found.Characters[0]
		made := doc.Aube().Creation
		if got := string(made.Nature) + " " + string(made.Race); got != c.want || doc.Name == "" || !doc.Aube().Derive().Legal() {
			t.Errorf("%v: %s", args, out)
		}
		if strings.Contains(c.flags, "tisseur") && made.Scores["manipuler-le-voile"] != 6 {
			t.Errorf("not a weaver: %v", made.Scores)
		}
		_, again, _ := assisted(t, "", args...)
		_, other, _ := assisted(t, "", append(args, "--seed", "8")...)
		if again != out || other == out {
			t.Errorf("%v: the seed does not decide the bytes", args)
		}
	}
}

func TestNewListsWhatAFlagTakes(t *testing.T) {
	for flag, want := range map[string]string{"--game": "aube", "--nature": "ordinary", "--race": "minotaure", "--archetype": "hoplite"} {
		if status, out, messages := assisted(t, "", "new", flag, "elfe"); status != exitWrong || out != "" || !strings.Contains(messages, want) {
			t.Errorf("%s: status %d, %q", flag, status, messages)
		}
	}
}

func TestFinishKeepsTheFileAndItsChoices(t *testing.T) {
	status, out, messages := assisted(t, draftWith(`"scores":{"nager":6},"traits":[{"id":"nyctalopie"}]`), "finish")
	for _, want := range []string{`"Myrto"`, `"à garder"`, `"extra": 7`, `"nager": 6`, `"nyctalopie"`} {
		if status != exitDone || !strings.Contains(out, want) {
			t.Fatalf("status %d, no %s in %s%s", status, want, out, messages)
		}
	}
	if status, verdict, _ := assisted(t, out, "check"); status != exitDone {
		t.Error(verdict)
	}
}

func TestFinishSaysWhatIsInTheWay(t *testing.T) {
	status, out, messages := assisted(t, draftWith(`"traits":[{"id":"invulnerabilite"},{"id":"ambidextrie"}]`), "finish")
	if status != exitRefused || out != "" || !strings.Contains(messages, "give up Invulnerability") {
		t.Errorf("status %d, %q, %q", status, out, messages)
	}
}

func TestCheckGivesAdviceThatDoesNotBlock(t *testing.T) {
	_, done, _ := assisted(t, draftWith(`"traits":[{"id":"ambidextrie"}]`), "finish")
	for _, args := range [][]string{{"check"}, {"check", "--json"}} {
		if status, out, _ := assisted(t, done, args...); status != exitDone || !strings.Contains(out, "does nothing until Two weapons is learnt") {
			t.Errorf("%v: status %d, %s", args, status, out)
		}
	}
}
