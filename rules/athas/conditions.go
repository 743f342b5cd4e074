package athas

import (
	"cmp"
	"slices"
	"strings"

	"aube/rules/game"
	"aube/rules/kept"
)

// Condition is a kind of status, of posture or of passing effect.
type Condition string

// The conditions that the rules read or give.
const (
	Prone       Condition = "a-terre"
	Grappled    Condition = "agrippe"
	Asleep      Condition = "endormi"
	KnockedOut  Condition = "assomme"
	Unconscious Condition = "inconscient"
	Paralysed   Condition = "paralyse"
	Hindered    Condition = "entrave"
	Slowed      Condition = "ralenti"
	Exposed     Condition = "expose"
	Intimidated Condition = "intimide"
	Disarmed    Condition = "desarme"
	Bleeding    Condition = "hemorragie"
	Poisoned    Condition = "poison"
	Agony       Condition = "douleur"
	Ill         Condition = "malade"
	Mute        Condition = "muet"
	Mad         Condition = "folie"
	Cursed      Condition = "malediction"
	Blessed     Condition = "benediction"
	Breathless  Condition = "apnee"
	Invisible   Condition = "invisible"
	Mounted     Condition = "en-selle"
	Hidden      Condition = "cache"

	Feinted    Condition = "feinte"
	Opening    Condition = "ouverture"
	Helped     Condition = "aide"
	Dodging    Condition = "esquive"
	FullDodge  Condition = "esquive-totale"
	Guarded    Condition = "defense-active"
	Steeled    Condition = "defense-mentale"
	Swerving   Condition = "defense-montee"
	Disengaged Condition = "desengagement"
	Withdrawn  Condition = "desengagement-total"
	Resolute   Condition = "resolution"
	Undying    Condition = "defi-a-la-mort"
	Ambushing  Condition = "embuscade"
	Readied    Condition = "action-preparee"
	Comedown   Condition = "contrecoup"
)

// Afflictions lists the conditions that a player gives by hand; actions give the others.
func Afflictions() []game.Choice {
	return []game.Choice{
		choice(Prone, "À terre", "Prone"), choice("acide", "Acide", "Acid"), choice(Grappled, "Agrippé", "Grappled"), choice(Breathless, "Apnée", "Breath held"), choice(KnockedOut, "Assommé", "Knocked out"),
		choice("assourdi", "Assourdi", "Deafened"), choice("attire", "Attiré", "Lured"), choice("aveugle", "Aveuglé", "Blinded"), choice(Blessed, "Bénédiction", "Blessing"), choice(Hidden, "Caché", "Hidden"),
		choice("charme", "Charmé", "Charmed"), choice("confus", "Confus", "Confused"), choice("crise", "Crise de rire ou de danse", "Fit of laughter or dancing"), choice("debilite", "Débilité", "Feeblemind"),
		choice(Disarmed, "Désarmé", "Disarmed"), choice(Agony, "Douleur insoutenable", "Agony"), choice("effraye", "Effrayé", "Frightened"), choice(Mounted, "En selle", "Mounted"), choice(Asleep, "Endormi", "Asleep"),
		choice(Hindered, "Entravé", "Hindered"), choice("etourdi", "Étourdi", "Stunned"), choice(Exposed, "Exposé", "Exposed"), choice("feu", "Feu", "Fire"), choice(Mad, "Folie", "Madness"), choice("froid", "Froid", "Cold"),
		choice(Bleeding, "Hémorragie", "Bleeding"), choice(Unconscious, "Inconscient", "Unconscious"), choice(Intimidated, "Intimidé", "Intimidated"), choice(Invisible, "Invisible", "Invisible"),
		choice(Ill, "Malade", "Ill"), choice(Cursed, "Malédiction", "Curse"), choice("moral", "Moral", "Morale"), choice(Mute, "Muet", "Mute"), choice("necrotique", "Nécrotique", "Necrotic"),
		choice(Paralysed, "Paralysé", "Paralysed"), choice("penalise", "Pénalisé", "Penalised"), choice("peur", "Peur", "Fear"), choice(Poisoned, "Poison", "Poison"), choice("psychique", "Psychique", "Psychic"),
		choice("pustules", "Pustules", "Boils"), choice(Slowed, "Ralenti", "Slowed"), choice("sonne", "Sonné", "Dazed"), choice("terrorise", "Terrorisé", "Terrified"), choice("verite", "Vérité", "Truth"),
	}
}

