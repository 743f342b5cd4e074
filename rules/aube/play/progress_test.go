package play_test

import (
	"fmt"
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
	"aube/rules/dice"
)

func TestTheActionsOfTheFileFormat(t *testing.T) {
	c := Ursule()
	c.Gear.Held = []gear.Item{{ID: "glaive"}}
	g := Play(t, c)
	var throws []string
	for _, line := range []string{
		`{"do":"roll","skill":"escalade","attribute":"dexterite","difficulty":9,"die":47}`,
		`{"do":"roll","skill":"assaut","speciality":"glaive","attribute":"force","difficulty":12,"training":true}`,
		`{"do":"wound","on":"body","kind":"lethal","hits":2}`,
		`{"do":"tend","on":"body"}`,
		`{"do":"heal","on":"body","kind":"lethal","hits":1}`,
		`{"do":"pass-time","hours":40,"activity":"rest"}`,
		`{"do":"spend","gauge":"endurance","points":240}`,
		`{"do":"bank","attribute":"dexterite","enabled":true}`,
	} {
		next, entry, refusal := g.Derived.Do(Parse[play.Action](line), dice.Seeded(1))
		if g.Derived = next; refusal != nil {
			t.Fatalf("%s: %+v", line, refusal)
		} else if th := entry.Throw(); th != nil {
			throws = append(throws, fmt.Sprint(th.Score, th.Chance))
		}
	}
	_, banking := g.Banking(book.Dexterite)
	Equal(t, "the evening", fmt.Sprintln(throws, g.Left(book.Body), g.Statuses(), banking), "[13 60 19 78] [8 8 8 8] fatigue true\n")
}

func TestBands(t *testing.T) {
	for members, want := range map[string]string{
		`"difficulty":10`:                                        "[{1 5 critical-success 8} {6 56 success 4} {57 95 failure 1} {96 100 critical-failure 2}]",
		`"difficulty":10,"training":true`:                        "[{1 56 success 3} {57 100 failure 0}]",
		`"difficulty":3,"training":true`:                         "[{1 98 success 1} {99 100 failure 0}]",
		`"difficulty":2,"training":true`:                         "[{1 98 success 0} {99 100 failure 0}]",
		`"difficulty":10,"opposed":"defender","opponentSkill":3`: "[{1 4 critical-failure 1} {5 44 failure 0} {45 94 success 2} {95 100 critical-success 4}]",
	} {
		p, _ := Play(t, Ursule()).Foresee(new(Action(play.DoRoll, `"skill":"escalade",%s`, members)))
		Equal(t, members, fmt.Sprint(p.Bands), want)
	}
}

func TestWhereProgressGoes(t *testing.T) {
	g := Play(t, Hero("assaut/glaive*2 esquive esquive+lieu-exigu", ""))
	const glaive, tight = `"skill":"assaut","speciality":"glaive"`, `"skill":"esquive","additional":"lieu-exigu"`
	Equal(t, "ease is judged on the speciality", rolled(g, glaive+`,"difficulty":8,"die":50`), "17 95% success 2")
	Equal(t, "PP go to the generic", g.Progress(Action("", `"skill":"assaut"`).Test), play.Meter{Points: 2, Needed: 2100})
	levelUp(g, glaive)
	Equal(t, "overflow is lost", g.Progress(Action("", `"skill":"assaut"`).Test), play.Meter{Needed: 3100})

	Equal(t, "an additional skill is judged on its rank", rolled(g, tight+`,"difficulty":2,"die":50`), "11 95% success 4")
	Equal(t, "and takes the PP", [2]play.Meter{g.Progress(Action("", tight).Test), g.Progress(Action("", `"skill":"esquive"`).Test)}, [2]play.Meter{{Points: 4, Needed: 300}, {Needed: 3100}})
	levelUp(g, tight)
	Equal(t, "at rank 2", g.Total(tight), 10+5-3)
}

func TestBankingStopsAtThePotential(t *testing.T) {
	g := Play(t, Hero("", ""))
	g.Refuse(play.AtPotential, play.DoBank, `"attribute":"dexterite"`)
	g.Do(play.DoBank, `"attribute":"force"`)
	g.Set(play.OfBanked, `"attribute":"force"`, 9)
	levelUp(g, `"skill":"assaut"`)
	levelUp(g, `"skill":"assaut"`)
	Equal(t, "Force, then Assaut", [2]int{g.Attribute(book.Force).Score, g.Skill("assaut").Score}, [2]int{10, 7})
}

