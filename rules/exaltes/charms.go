package exaltes

import (
	"slices"

	"aube/rules/game"
	"aube/rules/kept"
	"aube/rules/words"
)

// Charm is a named modifier. The book has no list of them, and no cost.
type Charm struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	On   Use    `json:"on"`
	// Value is in dice, points of soak, metres or actions.
	Value int `json:"value,omitzero" jsonschema:"minimum=0,maximum=50"`
	// Grants and Alert are for dodges and parries. Only an Alert charm works against a surprise.
	Grants Grant `json:"grants,omitzero"`
	Alert  bool  `json:"alert,omitzero"`
	// Combo lets the charm share a turn with others that have it.
	Combo   bool        `json:"combo,omitzero"`
	Unknown kept.Fields `json:",inline"`
}

// Kind is how a charm is used.
type Kind string

// A Simple charm forbids split actions. A Lasting one stays in effect, like a spell or an artefact.
const (
	Instant Kind = "instantane"
	Simple  Kind = "simple"
	Lasting Kind = "persistant"
)

// Choices implements game.Closed.
func (Kind) Choices() []game.Choice {
	return []game.Choice{game.Named(Instant, game.T("Instantané", "Instant")), game.Named(Simple, game.T("Simple", "Simple")), game.Named(Lasting, game.T("Persistant", "Lasting"))}
}

// Use is what a charm adds to.
type Use string

// The uses.
const (
	OnAttack  Use = "attaque"
	OnDamage  Use = "degats"
	OnDodge       = Use(Dodge)
	OnParry       = Use(Parry)
	OnSoak    Use = "encaissement"
	OnTest    Use = "jet"
	OnMove    Use = "mouvement"
	OnActions Use = "actions"
)

// Choices implements game.Closed.
func (Use) Choices() []game.Choice {
	return append(Dodge.Choices(), game.Named(OnAttack, game.T("Attaque", "Attack")), game.Named(OnDamage, game.T("Dégâts", "Damage")), game.Named(OnSoak, game.T("Encaissement", "Soak")),
		game.Named(OnTest, game.T("Autres jets", "Other rolls")), game.Named(OnMove, game.T("Mètres de mouvement", "Metres of movement")), game.Named(OnActions, game.T("Actions supplémentaires", "Extra actions")))
}

// Defends reports whether the use is a dodge or a parry.
func (u Use) Defends() bool { return u == OnDodge || u == OnParry }

// Grant is what a defensive charm gives beside its dice.
type Grant string

// Complete gives the whole pool for no action. Perfect stops the blow with no roll.
const (
	Complete Grant = "complete"
	Perfect  Grant = "parfaite"
)

// Choices implements game.Closed.
func (Grant) Choices() []game.Choice {
	return []game.Choice{game.Named(Complete, game.T("Défense complète", "Complete defence")), game.Named(Perfect, game.T("Défense parfaite", "Perfect defence"))}
}

// Effect says what the charm gives.
func (ch *Charm) Effect() game.Text {
	effect := game.NameOf(ch.On)
	if ch.Value > 0 {
		effect = game.Join(" ", effect, game.Signed(ch.Value))
	}
	if ch.On.Defends() {
		effect = game.Join(" · ", effect, game.NameOf(ch.Grants), when(ch.Alert, game.T("même par surprise", "even by surprise")))
	}
	return game.Join(" · ", effect, when(ch.Combo, game.T("combo", "combo")))
}

// Standalone reports whether the charm is used by itself, through Invoke, and not with a roll.
func (ch *Charm) Standalone() bool {
	return ch.Kind == Lasting || ch.On == OnMove || ch.On == OnActions
}

// Serves reports whether the charm can be named in an action that has these uses.
func (ch *Charm) Serves(uses ...Use) bool { return !ch.Standalone() && slices.Contains(uses, ch.On) }

func (ch *Charm) forbidsSplit() bool { return ch.Kind == Simple || ch.On == OnActions }

// InEffect reports whether a lasting charm is.
func (c *Character) InEffect(ch *Charm) bool {
	return ch.Kind == Lasting && listed(c.Play.Active, ch.Name)
}

// charms are those that count for one action.
type charms []*Charm

func (all charms) where(keep func(*Charm) bool) (some charms) {
	for _, ch := range all {
		if keep(ch) {
			some = append(some, ch)
		}
	}
	return some
}

func (all charms) on(use Use) charms { return all.where(func(ch *Charm) bool { return ch.On == use }) }

func (all charms) grant(g Grant) bool {
	return all.where(func(ch *Charm) bool { return ch.Grants == g }) != nil
}

// replace reports whether the charms give a whole defence, which throwing d would add nothing to.
func (all charms) replace(d Defence) bool {
	if own := all.on(Use(d)); own != nil {
		all = own
	}
	return all.where(func(ch *Charm) bool { return ch.On.Defends() && ch.Grants != "" }) != nil
}

