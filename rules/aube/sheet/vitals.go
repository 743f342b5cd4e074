package sheet

import (
	"aube/rules/aube/book"
	"aube/rules/explain"
)

func (s *Sheet) factor(a book.AttributeID) explain.Product {
	return explain.Product{{Label: book.Attributes.Name(a), Value: float64(s.Attribute(a).Score)}}
}

var sizeFactor = tr("Facteur de taille", "Size factor")

// Health is the length of each of a side's four wound tracks.
func (s *Sheet) Health(side book.Side) int { return s.Attribute(side.Health()).Score }

// HealthTerms says where the length of a side's tracks comes from.
func (s *Sheet) HealthTerms(side book.Side) explain.Breakdown {
	return explain.Breakdown{{Label: book.Attributes.Name(side.Health()), Value: s.Health(side)}}
}

// HealingRate is the hits that a side heals each period.
func (s *Sheet) HealingRate(side book.Side) explain.Breakdown {
	bounds := s.Book.Bounds(s.Race, side.Health())
	mean := book.RecoveryRate(bounds.Mean, bounds)
	return explain.Breakdown{{Label: tr("Taux moyen de la race", "The race’s mean rate"), Value: mean}}.
		Plus(book.Attributes.Name(side.Health()), book.RecoveryRate(s.Health(side), bounds)-mean)
}

// HealingPeriod is the hours of rest that one step of healing takes: 0 for what never heals.
func (s *Sheet) HealingPeriod(side book.Side, kind book.DamageKind) explain.Product {
	minutes := s.Book.Value(book.BodyPeriodMinutes)
	if side == book.Mind {
		minutes = s.Book.Value(book.MindPeriodMinutes)
	}
	damage := book.Damages.Get(kind)
	hours := explain.Product{{Label: tr("Période de base (h)", "Base period (h)"), Value: float64(minutes) / 60}}.Times(damage.Name, float64(damage.Periods))
	for t, e := range s.Effects(s.Form, book.HealingSpeed) {
		if e.On == side {
			hours = hours.Times(t.Name, 100/float64(e.Amount))
		}
	}
	return hours
}

// Tier is the points in each of a gauge's four tiers.
func (s *Sheet) Tier(g *book.Gauge) explain.Product {
	return s.factor(g.Attribute).Times(tr("Points par palier", "Points per tier"), float64(g.PerPoint))
}

// Rest says how completely a character is resting; each is one step lighter than the last.
type Rest int

// The kinds of rest.
const (
	Asleep Rest = iota
	Seated
	Idle
	Busy
)

// Recovery is the points of Endurance or Énergie regained each UA in a tier (from 0), or nothing.
func (s *Sheet) Recovery(g *book.Gauge, tier int, rest Rest) explain.Product {
	step := tier + int(rest)
	if step >= book.Tiers {
		return explain.Product{{Label: tr("Repos insuffisant", "Not enough rest")}}
	}
	rate := s.factor(g.Attribute).
		Times(tr("Palier et repos", "Tier and rest"), 1/float64(s.Book.Value(book.Divisor1+book.Setting(step)))).
		Times(tr("Rang dans la race", "Standing in the race"), float64(10+s.Adjustment(g.Attribute))/10)
	if g.Side != book.Body {
		return rate
	}
	rate = rate.Times(sizeFactor, float64(s.Race.Size))
	for t, e := range s.Effects(s.Form, book.EnduranceSpeed) {
		rate = rate.Times(t.Name, float64(e.Amount)/100)
	}
	return rate
}

// EssenceRecovery is the Essence regained each UA in a tier (from 0) under an aura.
func (s *Sheet) EssenceRecovery(tier int, aura *book.Aura) explain.Product {
	if aura.Divisors[tier] == 0 {
		return explain.Product{{Label: aura.Name}}
	}
	return s.factor(book.Volonte).Times(aura.Name, 1/float64(aura.Divisors[tier]))
}

// EffortCost is the points that an activity takes from a gauge each UA.
func (s *Sheet) EffortCost(g *book.Gauge, effort *book.Effort) int {
	switch {
	case g.Side != book.Body:
		return effort.Points
	case s.Having(s.Form, book.Tireless) != nil:
		return 0
	}
	return effort.Points * s.Race.Size
}

// WakingHours is how long one stays awake before a gauge loses a tier: 0 if it never does.
func (s *Sheet) WakingHours(g *book.Gauge) float64 {
	hours := float64(s.Attribute(g.Attribute).Score)
	switch {
	case g.Side == book.Mind:
		return hours
	case g.Side == book.Body && s.Having(s.Form, book.Tireless) == nil:
		return hours / float64(s.Race.Size)
	}
	return 0
}

