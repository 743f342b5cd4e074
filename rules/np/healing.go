package np

import (
	"slices"

	"aube/rules/game"
)

// Healing is counted in half hours, since neglect halves its pace.
const (
	hour = 2
	day  = 24 * hour
	week = 7 * day
)

// Unit is one of time.
type Unit string

// The units.
const (
	Hours Unit = "heures"
	Days  Unit = "jours"
	Weeks Unit = "semaines"
)

// Choices implements game.Closed.
func (Unit) Choices() []game.Choice {
	return []game.Choice{game.Named(Hours, game.T("Heures", "Hours")), game.Named(Days, game.T("Jours", "Days")), game.Named(Weeks, game.T("Semaines", "Weeks"))}
}

// Span is a length of time.
type Span struct {
	Count int  `json:"count" jsonschema:"minimum=1,maximum=999"`
	Unit  Unit `json:"unit"`
}

func (s Span) length() int {
	return s.Count * []int{hour, day, week}[slices.Index(game.All[Unit](), s.Unit)]
}

// lasting writes a length of time, up to the next hour: "2 sem. 3 j".
func lasting(length int) (all game.Text) {
	length += length % hour
	if n := length / week; n > 0 {
		all = game.T("{0}\u00a0sem.", "{0}\u00a0wk", game.N(n))
	}
	if n := length % week / day; n > 0 {
		all = game.Join(" ", all, game.T("{0}\u00a0j", "{0}\u00a0d", game.N(n)))
	}
	if n := length % day / hour; n > 0 {
		all = game.Join(" ", all, game.T("{0}\u00a0h", "{0}\u00a0h", game.N(n)))
	}
	return all
}

// pace is how long the wound takes to give one NP back.
func (w *Wound) pace() int { return []int{hour, day, week}[count(!w.Mental)+count(w.Critical)] }

func (w *Wound) left() int { return max(w.Loss*w.pace()-w.Mended, 1) }

// Recovery writes how long all the wounds take to heal, with rest or care; it is empty if there is none.
func (c *Character) Recovery() game.Text {
	var tracks [2]int
	for _, w := range c.Play.Wounds {
		tracks[count(w.Mental)] += w.left()
	}
	return lasting(max(tracks[0], tracks[1]))
}

// mend lets so much healing pass. Body and mind heal side by side, each one wound at a time, the normal ones first.
func mend(s *game.Scene, who *game.Fighter, length int) {
	c, spare := of(who), [2]int{length, length}
	before := [2]int{c.score(Vigour).NP(), c.score(Will).NP()}
	for _, critical := range []bool{false, true} {
		for i := range c.Play.Wounds {
			if w := &c.Play.Wounds[i]; w.Critical == critical {
				used := min(spare[count(w.Mental)], w.left())
				spare[count(w.Mental)] -= used
				w.Loss, w.Mended = w.Loss-(w.Mended+used)/w.pace(), (w.Mended+used)%w.pace()
			}
		}
	}
	c.Play.Wounds = slices.DeleteFunc(c.Play.Wounds, func(w Wound) bool { return w.Loss <= 0 })
	c.Play.Stable = c.Play.Stable && c.dying()
	for i, id := range []Characteristic{Vigour, Will} {
		if now := c.score(id).NP(); now > before[i] {
			s.Tell(game.Healed, now-before[i], game.T("{0} : {1} remonte à {2}.", "{0}: {1} is back to {2}.", who.Called(), game.NameOf(id), Level(now)))
		}
	}
	if len(c.Play.Wounds) > 0 {
		s.Tell(game.Healed, 0, game.T("Encore {0} de repos pour tout guérir.", "Full recovery takes another {0} of rest.", c.Recovery()))
	}
}

// Rest lets time pass.
type Rest struct {
	Span
	// Neglected is time with neither rest nor care, which counts for half.
	Neglected bool `json:"neglected"`
}

// Apply implements game.Action.
func (a *Rest) Apply(s *game.Scene) game.Refusal {
	c, how := of(s.Actor), game.T("Repos", "Rest")
	if c.Sinking() {
		return game.Refuse(Dying, sectionCare, game.T("{0} se meurt : il faut d'abord des premiers soins.", "{0} is dying: first aid comes first.", s.Actor.Called()))
	}
	if a.Neglected {
		how = game.T("Sans repos ni soins", "Neither rest nor care")
	}
	s.Tell(game.Time, a.Count, game.T("{0} ({1}).", "{0} ({1}).", how, lasting(a.length())))
	c.settle()
	c.Play.Stun, c.Play.Stunned = "", 0
	mend(s, s.Actor, a.length()/(1+count(a.Neglected)))
	return alive(s.Actor)
}

// Heal takes time off the recovery of the target, or with none of the actor. The game master says how much.
type Heal struct {
	// Power is the actor's own, and takes an action. It is empty when someone else's does the healing.
	Power string `json:"power"`
	Span
	Effort
}

// Apply implements game.Action.
func (a *Heal) Apply(s *game.Scene) game.Refusal {
	patient, name := s.Actor, game.T("Pouvoir de soin", "Healing power")
	if s.Target() != nil {
		patient = s.Target()
	}
	refusal := alive(patient)
	if a.Power != "" {
		power, found := find(of(s.Actor).Cures(), a.Power)
		if !found {
			return game.Refuse(NoSuchScore, sectionCare, game.T("La fiche n'a pas de pouvoir de soin « {0} ».", "The sheet has no healing power “{0}”.", power.Name))
		}
		name, refusal = power.Name, game.First(refusal, a.spend(s))
	}
	if len(of(patient).Play.Wounds) == 0 {
		return game.Refuse(Unhurt, sectionCare, game.T("{0} n'a aucune blessure.", "{0} has no wound.", patient.Called()))
	}
	s.Tell(game.Acted, a.Count, game.T("{0} : {1} de convalescence en moins pour {2}.", "{0}: {1} less recovery for {2}.", name, lasting(a.length()), patient.Called()))
	mend(s, patient, a.length())
	return refusal
}
