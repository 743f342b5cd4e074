package athas_test

import (
	"fmt"
	"testing"

	. "aube/rules/athas"
	. "aube/rules/aube/aubetest"
	"aube/rules/game"
	. "aube/rules/game/gametest"
)

const cut = ">attack 'weapon':'sword'"

func armed(change func(*Weapon)) func(*Character) {
	return func(c *Character) { change(&c.Weapons[1]) }
}

func with(properties ...Property) func(*Character) {
	return armed(func(w *Weapon) { w.Properties = properties })
}

func TestTheGradesOfAHit(t *testing.T) {
	impact := armed(func(w *Weapon) { w.Impact = 2 })
	for _, c := range []struct {
		more string
		dice []int
		want string
	}{
		{"", []int{4}, "pv=30"}, {"", []int{5, 7}, "pv=27"}, {"", []int{8, 1}, "pv=30"}, {"", []int{9, 7}, "pv=21"}, {"", []int{14, 7}, "pv=21"}, {",'bonus':30", []int{1}, "pv=30"},
		// Brutal: 3d8 + 2 + 2 × 2. Critical: 4d8 + 2 + 3 × 2 on PB, then a 5 of bleeding.
		{"", []int{19, 1, 2, 3}, "pv=18"}, {",'bonus':5", []int{19, 1, 2, 3, 4, 5}, "pv=0 pb=3"}, {",'bonus':-6", []int{20, 1, 2, 3, 4, 5}, "pv=0 pb=3"},
		{",'bonus':-7", []int{20, 7}, "pv=21"}, {",'bonus':-15", []int{20, 7}, "pv=21"}, {",'bonus':-16", []int{20}, "pv=30"},
	} {
		tb := duel(t, impact)
		tb.do(cut+c.more, c.dice...)
		tb.shows(2, c.want)
	}
	var faces []int
	for _, c := range duel(t).ask(cut).Odds {
		faces = append(faces, int(c.P*20+0.5))
	}
	Equal(t, "20, 19, 14–18, 9–13, 5–8, 2–4, 1", faces, []int{1, 1, 5, 5, 4, 3, 1})
}

func TestWhatACriticalLeaves(t *testing.T) {
	tb := duel(t, armed(func(w *Weapon) { w.Harm = Blunt }))
	tb.do(cut, 20, 2, 2, 2, 2, 7, 20)
	tb.is(2, "Wounded, Unconscious")
	tb = duel(t, armed(func(w *Weapon) { w.Harm = Piercing }))
	tb.do(cut, 20, 2, 2, 2, 2, 1)
	tb.is(2, "Wounded, Bleeding ST8!")
	// Armour takes 6 of the 10 and grit the rest; the point of bleeding and the lost PV stay.
	tb.do("2soften 'way':'armure'")
	tb.shows(2, "pv=0 pb=21")
	tb.do("2soften 'way':'audace'")
	tb.shows(2, "pv=0 pb=25 audace=1")
	tb.do("2status 'kind':'hemorragie','way':'retirer-arme'")
	tb.Next()
	tb.Next(1)
	tb.is(2, "Wounded")
}

