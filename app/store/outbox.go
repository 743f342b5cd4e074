package store

// Outbox holds the changes to one character or encounter until they are written.
// Each write is guarded by the revision that it replaces, so no tab overwrites another.
type Outbox struct {
	// guard is the key of the revision.
	guard string
	// pending gives the value of each key still to write, and flying those being written.
	pending, flying map[string]func() string
	// stored is the revision in the DB, sent the one being written, and latest the newest.
	stored, sent, latest string
}

func newOutbox(guard, revision string) Outbox {
	return Outbox{guard: guard, stored: revision, latest: revision, pending: map[string]func() string{}}
}

func (o *Outbox) revise(revision string) {
	o.latest, o.pending[o.guard] = revision, func() string { return revision }
}

// Saved reports whether the DB holds every change.
func (o *Outbox) Saved() bool { return len(o.pending)+len(o.flying) == 0 }

// Take hands over the changes to write, unless there are none or a write is under way.
// The function that it returns does the encoding, and may run on another goroutine.
func (o *Outbox) Take() (func() Batch, bool) {
	if len(o.pending) == 0 || o.flying != nil {
		return nil, false
	}
	values, guard := o.pending, Record{o.guard, o.stored}
	o.flying, o.pending, o.sent = values, map[string]func() string{}, o.latest
	return func() Batch {
		b := Batch{Guard: guard}
		for key, value := range values {
			b.Records = append(b.Records, Record{key, value()})
		}
		return b
	}, true
}

// Done says how the write went. After a failure, the same changes are taken again with any newer ones.
func (o *Outbox) Done(err error) {
	if err == nil {
		o.stored = o.sent
	} else {
		for key, value := range o.flying {
			if o.pending[key] == nil {
				o.pending[key] = value
			}
		}
	}
	o.flying = nil
}
