package site

import (
	"bytes"
	"encoding/binary"
)

// Go finds the function at a PC through buckets, each of which says where to start looking.
// In wasm every function has a range of 16 buckets, and its code stays within the first.
const (
	bucketSize      = 20
	bucketsEachFunc = 16
)

// bucketsOf is what the linker writes for function n: the same start in each of its buckets.
func bucketsOf(n int) []byte {
	bucket := make([]byte, bucketSize)
	binary.LittleEndian.PutUint32(bucket, uint32(n))
	return bytes.Repeat(bucket, bucketsEachFunc)
}

// dropBuckets erases the 15 unused buckets of each function: 3 MB that the browser would read at
// every start. An erased bucket still works, since it says to look from the first function on.
func dropBuckets(memory []byte) {
	at := bytes.Index(memory, append(bucketsOf(1), bucketsOf(2)...))
	for n := 1; at >= 0 && bytes.HasPrefix(memory[at:], bucketsOf(n)); n++ {
		clear(memory[at+bucketSize : at+bucketSize*bucketsEachFunc])
		at += bucketSize * bucketsEachFunc
	}
}
