package ui

import "testing"

func rows(texts ...string) *Node {
	return Div("list", Each(texts, func(text *string) *Node { return Row(Button(*text, func() {})) })...)
}

func TestUnchangedBranchesAreSharedAndTakeTheLatestHandlers(t *testing.T) {
	var d differ
	tapped := ""
	draw := func(old *Node, count, word string) *Node {
		return d.share(old, Div("", Span("", count), Div("", Button("same", func() { tapped = word }))))
	}
	first := draw(nil, "1", "stale")
	second := draw(first, "2", "fresh")
	if second == first || second.kids[0] == first.kids[0] || second.kids[1] != first.kids[1] {
		t.Fatal("only the changed branch should be new")
	}
	if second.find(first.kids[1].kids[0].id).on.tap(); tapped != "fresh" {
		t.Errorf("the tap ran the %s handler", tapped)
	}
}

func TestAFieldIsWrittenOnlyWhenItsValueChanges(t *testing.T) {
	var d differ
	var tree *Node
	for i, c := range []struct {
		warning, value string
		written        int
	}{{"", "a", 1}, {"above the field", "a", 0}, {"", "", 1}} {
		d.stale = nil
		tree = d.share(tree, Div("", P("", c.warning), Input("Name", c.value, func(string) {})))
		if len(d.stale) != c.written {
			t.Errorf("draw %d wrote %d fields, want %d", i, len(d.stale), c.written)
		}
	}
}

func TestTopCutsListsKeepsBarsAndLeavesTheTreeWhole(t *testing.T) {
	page := Div("work", Stack(rows("a", "b", "c", "d"), rows("e")), Div("dock", Button("next", func() {})))
	// The page, the stack and the list are three nodes, and each row two.
	cut := Top(page, 7)
	if stack := cut.kids[0]; len(stack.kids) != 1 || len(stack.kids[0].kids) != 2 || cut.kids[1] != page.kids[1] {
		t.Errorf("kept %d lists, the first with %d rows", len(stack.kids), len(stack.kids[0].kids))
	}
	if len(page.kids[0].kids) != 2 || len(page.kids[0].kids[0].kids) != 4 || Top(page, 100) != page {
		t.Error("the whole tree was changed")
	}
}
