package main

import (
	"embed"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"time"

	"aube/app/host"
	"aube/rules/aube/book"
)

// built holds the site once ./build.sh has put it there; a plain `go build` finds only a placeholder.
//
//go:embed all:site
var built embed.FS

// defaultAddress never varies: what a browser stores belongs to the address, so another port would show an empty library.
var defaultAddress = "127.0.0.1:8707"

func init() {
	register(command{
		name:  "serve",
		usage: book.Text{FR: "[--addr 127.0.0.1:PORT] [--open]", EN: "[--addr 127.0.0.1:PORT] [--open]"},
		about: book.Text{FR: "Sert l’application sur cet ordinateur.", EN: "Serves the app on this computer."},
		run:   serve,
	})
}

func serve(c *call) error {
	l := c.lang
	address := c.flags.String("addr", defaultAddress, l.T("adresse d'écoute", "address to listen on"))
	open := c.flags.Bool("open", false, l.T("ouvre aussi le navigateur", "also opens the browser"))
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", *address)
	if err != nil && *open && host.Runs(*address) {
		c.warn(l.T("Aube tourne déjà.", "Aube is already running."))
		c.leadTo(*address, true)
		return nil
	}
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
	c.leadTo(listener.Addr().String(), *open)
	c.warn(l.T("Aube tourne tant que cette fenêtre reste ouverte. Ctrl-C l'arrête.", "Aube runs as long as this window stays open. Ctrl-C stops it."))
	return (&http.Server{Handler: host.Handler(site), ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}

// leadTo prints the app's address, and opens it in the browser if asked to.
func (c *call) leadTo(address string, open bool) {
	url := "http://" + address + "/"
	c.say(url)
	if !open || browse(url) != nil {
		c.warn(c.lang.T("Ouvrez cette adresse dans un navigateur.", "Open this address in a browser."))
	}
}

// browse starts the program that BROWSER names, or else the system's way to open an address.
func browse(url string) error {
	opener := exec.Command("xdg-open", url)
	switch chosen := os.Getenv("BROWSER"); {
	case chosen != "":
		opener = exec.Command(chosen, url)
	case runtime.GOOS == "darwin":
		opener = exec.Command("open", url)
	case runtime.GOOS == "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	}
	if err := opener.Start(); err != nil {
		return err
	}
	// It may be the browser itself, and last longer than we do.
	go func() { _ = opener.Wait() }()
	return nil
}
