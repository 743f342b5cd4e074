package gear_test

import (
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/explain"
)

func TestCheckAndMend(t *testing.T) {
	b := book.Standard()
	for _, c := range [][3]string{
		{`{"held":[{"id":"glaive"},{"id":"ecu"}],"carried":[{"id":"objet"},{"id":"bronze-moule"}]}`, "", ""},
		{`{"held":[{"id":"lance"},{"id":"ecu"}]}`, "hands-full", `{"held":[{"id":"lance"}],"carried":[{"id":"ecu"}]}`},
		{`{"armour":{"id":"glaive"}}`, "wrong-slot", `{"carried":[{"id":"glaive"}]}`},
		{`{"held":[{"id":"cuir-bouilli"}]}`, "wrong-slot", `{"carried":[{"id":"cuir-bouilli"}]}`},
		{`{"held":[{"id":"choc"}]}`, "wrong-slot", `{}`},
		{`{"held":[{"id":"mousquet"}]}`, "unknown-id", `{}`},
		{`{"carried":[{"id":"glaive","size":21}]}`, "item-size", `{}`},
		{`{"carried":[{"id":"glaive","enchantment":{"skill":"voler"}}]}`, "unknown-id", `{}`},
	} {
		g := Parse[gear.Gear](c[0])
		found := g.Check(b)
		if Equal(t, c[0], Codes(found, explain.Illegal), c[1]); found != nil {
			Equal(t, "mended", g.Mend(b, &found[0]), Parse[gear.Gear](c[2]))
		}
	}
}

func TestTakeLosesNothing(t *testing.T) {
	var g gear.Gear
	for _, id := range []book.ItemID{"glaive", "lance", "rondache", "cuir-bouilli", "bronze-moule"} {
		g = g.Take(book.Standard(), gear.Item{ID: id})
	}
	Equal(t, "gear", g, Parse[gear.Gear](`{"held":[{"id":"glaive"},{"id":"rondache"}],"carried":[{"id":"lance"},{"id":"cuir-bouilli"}],"armour":{"id":"bronze-moule"}}`))
}

func TestOnlyANewFaultIsRefused(t *testing.T) {
	b, g := book.Standard(), Parse[gear.Gear](`{"held":[{"id":"mousquet"}]}`)
	Equal(t, "an unknown item put away", g.Refusal(b, g.Move(gear.Held, 0, gear.Carried)), nil)
	Equal(t, "one fault swapped for another", g.Refusal(b, Parse[gear.Gear](`{"held":[{"id":"lance"},{"id":"ecu"}]}`)).Code, gear.HandsFull)
}
