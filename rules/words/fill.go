package words

import (
	"strconv"
	"strings"
)

// Fill gives a sentence, with {0}, {1}… replaced by args. It sets the template's
// typography (curly apostrophes, French non-breaking spaces) and leaves the args as they are.
func Fill(template string, args ...string) string {
	if plain(template) {
		return template
	}
	var out strings.Builder
	out.Grow(len(template) + 16)
	for i := 0; i < len(template); i++ {
		c, rest := template[i], template[i+1:]
		switch {
		case c == '{' && len(rest) > 1 && rest[1] == '}' && int(rest[0]-'0') < len(args):
			out.WriteString(args[rest[0]-'0'])
			i += 2
		case c == '\'':
			out.WriteRune('’')
		case c == ' ' && rest != "" && (strings.IndexByte(":;?!%", rest[0]) >= 0 || strings.HasPrefix(rest, "»") || strings.HasSuffix(template[:i], "«")):
			out.WriteRune('\u00a0')
		default:
			out.WriteByte(c)
		}
	}
	return out.String()
}

// plain reports whether Fill has nothing to do. It runs for every word on screen, so it goes by bytes.
func plain(template string) bool {
	for i := range len(template) {
		// 0xc2 starts « and ».
		switch template[i] {
		case '{', '\'', ':', ';', '?', '!', '%', 0xc2:
			return false
		}
	}
	return true
}

// Number writes a whole number, with a true minus sign.
func Number(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(n)[1:]
	}
	return strconv.Itoa(n)
}

// Signed writes a modifier: +2, 0, −4.
func Signed(n int) string {
	if n > 0 {
		return "+" + Number(n)
	}
	return Number(n)
}
