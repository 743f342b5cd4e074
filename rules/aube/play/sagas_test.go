package play_test

import (
	"fmt"
	"testing"

	"aube/rules/aube"
	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
)

func TestMain(m *testing.M) {
	Seed()
	m.Run()
}

// rolled makes a roll on which luck cannot fire, and gives its score, chance, outcome and PP.
func rolled(g *Game, members string, args ...any) string {
	return summed(g.Do(play.DoRoll, members+`,"luckDie":100`, args...))
}

func summed(e *play.Entry) string {
	th := e.Throw()
	return fmt.Sprintf("%d %d%% %s %d", th.Score, th.Chance, th.Outcome, th.Progress)
}

// levels writes a skill as the book does: the generic, then each speciality.
func levels(g *Game, id book.SkillID) string {
	text := fmt.Sprint(g.Skill(id).Score)
	for _, sp := range g.Skill(id).Specialised {
		text += fmt.Sprint("/", sp.Score)
	}
	return text
}

// levelUp brings a test's counter to the brink, then succeeds at something hard.
func levelUp(g *Game, test string) {
	g.Set(play.OfProgress, test, g.Progress(Action("", "%s", test).Test).Needed-1)
	rolled(g, `%s,"difficulty":50,"die":2`, test)
}

func afterTheFire(t *testing.T) *Game {
	g := Play(t, Ursule())
	step := func(what string, left [4]int, statuses string) {
		t.Helper()
		Equal(t, what, fmt.Sprint(g.Left(book.Body), g.Statuses()), fmt.Sprint(left, statuses))
	}
	g.Wound(book.Body, book.Lethal, 2)
	step("the lion", [4]int{6, 6, 8, 8}, "blesse non-soigne")
	g.Do(play.DoTend, `"on":"body"`)
	g.Pass(4, play.Resting)
	step("rest passes no graver track", [4]int{6, 6, 8, 8}, "blesse soigne")
	g.Wound(book.Body, book.Bruising, 2)
	step("the brawl", [4]int{4, 6, 8, 8}, "blesse soigne")
	g.Pass(2, play.Resting)
	g.Wound(book.Body, book.Aggravated, 4)
	g.Wound(book.Body, book.Bruising, 1)
	step("the fire and the stone", [4]int{1, 2, 4, 8}, "incapacite non-soigne")
	g.Wound(book.Body, book.Bruising, 1)
	step("the grudge", [4]int{0, 2, 4, 8}, "comateux incapacite non-soigne")
	g.Do(play.DoHeal, `"on":"body","kind":"lethal","hits":5`)
	step("the priest", [4]int{2, 4, 4, 8}, "incapacite non-soigne")
	g.Refuse(play.NothingToHeal, play.DoHeal, `"on":"body","kind":"lethal","hits":1`)
	g.Do(play.DoTend, `"on":"body"`)
	return g
}

func TestSagaOfTheLionTheTavernAndTheConvalescence(t *testing.T) {
	for activity, hours := range map[play.Activity]float64{play.Resting: 33*24 + 8, play.Active: 66*24 + 16} {
		g := afterTheFire(t)
		burns := g.Tracks(book.Body)[2]
		Equal(t, "hours foretold", [2]int64{burns.AtRest / 3600, burns.IfActive / 3600}, [2]int64{800, 1600})
		g.Pass(hours-1, activity)
		Equal(t, "an hour short", g.Left(book.Body), [4]int{6, 6, 6, 8})
		g.Pass(1, activity)
		Equal(t, "healed", fmt.Sprint(g.Left(book.Body), g.Statuses()), "[8 8 8 8]")
	}
}

func TestSagaOfTheLongDay(t *testing.T) {
	g := Play(t, Ursule())
	g.Pass(6.5, play.Awake)
	Equal(t, "early afternoon", g.Statuses(), "")
	g.Pass(1.5, play.Awake)
	Equal(t, "four o'clock", g.Statuses(), "fatigue fatigue")
	g.Pass(8, play.Awake)
	Equal(t, "midnight", g.Statuses(), "ereinte ereinte")
	Equal(t, "Escalade at midnight", g.Total(`"skill":"escalade"`), 13-4)
	g.Do(play.DoSpend, `"gauge":"endurance","points":250`)
	Equal(t, "after the beast", g.Statuses(), "epuise ereinte")
	g.Pass(7, play.Sleeping)
	Equal(t, "a short night", g.Statuses(), "ereinte ereinte")
	g.Pass(1, play.Sleeping)
	Equal(t, "morning", [2]float64{g.Points(book.Endurance), g.Points(book.Energie)}, [2]float64{960, 840})
}

func TestSagaOfTheCliffs(t *testing.T) {
	g := Play(t, Ursule())
	Equal(t, "the first wall", rolled(g, `"skill":"escalade","difficulty":9,"die":47`), "13 60% success 4")
	Equal(t, "the second", rolled(g, `"skill":"escalade","difficulty":10,"die":98`), "13 56% critical-failure 2")
	Equal(t, "1294 PP to go", g.Progress(Action("", `"skill":"escalade"`).Test), play.Meter{Points: 6, Needed: 1300})
	Equal(t, "the fall", summed(g.Do(play.DoFall, `"metres":5,"die":19`)), "14 49% success 4")
	Equal(t, "its wounds", g.Left(book.Body), [4]int{6, 6, 8, 8})
}