func TestWeapons(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Weapon)
		more   string
		dice   []int
		lost   int
	}{
		"a d10 capped at 8":  {func(w *Weapon) { w.Die = "d10" }, "", []int{10, 10}, 10},
		"lethality":          {func(w *Weapon) { w.Lethality = 2 }, "", []int{10, 2}, 10},
		"quality, two hands": {func(w *Weapon) { w.Die, w.Properties = "d4", []Property{Fine, Versatile} }, ",'given':['deux-mains']", []int{10, 8}, 10},
		"heavy":              {func(w *Weapon) { w.Properties = []Property{Heavy} }, "", []int{20, 10, 3}, 5},
		"heavy (14)":         {func(w *Weapon) { w.Properties, w.Needs = []Property{Heavy}, 14 }, "", []int{10, 3}, 5},
		"unwieldy":           {func(w *Weapon) { w.Properties = []Property{Unwieldy} }, ",'given':['adjacent']", []int{20, 10, 3}, 5},
		"thrown":             {func(w *Weapon) { w.Properties, w.Range = []Property{Thrown}, 6 }, ",'distance':7", []int{20, 10, 3}, 5},
		"a crossbow":         {func(w *Weapon) { w.Kind, w.Die = HandCrossbow, "d12" }, "", []int{10, 12}, 12},
		"a riposte":          {func(*Weapon) {}, ",'as':'riposte'", []int{10, 3}, 3},
	} {
		tb := duel(t, armed(c.change))
		tb.do(cut+c.more, c.dice...)
		Equal(t, name, tb.Of(2).Play.Health.PV, c.lost)
	}
	for kind, want := range map[WeaponKind][2]int{HandCrossbow: {1, 1}, LightCrossbow: {2, 1}, HeavyCrossbow: {3, 2}} {
		w := &Weapon{Kind: kind}
		Equal(t, string(kind), [2]int{hero().Loading(w), hero(knowing(Crossbowman)).Loading(w)}, want)
	}
	tb := duel(t, armed(func(w *Weapon) { w.Kind = LightCrossbow }))
	tb.do(cut, 2)
	tb.refuses(NotNow, cut)
	tb.do("reload 'weapon':'sword'")
	tb.shows(1, "pa=1")
}

func TestRangeAndCover(t *testing.T) {
	// A bow of 8 with Force 14 has the example's 22 metres.
	bow := armed(func(w *Weapon) { w.Kind, w.Range = Bow, 8 })
	tb := duel(t, bow)
	for more, want := range map[string]string{"'distance':22": "1d20", "'distance':30": "2d20-", "'distance':44": "2d20-", "'distance':45": "3d20-", "'distance':70": "3d20-", "'distance':88": "4d20-",
		"'given':['abri-partiel']": "2d20-", "'given':['abri-important']": "3d20-", "'given':['hauteur']": "2d20+", "'given':['pavois']": "2d20-", "'given':['autre-main']": "2d20-", "'given':['penombre']": "2d20-"} {
		tb.throws(want, cut+","+more)
	}
	tb.refuses(NotAllowed, cut+",'given':['abri-total']")
	duel(t, bow, having(Mounted)).throws("3d20-", cut+",'given':['galop']")
	duel(t, bow, having(Mounted)).throws("2d20-", cut+",'given':['monture-en-mouvement']")
	duel(t, knowing(Ambidextrous), func(c *Character) { c.Darkvision = true }).throws("1d20", cut+",'given':['autre-main','obscurite']")
	duel(t, having(Invisible)).throws("2d20+", cut)
	duel(t, having(Invisible)).throws("2d20-", "2"+cut)
	duel(t, having(Prone)).throws("2d20+", "2"+cut+",'given':['cible-a-terre']")
}

func TestSeveralAttacks(t *testing.T) {
	tb := duel(t)
	tb.do(cut, 2)
	tb.do(cut, 2, 2)
	tb.throws("3d20-", cut)
	tb.do("move 'points':2")
	tb.refuses(TooCostly, cut)
	tb.Next()
	tb.throws("1d20", cut)

	tb = duel(t, with(Agile))
	tb.do(cut, 2)
	tb.do(cut, 2)
	tb.throws("2d20-", cut)

	tb = duel(t, with(Light), knowing(Ambidextrous, DoubleBlow, Rend, Flurry))
	tb.do(cut, 10, 1)
	tb.do(cut+",'given':['autre-main']", 10, 1)
	tb.do(cut, 10, 10, 1)
	tb.shows(2, "pv=6")
	tb.shows(1, "pa=2")
}

