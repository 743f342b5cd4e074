package play

import (
	"math"
	"slices"
	"strings"

	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/kept"
)

// Figure names a value that the game master can overrule.
type Figure string

// The figures; the action's other fields say which attribute, skill, track or gauge.
const (
	OfAttribute  Figure = "attribute"
	OfPotential  Figure = "potential"
	OfBanked     Figure = "banked"
	OfSkill      Figure = "skill"
	OfProgress   Figure = "progress"
	OfSpeciality Figure = "speciality"
	OfRank       Figure = "rank"
	OfTrack      Figure = "track"
	OfGauge      Figure = "gauge"
	OfLuck       Figure = "luck"
	OfBadLuck    Figure = "bad-luck"
	OfAwake      Figure = "awake"
	OfClock      Figure = "clock"
)

// Dial is a value that can be overruled, as it stands.
type Dial struct {
	Name            book.Text
	Value, Min, Max int
	set             func(t *turn, value int)
}

// Dial finds the value that an overrule action aims at.
func (t *Table) Dial(a *Action) (*Dial, Refusal) {
	switch a.What {
	case OfAttribute, OfPotential, OfBanked:
		if r := listed("attribute", a.Attribute, &book.Attributes); r != nil {
			return nil, r
		}
		return t.attributeDial(a.What, a.Attribute), nil
	case OfSkill, OfProgress, OfSpeciality, OfRank:
		if r := listed("skill", a.Skill, &t.Book.Skills); r != nil {
			return nil, r
		}
		return t.skillDial(a, t.Skill(a.Skill))
	case OfTrack:
		if r := first(listed("on", a.On, &book.Sides), listed("kind", a.Kind, &book.Damages)); r != nil {
			return nil, r
		}
		return &Dial{book.Damages.Name(a.Kind).Join(book.Sides.Name(a.On)), t.left(a.On, a.Kind), 0, t.Health(a.On), func(t *turn, left int) { t.setTrack(a.On, a.Kind, left) }}, nil
	case OfGauge:
		if r := listed("gauge", a.Gauge, &book.Gauges); r != nil {
			return nil, r
		}
		l := t.Level(book.Gauges.Get(a.Gauge))
		top := l.Full() - l.Sleepless*l.Tier
		return &Dial{l.Name, int(math.Floor(l.Left)), 0, top, func(t *turn, left int) { t.setSpent(l.Gauge, int64(top-left)*parts) }}, nil
	case OfLuck:
		return &Dial{tr("Compteur de chance", "Luck counter"), t.State.Luck, 0, 100, func(t *turn, n int) { t.State.Luck = n }}, nil
	case OfBadLuck:
		return &Dial{tr("Compteur de malchance", "Bad luck counter"), t.State.BadLuck, 0, 100, func(t *turn, n int) { t.State.BadLuck = n }}, nil
	case OfAwake:
		return &Dial{tr("Heures de veille", "Hours awake"), int(t.State.Sleep.Awake / secondsPerHour), 0, MaxHours, func(t *turn, hours int) {
			t.State.Sleep.Awake, t.State.Sleep.Slept = int64(hours)*secondsPerHour, 0
		}}, nil
	case OfClock:
		return &Dial{tr("Heures depuis le début du jeu", "Hours since play began"), int(t.State.Clock / secondsPerHour), 0, MaxPoints, func(t *turn, hours int) {
			t.State.Clock = int64(hours) * secondsPerHour
		}}, nil
	case "":
		return nil, missing("what")
	}
	return nil, unknown(a.What)
}

func (t *Table) attributeDial(what Figure, id book.AttributeID) *Dial {
	a, name := *t.Attribute(id), book.Attributes.Name(id)
	edit := func(change func(g *AttributeGrowth, born *creation.Attribute, n int)) func(*turn, int) {
		return func(t *turn, n int) {
			g := t.State.Attributes[id]
			change(&g, t.born.Attribute(id), n)
			t.State.Attributes[id] = g
		}
	}
	switch what {
	case OfPotential:
		return &Dial{tr("Potentiel", "Potential").Join(name), a.Potential, 1, MaxLevel, edit(func(g *AttributeGrowth, born *creation.Attribute, n int) { g.Potential = n - born.Potential })}
	case OfBanked:
		return &Dial{tr("Points capitalisés", "Banked points").Join(name), t.State.Attributes[id].Banked, 0, a.Score, edit(func(g *AttributeGrowth, _ *creation.Attribute, n int) { g.Banked = n })}
	default:
		return &Dial{name, a.Score, 1, MaxLevel, edit(func(g *AttributeGrowth, born *creation.Attribute, n int) { g.Gained = n - born.Score })}
	}
}