func TestLessons(t *testing.T) {
	g := Play(t, Ursule())
	g.Set(play.OfSpeciality, `"skill":"assaut","speciality":"glaive"`, 9)
	const deadly = `"skill":"assaut","additional":"botte-mortelle",`
	for members, want := range map[string][2]int{
		`"skill":"assaut","additional":"botte-furieuse","masterIntellect":5`: {5, 100},
		`"skill":"assaut","additional":"botte-furieuse","masterIntellect":4`: {6, 98},
		deadly + `"masterIntellect":3,"masterModifier":-1`:                   {8 + 1 + 5, 85},
		deadly + `"text":"Traité d’escrime"`:                                 {2 * (8 + 2), 97},
	} {
		course, _ := g.Course(new(Action(play.DoLesson, "%s", members)))
		Equal(t, members, [2]int{course.Hours.Total(), course.Chance}, want)
	}
	g.Do(play.DoLesson, deadly+`"text":"Traité d’escrime","die":98`)
	g.Refuse(play.TextSpent, play.DoLesson, deadly+`"text":"traite d'escrime"`)
	g.Do(play.DoLesson, deadly+`"text":"Un autre","die":97`)
	Equal(t, "learnt", g.Skill("assaut").Knows("botte-mortelle").Modifier(), -8)

	for i := range 6 + 2 {
		g.Do(play.DoLearn, `"skill":"nager","name":"Nage %d","penalty":1`, i)
	}
	g.Refuse(creation.AdditionalOverLimit, play.DoLearn, `"skill":"nager","name":"De trop"`)

	g.Refuse(play.NotLearnt, play.DoRoll, `"skill":"manipuler-le-voile","difficulty":5`)
	g.Do(play.DoLearn, `"skill":"manipuler-le-voile"`)
	g.Do(play.DoLearn, `"skill":"manipuler-le-voile","additional":"sortilege","name":"Étincelle"`)
	Equal(t, "a first spell", rolled(g, `"skill":"manipuler-le-voile","additional":"etincelle","difficulty":7,"die":50`), "7 50% success 4")
}

func TestRust(t *testing.T) {
	// At level 9, ten days call for 100 PP, and the penalty stops at a third of the level.
	for points, want := range map[int]int{101: 0, 100: 0, 99: 1, 90: 1, 89: 2, 79: 3, 0: 3} {
		c := Hero("assaut*3", "")
		c.Rules = &book.House{Settings: map[book.SettingID]int{"rust": 1}}
		g := Play(t, c)
		g.Set(play.OfProgress, `"skill":"assaut"`, points)
		g.Pass(240, play.Active)
		Equal(t, fmt.Sprint(points, " PP"), 18-g.Total(`"skill":"assaut"`), want)
		c = g.Character
		c.Rules = nil
		Equal(t, "without the option", Play(t, c).Total(`"skill":"assaut"`), 18)
		levelUp(g, `"skill":"assaut"`)
		Equal(t, "after a level", g.Total(`"skill":"assaut"`), 19)
	}
}

func TestActionDrainIsAnOption(t *testing.T) {
	for drain, want := range []float64{960, 960 - 2*3} {
		c := Ursule()
		c.Rules = &book.House{Settings: map[book.SettingID]int{"actionDrain": drain}}
		g := Play(t, c)
		rolled(g, `"skill":"assaut","difficulty":5`)
		Equal(t, "Endurance after a punch of 2 UA", g.Points(book.Endurance), want)
	}
}

func TestModifiersGearAndFavourites(t *testing.T) {
	g := Play(t, Ursule())
	g.Do(play.DoModifier, `"name":"Ivresse","amount":-2,"attribute":"dexterite","hours":3`)
	g.Do(play.DoModifier, `"name":"Bénédiction","amount":1`)
	g.Do(play.DoGear, `"gear":{"held":[{"id":"lance"}]}`)
	g.Pass(2, play.Resting)
	Equal(t, "dodge and Perception", [2]int{g.Total(`"skill":"esquive"`), g.Total(`"skill":"perception"`)}, [2]int{15 - 3 - 2 + 1, 9})
	g.Pass(1, play.Resting)
	g.Do(play.DoRemoveModifier, `"name":"Bénédiction"`)
	Equal(t, "both over", g.Total(`"skill":"esquive"`), 12)

	g.Do(play.DoFavourite, `"skill":"assaut","speciality":"glaive"`)
	g.Do(play.DoFavourite, `"skill":"nager"`)
	g.Set(play.OfSkill, `"skill":"assaut"`, 9)
	Equal(t, "an overtaken speciality is no longer pinned", fmt.Sprint(len(g.Pinned()), g.Pinned()[0].Skill), "1nager")
}

