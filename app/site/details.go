package site

import (
	"bytes"
	"encoding/binary"
	"math"
)

// A function's other tables and data, by their numbers in package internal/abi, that a browser has no use for.
var (
	// Where it may be interrupted by a signal, and which arguments are live.
	unusedTables = []int{0, 3}
	// How to print its arguments, which of them are live, and what it wraps, for the tracer.
	unusedData = []int{5, 6, 7}
)

// dropDetails erases what only serves to print a panic in full: a file and a line for each instruction, and the
// arguments of each call. A panic still names its functions. The linker has no flag for this.
func (t funcTable) dropDetails() {
	from, to := t.part(headerTables), t.part(headerFuncs)
	needed := make([]byte, to-from)
	for i := range t.count() {
		_, f := t.entry(i)
		put := func(at int, value uint32) { binary.LittleEndian.PutUint32(f[at:], value) }
		for _, field := range []int{funcFile, funcLine, funcUnit, funcStartLine} {
			put(field, 0)
		}
		others := word(f, funcTableCount)
		for _, j := range unusedTables {
			if j < others {
				put(funcTables+4*j, 0)
			}
		}
		for _, j := range unusedData {
			if j < int(f[funcDataCount]) {
				put(funcTables+4*(others+j), math.MaxUint32)
			}
		}
		t.eachTable(i, func(address int, table []byte) { copy(needed[address-from:], table) })
		_, name := t.name(i)
		elide(name)
	}
	copy(t.memory[from:], needed)
}

// elide shortens the name of a generic function, in place, to what the runtime prints of it.
func elide(name []byte) {
	if from, to := bytes.IndexByte(name, '['), bytes.LastIndexByte(name, ']'); 0 <= from && from < to {
		clear(name[from+1+copy(name[from+1:], name[to:]):])
	}
}
