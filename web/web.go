// Package web holds the static files of the site, for the site builder and the aube command.
// The wasm does not import it: it fetches what it needs.
package web

import "embed"

// Fonts holds the folder of that name.
//
//go:embed fonts/*.ttf fonts/*.woff2 fonts/*.txt
var Fonts embed.FS

// Sources holds the rest: the page and its scripts, the styles and the icons.
//
//go:embed index.html loader.js sw.js manifest.webmanifest styles icons
var Sources embed.FS
