package book_test

import (
	"fmt"
	"strings"
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/words"
)

// head is the common part of an entry of any shelf.
type head = book.Entry[string]

func heads[ID ~string, V book.Listed[ID]](items []V) []head {
	var list []head
	for _, item := range items {
		e := item.Head()
		list = append(list, head{ID: string(e.ID), Name: e.Name, About: e.About, Section: e.Section})
	}
	return list
}

// catalogue lists every entry whose id is made of its French name.
func catalogue() map[string][]head {
	b := book.Standard()
	all := map[string][]head{
		"attributes": heads(book.Attributes.All), "skills": heads(b.Skills.All), "races": heads(b.Races.All), "elements": heads(b.Elements.All),
		"traits": heads(b.Traits.All), "weapons": heads(b.Weapons.All), "armours": heads(b.Armours.All), "statuses": heads(book.Statuses.All),
		"gauges": heads(book.Gauges.All), "locomotions": heads(book.Locomotions.All), "gaits": heads(book.Gaits.All),
	}
	for _, s := range b.Skills.All {
		all["specialities"] = append(all["specialities"], heads(s.Specialities)...)
		all["additional"] = append(all["additional"], heads(s.Additional)...)
	}
	return all
}

func TestCounts(t *testing.T) {
	got := map[string]int{}
	for name, list := range catalogue() {
		got[name] = len(list)
	}
	// The twenty weapon rows name eighteen weapons, since two are also thrown.
	Equal(t, "counts", got, map[string]int{
		"attributes": 7, "skills": 28, "specialities": 35 + 3, "additional": 43, "traits": 43 + 35, "weapons": 18 + 3, "armours": 6,
		"statuses": 20, "locomotions": 12, "gaits": 5, "races": 5, "elements": 6, "gauges": 3,
	})
	var taught, innate int
	for _, s := range book.Standard().Skills.All {
		if s.Taught {
			taught++
		}
		for _, a := range s.Additional {
			if !a.Taught {
				innate++
			}
		}
	}
	Equal(t, "non-innate skills and innate additional skills", [2]int{taught, innate}, [2]int{4, 17})
}

func TestIDsAreSlugsOfFrenchNames(t *testing.T) {
	for shelf, list := range catalogue() {
		for _, e := range list {
			Equal(t, shelf, e.ID, words.Slug(e.Name.FR))
		}
	}
}

func TestEveryEntryIsDescribedInBothLanguages(t *testing.T) {
	all := catalogue()
	all["natures"], all["damages"], all["forms"] = heads(book.Natures.All), heads(book.Damages.All), heads(book.Forms.All)
	for shelf, list := range all {
		for _, e := range list {
			texts := []string{e.Name.FR, e.Name.EN, e.Section}
			// A pace is a name and a multiplier, and nothing more.
			if shelf != "locomotions" && shelf != "gaits" {
				texts = append(texts, e.About.FR, e.About.EN)
			}
			for _, text := range texts {
				if strings.TrimSpace(text) == "" || strings.Contains(text, "'") {
					t.Errorf("%s/%s lacks a text or has a straight apostrophe: %q", shelf, e.ID, texts)
				}
			}
		}
	}
	for _, s := range book.Settings {
		if s.ID == "" || s.Name.FR == "" || s.Name.EN == "" || s.Section == "" || s.Default < s.Min || s.Default > s.Max {
			t.Errorf("setting %+v is incomplete", s)
		}
	}
}

func star(taught bool) string { return map[bool]string{true: "*"}[taught] }

