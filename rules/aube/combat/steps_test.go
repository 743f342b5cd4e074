package combat

import (
	"fmt"
	"testing"

	"aube/rules/dice"
)

func TestASimulationInSmallStepsGivesTheSameForecast(t *testing.T) {
	g := seated(t, ursule(t), creature(t, "puma"), creature(t, "puma"))
	whole, _ := g.Simulate(nil, dice.Seeded(3))
	whole.Run(50)
	stepped, _ := g.Simulate(nil, dice.Seeded(3))
	steps := 1
	for stepped.Step() < 50 {
		steps++
	}
	same(t, "steps: four pairs of opponents, then the fights", steps, 4+50)
	same(t, "forecast", fmt.Sprint(stepped.Forecast()), fmt.Sprint(whole.Forecast()))
}