func TestManoeuvres(t *testing.T) {
	for more, c := range map[string]struct{ me, foe, is string }{
		"'manoeuvres':['etendue']": {"pa=3 stamina=5", "pv=24", ""}, "'power':2": {"stamina=4", "pv=14", ""}, "'aim':2": {"stamina=4", "pv=24", ""},
		"'manoeuvres':['charger']": {"pa=2 stamina=5", "pv=14", ""}, "'manoeuvres':['charger-pa']": {"pa=1 stamina=6", "pv=14", ""},
		"'manoeuvres':['ischio-jambiers']": {"stamina=5", "pv=24", "Slowed"}, "'manoeuvres':['entraver','desequilibrer']": {"stamina=2", "pv=24", "Hindered, Prone"},
		"'as':'riposte','pay':'stamina'": {"pa=4 stamina=4", "pv=26", ""}, "'as':'reception'": {"pa=2", "pv=24", ""},
	} {
		tb := duel(t)
		tb.do(cut+","+more, 10, 4)
		tb.shows(1, c.me)
		tb.shows(2, c.foe)
		tb.is(2, c.is)
	}
	tb := duel(t, func(c *Character) { c.Size = "petite" })
	tb.refuses(OverLimit, cut+",'aim':3")
	tb.refuses(NotAllowed, cut+",'as':'riposte','pay':'audace'")
	tb.refuses(NotAllowed, cut+",'manoeuvres':['empoigner']")
	tb.throws("3d20+", cut+",'as':'opportunite','press':2")
	tb.throws("2d20+", cut+",'manoeuvres':['assommer']", 10, 8)
	tb.do(">attack 'weapon':'Mains nues','manoeuvres':['empoigner']", 13, 4)
	tb.shows(1, "stamina=4")
	tb.shows(2, "pv=27")
	tb.do(cut+",'manoeuvres':['assommer-desavantage'],'given':['cible-surprise']", 10, 10, 10, 8, 7)
	tb.shows(2, "pv=27")
	tb.is(2, "Grappled, Knocked out")
}

func TestAfterTheBlow(t *testing.T) {
	tb := duel(t, func(c *Character) { c.Shield = 1 })
	tb.do(cut, 19, 1, 1, 1)
	tb.do("boost 'stamina':2,'audace':true", 3, 4)
	tb.shows(2, "pv=14")
	tb.refuses(OverLimit, "boost 'stamina':1")
	tb.refuses(NotNow, "boost 'audace':true")
	tb.do(">soften 'way':'bouclier'")
	tb.do(">soften 'way':'protection'")
	tb.shows(2, "pv=24")
	tb.shows(1, "pv=25 pa=1 stamina=2 audace=2")
}

func TestArmourAfterTheBlow(t *testing.T) {
	// 1 + 2 leaves 3 of the 6 protection, which two points of Stamina pass by 1.
	tb := duel(t)
	tb.do(cut, 5, 1)
	tb.do("boost 'stamina':1")
	tb.shows(2, "pv=30")
	tb.do("boost 'stamina':1")
	tb.shows(2, "pv=29")

	tb = seat(t, hero(func(c *Character) { c.Armour = Armour{} }))
	tb.do("defend 'total':12,'damage':5,'natural':true")
	tb.refuses(NotNow, "soften 'way':'armure'")
}

func TestTheDisarmed(t *testing.T) {
	duel(t, having(Disarmed), with(FreeHand)).throws("1d20", cut)
	tb := duel(t, having(Disarmed))
	tb.refuses(NotNow, cut)
	tb.throws("1d20", ">attack 'weapon':'Mains nues'")
	Equal(t, "bare hands", tb.ask(">act 'what':'passer-a-travers'").Terms.Total(), 2)
	tb.do("act 'what':'ramasser'")
	tb.do(cut, 2)
	tb.shows(1, "pa=2")
}

func TestAReadiedActionIsPaidOnce(t *testing.T) {
	for action, dice := range map[string][]int{"care": {5}, "reload 'weapon':'sword'": nil, "sense 'what':'detecter-magie'": {5}} {
		tb := duel(t, armed(func(w *Weapon) { w.Kind = HeavyCrossbow }), func(c *Character) { c.Play.Unloaded = []string{"sword"} })
		tb.do("ready 'points':3")
		tb.do("adjust 'what':'pa','by':-1")
		tb.do(action, dice...)
		tb.is(1, "")
	}
}

