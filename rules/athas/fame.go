package athas

import (
	"cmp"

	"aube/rules/game"
)

const sectionFame = "La popularité et la réputation"

// Exploit is something that changes popularity or a merchant's reputation.
type Exploit string

type exploit struct {
	game.Choice
	pool Pool
	// usual is the points nearest to zero, and utmost those furthest from it.
	usual, utmost int
}

func exploits() []exploit {
	return []exploit{
		{choice("audace", "Attitude audacieuse", "A daring display"), PoP, 1, 3}, {choice("victoire", "Victoire dans l'arène", "Victory in the arena"), PoP, 1, 3},
		{choice("defaite", "Défaite dans l'arène", "Defeat in the arena"), PoP, -1, -99}, {choice("reddition", "Reddition, en plus de la défaite", "Surrender, on top of the defeat"), PoP, -1, -1},
		{choice("mort-heroique", "Mort héroïque", "A heroic death"), PoP, 10, 10}, {choice("aventure", "Aventure confirmée", "A proven adventure"), PoP, 1, 3},
		{choice("vente", "Vente conclue", "A sale"), RM, 1, 1}, {choice("vente-ailleurs", "Vente dans une nouvelle région", "A sale in a new region"), RM, 2, 2},
		{choice("vente-exceptionnelle", "Vente exceptionnelle", "An exceptional sale"), RM, 1, 3}, {choice("contrat", "Contrat de vente régulier", "A standing contract"), RM, 1, 5},
	}
}

// Choices implements game.Closed.
func (Exploit) Choices() (all []game.Choice) {
	for _, e := range exploits() {
		all = append(all, e.Choice)
	}
	return all
}

// Varies reports whether the game master sets its points.
func (e Exploit) Varies() bool { return exploits()[rank(e)].usual != exploits()[rank(e)].utmost }

// renown names the tier of a popularity or a reputation.
func renown(points int) game.Text {
	tier := tally([]int{0, 26, 41, 71, 91, 151}, func(from int) bool { return points >= from })
	return []game.Text{game.T("Méprisé", "Despised"), game.T("Inconnu", "Unknown"), game.T("Connu", "Known"), game.T("Admiré", "Admired"),
		game.T("Honoré", "Honoured"), game.T("Révéré", "Revered"), game.T("Légende", "Legend")}[tier]
}

// Fame counts an exploit. Points of 0 stands for its usual worth.
type Fame struct {
	For    Exploit `json:"for"`
	Points int     `json:"points" jsonschema:"minimum=-99,maximum=10"`
}

// Apply implements game.Action.
func (a *Fame) Apply(s *game.Scene) game.Refusal {
	c, e := of(s.Actor), exploits()[rank(a.For)]
	points, low, high, earned := cmp.Or(a.Points, e.usual), min(e.usual, e.utmost), max(e.usual, e.utmost), &c.Play.Popularity
	if e.pool == RM {
		earned = &c.Play.Reputation
	}
	*earned = min(max(*earned+points, -game.MaxNumber), game.MaxNumber)
	_, full := c.pool(e.pool)
	s.Tell(game.Gained, points, game.T("{0} : {1} {2}, soit {3} ({4}).", "{0}: {1} {2}, making {3} ({4}).", e.Name, game.Signed(points), game.NameOf(e.pool), game.N(full.Total()), renown(full.Total())))
	return forbid(points < low || points > high, OverLimit, sectionFame, game.T("{0} vaut de {1} à {2}.", "{0} is worth from {1} to {2}.", e.Name, game.Signed(low), game.Signed(high)))
}

// Adventure starts a new one, which gives back the PoP, RM and PH that were spent.
type Adventure struct{}

// Apply implements game.Action.
func (*Adventure) Apply(s *game.Scene) game.Refusal {
	s.Tell(game.Time, 0, game.T("Une nouvelle aventure commence.", "A new adventure starts."))
	for _, p := range []Pool{PoP, RM, Heroism} {
		regain(s, s.Actor, p, game.MaxNumber)
	}
	return nil
}
