package book

import "slices"

func skill(id SkillID, fr, en, aboutFR, aboutEN string) Entry[SkillID] {
	return entry(id, SectionSkills, fr, en, aboutFR, aboutEN)
}

func speciality(id SpecialityID, fr, en, aboutFR, aboutEN string) Speciality {
	return Speciality{Entry: entry(id, SectionSkills, fr, en, aboutFR, aboutEN)}
}

func family(f Family, s Speciality, examples ...Speciality) Speciality {
	s.Family, s.Examples = f, examples
	return s
}

func example(id SpecialityID, fr, en string) Speciality { return Speciality{Entry: named(id, fr, en)} }

func innate(id AdditionalID, penalty int, fr, en, aboutFR, aboutEN string) Additional {
	return Additional{Entry: entry(id, SectionSkills, fr, en, aboutFR, aboutEN), Penalty: penalty}
}

func taught(id AdditionalID, penalty int, fr, en, aboutFR, aboutEN string) Additional {
	a := innate(id, penalty, fr, en, aboutFR, aboutEN)
	a.Taught = true
	return a
}

func toughens(kind DamageKind, a Additional) Additional {
	a.Toughens = kind
	return a
}

func variable(a Additional) Additional {
	a.Variable = true
	return a
}

func with(attributes ...AttributeID) []AttributeID { return attributes }

func inCategory(c Category, list ...Skill) []Skill {
	for i := range list {
		list[i].Category = c
	}
	return list
}

func skills() []Skill {
	return slices.Concat(combatSkills(), bodilySkills(), deftSkills(), socialSkills(), magicSkills())
}

