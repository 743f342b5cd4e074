package lang

import (
	"strings"

	"aube/rules/aube/book"
	"aube/rules/aube/combat"
	"aube/rules/aube/play"
	"aube/rules/explain"
)

// Team names a side of a fight; one that the table has named stands as written.
func (l Lang) Team(t combat.Team) string {
	switch t {
	case combat.Heroes:
		return l.T("Héros", "Heroes")
	case combat.Foes:
		return l.T("Adversaires", "Opponents")
	}
	return string(t)
}

// Estimate writes a simulated chance with its margin of error: "62 % ± 3".
func (l Lang) Estimate(e combat.Estimate) string {
	return l.Percent(int(e.Percent+0.5)) + "\u00a0±\u00a0" + N(max(int(e.Margin+0.5), 1))
}

// Branch says all that one outcome of an exchange does.
func (l Lang) Branch(b *combat.Branch, e *combat.Encounter) string {
	if len(b.Effects) == 0 {
		return l.T("Aucun effet.", "No effect.")
	}
	name := func(id combat.ID) string {
		if who := e.Fighter(id); who != nil {
			return who.Name
		}
		return ""
	}
	sentences := make([]string, len(b.Effects))
	for i := range b.Effects {
		sentences[i] = l.Effect(&b.Effects[i], name(b.Effects[i].On), name(b.Effects[i].Other))
	}
	return strings.Join(sentences, " ")
}

// Effect says what an exchange does to the fighter named on, with other as the second party.
func (l Lang) Effect(e *combat.Effect, on, other string) string {
	say := func(fr, en string) string { return l.T(fr, en, on, other, N(e.Amount), N(e.UA)) }
	switch e.Kind {
	case combat.Hurt:
		if e.Amount == 0 {
			return l.T("Le coup touche {0} sans dommage.", "{0} is hit but unharmed.", on)
		}
		return l.T("{0} subit {1}.", "{0} takes {1}.", on, l.Hits(e.Amount, book.Damages.Name(e.Damage)))
	case combat.OffBalance:
		return say("{0} perd l'équilibre : −{2} pendant {3} UA.", "{0} is off balance: −{2} for {3} UA.")
	case combat.Crippled:
		return say("{0} perd {2} en Dextérité jusqu'à la fin du combat.", "{0} loses {2} Dexterity for the rest of the fight.")
	case combat.Lamed:
		return say("{0} perd {2} en Dextérité à vie.", "{0} loses {2} Dexterity for life.")
	case combat.Edged:
		return say("{0} gagne +{2} à sa prochaine attaque.", "{0} gets +{2} on the next attack.")
	case combat.Poised:
		return say("{0} gagne +{2} en défense jusqu'à sa prochaine action.", "{0} gets +{2} to defend until the next action lands.")
	case combat.Disarmed:
		return say("{0} lâche son arme.", "{0} is disarmed.")
	case combat.Locked:
		return say("{0} coince l'arme de {1}.", "{0} locks weapons with {1}.")
	case combat.Unlocked:
		return say("{0} dégage son arme.", "{0} frees the locked weapon.")
	case combat.Floored:
		return say("{0} tombe et perd {2} UA.", "{0} falls and loses {2} UA.")
	case combat.Thrown:
		return say("{1} projette {0} à {2} m.", "{1} throws {0} {2} m.")
	case combat.Gripping:
		switch combat.Grip(e.Amount) {
		case combat.Free:
			return say("{0} ne tient plus {1}.", "{0} no longer holds {1}.")
		case combat.Holding:
			return say("{0} tient {1}.", "{0} holds {1}.")
		default:
			return say("{0} immobilise {1}.", "{0} pins {1}.")
		}
	case combat.Drained:
		return say("{0} perd {2} d'Essence.", "{0} loses {2} Essence.")
	case combat.Fed:
		return say("{0} gagne {2} d'Essence.", "{0} gains {2} Essence.")
	}
	return string(e.Kind)
}

