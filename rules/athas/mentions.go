package athas

import (
	"slices"

	"aube/rules/game"
)

// Mentions implements game.Playable.
func (c *Character) Mentions() []game.Mention {
	p, weapons, spells := &c.Play, game.Names(c.Weapons, Weapon.label), game.Names(c.Spells, Spell.label)
	aptitudes := game.Names(c.Aptitudes, func(a Aptitude) string { return when(a.Name != "" || a.Rule != "", a.Called()).FR })
	tests := game.Names(c.Assistable(), Rated.label)
	all := slices.Concat(game.MentionEach(p.Unloaded, weapons), game.MentionEach(p.Cantrips, spells),
		game.MentionEach(p.Held, slices.Concat(spells, game.Names(c.Powers, Power.label))))
	mention := func(name *string, among []string) { all = append(all, game.Mention{Name: name, Among: among}) }
	for i := range c.Traits {
		mention(&c.Traits[i].Ancestry, c.Ancestries)
		mention(&c.Traits[i].Weapon, weapons)
	}
	for i := range c.Aptitudes {
		mention(&c.Aptitudes[i].Needs, aptitudes)
	}
	for i := range p.Companions {
		mention(&p.Companions[i].Helps, tests)
	}
	for i := range p.Turn.Swings {
		mention(&p.Turn.Swings[i].Weapon, weapons)
	}
	return all
}
