package scan

// A Nest is three classes, each within the next, whose runs are measured in
// one pass.
type Nest struct {
	inner, middle, outer Class
}

// NewNest returns a nest whose inner and middle classes bar bytes after lead,
// as in [NewClassBarring]. It panics unless each set is within the next.
func NewNest(inner, middle, outer Set, lead byte, barred Set) Nest {
	if inner.Minus(middle) != (Set{}) || middle.Minus(outer) != (Set{}) {
		panic("scan: sets do not nest")
	}
	return Nest{
		inner:  NewClassBarring(inner, lead, barred),
		middle: NewClassBarring(middle, lead, barred),
		outer:  NewClass(outer),
	}
}

// Ends returns, for each class, the index at which its run from s[from] ends.
// It requires 0 < from <= len(s), and s[from-1] counts as a lead.
func (n *Nest) Ends(s string, from int) (inner, middle, outer int) {
	return ends(n, s, from)
}

// endsInTurn is the portable form of [Nest.Ends]. As the classes nest, each
// run can take up where the one before it ended.
func endsInTurn(n *Nest, s string, from int) (inner, middle, outer int) {
	inner = n.inner.runEnd(s, from)
	middle = n.middle.runEnd(s, inner)
	if middle == len(s) {
		return inner, middle, middle
	}
	return inner, middle, n.outer.runEnd(s, middle)
}
