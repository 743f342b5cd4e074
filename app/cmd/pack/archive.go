package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"time"
)

type file struct {
	name string
	data []byte
	mode fs.FileMode
}

const ordinary, executable fs.FileMode = 0o644, 0o755

// stamp is the date of every file, so that an archive depends on their content alone.
var stamp = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// zipped puts files in one folder of a zip.
func zipped(folder string, files []file) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range files {
		header := &zip.FileHeader{Name: folder + "/" + f.name, Method: zip.Deflate, Modified: stamp}
		header.SetMode(f.mode)
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(f.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// tarred puts files in one folder of a .tar.gz.
func tarred(folder string, files []file) ([]byte, error) {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	archive := tar.NewWriter(packer)
	for _, f := range files {
		err := archive.WriteHeader(&tar.Header{Name: folder + "/" + f.name, Size: int64(len(f.data)), Mode: int64(f.mode), ModTime: stamp})
		if err == nil {
			_, err = archive.Write(f.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), packer.Close())
	return out.Bytes(), err
}
