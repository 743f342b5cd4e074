package combat

import (
	"strconv"
	"strings"
	"testing"

	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
)

// « Résolution de l’attaque », for a trident (2 lethal, 3 with Force 9 on an assault) against a mace (1 bruising).
// The mind's matrix is the same, for Percée (1 lethal, 2 with Volonté 9) against Choc.
func TestEveryCellOfTheMatrix(t *testing.T) {
	for _, c := range []struct {
		attack, defence book.Move
		body, mind      string
	}{
		{book.Assault, "", "B 3 aggravated | B 3 lethal | B 1 bruising | A off-balance 2", "B 2 aggravated | B 2 lethal | B 1 bruising | A off-balance 2"},
		{book.Assault, book.Dodge, "B 3 aggravated | B 3 lethal | A off-balance 2 | A off-balance 4", "B 2 aggravated | B 2 lethal | A off-balance 2 | A off-balance 4"},
		{book.Assault, book.Parry, "B 3 aggravated | B 3 lethal |  | A off-balance 2", "B 2 aggravated | B 2 lethal |  | A off-balance 2"},
		{book.Assault, book.Riposte, "B 3 aggravated | B 3 lethal | A 1 bruising | A 1 lethal, A off-balance 2", "B 2 aggravated | B 2 lethal | A 1 bruising | A 1 lethal, A off-balance 2"},
		{book.Measured, "", "B 2 aggravated | B 2 lethal | B 1 bruising | ", "B 1 aggravated | B 1 lethal |  | "},
		{book.Measured, book.Dodge, "B 2 aggravated | B 2 lethal |  | ", "B 1 aggravated | B 1 lethal |  | "},
		{book.Measured, book.Parry, "B 2 aggravated | B 2 lethal |  | ", "B 1 aggravated | B 1 lethal |  | "},
		{book.Measured, book.Riposte, "B 2 aggravated | B 2 lethal | A 1 bruising | A 1 lethal", "B 1 aggravated | B 1 lethal | A 1 bruising | A 1 lethal"},
	} {
		name := string(c.attack + " against " + c.defence)
		g := melee(t, soldier("trident").with(attributes{book.Force: 9}), soldier("masse"))
		same(t, name, told(g.declare(1, hit(c.attack, "trident", 2)).see(guard(c.defence, "masse"))), c.body)
		g = melee(t, StatBlock{Form: book.Spirit, Attributes: attributes{book.Volonte: 9}}, StatBlock{Form: book.Spirit})
		same(t, "mental "+name, told(g.declare(1, hit(c.attack, "percee", 2)).see(guard(c.defence, "choc"))), c.mind)
	}
}

// « Tableau des armes »: kind, hits, then assault, measured, parry, dodge, soak and riposte, and the UA of an attack.
func TestEveryCellOfTheWeaponTable(t *testing.T) {
	for _, row := range []string{
		"poing 0 bruising 1 0 0 -4 0 0 0 3", "pied 0 bruising 1 1 0 -4 0 0 0 3", "couteau 0 lethal 1 0 0 -3 0 0 0 4", "glaive 0 lethal 1 2 2 1 -1 0 1 4",
		"gourdin 0 bruising 1 1 0 0 0 0 0 4", "masse 0 bruising 1 2 1 1 -1 0 0 4", "hachette 0 lethal 1 1 0 -2 0 0 0 4", "hache 0 lethal 1 3 0 -1 -1 0 0 4",
		"lance 0 lethal 1 1 2 -2 -3 0 -3 4", "trident 0 lethal 2 1 1 -1 -3 0 -3 4", "fleau-antique 0 bruising 1 3 -2 -4 -3 0 -3 4",
		"rondache 0 bruising 1 0 0 2 0 1 -2 4", "ecu 0 bruising 1 0 0 4 -1 2 -3 4", "arc-simple 0 lethal 1 3 - -4 0 0 - 5", "arc-a-corde 0 lethal 1 4 - -4 0 0 - 5",
		"couteau 1 lethal 1 0 - -3 0 0 - 3", "hachette 1 lethal 1 1 - -2 0 0 - 3", "javelot 0 lethal 2 2 - -2 0 0 - 3", "fronde 0 bruising 1 1 - - 0 0 - 5", "pierre 0 bruising 1 0 - - 0 0 - 3",
	} {
		cells := strings.Fields(row)
		use, _ := strconv.Atoi(cells[1])
		arm, s := ArmRef{Item: book.ItemID(cells[0]), Use: use}, soldier(book.ItemID(cells[0]))
		if cells[0] == "poing" || cells[0] == "pied" {
			s.Items = nil
		}
		o := melee(t, s, soldier()).Preview(1, Action{Do: Attack, Move: book.Assault, Arm: arm, Target: 2})
		got := append([]string{cells[0], cells[1], string(o.Damage.Kind), strconv.Itoa(o.Damage.Hits.Total())}, modifiers(t, s, arm)...)
		same(t, "row", strings.Join(append(got, strconv.Itoa(o.UA.Total())), " "), row)
	}
}

