package combat

import (
	"aube/rules/aube/book"
	"aube/rules/aube/play"
	"aube/rules/aube/sheet"
	"aube/rules/explain"
	"aube/rules/kept"
)

// Defence is what a target opposes to a blow. The zero value opposes nothing: it is the passive soak.
type Defence struct {
	// Move is book.Soak for an active soak, or a dodge, parry, riposte or grapple.
	Move       book.Move
	Arm        ArmRef
	Additional book.AdditionalID
	// Count spreads a parry or dodge over that many blows of this UA; 0 is 1.
	Count int
	// Ward is a soul's defence, and Cap the most Essence that it may spend; nil is all that is left.
	Ward Ward
	Cap  *int
}

// Ruling is what the game master adds to an exchange.
type Ruling struct {
	// Attack and Defence are added to the two scores.
	Attack, Defence int
	// Obstacle is the metres between the victim of a throw and a wall.
	Obstacle *int
	// Loss is what an offensive loses on the way.
	Loss int
	// Difficulty is that of a spell or power; with none it takes effect with no roll.
	Difficulty *int
}

func (r *Ruling) check() Refusal {
	optional := func(field string, n *int) Refusal {
		if n == nil {
			return nil
		}
		return play.Within(field, *n, 0, play.MaxLevel)
	}
	return play.First(play.Within("attack", r.Attack, -play.MaxLevel, play.MaxLevel), play.Within("defence", r.Defence, -play.MaxLevel, play.MaxLevel),
		play.Within("loss", r.Loss, 0, play.MaxPoints), optional("obstacle", r.Obstacle), optional("difficulty", r.Difficulty))
}

// Exchange is a landing action against one defence, before the die.
type Exchange struct {
	// Defender is 0 for a spell or power.
	Attacker, Defender ID
	Defence            Defence
	// Attack and Guard are the two action scores; their names are those of the attack and the defence.
	Attack, Guard sheet.Score
	// Chance is the attacker's; it is 0 when there is no roll to make.
	Chance int
	// Delay is the UA that the defence costs, and Cancels is set if it ruins the defender's own action.
	Delay    int
	Cancels  bool
	Branches [outcomes]Branch
	// Refusal is why the defence is not open; only Defence and Guard.Name then count.
	Refusal Refusal

	// fortunes are both sides' luck; one who cannot roll has none, and earns nothing.
	fortunes [2]play.Fortune
	rolls    [2]bool
}

// Branch is one outcome of an exchange, as the attacker lives it.
type Branch struct {
	Outcome book.Outcome
	Percent int
	Effects []Effect
	// Progress is the PP of the attacker, then of the defender.
	Progress [2]int
}

// EffectKind is one thing that an exchange can do to a fighter.
type EffectKind string

// The effects, and what Amount is for each.
const (
	Hurt       EffectKind = "hurt"        // hits that reach the tracks, which may be none
	OffBalance EffectKind = "off-balance" // the penalty, for UA
	Crippled   EffectKind = "crippled"    // Dextérité lost for the fight
	Lamed      EffectKind = "lamed"       // Dextérité lost for good
	Edged      EffectKind = "edge"        // bonus to the next attack
	Poised     EffectKind = "poise"       // bonus to defences
	Disarmed   EffectKind = "disarmed"
	Locked     EffectKind = "locked" // with Other
	Unlocked   EffectKind = "unlocked"
	Floored    EffectKind = "floored" // UA lost
	Thrown     EffectKind = "thrown"  // metres, by Other
	Gripping   EffectKind = "grip"    // the new Grip on Other
	Drained    EffectKind = "drained" // Essence
	Fed        EffectKind = "fed"     // Essence
)

// Effect is what an outcome does to one fighter. Lang.Effect says it.
type Effect struct {
	Kind   EffectKind `json:"kind"`
	On     ID         `json:"on"`
	Other  ID         `json:"other,omitzero"`
	Amount int        `json:"amount,omitzero"`
	UA     int        `json:"ua,omitzero"`
	// Side and Damage say what is hurt and how gravely, and Terms how armour and traits came to Amount.
	Side    book.Side         `json:"side,omitzero"`
	Damage  book.DamageKind   `json:"damage,omitzero"`
	Terms   explain.Breakdown `json:"-"`
	Unknown kept.Fields       `json:",inline"`
}

// add adds an effect if its amount is not 0.
func (b *Branch) add(kind EffectKind, on party, amount int) {
	if amount != 0 {
		b.Effects = append(b.Effects, Effect{Kind: kind, On: on.who.ID, Amount: amount})
	}
}

