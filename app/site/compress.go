package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/andybalholm/brotli"
)

// Compress puts a brotli and a gzip copy beside each file that gains from one. Brotli at
// its best takes most of a minute on the wasm, so the last result is kept under .cache.
func (f Files) Compress(root string, quality int) error {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		ext := path.Ext(name)
		if ext == ".png" || ext == ".woff2" {
			continue
		}
		data := f[name]
		f[name+".gz"] = pack(data, func(w io.Writer) io.WriteCloser {
			z, _ := gzip.NewWriterLevel(w, min(quality, gzip.BestCompression)) // the level is valid
			return z
		})
		folder := filepath.Join(root, ".cache", "brotli-"+strconv.Itoa(quality)+"-"+strings.Split(path.Base(name), ".")[0])
		kept := filepath.Join(folder, digest(data))
		packed, err := os.ReadFile(kept)
		if err != nil {
			packed = pack(data, func(w io.Writer) io.WriteCloser {
				return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: quality, LGWin: 24})
			})
			if ext == ".wasm" {
				if err := errors.Join(os.RemoveAll(folder), os.MkdirAll(folder, 0o755), replaceFile(kept, packed)); err != nil {
					return err
				}
			}
		}
		f[name+".br"] = packed
	}
	return nil
}

func pack(data []byte, packer func(io.Writer) io.WriteCloser) []byte {
	var out bytes.Buffer
	w := packer(&out)
	// Writing to memory cannot fail.
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}

// Write replaces a folder's content with the site. It spares a file named ".keep".
func (f Files) Write(folder string) error {
	old, _ := os.ReadDir(folder) // it may not be there yet
	var err error
	for _, entry := range old {
		if entry.Name() != ".keep" {
			err = errors.Join(err, os.RemoveAll(filepath.Join(folder, entry.Name())))
		}
	}
	for name, data := range f {
		target := filepath.Join(folder, filepath.FromSlash(name))
		err = errors.Join(err, os.MkdirAll(filepath.Dir(target), 0o755), os.WriteFile(target, data, 0o644))
	}
	return err
}