// Record says one line of a fight's log.
func (l Lang) Record(r *combat.Record) string {
	subject := l.Name(r.Subject)
	say := func(fr, en string) string {
		return l.T(fr, en, r.Actor, subject, N(r.Amount), r.Target, l.Name(r.Detail))
	}
	switch r.Kind {
	case combat.Joined:
		return say("{0} arrive.", "{0} joins.")
	case combat.Left:
		return say("{0} s'en va.", "{0} leaves.")
	case combat.Started:
		return l.T("Le combat commence.", "The fight starts.")
	case combat.Ended:
		return l.T("Le combat prend fin.", "The fight ends.")
	case combat.Declared:
		if r.Target == "" {
			return say("{0} : {1}, pour l'UA {2}.", "{0}: {1}, due at UA {2}.")
		}
		return say("{0} face à {3} : {1}, pour l'UA {2}.", "{0} facing {3}: {1}, due at UA {2}.")
	case combat.Done:
		return say("{0} achève : {1}.", "{0} completes: {1}.")
	case combat.Cancelled:
		return say("{0} perd son action : {1}.", "{0} loses the action: {1}.")
	case combat.HeldBack:
		return say("{0} retient {1} jusqu'à l'UA {2}.", "{0} keeps {1} back until UA {2}.")
	case combat.Exchanged:
		return l.exchanged(r)
	case combat.Affected:
		if r.Effect != nil {
			return l.Effect(r.Effect, r.Actor, r.Target)
		}
	case combat.Lived:
		return r.Actor + " — " + l.Entry(&play.Entry{Events: r.Events})
	case combat.Passed:
		return l.Entry(&play.Entry{Events: r.Events})
	case combat.Ruled:
		if r.Actor != "" {
			subject = r.Actor + ", " + subject
		}
		return say("Le meneur de jeu décide : {1}, UA {2}.", "The game master rules: {1}, UA {2}.")
	}
	return string(r.Kind)
}

func (l Lang) exchanged(r *combat.Record) string {
	against, how := l.Name(r.Detail), l.T("Dé {0}", "Die {0}", N(r.Amount))
	if r.Target != "" {
		against = r.Target + ", " + against
	}
	if r.Amount == 0 {
		how = l.T("Choix du meneur de jeu", "The game master's call")
	}
	return l.T("{0}, {1}, contre {2}. {3} : {4}.", "{0}, {1}, against {2}. {3}: {4}.", r.Actor, l.Name(r.Subject), against, how, strings.ToLower(l.Name(book.Outcomes.Name(r.Outcome))))
}

func (l Lang) combatEvent(e *play.Event) string {
	switch e.Kind {
	case play.Faced:
		return l.tell(e, "Face à {0}.", "Facing {0}.")
	case play.Decreed:
		return l.T("{0} : le meneur de jeu décide ({1}), {2} PP.", "{0}: the game master rules ({1}), {2} PP.", l.Name(e.Subject), strings.ToLower(l.Name(e.Detail)), Signed(int(e.Amount)))
	case play.Fought:
		if l.Name(e.Subject) == "" {
			return l.T("Compte rendu de combat.", "Fight report.")
		}
		return l.tell(e, "Compte rendu de combat : {0}.", "Fight report: {0}.")
	case play.Earned:
		return l.tell(e, "{0} : +{2} PP.", "{0}: +{2} PP.")
	case play.Lamed:
		return l.tell(e, "{0} baisse de {2} à vie.", "{0} drops by {2} for life.")
	case play.LeftOver:
		return l.tell(e, "Le changement {2} sur {3} ne s'applique plus à cette fiche.", "Change {2} of {3} no longer applies to this sheet.")
	default:
		return ""
	}
}