// hurt sends a harm through the victim's armour and traits, and reports whether any of it gets through.
func (b *Branch) hurt(on party, side book.Side, h harm) bool {
	if h.hits <= 0 {
		return false
	}
	d := on.Suffer(side, book.Damages.All[h.gravity].ID, min(h.hits, play.MaxHits), true)
	b.Effects = append(b.Effects, Effect{Kind: Hurt, On: on.who.ID, Amount: min(d.Hits.Total(), play.MaxHits), Side: side, Damage: d.Kind, Terms: d.Hits})
	return d.Hits.Total() > 0
}

func (b *Branch) floor(on party) { b.add(Floored, on, max(on.Book.Value(book.FlooredUA), 0)) }

// landing is an action as it lands, read as the UA began.
type landing struct {
	Option
	actor, target party
	plan          *Plan
	side          book.Side
}

func (l *landing) ranged() bool { return l.Action.Do == Attack && l.Score.Arm.Use.Class.Ranged() }

func (f *Fight) due(p party) bool {
	return f.Clock > 0 && p.Plan != nil && p.Plan.Lands <= f.Clock && p.Plan.Action.Do != Ready && p.Plan.Action.Do != Move && p.Plan.Action.Do != Wait
}

func (f *Fight) landingOf(id ID) (*landing, Refusal) {
	p, r := f.find(id, false)
	if r != nil {
		return nil, r
	}
	if !f.due(p) {
		return nil, deny(NothingDue, sectionClock, p.name(), nothing)
	}
	return f.land(f.at(p.i, true), p.Plan)
}

func (f *Fight) land(actor party, plan *Plan) (*landing, Refusal) {
	l := &landing{Option: f.work(actor, plan), actor: actor, plan: plan, side: sideOf(plan.Action.Mental)}
	if l.Refusal != nil {
		return nil, l.Refusal
	}
	if l.Action.Do != Cast {
		l.target, _ = f.find(l.Action.target(plan.Step), actor.past)
	}
	if l.Action.Do == Attack {
		l.side = sideOf(l.Score.Arm.Weapon.Mental)
	}
	return l, nil
}

// Foresee works out the action that a fighter is landing against one defence.
func (f *Fight) Foresee(attacker ID, d Defence, ruling Ruling) Exchange {
	l, r := f.landingOf(attacker)
	if r = play.First(r, ruling.check()); r != nil {
		return Exchange{Attacker: attacker, Defence: d, Refusal: r}
	}
	return f.exchange(l, d, ruling)
}

var gameMaster = tr("Meneur de jeu", "Game master")

func (f *Fight) exchange(l *landing, d Defence, ruling Ruling) Exchange {
	x := Exchange{Attacker: l.actor.who.ID, Defence: d, Attack: l.Score, rolls: [2]bool{true, false}}
	x.Attack.Name = l.Name
	var riposte sheet.Damage
	if l.Action.Do == Cast {
		if x.rolls[0] = ruling.Difficulty != nil && l.Action.Skill != ""; !x.rolls[0] {
			return x
		}
		name := tr("Difficulté", "Difficulty")
		x.Guard = sheet.Score{Name: name, Terms: explain.Breakdown{{Label: name, Value: *ruling.Difficulty}}, Bare: *ruling.Difficulty}
	} else {
		x.Defender = l.target.who.ID
		if riposte, x.Refusal = f.defend(l, &x); x.Refusal != nil {
			return x
		}
	}
	x.Attack.Terms, x.Guard.Terms = x.Attack.Terms.Plus(gameMaster, ruling.Attack), x.Guard.Terms.Plus(gameMaster, ruling.Defence)
	// Luck counters are read as they stand: two blows of one UA both feed them.
	for side, p := range [...]party{l.actor, l.target} {
		if x.rolls[side] {
			x.fortunes[side] = f.seats[p.i].now.Fortune()
		}
	}
	x.Chance = book.Chance(x.lead())
	for rank, percent := range shares(x.lead(), [2]*play.Fortune{&x.fortunes[0], &x.fortunes[1]}) {
		b := &x.Branches[rank]
		b.Outcome, b.Percent = book.Outcomes.All[rank].ID, percent
		if b.Progress[0] = book.Progress(b.Outcome, book.EaseOf(x.Attack.Bare, x.Guard.Bare)); x.rolls[1] {
			b.Progress[1] = book.Progress(b.Outcome.Mirror(), book.EaseOf(x.Guard.Bare, x.Attack.Bare))
		}
		switch l.Action.Do {
		case Attack:
			f.blow(l, &x, riposte, rank, b)
		case Wrestle:
			f.tussle(l, &x, ruling, rank, b)
		case Offensive:
			f.clash(l, &x, ruling, rank, b)
		default:
		}
	}
	return x
}

