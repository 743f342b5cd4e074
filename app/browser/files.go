package browser

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// File is one that the user has handed over.
type File struct {
	Name  string
	Size  int
	value app.Value
}

func files(list app.Value) []File {
	out := make([]File, list.Length())
	for i := range out {
		f := list.Index(i)
		out[i] = File{f.Get("name").String(), f.Get("size").Int(), f}
	}
	return out
}

func bytesOf(blob app.Value) ([]byte, error) {
	buffer, err := await(func() app.Value { return blob.Call("arrayBuffer") })
	if err != nil {
		return nil, err
	}
	array := window().Get("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data, nil
}

// Read gives the file's content. It blocks.
func (f File) Read() ([]byte, error) { return bytesOf(f.value) }

// Pick opens the system's file picker. accept narrows it ("image/*"), or is empty.
func Pick(accept string, several bool, picked func([]File)) {
	// The page keeps one input for this, since Safari ignores one that is not in the document.
	input := document().Call("getElementById", "picker")
	input.Set("value", "")
	input.Set("accept", accept)
	input.Set("multiple", several)
	input.Set("onchange", once(func(app.Value) {
		input.Set("onchange", nil)
		if list := files(input.Get("files")); len(list) > 0 {
			picked(list)
		}
	}))
	input.Call("click")
}

// OnOffer reports files dropped on the page or pasted, and text pasted outside any field.
func OnOffer(offered func(list []File, text string)) {
	take := func(event, data app.Value) {
		list := files(data.Get("files"))
		if len(list) == 0 && editing(event) {
			return
		}
		event.Call("preventDefault")
		offered(list, data.Call("getData", "text/plain").String())
	}
	listen(document(), "dragover", func(event app.Value) { event.Call("preventDefault") })
	listen(document(), "drop", func(event app.Value) { take(event, event.Get("dataTransfer")) })
	listen(document(), "paste", func(event app.Value) { take(event, event.Get("clipboardData")) })
}

// Parcel is a file that the app has made.
type Parcel struct {
	Name, Type string
	Data       []byte
}

// The types of the files that the app makes.
const (
	JSON = "application/json"
	PDF  = "application/pdf"
	// Plain is for the share sheet, which refuses JSON files on some systems.
	Plain = "text/plain"
)

func (p Parcel) file() app.Value {
	array := window().Get("Uint8Array").New(len(p.Data))
	app.CopyBytesToJS(array, p.Data)
	return window().Get("File").New([]any{array}, p.Name, options{"type": p.Type})
}

// Download saves the parcel among the user's files.
func (p Parcel) Download() { loader().Call("download", p.file()) }

// CanShare reports whether the system has a share sheet.
func CanShare() bool { return navigator().Get("share").Truthy() }

// Share hands the parcel to the system's share sheet, or downloads it where that is refused. It blocks.
func (p Parcel) Share() {
	if err := share(options{"files": []any{p.file()}}); err != nil {
		p.Download()
	}
}

// ShareLink hands an address to the system's share sheet. It blocks.
func ShareLink(title, url string) error { return share(options{"title": title, "url": url}) }

func share(what options) error {
	_, err := await(func() app.Value { return navigator().Call("share", what) })
	if Is(err, "AbortError") {
		return nil // the user closed the sheet
	}
	return err
}

// Copy puts text on the clipboard. It blocks.
func Copy(text string) error {
	_, err := await(func() app.Value { return navigator().Get("clipboard").Call("writeText", text) })
	return err
}

// Fetch gives one of the site's own files, by the name that it has under web/. It blocks.
func Fetch(name string) ([]byte, error) {
	response, err := await(func() app.Value { return window().Call("fetch", loader().Get("files").Get(name)) })
	if err != nil {
		return nil, err
	}
	if !response.Get("ok").Truthy() {
		return nil, errors.New(name + ": " + response.Get("statusText").String())
	}
	return bytesOf(response)
}
