package site

import (
	"bytes"
	"encoding/binary"
)

// The layout of Go's function table since 1.20 (pcHeader and _func in package runtime), with 8-byte pointers.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// In the header: the number of functions, and where the names, the PC tables and the functions start.
	headerCount, headerNames, headerTables, headerFuncs = 8, 32, 56, 64
	// In a function: its name, its tables of stack sizes, files and lines, its compilation unit and its first line.
	funcName, funcSP, funcFile, funcLine, funcUnit, funcStartLine = 4, 16, 20, 24, 32, 36
	// It ends with its other tables and then its data, having said how many there are of each.
	funcTableCount, funcDataCount, funcTables = 28, 43, 44
)

// funcTable is what Go's runtime knows of each function, in the order of the wasm's own.
type funcTable struct {
	memory []byte
	header int
}

func findFuncTable(memory []byte) (funcTable, bool) {
	return funcTable{memory, bytes.Index(memory, []byte(tableMagic))}, bytes.Count(memory, []byte(tableMagic)) == 1
}

func word(from []byte, at int) int { return int(binary.LittleEndian.Uint32(from[at:])) }

func (t funcTable) count() int { return word(t.memory, t.header+headerCount) }

// part gives the address that a field of the header points to.
func (t funcTable) part(field int) int { return t.header + word(t.memory, t.header+field) }

func (t funcTable) entry(f int) []byte {
	funcs := t.memory[t.part(headerFuncs):]
	return funcs[word(funcs, 8*f+4):]
}

func (t funcTable) name(f int) (address int, name []byte) {
	address = t.part(headerNames) + word(t.entry(f), funcName)
	name, _, _ = bytes.Cut(t.memory[address:], []byte{0})
	return address, name
}

func (t funcTable) names() []string {
	all := make([]string, t.count())
	for f := range all {
		_, name := t.name(f)
		all[f] = string(name)
	}
	return all
}

// takeNames erases the names of the functions that are not early, and gives the data section that puts them back.
func (t funcTable) takeNames(early []bool) encoded {
	taken := make([]byte, len(t.memory))
	for f := range early {
		if !early[f] {
			address, name := t.name(f)
			copy(taken[address:], name)
			clear(name)
		}
	}
	// One zero ends a name. Two are where a name has stayed, which must not be written over.
	return segments(taken, 2)
}
