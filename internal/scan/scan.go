// Package scan measures runs of bytes that belong to a class.
//
// Every operation has a portable form. On amd64 with AVX2 and on
// arm64, vector kernels give the same answers for longer strings, unless the
// purego build tag is set. No kernel reads outside its string.
package scan

import "math/bits"

// A Class is a [Set] compiled for scanning. It may also bar some of its
// members from coming directly after one lead byte.
type Class struct {
	// The kernels look a byte up by its halves: the low four bits choose a
	// row, and the high four a bit in that row. A non-ASCII byte has no bit.
	members [16]byte
	barred  [16]byte
	lead    byte

	table [256]byte // for the portable code
}

// A table entry holds, in its low bits, the contexts in which the byte ends a
// run and, above them, the contexts that it gives to the byte after it.
const (
	anywhere     = 1 << 0
	afterLead    = 1 << 1
	contextShift = 2
)

// NewClass returns the class of the bytes in members.
func NewClass(members Set) Class { return NewClassBarring(members, 0, Set{}) }

// NewClassBarring is like [NewClass], but a run also ends before a byte in
// barred that directly follows lead.
func NewClassBarring(members Set, lead byte, barred Set) Class {
	c := Class{lead: lead}
	for i := range c.table {
		b := byte(i)
		row, bit := b&0xF, byte(1)<<(b>>4)
		c.table[b] = anywhere << contextShift
		if members.Has(b) {
			c.members[row] |= bit
		} else {
			c.table[b] |= anywhere
		}
		if barred.Has(b) {
			c.barred[row] |= bit
			c.table[b] |= afterLead
		}
	}
	c.table[lead] |= afterLead << contextShift
	return c
}

// Has reports whether b is a member of c.
func (c *Class) Has(b byte) bool { return c.table[b]&anywhere == 0 }

// Span returns the length of the run of c that starts s.
func (c *Class) Span(s string) int {
	if s == "" || c.table[s[0]]&anywhere != 0 {
		return 0
	}
	return c.runEnd(s, 1)
}

// minVector is the fewest bytes that a kernel can scan.
const minVector = 16

// runEnd returns the index at which the run of c that starts at s[i] ends.
// The byte before s[i] must exist, and counts as a lead.
func (c *Class) runEnd(s string, i int) int {
	if useVector && len(s)-i >= minVector {
		return runEndVector(c, s, i)
	}
	t := &c.table
	last := t[s[i-1]]
	for ; i <= len(s)-8; i += 8 {
		b := s[i : i+8]
		entries := uint64(t[b[0]]) | uint64(t[b[1]])<<8 | uint64(t[b[2]])<<16 | uint64(t[b[3]])<<24 |
			uint64(t[b[4]])<<32 | uint64(t[b[5]])<<40 | uint64(t[b[6]])<<48 | uint64(t[b[7]])<<56
		contexts := (entries<<8 | uint64(last)) >> contextShift
		if ends := entries & contexts & (lowBits * (anywhere | afterLead)); ends != 0 {
			return i + bits.TrailingZeros64(ends)/8
		}
		last = byte(entries >> 56)
	}
	for ; i < len(s) && t[s[i]]&(last>>contextShift) == 0; i++ {
		last = t[s[i]]
	}
	return i
}
