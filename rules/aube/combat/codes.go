package combat

import (
	"aube/rules/aube/play"
	"aube/rules/explain"
)

// Area is where the refusals of combat stand.
const Area explain.Area = "combat"

// Refusal is why an order cannot be carried out; nil means that it can.
type Refusal = play.Refusal

// Why an order can be refused, beside the codes of play.
const (
	NoSuchFighter  explain.Code = "no-such-fighter"
	NotStarted     explain.Code = "fight-not-started"
	UnderWay       explain.Code = "fight-under-way"
	Undecided      explain.Code = "undecided"
	NothingDue     explain.Code = "nothing-due"
	NothingPlanned explain.Code = "nothing-planned"
	NotEntered     explain.Code = "not-entered"
	OutOfFight     explain.Code = "out-of-fight"
	NoTarget       explain.Code = "no-target"
	OutOfReach     explain.Code = "out-of-reach"
	NotInHand      explain.Code = "not-in-hand"
	Unsuited       explain.Code = "unsuited"
	MetaLimit      explain.Code = "meta-limit"
	Incompatible   explain.Code = "incompatible"
	NeedsTwoArms   explain.Code = "needs-two-weapons"
	NeedsFreeHand  explain.Code = "needs-free-hand"
	NeedsHold      explain.Code = "needs-hold"
	NeedsPin       explain.Code = "needs-pin"
	NotHeld        explain.Code = "not-held"
	Entangled      explain.Code = "entangled"
	Sealed         explain.Code = "mind-sealed"
	NotAtRange     explain.Code = "not-at-range"
	NeedsShield    explain.Code = "needs-shield"
	GuardSpent     explain.Code = "guard-spent"
	Unaware        explain.Code = "unaware"
	NoRoom         explain.Code = "no-room"
	LacksEssence   explain.Code = "lacks-essence"
	NoOpponents    explain.Code = "no-opponents"
)

// The titles of the rulebook sections that only combat cites.
const (
	sectionSurprise = "Surprise et initiative"
	sectionClock    = "Déroulement du mode action-continue"
	sectionMetas    = "Les méta-actions"
	sectionExchange = "Résolution de l’attaque"
	sectionMixed    = "Mélanger lutte et combat armé"
	sectionMind     = "Le combat mental"
	sectionSoul     = "Le combat des âmes"
)

func refuse(code explain.Code, section string, f explain.Finding) Refusal {
	f.Code, f.Section, f.Severity, f.At.Area = code, section, explain.Illegal, Area
	return &f
}

// deny is refuse for a finding that only names what is refused and what stands in its way.
func deny(code explain.Code, section string, subject, other explain.Text) Refusal {
	return refuse(code, section, explain.Finding{Subject: subject, Other: other})
}

var nothing explain.Text
