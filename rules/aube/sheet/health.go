package sheet

import (
	"aube/rules/aube/book"
	"aube/rules/explain"
)

// HealthTerms says where the length of a side's tracks comes from.
func (s *Sheet) HealthTerms(side book.Side) explain.Breakdown {
	return explain.Breakdown{{Label: book.Attributes.Name(side.Health()), Value: s.Health(side)}}
}