func TestDefences(t *testing.T) {
	tb := duel(t)
	tb.do("2act 'what':'defense-active','pay':'stamina'")
	tb.do("2act 'what':'esquive'")
	Equal(t, "+2 + EMD", tb.ask(cut).About.EN, "evasion 13, armour 17 · disadvantage (Dodge −1)")
	tb.do(cut, 2, 2)
	tb.is(2, "")
	tb.do("2act 'what':'esquive-totale'")
	tb.do(cut, 2, 2, 2)
	tb.is(2, "Full dodge")
	tb.do("2act 'what':'desengagement'")
	tb.shows(2, "pa=0 stamina=4")
	tb.Next()
	tb.throws("2d20-", cut+",'as':'opportunite'")
	tb.do("2act 'what':'desengagement-total'")
	tb.refuses(NotAllowed, cut+",'as':'opportunite'")
	tb.Next()
	tb.is(2, "")

	tb = seat(t, hero())
	tb.says("Dodged", "defend 'total':9,'damage':10")
	tb.do("defend 'total':13,'damage':10")
	tb.do("act 'what':'defense-mentale','pay':'audace'")
	tb.do("defend 'total':11,'damage':3,'mental':true")
	tb.do("defend 'total':11,'damage':3,'mental':true")
	tb.shows(1, "pv=23 audace=2")
}

func TestContests(t *testing.T) {
	for what, want := range map[string][2]string{"saisir": {"", "Grappled"}, "renverser": {"", "Prone"}, "plaquer": {"Prone", "Grappled, Prone"}, "intimider": {"", "Intimidated"}, "desarmer": {"", "Disarmed"}, "feinte": {"", "Feinted +5"}} {
		tb := duel(t)
		tb.do(">act 'what':'"+what+"'", 12, 10)
		tb.is(1, want[0])
		tb.is(2, want[1])
		Equal(t, what, tb.Of(1).Left(PA) == 2, what == "desarmer")
	}
	tb := duel(t, armed(func(w *Weapon) { w.Push = 2 }))
	tb.says("pushed: 4", ">act 'what':'pousser'", 15, 10)
	tb.says("next ability", ">act 'what':'perspicacite'", 14)
	tb.says("not difficult", ">act 'what':'passer-a-travers'", 10)
	tb.says("Hidden", ">act 'what':'se-cacher'", 9)

	for _, aim := range []string{">", ""} {
		tb = duel(t)
		tb.do(aim+"act 'what':'feinte'", 15, 2)
		tb.do(aim + "act 'what':'exposer'")
		tb.says("Damage: 8", aim+"attack 'weapon':'sword'", 2, 2, 10, 1)
		tb.shows(1, "stamina=3")
	}

	tb = duel(t, func(c *Character) { c.Size = "grande" }, with(TwoHanded))
	tb.throws("2d20+", ">act 'what':'saisir'")
	tb.throws("2d20+", "2>act 'what':'pousser'", 10)
	tb.throws("2d20-", "2>act 'what':'desarmer'")
	tb.throws("2d20+", "2>act 'what':'desarmer'", 10, 10)
	tb.refuses(TooLarge, "2>act 'what':'plaquer'")
	tb.refuses(TooLarge, "2act 'what':'saisir','size':'enorme'")
	duel(t, with(FreeHand)).refuses(NotAllowed, "2>act 'what':'desarmer'")

	tb = duel(t, having(Grappled))
	tb.refuses(Helpless, cut)
	tb.do(">act 'what':'se-liberer'", 5, 10)
	tb.do(">act 'what':'se-liberer','pay':'audace'", 15, 10)
	tb.shows(1, "pa=0 audace=2")
	tb.is(1, "")
}

func TestMovingAndHelping(t *testing.T) {
	tb := duel(t, func(c *Character) { c.Skills = []Training{{Skill: Nature, Rank: "legende"}} })
	tb.says("5 (7.5 m)", "move")
	tb.says("Squares: 7", "move 'points':2")
	tb.do("2afflict 'kind':'a-terre'")
	tb.says("Squares: 2", "2move")
	tb.do("2act 'what':'se-relever','pay':'stamina'")
	tb.says("Squares: 2", "2move 'dragging':true")
	tb.Next()
	tb.do(">help 'of':'nature'")
	tb.do(">help")
	tb.do(">help")
	tb.refuses(Untrained, ">help 'of':'soins'")
	tb.is(2, "Help die d12, Help die d6, Help die d4")
	tb.says("Hit", "2"+cut, 2, 6, 1, 1)
	tb.Next()
	tb.is(2, "Help die d12")
	tb.Next()
	tb.is(2, "")
	tb.do("ready 'points':1")
	tb.do(cut, 2)
	tb.shows(1, "pa=3")
}

