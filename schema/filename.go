package schema

import (
	"slices"
	"strings"
	"unicode"
)

// The endings of the files that we save.
const (
	CharacterExt = ".aube.json"
	RulesExt     = ".aube-rules.json"
	BackupExt    = ".aube-backup.json"
	PDFExt       = ".pdf"
)

// FileName makes a name that every system accepts out of a player's text.
func FileName(name, ext string) string {
	const longest = 50
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	runes := []rune(strings.Join(words, "-"))
	base := strings.TrimRight(string(runes[:min(len(runes), longest)]), "-")
	// Windows keeps these names for devices, whatever the extension.
	device := slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, strings.TrimRight(strings.ToLower(base), "0123456789¹²³"))
	if base == "" || device {
		base = strings.TrimRight("aube-"+base, "-")
	}
	return base + ext
}
