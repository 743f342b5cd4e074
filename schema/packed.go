package schema

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"strings"
	"unicode"
)

// LinkMark stands between a site's address and what a link carries. It starts a
// fragment, which browsers never send to a server.
const LinkMark = "#/link/"

// Link packs a file into an address on the given site.
func Link[F Document | RuleSet | Report](site string, f F) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	// Writing to memory cannot fail.
	_, _ = w.Write(Marshal(f))
	_ = w.Close()
	return site + LinkMark + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// IsLink reports whether pasted text holds a link rather than a file.
func IsLink(text string) bool {
	return !strings.HasPrefix(strings.TrimSpace(text), "{") && strings.Contains(unwrapped(text), LinkMark)
}

// unwrapped undoes what mail does to a long link: it cuts lines anywhere, and quotes them with ">".
func unwrapped(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '>' || unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text)
}

// ReadLink opens the first link in a text, whichever site it names; the error is an *Error.
func ReadLink(text string) (Backup, error) {
	if len(text) > MaxLinkBytes {
		return Backup{}, &Error{Cause: TooLarge, Limit: MaxLinkBytes}
	}
	// People write after a link. The packed data says where it ends,
	// so it is enough to stop at the first character foreign to it.
	_, payload, _ := strings.Cut(unwrapped(text), LinkMark)
	if end := strings.IndexFunc(payload, func(r rune) bool {
		return r != '-' && r != '_' && (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
	}); end >= 0 {
		payload = payload[:end]
	}
	data, err := inflate(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(payload)), BadLink)
	if err != nil {
		return Backup{}, err
	}
	return readJSON(data, &quota{limit: MaxPackedObjects})
}

// inflate unpacks zlib data, never past MaxPackedBytes, whatever it claims to hold.
func inflate(packed io.Reader, damaged Cause) ([]byte, error) {
	r, err := zlib.NewReader(packed)
	if err != nil {
		return nil, &Error{Cause: damaged}
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxPackedBytes+1))
	switch {
	case len(data) > MaxPackedBytes:
		return nil, &Error{Cause: TooLarge, Limit: MaxPackedBytes}
	case err != nil:
		return nil, &Error{Cause: damaged}
	}
	return data, nil
}

// readPDF gathers the characters that one of our PDFs carries as attachments.
func readPDF(data []byte) (Backup, error) {
	found, total, objects := NewBackup(), 0, &quota{limit: MaxPackedObjects}
	for count := 0; ; count++ {
		_, after, ok := bytes.Cut(data, []byte("/Type /EmbeddedFile "))
		if ok {
			_, data, ok = bytes.Cut(after, []byte("stream\n"))
		}
		if !ok {
			break
		}
		if count == MaxAttachments {
			return Backup{}, &Error{Cause: TooMany, Limit: MaxAttachments}
		}
		stream := bytes.NewReader(data)
		text, err := inflate(stream, NoAttachment)
		if err != nil {
			return Backup{}, err
		}
		// The search goes on after the stream, whose bytes may look like anything.
		data = data[len(data)-stream.Len():]
		if total += len(text); total > MaxAttachedBytes {
			return Backup{}, &Error{Cause: TooLarge, Limit: MaxAttachedBytes}
		}
		one, err := readJSON(text, objects)
		if err != nil {
			return Backup{}, err
		}
		found.Characters = append(found.Characters, one.Characters...)
	}
	if len(found.Characters) == 0 {
		return Backup{}, &Error{Cause: NoAttachment}
	}
	return found, nil
}
