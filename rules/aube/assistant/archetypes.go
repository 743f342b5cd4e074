package assistant

import (
	"slices"
	"strings"

	"aube/rules/aube/book"
)

// ArchetypeID names an archetype.
type ArchetypeID string

// Archetype is a kind of character, as a list of wishes. Whatever a table's rules forbid is passed over.
type Archetype struct {
	book.Entry[ArchetypeID]
	// Attributes and Skills run from the most wanted to the least.
	Attributes []book.AttributeID
	Skills     []book.SkillID
	// Specialities gives a choice for each skill. Weapon specialities follow the gear instead.
	Specialities map[book.SkillID][]book.SpecialityID
	Additional   []book.AdditionalID
	// Gifts and Handicaps are those that fit; a character takes a few of them.
	Gifts, Handicaps []book.TraitID
	// Kits are the sets of gear to choose from, each with its main weapon first.
	Kits [][]book.ItemID
}

const riding book.SkillID = "monte-d-un-animal"

// rides reports whether a race can sit on a horse.
func rides(r *book.Race) bool { return r.Size == 1 && r.Locomotion == book.Bipede }

// Suits reports whether the archetype makes sense for a race. Any pair is legal.
func (a *Archetype) Suits(r *book.Race) bool {
	return rides(r) || !slices.Contains(a.Skills[:2], riding)
}

// FindArchetype returns the archetype of that id, or nil.
func FindArchetype(id ArchetypeID) *Archetype {
	if i := slices.IndexFunc(Archetypes, func(a Archetype) bool { return a.ID == id }); i >= 0 {
		return &Archetypes[i]
	}
	return nil
}

func ids[ID ~string](list string) []ID {
	var out []ID
	for _, id := range strings.Fields(list) {
		out = append(out, ID(id))
	}
	return out
}

// wishes is an archetype as it is written below: each list is ids between spaces.
type wishes struct {
	attributes, skills, additional, gifts, handicaps string
	specialities                                     map[book.SkillID]string
	kits                                             []string
}

func archetype(id ArchetypeID, fr, en, aboutFR, aboutEN string, w wishes) Archetype {
	a := Archetype{
		Entry:      book.Entry[ArchetypeID]{ID: id, Name: book.Text{FR: fr, EN: en}, About: book.Text{FR: aboutFR, EN: aboutEN}},
		Attributes: ids[book.AttributeID](w.attributes), Skills: ids[book.SkillID](w.skills), Additional: ids[book.AdditionalID](w.additional),
		Gifts: ids[book.TraitID](w.gifts), Handicaps: ids[book.TraitID](w.handicaps), Specialities: map[book.SkillID][]book.SpecialityID{},
	}
	for skill, list := range w.specialities {
		a.Specialities[skill] = ids[book.SpecialityID](list)
	}
	for _, kit := range w.kits {
		a.Kits = append(a.Kits, ids[book.ItemID](kit))
	}
	return a
}

