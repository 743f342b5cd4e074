package schema

import (
	"bytes"
	"encoding/base64"
	"image/jpeg"
	"strings"
)

// Portrait is a JPEG picture as a data URL. Nothing else is accepted, so a file can never make the app load an address.
type Portrait string

const portraitPrefix = "data:image/jpeg;base64,"

// NewPortrait wraps the bytes of a JPEG.
func NewPortrait(jpg []byte) Portrait {
	return Portrait(portraitPrefix + base64.StdEncoding.EncodeToString(jpg))
}

// JPEG gives the picture's bytes, or nil if there is none.
func (p Portrait) JPEG() []byte {
	encoded, ok := strings.CutPrefix(string(p), portraitPrefix)
	data, err := base64.StdEncoding.DecodeString(encoded)
	if !ok || err != nil {
		return nil
	}
	return data
}

// Valid reports whether the portrait is a JPEG of a sensible size.
func (p Portrait) Valid() bool {
	c, err := jpeg.DecodeConfig(bytes.NewReader(p.JPEG()))
	return err == nil && min(c.Width, c.Height) > 0 && max(c.Width, c.Height) <= MaxPortraitSide
}
