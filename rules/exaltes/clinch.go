package exaltes

import "aube/rules/game"

// Partner is the other side of a fighter's clinch, if it has a sheet in the fight.
func Partner(f *game.Fight, who *game.Fighter) *game.Fighter {
	if other := f.Fighter(of(who).Play.With); other != nil && other.ID != who.ID && of(other).Play.With == who.ID {
		return other
	}
	return nil
}

func unheld(who *game.Fighter) game.Refusal {
	if of(who).Play.Hold != "" {
		return game.Refuse(InClinch, sectionWrestling, game.T("{0} est en prise, et ne peut que lutter.", "{0} is in a clinch, and can only wrestle.", who.Called()))
	}
	return nil
}

// unlock ends a fighter's clinch, on both sides.
func unlock(s *game.Scene, who *game.Fighter) {
	if other := Partner(s.Fight(), who); other != nil {
		p := &of(s.Take(other.ID)).Play
		p.Hold, p.With = "", 0
	}
	of(who).Play.Hold, of(who).Play.With = "", 0
}

// lock gives one side the control of a clinch. Either may have no sheet.
func lock(s *game.Scene, winner, loser *game.Fighter) {
	name, both := game.T("L'adversaire", "The opponent"), winner != nil && loser != nil
	if loser != nil {
		unlock(s, loser)
	}
	if winner != nil {
		unlock(s, winner)
		of(winner).Play.Hold, name = Holding, winner.Called()
	}
	if loser != nil {
		of(loser).Play.Hold = Held
	}
	if both {
		of(winner).Play.With, of(loser).Play.With = loser.ID, winner.ID
	}
	s.Tell(game.Status, 0, game.T("{0} contrôle la prise.", "{0} controls the clinch.", name))
}

// Release ends a clinch: the actor lets go, or has been let go.
type Release struct{}

// Apply implements game.Action.
func (*Release) Apply(s *game.Scene) game.Refusal {
	if of(s.Actor).Play.Hold == "" {
		return needless(game.T("Il n'y a pas de prise en cours.", "There is no clinch."))
	}
	unlock(s, s.Actor)
	s.Tell(game.Status, 0, game.T("{0} n'est plus en prise.", "{0} is no longer in a clinch.", s.Actor.Called()))
	return nil
}
