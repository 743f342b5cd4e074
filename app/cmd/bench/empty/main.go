// Command empty is the benchmark's yardstick: 150 plain rows on stock go-app, the least that this stack can cost.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type page struct {
	app.Compo
	taps int
}

func (*page) OnMount(app.Context) { app.Window().Get("performance").Call("mark", "aube-ready") }

func (p *page) Render() app.UI {
	rows := make([]app.UI, 150)
	for i := range rows {
		rows[i] = app.Li().Textf("Row %d", i)
	}
	return app.Div().Body(app.Button().DataSet("t", "tap").Text(p.taps).OnClick(func(app.Context, app.Event) { p.taps++ }), app.Ul().Body(rows...))
}

func main() {
	app.Route("/", func() app.Composer { return &page{} })
	app.RunWhenOnBrowser()
}
