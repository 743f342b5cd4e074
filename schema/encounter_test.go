package schema_test

import (
	"bytes"
	"errors"
	"fmt"
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/combat"
	"aube/rules/aube/play"
	"aube/schema"
)

const (
	frozenFight  = frozen + "fight.aube-backup.json"
	frozenReport = frozen + "ursule.aube-report.json"
)

// The puma, the quicker of the two, declared at UA 1 a blow of 3 UA, which has just clawed Ursule.
func TestFrozenFightGoesOn(t *testing.T) {
	f := read(t, load(t, frozenFight)).Encounters[0].Encounter.Derive()
	Equal(t, "clock", f.Clock, 4)
	Equal(t, "need", f.Need(), combat.Need{Kind: combat.NeedDeclare, Fighter: 2, Queue: []combat.ID{2}})
	Equal(t, "Ursule's lethal track", f.Sheet(1).Tracks(book.Body)[1].Left, 7)
}

func TestFrozenReportTravelsByLinkAndCountsOnce(t *testing.T) {
	report := read(t, load(t, frozenReport)).Report
	linked, err := schema.ReadLink(schema.Link("https://example.org/", *report))
	Equal(t, fmt.Sprint("link: ", err), linked.Report, report)
	after, _, refusal := report.Report.ApplyTo(hero(t, example).Aube().Derive())
	Equal(t, "refusal", refusal, nil)
	Equal(t, "lethal track", after.Tracks(book.Body)[1].Left, 7)
	_, _, refusal = report.Report.ApplyTo(after)
	Equal(t, "again", refusal.Code, play.AlreadyReceived)
}

func TestWrongFightsAreRefusedWithTheirPlace(t *testing.T) {
	for _, c := range []struct{ file, old, wrong, want string }{
		{frozenFight, `"clock": 4`, `"clock": -4`, "bad-encounter /encounters/0/encounter"},
		{frozenFight, `"lastId": 2`, `"lastId": 1`, "bad-encounter /encounters/0/encounter"},
		{frozenFight, `"race": "humain"`, `"race": ""`, "missing /encounters/0/encounter/fighters/0/character/creation/race"},
		{frozenReport, `"id": "citheron-1"`, `"id": ""`, "missing /report/id"},
	} {
		_, err := schema.Read(bytes.Replace(load(t, c.file), []byte(c.old), []byte(c.wrong), 1))
		e, ok := errors.AsType[*schema.Error](err)
		if !ok {
			t.Fatalf("%s: %v", c.wrong, err)
		}
		Equal(t, c.wrong, string(e.Cause)+" "+e.Path, c.want)
	}
}
