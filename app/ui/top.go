package ui

import "strings"

// Top returns the start of a tree, cut after about so many nodes, or the tree itself if it is no larger.
// Only lists and stacks lose their last children, so the bars around them are all there.
// Making elements is what a new screen costs, and most of them are below the fold.
func Top(n *Node, nodes int) *Node { return top(n, &nodes) }

func top(n *Node, left *int) *Node {
	if n == nil {
		return nil
	}
	class, _, _ := strings.Cut(n.class, " ")
	flows := class == "stack" || class == "list"
	if n.tag == "nav" || n.tag == "aside" {
		return n
	}
	*left--
	cut := n
	for i, kid := range n.kids {
		if flows && *left <= 0 {
			short := *cut
			short.kids = append([]*Node(nil), cut.kids[:i]...)
			return &short
		}
		if shorter := top(kid, left); shorter != kid {
			if cut == n {
				copied := *n
				copied.kids = append([]*Node(nil), n.kids...)
				cut = &copied
			}
			cut.kids[i] = shorter
		}
	}
	return cut
}