// Each line is a skill of "Liste des compétences": attributes, specialities, then additional skills.
func TestSkills(t *testing.T) {
	const fencing = "botte-habile-2* attaque-acrobatique-3* desarmement-4* deux-armes-5*"
	want := []string{
		"assaut [force dexterite] arme | botte-simple-2* botte-incapacitante-5* botte-furieuse-5* botte-mortelle-8*",
		"attaque-mesuree [dexterite] arme | " + fencing,
		"parade [force] bouclier arme | parade-d-arme-de-lancer-2* parade-en-force-3* parade-d-arme-de-jet-4* blocage-4* desarmement-pare-6*",
		"esquive [dexterite] | lieu-exigu-4 croc-en-jambe-5",
		"encaissement [force constitution] | corps-de-pierre-5 corps-d-acier-10",
		"riposte [dexterite] arme | " + fencing,
		"empoignade [dexterite force] | renversement-3 ecrasement-4 projection-5",
		"escalade [dexterite] arbre rocaille construction | escalade-acrobatique-4 chute-controlee-8",
		"nager [dexterite] | nage-aveugle-4",
		"grands-travaux [intellect force] coupe-du-bois extraction-de-minerai transport-de-marchandise |",
		"monte-d-un-animal [dexterite sociabilite] animal | action-montee-3 acrobatie-montee-6",
		"perception [constitution] sens |",
		"manipulation [dexterite force] | pick-pocket-2* jongler-4* prestidigitation-4*",
		"artisanat* [intellect dexterite] forger-armes forger-armures maroquinerie sculpture |",
		"survie* [intellect dexterite] peche traque cueillette |",
		"mecanique [intellect dexterite force] serrure piege engin-de-siege | crochetage-2* desamorcage-2*",
		"persuasion [volonte intellect sociabilite] marchandage mensonge baratinage |",
		"eloquence [volonte sociabilite] | parlementer-2 commandement-2",
		"manipuler-le-voile* [intellect] element | conception-de-sort-5* sortilege-variable* ritualisation-3*",
		"manipuler-l-esprit* [equilibre] pouvoirs-incarnes pouvoirs-desincarnes | pouvoir-variable*",
		"manipuler-la-force-d-ame [volonte sociabilite] offensive protection inertie |",
		"assaut-spirituel [volonte intellect] percee choc filet |",
		"attaque-spirituelle-mesuree [intellect] percee choc filet |",
		"parade-spirituelle [intellect] |",
		"esquive-spirituelle [intellect] |",
		"encaissement-spirituel [volonte equilibre] | volonte-de-fer-5 tour-d-ivoire-10",
		"riposte-spirituelle [intellect] |",
		"empoignade-spirituelle [intellect volonte] | ecrasement-spirituel-4",
	}
	for i, s := range book.Standard().Skills.All {
		line := fmt.Sprint(string(s.ID)+star(s.Taught)+" ", s.Attributes)
		for _, sp := range s.Specialities {
			line += " " + string(sp.ID)
		}
		line += " |"
		for _, a := range s.Additional {
			penalty := fmt.Sprint(a.Penalty)
			if a.Variable {
				penalty = "variable"
			}
			line += " " + string(a.ID) + "-" + penalty + star(a.Taught)
		}
		Equal(t, "skill", line, want[i])
	}
}

func TestTraitPrices(t *testing.T) {
	want := map[string]string{
		"generic gifts": `potentiel-surhumain 5 potentiel-heroique 10 potentiel-fantastique 17 potentiel-semi-divin 27 potentiel-divin 40
			science-infuse 50 chance 4 chance-insolente 8 destin 8 grand-destin 12 beni-des-dieux 20`,
		"physical gifts": `corps-d-athlete 10 invincibilite 30 invulnerabilite 50 recuperation-rapide 10 recuperation-accrue 20 regeneration 30
			vitalite-extraordinaire 50 vision-sur-developpee 5 nyctalopie 10 ambidextrie 15 reflexe-de-combat 15 instinct-de-combat 30
			resistance-aux-maladies 10 sante-de-fer 25 resistance-aux-poisons 10 immunite-aux-poisons 25`,
		"psychic gifts": `esprit-fort 10 esprit-resistant 30 esprit-intouchable 50 vision-des-esprits 25 arme-spirituelle 20 sommeil-leger 5`,
		"social gifts":  `affinite-avec-une-race 10 empathie-animale 5 amitie-animale 10 voix-enchanteresse 7`,
		"magic gifts":   `affinite-avec-un-element 5 affinite-avec-le-voile 15 inalienable 30 harmonie-avec-le-voile 30`,
		"soul gifts":    `isolationnisme 10 conviction 20`,
		"generic handicaps": `potentiel-altere 2 potentiel-reduit 4 potentiel-faible 6 potentiel-aboli 7 potentiel-maudit 8 sciences-hermetiques 20
			malchance 1 deveine 2 noir-destin 2 destinee-obscure 4 maudit-par-les-dieux 8`,
		"physical handicaps": `faiblesse 3 fragilite 6 recuperation-lente 3 recuperation-limitee 6 vitalite-defaillante 20 vision-sous-developpee 2
			maladresse 4 deficience-immunitaire 4 deficience-immunitaire-totale 8 sensibilite-aux-poisons 4 sensibilite-totale-aux-poisons 8`,
		"psychic handicaps": `esprit-faible 3 esprit-fragile 6 obstruction-de-la-vue-spirituelle 8 sommeil-lourd 2`,
		"social handicaps":  `inimitie-avec-une-race 3 frayeur-animale 2 rage-animale 3 voix-agacante 2`,
		"magic handicaps":   `maladresse-avec-un-element 2 incomprehension-du-voile 4 desharmonie-avec-le-voile 10`,
		"soul handicaps":    `deviance-spirituelle 4 incertitude 10`,
	}
	got := map[string]string{}
	for _, trait := range book.Standard().Traits.All {
		got[string(trait.Sphere)+map[bool]string{false: " gifts", true: " handicaps"}[trait.Handicap]] += fmt.Sprintln(trait.ID, trait.Points)
	}
	for list := range want {
		Equal(t, list, strings.Fields(got[list]), strings.Fields(want[list]))
	}
}

