package exaltes

import (
	"cmp"
	"slices"

	"aube/rules/dice"
	"aube/rules/game"
)

// Guard is a defender's answer to one blow.
type Guard struct {
	// Reaction, when left out, is Usual's.
	Reaction Reaction `json:"reaction,omitzero"`
	// Weapon parries; when left out, the best does.
	Weapon string   `json:"weapon,omitzero"`
	Bonus  int      `json:"bonus,omitzero" jsonschema:"minimum=-50,maximum=50"`
	Charms []string `json:"charms,omitempty"`
	// Free is the game master's leave: the defence is outside the turn and its limits.
	Free bool `json:"free,omitzero"`
}

// GuardUses are those of the charms that a Guard may name.
func GuardUses() []Use { return []Use{OnDodge, OnParry, OnSoak} }

// Parries reports whether a weapon can, rate aside.
func (c *Character) Parries(w *Weapon) bool { return !w.Ranged && c.Holds(w) && c.rides() == nil }

// parrying is the weapon of that name, or the best that is still within its rate.
func (c *Character) parrying(name string) (*Weapon, game.Refusal) {
	best, refusal := c.weapon(name, c.Parries)
	for i := range c.Weapons {
		if w := &c.Weapons[i]; name == "" && c.Parries(w) && c.withinRate(w) && (!c.withinRate(best) || c.parryPool(w).Total() > c.parryPool(best).Total()) {
			best = w
		}
	}
	return best, game.First(c.rides(), refusal)
}

// defencePool is the whole pool of a defence, with the weapon of a parry.
func (c *Character) defencePool(d Defence, weapon string) (Pool, *Weapon, game.Refusal) {
	if d == Dodge {
		return c.dodgePool(), nil, nil
	}
	w, refusal := c.parrying(weapon)
	if refusal != nil {
		return nil, nil, refusal
	}
	return c.parryPool(w), w, nil
}

// Option is a reaction that is open, with what it throws and what it costs.
type Option struct {
	Reaction Reaction
	Pool     Pool
	Cost     game.Text
	// paid is set when the turn has already been given to it.
	paid bool
}

// Says names the option, with its dice and its cost.
func (o *Option) Says() game.Text {
	return game.Join(" · ", game.Join(" ", game.NameOf(o.Reaction), when(o.Pool != nil, Dice(o.Pool))), o.Cost)
}

// Options lists the reactions that are open, before or after the character's initiative.
func (c *Character) Options(angle Angle, g *Guard) []Option {
	all := []Option{{Reaction: Stands, Cost: game.T("charmes seuls", "charms only")}}
	if angle != "" || c.down() || c.Play.Hold != "" {
		return all
	}
	t, whole := &c.Play.Turn, game.T("prend son tour", "takes their turn")
	for _, d := range game.All[Defence]() {
		p, w, refusal := c.defencePool(d, g.Weapon)
		switch r := Reaction(d); {
		case refusal != nil:
		case g.Free:
			all = append(all, Option{r, p, game.Text{}, true})
		case w != nil && !c.withinRate(w):
		case t.Full == d:
			all = append(all, Option{r, p.Plus(game.NameOf(d.full()), -t.Defended), game.T("défense totale", "full defence"), true})
		case c.ActionsLeft() == 0:
		// Until the initiative is past, the last of a lasting charm's actions is the character's own.
		case c.undeclared() && c.extra() == 0, t.Split == 0 && t.Extra == 0 && !t.Past && c.ActionsLeft() == 1:
			all = append(all, Option{r, p, whole, false})
		default:
			all = append(all, Option{r, p.Plus(game.T("Actions multiples", "Split actions"), c.splitPenalty()), game.T("action en réserve", "a kept action"), t.Full == ""})
		}
		if refusal == nil && !g.Free && c.undeclared() && !t.Past {
			all = append(all, Option{d.full(), p, whole, false})
		}
	}
	if c.ActionsLeft() > 0 {
		all = append(all, Option{Reaction: Flees, Cost: game.T("subit l'attaque", "suffers the attack")})
	}
	return all
}

