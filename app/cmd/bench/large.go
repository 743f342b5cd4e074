//go:build !js

package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"aube/app/drive"
	"aube/rules/aube/assistant"
	"aube/rules/aube/book"
	"aube/rules/aube/play"
	"aube/rules/aube/sheet"
	"aube/rules/dice"
	"aube/schema"
)

func (b *bench) example(name string) string {
	return filepath.Join(b.root, "testdata", "examples", name+".aube.json")
}

func ursule(b *bench) schema.Document {
	data, err := os.ReadFile(b.example("ursule"))
	b.must(err)
	found, err := schema.Read(data)
	b.must(err)
	return found.Characters[0]
}

// veteran is Ursule after so many real rolls.
func veteran(b *bench, entries int) []byte {
	doc, src := ursule(b), dice.Seeded(1)
	d, journal := doc.Aube().Derive(), make([]play.Entry, entries)
	for i := range journal {
		skill := dice.Pick(src, []book.SkillID{"escalade", "nager", "esquive", "parade"})
		d, journal[i], _ = d.Do(play.Action{Do: play.DoRoll, Test: sheet.Test{Skill: skill}, Difficulty: new(src.IntN(15))}, src) // never refused
	}
	doc.Character = d.Character.WithJournal(journal)
	return schema.Write(doc)
}

// portrait is a noisy picture, about as heavy as a photograph of that size.
func portrait(b *bench, src dice.Source) schema.Portrait {
	img := image.NewGray(image.Rect(0, 0, 384, 512))
	for i := range img.Pix {
		img.Pix[i] = uint8(i/1000 + src.IntN(20))
	}
	var out bytes.Buffer
	b.must(jpeg.Encode(&out, img, &jpeg.Options{Quality: 82}))
	return schema.NewPortrait(out.Bytes())
}

func crowd(b *bench, size int) []byte {
	backup, src := schema.NewBackup(), dice.Seeded(2)
	for i := range size {
		c, _ := assistant.Random(nil, book.Hero, book.Humain, src) // the book always allows one
		doc := schema.New(assistant.Name(src), c)
		if doc.Portrait = portrait(b, src); i < 30 {
			doc.Campaign = "Trente"
		}
		backup.Characters = append(backup.Characters, doc)
	}
	return schema.Marshal(backup)
}

func homebrew(b *bench, size int) []byte {
	doc := ursule(b)
	rules := &book.House{Name: "Cinq cents"}
	doc = doc.WithHouse(rules)
	for i := range size {
		id := "don-" + strconv.Itoa(i)
		rules.Traits = append(rules.Traits, book.Trait{
			Entry: book.Entry[book.TraitID]{ID: book.TraitID(id), Name: book.Text{FR: id}}, Sphere: book.Spheres.All[i%len(book.Spheres.All)].ID, Points: 1,
			Effects: []book.Effect{{Kind: book.Bonus, Amount: 1, Skills: []book.SkillID{"nager"}}},
		})
	}
	return schema.Write(doc)
}

// large times the biggest inputs that the product is meant for.
func (b *bench) large() {
	p, file := b.phone(), crowd(b, 500)
	p.begin()
	row("Restoring 500 characters with portraits ("+strconv.Itoa(len(file)/mega)+" MB)", p.take(file, "backup")/1000, 0, "s")
	// A return is not made to pay for collecting the page that did the restoring.
	p.Quit()
	p.Tab = drive.Start(b, p.folder).NewTab(slowPhone)
	p.Before(stopwatch)
	p.slow(cpuSlowdown)
	var returns []float64
	for range runs {
		_, ready := p.visit(b.app, 2*time.Second)
		returns = append(returns, ready)
	}
	row("… return visit, ready", median(returns), 0, "ms")
	row("… sorting them by name", p.until("pick:name", ""), 0, "ms")
	row("… backing them up", p.until("backup", "downloaded")/1000, 0, "s")
	p.Download()
	p.Type("search", "trente")
	p.Tap("print-party")
	row("… a party PDF of 30", p.until("download", "downloaded")/1000, 0, "s")
	p.Quit()

	p, s := b.phone(), samples{}
	p.begin()
	p.take(homebrew(b, 500), "undo")
	p.Tap("menu", "go:create", "step:traits")
	p.taps(s, "trait:don-0 trait:don-6 trait:don-12 trait:don-0 trait:don-6 trait:don-12 pick:physical trait:don-1 trait:don-7 trait:don-1 trait:don-7")
	s.taps("with 500 house gifts")
	p.Quit()

	p = b.device(slowPhone)
	defer p.Quit()
	p.Before(`const instantiate = WebAssembly.instantiateStreaming;
		WebAssembly.instantiateStreaming = async (...args) => { const made = await instantiate(...args); window.memory = made.instance.exports.mem; return made; };`)
	p.begin()
	p.Tap("example", "roll:escalade")
	for range 20 {
		p.Run(`for (let i = 0; i < 100; i++) { ` + drive.Find("throw") + `.click(); await new Promise(requestAnimationFrame); }`)
	}
	p.Saved()
	row("Memory after 2,000 actions (wasm and JavaScript)", drive.Eval[float64](p.Tab, "memory.buffer.byteLength + performance.memory.usedJSHeapSize")/mega, 150, "MB")
}