// modifiers reads, in a real fight, how far each of a soldier's six scores is from 11.
func modifiers(t *testing.T, s StatBlock, arm ArmRef) []string {
	var got []string
	note := func(total int, r Refusal) {
		if got = append(got, strconv.Itoa(total-11)); r != nil {
			got[len(got)-1] = "-"
		}
	}
	g := melee(t, s, soldier("gourdin"))
	for _, move := range []book.Move{book.Assault, book.Measured} {
		o := g.Preview(1, Action{Do: Attack, Move: move, Arm: arm, Target: 2})
		note(o.Score.Total(), o.Refusal)
	}
	g.declare(2, hit(book.Assault, "gourdin", 1))
	for _, move := range []book.Move{book.Parry, book.Dodge, book.Soak, book.Riposte} {
		x := g.see(Defence{Move: move, Arm: arm})
		note(x.Guard.Total(), x.Refusal)
	}
	return got
}

// « L’apport d’une armure », with a club (+1 to assault only), then what is left of 1 bruising, 1 lethal and 1 aggravated.
func TestEveryCellOfTheArmourTable(t *testing.T) {
	for armour, want := range map[book.ItemID]string{
		"cuir-bouilli": "1 0 0 0 1 0 / 1 1 1", "cuir-renforce": "1 0 1 0 2 0 / 1 1 1", "cuir-maille-et-renforce": "1 0 1 0 2 0 / 0 1 1",
		"bronze-et-cuir-maille": "1 -1 2 -1 3 -1 / 0 1 1", "plaque-de-bronze-mobile": "1 -1 2 -2 4 -1 / 0 1 1", "bronze-moule": "0 -2 3 -4 4 -2 / 0 0 1",
	} {
		s := soldier("gourdin", armour)
		club := melee(t, soldier("gourdin"), s).declare(1, hit(book.Assault, "gourdin", 2)).see(dodge)
		knife := melee(t, soldier("couteau"), s).declare(1, hit(book.Assault, "couteau", 2)).see(dodge)
		got := append(modifiers(t, s, ArmRef{Item: "gourdin"}), "/")
		for _, b := range []Branch{club.Branches[success], knife.Branches[success], knife.Branches[critical]} {
			got = append(got, strconv.Itoa(b.Effects[0].Amount))
		}
		same(t, string(armour), strings.Join(got, " "), want)
	}
}

