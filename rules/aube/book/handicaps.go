package book

import "slices"

func handicaps() []Trait {
	// A handicap in two groups rules out two gifts that are legal side by side.
	slow, sickly, poisonable := in("recovery", "tirelessness"), in("disease", "disease-immunity"), in("poison", "poison-immunity")
	list := slices.Concat(
		sphere(Generic, "Handicaps génériques",
			trait("potentiel-altere", 2, "Potentiel altéré", "Impaired potential", "Un attribut plafonne à 90 % de son potentiel.", "One attribute stops at 90% of its potential.", potential(90)),
			trait("potentiel-reduit", 4, "Potentiel réduit", "Reduced potential", "Un attribut plafonne à 80 % de son potentiel.", "One attribute stops at 80% of its potential.", potential(80)),
			trait("potentiel-faible", 6, "Potentiel faible", "Weak potential", "Un attribut plafonne à 70 % de son potentiel.", "One attribute stops at 70% of its potential.", potential(70)),
			trait("potentiel-aboli", 7, "Potentiel aboli", "Stunted potential", "Un attribut plafonne à 60 % de son potentiel.", "One attribute stops at 60% of its potential.", potential(60)),
			trait("potentiel-maudit", 8, "Potentiel maudit", "Cursed potential", "Un attribut plafonne à la moitié de son potentiel.", "One attribute stops at half its potential.", potential(50)),
			trait("sciences-hermetiques", 20, "Sciences hermétiques", "Closed mind", "Rien n’est inné : une compétence à 0 demande un maître.", "Nothing is innate: a skill at 0 takes a master.", in("learning"), does(NoneInnate, 0)),
			trait("malchance", 1, "Malchance", "Bad luck", "Chaque réussite ajoute 2 % de risques d’en relancer une.", "Each success adds a 2% risk of rerolling one.", in("luck"), does(BadLuck, 2)),
			trait("deveine", 2, "Déveine", "Rotten luck", "Chaque réussite ajoute 4 % de risques d’en relancer une.", "Each success adds a 4% risk of rerolling one.", in("luck"), does(BadLuck, 4)),
			trait("noir-destin", 2, "Noir destin", "Black fate", "Chaque réussite ajoute 2 % de risques qu’elle perde un degré.", "Each success adds a 2% risk that it gets one degree worse.", in("luck"), does(Doom, 2)),
			trait("destinee-obscure", 4, "Destinée obscure", "Dark destiny", "Chaque réussite ajoute 4 % de risques qu’elle perde un degré.", "Each success adds a 4% risk that it gets one degree worse.", in("luck"), does(Doom, 4)),
			trait("maudit-par-les-dieux", 8, "Maudit par les dieux", "Cursed by the gods", "Une réussite n’est jamais critique.", "A success is never critical.", in("luck"), does(NoCritical, 0)),
		),
		sphere(Physical, "Handicaps physiques",
			trait("faiblesse", 3, "Faiblesse", "Weakness", "Un coup de plus à chaque choc contondant.", "One more hit from each bruising blow.", in("body"), on(Body, ExtraBruises, 1)),
			trait("fragilite", 6, "Fragilité", "Frailty", "Le contondant compte comme du létal.", "Bruising blows count as lethal.", in("body"), on(Body, BruisesWound, 0)),
			trait("recuperation-lente", 3, "Récupération lente", "Slow recovery", "Guérit et regagne son Endurance deux fois moins vite.", "Takes twice as long to heal and regain Endurance.", slow, recovers(50)),
			trait("recuperation-limitee", 6, "Récupération limitée", "Limited recovery", "Guérit et regagne son Endurance quatre fois moins vite.", "Takes four times as long to heal and regain Endurance.", slow, recovers(25)),
			trait("vitalite-defaillante", 20, "Vitalité défaillante", "Failing vitality", "Aucun repos ne rend d’Endurance ; guérir prend quatre fois plus de temps.", "No rest gives Endurance back; healing takes four times as long.", slow, on(Body, HealingSpeed, 25), does(EnduranceSpeed, 0)),
			trait("vision-sous-developpee", 2, "Vision sous-développée", "Poor sight", "Vue réduite de moitié ; −1 au tir.", "Sees half as far; −1 to ranged attacks.", in("sight"), bonus(-1, AtRange, "assaut")),
			trait("maladresse", 4, "Maladresse", "Clumsiness", "−3 avec deux armes, ou avec une arme et un bouclier.", "−3 with two weapons, or with a weapon and a shield.", in("hands"), bonus(-3, BothHands)),
			trait("deficience-immunitaire", 4, "Déficience immunitaire", "Sickly", "−5 contre une maladie.", "−5 against disease.", sickly, bonus(-5, VsDisease)),
			trait("deficience-immunitaire-totale", 8, "Déficience immunitaire totale", "Defenceless against disease", "Attrape tout, et n’en guérit pas seul.", "Catches everything, and never shakes it off alone.", sickly),
			trait("sensibilite-aux-poisons", 4, "Sensibilité aux poisons", "Poison sensitivity", "−5 contre un poison.", "−5 against poison.", poisonable, bonus(-5, VsPoison)),
			trait("sensibilite-totale-aux-poisons", 8, "Sensibilité totale aux poisons", "Defenceless against poison", "Tout poison agit, sans jet.", "Every poison works, with no roll.", poisonable),
		),
		sphere(Psychic, "Handicaps psychiques",
			trait("esprit-faible", 3, "Esprit faible", "Weak mind", "Un coup de plus à chaque choc mental contondant.", "One more hit from each bruising mental blow.", in("mind"), on(Mind, ExtraBruises, 1)),
			trait("esprit-fragile", 6, "Esprit fragile", "Fragile mind", "Pour l’esprit, le contondant compte comme du létal.", "For the mind, bruising blows count as lethal.", in("mind"), on(Mind, BruisesWound, 0)),
			trait("obstruction-de-la-vue-spirituelle", 8, "Obstruction de la vue spirituelle", "Clouded spirit sight", "Parmi les fantômes, la vue est réduite de moitié.", "Among ghosts, sight is halved.", in("spirit-sight")),
			trait("sommeil-lourd", 2, "Sommeil lourd", "Heavy sleeper", "Crier ne sert à rien : il faut le secouer.", "Shouting is no use: it takes a shake.", in("sleep")),
		),
		sphere(Social, "Handicaps sociaux",
			trait("inimitie-avec-une-race", 3, "Inimitié avec une race", "Enmity with a race", "Mal vu d’un peuple : −2 pour traiter avec lui.", "Unwelcome among one people: −2 when dealing with them.", at(AtRace), in("race"), speech(-2, WithRace)),
			trait("frayeur-animale", 2, "Frayeur animale", "Frightens animals", "Les bêtes détalent ou mordent ; −2 en monte.", "Beasts bolt or bite; −2 to riding.", in("animals"), riding(-2)),
			trait("rage-animale", 3, "Rage animale", "Enrages animals", "Aucune bête ne se laisse approcher ; −4 en monte.", "No beast can be approached; −4 to riding.", in("animals"), riding(-4)),
			trait("voix-agacante", 2, "Voix agaçante", "Grating voice", "−1 en Persuasion et en Éloquence.", "−1 to Persuasion and Oratory.", stacks, in("voice"), speech(-1, "")),
		),
		sphere(Magic, "Handicaps magiques",
			trait("maladresse-avec-un-element", 2, "Maladresse avec un élément", "Clumsy with an element", "−1 à la magie d’un élément.", "−1 to the magic of one element.", stacks, at(AtElement), in("element"), needsVoile, bonus(-1, WithElement, Voile)),
			trait("incomprehension-du-voile", 4, "Incompréhension du Voile", "Baffled by the Veil", "−1 pour Manipuler le Voile.", "−1 to Weave the Veil.", stacks, in("voile-skill"), needsVoile, bonus(-1, "", Voile)),
			trait("desharmonie-avec-le-voile", 10, "Désharmonie avec le Voile", "Discord with the Veil", "Portée, durée, puissance : tout est réduit de moitié dans ses sorts.", "Range, duration, power: everything in a spell is halved.", in("voile-power"), needsVoile),
		),
		sphere(OfSoul, "Handicaps de l’âme",
			trait("deviance-spirituelle", 4, "Déviance spirituelle", "Wayward soul", "Les royaumes divins étrangers ont plus de prise sur cette âme.", "Foreign divine realms have more hold on this soul.", in("soul-barrier")),
			trait("incertitude", 10, "Incertitude", "Doubt", "La foi grandit deux fois moins vite.", "Faith grows half as fast.", in("faith")),
		),
	)
	for i := range list {
		list[i].Handicap = true
	}
	return list
}
