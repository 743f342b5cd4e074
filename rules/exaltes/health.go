package exaltes

import (
	"slices"

	"aube/rules/game"
	"aube/rules/kept"
)

// Levels is how many boxes the health track has at each penalty, before the one of incapacity.
// The book's track has five to a row, and two rows at −2.
type Levels struct {
	Zero    int         `json:"zero" jsonschema:"minimum=0,maximum=20"`
	One     int         `json:"one" jsonschema:"minimum=0,maximum=20"`
	Two     int         `json:"two" jsonschema:"minimum=0,maximum=20"`
	Four    int         `json:"four" jsonschema:"minimum=0,maximum=20"`
	Unknown kept.Fields `json:",inline"`
}

// penalties gives each box's, from the top.
func (l *Levels) penalties() []int {
	return slices.Concat(slices.Repeat([]int{0}, l.Zero), slices.Repeat([]int{-1}, l.One), slices.Repeat([]int{-2}, l.Two), slices.Repeat([]int{-4}, l.Four))
}

func (l *Levels) boxes() int { return l.Zero + l.One + l.Two + l.Four + 1 }

// Amounts is a number for each type of damage.
type Amounts struct {
	Bashing    int         `json:"contondant,omitzero" jsonschema:"minimum=0,maximum=99"`
	Lethal     int         `json:"letal,omitzero" jsonschema:"minimum=0,maximum=99"`
	Aggravated int         `json:"aggrave,omitzero" jsonschema:"minimum=0,maximum=99"`
	Unknown    kept.Fields `json:",inline"`
}

// Of is the number for one type.
func (a *Amounts) Of(h Harm) *int {
	switch h {
	case Aggravated:
		return &a.Aggravated
	case Lethal:
		return &a.Lethal
	}
	return &a.Bashing
}

// keep drops all but the gravest so many.
func (a *Amounts) keep(most int) {
	a.Aggravated = min(a.Aggravated, most)
	a.Lethal = min(a.Lethal, most-a.Aggravated)
	a.Bashing = min(a.Bashing, most-a.Aggravated-a.Lethal)
}

// lost is how many boxes are marked.
func (c *Character) lost() int {
	w := &c.Play.Wounds
	return min(w.Bashing+w.Lethal+w.Aggravated, c.Health.boxes())
}

func (c *Character) down() bool { return c.lost() == c.Health.boxes() }

// woundPenalty is that of the lowest box that is marked.
func (c *Character) woundPenalty() int {
	all := append([]int{0}, c.Health.penalties()...)
	return all[min(c.lost(), len(all)-1)]
}

// track draws the boxes, with the gravest wounds at the top.
func (c *Character) track() (boxes []game.Box) {
	for _, penalty := range c.Health.penalties() {
		boxes = append(boxes, game.Box{Label: game.N(penalty)})
	}
	boxes = append(boxes, game.Box{Label: game.T("Inc.", "Inc.")})
	w := &c.Play.Wounds
	for i := range c.lost() {
		switch {
		case i < w.Aggravated:
			boxes[i].Mark = "A"
		case i < w.Aggravated+w.Lethal:
			boxes[i].Mark = "L"
		default:
			boxes[i].Mark = "C"
		}
	}
	return boxes
}

func (c *Character) soak(h Harm, with charms) Pool {
	own := game.Terms(game.T("Naturel", "Natural"), *c.Soak.Of(h))
	return append(plusIf(own, !c.Play.Unarmoured, game.T("Armure", "Armour"), *c.Armour.Soak.Of(h)), with.terms(OnSoak)...)
}

func able(who *game.Fighter) game.Refusal {
	if of(who).down() {
		return game.Refuse(Helpless, sectionDamage, game.T("{0} est en incapacité, et ne peut pas agir.", "{0} is incapacitated, and cannot act.", who.Called()))
	}
	return nil
}

func fall(s *game.Scene, who *game.Fighter) {
	of(who).Play.Prone = true
	s.Tell(game.Status, 0, game.T("{0} est à terre : −2 dés jusqu'à se relever.", "{0} is on the ground: −2 dice until they get up.", who.Called()))
}

