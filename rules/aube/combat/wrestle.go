package combat

import (
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/aube/sheet"
)

// Grip is one fighter's hold on another. Two fighters' grips make the six positions of wrestling.
type Grip int

// The grips.
const (
	Free Grip = iota
	Holding
	Pinning
)

// Grips names them.
var Grips = [...]book.Text{Free: tr("Aucune prise", "No hold"), Holding: tr("Tient", "Holding"), Pinning: tr("Immobilise", "Pinning")}

// Manoeuvre is a wrestling action.
type Manoeuvre string

// The manoeuvres.
const (
	Seize    Manoeuvre = "seize"
	Pin      Manoeuvre = "pin"
	Escape   Manoeuvre = "escape"
	Takedown Manoeuvre = "takedown"
	Throw    Manoeuvre = "throw"
	Crush    Manoeuvre = "crush"
	Wrest    Manoeuvre = "wrest"
	Stab     Manoeuvre = "stab"
)

type manoeuvre struct {
	id    Manoeuvre
	name  book.Text
	needs Grip
	// body and mind are the additional skills that it takes; bodily ones have no mental equivalent.
	body, mind book.AdditionalID
	bodily     bool
}

var manoeuvres = []manoeuvre{
	{id: Seize, name: tr("Empoigner", "Seize")},
	{id: Pin, name: tr("Immobiliser", "Pin"), needs: Holding},
	{id: Escape, name: tr("Se dégager", "Break free")},
	{id: Takedown, name: tr("Renverser", "Take down"), needs: Holding, body: "renversement", bodily: true},
	{id: Throw, name: tr("Projeter", "Throw"), needs: Holding, body: "projection", bodily: true},
	{id: Crush, name: tr("Écraser", "Crush"), needs: Pinning, body: "ecrasement", mind: "ecrasement-spirituel"},
	{id: Wrest, name: tr("Faire lâcher l’arme", "Wrest the weapon away"), needs: Pinning, bodily: true},
	{id: Stab, name: tr("Frapper l’immobilisé", "Strike the pinned"), needs: Pinning, bodily: true},
}

const (
	// looserHold is the victim's bonus while the pinner does something else.
	looserHold = 2
	lettingGo  = 4
)

func grip(a, b party) Grip {
	if a.Holding != b.who.ID {
		return Free
	}
	return a.Grip
}

// heldBy is the firmest grip that anyone has on a fighter.
func (f *Fight) heldBy(p party) Grip {
	firmest := Free
	for i := range f.Fighters {
		s := &f.Fighters[i].Stance
		if before := f.Fighters[i].Before; p.past && before != nil {
			s = &before.Stance
		}
		if s.Holding == p.who.ID {
			firmest = max(firmest, s.Grip)
		}
	}
	return firmest
}

// hindrance refuses what a hold leaves no room for.
func (f *Fight) hindrance(p party, a *Action, name book.Text) Refusal {
	held := f.heldBy(p)
	switch {
	case a.Do == Wait:
	case held == Pinning && (a.Do != Wrestle || a.Manoeuvre != Escape), p.Is(book.Immobilise) && (a.Do == Attack || a.Do == Move || a.Do == Ready):
		return deny(Entangled, sectionMixed, name, book.Statuses.Name(book.Immobilise))
	case p.Grip == Pinning && (a.Do != Wrestle || a.Target != p.Holding):
		return deny(Entangled, sectionMixed, name, Grips[Pinning])
	case a.Gait != "" && (held != Free || p.Grip != Free || p.Bound != 0):
		return deny(Entangled, book.SectionWrestling, book.Gaits.Name(a.Gait), book.Statuses.Name(book.Entrave))
	}
	return nil
}

// SizeModifier is what a difference of size factors adds to a takedown, a throw or a crush.
func SizeModifier(difference int) int { return difference * (abs(difference) + 1) / 2 }

// TakedownHits is the damage of a takedown, for the victim's size factor plus the adjustment for Force.
func TakedownHits(adjusted int) int { return max((3*adjusted+1)/2, 1) }

// ThrowMetres is the length of a throw, for an adjusted damage factor.
func ThrowMetres(adjusted int) int {
	if adjusted == 0 {
		return 1
	}
	return max(2*adjusted, 0)
}

// build gives a wrestler's size, damage factor and adjustment for might. Minds are all of a size.
func (p party) build(side book.Side) (size, factor, might int) {
	might = p.Adjustment(p.Book.SkillFor(book.Assault, side).Attributes[0])
	if side == book.Mind {
		return 1, 1, might
	}
	return p.Race.Size, p.Book.DamageFactor(p.Race), might
}

