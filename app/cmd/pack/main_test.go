package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"aube/app/site"
)

// That a real archive unpacks and runs is shown by app/journeys.

var programs = fstest.MapFS{"darwin-arm64/aube": {Data: []byte("mac")}, "windows-amd64/aube.exe": {Data: []byte("pc")}}

func packed(t *testing.T, built time.Time) site.Files {
	t.Helper()
	release, err := pack(fstest.MapFS{"index.html": {ModTime: built}, "fonts/LICENSE-sans.txt": {ModTime: built}, "fonts/LICENSE-sans.txt.br": {}}, programs)
	if err != nil {
		t.Fatal(err)
	}
	return release
}

func TestEachSystemGetsItsKindOfArchiveAndAChecksum(t *testing.T) {
	release, want := packed(t, time.Time{}), ""
	for _, name := range []string{"aube-darwin-arm64.tar.gz", "aube-site.zip", "aube-windows-amd64.zip"} {
		want += fmt.Sprintf("%x  %s\n", sha256.Sum256(release[name]), name)
	}
	if got := string(release[sums]); got != want || len(release) != 4 {
		t.Errorf("got\n%swant\n%s", got, want)
	}

	data := release["aube-windows-amd64.zip"]
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, f := range archive.File {
		names = append(names, strings.TrimPrefix(f.Name, "aube-windows-amd64/"))
	}
	if !slices.Equal(names, []string{"aube.exe", "README.txt", "fonts/LICENSE-sans.txt"}) {
		t.Errorf("the archive holds %q", names)
	}
}

func TestAReleaseDoesNotDependOnWhenItWasBuilt(t *testing.T) {
	if !maps.EqualFunc(packed(t, time.Unix(1e9, 0)), packed(t, time.Unix(2e9, 0)), bytes.Equal) {
		t.Error("two releases differ")
	}
}

func TestNothingIsReleasedWithoutTheLicences(t *testing.T) {
	if _, err := pack(fstest.MapFS{"index.html": {}}, programs); err == nil {
		t.Error("it was")
	}
}
