package combat

import (
	"slices"

	"aube/rules/aube/book"
	"aube/rules/aube/play"
	"aube/rules/dice"
)

// Tactics states how the fighters of a simulation behave.
var Tactics = []book.Text{
	tr("Tous commencent au contact, à l’initiative, avec leurs blessures actuelles.", "All start in contact, from initiative, with their present wounds."),
	tr("Chacun choisit au hasard un adversaire debout et le garde jusqu’à sa chute.", "Each picks a standing opponent at random and keeps to it until it falls."),
	tr("Chacun répète l’attaque qui blesse le plus par UA, avec ce qu’il a en main, sans lancer son arme.", "Each repeats the attack that hurts most per UA, with what is in hand, and throws no weapon."),
	tr("Chacun oppose sa meilleure défense au premier coup de chaque UA et encaisse les autres.", "Each meets the first blow of a UA with its best defence, and soaks the others."),
	tr("Ni méta-action, ni botte, ni lutte, ni magie, ni fuite ; personne n’achève un adversaire à terre.", "No meta-action, special move, wrestling, magic or flight; nobody finishes off the fallen."),
}

// SimulatedUA is the length after which a simulated fight is called a draw.
const SimulatedUA = 1000

// Simulation plays the same fight many times, in batches, so that a page can draw between two.
// Unlike the rest of the package it changes as it runs.
type Simulation struct {
	// table is the fight with every stance and stun cleared; duels are worked out on it when first needed.
	table  *Fight
	dice   dice.Source
	start  []pawn
	pawns  []pawn
	duels  []*duel
	sides  []Team
	landed []landed
	// known counts the pairs that Step has gone through.
	known int

	wins, deaths, falls []int
	lengths             []int
}

// pawn is a fighter as plain numbers.
type pawn struct {
	side, health     int
	bruised, wounded int
	// penalties is the wound penalty for each gravity, and penalty the worst so far. Scores already hold that of the start.
	penalties           [gravest + 1]int
	penalty, first      int
	enters, lands, busy int
	unaware, guarded    int
	stunned             int
	target              int
	fragile, out        bool
	// stumbles are the penalties of missed assaults. Each lasts as long as one attack, so two are enough.
	stumbles [2]struct{ amount, until int }
	fortune  play.Fortune
}

// duel is one fighter's best attack on another, against the best defence in each state of the target.
type duel struct {
	action Action
	ua     int
	ranged bool
	// ready, dazed and passive are the target free to defend, stunned, and unable to.
	ready, dazed, passive bout
}

// bout is an Exchange as plain numbers.
type bout struct {
	lead    int
	defence Defence
	cells   [outcomes]struct {
		// wounds are the attacker's, then the defender's.
		wounds  [2]wound
		penalty int
	}
}

type wound struct{ hits, gravity, stun int }

type landed struct {
	attacker, rank int
	bout           *bout
}

// Simulate prepares a simulation of the fight as it stands. Souls and those who are down sit it out.
func (f *Fight) Simulate(surprised []ID, src dice.Source) (*Simulation, Refusal) {
	r := &run{Fight: &Fight{Encounter: Encounter{Clock: 1, Scene: f.Scene}}}
	s := &Simulation{table: r.Fight, dice: src}
	for i := range f.Fighters {
		if p := f.at(i, false); p.standing() && p.Form != book.Soul {
			who := Fighter{ID: p.who.ID, Name: p.who.Name, Side: p.who.Side, Permeable: p.who.Permeable, Stance: Stance{Crippled: p.Crippled}}
			r.Fighters, r.seats = append(r.Fighters, who), append(r.seats, seat{now: f.seats[i].now})
			r.setStun(len(r.seats)-1, false)
		}
	}
	if s.sides = r.Sides(); len(s.sides) < 2 {
		return nil, deny(NoOpponents, "", nothing, nothing)
	}
	for i, enters := range r.entrances(surprised) {
		p := r.at(i, false)
		one := pawnOf(p)
		if one.side, one.enters = slices.Index(s.sides, p.who.Side), enters; slices.Contains(surprised, p.who.ID) {
			one.unaware = enters
		}
		s.start = append(s.start, one)
	}
	n := len(s.start)
	s.pawns, s.duels, s.landed = make([]pawn, n), make([]*duel, n*n), make([]landed, 0, n)
	s.wins, s.deaths, s.falls = make([]int, len(s.sides)), make([]int, n), make([]int, n)
	return s, nil
}

