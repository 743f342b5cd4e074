package np

import (
	"aube/rules/explain"
	"aube/rules/game"
)

// blow is one attack on its way. Its author and its target are each nil if they have no sheet here.
type blow struct {
	from           *game.Fighter
	name           game.Text
	kind           Kind
	stage          Stage
	counter        bool
	attack, damage explain.Breakdown
	guard          Guard
	stranger       Stranger
}

// land plays the attack against the dodge, and then the damage against the resistance.
func (b *blow) land(s *game.Scene, to *game.Fighter) {
	if to != nil {
		of(to).Play.Round.lapse()
	}
	bare, damage := b.stage == Pierced, b.damage
	if b.stage == Aimed {
		g := b.aim(s, to)
		if bare = g == doubles; g >= ties {
			if b.kind != Area {
				if g == doubled {
					b.open(s, to)
				}
				return
			}
			damage = damage.Plus(game.T("Aire esquivée", "Area dodged"), -1-count(g == doubled))
		}
	}
	resistance := stated(b.stranger.Resistance)
	if to != nil {
		resistance = of(to).Resistance(b.kind, bare)
	} else if !bare && b.kind != Mental && b.stranger.Protection > max(b.stranger.Resistance, 0) {
		resistance = game.Terms(game.T("Protection", "Protection"), b.stranger.Protection)
	}
	unharmed := game.T("Rien de sérieux", "Nothing serious")
	g, score := clash(s, &roll{who: b.from, what: game.T("dommages", "damage"), terms: damage},
		&roll{who: to, what: game.T("résistance", "resistance"), terms: adjusted(resistance, b.guard.ResistanceBonus)},
		game.T("Blessure critique", "Critical wound"), game.T("Blessure", "Wound"), unharmed, unharmed)
	if g >= ties {
		return
	}
	w := Wound{Mental: b.kind == Mental, Critical: g == doubles, Loss: 1}
	if w.Critical {
		w.Loss = max(damage.Total(), 1)
	}
	if to == nil {
		s.Tell(game.Acted, w.Loss, game.T("L'adversaire subit : {0}.", "The opponent takes: {0}.", w.describe()))
		return
	}
	w.Simultaneous = b.from != nil && !b.counter && simultaneous(s, b.from, to)
	if wound(s, to, w); w.Critical {
		withstand(s, to, w.Mental, score)
	}
}

// aim gives the grade of the attack. One who is unconscious does not dodge, and is simply hit.
func (b *blow) aim(s *game.Scene, to *game.Fighter) grade {
	dodge, surprised := fleeing(stated(b.stranger.Dodge), b.guard.Flee), b.stranger.Surprised
	if to != nil {
		c := of(to)
		if c.Standing() != game.Up {
			s.Tell(game.Acted, 0, game.T("{0} ne peut pas esquiver.", "{0} cannot dodge.", to.Called()))
			return beats
		}
		// Away from a fight, there is no round for a flight to last.
		dodge, surprised = fleeing(c.Dodge(b.kind), b.guard.Flee && s.Fight().Round == 0 && !c.Play.Round.Fleeing), c.Play.Surprised
	}
	missed, fumbled := game.T("Paré", "Parried"), game.T("Contré", "Countered")
	if b.kind == Area {
		missed, fumbled = game.T("Réduit de 1", "Cut by 1"), game.T("Réduit de 2", "Cut by 2")
	}
	g, _ := clash(s, &roll{who: b.from, what: b.name, terms: b.attack.Plus(game.T("Surprise", "Surprise"), count(surprised))},
		&roll{who: to, what: game.T("esquive", "dodge"), terms: adjusted(dodge, b.guard.DodgeBonus)},
		game.T("Coup critique", "Critical hit"), game.T("Coup porté", "Hit"), missed, fumbled)
	if g == doubles && b.kind != Mental {
		s.Tell(game.Acted, 0, game.T("Les protections sont annulées : seule la Vigueur résiste.", "Protections are cancelled: Vigour alone resists."))
	}
	return g
}

// clash opposes an attacker's roll to a defender's, and gives the grade and the score of the attacker.
// The actor throws first, so that the odds announced are their own. The names are those of the attacker's outcomes.
func clash(s *game.Scene, attack, defence *roll, critical, success, failure, fumble game.Text) (grade, int) {
	if attack.who == s.Actor {
		attack.verdicts, defence.verdicts = attacking(critical, success, failure, fumble), plainly(holding)
		g, scores := contest(s, attack, defence)
		return g, scores[0]
	}
	defence.verdicts, attack.verdicts = holding(fumble, failure, success, critical), plainly(attacking)
	g, scores := contest(s, defence, attack)
	return g.reversed(), scores[1]
}

// open gives the defender the right to a counter-attack.
func (b *blow) open(s *game.Scene, to *game.Fighter) {
	s.Tell(game.Status, 0, game.T("{0} peut contre-attaquer aussitôt.", "{0} may counter-attack at once.", called(to)))
	if to == nil {
		return
	}
	round := &of(to).Play.Round
	if round.Counter = true; b.from != nil {
		round.Foe = b.from.ID
	}
}