func (l Lang) combatFinding(f *explain.Finding) string {
	switch f.Code {
	case play.AlreadyReceived:
		return l.T("Ce compte rendu a déjà été appliqué à cette fiche.", "This report has already been applied to this sheet.")
	case combat.NoSuchFighter:
		return l.T("Ce combattant n'est pas à la table.", "That fighter is not at the table.")
	case combat.NotStarted:
		return l.T("Le combat n'a pas commencé.", "The fight has not started.")
	case combat.UnderWay:
		return l.T("Un combat est en cours : terminez-le d'abord.", "A fight is under way: end it first.")
	case combat.Undecided:
		return l.about(f, "Il reste une décision à prendre pour {0}.", "Something is still to be decided for {0}.")
	case combat.NothingDue:
		return l.about(f, "{0} n'a aucune action à résoudre maintenant.", "{0} has no action to resolve now.")
	case combat.NothingPlanned:
		return l.about(f, "{0} n'a aucune action en cours.", "{0} has no action under way.")
	case combat.NotEntered:
		return l.about(f, "{0} n'entre en action qu'à l'UA {2}.", "{0} cannot act before UA {2}.")
	case combat.OutOfFight:
		return l.about(f, "{0} est hors de combat.", "{0} is out of the fight.")
	case combat.NoTarget:
		return l.about(f, "{0} : il manque une cible.", "{0}: a target is missing.")
	case combat.OutOfReach:
		return l.about(f, "{0} est à {3} m, et la portée est de {2} m.", "{0} is {3} m away, and the reach is {2} m.")
	case combat.NotInHand:
		return l.about(f, "{0} : {1} ne l'a pas sous la main.", "{0}: {1} does not have it at hand.")
	case combat.Unsuited:
		return l.about(f, "{0} ne convient pas ici : {1}.", "{0} does not apply here: {1}.")
	case combat.MetaLimit:
		return l.about(f, "{0} : {3} dépasse la limite, qui est de {2}.", "{0}: {3} is over the limit of {2}.")
	case combat.Incompatible:
		return l.about(f, "{0} ne se combine pas avec : {1}.", "{0} cannot be combined with: {1}.")
	case combat.NeedsTwoArms:
		return l.about(f, "{0} demande une arme adaptée dans chaque main.", "{0} takes a suitable weapon in each hand.")
	case combat.NeedsFreeHand:
		return l.about(f, "{0} demande une main libre.", "{0} takes a free hand.")
	case combat.NeedsHold:
		return l.about(f, "{0} : il faut d'abord tenir {1}.", "{0}: {1} has to be held first.")
	case combat.NeedsPin:
		return l.about(f, "{0} : il faut d'abord immobiliser {1}.", "{0}: {1} has to be pinned first.")
	case combat.NotHeld:
		return l.about(f, "{1} ne tient pas {0}.", "{1} is not holding {0}.")
	case combat.Entangled:
		return l.about(f, "{0} : impossible dans cette position ({1}).", "{0}: not possible in this position ({1}).")
	case combat.Sealed:
		return l.about(f, "{0} n'est pas perméable au monde des esprits.", "{0} is not open to the world of spirits.")
	case combat.NotAtRange:
		return l.about(f, "{0} : seulement au contact.", "{0}: in melee only.")
	case combat.NeedsShield:
		return l.about(f, "{0} : contre un projectile, il faut un bouclier ou la compétence additionnelle adaptée.", "{0}: a projectile takes a shield or the matching additional skill.")
	case combat.GuardSpent:
		return l.about(f, "{0} a déjà usé de sa défense dans cette UA.", "{0} has no defence left in this UA.")
	case combat.Unaware:
		return l.about(f, "{0} ne voit pas le coup venir.", "{0} does not see it coming.")
	case combat.NoRoom:
		return l.about(f, "{0} : le lieu est trop exigu.", "{0}: there is not enough room.")
	case combat.LacksEssence:
		return l.about(f, "{0} n'a que {3} d'Essence, et il en faut {2}.", "{0} has only {3} Essence, and it takes {2}.")
	case combat.NoOpponents:
		return l.T("Il faut des combattants debout dans deux camps.", "It takes fighters standing on two sides.")
	}
	return ""
}