// Usual is the best reaction that the defender has already given their turn to. It never takes a turn that is still whole.
func Usual(options []Option) Option {
	best := options[0]
	for _, o := range options {
		if o.paid && Size(o.Pool) > Size(best.Pool) {
			best = o
		}
	}
	return best
}

// react pays for the defender's reaction, and gives the defence that it throws, if any, with its pool.
func (g *Guard) react(s *game.Scene, who *game.Fighter, angle Angle, with charms) (Defence, Pool, game.Refusal) {
	c, options := of(who), of(who).Options(angle, g)
	o := Usual(options)
	if g.Reaction != "" {
		at := slices.IndexFunc(options, func(o Option) bool { return o.Reaction == g.Reaction })
		if at < 0 {
			return "", nil, game.Refuse(NoDefence, sectionDefence, game.T("{0} : cette défense n'est pas ouverte à {1}.", "{0}: this defence is not open to {1}.", game.NameOf(g.Reaction), who.Called()))
		}
		o = options[at]
	}
	d, t := o.Reaction.Defence(), &c.Play.Turn
	var refusal game.Refusal
	switch {
	case o.Reaction == Flees:
		t.Forfeit = true
		advance(s, who, c.reach(Run))
		return "", nil, nil
	// A charm that gives the whole defence saves the action that was not asked for.
	case d == "" || g.Reaction == "" && with.replace(d):
		return "", nil, nil
	case g.Free:
		return d, o.Pool, nil
	case o.Reaction == d.full():
		refusal = defendFully(s, who, d)
	}
	switch {
	case t.Full == d:
		t.Defended = min(t.Defended+1, game.MaxNumber)
	case o.paid || c.extra() > 0:
		_, refusal = spend(who)
	default:
		t.Forfeit = true
		s.Tell(game.Spent, 0, game.T("{0} renonce à son action pour se défendre.", "{0} gives up their action to defend.", who.Called()))
	}
	if _, w, _ := c.defencePool(d, g.Weapon); w != nil {
		refusal = game.First(refusal, c.wield(w))
	}
	return d, o.Pool, refusal
}

// barrier is all that stands between an attack and its target.
type barrier struct {
	// name and pool are the defence that is thrown, and passive what is taken from the attack without a roll.
	name          game.Text
	pool, passive Pool
	// contest is a clinch roll, which is always thrown since it may win the control.
	perfect, contest bool
	charms           charms
}

func (b *barrier) odds() dice.Odds { return spread(b.pool).Shift(b.passive.Total()) }

func sheltered(shield Shield, cover Cover, ranged bool) Pool {
	return Pool{}.Plus(game.NameOf(shield), Protection(shield, ranged)).Plus(game.NameOf(cover), Protection(cover, ranged))
}

