package pdf

import (
	"slices"

	"aube/app/lang"
	"aube/app/pdf/press"
	"aube/rules/aube"
	"aube/rules/aube/book"
	"aube/rules/aube/creation"
	"aube/rules/aube/play"
	"aube/rules/explain"
	"aube/schema"
)

// hero is one character being printed.
type hero struct {
	*job
	doc *schema.Document
	d   *aube.Derived
	// empty is set for the blank sheet, which shows no value at all.
	empty bool
}

func (j *job) hero(doc *schema.Document) *hero {
	c := doc.Aube()
	if j.Pencil && c.Play != nil {
		// What was earned stays; what comes and goes must not weigh on the printed scores.
		c.Play = &play.State{Form: c.Play.Form, Attributes: c.Play.Attributes, Skills: c.Play.Skills}
	}
	return &hero{job: j, doc: doc, d: c.Derive()}
}

// shown is a value, except on the blank sheet.
func (h *hero) shown(value string) string {
	if h.empty {
		return ""
	}
	return value
}

// current is a value that play changes, unless those are left to a pencil.
func (h *hero) current(value string) string {
	if h.Pencil {
		return ""
	}
	return h.shown(value)
}

func (j *job) sheets(docs []schema.Document) error {
	// A PDF must open again: it keeps within what schema.Read accepts.
	if len(docs) > schema.MaxAttachments {
		return &schema.Error{Cause: schema.TooMany, Limit: schema.MaxAttachments}
	}
	total := 0
	for i := range docs {
		file := schema.Marshal(j.carried(docs[i]))
		if len(file) > schema.MaxPackedBytes {
			return &schema.Error{Cause: schema.TooLarge, Limit: schema.MaxPackedBytes}
		}
		if total += len(file); total > schema.MaxAttachedBytes {
			return &schema.Error{Cause: schema.TooLarge, Limit: schema.MaxAttachedBytes}
		}
		j.Attach(schema.FileName(docs[i].Name, schema.CharacterExt), file)
		if j.of = docs[i].Game; j.of == schema.Aube {
			j.hero(&docs[i]).sheet()
		} else {
			j.other(&docs[i])
		}
		j.finish(j.l.Hero(docs[i].Name))
	}
	return nil
}

// anyone is a character of whom nothing is known but the table's rules.
func (j *job) anyone(house *book.House) *hero {
	doc := schema.New("", aube.Character{Creation: creation.New(house.Book(), book.Hero, book.Humain), Rules: house})
	h := j.hero(&doc)
	h.empty = true
	return h
}

func (j *job) blank(house *book.House) {
	j.anyone(house).sheet()
	j.finish(j.l.T("Fiche vierge", "Blank sheet"))
}

// sheet puts what play needs on the first page, and the rest after it.
func (h *hero) sheet() {
	h.top()
	half := h.Half()
	chances := h.section(Chances, h.Width, h.chances)
	vitals := press.Stack(h.section(Health, half, h.wounds), h.section(Health, half, h.fatigue))
	arms := press.Stack(h.section(Combat, half, h.weapons), h.section(Combat, half, h.defences))
	right := press.Stack(vitals, arms)
	var left press.Block
	if h.wants(Skills) {
		left = h.skills(half, h.Room()-chances.Height()-h.Pitch)
	} else {
		left, right = vitals, arms
	}
	if spare := left.Height() - right.Height(); !h.Narrow() && len(right) > 0 && h.Fits(left, nil) {
		right = press.Stack(right, h.jottings(spare-h.Pitch/2, half))
	}
	h.Pair(left, right)
	h.Add(chances)

	left = press.Stack(h.section(Traits, half, h.traits), h.section(State, half, h.state), h.section(Gear, half, h.gear),
		h.section(Ledger, half, h.ledger), h.findings(half))
	right = h.section(Derived, half, h.derived)
	if h.Page() == 1 && !h.Fits(left, right) {
		h.Break()
	}
	h.Pair(left, right)
	if h.wants(Notes) {
		h.notes(h.doc.Notes)
	}
}

func (h *hero) top() {
	name, about, warning := h.l.Hero(h.doc.Name), lang.Dots(h.identity(), h.doc.Campaign, h.houseName(h.doc.House())), h.warning(h.d.Findings)
	if h.empty {
		const line = "______________"
		name, warning = h.title(), ""
		about = "\n" + lang.Dots(h.l.T("Nom\u00a0{0}{0} Nature\u00a0{0} Race\u00a0{0} Campagne\u00a0{0}", "Name\u00a0{0}{0} Nature\u00a0{0} Race\u00a0{0} Campaign\u00a0{0}", line), h.houseName(h.doc.House()))
	}
	h.head(h.doc, name, about, warning, h.attributes())
}