func TestEveryFigureCanBeOverruled(t *testing.T) {
	const skill, attribute = `"skill":"assaut"`, `"attribute":"force"`
	for what, which := range map[play.Figure]string{
		play.OfAttribute: attribute, play.OfPotential: attribute, play.OfBanked: attribute, play.OfSkill: skill, play.OfProgress: skill,
		play.OfSpeciality: skill + `,"speciality":"Fouet"`, play.OfRank: skill + `,"additional":"botte-simple"`, play.OfTrack: `"on":"body","kind":"lethal"`,
		play.OfGauge: `"gauge":"essence"`, play.OfLuck: skill, play.OfBadLuck: skill, play.OfAwake: skill, play.OfClock: skill,
	} {
		g := Play(t, Ursule())
		told := g.Do(play.DoOverrule, `"what":%q,%s,"value":6`, what, which).Events[0]
		dial, _ := g.Dial(new(Action(play.DoOverrule, `"what":%q,%s`, what, which)))
		Equal(t, string(what), fmt.Sprint(dial.Value, told.Kind, told.Total), "6overruled6")
		g.Refuse(play.OutOfRange, play.DoOverrule, `"what":%q,%s,"value":-1`, what, which)
	}
}

func TestCorrectingCreationKeepsWhatWasEarned(t *testing.T) {
	g := Play(t, Ursule())
	levelUp(g, `"skill":"escalade"`)
	g.Do(play.DoSpecialise, `"skill":"escalade","speciality":"Mât"`)
	rolled(g, `"skill":"escalade","difficulty":9,"die":47`)
	levelUp(g, `"skill":"assaut"`)
	levelUp(g, `"skill":"assaut"`)
	g.Do(play.DoSpecialise, `"skill":"assaut","speciality":"glaive"`)
	g.Wound(book.Body, book.Lethal, 2)
	Equal(t, "as played", levels(g, "escalade")+" "+levels(g, "assaut"), "3/5 5/9")

	// Escalade should have had the 6, and Assaut only one point in the glaive.
	c := g.Character
	c.Creation, _ = c.Creation.WithScore("escalade", 6).WithAttribute(book.Constitution, 9).WithoutStep(g.Book, Steps("assaut/glaive")[0])
	g = Play(t, c)
	Equal(t, "corrected", levels(g, "escalade")+" "+levels(g, "assaut"), "6/8 6/8")
	Equal(t, "the player's spelling", g.Skill("escalade").Specialised[0].Name.FR, "Mât")
	Equal(t, "PP", g.Progress(Action("", `"skill":"escalade"`).Test).Points, 4)
	Equal(t, "wounds", g.Left(book.Body), [4]int{7, 7, 9, 9})
}

func TestRefusals(t *testing.T) {
	g := Play(t, Ursule())
	const climb = `"skill":"escalade","difficulty":5`
	g.Refuse(play.FieldMissing, "", "")
	g.Refuse(creation.UnknownID, "dance", "")
	g.Refuse(creation.UnknownID, play.DoRoll, `"skill":"voler","difficulty":5`)
	g.Refuse(creation.UnknownID, play.DoRoll, climb+`,"attribute":"beaute"`)
	g.Refuse(play.FieldMissing, play.DoRoll, `"skill":"escalade"`)
	g.Refuse(play.FieldMissing, play.DoRoll, climb+`,"opposed":"attacker"`)
	g.Refuse(play.OutOfRange, play.DoRoll, climb+`,"die":0`)
	g.Refuse(play.OutOfRange, play.DoRoll, climb+`,"rerollDie":101`)
	g.Refuse(play.NotLearnt, play.DoRoll, climb+`,"speciality":"arbre"`)
	g.Refuse(play.NotLearnt, play.DoRoll, climb+`,"additional":"chute-controlee"`)
	g.Refuse(play.NeedsSpeciality, play.DoRoll, `"skill":"artisanat","attribute":"dexterite","difficulty":5`)
	g.Refuse(play.NoSuchItem, play.DoRoll, `"skill":"assaut","item":"hache","difficulty":5`)
	g.Refuse(play.OutOfRange, play.DoWound, `"on":"body","kind":"lethal","hits":-2`)
	g.Refuse(play.OutOfRange, play.DoPassTime, `"hours":-1,"activity":"rest"`)
	g.Refuse(play.OutOfRange, play.DoPassTime, `"hours":1e30,"activity":"rest"`)
	g.Refuse(play.FieldMissing, play.DoPassTime, `"hours":1`)
	g.Refuse(play.OutOfRange, play.DoSpend, `"gauge":"endurance","points":-5`)
	g.Refuse(play.FieldMissing, play.DoRemoveModifier, "")
	g.Refuse(gear.HandsFull, play.DoGear, `"gear":{"held":[{"id":"lance"},{"id":"ecu"}]}`)
}
