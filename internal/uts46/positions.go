package uts46

import "math/bits"

// A positionSet is a set of positions in a label, with O(log n) operations. It
// is a bit set with a Fenwick tree over its words, so for a short label the
// tree is empty and each operation is on one word.
type positionSet []positionWord

type positionWord struct {
	bits uint64
	// In word i, count is the number of members in the i&-i words before it.
	count int
}

// newPositionSet returns an empty set for positions below n.
func newPositionSet(n int) positionSet {
	if n <= 64 {
		return make(positionSet, 1) // a constant size stays on the stack
	}
	return make(positionSet, (n+63)/64)
}

// add adds pos, which must be absent.
func (s positionSet) add(pos int) {
	word := pos >> 6
	s[word].bits |= 1 << (pos & 63)
	for i := word + 1; i < len(s); i += i & -i {
		s[i].count++
	}
}

// countBelow returns the number of members less than pos.
func (s positionSet) countBelow(pos int) int {
	word := pos >> 6
	n := bits.OnesCount64(s[word].bits & (1<<(pos&63) - 1))
	for i := word; i > 0; i &= i - 1 {
		n += s[i].count
	}
	return n
}

// nthAbsent returns the absent position that has n absent ones below it.
func (s positionSet) nthAbsent(n int) int {
	word := 0
	for step := 1 << bits.Len(uint(len(s)-1)) >> 1; step > 0; step >>= 1 {
		if word+step < len(s) {
			if absent := step*64 - s[word+step].count; absent <= n {
				word += step
				n -= absent
			}
		}
	}
	absent := ^s[word].bits
	for range n {
		absent &= absent - 1
	}
	return word*64 + bits.TrailingZeros64(absent)
}
