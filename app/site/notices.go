package site

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// NoticesFile is where a site keeps its Notices.
const NoticesFile = "licences.txt"

// Notices gathers the licences of the libraries in the app and in the aube command, which ask to go wherever those do.
func Notices(root string) ([]byte, error) {
	out, err := goTool(root, []string{"GOOS=linux", "GOARCH=amd64"}, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", mainPackage, "./app/cmd/aube")
	text := []byte("Aube is made with these libraries, and with Go, whose licence is that of golang.org/x/text.\n")
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(out, "\n"))) {
		module, folder, _ := strings.Cut(line, " ")
		if module == "" {
			continue
		}
		licence, readErr := os.ReadFile(filepath.Join(folder, "LICENSE"))
		text, err = fmt.Appendf(text, "\n=== %s ===\n\n%s", module, licence), errors.Join(err, readErr)
	}
	return text, err
}