func combatSkills() []Skill {
	weapon := family(OfWeapons, speciality("arme", "Arme", "Weapon", "Une spécialité pour chaque arme, naturelle ou non.", "One speciality for each weapon, natural or not."))
	fencing := []Additional{
		taught("botte-habile", 2, "Botte habile", "Deft thrust", "Une touche donne +2 à l’attaque suivante.", "A hit gives +2 to the next attack."),
		taught("attaque-acrobatique", 3, "Attaque acrobatique", "Acrobatic attack", "Une touche déroute l’ennemi et renforce la défense un instant.", "A hit baffles the foe and strengthens defence for a moment."),
		taught("desarmement", 4, "Désarmement", "Disarm", "Fait tomber l’arme adverse sans blesser.", "Makes the foe drop a weapon, unhurt."),
		taught("deux-armes", 5, "Deux armes", "Two weapons", "Avec une arme légère dans chaque main, une touche blesse davantage.", "With a light weapon in each hand, a hit wounds more."),
	}
	return inCategory(Combat,
		Skill{
			Entry:      skill("assaut", "Assaut", "Assault", "Frapper pour faire mal : Force au contact, Dextérité pour tirer ou lancer.", "Striking to hurt: Strength in melee, Dexterity to shoot or throw."),
			Attributes: with(Force, Dexterite), Needs: Body, Move: Assault, Specialities: []Speciality{weapon},
			Additional: []Additional{
				taught("botte-simple", 2, "Botte simple", "Simple thrust", "Un coup de plus.", "One more hit."),
				taught("botte-incapacitante", 5, "Botte incapacitante", "Crippling thrust", "−2 en Dextérité à la cible jusqu’à la fin du combat, cumulable.", "−2 Dexterity to the target for the fight, and it stacks."),
				taught("botte-furieuse", 5, "Botte furieuse", "Furious thrust", "Les dégâts montent d’un degré.", "Damage goes up one kind."),
				taught("botte-mortelle", 8, "Botte mortelle", "Deadly thrust", "Un coup et un degré de plus, et −1 en Dextérité à vie.", "One more hit, one kind up, and −1 Dexterity for life."),
			},
		},
		Skill{
			Entry:      skill("attaque-mesuree", "Attaque mesurée", "Measured attack", "Toucher au contact sans jamais ouvrir sa garde.", "Landing a melee blow without ever dropping one’s guard."),
			Attributes: with(Dexterite), Needs: Body, Move: Measured, Specialities: []Speciality{weapon}, Additional: fencing,
		},
		Skill{
			Entry:      skill("parade", "Parade", "Parry", "Arrêter un coup avec une arme ou un bouclier.", "Stopping a blow with a weapon or shield."),
			Attributes: with(Force), Needs: Body, Move: Parry,
			Specialities: []Speciality{speciality(Bouclier, "Bouclier", "Shield", "Vaut pour la rondache comme pour l’écu.", "Covers both the round and the large shield."), weapon},
			Additional: []Additional{
				taught("parade-d-arme-de-lancer", 2, "Parade d’arme de lancer", "Parry thrown weapons", "Détourner un javelot ou un couteau en vol.", "Turning a javelin or knife in flight."),
				taught("parade-en-force", 3, "Parade en force", "Forceful parry", "Le choc vaut un coup contondant à l’attaquant.", "The jolt deals the attacker one bruising hit."),
				taught("parade-d-arme-de-jet", 4, "Parade d’arme de jet", "Parry missiles", "Détourner une flèche ou une bille de fronde.", "Turning an arrow or a sling stone."),
				taught("blocage", 4, "Blocage", "Bind", "Coince les deux armes : nul ne frappe plus.", "Locks both weapons: neither side strikes."),
				taught("desarmement-pare", 6, "Désarmement paré", "Disarming parry", "Une parade qui arrache l’arme adverse.", "A parry that tears the foe’s weapon away."),
			},
		},
		Skill{
			Entry:      skill("esquive", "Esquive", "Dodge", "Ne plus être là quand le coup arrive.", "Being elsewhere when the blow lands."),
			Attributes: with(Dexterite), Needs: Body, Move: Dodge,
			Additional: []Additional{
				innate("lieu-exigu", 4, "Lieu exigu", "Tight quarters", "Esquiver même sans place.", "Dodging with no room to do it."),
				innate("croc-en-jambe", 5, "Croc-en-jambe", "Trip", "Une esquive qui met l’assaillant à terre.", "A dodge that floors the attacker."),
			},
		},
		Skill{
			Entry:      skill(Encaissement, "Encaissement", "Soak", "Prendre un coup et tenir : Force s’il est contondant, Constitution sinon.", "Taking a blow and standing: Strength if it bruises, Constitution otherwise."),
			Attributes: with(Force, Constitution), Needs: Body, Move: Soak,
			Additional: []Additional{
				toughens(Lethal, innate("corps-de-pierre", 5, "Corps de pierre", "Body of stone", "La Force encaisse aussi le létal.", "Strength soaks lethal blows too.")),
				toughens(Aggravated, innate("corps-d-acier", 10, "Corps d’acier", "Body of steel", "La Force encaisse aussi le létal et l’aggravé.", "Strength soaks lethal and aggravated blows too.")),
			},
		},
		Skill{
			Entry:      skill("riposte", "Riposte", "Riposte", "Se défendre en blessant celui qui attaque, au contact.", "Defending by wounding the attacker, in melee."),
			Attributes: with(Dexterite), Needs: Body, Move: Riposte, Specialities: []Speciality{weapon}, Additional: fencing,
		},
		Skill{
			Entry:      skill("empoignade", "Empoignade", "Wrestling", "La lutte : Dextérité pour saisir ou se dégager, Force pour clouer au sol.", "Dexterity to seize or slip free, Strength to pin."),
			Attributes: with(Dexterite, Force), Needs: Body, Move: Grapple,
			Additional: []Additional{
				innate("renversement", 3, "Renversement", "Takedown", "Jette à terre un adversaire tenu ; plus il est lourd, plus il souffre.", "Floors a held foe; the heavier, the more it hurts."),
				innate("ecrasement", 4, "Écrasement", "Crush", "Broie un adversaire immobilisé.", "Crushes a pinned foe."),
				innate("projection", 5, "Projection", "Throw", "Envoie au loin un adversaire tenu.", "Sends a held foe flying."),
			},
		},
	)
}

