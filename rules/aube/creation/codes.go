package creation

import "aube/rules/explain"

// The areas in which findings stand; each is one step of the wizard.
const (
	AreaIdentity     explain.Area = "identity"
	AreaAttributes   explain.Area = "attributes"
	AreaScores       explain.Area = "scores"
	AreaSpecialities explain.Area = "specialities"
	AreaTraits       explain.Area = "traits"
	AreaPPS          explain.Area = "pps"
)

// What creation can find.
const (
	UnknownID           explain.Code = "unknown-id"
	IncompleteStep      explain.Code = "incomplete-step"
	AttributeMissing    explain.Code = "attribute-missing"
	AttributeTooLow     explain.Code = "attribute-too-low"
	AttributeTooHigh    explain.Code = "attribute-too-high"
	AttributePointsLeft explain.Code = "attribute-points-left"
	AttributePointsOver explain.Code = "attribute-points-over"
	ScoresLeft          explain.Code = "scores-left"
	ScoreUnavailable    explain.Code = "score-unavailable"
	TooManyNonInnate    explain.Code = "too-many-non-innate"
	HalfRule            explain.Code = "half-rule"
	WrongWeapon         explain.Code = "wrong-weapon"
	SpecialityOvertaken explain.Code = "speciality-overtaken"
	SkillOverCap        explain.Code = "skill-over-cap"
	NotInnate           explain.Code = "not-innate"
	NothingInnate       explain.Code = "nothing-innate"
	OverPotential       explain.Code = "over-potential"
	AdditionalVariable  explain.Code = "additional-variable"
	AdditionalTooHard   explain.Code = "additional-too-hard"
	AdditionalOverLimit explain.Code = "additional-over-limit"
	TargetMissing       explain.Code = "target-missing"
	TargetUnwanted      explain.Code = "target-unwanted"
	TraitRepeated       explain.Code = "trait-repeated"
	TraitExcluded       explain.Code = "trait-excluded"
	TraitNeedsSkill     explain.Code = "trait-needs-skill"
	PotentialTooLow     explain.Code = "potential-below-score"
	HandicapsOverCap    explain.Code = "handicaps-over-cap"
	SoulGiftsOverCap    explain.Code = "soul-gifts-over-cap"
	TraitOutdone        explain.Code = "trait-outdone"
	PPSLeft             explain.Code = "pps-left"
	PPSOverspent        explain.Code = "pps-overspent"
	PPSOutOfReach       explain.Code = "pps-out-of-reach"
)