// Speed is the metres covered each UA.
func (s *Sheet) Speed(mode book.LocomotionID, gait book.GaitID) explain.Product {
	m, g := book.Locomotions.Get(mode), book.Gaits.Get(gait)
	return s.factor(book.Dexterite).
		Times(tr("Facteur de vitesse", "Speed factor"), float64(s.Race.Speed)/100).
		Times(sizeFactor, float64(s.Race.Size)).
		Times(m.Name, float64(m.Percent)/100).
		Times(g.Name, float64(g.Percent)/100)
}

// Locomotions lists the ways of moving that the sheet shows: the race's own, swimming and crawling.
func (s *Sheet) Locomotions() []book.LocomotionID {
	modes := []book.LocomotionID{s.Race.Locomotion}
	for _, mode := range []book.LocomotionID{book.NageNonAdaptee, book.Ramper} {
		if mode != s.Race.Locomotion {
			modes = append(modes, mode)
		}
	}
	return modes
}

// AuraRange is how far a soul perceives, in metres.
func (s *Sheet) AuraRange(aura *book.Aura) explain.Product {
	return s.factor(book.Volonte).Times(aura.Name, float64(aura.Range))
}

// AuraSpeed is the metres that a soul covers each UA.
func (s *Sheet) AuraSpeed(aura *book.Aura) explain.Product {
	return s.factor(book.Volonte).Times(aura.Name, float64(aura.Speed)/2)
}

// Duration is the time that a named action takes, in UA.
type Duration struct {
	Name book.Text
	UA   explain.Breakdown
}

// Durations lists the times that depend on no weapon; those of attacks are in Arms.
func (s *Sheet) Durations() []Duration {
	base := func(ua int) explain.Breakdown { return explain.Breakdown{{Label: baseTime, Value: ua}} }
	list := []Duration{
		{tr("Préparer une arme", "Ready a weapon"), s.readyUA(s.Race.Size)},
		{tr("Se remettre d’une surprise", "Recover from surprise"), s.SurpriseUA()},
		{tr("Retard dû à une défense", "Delay from defending"), base(1)},
	}
	for i := range s.Skills {
		if skill := &s.Skills[i]; skill.Casts && skill.ID != book.Voile && skill.Trained() {
			list = append(list, Duration{skill.Name, base(PowerUA)})
		}
	}
	voile := s.Skill(book.Voile)
	for _, spell := range voile.Learnt {
		if voile.FindAdditional(spell.ID) == nil {
			list = append(list, Duration{spell.Name, s.SpellUA(spell.Name, spell.Penalty)})
		}
	}
	offensive := base(10).Plus(book.Attributes.Name(book.Volonte), book.OffensiveUA(s.Attribute(book.Volonte).Score)-10)
	return append(list, Duration{tr("Offensive d’une âme", "A soul’s offensive"), offensive})
}

// PowerUA is the time that any power of spirit magic takes.
const PowerUA = 5

// SurpriseUA is the time lost to a surprise.
func (s *Sheet) SurpriseUA() explain.Breakdown {
	return atLeast(explain.Breakdown{{Label: baseTime, Value: 20}}.Plus(book.Attributes.Name(book.Dexterite), -s.Attribute(book.Dexterite).Score), 1)
}

// SpellUA is the time that a spell of the Voile takes, without its components.
func (s *Sheet) SpellUA(name book.Text, penalty int) explain.Breakdown {
	ua := explain.Breakdown{{Label: baseTime, Value: 1}}.Plus(name, penalty)
	return atLeast(ua.Plus(book.Attributes.Name(book.Intellect), -max(s.Adjustment(book.Intellect), 0)), 1)
}

// ReadyUA is the time that it takes to get an arm in hand.
func (s *Sheet) ReadyUA(a *Arm) explain.Breakdown { return s.readyUA(s.sizeOf(a)) }

var baseTime = tr("Durée de base", "Base time")

func atLeast(b explain.Breakdown, least int) explain.Breakdown {
	return b.Plus(tr("Minimum", "Minimum"), max(least-b.Total(), 0))
}

func (s *Sheet) handling(base, itemSize int) explain.Breakdown {
	return explain.Breakdown{{Label: baseTime, Value: base}}.
		Plus(tr("Taille de l’arme", "Weapon size"), itemSize-s.Race.Size).
		Plus(book.Attributes.Name(book.Dexterite), -s.Adjustment(book.Dexterite))
}

func (s *Sheet) readyUA(itemSize int) explain.Breakdown { return atLeast(s.handling(5, itemSize), 2) }
