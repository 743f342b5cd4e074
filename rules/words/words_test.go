package words

import "testing"

func TestSlug(t *testing.T) {
	for name, want := range map[string]string{
		"Monte d’un animal": "monte-d-un-animal", "  Écu -- d'or! ": "ecu-d-or", "E\u0301cu": "ecu", "Œil": "oeil",
		"Ἡρακλῆς": "ηρακλησ", "deja-fait-2": "deja-fait-2", "-a--b-": "a-b", "?!": "",
	} {
		if got := Slug(name); got != want {
			t.Errorf("Slug(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestSearchIsBlindToAccentsAndOrder(t *testing.T) {
	for typed, want := range map[string]bool{"": true, "RECUP": true, "quick récupé": true, "recup lente": false} {
		if got := Search(typed).Matches("Récupération rapide", "Quick recovery"); got != want {
			t.Errorf("%q matches: %v, want %v", typed, got, want)
		}
	}
}
