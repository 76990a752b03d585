package uts46

import (
	"math"
	"slices"
	"unicode/utf8"
)

// Punycode, https://www.rfc-editor.org/rfc/rfc3492, describes a label as a
// series of insertions. The RFC's procedures take quadratic time; with a
// positionSet, these take O(n log n).

const (
	base        = 36
	tMin        = 1
	tMax        = 26
	skew        = 38
	damp        = 700
	initialBias = 72
	initialN    = 0x80

	digits = "abcdefghijklmnopqrstuvwxyz0123456789"

	// maxDelta is the overflow limit, which the RFC leaves open. This is the
	// limit of the URL Standard's reference implementation.
	maxDelta = math.MaxInt32

	// maxInsertionSort is the longest label that shortInsertions takes.
	maxInsertionSort = 24
)

// An insertion is a code point and a position, ordered by the former.
type insertion uint64

func newInsertion(r rune, pos int) insertion { return insertion(r)<<32 | insertion(pos) }
func (in insertion) codePoint() rune         { return rune(in >> 32) }
func (in insertion) pos() int                { return int(uint32(in)) }

// appendPunycode appends the encoding of label to dst. It fails on overflow.
func appendPunycode(dst []byte, label []rune) ([]byte, bool) {
	var insertions []insertion
	if len(label) <= maxInsertionSort {
		insertions = shortInsertions(new([maxInsertionSort]insertion), label)
	} else {
		insertions = longInsertions(new([shortLabel]insertion), label)
	}
	length := len(label) - len(insertions)
	if length > 0 {
		for _, r := range label {
			if r < initialN {
				dst = append(dst, byte(r))
			}
		}
		dst = append(dst, '-')
	}

	// Each delta counts from the position after the previous insertion.
	prev, bias := newInsertion(initialN, 0), initialBias
	for k, in := range insertions {
		length++
		delta := int64(in.codePoint()-prev.codePoint())*int64(length) + int64(in.pos()-prev.pos())
		if delta > maxDelta {
			return dst, false
		}
		dst = appendDelta(dst, uint32(delta), bias)
		if k+1 < len(insertions) {
			prev = newInsertion(in.codePoint(), in.pos()+1)
			bias = adapt(uint32(delta), length, k == 0)
		}
	}
	return dst, true
}

// shortInsertions returns the insertions that build label from its ASCII part.
// Each goes after the code points to its left that are no greater than it,
// and an insertion sort counts those as it goes.
func shortInsertions(buf *[maxInsertionSort]insertion, label []rune) []insertion {
	n := 0
	for pos, r := range label {
		if r < initialN {
			continue
		}
		i := n
		for ; i > 0 && buf[i-1].codePoint() > r; i-- {
			buf[i] = buf[i-1]
		}
		buf[i] = newInsertion(r, pos-(n-i))
		n++
	}
	return buf[:n]
}

// longInsertions is like shortInsertions for a label of any length.
func longInsertions(buf *[shortLabel]insertion, label []rune) []insertion {
	insertions := slices.Grow(buf[:0], len(label))
	present := newPositionSet(len(label))
	for pos, r := range label {
		if r < initialN {
			present.add(pos)
		} else {
			insertions = append(insertions, newInsertion(r, pos))
		}
	}
	slices.Sort(insertions)
	for i, in := range insertions {
		insertions[i] = newInsertion(in.codePoint(), present.countBelow(in.pos()))
		present.add(in.pos())
	}
	return insertions
}

// decodePunycode decodes the lower-case src into the empty slice label, which
// needs a capacity of len(src). It may share src's memory if it starts no later.
func decodePunycode(label, src []rune) ([]rune, bool) {
	var basic []rune
	for i := len(src) - 1; i > 0; i-- {
		if src[i] == '-' {
			basic, src = src[:i], src[i+1:]
			break
		}
	}
	var buf [shortLabel]insertion
	insertions := slices.Grow(buf[:0], len(basic)+len(src))
	for pos, r := range basic {
		if r >= initialN {
			return nil, false
		}
		insertions = append(insertions, newInsertion(r, pos))
	}

	n, next, bias := rune(initialN), uint32(0), initialBias
	for len(src) > 0 {
		delta, size := readDelta(src, bias)
		i, length := next+delta, len(insertions)+1
		if size == 0 || i > maxDelta {
			return nil, false
		}
		// A sum that wraps around is negative, and so no valid rune either.
		if n += rune(i / uint32(length)); !utf8.ValidRune(n) {
			return nil, false
		}
		i %= uint32(length)
		src, next, bias = src[size:], i+1, adapt(delta, length, len(insertions) == len(basic))
		insertions = append(insertions, newInsertion(n, int(i)))
	}

	// An insertion's position counts only the slots that later ones left free.
	label = label[:len(insertions)]
	taken := newPositionSet(len(label))
	for _, in := range slices.Backward(insertions) {
		pos := taken.nthAbsent(in.pos())
		taken.add(pos)
		label[pos] = in.codePoint()
	}
	return label, true
}

func appendDelta(dst []byte, delta uint32, bias int) []byte {
	for k := base; ; k += base {
		t := threshold(k, bias)
		if delta < t {
			return append(dst, digits[delta])
		}
		quotient := (delta - t) / (base - t)
		dst = append(dst, digits[delta-quotient*(base-t)])
		delta = quotient
	}
}

// readDelta reads the integer that starts src. Its size is 0 if it is
// malformed or overflows.
func readDelta(src []rune, bias int) (delta uint32, size int) {
	sum, weight := uint64(0), uint64(1)
	for i, r := range src {
		var digit uint32
		switch {
		case 'a' <= r && r <= 'z':
			digit = uint32(r - 'a')
		case '0' <= r && r <= '9':
			digit = uint32(r-'0') + 26
		default:
			return 0, 0
		}
		if sum += uint64(digit) * weight; sum > maxDelta {
			return 0, 0
		}
		t := threshold((i+1)*base, bias)
		if digit < t {
			return uint32(sum), i + 1
		}
		weight *= uint64(base - t)
	}
	return 0, 0
}

func threshold(k, bias int) uint32 {
	return uint32(min(max(k-bias, tMin), tMax))
}

// adapt is https://www.rfc-editor.org/rfc/rfc3492#section-6.1.
func adapt(delta uint32, length int, first bool) (bias int) {
	if first {
		delta /= damp
	} else {
		delta /= 2
	}
	delta += delta / uint32(length)
	for ; delta > (base-tMin)*tMax/2; delta /= base - tMin {
		bias += base
	}
	return bias + int((base-tMin+1)*delta/(delta+skew))
}
