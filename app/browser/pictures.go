package browser

import (
	"errors"
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// ErrTooManyPixels refuses a picture before it is decoded.
var ErrTooManyPixels = errors.New("too many pixels")

// Shrink redraws a picture upright as a JPEG of at most side pixels each way,
// which also drops what a camera records about the place. It blocks.
func (f File) Shrink(side, maxPixels int) ([]byte, error) {
	url := window().Get("URL").Call("createObjectURL", f.value)
	defer window().Get("URL").Call("revokeObjectURL", url)
	img := window().Get("Image").New()
	// An image knows its size, turned as the camera asked, before any pixel is decoded.
	loaded := make(chan bool, 1)
	settle := callback(func(event app.Value) { loaded <- event.Get("type").String() == "load" })
	defer settle.Release()
	img.Set("onload", settle)
	img.Set("onerror", settle)
	img.Set("src", url)
	ok := <-loaded
	width, height := img.Get("naturalWidth").Float(), img.Get("naturalHeight").Float()
	switch {
	case !ok || width*height == 0:
		return nil, &Failure{Name: "EncodingError"}
	case width*height > float64(maxPixels):
		return nil, ErrTooManyPixels
	}
	scale := min(1, float64(side)/max(width, height))
	width, height = max(math.Round(width*scale), 1), max(math.Round(height*scale), 1)

	canvas := document().Call("createElement", "canvas")
	canvas.Set("width", width)
	canvas.Set("height", height)
	blobs := make(chan app.Value, 1)
	if err := try(func() {
		pen := canvas.Call("getContext", "2d")
		pen.Set("fillStyle", "#fff")
		pen.Call("fillRect", 0, 0, width, height)
		pen.Set("imageSmoothingQuality", "high")
		pen.Call("drawImage", img, 0, 0, width, height)
		canvas.Call("toBlob", once(func(blob app.Value) { blobs <- blob }), "image/jpeg", 0.82)
	}); err != nil {
		return nil, err
	}
	return bytesOf(<-blobs)
}

// CanScan reports whether the browser can read a QR code through the camera.
func CanScan() bool {
	return window().Get("BarcodeDetector").Truthy() && navigator().Get("mediaDevices").Truthy()
}

// Scan shows the camera in the page's video element until it reads a QR code.
// It gives up, with no text and no error, once that element is gone. It blocks.
func Scan() (string, error) {
	stream, err := await(func() app.Value {
		return navigator().Get("mediaDevices").Call("getUserMedia", options{"video": options{"facingMode": "environment"}})
	})
	if err != nil {
		return "", err
	}
	defer func() {
		for tracks, i := stream.Call("getTracks"), 0; i < tracks.Length(); i++ {
			tracks.Index(i).Call("stop")
		}
	}()
	video := document().Call("querySelector", "video")
	if !video.Truthy() {
		return "", nil
	}
	var detector app.Value
	video.Set("srcObject", stream)
	if _, err := await(func() app.Value {
		detector = window().Get("BarcodeDetector").New(options{"formats": []any{"qr_code"}})
		return video.Call("play")
	}); err != nil {
		return "", err
	}
	for video.Get("isConnected").Truthy() {
		// A frame that is not ready yet fails; the next one will do.
		if codes, err := await(func() app.Value { return detector.Call("detect", video) }); err == nil && codes.Length() > 0 {
			return codes.Index(0).Get("rawValue").String(), nil
		}
		pause := make(chan struct{})
		After(200, func() { close(pause) })
		<-pause
	}
	return "", nil
}
