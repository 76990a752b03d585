package scan

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// The functions here take eight bytes at a time in an ordinary register. Unlike
// a Class they pass over non-ASCII bytes, and they cost no call to assembly.

const (
	lowBits  = 0x0101010101010101
	highBits = 0x8080808080808080
)

// word returns the first eight bytes of s, the first one lowest.
func word(s string) uint64 {
	return binary.LittleEndian.Uint64(unsafe.Slice(unsafe.StringData(s), len(s)))
}

// below sets the high bit of the first byte of w that is less than limit, and
// perhaps those of later bytes. It returns 0 if there is no such byte.
func below(w uint64, limit byte) uint64 { return (w - lowBits*uint64(limit)) &^ w & highBits }

// HasByteBelow reports whether a byte of s is less than limit, which must be ASCII.
func HasByteBelow(s string, limit byte) bool {
	if len(s) < 8 {
		for _, c := range []byte(s) {
			if c < limit {
				return true
			}
		}
		return false
	}
	found := below(word(s[len(s)-8:]), limit)
	for ; len(s) > 8; s = s[8:] {
		found |= below(word(s), limit)
	}
	return found != 0
}

// AppendLower appends s, which must be ASCII, in lower case.
func AppendLower(dst []byte, s string) []byte {
	lower := func(w uint64) uint64 {
		fromA, afterZ := w+lowBits*(0x80-'A'), w+lowBits*(0x7F-'Z')
		return w | fromA&^afterZ&highBits>>2
	}
	for ; len(s) >= 8; s = s[8:] {
		dst = binary.LittleEndian.AppendUint64(dst, lower(word(s)))
	}
	for _, c := range []byte(s) {
		dst = append(dst, byte(lower(uint64(c))))
	}
	return dst
}

// CopyUntil copies s to dst up to the first a or b, and returns how many bytes
// that is. It may overwrite up to len(s) bytes of dst.
func CopyUntil(dst []byte, s string, a, b byte) int {
	i := 0
	for ; i <= len(s)-8; i += 8 {
		w := word(s[i : i+8])
		binary.LittleEndian.PutUint64(dst[i:i+8], w)
		if found := below(w^lowBits*uint64(a), 1) | below(w^lowBits*uint64(b), 1); found != 0 {
			return i + bits.TrailingZeros64(found)/8
		}
	}
	for ; i < len(s) && s[i] != a && s[i] != b; i++ {
		dst[i] = s[i]
	}
	return i
}
