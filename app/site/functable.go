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
	// In a function: its name, the size of its arguments, its tables of stack sizes, files and lines, its compilation unit and its first line.
	funcName, funcArgs, funcSP, funcFile, funcLine, funcUnit, funcStartLine = 4, 8, 16, 20, 24, 32, 36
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

func (t funcTable) entry(f int) (address int, entry []byte) {
	funcs := t.part(headerFuncs)
	address = funcs + word(t.memory, funcs+8*f+4)
	entry = t.memory[address:]
	return address, entry[:funcTables+4*(word(entry, funcTableCount)+int(entry[funcDataCount]))]
}

func (t funcTable) name(f int) (address int, name []byte) {
	_, entry := t.entry(f)
	address = t.part(headerNames) + word(entry, funcName)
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

// eachTable visits a function's PC tables, which other functions may share.
func (t funcTable) eachTable(f int, visit func(address int, table []byte)) {
	_, entry := t.entry(f)
	offsets := []int{word(entry, funcSP)}
	for i := range word(entry, funcTableCount) {
		offsets = append(offsets, word(entry, funcTables+4*i))
	}
	for _, offset := range offsets {
		if address := t.part(headerTables) + offset; offset != 0 {
			visit(address, t.memory[address:][:tableLength(t.memory[address:])])
		}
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

// takeLate erases what the runtime only reads of a function that has been called, for those
// that are not early. It gives the data section that puts it back.
func (t funcTable) takeLate(early []bool) encoded {
	late := make([]bool, len(t.memory))
	mark := func(f int, is bool) {
		span := func(address int, data []byte) {
			for i := range data {
				late[address+i] = is
			}
		}
		span(t.name(f))
		span(t.entry(f))
		t.eachTable(f, span)
	}
	var stay []int
	for f := range early {
		// One with no arguments can start a goroutine, whose stack may be scanned before it has run.
		if _, entry := t.entry(f); early[f] || word(entry, funcArgs) == 0 {
			stay = append(stay, f)
		} else {
			mark(f, true)
		}
	}
	for _, f := range stay {
		mark(f, false)
	}
	return take(t.memory, late)
}
