package lang

import (
	"strings"
	"testing"

	"aube/rules/aube/book"
	"aube/rules/aube/combat"
	"aube/rules/explain"
)

func TestEveryLineOfAFightNamesItsFighter(t *testing.T) {
	effects := []combat.EffectKind{
		combat.Hurt, combat.OffBalance, combat.Crippled, combat.Lamed, combat.Edged, combat.Poised, combat.Disarmed,
		combat.Locked, combat.Unlocked, combat.Floored, combat.Thrown, combat.Gripping, combat.Drained, combat.Fed,
	}
	for _, l := range []Lang{FR, EN} {
		for _, kind := range effects {
			if got := l.Effect(&combat.Effect{Kind: kind, Amount: 1, Damage: book.Lethal}, "Myrto", "Ursule"); !strings.Contains(got, "Myrto") {
				t.Errorf("%s, %s: %q", l, kind, got)
			}
		}
		for _, value := range constants(t, "RecordKind") {
			kind := combat.RecordKind(value)
			got := l.Record(&combat.Record{Kind: kind, Actor: "Myrto", Subject: explain.Plain("x"), Effect: &combat.Effect{Kind: combat.Disarmed}})
			if nameless := kind == combat.Started || kind == combat.Ended || kind == combat.Passed; got == value || strings.Contains(got, "Myrto") == nameless {
				t.Errorf("%s, %s: %q", l, kind, got)
			}
		}
	}
}