func (f *Fight) setStun(i int, on bool) {
	if d := f.seats[i].now; d.Is(book.Sonne) != on {
		f.seats[i].now, _, _ = d.Do(play.Action{Do: play.DoStatus, Status: book.Sonne, Enabled: &on}, nil)
	}
}

// flesh is the side that a simulated fighter strikes with and is struck on.
func (p party) flesh() book.Side { return sideOf(p.Form == book.Spirit) }

func pawnOf(p party) pawn {
	side := p.flesh()
	lost := p.State.Wounds[side].Lost
	one := pawn{health: p.Health(side), bruised: lost[book.Bruising], wounded: lost[book.Lethal], fortune: p.Fortune()}
	for gravity, d := range book.Damages.All {
		if side == book.Body || p.Book.On(book.MindWoundPenalties) {
			one.penalties[gravity] = book.Statuses.Get(d.Status).Penalty
		}
		if lost[d.ID] > 0 {
			one.first = one.penalties[gravity]
		}
	}
	one.penalty = one.first
	return one
}

// guard finds the best plain defence against a landing attack.
func (f *Fight) guard(l *landing) Exchange {
	best := f.exchange(l, Defence{}, Ruling{})
	for _, d := range f.candidates(l) {
		if d.Move != "" && d.Move != book.Grapple && (d.Additional == "" || feats[d.Additional].tight) {
			if x := f.exchange(l, d, Ruling{}); x.cost() < best.cost() {
				best = x
			}
		}
	}
	return best
}

// duel works out, on the rules of the real fight, how one fighter attacks another. It has no time if it cannot.
func (s *Simulation) duel(i, j int) *duel {
	if d := s.duels[i*len(s.start)+j]; d != nil {
		return d
	}
	f, d := s.table, &duel{}
	s.duels[i*len(s.start)+j] = d
	a, b := f.at(i, false), f.at(j, false)
	var best *landing
	var ready Exchange
	for _, action := range a.attacks(b.who.ID, false) {
		l, r := f.land(a, &Plan{Action: action})
		if r != nil || l.Score.Arm.Use.Class == book.Thrown || l.side != a.flesh() || l.side != b.flesh() {
			continue
		}
		if x := f.guard(l); best == nil || x.expected()*best.UA.Total() > ready.expected()*l.UA.Total() {
			best, ready = l, x
		}
	}
	if best == nil {
		return d
	}
	d.action, d.ua, d.ranged = best.Action, best.UA.Total(), best.ranged()
	d.ready, d.passive = f.bout(ready), f.bout(f.exchange(best, Defence{}, Ruling{}))
	whole := f.seats[j]
	f.setStun(j, true)
	best.target = f.at(j, false)
	dazed := f.guard(best)
	f.seats[j] = whole
	d.dazed = f.bout(dazed)
	return d
}

func (f *Fight) bout(x Exchange) bout {
	b := bout{lead: x.lead(), defence: x.Defence}
	for rank, branch := range x.Branches {
		for _, e := range branch.Effects {
			if e.Kind == OffBalance {
				b.cells[rank].penalty = e.Amount
			}
			if e.Kind != Hurt || e.Amount == 0 {
				continue
			}
			w := wound{hits: e.Amount, gravity: e.Damage.Gravity()}
			if e.Amount > 1 {
				after, _, _ := f.Sheet(e.On).Receive("", []play.Change{{Is: play.Struck, On: e.Side, Kind: e.Damage, Amount: e.Amount}})
				w.stun = int(after.State.Stun) / after.Book.Value(book.SecondsPerUA)
			}
			if e.On == x.Attacker {
				b.cells[rank].wounds[0] = w
			} else {
				b.cells[rank].wounds[1] = w
			}
		}
	}
	return b
}

// Step does the least work that gets anywhere: it works out how one more fighter attacks another or,
// once all that is known, plays one fight. It returns the number of fights played so far.
func (s *Simulation) Step() int {
	for n := len(s.start); s.known < n*n; {
		i, j := s.known/n, s.known%n
		if s.known++; s.start[i].side != s.start[j].side {
			s.duel(i, j)
			return len(s.lengths)
		}
	}
	s.Run(1)
	return len(s.lengths)
}