// « Une vive opposition ». The saga leaves out the glaive's −1 to dodging because it is still sheathed.
func TestUrsuleAndThePuma(t *testing.T) {
	hero := ursule(t)
	hero.Gear = gear.Gear{Carried: hero.Gear.Held}
	g := seated(t, hero, creature(t, "puma")).do(Order{Do: DoStart})
	same(t, "the quicker declares first", g.Need().Fighter, 2)
	g.declare(2, hit(book.Measured, book.Poing, 1)).do(Order{Do: DoNext}).declare(1, Action{Do: Ready, Arm: ArmRef{Item: "glaive"}})
	x := g.see(dodge)
	same(t, "claws against dodge", [3]int{x.Attack.Total(), x.Guard.Total(), x.Chance}, [3]int{16, 15, 51})
	g.do(Order{Do: DoResolve, Defence: dodge, Dice: Dice{Die: 65}})
	same(t, "the puma's PP", g.Sheet(2).State.Skills["attaque-mesuree"].Progress, 1)
	same(t, "Ursule's PP", g.Sheet(1).State.Skills["esquive"].Progress, 0)
	same(t, "drawn at 2 + 4, and 1 for the dodge", g.stance(1).Plan.Lands, 7)

	g.declare(2, Action{Do: Wait, UA: 50}).do(Order{Do: DoNext}).declare(1, hit(book.Measured, "glaive", 2))
	x = g.see(Defence{})
	same(t, "glaive against soak", [3]int{x.Attack.Total(), x.Guard.Total(), x.Chance}, [3]int{17, 9, 86})
	g.do(Order{Do: DoResolve, Dice: Dice{Die: 4}})
	same(t, "Ursule's PP", g.Sheet(1).State.Skills["attaque-mesuree"].Progress, 1)
	same(t, "the puma's PP", g.Sheet(2).State.Skills[book.Encaissement].Progress, 2)
	same(t, "the puma's wound", g.lost(2, book.Aggravated), 1)
	same(t, "both journals", len(g.last.Touched), 2)
	same(t, "the puma's side of the throw", g.last.Touched[1].Entry.Throw().Outcome, book.CriticalFailure)
}

func TestAdditionalSkills(t *testing.T) {
	for id, c := range map[book.AdditionalID]struct {
		move  book.Move
		score int
		want  string
	}{
		"botte-simple":        {book.Assault, 9, "B 2 aggravated | B 2 lethal |  | A off-balance 2"},
		"botte-incapacitante": {book.Assault, 6, "B 1 aggravated, B crippled 2 | B 1 lethal, B crippled 2 |  | A off-balance 2"},
		"botte-furieuse":      {book.Assault, 6, "B 1 destructive | B 1 aggravated |  | A off-balance 2"},
		"botte-mortelle":      {book.Assault, 3, "B 2 destructive, B lamed 1 | B 2 aggravated, B lamed 1 |  | A off-balance 2"},
		"botte-habile":        {book.Measured, 9, "B 1 aggravated, A edge 2 | B 1 lethal, A edge 2 |  | "},
		"attaque-acrobatique": {book.Measured, 8, "B 1 aggravated, A poise 2 | B 1 lethal, A poise 2 |  | "},
		"desarmement":         {book.Measured, 7, "B disarmed 1 | B disarmed 1 |  | "},
		"deux-armes":          {book.Measured, 6, "B 2 aggravated | B 2 lethal |  | "},
	} {
		a := hit(c.move, "couteau", 2).using(id)
		x := melee(t, soldier("couteau", "couteau").knowing(id), soldier("masse")).declare(1, a).see(guard(book.Parry, "masse"))
		same(t, string(id), told(x), c.want)
		same(t, string(id), x.Attack.Total(), c.score)
		same(t, string(id)+" unlearnt", code(melee(t, soldier("couteau", "couteau"), soldier()).Preview(1, a).Refusal), play.NotLearnt)
	}
	for id, c := range map[book.AdditionalID]struct {
		move book.Move
		want string
	}{
		"parade-en-force": {book.Parry, "A 1 bruising"}, "blocage": {book.Parry, "B locked 0"}, "desarmement-pare": {book.Parry, "A disarmed 1"},
		"croc-en-jambe": {book.Dodge, "A floored 2"}, "botte-habile": {book.Riposte, "A 1 bruising, B edge 2"}, "desarmement": {book.Riposte, "A disarmed 1"},
		"corps-de-pierre": {book.Soak, ""},
	} {
		d := Defence{Move: c.move, Arm: ArmRef{Item: "masse"}, Additional: id}
		x := melee(t, soldier("couteau"), soldier("masse").knowing(id)).declare(1, hit(book.Measured, "couteau", 2)).see(d)
		same(t, string(id), strings.Split(told(x), " | ")[failure], c.want)
	}
	pair := hit(book.Measured, "couteau", 2).using(twoWeapons)
	same(t, "a heavy second weapon", code(melee(t, soldier("couteau", "glaive").knowing(twoWeapons), soldier()).Preview(1, pair).Refusal), NeedsTwoArms)
	same(t, "ambidexterity", melee(t, soldier("couteau", "couteau").knowing(twoWeapons).gifted("ambidextrie"), soldier()).Preview(1, pair).Score.Total(), 10)
}

