// Command pack writes the archives of a release, and their checksums. `./build.sh package` runs it.
//
// Its arguments are three folders: the site, the programs (each in a folder named SYSTEM-PROCESSOR), and the result.
package main

import (
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"aube/app/site"
)

//go:embed README.txt
var readme []byte

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: pack SITE PROGRAMS RESULT")
	}
	release, err := pack(os.DirFS(os.Args[1]), os.DirFS(os.Args[2]))
	if err == nil {
		err = release.Write(os.Args[3])
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(release[sums]))
}

// sums is in the format that `sha256sum -c` reads.
const sums = "SHA256SUMS"

func pack(static, programs fs.FS) (site.Files, error) {
	pages, err := read(static, "")
	licences, licencesErr := read(static, ".txt")
	binaries, binariesErr := read(programs, "")
	if err := errors.Join(err, licencesErr, binariesErr); err != nil {
		return nil, err
	}
	release := site.Files{}
	if release["aube-site.zip"], err = zipped("aube-site", pages); err != nil {
		return nil, err
	}
	for _, program := range binaries {
		target := path.Dir(program.name)
		folder, ending, archive := "aube-"+target, ".tar.gz", tarred
		if strings.HasPrefix(target, "windows-") {
			ending, archive = ".zip", zipped
		}
		files := append([]file{{path.Base(program.name), program.data, executable}, {"README.txt", readme, ordinary}}, licences...)
		if release[folder+ending], err = archive(folder, files); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(release)) {
		release[sums] = fmt.Appendf(release[sums], "%x  %s\n", sha256.Sum256(release[name]), name)
	}
	return release, nil
}

// read gives the files whose path has that ending, in order. There must be one at least.
func read(folder fs.FS, ending string) (files []file, err error) {
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.HasSuffix(name, ending) {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files = append(files, file{name, data, ordinary})
		return err
	})
	if err == nil && files == nil {
		err = fmt.Errorf("no file matches *%s", ending)
	}
	return files, err
}
