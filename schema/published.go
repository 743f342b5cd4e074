package schema

import "embed"

// Published holds the JSON Schemas, which `go generate ./schema` makes from the Go types.
//
//go:embed *.schema.json
var Published embed.FS