// boons lists the passing effects that help.
func boons() []game.Choice {
	return []game.Choice{
		choice(Opening, "Ouverture", "Opening"), choice(Helped, "Dé d'aide", "Help die"), choice(Dodging, "Esquive", "Dodge"), choice(FullDodge, "Esquive totale", "Full dodge"),
		choice(Guarded, "Défense active", "Active defence"), choice(Steeled, "Défense mentale active", "Active mental defence"), choice(Swerving, "Défense montée", "Mounted defence"),
		choice(Disengaged, "Désengagement", "Disengage"), choice(Withdrawn, "Désengagement total", "Full disengage"), choice(Resolute, "Résolution", "Resolve"),
		choice(Undying, "Défier la mort", "Defy death"), choice(Ambushing, "Effet de surprise", "Surprise"), choice(Readied, "Action préparée", "Readied action"),
	}
}

// Choices implements game.Closed.
func (Condition) Choices() []game.Choice {
	return append(slices.Concat(Afflictions(), boons()), choice(Feinted, "Feinté", "Feinted"), choice(Comedown, "Contrecoup", "Comedown"))
}

func (k Condition) among(kinds ...Condition) bool { return slices.Contains(kinds, k) }

func (k Condition) good() bool {
	return k.among(Blessed, Invisible, Mounted, Hidden, "moral") || slices.ContainsFunc(boons(), func(c game.Choice) bool { return c.ID == string(k) })
}

// hurts reports whether the status's die is damage.
func (k Condition) hurts() bool {
	return k.among("acide", "feu", "froid", "necrotique", "psychique", Bleeding, Poisoned, Agony)
}

// Remediable reports whether the crowd's favour can end it.
func (k Condition) Remediable() bool {
	return k.among(Prone, "charme", "confus", Grappled, Hindered, "etourdi", Exposed, "peur", Slowed)
}

// Period is how often a status is tested.
type Period string

// The periods.
const (
	EachRound Period = "round"
	EachHour  Period = "heure"
	EachDay   Period = "jour"
	EachUse   Period = "usage"
)

// Choices implements game.Closed.
func (Period) Choices() []game.Choice {
	return []game.Choice{choice(EachRound, "Chaque round", "Each round"), choice(EachHour, "Chaque heure", "Each hour"), choice(EachDay, "Chaque jour", "Each day"), choice(EachUse, "À chaque occasion", "Each occasion")}
}

// Term is when a passing effect ends: with the round, or with a turn of the one who gave it.
type Term string

const (
	roundEnd    Term = "round"
	nextTurn    Term = "next-turn"
	nextTurnEnd Term = "next-turn-end"
	turnEnd     Term = "turn-end"
)

// Choices implements game.Closed.
func (Term) Choices() []game.Choice {
	return []game.Choice{choice(roundEnd, "Ce round", "This round"), choice(nextTurn, "Jusqu'au prochain tour", "Until the next turn"),
		choice(nextTurnEnd, "Jusqu'à la fin du prochain tour", "Until the end of the next turn"), choice(turnEnd, "Jusqu'à la fin du tour", "Until the end of the turn")}
}

// Ailment is a condition as it is given, with its status die if it has one.
type Ailment struct {
	Kind Condition `json:"kind,omitzero"`
	Die  Die       `json:"die,omitzero"`
	// Explosive is the highest faces that raise the die: 1 for "!", 2 for "!!".
	Explosive int `json:"explosive,omitzero" jsonschema:"minimum=0,maximum=2"`
	// Every replaces the condition's usual period.
	Every Period `json:"every,omitzero"`
	// Value is a bonus, the rounds of breath left, the minutes of a comedown, the faces of a help die or the form of a madness.
	Value int `json:"value,omitzero"`
}

// Period is how often the die is thrown.
func (a *Ailment) Period() Period {
	return cmp.Or(a.Every, map[Condition]Period{Mute: EachHour, "pustules": EachDay, Ill: EachDay, "moral": EachUse}[a.Kind], EachRound)
}

