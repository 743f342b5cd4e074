package reference

import (
	"strings"

	"aube/app/view"
	"aube/rules/aube/book"
)

func (w *writer) rulings() {
	l := w.l
	for i := range rulings {
		r := &rulings[i]
		nameFR, fr, _ := strings.Cut(r.fr, ". ")
		nameEN, en, _ := strings.Cut(r.en, ". ")
		w.add(&book.Text{FR: l.T(nameFR, nameFR), EN: l.T(nameEN, nameEN)}, &book.Text{FR: fr, EN: en}, r.section, l.T("Arbitrage", "Ruling")).ours = r.origin == book.Ours
	}
	for i := range book.Settings {
		s, about := book.Setting(i), &book.Settings[i]
		a := w.add(&about.Name, &book.Text{FR: view.SettingValue(l, s, w.b.Value(s))}, about.Section, l.T("Réglage", "Setting"),
			when(w.b.Value(s) != about.Default, l.T("règle maison, au lieu de {0}", "house rule, instead of {0}", view.SettingValue(l, s, about.Default))))
		a.ours = about.Origin == book.Ours && w.b.Value(s) == about.Default
	}
}

// A ruling either reads the book one way or fills a gap in it.
const (
	reads = book.FromBook
	fills = book.Ours
)

// rulings tells players what docs/rulings.md and docs/combat.md tell developers. The first sentence is
// the title. A number that house rules can change is left to its setting.
var rulings = [...]struct {
	section string
	origin  book.Origin
	fr, en  string
}{
	{book.SectionAttributes, fills, "Attributs. Leur chapitre manque. On place la somme des moyennes de la race, et un héros quelques points de plus.",
		"Attributes. Their chapter is missing. One places the sum of the racial means, and a hero a few more points."},
	{book.SectionRaise, fills, "Potentiel. Il dépasse le score placé d'une marge, jusqu'au maximum de la race. Les PPS montent le score, jamais le potentiel.",
		"Potential. It is the placed score plus a margin, up to the racial maximum. PPS raise the score, never the potential."},
	{book.SectionSize, fills, "Races. Force et Constitution sont celles d'un humain fois la taille, le reste est humain. Géants et cyclopes sont de taille 5. Le facteur de dégât suit la Force moyenne.",
		"Races. Strength and Constitution are a human's times the size; the rest is human. Giants and cyclopes have size 5. The damage factor follows the mean Strength."},
	{book.SectionSkills, fills, "Éléments et spécialités. Les noms des six éléments et des spécialités de la Force d'Âme sont de nous. Toute compétence accepte une spécialité libre, sauf une arme qu'elle ne peut manier. Bouclier vaut pour les deux boucliers.",
		"Elements and specialities. The names of the six elements and of the Soul Force specialities are ours. Any skill takes a free speciality, but not a weapon that it cannot use. Shield covers both shields."},
	{book.SectionScores, reads, "Scores. Tous sont placés, un par compétence. Aucun don ne change le nombre permis sur des compétences non innées.",
		"Scores. All are placed, one a skill. No gift changes how many may go to non-innate skills."},
	{book.SectionSpeciality, reads, "Créer une spécialité. Elle s'ouvre à la générique + 1, puis monte de 1 ; chaque pas retire 1 à la générique, dont le double doit atteindre la meilleure spécialité : 4/8, mais pas 3/7. L'étoile ne restreint rien.",
		"Making a speciality. It opens at the generic + 1, then rises by 1; each step takes 1 from the generic, twice which must reach the best speciality: 4/8, but not 3/7. A star restricts nothing."},
	{book.SectionOvertaken, reads, "Spécialité dépassée. Elle survit à l'égalité et disparaît dès que la générique la dépasse, même à la création.",
		"An overtaken speciality. It survives a tie and vanishes once the generic passes it, during creation too."},
	{book.SectionImprove, reads, "Ordre des achats. Le plafond vaut à chaque pas, et l'ordre change le prix. Les PPS n'ouvrent aucune compétence non innée.",
		"Order of purchases. The cap holds at every step, and the order changes the price. PPS open no non-innate skill."},
	{book.SectionAdditional, reads, "Compétences additionnelles. Seules les innées s'achètent, et la générique ou une spécialité doit dépasser leur malus. En jeu, chacune a un rang, qui juge de la facilité et reçoit les PP.",
		"Additional skills. Only innate ones are for sale, and the generic or a speciality must exceed their penalty. In play each has a rank, which judges ease and takes the PP."},
	{book.SectionPPS, reads, "Solde de PPS. Il finit à 0 exactement. Un brouillon peut s'endetter tant que des handicaps pourraient rembourser.",
		"PPS balance. It ends at exactly 0. A draft may be in debt while handicaps could still pay it back."},
	{book.SectionTraits, reads, "Plafonds. Dépasser celui des handicaps ou des dons de l'âme est interdit, pas écrêté. Un Potentiel sur la Volonté est un trait de l'âme.",
		"Caps. Going over that of handicaps or soul gifts is illegal, not clipped. A Potential on Willpower is a soul trait."},
	{book.SectionTraits, reads, "Traits de potentiel. Ils s'arrondissent au-dessus. Un handicap retire au moins 1 et ne descend pas sous le score.",
		"Potential traits. They round up. A handicap takes at least 1 and cannot go below the score."},
	{book.SectionTraits, reads, "Science infuse et Sciences hermétiques. Avec l'une, les PPS ouvrent tout, et essayer une additionnelle suffit à l'apprendre. Avec l'autre, ils ne montent que ce qui est déjà à 1, sans additionnelle.",
		"Inborn knowledge and Closed mind. With one, PPS open anything, and trying an additional skill teaches it. With the other, they raise only what is already at 1, and no additional skill."},
	{book.SectionGifts, reads, "Dons physiques. Ambidextrie ramène à −1 le malus de Deux armes. Vitalité extraordinaire épargne l'effort et la veille, pas les points dépensés. Le ±5 contre maladie ou poison se propose sur les jets de Constitution, hors Perception.",
		"Physical gifts. Ambidexterity makes the penalty of Two weapons −1. Extraordinary vitality spares effort and lack of sleep, not points spent. The ±5 against disease or poison is offered on Constitution rolls, Perception aside."},
	{book.SectionHandicaps, reads, "Handicaps. Vitalité défaillante guérit quatre fois moins vite et ne rend pas d'Endurance. Maladresse joue avec un objet dans chaque main. Les handicaps magiques demandent le Voile à 1.",
		"Handicaps. Failing vitality heals four times slower and gives no Endurance back. Clumsiness applies with an item in each hand. Magic handicaps need the Veil at 1."},
	{book.SectionTraits, reads, "Traits sociaux. Voix et affinités de race touchent Persuasion et Éloquence. Voix agaçante vaut −1.",
		"Social traits. Voices and race affinities touch Persuasion and Oratory. Grating voice is −1."},
	{book.SectionHandicaps, fills, "Exclusions et cumul. Un seul trait par sujet : le livre n'en donne pas la liste, la nôtre figure sous chaque trait, avec ceux qui se cumulent. Un trait visé se prend une fois par cible.",
		"Exclusions and stacking. One trait a subject: the book gives no list, and ours stands under each trait, with those that stack. An aimed trait is taken once a target."},
	{book.SectionTraits, reads, "Quand un trait agit. Physique : vivant seulement. Psychique ou magique : vivant ou esprit. Les autres : toujours. Sans règle dans le livre, c'est un rappel.",
		"When a trait acts. Physical: only alive. Psychic or magic: alive or as a spirit. The others: always. With no rule in the book, it is a reminder."},
	{book.SectionWounds, reads, "Blessures. Un coup baisse son échelle et les moindres ; sa guérison les rend. Aucune échelle ne dépasse une plus grave. Seul le divin répare le destructif.",
		"Wounds. A hit lowers its track and the lesser ones; healing it gives them back. No track passes a graver one. Only the divine mends destructive hits."},
	{book.SectionStatus, reads, "À zéro. En contondant : inconscient, ou comateux si blessé, jusqu'à ce qu'une blessure guérisse. Ailleurs : mort. Les malus de blessure se remplacent, la fatigue s'y ajoute.",
		"At zero. On bruising: unconscious, or comatose if wounded, until a wound heals. Elsewhere: dead. Wound penalties replace one another, and fatigue adds to them."},
	{book.SectionRecovery, reads, "Guérison. Chaque échelle a son horloge, et le reste d'une période se reporte. Seuls les jours actifs doublent la durée. Létal et aggravé demandent des soins, qu'une nouvelle blessure annule ; pour l'esprit, c'est de la magie.",
		"Healing. Each track has its clock, and part of a period carries over. Only active days double the time. Lethal and aggravated need tending, which a new wound undoes; for the mind, it is magic."},
	{book.SectionStatus, reads, "Fin des statuts. Assommé cesse avec la dernière contusion, Endormi avec une blessure ou une activité. Paralysé laisse l'Encaissement et ce qui se passe du corps. Entravé épargne le jet qui libère.",
		"End of statuses. Knocked out ends with the last bruise, Asleep with a wound or an activity. Paralysed leaves Soak and what needs no body. Hampered spares the roll that breaks free."},
	{book.SectionStatus, reads, "Sonné. Tous les coups d'une attaque comptent, sauf réglage contraire ; un esprit est de taille 1. Une blessure notée directement ignore armure, traits et étourdissement.",
		"Stun. Every hit of a blow counts, unless set otherwise; a mind has size 1. A wound entered directly skips armour, traits and stun."},
	{book.SectionCritical, fills, "Chutes. Encaissement avec Dextérité ; une réussite divise les coups par deux, arrondi en dessous. L'armure aide au jet sans absorber. Qui ne peut agir prend tout.",
		"Falls. Soak with Dexterity; a success halves the hits, rounding down. Armour helps the roll and absorbs nothing. Whoever cannot act takes it all."},
	{book.SectionActivity, fills, "Repos. Par UA : attribut ÷ diviseur × rang dans la race, fois la taille pour l'Endurance. Chaque repos plus léger que le sommeil (assis, oisif, actif) prend le diviseur suivant ; après le dernier, rien ne revient.",
		"Rest. Each UA: attribute ÷ divisor × standing in the race, times size for Endurance. Each rest lighter than sleep (seated, idle, active) takes the next divisor; past the last, nothing comes back."},
	{book.SectionActivity, fills, "Manque de sommeil. Seule la veille l'accumule ; ses paliers s'ajoutent aux points dépensés et reviennent en dormant. L'Énergie perd un palier toutes les Équilibre heures. Un évanouissement compte comme du sommeil.",
		"Lack of sleep. Only time awake builds it up; its tiers add to the points spent, and sleep gives them back. Energy loses a tier every Balance hours. A collapse counts as sleep."},
	{book.SectionActivity, reads, "Fatigue par action. Écrite pour le jeu en ligne, c'est une option : chaque jet est alors une activité fatigante, le temps de l'attaque ou 1 UA.",
		"Drain by action. Written for the online game, it is an option: each roll is then a tiring activity, for the length of the attack or 1 UA."},
	{book.SectionEssence, reads, "Essence. Pour un vivant ou un esprit, dormir vaut une aura nulle, s'asseoir une faible, le reste une normale. Elle ne donne aucun malus, et n'endort qu'une âme. Une grande aura ne rend rien.",
		"Essence. For the living and spirits, sleep counts as no aura, sitting as a faint one, the rest as a normal one. It gives no penalty, and puts only a soul to sleep. A great aura gives nothing back."},
	{book.SectionProgress, reads, "Gain de PP. La facilité se juge sur le score nu, spécialité comprise. Les PP vont à la générique, et ce qui dépasse un seuil est perdu.",
		"Earning PP. Ease is judged on the bare score, speciality included. PP go to the generic, and what passes a threshold is lost."},
	{"Une vive opposition", reads, "Opposition. L'attaquant lance le dé, et le défenseur lit le même jet à l'envers.",
		"Opposed rolls. The attacker throws the die, and the defender reads the same throw the other way round."},
	{book.SectionTraits, reads, "Chance et malchance. Le compteur monte à chaque jet concerné, est testé, puis retombe à 0 s'il agit. Une relance au plus, l'attaquant d'abord ; les PP suivent le résultat final.",
		"Luck and bad luck. The counter rises on each roll that qualifies, is tested, and goes back to 0 if it fires. One reroll at most, the attacker first; PP follow the final result."},
	{book.SectionBanking, reads, "Progression des attributs. Elle suit l'attribut réellement lancé, et s'arrête au potentiel.",
		"Progress of attributes. It follows the attribute actually rolled, and stops at the potential."},
	{book.SectionLessons, reads, "Leçons. 98 % au plus, sauf si c'est automatique ; leurs heures sont du repos. Un texte qui a échoué ne ressert pas pour la même prouesse. Un maître donne le premier niveau d'une compétence non innée.",
		"Lessons. 98% at most, unless automatic; their hours pass as rest. A text that failed cannot serve again for the same feat. A master gives the first level of a non-innate skill."},
	{book.SectionSkills, reads, "Métiers. Artisanat avec Dextérité, et Grands travaux avec Force, demandent une spécialité.",
		"Trades. Crafts with Dexterity, and Heavy work with Strength, need a speciality."},
	{book.SectionRust, reads, "Rouille. C'est une option. Le ratio est PP ÷ ((niveau + 1) × jours entiers), depuis le dernier niveau ou le début du jeu.",
		"Rust. It is an option. The ratio is PP ÷ ((level + 1) × whole days), since the last level or the start of play."},
	{book.SectionAdditional, fills, "Sorts et pouvoirs. Le livre n'en liste pas : on les note comme compétences additionnelles. Foi, argent, poisons et maladies sont des modificateurs ou des notes.",
		"Spells and powers. The book lists none: enter them as additional skills. Faith, money, poison and disease are modifiers or notes."},
	{book.SectionForms, reads, "Esprit et âme. Ce qu'on laisse derrière soi ne gêne ni ne guérit. Un esprit regagne un corps qui vit encore. Changer de forme lève les statuts posés à la main.",
		"Spirit and soul. What is left behind neither hinders nor heals. A spirit can return to a body that still lives. A change of form ends the statuses set by hand."},
	{book.SectionGifts, fills, "Résurrection et réincarnation. On ressuscite indemne et reposé, l'Essence inchangée. Une nouvelle vie garde les traits de l'âme et leurs PPS, sans pouvoir y renoncer.",
		"Resurrection and reincarnation. One comes back whole and rested, with Essence as it was. A new life keeps the soul traits and their PPS, and cannot give them up."},
	{book.SectionWeapons, reads, "Modificateurs. Attaque, parade et riposte prennent ceux de l'objet utilisé ; esquive et encaissement, ceux de tout ce qui est en main ; l'armure s'ajoute partout. Pas d'attaque mesurée à distance.",
		"Modifiers. Attack, parry and riposte take those of the item used; dodge and soak, those of all that is held; armour adds to all. No measured attack at range."},
	{book.SectionWeapons, fills, "Mains. Armes longues et arcs en prennent deux, les petites armes sont légères, aucune n'est double.",
		"Hands. Long weapons and bows take two, small weapons are light, and none is double."},
	{book.SectionDurations, reads, "Durées. Arc ou fronde : 5 UA ; lancer : 3. L'Intellect remplace la Dextérité pour une attaque mentale. Seule la marche lente est gratuite.",
		"Durations. Bow or sling: 5 UA; a throw: 3. Intellect stands for Dexterity in a mental attack. Only the slow walk is free."},
	{"Le bonus relatif de force", reads, "Calcul des dégâts. Seul l'Assaut au contact ajoute la Force. Dans l'ordre : arme et taille, Force, coups spéciaux, résultat, armure, traits, échelles, étourdissement. Un contondant déclassé n'est rien.",
		"Working out damage. Only a melee Assault adds Strength. In order: weapon and size, Strength, special moves, result, armour, traits, tracks, stun. Bruising downgraded is nothing."},
	{sectionExchange, reads, "Défenses. Une seule active par UA, et elle retarde de 1 UA. On encaisse avec la Force un coup contondant, sinon avec la Constitution ; surpris ou immobilisé, on encaisse passivement. Parer une arme naturelle la blesse.",
		"Defences. One active defence a UA, and it delays by 1 UA. One soaks a bruising blow with Strength, others with Constitution; the surprised and the pinned soak passively. Parrying a natural weapon hurts it."},
	{sectionExchange, reads, "Coups spéciaux. Une botte ne marque que si elle blesse. Une arme perdue ou lancée doit être reprise. Blocage dure jusqu'à ce qu'on lâche, se libère ou change d'arme.",
		"Special moves. A thrust leaves its mark only if it wounds. A lost or thrown weapon must be readied again. Bind lasts until released, broken, or a weapon changes."},
	{book.SectionArmours, reads, "Armure. Elle retire un coup aux attaques de son type ou moindres.", "Armour. It takes one hit off a blow of its kind or lighter."},
	{"L’enchantement d’armes", reads, "Enchantements. Celui d'une arme agit en main, celui d'une armure portée, celui d'un objet tant qu'on l'a sur soi.",
		"Enchantments. A weapon's acts while held, an armour's while worn, and an object's while carried."},
	{"Déroulement du mode action-continue", reads, "Horloge. Une action de d UA déclarée en t aboutit en t + d ; celles d'une même UA sont simultanées. Un changement compatible garde le temps passé, moins 1 UA. Sonné, on perd l'action en cours.",
		"The clock. An action of d UA declared at t lands at t + d; those of one UA are simultaneous. A compatible change keeps the time spent, less 1 UA. The stunned lose the action under way."},
	{"Surprise et initiative", reads, "Surprise. Le surpris entre 1 UA après le plus grand de : 20 − Dextérité, 1, le nombre de rangs.",
		"Surprise. The surprised enter 1 UA after the largest of: 20 − Dexterity, 1, the number of ranks."},
	{sectionMetas, reads, "Méta-actions. Une part de compétence s'arrondit en dessous. À deux armes, l'enchaînement fait 0, −7, −4, −11. S'excluent : préparer et se hâter, enchaînement et cibles multiples, concentration et tir visé ou instinctif.",
		"Meta-actions. A share of a skill rounds down. A two-weapon chain runs 0, −7, −4, −11. These exclude each other: preparing and hurrying, a chain and several targets, concentration and an aimed or snap shot."},
	{book.SectionWrestling, fills, "Lutte. Sa table manque : une réussite fait un pas (libre, tient, immobilise), un critique deux, un échec critique un en arrière. Les prises se jouent avec la Force. Écraser est létal sur un critique ou contre plus petit.",
		"Wrestling. Its table is missing: a success is one step (free, holding, pinning), a critical two, a fumble one back. Special moves roll with Strength. Crushing is lethal on a critical or against someone smaller."},
	{book.SectionLocomotion, fills, "Déplacement. Les positions sont des mètres sur une ligne. On change d'allure d'un cran par UA, et un poursuivant s'arrête au contact.",
		"Movement. Positions are metres along one line. One changes gait a step each UA, and a pursuer stops on contact."},
	{book.SectionMindWeapons, reads, "Combat mental. Seul Choc pare. Un esprit vivant doit être perméable, et n'est atteint qu'au contact.",
		"Mental combat. Only Shock parries. A living mind must be permeable, and is open in melee only."},
	{"Le combat des âmes", reads, "Combat des âmes. À Volonté 11, une offensive prend 7 UA. Sa puissance est le double de l'Essence dépensée ; la perte due à la distance revient au meneur.",
		"Combat of souls. At Willpower 11 an offensive takes 7 UA. Its power is twice the Essence spent; loss with distance is the game master's."},
}

const (
	sectionExchange = "Résolution de l’attaque"
	sectionMetas    = "Liste des méta-actions"
)
