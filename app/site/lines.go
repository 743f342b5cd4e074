package site

import (
	"bytes"
	"encoding/binary"
)

// The layout of Go's function table since 1.20 (pcHeader and _func in package runtime), with 8-byte pointers.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// In the header: the number of functions, and where the PC tables and the functions start.
	headerCount, headerTables, headerFuncs = 8, 56, 64
	// In a function: its tables of stack sizes, files and lines, the number of its other tables, its first line, and those tables.
	funcSP, funcFile, funcLine, funcOthers, funcStartLine, funcTables = 16, 20, 24, 28, 36, 44
)

// dropLines erases, from the program's memory, the tables that give a file and a line for each
// instruction. They are a twelfth of the download, and only serve to print a panic, which still
// names its functions. The linker has no flag for this. A layout that is not the known one is left alone.
func dropLines(memory []byte) {
	if bytes.Count(memory, []byte(tableMagic)) != 1 {
		return
	}
	header := memory[bytes.Index(memory, []byte(tableMagic)):]
	word := func(from []byte, at int) int { return int(binary.LittleEndian.Uint32(from[at:])) }
	tables, funcs := header[word(header, headerTables):word(header, headerFuncs)], header[word(header, headerFuncs):]
	needed := make([]byte, len(tables))
	keep := func(at int) {
		if at != 0 {
			copy(needed[at:], tables[at:at+tableLength(tables[at:])])
		}
	}
	for i := range word(header, headerCount) {
		f := funcs[word(funcs, 8*i+4):]
		keep(word(f, funcSP))
		for j := range word(f, funcOthers) {
			keep(word(f, funcTables+4*j))
		}
		for _, field := range []int{funcFile, funcLine, funcStartLine} {
			clear(f[field : field+4])
		}
	}
	copy(tables, needed)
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
