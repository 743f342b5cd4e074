package assistant

import (
	"strings"

	"aube/rules/dice"
)

// Name draws an ancient Greek name, in French spelling, with the city it hails from.
func Name(src dice.Source) string {
	given, city := dice.Pick(src, strings.Fields(givenNames)), dice.Pick(src, strings.Fields(cities))
	if strings.IndexAny(city, "AEÉIO") == 0 {
		return given + " d’" + city
	}
	return given + " de " + city
}

const givenNames = `Agathon Alcandre Alcimos Amyntas Anaxandre Androclès Antiphon Archélaos Ariston Callias Callimaque
	Charès Chrysippe Cléandre Cléomène Cratès Critias Damon Démarate Dioclès Diodore Dorieus Épiclès Eudore Eumène
	Euphorion Évandre Glaucon Hégésias Hermias Hipparque Iolaos Isagoras Lachès Léandre Léocrate Lycon Lysias Mégaclès
	Mélanthios Ménon Nicandre Nicias Oloros Pamphile Phédon Philoclès Polydore Sosthène Straton Télamon Théron Timon Xanthos
	Agariste Aglaé Alcippe Anthéia Anyté Arété Arsinoé Aspasie Bérénice Callirhoé Callisto Chariclée Chloris Chrysis
	Cléis Cléonice Corinne Cynisca Damaris Daphné Diotime Doris Elpinice Érinna Eudoxie Eunice Euthalie Évadné Glycère
	Gorgo Hégéso Hermione Hipparchie Ianthé Ismène Lampito Léaina Lysandra Mélissa Mélitta Myrrhine Myrto Nicarète
	Olympias Phano Philinna Praxilla Rhodopis Sostraté Télésilla Théano Timandra Xanthippe Zénaïs`

const cities = `Abdère Argos Athènes Chalcis Chios Cnossos Corcyre Corinthe Cyrène Délos Delphes Dodone Égine Éleusis
	Éphèse Épidaure Érétrie Gortyne Iolcos Ithaque Larissa Lemnos Lesbos Mantinée Mégare Milet Mycènes Naxos Olympie
	Paros Phocée Platées Pylos Rhodes Samos Sicyone Sparte Tégée Thasos Thèbes Tirynthe Trézène`
