package schema_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/schema"
)

const site = "https://example.org/aube/"

func deflated(data []byte, level int) []byte {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, level)
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

func linkTo(data []byte) string {
	return site + schema.LinkMark + base64.RawURLEncoding.EncodeToString(deflated(data, zlib.DefaultCompression))
}

// pdf lays attachments out as our PDF writer does.
func pdf(level int, attachments ...[]byte) []byte {
	out := []byte("%PDF-1.3\n")
	for i, data := range attachments {
		packed := deflated(data, level)
		out = fmt.Appendf(out, "%d 0 obj\n<< /Type /EmbeddedFile /Length %d /Filter /FlateDecode >>\n\nstream\n%s\nendstream\nendobj\n", i+3, len(packed), packed)
	}
	return append(out, "%%EOF\n"...)
}

func wrapped(text string, width int, lineEnd string) (out string) {
	for line := range slices.Chunk([]byte(text), width) {
		out += string(line) + lineEnd
	}
	return out
}

func TestLinksAsPeopleSendThem(t *testing.T) {
	// Names of several lengths end the packed data at each place of a base64 group.
	for _, name := range []string{"A", "Aq", "Aqz", "Aqzj", "Aqzjw"} {
		doc := hero(t, frozen+"played.aube.json").Light()
		doc.Name = name
		link := schema.Link(site, doc)
		for how, text := range map[string]string{
			"alone": link, "in a sentence": "Voici mon héros : " + link + " et a demain !", "before a letter": link + " a", "in brackets": "<" + link + ">.",
			"wrapped": wrapped(link, 72, "\r\n"), "wrapped inside its mark": wrapped(link, len(site)+3, "\n"), "quoted": "> " + wrapped(link, 60, "\n> "),
			"before another": link + "\n" + schema.Link(site, hero(t, example)),
		} {
			found, err := schema.ReadLink(text)
			Equal(t, fmt.Sprint(how, err), found.Characters, []schema.Document{doc})
			Equal(t, how+" is a link", schema.IsLink(text), true)
		}
		Equal(t, "a file that quotes a link is one", schema.IsLink(`{"notes":"`+link+`"}`), false)
	}
}

func TestLinkOfHouseRules(t *testing.T) {
	sets := read(t, load(t, frozen+"thebes.aube-rules.json")).Rules
	found, err := schema.ReadLink(schema.Link(site, sets[0]))
	Equal(t, fmt.Sprint("rules ", err), found.Rules, sets)
}

func TestDamagedLinks(t *testing.T) {
	link := schema.Link(site, hero(t, example))
	// A QR code of version 20 holds 858 bytes at its lowest correction.
	Equal(t, "a fresh hero fits a QR code", len(link) <= 858, true)
	for n := range len(link) {
		Equal(t, "cut", failure(schema.ReadLink(link[:n])), "bad-link")
	}
	Equal(t, "two characters swapped", failure(schema.ReadLink(link[:200]+link[201:210]+link[200:201]+link[210:])), "bad-link")
	Equal(t, "newer", failure(schema.ReadLink(linkTo([]byte(`{"format":2}`)))), "newer")
	Equal(t, "too long", failure(schema.ReadLink(link+strings.Repeat(" ", schema.MaxLinkBytes))), "too-large")
}

func TestPDFs(t *testing.T) {
	one, tricky := load(t, example), beside(t, `"notes":"/Type /EmbeddedFile "`)
	for _, level := range []int{zlib.NoCompression, zlib.BestSpeed} {
		Equal(t, "a party", read(t, pdf(level, tricky, one)).Characters, []schema.Document{read(t, tricky).Characters[0], hero(t, example)})
	}
	Equal(t, "someone else's", failure(schema.Read(pdf(zlib.BestSpeed))), "no-attachment")
	Equal(t, "cut", failure(schema.Read(pdf(zlib.BestSpeed, one)[:300])), "no-attachment")

	whole := pdf(zlib.BestSpeed, one)
	Equal(t, "at the limit", len(read(t, bytes.Repeat(whole, schema.MaxAttachments)).Characters), schema.MaxAttachments)
	Equal(t, "past it", failure(schema.Read(bytes.Repeat(whole, schema.MaxAttachments+1))), "too-many")
	padded := pdf(zlib.BestSpeed, append(one, bytes.Repeat([]byte(" "), schema.MaxPackedBytes-len(one))...))
	Equal(t, "too much in all", failure(schema.Read(bytes.Repeat(padded, schema.MaxAttachedBytes/schema.MaxPackedBytes+1))), "too-large")
}

func TestBombsAreRefusedInLittleMemory(t *testing.T) {
	blanks := bytes.Repeat([]byte(" "), 100<<20)
	// Within the size limit, but each of these two-byte objects would take far more once read.
	events := edited(t, `"gear"`, `"play":{"journal":`+list(500, `{"events":`+list(schema.MaxList, "{}")+`}`)+`},"gear"`)
	for want, data := range map[string][]byte{"too-large": blanks, "too-many": events} {
		link, file := linkTo(data), pdf(zlib.BestSpeed, data)
		for kind, open := range map[string]func() (schema.Backup, error){
			"link": func() (schema.Backup, error) { return schema.ReadLink(link) },
			"PDF":  func() (schema.Backup, error) { return schema.Read(file) },
		} {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			Equal(t, kind, failure(open()), want)
			runtime.ReadMemStats(&after)
			if used := after.TotalAlloc - before.TotalAlloc; len(link) > schema.MaxLinkBytes || used > 4*schema.MaxPackedBytes {
				t.Errorf("%s of %d bytes: %d MiB allocated", kind, len(link), used>>20)
			}
		}
	}
}
