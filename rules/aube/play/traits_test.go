package play_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/aube/sheet"
)

// reminders are the traits that the table applies, since the book gives no rule that their effect could enter.
const reminders = `nyctalopie sante-de-fer immunite-aux-poisons vision-des-esprits sommeil-leger inalienable harmonie-avec-le-voile
	isolationnisme conviction deficience-immunitaire-totale sensibilite-totale-aux-poisons obstruction-de-la-vue-spirituelle
	sommeil-lourd desharmonie-avec-le-voile deviance-spirituelle incertitude`

// probe measures one thing; want gives the measure with no trait, and with each set of picks.
type probe struct {
	measure func(g *Game) string
	want    map[string]string
}

func scoreOf(held []gear.Item, tests ...string) func(*Game) string {
	return func(g *Game) string {
		g.Gear.Held = held
		var totals []int
		for _, test := range tests {
			totals = append(totals, g.Total(test))
		}
		return fmt.Sprint(totals)
	}
}

// blows gives what five hits of each kind come to, as the hits and the kind's initial.
func blows(side book.Side) func(*Game) string {
	return func(g *Game) (text string) {
		for _, d := range book.Damages.All {
			suffered := g.Suffer(side, d.ID, 5, true)
			text += fmt.Sprintf("%d%.1s", suffered.Hits.Total(), suffered.Kind)
		}
		return text
	}
}

// luckOn throws one die three times, with a luck die of 5, and gives the outcomes and the counters.
func luckOn(die, reroll int) func(*Game) string {
	return func(g *Game) (text string) {
		for range 3 {
			th := g.Do(play.DoRoll, `"skill":"escalade","difficulty":13,"die":%d,"luckDie":5,"rerollDie":%d`, die, reroll).Throw()
			text += fmt.Sprint(th.Progress, "@", g.State.Luck+g.State.BadLuck, " ")
		}
		return strings.TrimSpace(text)
	}
}

