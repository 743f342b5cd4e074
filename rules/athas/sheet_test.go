package athas_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	. "aube/rules/athas"
	. "aube/rules/aube/aubetest"
	"aube/rules/explain"
	"aube/rules/game"
	. "aube/rules/game/gametest"
	"aube/rules/journal"
)

// hero is a fighter of level 4, with 30 PV, two gauges of 26 PB, evasion 10, armour defence 14 and protection 6.
// The sword is +5 and 1d8+2, capped at 8.
func hero(changes ...func(*Character)) *Character {
	c := New()
	c.Force, c.Agility, c.Intellect, c.Charisma = Score{Base: 14, Max: 18, Modifier: 2}, Score{Base: 12, Max: 18, Modifier: 1}, Score{Base: 10, Max: 18}, Score{Base: 12, Max: 18, Modifier: 1}
	c.Levels = []Level{{Class: Warrior, Progressions: []Progression{Offensive}}, {Class: Warrior, Progressions: []Progression{Offensive}}, {Class: Warrior, Progressions: []Progression{Defensive}}, {Class: Warrior, Progressions: []Progression{Heroic}}}
	c.Stamina, c.Armour, c.Aptitudes = 6, Armour{Weight: LightWeight, Class: 4}, []Aptitude{{Rule: LightArmour}}
	c.Weapons = append(c.Weapons, Weapon{Name: "sword", Kind: Melee, Count: 1, Die: "d8", Harm: Slashing, Bonus: 3})
	for _, change := range changes {
		change(c)
	}
	return c
}

func levels(class Class, n int) []Level { return slices.Repeat([]Level{{Class: class}}, n) }

func knowing(feats ...Feat) func(*Character) {
	return func(c *Character) {
		for _, f := range feats {
			c.Aptitudes = append(c.Aptitudes, Aptitude{Rule: f})
		}
	}
}

func having(kinds ...Condition) func(*Character) {
	return func(c *Character) {
		for _, k := range kinds {
			c.Play.Statuses = append(c.Play.Statuses, Status{Ailment: Ailment{Kind: k}})
		}
	}
}

// table plays fighter 1, against fighter 2 if asked, with actions written as "verb {fields}".
type table struct {
	*Table[*Character]
	t *testing.T
}

func seat(t *testing.T, all ...*Character) table { return table{Seat(t, &Rules, all...), t} }

// duel is two heroes, in the second's first turn: both can react. The changes are to the first.
func duel(t *testing.T, changes ...func(*Character)) table { return fight(t, hero(changes...), hero()) }

func fight(t *testing.T, a, b *Character) table {
	tb := seat(t, a, b)
	for _, order := range []game.Order{By(0, game.Next{}), By(0, game.Next{})} {
		for r := Rules.Do(tb.Fight, order, nil); r.Pending != nil; r = Rules.Do(tb.Fight, order, nil) {
			order.Dice = append(order.Dice, []int{15, 5}[min(len(order.Dice), 1)])
		}
		tb.Do(order)
	}
	return tb
}

// order reads "verb fields". It is by fighter 1 unless it starts with "2", and a ">" before the verb aims it at the other.
func (tb table) order(text string, dice []int) game.Order {
	tb.t.Helper()
	text, second := strings.CutPrefix(text, "2")
	text, aimed := strings.CutPrefix(text, ">")
	verb, fields, _ := strings.Cut(text, " ")
	a := Rules.Actions()[game.Verb(verb)]
	reader := json.NewDecoder(strings.NewReader("{" + strings.ReplaceAll(fields, "'", `"`) + "}"))
	reader.DisallowUnknownFields()
	if err := reader.Decode(a); err != nil {
		tb.t.Fatal(text, err)
	}
	o := By(1, a, dice...)
	if second {
		o.Actor = 2
	}
	if aimed {
		o.Targets = []game.FighterID{3 - o.Actor}
	}
	return o
}