func (t *Table) skillDial(a *Action, skill *creation.Skill) (*Dial, Refusal) {
	known := skill.Knows(a.Additional)
	switch a.What {
	case OfSpeciality:
		return t.specialityDial(a, skill)
	case OfRank:
		if known == nil {
			if listed := skill.FindAdditional(a.Additional); listed == nil || listed.Variable {
				return nil, unknown(a.Additional)
			}
			known = new(t.additional(skill, a.Additional, "", 0))
			known.Rank = 0
		}
		return &Dial{tr("Rang", "Rank").Join(known.Name), known.Rank, 0, MaxLevel, func(t *turn, rank int) { t.setRank(skill, *known, rank) }}, nil
	case OfProgress:
		if a.Additional != "" && known == nil {
			return nil, unknown(a.Additional)
		}
		meter := t.Progress(a.Test)
		if known != nil {
			return &Dial{tr("PP", "PP").Join(known.Name), meter.Points, 0, meter.Needed - 1, func(t *turn, n int) {
				t.editAdditional(skill, *known, func(g *AdditionalGrowth) { g.Progress = n })
			}}, nil
		}
		return &Dial{tr("PP", "PP").Join(skill.Name), meter.Points, 0, meter.Needed - 1, func(t *turn, n int) {
			t.editSkill(skill.ID, func(g *SkillGrowth) { g.Progress = n })
		}}, nil
	default:
		return &Dial{skill.Name, skill.Score, 0, MaxLevel, func(t *turn, n int) { t.setScore(t.Skill(skill.ID), n) }}, nil
	}
}

// specialityDial sets a speciality; a value below the generic score removes it.
func (t *Table) specialityDial(a *Action, skill *creation.Skill) (*Dial, Refusal) {
	if strings.TrimSpace(string(a.Speciality)) == "" {
		return nil, missing("speciality")
	}
	sp := creation.Speciality{ID: t.Book.SpecialityKey(skill.Skill, a.Speciality), Name: t.Book.SpecialityName(skill.Skill, a.Speciality)}
	if has := skill.Speciality(sp.ID); has != nil {
		sp = *has
	}
	return &Dial{skill.Name.Join(sp.Name), sp.Score, 0, MaxLevel, func(t *turn, score int) {
		s := t.Skill(skill.ID)
		if has := s.Speciality(sp.ID); has != nil {
			has.Score = score
		} else {
			s.Specialised = append(s.Specialised, creation.Speciality{ID: sp.ID, Name: sp.Name, Score: score})
		}
		s.Specialised = slices.DeleteFunc(s.Specialised, func(o creation.Speciality) bool { return o.Score == 0 })
		t.setScore(s, s.Score)
	}}, nil
}

// setTrack moves one track, and the others only as far as keeps none above a graver one.
func (t *turn) setTrack(side book.Side, kind book.DamageKind, left int) {
	w, lost := t.State.Wounds[side], t.Health(side)-left
	for gravity, d := range book.Damages.All {
		n := lost
		if gravity < kind.Gravity() {
			n = max(lost, w.Lost[d.ID])
		} else if gravity > kind.Gravity() {
			n = min(lost, w.Lost[d.ID])
		}
		w.Lost = kept.Count(w.Lost, d.ID, n)
	}
	w.Coma = false
	t.store(side, w)
}

func (t *turn) overrule(a *Action) Refusal {
	dial, refusal := t.Dial(a)
	if refusal != nil {
		return refusal
	}
	if r := required("value", a.Value, dial.Min, dial.Max); r != nil {
		return r
	}
	t.tell(Overruled, Event{Subject: dial.Name, Amount: float64(dial.Value), Total: float64(*a.Value)})
	dial.set(t, *a.Value)
	return nil
}
