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

// The bits of a table entry.
const (
	isOutside = 1 << iota
	isBarred
	isLead
	entryBits = iota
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
		if members.Has(b) {
			c.members[row] |= bit
		} else {
			c.table[b] |= isOutside
		}
		if barred.Has(b) {
			c.barred[row] |= bit
			c.table[b] |= isBarred
		}
	}
	c.table[lead] |= isLead
	return c
}

// Has reports whether b is a member of c.
func (c *Class) Has(b byte) bool { return c.table[b]&isOutside == 0 }

// Span returns the length of the run of c that starts s.
func (c *Class) Span(s string) int {
	if s == "" || c.table[s[0]]&isOutside != 0 {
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
	if i > len(s)-8 {
		for i < len(s) && runEnds(uint32(t[s[i]])<<entryBits+uint32(t[s[i-1]])) == 0 {
			i++
		}
		return i
	}
	for end := i + 8; ; end += 8 {
		// As in the kernels, the last block overlaps the one before it.
		end = min(end, len(s))
		b := s[end-9 : end]
		entries := uint32(t[b[8]])<<entryBits + uint32(t[b[7]])
		entries = entries<<entryBits + uint32(t[b[6]])
		entries = entries<<entryBits + uint32(t[b[5]])
		entries = entries<<entryBits + uint32(t[b[4]])
		entries = entries<<entryBits + uint32(t[b[3]])
		entries = entries<<entryBits + uint32(t[b[2]])
		entries = entries<<entryBits + uint32(t[b[1]])
		entries = entries<<entryBits + uint32(t[b[0]])
		if ends := runEnds(entries); ends != 0 {
			return end - 8 + bits.TrailingZeros32(ends)/entryBits
		}
		if end == len(s) {
			return end
		}
	}
}

// runEnds takes the table entries of a byte and of up to eight that follow it,
// the first one lowest. It returns those of the followers, cleared but for the
// bits that end a run.
func runEnds(entries uint32) uint32 {
	const each = 0o11111111
	bars := entries / (isLead / isBarred) & (each * isBarred) // set where the byte before is the lead
	return entries >> entryBits & (bars | each*isOutside)
}