func (tb table) do(text string, dice ...int) *journal.Entry {
	tb.t.Helper()
	return tb.Do(tb.order(text, dice))
}

func (tb table) ask(text string, dice ...int) *game.Ask {
	tb.t.Helper()
	return tb.Ask(tb.order(text, dice))
}

func (tb table) refuses(code game.Code, text string) {
	tb.t.Helper()
	tb.Refuses(code, tb.order(text, nil))
}

// throws checks the dice that are asked next: "2d20+" keeps the best, and "2d20-" the worst.
func (tb table) throws(want, text string, dice ...int) {
	tb.t.Helper()
	ask := tb.ask(text, dice...)
	got := fmt.Sprintf("%dd%d", ask.Count, ask.Faces)
	if strings.Contains(ask.About.EN, "disadvantage") {
		got += "-"
	} else if strings.Contains(ask.About.EN, "advantage") {
		got += "+"
	}
	Equal(tb.t, text, got, want)
}

func (tb table) says(want, text string, dice ...int) {
	tb.t.Helper()
	var all game.Text
	for _, e := range tb.do(text, dice...).Events {
		all = game.Join(" ", all, e.Says)
	}
	if !strings.Contains(all.EN, want) {
		tb.t.Errorf("%s: want %q in %q", text, want, all.EN)
	}
}

// shows checks numbers of a fighter's sheet, as "pv=30 pa=3".
func (tb table) shows(who game.FighterID, want string) {
	tb.t.Helper()
	shows(tb.t, tb.Of(who), want)
}

func shows(t *testing.T, c *Character, want string) {
	t.Helper()
	var got []string
	for pair := range strings.FieldsSeq(want) {
		key, _, _ := strings.Cut(pair, "=")
		got = append(got, fmt.Sprintf("%s=%d", key, Number(t, c.Sheet(), game.Key(key))))
	}
	Equal(t, "sheet", strings.Join(got, " "), want)
}

// is checks all of a fighter's conditions.
func (tb table) is(who game.FighterID, want string) {
	tb.t.Helper()
	var all game.Text
	for _, c := range tb.Of(who).Sheet().Conditions {
		all = game.Join(", ", all, c.Name)
	}
	Equal(tb.t, "conditions", all.EN, want)
}

func value(c *Character, key game.Key) game.Value {
	for _, section := range c.Sheet().Sections {
		if i := slices.IndexFunc(section.Values, func(v game.Value) bool { return v.Key == key }); i >= 0 {
			return section.Values[i]
		}
	}
	return game.Value{}
}

func faults(c *Character) string {
	found := c.Sheet().Findings
	return strings.TrimSpace(Codes(found, explain.Illegal) + " " + Codes(found, explain.Incomplete))
}

func TestDerivedNumbers(t *testing.T) {
	c := hero()
	Equal(t, "legal", faults(c), "")
	shows(t, c, "pv=30 pb=26 pb2=26 pa=4 audace=3 ph=1 cap=8 stamina-limit=2 armour=14 protection=6 active=3 active-mental=2 sword=5 pop=4 rm=0")
	Equal(t, "5, 9, 12…", value(c, "movement").Shown.EN, "5 / 9 / 12 / 14")
	c.Levels = slices.Concat(levels(Warrior, 5), levels(Mage, 3), levels(Cleric, 2), levels(Psi, 3), levels(Rogue, 9))
	c.Levels[0].Progressions, c.Major, c.ExtraPFP = []Progression{Valiant, "progres-force"}, Charisma, 5
	// Levels past the 20th give no PV.
	shows(t, c, "force=15 pv=100 pb=27 cap=4 stamina-limit=3 mana=10 mana-limit=3 pfp=35 pop=5 rm=9")
	Equal(t, "trait points", c.TraitPoints(), 9)
}