// Called writes it as the book does: "Feu ST8!".
func (a *Ailment) Called() game.Text {
	var detail game.Text
	switch n := game.N(a.Value); {
	case a.Kind == Mad && a.Value > 0:
		detail = game.T("({0})", "({0})", madnesses()[min(a.Value, len(madnesses()))-1])
	case a.Kind == Breathless:
		detail = game.T("(rounds : {0})", "(rounds: {0})", game.N(max(a.Value, 0)))
	case a.Kind == Helped:
		detail = game.T("d{0}", "d{0}", n)
	case a.Kind == Comedown:
		detail = game.T("{0} min", "{0} min", n)
	case a.Kind == Cursed:
		detail = game.Signed(-a.Value)
	case a.Value != 0:
		detail = game.Signed(a.Value)
	}
	return game.Join(" ", game.NameOf(a.Kind), when(a.Die != "", game.Plain(a.Die.status().FR+strings.Repeat("!", a.Explosive))), detail)
}

func (d Die) status() game.Text { return game.Plain("ST" + strings.TrimPrefix(string(d), "d")) }

// Status is a condition that a character has.
type Status struct {
	Ailment
	// Of is the test that a help die is for.
	Of string `json:"of,omitzero"`
	// Lodged is a piercing weapon left in the wound. Tested has been thrown in this round.
	Lodged  bool           `json:"lodged,omitzero"`
	Tested  bool           `json:"tested,omitzero"`
	Until   Term           `json:"until,omitzero"`
	By      game.FighterID `json:"by,omitzero" jsonschema:"minimum=0,maximum=1073741824"`
	Unknown kept.Fields    `json:",inline"`
}

func (c *Character) status(k Condition) *Status {
	if i := slices.IndexFunc(c.Play.Statuses, func(st Status) bool { return st.Kind == k }); i >= 0 {
		return &c.Play.Statuses[i]
	}
	return nil
}

// Has reports whether the character has any of these conditions.
func (c *Character) Has(kinds ...Condition) bool {
	return slices.ContainsFunc(c.Play.Statuses, func(st Status) bool { return st.Kind.among(kinds...) })
}

// worth is the value of a condition, or 0.
func (c *Character) worth(k Condition) int {
	if st := c.status(k); st != nil {
		return st.Value
	}
	return 0
}

func (c *Character) drop(ends func(Status) bool) {
	c.Play.Statuses = slices.DeleteFunc(c.Play.Statuses, ends)
}

// use ends a condition, and reports whether there was one.
func (c *Character) use(k Condition) bool {
	had := c.Has(k)
	c.drop(func(st Status) bool { return st.Kind == k })
	return had
}

func lift(s *game.Scene, who *game.Fighter, k Condition) {
	if of(who).use(k) {
		s.Tell(game.Status, 0, game.T("{0} : fin de l'état « {1} ».", "{0}: “{1}” ends.", who.Called(), game.NameOf(k)))
	}
}

// mark gives someone a condition without a die, from the actor. With nobody, it only says so.
func mark(s *game.Scene, who *game.Fighter, k Condition, value int, until Term) {
	st := Status{Ailment: Ailment{Kind: k, Value: value}, Until: until, By: s.Actor.ID * game.FighterID(one(until != ""))}
	s.Tell(game.Status, 0, game.T("{0} : {1}.", "{0}: {1}.", called(who), st.Called()))
	if who == nil {
		return
	}
	if had := of(who).status(k); had == nil || k.among(Helped, Opening) {
		of(who).Play.Statuses = append(of(who).Play.Statuses, st)
	} else if had.Die == "" && (had.Until != "" || until == "") {
		*had = st
	}
}

// called names a target, who may have no sheet here.
func called(who *game.Fighter) game.Text {
	if who == nil {
		return game.T("La cible", "The target")
	}
	return who.Called()
}

// The forms of madness that the rules read, as the d8 gives them.
const (
	catatonic     = 1
	neutralised   = 2
	babbling      = 4
	hallucinating = 6
	swooning      = 8
)

func madnesses() []game.Text {
	return []game.Text{game.T("paralysie, jusqu'au moindre dégât", "paralysed until harmed"), game.T("cris et larmes, 0 PA", "screams and tears, 0 PA"), game.T("fuite éperdue", "headlong flight"),
		game.T("bafouillage, ni sort ni pouvoir", "babbling, no spell or power"), game.T("attaque au plus proche", "attacks the nearest"), game.T("hallucinations", "hallucinations"),
		game.T("faim étrange", "strange hunger"), game.T("évanouissement", "swoon")}
}

func (c *Character) madness() int { return c.worth(Mad) }
