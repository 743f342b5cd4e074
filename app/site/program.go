package site

import "encoding/binary"

// program is a module as Go's linker writes it.
type program struct {
	types list
	// table and globals are those sections as they came.
	table, globals []byte
	// arity is the number of parameters of each type, and globalTypes the type of each global.
	arity       []int
	globalTypes []byte
	// imports are all functions, and have the indices before those of functions.
	imports   list
	functions []function
	exports   []export
	// firstSlot is where the table holds functions[0]; the others follow it.
	firstSlot int
	// memory is the data, laid out; pages is the size that the memory starts with.
	memory []byte
	pages  int
}

type function struct {
	signature int
	body      []byte
}

type export struct {
	name  string
	kind  byte
	index int
}

// parse reads a linked wasm, less its custom sections.
func parse(wasm []byte) (*program, error) {
	p, file := &program{}, reader{rest: wasm}
	file.expect([]byte(wasmHeader)...)
	for len(file.rest) > 0 {
		if id, r := file.byte(), (reader{rest: file.sized()}); id != customSection {
			p.read(id, &r)
			file.require(!r.fault && len(r.rest) == 0)
		}
	}
	if file.fault {
		return nil, errNotGoWasm
	}
	return p, nil
}

func (p *program) read(section byte, r *reader) {
	switch section {
	case typeSection:
		r.each(func(int) {
			r.expect(functionType)
			parameters, results := r.sized(), r.sized()
			p.types.add(encoded{functionType}.sized(parameters).sized(results))
			p.arity = append(p.arity, len(parameters))
		})
	case importSection:
		r.each(func(int) {
			module, name := r.sized(), r.sized()
			r.expect(functionKind)
			p.imports.add(importOf(string(module), string(name), functionKind).number(r.number()))
		})
	case functionSection:
		r.each(func(int) { p.functions = append(p.functions, function{signature: r.number()}) })
	case tableSection:
		p.table = r.rest
		r.expect(1)
		r.take(len(r.rest))
	case memorySection:
		r.expect(1, 0) // one memory, with no maximum
		p.pages = r.number()
	case globalSection:
		p.globals = r.rest
		r.each(func(int) {
			p.globalTypes = append(p.globalTypes, r.byte())
			r.expect(mutable)
			r.byte()
			r.expect(0, opEnd)
		})
	case exportSection:
		r.each(func(int) { p.exports = append(p.exports, export{string(r.sized()), r.byte(), r.number()}) })
	case elementSection:
		r.expect(1)
		p.firstSlot = r.offset()
		r.require(r.number() == len(p.functions))
		for i := range p.functions {
			r.require(r.number() == len(p.imports)+i)
		}
	case codeSection:
		r.require(r.number() == len(p.functions))
		for i := range p.functions {
			p.functions[i].body = r.sized()
			r.require(scan(p.functions[i].body, func(instruction) {}))
		}
	case dataSection:
		r.each(func(int) {
			at, data := r.offset(), r.sized()
			p.memory = append(p.memory, make([]byte, max(at+len(data)-len(p.memory), 0))...)
			copy(p.memory[at:], data)
		})
	default:
		r.require(false)
	}
}

func importOf(module, name string, kind byte) encoded {
	return encoded{}.sized([]byte(module)).sized([]byte(name)).bytes(kind)
}

// use is a way in which one function leads to another. Each includes those before it.
type use int

const (
	byCall use = iota
	byFuncValue
	// byInterface leads to the methods of the interface values that it makes.
	byInterface
)

// uses lists the functions that one leads to.
func (p *program) uses(f int, by use) (used []int) {
	add := func(address int) bool {
		// An address is a slot, and then 16 bits for a place within the function.
		g := address>>16 - p.firstSlot
		ok := address&0xffff == 0 && g >= 0 && g < len(p.functions)
		if ok {
			used = append(used, g)
		}
		return ok
	}
	scan(p.functions[f].body, func(in instruction) {
		switch n := in.operand; {
		case in.op == opCall && n >= len(p.imports):
			used = append(used, n-len(p.imports))
		case in.op == opCall, by == byCall:
		case n&(n-1) == 0: // a limit such as 1<<30, which only happens to be an address
		case add(n): // a closure
		case add(p.pointer(n)): // a func value that captures nothing
		case by == byInterface && p.isItab(n):
			for at := n + itabMethods; add(p.pointer(at)); {
				at += pointerSize
			}
		}
	})
	return used
}

// The layout of an interface's table and of a type (ITab and Type in package internal/abi).
const (
	pointerSize                     = 8
	itabType, itabHash, itabMethods = 8, 16, 24
	typeHash                        = 16
)

// isItab tells an interface's table from other data by its copy of its type's hash.
func (p *program) isItab(at int) bool {
	hash := uint32(p.pointer(at + itabHash))
	return hash != 0 && hash == uint32(p.pointer(p.pointer(at+itabType)+typeHash))
}

// pointer reads one from the data, or gives 0 where there cannot be one.
func (p *program) pointer(at int) int {
	if at < 0 || at%pointerSize != 0 || at > len(p.memory)-pointerSize {
		return 0
	}
	return int(binary.LittleEndian.Uint64(p.memory[at:]))
}
