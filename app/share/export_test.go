package share

import (
	"testing"

	qr "github.com/piglig/go-qr"

	"aube/app/store"
	"aube/rules/aube/assistant"
	"aube/rules/aube/book"
	"aube/rules/dice"
	"aube/schema"
)

func TestEveryFreshHeroFitsAQRCodeThatAPhoneCanRead(t *testing.T) {
	src := dice.Seeded(1)
	for i := range assistant.Archetypes {
		for _, race := range book.Standard().Races.All {
			c, refusal := assistant.Build(nil, &assistant.Archetypes[i], book.Hero, race.ID, src)
			doc := schema.New(assistant.Name(src), c)
			doc.ID, doc.Campaign = schema.ID(store.Token()), "Les sept contre Thèbes"
			code, err := qr.EncodeText(schema.Link("https://jeux.example/aube-des-heros/", doc), qr.Low)
			if refusal != nil || err != nil || code.Size() > densestQR {
				t.Errorf("%s %s: %v, %v, or more than %d modules", assistant.Archetypes[i].ID, race.ID, refusal, err, densestQR)
			}
		}
	}
}

func TestAPublicAddressIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"aube.example":                          "https://aube.example/",
		" http://192.0.2.1:8707/jeu ":           "http://192.0.2.1:8707/jeu/",
		"https://aube.example/index.html?a#/b":  "https://aube.example/index.html",
		"https://me:secret@aube.example/#/play": "https://aube.example/",
		"":                                      "",
		"javascript://x":                        "",
		"pas une adresse":                       "",
	} {
		if got, ok := ParseSite(typed); got != want || ok != (want != "") {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}

func TestOnlyThisMachinesOwnAddressesAreLoopback(t *testing.T) {
	for address, want := range map[string]bool{
		"http://127.0.0.1:8707/": true, "http://LOCALHOST/": true, "http://[::1]:1/": true, "http://aube.localhost/": true, "http://0.0.0.0/": true,
		"https://aube.example/": false, "http://192.0.2.1/": false, "https://localhost.example/": false,
	} {
		if loopback(address) != want {
			t.Errorf("%s: want %v", address, want)
		}
	}
}