func bodilySkills() []Skill {
	return inCategory(Corporal,
		Skill{
			Entry:      skill("escalade", "Escalade", "Climbing", "Gravir pentes, troncs et murailles.", "Getting up slopes, trunks and walls."),
			Attributes: with(Dexterite), Needs: Body,
			Specialities: []Speciality{
				speciality("arbre", "Arbre", "Trees", "Troncs et branches.", "Trunks and branches."),
				speciality("rocaille", "Rocaille", "Rock", "Falaises et éboulis.", "Cliffs and scree."),
				speciality("construction", "Construction", "Buildings", "Murs, remparts et toits.", "Walls, ramparts and roofs."),
			},
			Additional: []Additional{
				innate("escalade-acrobatique", 4, "Escalade acrobatique", "Acrobatic climbing", "Faire autre chose tout en restant accroché.", "Doing something else while hanging on."),
				innate("chute-controlee", 8, "Chute contrôlée", "Controlled fall", "Dévaler une paroi et arriver entier.", "Plunging down a face and landing whole."),
			},
		},
		Skill{
			Entry:      skill("nager", "Nager", "Swimming", "Avancer dans l’eau sans couler.", "Making way in water without sinking."),
			Attributes: with(Dexterite), Needs: Body,
			Additional: []Additional{innate("nage-aveugle", 4, "Nage aveugle", "Blind swimming", "Garder son cap sans rien voir.", "Holding a course while seeing nothing.")},
		},
		Skill{
			Entry:      skill("grands-travaux", "Grands travaux", "Heavy work", "Intellect pour le savoir du chantier ; Force et une spécialité pour y travailler.", "Intellect to know the trade; Strength and a speciality to work at it."),
			Attributes: with(Intellect, Force), Practice: Force, Needs: Body,
			Specialities: []Speciality{
				speciality("coupe-du-bois", "Coupe du bois", "Woodcutting", "Abattre et débiter les arbres.", "Felling and splitting trees."),
				speciality("extraction-de-minerai", "Extraction de minerai", "Mining", "Tirer métaux et gemmes du sol.", "Winning ore and gems from the ground."),
				speciality("transport-de-marchandise", "Transport de marchandise", "Hauling", "Porter de lourdes charges.", "Carrying heavy loads."),
			},
		},
		Skill{
			Entry:      skill("monte-d-un-animal", "Monte d’un animal", "Riding", "Dextérité pour tenir en selle, Sociabilité pour se faire obéir.", "Dexterity to stay on, Sociability to be obeyed."),
			Attributes: with(Dexterite, Sociabilite), Needs: Body,
			Specialities: []Speciality{family(OfChoice, speciality("animal", "Animal", "Animal", "Une spécialité pour chaque monture.", "One speciality for each mount."),
				example("cheval", "Cheval", "Horse"), example("elephant", "Éléphant", "Elephant"))},
			Additional: []Additional{
				innate("action-montee", 3, "Action montée", "Mounted action", "Combattre ou agir sans quitter la selle.", "Fighting or acting from the saddle."),
				innate("acrobatie-montee", 6, "Acrobatie montée", "Trick riding", "Lâcher les rênes et se fier à la bête.", "Dropping the reins and trusting the beast."),
			},
		},
	)
}

func deftSkills() []Skill {
	return inCategory(Adresse,
		Skill{
			Entry:      skill(Perception, "Perception", "Perception", "Remarquer ce que les autres manquent.", "Noticing what others miss."),
			Attributes: with(Constitution),
			Specialities: []Speciality{family(OfChoice, speciality("sens", "Sens", "Sense", "Une spécialité pour chaque sens.", "One speciality for each sense."),
				example("vue", "Vue", "Sight"), example("ouie", "Ouïe", "Hearing"), example("odorat", "Odorat", "Smell"),
				example("gout", "Goût", "Taste"), example("toucher", "Toucher", "Touch"))},
		},
		Skill{
			Entry:      skill("manipulation", "Manipulation", "Handling", "Des doigts agiles pour cacher ou placer un objet ; la Force s’il résiste.", "Nimble fingers to hide or place a thing; Strength if it resists."),
			Attributes: with(Dexterite, Force), Needs: Body,
			Additional: []Additional{
				taught("pick-pocket", 2, "Pick-pocket", "Pickpocket", "Vider une bourse sans se faire remarquer.", "Emptying a purse unnoticed."),
				taught("jongler", 4, "Jongler", "Juggling", "Amuser la foule, balles en l’air.", "Amusing a crowd with things in the air."),
				taught("prestidigitation", 4, "Prestidigitation", "Sleight of hand", "Des tours de passe-passe.", "Conjuring tricks."),
			},
		},
		Skill{
			Entry:      skill("artisanat", "Artisanat", "Crafts", "Intellect pour juger un ouvrage ; Dextérité et une spécialité pour le faire.", "Intellect to judge a piece; Dexterity and a speciality to make one."),
			Attributes: with(Intellect, Dexterite), Taught: true, Practice: Dexterite, Needs: Body,
			Specialities: []Speciality{
				speciality("forger-armes", "Forger armes", "Weaponsmith", "Lames et pointes de métal.", "Metal blades and points."),
				speciality("forger-armures", "Forger armures", "Armourer", "Casques et cuirasses.", "Helmets and breastplates."),
				speciality("maroquinerie", "Maroquinerie", "Leatherwork", "Peaux et cuirs.", "Hides and leather."),
				speciality("sculpture", "Sculpture", "Sculpture", "Donner forme au bois ou au marbre.", "Giving shape to wood or marble."),
			},
		},
		Skill{
			Entry:      skill("survie", "Survie", "Survival", "Vivre loin des cités : Intellect pour savoir, Dextérité pour faire.", "Living far from cities: Intellect to know, Dexterity to do."),
			Attributes: with(Intellect, Dexterite), Taught: true, Needs: Body,
			Specialities: []Speciality{
				speciality("peche", "Pêche", "Fishing", "Lignes, nasses et filets.", "Lines, pots and nets."),
				speciality("traque", "Traque", "Tracking", "Suivre des traces.", "Following a trail."),
				speciality("cueillette", "Cueillette", "Foraging", "Savoir ce qui se mange, et où.", "Knowing what is edible, and where."),
			},
		},
		Skill{
			Entry:      skill("mecanique", "Mécanique", "Mechanics", "Intellect pour concevoir, Dextérité pour monter, Force pour les grosses machines.", "Intellect to design, Dexterity to build, Strength for big engines."),
			Attributes: with(Intellect, Dexterite, Force), Needs: Body,
			Specialities: []Speciality{
				speciality("serrure", "Serrure", "Locks", "Verrous et clés.", "Bolts and keys."),
				speciality("piege", "Piège", "Traps", "Trappes et déclencheurs.", "Trapdoors and triggers."),
				speciality("engin-de-siege", "Engin de siège", "Siege engines", "Béliers et balistes.", "Rams and ballistae."),
			},
			Additional: []Additional{
				taught("crochetage", 2, "Crochetage", "Lockpicking", "Ouvrir sans la clé.", "Opening without the key."),
				taught("desamorcage", 2, "Désamorçage", "Disarming traps", "Déjouer un mécanisme caché.", "Foiling a hidden mechanism."),
			},
		},
	)
}

