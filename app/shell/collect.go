package shell

import (
	"runtime"

	"aube/app/browser"
)

// collector moves garbage collection out of taps. The wasm has one thread, so a
// collection that starts during a tap is paid before its frame, and takes longer than the tap.
type collector struct{ asked bool }

// soon collects once the page is idle, if the heap is most of the way to where Go would do it unasked.
func (c *collector) soon() {
	if c.asked {
		return
	}
	c.asked = true
	browser.WhenIdle(func() {
		c.asked = false
		var heap runtime.MemStats
		if runtime.ReadMemStats(&heap); heap.HeapAlloc > heap.NextGC/5*3 {
			runtime.GC()
		}
	})
}
