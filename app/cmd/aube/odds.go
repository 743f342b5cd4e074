package main

import (
	"aube/app/lang"
	"aube/rules/aube/book"
	"aube/rules/aube/combat"
	"aube/rules/aube/creation"
)

func init() {
	register(command{
		name:  "odds",
		usage: book.Text{FR: "ATTAQUANT DÉFENSEUR --attack COMPÉTENCE --defence COMPÉTENCE [--json]", EN: "ATTACKER DEFENDER --attack SKILL --defence SKILL [--json]"},
		about: book.Text{FR: "Donne les chances et les dégâts d’un échange de coups.", EN: "Gives the odds and the damage of one exchange."},
		run:   odds,
	})
}

type oddsJSON struct {
	Attack   int                          `json:"attack"`
	Defence  int                          `json:"defence"`
	Chance   int                          `json:"chance"`
	Outcomes map[book.Outcome]outcomeJSON `json:"outcomes"`
}

// outcomeJSON has no To or Kind when no blow lands on anyone.
type outcomeJSON struct {
	Percent int             `json:"percent"`
	To      string          `json:"to,omitzero"`
	Hits    int             `json:"hits"`
	Kind    book.DamageKind `json:"kind,omitzero"`
	// Penalty is taken off the attacker's rolls for PenaltyUA.
	Penalty   int `json:"penalty,omitzero"`
	PenaltyUA int `json:"penaltyUA,omitzero"`
}

func odds(c *call) error {
	l := c.lang
	attack := c.flags.String("attack", "", l.T("`COMPÉTENCE` d'attaque : assaut, attaque-mesuree ou leur équivalent spirituel", "attack `SKILL`: assaut, attaque-mesuree or their spirit equivalent"))
	defence := c.flags.String("defence", "", l.T("`COMPÉTENCE` de défense : encaissement, esquive, parade, riposte, empoignade ou leur équivalent spirituel",
		"defence `SKILL`: encaissement, esquive, parade, riposte, empoignade or their spirit equivalent"))
	asJSON := c.flags.Bool("json", false, l.T("écrit le résultat en JSON", "prints the result as JSON"))
	files, err := c.parse(2, 2)
	if err != nil {
		return err
	}
	if *attack == "" || *defence == "" {
		return c.misuse(l.T("Il faut --attack et --defence.", "Both --attack and --defence are needed."))
	}
	var table combat.Encounter
	for i, path := range files {
		doc, err := c.hero(path)
		if err != nil {
			return err
		}
		table.Fighters = append(table.Fighters, combat.Fighter{ID: combat.ID(i + 1), Name: oneLine(l.Hero(doc.Name)), Character: doc.Aube()})
	}
	if a, d := &table.Fighters[0], &table.Fighters[1]; a.Name == d.Name {
		a.Name, d.Name = l.T("{0} (attaque)", "{0} (attacking)", a.Name), l.T("{0} (défense)", "{0} (defending)", d.Name)
	}
	x := combat.Odds(table.Fighters[0], table.Fighters[1], book.SkillID(*attack), book.SkillID(*defence))
	switch {
	case x.Refusal != nil && x.Refusal.Code == creation.UnknownID:
		return c.misuse(l.T("Compétence inconnue : {0}.", "Unknown skill: {0}.", l.Name(x.Refusal.Subject)))
	case x.Refusal != nil:
		return refused(l.Finding(x.Refusal))
	case *asJSON:
		sayJSON(c, oddsOf(&x))
		return nil
	}
	c.say(l.T("{0}, {1} : {2} = {3}", "{0}, {1}: {2} = {3}", table.Fighters[0].Name, l.Name(x.Attack.Name), lang.N(x.Attack.Total()), l.Sum(x.Attack.Terms)))
	c.say(l.T("{0}, {1} : {2} = {3}", "{0}, {1}: {2} = {3}", table.Fighters[1].Name, l.Name(x.Guard.Name), lang.N(x.Guard.Total()), l.Sum(x.Guard.Terms)))
	c.say(l.T("Chances de toucher : {0}", "Chance to hit: {0}", l.Percent(x.Chance)) + "\n")
	var rows [][]string
	for i := range x.Branches {
		b := &x.Branches[i]
		rows = append(rows, []string{l.Name(book.Outcomes.Name(b.Outcome)), l.Percent(b.Percent), l.Branch(b, &table)})
	}
	c.table(rows)
	return nil
}

func oddsOf(x *combat.Exchange) oddsJSON {
	out := oddsJSON{Attack: x.Attack.Total(), Defence: x.Guard.Total(), Chance: x.Chance, Outcomes: map[book.Outcome]outcomeJSON{}}
	for _, b := range x.Branches {
		o := outcomeJSON{Percent: b.Percent}
		for _, e := range b.Effects {
			switch e.Kind {
			case combat.Hurt:
				if o.To, o.Hits, o.Kind = "defender", e.Amount, e.Damage; e.On == x.Attacker {
					o.To = "attacker"
				}
			case combat.OffBalance:
				o.Penalty, o.PenaltyUA = e.Amount, e.UA
			default:
			}
		}
		out.Outcomes[b.Outcome] = o
	}
	return out
}