func TestWhatSpecialMovesLeaveBehind(t *testing.T) {
	strike := func(move book.Move, id book.AdditionalID, target StatBlock) *game {
		return melee(t, soldier("gourdin").knowing(id), target).declare(1, hit(move, "gourdin", 2).using(id)).resolve(Defence{}, book.Success)
	}
	g := strike(book.Assault, "botte-incapacitante", soldier().with(attributes{book.Dexterite: 4}))
	same(t, "crippled", g.Preview(2, hit(book.Measured, book.Poing, 1)).Score.Total(), 6)
	g.do(Order{Do: DoRepeat, Fighter: 1}).resolve(Defence{}, book.Success)
	same(t, "no Dextérité left", g.Need().Winner, Heroes)
	same(t, "only for the fight", g.do(Order{Do: DoEnd}).Standing(2), true)
	same(t, "lamed for life", strike(book.Assault, "botte-mortelle", soldier()).do(Order{Do: DoEnd}).Sheet(2).Attribute(book.Dexterite).Score, 6)
	same(t, "disarmed, not of the shield", strike(book.Measured, "desarmement", soldier("ecu", "glaive")).Sheet(2).Gear.Carried[0].ID, "glaive")

	plain := hit(book.Measured, "gourdin", 2)
	g = strike(book.Measured, "botte-habile", soldier())
	same(t, "edge", g.declare(1, plain).see(dodge).Attack.Total(), 13)
	same(t, "edge spent", g.resolve(dodge, book.Failure).Preview(1, plain).Score.Total(), 11)

	g = melee(t, soldier("glaive"), soldier("masse").knowing("blocage")).declare(1, hit(book.Measured, "glaive", 2))
	g.resolve(Defence{Move: book.Parry, Arm: ArmRef{Item: "masse"}, Additional: "blocage"}, book.Failure)
	same(t, "locked", code(g.Preview(1, hit(book.Measured, "glaive", 2)).Refusal), Entangled)
	same(t, "locking", code(g.Preview(2, hit(book.Measured, "masse", 1)).Refusal), Entangled)
	same(t, "released", code(g.do(Order{Do: DoRelease, Fighter: 2}).Preview(1, hit(book.Measured, "glaive", 2)).Refusal), "")
}

func TestWhichDefencesAreOpen(t *testing.T) {
	arrow := func(target StatBlock, d Defence) Exchange {
		return melee(t, soldier("arc-simple"), target).declare(1, hit(book.Assault, "arc-simple", 2)).see(d)
	}
	same(t, "riposte at range", told(arrow(soldier("glaive"), guard(book.Riposte, "glaive"))), string(NotAtRange))
	same(t, "blade against arrow", told(arrow(soldier("glaive"), guard(book.Parry, "glaive"))), string(NeedsShield))
	same(t, "shield against arrow", arrow(soldier("ecu"), guard(book.Parry, "ecu")).Guard.Total(), 15)
	d := Defence{Move: book.Parry, Arm: ArmRef{Item: "glaive"}, Additional: "parade-d-arme-de-jet"}
	x := arrow(soldier("glaive").knowing(d.Additional), d)
	same(t, "trained blade against arrow", [2]any{code(x.Refusal) == "", x.Guard.Total()}, [2]any{true, 8})
	same(t, "Force against a lethal blow", told(arrow(soldier(), Defence{Move: book.Soak})), string(Unsuited))

	punch := hit(book.Measured, book.Poing, 2)
	g := melee(t, soldier(), soldier("glaive").with(attributes{book.Force: 10}).knowing("lieu-exigu")).declare(1, punch)
	same(t, "a blade parries a fist", told(g.see(guard(book.Parry, "glaive"))), "B 1 lethal | B 1 bruising | A 1 lethal | A 1 lethal")
	active, passive := g.see(Defence{Move: book.Soak}), g.see(Defence{})
	same(t, "soaks", [4]int{active.Guard.Total(), active.Delay, passive.Guard.Total(), passive.Delay}, [4]int{14, 1, 11, 0})
	list := g.Defences(1, Ruling{})
	same(t, "the best comes first", list[0].Defence.Move, book.Parry)
	g.do(Order{Do: DoScene, Scene: Scene{Cramped: true}})
	same(t, "cramped", told(g.see(dodge)), string(NoRoom))
	same(t, "cramped, with the skill", code(g.see(Defence{Move: book.Dodge, Additional: "lieu-exigu"}).Refusal), "")

	g.do(Order{Do: DoPlay, Fighter: 2, Play: wounding(book.Bruising, 7)})
	same(t, "out cold", g.see(Defence{}).Guard.Total(), 0)
	same(t, "out cold, parrying", told(g.see(guard(book.Parry, "glaive"))), string(play.Prevented))
}