// mark writes damage on the track.
func mark(s *game.Scene, who *game.Fighter, levels int, h Harm) {
	c := of(who)
	if levels == 0 {
		s.Tell(game.Wounded, 0, game.T("{0} ne subit aucun dégât.", "{0} takes no damage.", who.Called()))
		return
	}
	*c.Play.Wounds.Of(h) += levels
	c.Play.Wounds.keep(c.Health.boxes())
	s.Tell(game.Wounded, levels, game.T("{0} subit des dégâts : {1} ({2}).", "{0} takes damage: {1} ({2}).", who.Called(), game.N(levels), game.NameOf(h)))
	if c.down() {
		s.Tell(game.Status, 0, game.T("{0} est en incapacité.", "{0} is incapacitated.", who.Called()))
		unlock(s, who)
	}
}

// reel throws against the knockdown that so many dice of damage may bring, then against the stun of so many levels.
func reel(s *game.Scene, who *game.Fighter, thrown, levels int) {
	c := of(who)
	if c.down() || c.Play.Minor {
		return
	}
	if thrown > c.endurance().Total() && !c.Play.Prone && !test(s, who, game.T("rester debout", "keep standing"), c.endurance(), 1) {
		if metres := thrown / 3; metres > 0 {
			s.Tell(game.Status, metres, game.T("Le choc peut repousser {0} de {1} m.", "The blow can drive {0} back {1} m.", who.Called(), game.N(metres)))
		}
		fall(s, who)
	}
	turns := 6 - c.Vigueur
	if levels > c.Vigueur && turns > 0 && !test(s, who, game.T("résister à l'étourdissement", "resist the stun"), c.endurance(), levels-c.Vigueur) {
		c.Play.Stunned, c.Play.Turn.LateStun = turns, !c.undeclared() || c.Play.Turn.Past
		s.Tell(game.Status, turns, game.T("{0} : étourdissement, −2 dés. Durée en tours : {1}.", "{0} is stunned: −2 dice. Duration in turns: {1}.", who.Called(), game.N(turns)))
	}
}

// Wound is damage that was thrown outside the app.
type Wound struct {
	Damage int  `json:"damage" jsonschema:"minimum=0,maximum=99"`
	Harm   Harm `json:"harm"`
	// Thrown is how many dice of damage there were, for knockdown.
	Thrown int `json:"thrown,omitzero" jsonschema:"minimum=0,maximum=99"`
	// Direct writes it on the track as it is, with no soak and no roll.
	Direct bool `json:"direct,omitzero"`
}

// Apply implements game.Action.
func (a *Wound) Apply(s *game.Scene) game.Refusal {
	c, levels := of(s.Actor), a.Damage
	if a.Direct {
		mark(s, s.Actor, levels, a.Harm)
		return nil
	}
	soak := c.soak(a.Harm, c.lasting()).Total()
	levels = max(levels-soak, 0)
	s.Tell(game.Acted, levels, soaked(successes(a.Damage), soak))
	mark(s, s.Actor, levels, a.Harm)
	reel(s, s.Actor, a.Thrown, levels)
	return nil
}

func soaked(damage game.Text, soak int) game.Text {
	return game.T("Dégâts : {0}, encaissement {1}.", "Damage: {0}, soak {1}.", damage, game.N(soak))
}

// Heal clears boxes, the lightest wounds first. The book gives no time for it.
type Heal struct {
	Levels int `json:"levels" jsonschema:"minimum=1,maximum=99"`
}

// Apply implements game.Action.
func (a *Heal) Apply(s *game.Scene) game.Refusal {
	c := of(s.Actor)
	healed := min(a.Levels, c.lost())
	c.Play.Wounds.keep(c.lost() - healed)
	s.Tell(game.Healed, healed, game.T("{0} récupère des niveaux de santé : {1}.", "{0} regains health levels: {1}.", s.Actor.Called(), game.N(healed)))
	return nil
}

// Recover ends every passing condition, as when the scene is over.
type Recover struct{}

// Apply implements game.Action.
func (*Recover) Apply(s *game.Scene) game.Refusal {
	of(s.Actor).Play.Dropped = nil
	s.Tell(game.Status, 0, game.T("{0} souffle, et retrouve son aplomb et ses armes.", "{0} catches their breath, and has their footing and their weapons back.", s.Actor.Called()))
	return disband(s)
}

// Standing implements game.Playable. The fragment has no rule of death.
func (c *Character) Standing() game.Standing {
	if c.down() {
		return game.Down
	}
	return game.Up
}
