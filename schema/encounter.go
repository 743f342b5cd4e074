package schema

import (
	"strconv"

	"aube/rules/aube/combat"
	"aube/rules/explain"
	"aube/rules/game"
	"aube/rules/kept"
)

// Encounter is a game master's table, as a backup holds it.
type Encounter struct {
	Format int    `json:"format"`
	Game   Game   `json:"game"`
	ID     ID     `json:"id,omitzero"`
	Name   string `json:"name"`
	// Encounter is a fight of L'Aube des Héros, on its clock, and Rounds one of any other game.
	Encounter combat.Encounter `json:"encounter,omitempty"`
	Rounds    *game.Fight      `json:"rounds,omitzero"`
	// Reports are those that have been closed, oldest first, so that they can be shown again.
	Reports []combat.Report `json:"reports,omitempty"`
	Unknown kept.Fields     `json:",inline"`
}

// NewEncounter starts an empty table.
func NewEncounter(of Game, name string) Encounter {
	e := Encounter{Format: Format, Game: of, Name: name}
	if of != Aube {
		e.Rounds = &game.Fight{}
	}
	return e
}

// Validate checks what the types alone cannot; the error is an *Error.
func (e *Encounter) Validate() error { return e.validate("") }

func (e *Encounter) validate(path string) error {
	if err := validateEnvelope(path, e.Format, e.Game, e.ID); err != nil {
		return err
	}
	switch {
	case e.Game == Aube && e.Rounds != nil:
		return &Error{Cause: UnknownField, Path: path + "/rounds"}
	case e.Game != Aube && e.Rounds == nil:
		return &Error{Cause: Missing, Path: path + "/rounds"}
	case e.Game != Aube:
		if fault := e.Rounds.Check(); fault != nil {
			return &Error{Cause: BadEncounter, Path: path + "/rounds", Faults: explain.Findings{*fault}}
		}
	}
	if faults := e.Encounter.Check(); faults != nil {
		return &Error{Cause: BadEncounter, Path: path + "/encounter", Faults: faults}
	}
	for i := range e.Encounter.Fighters {
		doc := New("", e.Encounter.Fighters[i].Character)
		if err := doc.validate(path + "/encounter/fighters/" + strconv.Itoa(i)); err != nil {
			return err
		}
	}
	return nil
}

// ReportExt ends the name of a report's file.
const ReportExt = ".aube-report.json"

// Report is what a fight did to one character, on its way to the player's own copy.
type Report struct {
	Format  int           `json:"format"`
	Kind    Kind          `json:"kind"`
	Game    Game          `json:"game"`
	Report  combat.Report `json:"report"`
	Unknown kept.Fields   `json:",inline"`
}

// NewReport puts a report in its envelope.
func NewReport(r combat.Report) Report {
	return Report{Format: Format, Kind: KindReport, Game: Aube, Report: r}
}

func (b *Backup) validateFights() error {
	for i := range b.Encounters {
		if err := b.Encounters[i].validate("/encounters/" + strconv.Itoa(i)); err != nil {
			return err
		}
	}
	switch r := b.Report; {
	case r == nil:
		return nil
	case r.Game != "" && r.Game != Aube:
		return &Error{Cause: UnknownGame, Value: string(r.Game)}
	case r.Report.ID == "":
		return &Error{Cause: Missing, Path: "/report/id"}
	default:
		return validateEnvelope("", r.Format, r.Game, ID(r.Report.ID))
	}
}
