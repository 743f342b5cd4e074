package reference
import "aube/app/desk"
func New(d *desk.Desk) desk.Screen {return nil}
