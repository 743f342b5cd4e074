package site

import (
	"fmt"
	"slices"
	"strconv"
)

// mostRest is the largest module that Chromium compiles without yielding, as the loader may have to.
const mostRest = 8 << 20

// split cuts a program into two modules that share its memory, its globals and its table, where Go puts every function.
//
// The first has the data and the early functions. In place of each other one it has a stub, which asks the
// loader for the rest and then calls through the table. The rest writes its functions over the stubs' slots,
// and restData into the memory. So any choice of early functions gives a program that works.
func (p *program) split(early []bool, restData encoded) (first, rest []byte, err error) {
	first, rest = p.first(early), p.rest(early, restData)
	if len(rest) > mostRest {
		err = fmt.Errorf("the second module has %d bytes, and browsers allow %d", len(rest), mostRest)
	}
	return first, rest, err
}

func globalName(index int) string { return "global" + strconv.Itoa(index) }

func (p *program) first(early []bool) encoded {
	// The loader's function is one more import, which moves all of Go's up by one.
	needRest, imports := len(p.imports), slices.Clone(p.imports)
	imports.add(importOf("loader", "needRest", functionKind).number(len(p.types)))
	types := slices.Concat(p.types, list{{functionType, 0, 0}})
	index := func(old int) int {
		if old >= needRest {
			return old + 1
		}
		return old
	}

	var signatures, slots, code, exports list
	for f, function := range p.functions {
		signatures.add(encoded{}.number(function.signature))
		slots.add(encoded{}.number(len(imports) + f))
		if early[f] {
			code.add(encoded{}.sized(relink(function.body, index)))
		} else {
			code.add(encoded{}.sized(p.stub(f, needRest)))
		}
	}
	export := func(name string, kind byte, index int) {
		exports.add(encoded{}.sized([]byte(name)).bytes(kind).number(index))
	}
	for _, e := range p.exports {
		if e.kind == functionKind {
			e.index = index(e.index)
		}
		export(e.name, e.kind, e.index)
	}
	export("table", tableKind, 0)
	for i := range p.globalTypes {
		export(globalName(i), globalKind, i)
	}
	return encoded(wasmHeader).
		section(typeSection, types.encoded()).
		section(importSection, imports.encoded()).
		section(functionSection, signatures.encoded()).
		section(tableSection, p.table).
		section(memorySection, encoded{1, 0}.number(p.pages)).
		section(globalSection, p.globals).
		section(exportSection, exports.encoded()).
		section(elementSection, encoded{1}.offset(p.firstSlot).bytes(slots.encoded()...)).
		section(codeSection, code.encoded()).
		section(dataSection, segments(p.memory))
}

func (p *program) stub(f, needRest int) encoded {
	signature := p.functions[f].signature
	body := encoded{0 /* locals */, opCall}.number(needRest)
	for parameter := range p.arity[signature] {
		body = body.bytes(opLocalGet).number(parameter)
	}
	return body.constant(p.firstSlot+f).bytes(opCallIndirect).number(signature).bytes(0, opEnd)
}

func (p *program) rest(early []bool, data encoded) encoded {
	// It imports the early functions that it calls, each under the number of its slot.
	imports, index := slices.Clone(p.imports), map[int]int{}
	for host := range len(p.imports) {
		index[host] = host
	}
	var late []int
	for f, function := range p.functions {
		if early[f] {
			continue
		}
		late = append(late, f)
		scan(function.body, func(in instruction) {
			if _, known := index[in.operand]; in.op == opCall && !known && early[in.operand-len(p.imports)] {
				callee := in.operand - len(p.imports)
				index[in.operand] = len(imports)
				imports.add(importOf("slots", strconv.Itoa(p.firstSlot+callee), functionKind).number(p.functions[callee].signature))
			}
		})
	}
	for i, f := range late {
		index[len(p.imports)+f] = len(imports) + i
	}
	imports.add(importOf("first", "table", tableKind).bytes(functionReference, 0, 0))
	imports.add(importOf("first", "mem", memoryKind).bytes(0, 0))
	for i, kind := range p.globalTypes {
		imports.add(importOf("first", globalName(i), globalKind).bytes(kind, mutable))
	}

	var signatures, slots, code list
	for _, f := range late {
		signatures.add(encoded{}.number(p.functions[f].signature))
		slots.add(encoded{}.offset(p.firstSlot + f).number(1).number(index[len(p.imports)+f]))
		code.add(encoded{}.sized(relink(p.functions[f].body, func(old int) int { return index[old] })))
	}
	return encoded(wasmHeader).
		section(typeSection, p.types.encoded()).
		section(importSection, imports.encoded()).
		section(functionSection, signatures.encoded()).
		section(elementSection, slots.encoded()).
		section(codeSection, code.encoded()).
		section(dataSection, data)
}