// terms are what the charms add to something.
func (all charms) terms(use Use) (p Pool) {
	for _, ch := range all.on(use) {
		p = p.Plus(game.Called(ch.Name), ch.Value)
	}
	return p
}

func (all charms) names() (names []string) {
	for _, ch := range all {
		names = append(names, ch.Name)
	}
	return names
}

func (c *Character) known() (all charms) {
	for i := range c.Charms {
		all = append(all, &c.Charms[i])
	}
	return all
}

func (c *Character) lasting() charms { return c.known().where(c.InEffect) }

// invoked are the charms that the turn has seen.
func (c *Character) invoked() charms {
	return c.known().where(func(ch *Charm) bool { return listed(c.Play.Turn.Charms, ch.Name) })
}

func (c *Character) charm(name string, fits func(*Charm) bool) (*Charm, game.Refusal) {
	if found := c.known().where(func(ch *Charm) bool { return words.Same(ch.Name, name) && fits(ch) }); found != nil {
		return found[0], nil
	}
	return nil, game.Refuse(NoSuchCharm, "", game.T("La fiche n'a pas de charme « {0} » qui serve ici.", "The sheet has no charm “{0}” that serves here.", game.Plain(name)))
}

func noSplit() game.Refusal {
	return game.Refuse(NoSplit, sectionOptions, game.T("Un charme simple ou d'actions supplémentaires exclut les actions multiples.", "A simple or extra-action charm rules out split actions."))
}

// invoke counts a charm as the turn's, unless it is free.
func invoke(s *game.Scene, who *game.Fighter, ch *Charm, free bool) game.Refusal {
	c := of(who)
	s.Tell(game.Acted, 0, game.T("{0} active « {1} ».", "{0} activates “{1}”.", who.Called(), game.Called(ch.Name)))
	if free || listed(c.Play.Turn.Charms, ch.Name) {
		return nil
	}
	if ch.forbidsSplit() && c.Play.Turn.Split > 1 {
		return noSplit()
	}
	for _, other := range c.invoked() {
		if !ch.Combo || !other.Combo || ch.Kind == Lasting || other.Kind == Lasting {
			return game.Refuse(OneCharm, sectionOptions, game.T("Hors combo, un seul charme par tour : {0} a déjà activé « {1} ».", "Outside a combo, one charm a turn: {0} has already activated “{1}”.", who.Called(), game.Called(other.Name)))
		}
	}
	c.Play.Turn.Charms = append(c.invoked().names(), ch.Name)
	return nil
}

// cast invokes the charms that an action names, and gives them with the lasting ones.
func cast(s *game.Scene, who *game.Fighter, names []string, free bool, uses ...Use) (charms, game.Refusal) {
	all := of(who).lasting()
	for _, name := range names {
		ch, refusal := of(who).charm(name, func(ch *Charm) bool { return ch.Serves(uses...) })
		if refusal == nil && !slices.Contains(all, ch) {
			all, refusal = append(all, ch), invoke(s, who, ch, free)
		}
		if refusal != nil {
			return nil, refusal
		}
	}
	return all, nil
}

// Invoke starts or ends a lasting charm, or uses one of movement or of extra actions.
type Invoke struct {
	Charm string `json:"charm"`
	// Free is for what is not the turn's charm, such as an artefact.
	Free bool `json:"free,omitzero"`
}

// Apply implements game.Action.
func (a *Invoke) Apply(s *game.Scene) game.Refusal {
	who, c := s.Actor, of(s.Actor)
	ch, refusal := c.charm(a.Charm, (*Charm).Standalone)
	if refusal != nil {
		return refusal
	}
	if c.InEffect(ch) {
		c.Play.Active = c.lasting().where(func(other *Charm) bool { return !words.Same(other.Name, ch.Name) }).names()
		s.Tell(game.Status, 0, game.T("{0} met fin à « {1} ».", "{0} ends “{1}”.", who.Called(), game.Called(ch.Name)))
		return nil
	}
	if ch.On == OnActions && !a.Free {
		if refusal = game.First(begin(s), onInitiative(s, who)); c.Play.Turn.Forfeit {
			refusal = spent(who)
		}
	}
	refusal = game.First(able(who), refusal, invoke(s, who, ch, a.Free))
	switch {
	case ch.Kind == Lasting:
		c.Play.Active = append(c.lasting().names(), ch.Name)
	case ch.On == OnMove:
		s.Tell(game.Acted, ch.Value, game.T("{0} se déplace de {1} m, sans dépenser d'action.", "{0} moves {1} m, and spends no action.", who.Called(), game.N(ch.Value)))
	default:
		c.Play.Turn.Extra = max(c.Play.Turn.Extra, ch.Value)
		s.Tell(game.Gained, ch.Value, c.Agenda())
	}
	return refusal
}
