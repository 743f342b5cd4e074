package site

import (
	"bytes"
	"slices"
)

// longGap is the shortest run of zeros that is worth a new segment. Go's linker skips far shorter
// ones with 100,000 segments, whose headers compress much worse than the zeros.
const longGap = 256

// segments writes the data section that fills a memory.
func segments(memory []byte) encoded {
	var all list
	gap := make([]byte, longGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; {
		data, after, _ := bytes.Cut(rest, gap)
		all.add(encoded{}.offset(len(memory) - len(rest)).sized(data))
		rest = bytes.TrimLeft(after, "\x00")
	}
	return all.encoded()
}

// shortGap is the longest run of bytes that is cheaper to write again than to skip with a new segment.
const shortGap = 16

// take erases the marked bytes of a memory, and gives the data section that puts them back.
// That also writes over some of the bytes between them, which must therefore be constant.
func take(memory []byte, marked []bool) encoded {
	var all list
	for at := 0; at < len(memory); at++ {
		if !marked[at] {
			continue
		}
		start := at
		for slices.Contains(marked[at:min(at+shortGap, len(marked))], true) {
			at++
		}
		all.add(encoded{}.offset(start).sized(memory[start:at]))
	}
	for at := range memory {
		if marked[at] {
			memory[at] = 0
		}
	}
	return all.encoded()
}
