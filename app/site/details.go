package site

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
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
	tables := t.memory[t.part(headerTables):t.part(headerFuncs)]
	needed := make([]byte, len(tables))
	keep := func(at int) {
		if at != 0 {
			copy(needed[at:], tables[at:at+tableLength(tables[at:])])
		}
	}
	for i := range t.count() {
		f := t.entry(i)
		put := func(at int, value uint32) { binary.LittleEndian.PutUint32(f[at:], value) }
		for _, field := range []int{funcFile, funcLine, funcUnit, funcStartLine} {
			put(field, 0)
		}
		keep(word(f, funcSP))
		others := word(f, funcTableCount)
		for j := range others {
			if slices.Contains(unusedTables, j) {
				put(funcTables+4*j, 0)
			}
			keep(word(f, funcTables+4*j))
		}
		for _, j := range unusedData {
			if j < int(f[funcDataCount]) {
				put(funcTables+4*(others+j), math.MaxUint32)
			}
		}
		_, name := t.name(i)
		elide(name)
	}
	copy(tables, needed)
}

// elide shortens the name of a generic function, in place, to what the runtime prints of it.
func elide(name []byte) {
	if from, to := bytes.IndexByte(name, '['), bytes.LastIndexByte(name, ']'); 0 <= from && from < to {
		clear(name[from+1+copy(name[from+1:], name[to:]):])
	}
}

// tableLength measures a PC table: pairs of varints, up to a zero where a later pair would start.
func tableLength(table []byte) int {
	n := 0
	for n == 0 || table[n] != 0 {
		for range 2 {
			_, size := binary.Uvarint(table[n:])
			n += size
		}
	}
	return n + 1
}