func socialSkills() []Skill {
	return inCategory(Communication,
		Skill{
			Entry:      skill("persuasion", "Persuasion", "Persuasion", "Gagner quelqu’un par la ferveur, la raison ou le charme.", "Winning someone over by fervour, reason or charm."),
			Attributes: with(Volonte, Intellect, Sociabilite),
			Specialities: []Speciality{
				speciality("marchandage", "Marchandage", "Haggling", "Obtenir le bon prix.", "Getting the right price."),
				speciality("mensonge", "Mensonge", "Lying", "Faire croire le faux.", "Making a falsehood stick."),
				speciality("baratinage", "Baratinage", "Fast talk", "Embrouiller, le temps de passer.", "Muddling someone just long enough."),
			},
		},
		Skill{
			Entry:      skill("eloquence", "Éloquence", "Oratory", "Entraîner une foule, par la conviction ou par le cœur.", "Carrying a crowd, by conviction or by the heart."),
			Attributes: with(Volonte, Sociabilite),
			Additional: []Additional{
				innate("parlementer", 2, "Parlementer", "Parley", "Faire baisser les armes pour discuter.", "Getting weapons lowered for a talk."),
				innate("commandement", 2, "Commandement", "Command", "Mener une troupe.", "Leading a troop."),
			},
		},
	)
}