func TestReserves(t *testing.T) {
	tb := duel(t, func(c *Character) {
		c.Play.Popularity, c.Play.Health.Exhaustion, c.Play.Spent.Stamina, c.Legendary = 8, 1, 1, 1
	}, having(Slowed))
	for _, what := range []string{"'gagner-pa'", "'gagner-pa','pay':'pop'", "'gagner-mineure'", "'mineure'", "'mineure'", "'mineure'", "'second-souffle'", "'souffler'", "'legendaire'"} {
		tb.do("act 'what':" + what)
	}
	tb.do("status 'kind':'ralenti','way':'foule'")
	tb.shows(1, "pa=4 ph=0 audace=1 stamina=6 legendaire=0")
	tb.is(1, "")
	Equal(t, "4 + 2 + 6 PoP", tb.Of(1).Left(PoP), 0)
	tb = duel(t, knowing(CrowdsCall))
	tb.do("act 'what':'gagner-pa','pay':'pop'")
	Equal(t, "half price", tb.Of(1).Left(PoP), 2)
	tb.do(">act 'what':'encourager'")
	tb.throws("2d20+", "2test 'of':'jds-force','given':['audace']")
}

func TestInitiative(t *testing.T) {
	tb := seat(t, hero(), hero())
	tb.do(">act 'what':'surprendre'", 14, 10)
	tb.Next(3, 12, 13)
	Equal(t, "the best of two, +2", []int{tb.Fighter(1).Initiative, int(tb.Turn)}, []int{14, 1})
	tb.refuses(game.OutOfTurn, "2act 'what':'esquive'")
	tb.do("initiative", 2)
	Equal(t, "kept though worse", tb.Fighter(1).Initiative, 2)
}

func TestMountedCombat(t *testing.T) {
	tb := duel(t, having(Mounted), func(c *Character) { c.WarMount, c.MountDefence = true, 13 })
	tb.throws("2d20+", cut)
	tb.throws("2d8", cut, 10, 10)
	tb.throws("2d8", "attack 'weapon':'sword','given':['cible-montee']", 10)
	tb.throws("1d8", cut+",'given':['monture-immobilisee']", 10, 10)
	tb.do(cut+",'manoeuvres':['charger']", 10, 10, 1, 1, 1, 1, 1)
	tb.do(">act 'what':'culbuter'", 15, 5, 3)
	tb.shows(2, "pv=10")
	tb.do("act 'what':'defense-montee'", 14)
	tb.is(1, "Mounted, Mounted defence +5")
	tb.do("defend 'total':19,'damage':6", 5)
	tb.do("defend 'total':14,'damage':6,'antiRider':true", 10, 10)
	tb.shows(1, "pv=8 stamina=6")
	tb.is(1, "Prone")
}

func TestRoles(t *testing.T) {
	tb := duel(t, func(c *Character) { c.Role = Extra })
	tb.do("move")
	tb.do(cut+",'helpers':3", 20, 8, 8, 8, 1, 1, 1)
	tb.shows(2, "pv=25")
	tb.refuses(TooCostly, "move")
	tb.do("2"+cut, 10, 1)
	Equal(t, "out", tb.Of(1).Standing(), game.Gone)
	tb = duel(t, func(c *Character) { c.Role, c.Points = Second, 3 })
	tb.shows(1, "pa=3")
	tb.says("First blood", "wound 'damage':31")
}

func TestCompanions(t *testing.T) {
	tb := seat(t, hero(func(c *Character) {
		for i := range 3 {
			c.Play.Companions = append(c.Play.Companions, Companion{Name: fmt.Sprint(i), Kind: "dog", Helps: "vigilance", Bonus: 1, Most: 2})
		}
	}))
	tb.shows(1, "vigilance=2")
	for _, dice := range [][]int{{1, 6}, {1, 7}, {1}} {
		tb.do("wound 'damage':8")
		tb.do("soften 'way':'compagnon'", dice...)
	}
	tb.shows(1, "pv=30 vigilance=1")
	Equal(t, "one away, one dead", len(tb.Of(1).Play.Companions), 2)
	Near(t, "unharmed", tb.ask("test 'of':'vigilance'").Chance(), 6.0/20)
}
