// Command wasm is the app itself, compiled to WebAssembly.
package main

import (
	"runtime/debug"

	"aube/app/shell"
)

// The app's live heap is a few megabytes, at which size Go would collect every other tap.
// Letting it grow further costs little memory, and the limit brings the collector back for large jobs.
const (
	gcPercent   = 400
	memoryLimit = 96 << 20
)

func main() {
	debug.SetGCPercent(gcPercent)
	debug.SetMemoryLimit(memoryLimit)
	shell.Run()
}
