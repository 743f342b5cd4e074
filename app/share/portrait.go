package share

import (
	"errors"

	"aube/app/browser"
	"aube/app/desk"
	"aube/app/lang"
	"aube/app/ui"
	"aube/app/view"
	"aube/schema"
)

// The limits of a picture, well above any phone's, and the size that it is brought down to.
const (
	maxPictureBytes      = 64 << 20
	maxPictureMegapixels = 220
	portraitSide         = 512
)

// Portrait shows the character's picture, with the ways to change it.
func Portrait(d *desk.Desk, h *desk.Hero) *ui.Node {
	l, doc := d.L, h.Doc()
	set := func(p schema.Portrait) { h.Describe("", func(doc *schema.Document) { doc.Portrait = p }) }
	refuse := func(text string) { d.Tell(desk.Toast{Tone: ui.Bad, Text: text}) }
	choose := func(files []browser.File) {
		if files[0].Size > maxPictureBytes {
			d.Fail(&schema.Error{Cause: schema.TooLarge, Limit: maxPictureBytes})
			return
		}
		desk.Async(d, func() ([]byte, error) { return files[0].Shrink(portraitSide, maxPictureMegapixels*1_000_000) }, func(jpg []byte, err error) {
			switch {
			case errors.Is(err, browser.ErrTooManyPixels):
				refuse(l.T("Cette image dépasse {0} millions de pixels.", "This picture has more than {0} million pixels.", lang.N(maxPictureMegapixels)))
			case err != nil || !schema.NewPortrait(jpg).Valid():
				refuse(l.T("Ce navigateur ne sait pas lire cette image. Essayez un JPEG ou un PNG.", "This browser cannot read this picture. Try a JPEG or a PNG."))
			default:
				set(schema.NewPortrait(jpg))
			}
		})
	}
	return ui.Div("identity", view.Avatar(string(doc.Portrait), doc.Name), ui.Actions(
		ui.Button(l.T("Choisir un portrait", "Choose a portrait"), func() { browser.Pick("image/*", false, desk.On(d, choose)) }).Name("portrait"),
		ui.If(doc.Portrait != "", ui.IconButton(ui.IconBin, l.T("Retirer le portrait", "Remove the portrait"), func() { set("") }))))
}