// Run plays so many more fights.
func (s *Simulation) Run(fights int) {
	for range fights {
		copy(s.pawns, s.start)
		now, winner := 1, -1
		for ; now < SimulatedUA; now++ {
			if s.strike(now) {
				var over bool
				if winner, over = s.winner(); over {
					break
				}
			}
			s.declare(now)
		}
		if s.lengths = append(s.lengths, now); winner >= 0 {
			s.wins[winner]++
		}
		for i := range s.pawns {
			if p := &s.pawns[i]; p.out {
				if s.falls[i]++; p.wounded >= p.health {
					s.deaths[i]++
				}
			}
		}
	}
}

// winner reports whether the fight is over, and which side is left, or −1.
func (s *Simulation) winner() (side int, over bool) {
	side = -1
	for i := range s.pawns {
		if p := &s.pawns[i]; !p.out {
			if side >= 0 && side != p.side {
				return -1, false
			}
			side = p.side
		}
	}
	return side, true
}

func (p *pawn) modifier(now int) int {
	n := p.penalty - p.first
	for _, stumble := range p.stumbles {
		if now <= stumble.until {
			n -= stumble.amount
		}
	}
	return n
}

// strike lands the blows of one UA: all are thrown before any takes effect. It reports whether there were any.
func (s *Simulation) strike(now int) bool {
	s.landed = s.landed[:0]
	for i := range s.pawns {
		a := &s.pawns[i]
		if a.lands != now {
			continue
		}
		d := &s.pawns[a.target]
		a.lands = 0
		duel := s.duel(i, a.target)
		b := &duel.ready
		if d.guarded == now || now < d.unaware {
			b = &duel.passive
		} else if now < d.stunned {
			b = &duel.dazed
		}
		var t throw
		t.roll(b.lead+a.modifier(now)-d.modifier(now), [2]*play.Fortune{&a.fortune, &d.fortune}, s.dice)
		if s.landed = append(s.landed, landed{i, t.rank, b}); b.defence.Move == "" {
			continue
		}
		d.guarded = now
		if delay := occupy(&d.busy, now, 1); d.lands > now {
			if d.lands += delay; d.fragile {
				d.lands = 0
			}
		}
	}
	for _, l := range s.landed {
		a, c := &s.pawns[l.attacker], &l.bout.cells[l.rank]
		a.suffer(c.wounds[0], now)
		s.pawns[a.target].suffer(c.wounds[1], now)
		if c.penalty > 0 {
			a.stumbles[1] = a.stumbles[0]
			a.stumbles[0].amount, a.stumbles[0].until = c.penalty, now+s.duel(l.attacker, a.target).ua
		}
	}
	return len(s.landed) > 0
}

func (p *pawn) suffer(w wound, now int) {
	if w.hits == 0 {
		return
	}
	if p.bruised += w.hits; w.gravity > 0 {
		p.wounded += w.hits
	}
	p.penalty, p.stunned, p.out = min(p.penalty, p.penalties[w.gravity]), max(p.stunned, now+w.stun), p.bruised >= p.health
	if p.out || p.fragile || w.stun > 0 {
		p.lands = 0
	}
}

func (s *Simulation) declare(now int) {
	for i := range s.pawns {
		p := &s.pawns[i]
		t := &s.pawns[p.target]
		if p.out || p.lands != 0 && !t.out || now < p.enters || now < p.stunned {
			continue
		}
		if now == p.enters || t.out || t.side == p.side {
			p.target = s.pick(p.side)
		}
		switch d := s.duel(i, p.target); {
		case d.ua == 0:
			p.target, p.lands = i, 0
		case p.lands != 0:
			// Turning a blow on someone else is a compatible change, which costs one UA.
			p.lands++
		default:
			p.lands, p.fragile = max(now, p.busy)+d.ua, d.ranged
		}
	}
}

// pick draws a standing opponent; the fight would be over if there were none.
func (s *Simulation) pick(side int) int {
	for {
		if j := s.dice.IntN(len(s.pawns)); !s.pawns[j].out && s.pawns[j].side != side {
			return j
		}
	}
}
