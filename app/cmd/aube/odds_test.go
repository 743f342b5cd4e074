package main

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"aube/rules/aube/book"
)

func duel(t *testing.T, flags string) (status int, stdout, stderr string) {
	t.Helper()
	const hero = "../../../testdata/examples/ursule.aube.json"
	return assisted(t, "", append([]string{"odds", hero, hero}, strings.Fields(flags)...)...)
}

// Ursule attacks with Force 9 + Glaive 8 + 2, and ripostes with Dextérité 10 + Glaive 8 + 1. His Force adds one hit to an assault.
func TestOddsPrintsTheFourOutcomes(t *testing.T) {
	for flags, want := range map[string]oddsJSON{
		"--attack assaut --defence esquive": {19, 14, 65, map[book.Outcome]outcomeJSON{
			book.CriticalSuccess: {Percent: 6, To: "defender", Hits: 2, Kind: book.Aggravated},
			book.Success:         {Percent: 59, To: "defender", Hits: 2, Kind: book.Lethal},
			book.Failure:         {Percent: 31, Penalty: 2, PenaltyUA: 3},
			book.CriticalFailure: {Percent: 4, Penalty: 4, PenaltyUA: 3},
		}},
		"--attack attaque-mesuree --defence riposte": {17, 19, 47, map[book.Outcome]outcomeJSON{
			book.CriticalSuccess: {Percent: 4, To: "defender", Hits: 1, Kind: book.Aggravated},
			book.Success:         {Percent: 43, To: "defender", Hits: 1, Kind: book.Lethal},
			book.Failure:         {Percent: 47, To: "attacker", Hits: 1, Kind: book.Lethal},
			book.CriticalFailure: {Percent: 6, To: "attacker", Hits: 1, Kind: book.Aggravated},
		}},
		"--attack assaut --defence encaissement": {19, 12, 78, map[book.Outcome]outcomeJSON{
			book.CriticalSuccess: {Percent: 7, To: "defender", Hits: 2, Kind: book.Aggravated},
			book.Success:         {Percent: 71, To: "defender", Hits: 2, Kind: book.Lethal},
			book.Failure:         {Percent: 19, To: "defender", Hits: 1, Kind: book.Bruising},
			book.CriticalFailure: {Percent: 3, Penalty: 2, PenaltyUA: 3},
		}},
	} {
		status, out, messages := duel(t, flags+" --json")
		var got oddsJSON
		if err := json.Unmarshal([]byte(out), &got); status != exitDone || err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: status %d, %v, %s%s", flags, status, err, out, messages)
		}
	}
}

func TestOddsSpeaksAndRefuses(t *testing.T) {
	for _, c := range []struct {
		flags  string
		status int
		want   string
	}{
		{"--attack assaut --defence esquive", exitDone, "Ursule (defending) takes 2 lethal hits."},
		{"--attack assaut --defence esquive --lang fr", exitDone, "subit 2 coups (létal)."},
		{"--attack assaut-spirituel --defence parade-spirituelle", exitDone, "Spirit parry (Shock)"},
		{"--attack assaut", exitWrong, "--defence"},
		{"--attack assault --defence esquive", exitWrong, "Unknown skill: assault"},
		{"--attack escalade --defence esquive", exitRefused, "Climbing"},
		{"--attack assaut --defence esquive-spirituelle", exitRefused, "Spirit dodge"},
	} {
		if status, out, messages := duel(t, c.flags); status != c.status || !strings.Contains(out+messages, c.want) || (out == "") == (status == exitDone) {
			t.Errorf("%s: status %d, %s%s", c.flags, status, out, messages)
		}
	}
}
