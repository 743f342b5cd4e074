package site

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// What the first module holds. A mistake here costs size or a wait, never a crash: see split.
var (
	// opening are the packages of the first screens. They come whole, with what they call and the standard packages under them.
	opening = []string{
		"main", "aube/app/browser", "aube/app/desk", "aube/app/lang", "aube/app/library", "aube/app/share", "aube/app/sheet",
		"aube/app/shell", "aube/app/store", "aube/app/ui", "aube/app/view", "aube/app/wizard", "aube/schema",
		"aube/rules/aube", "aube/rules/dice", "aube/rules/explain", "aube/rules/journal", "aube/rules/kept", "aube/rules/words",
		goApp, "github.com/go-json-experiment/json", "golang.org/x/text",
	}
	// deferred are packages that wait although the first screens call them.
	deferred = []string{"aube/app/pdf", "aube/app/table", "aube/rules/aube/combat", "github.com/piglig/go-qr"}
	// registered are packages that wait although initialisers keep func values that lead to them.
	registered = []string{"encoding/json", "image/gif", "image/png"}
)

// within reports whether a package is one of these, or in a folder under one.
func within(list []string, pkg string) bool {
	return slices.ContainsFunc(list, func(top string) bool { return strings.HasPrefix(pkg+"/", top+"/") })
}

// packages gives the imports of each package of the app.
type packages map[string][]string

func listPackages(root, modfile string) (packages, error) {
	out, err := goTool(root, forBrowser, "list", "-modfile", modfile, "-deps", "-f", `{{if eq .Name "main"}}main{{else}}{{.ImportPath}}{{end}} {{join .Imports " "}}`, mainPackage)
	all := packages{}
	for line := range strings.Lines(out) {
		fields := strings.Fields(line)
		all[fields[0]] = fields[1:]
	}
	return all, err
}

// whole finds the opening packages, and the standard ones that they import.
func (all packages) whole() map[string]bool {
	found := map[string]bool{}
	var add func(pkg string)
	add = func(pkg string) {
		if found[pkg] || within(deferred, pkg) || within(registered, pkg) {
			return
		}
		found[pkg] = true
		for _, next := range all[pkg] {
			if top, _, _ := strings.Cut(next, "/"); top != "aube" && !strings.Contains(top, ".") {
				add(next)
			}
		}
	}
	add("runtime")
	for pkg := range all {
		if within(opening, pkg) {
			add(pkg)
		}
	}
	return found
}

var (
	qualifier   = regexp.MustCompile(`((?:[\w.-]+/)*[\w%-]+)\.`)
	initialiser = regexp.MustCompile(`^[^\[(]*\.init(\.\d+)?$`)
)

// named lists the packages in a function's name: its own, and then those of its type arguments.
func (all packages) named(function string) (found []string) {
	for _, match := range qualifier.FindAllStringSubmatch(strings.NewReplacer("type:.eq.", "", "type:.hash.", "", "go.shape.", "").Replace(function), -1) {
		// The linker escapes the dots in a package's last word.
		if pkg, _ := url.PathUnescape(match[1]); all[pkg] != nil {
			found = append(found, pkg)
		}
	}
	return found
}

// early says which functions go in the first module.
func (all packages) early(p *program, names []string) []bool {
	var initialisers, roots []int
	// ours are the functions that name one of the app's packages, if only in a type argument.
	owner, ours, whole := make([]string, len(names)), make([]bool, len(names)), all.whole()
	for f, name := range names {
		named := all.named(name)
		if len(named) > 0 {
			owner[f] = named[0]
		}
		ours[f] = slices.ContainsFunc(named, func(pkg string) bool { return within([]string{"main", "aube"}, pkg) })
		if initialiser.MatchString(name) {
			initialisers = append(initialisers, f)
		}
		if !slices.ContainsFunc(named, func(pkg string) bool { return !whole[pkg] }) {
			roots = append(roots, f)
		}
	}

	early := make([]bool, len(names))
	// reach takes some functions, and those that they lead to without entering a barred package.
	reach := func(from []int, by use, barred []string) []int {
		seen := make([]bool, len(names))
		for i := 0; i < len(from); i++ {
			early[from[i]] = true
			for _, f := range p.uses(from[i], by) {
				// A library cannot know of the app: what looks like one of its addresses there is just a number.
				if !seen[f] && !within(barred, owner[f]) && (ours[from[i]] || !within([]string{"aube"}, owner[f])) {
					seen[f], from = true, append(from, f)
				}
			}
		}
		return from
	}
	// The runtime runs every package's initialisers before the app starts, and they may call any value that they make.
	reach(reach(initialisers, byCall, nil), byInterface, registered)
	reach(roots, byFuncValue, slices.Concat(deferred, registered))
	return early
}
