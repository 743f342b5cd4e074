package site

import "bytes"

// longGap is the shortest run of zeros that is worth a new segment. Go's linker skips far shorter
// ones with 100,000 segments, whose headers compress much worse than the zeros.
const longGap = 256

// segments writes the data section that fills a memory, skipping each run of so many zeros.
func segments(memory []byte, zeros int) encoded {
	var all list
	gap := make([]byte, zeros)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; {
		data, after, _ := bytes.Cut(rest, gap)
		all.add(encoded{}.offset(len(memory) - len(rest)).sized(data))
		rest = bytes.TrimLeft(after, "\x00")
	}
	return all.encoded()
}
