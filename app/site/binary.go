package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of the WebAssembly binary format that Go's linker uses.
const wasmHeader = "\x00asm\x01\x00\x00\x00"

const (
	customSection = iota
	typeSection
	importSection
	functionSection
	tableSection
	memorySection
	globalSection
	exportSection
	_
	elementSection
	codeSection
	dataSection
)

// The kinds of imports and exports.
const (
	functionKind = iota
	tableKind
	memoryKind
	globalKind
)

const (
	functionType      = 0x60
	functionReference = 0x70
	// mutable follows the type of a global that can be set.
	mutable = 1
)

var errNotGoWasm = errors.New("the wasm is not laid out as Go's linker does it")

// reader takes values off the front of some bytes. After a fault it is empty, and gives zeros.
type reader struct {
	rest  []byte
	fault bool
}

func (r *reader) require(holds bool) {
	if !holds {
		r.rest, r.fault = nil, true
	}
}

func (r *reader) take(n int) []byte {
	if r.require(n >= 0 && n <= len(r.rest)); r.fault {
		return nil
	}
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte { return append(r.take(1), 0)[0] }

func (r *reader) expect(bytes ...byte) { r.require(string(r.take(len(bytes))) == string(bytes)) }

// number reads a LEB128 as unsigned. A negative one gives a number of no meaning.
func (r *reader) number() (n int) {
	for shift := 0; len(r.rest) > 0; shift += 7 {
		b := r.rest[0]
		r.rest, n = r.rest[1:], n|int(b&0x7f)<<shift
		if b < 0x80 {
			return n
		}
	}
	r.require(false)
	return 0
}

// sized reads a length, and then that many bytes.
func (r *reader) sized() []byte { return r.take(r.number()) }

// each reads a count, and calls do that many times.
func (r *reader) each(do func(i int)) {
	for i := range r.number() {
		if r.fault {
			return
		}
		do(i)
	}
}

// offset reads where a segment of the first table or memory goes.
func (r *reader) offset() int {
	r.expect(0, opI32Const)
	at := r.number()
	r.expect(opEnd)
	return at
}

// encoded is a piece of a module being written.
type encoded []byte

func (e encoded) bytes(b ...byte) encoded { return append(e, b...) }

func (e encoded) number(n int) encoded { return binary.AppendUvarint(e, uint64(n)) }

func (e encoded) sized(data []byte) encoded { return e.number(len(data)).bytes(data...) }

// constant writes the instruction that gives n, which is signed: one more byte may be needed to keep its sign bit clear.
func (e encoded) constant(n int) encoded {
	if e = e.bytes(opI32Const).number(n); e[len(e)-1]&0x40 != 0 {
		e[len(e)-1] |= 0x80
		return e.bytes(0)
	}
	return e
}

func (e encoded) offset(at int) encoded { return e.bytes(0).constant(at).bytes(opEnd) }

func (e encoded) section(id byte, body []byte) encoded { return e.bytes(id).sized(body) }

// list is a vector being written.
type list []encoded

func (l *list) add(item encoded) { *l = append(*l, item) }

func (l list) encoded() encoded { return encoded{}.number(len(l)).bytes(slices.Concat(l...)...) }