var probes = []probe{
	{func(g *Game) string { return fmt.Sprint(g.Attribute(book.Force).Potential) }, map[string]string{
		"": "10", "potentiel-surhumain:force": "12", "potentiel-heroique:force": "14", "potentiel-fantastique:force": "16", "potentiel-semi-divin:force": "18",
		"potentiel-divin:force": "20", "potentiel-altere:force": "9", "potentiel-reduit:force": "8", "potentiel-faible:force": "7", "potentiel-aboli:force": "6", "potentiel-maudit:force": "5",
	}},
	{func(g *Game) (text string) {
		for _, test := range []string{`"skill":"perception"`, `"skill":"survie"`, `"skill":"assaut","additional":"botte-simple"`} {
			text += fmt.Sprint(g.Refuses(Action(play.DoRoll, `%s,"difficulty":1`, test)) == nil, " ")
		}
		return text
	}, map[string]string{"": "true false false ", "science-infuse": "true true true ", "sciences-hermetiques": "false false false "}},

	// The roll is hard, so its PP tell the outcome: 8, 4, 1 and 2 from best to worst.
	{luckOn(60, 1), map[string]string{
		"": "1@0 1@0 1@0", "chance": "1@2 1@4 8@0", "chance-insolente": "1@4 8@0 1@4", "destin": "1@2 1@4 4@0", "grand-destin": "1@4 4@0 1@4", "malchance": "1@0 1@0 1@0",
	}},
	{luckOn(100, 99), map[string]string{"": "2@0 2@0 2@0", "chance": "2@2 2@4 2@0", "destin": "2@2 2@4 1@0", "beni-des-dieux": "1@0 1@0 1@0"}},
	{luckOn(40, 100), map[string]string{
		"": "4@0 4@0 4@0", "malchance": "4@2 4@4 2@0", "deveine": "4@4 2@0 4@4", "noir-destin": "4@2 4@4 1@0", "destinee-obscure": "4@4 1@0 4@4", "chance": "4@0 4@0 4@0",
	}},
	{luckOn(1, 1), map[string]string{"": "8@0 8@0 8@0", "noir-destin": "8@2 8@4 4@0", "maudit-par-les-dieux": "4@0 4@0 4@0"}},

	{blows(book.Body), map[string]string{
		"": "5b5l5a5d", "corps-d-athlete": "2b5l5a5d", "invincibilite": "2b2l5a5d", "invulnerabilite": "0b2l2a5d", "faiblesse": "6b5l5a5d", "fragilite": "5l5l5a5d", "esprit-intouchable": "5b5l5a5d",
	}},
	{blows(book.Mind), map[string]string{
		"": "5b5l5a5d", "esprit-fort": "2b5l5a5d", "esprit-resistant": "2b2l5a5d", "esprit-intouchable": "0b2l2a5d", "esprit-faible": "6b5l5a5d", "esprit-fragile": "5l5l5a5d", "fragilite": "5b5l5a5d",
	}},
	{func(g *Game) string {
		g.Set(play.OfRank, `"skill":"encaissement","additional":"corps-de-pierre"`, 1)
		g.Set(play.OfRank, `"skill":"encaissement-spirituel","additional":"tour-d-ivoire"`, 1)
		return blows(book.Body)(g) + " " + blows(book.Mind)(g)
	}, map[string]string{"": "5b5l5a5d 5b5l5a5d", "corps-d-athlete esprit-fort": "2b2l5a5d 2b2l2a5d"}},

	// Hours to heal a lethal hit, whether it waits for tending, and the Endurance that ten UA of sleep give back.
	{func(g *Game) string {
		g.Do(play.DoSpend, `"gauge":"endurance","points":700`)
		g.Do(play.DoPassTime, `"ua":10,"activity":"sleep"`)
		g.Wound(book.Body, book.Lethal, 1)
		track := g.Tracks(book.Body)[1]
		return fmt.Sprintf("%d %v %.2f", track.AtRest/3600, track.Waits, g.Points(book.Endurance)-260)
	}, map[string]string{
		"": "40 true 14.67", "recuperation-rapide": "20 true 29.33", "recuperation-accrue": "10 true 58.67", "regeneration": "10 false 58.67",
		"recuperation-lente": "80 true 7.33", "recuperation-limitee": "160 true 3.67", "vitalite-defaillante": "160 true 0.00",
	}},
	{func(g *Game) string {
		g.Pass(8, play.Awake)
		g.Do(play.DoExert, `"gauge":"endurance","effort":"exhausting","ua":10`)
		return fmt.Sprint(g.Points(book.Endurance), g.Points(book.Energie))
	}, map[string]string{"": "620 630", "vitalite-extraordinaire": "960 630"}},

	{scoreOf([]gear.Item{{ID: "couteau"}}, `"skill":"assaut"`, `"skill":"assaut","attribute":"dexterite"`),
		map[string]string{"": "[15 16]", "vision-sur-developpee": "[15 17]", "vision-sous-developpee": "[15 15]", "maladresse": "[15 16]"}},
	{scoreOf([]gear.Item{{ID: "glaive"}, {ID: "rondache"}}, `"skill":"assaut"`, `"skill":"parade"`, `"skill":"nager"`),
		map[string]string{"": "[17 14 12]", "maladresse": "[14 11 12]"}},
	{func(g *Game) string {
		g.Do(play.DoLearn, `"skill":"riposte","additional":"deux-armes"`)
		return fmt.Sprint(g.Skill("riposte").Knows("deux-armes").Modifier())
	}, map[string]string{"": "-5", "ambidextrie": "-1"}},
	// Package combat applies these two.
	{func(g *Game) (text string) {
		for _, e := range g.Effects(g.Form, book.InstinctDefence) {
			text = fmt.Sprint(-e.Amount)
		}
		return fmt.Sprint(g.Having(g.Form, book.FreeSecondDefence) != nil, text)
	}, map[string]string{"": "false", "reflexe-de-combat": "true", "instinct-de-combat": "true-2"}},
	{func(g *Game) string { return fmt.Sprint(g.Damage(&g.Arms(book.Mind)[0], book.Measured).Hits.Total()) },
		map[string]string{"": "1", "arme-spirituelle arme-spirituelle": "3"}},
	{offered(`"skill":"encaissement","attribute":"constitution"`), map[string]string{
		"": "11 11", "resistance-aux-maladies": "11 16", "resistance-aux-poisons": "11 16", "deficience-immunitaire": "11 6", "sensibilite-aux-poisons": "11 6",
	}},
	{offered(`"skill":"persuasion"`), map[string]string{"": "8 8", "affinite-avec-une-race:geant": "8 10", "inimitie-avec-une-race:geant": "8 6"}},
	{scoreOf(nil, `"skill":"persuasion"`, `"skill":"eloquence"`, `"skill":"monte-d-un-animal"`), map[string]string{
		"": "[8 8 10]", "voix-enchanteresse voix-enchanteresse": "[10 10 10]", "voix-agacante": "[7 7 10]",
		"empathie-animale": "[8 8 12]", "amitie-animale": "[8 8 14]", "frayeur-animale": "[8 8 8]", "rage-animale": "[8 8 6]",
	}},
	{offered(`"skill":"manipuler-le-voile"`), map[string]string{
		"": "6 6", "affinite-avec-le-voile": "7 7", "incomprehension-du-voile incomprehension-du-voile": "4 4",
		"affinite-avec-un-element:feu affinite-avec-un-element:feu": "6 8", "maladresse-avec-un-element:eau": "6 5",
	}},
	{scoreOf(nil, `"skill":"manipuler-le-voile","speciality":"feu"`, `"skill":"manipuler-le-voile","speciality":"eau"`),
		map[string]string{"": "[6 6]", "affinite-avec-un-element:feu": "[7 6]"}},
}

// offered gives a score as it is first shown, then with everything that it offers switched on.
func offered(members string) func(*Game) string {
	return func(g *Game) string {
		test := Action("", "%s", members).Test
		before := g.Score(test)
		test.Options = map[sheet.OptionKey]bool{}
		for _, o := range before.Options {
			test.Options[o.Key] = true
		}
		return fmt.Sprint(before.Total(), g.Score(test).Total())
	}
}

func TestEveryTraitActsOrIsAReminder(t *testing.T) {
	acts := map[book.TraitID]bool{}
	for _, p := range probes {
		for traits, want := range p.want {
			Equal(t, "with "+traits, p.measure(Play(t, Hero("", traits))), want)
			for _, pick := range Picks(traits) {
				acts[pick.ID] = acts[pick.ID] || want != p.want[""]
			}
		}
	}
	for _, trait := range book.Standard().Traits.All {
		reminder := slices.Contains(strings.Fields(reminders), string(trait.ID))
		Equal(t, string(trait.ID)+" is shown to act", acts[trait.ID], !reminder)
		Equal(t, string(trait.ID)+" is listed as a reminder", Hero("", string(trait.ID)).Derive().TraitLines()[0].Reminder(), reminder)
	}
}