// raise works out and pays for the target's defence against a blow.
func (g *Guard) raise(s *game.Scene, blow *blow) (b barrier, refusal game.Refusal) {
	who, c := blow.to, of(blow.to)
	if blow.Manoeuvre == Disarm {
		if blow.prize, _ = c.weapon(blow.Prize, c.CanLose); blow.prize == nil {
			return b, game.Refuse(NoSuchWeapon, sectionDisarm, game.T("{0} n'a pas d'arme à perdre.", "{0} has no weapon to lose.", who.Called()))
		}
	}
	if len(g.Charms) > 0 {
		refusal = able(who)
	}
	all, miscast := cast(s, who, g.Charms, g.Free, GuardUses()...)
	if refusal = game.First(refusal, miscast); refusal != nil {
		return b, refusal
	}
	b.charms = all.where(func(ch *Charm) bool { return !ch.On.Defends() || !c.down() && (ch.Alert || blow.Angle != Surprise) })
	if all.where(func(ch *Charm) bool { return ch.Kind != Lasting && !slices.Contains(b.charms, ch) }) != nil {
		return b, game.Refuse(NoDefence, sectionDefence, game.T("Contre une attaque surprise, seul un charme fait pour cela défend.", "Against a surprise attack, only a charm made for it defends."))
	}
	if blow.contest {
		if b.name, b.contest = game.NameOf(Clinch), true; !c.down() {
			b.pool = withBonus(c.AttackPool(nil), g.Bonus)
		}
		return b, nil
	}
	b.passive = sheltered(c.Shield, c.Play.Cover, blow.ranged)
	chosen, paid, refusal := g.react(s, who, blow.Angle, b.charms)
	for _, d := range game.All[Defence]() {
		own, p := b.charms.on(Use(d)), Pool{}
		switch {
		case d == chosen:
			p = paid
		case own == nil:
			continue
		// Two defences against one blow take a charm for each.
		case chosen != "" && b.charms.on(Use(chosen)) == nil:
			if own.where(c.InEffect) == nil {
				refusal = game.First(refusal, game.Refuse(NoDefence, sectionDefence, game.T("Esquive ou parade : cumuler les deux demande un charme pour chacune.", "Dodge or parry: both at once take a charm for each.")))
			}
			continue
		}
		if own.grant(Complete) && blow.Angle != Behind {
			p, _, _ = c.defencePool(d, g.Weapon)
		}
		if p = slices.Concat(p, own.terms(Use(d))); b.name.FR != "" {
			p = game.Terms(b.name, Size(b.pool)).Plus(game.NameOf(d), Size(p))
		}
		b.name, b.pool, b.perfect = game.Join(" + ", b.name, game.NameOf(d)), p, b.perfect || own.grant(Perfect)
	}
	if b.name.FR != "" {
		b.pool = withBonus(b.pool, g.Bonus)
	}
	return b, refusal
}

// oppose throws the defence against an attack's successes, unless those fall short by themselves.
// It gives the successes that get through, and what tells the roll, to be called once the attack has been told.
func (b *barrier) oppose(s *game.Scene, who game.Text, attack, needed int) (net int, tell func()) {
	net = attack - b.passive.Total()
	if b.name.FR == "" || net < needed && !b.contest {
		return net, func() {}
	}
	name, stops := b.name.Join(who), max(net-needed+1, 1)
	r := throw(s, name, b.pool, game.T("l'attaque a {0} : il en faut {1} pour l'arrêter", "the attack has {0}: it takes {1} to stop it", successes(attack), game.N(stops)), dice.Sure(stops))
	return net - r.successes, func() { r.tell(name, difficulty(stops), r.successes >= stops) }
}

// Defend answers, from one's own sheet, an attack that was thrown outside the app.
type Defend struct {
	Manner
	Guard
	// Successes are the attack roll's. Strength is the attacker's Force, and Damage and Harm are the weapon's.
	Successes int  `json:"successes" jsonschema:"minimum=0,maximum=99"`
	Strength  int  `json:"strength,omitzero" jsonschema:"minimum=0,maximum=20"`
	Damage    int  `json:"damage,omitzero" jsonschema:"minimum=-20,maximum=40"`
	Harm      Harm `json:"harm,omitzero"`
	Ranged    bool `json:"ranged,omitzero"`
}

// Apply implements game.Action.
func (a *Defend) Apply(s *game.Scene) game.Refusal {
	hold, w := of(s.Actor).Play.Hold, Weapon{Damage: a.Damage, Harm: cmp.Or(a.Harm, Lethal), Ranged: a.Ranged}
	b := a.blow(nil, s.Actor, a.Strength, &w)
	b.contest, b.control = hold != "" && a.Manoeuvre == Clinch, hold == Held
	wall, refusal := a.raise(s, b)
	if refusal != nil || b.foiled(s, &wall) {
		return refusal
	}
	net, tell := wall.oppose(s, s.Actor.Called(), a.Successes, b.needs())
	tell()
	s.Tell(game.Acted, max(net, 0), game.Join(" ", game.T("Attaque subie : {0}, {1}.", "Attack taken: {0}, {1}.", successes(a.Successes), b.against(a.Successes-net)),
		when(net < b.needs(), game.T("Elle échoue.", "It fails."))))
	b.land(s, net, &wall)
	return nil
}
