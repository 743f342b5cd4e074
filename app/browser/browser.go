// Package browser is everything that the app asks of the page, beside drawing.
//
// A function that says it blocks waits for the browser, so it must be called from
// a goroutine of its own, never from an event handler.
package browser

import (
	"errors"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

type options = map[string]any

func window() app.Value    { return app.Window() }
func document() app.Value  { return window().Get("document") }
func navigator() app.Value { return window().Get("navigator") }

// loader is what web/loader.js offers.
func loader() app.Value { return window().Get("aube") }

// callback wraps a Go function for JavaScript; it gets the first argument.
func callback(do func(app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		do(append(args, app.Undefined())[0])
		return nil
	})
}

func once(do func(app.Value)) app.Func {
	var f app.Func
	f = callback(func(v app.Value) {
		f.Release()
		do(v)
	})
	return f
}

func listen(target app.Value, event string, do func(app.Value)) {
	target.Call("addEventListener", event, callback(do))
}

// Failure is an exception from the browser, such as "QuotaExceededError".
type Failure struct{ Name, Message string }

func (f *Failure) Error() string { return f.Name + ": " + f.Message }

func failure(exception app.Value) error {
	if !exception.Truthy() {
		return &Failure{Name: "AbortError"}
	}
	return &Failure{exception.Get("name").String(), exception.Get("message").String()}
}

// Is reports whether err is the browser's exception of that name.
func Is(err error, name string) bool {
	f, ok := errors.AsType[*Failure](err)
	return ok && f.Name == name
}

// try turns an exception thrown by the browser, which reaches Go as a panic, into an error.
func try(do func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case interface{ IsUndefined() bool }:
			err = failure(app.ValueOf(thrown))
		default:
			err = fmt.Errorf("%v", thrown)
		}
	}()
	do()
	return nil
}

// await blocks until the promise that start returns is settled.
func await(start func() app.Value) (app.Value, error) {
	var value app.Value
	settled := make(chan error, 1)
	resolve := callback(func(v app.Value) { value = v; settled <- nil })
	reject := callback(func(v app.Value) { settled <- failure(v) })
	defer resolve.Release()
	defer reject.Release()
	if err := try(func() { start().Call("then", resolve, reject) }); err != nil {
		return nil, err
	}
	err := <-settled
	return value, err
}

// Post runs do on the page's event loop, where nothing else of the app runs at the same time.
func Post(do func()) { window().Call("queueMicrotask", once(func(app.Value) { do() })) }

// After runs do on the event loop once so many milliseconds have passed.
func After(ms int, do func()) { window().Call("setTimeout", once(func(app.Value) { do() }), ms) }

// WhenIdle runs do once the page has nothing else to do, or after a short while in a browser that cannot tell.
func WhenIdle(do func()) {
	if !window().Get("requestIdleCallback").Truthy() {
		After(50, do)
		return
	}
	window().Call("requestIdleCallback", once(func(app.Value) { do() }))
}

// AfterPaint runs do once the next frame is on screen, or very soon if the page is hidden and has none.
func AfterPaint(do func()) {
	// The pause lets the browser finish the frame, and take any input that is waiting.
	const pastFrame = 4
	done := false
	first := func() {
		if !done {
			done = true
			do()
		}
	}
	window().Call("requestAnimationFrame", once(func(app.Value) { After(pastFrame, first) }))
	After(100, first)
}

// Fragment is the address's part from its "#" on.
func Fragment() string { return window().Get("location").Get("hash").String() }

// Push goes to a fragment, and Replace does so without adding to the history.
func Push(fragment string) { window().Get("history").Call("pushState", nil, "", fragment) }

// Replace goes to a fragment without adding to the history.
func Replace(fragment string) { window().Get("history").Call("replaceState", nil, "", fragment) }

// OnMove reports the back and forward buttons, and addresses typed by hand.
func OnMove(do func()) { listen(window(), "popstate", func(app.Value) { do() }) }

// Site is the address at which the app is running, with no fragment.
func Site() string {
	location := window().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}

// Languages lists the user's languages, favourite first.
func Languages() []string {
	return strings.Split(navigator().Get("languages").Call("join", ",").String(), ",")
}

