//go:build !js

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/schema"
)

// commands times dist/aube, at full speed: each on a small input, then on large ones of two sizes, to show how its cost grows.
func (b *bench) commands() {
	file := func(name string, data []byte) string {
		path := filepath.Join(b.work, name)
		b.must(os.WriteFile(path, data, 0o644))
		return path
	}
	hero, out := b.example("ursule"), filepath.Join(b.work, "out")
	rolls := func(n int) string { return strings.Repeat(`{"do":"roll","skill":"nager","difficulty":9}`+"\n", n) }
	party, many := file("party.json", crowd(b, 30)), file("many.json", crowd(b, 500))
	for _, job := range []struct {
		name, input string
		args        []string
	}{
		{"`new`", "", []string{"new"}},
		{"`check`", "", []string{"check", hero}},
		{"… 30 characters with portraits", "", []string{"check", party}},
		{"… 500", "", []string{"check", many}},
		{"… 500 house gifts", "", []string{"check", file("house.json", homebrew(b, 500))}},
		{"`finish`", "", []string{"finish", file("draft.json", schema.Write(schema.New("", aube.Character{Creation: creation.New(book.Standard(), book.Hero, book.Humain)})))}},
		{"`odds`", "", []string{"odds", hero, hero, "--attack", "assaut", "--defence", "parade"}},
		{"`pdf`", "", []string{"pdf", hero, "-o", out + ".pdf"}},
		{"… 30 characters with portraits", "", []string{"pdf", party, "-o", out + ".pdf"}},
		{"… 500", "", []string{"pdf", many, "-o", out + ".pdf"}},
		{"`play`, one roll", rolls(1), []string{"play", hero, "-o", out + "1"}},
		{"… on a journal of 20,000", rolls(1), []string{"play", file("long.json", veteran(b, 20_000)), "-o", out + "2"}},
		{"… 2,000 rolls", rolls(2000), []string{"play", hero, "-o", out + "3"}},
		{"… 20,000 rolls", rolls(20_000), []string{"play", hero, "-o", out + "4"}},
		{"… 20,000 attacks of d20-force", strings.Repeat(`{"do":"attack","weapon":"Sabre"}`+"\n", 20_000), []string{"play", b.example("d20-force"), "-o", out + "5"}},
	} {
		var times []float64
		for range runs {
			for _, old := range []string{"1", "2", "3", "4", "5"} {
				b.must(os.RemoveAll(out + old))
			}
			var failure bytes.Buffer
			cmd, began := exec.Command(filepath.Join(b.root, "dist", "aube"), job.args...), time.Now()
			cmd.Stdin, cmd.Stderr = strings.NewReader(job.input), &failure
			if err := cmd.Run(); err != nil {
				b.Fatalf("aube %v: %v: %s", job.args, err, &failure)
			}
			times = append(times, time.Since(began).Seconds()*1000)
		}
		row(strings.Replace(job.name, "`", "`aube ", 1), median(times), 0, "ms")
	}
}
