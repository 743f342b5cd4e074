package browser

import (
	"cmp"
	"strings"
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"aube/app/store"
)

// storeName is the database's one object store, of strings by key. web/loader.js creates it.
const storeName = "records"

// IndexedDB is the store.DB of a browser. Its methods block.
type IndexedDB struct {
	lock sync.Mutex
	db   app.Value
}

func (x *IndexedDB) connect() (app.Value, error) {
	x.lock.Lock()
	defer x.lock.Unlock()
	if x.db != nil {
		return x.db, nil
	}
	db, err := await(func() app.Value { return loader().Call("database") })
	if err != nil {
		return nil, err
	}
	listen(db, "versionchange", func(app.Value) { db.Call("close") })
	x.db = db
	return db, nil
}

// transact runs fill in a transaction and waits for it to be complete, which is
// when it is true that something is saved. iOS drops connections without a word,
// so any failure is tried once more on a new one.
func (x *IndexedDB) transact(mode string, fill func(records app.Value)) (err error) {
	for range 2 {
		var db app.Value
		if db, err = x.connect(); err != nil {
			continue
		}
		if err = run(db, mode, fill); err == nil {
			return nil
		}
		x.lock.Lock()
		x.db = nil
		x.lock.Unlock()
		db.Call("close")
	}
	if Is(err, "QuotaExceededError") {
		return store.ErrFull
	}
	return err
}

func run(db app.Value, mode string, fill func(records app.Value)) error {
	var tx app.Value
	if err := try(func() { tx = db.Call("transaction", storeName, mode, options{"durability": "strict"}) }); err != nil {
		return err
	}
	ended := make(chan error, 1)
	end := callback(func(event app.Value) {
		if event.Get("type").String() == "complete" {
			ended <- nil
		} else {
			ended <- failure(tx.Get("error"))
		}
	})
	defer end.Release()
	tx.Set("oncomplete", end)
	tx.Set("onabort", end)
	if err := try(func() { fill(tx.Call("objectStore", storeName)) }); err != nil {
		_ = try(func() { tx.Call("abort") })
		return cmp.Or(err, <-ended)
	}
	return <-ended
}

func prefixed(prefix string) app.Value {
	return window().Get("IDBKeyRange").Call("bound", prefix, prefix+"\uffff")
}

// text reads a record. One that is not a string is damaged, and reads as something that is not JSON.
func text(v app.Value) string {
	if v.IsUndefined() {
		return ""
	}
	return v.String()
}

// Get implements store.DB.
func (x *IndexedDB) Get(key string) (string, error) {
	var request app.Value
	if err := x.transact("readonly", func(records app.Value) { request = records.Call("get", key) }); err != nil {
		return "", err
	}
	return text(request.Get("result")), nil
}

// GetMany implements store.DB.
func (x *IndexedDB) GetMany(keys []string) ([]store.Record, error) {
	requests := make([]app.Value, len(keys))
	if err := x.transact("readonly", func(records app.Value) {
		for i, key := range keys {
			requests[i] = records.Call("get", key)
		}
	}); err != nil {
		return nil, err
	}
	found := make([]store.Record, len(keys))
	for i, key := range keys {
		found[i] = store.Record{Key: key, Value: text(requests[i].Get("result"))}
	}
	return found, nil
}

// Scan implements store.DB.
func (x *IndexedDB) Scan(prefix string) ([]store.Record, error) {
	var keys, values app.Value
	if err := x.transact("readonly", func(records app.Value) {
		keys, values = records.Call("getAllKeys", prefixed(prefix)), records.Call("getAll", prefixed(prefix))
	}); err != nil {
		return nil, err
	}
	keys, values = keys.Get("result"), values.Get("result")
	// Each call into JavaScript is slow, so the strings cross together; neither keys nor JSON hold a NUL.
	names, contents := strings.Split(keys.Call("join", "\x00").String(), "\x00"), strings.Split(values.Call("join", "\x00").String(), "\x00")
	found := make([]store.Record, keys.Length())
	for i := range found {
		if len(contents) != len(found) {
			found[i] = store.Record{Key: names[i], Value: text(values.Index(i))}
		} else {
			found[i] = store.Record{Key: names[i], Value: contents[i]}
		}
	}
	return found, nil
}

// Commit implements store.DB.
func (x *IndexedDB) Commit(b store.Batch) error {
	var refused error
	write := func(records app.Value) {
		for _, prefix := range b.Clear {
			records.Call("delete", prefixed(prefix))
		}
		for _, r := range b.Records {
			if r.Value == "" {
				records.Call("delete", r.Key)
			} else {
				records.Call("put", r.Value, r.Key)
			}
		}
	}
	err := x.transact("readwrite", func(records app.Value) {
		if refused = nil; b.Guard.Key == "" {
			write(records)
			return
		}
		request := records.Call("get", b.Guard.Key)
		request.Set("onsuccess", once(func(app.Value) {
			if !b.Allows(text(request.Get("result"))) {
				refused = store.ErrConflict
			} else if refused = try(func() { write(records) }); refused != nil {
				records.Get("transaction").Call("abort")
			}
		}))
	})
	switch {
	case Is(refused, "QuotaExceededError"):
		return store.ErrFull
	case refused != nil:
		return refused
	}
	return err
}
