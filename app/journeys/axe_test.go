//go:build !js

package journeys

import (
	"archive/tar"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"aube/app/drive"
)

const axeVersion = "4.14.1"

// axeSource is the script of axe-core, from its npm package, which is fetched once into .cache.
var axeSource = sync.OnceValues(func() (string, error) {
	packed := filepath.Join(root, ".cache", "axe-core-"+axeVersion+".tgz")
	if _, err := os.Stat(packed); err != nil {
		if err := npmPack("axe-core@"+axeVersion, packed); err != nil {
			return "", fmt.Errorf("fetching axe-core needs npm, which comes with Node.js: %w", err)
		}
	}
	return unpack(packed, "package/axe.min.js")
})

// npmPack saves a package's archive under its usual name, whole or not at all.
func npmPack(spec, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	folder, err := os.MkdirTemp(filepath.Dir(path), "npm")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	if out, err := exec.Command("npm", "pack", "--pack-destination", folder, spec).CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	return os.Rename(filepath.Join(folder, filepath.Base(path)), path)
}

func unpack(archive, name string) (string, error) {
	file, err := os.Open(archive)
	if err != nil {
		return "", err
	}
	defer file.Close()
	plain, err := gzip.NewReader(file)
	if err != nil {
		return "", err
	}
	for files := tar.NewReader(plain); ; {
		header, err := files.Next()
		if err != nil {
			return "", fmt.Errorf("%s in %s: %w", name, archive, err)
		}
		if header.Name == name {
			data, err := io.ReadAll(files)
			return string(data), err
		}
	}
}

// What axe-core is asked to run. Its rule for WCAG 2.2 is off unless named, and a theme changes nothing but colours.
const (
	everyRule   = `rules: {"target-size": {enabled: true}}`
	colourRules = `runOnly: ["color-contrast", "link-in-text-block"]`
)

// unstick lays the bars in the flow of the page until stick is called. A row that is scrolling under one would
// otherwise count as too small, and have its colours go unchecked. That bars hide nothing is for hindrances to say.
const unstick = `const bars = [...document.querySelectorAll("body :not(dialog, #crash, svg *)")].filter((el) => /sticky|fixed/.test(getComputedStyle(el).position));
	const scrolled = [...document.querySelectorAll("html, .content, .stage")].map((el) => [el, el.scrollTop]);
	for (const el of bars) Object.assign(el.style, {position: "relative", inset: "auto"});
	for (const [el] of scrolled) el.scrollTop = 0;
	window.stick = () => {
		for (const el of bars) el.removeAttribute("style");
		for (const [el, top] of scrolled) el.scrollTop = top;
	}`

// violations lists what axe-core finds on the screen, in the device's theme and then in the other.
func (u *user) violations() []string {
	u.t.Helper()
	if !drive.Eval[bool](u.Tab, `"axe" in window`) {
		source, err := axeSource()
		if err != nil {
			u.t.Fatal(err)
		}
		drive.Eval[bool](u.Tab, source+"\n;true")
	}
	u.Still()
	u.Run(unstick)
	defer u.Run(`stick()`)
	found := u.axe(everyRule)
	other := u.device
	other.Dark = !other.Dark
	u.Media(other)
	defer u.Media(u.device)
	return append(found, u.axe(colourRules)...)
}

func (u *user) axe(rules string) []string {
	u.t.Helper()
	return drive.Eval[[]string](u.Tab, `axe.run({`+rules+`, resultTypes: ["violations"], preload: false}).then(({violations}) => {
		const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
		return violations.map(({id, nodes}) => id + " (" + theme + ") × " + nodes.length + ": " + nodes[0].html.slice(0, 200) + "\n" + nodes[0].failureSummary);
	})`)
}

func TestAxeFindsFaultsInEitherThemeAndInDialogs(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	u.Tap("menu")
	u.Run(`const add = (tag, text, style) => Object.assign(Object.assign(document.querySelector("dialog .content").appendChild(document.createElement(tag)), {textContent: text}).style, style);
		add("p", "Black on the theme's ground", {color: "#000"});
		add("p", "White on the theme's ground", {color: "#fff"});
		for (const _ of [1, 2]) add("button", "", {display: "block", width: "9px", height: "9px"});`)
	u.among(u.violations(), "color-contrast (light) × 1", "color-contrast (dark) × 1", "button-name", "target-size")
}

// among fails unless each text is part of something that was found.
func (u *user) among(found []string, texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if !slices.ContainsFunc(found, func(one string) bool { return strings.Contains(one, text) }) {
			u.t.Errorf("no %q among %q", text, found)
		}
	}
}
