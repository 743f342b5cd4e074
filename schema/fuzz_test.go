package schema_test

import (
	"compress/zlib"
	"errors"
	"slices"
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/play"
	"aube/rules/aube/sheet"
	"aube/rules/dice"
	"aube/schema"
)

// survives checks a reading: either a named error, or characters that can be derived, played, written and read again.
func survives(t *testing.T, found schema.Backup, err error) {
	if err != nil {
		if e, ok := errors.AsType[*schema.Error](err); !ok || e.Cause == "" {
			t.Fatalf("an error with no cause: %v", err)
		}
		return
	}
	data := schema.Marshal(found)
	Equal(t, "read again", string(schema.Marshal(read(t, data))), string(data))
	for _, doc := range slices.Concat(found.Characters, found.Bin) {
		if other := doc.Playable(); other != nil {
			other.Sheet()
			continue
		}
		d := doc.Aube().Derive()
		d.Verdict.Ledger()
		d.Durations()
		for i := range d.Findings[:min(len(d.Findings), 5)] {
			d.Mend(&d.Findings[i])
		}
		for i := range d.Skills {
			d.Score(sheet.Test{Skill: d.Skills[i].ID})
		}
		d.Tracks(book.Body)
		for _, a := range []play.Action{{Do: play.DoPassTime, Hours: 50, Activity: play.Awake}, {Do: play.DoFall, Metres: 3}} {
			d, _, _ = d.Do(a, dice.Seeded(0))
		}
		schema.Marshal(d.Character)
	}
}

// seeds are small, since the fuzzer does little with a large input.
func seeds(f *testing.F) [][]byte {
	var all [][]byte
	for _, g := range schema.Others() {
		all = append(all, schema.Marshal(hero(f, "examples/"+string(g.ID)+schema.CharacterExt)))
	}
	return append(all,
		schema.Marshal(hero(f, example)), schema.Marshal(hero(f, frozen+"played.aube.json").Light()), schema.Marshal(hero(f, frozen+"house.aube.json")),
		schema.Marshal(read(f, load(f, frozen+"thebes.aube-rules.json"))),
	)
}

func FuzzRead(f *testing.F) {
	for _, seed := range seeds(f) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		found, err := schema.Read(data)
		survives(t, found, err)
	})
}

// A checksum would stop nearly every change to packed data, so the fuzzer
// varies what is packed and what stands around it, as well as the whole.
func FuzzPDF(f *testing.F) {
	for _, seed := range seeds(f) {
		f.Add(seed, pdf(zlib.BestSpeed, seed))
	}
	f.Fuzz(func(t *testing.T, attachment, rest []byte) {
		found, err := schema.Read(append(pdf(zlib.NoCompression, attachment), rest...))
		survives(t, found, err)
	})
}

func FuzzLink(f *testing.F) {
	for _, seed := range seeds(f) {
		f.Add(seed, linkTo(seed))
	}
	f.Fuzz(func(t *testing.T, content []byte, text string) {
		for _, link := range []string{text, linkTo(content) + text} {
			found, err := schema.ReadLink(link)
			survives(t, found, err)
		}
	})
}
