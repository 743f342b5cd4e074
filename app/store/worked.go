package store

import (
	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/explain"
	"aube/rules/game"
	"aube/schema"
)

// Worked is a character with everything worked out: Derived for L'Aube des Héros, Reckoned for any other game.
type Worked struct {
	*aube.Derived
	Reckoned *game.Sheet
}

// Work works a character out, reusing what it can of w, which may be empty.
func (w Worked) Work(c game.Character) Worked {
	if other, ok := c.(game.Playable); ok {
		return Worked{Reckoned: other.Sheet()}
	}
	if w.Derived == nil {
		return Worked{Derived: c.(aube.Character).Derive()}
	}
	return Worked{Derived: w.Next(c.(aube.Character))}
}

// Found gives the findings, whichever the game.
func (w Worked) Found() explain.Findings {
	if w.Reckoned != nil {
		return w.Reckoned.Findings
	}
	return w.Findings
}

// Summarise describes a character in a line: what it is, and what it is best at.
func (w Worked) Summarise(doc schema.Document) Summary {
	s := Summary{Of: of(doc.Game), Name: doc.Name, Campaign: doc.Campaign, Stage: Draft}
	if w.Reckoned != nil {
		if s.Line = game.Join(" · ", schema.GameName(doc.Game), w.Reckoned.Line); w.Reckoned.Findings.Legal() {
			s.Stage = Ready
		}
		return s
	}
	if w.Character.Play != nil {
		s.Stage = Playing
	} else if w.Legal() {
		s.Stage = Ready
	}
	best, at := 0, explain.Text{}
	for i := range w.Skills {
		if skill := &w.Skills[i]; skill.Best() > best {
			best, at = skill.Best(), skill.Name
		}
	}
	s.Line = game.Join(" · ", book.Natures.Name(w.Character.Creation.Nature), w.Race.Name, at)
	return s
}

func summarise(doc schema.Document) Summary { return Worked{}.Work(doc.Character).Summarise(doc) }
