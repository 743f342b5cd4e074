package np

import (
	"slices"
	"strconv"

	"aube/rules/explain"
	"aube/rules/game"
)

// Sheet implements game.Playable.
func (c *Character) Sheet() *game.Sheet {
	s := &game.Sheet{
		Line:       game.T("Vigueur {0} · Volonté {1}", "Vigour {0} · Will {1}", game.N(c.Vigour), game.N(c.Will)),
		Conditions: c.conditions(),
		Scores: []game.Value{
			game.Sum("initiative", game.T("Initiative", "Initiative"), c.Quickness()),
			game.Sum("dodge", game.T("Esquive", "Dodge"), c.Dodge(Melee)),
			game.Sum("resistance", game.T("Résistance", "Resistance"), c.Resistance(Melee, false)),
			game.Number("penalty", game.T("Malus", "Penalty"), -c.Penalty()).Signed(),
		},
		Gauges: []game.Gauge{
			c.gauge(Vigour, game.T("Hors combat sous 0 ; la mort approche à {0}.", "Out of the fight below 0; death draws near at {0}.", game.N(c.deathsDoor()))),
			c.gauge(Will, game.T("Hors combat sous 0.", "Out of the fight below 0.")),
		},
	}
	var characteristics, attacks, wounds, scale []game.Value
	for _, score := range c.Characteristics() {
		characteristics = append(characteristics, game.Sum("np-"+game.Key(score.ID), score.Name, score.Terms))
	}
	for i := range c.Attacks {
		m := &c.Attacks[i]
		attack, damage, _ := c.Strike(m)
		attacks = append(attacks, game.Sum("attack-"+game.KeyOf(m.Name), game.Called(m.Name), attack).With(m.Detail(attack, damage)))
	}
	for i, w := range c.Play.Wounds {
		wounds = append(wounds, game.Words(game.Key("wound-"+strconv.Itoa(i+1)), w.name(), lasting(w.left())).With(w.cost()))
	}
	for _, rung := range slices.SortedStableFunc(slices.Values(c.Scale), func(a, b Rung) int { return a.NP - b.NP }) {
		scale = append(scale, game.Words(game.Key("dice-"+strconv.Itoa(rung.NP)), Level(rung.NP), game.Plain(rung.Dice)))
	}
	s.Sections = []game.Section{
		{Key: "characteristics", Name: game.T("Caractéristiques", "Characteristics"), Values: characteristics},
		{Key: "skills", Name: game.T("Compétences", "Skills"), Values: talentValues(c.Skills)},
		{Key: "powers", Name: game.T("Pouvoirs", "Powers"), Values: talentValues(c.Powers)},
		{Key: "gear", Name: game.T("Armes et armures", "Weapons and armour"), Values: append(gearValues(c.Weapons, game.T("Arme", "Weapon")), gearValues(c.Armours, game.T("Armure", "Armour"))...)},
		{Key: "attacks", Name: game.T("Attaques", "Attacks"), Values: attacks},
		{Key: "defences", Name: game.T("Défenses", "Defences"), Values: []game.Value{
			sourced("dodge-body", game.T("Esquive", "Dodge"), c.Dodge(Melee)),
			sourced("dodge-area", game.T("Esquive d'une aire d'effet", "Dodging an area"), c.Dodge(Area)),
			sourced("resistance-body", game.T("Résistance", "Resistance"), c.Resistance(Melee, false)),
			sourced("resistance-bare", game.T("Résistance à une attaque critique", "Resisting a critical attack"), c.Resistance(Melee, true)),
			sourced("mind", game.T("Esquive et résistance mentales", "Mental dodge and resistance"), c.Resistance(Mental, false)),
		}},
		{Key: "wounds", Name: game.T("Blessures et temps de guérison", "Wounds and time to heal"), Values: wounds},
		{Key: "scale", Name: game.T("Dés des NP", "Dice of each NP"), Values: scale},
	}
	c.check(s)
	return s
}

func (c *Character) gauge(id Characteristic, about game.Text) game.Gauge {
	return game.Gauge{Key: game.Key(id), Name: game.NameOf(id), About: about, Left: c.score(id).NP(), Full: *c.Base(id)}
}

// sourced is a sum that names where it comes from, even when that is its only term.
func sourced(key game.Key, name game.Text, terms explain.Breakdown) game.Value {
	v := game.Sum(key, name, terms)
	if len(terms) == 1 {
		v.About = terms[0].Label
	}
	return v
}

// Detail sums a move up, given what Strike says of it.
func (m *Move) Detail(attack, damage explain.Breakdown) game.Text {
	return game.Join(" · ", game.NameOf(m.Kind), attack[0].Label, game.T("dommages {0} ({1})", "damage {0} ({1})", Level(damage.Total()), damage[0].Label))
}

// Use is one thing that a talent can serve for.
type Use struct {
	Name game.Text
	On   *bool
}

// Uses lists them, with the talent's own switches.
func (t *Talent) Uses() []Use {
	return []Use{
		{game.T("Initiative et aires d'effet", "Initiative and areas"), &t.Moves}, {game.T("Esquive", "Dodge"), &t.Dodges},
		{game.T("Résistance", "Resistance"), &t.Resists}, {game.T("Soins", "Healing"), &t.Heals},
	}
}

// Detail says what the talent serves for.
func (t *Talent) Detail() (all game.Text) {
	for _, use := range t.Uses() {
		if *use.On {
			all = game.Join(" · ", all, use.Name)
		}
	}
	return all
}

func talentValues(list []Talent) (all []game.Value) {
	for _, t := range list {
		all = append(all, game.Number(game.KeyOf(t.Name), game.Called(t.Name), t.NP).With(t.Detail()))
	}
	return all
}

func gearValues(list []Gear, kind game.Text) (all []game.Value) {
	for _, g := range list {
		all = append(all, game.Number(game.KeyOf(g.Name), game.Called(g.Name), g.NP).With(kind))
	}
	return all
}

func (c *Character) conditions() (all []game.Condition) {
	play := &c.Play
	if play.Dead {
		return []game.Condition{{Key: "mort", Name: game.T("Sans vie", "Dead")}}
	}
	add := func(holds, good bool, key game.Key, name game.Text) {
		if holds {
			all = append(all, game.Condition{Key: key, Name: name, Good: good})
		}
	}
	stun, up := game.NameOf(play.Stun), c.Able()
	if play.Stunned > 0 {
		stun = game.T("{0} (écoulés : {1})", "{0} (rounds gone: {1})", stun, game.N(play.Stunned))
	}
	add(c.Sinking(), false, "mourant", game.T("La mort approche", "Dying"))
	add(c.dying() && play.Stable, true, "stable", game.T("État stable", "Kept alive"))
	add(c.out(), false, "hors-combat", game.T("Hors combat", "Out of the fight"))
	add(play.Stun != "", false, "inconscient", stun)
	add(c.Penalty() > 0, false, "blesse", game.T("Actions à {0} NP", "Actions at {0} NP", game.Signed(-c.Penalty())))
	add(play.Surprised, false, "surpris", game.T("Sous l'effet de la surprise", "Surprised"))
	add(c.tied(), true, "simultane", game.T("Action simultanée", "Simultaneous action"))
	add(up && play.Round.Second && c.ActionsLeft() > 0, true, "deuxieme-action", game.T("Deuxième action", "Second action"))
	add(up && play.Round.Fleeing, true, "fuite", game.T("En fuite", "Fleeing"))
	add(up && play.Round.Counter, true, "contre-attaque", game.T("Peut contre-attaquer", "May counter-attack"))
	return all
}
