package main

import (
	"bytes"
	"testing"

	"aube/schema"
)

func TestPublishedSchemasAreFresh(t *testing.T) {
	for name, want := range schemas() {
		if got, err := schema.Published.ReadFile(name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is stale: run `go generate ./schema`", name)
		}
	}
}
