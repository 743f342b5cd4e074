package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of the WebAssembly binary format that repack meets.
const (
	wasmHeader       = 8
	memorySection    = 5
	dataSection      = 11
	dataCountSection = 12
	i32Const         = 0x41
	end              = 0x0b
)

var errNotGoWasm = errors.New("the wasm is not laid out as Go's linker does it")

// number reads an unsigned LEB128. The offsets of segments are signed, but never negative.
func number(data []byte) (value int, rest []byte, ok bool) {
	v, n := binary.Uvarint(data)
	if n <= 0 || v > 1<<31 {
		return 0, nil, false
	}
	return int(v), data[n:], true
}

// repack rewrites the sections of a linked wasm that make it slow to fetch or to start.
func repack(wasm []byte) ([]byte, error) {
	if len(wasm) < wasmHeader {
		return nil, errNotGoWasm
	}
	out, rest := slices.Clone(wasm[:wasmHeader]), wasm[wasmHeader:]
	for len(rest) > 0 {
		id := rest[0]
		size, after, ok := number(rest[1:])
		if !ok || size > len(after) || id == dataCountSection {
			return nil, errNotGoWasm
		}
		body := after[:size]
		switch id {
		case memorySection:
			body, ok = withHeap(body)
		case dataSection:
			body, ok = resegment(body)
		}
		if !ok {
			return nil, errNotGoWasm
		}
		out, rest = append(binary.AppendUvarint(append(out, id), uint64(len(body))), body...), after[size:]
	}
	return out, nil
}

// heapPages, of 64 KiB each, is room for the heap from the start. Go otherwise grows the memory
// a little at a time, and each step is slow; pages cost nothing until they are written to.
const heapPages = 512

func withHeap(section []byte) ([]byte, bool) {
	// One memory, with a minimum and no maximum.
	limits, plain := bytes.CutPrefix(section, []byte{1, 0})
	pages, _, ok := number(limits)
	return binary.AppendUvarint([]byte{1, 0}, uint64(pages+heapPages)), ok && plain
}

// longGap is the shortest run of zeros that is worth a new segment. Go's linker skips far shorter
// ones with 100,000 segments, whose headers compress much worse than the zeros.
const longGap = 256

// resegment lays the data out as memory, erases what is not needed, and cuts it into segments again.
func resegment(section []byte) ([]byte, bool) {
	count, rest, ok := number(section)
	var memory []byte
	for ; ok && count > 0; count-- {
		var offset, size int
		if len(rest) < 2 || rest[0] != 0 || rest[1] != i32Const {
			return nil, false
		}
		if offset, rest, ok = number(rest[2:]); !ok || len(rest) == 0 || rest[0] != end {
			return nil, false
		}
		if size, rest, ok = number(rest[1:]); !ok || size > len(rest) {
			return nil, false
		}
		memory = append(memory, make([]byte, max(offset+size-len(memory), 0))...)
		rest = rest[copy(memory[offset:], rest[:size]):]
	}
	dropLines(memory)
	dropBuckets(memory)
	return segments(memory), ok
}

func segments(memory []byte) []byte {
	var list []byte
	count, gap := 0, make([]byte, longGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		data, after, _ := bytes.Cut(rest, gap)
		offset := binary.AppendUvarint(nil, uint64(len(memory)-len(rest)))
		// The offset is signed: one more byte keeps its sign bit clear.
		if last := len(offset) - 1; offset[last]&0x40 != 0 {
			offset = append(offset[:last], offset[last]|0x80, 0)
		}
		list = append(binary.AppendUvarint(append(append(append(list, 0, i32Const), offset...), end), uint64(len(data))), data...)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, uint64(count)), list...)
}
