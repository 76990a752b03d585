package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
)

// mappedSince15 lists the ranges whose mapping is new since Unicode 15.0. If one
// were missing, TestEveryCodePoint would fail on Go 1.26.
var mappedSince15 = [][2]rune{
	// Once disallowed or, for U+1E9E, mapped to "ss".
	{0x04C0, 0x04C0}, {0x10A0, 0x10C5}, {0x1E9E, 0x1E9E}, {0x2132, 0x2132}, {0x2183, 0x2183},
	{0x2F868, 0x2F868}, {0x2F874, 0x2F874}, {0x2F91F, 0x2F91F}, {0x2F95F, 0x2F95F}, {0x2F9BF, 0x2F9BF},
	// Once unassigned.
	{0x1C89, 0x1C89}, {0xA7CB, 0xA7DC}, {0xA7F1, 0xA7F1},
	{0x10D50, 0x10D65}, {0x16EA0, 0x16EB8}, {0x1CCD6, 0x1CCF9},
}

// needsOwnMapping reports whether the tables hold the mapping of r, because
// x/net/idna may not know it or because asking, which allocates, would be common.
func (db database) needsOwnMapping(r rune) bool {
	c := &db[r]
	if c.status != statusMapped {
		return false
	}
	everyday := r < 0x1000 || // the alphabets of Europe and of West and South Asia
		0x1E00 <= r && r <= 0x1EFF || // Vietnamese
		0xFF01 <= r && r <= 0xFF5E || // full-width ASCII
		c.mapping == "."
	return everyday || slices.ContainsFunc(mappedSince15, func(s [2]rune) bool { return s[0] <= r && r <= s[1] })
}

// shift returns the distance from r to its own mapping, or 0 if a class cannot
// express that. A dot cannot be shifted to, as it ends the label.
func (db database) shift(r rune) rune {
	if !db.needsOwnMapping(r) {
		return 0
	}
	to := []rune(db[r].mapping)
	if len(to) != 1 || to[0] == '.' || to[0]-r < math.MinInt16 || to[0]-r > math.MaxInt16 {
		return 0
	}
	return to[0] - r
}

// commonShifts returns the shifts that earn a class, of which there are only 256.
func (db database) commonShifts() map[rune]bool {
	uses, common := map[rune]int{}, map[rune]bool{}
	for r := range db {
		if shift := db.shift(rune(r)); shift != 0 {
			uses[shift]++
			common[shift] = uses[shift] >= 3
		}
	}
	return common
}

var bidiFlags = map[bidi.Class]string{
	bidi.L: "bidiL", bidi.R: "bidiR", bidi.AL: "bidiR", bidi.AN: "bidiAN", bidi.EN: "bidiEN", bidi.NSM: "bidiNSM",
	bidi.ES: "bidiNeutral", bidi.CS: "bidiNeutral", bidi.ET: "bidiNeutral", bidi.ON: "bidiNeutral", bidi.BN: "bidiNeutral",
}

// class returns the fields of the uts46.class of r, as Go source.
func (db database) class(r rune, shifts map[rune]bool) string {
	c := &db[r]
	switch c.status {
	case statusDisallowed:
		return "disallowed, 0, 0"
	case statusIgnored:
		return "ignored, 0, 0"
	case statusMapped:
		if shift := db.shift(r); shifts[shift] {
			return fmt.Sprintf("mapped, 0, %d", shift)
		}
		return "mapped, 0, 0"
	}
	var flags []string
	add := func(flag string, set bool) {
		if set {
			flags = append(flags, flag)
		}
	}
	add("nonASCII", r >= 0x80)
	add("notSTD3", r < 0x80 && !strings.ContainsRune("abcdefghijklmnopqrstuvwxyz0123456789-.", r))
	add("mark", unicode.IsMark(r))
	direction, _ := bidi.LookupRune(r)
	add(cmp.Or(bidiFlags[direction.Class()], "bidiOther"), true)
	add("joiner", r == 0x200C || r == 0x200D)
	add("joinsNext", c.joinsNext)
	add("joinsPrev", c.joinsPrev)
	add("transparent", c.transparent)
	ccc, parts := norm.NFD.PropertiesString(string(r)).CCC(), decomposition(r)
	hangulFirst, hangulSecond := composesInHangul(r)
	add("nonStarter", ccc != 0)
	add("composesNext", c.composites != nil || hangulFirst)
	add("composesPrev", c.isSecond || hangulSecond || len(parts) > 0 && db[parts[0]].isSecond)
	add("decomposes", len(parts) > 0)
	return fmt.Sprintf("%s, %d, 0", strings.Join(flags, "|"), ccc)
}

// composesInHangul reports which side of a pair r can be in Hangul, which
// composes by rule. A syllable that ends in a consonant composes no further,
// but telling those apart would take seven more blocks.
func composesInHangul(r rune) (first, second bool) {
	return 0x1100 <= r && r <= 0x1112 || 0xAC00 <= r && r <= 0xD7A3,
		0x1161 <= r && r <= 0x1175 || 0x11A8 <= r && r <= 0x11C2
}