func TestSizeGiftsAndEnchantments(t *testing.T) {
	club := hit(book.Assault, "gourdin", 2)
	giant := StatBlock{Race: "geant", Items: items{"gourdin"}}
	same(t, "a giant's club", told(melee(t, giant, soldier()).declare(1, club).see(Defence{})), "B 5 lethal | B 5 bruising |  | A off-balance 2")
	same(t, "on an athlete", told(melee(t, giant, soldier().gifted("corps-d-athlete")).declare(1, club).see(Defence{})), "B 5 lethal | B 2 bruising |  | A off-balance 2")
	weak := melee(t, soldier("gourdin").with(attributes{book.Force: 5}), soldier()).Preview(1, club)
	same(t, "weakness cancels the club's +1", weak.Score.Total(), 9)

	c := made(t, soldier())
	c.Gear.Held = []gear.Item{{ID: "gourdin", Size: 2, Enchantment: gear.Enchantment{Bonus: 3, Hits: 1, Kind: book.Aggravated}}}
	g := seated(t, c, made(t, soldier())).open()
	same(t, "an oversized weapon is slower", g.Preview(1, club).UA.Total(), 5)
	x := g.declare(1, club).see(dodge)
	same(t, "enchanted", [2]any{x.Attack.Total(), told(x)}, [2]any{15, "B 3 destructive | B 3 aggravated | A off-balance 2 | A off-balance 4"})
}

func TestBothSidesLuckActsOnOneDie(t *testing.T) {
	fight := func(a, d gifts) *game {
		return melee(t, soldier().gifted(a...), soldier().gifted(d...)).declare(1, hit(book.Measured, book.Poing, 2)).run()
	}
	g := fight(gifts{"chance"}, nil).do(Order{Do: DoResolve, Defence: dodge, Dice: Dice{Die: 80, Luck: [2]int{2}, Reroll: [2]int{20}}})
	same(t, "the attacker's reroll hits", g.lost(2, book.Bruising), 1)
	same(t, "PP come from the final result", g.Sheet(1).State.Skills["attaque-mesuree"].Progress, 2)
	g = fight(nil, gifts{"chance"}).do(Order{Do: DoResolve, Defence: dodge, Dice: Dice{Die: 20, Luck: [2]int{0, 3}}})
	same(t, "the defender's luck misses and builds up", [2]int{g.lost(2, book.Bruising), g.Sheet(2).State.Luck}, [2]int{1, 2})
	g = fight(nil, gifts{"destin"}).do(Order{Do: DoResolve, Defence: dodge, Dice: Dice{Die: 20, Luck: [2]int{0, 1}}})
	same(t, "the defender's fate turns the blow", g.lost(2, book.Bruising), 0)
	x := fight(nil, gifts{"beni-des-dieux"}).see(dodge)
	same(t, "no critical on the blessed", [2]int{x.Branches[critical].Percent, x.Branches[success].Percent}, [2]int{0, 50})
}