// Archetypes lists them all. It is shared: never change it.
var Archetypes = []Archetype{
	archetype("hoplite", "Hoplite", "Hoplite", "Bronze et bouclier : tient la ligne et rend coup pour coup.", "Bronze and shield: holds the line and gives blow for blow.", wishes{
		attributes: "force constitution dexterite volonte equilibre sociabilite intellect",
		skills:     "assaut parade encaissement attaque-mesuree perception empoignade eloquence esquive riposte encaissement-spirituel nager escalade survie persuasion",
		additional: "commandement",
		gifts:      "corps-d-athlete reflexe-de-combat recuperation-rapide potentiel-heroique sommeil-leger chance",
		handicaps:  "inimitie-avec-une-race sommeil-lourd esprit-faible voix-agacante noir-destin",
		kits:       []string{"glaive ecu lance bronze-et-cuir-maille", "glaive rondache javelot plaque-de-bronze-mobile", "hache ecu javelot bronze-et-cuir-maille"},
	}),
	archetype("archer", "Archer", "Archer", "Voit de loin, frappe de loin, et ne se laisse pas rejoindre.", "Sees far, strikes from afar, and is never caught.", wishes{
		attributes:   "dexterite constitution force equilibre volonte intellect sociabilite",
		skills:       "assaut esquive perception escalade attaque-mesuree encaissement survie nager manipulation esquive-spirituelle monte-d-un-animal parade persuasion mecanique",
		specialities: map[book.SkillID]string{"perception": "vue"},
		additional:   "lieu-exigu",
		gifts:        "vision-sur-developpee potentiel-surhumain nyctalopie chance-insolente sommeil-leger",
		handicaps:    "faiblesse inimitie-avec-une-race voix-agacante deficience-immunitaire recuperation-lente",
		kits:         []string{"arc-a-corde couteau cuir-renforce", "arc-a-corde glaive cuir-maille-et-renforce", "arc-simple hachette cuir-renforce"},
	}),
	archetype("duelliste", "Duelliste", "Duellist", "Une lame vive qui attend la faute et la fait payer.", "A quick blade that waits for a mistake and makes it cost.", wishes{
		attributes: "dexterite force constitution sociabilite volonte equilibre intellect",
		skills:     "attaque-mesuree riposte esquive parade assaut perception encaissement persuasion escalade riposte-spirituelle manipulation nager monte-d-un-animal eloquence",
		additional: "croc-en-jambe",
		gifts:      "reflexe-de-combat potentiel-heroique chance-insolente destin recuperation-rapide",
		handicaps:  "inimitie-avec-une-race sommeil-lourd sensibilite-aux-poisons deviance-spirituelle frayeur-animale",
		kits:       []string{"glaive couteau cuir-maille-et-renforce", "glaive hachette cuir-renforce"},
	}),
	archetype("lutteur", "Lutteur", "Wrestler", "Champion du stade, qui saisit, renverse et encaisse.", "A champion of the games, who seizes, throws and takes a blow.", wishes{
		attributes: "force dexterite constitution volonte sociabilite equilibre intellect",
		skills:     "empoignade encaissement assaut esquive nager escalade perception empoignade-spirituelle eloquence encaissement-spirituel riposte persuasion parade manipulation",
		additional: "renversement ecrasement projection corps-de-pierre",
		gifts:      "corps-d-athlete recuperation-rapide potentiel-heroique resistance-aux-maladies chance",
		handicaps:  "sommeil-lourd esprit-faible vision-sous-developpee voix-agacante maladresse",
		kits:       []string{"gourdin cuir-bouilli", "masse cuir-renforce"},
	}),
	archetype("cavalier", "Cavalier", "Rider", "Né en selle, il harcèle, charge et repart.", "Born to the saddle: harries, charges and is gone.", wishes{
		attributes:   "dexterite force sociabilite constitution volonte equilibre intellect",
		skills:       "monte-d-un-animal assaut parade perception attaque-mesuree esquive encaissement eloquence survie persuasion riposte nager encaissement-spirituel manipulation",
		specialities: map[book.SkillID]string{riding: "cheval"},
		additional:   "action-montee commandement",
		gifts:        "amitie-animale chance destin sommeil-leger potentiel-surhumain",
		handicaps:    "inimitie-avec-une-race deficience-immunitaire esprit-faible recuperation-lente voix-agacante",
		kits:         []string{"javelot rondache glaive cuir-maille-et-renforce", "glaive rondache javelot cuir-maille-et-renforce"},
	}),
	archetype("chasseur", "Chasseur", "Hunter", "Lit les pistes et vit de la montagne, loin des cités.", "Reads trails and lives off the mountain, far from cities.", wishes{
		attributes:   "dexterite constitution intellect force equilibre volonte sociabilite",
		skills:       "survie perception assaut esquive escalade mecanique nager encaissement attaque-mesuree monte-d-un-animal manipulation empoignade esquive-spirituelle parade",
		specialities: map[book.SkillID]string{"survie": "traque", "perception": "ouie vue odorat", "mecanique": "piege", "escalade": "rocaille arbre"},
		gifts:        "sommeil-leger nyctalopie vision-sur-developpee resistance-aux-poisons empathie-animale",
		handicaps:    "voix-agacante inimitie-avec-une-race esprit-faible malchance deviance-spirituelle",
		kits:         []string{"arc-simple couteau cuir-bouilli", "javelot hachette cuir-bouilli"},
	}),
	archetype("voleur", "Voleur", "Thief", "Des doigts agiles, la langue prompte, et les toits pour chemin.", "Nimble fingers, a ready tongue, and the roofs for a road.", wishes{
		attributes:   "dexterite intellect constitution sociabilite equilibre force volonte",
		skills:       "manipulation escalade esquive mecanique persuasion perception attaque-mesuree assaut nager esquive-spirituelle riposte empoignade encaissement eloquence",
		specialities: map[book.SkillID]string{"escalade": "construction", "mecanique": "serrure piege", "persuasion": "baratinage mensonge"},
		additional:   "escalade-acrobatique lieu-exigu",
		gifts:        "nyctalopie chance-insolente sommeil-leger potentiel-surhumain resistance-aux-poisons",
		handicaps:    "frayeur-animale faiblesse inimitie-avec-une-race deviance-spirituelle deficience-immunitaire",
		kits:         []string{"couteau fronde cuir-bouilli", "couteau gourdin cuir-bouilli"},
	}),
	archetype("orateur", "Orateur", "Orator", "Retourne une assemblée, et gagne les guerres avant la bataille.", "Sways an assembly, and wins wars before the battle.", wishes{
		attributes:   "sociabilite volonte intellect equilibre dexterite constitution force",
		skills:       "eloquence persuasion perception esquive encaissement-spirituel manipuler-la-force-d-ame attaque-mesuree monte-d-un-animal parade-spirituelle manipulation parade nager assaut-spirituel encaissement",
		specialities: map[book.SkillID]string{"perception": "ouie"},
		additional:   "parlementer commandement",
		gifts:        "voix-enchanteresse affinite-avec-une-race destin esprit-fort potentiel-surhumain",
		handicaps:    "faiblesse vision-sous-developpee sommeil-lourd sensibilite-aux-poisons maladresse",
		kits:         []string{"couteau", "glaive cuir-bouilli"},
	}),
	archetype("artisan", "Artisan", "Artisan", "Forge, taille et assemble ce dont les héros ont besoin.", "Forges, carves and fits together what heroes need.", wishes{
		attributes: "dexterite intellect force constitution sociabilite volonte equilibre",
		skills:     "artisanat mecanique manipulation persuasion grands-travaux assaut perception encaissement parade esquive encaissement-spirituel escalade nager eloquence",
		specialities: map[book.SkillID]string{
			"artisanat": "forger-armes forger-armures maroquinerie sculpture", "mecanique": "engin-de-siege serrure",
			"persuasion": "marchandage", "grands-travaux": "extraction-de-minerai coupe-du-bois",
		},
		gifts:     "potentiel-heroique chance recuperation-rapide affinite-avec-une-race resistance-aux-maladies",
		handicaps: "sommeil-lourd vision-sous-developpee voix-agacante frayeur-animale esprit-faible",
		kits:      []string{"masse couteau cuir-renforce", "hachette couteau cuir-bouilli"},
	}),
	archetype("tisseur", "Tisseur du Voile", "Weaver of the Veil", "Plie un élément à sa volonté ; ses sorts s’apprennent en jeu.", "Bends an element to the will; spells are learnt in play.", wishes{
		attributes:   "intellect equilibre volonte dexterite constitution sociabilite force",
		skills:       "manipuler-le-voile esquive-spirituelle esquive attaque-spirituelle-mesuree perception persuasion encaissement-spirituel manipuler-la-force-d-ame parade-spirituelle attaque-mesuree mecanique manipulation eloquence nager",
		specialities: map[book.SkillID]string{book.Voile: "feu eau terre air lumiere tenebres"},
		gifts:        "affinite-avec-un-element affinite-avec-le-voile potentiel-heroique esprit-fort destin",
		handicaps:    "maladresse-avec-un-element faiblesse frayeur-animale recuperation-lente vision-sous-developpee",
		kits:         []string{"couteau", "gourdin"},
	}),
	archetype("oracle", "Oracle", "Oracle", "Parle aux ombres et combat par l’esprit.", "Speaks with shades and fights with the mind.", wishes{
		attributes:   "equilibre volonte intellect sociabilite constitution dexterite force",
		skills:       "manipuler-l-esprit assaut-spirituel encaissement-spirituel manipuler-la-force-d-ame esquive-spirituelle perception eloquence esquive persuasion empoignade-spirituelle parade-spirituelle attaque-mesuree riposte-spirituelle nager",
		specialities: map[book.SkillID]string{"manipuler-l-esprit": "pouvoirs-incarnes pouvoirs-desincarnes", "assaut-spirituel": "percee choc"},
		additional:   "parlementer",
		gifts:        "esprit-fort vision-des-esprits destin isolationnisme arme-spirituelle",
		handicaps:    "vision-sous-developpee faiblesse sommeil-lourd recuperation-lente deficience-immunitaire",
		kits:         []string{"couteau", "gourdin"},
	}),
}
