package play_test

import (
	"fmt"
	"testing"

	. "aube/rules/aube/aubetest"
	"aube/rules/aube/book"
	"aube/rules/aube/gear"
	"aube/rules/aube/play"
)

func TestWoundPenalties(t *testing.T) {
	g := Play(t, Ursule())
	for i, want := range []int{13, 11, 9, 9} {
		g.Wound(book.Body, book.Damages.All[i].ID, 1)
		Equal(t, g.Statuses(), g.Total(`"skill":"escalade"`), want)
	}
	g.Wound(book.Mind, book.Lethal, 1)
	g.Do(play.DoSpend, `"gauge":"endurance","points":240`)
	Equal(t, "with a wounded mind and a tier spent", g.Total(`"skill":"escalade"`), 13-4-2-1)
	c := g.Character
	c.Rules = &book.House{Settings: map[book.SettingID]int{"mindWoundPenalties": 0}}
	Equal(t, "at a table that spares the mind", Play(t, c).Total(`"skill":"escalade"`), 13-4-1)
}

func TestUnconsciousComatoseDead(t *testing.T) {
	g := Play(t, Ursule())
	g.Wound(book.Body, book.Bruising, 50)
	Equal(t, "bruises never kill", g.Statuses(), "inconscient contusionne")
	g.Refuse(play.Prevented, play.DoRoll, `"skill":"esquive","difficulty":5`)
	g.Pass(2, play.Resting)
	Equal(t, "one period later", g.Statuses(), "contusionne")

	g.Wound(book.Body, book.Lethal, 2)
	g.Pass(1000, play.Resting)
	Equal(t, "untended", fmt.Sprint(g.Left(book.Body), g.Statuses()), "[6 6 8 8]comateux blesse non-soigne")
	g.Do(play.DoTend, `"on":"body"`)
	g.Pass(40, play.Resting)
	Equal(t, "tended", g.Statuses(), "")

	g.Wound(book.Body, book.Aggravated, 7)
	Equal(t, "one hit from death", g.Is(book.Mort), false)
	g.Wound(book.Body, book.Lethal, 1)
	g.Pass(1000, play.Resting)
	Equal(t, "dead", g.Statuses(), "mort")
	g.Refuse(play.Prevented, play.DoHeal, `"on":"body","kind":"lethal","hits":1`)
}

func TestOnlyAGodMendsDestructiveWounds(t *testing.T) {
	g := Play(t, Ursule())
	g.Wound(book.Body, book.Destructive, 1)
	g.Do(play.DoTend, `"on":"body"`)
	g.Pass(80000, play.Resting)
	Equal(t, "nine years on", g.Left(book.Body), [4]int{7, 7, 7, 7})
	g.Refuse(play.OnlyDivine, play.DoHeal, `"on":"body","kind":"destructive","hits":1`)
	g.Do(play.DoHeal, `"on":"body","kind":"destructive","hits":1,"divine":true`)
	Equal(t, "after a miracle", g.Left(book.Body), [4]int{8, 8, 8, 8})
}

func TestMindHealsOnItsOwnClock(t *testing.T) {
	g := Play(t, Ursule())
	g.Wound(book.Mind, book.Lethal, 1)
	g.Wound(book.Mind, book.Bruising, 3)
	g.Do(play.DoTend, `"on":"mind"`)
	g.Pass(1.25, play.Resting)
	Equal(t, "two periods and a half", g.Left(book.Mind), [4]int{5, 6, 7, 7})
	g.Pass(0.5, play.Active)
	Equal(t, "the half carries over", g.Left(book.Mind), [4]int{6, 6, 7, 7})
	g.Pass(8.5, play.Resting)
	Equal(t, "ten hours of rest", g.Left(book.Mind), [4]int{7, 7, 7, 7})
}

func TestBlowsStun(t *testing.T) {
	c := Ursule()
	c.Gear.Armour = &gear.Item{ID: "cuir-maille-et-renforce"}
	g := Play(t, c)
	g.Do(play.DoWound, `"on":"body","kind":"bruising","hits":2,"blow":true`)
	Equal(t, "one hit gets through", g.Statuses(), "contusionne")
	g.Do(play.DoWound, `"on":"body","kind":"lethal","hits":3,"blow":true`)
	Equal(t, "wounded and stunned", g.Total(`"skill":"esquive"`), 15-2-6)
	g.Refuse(play.Prevented, play.DoRoll, `"skill":"assaut","difficulty":5`)
	g.Do(play.DoPassTime, `"ua":5,"activity":"awake"`)
	Equal(t, "after 5 UA", g.Is(book.Sonne), true)
	g.Do(play.DoPassTime, `"ua":1,"activity":"awake"`)
	Equal(t, "after 1 + 2 + 3", g.Is(book.Sonne), false)

	for hits, want := range map[int]bool{5: false, 6: true} {
		giant := Play(t, Average("geant"))
		giant.Do(play.DoWound, `"on":"body","kind":"bruising","hits":%d,"blow":true`, hits)
		Equal(t, fmt.Sprint("a giant stunned by ", hits), giant.Is(book.Sonne), want)
	}
}