func TestArmour(t *testing.T) {
	c := hero(func(c *Character) { c.Armour.Class, c.Shield, c.Weapons[1].Defence = 3, 2, 1 })
	shows(t, c, "armour=16 protection=9")
	c.Armour.Quality = 1
	shows(t, c, "armour=18 protection=12")
	c.Pavise, c.Weapons[1].Stowed = true, true
	shows(t, c, "armour=15 protection=8 pavise=17")
	c.Skills = []Training{{Skill: Acrobatics, Rank: Master, Bonus: 5}}
	shows(t, c, "acrobatie=10")
	c.Armour.Weight, c.Armour.Magic = HeavyWeight, 1
	shows(t, c, "acrobatie=6 armour=16")

	seat(t, c).throws("2d20-", "test 'of':'nature'")
	c.Aptitudes = nil
	tb := seat(t, c)
	tb.throws("3d20-", "attack 'weapon':'sword'")
	tb.throws("1d20", "test 'of':'connaissances'")
	tb = seat(t, hero(func(c *Character) { c.Armour.Noisy, c.Armour.Bulwark = true, true }))
	tb.throws("2d20-", "test 'of':'furtivite','advantage':3")
	tb.throws("2d20+", "test 'of':'jds-agilite'")
	tb.throws("1d20", "test 'of':'jds-charisme'")
}

func TestAncestry(t *testing.T) {
	c := hero()
	c.Traits = []Trait{{Name: "a"}, {Name: "b"}, {Name: "c", Cost: -1}, {Name: "d", Cost: 2, Changes: Force, By: 2}, {Name: "d", Cost: 2, Changes: Force, By: 2}}
	Equal(t, "the second free trait costs 1", c.TraitPoints(), 1)
	Equal(t, "score and maximum", []int{c.Value(Force).Total(), c.Maximum(Force)}, []int{18, 22})
	Equal(t, "legal", faults(c), "")
	c.Traits = append(c.Traits, Trait{Name: "A", Cost: 2, Ancestry: "Elfe"})
	Equal(t, "faults", faults(c), "overspent prerequisite twice")

	c = hero()
	c.Weapons[0] = Weapon{Name: "claws", Kind: Natural, Count: 1, Die: "d4", Harm: Slashing}
	c.Traits, c.Agility.Modifier = slices.Repeat([]Trait{{Name: "claws", Cost: 1, Weapon: "claws"}}, 3), 5
	Equal(t, "two ranks, and half of Agilité", c.Harm(&c.Weapons[0]).EN, "1d8+3")
	shows(t, c, "claws=5")
}

func TestLevelsAndSkills(t *testing.T) {
	c := hero()
	c.Force.Base, c.Levels[0].Progressions = 18, []Progression{"progres-force", "progres-agilite"}
	c.Aptitudes = []Aptitude{{Name: "a", Needs: "b"}, {Name: "c", Class: Mage}, {Name: "d", Level: 5}, {Name: "e", Needs: "A", Class: Warrior, Level: 4}}
	Equal(t, "faults", faults(c), "over-maximum twice prerequisite prerequisite prerequisite")

	c = hero()
	c.ClassBoxes, c.Intellect.Modifier = 3, -2
	Equal(t, "two at least", c.Boxes(), 2)
	c.Intellect.Modifier = 1
	for i, want := range []int{2, 4, 6, 8, 10, 10} {
		c.Skills = []Training{{Skill: Athletics, Rank: game.All[Rank]()[i]}}
		shows(t, c, fmt.Sprint("athletisme=", want))
		Equal(t, "boxes", c.Boxes(), 4-i)
	}
	c.Skills = []Training{{Skill: Lore, Name: "guildes", Rank: Proficient}}
	Equal(t, "one box", c.Boxes(), 3)
	shows(t, c, "guildes=9 connaissances=1")
}

