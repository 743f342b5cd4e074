package book

import "slices"

// option adds one thing to a trait of the lists below.
type option func(*Trait)

func trait(id TraitID, points int, fr, en, aboutFR, aboutEN string, options ...option) Trait {
	t := Trait{Entry: entry(id, "", fr, en, aboutFR, aboutEN), Points: points}
	for _, apply := range options {
		apply(&t)
	}
	return t
}

func in(groups ...Group) option   { return func(t *Trait) { t.Groups = groups } }
func at(target TargetKind) option { return func(t *Trait) { t.Target = target } }
func serves(s SkillID) option     { return func(t *Trait) { t.Serves = s } }
func outdone(by TraitID) option   { return func(t *Trait) { t.Outdone = by } }
func stacks(t *Trait)             { t.Stacks = true }
func needsVoile(t *Trait)         { t.Requires = Voile }

func effect(e Effect) option { return func(t *Trait) { t.Effects = append(t.Effects, e) } }

func does(kind EffectKind, amount int) option { return effect(Effect{Kind: kind, Amount: amount}) }

func on(side Side, kind EffectKind, amount int) option {
	return effect(Effect{Kind: kind, On: side, Amount: amount})
}

func halves(side Side, upTo DamageKind) option {
	return effect(Effect{Kind: Halve, On: side, UpTo: upTo})
}

func bonus(amount int, when Condition, skills ...SkillID) option {
	return effect(Effect{Kind: Bonus, Amount: amount, When: when, Skills: skills})
}

func speech(amount int, when Condition) option { return bonus(amount, when, "persuasion", "eloquence") }
func riding(amount int) option                 { return bonus(amount, "", "monte-d-un-animal") }

func recovers(percent int) option {
	return func(t *Trait) {
		on(Body, HealingSpeed, percent)(t)
		does(EnduranceSpeed, percent)(t)
	}
}

func potential(percent int) option {
	return func(t *Trait) {
		t.Target, t.Groups = AtAttribute, []Group{"potential"}
		does(Potential, percent)(t)
	}
}

func sphere(s Sphere, section string, list ...Trait) []Trait {
	for i := range list {
		list[i].Sphere, list[i].Section = s, section
	}
	return list
}

