package book

// Setting is one number or switch of the rules that a table may change.
type Setting int

// The settings; Settings describes each.
const (
	AttributeMin Setting = iota
	AttributeMean
	AttributeMax
	HeroAttributePoints
	OrdinaryAttributePoints
	PotentialMargin
	NonInnateScores
	SkillCap
	AttributeCost
	SkillCost
	AdditionalCost
	AdditionalRankCost
	HandicapCap
	SoulGiftCap
	Hands
	BodyPeriodMinutes
	MindPeriodMinutes
	MindWoundPenalties
	FallDifficulty
	FallHits
	StunFromBruisesOnly
	SecondsPerUA
	Divisor1
	Divisor2
	Divisor3
	Divisor4
	SleepHours
	ActiveSleepHours
	ActionDrain
	Rust
	WrestlingUA
	FlooredUA
	Reach
	AcrobaticDefence
	TwoWeaponHits
	settingCount
)

// SettingID is the name of a setting in a file.
type SettingID string

// Origin says who chose a setting's default.
type Origin int

// Ours marks a value that the book does not give; the app must not pass it off as the author's.
const (
	FromBook Origin = iota
	Ours
)

// SettingInfo describes a setting. One that runs from 0 to 1 is a switch.
type SettingInfo struct {
	ID                SettingID
	Default, Min, Max int
	Origin            Origin
	Section           string
	Name              Text
}

// IsSwitch reports whether the setting is on or off rather than a number.
func (s SettingInfo) IsSwitch() bool { return s.Min == 0 && s.Max == 1 }

