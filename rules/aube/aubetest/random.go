package aubetest

import (
	"pgregory.net/rapid"

	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/aube/sheet"
	"aube/rules/dice"
)

// OneOf draws one of some values.
func OneOf[V any](t *rapid.T, values ...V) V { return rapid.SampledFrom(values).Draw(t, "choice") }

// Between draws a whole number.
func Between(t *rapid.T, low, high int) int { return rapid.IntRange(low, high).Draw(t, "number") }

// AnyID draws an id from a shelf.
func AnyID[ID ~string, V book.Listed[ID]](t *rapid.T, shelf *book.Shelf[ID, V]) ID {
	return shelf.All[Between(t, 0, len(shelf.All)-1)].Head().ID
}

// AnyStep draws a step, legal or not.
func AnyStep(t *rapid.T) creation.Step {
	b := book.Standard()
	skill := b.Skills.Get(AnyID(t, &b.Skills))
	switch kind := Between(t, 0, 3); {
	case kind == 0:
		return creation.Step{Do: creation.RaiseAttribute, Attribute: AnyID(t, &book.Attributes)}
	case kind == 1:
		return creation.Step{Do: creation.Specialise, Skill: skill.ID, Speciality: OneOf[book.SpecialityID](t, "glaive", "ecu", "arc-simple", "Île déserte")}
	case kind == 2 && len(skill.Additional) > 0:
		return creation.Step{Do: creation.RaiseAdditional, Skill: skill.ID, Additional: OneOf(t, skill.Additional...).ID}
	}
	return creation.Step{Do: creation.RaiseSkill, Skill: skill.ID}
}

// AnyPick draws a trait, with a target if it takes one.
func AnyPick(t *rapid.T) creation.Pick {
	b := book.Standard()
	pick := creation.Pick{ID: AnyID(t, &b.Traits)}
	if targets := b.Targets(b.Traits.Get(pick.ID).Target); targets != nil {
		pick.Target = OneOf(t, targets...).ID
	}
	return pick
}

// AnyCharacter draws a draft of any race, legal or not.
func AnyCharacter(t *rapid.T) aube.Character {
	b, c := book.Standard(), Hero("", "")
	if race := AnyID(t, &b.Races); race != book.Humain {
		c.Creation.Race = race
		c.Creation = c.Creation.WithMeans(b)
	}
	for range Between(t, 0, 3) {
		id := AnyID(t, &book.Attributes)
		c.Creation = c.Creation.WithAttribute(id, c.Creation.Attributes[id]+Between(t, -4, 2)).WithScore(AnyID(t, &b.Skills), Between(t, 0, 6))
		c.Gear = c.Gear.Take(b, gear.Item{ID: OneOf(t, AnyID(t, &b.Weapons), AnyID(t, &b.Armours))})
	}
	for range Between(t, 0, 10) {
		c.Creation = c.Creation.WithStep(AnyStep(t))
	}
	for range Between(t, 0, 5) {
		c.Creation = c.Creation.WithTrait(AnyPick(t))
	}
	return c
}

// AnyAction draws an action with every field filled, so that each verb finds its own. The rules may refuse it.
func AnyAction(t *rapid.T) play.Action {
	b, step := book.Standard(), AnyStep(t)
	return play.Action{
		Do: OneOf(t, play.DoWound, play.DoPassTime, play.DoSpend, play.DoRoll, play.DoTend, play.DoHeal, play.DoOverrule, play.DoFall, play.DoExert,
			play.DoRecover, play.DoBank, play.DoSpecialise, play.DoLearn, play.DoLesson, play.DoStatus, play.DoModifier, play.DoRemoveModifier,
			play.DoGear, play.DoFavourite, play.DoNote, play.DoAura, play.DoBecome, play.DoResurrect, play.DoReincarnate),
		Test:       sheet.Test{Skill: step.Skill, Speciality: step.Speciality, Additional: step.Additional, Attribute: AnyID(t, &book.Attributes)},
		Difficulty: new(Between(t, 0, 25)), Opposed: OneOf(t, "", play.Attacker, play.Defender), OpponentSkill: new(Between(t, 0, 8)),
		On: AnyID(t, &book.Sides), Kind: AnyID(t, &book.Damages), Hits: Between(t, 1, 4), Blow: OneOf(t, false, true), Divine: OneOf(t, false, true), Metres: Between(t, 1, 4),
		Hours: OneOf(t, 0, 0.01, 1, 7.5, 20, 45), UA: Between(t, 0, 90), Activity: OneOf(t, play.Awake, play.Active, play.Resting, play.Sleeping), Posture: OneOf(t, play.Postures...).ID,
		Gauge: AnyID(t, &book.Gauges), Points: OneOf(t, 0.5, 240, 700, 5000), Effort: AnyID(t, &book.Efforts),
		Name: OneOf(t, "", "Éclair"), Penalty: Between(t, 0, 4), MasterIntellect: Between(t, 1, 9), Text: OneOf(t, "", "Un papyrus"),
		Enabled: new(OneOf(t, true, false)), Status: OneOf(t, book.Assomme, book.Endormi, book.Entrave, book.Sonne, book.Mort), Amount: Between(t, -2, 2),
		Gear: new(gear.Gear{}.Take(b, gear.Item{ID: AnyID(t, &b.Weapons)})), Aura: AnyID(t, &book.Auras), Form: AnyID(t, &book.Forms),
		What: OneOf(t, play.OfTrack, play.OfAttribute, play.OfPotential, play.OfBanked, play.OfSkill, play.OfProgress, play.OfSpeciality, play.OfRank,
			play.OfGauge, play.OfLuck, play.OfBadLuck, play.OfAwake, play.OfClock),
		Value: new(Between(t, 0, 30)),
	}
}

// AnyPlayed draws a character who has been through some actions, and keeps their journal.
func AnyPlayed(t *rapid.T) *aube.Derived {
	d := AnyCharacter(t).Derive()
	for i := range Between(t, 0, 15) {
		if next, entry, refusal := d.Do(AnyAction(t), dice.Seeded(uint64(i))); refusal == nil {
			d = next.Next(next.Character.WithJournal(append(next.Character.Journal(), entry)))
		}
	}
	return d
}