func TestPowersByLevel(t *testing.T) {
	power := func(name string, d Discipline, principal bool) Power {
		return Power{Working: Working{Name: name, Against: Mind}, Discipline: d, Principal: principal}
	}
	c := hero()
	c.Levels, c.Major = levels(Psi, 1), Force
	Equal(t, "no main power", faults(c), "prerequisite")
	c.Powers = []Power{power("a", "force", true), power("b", "force", false), power("c", "agilite", true)}
	Equal(t, "1 + 2, half in the discipline", faults(c), "")
	shows(t, c, "pfp=14 a=4 c=1")
	c.Powers[1].Discipline = "agilite"
	Equal(t, "less than half", faults(c), "over-limit")
	c.Powers = append(c.Powers, power("d", "force", false))
	Equal(t, "four", faults(c), "overspent over-limit")
	c.Levels = levels(Psi, 2)
	Equal(t, "two more a level", faults(c), "")
	c.Powers[0].Against = Opposed
	Equal(t, "opposed to nothing", faults(c), "missing")
	c.Powers[0].Against = Mind
	c.Mastered = []Discipline{Metapsionics}
	Equal(t, "another discipline", faults(c), "prerequisite")

	// "Les Classes": a second class has none of the first level's gains.
	c.Levels, c.Mastered, c.Powers = append(levels(Warrior, 1), levels(Psi, 1)...), nil, []Power{power("a", "force", true), power("b", "agilite", true)}
	Equal(t, "two powers", faults(c), "")
	shows(t, c, "pfp=10")
	c.Powers = append(c.Powers, power("c", "force", false))
	Equal(t, "not three", faults(c), "overspent")
}

func TestTheTableOfMeans(t *testing.T) {
	var got [][2]float64
	for _, die := range game.All[Die]() {
		throws, sum := die.Lasts()
		got = append(got, [2]float64{math.Round(throws), math.Round(sum)})
	}
	Equal(t, "ST4 to ST20", got, [][2]float64{{1, 3}, {3, 10}, {6, 22}, {9, 41}, {13, 67}, {18, 102}, {23, 147}, {29, 204}, {36, 274}})
	for die, price := range map[Die]string{"d6": "price 2.5", "d8": "price 5", "d12": "price 20"} {
		Equal(t, price, strings.HasSuffix((&Supply{Die: die, Price: 5}).Outlook().EN, price), true)
	}
}

func TestWaterNeeds(t *testing.T) {
	var got []int
	for _, size := range game.All[Size]() {
		got = append(got, hero(func(c *Character) { c.Size = size }).WaterNeed())
	}
	Equal(t, "by size", got, []int{2, 4, 6, 8, 12, 16, 20, 24, 28})
}

func TestRenown(t *testing.T) {
	for points, want := range map[int]string{-1: "Despised", 0: "Unknown", 25: "Unknown", 26: "Known", 40: "Known", 41: "Admired", 70: "Admired", 71: "Honoured", 90: "Honoured", 91: "Revered", 150: "Revered", 151: "Legend"} {
		tier, _, _ := strings.Cut(value(hero(func(c *Character) { c.Play.Reputation = points }), "rm").About.EN, " ")
		Equal(t, fmt.Sprint(points), tier, want)
	}
	for exploit, want := range map[string][2]int{"audace": {1, 3}, "victoire": {1, 3}, "defaite": {-1, -9}, "reddition": {-1, -1}, "mort-heroique": {10, 10}, "aventure": {1, 3},
		"vente": {1, 1}, "vente-ailleurs": {2, 2}, "vente-exceptionnelle": {1, 3}, "contrat": {1, 5}} {
		tb := seat(t, hero())
		tb.do("fame 'for':'" + exploit + "'")
		tb.do(fmt.Sprintf("fame 'for':'%s','points':%d", exploit, want[1]))
		Equal(t, exploit, tb.Of(1).Play.Popularity+tb.Of(1).Play.Reputation, want[0]+want[1])
	}
	seat(t, hero()).refuses(OverLimit, "fame 'for':'victoire','points':4")
}
