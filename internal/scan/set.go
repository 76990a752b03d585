package scan

// A Set is a set of ASCII bytes. It is for defining things: to test many
// bytes, compile it into a [Class].
type Set struct{ low, high uint64 }

// Of returns the set of the bytes in s, which must be ASCII.
func Of(s string) Set {
	var set Set
	for _, c := range []byte(s) {
		set = set.Plus(Range(c, c))
	}
	return set
}

// Range returns the set of the bytes from first to last, which must be ASCII.
func Range(first, last byte) Set {
	var words [2]uint64
	for c := first; c <= last; c++ {
		words[c/64] |= 1 << (c % 64)
	}
	return Set{words[0], words[1]}
}

// Plus returns the union of s and t.
func (s Set) Plus(t Set) Set { return Set{s.low | t.low, s.high | t.high} }

// Minus returns the bytes of s that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.low &^ t.low, s.high &^ t.high} }

// Complement returns the ASCII bytes that are not in s.
func (s Set) Complement() Set { return Set{^s.low, ^s.high} }

// Has reports whether c is in s.
func (s Set) Has(c byte) bool {
	// An oversized shift gives 0, so at most one word takes part.
	return (s.low>>c|s.high>>(c-64))&1 != 0
}
