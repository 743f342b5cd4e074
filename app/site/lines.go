package site

import "encoding/binary"

// dropLines erases, from the program's memory, the tables that give a file and a line for each
// instruction. They are a twelfth of the download, and only serve to print a panic, which still
// names its functions. The linker has no flag for this.
func (t funcTable) dropLines() {
	tables := t.memory[t.part(headerTables):t.part(headerFuncs)]
	needed := make([]byte, len(tables))
	keep := func(at int) {
		if at != 0 {
			copy(needed[at:], tables[at:at+tableLength(tables[at:])])
		}
	}
	for i := range t.count() {
		f := t.entry(i)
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