func TestStatusesSetByTheTable(t *testing.T) {
	for status, want := range map[book.StatusID]string{
		book.Entrave: "assaut esquive perception persuasion", book.Immobilise: "assaut perception persuasion", book.Paralyse: "perception persuasion",
		book.Sonne: "esquive perception persuasion", book.Endormi: "perception", book.Assomme: "",
	} {
		g, allowed := Play(t, Ursule()), []book.SkillID{}
		g.Do(play.DoStatus, `"status":%q`, status)
		for _, skill := range []book.SkillID{"assaut", "esquive", "perception", "persuasion"} {
			if g.CanRoll(Action("", `"skill":%q`, skill).Test) == nil {
				allowed = append(allowed, skill)
			}
		}
		Equal(t, string(status), fmt.Sprint(allowed), "["+want+"]")
	}
	g := Play(t, Ursule())
	g.Refuse(play.StatusDerived, play.DoStatus, `"status":"mort"`)
	g.Do(play.DoStatus, `"status":"entrave"`)
	Equal(t, "hampered, then getting free", [2]int{g.Total(`"skill":"esquive"`), g.Total(`"skill":"esquive","options":{"entrave":false}`)}, [2]int{11, 15})
	g.Do(play.DoStatus, `"status":"entrave","enabled":false`)
	g.Wound(book.Body, book.Bruising, 3)
	g.Do(play.DoStatus, `"status":"assomme"`)
	g.Pass(2, play.Resting)
	Equal(t, "knocked out with a bruise left", g.Is(book.Assomme), true)
	g.Pass(2, play.Resting)
	Equal(t, "with none", g.Statuses(), "")
	g.Do(play.DoStatus, `"status":"assomme"`)
	g.Wound(book.Body, book.Lethal, 1)
	Equal(t, "knocked out and wounded", g.Statuses(), "comateux blesse non-soigne")
}

func TestFatigueTiers(t *testing.T) {
	for points, want := range map[float64]string{239.5: " 13", 240: "fatigue 12", 479: "fatigue 12", 480: "ereinte 11", 720: "epuise 9", 959: "epuise 9"} {
		g := Play(t, Ursule())
		g.Do(play.DoSpend, `"gauge":"endurance","points":%v`, points)
		Equal(t, fmt.Sprint(points, " spent"), fmt.Sprintf("%s %d", g.Statuses(), g.Total(`"skill":"escalade"`)), want)
	}
	g := Play(t, Ursule())
	g.Do(play.DoExert, `"gauge":"energie","effort":"gruelling","ua":10`)
	g.Do(play.DoRecover, `"gauge":"energie","points":15`)
	g.Do(play.DoSpend, `"gauge":"essence","points":9999`)
	Equal(t, "Énergie, with no penalty for Essence", fmt.Sprint(g.Points(book.Energie), g.Statuses()), "795")
}

func TestAnAverageHumanSleepsItOffIn600UA(t *testing.T) {
	g := Play(t, Average(book.Humain))
	g.Do(play.DoSpend, `"gauge":"endurance","points":840`)
	for _, step := range []struct {
		ua             int
		activity, want string
	}{
		{299, "awake", "sans-connaissance"}, {1, "awake", "epuise"}, {1000, "awake", "epuise"},
		{180, "sleep", "ereinte"}, {90, "sleep", "fatigue"}, {29, "sleep", ""},
	} {
		g.Do(play.DoPassTime, `"ua":%d,"activity":%q`, step.ua, step.activity)
		Equal(t, fmt.Sprint(step), g.Statuses(), step.want)
	}
	Equal(t, "after 599 UA of sleep", g.Points(book.Endurance), 833)
}

