// Command site builds the static site into dist/site, and beside the aube command, which embeds it.
package main

import (
	"errors"
	"flag"
	"log"
	"path/filepath"

	"github.com/andybalholm/brotli"

	"aube/app/site"
)

func main() {
	quality := flag.Int("quality", brotli.BestCompression, "brotli quality, from 1 to 11")
	flag.Parse()
	if err := build(*quality); err != nil {
		log.Fatal(err)
	}
}

func build(quality int) error {
	root, err := site.Root()
	if err != nil {
		return err
	}
	wasm, err := site.Compile(root)
	if err != nil {
		return err
	}
	files, err := site.Assemble(wasm)
	if err != nil {
		return err
	}
	if files[site.NoticesFile], err = site.Notices(root); err != nil {
		return err
	}
	if err := files.Compress(root, quality); err != nil {
		return err
	}
	return errors.Join(files.Write(filepath.Join(root, "dist", "site")), files.Write(filepath.Join(root, "app", "cmd", "aube", "site")))
}
