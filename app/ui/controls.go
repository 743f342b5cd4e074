package ui

import (
	"strconv"
	"strings"
)

// Icon names a pictogram of web/styles/icons.css.
type Icon string

// The pictograms.
const (
	IconBack    Icon = "i-back"
	IconNext    Icon = "i-next"
	IconPlus    Icon = "i-plus"
	IconMinus   Icon = "i-minus"
	IconClose   Icon = "i-close"
	IconCheck   Icon = "i-check"
	IconAlert   Icon = "i-alert"
	IconInfo    Icon = "i-info"
	IconUndo    Icon = "i-undo"
	IconRedo    Icon = "i-redo"
	IconMenu    Icon = "i-menu"
	IconDie     Icon = "i-die"
	IconHeart   Icon = "i-heart"
	IconSword   Icon = "i-sword"
	IconScroll  Icon = "i-scroll"
	IconBook    Icon = "i-book"
	IconPerson  Icon = "i-person"
	IconStar    Icon = "i-star"
	IconPrint   Icon = "i-print"
	IconShare   Icon = "i-share"
	IconSave    Icon = "i-save"
	IconOpen    Icon = "i-open"
	IconCopy    Icon = "i-copy"
	IconBin     Icon = "i-bin"
	IconEdit    Icon = "i-edit"
	IconClock   Icon = "i-clock"
	IconSpark   Icon = "i-spark"
	IconScales  Icon = "i-scales"
	IconGlobe   Icon = "i-globe"
	IconUp      Icon = "i-up"
	IconBandage Icon = "i-bandage"
)

// Icon puts a pictogram before the node's content.
func (n *Node) Icon(icon Icon) *Node { return n.ClassIf(icon != "", "i "+string(icon)) }

func button(class, text string, do func()) *Node {
	return Say("button", class, text).Attr("type", "button").OnTap(do)
}

// Button is an ordinary action.
func Button(text string, do func()) *Node { return button("btn", text, do) }

// Primary is the action that a screen is there for.
func Primary(text string, do func()) *Node { return button("btn primary", text, do) }

// Quiet is a minor action.
func Quiet(text string, do func()) *Node { return button("btn quiet", text, do) }

// Submit sends its form.
func Submit(text string) *Node { return Say("button", "btn primary", text).Attr("type", "submit") }

// IconButton is an action shown by its pictogram alone.
func IconButton(icon Icon, label string, do func()) *Node {
	return button("btn round", "", do).Icon(icon).Label(label).Attr("title", label)
}

// Tappable is any content that acts when tapped.
func Tappable(class string, do func(), kids ...*Node) *Node {
	return button(class, "", do).Add(kids...)
}

// Link leads to a place in the app, named by its fragment.
func Link(class, fragment, text string) *Node { return Say("a", class, text).Attr("href", fragment) }

// Unavailable greys a control out but leaves it reachable, so that a tap can say why.
func (n *Node) Unavailable(is bool) *Node {
	if is {
		n.Attr("aria-disabled", "true")
	}
	return n
}

// Toggle is a switch.
func Toggle(text string, on bool, set func(bool)) *Node {
	return button("toggle", text, func() { set(!on) }).Attr("role", "switch").Flag("aria-checked", on)
}

// Chip is one of several small choices.
func Chip(text string, chosen bool, do func()) *Node {
	return button("chip", text, do).Flag("aria-pressed", chosen)
}

// Item is one thing to choose from.
type Item[T comparable] struct {
	Value T
	Text  string
}

func chips[T ~string](class, label string, items []Item[T], current T, choose func(T)) *Node {
	return Div(class, Each(items, func(it *Item[T]) *Node {
		return Chip(it.Text, it.Value == current, func() { choose(it.Value) }).Name("pick:" + string(it.Value))
	})...).Attr("role", "group").Label(label)
}

// Chips is a choice among a few, all in view.
func Chips[T ~string](label string, items []Item[T], current T, choose func(T)) *Node {
	return chips("chips", label, items, current, choose)
}

// Segments is a choice among two to four that share one bar.
func Segments[T ~string](label string, items []Item[T], current T, choose func(T)) *Node {
	return chips("segments", label, items, current, choose)
}

// Labelled puts a visible caption above a group of controls.
func Labelled(label string, control *Node) *Node {
	return Div("field", Span("caption", label), control)
}

func field(label string, control *Node) *Node {
	return El("label", "field", Span("caption", label), control)
}

// Select is a choice among many.
func Select[T comparable](label string, items []Item[T], current T, choose func(T)) *Node {
	list, chosen := El("select", ""), ""
	for i, it := range items {
		// Options go by position, since go-app cannot give one an empty value.
		list.Add(Say("option", "", it.Text).Attr("value", strconv.Itoa(i)))
		if it.Value == current {
			chosen = strconv.Itoa(i)
		}
	}
	return field(label, list.bind(chosen, func(value string) {
		if i, err := strconv.Atoi(value); err == nil && i >= 0 && i < len(items) {
			choose(items[i].Value)
		}
	}))
}

// The most that a field takes: far more than anyone types, and less than a file may hold.
const (
	maxLine = "200"
	maxText = "500000"
)

// Input is one line of text.
func Input(label, value string, edited func(string)) *Node {
	return field(label, El("input", "").Attr("type", "text").Attr("maxlength", maxLine).Attr("autocomplete", "off").bind(value, edited))
}

// TextArea is a longer text.
func TextArea(label, value string, edited func(string)) *Node {
	return field(label, El("textarea", "").Attr("rows", "4").Attr("maxlength", maxText).bind(value, edited))
}

// Search is a box that narrows a list.
func Search(label, value string, edited func(string)) *Node {
	return El("input", "search").Attr("type", "search").Attr("placeholder", label).Label(label).Name("search").
		Attr("maxlength", maxLine).Attr("autocomplete", "off").bind(value, edited)
}

// Control gives the input inside a labelled field, to set more on it.
func (n *Node) Control(set func(*Node)) *Node {
	set(n.kids[len(n.kids)-1])
	return n
}

// Number is a whole number that can be typed or stepped, and always stays within its bounds.
func Number(label string, value, low, high int, set func(int)) *Node {
	clamped := func(n int) { set(min(max(n, low), high)) }
	input := El("input", "").Attr("type", "text").Label(label).Attr("maxlength", "9").Attr("autocomplete", "off").
		bind(strconv.Itoa(value), func(typed string) {
			if n, err := strconv.Atoi(strings.Replace(strings.TrimSpace(typed), "−", "-", 1)); err == nil {
				clamped(n)
			}
		})
	if low >= 0 {
		// Phones' number pads have no minus sign.
		input.Attr("inputmode", "numeric")
	}
	return Div("field number", Span("caption", label), Div("stepper",
		IconButton(IconMinus, label+" −1", func() { clamped(value - 1) }).Unavailable(value <= low).Class("less"),
		input,
		IconButton(IconPlus, label+" +1", func() { clamped(value + 1) }).Unavailable(value >= high).Class("more"),
	))
}

// Form groups fields so that the Enter key sends them.
func Form(submit func(), kids ...*Node) *Node { return El("form", "stack", kids...).OnSubmit(submit) }
