package creation_test

import (
	"slices"
	"strings"
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/explain"
)

// subjects lists the traits that rule each other out, one subject a line.
var subjects = []string{
	"potentiel-surhumain potentiel-heroique potentiel-fantastique potentiel-semi-divin potentiel-divin potentiel-altere potentiel-reduit potentiel-faible potentiel-aboli potentiel-maudit",
	"science-infuse sciences-hermetiques",
	"chance chance-insolente destin grand-destin beni-des-dieux malchance deveine noir-destin destinee-obscure maudit-par-les-dieux",
	"corps-d-athlete invincibilite invulnerabilite faiblesse fragilite",
	"recuperation-rapide recuperation-accrue regeneration recuperation-lente recuperation-limitee vitalite-defaillante",
	"vitalite-extraordinaire recuperation-lente recuperation-limitee vitalite-defaillante",
	"vision-sur-developpee vision-sous-developpee",
	"ambidextrie maladresse",
	"reflexe-de-combat instinct-de-combat",
	"resistance-aux-maladies deficience-immunitaire deficience-immunitaire-totale",
	"sante-de-fer deficience-immunitaire deficience-immunitaire-totale",
	"resistance-aux-poisons sensibilite-aux-poisons sensibilite-totale-aux-poisons",
	"immunite-aux-poisons sensibilite-aux-poisons sensibilite-totale-aux-poisons",
	"esprit-fort esprit-resistant esprit-intouchable esprit-faible esprit-fragile",
	"vision-des-esprits obstruction-de-la-vue-spirituelle",
	"sommeil-leger sommeil-lourd",
	"affinite-avec-une-race inimitie-avec-une-race",
	"empathie-animale amitie-animale frayeur-animale rage-animale",
	"voix-enchanteresse voix-agacante",
	"affinite-avec-un-element maladresse-avec-un-element",
	"affinite-avec-le-voile incomprehension-du-voile",
	"harmonie-avec-le-voile desharmonie-avec-le-voile",
	"isolationnisme deviance-spirituelle",
	"conviction incertitude",
}

const stacking = "arme-spirituelle voix-enchanteresse voix-agacante affinite-avec-un-element maladresse-avec-un-element affinite-avec-le-voile incomprehension-du-voile"

// Every ordered pair of the catalogue, at the same target and at different ones.
func TestEveryPairOfTraits(t *testing.T) {
	traits := book.Standard().Traits.All
	targets := map[book.TargetKind][2]book.Target{book.AtAttribute: {"force", "intellect"}, book.AtRace: {"centaure", "geant"}, book.AtElement: {"feu", "eau"}}
	names := func(list string, id book.TraitID) bool { return slices.Contains(strings.Fields(list), string(id)) }
	base := hero("", "")
	for _, a := range traits {
		for _, b := range traits {
			for which, target := range targets[b.Target] {
				want := ""
				switch {
				case which == 1 && target != "":
				case a.ID == b.ID && !names(stacking, a.ID):
					want = "trait-repeated"
				case a.ID != b.ID && slices.ContainsFunc(subjects, func(s string) bool { return names(s, a.ID) && names(s, b.ID) }):
					want = "trait-excluded"
				}
				v := check(base.WithTrait(creation.Pick{ID: a.ID, Target: targets[a.Target][0]}).WithTrait(creation.Pick{ID: b.ID, Target: target}))
				clashes := v.Findings.Where(func(f *explain.Finding) bool {
					return f.Code == creation.TraitExcluded || f.Code == creation.TraitRepeated
				})
				Equal(t, string(a.ID+" then "+b.ID)+" "+string(target), Codes(clashes, explain.Illegal), want)
			}
		}
	}
}

func TestWastefulPairsAreAdvice(t *testing.T) {
	for _, traits := range []string{"sante-de-fer resistance-aux-maladies", "resistance-aux-maladies sante-de-fer", "resistance-aux-poisons immunite-aux-poisons"} {
		v := check(hero("", traits+" sommeil-leger"))
		Equal(t, traits, Codes(v.Findings, explain.Advice), "trait-outdone")
		Equal(t, "legal", v.Findings.Legal(), true)
	}
}

func TestTraitsAtTheirLimits(t *testing.T) {
	const eighteen = "incertitude maudit-par-les-dieux "
	for traits, want := range map[string]string{
		"incertitude fragilite esprit-faible": "", eighteen + "sommeil-lourd": "", eighteen + "faiblesse": "handicaps-over-cap",
		"isolationnisme potentiel-surhumain:volonte": "", "conviction": "", "isolationnisme potentiel-heroique:volonte": "",
		"conviction potentiel-surhumain:volonte": "soul-gifts-over-cap", "conviction potentiel-surhumain:force": "",
		"conviction isolationnisme deviance-spirituelle": "soul-gifts-over-cap trait-excluded",
		"potentiel-fantastique:volonte":                  "", "potentiel-semi-divin:volonte": "soul-gifts-over-cap", "potentiel-divin:force": "",
		"potentiel-altere:constitution": "", "potentiel-reduit:constitution": "", "potentiel-faible:constitution": "potential-below-score",
		"potentiel-altere:dexterite": "potential-below-score",
		"potentiel-divin":            "target-missing", "chance:force": "target-unwanted", "potentiel-divin:beaute": "unknown-id", "veine": "unknown-id",
		"incomprehension-du-voile": "trait-needs-skill", "desharmonie-avec-le-voile": "trait-needs-skill", "maladresse-avec-un-element:feu": "trait-needs-skill",
		"affinite-avec-le-voile": "",
	} {
		Equal(t, traits, broken(hero("", traits)), want)
	}
	weaver := hero("", "incomprehension-du-voile desharmonie-avec-le-voile maladresse-avec-un-element:feu").WithScore("artisanat", 0).WithScore(book.Voile, 1)
	Equal(t, "magic handicaps on a weaver", Codes(check(weaver).Findings.In(creation.AreaTraits), explain.Illegal), "")
	Equal(t, "a potential below a bought point", broken(hero("force", "potentiel-altere:force")), "potential-below-score over-potential")
	for cost, want := range map[int]string{19: "", 20: "", 21: "soul-gifts-over-cap"} {
		house := &book.House{TraitCosts: map[book.TraitID]int{"conviction": cost}}
		Equal(t, "soul gifts", Codes(creation.Check(house.Book(), hero("", "conviction")).Findings, explain.Illegal), want)
	}
}

func TestPotentials(t *testing.T) {
	// On bases of 10 (Force) and 9 (Intellect): rounded up, and a handicap takes at least 1.
	for id, want := range map[string][2]int{
		"surhumain": {12, 11}, "heroique": {14, 13}, "fantastique": {16, 15}, "semi-divin": {18, 17}, "divin": {20, 18},
		"altere": {9, 8}, "reduit": {8, 8}, "faible": {7, 7}, "aboli": {6, 6}, "maudit": {5, 5},
	} {
		v := check(hero("", "potentiel-"+id+":force potentiel-"+id+":intellect"))
		Equal(t, id, [2]int{v.Attribute(book.Force).Potential, v.Attribute(book.Intellect).Potential}, want)
	}
	Equal(t, "PPS do not move a potential", check(hero("intellect", "")).Attribute(book.Intellect).Potential, 9)
}