func (x *Exchange) lead() int { return x.Attack.Total() - x.Guard.Total() }

func natural(a *sheet.Arm) bool { return a == nil || a.Use.Class == book.Natural }

// blow fills in one outcome of an armed attack.
func (f *Fight) blow(l *landing, x *Exchange, riposte sheet.Damage, rank int, b *Branch) {
	defence := stroke{x.Defence.Move, harmOf(riposte), natural(x.Guard.Arm)}
	if defence.move == "" {
		defence.move = book.Soak
	}
	c := matrix(stroke{l.Action.Move, harmOf(l.Damage), natural(l.Score.Arm)}, defence, rank)
	wounded := b.hurt(l.target, l.side, c.toDefender)
	b.hurt(l.actor, l.side, c.toAttacker)
	if c.penalty > 0 {
		b.Effects = append(b.Effects, Effect{Kind: OffBalance, On: x.Attacker, Amount: c.penalty, UA: l.UA.Total()})
	}
	if rank <= success {
		b.feat(feats[l.Action.Additional], l.actor, l.target, l, wounded)
	} else {
		b.feat(feats[x.Defence.Additional], l.target, l.actor, l, false)
	}
	switch held := l.target.Holding; {
	case defence.move == book.Grapple && rank > success:
		f.steps(b, l.target, l.actor, rank-success, false)
	case l.target.Grip == Pinning && defence.move == book.Dodge:
		b.Effects = append(b.Effects, Effect{Kind: Gripping, On: x.Defender, Other: held, Amount: int(Free)})
	case l.target.Grip == Pinning && wounded:
		b.Effects = append(b.Effects, Effect{Kind: Gripping, On: x.Defender, Other: held, Amount: int(Holding)})
	}
}

// feat adds what the additional skill of an exchange's winner does.
func (b *Branch) feat(ft feat, winner, loser party, l *landing, wounded bool) {
	if wounded {
		b.add(Crippled, loser, ft.cripples)
		b.add(Lamed, loser, ft.lames)
	}
	if b.add(Edged, winner, ft.edge); ft.poise {
		b.add(Poised, winner, winner.Book.Value(book.AcrobaticDefence))
	}
	if ft.disarms && loser.weapon() != nil {
		b.add(Disarmed, loser, 1)
	}
	if ft.jolts {
		b.hurt(loser, l.side, harm{hits: 1})
	}
	if ft.binds {
		b.Effects = append(b.Effects, Effect{Kind: Locked, On: winner.who.ID, Other: loser.who.ID})
	}
	if ft.trips {
		b.floor(loser)
	}
}

// Odds works out one blow between two characters outside any fight, each with the first held item,
// in melee where it allows. The attacker's id is 1 and the defender's 2.
func Odds(attacker, defender Fighter, attack, defence book.SkillID) Exchange {
	attacker.ID, defender.ID, attacker.Permeable, defender.Permeable = 1, 2, true, true
	f := Encounter{Clock: 1, Fighters: []Fighter{attacker, defender}}.Derive()
	a, d := f.at(0, false), f.at(1, false)
	striking, guarding := a.Skill(attack), d.Skill(defence)
	switch {
	case striking == nil:
		return Exchange{Refusal: play.Unknown(attack)}
	case guarding == nil:
		return Exchange{Refusal: play.Unknown(defence)}
	case striking.Move != book.Assault && striking.Move != book.Measured:
		return Exchange{Refusal: deny(Unsuited, sectionExchange, striking.Name, tr("Attaque", "Attack"))}
	case guarding.Move == "" || guarding.Move == book.Assault || guarding.Move == book.Measured || guarding.Needs != striking.Needs:
		return Exchange{Refusal: deny(Unsuited, sectionExchange, guarding.Name, striking.Name)}
	}
	l, r := f.land(a, &Plan{Action: Action{Do: Attack, Target: 2, Move: striking.Move, Arm: a.firstArm(striking.Needs)}})
	if r != nil {
		return Exchange{Refusal: r}
	}
	x := f.exchange(l, Defence{Move: guarding.Move, Arm: d.firstArm(guarding.Needs)}, Ruling{})
	if x.Refusal != nil && guarding.Move == book.Soak {
		return f.exchange(l, Defence{}, Ruling{})
	}
	return x
}
