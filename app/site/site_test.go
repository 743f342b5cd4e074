package site

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

func TestALongGapStartsASegmentWhoseOffsetStaysPositive(t *testing.T) {
	memory := make([]byte, 8193)
	memory[64], memory[8192] = 'a', 'b'
	// In signed LEB128, 64 and 8192 each need a byte more than in unsigned.
	if got, want := string(segments(memory)), "\x02"+"\x00\x41\xc0\x00\x0b\x01a"+"\x00\x41\x80\xc0\x00\x0b\x01b"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestOnlyEachFunctionsFirstBucketIsKept(t *testing.T) {
	memory := slices.Concat([]byte("before"), bucketsOf(1), bucketsOf(2), bucketsOf(3), []byte("after"))
	dropBuckets(memory)
	if got := strings.ReplaceAll(string(memory), "\x00", ""); got != "before\x01\x02\x03after" || memory[6+320] != 2 {
		t.Errorf("got %q", got)
	}
}

func TestTheSiteDependsOnItsContentAlone(t *testing.T) {
	assemble := func(code string) Files {
		files, err := Assemble(Wasm{Code: []byte(code)})
		if err != nil {
			t.Fatal(err)
		}
		return files
	}
	first, again, next := assemble("one"), assemble("one"), assemble("two")
	for name, data := range first {
		if !bytes.Equal(again[name], data) {
			t.Errorf("%s differs between two builds", name)
		}
		if other, ok := next[name]; ok && strings.HasPrefix(name, "assets/") && !bytes.Equal(other, data) {
			t.Errorf("%s has two contents", name)
		}
	}
	if bytes.Equal(first["sw.js"], next["sw.js"]) {
		t.Error("a new wasm would not update the service worker")
	}
	for _, name := range []string{"schema/character.schema.json", "schema/rules.schema.json", "fonts/LICENSE-sans.txt", "fonts/LICENSE-title.txt"} {
		if len(first[name]) == 0 {
			t.Errorf("%s is not served", name)
		}
	}
}
