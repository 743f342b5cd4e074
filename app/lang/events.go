package lang

import (
	"fmt"
	"strings"

	"aube/rules/aube/book"
	"aube/rules/aube/play"
)

// Entry tells what one action brought about.
func (l Lang) Entry(e *play.Entry) string {
	sentences := make([]string, len(e.Events))
	for i := range e.Events {
		sentences[i] = l.Event(&e.Events[i])
	}
	return strings.Join(sentences, " ")
}

// Clock writes a moment of game time.
func (l Lang) Clock(seconds int64) string {
	day, hours, minutes := play.Date(seconds)
	return l.T("Jour {0}, {1} h {2}", "Day {0}, {1}:{2}", N(day), N(hours), fmt.Sprintf("%02d", minutes))
}

// tell is T for an event: {0} is its subject, {1} its detail, {2} its amount and {3} its total.
func (l Lang) tell(e *play.Event, fr, en string) string {
	return l.T(fr, en, l.Name(e.Subject), l.Name(e.Detail), l.Decimal(e.Amount), l.Decimal(e.Total))
}

// Event says one fact in one sentence.
func (l Lang) Event(e *play.Event) string {
	if e.Says.FR != "" {
		return l.Name(e.Says)
	}
	for _, say := range [...]func(*play.Event) string{l.progressEvent, l.healthEvent, l.tableEvent, l.combatEvent} {
		if sentence := say(e); sentence != "" {
			return sentence
		}
	}
	return string(e.Kind)
}

func (l Lang) throw(e *play.Event) string {
	t := e.Throw
	if t == nil {
		return l.Name(e.Subject)
	}
	dice, how := N(t.Die), l.Name(e.Detail)
	if t.RerollDie > 0 {
		dice = l.T("{0}, relancé à {1}", "{0}, rerolled as {1}", dice, N(t.RerollDie))
	}
	switch t.Opposed {
	case play.Attacker:
		how += l.T(", en attaque", ", attacking")
	case play.Defender:
		how += l.T(", en défense", ", defending")
	}
	if t.Training {
		how += l.T(", à l'entraînement", ", in training")
	}
	return l.T("{0} ({1}) : {2} contre {3}, soit {4} %. Dé {5} : {6}, {7} PP.", "{0} ({1}): {2} against {3}, so {4}%. Die {5}: {6}, {7} PP.",
		l.Name(e.Subject), how, N(t.Score), N(t.Difficulty), N(t.Chance), dice, strings.ToLower(l.Name(book.Outcomes.Name(t.Outcome))), Signed(t.Progress))
}

func (l Lang) progressEvent(e *play.Event) string {
	switch e.Kind {
	case play.Rolled:
		return l.throw(e)
	case play.LuckMissed:
		return l.tell(e, "{0} n'intervient pas (dé {2} pour {3} %).", "{0} does not step in (die {2} for {3}%).")
	case play.LuckRerolled:
		return l.tell(e, "{0} fait relancer le dé (dé {2} pour {3} %).", "{0} has the die thrown again (die {2} for {3}%).")
	case play.LuckTurned:
		return l.tell(e, "{0} change le résultat (dé {2} pour {3} %).", "{0} changes the result (die {2} for {3}%).")
	case play.Tempered:
		return l.tell(e, "{0} : le jet n'est pas critique.", "{0}: the roll is not critical.")
	case play.LevelGained:
		return l.tell(e, "{0} passe à {3} !", "{0} goes up to {3}!")
	case play.Banked:
		return l.tell(e, "Le niveau gagné en {0} est capitalisé pour {1} ({2} sur {3}).", "The level earned in {0} is banked for {1} ({2} of {3}).")
	case play.BankingOn:
		return l.tell(e, "La capitalisation commence pour {0}.", "Banking starts for {0}.")
	case play.BankingOff:
		return l.tell(e, "La capitalisation cesse pour {0}.", "Banking stops for {0}.")
	case play.Specialised:
		return l.tell(e, "La spécialité {1} passe à {3}, et {0} à {2}.", "The speciality {1} goes to {3}, and {0} to {2}.")
	case play.Overtaken:
		return l.tell(e, "{0} dépasse la spécialité {1}, qui disparaît.", "{0} passes the speciality {1}, which vanishes.")
	case play.Learnt:
		return l.tell(e, "Apprend {0}.", "Learns {0}.")
	case play.Studied:
		return l.tell(e, "Étudie {0} pendant {2} h.", "Studies {0} for {2} h.")
	case play.LessonThrown:
		return l.tell(e, "Dé {2} pour {3} %.", "Die {2} for {3}%.")
	case play.LessonFailed:
		return l.tell(e, "La leçon de {0} n'est pas comprise.", "The lesson in {0} does not sink in.")
	default:
		return ""
	}
}