func gifts() []Trait {
	return slices.Concat(
		sphere(Generic, "Dons génériques",
			trait("potentiel-surhumain", 5, "Potentiel surhumain", "Superhuman potential", "Un attribut pourra monter à 120 % de son potentiel.", "One attribute may grow to 120% of its potential.", potential(120)),
			trait("potentiel-heroique", 10, "Potentiel héroïque", "Heroic potential", "Un attribut pourra monter à 140 % de son potentiel.", "One attribute may grow to 140% of its potential.", potential(140)),
			trait("potentiel-fantastique", 17, "Potentiel fantastique", "Fantastic potential", "Un attribut pourra monter à 160 % de son potentiel.", "One attribute may grow to 160% of its potential.", potential(160)),
			trait("potentiel-semi-divin", 27, "Potentiel semi-divin", "Demigod’s potential", "Un attribut pourra monter à 180 % de son potentiel.", "One attribute may grow to 180% of its potential.", potential(180)),
			trait("potentiel-divin", 40, "Potentiel divin", "Divine potential", "Un attribut pourra monter au double de son potentiel.", "One attribute may grow to twice its potential.", potential(200)),
			trait("science-infuse", 50, "Science infuse", "Inborn knowledge", "Aucun maître n’est jamais nécessaire : tout est inné.", "No master is ever needed: everything is innate.", in("learning"), does(AllInnate, 0)),
			trait("chance", 4, "Chance", "Luck", "Chaque échec ajoute 2 % de chances d’en relancer un.", "Each failure adds a 2% chance of rerolling one.", in("luck"), does(Luck, 2)),
			trait("chance-insolente", 8, "Chance insolente", "Outrageous luck", "Chaque échec ajoute 4 % de chances d’en relancer un.", "Each failure adds a 4% chance of rerolling one.", in("luck"), does(Luck, 4)),
			trait("destin", 8, "Destin", "Destiny", "Chaque échec ajoute 2 % de chances qu’il s’améliore d’un degré.", "Each failure adds a 2% chance that it gets one degree better.", in("luck"), does(Fate, 2)),
			trait("grand-destin", 12, "Grand destin", "Great destiny", "Chaque échec ajoute 4 % de chances qu’il s’améliore d’un degré.", "Each failure adds a 4% chance that it gets one degree better.", in("luck"), does(Fate, 4)),
			trait("beni-des-dieux", 20, "Béni des dieux", "Blessed by the gods", "Un échec n’est jamais critique.", "A failure is never critical.", in("luck"), does(NoFumble, 0)),
		),
		sphere(Physical, "Dons physiques",
			trait("corps-d-athlete", 10, "Corps d’athlète", "Athlete’s body", "Moitié moins de dégâts contondants ; s’étend avec Corps de pierre ou d’acier.", "Half damage from bruising blows; reaches further with Body of stone or steel.", in("body"), halves(Body, Bruising)),
			trait("invincibilite", 30, "Invincibilité", "Invincibility", "Moitié moins de dégâts contondants et létaux.", "Half damage from bruising and lethal blows.", in("body"), halves(Body, Lethal)),
			trait("invulnerabilite", 50, "Invulnérabilité", "Invulnerability", "Rien du contondant, moitié du létal et de l’aggravé.", "Nothing from bruising blows, half from lethal and aggravated.", in("body"), halves(Body, Aggravated), on(Body, IgnoreBruises, 0)),
			trait("recuperation-rapide", 10, "Récupération rapide", "Quick recovery", "Guérit et regagne son Endurance deux fois plus vite.", "Heals and regains Endurance twice as fast.", in("recovery"), recovers(200)),
			trait("recuperation-accrue", 20, "Récupération accrue", "Heightened recovery", "Guérit et regagne son Endurance quatre fois plus vite.", "Heals and regains Endurance four times as fast.", in("recovery"), recovers(400)),
			trait("regeneration", 30, "Régénération", "Regeneration", "Se remet en un quart du temps, et du létal même sans soins.", "Recovers in a quarter of the time, and from lethal wounds even untended.", in("recovery"), recovers(400), on(Body, SelfHealing, 0)),
			trait("vitalite-extraordinaire", 50, "Vitalité extraordinaire", "Extraordinary vitality", "Ni l’effort ni la veille n’entament l’Endurance.", "Neither effort nor wakefulness costs Endurance.", in("tirelessness"), does(Tireless, 0)),
			trait("vision-sur-developpee", 5, "Vision sur-développée", "Keen sight", "Vue portée à 150 % ; +1 au tir à portée normale.", "Sees 150% as far; +1 to ranged attacks within normal range.", in("sight"), bonus(1, AtRange, "assaut")),
			trait("nyctalopie", 10, "Nyctalopie", "Night vision", "La pénombre ne gêne pas, et le noir moitié moins.", "Dim light is no hindrance, and darkness half as much."),
			trait("ambidextrie", 15, "Ambidextrie", "Ambidexterity", "Le malus de Deux armes passe de −5 à −1.", "The penalty of Two weapons drops from −5 to −1.", in("hands"), effect(Effect{Kind: EasierAdditional, Amount: 4, Additional: "deux-armes"})),
			trait("reflexe-de-combat", 15, "Réflexe de combat", "Combat reflexes", "Deux attaques à la fois se parent ou s’esquivent sans malus.", "Two attacks at once are parried or dodged with no penalty.", in("defence"), does(FreeSecondDefence, 0)),
			trait("instinct-de-combat", 30, "Instinct de combat", "Combat instinct", "Fait face à toutes les attaques : deux sans malus, puis −2 de plus à chacune.", "Meets every attack: two with no penalty, then a further −2 for each.", in("defence"), does(FreeSecondDefence, 0), does(InstinctDefence, 2)),
			trait("resistance-aux-maladies", 10, "Résistance aux maladies", "Disease resistance", "+5 contre une maladie.", "+5 against disease.", in("disease"), outdone("sante-de-fer"), bonus(5, VsDisease)),
			trait("sante-de-fer", 25, "Santé de fer", "Iron health", "Ne tombe jamais malade.", "Never falls ill.", in("disease-immunity")),
			trait("resistance-aux-poisons", 10, "Résistance aux poisons", "Poison resistance", "+5 contre un poison.", "+5 against poison.", in("poison"), outdone("immunite-aux-poisons"), bonus(5, VsPoison)),
			trait("immunite-aux-poisons", 25, "Immunité aux poisons", "Poison immunity", "Aucun poison n’agit.", "No poison has any effect.", in("poison-immunity")),
		),
		sphere(Psychic, "Dons psychiques",
			trait("esprit-fort", 10, "Esprit fort", "Strong mind", "Moitié moins de dégâts mentaux contondants ; s’étend avec Volonté de fer ou Tour d’ivoire.", "Half damage from bruising mental blows; reaches further with Iron will or Ivory tower.", in("mind"), halves(Mind, Bruising)),
			trait("esprit-resistant", 30, "Esprit résistant", "Resilient mind", "Moitié moins de dégâts mentaux contondants et létaux.", "Half damage from bruising and lethal mental blows.", in("mind"), halves(Mind, Lethal)),
			trait("esprit-intouchable", 50, "Esprit intouchable", "Untouchable mind", "Pour l’esprit, rien du contondant, moitié du létal et de l’aggravé.", "For the mind, nothing from bruising blows, half from lethal and aggravated.", in("mind"), halves(Mind, Aggravated), on(Mind, IgnoreBruises, 0)),
			trait("vision-des-esprits", 25, "Vision des esprits", "Spirit sight", "Voit toujours les fantômes, et deux fois plus loin une fois devenu esprit.", "Ghosts are always visible; as a spirit, sight doubles.", in("spirit-sight")),
			trait("arme-spirituelle", 20, "Arme spirituelle", "Spirit weapon", "Un coup de plus avec toutes les armes mentales.", "One more hit with every mental weapon.", stacks, does(MindWeaponHits, 1)),
			trait("sommeil-leger", 5, "Sommeil léger", "Light sleeper", "S’éveille à volonté et garde sa Perception en dormant.", "Wakes at will and keeps Perception while asleep.", in("sleep")),
		),
		sphere(Social, "Dons sociaux",
			trait("affinite-avec-une-race", 10, "Affinité avec une race", "Affinity with a race", "Bien reçu d’un peuple : +2 pour traiter avec lui.", "Welcome among one people: +2 when dealing with them.", at(AtRace), in("race"), speech(2, WithRace)),
			trait("empathie-animale", 5, "Empathie animale", "Animal empathy", "Les bêtes ne fuient ni n’attaquent ; +2 en monte.", "Beasts neither flee nor attack; +2 to riding.", in("animals"), riding(2)),
			trait("amitie-animale", 10, "Amitié animale", "Animal friendship", "Les bêtes rendent de petits services ; +4 en monte.", "Beasts do small favours; +4 to riding.", in("animals"), riding(4)),
			trait("voix-enchanteresse", 7, "Voix enchanteresse", "Enchanting voice", "+1 en Persuasion et en Éloquence.", "+1 to Persuasion and Oratory.", stacks, in("voice"), speech(1, "")),
		),
		sphere(Magic, "Dons magiques",
			trait("affinite-avec-un-element", 5, "Affinité avec un élément", "Affinity with an element", "+1 à la magie d’un élément.", "+1 to the magic of one element.", stacks, at(AtElement), in("element"), serves(Voile), bonus(1, WithElement, Voile)),
			trait("affinite-avec-le-voile", 15, "Affinité avec le Voile", "Affinity with the Veil", "+1 pour Manipuler le Voile.", "+1 to Weave the Veil.", stacks, in("voile-skill"), serves(Voile), bonus(1, "", Voile)),
			trait("inalienable", 30, "Inaliénable", "Unswayable", "La magie de l’esprit ne peut pas contrôler ce personnage.", "Spirit magic cannot control this character."),
			trait("harmonie-avec-le-voile", 30, "Harmonie avec le Voile", "Harmony with the Veil", "Portée, durée, puissance : tout double dans ses sorts.", "Range, duration, power: everything in a spell doubles.", in("voile-power"), serves(Voile)),
		),
		sphere(OfSoul, "Dons de l’âme",
			trait("isolationnisme", 10, "Isolationnisme", "Isolationism", "Les royaumes divins étrangers ont peu de prise sur cette âme.", "Foreign divine realms have little hold on this soul.", in("soul-barrier")),
			trait("conviction", 20, "Conviction", "Conviction", "La foi grandit deux fois plus vite.", "Faith grows twice as fast.", in("faith")),
		),
	)
}
