package main

import (
	"github.com/go-json-experiment/json/jsontext"

	"aube/app/lang"
	"aube/app/store"
	"aube/rules/aube"
	"aube/rules/aube/assistant"
	"aube/rules/aube/book"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
	"aube/schema"
)

func init() {
	register(command{
		name:  "check",
		usage: book.Text{FR: "FICHIER [--json]", EN: "FILE [--json]"},
		about: book.Text{FR: "Donne le verdict, les remarques et la fiche calculée.", EN: "Gives the verdict, the findings and the derived sheet."},
		run:   check,
	})
}

// verdictJSON is what check --json prints. A file that is not one character has no sheet:
// it lists its characters and its sets of house rules instead.
type verdictJSON struct {
	Name     *string       `json:"name,omitzero"`
	Legal    bool          `json:"legal"`
	Findings []findingJSON `json:"findings"`
	Game     schema.Game   `json:"game,omitzero"`
	// Sheet is a sheetJSON, or an otherJSON.
	Sheet      jsontext.Value `json:"sheet,omitzero"`
	Characters []verdictJSON  `json:"characters,omitzero"`
	RuleSets   []string       `json:"ruleSets,omitzero"`
}

type findingJSON struct {
	Code      explain.Code     `json:"code"`
	Severity  explain.Severity `json:"severity"`
	Message   string           `json:"message"`
	Area      explain.Area     `json:"area,omitzero"`
	At        string           `json:"at,omitzero"`
	Section   string           `json:"section,omitzero"`
	Character string           `json:"character,omitzero"`
}

type sheetJSON struct {
	Nature     book.Nature                           `json:"nature"`
	Race       book.RaceID                           `json:"race"`
	Form       book.Form                             `json:"form"`
	PPS        budgetJSON                            `json:"pps"`
	Attributes map[book.AttributeID]attributeJSON    `json:"attributes"`
	Skills     map[book.SkillID]skillJSON            `json:"skills"`
	Health     map[book.Side]map[book.DamageKind]int `json:"health"`
	Gauges     map[book.GaugeID]gaugeJSON            `json:"gauges"`
	Statuses   []book.StatusID                       `json:"statuses"`
}

type budgetJSON struct {
	Total int `json:"total"`
	Spent int `json:"spent"`
	Left  int `json:"left"`
}

type attributeJSON struct {
	Score     int `json:"score"`
	Potential int `json:"potential"`
	Banked    int `json:"banked"`
}

type skillJSON struct {
	Score        int                       `json:"score"`
	Progress     int                       `json:"progress"`
	Specialities map[book.SpecialityID]int `json:"specialities"`
	Additional   map[book.AdditionalID]int `json:"additional"`
}

type gaugeJSON struct {
	Tier int     `json:"tier"`
	Full int     `json:"full"`
	Left float64 `json:"left"`
}

func check(c *call) error {
	asJSON := c.flags.Bool("json", false, c.lang.T("écrit du JSON, pour un script", "print JSON, for a script"))
	files, err := c.parse(1, 1)
	if err != nil {
		return err
	}
	found, err := c.read(files[0])
	if err != nil {
		return err
	}
	all := verdictJSON{Legal: true, Characters: []verdictJSON{}}
	for i, doc := range found.Characters {
		w := store.Worked{}.Work(doc.Character)
		if w.Derived != nil {
			w.Findings = append(w.Findings, assistant.Advise(w.Derived)...)
		}
		one := verdictOf(c.lang, &doc, w)
		all.Legal, all.Characters = all.Legal && one.Legal, append(all.Characters, one)
		for _, f := range one.Findings {
			f.Character = doc.Name
			all.Findings = append(all.Findings, f)
		}
		if !*asJSON {
			if i > 0 {
				c.say("")
			}
			if w.Derived != nil {
				c.report(doc.Name, w.Derived)
			} else {
				c.reportOther(&doc, w.Reckoned)
			}
		}
	}
	for _, set := range found.Rules {
		all.RuleSets = append(all.RuleSets, set.Rules.Name)
	}
	switch {
	case !*asJSON:
		c.reportRest(found)
	case len(all.Characters) == 1:
		all.Characters[0].RuleSets = all.RuleSets
		sayJSON(c, all.Characters[0])
	default:
		sayJSON(c, all)
	}
	if !all.Legal {
		return refused("")
	}
	return nil
}

// reportRest covers what a file holds beside characters. Inconsistent house rules never get this far.
func (c *call) reportRest(found schema.Backup) {
	for _, set := range found.Rules {
		c.say(oneLine(c.lang.T("Règles maison « {0} » : cohérentes.", "House rules “{0}”: consistent.", c.lang.Hero(set.Rules.Name))))
	}
	if len(found.Characters)+len(found.Rules) == 0 {
		c.say(c.lang.T("Ce fichier ne contient aucun personnage.", "This file holds no character."))
	}
}

func verdictOf(l lang.Lang, doc *schema.Document, w store.Worked) verdictJSON {
	found := w.Found()
	v := verdictJSON{Name: &doc.Name, Game: doc.Game, Legal: found.Legal()}
	if w.Derived != nil {
		v.Sheet = schema.Marshal(sheetOf(w.Derived))
	} else {
		v.Sheet = schema.Marshal(otherOf(l, doc.Playable().Standing(), w.Reckoned))
	}
	for i := range found {
		f := &found[i]
		v.Findings = append(v.Findings, findingJSON{Code: f.Code, Severity: f.Severity, Message: l.Finding(f), Area: f.At.Area, At: f.At.Key, Section: f.Section})
	}
	return v
}

func sheetOf(d *aube.Derived) *sheetJSON {
	pps, choices := d.Verdict.PPS, d.Character.Creation
	s := &sheetJSON{
		Nature: choices.Nature, Race: choices.Race, Form: d.Form, PPS: budgetJSON{pps.Total, pps.Spent, pps.Left()},
		Attributes: map[book.AttributeID]attributeJSON{}, Skills: map[book.SkillID]skillJSON{},
		Health: map[book.Side]map[book.DamageKind]int{}, Gauges: map[book.GaugeID]gaugeJSON{},
	}
	for _, entry := range book.Attributes.All {
		a := d.Attribute(entry.ID)
		banked, _ := d.Banking(entry.ID)
		s.Attributes[entry.ID] = attributeJSON{a.Score, a.Potential, banked.Points}
	}
	for _, skill := range d.Skills {
		one := skillJSON{skill.Score, d.Progress(sheet.Test{Skill: skill.ID}).Points, map[book.SpecialityID]int{}, map[book.AdditionalID]int{}}
		for _, sp := range skill.Specialised {
			one.Specialities[sp.ID] = sp.Score
		}
		for _, a := range skill.Learnt {
			one.Additional[a.ID] = a.Modifier()
		}
		s.Skills[skill.ID] = one
	}
	for _, side := range book.Sides.All {
		s.Health[side.ID] = map[book.DamageKind]int{}
		for _, track := range d.Tracks(side.ID) {
			s.Health[side.ID][track.ID] = track.Left
		}
	}
	for _, g := range d.Gauges() {
		level := d.Level(g)
		s.Gauges[g.ID] = gaugeJSON{level.Tier, level.Full(), level.Left}
	}
	for _, condition := range d.Conditions {
		s.Statuses = append(s.Statuses, condition.ID)
	}
	return s
}
