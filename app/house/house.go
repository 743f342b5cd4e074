package house
import ("aube/app/desk";"aube/app/ui";"aube/schema";"aube/rules/aube/book")
func New(d *desk.Desk) desk.Screen {return nil}
func Choices(d *desk.Desk) []ui.Item[schema.ID] {return nil}
func Copy(d *desk.Desk, id schema.ID) *book.House {return nil}
func OfHero(d *desk.Desk, h *desk.Hero) *ui.Node {return nil}
