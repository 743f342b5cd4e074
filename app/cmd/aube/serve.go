package main

import (
	"embed"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"time"

	"aube/app/host"
	"aube/rules/aube/book"
)

// built holds the site once ./build.sh has put it there; a plain `go build` finds only a placeholder.
//
//go:embed all:site
var built embed.FS

// defaultAddress never varies: what a browser stores belongs to the address, so another port would show an empty library.
const defaultAddress = "127.0.0.1:8707"

func init() {
	register(command{
		name:  "serve",
		usage: book.Text{FR: "[--addr 127.0.0.1:PORT]", EN: "[--addr 127.0.0.1:PORT]"},
		about: book.Text{FR: "Sert l’application sur cet ordinateur.", EN: "Serves the app on this computer."},
		run:   serve,
	})
}

func serve(c *call) error {
	l := c.lang
	address := c.flags.String("addr", defaultAddress, l.T("adresse d'écoute", "address to listen on"))
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		return errors.New(l.T("Impossible d'écouter sur {0} ({1}). Aube tourne peut-être déjà. Elle ne change pas de port d'elle-même : vos personnages sont liés à l'adresse.",
			"Cannot listen on {0} ({1}). Aube may be running already. It never picks another port by itself: your characters belong to the address.", *address, err.Error()))
	}
	defer listener.Close()
	site, err := fs.Sub(built, "site")
	if err == nil {
		_, err = fs.Stat(site, "index.html")
	}
	if err != nil {
		return errors.New(l.T("Ce programme a été compilé sans le site : utilisez ./build.sh.", "This program was built without the site: use ./build.sh."))
	}
	c.say("http://" + listener.Addr().String() + "/")
	c.warn(l.T("Ouvrez cette adresse dans un navigateur. Ctrl-C arrête le serveur.", "Open this address in a browser. Ctrl-C stops the server."))
	return (&http.Server{Handler: host.Handler(site), ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}