// Hits writes an amount of damage: "2 coups (létal)".
func (l Lang) Hits(n int, kind book.Text) string {
	return l.Plural(n, "{0} coup ({1})", "{0} coups ({1})", "{0} {1} hit", "{0} {1} hits", strings.ToLower(l.Name(kind)))
}

func (l Lang) healthEvent(e *play.Event) string {
	subject, hits := l.Name(e.Subject), l.Hits(int(e.Amount), e.Detail)
	switch e.Kind {
	case play.Fell:
		return l.tell(e, "Chute de {2} m.", "Falls {2} m.")
	case play.Softened:
		return l.T("{0} : {1} aux dégâts.", "{0}: {1} to the damage.", subject, Signed(int(e.Amount)))
	case play.Wounded:
		return l.T("{0} : subit {1}.", "{0}: takes {1}.", subject, hits)
	case play.Unharmed:
		return l.T("Le coup reste sans effet.", "The blow does no harm.")
	case play.Tended:
		return l.tell(e, "{0} : les blessures sont soignées.", "{0}: the wounds are tended.")
	case play.Healed:
		return l.T("{0} : la magie guérit {1}.", "{0}: magic heals {1}.", subject, hits)
	case play.Mended:
		return l.T("{0} : se remet de {1}.", "{0}: recovers from {1}.", subject, hits)
	case play.Stunned:
		return l.tell(e, "Le choc sonne pour {2} UA.", "The shock stuns for {2} UA.")
	case play.StatusGained:
		return l.tell(e, "Nouveau statut : {0}.", "Now: {0}.")
	case play.StatusLost:
		return l.tell(e, "Fin du statut : {0}.", "No longer: {0}.")
	case play.Became:
		return l.tell(e, "Change de forme : {0}.", "Changes form: {0}.")
	case play.Resurrected:
		return l.T("Revient à la vie, indemne.", "Comes back to life, whole.")
	case play.Reincarnated:
		return l.T("L'âme part vers une nouvelle vie.", "The soul leaves for a new life.")
	default:
		return ""
	}
}

func (l Lang) tableEvent(e *play.Event) string {
	switch e.Kind {
	case play.Spent:
		return l.tell(e, "Dépense {2} en {0}.", "Spends {2} {0}.")
	case play.Recovered:
		return l.tell(e, "Regagne {2} en {0}.", "Regains {2} {0}.")
	case play.TimePassed:
		return l.T("{0} pendant {1}.", "{0} for {1}.", l.Name(e.Subject), l.Span(int64(e.Amount)))
	case play.ModifierAdded:
		return l.T("Nouvel effet : {0} ({1}).", "New effect: {0} ({1}).", l.Name(e.Subject), Signed(int(e.Amount)))
	case play.ModifierEnded:
		return l.tell(e, "Fin de l'effet : {0}.", "Effect over: {0}.")
	case play.ItemPlaced:
		return l.tell(e, "{1} : {0}.", "{1}: {0}.")
	case play.ItemDropped:
		return l.tell(e, "Se sépare de : {0}.", "Parts with: {0}.")
	case play.Noted:
		return l.Name(e.Subject)
	case play.AuraSet:
		return l.tell(e, "Aura : {0}.", "Aura: {0}.")
	case play.Overruled:
		return l.tell(e, "Le meneur de jeu fait passer {0} de {2} à {3}.", "The game master changes {0} from {2} to {3}.")
	case play.CreationChanged:
		return l.T("La création est corrigée.", "Creation is corrected.")
	default:
		return ""
	}
}