func cells(mods book.Modifiers) string {
	line := ""
	for _, move := range []book.Move{book.Assault, book.Measured, book.Parry, book.Dodge, book.Soak, book.Riposte} {
		if n, ok := mods[move]; ok {
			line += fmt.Sprint(" ", n)
		} else {
			line += " -"
		}
	}
	return line
}

// A dash under Encaissement reads 0, and Percée does not parry.
func TestWeaponTable(t *testing.T) {
	var got []string
	for _, w := range book.Standard().Weapons.All {
		for _, u := range w.Uses {
			got = append(got, fmt.Sprintf("%s %s %s %d:%s", w.ID, u.Class, u.Kind, u.Hits, cells(u.Modifiers)))
		}
	}
	Equal(t, "weapons", got, []string{
		"poing natural bruising 1: 0 0 -4 0 0 0",
		"pied natural bruising 1: 1 0 -4 0 0 0",
		"couteau small lethal 1: 0 0 -3 0 0 0",
		"couteau thrown lethal 1: 0 - -3 0 0 -",
		"glaive medium lethal 1: 2 2 1 -1 0 1",
		"gourdin medium bruising 1: 1 0 0 0 0 0",
		"masse medium bruising 1: 2 1 1 -1 0 0",
		"hachette small lethal 1: 1 0 -2 0 0 0",
		"hachette thrown lethal 1: 1 - -2 0 0 -",
		"hache medium lethal 1: 3 0 -1 -1 0 0",
		"lance long lethal 1: 1 2 -2 -3 0 -3",
		"trident long lethal 2: 1 1 -1 -3 0 -3",
		"fleau-antique medium bruising 1: 3 -2 -4 -3 0 -3",
		"rondache shield bruising 1: 0 0 2 0 1 -2",
		"ecu shield bruising 1: 0 0 4 -1 2 -3",
		"arc-simple missile lethal 1: 3 - -4 0 0 -",
		"arc-a-corde missile lethal 1: 4 - -4 0 0 -",
		"javelot thrown lethal 2: 2 - -2 0 0 -",
		"fronde missile bruising 1: 1 - - 0 0 -",
		"pierre thrown bruising 1: 0 - - 0 0 -",
		"choc natural bruising 1: 0 0 0 0 0 0",
		"percee natural lethal 1: 0 0 - 0 0 0",
		"filet missile bruising 1: 0 - - 0 0 -",
	})
}

func TestArmourTable(t *testing.T) {
	var got []string
	for _, a := range book.Standard().Armours.All {
		got = append(got, fmt.Sprintf("%s (%s)%s", a.ID, a.Absorbs, cells(a.Modifiers)))
	}
	Equal(t, "armours", got, []string{
		"cuir-bouilli () 0 0 0 0 1 0",
		"cuir-renforce () 0 0 1 0 2 0",
		"cuir-maille-et-renforce (bruising) 0 0 1 0 2 0",
		"bronze-et-cuir-maille (bruising) 0 -1 2 -1 3 -1",
		"plaque-de-bronze-mobile (bruising) 0 -1 2 -2 4 -1",
		"bronze-moule (lethal) -1 -2 3 -4 4 -2",
	})
}

func TestSpecialitiesOfWeapons(t *testing.T) {
	b := book.Standard()
	offered := func(skill book.SkillID) string {
		var ids []string
		for _, e := range b.Specialities(b.Skills.Get(skill)) {
			ids = append(ids, string(e.ID))
		}
		return strings.Join(ids, " ")
	}
	const melee = "poing pied couteau glaive gourdin masse hachette hache lance trident fleau-antique"
	Equal(t, "Riposte", offered("riposte"), melee+" bouclier")
	Equal(t, "Parade", offered("parade"), "bouclier "+melee+" arc-simple arc-a-corde javelot")
	Equal(t, "Voile", offered(book.Voile), "feu eau terre air lumiere tenebres")
	Equal(t, "either shield", b.SpecialityKey(b.Skills.Get("parade"), "Écu"), book.Bouclier)
}