func TestSagaOfThePuma(t *testing.T) {
	c := Ursule()
	Equal(t, "the dodge", rolled(Play(t, c), `"skill":"esquive","opposed":"defender","difficulty":16,"opponentSkill":4,"die":65`), "15 49% success 0")
	c.Gear.Held = []gear.Item{{ID: "glaive"}}
	// The blow is lethal, so the puma soaks with its Constitution, taken here as equal to its Force.
	Equal(t, "the blow", rolled(Play(t, c), `"skill":"attaque-mesuree","opposed":"attacker","difficulty":9,"opponentSkill":2,"die":4`), "17 86% critical-success 1")

	puma := Play(t, aube.Character{Creation: Average(book.Humain).Creation.WithAttribute(book.Dexterite, 11).WithScore("attaque-mesuree", 4).WithScore("encaissement", 2)})
	puma.Do(play.DoModifier, `"name":"Griffes","amount":1,"skill":"attaque-mesuree"`)
	Equal(t, "its attack", rolled(puma, `"skill":"attaque-mesuree","opposed":"attacker","difficulty":15,"opponentSkill":5,"die":65`), "16 51% failure 1")
	Equal(t, "its soak", rolled(puma, `"skill":"encaissement","attribute":"constitution","opposed":"defender","difficulty":17,"opponentSkill":5,"die":4`), "9 14% critical-failure 2")
}

func TestSagaOfTheSpecialities(t *testing.T) {
	const skill, glaive = `"skill":"attaque-mesuree"`, `"skill":"attaque-mesuree","speciality":"glaive"`
	g := Play(t, Ursule())
	g.Do(play.DoSpecialise, glaive)
	g.Refuse(creation.HalfRule, play.DoSpecialise, glaive)
	g.Do(play.DoSpecialise, skill+`,"speciality":"lance"`)
	Equal(t, "glaive and lance", levels(g, "attaque-mesuree"), "3/6/5")
	levelUp(g, glaive)
	levelUp(g, skill)
	Equal(t, "a tie", levels(g, "attaque-mesuree"), "5/6/5")
	g.Do(play.DoSpecialise, glaive)
	Equal(t, "the glaive again", levels(g, "attaque-mesuree"), "4/7/5")
	g.Refuse(creation.HalfRule, play.DoSpecialise, glaive)
	levelUp(g, skill)
	levelUp(g, skill)
	Equal(t, "the lance overtaken", levels(g, "attaque-mesuree"), "6/7")
}

func TestSagaOfTheHermit(t *testing.T) {
	const (
		skinning = `"skill":"artisanat","name":"Dépecer un animal","penalty":3,"masterModifier":2,"masterIntellect":8`
		scales   = `"skill":"artisanat","name":"Écailles d’hydre","penalty":10,"masterModifier":-5,"masterIntellect":8`
	)
	g := Play(t, Ursule())
	g.Do(play.DoLesson, skinning+`,"die":100`)
	Equal(t, "hours", g.State.Clock/3600, 3)
	Equal(t, "skinning", g.Total(`"skill":"artisanat","speciality":"maroquinerie","additional":"depecer-un-animal"`), 10+4-3)
	g.Refuse(play.AlreadyKnown, play.DoLesson, skinning)
	g.Refuse(creation.AdditionalTooHard, play.DoLesson, scales)

	g.Set(play.OfSpeciality, `"skill":"artisanat","speciality":"maroquinerie"`, 11)
	g.Do(play.DoLesson, scales+`,"die":91`)
	Equal(t, "hours and feats after a 91", [2]int{int(g.State.Clock / 3600), len(g.Skill("artisanat").Learnt)}, [2]int{3 + 19, 1})
	g.Do(play.DoLesson, scales+`,"die":90`)
	Equal(t, "feats after a 90", len(g.Skill("artisanat").Learnt), 2)
}

func TestSagaOfBanking(t *testing.T) {
	g := Play(t, Ursule())
	g.Set(play.OfSkill, `"skill":"attaque-mesuree"`, 4)
	g.Do(play.DoBank, `"attribute":"dexterite","enabled":true`)
	levelUp(g, `"skill":"esquive"`)
	levelUp(g, `"skill":"attaque-mesuree"`)
	meter, _ := g.Banking(book.Dexterite)
	Equal(t, "only Esquive feeds Dextérité", meter, play.Meter{Points: 1, Needed: 11})
	Equal(t, "skills", levels(g, "esquive")+" "+levels(g, "attaque-mesuree"), "5 5")
	levelUp(g, `"skill":"esquive","attribute":"force"`)
	Equal(t, "rolled with another attribute", levels(g, "esquive"), "6")
	for range 10 {
		Equal(t, "not yet", g.Attribute(book.Dexterite).Score, 10)
		levelUp(g, `"skill":"esquive"`)
	}
	meter, _ = g.Banking(book.Dexterite)
	Equal(t, "eleven points later", [2]int{g.Attribute(book.Dexterite).Score, meter.Points}, [2]int{11, 0})
}