func TestMentalEngagement(t *testing.T) {
	g := melee(t, StatBlock{Form: book.Spirit}, soldier(), StatBlock{Form: book.Spirit})
	same(t, "a closed mind", code(g.Preview(1, hit(book.Assault, "choc", 2)).Refusal), Sealed)
	same(t, "a fist on a ghost", code(g.Preview(2, hit(book.Assault, book.Poing, 1)).Refusal), play.WrongForm)
	who := *g.Fighter(2)
	who.Permeable = true
	g.do(Order{Do: DoEdit, Fighter: 2, Who: who})
	same(t, "a net on the living", code(g.Preview(1, hit(book.Assault, "filet", 2)).Refusal), NotAtRange)
	same(t, "a net on a ghost", code(g.Preview(1, hit(book.Assault, "filet", 3)).Refusal), "")
	g.declare(1, hit(book.Assault, "percee", 2))
	same(t, "only Choc parries", told(g.see(guard(book.Parry, "percee"))), string(Unsuited))
	g.resolve(dodge, book.Success)
	same(t, "the mind is wounded, not the body", [2]int{g.Sheet(2).State.Wounds[book.Mind].Lost[book.Lethal], g.lost(2, book.Lethal)}, [2]int{1, 0})
}

// « Résolution d’un combat », for 50 points spent: a power of 100.
func TestEveryCellOfTheSoulMatrix(t *testing.T) {
	soul := StatBlock{Form: book.Soul, Level: 3, Attributes: attributes{book.Volonte: 11}}
	offensive := Action{Do: Offensive, Target: 2, Power: 50}
	g := melee(t, soul, soul, soul)
	same(t, "Volonté 11", g.Preview(1, offensive).UA.Total(), 7)
	g.declare(1, offensive)
	const hits = "A drained 50, B drained 200 | A drained 50, B drained 100 | A drained 50"
	same(t, "protection", told(g.see(Defence{Ward: Protection})), hits+", B drained 50 | A drained 50, B fed 50")
	same(t, "capped: 10 stop 20", told(g.see(Defence{Ward: Protection, Cap: new(10)})), hits+", B drained 90 | A drained 50, B fed 50")
	same(t, "inertia", told(g.see(Defence{Ward: Inertia})), hits+", B drained 50, A drained 50, C drained 50 | A drained 50, A drained 100, C drained 100")
	same(t, "capped", told(g.see(Defence{Ward: Inertia, Cap: new(10)})), hits+", B drained 10, A drained 10, C drained 10 | A drained 50, A drained 100, C drained 100")
	g.do(Order{Do: DoResolve, Defence: Defence{Ward: Protection}, Ruling: Ruling{Loss: 30}, Outcome: book.Success})
	spent := func(id ID) float64 { return g.Sheet(id).State.Gauges[book.Essence].Spent }
	same(t, "Essence", [2]float64{spent(1), spent(2)}, [2]float64{50, 70})
	g.do(Order{Do: DoGive, Fighter: 3, Target: 2, Amount: 20})
	same(t, "a gift in contact", [2]float64{spent(3), spent(2)}, [2]float64{20, 50})
	same(t, "too much", code(g.Preview(1, Action{Do: Offensive, Target: 2, Power: 4400}).Refusal), LacksEssence)

	g.do(Order{Do: DoPlay, Fighter: 2, Play: play.Action{Do: play.DoAura, Aura: book.AuraNone}}).declare(1, offensive)
	same(t, "no aura, no defence", told(g.see(Defence{Ward: Protection})), string(Unaware))
	same(t, "with no aura 11 come back each UA", spent(2), 0)
	g.resolve(Defence{}, book.Success)
	same(t, "startled", [2]any{g.Sheet(2).Aura().ID, g.stance(2).Enters - g.Clock}, [2]any{book.AuraFaint, 7})
	g.do(Order{Do: DoScene, Scene: Scene{Veil: true}})
	same(t, "the Veil's realm", g.Preview(1, offensive).Score.Total(), 7+3)
}