func magicSkills() []Skill {
	mindWeapons := []Speciality{
		speciality("percee", "Percée", "Pierce", "L’arme mentale qui blesse.", "The mental weapon that wounds."),
		speciality("choc", "Choc", "Shock", "L’arme mentale qui étourdit.", "The mental weapon that dazes."),
		speciality("filet", "Filet", "Net", "L’arme mentale qui porte loin.", "The mental weapon that reaches far."),
	}
	return inCategory(Magie,
		Skill{
			Entry:      skill(Voile, "Manipuler le Voile", "Weave the Veil", "La magie des six éléments et de leurs sortilèges.", "The magic of the six elements and their spells."),
			Attributes: with(Intellect), Taught: true, Needs: Mind, Casts: true,
			Specialities: []Speciality{family(OfElements, speciality("element", "Élément", "Element", "Une spécialité pour chaque élément.", "One speciality for each element."))},
			Additional: []Additional{
				taught("conception-de-sort", 5, "Conception de sort", "Spell design", "Inventer de nouveaux sortilèges.", "Inventing new spells."),
				variable(taught("sortilege", 0, "Sortilège", "Spell", "Chaque sort s’apprend à part, avec son propre malus.", "Each spell is learnt on its own, with its own penalty.")),
				taught("ritualisation", 3, "Ritualisation", "Ritual casting", "Changer un sort en un rite lent mais sûr.", "Turning a spell into a slow but certain rite."),
			},
		},
		Skill{
			Entry:      skill("manipuler-l-esprit", "Manipuler l’Esprit", "Wield the Spirit", "La magie spirituelle et ses pouvoirs.", "Spirit magic and its powers."),
			Attributes: with(Equilibre), Taught: true, Needs: Mind, Casts: true,
			Specialities: []Speciality{
				speciality("pouvoirs-incarnes", "Pouvoirs incarnés", "Embodied powers", "Tant qu’on a un corps.", "While one has a body."),
				speciality("pouvoirs-desincarnes", "Pouvoirs désincarnés", "Disembodied powers", "Une fois hors du corps.", "Once out of the body."),
			},
			Additional: []Additional{variable(taught("pouvoir", 0, "Pouvoir", "Power", "Chaque pouvoir s’apprend à part, avec son propre malus.", "Each power is learnt on its own, with its own penalty."))},
		},
		Skill{
			Entry:      skill("manipuler-la-force-d-ame", "Manipuler la Force d’Âme", "Wield Soul Force", "Sert après la mort, dans les royaumes divins ; Sociabilité dans celui du Voile.", "Serves after death, in the divine realms; Sociability in that of the Veil."),
			Attributes: with(Volonte, Sociabilite),
			Specialities: []Speciality{
				speciality("offensive", "Offensive", "Offensive", "Disperser l’Essence d’une autre âme.", "Scattering another soul’s Essence."),
				speciality("protection", "Protection", "Protection", "Amortir une offensive.", "Deadening an offensive."),
				speciality("inertie", "Inertie", "Inertia", "Retourner une offensive.", "Turning an offensive back."),
			},
		},
		Skill{
			Entry:      skill("assaut-spirituel", "Assaut spirituel", "Spirit assault", "Frapper un esprit : Volonté au contact, Intellect de loin.", "Striking a mind: Willpower up close, Intellect from afar."),
			Attributes: with(Volonte, Intellect), Needs: Mind, Move: Assault, Specialities: mindWeapons,
		},
		Skill{
			Entry:      skill("attaque-spirituelle-mesuree", "Attaque spirituelle mesurée", "Measured spirit attack", "Toucher un esprit sans se découvrir.", "Hitting a mind without exposing one’s own."),
			Attributes: with(Intellect), Needs: Mind, Move: Measured, Specialities: mindWeapons,
		},
		Skill{
			Entry:      skill("parade-spirituelle", "Parade spirituelle", "Spirit parry", "Arrêter une attaque mentale avec le Choc.", "Stopping a mental attack with Shock."),
			Attributes: with(Intellect), Needs: Mind, Move: Parry,
		},
		Skill{
			Entry:      skill("esquive-spirituelle", "Esquive spirituelle", "Spirit dodge", "Dérober sa pensée à une attaque.", "Slipping one’s thoughts out of an attack’s way."),
			Attributes: with(Intellect), Needs: Mind, Move: Dodge,
		},
		Skill{
			Entry:      skill("encaissement-spirituel", "Encaissement spirituel", "Spirit soak", "Endurer un coup mental : Volonté s’il est contondant, Équilibre sinon.", "Enduring a mental blow: Willpower if it bruises, Balance otherwise."),
			Attributes: with(Volonte, Equilibre), Needs: Mind, Move: Soak,
			Additional: []Additional{
				toughens(Lethal, innate("volonte-de-fer", 5, "Volonté de fer", "Iron will", "La Volonté encaisse aussi le létal.", "Willpower soaks lethal blows too.")),
				toughens(Aggravated, innate("tour-d-ivoire", 10, "Tour d’ivoire", "Ivory tower", "La Volonté encaisse aussi le létal et l’aggravé.", "Willpower soaks lethal and aggravated blows too.")),
			},
		},
		Skill{
			Entry:      skill("riposte-spirituelle", "Riposte spirituelle", "Spirit riposte", "Blesser l’esprit qui attaque.", "Wounding the mind that attacks."),
			Attributes: with(Intellect), Needs: Mind, Move: Riposte,
		},
		Skill{
			Entry:      skill("empoignade-spirituelle", "Empoignade spirituelle", "Spirit wrestling", "Intellect pour saisir un esprit, Volonté pour le tenir ; la taille n’y compte pas.", "Intellect to seize a mind, Willpower to hold it; size plays no part."),
			Attributes: with(Intellect, Volonte), Needs: Mind, Move: Grapple,
			Additional: []Additional{innate("ecrasement-spirituel", 4, "Écrasement spirituel", "Spirit crush", "Broie un esprit immobilisé.", "Crushes a pinned mind.")},
		},
	)
}