// head opens a sheet of any game: a banner and medals, beside the portrait.
func (j *job) head(doc *schema.Document, name, about, warning string, medals []press.Medal) {
	const portraitWidth, portraitHeight, portraitGap = 104, 116, 12
	var portrait press.Block
	width := j.Width
	if j.wants(Portrait) && doc.Portrait != "" {
		var taken float64
		if portrait, taken = j.Picture(doc.Portrait.JPEG(), portraitWidth, portraitHeight); portrait != nil {
			width -= taken + portraitGap
		}
	}
	j.Beside(press.Stack(j.Banner(name, about, warning, width), j.Medals(medals, width)), width+portraitGap, portrait)
}

func (h *hero) identity() string {
	choices, form := h.d.Character.Creation, ""
	if h.d.Form != book.Living {
		form = h.l.Name(book.Forms.Name(h.d.Form))
	}
	return lang.Dots(h.l.Name(book.Natures.Name(choices.Nature)), h.l.Name(h.d.Book.Races.Name(choices.Race)), form)
}

// warning says that a character is not legal, or is so only by the game master's leave.
func (j *job) warning(found explain.Findings) string {
	has := func(s explain.Severity) bool {
		return slices.ContainsFunc(found, func(f explain.Finding) bool { return f.Severity == s })
	}
	switch {
	case has(explain.Illegal):
		return j.l.T("Brouillon, contraire aux règles", "Draft, against the rules")
	case !found.Legal():
		return j.l.T("Brouillon inachevé", "Unfinished draft")
	case has(explain.Waived):
		return j.l.T("Avec dérogation du meneur de jeu", "With a waiver from the game master")
	}
	return ""
}

func (h *hero) attributes() []press.Medal {
	var medals []press.Medal
	for _, entry := range book.Attributes.All {
		a := h.d.Attribute(entry.ID)
		potential := h.orLine(a.Potential) + h.defaulted(h.d.Book, book.PotentialMargin)
		m := press.Medal{Figure: h.shown(lang.N(a.Score)), Name: h.l.Name(entry.Name), Notes: []string{h.l.T("potentiel {0}", "potential {0}", potential)}}
		if banked, on := h.d.Banking(entry.ID); on || banked.Points > 0 {
			m.Notes = append(m.Notes, h.l.T("capital {0}", "banked {0}", h.meter(banked)))
		}
		medals = append(medals, m)
	}
	return medals
}

// meter writes progress toward a step; with nothing to show, it leaves the place to a pencil.
func (h *hero) meter(m play.Meter) string {
	points := "\u00a0\u00a0\u00a0"
	if m.Points > 0 && !h.Pencil {
		points = lang.N(m.Points)
	}
	return h.shown(points + "\u00a0/\u00a0" + lang.N(m.Needed))
}

// jottings fills a height with lines for a pencil, if it holds any.
func (h *hero) jottings(height, width float64) press.Block {
	head := h.Heading(h.l.T("En jeu", "In play"), width)
	if lines := h.Ruled(height-head.Height(), width); len(lines) > 0 {
		return append(head, lines...)
	}
	return nil
}

// notes prints a text, and rules the rest of the page.
func (j *job) notes(notes string) {
	head := j.Heading(j.l.T("Notes", "Notes"), j.Width)
	if notes != "" {
		j.Add(slices.Concat(head, press.Space(3), j.Paragraph(notes, press.Body, j.Width)))
		head = nil
	}
	if lines := j.Ruled(j.Room()-head.Height(), j.Width); len(lines) > 0 {
		j.Add(append(head, lines...))
	}
}

// orLine is a number within a sentence, or a line to write it on.
func (h *hero) orLine(n int) string {
	if h.empty {
		return "____"
	}
	return lang.N(n)
}

// carried is the character as the PDF holds it. Notes or a portrait that were left off the page may be private, so they stay out of it too.
func (j *job) carried(doc schema.Document) schema.Document {
	if !j.wants(Notes) {
		doc.Notes = ""
	}
	if !j.wants(Portrait) {
		doc.Portrait = ""
	}
	return doc.WithoutJournal()
}