func (f *Fight) wrestle(p party, a *Action, o *Option) Refusal {
	var m manoeuvre
	for _, known := range manoeuvres {
		if known.id == a.Manoeuvre {
			m = known
		}
	}
	if m.id == "" || m.bodily && a.Mental {
		return play.Unknown(a.Manoeuvre)
	}
	side := sideOf(a.Mental)
	skill := p.Book.SkillFor(book.Grapple, side)
	test := sheet.Test{Skill: skill.ID, Additional: m.body}
	if o.Name = m.name; a.Mental {
		test.Additional, o.Name = m.mind, m.name.Join(book.Sides.Name(side))
	}
	if m.needs != Free {
		test.Attribute = skill.Attributes[len(skill.Attributes)-1]
	}
	var unable Refusal
	o.Score, unable = f.score(p, test, false)
	o.UA = takes(p.Book.Value(book.WrestlingUA))
	target, r := f.aim(p, a.Target, side, false)
	if r != nil {
		return r
	}
	if test.Additional != "" {
		mine, _, _ := p.build(side)
		theirs, _, _ := target.build(side)
		o.Score.Terms = o.Score.Terms.Plus(tr("Différence de taille", "Difference in size"), SizeModifier(mine-theirs))
	}
	switch held := grip(p, target); {
	case held < m.needs && m.needs == Holding:
		return deny(NeedsHold, book.SectionWrestling, o.Name, target.name())
	case held < m.needs:
		return deny(NeedsPin, book.SectionWrestling, o.Name, target.name())
	case m.id == Seize && held != Free, m.id == Pin && held == Pinning:
		return deny(Unsuited, book.SectionWrestling, o.Name, Grips[held])
	case m.id == Seize && !a.Mental && p.freeHands() < 1:
		return deny(NeedsFreeHand, sectionMixed, o.Name, nothing)
	case m.id == Escape && grip(target, p) == Free && p.Bound != a.Target:
		return deny(NotHeld, book.SectionWrestling, p.name(), target.name())
	case m.id == Wrest && target.weapon() == nil:
		return deny(NotInHand, sectionMixed, tr("Arme", "Weapon"), target.name())
	case m.id == Stab:
		return play.First(p.blade(o), unable)
	}
	return unable
}

// blade finds the weapon with which a pinner can strike.
func (p party) blade(o *Option) Refusal {
	for _, arm := range p.arms(book.Body, false) {
		if arm.Slot == gear.Held && arm.Weapon.Hands < 2 && (arm.Use.Class == book.Small || arm.Use.Class == book.Middle) {
			o.Damage = p.Damage(&arm.Arm, book.Measured)
			return nil
		}
	}
	return deny(NotInHand, sectionMixed, tr("Arme à une main", "One-handed weapon"), p.name())
}

// regrip records the grips that differ from those of now.
func (f *Fight) regrip(b *Branch, a, other party, next Grip) {
	if grip(f.at(a.i, false), other) != next {
		b.Effects = append(b.Effects, Effect{Kind: Gripping, On: a.who.ID, Other: other.who.ID, Amount: int(next)})
	}
}

// steps moves the position in the winner's favour. Each step loosens a pin on the winner;
// or else, for one who is getting free, the loser's hold; or else tightens the winner's own.
func (f *Fight) steps(b *Branch, winner, loser party, n int, loosens bool) {
	mine, theirs := grip(f.at(winner.i, false), loser), grip(f.at(loser.i, false), winner)
	for range n {
		if theirs == Pinning || loosens && theirs == Holding {
			theirs--
		} else {
			mine = min(mine+1, Pinning)
		}
	}
	f.regrip(b, loser, winner, theirs)
	f.regrip(b, winner, loser, mine)
}

// tussle fills in one outcome of a wrestling manoeuvre.
func (f *Fight) tussle(l *landing, x *Exchange, ruling Ruling, rank int, b *Branch) {
	a, d, m := l.actor, l.target, l.Action.Manoeuvre
	if rank > success {
		// A fumble is a step against the actor, and so is any failure of a pinner who was busy with something else.
		n := rank - failure
		if m == Wrest || m == Stab {
			n++
		}
		if x.Defence.Move == book.Grapple {
			f.steps(b, d, a, n, true)
		}
		b.feat(feats[x.Defence.Additional], d, a, l, false)
		return
	}
	great := success - rank
	size, factor, might := a.build(l.side)
	victim, _, _ := d.build(l.side)
	switch m {
	case Takedown:
		b.hurt(d, l.side, harm{TakedownHits(max(victim+might, 0)), great})
		f.regrip(b, d, a, Free)
		b.floor(d)
	case Throw:
		f.hurl(b, l, ThrowMetres(factor+might-(victim-1)+great*(1+might)), ruling.Obstacle)
	case Crush:
		if victim < size {
			great = 1
		}
		b.hurt(d, l.side, harm{max(factor+might, 1), great})
	case Wrest:
		b.add(Disarmed, d, 1)
	case Stab:
		if b.hurt(d, l.side, harmOf(l.Damage)); rank == success {
			f.regrip(b, a, d, Holding)
		}
	default:
		if m == Escape && a.Bound == d.who.ID {
			b.add(Unlocked, a, 1)
			return
		}
		f.steps(b, a, d, 1+great, m == Escape)
	}
}

func (f *Fight) hurl(b *Branch, l *landing, metres int, obstacle *int) {
	if metres == 0 {
		return
	}
	left := 0
	if obstacle != nil {
		left = max(metres-*obstacle, 0)
	}
	f.regrip(b, l.actor, l.target, Free)
	f.regrip(b, l.target, l.actor, Free)
	b.Effects = append(b.Effects, Effect{Kind: Thrown, On: l.target.who.ID, Other: l.actor.who.ID, Amount: metres - left})
	b.hurt(l.target, l.side, harm{hits: left})
	b.floor(l.target)
}
