package lang

import (
	"strings"
	"unicode/utf8"
)

// vowels are the letters before which "de" loses its e. An h may or may not, so it keeps it.
const vowels = "AEIOUÀÂÉÈÊÎÏÔŒÆaeiouàâéèêîïôœæ"

// french fits a template to the values that will fill it: "de {0}" elides
// before a vowel, and a figure stays on the line of its unit.
func french(template string, args []string) string {
	for i := 0; i+2 < len(template); i++ {
		if template[i] != '{' || template[i+2] != '}' || int(template[i+1]-'0') >= len(args) {
			continue
		}
		before, place, after := template[:i], template[i:i+3], template[i+3:]
		if strings.HasPrefix(after, " PP") || strings.HasPrefix(after, " UA") {
			template = before + place + "\u00a0" + after[1:]
		} else if first, _ := utf8.DecodeRuneInString(args[place[1]-'0']); strings.HasSuffix(before, " de ") && strings.ContainsRune(vowels, first) {
			template = strings.TrimSuffix(before, "e ") + "'" + place + after
		}
	}
	return template
}