func TestAnActiveDayHoldsAThirdOfSleep(t *testing.T) {
	g := Play(t, Average(book.Humain))
	g.Do(play.DoSpend, `"gauge":"endurance","points":200`)
	g.Do(play.DoPassTime, `"ua":30,"activity":"active"`)
	Equal(t, "ten UA of sleep", g.Points(book.Endurance), 640+70)
	g.Pass(72, play.Active)
	Equal(t, "no lack of sleep", g.Points(book.Endurance), 840)
}

func TestStayingUpEndsInCollapse(t *testing.T) {
	g := Play(t, Average(book.Humain))
	g.Pass(28, play.Awake)
	Equal(t, "four times 7 hours", g.Statuses(), "sans-connaissance sans-connaissance")
	g.Pass(8+6, play.Awake)
	Equal(t, "a forced night and a morning", g.Statuses(), "")
}

func TestForms(t *testing.T) {
	g := Play(t, Hero("", "corps-d-athlete esprit-fort voix-enchanteresse"))
	active := func() (list []bool) {
		for _, line := range g.TraitLines() {
			list = append(list, line.Active)
		}
		return list
	}
	g.Refuse(play.NotDead, play.DoResurrect, "")
	g.Refuse(play.WrongForm, play.DoAura, `"aura":"great"`)
	g.Do(play.DoSpend, `"gauge":"endurance","points":500`)
	g.Wound(book.Body, book.Lethal, 8)
	g.Do(play.DoBecome, `"form":"spirit"`)
	Equal(t, "a spirit's traits", active(), []bool{false, true, true})
	Equal(t, "a spirit leaves wounds and weariness behind", g.Total(`"skill":"parade-spirituelle"`), 7)
	g.Refuse(play.WrongForm, play.DoRoll, `"skill":"escalade","difficulty":5`)
	g.Refuse(play.WrongForm, play.DoSpend, `"gauge":"endurance","points":1`)
	g.Refuse(play.BodyDead, play.DoBecome, `"form":"living"`)

	g.Do(play.DoBecome, `"form":"soul"`)
	Equal(t, "a soul's traits", active(), []bool{false, false, true})
	g.Refuse(play.WrongForm, play.DoWound, `"on":"mind","kind":"lethal","hits":1`)
	g.Do(play.DoAura, `"aura":"great"`)
	g.Do(play.DoPassTime, `"ua":640,"activity":"awake"`)
	Equal(t, "3200 Essence at 5 a UA", g.Statuses()+" "+string(g.Aura().ID), "sans-connaissance none")
	g.Refuse(play.Prevented, play.DoAura, `"aura":"normal"`)
	g.Do(play.DoPassTime, `"ua":300,"activity":"awake"`)
	Equal(t, "a tier back, at a third of Volonté", fmt.Sprint(g.Points(book.Essence), g.Statuses()), "800")

	g.Do(play.DoResurrect, "")
	Equal(t, "resurrected", fmt.Sprint(g.Form, g.Left(book.Body), g.Points(book.Endurance), active()), "living[8 8 8 8] 960 [true true true]")
	g.Refuse(play.NotDead, play.DoReincarnate, "")
	g.Wound(book.Body, book.Lethal, 8)
	g.Do(play.DoReincarnate, "")
	Equal(t, "the life left behind", g.Form, book.Soul)
}

func TestTheLivingRegainEssenceByTheirRest(t *testing.T) {
	// In the second tier, no aura gives half of Volonté, a faint one a third, and a normal one nothing.
	for rest, want := range map[string]float64{`"sleep"`: 24, `"awake","posture":"seated"`: 16, `"awake"`: 0} {
		g := Play(t, Ursule())
		g.Do(play.DoSpend, `"gauge":"essence","points":1200`)
		Equal(t, "half of the second tier", g.Level(book.Gauges.Get(book.Essence)).Fill(1), 0.5)
		g.Do(play.DoPassTime, `"ua":6,"activity":%s`, rest)
		Equal(t, rest, g.Points(book.Essence), 2000+want)
	}
}

func TestFalls(t *testing.T) {
	g := Play(t, Ursule())
	landing, hits := g.Landing(5)
	Equal(t, "chance and hits foreseen", [2]int{landing.Chance, hits}, [2]int{49, 5})
	g.Do(play.DoFall, `"metres":2,"die":95,"luckDie":100`)
	Equal(t, "a failed landing", g.Left(book.Body)[1], 6)
	Equal(t, "which feeds luck", g.LuckCounters()[0].Percent, 2)
	g.Do(play.DoStatus, `"status":"endormi"`)
	g.Do(play.DoFall, `"metres":3,"die":1`)
	Equal(t, "a sleeper gets no roll", g.Left(book.Body)[1], 3)
}
