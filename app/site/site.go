// Package site builds the static site: the wasm, and the page, styles and service worker around it.
//
// Every file but the page, the manifest and the worker has its hash in its name,
// so the files of two versions can never be mixed. All addresses are relative.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"text/template"

	"aube/schema"
	"aube/web"
)

// Files is a site: the content of each path.
type Files map[string][]byte

type builder struct {
	site Files
	// Files gives the address of each asset, by its name under web/.
	Files                          map[string]string
	Version, Policy, Style, Script string
	err                            error
}

// Assemble makes the site around a compiled app.
func Assemble(app Wasm) (Files, error) {
	b := &builder{site: Files{}, Files: map[string]string{}}
	b.asset("app.wasm", app.Code)
	b.asset("rest.wasm", app.Rest)
	b.each(web.Fonts, "fonts/*", func(name string, data []byte) {
		if path.Ext(name) == ".txt" {
			b.site[name] = data
		} else {
			b.asset(name, data)
		}
	})
	b.each(web.Sources, "icons/*", b.asset)
	b.each(schema.Published, "*", func(name string, data []byte) { b.site["schema/"+name] = data })

	// The styles and the loader are in the page, so the first paint and the wasm each wait for one request only.
	b.each(web.Sources, "styles/*", func(_ string, data []byte) { b.Style += string(data) })
	b.Style = regexp.MustCompile(`(?s)/\*.*?\*/|\n\s*`).ReplaceAllString(b.Style, " ")
	for name, address := range b.Files {
		b.Style = strings.ReplaceAll(b.Style, `url("`+name+`")`, `url("`+address+`")`)
	}
	b.Script = constant("FILES", b.Files) + string(app.Glue) + b.source("loader.js")
	b.Policy = fmt.Sprintf("default-src 'none'; script-src '%s' 'wasm-unsafe-eval'; style-src '%s'; img-src 'self' data: blob:; font-src 'self'; "+
		"connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'", integrity([]byte(b.Script)), integrity([]byte(b.Style)))
	b.Version = digest([]byte(b.Script + b.Style + b.source("index.html") + b.source("sw.js") + b.source("manifest.webmanifest")))
	b.fill("index.html")
	b.fill("manifest.webmanifest")

	hashes := map[string]string{"manifest.webmanifest": integrity(b.site["manifest.webmanifest"])}
	for _, address := range b.Files {
		hashes[address] = integrity(b.site[address])
	}
	b.site["sw.js"] = []byte(constant("VERSION", b.Version) + constant("ASSETS", hashes) + b.source("sw.js"))
	return b.site, b.err
}

func (b *builder) each(folder fs.FS, pattern string, do func(name string, data []byte)) {
	names, err := fs.Glob(folder, pattern)
	b.err = errors.Join(b.err, err)
	for _, name := range names {
		data, err := fs.ReadFile(folder, name)
		b.err = errors.Join(b.err, err)
		do(name, data)
	}
}

func (b *builder) source(name string) string {
	data, err := web.Sources.ReadFile(name)
	b.err = errors.Join(b.err, err)
	return string(data)
}

func (b *builder) asset(name string, data []byte) {
	ext := path.Ext(name)
	address := "assets/" + strings.TrimSuffix(path.Base(name), ext) + "." + digest(data) + ext
	b.Files[name], b.site[address] = address, data
}

func (b *builder) fill(name string) {
	var out bytes.Buffer
	t, err := template.New(name).Option("missingkey=error").Parse(b.source(name))
	if err == nil {
		err = t.Execute(&out, b)
	}
	b.site[name], b.err = out.Bytes(), errors.Join(b.err, err)
}

func constant[T string | map[string]string](name string, value T) string {
	text, _ := json.Marshal(value) // strings always encode
	return "const " + name + " = " + string(text) + ";\n"
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}

func integrity(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