// Settings describes every setting, by Setting.
var Settings = [settingCount]SettingInfo{
	AttributeMin:            {"attributeMin", 4, 1, 100, Ours, SectionChance, tr("Attribut minimal d’un humain", "Lowest human attribute")},
	AttributeMean:           {"attributeMean", 7, 1, 100, Ours, SectionChance, tr("Attribut moyen d’un humain", "Mean human attribute")},
	AttributeMax:            {"attributeMax", 10, 1, 100, Ours, SectionChance, tr("Attribut maximal d’un humain", "Highest human attribute")},
	HeroAttributePoints:     {"heroAttributePoints", 7, 0, 200, Ours, SectionAttributes, tr("Points d’attribut d’un héros au-delà des moyennes", "A hero’s attribute points beyond the means")},
	OrdinaryAttributePoints: {"ordinaryAttributePoints", 0, 0, 200, Ours, SectionAttributes, tr("Points d’attribut d’une personne ordinaire au-delà des moyennes", "An ordinary person’s attribute points beyond the means")},
	PotentialMargin:         {"potentialMargin", 3, 0, 100, Ours, SectionRaise, tr("Potentiel de base au-dessus du score placé", "Base potential above the placed score")},
	NonInnateScores:         {"nonInnateScores", 1, 0, 50, FromBook, SectionNonInnate, tr("Scores permis sur des compétences non innées", "Scores allowed on non-innate skills")},
	SkillCap:                {"skillCap", 10, 1, 50, FromBook, SectionImprove, tr("Compétence maximale à la création", "Highest skill at creation")},
	AttributeCost:           {"attributeCost", 6, 1, 100, FromBook, SectionRaise, tr("Prix d’un point d’attribut (PPS)", "Price of an attribute point (PPS)")},
	SkillCost:               {"skillCost", 3, 1, 100, FromBook, SectionImprove, tr("Prix d’un point de compétence (PPS)", "Price of a skill point (PPS)")},
	AdditionalCost:          {"additionalCost", 3, 1, 100, Ours, SectionImprove, tr("Prix d’une compétence additionnelle (PPS)", "Price of an additional skill (PPS)")},
	AdditionalRankCost:      {"additionalRankCost", 3, 1, 100, Ours, SectionImprove, tr("Prix d’un +1 en compétence additionnelle (PPS)", "Price of +1 in an additional skill (PPS)")},
	HandicapCap:             {"handicapCap", 20, 0, 500, FromBook, SectionTraits, tr("PPS rapportés au plus par les handicaps", "Most PPS that handicaps may give")},
	SoulGiftCap:             {"soulGiftCap", 20, 0, 500, FromBook, SectionGifts, tr("PPS dépensés au plus en dons de l’âme", "Most PPS spent on soul gifts")},
	Hands:                   {"hands", 2, 1, 8, Ours, SectionWeapons, tr("Nombre de mains", "Number of hands")},
	BodyPeriodMinutes:       {"bodyPeriodMinutes", 120, 1, 10000, FromBook, SectionRecovery, tr("Période de récupération physique (minutes)", "Bodily recovery period (minutes)")},
	MindPeriodMinutes:       {"mindPeriodMinutes", 30, 1, 10000, FromBook, SectionRecovery, tr("Période de récupération mentale (minutes)", "Mental recovery period (minutes)")},
	MindWoundPenalties:      {"mindWoundPenalties", 1, 0, 1, Ours, SectionStatus, tr("Les blessures mentales donnent aussi un malus", "Mental wounds give penalties too")},
	FallDifficulty:          {"fallDifficulty", 3, 0, 20, Ours, SectionCritical, tr("Difficulté d’une chute, par mètre", "Difficulty of a fall, per metre")},
	FallHits:                {"fallHits", 1, 0, 20, Ours, SectionCritical, tr("Coups létaux d’une chute, par mètre", "Lethal hits from a fall, per metre")},
	StunFromBruisesOnly:     {"stunFromBruisesOnly", 0, 0, 1, Ours, SectionStatus, tr("Seuls les coups contondants sonnent", "Only bruising blows stun")},
	SecondsPerUA:            {"secondsPerUA", 2, 1, 60, Ours, SectionTime, tr("Durée d’une UA (secondes)", "Length of a UA (seconds)")},
	Divisor1:                {"recoveryDivisor1", 1, 1, 100, Ours, SectionActivity, tr("Diviseur de récupération en dormant, palier 1", "Recovery divisor asleep, tier 1")},
	Divisor2:                {"recoveryDivisor2", 3, 1, 100, Ours, SectionActivity, tr("Diviseur de récupération en dormant, palier 2", "Recovery divisor asleep, tier 2")},
	Divisor3:                {"recoveryDivisor3", 6, 1, 100, Ours, SectionActivity, tr("Diviseur de récupération en dormant, palier 3", "Recovery divisor asleep, tier 3")},
	Divisor4:                {"recoveryDivisor4", 10, 1, 100, Ours, SectionActivity, tr("Diviseur de récupération en dormant, palier 4", "Recovery divisor asleep, tier 4")},
	SleepHours:              {"sleepHours", 8, 1, 24, Ours, SectionActivity, tr("Heures de sommeil qui rendent les paliers perdus", "Hours of sleep that give lost tiers back")},
	ActiveSleepHours:        {"activeSleepHours", 8, 1, 24, Ours, SectionActivity, tr("Heures de sommeil dans une journée active", "Hours of sleep in an active day")},
	ActionDrain:             {"actionDrain", 0, 0, 1, Ours, SectionActivity, tr("Chaque jet fatigue, comme dans le jeu en ligne", "Every roll tires, as in the online game")},
	Rust:                    {"rust", 0, 0, 1, FromBook, SectionRust, tr("Les compétences délaissées rouillent", "Neglected skills grow rusty")},
	WrestlingUA:             {"wrestlingUA", 3, 1, 20, Ours, SectionWrestling, tr("Durée d’une manœuvre de lutte (UA)", "Length of a wrestling move (UA)")},
	FlooredUA:               {"flooredUA", 2, 0, 20, Ours, SectionWrestling, tr("Temps pour se relever (UA)", "Time to get back up (UA)")},
	Reach:                   {"reach", 2, 1, 20, Ours, SectionSize, tr("Allonge au contact, par facteur de taille (m)", "Melee reach, per size factor (m)")},
	AcrobaticDefence:        {"acrobaticDefence", 2, 0, 20, Ours, SectionSkills, tr("Bonus défensif d’une attaque acrobatique", "Defence bonus from an acrobatic attack")},
	TwoWeaponHits:           {"twoWeaponHits", 1, 0, 20, Ours, SectionSkills, tr("Coups en plus avec Deux armes", "Extra hits with Two weapons")},
}

// Value gives the current value of a setting.
func (b *Book) Value(s Setting) int { return b.values[s] }

// On reports whether a switch is on.
func (b *Book) On(s Setting) bool { return b.values[s] != 0 }
