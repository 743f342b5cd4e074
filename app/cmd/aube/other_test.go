package main

import (
	"strings"
	"testing"

	"aube/rules/aube/aubetest"
	"aube/schema"
)

const knight = "../../../testdata/examples/d20-force.aube.json"

func TestEveryGameFromTheCommandLine(t *testing.T) {
	for _, g := range schema.Others() {
		file := saved(t, "new.json", []byte(invoke("", "new", "--game", string(g.ID), "--seed", "1").expect(t, exitDone).stdout))
		invoke("", "check", file).expect(t, exitDone, g.Name.EN, "legal and complete")
		invoke(`{"do":"note","text":"l'aube {0}"}`, "play", file, "-o", file).expect(t, exitDone, `"message":"l'aube {0}"`)
		invoke("", "pdf", file, example, "-o", file+".pdf").expect(t, exitDone)
		invoke("", "pdf", file, example, "--kind", "summary", "-o", file+".party.pdf").expect(t, exitDone)
		invoke("", "pdf", file, "--kind", "summary", "-o", file+".alone.pdf").expect(t, exitDone)
		party := decoded[struct{ Characters []struct{ Game schema.Game } }](t, invoke("", "check", file+".pdf", "--json").expect(t, exitDone).stdout)
		aubetest.Equal(t, "games in the PDF", party.Characters, []struct{ Game schema.Game }{{g.ID}, {schema.Aube}})
		invoke("", "finish", file).expect(t, exitWrong, "only for L’Aube des Héros")
		invoke("", "odds", file, example, "--attack", "assaut", "--defence", "parade").expect(t, exitWrong, "only for L’Aube des Héros")
		invoke("", "new", "--game", string(g.ID), "--race", "humain").expect(t, exitWrong, "--race")
	}
}

func TestPlayingAnotherGame(t *testing.T) {
	out := saved(t, "out.json", nil)
	// Sabre +6 against 14 takes an 8: 65%. Then 3+4, Force 2, less armour 2.
	lines := invoke(`{"dice":[8,3,4],"do":"attack","weapon":"sabre","defence":14,"armour":2}`+"\n"+`{"do":"wound","damage":6,"blow":true}`, "play", knight, "-o", out).expect(t, exitDone).stdout
	first, _, _ := strings.Cut(lines, "\n")
	type roll struct {
		Total   int
		Chance  float64
		Outcome string
	}
	aubetest.Equal(t, "rolls", decoded[struct{ Rolls []roll }](t, first).Rolls, []roll{{14, 65, "success"}, {7, 0, ""}})
	verdict := decoded[struct{ Sheet otherJSON }](t, invoke("", "check", out, "--json").expect(t, exitDone).stdout)
	aubetest.Equal(t, "22 less 6, of which armour takes 1", verdict.Sheet.Gauges["pv"].Left, 17)

	before := contents(t, out)
	for line, want := range map[string]struct {
		status int
		text   string
	}{
		`{"do":"fly"}`:                           {exitWrong, "attack, bleed"},
		`{"do":"rest","dais":1}`:                 {exitWrong, "/dais"},
		`{"do":"rest","days":"1"}`:               {exitWrong, "whole number"},
		`{"do":"wound"}`:                         {exitWrong, "“damage” must be from 1 to 999"},
		`{"do":"test","of":"Force","dice":[21]}`: {exitWrong, "from 1 to 20"},
		`{"do":"rest"}`:                          {exitRefused, "care comes first"},
	} {
		invoke(`{"do":"heal","points":1}`+"\n"+line, "play", out, "-o", out).expect(t, want.status, "Line 2", want.text)
	}
	aubetest.Equal(t, "the file", contents(t, out), before)
}

func TestReadingAnotherGame(t *testing.T) {
	const body = `"character":{"level":1,"defence":10,"hitPoints":8,"weapons":[{"name":"E\u0301pe\u0301e","kind":"melee","with":"Force","damage":"1d6","later":7}]}`
	check := func(text string) outcome { return invoke("", "check", saved(t, "c.json", []byte(text))) }
	whole := `{"format":1,"game":"d20-force","name":"A",` + body + `}`
	check(`{`+body+`,"name":"A","format":1,`+"\n"+`"game" : "d20-force"}`).expect(t, exitDone, "Épée")
	check(`{"format":1,"kind":"backup","characters":[`+whole+` , `+whole+`]}`).expect(t, exitDone, "Épée")
	check(strings.Replace(whole, `"1d6"`, `"six"`, 1)).expect(t, exitRefused, "bad-dice")
	for _, bad := range [][3]string{
		{`"level":1`, `"level":100`, "/character/level"},
		{`"melee"`, `"Mêlée"`, "melee, distance"},
		{`"defence":10`, "\n\"defence\":[]", "/character/defence, line 2, column 11"},
		{body, `"character":null`, "/character is missing"},
		{`"d20-force"`, `"d21"`, "“d21”"},
	} {
		changed := strings.Replace(whole, bad[0], bad[1], 1)
		check(changed).expect(t, exitWrong, bad[2])
		check(`{"format":1,"kind":"backup","characters":[`+changed+`]}`).expect(t, exitWrong, strings.Split(bad[2], ",")[0])
	}
	check(`{"format":1,"game":"d20-force","name":"A"}`).expect(t, exitWrong, "level")

	file := saved(t, "c.json", []byte(whole))
	invoke(`{"do":"wound","damage":1}`, "play", file, "-o", file).expect(t, exitDone)
	if !strings.Contains(string(contents(t, file)), `"later": 7`) {
		t.Error("an unknown field was dropped")
	}
}