// Describe sets the page's language and title.
func Describe(language, title string) {
	document().Get("documentElement").Set("lang", language)
	document().Set("title", title)
}

// ScrollTop goes back to the top of the page, and brings the current step or tab into view.
func ScrollTop() {
	window().Call("scrollTo", 0, 0)
	if current := document().Call("querySelector", ".steps [aria-current]"); current.Truthy() {
		current.Call("scrollIntoView", options{"block": "nearest", "inline": "center"})
	}
}

// Watch reports whether a media query holds, now and at each change.
func Watch(query string, changed func(bool)) bool {
	media := window().Call("matchMedia", query)
	listen(media, "change", func(app.Value) { changed(media.Get("matches").Bool()) })
	return media.Get("matches").Bool()
}

// OnShow reports the page coming back into view.
func OnShow(do func()) {
	listen(document(), "visibilitychange", func(app.Value) {
		if !document().Get("hidden").Truthy() {
			do()
		}
	})
}

// GuardLeaving has the browser ask before the page is closed while unsafe says so.
func GuardLeaving(unsafe func() bool) {
	listen(window(), "beforeunload", func(event app.Value) {
		if unsafe() {
			event.Call("preventDefault")
		}
	})
}

func editing(event app.Value) bool {
	tag := event.Get("target").Get("tagName").String()
	return tag == "INPUT" || tag == "TEXTAREA"
}

// OnUndoKeys reports the usual shortcuts for undo and redo, outside text fields.
func OnUndoKeys(do func(redo bool)) {
	listen(document(), "keydown", func(event app.Value) {
		if !event.Get("ctrlKey").Truthy() && !event.Get("metaKey").Truthy() || editing(event) {
			return
		}
		if key := strings.ToLower(event.Get("key").String()); key == "z" || key == "y" {
			event.Call("preventDefault")
			do(key == "y" || event.Get("shiftKey").Truthy())
		}
	})
}

// OnDismiss reports the dialog being closed by the Escape key, a phone's back gesture or a tap beside it.
func OnDismiss(do func()) {
	isDialog := func(event app.Value) bool { return event.Get("target").Get("id").String() == "dialog" }
	document().Call("addEventListener", "cancel", callback(func(event app.Value) {
		if isDialog(event) {
			do()
		}
	}), true)
	// A drag that starts inside and ends outside is also a click on the dialog.
	outside := false
	listen(document(), "pointerdown", func(event app.Value) { outside = isDialog(event) })
	listen(document(), "click", func(event app.Value) {
		if outside && isDialog(event) {
			do()
		}
	})
}

// Ready tells the loader that the first screen responds.
func Ready() { loader().Call("ready") }

// OnUpdate reports that a new version is installed and waiting; Update switches to it.
func OnUpdate(do func()) { loader().Call("onUpdate", callback(func(app.Value) { do() })) }

// Update reloads the page in the waiting version.
func Update() { loader().Call("update") }

// Installed reports whether the app runs from the home screen.
func Installed() bool {
	return navigator().Get("standalone").Truthy() || window().Call("matchMedia", "(display-mode: standalone)").Get("matches").Bool()
}

// IOS reports whether this is an iPhone or an iPad, which says that it is a Mac but has a touch screen.
func IOS() bool {
	agent := navigator().Get("userAgent").String()
	return strings.Contains(agent, "iPhone") || strings.Contains(agent, "iPad") || strings.Contains(agent, "Macintosh") && navigator().Get("maxTouchPoints").Int() > 1
}

// Persist asks the browser never to clear our storage by itself, and says whether it agreed. It blocks.
func Persist() bool { return storage("persist") }

// Persisted says whether the browser has agreed to that. It blocks.
func Persisted() bool { return storage("persisted") }

func storage(question string) bool {
	answer, err := await(func() app.Value { return navigator().Get("storage").Call(question) })
	return err == nil && answer.Truthy()
}

// Channel carries short messages to the app's other tabs.
type Channel struct{ value app.Value }

// Join listens to the other tabs.
func Join(received func(string)) Channel {
	c := Channel{window().Get("BroadcastChannel").New("aube")}
	listen(c.value, "message", func(event app.Value) { received(event.Get("data").String()) })
	return c
}

// Send tells the other tabs.
func (c Channel) Send(message string) { c.value.Call("postMessage", message) }
